//! The tiles that are still in the box, the cells that still wait for one, and what fits where.

use std::hint::select_unpredictable;

use super::piece::{Piece, Pieces};
use crate::board::{Board, Cell, Domains, FewSymbols, Shape, Symbol, Symbols};

/// A set of tiles. It has a domino for each pair of different symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tiles {
    /// Whether it has doubles, such as 4-4.
    pub doubles: bool,
    /// Whether it has a single for each symbol.
    pub singles: bool,
}

impl Tiles {
    /// Runs a deduction on the stock that all the propagators of a tiling share.
    #[inline]
    pub fn with_stock(self, domains: &mut Domains, deduce: impl FnOnce(&mut Stock, &mut Domains)) {
        let board = domains.board;
        domains.with_state(|| Stock::full(self, board), deduce);
    }
}

#[derive(Clone)]
pub struct Stock {
    /// For each symbol, those with which it still has a domino. After those, the symbols that
    /// still have their single.
    tiles: Vec<FewSymbols>,
    /// The cells that are not part of a piece whose place and symbols are all settled.
    pub open: Vec<Cell>,
    /// For each cell, whether its tile has been taken out.
    pub is_laid: Vec<bool>,
    /// All the placements that can still be, and perhaps more, once they have been listed.
    pub shortlist: Option<Vec<Placement>>,
}

/// One tile in one place. A single has the same cell and symbol twice.
#[derive(Clone, Copy)]
pub struct Placement {
    /// What the first cell is.
    pub piece: Piece,
    pub cells: [Cell; 2],
    pub symbols: [Symbol; 2],
}

impl Placement {
    /// A number for its tile, below `symbols * (symbols + 1)`.
    #[inline]
    pub fn tile(&self, symbols: usize) -> usize {
        let [s, t] = self.symbols.map(Symbol::index);
        if self.piece == Piece::Single {
            symbols * symbols + s
        } else {
            s.min(t) * symbols + s.max(t)
        }
    }
}

impl Stock {
    pub fn full(tiles: Tiles, board: &Board) -> Self {
        let all: FewSymbols = board.alphabet.all().cast();
        let partners = |symbol| if tiles.doubles { all } else { all - FewSymbols::of(symbol) };
        let singles = if tiles.singles { all } else { FewSymbols::EMPTY };
        Self {
            tiles: (0..all.len()).map(Symbol::new).map(partners).chain([singles]).collect(),
            open: board.shape.cells().collect(),
            is_laid: vec![false; board.shape.area()],
            shortlist: None,
        }
    }

    /// Takes out the tiles of newly settled pieces, and fails at a cell whose tile was not there.
    #[inline]
    pub fn update(
        &mut self,
        shape: Shape,
        symbols: &[Symbols],
        pieces: &[Symbols],
    ) -> Result<(), Cell> {
        let mut firsts = self.open.clone();
        retain_unpredictably(&mut firsts, |cell| {
            let ways: Pieces = pieces[cell.index()].cast();
            !ways.has_several() & ways.meets(Piece::LEADING)
        });
        for cell in firsts {
            let piece = Pieces::first_or_any(pieces[cell.index()].cast());
            let other = piece.partner(shape, cell);
            let is_mutual = pieces[other.index()].cast() == Pieces::of(piece.mirror());
            let only = |cell: Cell| FewSymbols::only(symbols[cell.index()].cast());
            if let (true, Some(s), Some(t)) = (is_mutual, only(cell), only(other)) {
                self.take(Placement { piece, cells: [cell, other], symbols: [s, t] })
                    .ok_or(cell)?;
            }
        }
        self.drop_laid();
        Ok(())
    }

    /// Takes out a tile, if it is there.
    #[inline(always)]
    pub fn take(
        &mut self,
        Placement { piece, cells: [a, b], symbols: [s, t] }: Placement,
    ) -> Option<()> {
        let singles = [self.tiles.len() - 1; 2];
        let rows = select_unpredictable(piece == Piece::Single, singles, [s.index(), t.index()]);
        let was_there = self.tiles[rows[0]].contains(t);
        self.tiles[rows[0]] -= FewSymbols::of(t);
        self.tiles[rows[1]] -= FewSymbols::of(s);
        (self.is_laid[a], self.is_laid[b]) = (true, true);
        was_there.then_some(())
    }

    #[inline]
    pub fn drop_laid(&mut self) {
        let is_laid = &self.is_laid[..];
        retain_unpredictably(&mut self.open, |cell| !is_laid[cell.index()]);
    }

    /// [`update`](Self::update), for domains that are not being narrowed.
    pub fn catch_up(&mut self, domains: &Domains) -> Result<(), Cell> {
        let (symbols, pieces) = domains.all().split_at(domains.board.shape.area());
        self.update(domains.board.shape, symbols, pieces)
    }

    #[inline]
    pub fn partners(&self, symbol: Symbol) -> FewSymbols {
        self.tiles[symbol.index()]
    }

    #[inline]
    pub fn singles(&self) -> FewSymbols {
        self.tiles[self.tiles.len() - 1]
    }

    /// An upper bound on the number of placements, which is quick to find.
    pub fn most_placements(&self, domains: &Domains) -> usize {
        let mut most = 0;
        for &cell in &self.open {
            for half in domains.pieces(cell) & Piece::LEADING & Piece::HALVES {
                most += domains.few_of(cell).len()
                    * domains.few_of(half.partner(domains.board.shape, cell)).len();
            }
        }
        most
    }

    fn allows(
        &self,
        &Placement { piece, cells: [a, b], symbols: [s, t] }: &Placement,
        domains: &Domains,
    ) -> bool {
        let in_stock = if piece == Piece::Single { self.singles() } else { self.partners(s) };
        in_stock.contains(t)
            && domains.few_of(a).contains(s)
            && domains.few_of(b).contains(t)
            && domains.pieces(a).contains(piece)
            && domains.pieces(b).contains(piece.mirror())
    }

    /// Shows `visit` each way to put a tile in stock on open cells.
    #[inline]
    pub fn placements(&self, domains: &Domains, mut visit: impl FnMut(Placement)) {
        if let Some(shortlist) = &self.shortlist {
            return shortlist
                .iter()
                .filter(|placement| self.allows(placement, domains))
                .copied()
                .for_each(visit);
        }
        for &a in &self.open {
            for piece in domains.pieces(a) & Piece::LEADING {
                let b = piece.partner(domains.board.shape, a);
                if !domains.pieces(b).contains(piece.mirror()) {
                    continue;
                }
                for s in domains.few_of(a) {
                    let others = match piece {
                        Piece::Single => self.singles() & FewSymbols::of(s),
                        _ => self.partners(s) & domains.few_of(b),
                    };
                    for t in others {
                        visit(Placement { piece, cells: [a, b], symbols: [s, t] });
                    }
                }
            }
        }
    }
}

/// `retain` without a branch on the test, which no processor could predict.
#[inline]
fn retain_unpredictably(cells: &mut Vec<Cell>, keeps: impl Fn(Cell) -> bool) {
    let (slice, mut kept) = (&mut cells[..], 0);
    for index in 0..slice.len() {
        let cell = slice[index];
        slice[kept] = cell;
        kept += usize::from(keeps(cell));
    }
    cells.truncate(kept);
}

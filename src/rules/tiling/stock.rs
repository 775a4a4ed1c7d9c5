//! The tiles that are still in the box, the cells that still wait for one, and what fits where.

use super::piece::{Piece, Pieces};
use crate::board::{Board, Cell, Domains, Symbol, Symbols};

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
    /// For each symbol, those with which it still has a domino.
    partners: Vec<Symbols>,
    /// The symbols that still have their single.
    pub singles: Symbols,
    /// The cells that are not part of a piece whose place and symbols are all settled.
    pub open: Vec<Cell>,
    /// For each cell, the symbols that a domino could put beside it, when last fitted.
    pub reach: Vec<Symbols>,
    /// For each cell and symbol, what the other half of its domino could hold. Empty at first.
    beside: Vec<Symbols>,
}

/// One tile in one place. A single has the same cell and symbol twice.
#[derive(Clone, Copy)]
pub struct Placement {
    /// What the first cell is.
    pub piece: Piece,
    pub cells: [Cell; 2],
    pub symbols: [Symbol; 2],
}

impl Stock {
    pub fn full(tiles: Tiles, board: &Board) -> Self {
        let all = board.alphabet.all();
        let partners = |symbol| if tiles.doubles { all } else { all - Symbols::of(symbol) };
        Self {
            partners: (0..all.len()).map(Symbol::new).map(partners).collect(),
            singles: if tiles.singles { all } else { Symbols::EMPTY },
            open: board.shape.cells().collect(),
            reach: vec![Symbols::EMPTY; board.shape.area()],
            beside: Vec::new(),
        }
    }

    /// Takes out the tiles of newly settled pieces, and fails with one that was not there.
    pub fn update(&mut self, domains: &Domains) -> Result<(), Placement> {
        let shape = domains.board.shape;
        let mut result = Ok(());
        let mut open = std::mem::take(&mut self.open);
        open.retain(|&cell| {
            let (Some(piece), Some(s)) = (domains.pieces(cell).only(), domains.of(cell).only())
            else {
                return true;
            };
            let other = piece.partner(shape, cell);
            let is_mutual = domains.pieces(other) == Pieces::of(piece.mirror());
            let (true, Some(t)) = (is_mutual, domains.of(other).only()) else { return true };
            if cell <= other && !self.take(piece, s, t) {
                result = Err(Placement { piece, cells: [cell, other], symbols: [s, t] });
            }
            self.reach[cell] = Symbols::EMPTY;
            false
        });
        self.open = open;
        result
    }

    /// Takes out one tile, and says whether it was there.
    #[inline]
    fn take(&mut self, piece: Piece, s: Symbol, t: Symbol) -> bool {
        if piece == Piece::Single {
            let was_there = self.singles.contains(s);
            self.singles -= Symbols::of(s);
            return was_there;
        }
        let was_there = self.partners(s).contains(t);
        self.partners[s.index()] -= Symbols::of(t);
        self.partners[t.index()] -= Symbols::of(s);
        was_there
    }

    #[inline]
    pub fn partners(&self, symbol: Symbol) -> Symbols {
        self.partners[symbol.index()]
    }

    /// What the other half of a domino could hold, if `cell` holds `symbol`.
    #[inline]
    pub fn beside(&self, cell: Cell, symbol: Symbol) -> Symbols {
        match self.beside.get(cell.index() * self.partners.len() + symbol.index()) {
            Some(&beside) => beside & self.partners(symbol),
            None => self.partners(symbol),
        }
    }

    /// Removes from what could be beside `symbol` in `cell` all but `allowed`.
    pub fn keep_beside(
        &mut self,
        cell: Cell,
        symbol: Symbol,
        allowed: Symbols,
        domains: &mut Domains,
    ) {
        let before = self.beside(cell, symbol);
        if before & allowed != before {
            let alphabet = &domains.board.alphabet;
            self.beside.resize(self.reach.len() * alphabet.size(), alphabet.all());
            self.beside[cell.index() * alphabet.size() + symbol.index()] = before & allowed;
            domains.count_removal();
        }
    }

    /// An upper bound on the number of placements, which is quick to find.
    pub fn most_placements(&self, domains: &Domains) -> usize {
        let mut most = 0;
        for &cell in &self.open {
            for half in domains.pieces(cell) & Piece::LEADING & Piece::HALVES {
                most += domains.of(cell).len()
                    * domains.of(half.partner(domains.board.shape, cell)).len();
            }
        }
        most
    }

    /// Shows `visit` each way to put a tile in stock on open cells.
    #[inline]
    pub fn placements(&self, domains: &Domains, mut visit: impl FnMut(Placement)) {
        for &a in &self.open {
            for piece in domains.pieces(a) & Piece::LEADING {
                let b = piece.partner(domains.board.shape, a);
                if !domains.pieces(b).contains(piece.mirror()) {
                    continue;
                }
                for s in domains.of(a) {
                    let others = match piece {
                        Piece::Single => self.singles & Symbols::of(s),
                        _ => (self.beside(a, s) & domains.of(b))
                            .filter(|t| self.beside(b, t).contains(s)),
                    };
                    for t in others {
                        visit(Placement { piece, cells: [a, b], symbols: [s, t] });
                    }
                }
            }
        }
    }
}

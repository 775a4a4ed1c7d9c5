//! The tiles that are still in the box, the cells that still wait for one, and what fits where.

use super::Tiling;
use crate::board::{Board, Candidates, Cell, Piece, Symbol, Symbols};

pub struct Stock {
    /// For each symbol, those with which it still has a domino.
    partners: Vec<Symbols>,
    /// The symbols that still have their single.
    pub(super) singles: Symbols,
    /// The cells that are not part of a piece whose place and symbols are all settled.
    pub(super) open: Vec<Cell>,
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
    pub fn full(tiling: &Tiling, board: &Board) -> Self {
        let all = board.alphabet.all();
        let partners = |symbol| if tiling.doubles { all } else { all - Symbols::of(symbol) };
        Self {
            partners: all.map(partners).collect(),
            singles: if tiling.singles { all } else { Symbols::EMPTY },
            open: board.shape.cells().collect(),
        }
    }

    /// Takes out the tiles of newly settled pieces, and fails with one that was not there.
    pub(super) fn update(&mut self, candidates: &Candidates) -> Result<(), Placement> {
        let shape = candidates.board.shape;
        let mut all_there = Ok(());
        let mut open = Vec::with_capacity(self.open.len());
        for cell in std::mem::take(&mut self.open) {
            let Some((s, piece)) =
                candidates.symbols(cell).only().zip(candidates.pieces(cell).only())
            else {
                open.push(cell);
                continue;
            };
            let other = shape.partner(cell, piece);
            match candidates.symbols(other).only() {
                Some(t) if !candidates.pieces(other).has_several() => {
                    if other >= cell && !self.take(piece, s, t) {
                        all_there = Err(Placement { piece, cells: [cell, other], symbols: [s, t] });
                    }
                }
                _ => open.push(cell),
            }
        }
        self.open = open;
        all_there
    }

    /// Takes out one tile, and says whether it was there.
    fn take(&mut self, piece: Piece, s: Symbol, t: Symbol) -> bool {
        let tiles =
            if piece == Piece::Single { &mut self.singles } else { &mut self.partners[s.index()] };
        let was_there = tiles.contains(t);
        *tiles -= Symbols::of(t);
        if piece != Piece::Single {
            self.partners[t.index()] -= Symbols::of(s);
        }
        was_there
    }

    pub(super) fn partners(&self, symbol: Symbol) -> Symbols {
        self.partners[symbol.index()]
    }

    /// An upper bound on the number of placements, which is quick to find.
    pub(super) fn most_placements(&self, candidates: &Candidates) -> usize {
        let symbols = |cell| candidates.symbols(cell).count();
        let mut most = 0;
        for &cell in &self.open {
            for half in candidates.pieces(cell) & Piece::LEADING & Piece::HALVES {
                most += symbols(cell) * symbols(candidates.board.shape.partner(cell, half));
            }
        }
        most
    }

    /// Shows `visit` each way to put a tile in stock on open cells.
    #[inline]
    pub(super) fn placements(&self, candidates: &Candidates, mut visit: impl FnMut(Placement)) {
        for &a in &self.open {
            for piece in candidates.pieces(a) & Piece::LEADING {
                let b = candidates.board.shape.partner(a, piece);
                for s in candidates.symbols(a) {
                    let others = match piece {
                        Piece::Single => self.singles & Symbols::of(s),
                        _ => self.partners(s) & candidates.symbols(b) & candidates.beside(a, s),
                    };
                    for t in others.filter(|&t| a == b || candidates.beside(b, t).contains(s)) {
                        visit(Placement { piece, cells: [a, b], symbols: [s, t] });
                    }
                }
            }
        }
    }
}

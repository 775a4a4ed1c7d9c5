//! The tiles that are still in the box, and the cells that still wait for one.

use super::Tiling;
use crate::board::{Candidates, Cell, Piece, Symbol, Symbols};
use crate::limits;

pub struct Stock {
    /// For each symbol, those with which it still has a domino.
    partners: [Symbols; limits::SYMBOLS],
    /// The symbols that still have their single.
    pub singles: Symbols,
    /// The cells that are not part of a piece whose place and symbols are all settled.
    pub open: Vec<Cell>,
}

impl Stock {
    /// `None` if the settled pieces use a tile twice, or one that does not exist.
    pub fn left(tiling: &Tiling, candidates: &Candidates) -> Option<Self> {
        let (shape, all) = (candidates.board.shape, candidates.board.alphabet.all());
        let mut stock = Self {
            partners: [all; limits::SYMBOLS],
            singles: if tiling.singles { all } else { Symbols::EMPTY },
            open: Vec::with_capacity(shape.area()),
        };
        if !tiling.doubles {
            all.for_each(|symbol| stock.partners[symbol.index()] -= Symbols::of(symbol));
        }
        let settled = |cell| candidates.pieces(cell).only().zip(candidates.symbols(cell).only());
        for cell in shape.cells() {
            let laid = settled(cell)
                .and_then(|(piece, s)| Some((piece, s, settled(shape.partner(cell, piece))?.1)));
            let (tiles, wanted) = match laid {
                Some((Piece::Single, s, _)) => (&mut stock.singles, s),
                Some((half, s, t)) if s != t || Piece::LEADING.contains(half) => {
                    (&mut stock.partners[s.index()], t)
                }
                Some(_) => continue,
                None => {
                    stock.open.push(cell);
                    continue;
                }
            };
            if !tiles.contains(wanted) {
                return None;
            }
            *tiles -= Symbols::of(wanted);
        }
        Some(stock)
    }

    pub fn partners(&self, symbol: Symbol) -> Symbols {
        self.partners[symbol.index()]
    }
}

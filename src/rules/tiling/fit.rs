//! Deduction cell by cell: some tile in stock must fit.

use std::cmp::Ordering;

use super::Stock;
use crate::board::{Candidates, Cell, Piece, Pieces, Symbols};

impl Stock {
    /// A cell keeps the pieces and symbols for which some tile fits, and a cell with one piece
    /// left claims its partner.
    pub fn narrow_by_fit(&mut self, candidates: &mut Candidates) {
        if self.update(candidates).is_err() {
            return candidates.refute();
        }
        if self.open.is_empty() {
            return;
        }
        if !self.singles.is_empty() {
            self.balance_colours(candidates);
        }
        let shape = candidates.board.shape;
        // For each cell, the symbols that a domino could put beside it.
        let mut beside = vec![Symbols::EMPTY; shape.area()];
        for &cell in &self.open {
            beside[cell] = candidates
                .symbols(cell)
                .fold(Symbols::EMPTY, |all, symbol| all | self.partners(symbol));
        }
        for &cell in &self.open {
            let (mut pieces, mut symbols) = (Pieces::EMPTY, Symbols::EMPTY);
            for piece in candidates.pieces(cell) {
                let fitting = match piece {
                    Piece::Single => self.singles,
                    _ => beside[shape.partner(cell, piece)],
                };
                if fitting.meets(candidates.symbols(cell)) {
                    pieces |= Pieces::of(piece);
                    symbols |= fitting;
                }
            }
            candidates.keep(cell, symbols);
            match pieces.only() {
                Some(piece) => candidates.lay(cell, piece),
                None => candidates.keep_pieces(cell, pieces),
            }
        }
    }

    /// Each domino in stock needs a cell of each colour of a chessboard. A colour with none to
    /// spare can have no more singles.
    fn balance_colours(&self, candidates: &mut Candidates) {
        let shape = candidates.board.shape;
        let dominoes = (self.open.len() - self.singles.count()) / 2;
        for black in [true, false] {
            let is_room = |&cell: &Cell| {
                shape.is_black(cell) == black && candidates.pieces(cell).meets(Piece::HALVES)
            };
            let room: Vec<Cell> = self.open.iter().copied().filter(is_room).collect();
            match room.len().cmp(&dominoes) {
                Ordering::Less => candidates.refute(),
                Ordering::Equal => {
                    room.into_iter().for_each(|cell| candidates.keep_pieces(cell, Piece::HALVES))
                }
                Ordering::Greater => {}
            }
        }
    }
}

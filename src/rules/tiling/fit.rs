//! Deduction cell by cell: some tile in stock must fit.

use std::cmp::Ordering;

use super::Stock;
use super::piece::{Piece, Pieces};
use crate::board::{Cell, Domains, Symbols};

impl Stock {
    /// A cell keeps the pieces and symbols for which some tile fits, and a cell with one piece
    /// left claims its partner.
    pub fn narrow_by_fit(&mut self, domains: &mut Domains) {
        if self.update(domains).is_err() {
            return domains.refute();
        }
        if !self.singles.is_empty() {
            self.balance_colours(domains);
        }
        let shape = domains.board.shape;
        for &cell in &self.open {
            let partners = domains.of(cell).iter().map(|symbol| self.beside(cell, symbol));
            self.reach[cell] = partners.fold(Symbols::EMPTY, |all, some| all | some);
        }
        for &cell in &self.open {
            let (mut pieces, mut symbols) = (Pieces::EMPTY, Symbols::EMPTY);
            for piece in domains.pieces(cell) {
                let other = piece.partner(shape, cell);
                let fitting = if piece == Piece::Single { self.singles } else { self.reach[other] };
                if fitting.meets(domains.of(cell)) && domains.pieces(other).contains(piece.mirror())
                {
                    pieces |= Pieces::of(piece);
                    symbols |= fitting;
                }
            }
            domains.keep(cell, symbols);
            match pieces.only() {
                Some(piece) => domains.lay(cell, piece),
                None => domains.keep_pieces(cell, pieces),
            }
        }
    }

    /// Each domino in stock needs a cell of each colour of a chessboard. A colour with none to
    /// spare can have no more singles.
    fn balance_colours(&self, domains: &mut Domains) {
        let shape = domains.board.shape;
        let dominoes = self.open.len().saturating_sub(self.singles.len()) / 2;
        for black in [true, false] {
            let is_room = |&cell: &Cell| {
                shape.is_black(cell) == black && domains.pieces(cell).meets(Piece::HALVES)
            };
            let room: Vec<Cell> = self.open.iter().copied().filter(is_room).collect();
            match room.len().cmp(&dominoes) {
                Ordering::Less => domains.refute(),
                Ordering::Equal => {
                    room.into_iter().for_each(|cell| domains.keep_pieces(cell, Piece::HALVES))
                }
                Ordering::Greater => {}
            }
        }
    }
}

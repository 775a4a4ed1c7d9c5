//! Deduction cell by cell: some tile in stock must fit.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::piece::{Piece, Pieces};
use super::stock::{Placement, Stock};
use crate::board::{Cell, Domains, FewSymbols, Shape, Symbols};

impl Stock {
    /// A cell keeps the pieces and symbols for which some tile fits. A cell with one piece left
    /// claims its partner, and takes its tile as soon as both symbols are settled.
    pub fn narrow_by_fit(&mut self, domains: &mut Domains) {
        let shape = domains.board.shape;
        if self.open.is_empty() {
            return;
        }
        domains.in_bulk(2 * shape.area(), |domains| {
            let (symbols, pieces) = domains.split_at_mut(shape.area());
            self.update(shape, symbols, pieces).ok()?;
            let has_moved = self.sweep(shape, symbols, pieces)?;
            while has_moved && self.sweep(shape, symbols, pieces)? {}
            Some(has_moved)
        });
        if !domains.is_impossible() && !self.singles().is_empty() {
            self.balance_colours(domains);
        }
    }

    /// Fits each open cell once, and says whether anything changed. It fails if nothing fits one.
    #[inline]
    fn sweep(
        &mut self,
        shape: Shape,
        symbols: &mut [Symbols],
        pieces: &mut [Symbols],
    ) -> Option<bool> {
        let mut has_moved = false;
        for index in 0..self.open.len() {
            let cell = self.open[index];
            if self.is_laid[cell] {
                continue;
            }
            let (own, ways) = (symbols[cell.index()].cast(), pieces[cell.index()].cast());
            let (left, fitting) = self.fit(shape, cell, symbols, pieces);
            has_moved |= (left != ways) | (fitting != own);
            (symbols[cell.index()], pieces[cell.index()]) = (fitting.cast(), left.cast());
            if left.has_several() {
                continue;
            }
            let piece = left.first()?;
            let other = piece.partner(shape, cell);
            has_moved |= Pieces::has_several(pieces[other.index()].cast());
            pieces[other.index()] = Symbols::of(piece.mirror().symbol());
            if let (Some(s), Some(t)) =
                (fitting.only(), FewSymbols::only(symbols[other.index()].cast()))
            {
                self.take(Placement { piece, cells: [cell, other], symbols: [s, t] })?;
                has_moved = true;
            }
        }
        self.drop_laid();
        Some(has_moved)
    }

    /// The pieces of a cell that some tile fits, and the symbols that those would put in it.
    #[inline]
    fn fit(
        &self,
        shape: Shape,
        cell: Cell,
        symbols: &[Symbols],
        pieces: &[Symbols],
    ) -> (Pieces, FewSymbols) {
        let (own, ways): (FewSymbols, Pieces) =
            (symbols[cell.index()].cast(), pieces[cell.index()].cast());
        let wanted = self.partners_of(own);
        let (mut left, mut beside) = (Pieces::EMPTY, FewSymbols::EMPTY);
        for half in [Piece::Left, Piece::Upper, Piece::Right, Piece::Lower] {
            // A half that is off the board is not among the ways, so any cell can stand in for its partner.
            let other = half.partner(shape, cell).index().min(symbols.len() - 1);
            let is_offered =
                ways.contains(half) & Pieces::of(half.mirror()).meets(pieces[other].cast());
            let theirs =
                select_unpredictable(is_offered, symbols[other].cast() & wanted, FewSymbols::EMPTY);
            left |= select_unpredictable(theirs.is_empty(), Pieces::EMPTY, Pieces::of(half));
            beside |= theirs;
        }
        let mut fitting = if own.has_several() { own & self.partners_of(beside) } else { own };
        if self.singles().meets(own) && ways.contains(Piece::Single) {
            left |= Pieces::of(Piece::Single);
            fitting |= self.singles() & own;
        }
        (left, fitting)
    }

    #[inline]
    fn partners_of(&self, symbols: FewSymbols) -> FewSymbols {
        symbols.iter().fold(FewSymbols::EMPTY, |all, symbol| all | self.partners(symbol))
    }

    /// Each domino in stock needs a cell of each colour of a chessboard. A colour with none to
    /// spare can have no more singles.
    fn balance_colours(&self, domains: &mut Domains) {
        let shape = domains.board.shape;
        let dominoes = self.open.len().saturating_sub(self.singles().len()) / 2;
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

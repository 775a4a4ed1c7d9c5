//! Deduction tile by tile: box-line reasoning, with half a domino in the part of the box.
//!
//! The domino `s`-`t` has one `s`, and so has a *house*: cells that hold every symbol once, such as
//! a row. If all places for either `s` are places for the other, the two are one. Then an `s` in the
//! house has `t` beside it, and an `s` elsewhere has not.

use super::Stock;
use crate::board::{Candidates, Cell, Piece, Pieces, Set, Symbol, Symbols};

/// This is optional and is repeated, so it passes over boards with more placements than this.
const CHEAP: usize = 100_000;

/// Some houses, by their places in a list of at most 64.
pub type Houses = Set<usize>;

impl Stock {
    /// `houses` has, for each cell, those that it is in.
    pub fn narrow_by_locked_tiles(&self, houses: &[Houses], candidates: &mut Candidates) {
        let size = candidates.board.alphabet.size();
        if self.open.is_empty()
            || self.open.len() * size * size > CHEAP && self.most_placements(candidates) > CHEAP
        {
            return;
        }
        let halves = self.halves(candidates);

        // For each `s` of a domino `s`-`t`: the houses that all its places are in, and whether it
        // has one place or more. For each `s` of a house: what could be beside it.
        let every_house = houses.iter().fold(Houses::EMPTY, |all, &some| all | some);
        let mut confined = vec![every_house; size * size];
        let [mut once, mut twice] = [(); 2].map(|()| vec![Symbols::EMPTY; size]);
        let mut beside = vec![Symbols::EMPTY; every_house.count() * size];
        for &(cell, s, others) in &halves {
            twice[s.index()] |= once[s.index()] & others;
            once[s.index()] |= others;
            others.for_each(|t| confined[s.index() * size + t.index()] &= houses[cell.index()]);
            let may_be_single = candidates.pieces(cell).contains(Piece::Single);
            let others = if may_be_single { candidates.board.alphabet.all() } else { others };
            houses[cell.index()].for_each(|house| beside[house * size + s.index()] |= others);
        }
        if candidates.board.alphabet.all().any(|s| once[s.index()] != self.partners(s)) {
            return candidates.refute();
        }

        // For each `s` of a domino: the houses whose `s` it is.
        let mut locked = confined;
        for (index, others) in beside.into_iter().enumerate() {
            if let Some(t) = others.only() {
                locked[index % size * size + t.index()] |= Houses::of(index / size);
            }
        }
        for (cell, s, others) in halves {
            // A double has two `s`, so none of this holds for it.
            let others = others - Symbols::of(s);
            let is_elsewhere = |t: &Symbol| {
                !(locked[s.index() * size + t.index()] - houses[cell.index()]).is_empty()
            };
            let is_here =
                |t: &Symbol| locked[s.index() * size + t.index()].meets(houses[cell.index()]);
            let all = candidates.board.alphabet.all();
            candidates.keep_beside(cell, s, all - others.filter(is_elsewhere).collect());
            for t in (self.partners(s) - Symbols::of(s)).filter(is_here) {
                candidates.keep_beside(cell, s, Symbols::of(t));
            }
            for t in others - twice[s.index()] {
                candidates.keep(cell, Symbols::of(s));
                candidates.keep_beside(cell, s, Symbols::of(t));
            }
        }
    }

    /// Each open cell and symbol, with the symbols that a placement could put beside it. Pieces and
    /// symbols that are in no placement are removed.
    fn halves(&self, candidates: &mut Candidates) -> Vec<(Cell, Symbol, Symbols)> {
        let (area, size) = (candidates.board.shape.area(), candidates.board.alphabet.size());
        let mut beside = vec![Symbols::EMPTY; area * size];
        let mut used = vec![(Pieces::EMPTY, Symbols::EMPTY); area];
        self.placements(candidates, |placement| {
            let ([a, b], [s, t], piece) = (placement.cells, placement.symbols, placement.piece);
            for (cell, piece, own, other) in [(a, piece, s, t), (b, piece.mirror(), t, s)] {
                used[cell] = (used[cell].0 | Pieces::of(piece), used[cell].1 | Symbols::of(own));
                if a != b {
                    beside[cell.index() * size + own.index()] |= Symbols::of(other);
                }
            }
        });
        let mut halves = Vec::with_capacity(4 * self.open.len());
        for &cell in &self.open {
            let (pieces, symbols) = used[cell];
            candidates.keep_pieces(cell, pieces);
            candidates.keep(cell, symbols);
            halves.extend(symbols.map(|s| (cell, s, beside[cell.index() * size + s.index()])));
        }
        halves
    }
}

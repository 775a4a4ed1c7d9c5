//! The pieces of a solution, as clues.

use rand_chacha::ChaCha8Rng;

use super::{Domino, Piece, Single};
use crate::board::{Cell, Solution};
use crate::rules::{Offer, Offered, Rule};

/// Some of the dominoes with their symbols, and all the singles.
pub struct Dominoes;

impl Offer for Dominoes {
    fn includes(&self, rule: &Rule) -> bool {
        matches!(rule, Rule::Domino(_))
    }

    fn reveal(&self, solution: &Solution, cell: Cell) -> Rule {
        piece_at(solution, cell, true)
    }

    fn offer(&self, solution: &Solution, told: &[bool], _: usize, _: &mut ChaCha8Rng) -> Offered {
        let mut offered = Offered::default();
        for (cell, piece) in solution.layout() {
            if !told[cell.index()] && !told[piece.partner(solution.board.shape, cell).index()] {
                let list =
                    if piece == Piece::Single { &mut offered.fixed } else { &mut offered.optional };
                list.push(self.reveal(solution, cell));
            }
        }
        offered
    }
}

/// The domino or single that covers `cell`, the same from either half.
pub(super) fn piece_at(solution: &Solution, cell: Cell, with_symbols: bool) -> Rule {
    let shape = solution.board.shape;
    let first = cell.min(solution.piece(cell).partner(shape, cell));
    let half = solution.piece(first);
    let cells = [first, half.partner(shape, first)];
    let holds = with_symbols.then(|| cells.map(|cell| solution.symbols[cell]));
    match half {
        Piece::Single => Single::new(shape, cell, holds.map(|[symbol, _]| symbol)).into(),
        _ => Domino::new(shape, first, half, holds).into(),
    }
}

//! The `domino` rule: the tiling has a domino here, perhaps with known symbols.

use super::{Constraint, expect_symbols};
use crate::board::{Board, Candidates, Cell, Piece, Solution, Symbol, Symbols};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Domino {
    pub cells: [Cell; 2],
    /// The half that the first cell is.
    pub half: Piece,
    pub holds: Option<[Symbol; 2]>,
}

impl Constraint for Domino {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        let [a, b] = self.cells.map(|cell| board.shape.name(cell));
        match self.holds.map(|symbols| symbols.map(|symbol| board.alphabet.name(symbol))) {
            Some([s, t]) => format!("domino {s} {a} {t} {b}"),
            None => format!("domino {a} {b}"),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        if solution.pieces.get(self.cells[0].index()).is_some_and(|&piece| piece != self.half) {
            return Err("is not in the tiling".to_owned());
        }
        expect_symbols(solution, &self.cells, self.holds.as_slice().as_flattened())
    }

    /// Unit clauses for the domino and its symbols.
    fn lower(&self, encoder: &mut Encoder) {
        encoder.clause([encoder.legend.lies(self.cells[0], self.half)]);
        for (&cell, &symbol) in self.cells.iter().zip(self.holds.as_slice().as_flattened()) {
            encoder.clause([encoder.legend.holds(cell, symbol)]);
        }
    }

    fn narrow(&self, candidates: &mut Candidates) {
        candidates.lay(self.cells[0], self.half);
        for (&cell, &symbol) in self.cells.iter().zip(self.holds.as_slice().as_flattened()) {
            candidates.keep(cell, Symbols::of(symbol));
        }
    }
}

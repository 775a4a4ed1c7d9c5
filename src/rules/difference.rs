//! The `difference` rule: the larger of two cells minus the smaller fits some bounds.

use super::{Bounds, Constraint};
use crate::board::{Board, Candidates, Cell, Solution, Symbol};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Difference {
    pub cells: [Cell; 2],
    pub bounds: Bounds,
}

impl Difference {
    fn fit(&self, board: &Board) -> impl Fn(Symbol, Symbol) -> bool {
        |s, t| self.bounds.allow((board.alphabet.value(s) - board.alphabet.value(t)).abs())
    }
}

impl Constraint for Difference {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("difference {} in {place}", self.bounds)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let [a, b] = self.cells.map(|cell| solution.value_at(cell));
        let difference = a.max(b) - a.min(b);
        if self.bounds.allow(difference) { Ok(()) } else { Err(format!("comes to {difference}")) }
    }

    /// A symbol in either cell implies one at a fitting distance in the other.
    fn lower(&self, encoder: &mut Encoder) {
        encoder.relate(self.cells, self.fit(encoder.board));
    }

    fn narrow(&self, candidates: &mut Candidates) {
        candidates.relate(self.cells, self.fit(candidates.board));
    }
}

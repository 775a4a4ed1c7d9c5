//! The `is` rule: every cell holds one of some symbols. A given is its simplest case.

use super::{Constraint, wrong_symbol};
use crate::board::{Board, Candidates, Cell, Solution, Symbols};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Is {
    pub cells: Vec<Cell>,
    pub one_of: Symbols,
}

impl Constraint for Is {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let symbols = board.alphabet.alternatives(self.one_of);
        match self.cells[..] {
            [_] if !self.one_of.has_several() => format!("given {symbols} at {place}"),
            _ => format!("only {symbols} in {place}"),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        match self.cells.iter().find(|&&cell| !self.one_of.contains(solution.symbols[cell])) {
            Some(&cell) => Err(wrong_symbol(solution, cell)),
            None => Ok(()),
        }
    }

    /// For each cell, `⋁ cell=s` over the symbols.
    fn lower(&self, encoder: &mut Encoder) {
        for &cell in &self.cells {
            encoder.clause(encoder.among(cell, self.one_of));
        }
    }

    fn narrow(&self, candidates: &mut Candidates) {
        for &cell in &self.cells {
            candidates.keep(cell, self.one_of);
        }
    }
}

//! The `count` rule: so many cells hold one of some symbols.

use super::sum::RunningSum;
use super::{Bounds, Constraint};
use crate::board::{Board, Candidates, Cell, Solution, Symbols};
use crate::encoder::{Automaton, Diagram, Encoder};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Count {
    pub cells: Vec<Cell>,
    pub of: Symbols,
    pub bounds: Bounds,
}

impl Count {
    fn automaton(&self, candidates: &Candidates) -> impl Automaton + use<'_> {
        let weight = |_, symbol| self.of.contains(symbol).into();
        RunningSum::new(&self.cells, candidates, &self.bounds, weight)
    }
}

impl Constraint for Count {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        format!("count {} of {} in {place}", self.bounds, board.alphabet.alternatives(self.of))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let count =
            self.cells.iter().filter(|&&cell| self.of.contains(solution.symbols[cell])).count();
        if self.bounds.allow(count as i128) { Ok(()) } else { Err(format!("comes to {count}")) }
    }

    /// The decision diagram of a sum in which each cell weighs 1 or 0.
    fn lower(&self, encoder: &mut Encoder) {
        Diagram::lower(&self.automaton(encoder.candidates), &self.cells, encoder);
    }

    fn narrow(&self, candidates: &mut Candidates) {
        Diagram::narrow(&self.automaton(candidates), &self.cells, candidates);
    }
}

//! What `sum` and `product` have in common: some terms, and what they must come to.

use super::{Bounds, distinct};
use crate::board::{Board, Candidates, Cell, Solution};
use crate::encoder::{Automaton, Diagram, Encoder};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Total {
    /// The terms, and after them the cell of [`Goal::LastCell`].
    pub cells: Vec<Cell>,
    pub goal: Goal,
    /// Whether the terms must differ, as in a killer cage.
    pub distinct: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Goal {
    Bounds(Bounds),
    /// The number in one more cell, as at the root of an arrow.
    LastCell,
}

impl Total {
    pub fn terms(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - usize::from(self.goal == Goal::LastCell)]
    }

    /// The cell that the terms must equal, if there is one.
    pub fn goal_cell(&self) -> Option<Cell> {
        self.cells.get(self.terms().len()).copied()
    }

    pub(super) fn describe(&self, operation: &str, board: &Board, place: &str) -> String {
        let goal = match &self.goal {
            Goal::Bounds(bounds) => bounds.to_string(),
            Goal::LastCell => {
                format!("equal to {}", board.place(&self.cells[self.terms().len()..]))
            }
        };
        let repeats = if self.distinct { " without repeats" } else { "" };
        format!("{operation} {goal}{repeats} in {place}")
    }

    /// Judges a solution whose terms come to `total`.
    pub(super) fn holds(&self, total: i128, solution: &Solution) -> Result<(), String> {
        let fits = match &self.goal {
            Goal::Bounds(bounds) => bounds.allow(total),
            Goal::LastCell => self.goal_cell().is_some_and(|cell| solution.value_at(cell) == total),
        };
        match (fits, self.distinct) {
            (false, _) => Err(format!("comes to {total}")),
            (true, true) => distinct::holds(self.terms(), solution),
            (true, false) => Ok(()),
        }
    }

    pub(super) fn lower(&self, automaton: &impl Automaton, encoder: &mut Encoder) {
        if self.distinct {
            distinct::lower(self.terms(), encoder);
        }
        Diagram::lower(automaton, &self.cells, encoder);
    }

    pub(super) fn narrow(&self, automaton: &impl Automaton, candidates: &mut Candidates) {
        if self.distinct {
            distinct::narrow(self.terms(), candidates);
        }
        Diagram::narrow(automaton, &self.cells, candidates);
    }
}

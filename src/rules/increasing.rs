//! The `increasing` rule: each cell is above the one before, as along a thermometer.

use super::Constraint;
use crate::board::{Board, Candidates, Cell, Solution, Symbol};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Increasing {
    pub cells: Vec<Cell>,
}

fn rises(board: &Board) -> impl Fn(Symbol, Symbol) -> bool {
    |s, t| board.alphabet.value(s) < board.alphabet.value(t)
}

impl Constraint for Increasing {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("increasing along {place}")
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        for &[a, b] in self.cells.array_windows() {
            if solution.value_at(a) >= solution.value_at(b) {
                let cells = solution.board.shape.names(&[a, b], ", ");
                return Err(format!(
                    "goes from {} to {} ({cells})",
                    solution.name_at(a),
                    solution.name_at(b)
                ));
            }
        }
        Ok(())
    }

    /// A symbol implies a higher one in the next cell, and a lower one in the cell before.
    fn lower(&self, encoder: &mut Encoder) {
        for &step in self.cells.array_windows() {
            if encoder.has_room(0) {
                encoder.relate(step, rises(encoder.board));
            }
        }
    }

    fn narrow(&self, candidates: &mut Candidates) {
        for &step in self.cells.array_windows() {
            candidates.relate(step, rises(candidates.board));
        }
    }
}

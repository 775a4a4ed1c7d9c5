//! The `single` rule: the tiling has a single here, perhaps with a known symbol.

use super::{Constraint, expect_symbols};
use crate::board::{Board, Candidates, Cell, Piece, Solution, Symbol, Symbols};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Single {
    pub cell: Cell,
    pub holds: Option<Symbol>,
}

impl Constraint for Single {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        match self.holds {
            Some(symbol) => format!("single {} {place}", board.alphabet.name(symbol)),
            None => format!("single {place}"),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        if solution.pieces.get(self.cell.index()).is_some_and(|&piece| piece != Piece::Single) {
            return Err("is not in the tiling".to_owned());
        }
        expect_symbols(solution, self.cells(), self.holds.as_slice())
    }

    /// Unit clauses for the single and its symbol.
    fn lower(&self, encoder: &mut Encoder) {
        encoder.clause([encoder.legend.lies(self.cell, Piece::Single)]);
        if let Some(symbol) = self.holds {
            encoder.clause([encoder.legend.holds(self.cell, symbol)]);
        }
    }

    fn narrow(&self, candidates: &mut Candidates) {
        candidates.lay(self.cell, Piece::Single);
        if let Some(symbol) = self.holds {
            candidates.keep(self.cell, Symbols::of(symbol));
        }
    }
}

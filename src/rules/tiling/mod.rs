//! The `tiling` rule: dominoes and singles cover the board, and each tile is used once.

mod fit;
mod locked;
mod lower;
mod matching;
mod obstacle;
mod stock;

pub use locked::Houses;
pub use stock::Stock;

use super::Constraint;
use crate::board::{Board, Candidates, Cell, Piece, Solution, Symbols};
use crate::encoder::Encoder;
use crate::limits;

/// The tiles cover exactly as many cells as the board has.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tiling {
    /// Whether there is a double, such as 4-4, beside the domino for each pair of symbols.
    pub doubles: bool,
    /// Whether there is a single for each symbol.
    pub singles: bool,
}

impl Tiling {
    /// The number of cells that the tiles for so many symbols cover.
    pub fn area(&self, symbols: usize) -> usize {
        symbols * (symbols - 1 + 2 * usize::from(self.doubles) + usize::from(self.singles))
    }
}

impl Constraint for Tiling {
    fn cells(&self) -> &[Cell] {
        &[]
    }

    fn describe(&self, _: &Board, _: &str) -> String {
        let pairs = if self.doubles { "symbols, doubles included" } else { "different symbols" };
        let singles = if self.singles { ", and a single for each symbol" } else { "" };
        format!("tiling by a domino for each pair of {pairs}{singles}")
    }

    /// The tiles fill the board exactly, so if none is foreign or used twice, none is left over.
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let shape = solution.board.shape;
        let mut singles = Symbols::EMPTY;
        let mut partners = [Symbols::EMPTY; limits::SYMBOLS];
        for (cell, &piece) in shape.cells().zip(&solution.pieces) {
            let other = shape.has_partner(cell, piece).then(|| shape.partner(cell, piece));
            let Some(other) = other.filter(|&other| solution.pieces[other] == piece.mirror())
            else {
                return Err(format!("has half a domino at {}", shape.name(cell)));
            };
            if other < cell {
                continue;
            }
            let (s, t) = (solution.symbols[cell], solution.symbols[other]);
            let (exists, used) = match piece {
                Piece::Single => (self.singles, &mut singles),
                _ => (self.doubles || s != t, &mut partners[s.min(t).index()]),
            };
            if !exists || used.contains(s.max(t)) {
                let fault = if exists { "uses a second" } else { "has no" };
                let [s, t] = [cell, other].map(|cell| solution.name_at(cell));
                let [a, b] = [cell, other].map(|cell| shape.name(cell));
                return Err(match piece {
                    Piece::Single => format!("{fault} single {s} ({a})"),
                    _ => format!("{fault} domino {s}-{t} ({a}, {b})"),
                });
            }
            *used |= Symbols::of(s.max(t));
        }
        Ok(())
    }

    fn lower(&self, encoder: &mut Encoder) {
        lower::lower(self, encoder);
    }

    fn narrow(&self, candidates: &mut Candidates) {
        Stock::full(self, candidates.board).narrow_by_fit(candidates);
    }
}

//! Box-line deduction, for any two houses: `distinct` rules that each hold every symbol.

use crate::board::{Candidates, Cell, Symbols};

/// What two houses do not have in common. Both rests hold the same symbols, namely all that
/// the shared cells lack.
pub struct Overlap([Vec<Cell>; 2]);

impl Overlap {
    pub fn among(houses: &[&[Cell]]) -> Vec<Self> {
        let rest = |a: &[Cell], b: &[Cell]| {
            a.iter().copied().filter(|cell| !b.contains(cell)).collect::<Vec<_>>()
        };
        let mut overlaps = Vec::new();
        for (index, a) in houses.iter().enumerate() {
            for b in &houses[..index] {
                // With one shared cell, `distinct` itself deduces as much.
                if a.iter().filter(|cell| b.contains(cell)).nth(1).is_some() {
                    overlaps.push(Self([rest(a, b), rest(b, a)]));
                }
            }
        }
        overlaps
    }

    /// A symbol that cannot be in one rest cannot be in the other.
    pub fn narrow(&self, candidates: &mut Candidates) {
        let union = |rest: &Vec<Cell>| {
            rest.iter().fold(Symbols::EMPTY, |all, &cell| all | candidates.symbols(cell))
        };
        let [first, second] = self.0.each_ref().map(union);
        if first != second {
            self.0.iter().flatten().for_each(|&cell| candidates.keep(cell, first & second));
        }
    }
}

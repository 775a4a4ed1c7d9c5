//! Box-line deduction, for any two `distinct` rules that each hold every symbol.

use crate::board::{Board, Candidates, Cell, Symbols};
use crate::rules::Rule;

/// What two such rules do not have in common. Both rests hold the same symbols, namely all that
/// the shared cells lack.
pub struct Overlap([Vec<Cell>; 2]);

impl Overlap {
    /// Finding overlaps is quadratic and optional, so only this many rules take part.
    const MOST_RULES: usize = 256;

    pub fn among(board: &Board, rules: &[Rule]) -> Vec<Self> {
        let is_full = |rule: &&Rule| {
            matches!(rule, Rule::Distinct(_)) && rule.cells().len() == board.alphabet.size()
        };
        let full: Vec<&[Cell]> =
            rules.iter().filter(is_full).map(|rule| rule.cells()).take(Self::MOST_RULES).collect();
        let rest = |a: &[Cell], b: &[Cell]| {
            a.iter().copied().filter(|cell| !b.contains(cell)).collect::<Vec<_>>()
        };
        let mut overlaps = Vec::new();
        for (index, a) in full.iter().enumerate() {
            for b in &full[..index] {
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

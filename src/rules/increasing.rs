//! The `increasing` rule: each cell is above the one before, as along a thermometer.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Domains, Site, Sites, Solution, Symbol};
use crate::encoder::Encoder;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Increasing {
    pub sites: Sites,
}

fn rises(board: &Board) -> impl Fn(Symbol, Symbol) -> bool {
    |s, t| board.alphabet.value(s) < board.alphabet.value(t)
}

impl Readable for Increasing {
    const WORD: &str = "increasing";
    const KEYS: &[&str] = &[];
    const TAKES_REPEATS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        Maker::new(|sites| Self { sites })
    }
}

impl Constraint for Increasing {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("increasing along {place}")
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        for &[a, b] in self.sites.array_windows() {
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
        for &step in self.sites.array_windows() {
            if encoder.has_room(0) {
                encoder.relate(step, rises(encoder.board));
            }
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        for &step in self.sites.array_windows() {
            domains.relate(step, rises(domains.board));
        }
    }
}

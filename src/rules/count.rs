//! The `count` rule: so many cells hold one of some symbols.

use super::{Bounds, Constraint, Keys, Maker, Readable};
use crate::board::{Board, Domains, Site, Sites, Solution, Symbols};
use crate::encoder::Encoder;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Count {
    pub sites: Sites,
    pub of: Symbols,
    pub bounds: Bounds,
}

impl Readable for Count {
    const WORD: &str = "count";
    const KEYS: &[&str] = &["of", "equals", "min", "max", "not"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (of, bounds) = (keys.symbols("of")?, Bounds::read(keys)?);
        Maker::new(move |sites| Self { sites, of, bounds: bounds.clone() })
    }
}

impl Constraint for Count {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        format!("count {} of {} in {place}", self.bounds, board.alphabet.alternatives(self.of))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let count =
            self.sites.iter().filter(|&&cell| self.of.contains(solution.symbols[cell])).count();
        if self.bounds.allow(count as i128) { Ok(()) } else { Err(format!("comes to {count}")) }
    }

    fn lower(&self, encoder: &mut Encoder) {
        let counted: Vec<_> =
            self.sites.iter().map(|&site| encoder.is_among(site, self.of)).collect();
        encoder.cardinality(counted, |count| self.bounds.allow(count as i128));
    }

    /// If only the lowest count that is left is allowed, no open site counts. If only the highest
    /// is, they all do.
    fn narrow(&self, domains: &mut Domains) {
        let (mut lowest, mut highest) = (0, 0);
        for &site in &self.sites {
            lowest += i128::from((domains.of(site) - self.of).is_empty());
            highest += i128::from(domains.of(site).meets(self.of));
        }
        let mut allowed = (lowest..=highest).filter(|&count| self.bounds.allow(count));
        let all_count = match (allowed.next(), allowed.next()) {
            (None, _) => return domains.refute(),
            (Some(only), None) if lowest < highest && (only == lowest || only == highest) => {
                only == highest
            }
            _ => return,
        };
        for &site in &self.sites {
            let (inside, outside) = (domains.of(site) & self.of, domains.of(site) - self.of);
            if !inside.is_empty() && !outside.is_empty() {
                domains.keep(site, if all_count { inside } else { outside });
            }
        }
    }
}

//! The `count` rule: so many cells hold one of some symbols.

use super::sum::RunningSum;
use super::{Bounds, Constraint, Keys, Maker, Readable};
use crate::board::{Board, Domains, Site, Sites, Solution, Symbols};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Count {
    pub sites: Sites,
    pub of: Symbols,
    pub bounds: Bounds,
}

impl Count {
    fn automaton(&self, domains: &Domains) -> impl Automaton + use<'_> {
        let weight = |_, symbol| self.of.contains(symbol).into();
        RunningSum::new(&self.sites, domains, &self.bounds, weight)
    }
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

    /// The decision diagram of a sum in which each cell weighs 1 or 0.
    fn lower(&self, encoder: &mut Encoder) {
        Diagram::lower(&self.automaton(encoder.domains), &self.sites, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        Diagram::narrow(&self.automaton(domains), &self.sites, domains);
    }
}

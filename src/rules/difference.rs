//! The `difference` rule: the larger of two cells minus the smaller fits some bounds.

use super::{Bounds, Constraint, Keys, Maker, Readable, Written};
use crate::board::{Board, Domains, Site, Solution, Symbol};
use crate::encoder::Encoder;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Difference {
    pub sites: [Site; 2],
    pub bounds: Bounds,
}

impl Difference {
    fn fit(&self, board: &Board) -> impl Fn(Symbol, Symbol) -> bool {
        |s, t| self.bounds.allow((board.alphabet.value(s) - board.alphabet.value(t)).abs())
    }
}

impl Readable for Difference {
    const WORD: &str = "difference";
    const KEYS: &[&str] = &["equals", "min", "max", "not"];
    const TAKES_REPEATS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        let bounds = Bounds::read(keys)?;
        Maker::exactly(move |sites| Ok(Self { sites, bounds: bounds.clone() }))
    }
}

impl Constraint for Difference {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("difference {} in {place}", self.bounds)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let [a, b] = self.sites.map(|cell| solution.value_at(cell));
        let difference = a.max(b) - a.min(b);
        if self.bounds.allow(difference) { Ok(()) } else { Err(format!("comes to {difference}")) }
    }

    /// A symbol in either cell implies one at a fitting distance in the other.
    fn lower(&self, encoder: &mut Encoder) {
        encoder.relate(self.sites, self.fit(encoder.board));
    }

    fn narrow(&self, domains: &mut Domains) {
        domains.relate(self.sites, self.fit(domains.board));
    }

    fn keys(&self, _: &Board) -> Written {
        self.bounds.keys()
    }
}

//! The `quotient` rule: the larger of two cells is, or is not, so many times the smaller.

use super::{Bounds, Constraint, Keys, Maker, Readable, Written};
use crate::board::{Board, Domains, Site, Solution, Symbol};
use crate::encoder::Encoder;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Quotient {
    pub sites: [Site; 2],
    /// Either an `equals` or a `not`.
    pub bounds: Bounds,
}

impl Quotient {
    fn fit(&self, board: &Board) -> impl Fn(Symbol, Symbol) -> bool {
        |s, t| {
            let (s, t) = (board.alphabet.value(s), board.alphabet.value(t));
            let (larger, smaller) = (s.max(t), s.min(t));
            match larger.checked_rem(smaller) {
                Some(0) => self.bounds.allow(larger / smaller),
                // Zero is any number of times zero.
                None if larger == 0 => self.bounds.not.is_empty(),
                _ => self.bounds.equals().is_none(),
            }
        }
    }
}

impl Readable for Quotient {
    const WORD: &str = "quotient";
    const KEYS: &[&str] = &["equals", "not"];
    const TAKES_REPEATS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        let bounds = Bounds::read(keys)?;
        Maker::exactly(move |sites| Ok(Self { sites, bounds: bounds.clone() }))
    }
}

impl Constraint for Quotient {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("quotient {} in {place}", self.bounds)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let [a, b] = self.sites.map(|cell| solution.value_at(cell));
        let is_times = |factor: i64| a.max(b) == i128::from(factor) * a.min(b);
        match self.bounds.equals().is_none_or(is_times)
            && !self.bounds.not.iter().copied().any(is_times)
        {
            true => Ok(()),
            false => Err(format!("is broken: the cells hold {a} and {b}")),
        }
    }

    /// A symbol in either cell implies one in a fitting ratio in the other.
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

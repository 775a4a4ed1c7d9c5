//! The `visible` rule: so many cells are higher than all before them, like towers seen in a line.

use super::{Bounds, Constraint, Keys, Maker, Manner, Readable, Written};
use crate::board::{Alphabet, Board, Domains, Site, Sites, Solution, Symbol};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Visible {
    pub sites: Sites,
    pub bounds: Bounds,
}

impl Readable for Visible {
    const WORD: &str = "visible";
    const KEYS: &[&str] = &["equals", "min", "max", "not"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        let bounds = Bounds::read(keys)?;
        Maker::new(move |sites| Self { sites, bounds: bounds.clone() })
    }
}

impl Constraint for Visible {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn manner(&self) -> Manner {
        Manner::ARITHMETIC
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("{} visible along {place}", self.bounds)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let (mut highest, mut seen) = (i128::MIN, 0);
        for &cell in &self.sites {
            if solution.value_at(cell) > highest {
                highest = solution.value_at(cell);
                seen += 1;
            }
        }
        if self.bounds.allow(seen) { Ok(()) } else { Err(format!("comes to {seen}")) }
    }

    /// The decision diagram whose state is the highest value so far and the number seen.
    fn lower(&self, encoder: &mut Encoder) {
        Diagram::lower(&Skyline(&self.bounds, &encoder.board.alphabet), &self.sites, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        Diagram::narrow(&Skyline(&self.bounds, &domains.board.alphabet), &self.sites, domains);
    }

    fn keys(&self, _: &Board) -> Written {
        self.bounds.keys()
    }
}

struct Skyline<'a>(&'a Bounds, &'a Alphabet);

impl Automaton for Skyline<'_> {
    type State = (Option<Symbol>, u8);

    fn start(&self) -> Self::State {
        (None, 0)
    }

    fn step(&self, (highest, seen): Self::State, _: usize, symbol: Symbol) -> Option<Self::State> {
        let Self(bounds, alphabet) = self;
        if highest.is_some_and(|highest| alphabet.value(highest) >= alphabet.value(symbol)) {
            return Some((highest, seen));
        }
        bounds.max.is_none_or(|max| i64::from(seen) < max).then_some((Some(symbol), seen + 1))
    }

    fn accepts(&self, (_, seen): Self::State) -> bool {
        self.0.allow(seen.into())
    }
}

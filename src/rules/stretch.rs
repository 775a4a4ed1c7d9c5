//! The `stretch` rule: a sum over those cells of a list that its own symbols mark out.

use super::{Bounds, Constraint, Keys, Maker, Manner, Readable, distinct, filling};
use crate::board::{Alphabet, Board, Domains, Site, Sites, Solution, Symbol};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Stretch {
    sites: Sites,
    /// The two symbols, each there once, that it lies between. Without them it starts the list, and
    /// its first cell says how long it is.
    between: Option<[Symbol; 2]>,
    bounds: Bounds,
    /// Whether no symbol repeats in the whole list.
    distinct: bool,
}

impl Readable for Stretch {
    const WORD: &str = "stretch";
    const KEYS: &[&str] = &["between", "equals", "min", "max", "not", "distinct"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        let mut between = None;
        if let Some(node) = keys.node.get("between") {
            between = match keys.numbered("between")?[..] {
                [a, b] if a != b => Some([a, b]),
                _ => return Err(node.error("expected two different symbols")),
            };
        }
        let (bounds, distinct) = (Bounds::read(keys)?, keys.flag("distinct")?);
        Maker::new(move |sites| Self { sites, between, bounds: bounds.clone(), distinct })
    }
}

impl Constraint for Stretch {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn manner(&self) -> Manner {
        Manner::ARITHMETIC
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        match self.between.map(|ends| ends.map(|end| board.alphabet.name(end))) {
            Some([a, b]) => format!("sum {} between {a} and {b} in {place}", self.bounds),
            None => format!("sum {} in as many cells as the first says of {place}", self.bounds),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        if self.distinct {
            distinct::holds(&self.sites, solution)?;
        }
        let place_of = |end: Symbol| {
            let is_there = |&at: &usize| solution.symbols[self.sites[at]] == end;
            match (0..self.sites.len()).filter(is_there).collect::<Vec<_>>()[..] {
                [place] => Ok(place),
                _ => Err(format!("does not have one {}", solution.board.alphabet.name(end))),
            }
        };
        let cells = match self.between {
            Some([a, b]) => {
                let (a, b) = (place_of(a)?, place_of(b)?);
                &self.sites[a.min(b) + 1..a.max(b)]
            }
            None => {
                let length = self.sites.first().map_or(0, |&first| solution.value_at(first));
                let length = usize::try_from(length).ok().filter(|&length| length > 0);
                length.and_then(|length| self.sites.get(..length)).ok_or("has no such length")?
            }
        };
        let sum = cells.iter().map(|&cell| solution.value_at(cell)).sum();
        if self.bounds.allow(sum) { Ok(()) } else { Err(format!("comes to {sum}")) }
    }

    /// Its fillings, or else the decision diagram whose state is where the stretch is, and its sum so far.
    fn lower(&self, encoder: &mut Encoder) {
        if self.distinct {
            distinct::lower(&self.sites, encoder);
            if let Some(ends) = self.between
                && let Some(sets) = filling::fillings(&encoder.board.alphabet, ends, &self.bounds)
            {
                return filling::lower(&self.sites, ends, &sets, encoder);
            }
        }
        Diagram::lower(&Reading(self, &encoder.board.alphabet), &self.sites, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        Diagram::narrow(&Reading(self, &domains.board.alphabet), &self.sites, domains);
    }
}

struct Reading<'a>(&'a Stretch, &'a Alphabet);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Before,
    /// Up to this symbol, with this sum so far.
    Until(Symbol, i128),
    /// For so many more cells.
    For(i128, i128),
    After,
}

impl Reading<'_> {
    fn close(&self, sum: i128) -> Option<Progress> {
        self.0.bounds.allow(sum).then_some(Progress::After)
    }

    fn go_on(&self, cells: i128, sum: i128) -> Option<Progress> {
        match cells {
            ..0 => None,
            0 => self.close(sum),
            _ => Some(Progress::For(cells, sum)),
        }
    }
}

impl Automaton for Reading<'_> {
    type State = Progress;

    fn start(&self) -> Progress {
        Progress::Before
    }

    fn step(&self, state: Progress, _: usize, symbol: Symbol) -> Option<Progress> {
        let value = self.1.value(symbol);
        match (state, self.0.between) {
            (Progress::Before, None) => self.go_on(value - 1, value),
            (Progress::For(cells, sum), _) => self.go_on(cells - 1, sum + value),
            (Progress::Before, Some([a, b])) if symbol == a => Some(Progress::Until(b, 0)),
            (Progress::Before, Some([a, b])) if symbol == b => Some(Progress::Until(a, 0)),
            (Progress::Until(end, sum), _) if symbol == end => self.close(sum),
            (_, Some(ends)) if ends.contains(&symbol) => None,
            (Progress::Until(end, sum), _) => Some(Progress::Until(end, sum + value)),
            _ => Some(state),
        }
    }

    fn accepts(&self, state: Progress) -> bool {
        state == Progress::After
    }
}

//! The `sum` rule: the cells add up to a number, or to another cell.

use std::sync::LazyLock;

use super::combinations::Combinations;
use super::{Bounds, Constraint, Goal, Keys, Maker, Manner, Readable, Total, Written, distinct};
use crate::board::{Board, Domains, Site, Solution, Symbol};
use crate::encoder::{Automaton, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sum(pub Total);

impl Sum {
    fn combinations(&self, domains: &Domains) -> Option<Combinations> {
        match &self.0.goal {
            Goal::Bounds(bounds) if self.0.distinct => {
                Combinations::of(&self.0.sites, bounds, domains)
            }
            _ => None,
        }
    }

    /// An arrow is the sum in which its root counts negative, and which comes to 0.
    fn automaton<'a>(&'a self, domains: &Domains<'a>) -> impl Automaton + use<'a> {
        static ZERO: LazyLock<Bounds> = LazyLock::new(|| Bounds::equal_to(0));
        let (alphabet, terms) = (&domains.board.alphabet, self.0.terms().len());
        let weight = move |position, symbol| match position < terms {
            true => alphabet.value(symbol),
            false => -alphabet.value(symbol),
        };
        let bounds = match &self.0.goal {
            Goal::Bounds(bounds) => bounds,
            Goal::LastCell => &ZERO,
        };
        RunningSum::new(&self.0.sites, domains, bounds, weight)
    }
}

impl Readable for Sum {
    const WORD: &str = "sum";
    const KEYS: &[&str] = Total::KEYS;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        Total::read(keys, Self)
    }
}

impl Constraint for Sum {
    fn sites(&self) -> &[Site] {
        &self.0.sites
    }

    fn manner(&self) -> Manner {
        Manner::ARITHMETIC
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        self.0.describe("sum", board, place)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        self.0.holds(self.0.terms().iter().map(|&cell| solution.value_at(cell)).sum(), solution)
    }

    /// Its combinations, or else the decision diagram whose state is the sum so far.
    fn lower(&self, encoder: &mut Encoder) {
        if let Some(combinations) = self.combinations(encoder.domains) {
            distinct::lower(&self.0.sites, encoder);
            combinations.lower(encoder);
        } else {
            self.0.lower(&self.automaton(encoder.domains), encoder);
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        if let Some(combinations) = self.combinations(domains) {
            combinations.narrow(domains);
        } else {
            self.0.narrow(&self.automaton(domains), domains);
        }
    }

    fn listed(&self) -> &[Site] {
        self.0.terms()
    }

    fn keys(&self, board: &Board) -> Written {
        self.0.keys(board)
    }
}

/// Adds up a weight for each position and symbol.
struct RunningSum<'a, W> {
    weight: W,
    bounds: &'a Bounds,
    /// After each position, the sums at and beyond which the remaining cells cannot matter.
    limits: Vec<(i128, i128)>,
}

impl<'a, W: Fn(usize, Symbol) -> i128> RunningSum<'a, W> {
    fn new(cells: &[Site], domains: &Domains, bounds: &'a Bounds, weight: W) -> Self {
        let (mut low, mut high) = bounds.range_of_interest();
        let mut limits = vec![(0, 0); cells.len()];
        for (position, &cell) in cells.iter().enumerate().rev() {
            limits[position] = (low, high);
            let weights = domains.of(cell).iter().map(|symbol| weight(position, symbol));
            low -= weights.clone().max().unwrap_or(0);
            high -= weights.min().unwrap_or(0);
        }
        Self { weight, bounds, limits }
    }
}

impl<W: Fn(usize, Symbol) -> i128> Automaton for RunningSum<'_, W> {
    type State = i128;

    fn start(&self) -> i128 {
        0
    }

    fn step(&self, sum: i128, position: usize, symbol: Symbol) -> Option<i128> {
        let (low, high) = self.limits[position];
        Some((sum + (self.weight)(position, symbol)).clamp(low, high))
    }

    fn accepts(&self, sum: i128) -> bool {
        self.bounds.allow(sum)
    }
}

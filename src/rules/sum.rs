//! The `sum` rule: the cells add up to a number, or to another cell.

use super::{Bounds, Constraint, Goal, Total};
use crate::board::{Board, Candidates, Cell, Solution, Symbol};
use crate::encoder::{Automaton, Encoder};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sum(pub Total);

impl Sum {
    /// An arrow is the sum in which its root counts negative, and which comes to 0.
    fn automaton<'a>(&'a self, candidates: &Candidates<'a>) -> impl Automaton + use<'a> {
        static ZERO: Bounds = Bounds { min: Some(0), max: Some(0), not: Vec::new() };
        let (alphabet, terms) = (&candidates.board.alphabet, self.0.terms().len());
        let weight = move |position, symbol| match position < terms {
            true => alphabet.value(symbol),
            false => -alphabet.value(symbol),
        };
        let bounds = match &self.0.goal {
            Goal::Bounds(bounds) => bounds,
            Goal::LastCell => &ZERO,
        };
        RunningSum::new(&self.0.cells, candidates, bounds, weight)
    }
}

impl Constraint for Sum {
    fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        self.0.describe("sum", board, place)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        self.0.holds(self.0.terms().iter().map(|&cell| solution.value_at(cell)).sum(), solution)
    }

    /// The decision diagram whose state is the sum so far.
    fn lower(&self, encoder: &mut Encoder) {
        self.0.lower(&self.automaton(encoder.candidates), encoder);
    }

    fn narrow(&self, candidates: &mut Candidates) {
        self.0.narrow(&self.automaton(candidates), candidates);
    }
}

/// Adds up a weight for each position and symbol.
pub(super) struct RunningSum<'a, W> {
    weight: W,
    bounds: &'a Bounds,
    /// After each position, the sums at and beyond which the remaining cells cannot matter.
    horizons: Vec<(i128, i128)>,
}

impl<'a, W: Fn(usize, Symbol) -> i128> RunningSum<'a, W> {
    pub(super) fn new(
        cells: &[Cell],
        candidates: &Candidates,
        bounds: &'a Bounds,
        weight: W,
    ) -> Self {
        let (mut low, mut high) = bounds.horizon();
        let mut horizons = vec![(0, 0); cells.len()];
        for (position, &cell) in cells.iter().enumerate().rev() {
            horizons[position] = (low, high);
            let weights = candidates.symbols(cell).map(|symbol| weight(position, symbol));
            low -= weights.clone().max().unwrap_or(0);
            high -= weights.min().unwrap_or(0);
        }
        Self { weight, bounds, horizons }
    }
}

impl<W: Fn(usize, Symbol) -> i128> Automaton for RunningSum<'_, W> {
    type State = i128;

    fn start(&self) -> i128 {
        0
    }

    fn step(&self, sum: i128, position: usize, symbol: Symbol) -> Option<i128> {
        let (low, high) = self.horizons[position];
        Some((sum + (self.weight)(position, symbol)).clamp(low, high))
    }

    fn accepts(&self, sum: i128) -> bool {
        self.bounds.allow(sum)
    }
}

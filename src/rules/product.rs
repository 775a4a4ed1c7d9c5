//! The `product` rule: the cells multiply to a number, or to another cell.

use super::{Constraint, Goal, Keys, Maker, Manner, Readable, Total, Written};
use crate::board::{Alphabet, Board, Domains, Site, Solution, Symbol};
use crate::encoder::{Automaton, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Product(pub Total);

impl Readable for Product {
    const WORD: &str = "product";
    const KEYS: &[&str] = Total::KEYS;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        Total::read(keys, Self)
    }
}

impl Constraint for Product {
    fn sites(&self) -> &[Site] {
        &self.0.sites
    }

    fn manner(&self) -> Manner {
        Manner::ARITHMETIC
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        self.0.describe("product", board, place)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let factors = self.0.terms().iter().map(|&cell| solution.value_at(cell));
        self.0.holds(factors.fold(1, i128::saturating_mul), solution)
    }

    /// The decision diagram whose state is the product so far.
    fn lower(&self, encoder: &mut Encoder) {
        self.0.lower(&RunningProduct::new(&self.0, &encoder.board.alphabet), encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        self.0.narrow(&RunningProduct::new(&self.0, &domains.board.alphabet), domains);
    }

    fn listed(&self) -> &[Site] {
        self.0.terms()
    }

    fn keys(&self, board: &Board) -> Written {
        self.0.keys(board)
    }
}

struct RunningProduct<'a> {
    total: &'a Total,
    alphabet: &'a Alphabet,
    /// Products of this size or more differ only in sign: no factor but 0 can make them smaller.
    huge: i128,
}

impl<'a> RunningProduct<'a> {
    fn new(total: &'a Total, alphabet: &'a Alphabet) -> Self {
        let huge = match &total.goal {
            Goal::Bounds(bounds) => {
                bounds.range_of_interest().0.abs().max(bounds.range_of_interest().1.abs())
            }
            Goal::LastCell => {
                alphabet.all().iter().map(|s| alphabet.value(s).abs() + 1).fold(1, i128::max)
            }
        };
        Self { total, alphabet, huge }
    }
}

impl Automaton for RunningProduct<'_> {
    type State = i128;

    fn start(&self) -> i128 {
        1
    }

    fn step(&self, product: i128, position: usize, symbol: Symbol) -> Option<i128> {
        let value = self.alphabet.value(symbol);
        let next = (product * value).clamp(-self.huge, self.huge);
        match &self.total.goal {
            Goal::LastCell if position == self.total.terms().len() => {
                (product == value).then_some(0)
            }
            Goal::LastCell => Some(next),
            Goal::Bounds(bounds) => match bounds.equals() {
                None | Some(0) => Some(next),
                Some(goal) => (i128::from(goal).checked_rem(next) == Some(0)).then_some(next),
            },
        }
    }

    fn accepts(&self, product: i128) -> bool {
        match &self.total.goal {
            Goal::Bounds(bounds) => bounds.allow(product),
            Goal::LastCell => true,
        }
    }
}

//! A formula as it applies in one place.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Datum, Formula};
use crate::board::{Number, Print, Square};

/// A formula that has to hold, with the place and the numbers of its clue if it has one.
#[derive(Clone)]
pub struct Demand {
    pub formula: Arc<Formula>,
    pub here: Here,
    pub print: Option<Print>,
    /// Whether `value` is a list, even of one number.
    pub has_list: bool,
}

#[derive(Clone)]
pub enum Here {
    One(Square),
    Several(SmallVec<[Square; 4]>),
}

impl Here {
    pub fn datum<V: Datum>(&self) -> V {
        match self {
            Self::One(square) => V::square(*square),
            Self::Several(squares) => V::squares(squares.iter().copied()),
        }
    }
}

impl Demand {
    pub fn at(formula: &Arc<Formula>, here: Here) -> Self {
        Self { formula: formula.clone(), here, print: None, has_list: false }
    }

    pub fn everywhere(formula: &Arc<Formula>) -> Self {
        Self::at(formula, Here::One(Square::default()))
    }

    /// The bottom of the stack: `value`, in which each `?` is what `unknown` makes, and `here`.
    pub fn variables<V: Datum>(&self, mut unknown: impl FnMut() -> V) -> [V; 2] {
        let mut number = |number: Number| number.map_or_else(&mut unknown, |n| V::number(n.into()));
        let value = match &self.print {
            None | Some(Print::Word(_) | Print::Tagged(..)) => V::number(0),
            Some(Print::Letter(_, place)) => number(Some(*place)),
            Some(Print::Ways(_, sides)) if !self.has_list => V::direction(sides[0]),
            Some(Print::Ways(_, sides)) => V::list(sides.iter().copied().map(V::direction)),
            Some(Print::Numbers(numbers)) => match numbers[..] {
                [only] if !self.has_list => number(only),
                // A list of no numbers is printed as 0.
                [Some(0)] => V::list([]),
                _ => V::list(numbers.iter().copied().map(number)),
            },
            Some(Print::Split(down, across)) => V::list([number(*down), number(*across)]),
            Some(Print::Arrow(count, side)) => V::pair(V::direction(*side), number(*count)),
        };
        [value, self.here.datum()]
    }
}

//! The operations of terms: what each comes to, and between what bounds.

use std::sync::Arc;

use super::{Flood, Int, Ranges, Term};
use crate::board::{Site, Symbols};

#[derive(Debug, PartialEq, Eq)]
pub enum Op {
    /// A value for each symbol of a site, which can hold these.
    Lookup(Site, Symbols, Box<[Int]>),
    /// That all its truths hold.
    All,
    Within(Ranges),
    /// A weight for each operand, and a constant.
    Sum(Box<[Int]>, Int),
    Product,
    /// It is rounded down, and is 0 for a divisor of 0. So is the remainder.
    Quotient,
    Remainder,
    Abs,
    Max,
    /// The number of truths before the first that is false.
    Lead,
    /// Of conditions and values in turn, the value after the first condition that holds. One does.
    First,
    /// Some whole number from 0 up, which the solver chooses.
    Unknown,
    /// That such a number is at least the second operand, or just that.
    Reaches,
    Matches,
    /// That a node is reached.
    Inside(Arc<Flood>, usize),
    /// The number of nodes that are.
    Size(Arc<Flood>),
}

impl Op {
    /// Whether its value follows from those of its operands.
    pub fn is_plain(&self) -> bool {
        use Op::*;
        !matches!(self, Unknown | Reaches | Matches | Inside(..) | Size(_))
    }

    /// The value of a plain operation, which takes only the operands that it needs.
    pub fn apply(&self, mut operands: impl Iterator<Item = Int>) -> Int {
        let mut next = || operands.next().unwrap_or(0);
        match self {
            Self::Within(set) => set.contains(next()).into(),
            Self::Product => next().saturating_mul(next()),
            Self::Quotient => divide(next(), next()).0,
            Self::Remainder => divide(next(), next()).1,
            Self::Abs => next().saturating_abs(),
            Self::All => operands.all(|truth| truth == 1).into(),
            Self::Sum(weights, constant) => {
                let terms =
                    weights.iter().zip(operands).map(|(weight, x)| weight.saturating_mul(x));
                terms.fold(*constant, Int::saturating_add)
            }
            Self::Max => operands.max().unwrap_or(0),
            Self::Lead => operands.take_while(|&truth| truth == 1).count() as Int,
            Self::First => {
                let mut cases = std::iter::from_fn(|| operands.next().zip(operands.next()));
                cases.find(|&(condition, _)| condition == 1).map_or(0, |(_, value)| value)
            }
            _ => 0,
        }
    }

    /// Its bounds, where `bounds` gives those of an operand.
    pub(super) fn bounds(
        &self,
        operands: &[Term],
        bounds: impl Fn(&Term) -> (Int, Int),
    ) -> (Int, Int) {
        let of = |place: usize| bounds(&operands[place]);
        let magnitude = |(low, high): (Int, Int)| low.saturating_abs().max(high.saturating_abs());
        match self {
            Self::Lookup(_, symbols, values) => hull(symbols.iter().map(|s| values[s.index()])),
            Self::All | Self::Within(_) | Self::Reaches | Self::Matches | Self::Inside(..) => {
                (0, 1)
            }
            Self::Sum(weights, constant) => {
                let add = |(low, high): (Int, Int), (weight, operand): (&Int, &Term)| {
                    let (least, most) = bounds(operand);
                    let (least, most) = hull([least, most].map(|end| weight.saturating_mul(end)));
                    (low.saturating_add(least), high.saturating_add(most))
                };
                weights.iter().zip(operands).fold((*constant, *constant), add)
            }
            Self::Product => {
                let ((a, b), (c, d)) = (of(0), of(1));
                hull([(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| x.saturating_mul(y)))
            }
            Self::Quotient if of(0).0 >= 0 && of(1).0 >= 0 => (0, of(0).1 / of(1).0.max(1)),
            Self::Quotient => (-magnitude(of(0)), magnitude(of(0))),
            Self::Remainder => (of(1).0.saturating_add(1).min(0), (of(1).1 - 1).max(0)),
            Self::Abs => (0, magnitude(of(0))),
            Self::Max => {
                let lows = operands.iter().map(|operand| bounds(operand).0);
                (hull(lows).1, hull(operands.iter().map(|operand| bounds(operand).1)).1)
            }
            Self::Lead => (0, operands.len() as Int),
            Self::First => {
                let values = operands.iter().skip(1).step_by(2).map(&bounds);
                hull(values.flat_map(|(low, high)| [low, high]))
            }
            Self::Unknown => (0, Int::MAX),
            Self::Size(flood) => (0, flood.network.nodes.len() as Int),
        }
    }
}

fn hull(numbers: impl IntoIterator<Item = Int>) -> (Int, Int) {
    numbers.into_iter().fold((Int::MAX, Int::MIN), |(low, high), n| (low.min(n), high.max(n)))
}

/// The remainder has the sign of the divisor.
fn divide(a: Int, b: Int) -> (Int, Int) {
    match (a.checked_div_euclid(b), a.checked_rem_euclid(b)) {
        (Some(quotient), Some(remainder)) if b < 0 && remainder != 0 => {
            (quotient - 1, remainder + b)
        }
        (Some(quotient), Some(remainder)) => (quotient, remainder),
        _ => (0, 0),
    }
}

//! Terms: what is left of a formula once all that the sheet fixes is folded away.
//!
//! A term is a whole number that depends on some sites, and a truth is one that is 0 or 1. The
//! [constructors](build) fold constants, and fold whatever is about one site into a table.

mod build;
mod network;
mod op;
mod partial;
mod ranges;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

pub use network::{Flood, Network};
pub use op::Op;
pub use partial::Partial;
pub use ranges::Ranges;

use crate::board::{Site, Sites, Symbol, Symbols};

/// The numbers of formulas, which are wide enough to add and multiply any that a file can state.
pub type Int = i128;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Term {
    Known(Int),
    /// That a site holds one of the first symbols, rather than one of the second.
    Among(Site, Symbols, Symbols),
    Gate(Arc<Gate>),
    /// The opposite of a truth.
    Not(Arc<Gate>),
}

/// An operation on terms, of which at least one is not known.
#[derive(Debug, PartialEq, Eq)]
pub struct Gate {
    pub op: Op,
    pub operands: Box<[Term]>,
    low: Int,
    high: Int,
    depth: u32,
    /// The gates in it, counted as often as they are used. The most stands for "cannot be tabulated".
    size: u32,
}

impl Term {
    pub const TRUE: Self = Self::Known(1);
    pub const FALSE: Self = Self::Known(0);

    pub fn known(&self) -> Option<Int> {
        if let Self::Known(number) = *self { Some(number) } else { None }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Known(1))
    }

    pub fn is_false(&self) -> bool {
        matches!(self, Self::Known(0))
    }

    /// It is never below the first, nor above the second.
    pub fn bounds(&self) -> (Int, Int) {
        match self {
            Self::Known(number) => (*number, *number),
            Self::Among(..) | Self::Not(_) => (0, 1),
            Self::Gate(gate) => (gate.low, gate.high),
        }
    }

    pub fn depth(&self) -> u32 {
        if let Self::Gate(gate) | Self::Not(gate) = self { gate.depth } else { 0 }
    }

    pub fn size(&self) -> u32 {
        if let Self::Gate(gate) | Self::Not(gate) = self { gate.size } else { 1 }
    }

    /// Its operation and its operands, unless it is negated or has none.
    pub fn gate(&self) -> Option<(&Op, &[Self])> {
        if let Self::Gate(gate) = self { Some((&gate.op, &gate.operands)) } else { None }
    }

    /// The one site that it is a table of, and the symbols that this can hold.
    pub fn only_site(&self) -> Option<(Site, Symbols)> {
        match (self, self.gate()) {
            (&Self::Among(site, yes, no), _) => Some((site, yes | no)),
            (_, Some((&Op::Lookup(site, symbols, _), _))) => Some((site, symbols)),
            _ => None,
        }
    }

    /// Its sites in order, unless it is about areas or too large to search.
    pub fn sites(&self) -> Option<Sites> {
        const SMALL: u32 = 64;
        const MOST_STEPS: usize = 2000;
        let (mut sites, mut seen, mut steps) = (Sites::new(), FxHashSet::default(), 0);
        let mut stack = SmallVec::<[&Self; 16]>::from_elem(self, 1);
        while let Some(term) = stack.pop() {
            if let Some((site, _)) = term.only_site() {
                sites.push(site);
            } else if let Self::Gate(gate) | Self::Not(gate) = term
                && (self.size() <= SMALL || seen.insert(Arc::as_ptr(gate)))
            {
                steps += gate.operands.len();
                if steps > MOST_STEPS || matches!(gate.op, Op::Inside(..) | Op::Size(_)) {
                    return None;
                }
                stack.extend(&gate.operands);
            }
        }
        sites.sort_unstable();
        sites.dedup();
        Some(sites)
    }

    /// What it comes to if each site holds a symbol. It takes about as many steps as its size.
    pub fn fold(&self, symbol: &impl Fn(Site) -> Symbol) -> Int {
        let of_gate = |gate: &Gate| match &gate.op {
            Op::Lookup(site, _, values) => values[symbol(*site).index()],
            op => op.apply(gate.operands.iter().map(|operand| operand.fold(symbol))),
        };
        match self {
            Self::Known(number) => *number,
            Self::Among(site, yes, _) => yes.contains(symbol(*site)).into(),
            Self::Gate(gate) => of_gate(gate),
            Self::Not(gate) => 1 - of_gate(gate),
        }
    }

    /// Whether it is `other`, once each of its sites is `moved`.
    pub fn is_copy_of(&self, other: &Self, moved: &impl Fn(Site) -> Site) -> bool {
        let (a, b) = match (self, other) {
            (&Self::Among(site, yes, no), _) => return Self::Among(moved(site), yes, no) == *other,
            (Self::Gate(a), Self::Gate(b)) | (Self::Not(a), Self::Not(b)) => (a, b),
            _ => return self == other,
        };
        let has_same_op = match (&a.op, &b.op) {
            (Op::Lookup(site, symbols, values), Op::Lookup(other, its_symbols, its_values)) => {
                (moved(*site), symbols, values) == (*other, its_symbols, its_values)
            }
            (op, other) => op == other,
        };
        has_same_op
            && a.operands.len() == b.operands.len()
            && a.operands.iter().zip(&b.operands).all(|(a, b)| a.is_copy_of(b, moved))
    }
}

/// A gate may be large, and is told apart by its bounds alone.
impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.only_site(), self.bounds(), self.size()).hash(state);
    }
}

//! Making terms, and folding them on the way.

use std::ops::Not;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Gate, Int, Op, Ranges, Term};
use crate::board::{Site, Symbol, Symbols};

/// A conjunction takes in the parts of a shorter one, and looks so far back for a part to merge with.
const SHORT: usize = 8;

/// The size of the largest maximum that a comparison opens up.
const LARGEST_OPENED: u32 = 512;

type Terms = SmallVec<[Term; 4]>;

impl Term {
    /// A value for each of the symbols that a site can hold.
    pub fn lookup(site: Site, symbols: Symbols, value: impl Fn(Symbol) -> Int) -> Self {
        let mut values = SmallVec::<[Int; 10]>::new();
        for symbol in symbols {
            values.resize(symbol.index(), 0);
            values.push(value(symbol));
        }
        let with = |number: Int| symbols.filter(|symbol| values[symbol.index()] == number);
        let first = symbols.first().map_or(0, |symbol| values[symbol.index()]);
        if with(first) == symbols {
            Self::Known(first)
        } else if with(1) | with(0) == symbols {
            Self::Among(site, with(1), with(0))
        } else {
            Self::raw(Op::Lookup(site, symbols, values[..].into()), [].into())
        }
    }

    fn among(site: Site, yes: Symbols, no: Symbols) -> Self {
        if yes.is_empty() || no.is_empty() {
            Self::Known(no.is_empty().into())
        } else {
            Self::Among(site, yes, no)
        }
    }

    /// An operation, or what it folds to.
    pub fn of(op: Op, operands: impl IntoIterator<Item = Self>) -> Self {
        let operands: Terms = operands.into_iter().collect();
        let mut sites = operands.iter().filter(|it| it.known().is_none()).map(Self::only_site);
        let value = |symbol| op.apply(operands.iter().map(|operand| operand.fold(&|_| symbol)));
        match sites.next() {
            None if op.is_plain() => Self::Known(value(Symbol::new(0))),
            Some(Some(only)) if op.is_plain() && sites.all(|site| site == Some(only)) => {
                Self::lookup(only.0, only.1, value)
            }
            _ => Self::raw(op, operands.into_boxed_slice()),
        }
    }

    fn raw(op: Op, operands: Box<[Self]>) -> Self {
        let (low, high) = op.bounds(&operands, Self::bounds);
        if low == high {
            return Self::Known(low);
        }
        let inner =
            if let Op::Inside(flood, _) | Op::Size(flood) = &op { flood.depth() } else { 0 };
        let depth = 1 + operands.iter().map(Self::depth).fold(inner, u32::max);
        let own = if op.is_plain() { 1 } else { u32::MAX };
        let size = operands.iter().map(Self::size).fold(own, u32::saturating_add);
        Self::Gate(Arc::new(Gate { op, operands, low, high, depth, size }))
    }

    /// That it is not 0.
    #[inline]
    pub fn truth(self) -> Self {
        match self {
            Self::Known(number) => Self::Known((number != 0).into()),
            Self::Gate(ref gate) if (gate.low, gate.high) != (0, 1) => {
                self.within(&Ranges::only(0).complement())
            }
            _ => self,
        }
    }

    pub fn all(truths: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Terms::new();
        for truth in truths {
            let is_possible = match truth.gate() {
                Some((Op::All, inner)) if inner.len() <= SHORT => {
                    inner.iter().all(|part| add_part(&mut parts, part.clone()))
                }
                _ => add_part(&mut parts, truth),
            };
            if !is_possible {
                return Self::FALSE;
            }
        }
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or(Self::TRUE),
            _ => Self::raw(Op::All, parts.into_boxed_slice()),
        }
    }

    pub fn any(truths: impl IntoIterator<Item = Self>) -> Self {
        !Self::all(truths.into_iter().map(Not::not))
    }

    pub fn and(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Known(1), term) | (term, Self::Known(1)) => term.clone(),
            _ => Self::all([self.clone(), other.clone()]),
        }
    }

    pub fn implies(&self, other: &Self) -> Self {
        if self.is_true() { other.clone() } else { !self.and(&!other.clone()) }
    }

    /// The sum of some terms, each times a weight.
    pub fn sum(weighted: impl IntoIterator<Item = (Int, Self)>) -> Self {
        let (mut weights, mut operands, mut total) = (Vec::new(), Terms::new(), 0 as Int);
        for (weight, term) in weighted {
            let (own, constant) = match (term.known(), term.gate()) {
                (Some(number), _) => (None, number),
                (_, Some((Op::Sum(inner, constant), [only]))) => {
                    (Some((inner[0], only.clone())), *constant)
                }
                _ => (Some((1, term)), 0),
            };
            total = total.saturating_add(weight.saturating_mul(constant));
            if weight != 0
                && let Some((inner, term)) = own
            {
                weights.push(weight.saturating_mul(inner));
                operands.push(term);
            }
        }
        match weights[..] {
            [] => Self::Known(total),
            [1] if total == 0 => operands.remove(0),
            _ => Self::of(Op::Sum(weights.into(), total), operands),
        }
    }

    pub fn times(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(weight), term) | (term, Self::Known(weight)) => {
                Self::sum([(weight, term)])
            }
            (a, b) if a.bounds() == (0, 1) => Self::choose(a, b, Self::Known(0)),
            (a, b) if b.bounds() == (0, 1) => Self::choose(b, a, Self::Known(0)),
            (a, b) => Self::of(Op::Product, [a, b]),
        }
    }

    pub fn choose(condition: Self, then: Self, otherwise: Self) -> Self {
        match otherwise {
            Self::Known(0) if matches!(then.bounds(), (0.., ..=1)) => condition.and(&then),
            _ => Self::first([(condition, then), (Self::TRUE, otherwise)]),
        }
    }

    /// The value after the first condition that holds, or else 0.
    pub fn first(cases: impl IntoIterator<Item = (Self, Self)>) -> Self {
        let mut operands = Terms::new();
        for (condition, value) in cases.into_iter().chain([(Self::TRUE, Self::Known(0))]) {
            match condition.known() {
                Some(0) => {}
                Some(_) if operands.is_empty() => return value,
                Some(_) => {
                    operands.extend([condition, value]);
                    break;
                }
                None => operands.extend([condition, value]),
            }
        }
        Self::of(Op::First, operands)
    }

    /// The number of truths before the first that is false.
    pub fn lead(truths: impl IntoIterator<Item = Self>) -> Self {
        let mut truths = truths.into_iter().take_while(|truth| !truth.is_false()).peekable();
        let sure = std::iter::from_fn(|| truths.next_if(Self::is_true)).count();
        Self::sum([(1, Self::of(Op::Lead, truths)), (sure as Int, Self::Known(1))])
    }

    /// That it is one of some numbers. A lead or a maximum is opened up, since only a few of its
    /// operands may matter.
    pub fn within(&self, set: &Ranges) -> Self {
        let (low, high) = self.bounds();
        let set = set.clipped(low, high);
        let by_thresholds = |at_least: &dyn Fn(Int) -> Self| {
            let piece = |[from, to]: [Option<Int>; 2]| {
                from.map_or(Self::TRUE, at_least).and(&!to.map_or(Self::FALSE, at_least))
            };
            Self::any(set.pieces().map(piece))
        };
        match self.gate() {
            _ if set.edges.is_empty() => Self::Known(set.starts_inside.into()),
            _ if (low, high) == (0, 1) && set.starts_inside => !self.clone(),
            _ if (low, high) == (0, 1) => self.clone(),
            Some((Op::Sum(weights, constant), [only])) => {
                only.within(&set.solved(weights[0], *constant))
            }
            Some((&Op::Lookup(site, symbols, ref values), _)) if set.edges.len() <= 2 => {
                let range = set.edges[0]..=set.edges.get(1).map_or(high, |after| after - 1);
                let places = (0..values.len()).filter(|&place| range.contains(&values[place]));
                let between = symbols & places.map(Symbol::new).collect();
                let truth = Self::among(site, between, symbols - between);
                if set.starts_inside { !truth } else { truth }
            }
            Some((Op::Lead, truths)) if set.edges.len() <= SHORT => {
                let stretch =
                    |from: Int, to: Int| Self::all(truths[from as usize..to as usize].to_vec());
                Self::any(set.pieces().map(|[from, to]| {
                    let from = from.unwrap_or(0);
                    stretch(0, from).and(&!to.map_or(Self::FALSE, |to| stretch(from, to)))
                }))
            }
            Some((Op::Max, numbers)) if set.edges.len() <= 2 && self.size() <= LARGEST_OPENED => {
                by_thresholds(&|least| {
                    Self::any(numbers.iter().map(|number| number.within(&Ranges::at_least(least))))
                })
            }
            _ => Self::of(Op::Within(set), [self.clone()]),
        }
    }

    /// Roughly the steps that [`within`](Self::within) takes.
    pub fn opening(&self) -> usize {
        match self.gate() {
            Some((Op::Sum(..), [only])) => only.opening(),
            Some((Op::Lead, truths)) => truths.len(),
            Some((Op::Max, _)) => self.size().min(LARGEST_OPENED) as usize,
            Some((Op::Lookup(_, symbols, _), _)) => symbols.len() / 4,
            _ => 0,
        }
    }

    pub fn equals(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Known(a), Self::Known(b)) => Self::Known((a == b).into()),
            _ => self.exceeds_by(other, &Ranges::only(0)),
        }
    }

    pub fn at_least(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Known(a), Self::Known(b)) => Self::Known((a >= b).into()),
            _ => self.exceeds_by(other, &Ranges::at_least(0)),
        }
    }

    fn exceeds_by(&self, other: &Self, set: &Ranges) -> Self {
        match (self, other) {
            (term, Self::Known(number)) => term.within(&set.solved(1, number.saturating_neg())),
            (Self::Known(number), term) => term.within(&set.solved(-1, *number)),
            _ => Self::sum([(1, self.clone()), (-1, other.clone())]).within(set),
        }
    }
}

/// Adds a truth to a conjunction, and says whether that can still hold.
fn add_part(parts: &mut Terms, truth: Term) -> bool {
    let recent = parts.len().saturating_sub(SHORT)..parts.len();
    let merged = recent.into_iter().find_map(|place| Some((place, merge(&parts[place], &truth)?)));
    let truth = merged.map_or(truth, |(place, merged)| {
        parts.remove(place);
        merged
    });
    match truth.known() {
        Some(number) => return number == 1,
        None => parts.push(truth),
    }
    true
}

/// Both truths as one, if they are about the same site or the same number.
fn merge(a: &Term, b: &Term) -> Option<Term> {
    match (a, b, a.gate(), b.gate()) {
        (&Term::Among(site, yes, no), &Term::Among(other, also, _), ..) if site == other => {
            Some(Term::among(site, yes & also, (yes - also) | no))
        }
        (
            ..,
            Some((Op::Within(set), [Term::Gate(x)])),
            Some((Op::Within(other), [Term::Gate(y)])),
        ) if Arc::ptr_eq(x, y) => Some(Term::Gate(x.clone()).within(&set.meet(other))),
        _ => None,
    }
}

/// The opposite of a truth.
impl Not for Term {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Known(number) => Self::Known((number == 0).into()),
            Self::Among(site, yes, no) => Self::Among(site, no, yes),
            Self::Not(gate) => Self::Gate(gate),
            Self::Gate(gate) => match &gate.op {
                Op::Within(set) => Self::raw(Op::Within(set.complement()), gate.operands.clone()),
                _ => Self::Not(gate),
            },
        }
    }
}

//! Numbers, which are compared value by value or in unary, and never added in binary.
//!
//! A number is the list of values that it can have, and a recipe for the literals "it is at least
//! `v`" and "it is `v`". Only those that are asked for are ever made.

mod literals;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Lits, address};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::term::{Gate, Int, Op, Ranges, Term};

/// A number, by its place in [`Numbers`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number(usize);

#[derive(PartialEq, Eq, Hash)]
enum Recipe {
    /// Each value in order, with a literal. Just one of those is true.
    Cases(Vec<(Int, Lit)>),
    Lead(Lits),
    /// A number times a weight, plus a constant.
    Linear(Number, Int, Int),
    Sum(Number, Number),
    Max(Vec<Number>),
    /// Just one of the literals is true, and picks its number.
    Choice(Vec<(Lit, Number)>),
}

struct Entry {
    recipe: Arc<Recipe>,
    /// In order.
    values: Vec<Int>,
    at_least: Vec<Option<Lit>>,
    is_equal: Vec<Option<Lit>>,
}

#[derive(Default)]
pub struct Numbers {
    all: Vec<Entry>,
    by_recipe: FxHashMap<Arc<Recipe>, Number>,
    by_gate: FxHashMap<usize, Number>,
}

impl Encoder<'_> {
    /// A number that is right as far as it matters to being in a set.
    pub(super) fn number_up_to(&mut self, term: &Term, set: &Ranges) -> Number {
        match (term.gate(), set.edges.last()) {
            (Some((Op::Size(flood), _)), Some(&most)) => self.size_of(flood, most as usize),
            _ => self.number(term),
        }
    }

    pub(super) fn number(&mut self, term: &Term) -> Number {
        match term {
            Term::Known(value) => self.cases([(*value, Lit::TRUE)]),
            Term::Gate(gate) => self.number_of_gate(gate),
            _ => {
                let lit = self.literal(term);
                self.bit(lit)
            }
        }
    }

    pub(super) fn number_of_gate(&mut self, gate: &Arc<Gate>) -> Number {
        if let Some(&number) = self.lowered.numbers.by_gate.get(&address(gate)) {
            return number;
        }
        let operands = &gate.operands[..];
        let number = match &gate.op {
            _ if !self.has_room(0) => self.bit(Lit::FALSE),
            &Op::Lookup(site, _, ref values) => {
                let (legend, symbols) = (self.legend, self.domains.of(site));
                self.cases(symbols.iter().map(|s| (values[s.index()], legend.holds(site, s))))
            }
            Op::Sum(weights, constant) => {
                let part = |(&weight, operand)| {
                    let number = self.number(operand);
                    self.linear(number, weight, 0)
                };
                let parts: Vec<Number> = weights.iter().zip(operands).map(part).collect();
                let sum = self.sum(&parts);
                self.linear(sum, 1, *constant)
            }
            Op::Remainder if let Some(is_odd) = self.parity(operands) => self.bit(is_odd),
            Op::Product | Op::Quotient | Op::Remainder | Op::Abs => {
                self.by_cases(&gate.op, operands)
            }
            Op::Max => {
                let numbers = operands.iter().map(|operand| self.number(operand)).collect();
                self.make(Recipe::Max(numbers))
            }
            Op::Lead => {
                let lits = operands.iter().map(|operand| self.literal(operand));
                let lits = lits.take_while(|&lit| lit != Lit::FALSE).collect();
                self.make(Recipe::Lead(lits))
            }
            Op::First => self.first(operands),
            Op::Size(flood) => self.size_of(flood, usize::MAX),
            Op::Unknown => self.bit(Lit::FALSE),
            Op::All | Op::Within(_) | Op::Reaches | Op::Matches | Op::Inside(..) => {
                let lit = self.literal_of_gate(gate);
                self.bit(lit)
            }
        };
        self.lowered.numbers.by_gate.insert(address(gate), number);
        number
    }

    pub(super) fn bit(&mut self, lit: Lit) -> Number {
        self.cases([(0, !lit), (1, lit)])
    }

    /// Just one of the literals is true. Several may have one value.
    fn cases(&mut self, cases: impl IntoIterator<Item = (Int, Lit)>) -> Number {
        let mut by_value = BTreeMap::<Int, Lits>::new();
        for (value, lit) in cases.into_iter().filter(|case| case.1 != Lit::FALSE) {
            by_value.entry(value).or_default().push(lit);
        }
        let cases = match by_value.len() {
            0 | 1 => vec![(by_value.keys().next().copied().unwrap_or(0), Lit::TRUE)],
            _ => {
                by_value.into_iter().map(|(value, lits)| (value, self.disjunction(lits))).collect()
            }
        };
        self.make(Recipe::Cases(cases))
    }

    fn by_cases(&mut self, op: &Op, operands: &[Term]) -> Number {
        let a = self.number(&operands[0]);
        let b = self.number(operands.get(1).unwrap_or(&Term::FALSE));
        let (firsts, seconds, mut cases) = (self.values_of(a), self.values_of(b), Vec::new());
        if self.has_room(firsts.len().saturating_mul(seconds.len()).saturating_mul(7)) {
            for (x, &y) in firsts.into_iter().flat_map(|x| seconds.iter().map(move |y| (x, y))) {
                let both = [self.is_equal(a, x), self.is_equal(b, y)];
                cases.push((op.apply([x, y].into_iter()), self.conjunction(both)));
            }
        }
        self.cases(cases)
    }

    fn first(&mut self, operands: &[Term]) -> Number {
        let (mut choices, mut is_open) = (Vec::new(), Lit::TRUE);
        for [condition, value] in operands.as_chunks().0 {
            let condition = self.literal(condition);
            let is_chosen = self.conjunction([is_open, condition]);
            if is_chosen != Lit::FALSE {
                choices.push((is_chosen, self.number(value)));
            }
            is_open = self.conjunction([is_open, !condition]);
        }
        if let [(_, only)] = choices[..] { only } else { self.make(Recipe::Choice(choices)) }
    }

    fn linear(&mut self, number: Number, weight: Int, constant: Int) -> Number {
        if (weight, constant) == (1, 0) {
            number
        } else {
            self.make(Recipe::Linear(number, weight, constant))
        }
    }

    /// A tree, as in a totalizer. Its blocks are powers of two that are counted off from the end, so
    /// lists that end alike, such as rays, share them.
    pub(super) fn sum(&mut self, parts: &[Number]) -> Number {
        let (a, b) = match parts {
            [] => return self.bit(Lit::FALSE),
            [only] => return *only,
            _ => {
                let lowest_bit = 1 << parts.len().trailing_zeros();
                let (head, tail) = parts.split_at((parts.len() / 2).min(lowest_bit));
                (self.sum(head), self.sum(tail))
            }
        };
        match (&self.entry(a).values[..], &self.entry(b).values[..]) {
            (&[constant], _) => self.linear(b, 1, constant),
            (_, &[constant]) => self.linear(a, 1, constant),
            (firsts, seconds) if firsts.len() <= seconds.len() => self.make(Recipe::Sum(a, b)),
            _ => self.make(Recipe::Sum(b, a)),
        }
    }

    fn make(&mut self, recipe: Recipe) -> Number {
        if let Some(&number) = self.lowered.numbers.by_recipe.get(&recipe) {
            return number;
        }
        let mut values = self.values_by(&recipe);
        values.sort_unstable();
        values.dedup();
        // The lists of values are memory too, though they are no literals.
        self.steps_left = self.steps_left.saturating_sub(4 * values.len());
        self.too_large |= self.steps_left == 0;
        if self.too_large || values.is_empty() {
            values = vec![0];
        }
        let (Numbers { all, by_recipe, .. }, recipe) =
            (&mut self.lowered.numbers, Arc::new(recipe));
        by_recipe.insert(recipe.clone(), Number(all.len()));
        let unmade = vec![None; values.len()];
        all.push(Entry { recipe, values, at_least: unmade.clone(), is_equal: unmade });
        Number(all.len() - 1)
    }

    fn values_by(&mut self, recipe: &Recipe) -> Vec<Int> {
        let values = |number: &Number| &self.entry(*number).values;
        match recipe {
            Recipe::Cases(cases) => cases.iter().map(|case| case.0).collect(),
            Recipe::Lead(lits) => (0..=lits.len() as Int).collect(),
            Recipe::Linear(x, weight, constant) => {
                values(x).iter().map(|x| weight * x + constant).collect()
            }
            Recipe::Max(numbers) => numbers.iter().flat_map(values).copied().collect(),
            Recipe::Choice(choices) => {
                choices.iter().flat_map(|it| values(&it.1)).copied().collect()
            }
            Recipe::Sum(a, b) => {
                let (a, b) = (values(a).clone(), values(b).clone());
                let span = |values: &[Int]| values[values.len() - 1] - values[0] + 1;
                if span(&a) == a.len() as Int && span(&b) == b.len() as Int {
                    return (0..span(&a) + span(&b) - 1).map(|more| a[0] + b[0] + more).collect();
                }
                let firsts = if self.has_room(a.len() * b.len()) { &a[..] } else { &[] };
                firsts.iter().flat_map(|x| b.iter().map(move |y| x + y)).collect()
            }
        }
    }

    fn entry(&self, number: Number) -> &Entry {
        &self.lowered.numbers.all[number.0]
    }

    pub(super) fn values_of(&self, number: Number) -> Vec<Int> {
        self.entry(number).values.clone()
    }
}

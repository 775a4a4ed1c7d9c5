//! Numbers, which are compared value by value or in unary, and never added in binary.
//!
//! A number is the list of values that it can have, and a recipe for the literals "it is at least
//! `v`" and "it is `v`". Only those that are asked for are ever made.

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

    /// A balanced tree, as in a totalizer.
    pub(super) fn sum(&mut self, parts: &[Number]) -> Number {
        let (a, b) = match parts {
            [] => return self.bit(Lit::FALSE),
            [only] => return *only,
            _ => (self.sum(&parts[..parts.len() / 2]), self.sum(&parts[parts.len() / 2..])),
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

    pub(super) fn at_least(&mut self, number: Number, least: Int) -> Lit {
        let Entry { recipe, values, at_least, .. } = self.entry(number);
        let place = values.partition_point(|&value| value < least);
        if place == 0 || place == values.len() || self.too_large {
            return Lit::constant(place == 0);
        } else if let Some(lit) = at_least[place] {
            return lit;
        }
        let (recipe, least) = (recipe.clone(), values[place]);
        let lit = match &*recipe {
            Recipe::Cases(cases) if 2 * place < cases.len() => {
                !self.disjunction(cases[..place].iter().map(|it| it.1))
            }
            Recipe::Cases(cases) => self.disjunction(cases[place..].iter().map(|case| case.1)),
            Recipe::Lead(lits) => {
                lits[..place].iter().fold(Lit::TRUE, |all, &lit| self.conjunction([all, lit]))
            }
            &Recipe::Linear(x, weight @ 1.., constant) => {
                self.at_least(x, (least - constant) / weight)
            }
            &Recipe::Linear(x, weight, constant) => {
                !self.at_least(x, (least - constant) / weight + 1)
            }
            &Recipe::Sum(a, b) => self.sum_reaches(a, b, least),
            Recipe::Max(numbers) => {
                let lits: Lits =
                    numbers.iter().map(|&number| self.at_least(number, least)).collect();
                self.disjunction(lits)
            }
            Recipe::Choice(choices) => {
                self.pick(choices, |encoder, it| encoder.at_least(it, least))
            }
        };
        let rungs = &mut self.lowered.numbers.all[number.0].at_least;
        rungs[place] = Some(lit);
        let (below, above) = (rungs[place - 1], rungs.get(place + 1).copied().flatten());
        if matches!(*recipe, Recipe::Sum(..)) {
            self.implies(lit, [below.unwrap_or(Lit::TRUE)]);
            self.implies(above.unwrap_or(Lit::FALSE), [lit]);
        }
        lit
    }

    pub(super) fn is_equal(&mut self, number: Number, value: Int) -> Lit {
        let Entry { recipe, values, is_equal, .. } = self.entry(number);
        let Ok(place) = values.binary_search(&value) else { return Lit::FALSE };
        if values.len() == 1 || self.too_large {
            return Lit::TRUE;
        } else if let Some(lit) = is_equal[place] {
            return lit;
        }
        let lit = match &*recipe.clone() {
            Recipe::Cases(cases) => cases[place].1,
            &Recipe::Linear(x, weight, constant) => self.is_equal(x, (value - constant) / weight),
            Recipe::Choice(choices) => {
                self.pick(choices, |encoder, it| encoder.is_equal(it, value))
            }
            &Recipe::Sum(a, b) if self.has_cases(a) && self.has_cases(b) => {
                self.sum_is(a, b, value)
            }
            _ => {
                let ends = [self.at_least(number, value), !self.at_least(number, value + 1)];
                self.conjunction(ends)
            }
        };
        self.lowered.numbers.all[number.0].is_equal[place] = Some(lit);
        lit
    }

    fn has_cases(&self, number: Number) -> bool {
        match *self.entry(number).recipe {
            Recipe::Linear(inner, ..) => self.has_cases(inner),
            ref recipe => matches!(recipe, Recipe::Cases(_)),
        }
    }

    /// The order encoding: `a ≥ v ∧ b ≥ least − v → gate`, and `a ≤ v ∧ b < least − v → ¬gate`.
    fn sum_reaches(&mut self, a: Number, b: Number, least: Int) -> Lit {
        let (firsts, seconds) = (&self.entry(a).values, &self.entry(b).values);
        let from = firsts.partition_point(|v| v + seconds[seconds.len() - 1] < least);
        let to = firsts.partition_point(|v| v + seconds[0] < least);
        let values = firsts[from.saturating_sub(1)..firsts.len().min(to + 1)].to_vec();
        let mut rows = Vec::new();
        for value in if self.has_room(6 * values.len()) { values } else { Vec::new() } {
            let rest = self.at_least(b, least - value);
            let reaches = if rest == Lit::FALSE { Lit::FALSE } else { self.at_least(a, value) };
            let passes = if rest == Lit::TRUE { Lit::TRUE } else { self.at_least(a, value + 1) };
            rows.push([reaches, passes, rest]);
        }
        let gate = self.cnf.variable();
        for [reaches, passes, rest] in rows {
            self.clause([!reaches, !rest, gate]);
            self.clause([passes, rest, !gate]);
        }
        gate
    }

    /// Either part's value picks the literal that the other has the rest.
    fn sum_is(&mut self, a: Number, b: Number, total: Int) -> Lit {
        let mut picks = Vec::new();
        for (one, other) in [(a, b), (b, a)] {
            for value in self.values_of(one) {
                picks.push((self.is_equal(one, value), self.is_equal(other, total - value)));
            }
        }
        self.picked(&picks)
    }

    fn pick(&mut self, choices: &[(Lit, Number)], test: impl Fn(&mut Self, Number) -> Lit) -> Lit {
        let picks: Vec<_> =
            choices.iter().map(|&(lit, number)| (lit, test(self, number))).collect();
        let mut possible = picks.iter().filter(|pick| pick.1 != Lit::FALSE);
        match (possible.next(), possible.next()) {
            (None, _) => Lit::FALSE,
            (Some(&(is_chosen, lit)), None) => self.conjunction([is_chosen, lit]),
            _ => self.picked(&picks),
        }
    }

    /// `chosen → (gate ⇔ lit)` for each pick.
    fn picked(&mut self, picks: &[(Lit, Lit)]) -> Lit {
        let gate = self.cnf.variable();
        picks.iter().for_each(|&(is_chosen, lit)| self.equals(is_chosen, &[gate], &[lit]));
        gate
    }
}

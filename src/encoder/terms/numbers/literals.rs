//! The literals "it is at least `v`" and "it is `v`", each made from a number's recipe when first asked for.

use super::{Entry, Lits, Number, Recipe};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::term::Int;

impl Encoder<'_> {
    pub fn at_least(&mut self, number: Number, least: Int) -> Lit {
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

    pub fn is_equal(&mut self, number: Number, value: Int) -> Lit {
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
        if !self.has_room(6 * values.len()) {
            return Lit::FALSE;
        }
        let mut rows = Vec::new();
        for value in values {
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

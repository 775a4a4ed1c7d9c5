//! Places and lists that depend on the answer, such as the first shaded cell of a row.

use super::value::{List, Value};
use super::{Grounder, ITEM, not_fixed};
use crate::language::{Datum, Expr};
use crate::term::{Int, Term};
use crate::text::Parsed;

/// The most values of a number that are gone through one by one.
pub(super) const MOST_VALUES: Int = 1000;

type Cases<'a> = Vec<(Term, Value<'a>)>;

impl<'a> Grounder<'a> {
    /// The value of the first case whose condition holds. That of the last need not be asked.
    pub(super) fn choose(&mut self, mut cases: Cases<'a>, expr: &Expr) -> Parsed<Value<'a>> {
        cases.retain(|case| !case.0.is_false());
        cases.truncate(
            cases.iter().position(|case| case.0.is_true()).map_or(usize::MAX, |at| at + 1),
        );
        let Some(last) = cases.last_mut() else { return Ok(Value::blank(&expr.of)) };
        last.0 = Term::TRUE;
        self.spend(2 * ITEM * cases.len())?;
        match &cases[..] {
            [(_, only)] => Ok(only.clone()),
            [(_, Value::Number(_)), ..] => {
                let number = |(condition, value): &(Term, Value)| {
                    Ok((condition.clone(), self.as_number(value, expr)?))
                };
                Ok(Value::Number(Term::first(
                    cases.iter().map(number).collect::<Parsed<Vec<_>>>()?,
                )))
            }
            [(_, Value::List(_) | Value::Area(_)), ..] => {
                let mut all = List::default();
                for (is_chosen, list) in self.exclusive(cases)? {
                    for (condition, value) in self.as_list(&list)?.items() {
                        self.spend(2 * ITEM)?;
                        all.push(is_chosen.and(condition), value.clone());
                    }
                }
                Ok(Value::List(all.into()))
            }
            _ => self.flatten(cases),
        }
    }

    /// A choice among choices is one choice.
    fn flatten(&mut self, cases: Cases<'a>) -> Parsed<Value<'a>> {
        let mut flat = Cases::new();
        for (condition, value) in cases {
            let Value::Choice(inner) = &value else {
                flat.push((condition, value));
                continue;
            };
            self.spend(2 * ITEM * inner.len())?;
            flat.extend(inner.iter().map(|(own, value)| (condition.and(own), value.clone())));
        }
        Ok(Value::Choice(flat.into()))
    }

    /// The same cases, each with the condition that it is the first to hold.
    fn exclusive(&mut self, mut cases: Cases<'a>) -> Parsed<Cases<'a>> {
        let mut is_open = Term::TRUE;
        for (condition, _) in &mut cases {
            (*condition, is_open) = (is_open.and(condition), is_open.and(&!condition.clone()));
            self.admit(&is_open)?;
        }
        Ok(cases)
    }

    /// The ways in which a value can be a step more fixed than it is, if there are any.
    fn cases(&mut self, value: &Value<'a>) -> Parsed<Option<Cases<'a>>> {
        let cases: Cases = match value {
            Value::Choice(cases) => cases.to_vec(),
            Value::Number(term) if term.known().is_none() && !value.is_unknown() => {
                let (low, high) = term.bounds();
                if high - low >= MOST_VALUES {
                    return Ok(None);
                }
                (low..=high).map(|it| (term.equals(&Term::Known(it)), Value::number(it))).collect()
            }
            Value::Pair(halves) => {
                let [a, b] = <[_; 2]>::clone(halves);
                let pair =
                    |(condition, a): (Term, Value<'a>)| (condition, Value::pair(a, b.clone()));
                let other =
                    |(condition, b): (Term, Value<'a>)| (condition, Value::pair(a.clone(), b));
                match (self.cases(&a)?, self.cases(&b)?) {
                    (Some(cases), _) => cases.into_iter().map(pair).collect(),
                    (_, Some(cases)) => cases.into_iter().map(other).collect(),
                    _ => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        self.spend(ITEM * cases.len()).map(|()| Some(cases))
    }

    /// What `work` makes of a value that is not fixed, by going through its cases.
    pub(super) fn in_each_case(
        &mut self,
        value: &Value<'a>,
        expr: &Expr,
        work: &mut dyn FnMut(&mut Self, &Value<'a>) -> Parsed<Value<'a>>,
    ) -> Parsed<Value<'a>> {
        if value.is_unknown() {
            self.as_number(value, expr)?;
        }
        let mut cases = self.cases(value)?.ok_or_else(|| match value {
            Value::Number(_) => expr.span.error("this is past the limit of 1,000 possible values"),
            _ => not_fixed(expr),
        })?;
        cases.retain(|case| !case.0.is_false());
        for (_, value) in &mut cases {
            *value = work(self, value)?;
        }
        self.choose(cases, expr)
    }

    pub(super) fn half(&mut self, pair: &Value<'a>, half: usize, expr: &Expr) -> Parsed<Value<'a>> {
        match (pair.halves(), pair) {
            (Some([first, second]), _) => Ok(if half == 0 { first } else { second }),
            (_, Value::Choice(_)) => {
                self.in_each_case(pair, expr, &mut |this, pair| this.half(pair, half, expr))
            }
            _ => Ok(Value::number(0)),
        }
    }

    /// The items of a list of places, with one that is a choice as an item for each of its cases.
    pub(super) fn fixed_places(&mut self, list: &List<'a>) -> Parsed<Cases<'a>> {
        let mut open: Cases =
            list.items().rev().map(|(it, value)| (it.clone(), value.clone())).collect();
        let mut fixed = Cases::new();
        self.spend(ITEM * open.len())?;
        while let Some((condition, value)) = open.pop() {
            match self.cases(&value)? {
                None => fixed.push((condition, value)),
                Some(cases) => {
                    let cases = self.exclusive(cases)?.into_iter().rev();
                    open.extend(cases.map(|(own, value)| (condition.and(&own), value)));
                }
            }
        }
        Ok(fixed)
    }
}

//! Comparisons of numbers, places and lists.

use smallvec::SmallVec;

use super::choices::MOST_VALUES;
use super::value::{List, Value};
use super::{Grounder, ITEM};
use crate::language::{Comparison, Expr};
use crate::term::{Op, Ranges, Term};
use crate::text::Parsed;

/// A longer list is searched by an index.
const SHORT: usize = 12;

impl<'a> Grounder<'a> {
    pub(super) fn chain(&mut self, parts: &[Expr], comparisons: &[Comparison]) -> Parsed<Term> {
        let (mut left, mut all) = (self.value(&parts[0])?, Term::TRUE);
        for (expr, comparison) in parts[1..].iter().zip(comparisons) {
            let right = self.value(expr)?;
            let truth = match comparison {
                Comparison::Equal => self.equal(&left, &right, expr)?,
                Comparison::Unequal => !self.equal(&left, &right, expr)?,
                Comparison::AtLeast => self.at_least(&left, &right, expr)?,
                Comparison::Less => !self.at_least(&left, &right, expr)?,
                Comparison::AtMost => self.at_least(&right, &left, expr)?,
                Comparison::More => !self.at_least(&right, &left, expr)?,
                Comparison::In => self.contains(&right, &left, expr)?,
                Comparison::NotIn => !self.contains(&right, &left, expr)?,
            };
            (left, all) = (right, all.and(&truth));
            self.admit(&all)?;
            if all.is_false() {
                break;
            }
        }
        Ok(all)
    }

    fn at_least(&mut self, a: &Value<'a>, b: &Value<'a>, expr: &Expr) -> Parsed<Term> {
        if a.is_unknown() {
            self.compare_unknown(Op::Reaches, a, self.as_number(b, expr)?)
        } else if b.is_unknown() {
            let more = Term::sum([(1, self.as_number(a, expr)?), (1, Term::Known(1))]);
            Ok(!self.compare_unknown(Op::Reaches, b, more)?)
        } else {
            let (a, b) = self.operands(a, b, expr)?;
            Ok(a.at_least(&b))
        }
    }

    /// A comparison may open up what it compares, and is charged for that.
    fn operands(&mut self, a: &Value, b: &Value, expr: &Expr) -> Parsed<(Term, Term)> {
        let (a, b) = (self.as_number(a, expr)?, self.as_number(b, expr)?);
        self.spend(a.opening() + b.opening())?;
        Ok((a, b))
    }

    fn compare_unknown(&mut self, op: Op, unknown: &Value, number: Term) -> Parsed<Term> {
        let Value::Number(unknown) = unknown else { return Ok(Term::FALSE) };
        self.spend(2 * ITEM).map(|()| Term::of(op, [unknown.clone(), number]))
    }

    pub(super) fn equal(&mut self, a: &Value<'a>, b: &Value<'a>, expr: &Expr) -> Parsed<Term> {
        let known = |truth: bool| Ok(Term::Known(truth.into()));
        self.spend(1)?;
        match (a, b) {
            (Value::Square(a), Value::Square(b)) => known(a == b),
            (Value::Direction(a), Value::Direction(b)) => known(a == b),
            (Value::Link(_), Value::Link(_)) => known(a.key() == b.key()),
            (unknown, other) | (other, unknown) if unknown.is_unknown() => {
                self.compare_unknown(Op::Matches, unknown, self.as_number(other, expr)?)
            }
            (Value::Number(_), _) => self.operands(a, b, expr).map(|(a, b)| a.equals(&b)),
            (choice @ Value::Choice(_), other) | (other, choice @ Value::Choice(_)) => {
                let mut is_equal =
                    |this: &mut Self, case: &_| this.equal(case, other, expr).map(Value::Number);
                let truth = self.in_each_case(choice, expr, &mut is_equal)?;
                self.as_number(&truth, expr)
            }
            _ if let Some(([a0, a1], [b0, b1])) = a.halves().zip(b.halves()) => {
                let straight = self.equal(&a0, &b0, expr)?.and(&self.equal(&a1, &b1, expr)?);
                if !a.is_place() {
                    return Ok(straight);
                }
                Ok(Term::any([
                    straight,
                    self.equal(&a0, &b1, expr)?.and(&self.equal(&a1, &b0, expr)?),
                ]))
            }
            (Value::List(_) | Value::Area(_), Value::List(_) | Value::Area(_)) => {
                let (a, b) = (self.as_list(a)?, self.as_list(b)?);
                self.equal_lists(&a, &b, expr)
            }
            _ => known(false),
        }
    }

    /// From the ends backwards: for each two places, that what is there from those on is equal.
    fn equal_lists(&mut self, a: &List<'a>, b: &List<'a>, expr: &Expr) -> Parsed<Term> {
        if a.is_sure() && b.is_sure() {
            let mut all = vec![Term::Known((a.values.len() == b.values.len()).into())];
            for (a, b) in a.values.iter().zip(&b.values) {
                if !all[all.len() - 1].is_false() {
                    all.push(self.equal(a, b, expr)?);
                }
            }
            return Ok(Term::all(all));
        }
        let length = b.values.len();
        let mut rest = vec![Term::TRUE; length + 1];
        for place in (0..length).rev() {
            rest[place] = rest[place + 1].and(&!b.condition(place).clone());
            self.admit(&rest[place])?;
        }
        for (is_there, item) in a.items().rev() {
            self.spend(8 * ITEM * (length + 1))?;
            let later = rest.clone();
            rest[length] = later[length].and(&!is_there.clone());
            for (place, other) in b.values.iter().enumerate().rev() {
                let has_other = b.condition(place);
                let both =
                    [has_other.clone(), self.equal(item, other, expr)?, later[place + 1].clone()];
                let if_there =
                    Term::any([Term::all(both), rest[place + 1].and(&!has_other.clone())]);
                rest[place] =
                    Term::any([is_there.and(&if_there), later[place].and(&!is_there.clone())]);
                self.admit(&rest[place])?;
            }
            self.admit(&rest[length])?;
        }
        Ok(rest.swap_remove(0))
    }

    pub(super) fn contains(
        &mut self,
        list: &Value<'a>,
        item: &Value<'a>,
        expr: &Expr,
    ) -> Parsed<Term> {
        if let (Value::Area(flood), Value::Square(square)) = (list, item) {
            let inside = |node| Term::of(Op::Inside(flood.clone(), node), []);
            return Ok(flood.network.node_at(*square).map_or(Term::FALSE, inside));
        }
        let list = self.as_list(list)?;
        if list.values.len() > SHORT
            && let Some(key) = item.key()
            && let Some(index) = list.index()
        {
            return Ok(index.get(&key).cloned().unwrap_or(Term::FALSE));
        }
        let mut matches = SmallVec::<[Term; 4]>::new();
        for (is_there, other) in list.items() {
            let is_it = is_there.and(&self.equal(item, other, expr)?);
            if is_it.is_true() {
                return Ok(is_it);
            } else if !is_it.is_false() {
                matches.push(is_it);
            }
        }
        Ok(Term::any(matches))
    }

    /// At most one item has each value or, if the values are too many, no two are equal.
    pub(super) fn distinct(&mut self, list: &List<'a>, expr: &Expr) -> Parsed<Term> {
        let is_small = |value: &Value| match value {
            Value::Number(term) => term.bounds().1 - term.bounds().0 < MOST_VALUES,
            _ => false,
        };
        let mut demands = Vec::new();
        if !list.values.iter().all(is_small) {
            for (place, (is_there, item)) in list.items().enumerate() {
                for (is_also, other) in list.items().take(place) {
                    let is_equal = self.equal(item, other, expr)?;
                    self.spend(if is_equal.is_false() { 0 } else { 4 * ITEM })?;
                    let clash = Term::all([is_there.clone(), is_also.clone(), is_equal]);
                    demands.extend(Some(!clash).filter(|demand| !demand.is_true()));
                }
            }
            return Ok(Term::all(demands));
        }
        let mut holders = Vec::with_capacity(list.values.len());
        for (is_there, value) in list.items() {
            let term = self.as_number(value, expr)?;
            for value in term.bounds().0..=term.bounds().1 {
                self.spend(2 * ITEM + term.opening())?;
                holders.push((value, is_there.and(&term.equals(&Term::Known(value)))));
            }
        }
        holders.sort_by_key(|holder| holder.0);
        for same in holders.chunk_by(|a, b| a.0 == b.0) {
            demands.push(match same {
                [_] => continue,
                [(_, a), (_, b)] => !a.and(b),
                _ => {
                    !Term::sum(same.iter().map(|it| (1, it.1.clone()))).within(&Ranges::at_least(2))
                }
            });
        }
        Ok(Term::all(demands))
    }
}

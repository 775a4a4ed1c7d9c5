//! The words on lists, whose items may be there only under a condition.

use std::ops::ControlFlow::{Break, Continue};

use smallvec::SmallVec;

use super::value::{List, Value};
use super::{Grounder, ITEM};
use crate::language::{Datum, Expr, Word};
use crate::term::{Int, Op, Ranges, Term};
use crate::text::Parsed;

/// That each item is there, and its number.
type Numbers = SmallVec<[(Term, Term); 8]>;

impl<'a> Grounder<'a> {
    pub(super) fn of_list(&mut self, word: Word, parts: &[Expr], expr: &Expr) -> Parsed<Value<'a>> {
        let owned = |(is_there, value): (&Term, &Value<'a>)| (is_there.clone(), value.clone());
        Ok(match word {
            Word::List => {
                self.spend(ITEM * parts.len())?;
                Value::list(self.values(parts)?)
            }
            Word::Range => {
                let (low, high) = (self.known(&parts[0])?, self.known(&parts[1])?);
                self.spend(ITEM * (high - low).clamp(0, u32::MAX.into()) as usize)?;
                Value::list((low..=high).map(Value::number))
            }
            Word::Join => {
                let (a, b) = (self.list(&parts[0])?, self.list(&parts[1])?);
                self.spend(ITEM * (a.values.len() + b.values.len()))?;
                a.items().chain(b.items()).map(owned).collect()
            }
            Word::Without => {
                let (list, unwanted) = (self.list(&parts[0])?, self.value(&parts[1])?);
                self.spend(ITEM * list.values.len())?;
                let kept = |(is_there, value): (&Term, &Value<'a>)| {
                    Ok((is_there.and(&!self.contains(&unwanted, value, expr)?), value.clone()))
                };
                return list.items().map(kept).collect();
            }
            Word::First => {
                let list = self.gather(&parts[0], |is_there, _| is_there.is_true())?;
                self.first(list.items().map(owned).collect(), expr)?
            }
            Word::Item => self.item(parts, expr)?,
            Word::Slice => self.slice(parts)?,
            Word::Pairs | Word::Steps => self.pairs(&parts[0], word == Word::Steps)?,
            Word::Runs => self.runs(&parts[0])?,
            Word::Size => Value::Number(match self.value(&parts[0])? {
                Value::Area(flood) => Term::of(Op::Size(flood), []),
                list => {
                    let list = self.as_list(&list)?;
                    self.size(&list)?
                }
            }),
            Word::Distinct => {
                let list = self.list(&parts[0])?;
                Value::Number(self.distinct(&list, &parts[0])?)
            }
            _ => Value::Number(self.total(word, &parts[0])?),
        })
    }

    fn size(&mut self, list: &List) -> Parsed<Term> {
        if list.is_sure() {
            return Ok(Term::Known(list.values.len() as Int));
        }
        self.spend(ITEM * list.values.len())?;
        Ok(Term::sum(list.items().map(|(is_there, _)| (1, is_there.clone()))))
    }

    fn numbers_in(&mut self, list: &Expr, stops_at: Option<bool>) -> Parsed<Numbers> {
        let mut numbers = Numbers::new();
        let _ = self.visit(list, &mut |this, is_there, value| {
            this.spend(ITEM)?;
            let number = this.as_number(&value, list)?;
            let settles =
                is_there.is_true() && number.known().is_some_and(|it| Some(it != 0) == stops_at);
            numbers.push((is_there.clone(), number));
            Ok(if settles { Break(()) } else { Continue(()) })
        })?;
        Ok(numbers)
    }

    fn total(&mut self, word: Word, list: &Expr) -> Parsed<Term> {
        let stops_at = match word {
            Word::All | Word::Lead => Some(false),
            Word::Any => Some(true),
            _ => None,
        };
        let numbers = self.numbers_in(list, stops_at)?;
        let is_sure = numbers.iter().all(|item| item.0.is_true());
        let trues = || numbers.iter().map(|(is_there, it)| is_there.and(&it.clone().truth()));
        let passes = || numbers.iter().map(|(is_there, it)| is_there.implies(&it.clone().truth()));
        Ok(match word {
            Word::All => Term::all(passes()),
            Word::Any => Term::any(trues()),
            Word::Count => Term::sum(trues().map(|truth| (1, truth))),
            Word::Sum => {
                Term::sum(numbers.into_iter().map(|(is_there, it)| (1, is_there.times(it))))
            }
            Word::Lead if is_sure => Term::lead(passes()),
            Word::Lead => {
                let (mut all, mut counted) = (Term::TRUE, Vec::new());
                for ((is_there, _), passes) in numbers.iter().zip(passes()) {
                    all = all.and(&passes);
                    self.admit(&all)?;
                    counted.push((1, all.and(is_there)));
                }
                Term::sum(counted)
            }
            Word::Max => highest(numbers),
            Word::Min => {
                let negated =
                    numbers.into_iter().map(|(is_there, it)| (is_there, Term::sum([(-1, it)])));
                Term::sum([(-1, highest(negated.collect()))])
            }
            _ => unreachable!("{word:?} is handled by the caller"),
        })
    }

    fn first(&mut self, mut cases: Vec<(Term, Value<'a>)>, expr: &Expr) -> Parsed<Value<'a>> {
        cases.push((Term::TRUE, Value::blank(&expr.of)));
        self.choose(cases, expr)
    }

    /// For each item, and for the end, the number of items before it.
    fn ranks(&mut self, list: &List) -> Parsed<Vec<Term>> {
        let mut ranks = vec![Term::Known(0)];
        for (is_there, _) in list.items() {
            self.spend(8 * ITEM)?;
            ranks.push(Term::sum([(1, ranks[ranks.len() - 1].clone()), (1, is_there.clone())]));
            self.admit(&ranks[ranks.len() - 1])?;
        }
        Ok(ranks)
    }

    fn item(&mut self, parts: &[Expr], expr: &Expr) -> Parsed<Value<'a>> {
        let (list, index) = (self.list(&parts[0])?, self.number(&parts[1])?);
        let owned = |(is_there, value): (&Term, &Value<'a>)| (is_there.clone(), value.clone());
        let cases = match index.known() {
            Some(index) if list.is_sure() => {
                let place = if index < 0 { index + list.values.len() as Int } else { index };
                let value = usize::try_from(place).ok().and_then(|place| list.values.get(place));
                return Ok(value.cloned().unwrap_or_else(|| Value::blank(&expr.of)));
            }
            Some(0) => list.items().map(owned).collect(),
            Some(-1) => list.items().rev().map(owned).collect(),
            _ => {
                let ranks = self.ranks(&list)?;
                let case = |((is_there, value), rank): ((&Term, &Value<'a>), &Term)| {
                    let from_end =
                        Term::sum([(1, rank.clone()), (-1, ranks[ranks.len() - 1].clone())]);
                    let is_back =
                        if index.bounds().0 < 0 { index.equals(&from_end) } else { Term::FALSE };
                    (is_there.and(&Term::any([index.equals(rank), is_back])), value.clone())
                };
                list.items().zip(&ranks).map(case).collect()
            }
        };
        self.first(cases, expr)
    }

    fn slice(&mut self, parts: &[Expr]) -> Parsed<Value<'a>> {
        let (list, from) = (self.list(&parts[0])?, self.known(&parts[1])?);
        let length = list.values.len() as Int;
        let to = parts.get(2).map_or(Ok(length), |to| self.known(to))?;
        if list.is_sure() {
            let [from, to] = [from, to]
                .map(|at| if at < 0 { at + length } else { at }.clamp(0, length) as usize);
            self.spend(ITEM * to.saturating_sub(from))?;
            return Ok(Value::list(list.values[from..to.max(from)].iter().cloned()));
        }
        let ranks = self.ranks(&list)?;
        let reaches = |rank: &Term, bound: Int| {
            let origin = if bound < 0 { ranks[ranks.len() - 1].clone() } else { Term::Known(0) };
            Term::sum([(1, rank.clone()), (-1, origin)]).within(&Ranges::at_least(bound))
        };
        let kept = |((is_there, value), rank): ((&Term, &Value<'a>), &Term)| {
            (Term::all([is_there.clone(), reaches(rank, from), !reaches(rank, to)]), value.clone())
        };
        Ok(list.items().zip(&ranks).map(kept).collect())
    }

    /// Each item with each later one or, for steps, with each that may be the next.
    fn pairs(&mut self, list: &Expr, are_steps: bool) -> Parsed<Value<'a>> {
        let (list, mut pairs) = (self.list(list)?, List::default());
        for (place, (is_there, first)) in list.items().enumerate() {
            let mut condition = is_there.clone();
            for later in place + 1..list.values.len() {
                self.spend(2 * ITEM)?;
                let pair = Value::pair(first.clone(), list.values[later].clone());
                pairs.push(condition.and(list.condition(later)), pair);
                if are_steps {
                    condition = condition.and(&!list.condition(later).clone());
                    self.admit(&condition)?;
                }
                if condition.is_false() {
                    break;
                }
            }
        }
        Ok(Value::List(pairs.into()))
    }

    /// An item for each place where a run may end: before a 0, and at the end.
    fn runs(&mut self, list: &Expr) -> Parsed<Value<'a>> {
        let (mut runs, mut sum, mut is_running) = (List::default(), Term::Known(0), Term::FALSE);
        for (is_there, number) in self.numbers_in(list, None)? {
            self.spend(16 * ITEM)?;
            let is_gap = is_there.and(&!number.clone().truth());
            runs.push(is_running.and(&is_gap), Value::Number(sum.clone()));
            let longer = Term::sum([(1, sum), (1, is_there.clone().times(number))]);
            sum = Term::choose(!is_gap.clone(), longer, Term::Known(0));
            is_running = Term::any([is_there, is_running]).and(&!is_gap);
            self.admit(&sum).and(self.admit(&is_running))?;
        }
        runs.push(is_running, Value::Number(sum));
        Ok(Value::List(runs.into()))
    }
}

/// An item that is not there counts as the lowest that any can be, and none at all give 0.
fn highest(numbers: Numbers) -> Term {
    let lowest = Term::Known(numbers.iter().map(|item| item.1.bounds().0).min().unwrap_or(0));
    let has_any = Term::any(numbers.iter().map(|item| item.0.clone()));
    let numbers =
        numbers.into_iter().map(|(is_there, it)| Term::choose(is_there, it, lowest.clone()));
    Term::choose(has_any, Term::of(Op::Max, numbers), Term::Known(0))
}

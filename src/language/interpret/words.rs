//! What each word means.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashSet;

use super::value::Value;
use super::{Interpreter, stop_if};
use crate::language::{Datum, Expr, Field, Int, Slot, Type, Word};

impl<'a> Interpreter<'a> {
    pub(super) fn apply(&mut self, word: Word, parts: &'a [Expr], of: &Type) -> Value<'a> {
        match word {
            Word::Choose => match self.truth(&parts[0]) {
                true => self.value(&parts[1]),
                false => self.value(&parts[2]),
            },
            Word::Or => Value::truth(parts.iter().any(|part| self.truth(part))),
            Word::And => Value::truth(parts.iter().all(|part| self.truth(part))),
            Word::Not => Value::truth(!self.truth(&parts[0])),
            Word::Add | Word::Subtract | Word::Multiply | Word::Divide | Word::Remainder => {
                Value::Number(arithmetic(word, self.number(&parts[0]), self.number(&parts[1])))
            }
            Word::Abs => Value::Number(self.number(&parts[0]).saturating_abs()),
            Word::Range => {
                Value::list((self.number(&parts[0])..=self.number(&parts[1])).map(Value::Number))
            }
            Word::List => Value::list(parts.iter().map(|part| self.value(part))),
            Word::Pair => Value::pair(self.value(&parts[0]), self.value(&parts[1])),
            Word::Half(half) => self.value(&parts[0]).part(half).unwrap_or(Value::blank(of)),
            Word::Read | Word::ReadEach | Word::Places | Word::Values => self.of_layer(word, parts),
            Word::Count | Word::Sum | Word::Min | Word::Max => self.total(word, &parts[0]),
            Word::All | Word::Any | Word::Lead | Word::First => self.search(word, &parts[0], of),
            Word::Area(terrain) => self.area(terrain, parts),
            Word::Areas(terrain) => self.areas(terrain, parts),
            _ if word.is_demand() => Value::truth(self.shape_of_graph(word, parts).is_ok()),
            _ => self.of_list(word, parts, of),
        }
    }

    fn of_layer(&mut self, word: Word, parts: &'a [Expr]) -> Value<'a> {
        let Value::Layer(field) = self.value(&parts[0]) else { return Value::list([]) };
        match word {
            Word::Read => {
                let place = self.value(&parts[1]);
                self.read(field, &place)
            }
            Word::ReadEach => Value::list(
                self.value(&parts[1]).items().iter().map(|place| self.read(field, place)),
            ),
            Word::Places => self.not_zero(field, field.places()),
            Word::Values => Value::list(field.values().into_iter().map(Value::Number)),
            _ => unreachable!("{word:?} is handled by the caller"),
        }
    }

    #[inline]
    pub(super) fn read(&mut self, field: Field, place: &Value) -> Value<'a> {
        let slot = match place {
            Value::Square(square) => field.slot(&[*square]),
            Value::Link(ends) => field.slot(ends),
            _ => field.slot(&place.all_squares()),
        };
        if let Some((reads, slot)) = self.reads.as_mut().zip(slot) {
            reads.push(slot.site);
        }
        Value::Number(slot.map_or(0, |slot| self.worth(field, slot)))
    }

    fn worth(&self, field: Field, slot: Slot) -> Int {
        field.worth(slot, self.solution.symbols[slot.site])
    }

    pub(super) fn not_zero(&self, field: Field, places: Vec<(Value<'a>, Slot)>) -> Value<'a> {
        let kept = places.into_iter().filter(|&(_, slot)| self.worth(field, slot) != 0);
        Value::list(kept.map(|(place, _)| place))
    }

    fn total(&mut self, word: Word, list: &'a Expr) -> Value<'a> {
        let mut total: Option<Int> = None;
        let _ = self.visit(list, &mut |this, item| {
            let number = this.as_number(&item);
            total = Some(match word {
                Word::Count => total.unwrap_or(0) + Int::from(number != 0),
                Word::Sum => total.unwrap_or(0).saturating_add(number),
                Word::Min => total.unwrap_or(number).min(number),
                Word::Max => total.unwrap_or(number).max(number),
                _ => unreachable!("{word:?} is handled by the caller"),
            });
            Continue(())
        });
        Value::Number(total.unwrap_or(0))
    }

    /// The words that stop at the first item of some sort.
    fn search(&mut self, word: Word, list: &'a Expr, of: &Type) -> Value<'a> {
        let (mut passed, mut first) = (0, None);
        let flow = self.visit(list, &mut |this, item| {
            if word == Word::First {
                first = Some(item);
                return Break(());
            }
            stop_if((this.as_number(&item) != 0) == (word == Word::Any))?;
            passed += 1;
            Continue(())
        });
        match word {
            Word::All => Value::truth(flow.is_continue()),
            Word::Any => Value::truth(flow.is_break()),
            Word::Lead => Value::Number(passed),
            Word::First => first.unwrap_or(Value::blank(of)),
            _ => unreachable!("{word:?} is handled by the caller"),
        }
    }

    fn of_list(&mut self, word: Word, parts: &'a [Expr], of: &Type) -> Value<'a> {
        let list = self.value(&parts[0]);
        let (items, length) = (list.items(), list.items().len() as Int);
        let pair = |a: &Value<'a>, b: &Value<'a>| Value::pair(a.clone(), b.clone());
        let from_start = |index: Int| if index < 0 { index + length } else { index };
        match word {
            Word::Join => Value::list(items.iter().chain(self.value(&parts[1]).items()).cloned()),
            Word::Without => {
                let unwanted = self.value(&parts[1]);
                Value::list(items.iter().filter(|item| !self.contains(&unwanted, item)).cloned())
            }
            Word::Item => {
                let index = usize::try_from(from_start(self.number(&parts[1]))).ok();
                index.and_then(|index| list.part(index)).unwrap_or(Value::blank(of))
            }
            Word::Slice => {
                let (from, to) =
                    (self.number(&parts[1]), parts.get(2).map_or(length, |to| self.number(to)));
                let [from, to] =
                    [from, to].map(|bound| from_start(bound).clamp(0, length) as usize);
                Value::list(items[from..to.max(from)].iter().cloned())
            }
            Word::Distinct if self.case.is_empty() => {
                Value::truth(FxHashSet::from_iter(items).len() == items.len())
            }
            Word::Distinct => Value::truth((0..items.len()).all(|later| {
                items[..later].iter().all(|earlier| !self.equal(earlier, &items[later]))
            })),
            Word::Runs => {
                let numbers: Vec<Int> = items.iter().map(|item| self.as_number(item)).collect();
                let runs = numbers.split(|&number| number == 0).filter(|run| !run.is_empty());
                Value::list(
                    runs.map(|run| Value::Number(run.iter().copied().fold(0, Int::saturating_add))),
                )
            }
            Word::Pairs => {
                let with_later =
                    |at: usize| items[at + 1..].iter().map(move |b| pair(&items[at], b));
                Value::list((0..items.len()).flat_map(with_later))
            }
            Word::Steps => Value::list(items.array_windows().map(|[a, b]| pair(a, b))),
            Word::Size => Value::Number(length),
            _ => unreachable!("{word:?} is handled by the caller"),
        }
    }
}

fn arithmetic(word: Word, a: Int, b: Int) -> Int {
    let rounded_down =
        || a.saturating_div(b) - Int::from(a.wrapping_rem(b) != 0 && (a < 0) != (b < 0));
    match word {
        Word::Add => a.saturating_add(b),
        Word::Subtract => a.saturating_sub(b),
        Word::Multiply => a.saturating_mul(b),
        Word::Divide | Word::Remainder if b == 0 => 0,
        Word::Divide => rounded_down(),
        Word::Remainder => a.saturating_sub(rounded_down().saturating_mul(b)),
        _ => unreachable!("{word:?} is handled by the caller"),
    }
}

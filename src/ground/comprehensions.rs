//! Going through the items of a list or a comprehension, each under the condition that it is there.

use std::ops::ControlFlow::{self, Break, Continue};

use super::value::{List, Value};
use super::{Grounder, ITEM};
use crate::language::{Expr, Node, Step, Word};
use crate::term::Term;
use crate::text::Parsed;

type Flow = Parsed<ControlFlow<()>>;

/// Gets something that is there under a condition.
type Visit<'v, 'a, T> = &'v mut dyn FnMut(&mut Grounder<'a>, &Term, T) -> Flow;

impl<'a> Grounder<'a> {
    /// The items of a list, up to the first that is `enough`. A comprehension goes no further.
    pub(super) fn gather(
        &mut self,
        expr: &Expr,
        enough: impl Fn(&Term, &Value) -> bool,
    ) -> Parsed<List<'a>> {
        let mut list = List::default();
        let _ = self.visit(expr, &mut |this, condition, value| {
            this.spend(ITEM)?;
            let is_enough = enough(condition, &value);
            list.push(condition.clone(), value);
            Ok(if is_enough { Break(()) } else { Continue(()) })
        })?;
        Ok(list)
    }

    /// Shows `visit` the items of a list, for as long as it wants more.
    pub(super) fn visit(&mut self, list: &Expr, visit: Visit<'_, 'a, Value<'a>>) -> Flow {
        let (field, list) = match &list.node {
            Node::Each(item, steps) => {
                return self.bind(steps, &Term::TRUE, &mut |this, condition, ()| {
                    let value = this.value(item)?;
                    visit(this, condition, value)
                });
            }
            Node::Apply(Word::ReadEach, parts) => (Some(self.field(&parts[0])?), &parts[1]),
            _ => (None, list),
        };
        for (condition, item) in self.list(list)?.items() {
            let value = match field {
                Some(field) => self.read(field, item, list)?,
                None => item.clone(),
            };
            if visit(self, condition, value)?.is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    /// Calls `visit` for each way through the steps of a comprehension that may be taken.
    pub(super) fn bind(
        &mut self,
        steps: &[Step<usize, Expr>],
        premise: &Term,
        visit: Visit<'_, 'a, ()>,
    ) -> Flow {
        match steps.split_first() {
            _ if premise.is_false() => Ok(Continue(())),
            None => visit(self, premise, ()),
            Some((Step::If(condition), rest)) => {
                let premise = premise.and(&self.truth(condition)?);
                self.admit(&premise)?;
                self.bind(rest, &premise, visit)
            }
            Some((Step::For(names, list), rest)) => {
                let (all, outer) = (self.list(list)?, self.stack.len());
                for (condition, item) in all.items() {
                    self.spend(1)?;
                    self.push(item, *names, list)?;
                    let flow = match condition.is_true() {
                        true => self.bind(rest, premise, visit)?,
                        false => self.bind(rest, &premise.and(condition), visit)?,
                    };
                    self.stack.truncate(outer);
                    if flow.is_break() {
                        return Ok(flow);
                    }
                }
                Ok(Continue(()))
            }
        }
    }

    fn push(&mut self, item: &Value<'a>, names: usize, list: &Expr) -> Parsed<()> {
        match item {
            _ if names == 1 => self.stack.push(item.clone()),
            Value::Link(ends) => self.stack.extend(ends.map(Value::Square)),
            Value::List(parts) if parts.is_sure() && parts.values.len() == names => {
                self.stack.extend_from_slice(&parts.values);
            }
            Value::List(_) | Value::Area(_) => {
                return Err(list
                    .span
                    .error(format!("each item of this must have just {names} parts")));
            }
            _ => {
                for half in 0..names {
                    let half = self.half(item, half, list)?;
                    self.stack.push(half);
                }
            }
        }
        Ok(())
    }
}

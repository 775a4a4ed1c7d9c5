//! The commonest demands by far are counts of single sites. They are known by their words, which
//! saves making their terms only to take those apart again.

use std::ops::ControlFlow::{Break, Continue};

use smallvec::SmallVec;

use super::value::Value;
use super::{Grounder, ITEM};
use crate::board::{Site, Symbols};
use crate::language::{Comparison, Expr, Node, Word};
use crate::rules::{Bounds, Count};
use crate::term::Term;
use crate::text::Parsed;

/// That a site holds one of some symbols.
pub type Tests = SmallVec<[(Site, Symbols); 16]>;

/// Truths that are each known, or about one site.
#[derive(Default)]
struct Tally {
    tests: Tests,
    sure: i64,
}

impl Tally {
    /// Says whether it is such a truth.
    fn add(&mut self, truth: &Term) -> bool {
        match *truth {
            Term::Known(number) => self.sure += i64::from(number != 0),
            Term::Among(site, yes, _) => self.tests.push((site, yes)),
            _ => return false,
        }
        true
    }

    /// `None` if there is less to it than a count of two sites.
    fn between(self, min: Option<i64>, max: Option<i64>) -> Option<Count> {
        let min = min.map(|min| min - self.sure).filter(|&min| min > 0);
        let max = max.map(|max| max - self.sure).filter(|&max| max < self.tests.len() as i64);
        let is_count = self.tests.len() > 1 && min.or(max).is_some();
        is_count.then(|| Count::new(&self.tests, Bounds { min, max, ..Bounds::default() }))
    }
}

impl Grounder<'_> {
    /// `count(…) <= 2`. Without a premise to take in, also `any(…)` and `not (… and …)`.
    pub(super) fn written_count(&mut self, expr: &Expr, premise: &Term) -> Parsed<Option<Count>> {
        match &expr.node {
            Node::Chain(parts, comparisons)
                if let (&[comparison], Node::Apply(Word::Count, list)) =
                    (&comparisons[..], &parts[0].node) =>
            {
                let Some(tally) = self.tally(&list[0])? else { return Ok(None) };
                let Value::Number(Term::Known(number)) = self.value(&parts[1])? else {
                    return Ok(None);
                };
                let number = number.clamp(i32::MIN.into(), i32::MAX.into()) as i64;
                Ok(match comparison {
                    Comparison::Equal => tally.between(Some(number), Some(number)),
                    Comparison::AtLeast => tally.between(Some(number), None),
                    Comparison::AtMost => tally.between(None, Some(number)),
                    _ => None,
                })
            }
            Node::Apply(Word::Any, list) if premise.is_true() => {
                Ok(self.tally(&list[0])?.and_then(|tally| tally.between(Some(1), None)))
            }
            Node::Apply(Word::Not, denied)
                if let (Node::Apply(Word::And, parts), true) =
                    (&denied[0].node, premise.is_true()) =>
            {
                let mut tally = Tally::default();
                for part in parts {
                    let truth = self.truth(part)?;
                    if truth.is_false() || !tally.add(&!truth) {
                        return Ok(None);
                    }
                }
                Ok(tally.between(Some(1), None))
            }
            _ => Ok(None),
        }
    }

    fn tally(&mut self, list: &Expr) -> Parsed<Option<Tally>> {
        let mut tally = Tally::default();
        let flow = self.visit(list, &mut |this, is_there, value| {
            this.spend(ITEM)?;
            let is_simple = matches!(&value, Value::Number(term) if tally.add(term));
            Ok(if is_simple && is_there.is_true() { Continue(()) } else { Break(()) })
        })?;
        Ok(flow.is_continue().then_some(tally))
    }
}

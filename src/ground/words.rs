//! The words on numbers and on layers.

use smallvec::SmallVec;

use super::value::Value;
use super::{Grounder, ITEM};
use crate::language::{Datum, Expr, Field, Slot, Word};
use crate::term::{Op, Term};
use crate::text::Parsed;

impl<'a> Grounder<'a> {
    #[inline(never)]
    pub(super) fn apply(&mut self, word: Word, parts: &[Expr], expr: &Expr) -> Parsed<Value<'a>> {
        let term = match word {
            Word::And => self.conjunction(parts, false)?,
            Word::Or => !self.conjunction(parts, true)?,
            Word::Not => !self.truth(&parts[0])?,
            Word::Abs => Term::of(Op::Abs, [self.number(&parts[0])?]),
            Word::Add | Word::Subtract | Word::Multiply | Word::Divide | Word::Remainder => {
                let (a, b) = (self.number(&parts[0])?, self.number(&parts[1])?);
                self.spend(if a.known().and(b.known()).is_some() { 0 } else { 2 * ITEM })?;
                arithmetic(word, a, b)
            }
            Word::Choose => {
                let condition = self.truth(&parts[0])?;
                if let Some(truth) = condition.known() {
                    return self.value(if truth != 0 { &parts[1] } else { &parts[2] });
                }
                let cases =
                    vec![(condition, self.value(&parts[1])?), (Term::TRUE, self.value(&parts[2])?)];
                return self.choose(cases, expr);
            }
            Word::Half(half) => {
                let pair = self.value(&parts[0])?;
                return self.half(&pair, half, expr);
            }
            Word::ReadEach => return Ok(Value::List(self.gather(expr, |_, _| false)?.into())),
            Word::Places => return self.field(&parts[0]).and_then(|field| self.places_of(field)),
            Word::Values => {
                return Ok(Value::list(
                    self.field(&parts[0])?.values().into_iter().map(Value::number),
                ));
            }
            Word::Area(terrain) => return self.area(terrain, parts),
            Word::Areas(terrain) => return self.whole_areas(terrain, parts),
            _ if word.is_demand() => return Err(expr.span.error("this can only be demanded")),
            _ => return self.of_list(word, parts, expr),
        };
        Ok(Value::Number(term))
    }

    /// That all of some truths hold, or that all fail. It stops at one that settles that.
    fn conjunction(&mut self, parts: &[Expr], are_denied: bool) -> Parsed<Term> {
        let mut truths = SmallVec::<[Term; 4]>::new();
        for part in parts {
            let truth = self.truth(part)?;
            let truth = if are_denied { !truth } else { truth };
            if truth.is_false() {
                return Ok(truth);
            } else if !truth.is_true() {
                self.spend(ITEM)?;
                truths.push(truth);
            }
        }
        Ok(Term::all(truths))
    }

    #[inline]
    pub(super) fn read(
        &mut self,
        field: Field<'a>,
        place: &Value<'a>,
        expr: &Expr,
    ) -> Parsed<Value<'a>> {
        let slot = match place {
            Value::Square(square) => field.slot(&[*square]),
            Value::Link(ends) => field.slot(ends),
            _ if let Some(key) = place.key() => field.slot(&key),
            _ => {
                return self
                    .in_each_case(place, expr, &mut |this, place| this.read(field, place, expr));
            }
        };
        Ok(Value::Number(slot.map_or(Term::FALSE, |slot| self.term(field, slot))))
    }

    /// Each site is read once, so that all its uses are one term.
    #[inline]
    pub(super) fn term(&mut self, field: Field, slot: Slot) -> Term {
        match self.reads.get(slot.site.index()) {
            Some(Some(term)) if slot.diagonal.is_none() => term.clone(),
            _ => self.first_read(field, slot),
        }
    }

    fn first_read(&mut self, field: Field, slot: Slot) -> Term {
        let domains = &self.grid.board.domains;
        let term = Term::lookup(slot.site, domains[slot.site], |symbol| field.worth(slot, symbol));
        if slot.diagonal.is_none() {
            self.reads.resize(domains.len(), None);
            self.reads[slot.site] = Some(term.clone());
        }
        term
    }

    /// Each of some places, under the condition that a layer is not 0 there.
    pub(super) fn not_zero(
        &mut self,
        field: Field,
        places: Vec<(Value<'a>, Slot)>,
    ) -> Parsed<Value<'a>> {
        self.spend(2 * ITEM * places.len())?;
        Ok(places
            .into_iter()
            .map(|(place, slot)| (self.term(field, slot).truth(), place))
            .collect())
    }
}

fn arithmetic(word: Word, a: Term, b: Term) -> Term {
    match (word, a.known().zip(b.known())) {
        (Word::Add, Some((a, b))) => Term::Known(a + b),
        (Word::Subtract, Some((a, b))) => Term::Known(a - b),
        (Word::Multiply, Some((a, b))) => Term::Known(a.saturating_mul(b)),
        (Word::Add, _) => Term::sum([(1, a), (1, b)]),
        (Word::Subtract, _) => Term::sum([(1, a), (-1, b)]),
        (Word::Multiply, _) => a.times(b),
        (Word::Divide, _) => Term::of(Op::Quotient, [a, b]),
        (Word::Remainder, _) => Term::of(Op::Remainder, [a, b]),
        _ => unreachable!("{word:?} is handled by the caller"),
    }
}

//! The types of operators, several of which mean one thing for numbers and another for lists.

use super::Typer;
use crate::language::Type::{self, Any, Number};
use crate::language::expr::{Expr, Word};
use crate::language::syntax::{Operator, Phrase, Syntax};
use crate::text::{Parsed, Span};

impl Typer<'_> {
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        parts: &[Syntax],
        span: &Span,
        is_demanded: bool,
    ) -> Parsed<Expr> {
        let mut on_numbers = |word, gives| {
            let passes_on = is_demanded && word == Word::And;
            let number =
                |part| self.phrase(part, passes_on).and_then(|it| self.coerce(it, &Number));
            let parts = parts.iter().map(number).collect::<Parsed<_>>()?;
            self.apply(word, parts, gives, span)
        };
        match operator {
            Operator::Or => on_numbers(Word::Or, Number),
            Operator::And => on_numbers(Word::And, Number),
            Operator::Not => on_numbers(Word::Not, Number),
            Operator::Times => on_numbers(Word::Multiply, Number),
            Operator::Divide => on_numbers(Word::Divide, Number),
            Operator::Remainder => on_numbers(Word::Remainder, Number),
            Operator::Range => on_numbers(Word::Range, Number.list()),
            Operator::Plus => self.alike(parts, [Word::Add, Word::Join], span),
            Operator::Minus => self.alike(parts, [Word::Subtract, Word::Without], span),
            Operator::Head => self.all(&parts[0], span, is_demanded),
            Operator::Index => self.index(&parts[0], &parts[1], span),
            Operator::Choose => {
                let condition = self.typed(&parts[0], &Number)?;
                let (mut branches, of) = self.of_one_type(&parts[1..], false)?;
                branches.insert(0, condition);
                self.apply(Word::Choose, branches, of, span)
            }
            Operator::List => {
                let (items, of) = self.of_one_type(parts, is_demanded)?;
                self.apply(Word::List, items, of.list(), span)
            }
            Operator::Pair => {
                let (mut halves, first) = self.of_one_type(&parts[..1], false)?;
                let (more, second) = self.of_one_type(&parts[1..], false)?;
                halves.extend(more);
                self.apply(Word::Pair, halves, Type::pair(first, second), span)
            }
            Operator::Slice => {
                let (list, item) = self.list(&parts[0])?;
                let mut all = vec![list];
                for bound in &parts[1..] {
                    all.push(self.typed(bound, &Number)?);
                }
                self.apply(Word::Slice, all, item.list(), span)
            }
        }
    }

    /// A demand passes through `all` to the items of a list that is written out there.
    pub(super) fn all(&mut self, list: &Syntax, span: &Span, is_demanded: bool) -> Parsed<Expr> {
        let is_written =
            matches!(list.phrase, Phrase::Each(..) | Phrase::Operation(Operator::List, _));
        let mut truths = self.phrase(list, is_demanded && is_written)?;
        if let (Phrase::Each(item, _), Type::List(of)) = (&list.phrase, &truths.of)
            && !of.fits(&Number)
        {
            return Err(item.span.error(format!("expected a truth, but this is {of}")));
        }
        truths = self.coerce(truths, &Number.list())?;
        self.apply(Word::All, vec![truths], Number, span)
    }

    pub(super) fn of_one_type(
        &mut self,
        parts: &[Syntax],
        is_demanded: bool,
    ) -> Parsed<(Vec<Expr>, Type)> {
        let (mut exprs, mut of) = (Vec::new(), Any);
        for part in parts {
            let expr = self.phrase(part, is_demanded)?;
            let expr = self.unless_layer(expr).and_then(|expr| self.coerce(expr, &of))?;
            of = of.join(&expr.of).unwrap_or(Any);
            exprs.push(expr);
        }
        Ok((exprs, of))
    }

    fn alike(
        &mut self,
        parts: &[Syntax],
        [of_numbers, of_lists]: [Word; 2],
        span: &Span,
    ) -> Parsed<Expr> {
        match self.of_one_type(parts, false)? {
            (exprs, of @ Type::List(_)) => self.apply(of_lists, exprs, of, span),
            (exprs, of @ (Number | Any)) => self.apply(of_numbers, exprs, of, span),
            (_, of) => {
                let error =
                    parts[0].span.error(format!("expected a number or a list, but this is {of}"));
                Err(error.remark("read a layer there, as in `digit[c]`"))
            }
        }
    }

    fn index(&mut self, owner: &Syntax, index: &Syntax, span: &Span) -> Parsed<Expr> {
        let owner = self.phrase(owner, false)?;
        if let Some(place) = owner.of.place() {
            let index = self.phrase(index, false).and_then(|index| self.unless_layer(index))?;
            return match &index.of {
                Any => self.apply(Word::Read, vec![owner, index], Any, span),
                of if of.fits(&place) => self.apply(Word::Read, vec![owner, index], Number, span),
                of if of.fits(&place.clone().list()) => {
                    self.apply(Word::ReadEach, vec![owner, index], Number.list(), span)
                }
                of => {
                    let error = index.span.error(format!(
                        "this layer is read at {place}, or at a list of them, but this is {of}"
                    ));
                    let advice = "give its two cells one by one, as in `[a, b]`";
                    Err(if place == Type::link() { error.remark(advice) } else { error })
                }
            };
        }
        match (owner.of.clone(), &index.phrase) {
            (Any, _) => {
                let index = self.phrase(index, false)?;
                self.apply(Word::Item, vec![owner, index], Any, span)
            }
            (Type::List(item), _) => {
                let index = self.typed(index, &Number)?;
                self.apply(Word::Item, vec![owner, index], *item, span)
            }
            (Type::Pair(halves), &Phrase::Number(half @ (0 | 1))) => {
                let half = half as usize;
                self.apply(Word::Half(half), vec![owner], halves[half].clone(), span)
            }
            (Type::Pair(_), _) => Err(index.span.error("a pair has just `[0]` and `[1]`")),
            (of, _) => {
                Err(owner.span.error(format!("expected a layer or a list, but this is {of}")))
            }
        }
    }
}

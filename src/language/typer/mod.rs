//! From [`Syntax`] to [`Expr`]: names are resolved, and types are checked, before any puzzle is seen.

mod calls;
mod names;
mod operators;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::expr::{Expr, Node, Word};
use super::parser::too_deep;
use super::scope::{Define, Scope};
use super::syntax::{Comparison, Phrase, Step, Syntax, Target};
use super::{Formula, Type, Uses};
use crate::limits;
use crate::text::{Parsed, Span, counted};

/// A define, by its address, with the types of its arguments and whether it is demanded.
type Instance = (usize, Vec<Type>, bool);

pub struct Typer<'a> {
    scope: &'a Scope,
    /// From the bottom of the stack.
    variables: Vec<(String, Type)>,
    /// The defines that are being expanded, the outermost first.
    callers: Vec<&'a Define>,
    /// Whether the innermost of them is of the prelude, and so sees none of the file's defines.
    is_in_prelude: bool,
    instances: FxHashMap<Instance, (Arc<Expr>, Uses)>,
    uses: Uses,
    nesting: usize,
    phrases: usize,
}

impl<'a> Typer<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        let (variables, callers, instances, uses) = Default::default();
        let (is_in_prelude, nesting, phrases) = (false, 0, 0);
        Self { scope, variables, callers, is_in_prelude, instances, uses, nesting, phrases }
    }

    /// A formula of one type, in which some variables are bound. One that is a truth is demanded.
    pub fn formula(
        &mut self,
        syntax: &Syntax,
        variables: &[(&str, Type)],
        wanted: &Type,
    ) -> Parsed<Formula> {
        self.variables = variables.iter().map(|(name, of)| ((*name).into(), of.clone())).collect();
        self.uses = Uses::default();
        let expr = self.phrase(syntax, *wanted == Type::Number)?;
        let expr = self.coerce(expr, wanted)?;
        Ok(Formula { expr, uses: std::mem::take(&mut self.uses) })
    }

    fn phrase(&mut self, syntax: &Syntax, is_demanded: bool) -> Parsed<Expr> {
        let span = &syntax.span;
        self.phrases += 1;
        if self.nesting == limits::DEPTH {
            return Err(too_deep(span));
        } else if self.phrases > limits::PHRASES {
            return Err(span.error("these formulas are past the limit of 200,000 words"));
        }
        self.nesting += 1;
        let expr = match &syntax.phrase {
            Phrase::Number(number) => self.make(Node::Number(*number), Type::Number, span),
            Phrase::Symbol(name) => self.make(Node::Symbol(name.clone()), Type::Number, span),
            Phrase::Name(name) => self.name(name, is_demanded),
            Phrase::Member(owner, member) => self.member(owner, member, span),
            Phrase::Call(name, arguments) => self.call(name, arguments, span, is_demanded),
            Phrase::Operation(operator, parts) => {
                self.operation(*operator, parts, span, is_demanded)
            }
            Phrase::Chain(parts, comparisons) => self.chain(parts, comparisons, span),
            Phrase::Each(item, steps) => self.each(item, steps, span, is_demanded),
        };
        self.nesting -= 1;
        expr
    }

    fn make(&self, node: Node, of: Type, span: &Span) -> Parsed<Expr> {
        let (depth, reach) = (node.depth(), node.reach());
        if depth > limits::DEPTH || of.size() > limits::DEPTH {
            return Err(too_deep(span));
        }
        let is_costly = matches!(of, Type::List(_))
            || matches!(node, Node::Call(..))
            || node.parts().iter().any(|part| matches!(part.of, Type::List(_)));
        let expr = Expr { node, of: of.clone(), span: span.clone(), depth, reach };
        if reach > 0 || !is_costly || matches!(expr.node, Node::Shared(_)) {
            return Ok(expr);
        }
        Ok(Expr { node: Node::Shared(expr.into()), of, span: span.clone(), depth, reach })
    }

    fn apply(&self, word: Word, parts: Vec<Expr>, of: Type, span: &Span) -> Parsed<Expr> {
        self.make(Node::Apply(word, parts), of, span)
    }

    fn typed(&mut self, syntax: &Syntax, wanted: &Type) -> Parsed<Expr> {
        let expr = self.phrase(syntax, false)?;
        self.coerce(expr, wanted)
    }

    fn coerce(&self, expr: Expr, wanted: &Type) -> Parsed<Expr> {
        let found = expr.of.clone();
        let expr = if matches!(wanted, Type::List(_)) { self.unless_layer(expr)? } else { expr };
        if expr.of.fits(wanted) {
            return Ok(expr);
        }
        let advice = match (&found, wanted) {
            (Type::Layer(_) | Type::Borders, _) => {
                "read it somewhere, as in `digit[c]` or `digit[cells]`"
            }
            (Type::Cell, Type::Number) => "read a layer there, as in `digit[c]`",
            (Type::List(item), Type::Number) if **item == Type::Number => {
                "`all`, `any`, `count` or `sum` makes one of it"
            }
            (Type::List(item), Type::List(_)) if **item == Type::Cell => {
                "read a layer there, as in `digit[r]`"
            }
            _ => "",
        };
        Err(expr.span.error(format!("expected {wanted}, but this is {found}")).remark(advice))
    }

    /// A layer that stands alone is the list of the places at which it is not 0.
    fn unless_layer(&self, expr: Expr) -> Parsed<Expr> {
        let Some(place) = expr.of.place() else { return Ok(expr) };
        let span = expr.span.clone();
        self.apply(Word::Places, vec![expr], place.list(), &span)
    }

    /// A list, and the type of its items.
    fn list(&mut self, syntax: &Syntax) -> Parsed<(Expr, Type)> {
        let list = self.typed(syntax, &Type::Any.list())?;
        let item = list.of.item();
        Ok((list, item))
    }

    fn chain(&mut self, parts: &[Syntax], comparisons: &[Comparison], span: &Span) -> Parsed<Expr> {
        let is_order = |comparison| {
            use Comparison::*;
            matches!(comparison, Less | AtMost | More | AtLeast)
        };
        let first = if is_order(comparisons[0]) { Type::Number } else { Type::Any };
        let first = self.typed(&parts[0], &first)?;
        let mut exprs = vec![self.unless_layer(first)?];
        for (part, &comparison) in parts[1..].iter().zip(comparisons) {
            let left = &exprs[exprs.len() - 1];
            let wanted = match comparison {
                Comparison::In | Comparison::NotIn => left.of.clone().list(),
                _ if is_order(comparison) && !left.of.fits(&Type::Number) => {
                    return Err(left.span.error("only numbers are in order"));
                }
                _ if is_order(comparison) => Type::Number,
                _ => left.of.clone(),
            };
            exprs.push(self.typed(part, &wanted)?);
        }
        self.make(Node::Chain(exprs, comparisons.into()), Type::Number, span)
    }

    fn each(
        &mut self,
        item: &Syntax,
        steps: &[Step<Target, Syntax>],
        span: &Span,
        is_demanded: bool,
    ) -> Parsed<Expr> {
        let (outer, mut typed) = (self.variables.len(), Vec::new());
        for step in steps {
            typed.push(match step {
                Step::If(condition) => Step::If(self.typed(condition, &Type::Number)?),
                Step::For(names, list) => {
                    let (list, item) = self.list(list)?;
                    self.bind(names, &item)?;
                    Step::For(names.len(), list)
                }
            });
        }
        let item = self.phrase(item, is_demanded)?;
        self.variables.truncate(outer);
        let item = self.unless_layer(item)?;
        let of = item.of.clone().list();
        self.make(Node::Each(item.into(), typed), of, span)
    }

    fn bind(&mut self, names: &Target, item: &Type) -> Parsed<()> {
        for (place, name) in names.iter().enumerate() {
            let of = match (item, names.len()) {
                (Type::Any, _) | (_, 1) => item,
                (Type::Pair(halves), 2) => &halves[place],
                (Type::List(part), _) => part,
                (_, parts) => {
                    let parts = counted(parts, "part");
                    return Err(name
                        .span
                        .error(format!("each item is {item}, which has no {parts}")));
                }
            };
            self.variables.push((name.text.clone(), of.clone()));
        }
        Ok(())
    }
}

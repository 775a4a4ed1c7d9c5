//! What a name means: a variable, a layer, a parameter, a define, or a word of the language.

use std::sync::Arc;

use super::Typer;
use crate::board::Square;
use crate::language::expr::{Expr, Geometry, Node};
use crate::language::scope::{Define, cell_named, prelude};
use crate::language::syntax::{Name, Phrase, Syntax};
use crate::language::words::{DIRECTIONS, FUNCTIONS, HABITS, LISTS, MEMBERS, find, is_built_in};
use crate::language::{Type, Uses};
use crate::text::{InputError, Parsed, Span, counted, listing, quote, unknown};

impl<'a> Typer<'a> {
    pub(super) fn name(&mut self, name: &Name, is_demanded: bool) -> Parsed<Expr> {
        let Name { text, span } = name;
        let mut variables = self.variables.iter().rev().enumerate();
        if let Some((below, (_, of))) = variables.find(|(_, variable)| variable.0 == *text) {
            if self.callers.is_empty() {
                self.uses.here |= text == "here";
                self.uses.value |= text == "value";
            }
            return self.make(Node::Variable(below), of.clone(), span);
        }
        let is_shipped = || is_built_in(text) || prelude().iter().any(|it| it.name == *text);
        let layer = self.scope.layers.iter().find(|layer| layer.0 == *text);
        if self.own_define(text).is_some() {
            self.expand(name, Vec::new(), span, is_demanded)
        } else if let Some((_, of)) = layer
            && !(self.is_in_prelude && is_shipped())
        {
            self.uses.layers.insert(text.clone());
            self.make(Node::Layer(text.clone()), of.clone(), span)
        } else if !self.is_in_prelude
            && let Some(of) = self.scope.parameter(text)
        {
            self.uses.parameters.insert(text.clone());
            self.make(Node::Parameter(text.clone()), of.clone(), span)
        } else if let Some(side) = find(&DIRECTIONS, text) {
            self.make(Node::Direction(side), Type::Direction, span)
        } else if let Some(list) = find(&LISTS, text) {
            self.geometry(list, Vec::new(), span)
        } else if let Some((row, column)) = cell_named(text) {
            let [row, column] = [row, column].map(|at| at.saturating_add(1).min(1 << 20) as i32);
            self.make(Node::Square(Square { row, column }), Type::Cell, span)
        } else if find(&FUNCTIONS, text).is_some() {
            Err(span
                .error(format!("{} is a function", quote(text)))
                .remark(format!("write `{text}(…)`")))
        } else {
            self.expand(name, Vec::new(), span, is_demanded)
        }
    }

    pub(super) fn geometry(
        &mut self,
        word: Geometry,
        parts: Vec<Expr>,
        span: &Span,
    ) -> Parsed<Expr> {
        self.uses.regions |= matches!(word, Geometry::Regions | Geometry::Region);
        self.uses.walls |= word == Geometry::Walls;
        self.uses.boxes |= word == Geometry::Boxes;
        self.uses.marks |= matches!(
            word,
            Geometry::Marks
                | Geometry::NextMark
                | Geometry::RectanglesOf
                | Geometry::Value
                | Geometry::Known
        );
        self.uses.numbers |= matches!(word, Geometry::Value | Geometry::Known);
        self.make(Node::Grid(word, parts), word.signature().1, span)
    }

    pub(super) fn member(&mut self, owner: &Syntax, member: &Name, span: &Span) -> Parsed<Expr> {
        let is_bound = self.variables.iter().any(|variable| variable.0 == "marks");
        if matches!(&owner.phrase, Phrase::Name(name) if name.text == "marks" && !is_bound) {
            return self.marks_of_kind(member, span);
        }
        let word = find(&MEMBERS, &member.text).ok_or_else(|| {
            member.span.complain(unknown("part", &member.text, &MEMBERS.map(|member| member.0)))
        })?;
        let mut owner = self.phrase(owner, false)?;
        if owner.of != Type::Direction || !matches!(word, Geometry::Row | Geometry::Column) {
            owner = self.coerce(owner, &Type::Cell)?;
        }
        self.geometry(word, vec![owner], span)
    }

    /// `marks.white_pearl`
    fn marks_of_kind(&mut self, member: &Name, span: &Span) -> Parsed<Expr> {
        let spelt = |name: &str| name.replace([' ', '-'], "_");
        let kinds = &self.scope.kinds;
        let Some((kind, here)) = kinds.iter().find(|kind| spelt(&kind.0) == member.text) else {
            let names: Vec<String> = kinds.iter().map(|kind| spelt(&kind.0)).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            return Err(member.span.complain(unknown("kind of clue", &member.text, &names)));
        };
        self.uses.marks = true;
        self.make(Node::Marks(kind.clone()), here.clone().list(), span)
    }

    pub(super) fn own_define(&self, name: &str) -> Option<&'a Define> {
        self.scope.defines.iter().find(|define| define.name == name && !self.is_in_prelude)
    }

    /// A define is typed once for each way in which it is called.
    pub(super) fn expand(
        &mut self,
        name: &Name,
        arguments: Vec<Expr>,
        span: &Span,
        is_demanded: bool,
    ) -> Parsed<Expr> {
        let own = self.own_define(&name.text);
        let define = own.or_else(|| prelude().iter().find(|define| define.name == name.text));
        let define = define.ok_or_else(|| self.unknown(name))?;
        if arguments.len() != define.arguments.len() {
            return Err(miscounted(name, define.arguments.len(), arguments.len()));
        } else if self.callers.iter().any(|caller| std::ptr::eq(*caller, define)) {
            return Err(name.span.error(format!("{} cannot call itself", quote(&name.text))));
        }
        let types: Vec<Type> = arguments.iter().map(|argument| argument.of.clone()).collect();
        let was_in_prelude = std::mem::replace(&mut self.is_in_prelude, own.is_none());
        let instance = self.instance(define, &types, is_demanded);
        self.is_in_prelude = was_in_prelude;
        let body = instance.map_err(|error| match own {
            Some(_) => error.help(format!("it is called on line {}", span.line().number)),
            None if was_in_prelude => error,
            None => {
                let given =
                    if types.is_empty() { "nothing".into() } else { listing(&types, "and") };
                let message = format!("{} does not work here", quote(&name.text));
                span.error(message).help(format!("it is given {given}; in it, {}", error.message()))
            }
        })?;
        let of = body.of.clone();
        self.make(
            if arguments.is_empty() { Node::Shared(body) } else { Node::Call(body, arguments) },
            of,
            span,
        )
    }

    /// Checks a define of the file as far as that is possible before it is called.
    pub fn preview(&mut self, define: &'a Define) -> Parsed<Uses> {
        self.uses = Uses::default();
        self.instance(define, &vec![Type::Any; define.arguments.len()], true)?;
        Ok(std::mem::take(&mut self.uses))
    }

    fn instance(
        &mut self,
        define: &'a Define,
        types: &[Type],
        is_demanded: bool,
    ) -> Parsed<Arc<Expr>> {
        let key = (std::ptr::from_ref(define).addr(), types.to_vec(), is_demanded);
        if !self.instances.contains_key(&key) {
            let bound = define.arguments.iter().cloned().zip(types.iter().cloned()).collect();
            let outer =
                (std::mem::replace(&mut self.variables, bound), std::mem::take(&mut self.uses));
            self.callers.push(define);
            let body = define.syntax().and_then(|syntax| self.phrase(syntax, is_demanded));
            self.callers.pop();
            let uses = std::mem::take(&mut self.uses);
            (self.variables, self.uses) = outer;
            self.instances.insert(key.clone(), (body?.into(), uses));
        }
        let (body, uses) = &self.instances[&key];
        self.uses.add(uses);
        Ok(body.clone())
    }

    fn unknown(&self, Name { text, span }: &Name) -> InputError {
        let scope = self.scope;
        let mut names: Vec<&str> = self.variables.iter().map(|variable| &*variable.0).collect();
        names.retain(|name| !name.is_empty());
        names.extend(scope.layers.iter().map(|layer| &*layer.0));
        names.extend(scope.parameters.iter().map(|parameter| &*parameter.0));
        names.extend(scope.defines.iter().chain(prelude()).map(|define| &*define.name));
        if names.contains(&text.as_str()) || find(&LISTS, text).is_some() {
            let advice = "a layer is read with square brackets, and a list stands alone";
            return span.error(format!("{} is no function", quote(text))).remark(advice);
        }
        names.extend(LISTS.iter().map(|word| word.0).chain(FUNCTIONS.iter().map(|word| word.0)));
        names.extend(DIRECTIONS.iter().map(|word| word.0));
        let (message, mut advice) = unknown("name", text, &names);
        if let Some(habit) = find(&HABITS, &text.to_lowercase()) {
            advice = habit.into();
        } else if cell_named(&text.to_uppercase()).is_some() {
            advice = format!("did you mean the cell `{}`?", text.to_uppercase());
        }
        span.complain((message, advice))
    }
}

pub fn miscounted(Name { text, span }: &Name, wanted: usize, found: usize) -> InputError {
    span.error(format!("{} takes {}, not {found}", quote(text), counted(wanted, "argument")))
}

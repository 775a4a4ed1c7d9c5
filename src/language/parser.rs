//! From text to [`Syntax`], by recursive descent. Each method reads what binds tighter than the one
//! before it.

use super::syntax::{Comparison, Name, Operator, Phrase, Step, Syntax, Target};
use super::token::{Class, Token, tokens};
use crate::limits;
use crate::text::{InputError, Parsed, Passage, Span, quote};

const COMPARISONS: [(&str, Comparison); 7] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::More),
    (">=", Comparison::AtLeast),
    ("in", Comparison::In),
];

const SUMS: [(&str, Operator); 2] = [("+", Operator::Plus), ("-", Operator::Minus)];

const PRODUCTS: [(&str, Operator); 4] = [
    ("*", Operator::Times),
    ("/", Operator::Divide),
    ("//", Operator::Divide),
    ("%", Operator::Remainder),
];

pub fn parse(passage: &Passage) -> Parsed<Syntax> {
    let mut parser = Parser { passage, tokens: tokens(passage)?, next: 0, nesting: 0 };
    let formula = parser.formula()?;
    if parser.peek().class != Class::End {
        return Err(parser.expected("an operator, or the end"));
    }
    Ok(formula)
}

pub fn too_deep(span: &Span) -> InputError {
    span.error(format!("this formula is past the limit of {} levels", limits::DEPTH))
}

struct Parser<'a> {
    passage: &'a Passage<'a>,
    tokens: Vec<Token<'a>>,
    next: usize,
    nesting: usize,
}

type Part<'a> = fn(&mut Parser<'a>) -> Parsed<Syntax>;

impl<'a> Parser<'a> {
    fn formula(&mut self) -> Parsed<Syntax> {
        let start = self.next;
        if !self.is_at("for") && !self.is_at("if") {
            return self.choice();
        }
        let steps = self.steps()?;
        self.require(":")?;
        let demand = self.nested(Self::formula)?;
        let each = self.finish(start, Phrase::Each(demand.into(), steps))?;
        self.finish(start, Phrase::Operation(Operator::Head, vec![each]))
    }

    fn steps(&mut self) -> Parsed<Vec<Step<Target, Syntax>>> {
        let mut steps = Vec::new();
        loop {
            if self.take("if") {
                steps.push(Step::If(self.nested(Self::disjunction)?));
            } else if self.take("for") {
                let is_bracketed = self.take("(");
                let mut names = vec![self.name()?];
                while self.take(",") {
                    names.push(self.name()?);
                }
                if is_bracketed {
                    self.require(")")?;
                }
                self.require("in")?;
                steps.push(Step::For(names, self.nested(Self::disjunction)?));
            } else {
                return Ok(steps);
            }
        }
    }

    fn choice(&mut self) -> Parsed<Syntax> {
        let (start, then) = (self.next, self.disjunction()?);
        if !self.take("if") {
            return Ok(then);
        }
        let condition = self.disjunction()?;
        self.require("else")?;
        let otherwise = self.nested(Self::choice)?;
        self.finish(start, Phrase::Operation(Operator::Choose, vec![condition, then, otherwise]))
    }

    fn disjunction(&mut self) -> Parsed<Syntax> {
        self.series("or", Operator::Or, Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed<Syntax> {
        self.series("and", Operator::And, Self::negation)
    }

    fn series(&mut self, word: &str, operator: Operator, part: Part<'a>) -> Parsed<Syntax> {
        let (start, first) = (self.next, part(self)?);
        if !self.is_at(word) {
            return Ok(first);
        }
        let mut parts = vec![first];
        while self.take(word) {
            parts.push(part(self)?);
        }
        self.finish(start, Phrase::Operation(operator, parts))
    }

    fn negation(&mut self) -> Parsed<Syntax> {
        let start = self.next;
        if !self.take("not") {
            return self.chain();
        }
        let denied = self.nested(Self::negation)?;
        self.finish(start, Phrase::Operation(Operator::Not, vec![denied]))
    }

    fn chain(&mut self) -> Parsed<Syntax> {
        let (start, first) = (self.next, self.range()?);
        let Some(comparison) = self.comparison()? else { return Ok(first) };
        let (mut parts, mut comparisons) = (vec![first, self.range()?], vec![comparison]);
        while let Some(comparison) = self.comparison()? {
            comparisons.push(comparison);
            parts.push(self.range()?);
        }
        self.finish(start, Phrase::Chain(parts, comparisons))
    }

    fn comparison(&mut self) -> Parsed<Option<Comparison>> {
        if self.is_at("=") {
            return Err(self.here().error("one `=` does not compare").remark("write `==`"));
        } else if self.take("not") {
            return self.require("in").map(|()| Some(Comparison::NotIn));
        }
        Ok(self.one_of(&COMPARISONS))
    }

    fn range(&mut self) -> Parsed<Syntax> {
        self.leftmost_first(&[("..", Operator::Range)], Self::sum)
    }

    fn sum(&mut self) -> Parsed<Syntax> {
        self.leftmost_first(&SUMS, Self::product)
    }

    fn product(&mut self) -> Parsed<Syntax> {
        self.leftmost_first(&PRODUCTS, Self::signed)
    }

    fn leftmost_first(&mut self, signs: &[(&str, Operator)], part: Part<'a>) -> Parsed<Syntax> {
        let (start, mut left) = (self.next, part(self)?);
        while let Some(operator) = self.one_of(signs) {
            let right = part(self)?;
            left = self.finish(start, Phrase::Operation(operator, vec![left, right]))?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<Syntax> {
        let start = self.next;
        if !self.take("-") {
            return self.suffixed();
        }
        let parts = vec![self.finish(start, Phrase::Number(0))?, self.nested(Self::signed)?];
        self.finish(start, Phrase::Operation(Operator::Minus, parts))
    }

    fn suffixed(&mut self) -> Parsed<Syntax> {
        let (start, mut whole) = (self.next, self.atom()?);
        loop {
            let phrase = if self.take(".") {
                Phrase::Member(whole.into(), self.name()?)
            } else if self.take("[") {
                let phrase = self.subscript(whole)?;
                self.require("]").map(|()| phrase)?
            } else {
                return Ok(whole);
            };
            whole = self.finish(start, phrase)?;
        }
    }

    fn subscript(&mut self, owner: Syntax) -> Parsed<Phrase> {
        let start = self.next;
        let mut index = match self.is_at(":") {
            true => self.finish(start - 1, Phrase::Number(0))?,
            false => self.nested(Self::choice)?,
        };
        if self.take(":") {
            let mut parts = vec![owner, index];
            if !self.is_at("]") {
                parts.push(self.nested(Self::choice)?);
            }
            return Ok(Phrase::Operation(Operator::Slice, parts));
        } else if self.take(",") {
            let parts = vec![index, self.nested(Self::choice)?];
            index = self.finish(start, Phrase::Operation(Operator::Pair, parts))?;
        }
        Ok(Phrase::Operation(Operator::Index, vec![owner, index]))
    }

    fn atom(&mut self) -> Parsed<Syntax> {
        let (start, Token { class, text, .. }) = (self.next, self.peek().clone());
        let phrase = match class {
            Class::Number => {
                let wrong = || {
                    self.here().error(format!(
                        "this is no whole number of at most {} digits",
                        limits::DIGITS
                    ))
                };
                let number =
                    text.parse().ok().filter(|_| text.len() <= limits::DIGITS).ok_or_else(wrong)?;
                self.next += 1;
                Phrase::Number(number)
            }
            Class::Symbol => {
                self.next += 1;
                Phrase::Symbol(text[1..text.len() - 1].to_owned())
            }
            Class::Name => match (self.name()?, self.take("(")) {
                (name, true) => Phrase::Call(name, self.items(")")?.0),
                (name, false) => Phrase::Name(name),
            },
            _ if self.take("(") => match self.items(")")? {
                (mut items, _) if items.len() == 1 => return Ok(items.remove(0)),
                (items, _) if items.len() == 2 => Phrase::Operation(Operator::Pair, items),
                (items, _) => Phrase::Operation(Operator::List, items),
            },
            _ if self.take("[") => match self.items("]")? {
                (mut items, true) => items.remove(0).phrase,
                (items, false) => Phrase::Operation(Operator::List, items),
            },
            _ => return Err(self.expected("a number, a name or a bracket")),
        };
        self.finish(start, phrase)
    }

    /// What stands before a closing bracket, and whether that is one comprehension.
    fn items(&mut self, closing: &str) -> Parsed<(Vec<Syntax>, bool)> {
        let (start, mut items) = (self.next, Vec::new());
        while !self.take(closing) {
            let item = self.nested(Self::formula)?;
            if items.is_empty() && self.is_at("for") {
                let steps = self.steps()?;
                let each = self.finish(start, Phrase::Each(item.into(), steps))?;
                return self.require(closing).map(|()| (vec![each], true));
            }
            items.push(item);
            if !self.take(",") {
                return self.require(closing).map(|()| (items, false));
            }
        }
        Ok((items, false))
    }

    fn name(&mut self) -> Parsed<Name> {
        if self.peek().class != Class::Name {
            return Err(self.expected("a name"));
        }
        let name = Name { text: self.peek().text.to_owned(), span: self.here() };
        self.next += 1;
        Ok(name)
    }

    /// Every recursion goes through here, so that no formula can exhaust the stack.
    fn nested(&mut self, part: Part<'a>) -> Parsed<Syntax> {
        if self.nesting == limits::DEPTH {
            return Err(too_deep(&self.here()));
        }
        self.nesting += 1;
        let syntax = part(self);
        self.nesting -= 1;
        syntax
    }

    /// A phrase that runs from the token `start` to the latest.
    fn finish(&self, start: usize, phrase: Phrase) -> Parsed<Syntax> {
        let bytes = self.tokens[start].bytes.start..self.tokens[self.next - 1].bytes.end;
        let (span, depth) = (self.passage.span(bytes), phrase.depth());
        if depth > limits::DEPTH {
            Err(too_deep(&span))
        } else {
            Ok(Syntax { span, phrase, depth })
        }
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next]
    }

    fn here(&self) -> Span {
        self.passage.span(self.peek().bytes.clone())
    }

    fn is_at(&self, sign: &str) -> bool {
        self.peek().class == Class::Sign && self.peek().text == sign
    }

    fn take(&mut self, sign: &str) -> bool {
        let is_there = self.is_at(sign);
        self.next += usize::from(is_there);
        is_there
    }

    fn one_of<T: Copy>(&mut self, signs: &[(&str, T)]) -> Option<T> {
        signs.iter().find(|(sign, _)| self.take(sign)).map(|&(_, meaning)| meaning)
    }

    fn require(&mut self, sign: &str) -> Parsed<()> {
        if self.take(sign) { Ok(()) } else { Err(self.expected(&quote(sign))) }
    }

    fn expected(&self, what: &str) -> InputError {
        let found = match self.peek().class {
            Class::End => "the formula ends".into(),
            _ => format!("found {}", quote(self.peek().text)),
        };
        self.here().error(format!("expected {what}, but {found}"))
    }
}

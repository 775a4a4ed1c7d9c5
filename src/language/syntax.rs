//! A formula as it is written, before its names mean anything.

use super::Int;
use crate::text::Span;

pub struct Syntax {
    /// The whole phrase.
    pub span: Span,
    pub phrase: Phrase,
    pub depth: usize,
}

pub struct Name {
    pub text: String,
    pub span: Span,
}

pub enum Phrase {
    Number(Int),
    Symbol(String),
    Name(Name),
    Call(Name, Vec<Syntax>),
    /// `c.row`
    Member(Box<Syntax>, Name),
    Operation(Operator, Vec<Syntax>),
    /// `a < b <= c`
    Chain(Vec<Syntax>, Vec<Comparison>),
    /// `item for … if …`
    Each(Box<Syntax>, Vec<Step<Target, Syntax>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    /// A head, whose one operand is a comprehension.
    Head,
    /// `then if condition else otherwise`, with the condition first.
    Choose,
    Or,
    And,
    Not,
    Range,
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
    Index,
    /// `list[from:]`, and `list[from:to]`.
    Slice,
    List,
    Pair,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    In,
    NotIn,
}

/// One `for` or `if` of a comprehension.
pub enum Step<T, E> {
    For(T, E),
    If(E),
}

/// What a `for` binds: a name, or one for each part of a pair or a list.
pub type Target = Vec<Name>;

impl Phrase {
    pub fn depth(&self) -> usize {
        let deepest = |parts: &[Syntax]| parts.iter().map(|part| part.depth).max().unwrap_or(0);
        1 + match self {
            Self::Number(_) | Self::Symbol(_) | Self::Name(_) => 0,
            Self::Member(owner, _) => owner.depth,
            Self::Call(_, parts) | Self::Operation(_, parts) | Self::Chain(parts, _) => {
                deepest(parts)
            }
            Self::Each(item, steps) => {
                let of_step = |(Step::For(_, part) | Step::If(part)): &Step<_, Syntax>| part.depth;
                steps.len() + steps.iter().map(of_step).fold(item.depth, usize::max)
            }
        }
    }
}

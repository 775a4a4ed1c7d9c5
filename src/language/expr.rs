//! A formula whose names are resolved and whose types are right. Both the interpreter and the
//! grounder walk it, with a stack for its variables.

use std::sync::Arc;

use super::syntax::{Comparison, Step};
use super::{Int, Type};
use crate::board::{Side, Square};
use crate::text::Span;

pub struct Expr {
    pub node: Node,
    pub of: Type,
    pub span: Span,
    /// With defines expanded.
    pub depth: usize,
    /// How far down the stack its variables reach. With 0 it has the same value everywhere.
    pub reach: usize,
}

pub enum Node {
    Number(Int),
    Symbol(String),
    Square(Square),
    Direction(Side),
    Parameter(String),
    Layer(String),
    /// Where the clues of one kind are.
    Marks(Arc<str>),
    /// So many places below the top of the stack.
    Variable(usize),
    /// The body of a define, and its arguments.
    Call(Arc<Expr>, Vec<Expr>),
    /// What has no variables, and so is worked out once.
    Shared(Arc<Expr>),
    Chain(Vec<Expr>, Vec<Comparison>),
    /// A `for` pushes its item, or so many parts of it if that number is above 1.
    Each(Box<Expr>, Vec<Step<usize, Expr>>),
    Grid(Geometry, Vec<Expr>),
    Apply(Word, Vec<Expr>),
}

/// The words that depend on the sheet alone. The [grid](super::grid) says what they are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Geometry {
    Cells,
    Links,
    Touching,
    Sides,
    Walls,
    Rows,
    Columns,
    Stretches,
    Regions,
    Boxes,
    Blocks,
    Rectangles,
    RectanglesOf,
    Polyominoes,
    Copies,
    Shape,
    Marks,
    Directions,
    Neighbours,
    LinksAt,
    Region,
    Distance,
    Ray,
    Stretch,
    Cross,
    NextMark,
    At,
    Go,
    Opposite,
    Row,
    Column,
    Value,
    Known,
}

/// The words that may depend on the answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Choose,
    Or,
    And,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Abs,
    Range,
    List,
    Pair,
    Join,
    Without,
    Item,
    /// One of the two of a pair.
    Half(usize),
    Slice,
    /// A layer at a place, or at each of a list of them.
    Read,
    ReadEach,
    /// The places at which a layer is not 0.
    Places,
    Values,
    Size,
    Count,
    Sum,
    Min,
    Max,
    All,
    Any,
    Distinct,
    First,
    Lead,
    Runs,
    Pairs,
    Steps,
    Area(Terrain),
    Areas(Terrain),
    MadeOf(Terrain),
    Connected(Terrain),
    Loop,
    Forest,
}

/// What an area spreads through.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Terrain {
    /// A list of cells, by their sides.
    Cells,
    /// All cells, where a layer of borders does not part them.
    Borders,
    /// The pairs of a list, or the lines of a layer.
    Links,
}

impl Node {
    pub fn parts(&self) -> &[Expr] {
        match self {
            Self::Call(_, parts) | Self::Chain(parts, _) => parts,
            Self::Grid(_, parts) | Self::Apply(_, parts) => parts,
            _ => &[],
        }
    }

    pub fn depth(&self) -> usize {
        let parts = self.parts().iter().map(|part| part.depth).max().unwrap_or(0);
        match self {
            Self::Shared(inner) => inner.depth,
            Self::Call(body, _) => 1 + parts.max(body.depth),
            Self::Each(item, steps) => {
                let of_step = |(Step::For(_, part) | Step::If(part)): &Step<_, Expr>| part.depth;
                steps.len() + steps.iter().map(of_step).fold(item.depth, usize::max)
            }
            _ => 1 + parts,
        }
    }

    pub fn reach(&self) -> usize {
        match self {
            Self::Variable(below) => below + 1,
            Self::Each(item, steps) => {
                steps.iter().rev().fold(item.reach, |inner, step| match step {
                    Step::For(names, list) => inner.saturating_sub(*names).max(list.reach),
                    Step::If(condition) => inner.max(condition.reach),
                })
            }
            _ => self.parts().iter().map(|part| part.reach).max().unwrap_or(0),
        }
    }
}

impl Expr {
    /// Itself, however it is shared.
    pub fn bare(&self) -> &Self {
        if let Node::Shared(inner) = &self.node { inner.bare() } else { self }
    }
}

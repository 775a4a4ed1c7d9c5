//! What a phrase comes to in one solution.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::board::{Side, Square};
use crate::language::{Arguments, Datum, Field, Int, Type};

#[derive(Clone)]
pub enum Value<'a> {
    Number(Int),
    /// A `?` of the clue, by its place among those.
    Unknown(usize),
    Square(Square),
    Direction(Side),
    /// A pair of squares.
    Link([Square; 2]),
    Pair(Rc<[Value<'a>; 2]>),
    List(Rc<List<'a>>),
    Layer(Field<'a>),
}

pub struct List<'a> {
    pub items: Vec<Value<'a>>,
    set: OnceCell<FxHashSet<Value<'a>>>,
}

impl<'a> List<'a> {
    /// Its items, for lookups.
    #[expect(clippy::mutable_key_type, reason = "a list's own set is no part of its hash")]
    pub fn set(&self) -> &FxHashSet<Value<'a>> {
        self.set.get_or_init(|| self.items.iter().cloned().collect())
    }
}

impl Datum for Value<'_> {
    fn number(number: Int) -> Self {
        Self::Number(number)
    }

    fn square(square: Square) -> Self {
        Self::Square(square)
    }

    fn direction(side: Side) -> Self {
        Self::Direction(side)
    }

    fn pair(first: Self, second: Self) -> Self {
        match (first, second) {
            (Self::Square(a), Self::Square(b)) => Self::Link([a, b]),
            (first, second) => Self::Pair([first, second].into()),
        }
    }

    fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(List { items: items.into_iter().collect(), set: OnceCell::new() }.into())
    }
}

impl<'a> Value<'a> {
    pub fn truth(truth: bool) -> Self {
        Self::Number(truth.into())
    }

    /// What a list has beyond its end. The grounder has its own copy, so that each checks the other.
    pub fn blank(of: &Type) -> Self {
        match of {
            Type::Cell => Self::Square(Square::default()),
            Type::Direction => Self::Direction(Side::Up),
            Type::Pair(halves) => Self::pair(Self::blank(&halves[0]), Self::blank(&halves[1])),
            Type::List(_) => Self::list([]),
            _ => Self::Number(0),
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(list) => &list.items,
            Self::Pair(halves) => &halves[..],
            _ => &[],
        }
    }

    /// One of the parts of a pair or a list.
    pub fn part(&self, place: usize) -> Option<Self> {
        match self {
            Self::Link(ends) => ends.get(place).copied().map(Self::Square),
            _ => self.items().get(place).cloned(),
        }
    }

    pub fn add_squares(&self, squares: &mut impl Extend<Square>) {
        match self {
            Self::Square(square) => squares.extend([*square]),
            Self::Link(ends) => squares.extend(*ends),
            _ => self.items().iter().for_each(|item| item.add_squares(squares)),
        }
    }

    pub fn all_squares(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        self.add_squares(&mut squares);
        squares
    }

    #[inline]
    pub fn add_arguments(&self, arguments: &mut Arguments) {
        match *self {
            Self::Square(square) => arguments.add_square(square),
            Self::Direction(side) => arguments.add_direction(side),
            _ => self.items().iter().for_each(|item| item.add_arguments(arguments)),
        }
    }

    /// Whether it is a pair of places, and so equals its reverse.
    pub fn is_link(&self) -> bool {
        let is_place = |half: &Self| matches!(half, Self::Square(_)) || half.is_link();
        matches!(self, Self::Link(_))
            || matches!(self, Self::Pair(halves) if halves.iter().all(is_place))
    }
}

/// A `?` equals only itself here. [`Interpreter::equal`](super::Interpreter) knows better.
impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Unknown(a), Self::Unknown(b)) => a == b,
            (Self::Square(a), Self::Square(b)) => a == b,
            (Self::Direction(a), Self::Direction(b)) => a == b,
            (Self::Link(a), Self::Link(b)) => a == b || *a == [b[1], b[0]],
            (Self::Pair(a), Self::Pair(b)) => {
                a == b || self.is_link() && a[0] == b[1] && a[1] == b[0]
            }
            (Self::List(a), Self::List(b)) => a.items == b.items,
            _ => false,
        }
    }
}

impl Eq for Value<'_> {}

impl Hash for Value<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Number(number) => number.hash(state),
            Self::Square(square) => square.hash(state),
            Self::Link([a, b]) => [a.min(b), a.max(b)].hash(state),
            Self::Pair(_) if self.is_link() => {
                let mut squares = self.all_squares();
                squares.sort_unstable();
                squares.hash(state);
            }
            _ => self.items().hash(state),
        }
    }
}

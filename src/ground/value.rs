//! What a phrase comes to while the answer is still open.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::board::{Side, Square};
use crate::language::{Arguments, Datum, Field, Type};
use crate::term::{Flood, Int, Network, Op, Term};

#[derive(Clone)]
pub enum Value<'a> {
    Number(Term),
    Square(Square),
    Direction(Side),
    /// A pair of squares.
    Link([Square; 2]),
    Pair(Rc<[Value<'a>; 2]>),
    List(Rc<List<'a>>),
    /// A list that is not written out until something needs more than its size or one of its cells.
    Area(Arc<Flood>),
    Layer(Field<'a>),
    /// A place or a pair that depends on the answer: the first whose condition holds. One does.
    Choice(Rc<[(Term, Value<'a>)]>),
}

/// The squares of a place, in an order that does not depend on how it was written.
pub type Key = SmallVec<[Square; 2]>;

/// A list in which an item may be there only under a condition.
#[derive(Default)]
pub struct List<'a> {
    pub values: Vec<Value<'a>>,
    /// One for each value, or none if all are sure to be there.
    conditions: Vec<Term>,
    index: OnceCell<Option<FxHashMap<Key, Term>>>,
    pub network: OnceCell<Arc<Network>>,
}

impl<'a> List<'a> {
    pub fn push(&mut self, condition: Term, value: Value<'a>) {
        if condition.is_false() {
            return;
        } else if !condition.is_true() || !self.conditions.is_empty() {
            self.conditions.resize(self.values.len(), Term::TRUE);
            self.conditions.push(condition);
        }
        self.values.push(value);
    }

    pub fn is_sure(&self) -> bool {
        self.conditions.is_empty()
    }

    pub fn condition(&self, place: usize) -> &Term {
        self.conditions.get(place).unwrap_or(&Term::TRUE)
    }

    pub fn items(&self) -> impl DoubleEndedIterator<Item = (&Term, &Value<'a>)> + Clone {
        self.values.iter().enumerate().map(|(place, value)| (self.condition(place), value))
    }

    /// For each of its places, that it is there. `None` unless all its items are fixed places.
    pub fn index(&self) -> Option<&FxHashMap<Key, Term>> {
        let index = self.index.get_or_init(|| {
            let keyed =
                self.items().map(|(is_there, value)| Some((value.key()?, is_there.clone())));
            Some(merged(keyed.collect::<Option<_>>()?).into_iter().collect())
        });
        index.as_ref()
    }
}

/// Each thing once and in order, under the condition that any of its own holds.
pub fn merged<T: Ord + Clone>(mut things: Vec<(T, Term)>) -> Vec<(T, Term)> {
    if things.is_sorted_by(|a, b| a.0 < b.0) {
        return things;
    }
    things.sort_by(|a, b| a.0.cmp(&b.0));
    let merge =
        |same: &[(T, Term)]| (same[0].0.clone(), Term::any(same.iter().map(|it| it.1.clone())));
    things.chunk_by(|a, b| a.0 == b.0).map(merge).collect()
}

impl<'a> FromIterator<(Term, Value<'a>)> for Value<'a> {
    fn from_iter<I: IntoIterator<Item = (Term, Self)>>(items: I) -> Self {
        let (mut list, items) = (List::default(), items.into_iter());
        list.values.reserve(items.size_hint().0);
        items.for_each(|(condition, value)| list.push(condition, value));
        Self::List(list.into())
    }
}

impl Datum for Value<'_> {
    fn number(number: Int) -> Self {
        Self::Number(Term::Known(number))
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
        Self::List(List { values: items.into_iter().collect(), ..List::default() }.into())
    }
}

impl Value<'_> {
    /// What a list has beyond its end. The interpreter has its own copy, so that each checks the other.
    pub fn blank(of: &Type) -> Self {
        match of {
            Type::Cell => Self::Square(Square::default()),
            Type::Direction => Self::Direction(Side::Up),
            Type::Pair(halves) => Self::pair(Self::blank(&halves[0]), Self::blank(&halves[1])),
            Type::List(_) => Self::list([]),
            _ => Self::number(0),
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Number(term) if matches!(term.gate(), Some((Op::Unknown, _))))
    }

    pub fn halves(&self) -> Option<[Self; 2]> {
        match self {
            Self::Link(ends) => Some(ends.map(Self::Square)),
            Self::Pair(halves) => Some(<[_; 2]>::clone(halves)),
            _ => None,
        }
    }

    /// Whether it is a square or a pair of places, which equals its reverse.
    pub fn is_place(&self) -> bool {
        match self {
            Self::Square(_) | Self::Link(_) => true,
            Self::Pair(halves) => halves.iter().all(Self::is_place),
            Self::Choice(cases) => cases[0].1.is_place(),
            _ => false,
        }
    }

    /// `None` unless it is a square, a link, two links or a list of squares, and is fixed.
    pub fn key(&self) -> Option<Key> {
        let sorted = |[a, b]: [Square; 2]| [a.min(b), a.max(b)];
        match self {
            Self::Square(square) => Some(smallvec![*square]),
            Self::Link(ends) => Some(sorted(*ends).into()),
            Self::Pair(halves) => match **halves {
                [Self::Link(a), Self::Link(b)] => {
                    Some([sorted(a).min(sorted(b)), sorted(a).max(sorted(b))].concat().into())
                }
                _ => None,
            },
            Self::List(list) if list.is_sure() => {
                let square =
                    |value: &Self| if let Self::Square(it) = *value { Some(it) } else { None };
                list.values.iter().map(square).collect()
            }
            _ => None,
        }
    }

    /// Adds its squares, as far as they are fixed.
    pub fn add_squares(&self, squares: &mut impl Extend<Square>) {
        match self {
            Self::Square(square) => squares.extend([*square]),
            Self::Link(ends) => squares.extend(*ends),
            Self::Pair(halves) => halves.iter().for_each(|half| half.add_squares(squares)),
            Self::List(list) => list.values.iter().for_each(|value| value.add_squares(squares)),
            _ => {}
        }
    }

    /// Adds it to the arguments of a word of geometry, and says whether it is fixed.
    #[inline]
    pub fn add_arguments(&self, arguments: &mut Arguments) -> bool {
        match *self {
            Self::Number(Term::Known(number)) => arguments.add_number(number),
            Self::Square(square) => arguments.add_square(square),
            Self::Direction(side) => arguments.add_direction(side),
            Self::List(ref list) if list.is_sure() => {
                return list.values.iter().all(|value| value.add_arguments(arguments));
            }
            _ => return false,
        }
        true
    }
}

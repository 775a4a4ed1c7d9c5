//! What sort of thing a phrase is.

use std::fmt;

use crate::text::counted;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Type {
    /// A truth is the number 0 or 1.
    Number,
    Cell,
    Direction,
    Pair(Box<[Type; 2]>),
    List(Box<Type>),
    /// A layer on places of this type.
    Layer(Box<Type>),
    /// A layer of borders.
    Borders,
    /// The items of `[]`, and the arguments of a define that is not called yet.
    Any,
}

impl Type {
    pub fn list(self) -> Self {
        Self::List(self.into())
    }

    pub fn pair(first: Self, second: Self) -> Self {
        Self::Pair([first, second].into())
    }

    pub fn link() -> Self {
        Self::pair(Self::Cell, Self::Cell)
    }

    /// The type that has the values of both.
    pub fn join(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Any, known) | (known, Self::Any) => Some(known.clone()),
            (Self::List(a), Self::List(b)) => a.join(b).map(Self::list),
            (Self::Pair(a), Self::Pair(b)) => {
                Some(Self::pair(a[0].join(&b[0])?, a[1].join(&b[1])?))
            }
            _ => (self == other).then(|| self.clone()),
        }
    }

    pub fn fits(&self, other: &Self) -> bool {
        self.join(other).is_some()
    }

    /// The items of a list.
    pub fn item(&self) -> Self {
        if let Self::List(item) = self { Type::clone(item) } else { Self::Any }
    }

    /// The places of a layer.
    pub fn place(&self) -> Option<Self> {
        match self {
            Self::Layer(place) => Some(Type::clone(place)),
            Self::Borders => Some(Self::link()),
            _ => None,
        }
    }

    /// Whether it is made of cells alone.
    pub fn is_place(&self) -> bool {
        match self {
            Self::Cell | Self::Any => true,
            Self::Pair(parts) => parts.iter().all(Self::is_place),
            Self::List(item) => item.is_place(),
            _ => false,
        }
    }

    /// The types in it, itself too.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Pair(parts) => parts[0].size() + parts[1].size(),
            Self::List(inner) | Self::Layer(inner) => inner.size(),
            _ => 0,
        }
    }

    fn noun(&self, number: usize) -> String {
        let noun = |word| counted(number, word).split_off(2);
        match self {
            Self::Number => noun("number"),
            Self::Cell => noun("cell"),
            Self::Direction => noun("direction"),
            Self::Pair(_) if *self == Self::link() => noun("pair") + " of cells",
            Self::Pair(_) => noun("pair"),
            Self::List(item) if **item == Self::Any => noun("list"),
            Self::List(item) => format!("{} of {}", noun("list"), item.noun(2)),
            Self::Layer(_) | Self::Borders => noun("layer"),
            Self::Any => noun("value"),
        }
    }
}

/// "a list of cells".
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", self.noun(1))
    }
}

//! Parameters: constants that a family's rules name, and that a puzzle may set.

use std::fmt;
use std::sync::Arc;

use super::Polyomino;
use crate::text::join;

/// The most shapes in a list, and the most cells in each.
const MOST: usize = 64;

/// The names for all the shapes of so many cells.
const SETS_OF_SHAPES: [(&str, usize); 4] =
    [("dominoes", 2), ("trominoes", 3), ("tetrominoes", 4), ("pentominoes", 5)];

#[derive(Debug, Clone, PartialEq)]
pub enum Parameter {
    Flag(bool),
    Number(i64),
    Shapes(Arc<[Drawn]>),
}

/// A shape as it was typed.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawn {
    pub shape: Polyomino,
    /// What its cells were drawn with: `#`, or the letter that names it.
    pub sign: char,
}

impl Parameter {
    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Flag(flag) => Some(flag.into()),
            Self::Number(number) => Some(number),
            Self::Shapes(_) => None,
        }
    }

    pub fn shapes(&self) -> &[Drawn] {
        if let Self::Shapes(shapes) = self { shapes } else { &[] }
    }
}

impl Drawn {
    /// Adds to `all` a shape such as `###/.#.`, or a set such as `tetrominoes`.
    pub fn add(text: &str, all: &mut Vec<Self>) -> Result<(), String> {
        match SETS_OF_SHAPES.iter().find(|set| set.0.eq_ignore_ascii_case(text)) {
            Some(set) => all.extend(Polyomino::all(set.1).into_iter().map(Self::from)),
            None => {
                all.push(Self::parse(text).ok_or("expected rows of # and . such as \"###/.#.\"")?)
            }
        }
        if all.len() > MOST || all.last().is_some_and(|last| last.shape.0.len() > MOST) {
            return Err(format!("this is past the limit of {MOST} shapes of {MOST} cells"));
        }
        Ok(())
    }

    fn parse(text: &str) -> Option<Self> {
        let (mut cells, mut sign) = (Vec::new(), None);
        for (row, signs) in (0..).zip(text.split(['/', ' ']).filter(|row| !row.is_empty())) {
            for (column, own) in (0..).zip(signs.chars()).filter(|&(_, own)| own != '.') {
                if *sign.get_or_insert(own) != own || own != '#' && !own.is_ascii_alphabetic() {
                    return None;
                }
                cells.push((row, column));
            }
        }
        Some(Self { shape: Polyomino::new(cells), sign: sign? })
    }
}

impl From<Polyomino> for Drawn {
    fn from(shape: Polyomino) -> Self {
        Self { shape, sign: '#' }
    }
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, columns) = self.shape.extent();
        let sign = |cell| if self.shape.0.contains(&cell) { self.sign } else { '.' };
        let row = |row| (0..columns).map(|column| sign((row, column))).collect::<String>();
        f.write_str(&join((0..rows).map(row), "/"))
    }
}

/// As a puzzle file has it.
impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Shapes(all) => {
                write!(f, "[{}]", join(all.iter().map(|it| format!("\"{it}\"")), ", "))
            }
        }
    }
}

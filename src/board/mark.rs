//! Marks: what is printed on a board, and where. A family says what each kind of mark means.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Board, Cell, Point, Shape, Side, Sites, row_name};
use crate::text::join;

/// A clue as it stands on the paper.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Mark {
    /// The name of its kind.
    pub kind: Arc<str>,
    pub spot: Spot,
    pub print: Option<Print>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Spot {
    Cell(Cell),
    Corner(Point),
    /// Beyond one side of the board, at a row or a column.
    Outside(Side, usize),
    /// Along or around several cells, in their order.
    Cells(Sites),
}

/// A printed number. `None` is `?`, or a number that is left out.
pub type Number = Option<i64>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Print {
    /// `#`, `w`, `T`.
    Word(String),
    /// `3`, `?`, `1,3`.
    Numbers(SmallVec<[Number; 2]>),
    /// `16/7`: down, then across.
    Split(Number, Number),
    /// `2>`.
    Arrow(Number, Side),
    /// `F`, and its place among the letters of its kind, from 1.
    Letter(char, i64),
    /// `>` or `NE`, and those directions clockwise from the top.
    Ways(String, SmallVec<[Side; 4]>),
    /// `b4`: a sign that tells its kind, and the rest, which may be left out.
    Tagged(String, Option<Box<Print>>),
}

/// Each arrow as it is written, and as it may also be typed.
pub const ARROWS: [(Side, [char; 2]); 4] = [
    (Side::Up, ['^', '↑']),
    (Side::Right, ['>', '→']),
    (Side::Down, ['v', '↓']),
    (Side::Left, ['<', '←']),
];

impl Spot {
    /// A place in the grid of [`Shape::halves`], as the one, two or four cells that it touches.
    pub fn between(shape: Shape, half: Cell) -> Self {
        let (row, column) = shape.halves().locate(half);
        let cells = |row| (column / 2..=column.div_ceil(2)).map(move |it| shape.cell(row, it));
        Self::Cells((row / 2..=row.div_ceil(2)).flat_map(cells).collect())
    }
}

impl Print {
    pub fn number(number: Number) -> Self {
        Self::Numbers([number].into_iter().collect())
    }

    /// Whatever is not made of numbers is a word, until its kind reads more into it.
    pub fn parse(text: &str) -> Self {
        Self::with_numbers(text).unwrap_or_else(|| Self::Word(text.to_owned()))
    }

    fn with_numbers(text: &str) -> Option<Self> {
        let number = |text: &str| match text {
            "?" => Some(None),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => text.parse().ok().map(Some),
            _ => None,
        };
        if let Some((down, across)) = text.split_once(['/', '\\']) {
            let sum = |text: &str| if text.is_empty() { Some(None) } else { number(text) };
            return Some(Self::Split(sum(down)?, sum(across)?));
        }
        for (side, signs) in ARROWS {
            let is_sign = |sign: char| signs.contains(&sign.to_ascii_lowercase());
            if let Some(digits) = text.strip_suffix(is_sign).or(text.strip_prefix(is_sign)) {
                return Some(Self::Arrow(number(digits)?, side));
            }
        }
        text.split(',').map(number).collect::<Option<_>>().map(Self::Numbers)
    }

    /// Its one number, if it has one and that is shown.
    pub fn value(&self) -> Number {
        match self {
            Self::Numbers(numbers) if numbers.len() == 1 => numbers[0],
            Self::Arrow(number, _) => *number,
            Self::Letter(_, place) => Some(*place),
            Self::Tagged(_, rest) => rest.as_ref()?.value(),
            _ => None,
        }
    }

    /// Whether it has a `?`, or is a split with no sum at all.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Numbers(numbers) => numbers.contains(&None),
            Self::Split(None, None) | Self::Arrow(None, _) => true,
            Self::Tagged(_, Some(rest)) => rest.is_blank(),
            _ => false,
        }
    }

    /// The same with `numbers` for its `?`s. The sum of no cells is left out of a split.
    pub fn filled(&self, numbers: impl IntoIterator<Item = i64>) -> Self {
        let mut numbers = numbers.into_iter();
        let mut fill = |number: Number| number.or_else(|| numbers.next());
        match self {
            Self::Numbers(own) => Self::Numbers(own.iter().copied().map(fill).collect()),
            Self::Split(down, across) => {
                let [down, across] = [*down, *across].map(|sum| fill(sum).filter(|&sum| sum > 0));
                Self::Split(down, across)
            }
            Self::Arrow(number, side) => Self::Arrow(fill(*number), *side),
            Self::Tagged(tag, Some(rest)) => {
                Self::Tagged(tag.clone(), Some(rest.filled(fill(None)).into()))
            }
            _ => self.clone(),
        }
    }

    /// What follows its tag, or else all of it.
    pub fn untagged(&self) -> Option<&Self> {
        if let Self::Tagged(_, rest) = self { rest.as_deref() } else { Some(self) }
    }
}

impl fmt::Display for Print {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or = |number: &Number, blank: &str| number.map_or(blank.into(), |n| n.to_string());
        match self {
            Self::Word(word) | Self::Ways(word, _) | Self::Tagged(word, None) => f.write_str(word),
            Self::Letter(letter, _) => write!(f, "{letter}"),
            Self::Tagged(tag, Some(rest)) => write!(f, "{tag}{rest}"),
            Self::Numbers(numbers) if numbers.is_empty() => f.write_str("0"),
            Self::Numbers(numbers) => f.write_str(&join(numbers.iter().map(|n| or(n, "?")), ",")),
            Self::Split(down, across) => write!(f, "{}/{}", or(down, ""), or(across, "")),
            Self::Arrow(number, side) => {
                write!(f, "{}{}", or(number, "?"), ARROWS[*side as usize].1[0])
            }
        }
    }
}

impl Mark {
    pub fn value(&self) -> Number {
        self.print.as_ref()?.value()
    }

    /// The cell that it is printed in.
    pub fn cell(&self) -> Option<Cell> {
        if let Spot::Cell(cell) = self.spot { Some(cell) } else { None }
    }

    /// Whether it is a rule for the whole board, and so has no place of its own.
    pub fn is_everywhere(&self) -> bool {
        matches!(&self.spot, Spot::Cells(cells) if cells.is_empty())
    }

    /// "number 2 at C3", "white dot in A1 A2".
    pub fn describe(&self, board: &Board) -> String {
        if self.is_everywhere() {
            self.what()
        } else {
            format!("{} {}", self.what(), self.place(board))
        }
    }

    /// "number 2", "white dot".
    pub fn what(&self) -> String {
        match self.print.as_ref().and_then(Print::untagged) {
            None | Some(Print::Word(_)) => self.kind.to_string(),
            Some(print) => format!("{} {print}", self.kind),
        }
    }

    /// "at C3", "above column 2".
    pub fn place(&self, board: &Board) -> String {
        match &self.spot {
            Spot::Cell(cell) => format!("at {}", board.shape.name(*cell)),
            Spot::Corner(corner) => format!("at corner {}", board.shape.corners().name(*corner)),
            Spot::Outside(Side::Up, column) => format!("above column {}", column + 1),
            Spot::Outside(Side::Down, column) => format!("below column {}", column + 1),
            Spot::Outside(Side::Left, row) => format!("left of row {}", row_name(*row)),
            Spot::Outside(Side::Right, row) => format!("right of row {}", row_name(*row)),
            Spot::Cells(cells) if cells.len() == 1 => format!("at {}", board.place(cells)),
            // Four cells round a corner are no box where the board has none.
            Spot::Cells(cells) if cells.len() == 4 && !board.uses_boxes => {
                format!("in {}", board.shape.names(cells, " "))
            }
            Spot::Cells(cells) => format!("in {}", board.place(cells)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_print_is_written_as_it_was_read() {
        for text in ["3", "?", "1,?,2", "16/7", "12/", "/10", "2>", "?v", "0^", "#", "w", "v", "-1"]
        {
            assert_eq!(Print::parse(text).to_string(), text);
        }
        assert_eq!(Print::parse("←12"), Print::Arrow(Some(12), Side::Left));
        assert!(matches!(Print::parse("1,,2"), Print::Word(_)));
    }
}

//! Geometry: cells, their names, and the ways in which a cell can lie in a tiling.

use std::ops::{Index, IndexMut};

use super::set::{Member, Set};

/// A cell, numbered row by row from 0. It indexes any `Vec` that has an item for each cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Index<Cell> for Vec<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Vec<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

/// Which half of a domino a cell is, or that it is a single.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    Left,
    Upper,
    Right,
    Lower,
    Single,
}

pub type Pieces = Set<Piece>;

impl Piece {
    pub const ALL: Pieces = Set::from_bits(0b11111);
    pub const HALVES: Pieces = Set::from_bits(0b01111);
    /// The pieces that come first in reading order: one for each domino or single.
    pub const LEADING: Pieces = Set::from_bits(0b10011);

    /// What the partner of this piece is. A single is its own partner.
    pub fn mirror(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Upper => Self::Lower,
            Self::Right => Self::Left,
            Self::Lower => Self::Upper,
            Self::Single => Self::Single,
        }
    }

    pub fn letter(self) -> &'static str {
        ["L", "U", "R", "D", "."][self as usize]
    }
}

impl Member for Piece {
    fn bit(self) -> u32 {
        self as u32
    }

    fn from_bit(bit: u32) -> Self {
        match bit {
            0 => Self::Left,
            1 => Self::Upper,
            2 => Self::Right,
            3 => Self::Lower,
            _ => Self::Single,
        }
    }
}

/// A rectangle of cells, no larger than [`limits::CELLS`](crate::limits::CELLS).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.area() as u16).map(Cell)
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        Cell((row * self.columns + column) as u16)
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn get(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The row and column of `cell`.
    pub fn locate(self, cell: Cell) -> (usize, usize) {
        let columns = self.columns as u16;
        ((cell.0 / columns).into(), (cell.0 % columns).into())
    }

    pub fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = self.locate(cell);
        self.get(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// Its colour on a chessboard.
    pub fn is_black(self, cell: Cell) -> bool {
        let (row, column) = self.locate(cell);
        (row + column) % 2 == 0
    }

    /// How many rows and how many columns lie between two cells.
    pub fn distance(self, a: Cell, b: Cell) -> (usize, usize) {
        let (a, b) = (self.locate(a), self.locate(b));
        (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
    }

    /// Whether the partner of `cell`, lying as `piece`, is on the board.
    pub fn has_partner(self, cell: Cell, piece: Piece) -> bool {
        let (row, column) = self.locate(cell);
        [column + 1 < self.columns, row + 1 < self.rows, column > 0, row > 0, true][piece as usize]
    }

    /// The other half of the piece, which must be on the board.
    pub fn partner(self, cell: Cell, piece: Piece) -> Cell {
        let width = self.columns as i16;
        Cell(cell.0.wrapping_add_signed([1, width, -1, -width, 0][piece as usize]))
    }

    /// The half that `cell` is of a domino with `other`, if they are side by side.
    pub fn half(self, cell: Cell, other: Cell) -> Option<Piece> {
        match (self.distance(cell, other), cell < other) {
            ((0, 1), true) => Some(Piece::Left),
            ((0, 1), false) => Some(Piece::Right),
            ((1, 0), true) => Some(Piece::Upper),
            ((1, 0), false) => Some(Piece::Lower),
            _ => None,
        }
    }

    /// "C4".
    pub fn name(self, cell: Cell) -> String {
        let (row, column) = self.locate(cell);
        format!("{}{}", row_name(row), column + 1)
    }

    pub fn names(self, cells: &[Cell], separator: &str) -> String {
        crate::text::join(cells.iter().map(|&cell| self.name(cell)), separator)
    }

    /// The most nearly square box, no taller than wide, of a square whose side is not prime.
    pub fn default_box(self) -> Option<Shape> {
        let side = Some(self.rows).filter(|&side| side == self.columns)?;
        let rows = (2..=side.isqrt()).rev().find(|&rows| side.is_multiple_of(rows))?;
        Some(Shape { rows, columns: side / rows })
    }
}

/// A to Z, then AA, AB and so on.
pub fn row_name(row: usize) -> String {
    let mut name = if row < 26 { String::new() } else { row_name(row / 26 - 1) };
    name.push(char::from(b'A' + (row % 26) as u8));
    name
}

/// The row and column that `C4` or `r3c4` names, in either case. They may be off any board.
pub fn coordinates(name: &str) -> Option<(usize, usize)> {
    if let [letter @ b'A'..=b'Z', digit @ b'1'..=b'9'] = *name.as_bytes() {
        return Some(((letter - b'A').into(), (digit - b'1').into()));
    }
    let ordinal = |digits: &str| {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
        let push = |n: usize, byte| Some(n.saturating_mul(10).saturating_add(digit(byte)?));
        Some(digits.bytes().try_fold(0, push).filter(|_| !digits.is_empty())?.wrapping_sub(1))
    };
    let (letters, rest) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    if let ("r" | "R", Some((row, column))) = (letters, rest.split_once(['c', 'C'])) {
        return Some((ordinal(row)?, ordinal(column)?));
    }
    let rank = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let row = letters.bytes().fold(0, |n: usize, l| n.saturating_mul(26).saturating_add(rank(l)));
    Some((row.checked_sub(1)?, ordinal(rest)?))
}

//! Geometry: a rectangle of cells, and their names.

use super::Site;

/// A site of the first layer. Cells are numbered row by row from 0.
pub type Cell = Site;

/// Where lines end: a cell, or one of the [`corners`](Shape::corners).
pub type Point = Site;

/// Rows down, and columns to the right.
pub type Step = (isize, isize);

/// The steps up, right, down and left.
pub const SIDES: [Step; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A square of the paper, which may be a hole or off the board. The first cell is at 1, 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: i32,
    pub column: i32,
}

impl Square {
    pub fn step(self, (down, right): Step) -> Self {
        Self { row: self.row + down as i32, column: self.column + right as i32 }
    }
}

/// "C4", or "r0c4" above or to the left of any board.
impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self { row: row @ 1.., column: column @ 1.. } => {
                write!(f, "{}{column}", row_name(row as usize - 1))
            }
            Self { row, column } => write!(f, "r{row}c{column}"),
        }
    }
}

/// A side of a cell or of the board, and the direction in which it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];

    pub fn step(self) -> Step {
        SIDES[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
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
        (0..self.area()).map(Site::new)
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        Site::new(row * self.columns + column)
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn get(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The row and column of `cell`.
    pub fn locate(self, cell: Cell) -> (usize, usize) {
        let (index, columns) = (cell.index() as u32, self.columns as u32);
        ((index / columns) as usize, (index % columns) as usize)
    }

    pub fn square(self, cell: Cell) -> Square {
        let (row, column) = self.locate(cell);
        Square { row: row as i32 + 1, column: column as i32 + 1 }
    }

    /// The cell on a square, if that is on the board.
    pub fn at(self, Square { row, column }: Square) -> Option<Cell> {
        self.get((row as usize).wrapping_sub(1), (column as usize).wrapping_sub(1))
    }

    pub fn step(self, cell: Cell, (down, right): Step) -> Option<Cell> {
        let (row, column) = self.locate(cell);
        self.get(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// The cells that come after `cell`, step by step, up to the rim.
    pub fn ray(self, cell: Cell, step: Step) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(self.step(cell, step), move |&cell| self.step(cell, step))
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        SIDES.into_iter().filter_map(move |side| self.step(cell, side))
    }

    /// Each two cells that share a side, in reading order.
    pub fn pairs(self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            let later = [Side::Right, Side::Down].into_iter();
            later.filter_map(move |side| Some([cell, self.step(cell, side.step())?]))
        })
    }

    /// The largest groups of cells that are `inside` and hang together by sides that are `joined`.
    /// Each starts with its first cell in reading order.
    pub fn areas(
        self,
        inside: impl Fn(Cell) -> bool,
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Vec<Cell>> {
        let mut is_free: Vec<bool> = self.cells().map(inside).collect();
        let mut areas = Vec::new();
        for first in self.cells() {
            if !std::mem::take(&mut is_free[first]) {
                continue;
            }
            let (mut area, mut done) = (vec![first], 0);
            while let Some(&cell) = area.get(done) {
                for next in self.neighbours(cell) {
                    if is_free[next] && joined(cell, next) {
                        is_free[next] = false;
                        area.push(next);
                    }
                }
                done += 1;
            }
            areas.push(area);
        }
        areas
    }

    /// How many rows or columns end at one side.
    pub fn lines_at(self, side: Side) -> usize {
        if matches!(side, Side::Up | Side::Down) { self.columns } else { self.rows }
    }

    /// A row or a column, from one side of the board inwards.
    pub fn inwards(self, side: Side, index: usize) -> impl Iterator<Item = Cell> {
        let first = match side {
            Side::Up => self.cell(0, index),
            Side::Down => self.cell(self.rows - 1, index),
            Side::Left => self.cell(index, 0),
            Side::Right => self.cell(index, self.columns - 1),
        };
        [first].into_iter().chain(self.ray(first, side.opposite().step()))
    }

    /// The step by which some cells run from one edge of the board to another, if they do.
    pub fn way_in(self, cells: &[Cell]) -> Option<Step> {
        let (&first, rest) = cells.split_first()?;
        let steps = [(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (1, 0), (0, -1), (-1, 0)];
        steps.into_iter().find(|&(down, right)| {
            self.step(first, (-down, -right)).is_none()
                && self.ray(first, (down, right)).eq(rest.iter().copied())
        })
    }

    pub fn is_on_rim(self, cell: Cell) -> bool {
        self.neighbours(cell).count() < 4
    }

    /// The grid of the corners. Each has the place, and the name, of the cell below and to its right.
    pub fn corners(self) -> Self {
        Self { rows: self.rows + 1, columns: self.columns + 1 }
    }

    /// The centres of its cells, and the sides and corners between those.
    pub fn halves(self) -> Self {
        Self { rows: 2 * self.rows - 1, columns: 2 * self.columns - 1 }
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

    /// Whether two cells share a side.
    pub fn touch(self, a: Cell, b: Cell) -> bool {
        matches!(self.distance(a, b), (0, 1) | (1, 0))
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
#[inline]
pub fn coordinates(name: &str) -> Option<(usize, usize)> {
    if let [letter @ b'A'..=b'Z', digit @ b'1'..=b'9'] = *name.as_bytes() {
        return Some(((letter - b'A').into(), (digit - b'1').into()));
    }
    long_coordinates(name)
}

fn long_coordinates(name: &str) -> Option<(usize, usize)> {
    let ordinal = |digits: &str| {
        if digits.is_empty() {
            return None;
        }
        let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
        let push = |n: usize, byte| Some(n.saturating_mul(10).saturating_add(digit(byte)?));
        // A 0 wraps round, and is then off every board.
        Some(digits.bytes().try_fold(0, push)?.wrapping_sub(1))
    };
    let (letters, rest) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    if let ("r" | "R", Some((row, column))) = (letters, rest.split_once(['c', 'C'])) {
        return Some((ordinal(row)?, ordinal(column)?));
    }
    let rank = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let row = letters.bytes().fold(0, |n: usize, l| n.saturating_mul(26).saturating_add(rank(l)));
    Some((row.checked_sub(1)?, ordinal(rest)?))
}

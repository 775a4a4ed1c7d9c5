//! A ruled grid of text, with a slot for each cell, side and corner.

use crate::board::{Cell, Point, Shape};
use crate::rules::tiling::Piece;
use crate::text::centred;

/// Indexed by the weights of the arms up, right, down and left, as digits in base 3.
const JUNCTIONS: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

#[derive(Clone, Copy)]
pub enum Weight {
    None,
    Light,
    Heavy,
}

fn junction(arms: [Weight; 4]) -> char {
    JUNCTIONS
        .chars()
        .nth(arms.iter().fold(0, |index, &arm| 3 * index + arm as usize))
        .unwrap_or(' ')
}

/// A row and a column. Both are odd for a cell, and even for a corner.
pub type Slot = (usize, usize);

pub struct Screen {
    shape: Shape,
    /// The width of a cell.
    pub width: usize,
    slots: Vec<Vec<String>>,
}

impl Screen {
    /// `weight` gets the coordinates of two neighbours, and the half that the first is of the two.
    pub fn ruled(
        shape: Shape,
        width: usize,
        weight: impl Fn([Option<(usize, usize)>; 2], Piece) -> Weight,
    ) -> Self {
        let cell = |row: usize, column: usize| {
            shape.get(row / 2, column / 2).map(|cell| shape.locate(cell))
        };
        let upright = |row: usize, column: usize| {
            weight([cell(row, column.wrapping_sub(1)), cell(row, column + 1)], Piece::Left)
        };
        let level = |row: usize, column: usize| {
            weight([cell(row.wrapping_sub(1), column), cell(row + 1, column)], Piece::Upper)
        };
        let slot = |row: usize, column: usize| match (row % 2, column % 2) {
            (0, 0) => {
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let arms = [
                    upright(up, column),
                    level(row, column + 1),
                    upright(row + 1, column),
                    level(row, left),
                ];
                junction(arms).to_string()
            }
            (0, _) => {
                let line = level(row, column);
                junction([Weight::None, line, Weight::None, line]).to_string().repeat(width)
            }
            (_, 0) => {
                let line = upright(row, column);
                junction([line, Weight::None, line, Weight::None]).to_string()
            }
            _ => " ".repeat(width),
        };
        let row = |row| (0..=2 * shape.columns).map(|column| slot(row, column)).collect();
        Self { shape, width, slots: (0..=2 * shape.rows).map(row).collect() }
    }

    pub fn cell(&self, cell: Cell) -> Slot {
        let (row, column) = self.shape.locate(cell);
        (2 * row + 1, 2 * column + 1)
    }

    pub fn corner(&self, corner: Point) -> Slot {
        let (row, column) = self.shape.corners().locate(corner);
        (2 * row, 2 * column)
    }

    pub fn between(&self, a: Cell, b: Cell) -> Slot {
        let (a, b) = (self.cell(a), self.cell(b));
        (a.0.midpoint(b.0), a.1.midpoint(b.1))
    }

    pub fn set(&mut self, (row, column): Slot, text: String) {
        self.slots[row][column] = text;
    }

    pub fn fill(&mut self, slot: Slot, sign: char) {
        self.set(slot, sign.to_string().repeat(if slot.1 % 2 == 1 { self.width } else { 1 }));
    }

    /// Puts a sign, one column wide, in the middle of what is there.
    pub fn put(&mut self, (row, column): Slot, sign: &str) {
        let slot = &mut self.slots[row][column];
        let (old, new) = (slot.chars(), centred(sign, slot.chars().count()));
        *slot = old.zip(new.chars()).map(|(old, new)| if new == ' ' { old } else { new }).collect();
    }

    /// Shows the corners that no line reaches.
    pub fn dot_corners(&mut self) {
        let corners = self.slots.iter_mut().step_by(2).flat_map(|row| row.iter_mut().step_by(2));
        corners.filter(|slot| *slot == " ").for_each(|slot| *slot = "·".into());
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.slots.iter().map(|row| row.concat())
    }
}

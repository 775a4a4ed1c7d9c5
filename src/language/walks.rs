//! The walks over a board from which its lists of places are made.

use super::datum::{Datum, square, way};
use super::grid::Grid;
use crate::board::{Cell, Polyomino, Shape, Side, Square, Step};

impl<'a> Grid<'a> {
    /// In reading order.
    pub fn neighbours(self, of: Square) -> impl Iterator<Item = Square> + use<'a> {
        let around = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|step| of.step(step));
        around.into_iter().filter(move |&square| self.cell(square).is_some())
    }

    /// The cells that are one of some steps apart.
    pub(super) fn pairs(
        self,
        steps: &'static [Step],
    ) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let onwards = self.cells().flat_map(|a| steps.iter().map(move |&step| [a, a.step(step)]));
        onwards.filter(move |&[_, b]| self.cell(b).is_some())
    }

    /// The rows or the columns, cut at their holes.
    pub(super) fn stretches<V: Datum>(self, side: Side) -> impl Iterator<Item = V> + use<'a, V> {
        let before = move |cell: Square| cell.step(side.opposite().step());
        let starts = self.cells().map(before).filter(move |&square| self.cell(square).is_none());
        starts.map(move |start| V::squares(self.stretch(start, way(side))))
    }

    pub(super) fn sides(self) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let corners = self.board.shape.corners();
        let before = |b: Square| [[b.step((-1, 0)), b], [b.step((0, -1)), b]];
        let all = corners.cells().flat_map(move |corner| before(corners.square(corner)));
        all.filter(move |side| side.iter().any(|&square| self.cell(square).is_some()))
    }

    pub(super) fn is_wall(self, [a, b]: [Square; 2]) -> bool {
        self.cell(a).zip(self.cell(b)).is_some_and(|(a, b)| self.board.has_wall(a, b))
    }

    pub(super) fn region(self, square: Square) -> &'a [Cell] {
        let region = self.cell(square).and_then(|cell| self.board.region_of(cell));
        region.zip(self.board.regions.as_ref()).map_or(&[], |(region, all)| &all.cells[region])
    }

    /// The squares of the board that lie one way from a square, which itself may be off it.
    pub(super) fn ray(self, from: Square, way: Square) -> impl Iterator<Item = Square> + use<> {
        let shape = self.board.shape;
        self.onwards(from, way).take_while(move |&square| shape.at(square).is_some())
    }

    /// A ray as far as the first hole.
    pub(super) fn stretch(
        self,
        from: Square,
        way: Square,
    ) -> impl Iterator<Item = Square> + use<'a> {
        self.onwards(from, way).take_while(move |&square| self.cell(square).is_some())
    }

    /// The squares after one, without end. From far off the board they start at its rim.
    fn onwards(self, from: Square, way: Square) -> impl Iterator<Item = Square> + use<> {
        let Shape { rows, columns } = self.board.shape;
        let row = from.row.clamp(0, rows as i32 + 1);
        let column = from.column.clamp(0, columns as i32 + 1);
        (1..).map(move |k| Square { row: row + k * way.row, column: column + k * way.column })
    }

    pub(super) fn blocks<V: Datum>(self, rows: i32, columns: i32) -> Vec<V> {
        let shape = self.board.shape;
        if rows as usize > shape.rows || columns as usize > shape.columns {
            return Vec::new();
        }
        let steps = (0..rows as isize).flat_map(|row| (0..columns as isize).map(move |c| (row, c)));
        self.placements(&Polyomino(steps.collect()))
    }

    /// The first and the last square of each rectangle that holds a cell, and no hole or other mark.
    pub(super) fn rectangles_of(self, own: Square) -> Vec<[Square; 2]> {
        let is_free = |square: &Square| {
            self.cell(*square)
                .is_some_and(|cell| *square == own || self.board.mark_in(cell).is_none())
        };
        let room = |from, side| self.onwards(from, way(side)).take_while(is_free).count() as i32;
        if !is_free(&own) {
            return Vec::new();
        }
        let rows = own.row - room(own, Side::Up)..=own.row + room(own, Side::Down);
        let arms = |row| [Side::Left, Side::Right].map(|side| room(Square { row, ..own }, side));
        let arms: Vec<(i32, [i32; 2])> = rows.map(|row| (row, arms(row))).collect();
        let mut rectangles = Vec::new();
        for (place, &(top, mut reach)) in arms.iter().enumerate().filter(|it| it.1.0 <= own.row) {
            for &(bottom, [left, right]) in &arms[place..] {
                reach = [reach[0].min(left), reach[1].min(right)];
                if bottom < own.row {
                    continue;
                }
                for left in 0..=reach[0] {
                    let from = square(top, own.column - left);
                    rectangles
                        .extend((0..=reach[1]).map(|it| [from, square(bottom, own.column + it)]));
                }
            }
        }
        rectangles
    }

    pub(super) fn copies<V: Datum>(self, shape: &Polyomino) -> Vec<V> {
        shape.copies().iter().flat_map(|copy| self.placements(copy)).collect()
    }

    fn placements<V: Datum>(self, Polyomino(steps): &Polyomino) -> Vec<V> {
        if steps.is_empty() {
            return Vec::new();
        }
        let (shape, mut placements) = (self.board.shape, Vec::new());
        for corner in shape.cells().map(|cell| shape.square(cell)) {
            let squares = steps.iter().map(|&step| corner.step(step));
            if squares.clone().rev().all(|square| self.cell(square).is_some()) {
                placements.push(V::squares(squares));
            }
        }
        placements
    }
}

//! The places where a shape could lie.

use super::View;
use crate::board::{Cell, Domains, Polyomino, Shape};

/// What a placement has to respect.
pub struct Room<'a> {
    pub view: View,
    pub domains: &'a Domains<'a>,
    /// If it holds exactly one mark: the marks, in reading order.
    pub marks: Option<&'a [Cell]>,
    /// The size that each cell asks of its area.
    pub sizes: &'a [Option<usize>],
}

/// Gets a number that tells shapes apart, and the cells in reading order. It says whether to go on.
pub type Visit<'a> = &'a mut dyn FnMut(usize, &[Cell]) -> bool;

impl Room<'_> {
    pub fn place(&self, shapes: &[Polyomino], visit: Visit) {
        let board = self.domains.board;
        let mut cells = Vec::new();
        for (number, shape) in shapes.iter().enumerate() {
            for copy in shape.copies() {
                for corner in board.shape.cells() {
                    cells.clear();
                    let cell =
                        |&step| board.shape.step(corner, step).filter(|&cell| self.is_free(cell));
                    cells.extend(copy.0.iter().map_while(cell));
                    if cells.len() == copy.0.len() && self.suits(&cells) && !visit(number, &cells) {
                        return;
                    }
                }
            }
        }
    }

    pub fn place_rectangles(&self, visit: Visit) {
        let shape = self.domains.board.shape;
        let blocked = Totals::new(shape, |cell| usize::from(!self.is_free(cell)));
        let marks = Totals::new(shape, |cell| usize::from(self.is_mark(cell)));
        let asking = Totals::new(shape, |cell| usize::from(self.sizes[cell.index()].is_some()));
        let asked =
            Totals::new(shape, |cell| self.sizes[cell.index()].unwrap_or(0).min(shape.area() + 1));
        for (top, left) in shape.cells().map(|corner| shape.locate(corner)) {
            for rows in 1..=shape.rows - top {
                for columns in 1..=shape.columns - left {
                    let within =
                        |totals: &Totals| totals.within(top, left, Shape { rows, columns });
                    if within(&blocked) > 0 || within(&marks) > 1 {
                        break;
                    } else if within(&asked) != within(&asking) * rows * columns
                        || self.marks.is_some() && within(&marks) == 0
                    {
                        continue;
                    }
                    let row =
                        |row| (left..left + columns).map(move |column| shape.cell(row, column));
                    let cells: Vec<Cell> = (top..top + rows).flat_map(row).collect();
                    let number = rows.min(columns) * shape.area() + rows.max(columns);
                    if self.suits(&cells) && !visit(number, &cells) {
                        return;
                    }
                }
            }
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.domains.of(cell).meets(self.view.of)
    }

    pub fn is_mark(&self, cell: Cell) -> bool {
        self.marks.is_some_and(|marks| marks.binary_search(&cell).is_ok())
    }

    fn suits(&self, cells: &[Cell]) -> bool {
        let has_size =
            |cell: &Cell| self.sizes[cell.index()].is_none_or(|size| size == cells.len());
        let marks = cells.iter().filter(|&&cell| self.is_mark(cell)).count();
        (self.marks.is_none() || marks == 1)
            && cells.iter().all(has_size)
            && self.hangs_together(cells)
    }

    fn hangs_together(&self, cells: &[Cell]) -> bool {
        let board = self.domains.board;
        let mut is_reached = vec![false; cells.len()];
        let mut stack = vec![0];
        while let Some(place) = stack.pop() {
            if !std::mem::replace(&mut is_reached[place], true) {
                let cell = cells[place];
                let open =
                    board.neighbours(cell).filter(|&next| !self.view.is_walled(cell, next, board));
                stack.extend(open.filter_map(|next| cells.binary_search(&next).ok()));
            }
        }
        is_reached.into_iter().all(|is_reached| is_reached)
    }
}

/// For each corner, the sum of something over the cells above it and to its left.
struct Totals(Shape, Vec<usize>);

impl Totals {
    fn new(shape: Shape, amount: impl Fn(Cell) -> usize) -> Self {
        let corners = shape.corners();
        let mut totals = vec![0; corners.area()];
        for cell in shape.cells() {
            let (row, column) = shape.locate(cell);
            let at = |down, right| corners.cell(row + down, column + right);
            totals[at(1, 1)] =
                amount(cell) + totals[at(0, 1)] + totals[at(1, 0)] - totals[at(0, 0)];
        }
        Self(corners, totals)
    }

    fn within(&self, top: usize, left: usize, Shape { rows, columns }: Shape) -> usize {
        let at = |down, right| self.1[self.0.cell(top + down, left + right)];
        at(rows, columns) + at(0, 0) - at(rows, 0) - at(0, columns)
    }
}

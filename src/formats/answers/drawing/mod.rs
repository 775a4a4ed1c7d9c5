//! Answers that have lines, drawn in plain text.
//!
//! Points stand in a grid with gaps between them. A line across fills its gap with `-`, and a line
//! down is a `|` in the row between. Double lines are `=` and `H`. A point that is a cell shows its
//! symbol or its mark; any other is `+` if a line meets it and `.` if none does.

mod read;

use crate::board::{Board, Cell, Course, Edge, Lattice, Layer, Point, Shape, Solution};
use crate::puzzle::Puzzle;
use crate::rules::Rule;

/// For one line and for two: the sign that is written, and others that are read.
const ACROSS: [&str; 2] = ["-─━—", "=═"];
const DOWN: [&str; 2] = ["|│┃", "H║‖"];

/// Where everything goes in the drawing of one board.
pub struct Plan<'a> {
    board: &'a Board,
    lattice: &'a Lattice,
    /// Whether it has the symbols of the first layer too.
    has_cells: bool,
    /// The characters that a point takes, and those from one point to the next.
    width: usize,
    pitch: usize,
}

/// A row of the drawing, and a character in it.
type Position = (usize, usize);

#[derive(Clone)]
pub struct Drawing(Vec<Vec<char>>);

impl<'a> Plan<'a> {
    /// `None` if the grid of symbols tells the whole answer.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let board = &**puzzle.board();
        let sizes_tell_borders = || puzzle.rules().any(|rule| matches!(rule, Rule::Sizes(_)));
        Self::of_board(board).filter(|_| board.sizes.is_none() || !sizes_tell_borders())
    }

    pub fn of_board(board: &'a Board) -> Option<Self> {
        let lattice = board.lattice.as_ref().filter(|all| all.course != Course::Diagonals)?;
        Some(Self::new(board, lattice, !would_garble_cells(board)))
    }

    /// The lines of one layer alone. `None` if it is on cells.
    pub fn of_layer(board: &'a Board, layer: &'a Layer) -> Option<Self> {
        Some(Self::new(board, layer.lattice()?, false))
    }

    fn new(board: &'a Board, lattice: &'a Lattice, has_cells: bool) -> Self {
        let plan = Self { board, lattice, has_cells, width: 0, pitch: 0 };
        let marks = board.shape.cells().filter_map(|cell| plan.shown_mark(cell));
        let symbols = if has_cells { board.alphabet.width() } else { 1 };
        let widest = marks.map(|mark| mark.chars().count()).fold(symbols, usize::max);
        let (width, gap) = if lattice.course.joins_cells() { (widest, 3) } else { (1, widest + 2) };
        Self { width, pitch: width + gap, ..plan }
    }

    /// The size of the board that the rows of a drawing like this one show.
    pub fn shape_of(&self, rows: &[&str]) -> Shape {
        let indent = rows.iter().filter_map(|row| row.find(|sign| sign != ' ')).min().unwrap_or(0);
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) - indent;
        let corner = usize::from(!self.lattice.course.joins_cells());
        let [rows, columns] = [rows.len().div_ceil(2), width.div_ceil(self.pitch)];
        Shape { rows: rows.saturating_sub(corner), columns: columns.saturating_sub(corner) }
    }

    fn shows_symbol(&self, cell: Cell) -> bool {
        self.has_cells && self.board.alphabet.size() > 1 && !self.board.is_hole(cell)
    }

    /// The mark of a cell, if it has no symbol to show.
    fn shown_mark(&self, cell: Cell) -> Option<String> {
        let mark = self.board.mark_in(cell).filter(|_| !self.shows_symbol(cell));
        Some(mark?.print.as_ref()?.to_string())
    }

    fn blank(&self) -> Drawing {
        let points = self.lattice.points;
        Drawing(vec![vec![' '; points.columns * self.pitch]; 2 * points.rows - 1])
    }

    fn point(&self, point: Point) -> Position {
        let (row, column) = self.lattice.points.locate(point);
        (2 * row, column * self.pitch)
    }

    /// Where the text of a cell starts, and how long it may be.
    fn cell(&self, cell: Cell) -> (Position, usize) {
        let (row, column) = self.board.shape.locate(cell);
        if self.lattice.course.joins_cells() {
            (self.point(cell), self.width)
        } else {
            ((2 * row + 1, column * self.pitch + 2), self.pitch - 3)
        }
    }

    /// The characters between two points, and the signs of lines there.
    fn between(&self, ends: [Point; 2]) -> (Vec<Position>, [&'static str; 2]) {
        let [(top, left), (bottom, right)] = ends.map(|end| self.point(end));
        if top == bottom {
            ((left + self.width..right).map(|column| (top, column)).collect(), ACROSS)
        } else {
            ((top + 1..bottom).map(|row| (row, left)).collect(), DOWN)
        }
    }

    /// The sides of cells that bound the board, if lines divide it. They always have a line.
    fn rim(&self) -> Vec<[Point; 2]> {
        if self.lattice.course != Course::Borders {
            return Vec::new();
        }
        let (shape, corners) = (self.board.shape, self.lattice.points);
        let mut rim = Vec::new();
        for cell in self.board.cells() {
            let (row, column) = shape.locate(cell);
            let [a, b, c, d] =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| corners.cell(row + r, column + c));
            let sides = [[a, b], [a, c], [b, d], [c, d]].into_iter();
            rim.extend(sides.filter(|&[from, to]| self.lattice.joining(from, to).is_none()));
        }
        rim
    }

    pub fn draw(&self, solution: &Solution) -> Drawing {
        let mut drawing = self.blank();
        let points = self.lattice.points;
        points.cells().for_each(|point| drawing.put(self.point(point), "."));
        let edges = self.lattice.edges.iter().map(|edge| (edge.ends, solution.lines_on(edge)));
        let all = edges.chain(self.rim().into_iter().map(|ends| (ends, 1)));
        for (ends, lines) in all.filter(|&(_, lines)| lines > 0) {
            let (positions, signs) = self.between(ends);
            let sign = &signs[lines - 1][..1];
            positions.into_iter().for_each(|position| drawing.put(position, sign));
            if signs == ACROSS {
                let (row, column) = self.point(ends[0]);
                drawing.put((row, column + 1), &sign.repeat(self.width - 1));
            }
            ends.into_iter().for_each(|end| drawing.put(self.point(end), "+"));
        }
        for cell in self.board.shape.cells() {
            if let Some(text) = self.text_of(cell, solution) {
                drawing.put(self.cell(cell).0, &text);
            }
        }
        drawing
    }

    /// A `-` would look like a line, so at a point it is left to the `+` or `.` that is there.
    fn text_of(&self, cell: Cell, solution: &Solution) -> Option<String> {
        let board = self.board;
        match solution.name_at(cell) {
            _ if !self.shows_symbol(cell) => self.shown_mark(cell),
            "-" if self.lattice.course.joins_cells() => {
                board.alphabet.find("+").map(|_| ".".into())
            }
            name => Some(name.to_owned()),
        }
    }

    /// Puts brackets round the lines of `solution` that `other` lacks, and gives their number.
    pub fn bracket(&self, drawing: &mut Drawing, solution: &Solution, other: &Solution) -> usize {
        let is_new = |edge: &&Edge| solution.lines_on(edge) > other.lines_on(edge);
        let new: Vec<&Edge> = self.lattice.edges.iter().filter(is_new).collect();
        drawing.0.iter_mut().for_each(|row| row.insert(0, ' '));
        for edge in &new {
            let positions = self.between(edge.ends).0;
            let (row, column) = positions[(positions.len() - 1) / 2];
            (drawing.0[row][column], drawing.0[row][column + 2]) = ('[', ']');
        }
        new.len()
    }
}

/// Whether a symbol of the first layer could be taken for a line that meets its cell. The layer then
/// gets a block of its own, unless it is of format 1, whose answers are fixed.
pub fn would_garble_cells(board: &Board) -> bool {
    let Some(lattice) = board.lattice.as_ref().filter(|_| !board.has_plain_cells()) else {
        return false;
    };
    let is_like_line = |name: &str| {
        name != "-" && name.ends_with(|sign| ACROSS.concat().contains(sign))
            || lattice.course == Course::Marks && matches!(name, "|" | "H" | "h")
    };
    let mut names = board.alphabet.all().iter().map(|symbol| board.alphabet.name(symbol));
    lattice.course.joins_cells() && names.any(is_like_line)
}

impl Drawing {
    fn put(&mut self, (row, column): Position, text: &str) {
        self.0[row][column..].iter_mut().zip(text.chars()).for_each(|(old, new)| *old = new);
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|row| String::from_iter(row).trim_end().to_owned())
    }
}

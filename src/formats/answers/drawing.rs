//! Answers that have lines, drawn in plain text.
//!
//! Points stand in a grid with gaps between them. A line across fills its gap with `-`, and a line
//! down is a `|` in the row between. Double lines are `=` and `H`. A point that is a cell shows its
//! symbol or its mark; any other is `+` if a line meets it and `.` if none does.

use super::words::Word;
use crate::board::{
    Board, Cell, Course, Edge, Fact, Lattice, Layer, Point, Shape, Solution, Symbol,
};
use crate::compile::Assumption;
use crate::puzzle::Puzzle;
use crate::rules::Rule;
use crate::text::{counted, quote};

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
        let (shape, corners) = (self.board.shape, self.lattice.points);
        let mut rim = Vec::new();
        for cell in self.board.cells().filter(|_| self.lattice.course == Course::Borders) {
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

    /// The symbol of every cell and line in a drawing, or what keeps it from being read.
    pub fn read(&self, words: &[Word]) -> Result<Vec<Fact>, String> {
        let mut drawing = self.lay(words)?;
        let mut facts = Vec::new();
        for cell in self.board.shape.cells() {
            let ((row, column), length) = self.cell(cell);
            let text = String::from_iter(&drawing.0[row][column..column + length]);
            if self.has_cells && !self.board.is_hole(cell) {
                facts.push(Fact { site: cell, symbol: self.symbol(cell, text.trim())? });
            }
        }
        for edge in &self.lattice.edges {
            let lines = self.take_lines(edge.ends, &mut drawing)?;
            if lines > edge.drawn.len() {
                return Err(format!("{} cannot be a double line", self.board.name(edge.site)));
            }
            facts.push(Fact { site: edge.site, symbol: Symbol::new(lines) });
        }
        for ends in self.rim() {
            self.take_lines(ends, &mut drawing)?;
        }
        self.stray_sign(drawing).map_or(Ok(facts), Err)
    }

    /// What an unfinished drawing says. An `x` is no line, and a single line may yet be doubled.
    pub fn read_progress(&self, words: &[Word]) -> Result<Vec<Assumption>, String> {
        let (mut drawing, mut entries) = (self.lay(words)?, Vec::new());
        for cell in self.board.cells().filter(|&cell| self.shows_symbol(cell)) {
            let ((row, column), length) = self.cell(cell);
            let text = String::from_iter(&drawing.0[row][column..column + length]);
            if !matches!(text.trim_end_matches(['-', ' ']), "" | "+" | "." | "?" | "_") {
                entries.push((Fact { site: cell, symbol: self.symbol(cell, text.trim())? }, true));
            }
        }
        for edge in &self.lattice.edges {
            let fact = |lines| Fact { site: edge.site, symbol: Symbol::new(lines) };
            let is_cross = |&(row, column): &Position| "xX×".contains(drawing.0[row][column]);
            let cross = self.between(edge.ends).0.into_iter().find(is_cross);
            match (self.take_lines(edge.ends, &mut drawing)?, cross) {
                (0, None) => {}
                (0, Some(cross)) => {
                    drawing.put(cross, " ");
                    entries.push((fact(0), true));
                }
                (lines, _) if lines > edge.drawn.len() => {
                    return Err(format!("{} cannot be a double line", self.board.name(edge.site)));
                }
                (lines, _) if lines < edge.drawn.len() => entries.push((fact(0), false)),
                (lines, _) => entries.push((fact(lines), true)),
            }
        }
        for ends in self.rim() {
            self.take_lines(ends, &mut drawing)?;
        }
        self.stray_sign(drawing).map_or(Ok(entries), Err)
    }

    fn symbol(&self, cell: Cell, text: &str) -> Result<Symbol, String> {
        let alphabet = &self.board.alphabet;
        let bare = text.trim_end_matches(|sign| ACROSS.concat().contains(sign));
        let is_crossed = self.lattice.course == Course::Marks && matches!(bare, "|" | "H");
        let plain = || alphabet.find("-").filter(|_| matches!(bare, "" | "+" | ".") || is_crossed);
        let symbol = alphabet.all().only().or(alphabet.find(text)).or(alphabet.find(bare));
        let refusal = || format!("{} cannot be {}", self.board.name(cell), quote(text));
        symbol.or_else(plain).ok_or_else(refusal)
    }

    /// Counts the lines between two points, and rubs them out. Only the gaps of a longer edge count,
    /// since another may cross it at a point.
    fn take_lines(&self, ends: [Point; 2], drawing: &mut Drawing) -> Result<usize, String> {
        let (mut positions, signs) = self.between(ends);
        if self.lattice.course == Course::Marks {
            positions.retain(|&(row, column)| row % 2 == 1 || column % self.pitch >= self.width);
        }
        let lines_at = |&(row, column): &Position| {
            signs.iter().position(|signs| signs.contains(drawing.0[row][column])).map(|at| at + 1)
        };
        let Some(lines) = positions.iter().find_map(lines_at) else { return Ok(0) };
        let is_long = positions.len() > self.pitch - self.width || signs == DOWN;
        if is_long && positions.iter().any(|position| lines_at(position) != Some(lines)) {
            let ends = self.lattice.points.names(&ends, " to ");
            return Err(format!("the line from {ends} is not drawn all the way"));
        }
        positions.into_iter().for_each(|position| drawing.put(position, " "));
        Ok(lines)
    }

    /// What is left of a drawing without its lines and cells.
    fn stray_sign(&self, mut drawing: Drawing) -> Option<String> {
        let points = self.lattice.points.cells().map(|point| (self.point(point), self.width));
        for (position, length) in points.chain(self.board.shape.cells().map(|c| self.cell(c))) {
            drawing.put(position, &" ".repeat(length));
        }
        drawing.0.iter().enumerate().find_map(|(row, signs)| {
            let column = signs.iter().position(|&sign| sign != ' ')?;
            let near = self.lattice.points.cell(row / 2, column / self.pitch);
            let (sign, near) = (quote(&signs[column].to_string()), self.lattice.points.name(near));
            Some(format!("{sign} cannot stand where it is, next to {near}"))
        })
    }

    /// The lines of text in their rows. A row that has no line down may be blank, or missing.
    fn lay(&self, words: &[Word]) -> Result<Drawing, String> {
        let mut drawing = self.blank();
        let lines: Vec<_> =
            words.iter().filter(|word| word.starts_line()).map(|w| &w.line).collect();
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
            return Err("the drawing is missing".into());
        };
        let indent = first.text().chars().take_while(|sign| sign.is_whitespace()).count();
        let is_as_written = last.number - first.number + 1 == drawing.0.len();
        let mut row = 0;
        for line in &lines {
            let signs: Vec<char> = line.text().trim_end().chars().skip(indent).collect();
            let is_down = |sign: &char| *sign == ' ' || DOWN.concat().contains(*sign);
            if is_as_written {
                row = line.number - first.number;
            } else if row % 2 == 1 && !signs.iter().step_by(self.pitch).all(is_down) {
                row += 1;
            }
            let (number, text) = (line.number, quote(line.text().trim()));
            let Some(room) = drawing.0.get_mut(row) else {
                return Err(format!("text follows the answer, on line {number}: {text}"));
            };
            let is_out = line.text().chars().take(indent).any(|sign| !sign.is_whitespace());
            let is_short = row % 2 == 0 && signs.len() <= room.len() - self.pitch;
            if is_out || is_short || signs.len() > room.len() {
                return Err(format!("line {number} does not fit a drawing of this board: {text}"));
            }
            room[..signs.len()].copy_from_slice(&signs);
            row += 1;
        }
        if row < drawing.0.len() {
            let (found, wanted) = (counted(row.div_ceil(2), "row"), self.lattice.points.rows);
            return Err(format!("the drawing has {found} of points, not {wanted}"));
        }
        Ok(drawing)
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

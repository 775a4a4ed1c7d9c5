//! Reading a drawing, as an answer or as a player's grid.

use super::{ACROSS, DOWN, Drawing, Plan, Position};
use crate::board::{Cell, Course, Fact, Point, Symbol};
use crate::compile::Assumption;
use crate::formats::answers::words::Word;
use crate::text::{counted, quote};

impl Plan<'_> {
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

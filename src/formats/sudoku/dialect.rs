//! How a file writes its puzzles, and what each line is to a file that is written so.

use std::collections::BTreeSet;

use super::spelling::{Meaning, Spelling, first_in_order, is_blank, number};
use super::split::{self, DRAWING_BLANKS, Split};
use crate::board::Shape;

/// The cells by which a line may miss the length of a row, and still be taken for one.
const SLIPS: usize = 2;
/// Fewer cells than this are no row of any grid.
const SHORTEST_ROW: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Dialect {
    pub shape: Shape,
    /// Whether a puzzle has a line for each row, rather than one line.
    pub is_grid: bool,
    pub split: Split,
    /// The blank, if it is a character that would otherwise draw lines.
    pub drawing_blank: Option<char>,
    /// The columns beside a grid, which are empty or hold the labels of its rows.
    pub margins: usize,
    /// Whether each cell lists its candidates.
    pub is_pencilled: bool,
    pub spelling: Spelling,
    /// The number of symbols.
    pub size: usize,
}

/// What a line is. Every line is one of these, and only a `Cells` can be part of a puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LineSort {
    /// Nothing, or only a comment.
    Empty,
    /// A line drawn between rows.
    Ruling,
    /// Too few digits and blanks to matter, except within a grid, where it is a row cut short.
    Fragment,
    /// Words, a date, or the number of a puzzle.
    Title,
    /// A row or a whole puzzle, perhaps with a slip in it.
    Cells,
}

impl Dialect {
    /// A row a line, a character a cell.
    pub fn plain(shape: Shape, size: usize, spelling: Spelling) -> Self {
        Self {
            shape,
            is_grid: true,
            split: Split::Characters,
            drawing_blank: None,
            margins: 0,
            is_pencilled: false,
            spelling,
            size,
        }
    }

    /// The dialects in which `text` has the length of a puzzle or of its first row. Each differs
    /// from one of `plain` only in how it lays the cells out.
    pub fn of_line(text: &str, plain: &[Self]) -> Vec<Self> {
        let mut found = Vec::new();
        for split in Split::ALL {
            for drawing_blank in [None].into_iter().chain(DRAWING_BLANKS.map(Some)) {
                let mut lengths = vec![split.cells(text, drawing_blank).len()];
                if split == Split::Characters {
                    lengths.extend(long_fields(text, drawing_blank, 0).iter().map(Vec::len));
                }
                for plain in plain {
                    let grid = Self { split, drawing_blank, ..plain.clone() };
                    let line = Self { is_grid: false, ..grid.clone() };
                    let is_small = grid.size <= 9 && grid.spelling == Spelling::Numbers;
                    if let Some(margins) = lengths[0].checked_sub(grid.shape.columns)
                        && margins <= if split == Split::Fields { grid.shape.columns } else { 2 }
                    {
                        found.push(Self { margins, ..grid.clone() });
                        if is_small && split != Split::Characters {
                            found.push(Self { margins, is_pencilled: true, ..grid });
                        }
                    }
                    if lengths.contains(&line.length()) {
                        found.push(line);
                    } else if is_small && lengths.contains(&(line.length() * line.size)) {
                        found.push(Self { is_pencilled: true, ..line });
                    }
                }
            }
        }
        // Margins are a last resort, and so is reading `12` as two candidates.
        found.sort_by_key(|dialect| (dialect.is_pencilled, dialect.margins > 0));
        found
    }

    /// The number of cells on a line.
    pub fn length(&self) -> usize {
        match (self.is_grid, self.is_pencilled) {
            (true, _) => self.shape.columns + self.margins,
            (false, false) => self.shape.area(),
            (false, true) => self.shape.area() * self.size,
        }
    }

    /// The line without what is never part of a puzzle.
    pub fn content<'a>(&self, line: &'a str) -> &'a str {
        match &self.spelling {
            Spelling::Names(names) if names.iter().any(|name| name.starts_with(['#', '/'])) => line,
            _ => split::content(line),
        }
    }

    pub fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        self.split.cells(self.content(line), self.drawing_blank)
    }

    /// The puzzles on a line, of which there should be one. Beside it there may be other fields,
    /// among them its solution.
    pub fn puzzles<'a>(&self, line: &'a str) -> Vec<Vec<&'a str>> {
        let whole = self.cells(line);
        if self.split != Split::Characters || whole.len() == line.len() {
            return vec![whole];
        }
        let mut fields = long_fields(self.content(line), self.drawing_blank, self.length());
        if fields.len() > 1 {
            fields.retain(|cells| self.strangers(cells) <= SLIPS);
        }
        let gaps = |cells: &Vec<&str>| {
            let is_symbol =
                |cell: &&&str| matches!(self.spelling.meaning(cell, self.size), Meaning::Symbol(_));
            self.length().abs_diff(cells.iter().filter(is_symbol).count())
        };
        if fields.iter().any(|cells| gaps(cells) > self.size) {
            fields.retain(|cells| gaps(cells) > self.size);
            return fields;
        }
        vec![fields.into_iter().rev().max_by_key(gaps).unwrap_or(whole)]
    }

    /// Whether a line has just the cells of a row or a puzzle, and all are symbols or blank.
    pub fn fits(&self, line: &str) -> bool {
        let fit = |cells: &[&str]| cells.len() == self.length() && self.strangers(cells) == 0;
        self.kind(line) == LineSort::Cells
            && match self.is_grid {
                true => fit(&self.cells(line)),
                false => self.puzzles(line).iter().any(|cells| fit(cells)),
            }
    }

    pub fn kind(&self, line: &str) -> LineSort {
        let text = self.content(line);
        let cells = self.split.cells(text, self.drawing_blank);
        let is_whole = cells.len() == self.length();
        if split::is_empty(text) {
            let is_row = is_whole && self.split == Split::Fields;
            return if is_row { LineSort::Cells } else { LineSort::Empty };
        }
        if !text.contains(|c: char| c.is_alphanumeric() || self.is_odd_symbol(c)) {
            return if self.is_drawn(text, &cells) { LineSort::Ruling } else { LineSort::Cells };
        }
        let is_row = is_whole
            || self.split == Split::Fields
                && cells.len() + SLIPS >= self.length().max(SHORTEST_ROW + 1);
        if is_date(text.trim()) || !is_row && is_short_number(text.trim()) {
            return LineSort::Title;
        }
        // Whatever the dialect, a line of digits and blanks is not there to be read by a person.
        let characters = Split::Characters.cells(text, Some('-'));
        let is_digits = characters.iter().all(|cell| is_blank(cell) || is_digit(cell));
        let is_near = |cells: &[&str]| {
            let allowed = if cells.len() == self.length() { SLIPS } else { SLIPS - 1 };
            cells.len() + SLIPS >= self.length().max(SHORTEST_ROW + SLIPS)
                && self.strangers(cells) <= allowed
                && cells.iter().any(|cell| is_blank(cell) || is_digit(cell))
        };
        let is_long = |cells: &Vec<&str>| {
            let is_known =
                |cell: &&&str| self.spelling.meaning(cell, self.size) != Meaning::Unknown;
            let known = cells.iter().filter(is_known).count();
            2 * known > self.shape.area().max(cells.len()) || is_near(cells)
        };
        let is_cells = is_digits && characters.len() >= SHORTEST_ROW
            || is_whole && self.strangers(&cells) < SLIPS
            || is_near(&cells)
            || !self.is_grid && self.puzzles(line).iter().any(is_long)
            || self.is_grid && is_long(&characters);
        match (is_cells, is_digits) {
            (true, _) => LineSort::Cells,
            (false, true) => LineSort::Fragment,
            (false, false) => LineSort::Title,
        }
    }

    /// The spelling on a line that only lists the symbols or labels the columns.
    pub fn header(&self, line: &str) -> Option<Spelling> {
        let text = self.content(line);
        let text = text.rsplit(':').next().unwrap_or(text);
        let words = Split::Words.cells(text, None);
        let columns = self.shape.columns;
        // A spreadsheet may have a word in the corner.
        let has_corner = words.len() == columns + 1 && words[0].len() > 1;
        let labels = &words[usize::from(has_corner)..];
        (Spelling::listed(labels, columns))
            .or_else(|| Spelling::listed(&Split::Characters.cells(text, None), columns))
    }

    /// How many different characters the cells have that are no symbol, blank or label.
    fn strangers(&self, cells: &[&str]) -> usize {
        let has_label =
            self.margins > 0 && cells.first().is_some_and(|cell| number(cell).is_some());
        let is_stranger = |cell: &&&str| {
            let is_candidates = self.is_pencilled && cell.bytes().all(|byte| byte.is_ascii_digit());
            !is_candidates && self.spelling.meaning(cell, self.size) == Meaning::Unknown
        };
        let strangers = cells[usize::from(has_label)..].iter().filter(is_stranger);
        strangers.flat_map(|cell| cell.chars()).collect::<BTreeSet<_>>().len()
    }

    /// Whether a character that is no letter or digit is a symbol.
    fn is_odd_symbol(&self, c: char) -> bool {
        matches!(&self.spelling, Spelling::Names(names) if names.iter().any(|name| name.contains(c)))
    }

    /// Whether a line that has no symbol is a drawn line, rather than a row of blanks.
    fn is_drawn(&self, text: &str, cells: &[&str]) -> bool {
        let is_ours = |c| Some(c) == self.drawing_blank;
        let draws = |c| DRAWING_BLANKS.contains(&c) || matches!(c, '=' | '~' | '─' | '━' | '═');
        if text.contains(|c| draws(c) && !is_ours(c)) || cells.is_empty() {
            return true;
        }
        cells.len() != self.length() && (text.contains(is_ours) || cells.len() < SHORTEST_ROW)
    }

    /// The cells of a grid without its margins, which must be empty or count up.
    pub fn trim(&self, rows: &mut [Vec<&str>]) -> Result<(), Margins> {
        let is_margin = |&column: &usize| {
            let cells: Vec<&str> = rows.iter().map(|row| row[column]).collect();
            cells.concat().is_empty() || first_in_order(&cells).is_some()
        };
        let left = (0..self.margins).take_while(is_margin).count();
        let right = (0..self.length()).rev().take(self.margins).take_while(is_margin).count();
        let has_labels = (0..left).rfind(|&column| !rows[0][column].is_empty());
        let left = match has_labels {
            Some(column) if column + 1 + right >= self.margins => column + 1,
            _ if left + right < self.margins => return Err(Margins::Missing),
            _ if left + right > self.margins => return Err(Margins::Ambiguous),
            _ => left,
        };
        for row in rows {
            row.drain(..left);
            row.truncate(self.shape.columns);
        }
        Ok(())
    }
}

/// Why the columns of a grid cannot be told from those beside it.
pub enum Margins {
    Missing,
    Ambiguous,
}

/// The fields of a line that have more than half of `length` cells. A bar ends a field too, unless
/// it rules off parts of one that has just that length.
fn long_fields(text: &str, blank: Option<char>, length: usize) -> Vec<Vec<&str>> {
    let mut long = Vec::new();
    for field in split::fields(text).filter(|field| 2 * field.len() > length) {
        let whole = Split::Characters.cells(field, blank);
        if whole.len() != length && field.contains('|') {
            long.extend(field.split('|').map(|part| Split::Characters.cells(part, blank)));
        }
        if whole.len() == length || length == 0 || !field.contains('|') {
            long.push(whole);
        }
    }
    long.retain(|cells| 2 * cells.len() > length);
    long
}

fn is_digit(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
}

/// A count such as `1000`, or the number or rating of a puzzle, perhaps as in `*** 5 ***`.
fn is_short_number(text: &str) -> bool {
    let text = text.trim_end_matches([',', ';']);
    let number = match text.split(' ').collect::<Vec<_>>()[..] {
        [left, number, right] if left == right && !left.contains(char::is_alphanumeric) => number,
        _ => text.strip_suffix(['.', ':', ')']).unwrap_or(text).trim_start_matches('('),
    };
    number.len() <= 6
        && number.starts_with(|c| ('1'..='9').contains(&c))
        && number.parse::<f64>().is_ok()
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';']).next().unwrap_or(text);
    let parts: Vec<&str> = day.split(['-', '/', '.']).collect();
    let is_year = |part: &str| part.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let is_day = |part: &str| part.parse().is_ok_and(|day: u32| (1..=31).contains(&day));
    let is_date = |a, b, c| is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c));
    text.len() <= "2026-12-25T12:00:00+00:00".len()
        && matches!(parts[..], [a, b, c] if is_date(a, b, c))
}

//! One puzzle, read strictly under a dialect: its cells, and the clues that they make.

use super::block::Row;
use super::boxes;
use super::dialect::{Dialect, Margins};
use super::spelling::{Meaning, Spelling, is_blank};
use super::split::{DRAWING_BLANKS, Split};
use crate::board::{Shape, Symbol, Symbols};
use crate::text::{InputError, Line, counted, quote};

const BLANKS: &str = "a blank is . 0 _ * - + ? x or -1";

/// A puzzle as it is written.
pub struct Grid {
    pub spelling: Spelling,
    /// The boxes that its ruling shows, or else the usual ones.
    pub boxes: Option<Shape>,
    /// What each cell allows. A blank is the empty set.
    pub cells: Vec<Symbols>,
    /// Whether some cell is written with several characters.
    pub is_spaced: bool,
}

impl Grid {
    /// Reads the one line of a puzzle, or a line for each row. With `is_sudoku`, the symbols and
    /// the boxes are the grid's to choose.
    pub fn read(rows: &[Row], dialect: &Dialect, is_sudoku: bool) -> Result<Self, InputError> {
        let by_row = if dialect.is_grid {
            cells_of_rows(rows, dialect)?
        } else {
            vec![cells_of_line(&rows[0].line, dialect)?]
        };
        let mut boxes = dialect.shape.default_box();
        if is_sudoku && dialect.is_grid {
            boxes = boxes::ruled(rows, &by_row, dialect.split)?;
        }
        let texts = by_row.concat();
        let line_of = |index: usize| &rows[index / by_row[0].len()].line;
        check_blanks(&texts, rows, dialect)?;
        let mut spelling = dialect.spelling.clone();
        if is_sudoku && !dialect.is_pencilled {
            let complain = |(index, why)| line_of(index).complain(texts[index], why);
            spelling = spelling.revise(&texts, dialect.size).map_err(complain)?;
        }
        let cells = if dialect.is_pencilled {
            candidates(&texts, dialect)
        } else {
            givens(&texts, &spelling, dialect.size)
        };
        let cells = cells.map_err(|index| {
            let Shape { rows, columns } = dialect.shape;
            let (text, range) = (texts[index], spelling.range(dialect.size));
            let kind = if is_sudoku { "Sudoku" } else { "grid of this family" };
            let (what, remark) = match (dialect.is_pencilled, dialect.is_grid) {
                (false, _) => ("a symbol", format!("expected {range}; {BLANKS}")),
                (true, true) => ("the candidates of a cell", format!("expected some of {range}")),
                (true, false) => ("a candidate", "each has a place of its own in its cell".into()),
            };
            let message = format!("{} is not {what} of a {rows}×{columns} {kind}", quote(text));
            line_of(index).error(text, message).remark(remark)
        })?;
        let is_wide = |text: &&str| text.len() > 1 && !is_blank(text) && text.chars().count() > 1;
        let is_spaced = !dialect.is_pencilled && texts.iter().any(is_wide);
        Ok(Self { spelling, boxes, cells, is_spaced })
    }

    /// How many different symbols it shows.
    pub fn symbols_used(&self) -> usize {
        self.cells.iter().fold(Symbols::EMPTY, |all, &some| all | some).len()
    }
}

fn cells_of_line<'a>(line: &'a Line, dialect: &Dialect) -> Result<Vec<&'a str>, InputError> {
    let mut puzzles = dialect.puzzles(line.text());
    if let Some(second) = puzzles.get(1) {
        return Err(line.error(second[0], "a line holds one puzzle, and this is a second"));
    }
    let cells = puzzles.swap_remove(0);
    if cells.len() == dialect.length() {
        return Ok(cells);
    }
    let message =
        format!("this puzzle has {}, not {}", counted(cells.len(), "cell"), dialect.length());
    Err(match cells[..] {
        [first, .., last] => line.error_between(first, last, message).remark(BLANKS),
        _ => line.wrong(message),
    })
}

fn cells_of_rows<'a>(rows: &'a [Row], dialect: &Dialect) -> Result<Vec<Vec<&'a str>>, InputError> {
    let mut cells: Vec<Vec<&str>> = rows.iter().map(|row| dialect.cells(row.line.text())).collect();
    let miscounted = |row: &Row, length: usize| {
        let wanted = dialect.shape.columns;
        row.line.wrong(format!("this row has {}, not {wanted}", counted(length, "cell")))
    };
    for (row, cells) in rows.iter().zip(&cells) {
        if cells.len() != dialect.length() {
            return Err(miscounted(row, cells.len().saturating_sub(dialect.margins)).remark(BLANKS));
        }
    }
    match dialect.trim(&mut cells) {
        Ok(()) => Ok(cells),
        Err(Margins::Missing) => Err(miscounted(&rows[0], dialect.length())),
        Err(Margins::Ambiguous) => Err(miscounted(&rows[0], dialect.length()).remark(
            "both edges have an empty column; write the blanks as 0, or delete the one outside",
        )),
    }
}

/// Refuses a dialect that takes the blank for a drawn line, or the other way round.
fn check_blanks(cells: &[&str], rows: &[Row], dialect: &Dialect) -> Result<(), InputError> {
    let line = &rows[0].line;
    let draws = |cell: &&str| matches!(cell.as_bytes(), &[c] if DRAWING_BLANKS.contains(&c.into()));
    let has_symbol = |cells: &[&str]| cells.iter().any(|cell| !is_blank(cell));
    let is_right = match dialect.drawing_blank {
        None => !cells.iter().any(draws),
        // A line of stars with no symbol is a banner, unless it has the length of a usual puzzle.
        Some(blank) if !has_symbol(cells) => {
            matches!(blank, '*' | '_') && (dialect.is_grid || cells.len() == 81)
        }
        Some(blank) => (cells.chunks(cells.len() / rows.len()))
            .any(|row| has_symbol(row) && row.iter().any(|cell| cell.contains(blank))),
    };
    if !is_right {
        return Err(line.wrong("this puzzle has another blank than those before it"));
    }
    let has_minus_one = || rows.iter().any(|row| dialect.content(row.line.text()).contains("-1"));
    if dialect.split == Split::Characters
        && !cells.iter().any(|cell| is_blank(cell))
        && has_minus_one()
    {
        return Err(line.wrong("where -1 is the blank, cells need spaces or commas between them"));
    }
    Ok(())
}

/// Fails with the index of a cell that is neither a symbol nor blank.
fn givens(texts: &[&str], spelling: &Spelling, size: usize) -> Result<Vec<Symbols>, usize> {
    let mut cells = Vec::with_capacity(texts.len());
    for (index, text) in texts.iter().enumerate() {
        cells.push(match spelling.meaning(text, size) {
            Meaning::Symbol(symbol) => Symbols::of(symbol),
            Meaning::Blank => Symbols::EMPTY,
            Meaning::Unknown => return Err(index),
        });
    }
    Ok(cells)
}

/// In a grid, a cell lists its candidates. On a line, it has a place for each symbol.
fn candidates(texts: &[&str], dialect: &Dialect) -> Result<Vec<Symbols>, usize> {
    let size = dialect.size;
    let per_cell = if dialect.is_grid { 1 } else { size };
    let mut cells = vec![Symbols::EMPTY; dialect.shape.area()];
    for (index, text) in texts.iter().enumerate() {
        let cell = &mut cells[index / per_cell];
        for digit in text.matches(|_| true) {
            let fits = |symbol| match dialect.is_grid {
                true => !cell.contains(symbol),
                false => symbol == Symbol::new(index % size),
            };
            match Spelling::Numbers.meaning(digit, size) {
                Meaning::Symbol(symbol) if fits(symbol) => *cell |= Symbols::of(symbol),
                Meaning::Blank if !dialect.is_grid => {}
                _ => return Err(index),
            }
        }
        if cell.is_empty() && (index + 1).is_multiple_of(per_cell) {
            return Err(index);
        }
    }
    Ok(cells)
}

//! Telling whether a line belongs to a Sudoku.

use super::dialect::{Dialect, LineSort};
use super::spelling::is_blank;
use super::split::{self, Split};
use super::sudoku_dialects;

/// Whether a line is plainly a Sudoku or a row of one.
pub fn is_data(text: &str) -> bool {
    let cells = Split::Characters.cells(split::content(text), Some('-'));
    let has_digit = cells.iter().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9']));
    let fits =
        |dialect: &Dialect| dialect.fits(text) && dialect.margins == 0 && !dialect.is_pencilled;
    let usual = &sudoku_dialects()[0];
    let is_near = cells.len() >= usual.length() - 1 && usual.kind(text) == LineSort::Cells;
    is_near
        || has_digit && Dialect::of_line(split::content(text), &sudoku_dialects()).iter().any(fits)
}

/// Whether a line that fits no format could be a row in letters, or an empty one.
pub fn may_be_data(text: &str) -> bool {
    let has_blanks =
        |dialect: &Dialect| dialect.cells(text).iter().filter(|cell| is_blank(cell)).count() > 1;
    Dialect::of_line(split::content(text), &sudoku_dialects()).iter().any(has_blanks)
}

/// Whether the line has a puzzle as one of its fields, as in `17:4.....8.5.3…`.
pub fn has_whole_puzzle(text: &str) -> bool {
    let dialects = Dialect::of_line(split::content(text), &sudoku_dialects());
    dialects.iter().any(|dialect| !dialect.is_grid && dialect.fits(text))
}

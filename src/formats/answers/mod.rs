//! Answers, as `solve` prints them and as `verify` reads them.

mod claim;
mod read;
mod strict;
mod words;

use std::fmt::Write;

pub use claim::Claim;
pub use read::{Answer, Answers};

use super::sudoku;
use crate::board::{Alphabet, Board, Solution, Symbol};
use crate::puzzle::{Layout, Puzzle};

impl Puzzle {
    /// A solution as `puzzlec solve` prints it, in the output format that belongs to the puzzle's own.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("1.....2..3.....4")?[0];
    /// let solution = puzzlec::solve(puzzle, &Default::default())?.unwrap();
    /// assert_eq!(puzzle.answer(&solution), "1243342143122134\n");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn answer(&self, solution: &Solution) -> String {
        lay_out(self, &solution.board, Ok(&solution.symbols))
    }

    /// Words that stand in the place of a solution, in the same output format.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'latin'")?[0];
    /// assert_eq!(puzzle.answer_in_words("No solution"), "Puzzle 1\nNo solution\n");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn answer_in_words(&self, words: &str) -> String {
        lay_out(self, self.board(), Err(words))
    }
}

/// The line above an answer, without its line end, if the layout has one.
fn write_heading(out: &mut String, puzzle: &Puzzle) {
    // Writing to a string cannot fail.
    let _ = match puzzle.layout {
        Layout::Sudoku { .. } => Ok(()),
        Layout::ChocolateFix => write!(out, "Puzzle #{}:", puzzle.number),
        Layout::Sudominoku | Layout::Rows => write!(out, "Puzzle {}", puzzle.number),
    };
}

/// An answer that has a symbol for each site, or words in its place.
fn lay_out(puzzle: &Puzzle, board: &Board, answer: Result<&[Symbol], &str>) -> String {
    let mut out = String::with_capacity(2 * board.shape.area() + 32);
    let (between_cells, between_rows, end) = match puzzle.layout {
        Layout::Sudominoku => ("", "\n", "\n"),
        Layout::ChocolateFix => (" ", "\n", "\n\n"),
        Layout::Sudoku { is_grid, is_spaced } => {
            let space = if is_spaced { " " } else { "" };
            if is_grid { (space, "\n", "\n\n") } else { (space, space, "\n") }
        }
        Layout::Rows => (" ", "\n", "\n"),
    };
    if !matches!(puzzle.layout, Layout::Sudoku { .. }) {
        write_heading(&mut out, puzzle);
        out.push('\n');
    }
    match answer {
        Err(words) => out.push_str(words),
        Ok(symbols) => {
            let layer = board.shown_layer();
            let is_spaced = !matches!(puzzle.layout, Layout::Sudoku { is_spaced: false, .. });
            for (index, row) in symbols[layer.range.clone()].chunks(board.shape.columns).enumerate()
            {
                if index > 0 {
                    out.push_str(between_rows);
                }
                write_row(&mut out, row, &layer.alphabet, between_cells, is_spaced);
            }
        }
    }
    out.push_str(end);
    out
}

#[inline]
fn write_row(
    out: &mut String,
    row: &[Symbol],
    alphabet: &Alphabet,
    between: &str,
    is_spaced: bool,
) {
    for (index, &symbol) in row.iter().enumerate() {
        if index > 0 && !between.is_empty() {
            out.push_str(between);
        }
        match *alphabet.name(symbol).as_bytes() {
            [byte] => out.push(char::from(byte & 0x7f)),
            _ => out.push_str(&sudoku::name(alphabet, symbol, is_spaced)),
        }
    }
}

//! Answers, as `solve` prints them and as `verify` reads them.

mod attempt;
mod blocks;
mod claim;
mod drawing;
mod facts;
mod fences;
mod filling;
mod json;
mod numbered;
mod plain;
mod progress;
mod read;
mod strict;
mod words;

use std::fmt::Write;

pub use claim::{Claim, wrong_sizes};
pub use drawing::Plan;
pub use progress::Entries;
pub use read::{Answer, Answers};

use super::sudoku;
use crate::board::{Alphabet, Solution, Symbol};
use crate::puzzle::{Layout, Puzzle};
use crate::text::join;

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
        lay_out(self, Ok(solution))
    }

    /// Words that stand in the place of a solution, in the same output format.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'latin'")?[0];
    /// assert_eq!(puzzle.answer_in_words("No solution"), "Puzzle 1\nNo solution\n");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn answer_in_words(&self, words: &str) -> String {
        lay_out(self, Err(words))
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

/// An answer, or words in its place.
fn lay_out(puzzle: &Puzzle, answer: Result<&Solution, &str>) -> String {
    let board = answer.map_or(puzzle.board(), |solution| &solution.board);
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
        Ok(solution) if let Some(plan) = Plan::of(puzzle).filter(|_| board == puzzle.board()) => {
            out += &join(plan.draw(solution).rows(), "\n");
        }
        Ok(solution) if board.has_holes() || board.lattice.is_some() => {
            let rows = solution.grid().into_iter().map(|row| row.join(between_cells));
            out += &join(rows, between_rows);
        }
        Ok(Solution { symbols, .. }) => {
            let layer = board.shown_layer();
            if let (Some(bytes), "") = (layer.alphabet.bytes(), between_cells) {
                write_digits(
                    &mut out,
                    &symbols[layer.range.clone()],
                    bytes,
                    board.shape.columns,
                    between_rows,
                );
                return out + end;
            }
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
    if let (Ok(solution), Layout::Rows) = (answer, puzzle.layout) {
        blocks::write(&mut out, solution);
    }
    out.push_str(end);
    out
}

fn write_row(
    out: &mut String,
    row: &[Symbol],
    alphabet: &Alphabet,
    between: &str,
    is_spaced: bool,
) {
    for (index, &symbol) in row.iter().enumerate() {
        if index > 0 {
            out.push_str(between);
        }
        out.push_str(&sudoku::name(alphabet, symbol, is_spaced));
    }
}

/// The commonest answer by far: a byte for each cell, with nothing between.
fn write_digits(
    out: &mut String,
    symbols: &[Symbol],
    bytes: &[u8],
    columns: usize,
    between_rows: &str,
) {
    let mut text = std::mem::take(out).into_bytes();
    for (index, row) in symbols.chunks(columns).enumerate() {
        if index > 0 {
            text.extend(between_rows.bytes());
        }
        text.extend(row.iter().map(|symbol| bytes[symbol.index()]));
    }
    *out = String::from_utf8(text).unwrap_or_default();
}

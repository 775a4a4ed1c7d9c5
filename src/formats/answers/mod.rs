//! Answers, as `solve` prints them and as `verify` reads them.

mod claim;
mod read;
mod strict;
mod words;

use std::fmt::Write;

pub use claim::Claim;
pub use read::Answers;

use super::sudoku;
use crate::board::{Site, Solution, Symbol};
use crate::puzzle::{Layout, Puzzle};

/// Appends a solution, or the words that stand in its place.
pub fn write(out: &mut String, puzzle: &Puzzle, answer: Result<&Solution, &str>) {
    lay_out(out, puzzle, answer.map(|solution| |site| solution.symbols[site]));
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

/// Appends an answer whose symbols come from a function, or words in its place.
fn lay_out(out: &mut String, puzzle: &Puzzle, answer: Result<impl Fn(Site) -> Symbol, &str>) {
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
        write_heading(out, puzzle);
        out.push('\n');
    }
    let shape = puzzle.board().shape;
    match answer {
        Err(words) => out.push_str(words),
        Ok(symbol_at) => {
            let layer = puzzle.board().shown_layer();
            let is_spaced = !matches!(puzzle.layout, Layout::Sudoku { is_spaced: false, .. });
            for row in 0..shape.rows {
                if row > 0 {
                    out.push_str(between_rows);
                }
                for column in 0..shape.columns {
                    if column > 0 {
                        out.push_str(between_cells);
                    }
                    let site = Site::new(layer.range.start + shape.cell(row, column).index());
                    *out += &sudoku::name(&layer.alphabet, symbol_at(site), is_spaced);
                }
            }
        }
    }
    out.push_str(end);
}

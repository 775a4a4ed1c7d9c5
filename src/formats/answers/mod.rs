//! Answers, as `solve` prints them and as `verify` reads them.

mod read;

use std::fmt::Write;

pub use read::{Answers, Claim};

use super::sudoku;
use crate::board::{Cell, Solution};
use crate::puzzle::{Layout, Puzzle};

/// What stands for one cell in an answer.
pub fn write_cell(out: &mut String, puzzle: &Puzzle, solution: &Solution, cell: Cell) {
    match puzzle.layout {
        Layout::Sudominoku | Layout::SudokuLine | Layout::SudokuGrid => {
            out.push(sudoku::letter(solution.symbols[cell]))
        }
        _ if puzzle.family.answer_is_tiling => out.push_str(solution.pieces[cell].letter()),
        _ => out.push_str(solution.name_at(cell)),
    }
}

/// Appends a solution, or the words that stand in its place.
pub fn write(out: &mut String, puzzle: &Puzzle, answer: Result<&Solution, &str>) {
    let (header, between_cells, between_rows, end) = match puzzle.layout {
        Layout::Sudominoku => (Some(("", "")), "", "\n", "\n"),
        Layout::ChocolateFix => (Some(("#", ":")), " ", "\n", "\n\n"),
        Layout::SudokuLine => (None, "", "", "\n"),
        Layout::SudokuGrid => (None, "", "\n", "\n\n"),
        Layout::Rows => (Some(("", "")), " ", "\n", "\n"),
    };
    if let Some((before, after)) = header {
        // Writing to a string cannot fail.
        let _ = writeln!(out, "Puzzle {before}{}{after}", puzzle.number);
    }
    let shape = puzzle.board().shape;
    match answer {
        Err(words) => out.push_str(words),
        Ok(solution) => {
            for row in 0..shape.rows {
                out.extend((row > 0).then_some(between_rows));
                for column in 0..shape.columns {
                    out.extend((column > 0 && !between_cells.is_empty()).then_some(between_cells));
                    write_cell(out, puzzle, solution, shape.cell(row, column));
                }
            }
        }
    }
    out.push_str(end);
}

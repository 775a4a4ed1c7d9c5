//! The answer that a setter asks for, such as the picture of a nonogram.

use std::sync::Arc;

use super::order::refuse;
use super::planting::blank_item;
use crate::board::{Board, Fact, On, Shape, Spot};
use crate::error::{Error, Result};
use crate::formats::answers::{Entries, Plan};
use crate::puzzle::{ClueKind, Puzzle};
use crate::text::{InputError, clip, listing, quote};

/// What the answer says, in the sites of the board that it was read on.
pub struct Wanted {
    pub facts: Vec<Fact>,
    pub board: Arc<Board>,
}

impl Wanted {
    pub fn read(base: &Puzzle, text: &str) -> Result<Self> {
        let layer = base.board().shown_layer();
        if layer.on == On::Pieces {
            return refuse(
                "the answer of this family is a tiling, which does not tell its numbers",
            );
        }
        let advice = if Plan::of(base).is_some() {
            "draw its lines as `solve` does; if it has marks, they go in a puzzle file too, as `?`"
                .into()
        } else {
            let signs = layer.alphabet.all().iter().map(|it| quote(layer.alphabet.name(it)));
            format!("write each cell as {}", clip(&listing(signs, "or"), 200))
        };
        let finished = Entries::read(base, text, "the answer").and_then(|entries| {
            Ok(entries
                .finished(base)
                .ok_or_else(|| InputError::new("the answer is not finished"))?)
        });
        let facts = match finished {
            Err(Error::Input(error)) => return refuse(format!("{}; {advice}", error.message())),
            finished => finished?,
        };
        let facts = facts.into_iter().filter(|&(_, truth)| truth).map(|(fact, _)| fact);
        Ok(Self { facts: facts.collect(), board: base.board().clone() })
    }
}

/// The lines of an answer, without the heading that `solve` gives it.
fn lines(text: &str) -> Vec<&str> {
    let is_above = |line: &&str| {
        line.split_whitespace().next().is_none_or(|word| word.eq_ignore_ascii_case("Puzzle"))
    };
    text.trim_end().lines().skip_while(is_above).map(str::trim_end).collect()
}

/// The cells of a grid, which are words or else characters.
fn grid(text: &str) -> Vec<Vec<&str>> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;|".contains(sign);
    let row = |line| {
        let words: Vec<&str> = str::split(line, is_gap).filter(|word| !word.is_empty()).collect();
        if let [word] = words[..] { word.matches(|_| true).collect() } else { words }
    };
    lines(text).into_iter().map(row).filter(|row| !row.is_empty()).collect()
}

pub fn shape(base: &Puzzle, text: &str) -> Result<Shape> {
    if let Some(plan) = Plan::of(base) {
        return Ok(plan.shape_of(&lines(text)));
    }
    let grid = grid(text);
    let Some(first) = grid.first() else { return refuse("the answer is empty") };
    match grid.iter().position(|row| row.len() != first.len()) {
        Some(odd) => refuse(format!(
            "in the answer, row {} has {} cells, and the first has {}",
            odd + 1,
            grid[odd].len(),
            first.len()
        )),
        // A Sudoku is written on one line.
        None if grid.len() == 1 && first.len() == base.board().shape.area() => {
            Ok(base.board().shape)
        }
        None => Ok(Shape { rows: grid.len(), columns: first.len() }),
    }
}

/// Where marks are holes, the answer has a `.` for each.
pub fn with_holes(base: Puzzle, text: &str, shaping: &[Arc<ClueKind>]) -> Result<Puzzle> {
    let (board, words) = (base.board(), grid(text).concat());
    let Some(kind) = shaping.iter().find(|kind| kind.is_hole) else { return Ok(base) };
    if !base.clues.is_empty() || words.len() != board.shape.area() || Plan::of(&base).is_some() {
        return Ok(base);
    }
    let holes = board.cells().filter(|cell| words[cell.index()] == ".");
    let mut sheet = base.own_sheet()?;
    sheet.clues.extend(holes.map(|cell| blank_item(kind, Spot::Cell(cell), None)));
    base.on(sheet)
}

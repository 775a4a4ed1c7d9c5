//! The answer that a setter asks for, such as the picture of a nonogram.

use std::sync::Arc;

use super::order::refuse;
use super::planting::blank_item;
use crate::board::{Board, Fact, On, Shape, Spot};
use crate::error::{Error, Result};
use crate::formats::answers::{Entries, Plan};
use crate::limits;
use crate::puzzle::{ClueKind, Puzzle};
use crate::text::{
    DELIMITERS, InputError, Line, Lines, clip, fields, filled_part, join, listing, quote,
};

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
fn lines(text: &str) -> Result<Vec<Line>> {
    let is_above = |line: &Line| match line.text().split_whitespace().next() {
        Some(word) => word.eq_ignore_ascii_case("Puzzle"),
        // Tabs alone are a row of empty fields.
        None => !line.text().contains('\t'),
    };
    let lines = Lines::new(text.as_bytes(), "the answer", limits::TEXT).take_rest("the answer")?;
    Ok(lines.into_iter().skip_while(is_above).collect())
}

/// The cells of a grid, which are fields, or words, or else characters.
fn grid<'t>(base: &Puzzle, lines: &'t [Line]) -> Vec<Vec<&'t str>> {
    let rows = lines.iter().map(Line::text).filter(|row| !row.trim_matches(' ').is_empty());
    let rows: Vec<&str> = rows.collect();
    if let Some(table) = table(base, &rows) {
        return table;
    }
    let is_gap = |sign: char| sign.is_whitespace() || ",;|".contains(sign);
    let row = |line| {
        let words: Vec<&str> = str::split(line, is_gap).filter(|word| !word.is_empty()).collect();
        if let [word] = words[..] { word.matches(|_| true).collect() } else { words }
    };
    rows.into_iter().map(row).filter(|row| !row.is_empty()).collect()
}

/// The fields of a spreadsheet's rows, with `.` for an empty one, unless those are only its margins.
fn table<'t>(base: &Puzzle, rows: &[&'t str]) -> Option<Vec<Vec<&'t str>>> {
    let alphabet = &base.board().shown_layer().alphabet;
    let delimiter = DELIMITERS.into_iter().find(|&it| rows.iter().all(|row| row.contains(it)))?;
    let table: Vec<Vec<&str>> = rows.iter().map(|row| fields(row, delimiter)).collect();
    let all = table.concat();
    let is_cell = |field: &&str| field.chars().count() <= 1 || alphabet.find(field).is_some();
    let is_blank = |field: &&str| {
        *field == "." || alphabet.empty().is_some_and(|it| alphabet.name(it) == *field)
    };
    let may_have_blanks =
        alphabet.empty().is_some() || base.family.template.kinds.iter().any(|kind| kind.is_hole);
    let are_margins =
        filled_part(&table).is_some() && (all.iter().any(is_blank) || !may_have_blanks);
    if are_margins || !all.iter().all(is_cell) {
        return None;
    }
    let dotted = |field: &'t str| if field.is_empty() { "." } else { field };
    Some(table.into_iter().map(|row| row.into_iter().map(dotted).collect()).collect())
}

pub fn shape(base: &Puzzle, text: &str) -> Result<Shape> {
    let lines = lines(text)?;
    if let Some(plan) = Plan::of(base) {
        let text = join(lines.iter().map(|line| line.text().trim_end()), "\n");
        let rows = text.trim_end().lines().skip_while(|row| row.is_empty());
        return Ok(plan.shape_of(&Vec::from_iter(rows)));
    }
    let grid = grid(base, &lines);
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
    let lines = lines(text)?;
    let (board, words) = (base.board(), grid(&base, &lines).concat());
    let Some(kind) = shaping.iter().find(|kind| kind.is_hole) else { return Ok(base) };
    if !base.clues.is_empty() || words.len() != board.shape.area() || Plan::of(&base).is_some() {
        return Ok(base);
    }
    let holes = board.cells().filter(|cell| words[cell.index()] == ".");
    let mut sheet = base.own_sheet()?;
    sheet.clues.extend(holes.map(|cell| blank_item(kind, Spot::Cell(cell), None)));
    base.on(sheet)
}

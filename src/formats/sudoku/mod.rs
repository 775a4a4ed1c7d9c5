//! Sudoku text: a puzzle a line, or a grid of rows, amid whatever else people keep in such files.

mod scan;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::{Parser, toml};
use crate::board::{Board, Shape, Symbol};
use crate::error::Result;
use crate::puzzle::{Entry, Family, Layout, Puzzle};
use crate::rules::{Is, Rule};
use crate::text::{InputError, Line, Lines, counted, listing, quote};
use scan::{SIDES, Scan, are_small, is_blank, scan, side_of, value};

const BLANKS: &str = "a blank is . 0 _ * or x";

pub struct Sudoku;

pub fn is_data(text: &str) -> bool {
    matches!(scan(text), Scan::Row(_) | Scan::Whole(_) | Scan::Second(_))
}

/// Whether the line has a puzzle as one of its fields, as in `17:4.....8.5.3…`.
pub fn has_whole_puzzle(text: &str) -> bool {
    let is_whole =
        |field| matches!(scan(field), Scan::Whole(cells) if side_of(cells.len()).is_some());
    text.split([':', ',']).any(is_whole)
}

/// The Sudoku family of this side, if the format has one. It is parsed once.
pub fn family(side: usize) -> Result<Arc<Family>> {
    static PARSED: [OnceLock<Arc<Family>>; SIDES.len()] = [const { OnceLock::new() }; _];
    let refusal = || {
        InputError::new(format!(
            "the sudoku format cannot hold a side other than {}",
            listing(SIDES, "or")
        ))
    };
    let slot = &PARSED[SIDES.iter().position(|&known| known == side).ok_or_else(refusal)?];
    toml::cached(slot, || toml::variant(&format!("extends = 'sudoku'\nsize = {side}")))
}

impl Parser for Sudoku {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        while let Some(line) = lines.take()? {
            let cells = match scan(line.text()) {
                Scan::Whole(cells) => cells,
                Scan::Second(field) => {
                    return Err(line
                        .error(field, "a line holds one puzzle, and this is a second")
                        .into());
                }
                Scan::Row(cells) if is_whole_4x4(&cells, lines)? => cells,
                Scan::Row(cells) if is_heading(&cells, lines)? => continue,
                Scan::Row(cells) if !is_count(&line, cells.len(), lines)? => {
                    return grid(line.clone(), lines).map(Some);
                }
                _ => continue,
            };
            let Some(side) = side_of(cells.len()) else {
                let wanted = SIDES
                    .map(|side| side * side)
                    .into_iter()
                    .min_by_key(|area| area.abs_diff(cells.len()));
                let message = format!(
                    "this puzzle has {}, not {}",
                    counted(cells.len(), "cell"),
                    wanted.unwrap_or(0)
                );
                return Err(line
                    .error_between(cells[0], cells[cells.len() - 1], message)
                    .remark(BLANKS)
                    .into());
            };
            return puzzle(side, &[(&line, cells)], Layout::SudokuLine).map(Some);
        }
        Ok(None)
    }

    fn recovers(&self) -> bool {
        true
    }
}

/// Sixteen cells with nothing above 4 are a 4×4, unless they are the first row of a 16×16. A row
/// repeats no symbol, and has higher ones in the rows below it.
fn is_whole_4x4(cells: &[&str], lines: &mut Lines) -> Result<bool> {
    if !(14..=18).contains(&cells.len()) || !are_small(cells) {
        return Ok(false);
    }
    if (1..cells.len()).any(|at| !is_blank(cells[at]) && cells[..at].contains(&cells[at])) {
        return Ok(true);
    }
    for index in 0..40 {
        match lines.peek(index)?.map(|line| scan(line.text())) {
            Some(Scan::Row(cells)) if cells.len() == 16 && !are_small(&cells) => return Ok(false),
            Some(Scan::Row(_) | Scan::Blank | Scan::Ruling | Scan::EmptyFields(_)) => {}
            _ => break,
        }
    }
    Ok(true)
}

/// Column numbers and borders of `*` or `_` look like rows, but leave a grid one or two too many.
fn is_heading(cells: &[&str], lines: &mut Lines) -> Result<bool> {
    let is_border = ["*", "_"].iter().any(|mark| cells.iter().all(|cell| cell == mark));
    if !is_border && !cells.iter().zip(1..).all(|(cell, column)| value(cell) == Some(column)) {
        return Ok(false);
    }
    let mut below = 0;
    for index in 0..3 * cells.len() {
        match lines.peek(index)?.map(|line| scan(line.text())) {
            Some(Scan::Row(_)) => below += 1,
            Some(Scan::Ruling) => {}
            _ => break,
        }
    }
    Ok(below == cells.len() || is_border && (below == 0 || below == cells.len() + 1))
}

/// A short number above a puzzle counts or numbers puzzles, unless a row as short comes next.
fn is_count(line: &Line, length: usize, lines: &mut Lines) -> Result<bool> {
    if length > 6
        || !line
            .text()
            .trim()
            .trim_end_matches(['.', ':'])
            .bytes()
            .all(|byte| byte.is_ascii_digit())
    {
        return Ok(false);
    }
    for index in 0..10 {
        match lines.peek(index)?.map(|line| scan(line.text())) {
            Some(Scan::Blank | Scan::Ruling) => {}
            Some(Scan::Row(cells)) => return Ok(cells.len() > length + 1),
            Some(_) => return Ok(true),
            None => break,
        }
    }
    Ok(false)
}

fn cells_of(line: &Line) -> Vec<&str> {
    match scan(line.text()) {
        Scan::Row(cells) | Scan::EmptyFields(cells) => cells,
        _ => Vec::new(),
    }
}

/// The side that most rows agree on.
fn likely_side(lengths: &[usize]) -> usize {
    let votes = |side| lengths.iter().filter(|&&length| length == side).count();
    let merit = |&side: &usize| (votes(side), Reverse(side.abs_diff(lengths[0])));
    SIDES.into_iter().max_by_key(merit).unwrap_or(9)
}

/// Takes all the rows of the grid before it judges any, so that the next grid starts right.
fn grid(first: Line, lines: &mut Lines) -> Result<Puzzle> {
    let has_empty_fields = cells_of(&first).contains(&"");
    let mut lengths = vec![cells_of(&first).len()];
    let mut rows = vec![first];
    // Blank lines may stand between bands of boxes, or between all rows.
    let mut double_spaced = false;
    let mut side = likely_side(&lengths);
    while rows.len() < side {
        let Some(line) = lines.take()? else { break };
        let band = Shape { rows: side, columns: side }.default_box().map_or(1, |size| size.rows);
        let length = match scan(line.text()) {
            Scan::Ruling => continue,
            Scan::Row(cells) => cells.len(),
            Scan::EmptyFields(cells) if has_empty_fields => cells.len(),
            Scan::Blank | Scan::EmptyFields(_) => {
                double_spaced |= rows.len() == 1;
                if double_spaced || rows.len().is_multiple_of(band) { continue } else { break }
            }
            Scan::Title | Scan::Whole(_) | Scan::Second(_) => {
                lines.put_back(line);
                break;
            }
        };
        lengths.push(length);
        rows.push(line);
        side = likely_side(&lengths);
    }
    if let Some((row, &length)) = rows.iter().zip(&lengths).find(|&(_, &length)| length != side) {
        return Err(row
            .wrong(format!("this row has {}, not {side}", counted(length, "cell")))
            .remark(BLANKS)
            .into());
    }
    if rows.len() != side {
        let error =
            rows[0].wrong(format!("this grid has {}, not {side}", counted(rows.len(), "row")));
        return Err(error
            .remark(format!("it ends on line {}", rows[rows.len() - 1].number))
            .into());
    }
    let rows: Vec<_> = rows.iter().map(|row| (row, cells_of(row))).collect();
    puzzle(side, &rows, Layout::SudokuGrid)
}

fn puzzle(side: usize, rows: &[(&Line, Vec<&str>)], layout: Layout) -> Result<Puzzle> {
    let cells =
        || rows.iter().flat_map(|(line, cells)| cells.iter().map(move |&cell| (*line, cell)));
    if side == 16
        && let Some((line, zero)) = cells().find(|&(_, cell)| cell == "0")
        && !cells().any(|(_, cell)| value(cell) == Some(16))
    {
        let error = line.error(zero, "this 16×16 may be hexadecimal, so 0 is ambiguous");
        return Err(error
            .remark("write the symbols as 1 to 9 and A to G, and blanks as `.`")
            .into());
    }
    let family = family(side)?;
    let mut clues = Vec::with_capacity(side * side / 2);
    for (cell, (line, text)) in
        family.board.shape.cells().zip(cells()).filter(|(_, (_, text))| !is_blank(text))
    {
        let Some(number) = value(text).filter(|number| (1..=side).contains(number)) else {
            let error = line
                .error(text, format!("{} is not a symbol of a {side}×{side} Sudoku", quote(text)));
            return Err(error
                .remark(format!("expected 1 to {}; {BLANKS}", letter(Symbol::new(side - 1))))
                .into());
        };
        clues.push(Entry::new(Rule::given(cell, Symbol::new(number - 1)), Some(line)));
    }
    Ok(Puzzle::new(family, clues, layout))
}

/// 1 to 9, then A to P.
pub fn letter(symbol: Symbol) -> char {
    char::from_digit(symbol.index() as u32 + 1, 36).map_or('?', |digit| digit.to_ascii_uppercase())
}

/// One puzzle as a line, or what the format cannot hold.
pub fn write(board: &Board, clues: &[&Rule]) -> Result<String, String> {
    let mut letters = vec!['.'; board.shape.area()];
    for clue in clues {
        if !matches!(clue, Rule::Is(Is { one_of, .. }) if !one_of.has_several()) {
            return Err(clue.name(board));
        }
        for (cell, symbol) in clue.givens() {
            if ![letter(symbol), '.']
                .contains(&std::mem::replace(&mut letters[cell], letter(symbol)))
            {
                return Err(format!("two givens at {}", board.shape.name(cell)));
            }
        }
    }
    Ok(letters.into_iter().chain(['\n']).collect())
}

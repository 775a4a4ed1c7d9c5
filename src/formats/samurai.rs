//! Samurai Sudoku as text: 21 rows, in which the gaps between the five grids are blank or left out.

use super::{Parser, recognise};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Entry, Format, Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::{InputError, Line, Lines, counted};

const SIDE: usize = 21;

pub struct Samurai;

/// The cells of a line that is a row of a grid, where 0 is a blank.
fn digits(text: &str) -> Option<Vec<u8>> {
    let text = text.split('#').next().unwrap_or_default();
    let digit = |sign: &str| match sign.trim().trim_matches('"').as_bytes() {
        [] | [b'.' | b'_' | b'*' | b'-' | b'x' | b'X'] => Some(0),
        &[digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    };
    let fields: Vec<&str> = text.split([',', ';', '\t']).collect();
    if fields.len() == SIDE {
        return fields.into_iter().map(digit).collect();
    }
    let signs = text.matches(|c: char| !c.is_whitespace() && !",;|\"".contains(c));
    let is_ruling = signs.clone().all(|sign| "-+=".contains(sign));
    signs.map(digit).collect::<Option<Vec<u8>>>().filter(|row| row.len() >= 9 && !is_ruling)
}

/// The cells that the `digits` of a row stand for, if they fit it.
fn cells(board: &Board, row: usize, digits: &[u8]) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = (0..SIDE).map(|column| board.shape.cell(row, column)).collect();
    let end = cells.iter().rposition(|&cell| !board.is_hole(cell))? + 1;
    if digits.len() != SIDE && digits.len() != end {
        cells.retain(|&cell| !board.is_hole(cell));
        return (cells.len() == digits.len()).then_some(cells);
    }
    let is_clear = |(&cell, &digit): (&Cell, &u8)| digit == 0 || !board.is_hole(cell);
    cells.iter().zip(digits).all(is_clear).then_some(cells)
}

/// Whether the rows of a samurai start at this line. A slip in a few of them is for the reader to name.
pub fn starts_at(lines: &mut Lines, start: usize) -> Result<bool> {
    const ROWS: usize = 12;
    let may_start = |row: Vec<u8>| row.len() == 18 || row.len() == SIDE && row[9..12] == [0; 3];
    if !lines.peek(start)?.and_then(|line| digits(line.text())).is_some_and(may_start) {
        return Ok(false);
    }
    let family = shipped::family("samurai", &Sheet::default())?;
    let (mut row, mut slips) = (0, 0);
    for index in start..start + 4 * SIDE {
        let Some(line) = lines.peek(index)? else { break };
        if row >= ROWS || slips > 1 {
            break;
        }
        if let Some(digits) = digits(line.text()) {
            slips += usize::from(cells(&family.board, row, &digits).is_none());
            row += 1;
        }
    }
    Ok(row == ROWS && slips <= 1)
}

fn givens(board: &Board, row: usize, line: &Line, digits: &[u8]) -> Result<Vec<Entry>, InputError> {
    let cells = cells(board, row, digits).ok_or_else(|| {
        let advice = "a row has 21 cells with blanks in the gaps, or leaves the gaps out";
        line.wrong(format!("this does not fit row {} of a samurai", row + 1)).remark(advice)
    })?;
    let given = |(cell, digit): (Cell, &u8)| {
        Some(Entry::new(Rule::given(cell, board.alphabet.find(&digit.to_string())?), Some(line)))
    };
    Ok(cells.into_iter().zip(digits).filter_map(given).collect())
}

impl Parser for Samurai {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let family = shipped::family("samurai", &Sheet::default())?;
        let (mut row, mut clues) = (0, Vec::new());
        let mut last = None;
        while let Some(line) = lines.take()? {
            let text = line.text().trim();
            let Some(digits) = digits(line.text()) else {
                recognise::refuse_other_format(&line, Format::Samurai)?;
                if row > 0 && !text.starts_with('#') && text.contains(char::is_alphanumeric) {
                    return Err(line
                        .wrong(format!("expected row {} of a samurai", row + 1))
                        .into());
                }
                continue;
            };
            clues.extend(givens(&family.board, row, &line, &digits)?);
            (row, last) = (row + 1, Some(line));
            if row == SIDE {
                let layout = Format::Samurai.row().layout;
                return Ok(Some(Puzzle::new(family, clues, Format::Samurai, layout)));
            }
        }
        if let Some(line) = last {
            return Err(line
                .wrong(format!("this samurai has {}, not {SIDE}", counted(row, "row")))
                .into());
        }
        Ok(None)
    }
}

/// The grid with `0` for a blank and `.` in the gaps, or else what it cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (board, givens) = (puzzle.board(), super::sudoku::only_givens("samurai", puzzle)?);
    let sign = |cell: Cell| match givens[cell] {
        _ if board.is_hole(cell) => ".",
        Some(given) => board.alphabet.name(given),
        None => "0",
    };
    let signs: Vec<&str> = board.shape.cells().map(sign).collect();
    Ok(signs.chunks(SIDE).map(|row| row.concat() + "\n").collect::<String>() + "\n")
}

//! The contest's Chocolate Fix files: a count of puzzles, each a count of windows.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Parser;
use super::contest::{self, Contest};
use super::convert::clues_beyond;
use super::table::Setting;
use crate::board::{Board, Shape};
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Entry, Family, Format, Layout, Puzzle, Sheet};
use crate::rules::{Constraint, Is, Rule, Window};
use crate::text::{Line, Lines, counted, quote};

/// The clues in a puzzle of the contest.
pub const CLUES: RangeInclusive<usize> = 1..=10;

struct ChocolateFix {
    contest: Contest,
    family: Arc<Family>,
    /// The file's first line, and the number of puzzles that it announces.
    announced: Option<(Line, usize)>,
    read: usize,
}

/// Whether a line is plainly a row of a clue.
pub fn is_row(words: &[&str]) -> bool {
    let is_code = |word: &&str| {
        word.len() == 2 && word.bytes().all(|byte| b"SRTVC_".contains(&byte.to_ascii_uppercase()))
    };
    words.iter().all(is_code)
}

/// Whether a line is such a row even with no count above it.
pub fn is_plain_row(text: &str) -> bool {
    let words: Vec<&str> = contest::words(text).take(4).collect();
    (1..=3).contains(&words.len()) && is_row(&words) && text.contains(char::is_alphabetic)
}

pub fn open(setting: Setting, _: &mut Lines) -> Result<Box<dyn Parser>> {
    let family = shipped::family("chocolate-fix", &Sheet::default())?;
    Ok(Box::new(ChocolateFix {
        contest: Contest::new(setting.is_strict),
        family,
        announced: None,
        read: 0,
    }))
}

impl ChocolateFix {
    fn clue(&mut self, lines: &mut Lines, puzzle: &Line, number: usize) -> Result<Entry> {
        let header = self.contest.next_line(lines, puzzle, || format!("clue {number}"))?;
        let Some(sizes) = contest::exactly(&header)
            .filter(|sizes| sizes.iter().all(|size| contest::is_number(size)))
        else {
            return Err(header
                .wrong(format!("expected the size of clue {number}: rows, then columns"))
                .into());
        };
        let [rows, columns] = sizes.map(|word| {
            let size = word.parse().ok().filter(|size| (1..=3).contains(size));
            size.ok_or_else(|| {
                header
                    .error(word, format!("a window is 1 to 3 cells each way, not {}", quote(word)))
            })
        });
        let shape = Shape { rows: rows?, columns: columns? };
        let mut source = header.text().to_owned();
        let mut pattern = Vec::with_capacity(shape.area());
        for row in 1..=shape.rows {
            let line =
                self.contest.next_line(lines, puzzle, || format!("row {row} of clue {number}"))?;
            let codes = contest::words(line.text());
            if codes.clone().count() != shape.columns {
                let error =
                    line.wrong(format!("expected a row of {}", counted(shape.columns, "code")));
                let size = format!("{} of {}", counted(shape.rows, "row"), shape.columns);
                return Err(error
                    .remark(format!("line {} announces {size}", header.number))
                    .into());
            }
            for code in codes {
                // A lone `_` is any symbol in a puzzle file, but here it is half a code.
                let allowed = self
                    .family
                    .board
                    .alphabet
                    .matching(code)
                    .map_err(|why| line.complain(code, why))?;
                if code.len() != 2 {
                    return Err(line
                        .error(code, "a code has two characters")
                        .remark("any truffle is `__`")
                        .into());
                }
                pattern.push(allowed);
            }
            source.extend(["\n", line.text()]);
        }
        Ok(Entry::new(
            Rule::Window(Window { shape, pattern, forbidden: false }),
            Some(&header.with_text(source)),
        ))
    }
}

impl Parser for ChocolateFix {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        if self.announced.is_none()
            && let Some(line) = self.contest.first_line(lines, Format::ChocolateFix, is_row)?
        {
            let count = self.contest.count(&line, "puzzles", 1..=usize::MAX)?;
            self.announced = Some((line, count));
        }
        let Some((first, count)) = &self.announced else { return Ok(None) };
        let header = match self.contest.start_puzzle(lines)? {
            None if self.read == *count => return Ok(None),
            None => {
                let error = first.wrong("the file has fewer puzzles than it announces");
                return Err(error.remark(format!("it ends after {}", self.read)).into());
            }
            Some(line) if self.read == *count => {
                let error = line.wrong("the file has more puzzles than it announces");
                return Err(error
                    .remark(format!("line {} announces {count}", first.number))
                    .into());
            }
            Some(line) => line,
        };
        self.read += 1;
        let clues = 1..=self.contest.count(&header, "clues", CLUES)?;
        let clues = clues.map(|number| self.clue(lines, &header, number)).collect::<Result<_>>()?;
        Ok(Some(Puzzle::new(
            self.family.clone(),
            clues,
            Format::ChocolateFix,
            Layout::ChocolateFix,
        )))
    }
}

/// The lines for a clue, if it is a window or can be said as one.
fn clue_lines(board: &Board, clue: &Rule) -> Option<String> {
    let window = match clue {
        Rule::Window(window) if !window.forbidden => window.clone(),
        Rule::Is(Is { sites: cells, one_of })
            if board.alphabet.matching(&board.alphabet.code(*one_of)) == Ok(*one_of) =>
        {
            let allowed = |cell| if cells.contains(&cell) { *one_of } else { board.alphabet.all() };
            Window {
                shape: board.shape,
                pattern: board.shape.cells().map(allowed).collect(),
                forbidden: false,
            }
        }
        _ => return None,
    };
    Some(format!(
        "{} {}\n{}\n",
        window.shape.rows,
        window.shape.columns,
        window.rows(board).join("\n")
    ))
}

/// One puzzle's lines, or what the format cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (board, clues) = (puzzle.board(), clues_beyond("chocolate-fix", puzzle)?);
    let lines = clues.iter().map(|clue| clue_lines(board, clue).ok_or_else(|| clue.name(board)));
    Ok(format!("{}\n{}", clues.len(), lines.collect::<Result<String, _>>()?))
}

pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<(String, String)> {
    let lines = clues.iter().flat_map(Entry::rules).map(|rule| clue_lines(puzzle.board(), rule));
    let how = format!("add to the clues, which makes {}", puzzle.clues.len() + clues.len());
    Some((how, lines.collect::<Option<_>>()?))
}

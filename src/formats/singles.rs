//! Su-domino-ku as a 9×9 grid that shows the singles, with no domino laid.

use super::sudominoku::is_data;
use super::{Parser, contest, sudoku};
use crate::board::Fact;
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Entry, Format, Layout, Puzzle, Sheet};
use crate::rules::{Constraint, Single};
use crate::text::Lines;

/// The lines of titles and comments that are searched for a grid.
const LONGEST_PREAMBLE: usize = 1000;

/// Whether the text is grids of singles rather than the contest's format.
pub fn is_grid(lines: &mut Lines) -> Result<bool> {
    for index in 0..LONGEST_PREAMBLE {
        let Some(line) = lines.peek(index)? else { break };
        if is_data(&contest::words(line.text()).collect::<Vec<_>>()) {
            break;
        } else if contest::words(line.text()).map(str::len).sum::<usize>() >= 9
            && sudoku::is_data(line.text())
        {
            return Ok(true);
        }
    }
    Ok(false)
}

pub struct Singles(sudoku::Sudoku);

impl Singles {
    pub fn new() -> Result<Self> {
        let base = Puzzle::new(
            shipped::family("sudominoku", &Sheet::default())?,
            Vec::new(),
            Format::Sudominoku,
            Layout::Sudominoku,
        );
        Ok(Self(sudoku::Sudoku::new(Some(base))))
    }
}

impl Parser for Singles {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let Some(mut puzzle) = self.0.next(lines)? else { return Ok(None) };
        let mut seen = [false; 9];
        for clue in &mut puzzle.clues {
            let (Some(line), &[Fact { site: cell, symbol: digit }]) =
                (&clue.source, &clue.rules()[0].givens()[..])
            else {
                continue;
            };
            if std::mem::replace(&mut seen[digit.index()], true) {
                let error = line.wrong(format!("this is a second single {}", digit.index() + 1));
                return Err(error
                    .remark("to read digits as givens, pass --family sudominoku")
                    .into());
            }
            *clue =
                Entry::new(Single::new(puzzle.family.board.shape, cell, Some(digit)), Some(line));
        }
        Ok(Some(Puzzle { format: Format::Sudominoku, layout: Layout::Sudominoku, ..puzzle }))
    }

    fn recovers(&self) -> bool {
        true
    }
}

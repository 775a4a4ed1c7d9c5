//! Sudoku text: a puzzle a line, or a grid of rows, amid whatever else people keep in such files.
//!
//! The first flawless puzzle sets the file's [`Dialect`], and every line is read strictly under
//! that. What does not fit is a mistake, unless it is a flawless puzzle in another dialect, as
//! where two files were joined.

mod block;
mod boxes;
mod build;
mod clash;
mod dialect;
mod grid;
mod guess;
mod recognise;
mod spelling;
mod split;
mod write;

use std::collections::VecDeque;

pub use clash::clash;
pub use recognise::{has_whole_puzzle, is_data, may_be_data};
pub use write::{amend, name, only_givens, sheet, write};

use super::Parser;
use super::recognise::refuse_other_format;
use crate::board::Shape;
use crate::error::{Error, Result};
use crate::puzzle::{Format, Puzzle};
use crate::text::{Line, Lines};
use block::{Block, Row};
use dialect::{Dialect, LineSort};
use grid::Grid;
use guess::Choices;
use spelling::Spelling;

/// The sides that have boxes, as far as a letter can stand for each symbol.
const SIDES: [usize; 15] = [9, 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];

pub struct Sudoku {
    /// The puzzle to which grids add their givens, if they are not plain Sudokus.
    base: Option<Puzzle>,
    choices: Choices,
    dialect: Option<Dialect>,
    /// Whether a flawless puzzle has been read.
    is_settled: bool,
    /// The rows of grids that have been counted, and are yet to be read.
    grids: VecDeque<Vec<Row>>,
    /// The line after the latest grid, if that was answered before it could be seen.
    unseen_line: Option<usize>,
}

fn sudoku_dialects() -> Vec<Dialect> {
    let plain = |side| Dialect::plain(Shape { rows: side, columns: side }, side, Spelling::Numbers);
    SIDES.map(plain).into()
}

/// The size of `base` and, if nothing in it depends on its size, all other squares.
fn dialects_of(base: &Puzzle) -> Vec<Dialect> {
    let (board, files) = (base.board(), &base.family.template.files);
    let mut dialects =
        vec![Dialect::plain(board.shape, board.alphabet.size(), Spelling::of(&board.alphabet))];
    if base.clues.is_empty()
        && board.regions.is_none()
        && files.get_own("size").is_none()
        && !files.has_symbols()
    {
        let others = (4..=25)
            .map(|side| Shape { rows: side, columns: side })
            .filter(|&shape| shape != board.shape);
        dialects.extend(others.map(|shape| Dialect::plain(shape, shape.rows, Spelling::Numbers)));
    }
    dialects
}

impl Sudoku {
    pub fn new(base: Option<Puzzle>) -> Self {
        let plain = base.as_ref().map_or_else(sudoku_dialects, dialects_of);
        Self {
            choices: Choices { plain, is_sudoku: base.is_none() },
            base,
            dialect: None,
            is_settled: false,
            grids: VecDeque::new(),
            unseen_line: None,
        }
    }

    /// The dialect under which to read the next line, which does not start a flawless puzzle in
    /// the file's own.
    fn reconsider(&mut self, line: &Line, lines: &mut Lines) -> Result<Dialect> {
        if let Some((mut dialect, grid)) = self.choices.flawless(lines)? {
            // A line that was cut short may have the length of a smaller puzzle, but hardly its symbols.
            let is_other_size = self.is_settled
                && self.dialect.as_ref().is_some_and(|own| own.shape != dialect.shape);
            if !is_other_size || grid.symbols_used() + 1 >= dialect.size {
                dialect.spelling = grid.spelling;
                return Ok(self.dialect.insert(dialect).clone());
            }
        }
        let nearest = self.choices.nearest(line).unwrap_or_else(|| self.choices.plain[0].clone());
        let is_cells = nearest.kind(line.text()) == LineSort::Cells;
        if !self.is_settled && (is_cells || !self.choices.fitting(line, lines)?.is_empty()) {
            self.dialect = self.choices.likeliest(lines)?;
        }
        Ok(self.dialect.clone().unwrap_or(nearest))
    }

    /// The next puzzle, if it is flawless in the file's dialect.
    fn in_own_dialect(&mut self, line: &Line, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let Some(dialect) = self.dialect.as_ref().filter(|_| self.is_settled) else {
            return Ok(None);
        };
        let is_sudoku = self.choices.is_sudoku;
        if !dialect.is_grid {
            let rows = [Row { line: line.clone(), ruling: 0 }];
            let Ok(grid) = Grid::read(&rows, dialect, is_sudoku) else { return Ok(None) };
            lines.skip(1);
            return self.puzzle(&rows, grid).map(Some);
        }
        if dialect.kind(line.text()) != LineSort::Cells {
            return Ok(None);
        }
        let block = Block::peek(dialect, lines)?;
        if block.header.is_some() || block.rows.len() != dialect.shape.rows {
            return Ok(None);
        }
        let Ok(grid) = Grid::read(&block.rows, dialect, is_sudoku) else { return Ok(None) };
        self.take(&block, lines);
        let puzzle = self.puzzle(&block.rows, grid)?;
        self.check_legend(puzzle, lines).map(Some)
    }

    fn take(&mut self, block: &Block, lines: &mut Lines) {
        lines.skip(block.length);
        let next = block.rows.last().map(|row| row.line.number + 1);
        self.unseen_line = next.filter(|_| lines.would_wait_for(0));
    }

    /// Accounts for the next line, and for the block that it starts. Any grids join the queue.
    fn account(&mut self, line: Line, lines: &mut Lines) -> Result<()> {
        let mut dialect = self.reconsider(&line, lines)?;
        let kind = dialect.kind(line.text());
        if kind != LineSort::Cells || !dialect.is_grid {
            lines.skip(1);
        }
        if !dialect.fits(line.text()) {
            refuse_other_format(&line, Format::Sudoku).inspect_err(|_| {
                lines.skip(usize::from(kind == LineSort::Cells && dialect.is_grid));
            })?;
        }
        let mut header = None;
        if kind == LineSort::Cells && dialect.is_grid {
            let block = Block::peek(&dialect, lines)?;
            let is_late = self.unseen_line == Some(line.number);
            self.take(&block, lines);
            let starts = block.grids(&dialect).map_err(|error| match is_late {
                true => {
                    line.wrong("the grid above has too many rows, so its answer is void").hiding(0)
                }
                false => error,
            })?;
            let rows = |start| block.rows[start..start + dialect.shape.rows].to_vec();
            self.grids.extend(starts.into_iter().map(rows));
            header = block.header;
        } else if let Some(listed) = self.listing(&line, kind) {
            header = Some(listed);
        } else if kind == LineSort::Cells {
            self.grids.push_back(vec![Row { line, ruling: 0 }]);
        } else {
            skip_saved_state(&line, lines)?;
            return Ok(());
        }
        if self.choices.is_sudoku
            && let Some(listed) = header
        {
            self.adopt(&listed);
            if matches!(&listed, Spelling::Names(names) if names.len() == dialect.size) {
                dialect.spelling = listed;
            }
        }
        if !self.grids.is_empty() || self.is_settled {
            self.dialect = Some(dialect);
        }
        Ok(())
    }

    /// The symbols that a line lists. Below a puzzle, a title does so only as in `Symbols: ABCD`.
    fn listing(&self, line: &Line, kind: LineSort) -> Option<Spelling> {
        let may_list = kind == LineSort::Cells || !self.is_settled || line.text().contains(':');
        self.choices.plain.iter().filter(|_| may_list).find_map(|plain| plain.header(line.text()))
    }

    /// From now on, grids of the size that a header lists are first tried in its symbols.
    fn adopt(&mut self, listed: &Spelling) {
        let Spelling::Names(names) = listed else { return };
        let same_size = |plain: &Dialect| plain.size == names.len();
        if let Some(plain) = self.choices.plain.iter().find(|plain| same_size(plain)) {
            let plain = Dialect { spelling: listed.clone(), ..plain.clone() };
            self.choices
                .plain
                .retain(|other| !same_size(other) || other.spelling == Spelling::Numbers);
            self.choices.plain.insert(0, plain);
        }
    }

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        loop {
            if let Some(dialect) = &self.dialect
                && let Some(rows) = self.grids.pop_front()
            {
                let grid = Grid::read(&rows, dialect, self.choices.is_sudoku)?;
                let puzzle = self.puzzle(&rows, grid)?;
                return self.check_legend(puzzle, lines).map(Some);
            }
            let Some(line) = lines.peek(0)?.cloned() else { return Ok(None) };
            if line.text().is_empty() {
                lines.skip(1);
            } else if let Some(puzzle) = self.in_own_dialect(&line, lines)? {
                return Ok(Some(puzzle));
            } else {
                self.account(line, lines)?;
            }
        }
    }
}

/// A saved `.sdk` game has its puzzle in the section `[Puzzle]`, and the player's work in others.
fn skip_saved_state(line: &Line, lines: &mut Lines) -> Result<()> {
    let is = |line: &Line, section: &str| line.text().trim().eq_ignore_ascii_case(section);
    if ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"].iter().any(|name| is(line, name)) {
        while lines.peek(0)?.is_some_and(|line| !is(line, "[Puzzle]")) {
            lines.skip(1);
        }
    }
    Ok(())
}

/// How to type the marks of a family that has some, since a grid has only givens.
fn about_marks(base: &Puzzle) -> Option<String> {
    let name = base.family.template.files.base?;
    base.family.template.kinds.iter().any(|kind| kind.mark.is_some()).then(|| {
        format!(
            "--family reads a grid as givens, which are part of the answer\n\
             type the clues in a puzzle file, with extends = \"{name}\" and a key such as `marks`"
        )
    })
}

impl Parser for Sudoku {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        self.read(lines).map_err(|error| match (error, self.base.as_ref().and_then(about_marks)) {
            (Error::Input(mistake), Some(help)) if !self.is_settled => mistake.help(help).into(),
            (error, _) => error,
        })
    }

    fn recovers(&self) -> bool {
        true
    }
}

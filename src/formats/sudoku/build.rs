//! From a grid that has been read to its puzzle.

use std::sync::Arc;

use super::Sudoku;
use super::block::Row;
use super::dialect::LineSort;
use super::grid::Grid;
use super::spelling::Spelling;
use super::split::Split;
use crate::board::{Alphabet, Shape};
use crate::draw;
use crate::error::{Error, Result};
use crate::front::{self, shipped};
use crate::puzzle::{Entry, Family, Format, Layout, Puzzle, Sheet};
use crate::rules::Is;
use crate::text::{InputError, Line, Lines};

impl Sudoku {
    pub(super) fn puzzle(&mut self, rows: &[Row], grid: Grid) -> Result<Puzzle> {
        let Grid { spelling, boxes, cells, is_spaced } = grid;
        let family = self.family(cells.len(), boxes, &spelling).map_err(|error| match error {
            Error::Input(mistake) => mistake.moved_to(rows[0].line.wrong("")).into(),
            error => error,
        })?;
        let board = &family.board;
        let mut clues = self.base.as_ref().map_or(Vec::new(), |base| base.clues.clone());
        clues.reserve(cells.len() / 2);
        let per_line = cells.len() / rows.len();
        let is_pencilled = self.dialect.as_ref().is_some_and(|dialect| dialect.is_pencilled);
        for (cell, one_of) in board.shape.cells().zip(cells) {
            let is_free = one_of.is_empty() || is_pencilled && one_of == board.alphabet.all();
            if !is_free {
                let line = &rows[cell.index() / per_line].line;
                clues.push(Entry::new(Is::at(cell, one_of), Some(line)));
            }
        }
        let is_spaced = is_spaced || spelling != Spelling::Numbers && board.alphabet.width() > 1;
        let has_more = board.lattice.is_some() || board.has_further_layers();
        let layout = match board.shown_layer() != &board.layers[0] || has_more {
            true => Layout::Rows,
            false => Layout::Sudoku { is_grid: rows.len() > 1, is_spaced },
        };
        self.is_settled = true;
        if let Some(dialect) = &mut self.dialect {
            dialect.spelling = spelling;
        }
        Ok(Puzzle::new(family, clues, Format::Sudoku, layout))
    }

    fn family(
        &mut self,
        area: usize,
        boxes: Option<Shape>,
        spelling: &Spelling,
    ) -> Result<Arc<Family>> {
        let mut sheet = Sheet::square(area.isqrt());
        if let Some(base) = &mut self.base {
            if base.board().shape.area() != area {
                *base = front::instantiate(&base.family.template, &sheet)?;
            }
            return Ok(base.family.clone());
        }
        sheet.boxes = boxes.filter(|_| boxes != sheet.shape.and_then(Shape::default_box));
        if let Spelling::Names(names) = spelling {
            sheet.alphabet = Some(Alphabet::new(names.clone()));
        }
        shipped::family("sudoku", &sheet)
    }

    /// puzzlec's own picture lists its rules below the grid. They must be those that were read.
    pub(super) fn check_legend(&self, puzzle: Puzzle, lines: &mut Lines) -> Result<Puzzle> {
        let Some(dialect) = self.dialect.as_ref().filter(|dialect| dialect.split == Split::Boxed)
        else {
            return Ok(puzzle);
        };
        let mut listed = Vec::new();
        let is_task = |text: &str| crate::catalogue().any(|family| family.task == text.trim_end());
        while self.grids.is_empty()
            && !lines.would_wait_for(0)
            && let Some(line) = lines.peek(0)?
        {
            if line.text().starts_with("- ") {
                listed.push(line.clone());
            } else if dialect.kind(line.text()) != LineSort::Ruling && !is_task(line.text()) {
                break;
            }
            lines.skip(1);
        }
        let Some(first) = listed.first() else { return Ok(puzzle) };
        let (_, rules) = draw::terminal(&puzzle, None, false);
        let own: Vec<&str> = rules.lines().filter(|line| line.starts_with("- ")).collect();
        // The first says which symbols there are, which the grid has shown.
        let foreign = listed[1..].iter().find(|line| !own.contains(&line.text().trim_end()));
        match foreign.or((listed.len() < own.len()).then_some(first)) {
            None => Ok(puzzle),
            Some(line) => Err(other_rules(line).into()),
        }
    }
}

fn other_rules(line: &Line) -> InputError {
    let error = line.wrong("the rules under this picture are not those that its grid is read with");
    error.remark("read the puzzle's own file, or pass that to --family")
}

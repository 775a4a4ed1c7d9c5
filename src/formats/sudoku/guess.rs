//! Working out the dialect: that of a flawless puzzle, or else the one that most lines fit.

use super::block::{Block, Row};
use super::dialect::{Dialect, LineSort, Margins};
use super::grid::Grid;
use super::spelling::{Spelling, is_blank, number};
use super::split::Split;
use crate::error::Result;
use crate::text::{Line, Lines};

/// The lines that have a say in the dialect of a puzzle with a slip, and those that may offer one.
const VOTERS: usize = 60;
const PROPOSERS: usize = 4;
/// The lines of sixteen cells that are looked at to tell small puzzles from rows.
const SAMPLE_LINES: usize = 16;
/// A longer line that stands alone is likelier to be a 4×4 with a slip than a row.
const LONGEST_LONE_ROW: usize = 12;

/// The dialects that a file could have, apart from how they lay the cells out.
pub struct Choices {
    pub plain: Vec<Dialect>,
    /// Whether the symbols and the boxes are the text's to choose.
    pub is_sudoku: bool,
}

impl Choices {
    /// A dialect in which a flawless puzzle starts with the next line, and that puzzle.
    pub fn flawless(&self, lines: &mut Lines) -> Result<Option<(Dialect, Grid)>> {
        let Some(line) = lines.peek(0)?.cloned() else { return Ok(None) };
        let mut dialects = self.fitting(&line, lines)?;
        // A header need not be laid out like the rows below it and their ruling.
        if self.plain.iter().any(|plain| plain.header(line.text()).is_some()) {
            for below in 1..=2 {
                if !lines.would_wait_for(below)
                    && let Some(row) = lines.peek(below)?.cloned()
                {
                    dialects.extend(
                        self.fitting(&row, lines)?.into_iter().filter(|dialect| dialect.is_grid),
                    );
                }
            }
        }
        // Nine rows with a label each are not ten rows that lack one, so exact blocks come first.
        let mut best = None;
        for dialect in dialects {
            let Some((grid, is_alone)) = self.first_grid(&dialect, lines)? else { continue };
            let is_labelled = dialect.margins > 0 && is_alone;
            if best.is_none() || is_labelled && is_better(&grid, best.as_ref()) {
                let can_be_beaten = dialect.is_grid && !is_labelled;
                best = Some((dialect, grid));
                if !can_be_beaten {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The dialect that the most of the next lines fit, as far as they have arrived.
    pub fn likeliest(&self, lines: &mut Lines) -> Result<Option<Dialect>> {
        let mut voters = Vec::new();
        while voters.len() < VOTERS && !lines.would_wait_for(voters.len()) {
            let Some(line) = lines.peek(voters.len())? else { break };
            voters.push(line.clone());
        }
        let (mut proposed, mut proposers) = (Vec::new(), 0);
        for line in &voters {
            let dialects = self.fitting(line, lines)?;
            proposers += usize::from(!dialects.is_empty());
            proposed.extend(dialects);
            if proposers == PROPOSERS {
                break;
            }
        }
        let texts: Vec<&str> = voters.iter().map(Line::text).collect();
        let rated =
            proposed.into_iter().filter_map(|dialect| Some((merit(&dialect, &texts)?, dialect)));
        Ok(rated.rev().max_by_key(|(merit, _)| *merit).map(|(_, dialect)| dialect))
    }

    /// The dialect for a line that fits none: a puzzle or a row of the nearest length.
    pub fn nearest(&self, line: &Line) -> Option<Dialect> {
        let layouts =
            |plain: &Dialect| [Dialect { is_grid: false, ..plain.clone() }, plain.clone()];
        let distance = |dialect: &Dialect| {
            let length = dialect.puzzles(line.text())[0].len();
            // Of two lengths that are as near, the usual Sudoku's is meant.
            (length.abs_diff(dialect.length()), dialect.size != 9)
        };
        let is_likely =
            |dialect: &Dialect| !dialect.is_grid || dialect.length() <= LONGEST_LONE_ROW;
        self.plain.iter().flat_map(layouts).filter(is_likely).min_by_key(distance)
    }

    /// The dialects in which `line`, which is among the next, has the right number of cells.
    pub fn fitting(&self, line: &Line, lines: &mut Lines) -> Result<Vec<Dialect>> {
        let Some(plain) = self.plain.first() else { return Ok(Vec::new()) };
        let mut dialects = Dialect::of_line(plain.content(line.text()), &self.plain);
        if self.is_sudoku {
            for dialect in &mut dialects {
                dialect.spelling = spelling_of_row(dialect, line.text());
            }
        }
        dialects.retain(|dialect| dialect.kind(line.text()) == LineSort::Cells);
        let is_small_line = |dialect: &Dialect| !dialect.is_grid && dialect.length() == 16;
        let is_large_row = |dialect: &Dialect| dialect.is_grid && dialect.shape.columns == 16;
        if let Some(small) = dialects.iter().find(|dialect| is_small_line(dialect))
            && dialects.iter().any(is_large_row)
        {
            let are_lines = are_small_puzzles(small, lines)?;
            dialects.retain(
                |dialect| if are_lines { !dialect.is_grid } else { !is_small_line(dialect) },
            );
        }
        Ok(dialects)
    }

    /// The first puzzle, if it is flawless, and whether it is the only one of its block.
    fn first_grid(&self, dialect: &Dialect, lines: &mut Lines) -> Result<Option<(Grid, bool)>> {
        let mut dialect = dialect.clone();
        let mut rows: Vec<Row> = Vec::new();
        let mut is_alone = true;
        if dialect.is_grid {
            let block = Block::peek(&dialect, lines)?;
            let starts = block.grids(&dialect).unwrap_or_default();
            let Some(&first) = starts.first() else { return Ok(None) };
            rows.extend_from_slice(&block.rows[first..first + dialect.shape.rows]);
            is_alone = starts.len() == 1;
            if self.is_sudoku
                && let Some(listed) = block.header
            {
                dialect.spelling = listed;
            }
        } else {
            rows.extend(lines.peek(0)?.map(|line| Row { line: line.clone(), ruling: 0 }));
        }
        Ok(Grid::read(&rows, &dialect, self.is_sudoku).ok().map(|grid| (grid, is_alone)))
    }
}

/// How many lines fit a dialect, whether they have blanks, and whether their number suits it.
/// `None` if they could fit by chance.
fn merit(dialect: &Dialect, lines: &[&str]) -> Option<(usize, bool, bool)> {
    let fitting: Vec<&str> = lines.iter().copied().filter(|line| dialect.fits(line)).collect();
    let shows_blank = |line: &&str| match dialect.drawing_blank {
        Some(blank) => line.contains(blank) && line.contains(char::is_alphanumeric),
        None => true,
    };
    let is_unusual =
        dialect.spelling != Spelling::Numbers || dialect.shape.columns > LONGEST_LONE_ROW;
    if !fitting.iter().any(shows_blank) || dialect.is_grid && is_unusual && fitting.len() < 3 {
        return None;
    }
    let first_rows = fitting.iter().take(dialect.shape.rows);
    let mut rows: Vec<Vec<&str>> = first_rows.map(|line| dialect.cells(line)).collect();
    if dialect.margins > 0 && matches!(dialect.trim(&mut rows), Err(Margins::Missing)) {
        return None;
    }
    let has_blank = |line: &&str| dialect.cells(line).iter().any(|cell| is_blank(cell));
    let is_cells = |line: &&&str| dialect.kind(line) == LineSort::Cells;
    let rows = lines.iter().skip_while(|line| !is_cells(line)).take_while(is_cells).count();
    let is_square = !dialect.is_grid || rows.is_multiple_of(dialect.shape.rows);
    Some((fitting.len(), fitting.iter().any(has_blank), is_square))
}

/// A grid without its margins is the better reading, unless a symbol was lost with them.
fn is_better(trimmed: &Grid, best: Option<&(Dialect, Grid)>) -> bool {
    best.is_none_or(|(dialect, grid)| {
        trimmed.cells.len() < grid.cells.len() && grid.symbols_used() < dialect.size
    })
}

/// Numbers, unless a row has only letters. The whole puzzle has the last word.
fn spelling_of_row(dialect: &Dialect, text: &str) -> Spelling {
    let mut symbols = dialect.cells(text).split_off(dialect.margins.min(1));
    symbols.retain(|cell| !is_blank(cell));
    let is_letter = |cell: &&str| cell.parse().is_ok_and(char::is_alphabetic);
    if dialect.spelling != Spelling::Numbers || symbols.is_empty() || !symbols.iter().all(is_letter)
    {
        return dialect.spelling.clone();
    }
    let first = if symbols[0].starts_with(char::is_lowercase) { 'a' } else { 'A' };
    let letters = Spelling::letters(first, dialect.size);
    if letters.fits(&symbols, dialect.size) { letters } else { Spelling::letters(first, 26) }
}

/// Lines of sixteen cells are 4×4 puzzles or the rows of a 16×16. A row repeats no symbol, and
/// most rows have one above 4.
fn are_small_puzzles(small: &Dialect, lines: &mut Lines) -> Result<bool> {
    let (mut puzzles, mut rows, mut seen) = (0, 0, 0);
    for index in 0..VOTERS {
        let Some(line) = lines.peek(index)? else { break };
        if seen >= SAMPLE_LINES {
            break;
        }
        let mut cells = Split::Words.cells(small.content(line.text()), None);
        if cells.len() != 16 {
            cells = small.cells(line.text());
        }
        if cells.len() != 16 {
            continue;
        }
        seen += 1;
        cells.retain(|cell| !is_blank(cell));
        let is_small = |cell: &&str| matches!(number(cell), Some(1..=4));
        let is_small = cells.iter().all(is_small) || Spelling::letters('A', 4).fits(&cells, 4);
        if is_small && (1..cells.len()).any(|at| cells[..at].contains(&cells[at])) && rows == 0 {
            return Ok(true);
        } else if !is_small {
            rows += 1;
        } else if !cells.is_empty() {
            puzzles += 1;
        }
    }
    Ok(puzzles > rows || rows == 0 && seen < SAMPLE_LINES)
}

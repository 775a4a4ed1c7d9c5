//! The rows that stand together, and the grids that they divide into.
//!
//! All the rows of a block are counted before any of its grids is read. So a row too many or too
//! few never shifts the grids after it into wrong puzzles.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::dialect::{Dialect, LineSort};
use super::spelling::Spelling;
use super::split::{self, Split};
use crate::error::Result;
use crate::limits;
use crate::text::{InputError, Line, Lines, counted};

/// The most empty rows of a spreadsheet that are taken to divide two grids.
const WIDEST_GAP: usize = 3;

#[derive(Clone)]
pub struct Row {
    pub line: Line,
    /// A fingerprint of the ruling above it, by which the edges of boxes stand out.
    pub ruling: u64,
}

pub struct Block {
    /// What the line above the rows lists, if there is such a line.
    pub header: Option<Spelling>,
    pub rows: Vec<Row>,
    /// The lines that it takes up.
    pub length: usize,
}

impl Block {
    /// Looks at the block that starts with the next line. It ends at a title, or at an empty line
    /// unless there are such lines within its first grid.
    pub fn peek(dialect: &Dialect, lines: &mut Lines) -> Result<Self> {
        let height = dialect.shape.rows;
        let mut block = Self { header: None, rows: Vec::new(), length: 0 };
        let mut header = None;
        let mut ruling = DefaultHasher::new();
        let (mut bytes, mut gap, mut inner_gap) = (0, 0, 0);
        // The block as it was before its first empty line, while it is open whether that ended it.
        let (mut before_gap, mut shorter) = (None, None);
        for index in 0.. {
            let rows = block.rows.len();
            let is_whole = rows > 0 && rows % height <= usize::from(header.is_some() && rows > 1);
            let has_ended = gap > inner_gap && (inner_gap > 0 || rows >= height);
            let is_far = bytes > limits::UNDIVIDED_GRIDS;
            if has_ended || is_whole && rows >= height && (is_far || lines.would_wait_for(index)) {
                break;
            }
            let Some(line) = lines.peek(index)? else { break };
            if bytes > 2 * limits::UNDIVIDED_GRIDS {
                break;
            }
            bytes += line.text().len() + 1;
            match dialect.kind(line.text()) {
                LineSort::Title => break,
                LineSort::Fragment if is_whole || gap > 0 => break,
                LineSort::Cells
                    if is_whole && dialect.cells(line.text()).len() > 2 * dialect.length() =>
                {
                    break;
                }
                LineSort::Empty => {
                    gap += 1;
                    if split::is_empty(line.text()) {
                        "".hash(&mut ruling);
                    }
                }
                LineSort::Ruling => dialect.content(line.text()).trim().hash(&mut ruling),
                LineSort::Fragment | LineSort::Cells => {
                    // That gap ended a grid if it is wider than a later one, or if no grid could span it.
                    let is_overfull = gap == 0 && rows == height + usize::from(header.is_some());
                    if let Some((kept, _)) = before_gap
                        && (is_overfull || (1..inner_gap).contains(&gap))
                    {
                        shorter = before_gap.take();
                        // Unless it halves every grid, and nothing else divides them.
                        if 2 * kept != height {
                            break;
                        }
                    }
                    if gap > 0 {
                        before_gap = (inner_gap == 0).then_some((rows, block.length));
                        inner_gap = inner_gap.max(std::mem::take(&mut gap));
                    }
                    if rows == 0 {
                        header = dialect.header(line.text());
                    }
                    let ruling = std::mem::take(&mut ruling).finish();
                    block.rows.push(Row { line: line.clone(), ruling });
                    block.length = index + 1;
                }
            }
        }
        if let Some((kept, length)) = shorter
            && (2 * kept != height || !block.rows.len().is_multiple_of(height))
        {
            block.rows.truncate(kept);
            block.length = length;
        }
        // A first row may look like a header, so it is one only if it is no row.
        let is_no_row = |row: &Row| dialect.cells(row.line.text()).len() != dialect.length();
        if header.is_some() && (block.rows.len() % height == 1 || is_no_row(&block.rows[0])) {
            block.rows.remove(0);
            block.header = header;
        }
        Ok(block)
    }

    /// The index of the first row of each grid.
    pub fn grids(&self, dialect: &Dialect) -> Result<Vec<usize>, InputError> {
        let (rows, height) = (&self.rows, dialect.shape.rows);
        if dialect.split == Split::Fields && rows.iter().any(is_empty) {
            return self.grids_among_empty_rows(dialect);
        }
        if rows.len().is_multiple_of(height) {
            Ok((0..rows.len()).step_by(height).collect())
        } else {
            Err(self.miscounted(dialect))
        }
    }

    /// An empty row of a spreadsheet may be in a grid or beside it. Grids must be evenly spaced,
    /// in only one way.
    fn grids_among_empty_rows(&self, dialect: &Dialect) -> Result<Vec<usize>, InputError> {
        let (rows, height) = (&self.rows, dialect.shape.rows);
        let Some(last) = rows.iter().rposition(|row| !is_empty(row)) else {
            return Ok(if rows.len() == height { vec![0] } else { Vec::new() });
        };
        let above = rows.iter().take_while(|row| is_empty(row)).count();
        let mut ways = Vec::new();
        for first in above.saturating_sub(height - 1)..=above {
            for period in height..=height + WIDEST_GAP {
                let starts: Vec<usize> = (first..=last).step_by(period).collect();
                let is_placed =
                    |index: usize| (index - first) % period < height || is_empty(&rows[index]);
                let fits = starts.iter().all(|start| start + height <= rows.len());
                if fits && (first..=last).all(is_placed) && !ways.contains(&starts) {
                    ways.push(starts);
                }
            }
        }
        match &ways[..] {
            [] => Err(self.miscounted(dialect)),
            [only] => Ok(only.clone()),
            _ => Err((rows[above].line)
                .wrong("the empty rows could be inside this grid or outside it")
                .remark("write its blanks as 0, or delete the rows outside it")),
        }
    }

    fn miscounted(&self, dialect: &Dialect) -> InputError {
        let (rows, height) = (&self.rows, dialect.shape.rows);
        let puzzles = ((rows.len() + height / 2) / height).max(1);
        let end = rows[rows.len() - 1].line.number;
        let error = if puzzles == 1 {
            let message = format!("this grid has {}, not {height}", counted(rows.len(), "row"));
            rows[0].line.wrong(message).remark(format!("it ends on line {end}"))
        } else {
            let message = format!("these {} rows do not divide into grids of {height}", rows.len());
            let advice = "with an empty line between grids, the faulty one can be found";
            rows[0].line.wrong(message).remark(format!("they end on line {end}; {advice}"))
        };
        error.hiding(puzzles)
    }
}

fn is_empty(row: &Row) -> bool {
    split::is_empty(row.line.text())
}

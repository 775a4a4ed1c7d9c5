//! The limits on puzzles that are handled together, as in a booklet.

use crate::draw;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Rule};
use crate::text::InputError;

const PUZZLES: usize = 2000;
const MEGABYTES: usize = 250;

/// What has been read so far.
pub struct Tally {
    /// Where the puzzles are to go, as in "in a booklet".
    place: &'static str,
    puzzles: usize,
    bytes: usize,
}

impl Tally {
    /// Nothing yet.
    pub fn new(place: &'static str) -> Self {
        Self { place, puzzles: 0, bytes: 0 }
    }

    /// Counts one more puzzle, which may be one that could not be read.
    pub fn add(&mut self, puzzle: Option<&Puzzle>) -> Result<()> {
        self.puzzles += 1;
        self.bytes += puzzle.map_or(0, footprint);
        let Self { place, puzzles, bytes } = *self;
        let refusal = if puzzles > PUZZLES {
            format!("this is past the limit of {PUZZLES} puzzles {place}")
        } else if puzzles > 1 && bytes > MEGABYTES << 20 {
            format!(
                "the first {puzzles} puzzles are past the limit of {MEGABYTES} MB of memory {place}"
            )
        } else {
            return Ok(());
        };
        Err(InputError::new(refusal).into())
    }
}

/// Roughly the bytes that a puzzle takes with its pictures.
fn footprint(puzzle: &Puzzle) -> usize {
    const FIGURE: usize = 100;
    let of_rule = |rule: &Rule| size_of::<Rule>() + size_of_val(rule.sites());
    let figures = puzzle.board().shape.area() + puzzle.entries().map(draw::figures).sum::<usize>();
    puzzle.rules().map(of_rule).sum::<usize>() + FIGURE * figures
}

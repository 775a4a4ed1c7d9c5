//! The limits on puzzles that are handled together, as in a booklet.

use anyhow::{Result, ensure};
use puzzlec::Puzzle;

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
    pub fn new(place: &'static str) -> Self {
        Self { place, puzzles: 0, bytes: 0 }
    }

    /// Counts one more puzzle, which may be one that could not be read.
    pub fn add(&mut self, puzzle: Option<&Puzzle>) -> Result<()> {
        self.puzzles += 1;
        self.bytes += puzzle.map_or(0, Puzzle::footprint);
        let Self { place, puzzles, bytes } = *self;
        ensure!(puzzles <= PUZZLES, "this is past the limit of {PUZZLES} puzzles {place}");
        ensure!(
            puzzles == 1 || bytes <= MEGABYTES << 20,
            "the first {puzzles} puzzles are past the limit of {MEGABYTES} MB of memory {place}"
        );
        Ok(())
    }
}

//! Text to puzzles and solutions, and back: one file or folder a format.

pub mod answers;
mod chocolate_fix;
mod contest;
pub mod convert;
pub mod dimacs;
mod reader;
mod recognise;
mod sudoku;
mod sudominoku;
mod tatham;
pub mod toml;

use std::fmt;

use clap::ValueEnum;

pub use reader::Reader;

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::Lines;

/// A way of writing puzzles down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it, and comments here would crowd `--help`")]
pub enum Format {
    Sudominoku,
    ChocolateFix,
    Toml,
    Sudoku,
    Solo,
    Keen,
    Towers,
    Unequal,
    Dominosa,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// Reads the puzzles of one format, and never a line beyond the puzzle that it returns unless the
/// text so far is ambiguous.
trait Parser: Send {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>>;

    /// Whether the next puzzle can still be found after a mistake.
    fn recovers(&self) -> bool {
        false
    }
}

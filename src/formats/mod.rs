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

pub use reader::Reader;

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::{Lines, name_in};

/// A way of writing puzzles down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The contest's Su-domino-ku files.
    Sudominoku,
    /// The contest's Chocolate Fix files.
    ChocolateFix,
    /// A puzzle file.
    Toml,
    /// Sudoku as lines or grids.
    Sudoku,
    /// Game IDs of Simon Tatham's Solo.
    Solo,
    /// Game IDs of Keen.
    Keen,
    /// Game IDs of Towers.
    Towers,
    /// Game IDs of Unequal and its Adjacent mode.
    Unequal,
    /// Game IDs of Dominosa.
    Dominosa,
}

impl Format {
    pub(crate) const NAMES: [(&str, Self); 9] = [
        ("sudominoku", Self::Sudominoku),
        ("chocolate-fix", Self::ChocolateFix),
        ("toml", Self::Toml),
        ("sudoku", Self::Sudoku),
        ("solo", Self::Solo),
        ("keen", Self::Keen),
        ("towers", Self::Towers),
        ("unequal", Self::Unequal),
        ("dominosa", Self::Dominosa),
    ];
}

/// Its name on the command line.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name_in(&Self::NAMES, *self))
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

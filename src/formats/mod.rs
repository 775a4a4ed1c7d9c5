//! Text to puzzles and solutions, and back: one file or folder a format, and one row of a table.

pub mod answers;
mod chocolate_fix;
mod codec;
mod contest;
mod convert;
pub mod dimacs;
mod f_puzzles;
mod foreign;
pub mod json;
mod logic;
mod nonogram;
mod plain;
mod puzz_link;
mod reader;
mod recognise;
mod samurai;
mod singles;
mod sudoku;
mod sudominoku;
mod table;
mod tatham;
pub mod toml;

pub use convert::amendment;
pub use logic::Logic;
pub use reader::Reader;
pub use table::FORMATS;
#[cfg(feature = "workbench")]
pub use tatham::with_addresses;

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::Lines;

/// Reads the puzzles of one format, and never waits for a line beyond the puzzle that it returns
/// unless the text so far is ambiguous.
pub trait Parser: Send {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>>;

    /// Whether the next puzzle can still be found after a mistake.
    fn recovers(&self) -> bool {
        false
    }
}

//! What an editor needs beside [`Puzzle::outline`]: changes, pictures of work in progress, and clauses.

use crate::formats::answers::Entries;
use crate::queries::Search;
use crate::{Edit, Error, Logic, Options, Puzzle};

/// The puzzle after one change.
///
/// ```
/// let puzzle = &puzzlec::read("1.....2..3......")?[0];
/// let puzzle = puzzlec::edit(puzzle, &puzzlec::Edit::Given("D4".into(), "4".into()))?;
/// assert_eq!(puzzlec::Format::Sudoku.part(&puzzle)?, "1.....2..3.....4\n");
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[doc(hidden)]
pub fn edit(puzzle: &Puzzle, edit: &Edit) -> Result<Puzzle, Error> {
    crate::front::edit(puzzle, edit)
}

/// The bare SVG of a puzzle with a player's grid on it, which is written as for [`hint`](crate::hint).
///
/// ```
/// let svg = puzzlec::draw_progress(&puzzlec::read("1.....2..3......")?[0], "D4=4")?;
/// assert!(svg.contains(">\n4\n<"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn draw_progress(puzzle: &Puzzle, progress: &str) -> Result<String, Error> {
    crate::draw::admit(puzzle)?;
    Ok(crate::draw::svg_of_entries(puzzle, &Entries::of_player(puzzle, progress)?))
}

/// A puzzle's formula as logic.
///
/// ```
/// let logic = puzzlec::logic(&puzzlec::read("extends = 'latin'\nsize = 2")?[0], &Default::default())?;
/// assert!(logic.to_string().contains("  ¬A1=1 ∨ ¬A1=2\n"));
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub fn logic(puzzle: &Puzzle, options: &Options) -> Result<Logic, Error> {
    Search::new(options).logic(puzzle)
}

//! What the workbench asks about a player's grid, which is written as for [`hint`](crate::hint).

use crate::board::Scope;
use crate::formats::answers::Entries;
use crate::queries::Search;
use crate::{Error, Options, Puzzle, Solution, Standing};

/// Whether a grid is solved, or looks finished without being so.
///
/// ```
/// let puzzle = &puzzlec::read("1.43342143122134")?[0];
/// let standing = puzzlec::standing(puzzle, &Default::default(), "A2=4")?;
/// assert_eq!(standing, puzzlec::Standing::Wrong);
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[doc(hidden)]
pub fn standing(puzzle: &Puzzle, options: &Options, progress: &str) -> Result<Standing, Error> {
    Search::new(options).standing(puzzle, &Entries::of_player(puzzle, progress)?)
}

/// A solution that fits a grid, or else any, and those of its facts that the puzzle does not show.
///
/// ```
/// let puzzle = &puzzlec::read("1.43342143122134")?[0];
/// let (_, facts) = puzzlec::nearest_solution(puzzle, &Default::default(), "A2=4")?.unwrap();
/// assert_eq!(facts, ["A2=2"]);
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[doc(hidden)]
pub fn nearest_solution(
    puzzle: &Puzzle,
    options: &Options,
    progress: &str,
) -> Result<Option<(Solution, Vec<String>)>, Error> {
    let entries = Entries::of_player(puzzle, progress)?;
    let Some(solution) = Search::new(options).nearest_solution(puzzle, &entries)? else {
        return Ok(None);
    };
    let (board, printed) = (puzzle.board(), puzzle.printed());
    let facts = solution
        .facts_in(Scope::Visible)
        .filter(|fact| printed[fact.site].is_none() && board.domains[fact.site].has_several());
    let names = facts.map(|fact| board.fact_name(fact)).collect();
    Ok(Some((solution, names)))
}

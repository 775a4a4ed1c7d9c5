//! What the workbench asks about a puzzle while it is being set. All of it may change with the page.

use crate::queries::{Backbone, Effort, Forced, Search};
use crate::report::Clash;
use crate::{Error, Options, Puzzle};

/// A shipped family's board with no clues, at a size or else at its usual one. A list of shapes that
/// depends on the size, such as a fleet, is cut down until it fits.
#[doc(hidden)]
pub fn blank(
    family: &str,
    size: Option<(usize, usize)>,
    options: &Options,
) -> Result<Puzzle, Error> {
    /// The work allowed for seeing that the shapes do not fit.
    const TRIAL: u64 = 500_000;
    let mut trial = crate::front::blank(&crate::family(family)?, size)?;
    let search = Search::new(options);
    while let Some(fewer) = crate::front::with_fewer_shapes(&trial)? {
        let is_crowded = search.if_quick(TRIAL, || Ok(search.solve(&trial)?.is_none()))?;
        if is_crowded != Some(true) {
            break;
        }
        trial = fewer;
    }
    Ok(trial)
}

/// Why a puzzle has no solution, or `None` if it has one.
#[doc(hidden)]
pub fn clash(puzzle: &Puzzle, options: &Options) -> Result<Option<Clash>, Error> {
    let search = Search::new(options);
    if search.solve(puzzle)?.is_some() {
        return Ok(None);
    }
    Ok(Some(Clash::new(puzzle, search.conflict(puzzle, Effort::Quick)?)))
}

/// One more round of the search for what all solutions have in common.
#[doc(hidden)]
pub fn forced(puzzle: &Puzzle, so_far: Backbone, options: &Options) -> Result<Forced, Error> {
    Search::new(options).forced(puzzle, so_far)
}

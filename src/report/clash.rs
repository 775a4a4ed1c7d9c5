//! Why there is no solution, for an editor that lights the clues and the cells.

use serde::Serialize;

use super::inventory::place_of_site;
use crate::puzzle::Puzzle;
use crate::queries::Conflict;

/// See [`clash`](crate::clash).
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Clash {
    /// Clues that cannot hold together, as [`Outline::clues`](crate::Outline::clues) has them.
    clues: Vec<String>,
    /// The rules that they break, if a few suffice, and the places that those are about.
    rules: Vec<String>,
    places: Vec<String>,
    /// An argument that a person can follow, if one is known.
    reason: Option<String>,
}

impl Clash {
    pub(crate) fn new(puzzle: &Puzzle, conflict: Conflict) -> Self {
        let board = puzzle.board();
        Self {
            clues: conflict.clues.iter().map(|clue| clue.describe(board)).collect(),
            rules: conflict.rules,
            places: conflict.sites.into_iter().map(|site| place_of_site(site, board)).collect(),
            reason: conflict.reason,
        }
    }
}

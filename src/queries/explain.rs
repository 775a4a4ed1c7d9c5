//! Why a puzzle has its verdict, in terms of its clues.
//!
//! Every question here is put as a smaller puzzle, compiled afresh. That needs no guard literals
//! and no unsatisfiable cores, so it works with any solver, and narrowing stays on throughout.

use super::{Ambiguity, Conflict, Effort, Search, Verdict};
use crate::board::Solution;
use crate::error::{Error, Result};
use crate::front::erase;
use crate::puzzle::{Entry, Puzzle};

/// The work allowed for one question whose answer only makes an explanation better, and for a
/// series of them.
pub const QUESTION: u64 = 3_000_000;
pub const SERIES: u64 = 20 * QUESTION;

pub enum Findings {
    Conflict(Conflict),
    /// The clues that could each be erased, though not all together.
    Redundant(Vec<Spare>),
    Ambiguous(Ambiguity),
}

/// A clue without which the puzzle is still unique.
pub struct Spare {
    pub clue: Entry,
    /// Whether the one solution is then another, as where an island goes with its number.
    pub changes_solution: bool,
}

impl Search<'_> {
    pub fn explain(&self, puzzle: &Puzzle) -> Result<(Verdict, Findings)> {
        let verdict = self.check(puzzle)?;
        let findings = match &verdict {
            Verdict::None => Findings::Conflict(self.conflict(puzzle, Effort::Thorough)?),
            Verdict::Unique(solution) => Findings::Redundant(self.redundant(puzzle, solution)?),
            Verdict::Multiple(solution, _) => {
                Findings::Ambiguous(self.ambiguity(puzzle, solution)?)
            }
        };
        Ok((verdict, findings))
    }

    fn redundant(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Vec<Spare>> {
        let mut redundant = Vec::new();
        for (index, clue) in puzzle.clues.iter().enumerate() {
            if clue.is_bare_hole() {
                continue;
            }
            let rest = erase(puzzle, index)?;
            // Only a mark can matter to other rules. Without any other clue, the solution still holds.
            if clue.mark().is_none() {
                if self.is_spare(&rest, clue, solution)? {
                    redundant.push(Spare { clue: clue.clone(), changes_solution: false });
                }
            } else if let Verdict::Unique(other) = self.check(&rest)? {
                let changes_solution = !other.looks_like(solution);
                redundant.push(Spare { clue: clue.clone(), changes_solution });
            }
        }
        Ok(redundant)
    }

    /// The answer to an optional question, unless it takes more than `work` or too large a formula.
    pub fn if_quick<T>(
        &self,
        work: u64,
        question: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        match self.budget.within(work, question) {
            Err(Error::TooLarge | Error::Input(_)) => Ok(None),
            answer => answer,
        }
    }
}

//! Solving as a person would, from the clauses alone: always the step that takes the least thought.
//!
//! A *need* says that a cell, or a symbol in a house, needs one of some candidates. A step that one
//! need or one rule forces is free. Failing that, a candidate is *probed*: assumed, and followed to a
//! contradiction, at the cost of the needs and rules on the way. If probing finds nothing, a SAT
//! solver goes through the cases.

mod cases;
mod grade;
mod parts;
mod places;
mod probe;
mod quiet;
mod report;
mod sight;
mod telling;
mod trail;
mod walk;
mod working;

pub use grade::Reach;
pub use report::{Grade, HintStatus, Hints, Level, Step};

use crate::board::{Cell, Site, Solution};
use crate::compile::Assumption;
use crate::error::Result;
use crate::formats::answers::Entries;
use crate::puzzle::{Entry, Puzzle};
use crate::queries::Search;
use crate::queries::minimise;
use crate::rules::areas::Area;
use parts::Parts;
use telling::Teller;
use walk::{Audience, Walk};

/// The puzzle with the sizes that a player has written, as clues.
fn sized(puzzle: &Puzzle, sizes: &[(Cell, usize)]) -> Puzzle {
    let clue = |&(cell, size): &(Cell, usize)| {
        Entry::new(Area::of(cell, puzzle.board().alphabet.all(), size), None)
    };
    puzzle.with_more(&sizes.iter().map(clue).collect::<Vec<_>>())
}

impl Search<'_> {
    /// The steps from a player's `entries` to the next settled site, or else to the end.
    pub fn hint(&self, puzzle: &Puzzle, entries: &Entries, is_whole_walk: bool) -> Result<Hints> {
        let mut hints = Hints::new(puzzle, &entries.facts);
        let Some(solution) = self.solve(puzzle)? else { return Ok(hints) };
        let fitting = self.open(&sized(puzzle, &entries.sizes), &entries.facts)?.next()?;
        let Some(solution) = fitting else {
            let mut wrong = self.wrong_sizes(puzzle, &entries.sizes, &solution)?;
            if wrong.is_empty() {
                wrong = self.mistakes(puzzle, &entries.facts, &solution)?;
            }
            hints.look_again =
                Some(format!("Look again at {}.", places::names(puzzle.board(), &wrong, None)));
            hints.mistakes = wrong.into_iter().map(|site| puzzle.board().name(site)).collect();
            return Ok(Hints { status: HintStatus::Mistake, ..hints });
        };

        if let Some(finished) = entries.finished(puzzle)
            && self.open(puzzle, &finished)?.next()?.is_some()
        {
            return Ok(Hints { status: HintStatus::Solved, ..hints });
        }

        let parts = Parts::new(puzzle, &self.budget)?;
        let mut walk = Walk::new(&parts, &entries.facts, &[&solution], &self.budget);
        walk.audience = Audience::Learner;
        let mut told = Vec::new();
        while let Some(deductions) = walk.advance(u32::MAX)? {
            told.extend(deductions);
            if let Some(&last) = told.last() {
                told.extend(walk.finish_run(last));
            }
            if !is_whole_walk {
                break;
            }
        }
        hints.steps = Teller::new(&walk).steps(&told);
        let is_solved = walk.is_solved() && (is_whole_walk || hints.steps.is_empty());
        Ok(Hints { status: if is_solved { HintStatus::Solved } else { HintStatus::Hint }, ..hints })
    }

    /// The sizes that the only solution lacks, or else some that no solution has together.
    fn wrong_sizes(
        &self,
        puzzle: &Puzzle,
        sizes: &[(Cell, usize)],
        one: &Solution,
    ) -> Result<Vec<Cell>> {
        let is_impossible =
            |sizes: &[(Cell, usize)]| Ok(self.solve(&sized(puzzle, sizes))?.is_none());
        if sizes.is_empty() || !is_impossible(sizes)? {
            return Ok(Vec::new());
        }
        let mut wrong = sizes.to_vec();
        if self.is_only(puzzle, one)? {
            let grid = one.grid().concat();
            wrong.retain(|&(cell, size)| grid[cell] != size.to_string());
        } else {
            minimise(&mut wrong, is_impossible)?;
        }
        Ok(wrong.into_iter().map(|(cell, _)| cell).collect())
    }

    /// The entries that no solution has or, failing those, some that cannot hold together.
    fn mistakes(
        &self,
        puzzle: &Puzzle,
        entries: &[Assumption],
        one: &Solution,
    ) -> Result<Vec<Site>> {
        let is_impossible =
            |entries: &[Assumption]| Ok(self.open(puzzle, entries)?.next()?.is_none());
        let is_unique = self.is_only(puzzle, one)?;
        let mut wrong = Vec::new();
        for &(fact, truth) in entries {
            if one.has(fact) != truth && (is_unique || is_impossible(&[(fact, truth)])?) {
                wrong.push((fact, truth));
            }
        }
        if wrong.is_empty() {
            wrong = entries.to_vec();
            minimise(&mut wrong, is_impossible)?;
        }
        let mut sites: Vec<Site> = wrong.into_iter().map(|(fact, _)| fact.site).collect();
        sites.dedup();
        Ok(sites)
    }
}

//! Dropping clues for as long as the puzzle stays unique, and no harder than was asked for.

use rand::seq::SliceRandom;

use super::anneal::WALK_WORK;
use super::clues::{Clues, Lot};
use super::order::Method;
use super::{Generator, Shortfall};
use crate::board::Solution;
use crate::error::Result;
use crate::hints::Level;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::Constraint;

/// The search allowed on each cell for showing that a clue is spare. If that is not enough, it stays.
const RIVAL_WORK: u64 = 3_000;
/// After so many successes in a row, one more lot is dropped at a time.
const STREAK: usize = 3;

/// A puzzle that is being thinned. Its clues up to `end` have not been tried yet.
struct Thinning<'a> {
    puzzle: Puzzle,
    solution: &'a Solution,
    end: usize,
    level: Level,
    /// The search allowed on each cell for a rival.
    work: u64,
}

fn count(lots: &[Lot]) -> usize {
    lots.iter().map(|lot| lot.clues.len()).sum()
}

impl Generator<'_> {
    /// The level of a puzzle, unless it is above the ceiling. Where that is `Expert`, no grade is taken.
    pub(super) fn level_within_order(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> Result<Option<Level>> {
        if self.ceiling == Level::Expert {
            return Ok(Some(Level::Expert));
        }
        Ok(self.search.reach(puzzle, solution, self.ceiling)?.level(self.ceiling))
    }

    /// A blank with those of `clues` that it needs. `None` if even all are too few.
    pub(super) fn thin(
        &mut self,
        blank: &Puzzle,
        clues: Clues,
        solution: &Solution,
    ) -> Result<Option<Puzzle>> {
        let Clues { fixed, mut marks, mut givens } = clues;
        marks.shuffle(&mut self.rng);
        givens.shuffle(&mut self.rng);
        let optional = marks.iter().chain(&givens).flat_map(|lot| &lot.clues).cloned();
        let puzzle = blank.with_clues(fixed.into_iter().chain(optional));
        if self.order.method == Method::Offer && !self.search.is_only(&puzzle, solution)? {
            return Ok(None);
        }
        let work = self.work_for_rivals(&puzzle, solution)?;
        let Some(level) = self.level_without(&puzzle, &[], solution, work)? else {
            self.fall_short(Shortfall::NeverEasyEnough);
            return Ok(None);
        };
        let mut thinning = Thinning { end: puzzle.clues.len(), puzzle, solution, level, work };
        let (design, cells) = (self.order.design, blank.board().cells().count());
        // Givens are the first to go, so that a puzzle has them only where its marks are not enough.
        let kept = [design.givens.unwrap_or(0) * cells, design.keep * count(&marks)];
        for (lots, kept) in [givens, marks].into_iter().zip(kept) {
            self.drop_lots(&mut thinning, lots, kept.div_ceil(100))?;
        }
        let mut puzzle = thinning.puzzle;
        let first_site =
            |clue: &Entry| clue.rules().first().and_then(|rule| rule.sites().first().copied());
        let own = self.order.base.clues.len().min(puzzle.clues.len());
        puzzle.clues[own..].sort_by_key(first_site);
        Ok(Some(puzzle))
    }

    /// Some rules take much search even with all their clues, and so they get more.
    fn work_for_rivals(&self, whole: &Puzzle, solution: &Solution) -> Result<u64> {
        let mut work = RIVAL_WORK;
        while self.order.method == Method::Anneal
            && work < 4 * RIVAL_WORK
            && self.if_quick(work / 3, || self.search.is_only(whole, solution))?.is_none()
        {
            work *= 2;
        }
        Ok(work)
    }

    /// Tries each lot once, from the last. While they keep being spare, more are tried at a time.
    fn drop_lots(
        &mut self,
        thinning: &mut Thinning,
        mut lots: Vec<Lot>,
        kept: usize,
    ) -> Result<()> {
        let (order, mut left, mut streak) = (self.order, count(&lots), 0);
        let fewest = order.own + order.added.start();
        while !lots.is_empty() {
            let batch = &lots[lots.len().saturating_sub(1 + streak / STREAK)..];
            let (size, weaker) = (count(batch), batch.iter().flat_map(|lot| &lot.weaker).cloned());
            let (start, clues) = (thinning.end - size, order.clues_in(&thinning.puzzle));
            let is_hard_enough = order
                .recipe
                .difficulty
                .is_none_or(|wanted| wanted == thinning.level && wanted != Level::Expert);
            let is_usual = order.recipe.clues.is_none() && is_hard_enough && left < kept + size;
            let mut level = None;
            if !is_usual && clues + weaker.clone().count() >= fewest + size {
                if let Shortfall::TooHard(reached) = &mut self.shortfall {
                    *reached = Some(clues);
                }
                let end = start + weaker.clone().count();
                let dropped: Vec<Entry> =
                    thinning.puzzle.clues.splice(start..thinning.end, weaker).collect();
                level = self.level_without(
                    &thinning.puzzle,
                    &dropped,
                    thinning.solution,
                    thinning.work,
                )?;
                if level.is_none() {
                    thinning.puzzle.clues.splice(start..end, dropped);
                }
            }
            if level.is_some() || batch.len() == 1 {
                thinning.end = start;
                lots.truncate(lots.len() - batch.len());
            }
            match level {
                Some(level) => (thinning.level, left, streak) = (level, left - size, streak + 1),
                None => streak = 0,
            }
        }
        Ok(())
    }

    /// The level of `rest`, if that is in order, and it has only `solution` as it did with `dropped`.
    fn level_without(
        &self,
        rest: &Puzzle,
        dropped: &[Entry],
        solution: &Solution,
        work: u64,
    ) -> Result<Option<Level>> {
        let whole = if self.defers_rules() { self.with_deferred(rest, solution)? } else { None };
        let rest = match &whole {
            None if self.defers_rules() => return Ok(None),
            whole => whole.as_ref().unwrap_or(rest),
        };
        let is_unique = self.if_quick(work, || match dropped {
            [] => Ok(true),
            [clue] => self.search.is_spare(rest, clue, solution),
            _ => self.search.is_only(rest, solution),
        })?;
        if is_unique != Some(true) {
            return Ok(None);
        }
        Ok(self.if_quick(WALK_WORK, || self.level_within_order(rest, solution))?.flatten())
    }

    /// The format's own kind of clue is promised to leave none spare, so there it takes what it takes.
    fn if_quick<T>(&self, work: u64, job: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        if self.order.method == Method::Offer {
            return job().map(Some);
        }
        self.search.budget.within_search(self.work_for_each_cell(work), job)
    }
}

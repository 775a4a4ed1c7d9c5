//! Grades: how much thought the walk through a puzzle takes, and the level that its family calls that.

use super::parts::{NEED, Parts};
use super::walk::Walk;
use super::wording::Teller;
use super::{Grade, Level};
use crate::board::{Site, Solution};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::queries::{Search, Verdict};
use crate::rules::Constraint;

/// In a Sudoku and its like, singles that are scarcer than this make a puzzle more than easy.
const SCARCE: f64 = 2.6;
/// The most needs in a step of an easy, a medium and a hard puzzle, unless the family has `levels`.
const USUAL: [u32; 3] = [0, 1, 2];

/// How far the steps of one level lead.
pub enum Reach {
    /// To the solution, which is therefore the only one.
    Solved(Grade),
    /// To the solution, but they are too scarce for an easy puzzle.
    Scarce,
    /// They leave these sites open.
    Stuck(Vec<Site>),
}

impl Search<'_> {
    pub fn grade(&self, puzzle: &Puzzle) -> Result<(Verdict, Option<Grade>)> {
        let verdict = self.check(puzzle)?;
        if let Verdict::Unique(solution) = &verdict
            && let Reach::Solved(grade) = self.reach(puzzle, solution, Level::Expert)?
        {
            return Ok((verdict, Some(grade)));
        }
        Ok((verdict, None))
    }

    /// Walks towards one of the solutions, by the steps that a puzzle of the level `most` may have.
    pub fn reach(&self, puzzle: &Puzzle, solution: &Solution, most: Level) -> Result<Reach> {
        let stated = puzzle.family.template.levels;
        let levels = stated.unwrap_or(USUAL);
        let bound = levels.get(most as usize).map_or(u32::MAX, |needs| needs * NEED);
        let parts = Parts::new(puzzle, &self.budget)?;
        let mut walk = Walk::new(&parts, &[], &[solution], &self.budget);
        let (mut hardest, mut total) = (None, 0);
        while let Some(deductions) = walk.advance(bound)? {
            let effort = |&told: &usize| (walk.deduction(told).cost, walk.deduction(told).scarcity);
            for told in deductions {
                total += walk.deduction(told).cost;
                if hardest.is_none_or(|hardest| effort(&told) > effort(&hardest)) {
                    hardest = Some(told);
                }
            }
        }
        if !walk.is_solved() {
            return Ok(Reach::Stuck(walk.open().to_vec()));
        }

        let needs = hardest.map_or(0, |told| walk.deduction(told).cost.div_ceil(NEED));
        let is_like_sudoku =
            stated.is_none() && puzzle.rules().any(|rule| rule.is_house(puzzle.board()));
        let is_scarce = is_like_sudoku && walk.scarcity >= SCARCE;
        let level = match levels.iter().position(|&most| needs <= most) {
            Some(0) if !is_scarce => Level::Easy,
            Some(0 | 1) => Level::Medium,
            Some(_) => Level::Hard,
            None => Level::Expert,
        };
        if level > most {
            return Ok(Reach::Scarce);
        }
        // The effort of the whole walk only breaks ties, so it is pressed into less than one need.
        let all_needs = if is_like_sudoku { 0.0 } else { f64::from(total) / f64::from(NEED) };
        let effort = walk.scarcity + all_needs;
        let score = f64::from(1 + needs) + effort / (effort + 2.0 * SCARCE);
        let hardest = hardest.and_then(|told| {
            let mut teller = Teller::new(&parts, false);
            teller.tell(walk.deduction(told));
            teller.steps().pop()
        });
        Ok(Reach::Solved(Grade { level, score: (score * 1000.0).floor() / 1000.0, hardest }))
    }
}

//! Grades: how much thought the walk through a puzzle takes, and the level that its family calls that.

use std::ops::Range;

use super::parts::{NEED, Parts};
use super::telling::Teller;
use super::walk::{Audience, Walk};
use super::{Grade, Level};
use crate::board::{Site, Solution};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::queries::{Search, Verdict};
use crate::rules::Constraint;

/// Singles that are scarcer than this make a Sudoku more than easy.
const SCARCE: f64 = 2.6;

/// How far the steps of one level lead.
pub enum Reach {
    /// To the solution, which is therefore the only one. They may be too scarce for that level.
    Solved(Box<Grade>),
    /// They leave these sites open.
    Stuck(Vec<Site>),
}

impl Reach {
    /// The level of the puzzle, if that is at most `most`.
    pub fn level(&self, most: Level) -> Option<Level> {
        match self {
            Self::Solved(grade) if grade.level <= most => Some(grade.level),
            _ => None,
        }
    }
}

/// The effort of a whole walk only breaks ties, so it is pressed into less than one need.
fn score(needs: u32, effort: f64) -> f64 {
    f64::from(1 + needs) + effort / (effort + 2.0 * SCARCE)
}

impl Puzzle {
    fn is_like_sudoku(&self) -> bool {
        self.family.template.levels.is_none() && self.rules().any(|it| it.is_house(self.board()))
    }

    /// The scores from which it is medium, hard and expert.
    fn thresholds(&self) -> [f64; 3] {
        let medium = if self.is_like_sudoku() { score(0, SCARCE) } else { 2.0 };
        self.family.template.levels.unwrap_or([medium, 3.0, 4.0])
    }

    /// The scores at which it has a level.
    pub(crate) fn scores(&self, level: Level) -> Range<f64> {
        let [medium, hard, expert] = self.thresholds();
        let edges = [0.0, medium, hard, expert, f64::INFINITY];
        edges[level as usize]..edges[level as usize + 1]
    }
}

impl Search<'_> {
    pub fn grade(&self, puzzle: &Puzzle) -> Result<(Verdict, Option<Grade>)> {
        let verdict = self.check(puzzle)?;
        if let Verdict::Unique(solution) = &verdict
            && let Reach::Solved(grade) =
                self.walk(puzzle, solution, Level::Expert, Audience::Grader)?
        {
            return Ok((verdict, Some(*grade)));
        }
        Ok((verdict, None))
    }

    /// Walks towards one of the solutions, by the steps that a puzzle of the level `most` may have.
    pub fn reach(&self, puzzle: &Puzzle, solution: &Solution, most: Level) -> Result<Reach> {
        self.walk(puzzle, solution, most, Audience::Nobody)
    }

    /// Its grade has the hardest step only if that has an `audience`.
    fn walk(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        most: Level,
        audience: Audience,
    ) -> Result<Reach> {
        let needs_allowed = (puzzle.scores(most).end - 2.0).ceil() as u32;
        let bound = needs_allowed.saturating_mul(NEED);
        let parts = Parts::new(puzzle, &self.budget)?;
        let mut walk = Walk::new(&parts, &[], &[solution], &self.budget);
        walk.audience = audience;
        let (mut hardest, mut total, mut all) = (None, 0, Vec::new());
        while let Some(deductions) = walk.advance(bound)? {
            let effort = |&told: &usize| (walk.deduction(told).cost, walk.deduction(told).scarcity);
            for told in deductions {
                all.push(told);
                total += walk.deduction(told).cost;
                if hardest.is_none_or(|hardest| effort(&told) > effort(&hardest)) {
                    hardest = Some(told);
                }
            }
        }
        if !walk.is_solved() {
            return Ok(Reach::Stuck(walk.open()));
        }

        let needs = hardest.map_or(0, |told| walk.deduction(told).cost.div_ceil(NEED));
        let all_needs =
            if puzzle.is_like_sudoku() { 0.0 } else { f64::from(total) / f64::from(NEED) };
        let score = score(needs, walk.scarcity + all_needs);
        let level = match puzzle.thresholds().iter().filter(|&&from| from <= score).count() {
            0 => Level::Easy,
            1 => Level::Medium,
            2 => Level::Hard,
            _ => Level::Expert,
        };
        let hardest = hardest.filter(|_| audience != Audience::Nobody).and_then(|hardest| {
            all.retain(|&told| told < hardest);
            let mut teller = Teller::new(&walk);
            teller.pass(&all);
            teller.steps(&[hardest]).pop()
        });
        let score = (score * 1000.0).floor() / 1000.0;
        Ok(Reach::Solved(Box::new(Grade { level, score, hardest })))
    }
}

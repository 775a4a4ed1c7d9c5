//! The pipeline that every answer comes through: narrow, lower, solve, decode, check.

use web_time::Instant;

use crate::board::{Domains, Solution};
use crate::budget::Budget;
use crate::cnf::Cnf;
use crate::compile::{self, Assumption, Compiled, Notes};
use crate::encoder::{Numbering, Style};
use crate::error::Result;
use crate::monitor::Stats;
use crate::options::{Encoding, Options};
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Rule};

/// How many solutions a puzzle has, with the evidence.
#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one solution.
    Unique(Solution),
    /// At least these two solutions.
    Multiple(Solution, Solution),
}

#[derive(Clone, Copy)]
pub enum Stage {
    Narrow,
    Lower,
    Solve,
    Check,
}

/// One job on one puzzle, with its options and its clock, which starts now.
pub struct Search<'a> {
    pub options: &'a Options,
    pub budget: Budget,
}

impl<'a> Search<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, budget: Budget::of(options) }
    }

    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        self.open(puzzle, &[])?.next()
    }

    /// Solves, forbids the answer, and solves again.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict> {
        let mut session = self.open(puzzle, &[])?;
        let Some(first) = session.next()? else { return Ok(Verdict::None) };
        session.block(&first);
        Ok(match session.next()? {
            None => Verdict::Unique(first),
            Some(second) => Verdict::Multiple(first, second),
        })
    }

    /// Whether `solution`, which solves the puzzle, is the only one that does.
    pub fn is_only(&self, puzzle: &Puzzle, solution: &Solution) -> Result<bool> {
        Ok(self.rival(puzzle, solution)?.is_none())
    }

    /// Another solution.
    pub fn rival(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Option<Solution>> {
        let mut session = self.open(puzzle, &[])?;
        session.block(solution);
        session.next()
    }

    /// Whether `rest` has only `solution`, given that it does with `clue`.
    pub fn is_spare(&self, rest: &Puzzle, clue: &Entry, solution: &Solution) -> Result<bool> {
        match clue.only().map(|rule| (rule, rule.givens())) {
            // A rival must break the clue, and for a given that is one fact to narrow with.
            Some((Rule::Is(_), givens)) if givens.len() == 1 => {
                Ok(self.open(rest, &[(givens[0], false)])?.next()?.is_none())
            }
            _ => self.is_only(rest, solution),
        }
    }

    /// What lowering starts from: everything in the plain encoding, and else what deduction leaves.
    pub fn domains<'p>(
        &self,
        puzzle: &'p Puzzle,
        encoding: Encoding,
        assumed: &[Assumption],
    ) -> Result<Domains<'p>> {
        match encoding {
            Encoding::Plain => Ok(puzzle.domains()),
            Encoding::Simplified => {
                self.timed(Stage::Narrow, || compile::narrow(puzzle, assumed, &self.budget))
            }
        }
    }

    pub fn style(&self, numbering: Numbering) -> Style {
        Style {
            numbering,
            at_most_one: self.options.at_most_one,
            skips_settled: false,
            is_lazy: false,
        }
    }

    /// An external solver is started afresh for each question, so it gets a closed formula.
    pub(super) fn own_style(&self, skips_settled: bool) -> Style {
        let is_lazy = self.options.solver.is_none();
        Style { skips_settled, is_lazy, ..self.style(Numbering::Fewest) }
    }

    pub fn lower(
        &self,
        puzzle: &Puzzle,
        domains: &Domains,
        style: Style,
        notes: Option<&mut Notes>,
    ) -> Result<Compiled> {
        self.timed(Stage::Lower, || compile::lower(puzzle, domains, style, notes, &self.budget))
    }

    pub fn record_size(&self, cnf: &Cnf) {
        self.record(|stats| {
            if stats.formulas == 0 {
                (stats.variables, stats.clauses, stats.literals) =
                    (cnf.variables(), cnf.clauses().len(), cnf.literals());
            }
            stats.formulas += 1;
        });
    }

    #[inline]
    pub fn timed<T>(&self, stage: Stage, work: impl FnOnce() -> T) -> T {
        let start = self.options.monitor.as_ref().map(|_| Instant::now());
        let result = work();
        self.record(|stats| {
            let time = match stage {
                Stage::Narrow => &mut stats.narrow_ms,
                Stage::Lower => &mut stats.lower_ms,
                Stage::Solve => &mut stats.solve_ms,
                Stage::Check => &mut stats.check_ms,
            };
            *time += start.map_or(0.0, |start| start.elapsed().as_secs_f64() * 1000.0);
        });
        result
    }

    #[inline]
    pub(super) fn record(&self, change: impl FnOnce(&mut Stats)) {
        if let Some(monitor) = &self.options.monitor {
            change(&mut monitor.lock());
        }
    }
}

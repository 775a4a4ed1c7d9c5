//! The pipeline that every answer comes through: narrow, lower, solve, decode, check.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use crate::board::{Fact, Solution};
use crate::cnf::Lit;
use crate::compile::{self, Assumption, Formula, Notes};
use crate::encoder::{Legend, Style};
use crate::error::Result;
use crate::options::{Encoding, Options};
use crate::puzzle::Puzzle;
use crate::solver::{self, Budget, Solver};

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

#[derive(Debug, Clone, Default)]
pub struct Stats {
    /// The variables, clauses and literals of the first formula.
    pub size: Option<[usize; 3]>,
    pub solves: usize,
    /// The time of each of [`Stats::STAGES`], over all formulas.
    pub times: [Duration; 4],
}

impl Stats {
    pub const STAGES: [&str; 4] = ["narrow", "lower", "solve", "check"];
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Narrow,
    Lower,
    Solve,
    Check,
}

/// One job on one puzzle, with its options and its clock, which starts now.
pub struct Search<'a> {
    pub(super) options: &'a Options,
    pub(super) budget: Budget,
    stats: Option<RefCell<Stats>>,
}

impl<'a> Search<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, budget: Budget::new(options.timeout), stats: None }
    }

    pub fn keep_stats(&mut self) {
        self.stats = Some(RefCell::default());
    }

    pub fn stats(&self) -> Option<Stats> {
        self.stats.as_ref().map(RefCell::take)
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
    pub(super) fn is_only(&self, puzzle: &Puzzle, solution: &Solution) -> Result<bool> {
        let mut session = self.open(puzzle, &[])?;
        session.block(solution);
        Ok(session.next()?.is_none())
    }

    /// Whether layouts of the same symbols are different answers.
    pub fn with_layout(&self, puzzle: &Puzzle) -> bool {
        self.options.tilings || puzzle.family.answer_is_tiling
    }

    pub(super) fn compile(
        &self,
        puzzle: &Puzzle,
        encoding: Encoding,
        assumed: &[Assumption],
        notes: Option<&mut Notes>,
    ) -> Result<Formula> {
        let candidates =
            self.timed(Stage::Narrow, || compile::candidates(puzzle, encoding, assumed));
        let style = Style { encoding, at_most_one: self.options.at_most_one };
        let mut formula = self.timed(Stage::Lower, || {
            compile::lower(puzzle, &candidates, style, notes, || self.budget.spend(0))
        })?;
        for &(fact, truth) in assumed {
            let lit = formula.legend.lit(fact);
            formula.cnf.add([if truth { lit } else { !lit }]);
        }
        let cnf = &formula.cnf;
        self.record(|stats| {
            stats.size = stats.size.or(Some([cnf.variables(), cnf.clauses().len(), cnf.literals()]))
        });
        self.budget.spend(puzzle.board().shape.area() * puzzle.board().alphabet.size())?;
        Ok(formula)
    }

    /// Gives a solver the formula of a puzzle in which `assumed` hold as well.
    pub(super) fn open<'s>(
        &'s self,
        puzzle: &'s Puzzle,
        assumed: &[Assumption],
    ) -> Result<Session<'s>> {
        let encoding = self.options.encoding.unwrap_or(Encoding::Simplified);
        let Formula { cnf, legend } = self.compile(puzzle, encoding, assumed, None)?;
        let solver = self.timed(Stage::Solve, || {
            solver::load(cnf, self.options.solver.as_deref(), &self.budget)
        })?;
        Ok(Session { search: self, puzzle, legend, solver })
    }

    pub(super) fn timed<T>(&self, stage: Stage, work: impl FnOnce() -> T) -> T {
        let start = self.stats.as_ref().map(|_| Instant::now());
        let result = work();
        self.record(|stats| {
            stats.times[stage as usize] += start.map_or(Duration::ZERO, |start| start.elapsed())
        });
        result
    }

    fn record(&self, change: impl FnOnce(&mut Stats)) {
        if let Some(stats) = &self.stats {
            change(&mut stats.borrow_mut());
        }
    }
}

/// A solver that is working on one puzzle.
pub(super) struct Session<'a> {
    search: &'a Search<'a>,
    puzzle: &'a Puzzle,
    legend: Legend,
    solver: Box<dyn Solver + 'a>,
}

impl Session<'_> {
    /// A solution that no added clause forbids. Every rule has judged it.
    pub fn next(&mut self) -> Result<Option<Solution>> {
        self.search.record(|stats| stats.solves += 1);
        let Some(model) = self.search.timed(Stage::Solve, || self.solver.solve())? else {
            return Ok(None);
        };
        self.search
            .timed(Stage::Check, || compile::decode(self.puzzle, &self.legend, &model))
            .map(Some)
    }

    pub fn block(&mut self, solution: &Solution) {
        let clause = self.legend.blocking(solution, self.search.with_layout(self.puzzle));
        add(&mut *self.solver, clause);
    }

    /// From now on, at least one of `facts` holds.
    pub fn require_any(&mut self, facts: &[Fact]) {
        add(&mut *self.solver, facts.iter().map(|&fact| self.legend.lit(fact)));
    }
}

fn add(solver: &mut dyn Solver, clause: impl Iterator<Item = Lit>) {
    let clause: Vec<Lit> = clause.filter(|&lit| lit != Lit::FALSE).collect();
    if !clause.contains(&Lit::TRUE) {
        solver.add(&clause);
    }
}

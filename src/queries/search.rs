//! The pipeline that every answer comes through: narrow, lower, solve, decode, check.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use crate::board::{Domains, Fact, Scope, Solution};
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit};
use crate::compile::{self, Assumption, Formula, Notes};
use crate::encoder::{Legend, Numbering, Style};
use crate::error::Result;
use crate::options::{Encoding, Options};
use crate::puzzle::Puzzle;
use crate::solver::{self, Solver};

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

    /// The layers that tell one solution from another.
    pub fn scope(&self) -> Scope {
        if self.options.tilings { Scope::Everything } else { Scope::Answer }
    }

    /// What lowering starts from: everything in the plain encoding, and else what deduction leaves.
    pub(super) fn domains<'p>(
        &self,
        puzzle: &'p Puzzle,
        encoding: Encoding,
        assumed: &[Assumption],
    ) -> Result<Domains<'p>> {
        match encoding {
            Encoding::Plain => Ok(Domains::new(puzzle.board())),
            Encoding::Simplified => {
                self.timed(Stage::Narrow, || compile::narrow(puzzle, assumed, &self.budget))
            }
        }
    }

    pub(super) fn lower(
        &self,
        puzzle: &Puzzle,
        domains: &Domains,
        numbering: Numbering,
        notes: Option<&mut Notes>,
    ) -> Result<Formula> {
        let style = Style { numbering, at_most_one: self.options.at_most_one };
        self.timed(Stage::Lower, || compile::lower(puzzle, domains, style, notes, &self.budget))
    }

    pub(super) fn record_size(&self, cnf: &Cnf) {
        self.record(|stats| {
            stats.size = stats.size.or(Some([cnf.variables(), cnf.clauses().len(), cnf.literals()]))
        });
    }

    /// Gives a solver the formula of a puzzle in which `assumed` hold as well.
    pub(super) fn open<'s>(
        &'s self,
        puzzle: &'s Puzzle,
        assumed: &[Assumption],
    ) -> Result<Session<'s>> {
        let encoding = self.options.encoding.unwrap_or(Encoding::Simplified);
        let domains = self.domains(puzzle, encoding, assumed)?;
        self.budget.spend(puzzle.board().shape.area() * puzzle.board().alphabet.size())?;
        if encoding == Encoding::Simplified && !domains.is_impossible() && domains.is_settled() {
            // Every clause would be a constant, and all are true if the rules accept the board.
            let legend = Legend::settled(puzzle.board(), domains.all());
            let session = self.load(puzzle, Formula { cnf: Cnf::default(), legend })?;
            return Ok(Session { unlowered: Some(domains), ..session });
        }
        let numbering =
            if encoding == Encoding::Plain { Numbering::EveryFact } else { Numbering::Fewest };
        let mut formula = self.lower(puzzle, &domains, numbering, None)?;
        for &(fact, truth) in assumed {
            let lit = formula.legend.lit(fact);
            formula.cnf.add([if truth { lit } else { !lit }]);
        }
        self.load(puzzle, formula)
    }

    fn load<'s>(
        &'s self,
        puzzle: &'s Puzzle,
        Formula { cnf, legend }: Formula,
    ) -> Result<Session<'s>> {
        self.record_size(&cnf);
        let solver = self.timed(Stage::Solve, || {
            solver::load(cnf, self.options.solver.as_deref(), &self.budget)
        })?;
        Ok(Session { search: self, puzzle, legend, solver, unlowered: None })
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
    /// The domains of a board that narrowing settled, whose clauses have not been written.
    unlowered: Option<Domains<'a>>,
}

impl Session<'_> {
    /// A solution that no added clause forbids. Every rule has judged it.
    pub fn next(&mut self) -> Result<Option<Solution>> {
        self.search.record(|stats| stats.solves += 1);
        let Some(model) = self.search.timed(Stage::Solve, || self.solver.solve())? else {
            return Ok(None);
        };
        let Self { search, puzzle, .. } = *self;
        let decoded = search.timed(Stage::Check, || compile::decode(puzzle, &self.legend, &model));
        if decoded.is_err()
            && let Some(domains) = self.unlowered.take()
        {
            // Narrowing need not notice all that is wrong. The clauses must.
            *self =
                search.load(puzzle, search.lower(puzzle, &domains, Numbering::Fewest, None)?)?;
            return self.next();
        }
        decoded.map(Some)
    }

    pub fn block(&mut self, solution: &Solution) {
        let clause = self.legend.blocking(solution, self.search.scope());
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

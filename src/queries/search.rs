//! The pipeline that every answer comes through: narrow, lower, solve, decode, check.

use web_time::Instant;

use crate::board::{Domains, Fact, Site, Solution};
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit, Model};
use crate::compile::{self, Assumption, Compiled, Notes};
use crate::encoder::{Cuts, Legend, Numbering, Style};
use crate::error::Result;
use crate::monitor::Stats;
use crate::options::{Encoding, Options};
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Rule};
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

    /// Whether the clauses have a model. It is for a few rules taken out of their entries, which no
    /// check could judge.
    pub fn has_model(&self, puzzle: &Puzzle, assumed: &[Assumption]) -> Result<bool> {
        let domains = self.domains(puzzle, Encoding::Simplified, assumed)?;
        self.budget.spend(puzzle.board().shape.area() * puzzle.board().alphabet.size())?;
        let formula = self.lower(puzzle, &domains, self.own_style(false), None)?;
        Ok(self.load(puzzle, formula)?.model()?.is_some())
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

    /// The sites of the answer in which other solutions differ from `solution`. It stops once there are
    /// more than `enough`. No rival is shown to anyone, so none is judged.
    pub fn open_sites(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        enough: usize,
    ) -> Result<Vec<Site>> {
        let mut session = self.open(puzzle, &[])?;
        let (mut agreed, mut open) =
            (Vec::from_iter(solution.facts_in(self.options.scope())), Vec::new());
        while open.len() <= enough {
            add(&mut *session.solver, agreed.iter().map(|&fact| !session.legend.lit(fact)));
            let Some(model) = session.model()? else { break };
            let lost = agreed.extract_if(.., |fact| !model.holds(session.legend.lit(*fact)));
            open.extend(lost.map(|fact| fact.site));
        }
        Ok(open)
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
    fn own_style(&self, skips_settled: bool) -> Style {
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

    /// Gives a solver the formula of a puzzle in which `assumed` hold as well.
    pub fn open<'s>(&'s self, puzzle: &'s Puzzle, assumed: &[Assumption]) -> Result<Session<'s>> {
        let encoding = self.options.encoding.unwrap_or(Encoding::Simplified);
        let domains = self.domains(puzzle, encoding, assumed)?;
        self.budget.spend(puzzle.board().shape.area() * puzzle.board().alphabet.size())?;
        let formula = if encoding == Encoding::Plain {
            self.lower(puzzle, &domains, self.style(Numbering::EveryFact), None)?
        } else if domains.is_settled() && !domains.is_impossible() {
            Compiled::closed(Cnf::default(), Legend::settled(puzzle.board(), domains.all()))
        } else {
            self.lower(puzzle, &domains, self.own_style(true), None)?
        };
        let mut session = self.load(puzzle, formula)?;
        if encoding == Encoding::Plain {
            for &(fact, truth) in assumed {
                let lit = session.legend.lit(fact);
                session.solver.add(&[if truth { lit } else { !lit }]);
            }
        } else {
            session.unchecked = Some(domains);
        }
        Ok(session)
    }

    fn load<'s>(
        &'s self,
        puzzle: &'s Puzzle,
        Compiled { cnf, legend, cuts }: Compiled,
    ) -> Result<Session<'s>> {
        self.record_size(&cnf);
        let solver = self.timed(Stage::Solve, || {
            solver::load(cnf, self.options.solver.as_deref(), &self.budget)
        })?;
        Ok(Session { search: self, puzzle, legend, solver, cuts, unchecked: None })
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
    fn record(&self, change: impl FnOnce(&mut Stats)) {
        if let Some(monitor) = &self.options.monitor {
            change(&mut monitor.lock());
        }
    }
}

/// A solver that is working on one puzzle.
pub struct Session<'a> {
    search: &'a Search<'a>,
    puzzle: &'a Puzzle,
    legend: Legend,
    solver: Box<dyn Solver + 'a>,
    cuts: Vec<Box<dyn Cuts>>,
    /// What narrowing left, until a model has shown that the rules on settled sites hold.
    unchecked: Option<Domains<'a>>,
}

impl Session<'_> {
    /// A solution that no added clause forbids. Every rule has judged it.
    pub fn next(&mut self) -> Result<Option<Solution>> {
        let Some(model) = self.model()? else { return Ok(None) };
        let Self { search, puzzle, .. } = *self;
        let decoded = search.timed(Stage::Check, || compile::decode(puzzle, &self.legend, &model));
        if let Some(domains) = self.unchecked.take()
            && decoded.is_err()
        {
            // Narrowing need not notice all that is wrong. The clauses must.
            let formula = search.lower(puzzle, &domains, search.own_style(false), None)?;
            let mut whole = search.load(puzzle, formula)?;
            if whole.model()?.is_none() {
                *self = whole;
                return Ok(None);
            }
        }
        search.record(|stats| stats.solutions += 1);
        decoded.map(Some)
    }

    /// A solution in which `assumed` hold, for this once. No rule has judged it, so it is only for drafts.
    pub fn sketch(&mut self, assumed: &[Assumption]) -> Result<Option<Solution>> {
        let lit = |&(fact, truth): &Assumption| {
            if truth { self.legend.lit(fact) } else { !self.legend.lit(fact) }
        };
        let lits: Vec<Lit> = assumed.iter().map(lit).filter(|&lit| lit != Lit::TRUE).collect();
        if lits.contains(&Lit::FALSE) {
            return Ok(None);
        }
        self.solver.assume(&lits);
        let model = self.model()?;
        self.search.budget.spend(model.as_ref().map_or(lits.len(), Model::variables))?;
        Ok(model.and_then(|model| self.legend.decode(&model).ok()))
    }

    /// Solves, and adds the cuts that the model breaks, until it breaks none.
    fn model(&mut self) -> Result<Option<Model>> {
        let search = self.search;
        loop {
            search.record(|stats| stats.solves += 1);
            let Some(model) = search.timed(Stage::Solve, || self.solver.solve())? else {
                return Ok(None);
            };
            let mut broken = Cnf::default();
            search
                .timed(Stage::Lower, || self.cuts.iter().for_each(|c| c.cut(&model, &mut broken)));
            if broken.clauses().len() == 0 {
                return Ok(Some(model));
            }
            debug_assert!(broken.clauses().flatten().all(|&lit| !model.holds(lit)));
            search.budget.spend(broken.literals() + model.variables())?;
            broken.clauses().for_each(|clause| self.solver.add(clause));
        }
    }

    pub fn block(&mut self, solution: &Solution) {
        let clause = self.legend.blocking(solution, self.search.options.scope());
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

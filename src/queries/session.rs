//! One solver at work on one puzzle: its formula, the cuts that are added to it, and its solutions.

use super::search::{Search, Stage};
use crate::board::{Domains, Fact, Site, Solution};
use crate::cnf::{Cnf, Lit, Model};
use crate::compile::{self, Assumption, Compiled};
use crate::encoder::{Cuts, Legend, Numbering};
use crate::error::Result;
use crate::options::Encoding;
use crate::puzzle::Puzzle;
use crate::solver::{self, Solver};

impl Search<'_> {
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
            for &assumption in assumed {
                session.solver.add(&[session.legend.claim(assumption)]);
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
        let unclosed = Some(cnf.variables());
        let solver = self.timed(Stage::Solve, || {
            solver::load(cnf, self.options.solver.as_deref(), &self.budget)
        })?;
        Ok(Session { search: self, puzzle, legend, solver, cuts, unclosed, unchecked: None })
    }

    /// Whether the clauses have a model. It is for a few rules taken out of their entries, which no
    /// check could judge.
    pub fn has_model(&self, puzzle: &Puzzle, assumed: &[Assumption]) -> Result<bool> {
        let domains = self.domains(puzzle, Encoding::Simplified, assumed)?;
        self.budget.spend(puzzle.board().shape.area() * puzzle.board().alphabet.size())?;
        let formula = self.lower(puzzle, &domains, self.own_style(false), None)?;
        Ok(self.load(puzzle, formula)?.model()?.is_some())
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
}

/// A solver that is working on one puzzle.
pub struct Session<'a> {
    search: &'a Search<'a>,
    puzzle: &'a Puzzle,
    legend: Legend,
    solver: Box<dyn Solver + 'a>,
    cuts: Vec<Box<dyn Cuts>>,
    /// The number of the formula's variables, until it has been closed.
    unclosed: Option<usize>,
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
        let lits = assumed.iter().map(|&assumption| self.legend.claim(assumption));
        let lits: Vec<Lit> = lits.filter(|&lit| lit != Lit::TRUE).collect();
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
        let (search, mut rounds) = (self.search, 0);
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
            rounds += 1;
            if rounds == compile::ROUNDS_BEFORE_CLOSING {
                self.close()?;
            }
        }
    }

    /// The solver keeps what it has learnt, and the cuts stay for what is too large to close.
    fn close(&mut self) -> Result<()> {
        let Some(variables) = self.unclosed.take() else { return Ok(()) };
        let (cuts, domains) = (self.cuts.iter().map(Box::as_ref), self.puzzle.domains());
        let close = || compile::close(cuts, &domains, &self.legend, variables);
        let more = self.search.timed(Stage::Lower, close);
        self.search.budget.load(more.literals())?;
        more.clauses().for_each(|clause| self.solver.add(clause));
        Ok(())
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::options::Options;

    fn solutions(text: &str, is_closed: bool) -> BTreeSet<String> {
        let (puzzle, options) = (&crate::read(text).unwrap()[0], Options::default());
        let search = Search::new(&options);
        let mut session = search.open(puzzle, &[]).unwrap();
        assert!(!session.cuts.is_empty(), "{text}");
        if is_closed {
            session.close().unwrap();
        }
        let mut found = BTreeSet::new();
        while let Some(solution) = session.next().unwrap() {
            session.block(&solution);
            found.insert(format!("{:?}", solution.symbols));
        }
        found
    }

    #[test]
    fn closing_a_formula_keeps_every_solution() {
        let marked = |family, marks| format!("extends = '{family}'\nmarks = '''\n{marks}'''");
        let under_a_premise = "format = 2\nsize = 3\nlayers.x.on = 'cells'\n\
            rules.r = 'if x[cells[0]]: connected([c for c in cells if x[c]])'";
        for text in [
            marked("nurikabe", "7 . . .\n. . . .\n. . . .\n. . . 2"),
            marked("slitherlink", ". . .\n. 2 .\n. . ."),
            // These have no cell to spare, two, and enough for a second area of 3.
            marked("fillomino", "5 . . .\n. . . .\n. . . 7"),
            marked("fillomino", "4 . . .\n. . . .\n. . . 6"),
            marked("fillomino", "3 . .\n. . .\n. . ."),
            under_a_premise.into(),
        ] {
            let all = solutions(&text, false);
            assert!(all.len() > 1, "{text}");
            assert_eq!(solutions(&text, true), all, "{text}");
        }
    }
}

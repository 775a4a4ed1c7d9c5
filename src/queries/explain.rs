//! Why a puzzle has its verdict, in terms of its clues.
//!
//! Every question here is put as a smaller puzzle, compiled afresh. That needs no guard literals
//! and no unsatisfiable cores, so it works with any solver, and narrowing stays on throughout.

use std::collections::HashSet;
use std::sync::Arc;

use super::minimise::minimise;
use super::{Search, Verdict};
use crate::board::{Cell, Domains, Fact, Solution, Symbols};
use crate::compile;
use crate::error::{Error, Result};
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Offer, Rule};

/// The most rules that are worth naming as the cause of a conflict.
const FEW_RULES: usize = 6;
/// The work allowed for one question whose answer only makes an explanation better, and for a
/// series of them.
const QUESTION: u64 = 3_000_000;
const SERIES: u64 = 20 * QUESTION;

pub enum Explanation {
    None(Conflict),
    /// The clues that could each be dropped, though not all together.
    Unique(Vec<Entry>),
    Multiple(Slack),
}

pub struct Conflict {
    /// Clues that cannot hold together, though they can without any one. If there are none, the
    /// family's rules are impossible by themselves.
    pub clues: Vec<Entry>,
    /// False if they break a rule outright, but it is too hard to tell whether fewer could hold.
    pub is_minimal: bool,
    /// For each of them, the verdict on the whole puzzle without it, if that was quick to find.
    pub without: Vec<Option<Verdict>>,
    /// The family's rules that they break, if a few suffice.
    pub rules: Vec<String>,
    /// Cells about which they disagree outright, and what each of them allows there.
    pub disputed: Vec<(Cell, Vec<(usize, Symbols)>)>,
}

pub struct Slack {
    /// The facts that hold in some solutions but not in all, cell by cell. A domino is there twice.
    pub open: Vec<Fact>,
    /// Clues that together leave one solution.
    pub add: Vec<Entry>,
}

impl Search<'_> {
    /// Any clues that it suggests are of this `kind`.
    pub fn explain(&self, puzzle: &Puzzle, kind: &dyn Offer) -> Result<Explanation> {
        Ok(match self.check(puzzle)? {
            Verdict::None => Explanation::None(self.conflict(puzzle)?),
            Verdict::Unique(solution) => Explanation::Unique(self.redundant(puzzle, &solution)?),
            Verdict::Multiple(solution, _) => {
                Explanation::Multiple(self.slack(puzzle, &solution, kind)?)
            }
        })
    }

    fn redundant(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Vec<Entry>> {
        let mut redundant = Vec::new();
        for (index, clue) in puzzle.clues.iter().enumerate() {
            if self.is_only(&without(puzzle, index), solution)? {
                redundant.push(clue.clone());
            }
        }
        Ok(redundant)
    }

    /// The answer to an optional question, unless it takes more than `work` or too large a formula.
    fn aside<T>(&self, work: u64, question: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        match self.budget.within(work, question) {
            Err(Error::TooLarge) => Ok(None),
            answer => answer,
        }
    }

    fn conflict(&self, puzzle: &Puzzle) -> Result<Conflict> {
        let some = |puzzle: &Puzzle, chosen: &[usize]| {
            puzzle.with_clues(chosen.iter().map(|&index| puzzle.clues[index].clone()))
        };
        let conflicts = |chosen: &[usize]| Ok(self.solve(&some(puzzle, chosen))?.is_none());
        let mut guilty: Vec<usize> = (0..puzzle.clues.len()).collect();
        // Two 4s in a column make a better story than any chain of deductions from one of them.
        let broken = broken_outright(puzzle);
        let is_minimal = match &broken {
            Some(rules) => {
                let narrower = with_rules(puzzle, rules);
                minimise(&mut guilty, |chosen| {
                    self.budget.spend(0)?;
                    Ok(compile::narrow(&some(&narrower, chosen), &[], &self.budget)?
                        .is_impossible())
                })?;
                self.aside(SERIES, || minimise(&mut guilty, conflicts))?.is_some()
            }
            None => minimise(&mut guilty, conflicts).map(|()| true)?,
        };
        let core = some(puzzle, &guilty);

        let suffice = |rules: &[Part]| {
            Ok(self.aside(QUESTION, || self.solve(&with_rules(&core, rules)))? == Some(None))
        };
        let mut blamed = match broken {
            Some(rules) if !is_minimal || suffice(&rules)? => rules,
            _ => puzzle.family.parts().collect(),
        };
        self.aside(SERIES, || minimise(&mut blamed, suffice))?;
        blamed.truncate(if blamed.len() <= FEW_RULES { FEW_RULES } else { 0 });

        let verdict = |&index: &usize| self.aside(QUESTION, || self.check(&without(puzzle, index)));
        Ok(Conflict {
            is_minimal,
            without: guilty.iter().map(verdict).collect::<Result<_>>()?,
            rules: blamed
                .into_iter()
                .map(|(entry, rule)| entry.name_of(rule, puzzle.board()))
                .collect(),
            disputed: disputed(&core),
            clues: core.clues,
        })
    }

    fn slack(&self, puzzle: &Puzzle, solution: &Solution, kind: &dyn Offer) -> Result<Slack> {
        let board = puzzle.board();
        // Each further solution has to show a fact that none before it did.
        let mut unseen: Vec<Fact> =
            board.facts(self.scope()).filter(|&fact| !solution.has(fact)).collect();
        let mut open = Vec::new();
        let mut session = self.open(puzzle, &[])?;
        session.require_any(&unseen);
        while let Some(other) = session.next()? {
            for fact in unseen.extract_if(.., |fact| other.has(*fact)) {
                for fact in [fact].into_iter().chain(board.layer_of(fact.site).twin(fact)) {
                    open.extend([fact, solution.fact_at(fact.site)]);
                }
            }
            session.require_any(&unseen);
        }
        open.sort();
        open.dedup();

        let clue = |&Fact { site, .. }: &Fact| {
            let of_cell = kind.reveal(solution, board.cell_of(site));
            if of_cell.sites().iter().any(|&own| board.layer_of(own).range.contains(&site.index()))
                || board.is_cell(site)
            {
                return of_cell;
            }
            puzzle.rules().find_map(|rule| rule.reveal(solution, site)).unwrap_or(of_cell)
        };
        let mut seen = HashSet::new();
        let pool = open
            .iter()
            .map(clue)
            .filter(|rule| seen.insert(rule.clone()))
            .map(|rule| Entry::new(rule, None));
        let mut add: Vec<Entry> = pool.collect();
        let suffice = |added: &[Entry]| {
            let amended = puzzle.with_clues(puzzle.clues.iter().chain(added).cloned());
            self.budget.spend(32 * amended.clues.len())?;
            Ok(self.aside(QUESTION, || self.is_only(&amended, solution))? == Some(true))
        };
        self.aside(SERIES, || minimise(&mut add, suffice))?;
        Ok(Slack { open, add })
    }
}

/// One of a family's rules, and the entry that made it.
type Part<'a> = (&'a Entry, &'a Rule);

fn without(puzzle: &Puzzle, index: usize) -> Puzzle {
    puzzle.with_clues(puzzle.clues[..index].iter().chain(&puzzle.clues[index + 1..]).cloned())
}

fn with_rules(puzzle: &Puzzle, rules: &[Part]) -> Puzzle {
    let rules = rules.iter().map(|&(entry, rule)| Entry::new(rule.clone(), entry.source.as_ref()));
    Puzzle { family: Arc::new(puzzle.family.with_rules(rules.collect())), ..puzzle.clone() }
}

/// What `clues` say by themselves, each heard once.
fn stated<'a>(puzzle: &'a Puzzle, clues: &[Entry]) -> Domains<'a> {
    let mut domains = Domains::new(puzzle.board());
    clues.iter().flat_map(Entry::rules).for_each(|rule| rule.narrow(&mut domains));
    domains
}

/// A rule that the clues break with no help from others, or no rule if they contradict each other.
fn broken_outright(puzzle: &Puzzle) -> Option<Vec<Part<'_>>> {
    let stated = stated(puzzle, &puzzle.clues);
    if stated.is_impossible() {
        return Some(Vec::new());
    }
    let mut domains = stated.clone();
    let is_broken = |(_, rule): &Part| {
        if domains.removals() != stated.removals() {
            domains.clone_from(&stated);
        }
        rule.narrow(&mut domains);
        domains.is_impossible()
    };
    puzzle.family.parts().find(is_broken).map(|part| vec![part])
}

fn disputed(core: &Puzzle) -> Vec<(Cell, Vec<(usize, Symbols)>)> {
    let board = core.board();
    let everything = board.alphabet.all();
    let mut demands = vec![Vec::new(); board.shape.area()];
    for (index, clue) in core.clues.chunks(1).enumerate() {
        let alone = stated(core, clue);
        for cell in board
            .shape
            .cells()
            .filter(|&cell| !alone.is_impossible() && alone.of(cell) != everything)
        {
            demands[cell].push((index, alone.of(cell)));
        }
    }
    let leave_nothing = |demands: &Vec<(usize, Symbols)>| {
        demands.iter().fold(everything, |left, demand| left & demand.1).is_empty()
    };
    board.shape.cells().zip(demands).filter(|(_, demands)| leave_nothing(demands)).collect()
}

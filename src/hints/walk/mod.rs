//! The walk from the clues to the solution, in which each step is the easiest there is.
//!
//! Whatever is easy is deduced at once, but a deduction is told only when a settled site rests on it.

mod cases;
mod deduction;
mod offers;
mod runs;

use std::collections::HashSet;

use super::parts::{Parts, Purpose};
use super::probe::Prober;
use super::quiet::QuietProbes;
use super::trail::{ClauseId, Trail};
use crate::board::{Domains, Role, Scope, Site, Solution};
use crate::budget::Budget;
use crate::cnf::Lit;
use crate::compile::Assumption;
use crate::error::Result;
use crate::narrow::Tier;
use crate::rules::Constraint;
use cases::CASES;
pub use deduction::{Deduction, Why};
use offers::Finding;

/// Who is going to read the deductions.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Only their costs count.
    Nobody,
    /// They are the same deductions, but one that may be the hardest has its cases.
    Grader,
    /// A deduction whose cases can all be shown comes before one that takes a solver.
    Learner,
}

pub struct Walk<'a> {
    parts: &'a Parts<'a>,
    budget: &'a Budget,
    trail: Trail<'a>,
    prober: Prober,
    quiet: QuietProbes,
    forcing: Vec<(Lit, ClauseId)>,
    offers: Vec<Finding>,
    /// What each part costs now.
    costs: Vec<u32>,
    /// The facts that some solution has, which are never worth a probe.
    possible: HashSet<Lit>,
    deductions: Vec<Deduction>,
    /// For each variable, the deduction that gave it, until that is told.
    untold: Vec<Option<usize>>,
    is_traced: Vec<bool>,
    /// The sites of the answer that are open, how many there are in all, and the latest to be settled.
    open: Vec<Site>,
    sites: usize,
    latest: Option<Site>,
    /// The most rules that a step through cases has taken.
    most_rules: usize,
    pub scarcity: f64,
    /// The time of the trail before the first deduction.
    pub start: u64,
    pub audience: Audience,
}

impl<'a> Walk<'a> {
    pub fn new(
        parts: &'a Parts<'a>,
        entries: &[Assumption],
        solutions: &[&Solution],
        budget: &'a Budget,
    ) -> Self {
        let (board, variables) = (parts.board, parts.cnf.variables());
        let facts = solutions.iter().flat_map(|solution| solution.facts_in(Scope::Everything));
        let open: Vec<Site> = board.open_sites().collect();
        let trail = Trail::new(parts);
        let mut walk = Self {
            parts,
            budget,
            quiet: QuietProbes::new(&trail),
            trail,
            prober: Prober::default(),
            forcing: Vec::new(),
            offers: Vec::new(),
            costs: parts.all.iter().map(|part| part.cost).collect(),
            possible: facts.map(|fact| parts.legend.lit(fact)).collect(),
            deductions: Vec::new(),
            untold: vec![None; variables + 1],
            is_traced: vec![false; variables + 1],
            sites: open.len(),
            open,
            latest: None,
            most_rules: 0,
            scarcity: 0.0,
            start: 0,
            audience: Audience::Nobody,
        };
        walk.start(entries);
        walk.start = walk.trail.time;
        walk
    }

    /// What the clues and the player state outright is no step.
    fn start(&mut self, entries: &[Assumption]) {
        let (parts, board) = (self.parts, self.parts.board);
        let mut stated = Domains::new(board);
        for (_, rule) in &parts.rules {
            if rule.tier() == Tier::Once {
                rule.narrow(&mut stated);
            }
        }
        entries.iter().for_each(|&(fact, truth)| stated.assume(fact, truth));
        for fact in board.facts(Scope::Everything) {
            let (left, lit) = (stated.of(fact.site), parts.legend.lit(fact));
            if (!left.contains(fact.symbol) || !left.has_several()) && self.trail.is_open(lit) {
                let lit = if left.contains(fact.symbol) { lit } else { !lit };
                self.assign(lit, None);
            }
        }
        let clauses = 0..parts.of_clause.len() as ClauseId;
        self.forcing = clauses.filter_map(|id| Some((self.trail.forced(id)?, id))).collect();
        self.propagate();
    }

    /// Makes a literal known for good.
    fn assign(&mut self, lit: Lit, reason: Option<ClauseId>) {
        self.trail.assign(lit, reason, &mut self.forcing);
        self.quiet.disturb(lit, &self.trail);
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The sites of the answer that are not settled yet, each once for every halving of its candidates
    /// that is still to come.
    pub fn open(&self) -> Vec<Site> {
        let Parts { board, legend, .. } = self.parts;
        let halvings = |site: Site| {
            let is_left = |symbol| !self.trail.known.holds(!legend.holds(site, symbol));
            board.domains[site].filter(is_left).len().max(2).next_power_of_two().ilog2() as usize
        };
        self.open.iter().flat_map(|&site| std::iter::repeat_n(site, halvings(site))).collect()
    }

    pub fn trail(&self) -> &Trail<'a> {
        &self.trail
    }

    pub fn deduction(&self, told: usize) -> &Deduction {
        &self.deductions[told]
    }

    /// The deductions up to the next settled site, unless there is none that costs at most `bound`.
    pub fn advance(&mut self, bound: u32) -> Result<Option<Vec<usize>>> {
        while !self.is_solved() {
            self.budget.spend(self.offers.len() + self.open.len())?;
            self.weigh_diagrams();
            if self.cheapest().is_none_or(|cost| cost > 0) {
                self.probe_all(bound)?;
            }
            let first = self.deductions.len();
            match self.cheapest().filter(|&cost| cost <= bound) {
                Some(cost) => self.take_offers(cost),
                None if bound >= CASES && self.go_through_cases()? => {}
                None => break,
            }
            self.propagate();
            let settles = |told: &usize| {
                self.deductions[*told].lits.iter().any(|&lit| self.settled(lit).is_some())
            };
            if let Some(last) = (first..self.deductions.len()).find(settles) {
                return Ok(Some(self.tell(last)));
            }
        }
        Ok(None)
    }

    /// The site of the answer that a literal settles.
    fn settled(&self, lit: Lit) -> Option<Site> {
        let site = self.parts.settles(lit)?.site;
        (self.parts.board.layer_of(site).role == Role::Answer).then_some(site)
    }

    /// Assigns what takes no step, and puts all else that is forced on offer.
    fn propagate(&mut self) {
        while !self.forcing.is_empty() {
            for (lit, clause) in std::mem::take(&mut self.forcing) {
                debug_assert!(!self.trail.known.holds(!lit), "the puzzle has a solution");
                let part = &self.parts.all[self.trail.part(clause) as usize];
                if !self.trail.is_open(lit) {
                    continue;
                }
                if self.parts.meaning(lit).is_none()
                    || self.is_crossed_out(lit, part.rule, &part.kind)
                {
                    self.assign(lit, Some(clause));
                } else {
                    self.offer(lit, clause);
                }
            }
            if self.forcing.is_empty() {
                self.trail.consult_cuts(&mut self.forcing);
            }
        }
        self.trail.consult_cuts(&mut self.forcing);
        if !self.forcing.is_empty() {
            return self.propagate();
        }
        let (trail, parts) = (&self.trail, self.parts);
        self.offers.retain(|offer| trail.is_open(offer.lit));
        let holds = |site, symbol| trail.known.holds(parts.legend.holds(site, symbol));
        self.open
            .retain(|&site| !parts.board.domains[site].iter().any(|symbol| holds(site, symbol)));
    }

    /// Crossing out is a step after all where it settles a site.
    fn is_crossed_out(&self, lit: Lit, rule: Option<usize>, kind: &Purpose) -> bool {
        matches!(kind, Purpose::CrossingOut)
            && (rule.is_none() || self.parts.settles(lit).is_none())
    }

    /// A deduction, after all that it rests on and that has not been told.
    fn tell(&mut self, last: usize) -> Vec<usize> {
        let (mut told, mut lits) = (Vec::new(), self.deductions[last].lits.clone());
        while let Some(lit) = lits.pop() {
            if std::mem::replace(&mut self.is_traced[lit.variable()], true) {
                continue;
            }
            if let Some(place) = self.untold[lit.variable()] {
                let Deduction { lits: own, premises, .. } = &self.deductions[place];
                own.iter().for_each(|lit| self.untold[lit.variable()] = None);
                lits.extend(premises);
                told.push(place);
            } else if let Some(clause) = self.trail.reason(lit) {
                lits.extend(self.trail.clause(clause));
            }
        }
        told.sort_unstable();
        told
    }
}

//! Deductions as steps, in the puzzle's own words.

mod cases;
mod chain;
mod citing;
mod conclusion;
mod direct;
mod phrases;

use std::collections::{BTreeMap, BTreeSet, HashSet};

pub use citing::{Citation, mark_name};
pub use phrases::candidates;

use super::Step;
use super::parts::{Parts, Purpose};
use super::places::{cells_of, named_in};
use super::sight::Sight;
use super::trail::Trail;
use super::walk::{Deduction, Walk, Why};
use crate::board::{Cell, Fact, On, Role, Site, Symbols};
use crate::cnf::Lit;
use crate::encoder::Helper;
use crate::rules::tiling::Piece;
use crate::rules::{Constraint, Manner};
use crate::text::sentence;
use conclusion::conclusion;

/// Turns the deductions of a walk into steps, one after the other.
pub struct Teller<'a> {
    parts: &'a Parts<'a>,
    walk: &'a Walk<'a>,
    trail: &'a Trail<'a>,
    sight: Sight<'a>,
    /// The sites that the steps so far have settled. What else they lose goes without saying.
    settled: HashSet<Site>,
    /// The sentences of kinds of clue that have been given.
    said: HashSet<String>,
    drafts: Vec<Draft>,
}

/// A step whose conclusion may still grow.
#[derive(Default)]
struct Draft {
    lits: Vec<Lit>,
    conclusion: String,
    reason: String,
    details: Vec<String>,
    rules: Vec<usize>,
    /// The known literals and the sites that its reason rests on.
    premises: Vec<Lit>,
    sites: Vec<Site>,
    /// The cell whose sides are to go by its name.
    focus: Option<Cell>,
}

impl Draft {
    fn cites(&mut self, citation: &Citation) {
        self.sites.extend(citation.sites);
    }
}

impl<'a> Teller<'a> {
    pub fn new(walk: &'a Walk<'a>) -> Self {
        let (trail, parts) = (walk.trail(), walk.trail().parts);
        let sight = Sight::new(parts, |lit| trail.held_at(lit, walk.start));
        let (settled, said) = (HashSet::new(), HashSet::new());
        Self { parts, walk, trail, sight, settled, said, drafts: Vec::new() }
    }

    /// Takes some deductions as read.
    pub fn pass(&mut self, told: &[usize]) {
        for &told in told {
            let Deduction { lits, premises, .. } = self.walk.deduction(told);
            premises.iter().chain(lits).for_each(|&lit| self.sight.learn(lit));
        }
    }

    pub fn steps(mut self, told: &[usize]) -> Vec<Step> {
        let all: Vec<&Deduction> = told.iter().map(|&told| self.walk.deduction(told)).collect();
        for run in all.chunk_by(|a, b| self.walk.are_one_run(a, b)) {
            self.tell(run);
        }
        self.drafts.iter().map(|draft| self.finish(draft)).collect()
    }

    fn tell(&mut self, run: &[&Deduction]) {
        let lits: Vec<Lit> = run.iter().flat_map(|deduction| &deduction.lits).copied().collect();
        let mut premises: Vec<Lit> = run.iter().flat_map(|it| &it.premises).copied().collect();
        premises.retain(|&lit| self.trail.held_at(lit, run[0].time));
        premises.iter().for_each(|&lit| self.sight.learn(lit));
        let is_news = |&lit: &Lit| {
            self.site(lit).is_some_and(|site| !self.settled.contains(&site))
                && !self.is_gone(lit)
                && !self.goes_without_saying(lit)
        };
        let news: Vec<Lit> = lits.into_iter().filter(is_news).collect();
        if news.is_empty() {
            return;
        }
        match &run[0].why {
            Why::Direct(part) => {
                for lits in self.by_sum(*part, news) {
                    let draft = self.direct(*part, run, lits, &premises);
                    self.add(draft, run);
                }
            }
            Why::Chain(chain) => self.add(self.chain(chain, run[0], news), run),
            Why::Cases(split) => self.add(self.cases(split.as_ref(), run[0], news), run),
        }
    }

    /// A draft joins the one before if it has the same reason, or if it only says that no other number
    /// of lines is left where that one took some away.
    fn add(&mut self, mut draft: Draft, run: &[&Deduction]) {
        for &lit in &draft.lits {
            self.sight.learn(lit);
            self.settled.extend(self.parts.settles(lit).map(|fact| fact.site));
        }
        draft.rules = run.iter().flat_map(|deduction| &deduction.rules).copied().collect();
        let settles = |lits: &[Lit]| lits.iter().any(|&lit| self.parts.settles(lit).is_some());
        let is_alike = |last: &Draft| {
            (&last.reason, &last.details, &last.rules)
                == (&draft.reason, &draft.details, &draft.rules)
                && settles(&last.lits) == settles(&draft.lits)
        };
        let joins = |last: &Draft| match run[0].why {
            Why::Direct(part) => match self.parts.all[part as usize].kind {
                Purpose::Site(site) if self.parts.board.layer_of(site).lattice().is_some() => {
                    last.lits.iter().any(|&lit| self.site(lit) == Some(site))
                }
                Purpose::Site(_) | Purpose::House(_) => false,
                _ => is_alike(last),
            },
            Why::Chain(_) => is_alike(last),
            Why::Cases(_) => false,
        };
        if self.drafts.last().is_some_and(joins)
            && let Some(mut last) = self.drafts.pop()
        {
            last.lits.extend(draft.lits);
            last.premises.extend(draft.premises);
            last.sites.extend(draft.sites);
            draft = last;
        }
        self.settle_what_is_left(&mut draft.lits);
        draft.conclusion = conclusion(self.parts, &self.sight, &draft.lits, draft.focus);
        self.drafts.push(draft);
    }

    /// A step that by itself takes away all but one symbol of a site settles that too.
    fn settle_what_is_left(&mut self, lits: &mut Vec<Lit>) {
        let (parts, mut left) = (self.parts, BTreeMap::new());
        for Fact { site, symbol } in lits.iter().filter_map(|&lit| parts.fact(!lit)) {
            *left.entry(site).or_insert(parts.board.domains[site]) -= Symbols::of(symbol);
        }
        for (site, symbols) in left {
            if let Some(symbol) = symbols.only()
                && self.settled.insert(site)
            {
                lits.push(parts.legend.holds(site, symbol));
            }
        }
    }

    /// Whether a literal only takes away a candidate that an earlier step has taken.
    fn is_gone(&self, lit: Lit) -> bool {
        let is_gone = |fact: Fact| !self.sight.of(fact.site).contains(fact.symbol);
        self.parts.settles(lit).is_none() && self.parts.fact(!lit).is_some_and(is_gone)
    }

    /// That a cell is no single, where no single is left to be laid.
    fn goes_without_saying(&self, lit: Lit) -> bool {
        let Some(Fact { site, symbol }) = self.parts.fact(!lit) else { return false };
        let is_open_single = |(lit, helper): &(Lit, Helper)| {
            helper.placement.as_ref().is_some_and(|it| it.symbols.len() == 1)
                && ![*lit, !*lit].iter().any(|&lit| self.trail.held_at(lit, self.walk.start))
        };
        self.parts.board.layer_of(site).on == On::Pieces
            && symbol == Piece::Single.symbol()
            && !self.parts.helpers().iter().any(is_open_single)
    }

    fn site(&self, lit: Lit) -> Option<Site> {
        Some(self.parts.meaning(lit)?.0.site)
    }

    fn finish(&self, draft: &Draft) -> Step {
        let (parts, board) = (self.parts, self.parts.board);
        let mut step = Step {
            conclusion: sentence(&draft.conclusion),
            reason: draft.reason.clone(),
            details: draft.details.clone(),
            rules: self.rule_names(&draft.rules),
            ..Step::default()
        };
        for &lit in &draft.lits {
            step.settled.extend(parts.settles(lit));
            // In DIMACS, the absence of a line has no name of its own.
            let is_named = |fact: &Fact| parts.legend.lit(*fact).is_positive();
            match parts.settles(lit).filter(is_named) {
                Some(fact) => step.places.push(board.fact_name(fact)),
                None => step.removes.extend(parts.fact(!lit).map(|fact| board.fact_name(fact))),
            }
        }
        let clue = |&rule: &usize| parts.clues.element_offset(parts.rules[rule].0);
        step.clues = Vec::from_iter(draft.rules.iter().filter_map(clue).collect::<BTreeSet<_>>());
        let premises: Vec<Lit> =
            draft.premises.iter().map(|&lit| self.crossed_out_by(lit)).collect();
        let settled: BTreeSet<Fact> =
            premises.iter().filter_map(|&lit| parts.settles(lit)).collect();
        step.premises = settled.into_iter().map(|fact| board.fact_name(fact)).collect();

        let sites =
            premises.iter().filter_map(|&lit| self.site(lit)).chain(draft.sites.iter().copied());
        let shown = sites.filter(|&site| board.layer_of(site).role != Role::Hidden);
        let mut cells: BTreeSet<Cell> = shown.flat_map(|site| cells_of(board, site)).collect();
        for words in [&step.conclusion, &step.reason].into_iter().chain(&step.details) {
            cells.extend(named_in(board.shape, words));
        }
        step.cells = cells.into_iter().map(|cell| board.name(cell)).collect();
        step
    }

    /// The placed symbol that crossed a candidate out, or else the literal itself.
    fn crossed_out_by(&self, lit: Lit) -> Lit {
        let is_crossing_out = |&clause: &u32| {
            matches!(self.parts.all[self.trail.part(clause) as usize].kind, Purpose::CrossingOut)
        };
        let clause = self.trail.reason(lit).filter(is_crossing_out);
        match clause.map(|clause| self.trail.antecedents(clause, lit)).as_deref() {
            Some(&[placed]) if self.parts.settles(lit).is_none() => placed,
            _ => lit,
        }
    }

    /// A rule about all areas also enforces the sizes that clues ask for, so it brings in their sentence.
    fn rule_names(&self, rules: &[usize]) -> Vec<String> {
        let (all, board) = (&self.parts.rules, self.parts.board);
        let mut names: Vec<String> =
            rules.iter().map(|&rule| all[rule].0.name_of(all[rule].1, board)).collect();
        if rules.iter().any(|&rule| all[rule].1.manner() == Manner::Serves) {
            for (entry, _) in all.iter().filter(|(_, rule)| rule.manner() == Manner::IsServed) {
                names.push(entry.says().map_or_else(|| entry.describe(board), str::to_owned));
            }
        }
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        names
    }
}

//! The walk from the clues to the solution, in which each step is the easiest there is.
//!
//! Whatever is easy is deduced at once, but a deduction is told only when a settled site rests on it.

use std::collections::HashSet;

use super::cases::{self, Outcome};
use super::parts::{Kind, NEED, Parts};
use super::probe::{Chain, Prober};
use super::trail::{ClauseId, Trail};
use crate::board::{Domains, Role, Scope, Site, Solution};
use crate::budget::Budget;
use crate::cnf::Lit;
use crate::compile::Assumption;
use crate::error::Result;
use crate::rules::{Constraint, Rule};

/// Going through cases costs this, and a need for each rule.
const CASES: u32 = 12 * NEED;

pub struct Deduction {
    pub lits: Vec<Lit>,
    pub why: Why,
    pub cost: u32,
    /// How hard it was to find: the share of open sites, over the steps like it on offer.
    pub scarcity: f64,
    pub rules: Vec<usize>,
    /// The known literals that it rests on, with those of helper variables traced back to facts.
    pub premises: Vec<Lit>,
    /// The other parts behind those helper variables, and one that is true and has a name.
    pub also: Vec<u32>,
    pub chosen: Option<Lit>,
}

pub enum Why {
    /// One part leaves no choice.
    Direct(u32),
    Chain(Chain),
    Cases,
}

/// A literal that is known to follow, from a clause or else from a probe.
#[derive(Clone, Copy)]
struct Offer {
    lit: Lit,
    clause: Option<ClauseId>,
    /// The one part that it follows from, or else the cost of its chain.
    source: Result<u32, u32>,
    /// The cost of the other parts behind the helper variables of its clause.
    behind: u32,
}

pub struct Walk<'a> {
    parts: &'a Parts<'a>,
    budget: &'a Budget,
    trail: Trail<'a>,
    prober: Prober,
    forcing: Vec<(Lit, ClauseId)>,
    offers: Vec<Offer>,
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
    pub scarcity: f64,
}

impl<'a> Walk<'a> {
    pub fn new(
        parts: &'a Parts<'a>,
        entries: &[Assumption],
        solutions: &[&Solution],
        budget: &'a Budget,
    ) -> Self {
        let (board, variables) = (parts.board, parts.cnf.variables());
        let facts = solutions.iter().flat_map(|solution| solution.facts(Scope::Everything));
        let open = board.layers_in(Scope::Answer).flat_map(|layer| layer.sites());
        let open: Vec<Site> = open.filter(|&site| board.domains[site].has_several()).collect();
        let mut walk = Self {
            parts,
            budget,
            trail: Trail::new(parts),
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
            scarcity: 0.0,
        };
        walk.start(entries);
        walk
    }

    /// What the clues and the player state outright is no step.
    fn start(&mut self, entries: &[Assumption]) {
        let (parts, board) = (self.parts, self.parts.board);
        let mut stated = Domains::new(board);
        for (_, rule) in &parts.rules {
            use Rule::*;
            if matches!(rule, Is(_) | Domino(_) | Single(_) | Sees(_) | Area(_) | Islands(_)) {
                rule.narrow(&mut stated);
            }
        }
        entries.iter().for_each(|&(fact, truth)| stated.assume(fact, truth));
        for fact in board.facts(Scope::Everything) {
            let (left, lit) = (stated.of(fact.site), parts.legend.lit(fact));
            if (!left.contains(fact.symbol) || !left.has_several()) && self.trail.is_open(lit) {
                let lit = if left.contains(fact.symbol) { lit } else { !lit };
                self.trail.assign(lit, None, &mut self.forcing);
            }
        }
        let clauses = 0..parts.of_clause.len() as ClauseId;
        self.forcing = clauses.filter_map(|id| Some((self.trail.forced(id)?, id))).collect();
        self.propagate();
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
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
                } else if self.parts.meaning(lit).is_none()
                    || self.is_crossed_out(lit, part.rule, &part.kind)
                {
                    self.trail.assign(lit, Some(clause), &mut self.forcing);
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

    fn offer(&mut self, lit: Lit, clause: ClauseId) {
        let (part, mut behind) = (self.trail.credit(clause), 0);
        if matches!(self.parts.all[part as usize].kind, Kind::Topic(_) | Kind::Glue) {
            let others = self.trail.behind(self.trail.antecedents(clause, lit)).1;
            behind = others
                .iter()
                .filter(|&&other| other != part)
                .map(|&p| self.costs[p as usize])
                .sum();
        }
        self.offers.push(Offer { lit, clause: Some(clause), source: Ok(part), behind });
    }

    /// Crossing out is a step after all where it settles a site.
    fn is_crossed_out(&self, lit: Lit, rule: Option<usize>, kind: &Kind) -> bool {
        matches!(kind, Kind::CrossingOut) && (rule.is_none() || self.parts.settles(lit).is_none())
    }

    /// A decision diagram deduces more at one stroke than a person does, so it costs by its open cells.
    fn weigh_diagrams(&mut self) {
        let parts = self.parts;
        for (cost, part) in self.costs.iter_mut().zip(&parts.all) {
            let (Kind::Rule, Some(rule)) = (&part.kind, part.rule) else { continue };
            let (rule, at_a_glance) = match parts.rules[rule].1 {
                rule @ Rule::Runs(_) => (rule, 10),
                rule @ (Rule::Sum(_)
                | Rule::Product(_)
                | Rule::Visible(_)
                | Rule::Balance(_)
                | Rule::Stretch(_)) => (rule, 4),
                _ => continue,
            };
            let open =
                rule.sites().iter().filter(|site| self.open.binary_search(site).is_ok()).count();
            *cost = part.cost + NEED * (open.saturating_sub(1) / at_a_glance) as u32;
        }
    }

    /// One part by itself is free, up to a need.
    fn cost(&self, offer: &Offer) -> u32 {
        offer.source.map_or_else(
            |cost| cost,
            |part| (self.costs[part as usize] + offer.behind).saturating_sub(NEED),
        )
    }

    fn cheapest(&self) -> Option<u32> {
        self.offers.iter().map(|offer| self.cost(offer)).min()
    }

    /// The open facts that no known solution has.
    fn candidates(&self) -> Vec<Lit> {
        let facts =
            self.parts.board.facts(Scope::Everything).map(|fact| self.parts.legend.lit(fact));
        facts.filter(|&lit| self.trail.is_open(lit) && !self.possible.contains(&lit)).collect()
    }

    /// Puts on offer all that probing refutes with the fewest needs, if that beats what is on offer.
    fn probe_all(&mut self, bound: u32) -> Result<()> {
        let fewer = self.cheapest().map_or(u32::MAX, |cost| (cost - 1) / NEED * NEED);
        if fewer == 0 && self.offers.iter().any(|offer| offer.clause.is_none()) {
            return Ok(());
        }
        self.trail.drop_satisfied();
        let (candidates, most) = (self.candidates(), bound.min(fewer).max(NEED));
        for mut most in [NEED, 3 * NEED, u32::MAX]
            .map(|tried| tried.min(most))
            .chunk_by(u32::eq)
            .map(|same| same[0])
        {
            let before = self.offers.len();
            for &lit in &candidates {
                let chain = self.prober.probe(&mut self.trail, lit, &self.costs, most);
                self.budget.spend(8 * self.prober.reach)?;
                if let Some(chain) = chain {
                    most = most.min(chain.cost.next_multiple_of(NEED).max(NEED));
                    let source = self.only_part(&chain).ok_or(chain.cost.max(1));
                    self.offers.push(Offer { lit: !lit, clause: None, source, behind: 0 });
                }
            }
            if self.offers.len() > before {
                break;
            }
        }
        Ok(())
    }

    /// The part that makes up a whole chain, if one does and is no need of a site or a house.
    fn only_part(&self, chain: &Chain) -> Option<u32> {
        let mut costly = chain.parts.iter().filter(|&&part| self.costs[part as usize] > 0);
        let (&only, None) = (costly.next()?, costly.next()) else { return None };
        let is_rule = matches!(self.parts.all[only as usize].kind, Kind::Rule | Kind::Topic(_));
        (is_rule && self.rules_of(&chain.parts).len() == 1).then_some(only)
    }

    fn rules_of(&self, parts: &[u32]) -> Vec<usize> {
        let mut rules: Vec<usize> =
            parts.iter().filter_map(|&part| self.parts.all[part as usize].rule).collect();
        rules.dedup();
        rules
    }

    /// Of the offers that cost so much, takes one that settles a site, or else all.
    fn take_offers(&mut self, cost: u32) {
        let mut offers: Vec<Offer> =
            self.offers.iter().copied().filter(|offer| self.cost(offer) == cost).collect();
        let mut sites: Vec<Site> =
            offers.iter().filter_map(|offer| self.settled(offer.lit)).collect();
        sites.sort_unstable();
        sites.dedup();
        let scarcity = self.open.len() as f64 / (self.sites * sites.len().max(1)) as f64;
        let last = self
            .deductions
            .last()
            .and_then(|last| if let Why::Direct(part) = last.why { Some(part) } else { None });
        let rank = |offer: &&Offer| {
            let is_last_symbol = offer
                .source
                .is_ok_and(|part| matches!(self.parts.all[part as usize].kind, Kind::Site(_)));
            (
                offer.behind,
                offer.source.ok() != last,
                is_last_symbol,
                self.distance(offer.lit),
                offer.source.map(|part| !part),
            )
        };
        if let Some(&next) =
            offers.iter().filter(|offer| self.settled(offer.lit).is_some()).min_by_key(rank)
        {
            self.scarcity += scarcity;
            self.latest = self.settled(next.lit);
            offers = vec![next];
        }
        // All that one part removes is one deduction. Each is derived before any is assigned.
        offers.sort_by_key(|offer| (offer.source, offer.lit));
        offers.dedup_by_key(|offer| offer.lit);
        let first = self.deductions.len();
        for offer in offers {
            let Some(next) = self.derive(offer, cost, scarcity) else { continue };
            match (self.deductions[first..].last_mut(), &next.why) {
                (
                    Some(Deduction { why: Why::Direct(same), lits, premises, .. }),
                    Why::Direct(part),
                ) if same == part => {
                    lits.extend(next.lits);
                    premises.extend(next.premises);
                }
                _ => self.deductions.push(next),
            }
        }
        (first..self.deductions.len()).for_each(|place| self.apply(place));
    }

    /// How far a literal's site is from the latest that was settled, so that a walk does not jump about.
    fn distance(&self, lit: Lit) -> usize {
        let board = self.parts.board;
        let Some((a, b)) = self.settled(lit).zip(self.latest) else { return 0 };
        let (down, across) = board.shape.distance(board.nearest_cell(a), board.nearest_cell(b));
        down + across
    }

    fn derive(&mut self, offer: Offer, cost: u32, scarcity: f64) -> Option<Deduction> {
        let (why, rules, premises) = match (offer.clause, offer.source) {
            (Some(clause), Ok(part)) => (
                Why::Direct(part),
                self.rules_of(&[part]),
                self.trail.antecedents(clause, offer.lit),
            ),
            _ => {
                let bound = offer.source.map_or_else(|cost| cost, |part| self.costs[part as usize]);
                let mut probe =
                    |bound| self.prober.probe(&mut self.trail, !offer.lit, &self.costs, bound);
                let mut chain = probe(bound).or_else(|| probe(u32::MAX))?;
                let (rules, premises) =
                    (self.rules_of(&chain.parts), std::mem::take(&mut chain.premises));
                (self.only_part(&chain).map_or(Why::Chain(chain), Why::Direct), rules, premises)
            }
        };
        let chosen = premises.iter().copied().find(|&lit| self.parts.helper_name(lit).is_some());
        let (premises, also) = self.trail.behind(premises);
        Some(Deduction {
            lits: vec![offer.lit],
            why,
            cost,
            scarcity,
            rules,
            premises,
            also,
            chosen,
        })
    }

    fn apply(&mut self, place: usize) {
        let mut lits = std::mem::take(&mut self.deductions[place].lits);
        lits.retain(|&lit| {
            self.trail.is_open(lit) && {
                self.trail.assign(lit, None, &mut self.forcing);
                self.untold[lit.variable()] = Some(place);
                true
            }
        });
        self.deductions[place].lits = lits;
    }

    /// Refutes the candidate that a probe follows furthest, unless each has a solution.
    fn go_through_cases(&mut self) -> Result<bool> {
        let mut candidates = self.candidates();
        candidates.retain(|&lit| self.settled(lit).is_some());
        candidates.sort_by_cached_key(|&lit| {
            self.prober.probe(&mut self.trail, lit, &self.costs, u32::MAX);
            std::cmp::Reverse(self.prober.reach)
        });
        for lit in candidates {
            if self.possible.contains(&lit) {
                continue;
            }
            match cases::examine(&self.trail, lit, self.budget)? {
                Outcome::Possible(model) => {
                    self.possible
                        .extend(model.literals().filter(|&lit| self.parts.fact(lit).is_some()));
                }
                Outcome::Refuted(rules, premises) => {
                    let (cost, premises) =
                        (CASES + NEED * rules.len() as u32, self.trail.behind(premises).0);
                    self.deductions.push(Deduction {
                        lits: vec![!lit],
                        why: Why::Cases,
                        also: Vec::new(),
                        chosen: None,
                        cost,
                        scarcity: 1.0,
                        rules,
                        premises,
                    });
                    self.apply(self.deductions.len() - 1);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A deduction, after all that it rests on and that has not been told.
    fn tell(&mut self, last: usize) -> Vec<usize> {
        let (mut told, mut lits) = (Vec::new(), self.deductions[last].lits.clone());
        while let Some(lit) = lits.pop() {
            if std::mem::replace(&mut self.is_traced[lit.variable()], true) {
            } else if let Some(place) = self.untold[lit.variable()] {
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

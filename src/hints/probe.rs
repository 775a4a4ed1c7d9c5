//! Probing: a literal is assumed, and followed to the contradiction that takes the least thought.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::trail::{ClauseId, Trail};
use crate::cnf::Lit;

/// The parts behind a literal that cost something, sorted, and their cost together.
type Basis = (u32, SmallVec<[u32; 6]>);

/// How an assumption comes to a contradiction.
pub struct Chain {
    pub cost: u32,
    /// The literals on the way, in order, each with the part to credit.
    pub links: Vec<(Lit, u32)>,
    /// The part that is broken in the end, and the literals of its clause that the chain made false.
    pub end: (u32, Vec<Lit>),
    /// The parts of all the clauses that were used.
    pub parts: Vec<u32>,
    /// The literals known before, which it rests on.
    pub premises: Vec<Lit>,
}

/// A literal that waits to be followed: the cheapest first, and of those the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Forced {
    cost: u32,
    turn: u32,
    lit: Lit,
    clause: ClauseId,
    basis: u32,
}

#[derive(Default)]
pub struct Prober {
    /// The literals that the latest probe assigned, in order.
    pub assigned: Vec<Lit>,
    /// It would have gone the same way with any bound up to this.
    pub same_up_to: u32,
    /// The literals that it passed over for their cost.
    too_dear: Vec<(Lit, u32)>,
    /// For each variable, its place in `bases`, which is 0 unless the probe has assigned it.
    basis_of: Vec<u32>,
    bases: Vec<Basis>,
    queue: BinaryHeap<Reverse<Forced>>,
    forcing: Vec<(Lit, ClauseId)>,
}

impl Prober {
    /// As in Dijkstra's algorithm, the literal with the cheapest basis is always the next to be followed.
    pub fn probe(
        &mut self,
        trail: &mut Trail,
        assumed: &[Lit],
        costs: &[u32],
        bound: u32,
    ) -> Option<Chain> {
        const ASSUMED: u32 = 1;
        let (lemmas, mut turn, mut chain) = (trail.lemmas(), 0, None);
        self.basis_of.resize(trail.known.variables() + 1, 0);
        self.bases.clear();
        self.bases.resize(2, Basis::default());
        self.assigned.clear();
        assumed.iter().for_each(|&lit| self.assign(trail, lit, None, ASSUMED));
        loop {
            for place in 0..self.forcing.len() {
                let (lit, clause) = self.forcing[place];
                let basis = self.basis(trail, clause, costs);
                turn += 1;
                let cost = self.bases[basis as usize].0;
                if cost <= bound {
                    self.queue.push(Reverse(Forced { cost, turn, lit, clause, basis }));
                } else {
                    self.too_dear.push((lit, cost));
                }
            }
            self.forcing.clear();
            let Some(Reverse(Forced { cost, lit, clause, basis, .. })) = self.queue.pop() else {
                trail.consult_cuts(&mut self.forcing);
                if self.forcing.is_empty() { break } else { continue }
            };
            if lit == Lit::FALSE {
                chain = Some(self.trace(trail, clause, cost));
                break;
            } else if trail.is_open(lit) {
                self.assign(trail, lit, Some(clause), basis);
            } else if trail.known.holds(!lit) {
                self.forcing.push((Lit::FALSE, clause));
            }
        }
        let missed = self.too_dear.drain(..).filter(|&(lit, _)| !trail.known.holds(lit));
        self.same_up_to = missed.map(|(_, cost)| cost - 1).min().unwrap_or(u32::MAX);
        trail.forget(&self.assigned, lemmas);
        self.assigned.iter().for_each(|lit| self.basis_of[lit.variable()] = 0);
        self.queue.clear();
        self.forcing.clear();
        chain
    }

    fn assign(&mut self, trail: &mut Trail, lit: Lit, reason: Option<ClauseId>, basis: u32) {
        self.assigned.push(lit);
        self.basis_of[lit.variable()] = basis;
        trail.assign(lit, reason, &mut self.forcing);
    }

    /// The union of a clause's own part with the bases of its literals.
    fn basis(&mut self, trail: &Trail, clause: ClauseId, costs: &[u32]) -> u32 {
        let own = trail.part(clause);
        let bases = trail.clause(clause).iter().map(|lit| self.basis_of[lit.variable()]);
        let latest = bases.clone().max().unwrap_or(0).max(1);
        let known = &self.bases[latest as usize].1;
        let mut parts = SmallVec::<[u32; 6]>::new();
        if costs[own as usize] > 0 && known.binary_search(&own).is_err() {
            parts.push(own);
        }
        for basis in bases.filter(|&basis| basis > 1 && basis != latest) {
            let others = self.bases[basis as usize].1.iter();
            parts.extend(others.copied().filter(|part| known.binary_search(part).is_err()));
        }
        if parts.is_empty() {
            return latest;
        }
        parts.extend_from_slice(known);
        parts.sort_unstable();
        parts.dedup();
        self.bases.push((parts.iter().map(|&part| costs[part as usize]).sum(), parts));
        self.bases.len() as u32 - 1
    }

    /// Walks back from a clause that is false.
    fn trace(&self, trail: &Trail, conflict: ClauseId, cost: u32) -> Chain {
        let is_probed = |lit: &Lit| self.basis_of[lit.variable()] > 0;
        let lost = trail.clause(conflict).iter().copied().filter(is_probed).collect();
        let end = (trail.credit(conflict), lost);
        let mut chain =
            Chain { cost, links: Vec::new(), end, parts: Vec::new(), premises: Vec::new() };
        let mut is_used = std::collections::HashSet::new();
        let mut clauses = vec![conflict];
        while let Some(clause) = clauses.pop() {
            chain.parts.push(trail.part(clause));
            for &lit in trail.clause(clause).iter().filter(|lit| is_used.insert(lit.variable())) {
                if is_probed(&lit) {
                    clauses.extend(trail.reason(lit));
                } else {
                    chain.premises.push(!lit);
                }
            }
        }
        for &lit in self.assigned.iter().filter(|lit| is_used.contains(&lit.variable())) {
            chain.links.extend(trail.reason(lit).map(|clause| (lit, trail.credit(clause))));
        }
        chain.parts.sort_unstable();
        chain.parts.dedup();
        chain
    }
}

//! The literals that are known, each with the clause that forced it.

use std::collections::{HashSet, VecDeque};

use super::parts::{Parts, Purpose};
use crate::cnf::{Cnf, Lit, Model};

/// A clause of the formula or, beyond those, a lemma that some cuts gave.
pub type ClauseId = u32;

pub struct Trail<'a> {
    pub parts: &'a Parts<'a>,
    pub known: Model,
    /// For each variable that is known, the clause that forced it, if one did.
    reasons: Vec<Option<ClauseId>>,
    /// For each variable that is known, the time at which it was assigned. Each assignment is a tick.
    times: Vec<u64>,
    pub time: u64,
    /// For each literal, the clauses that it is in.
    occurrences: Vec<Vec<ClauseId>>,
    lemmas: Vec<(Box<[Lit]>, u32)>,
    /// For each variable, the cuts that it matters to; and the cuts that have not seen its change.
    watchers: Vec<Vec<u32>>,
    stale: Vec<u32>,
}

impl<'a> Trail<'a> {
    pub fn new(parts: &'a Parts<'a>) -> Self {
        let variables = parts.cnf.variables();
        let mut occurrences = vec![Vec::new(); 2 * variables + 2];
        for (id, clause) in (0..).zip(parts.cnf.clauses()) {
            clause.iter().for_each(|lit| occurrences[lit.index()].push(id));
        }
        let mut watchers = vec![Vec::new(); if parts.cuts.is_empty() { 0 } else { variables + 1 }];
        for (id, (cuts, _)) in (0..).zip(&parts.cuts) {
            for lit in cuts.literals().into_iter().filter(|lit| !lit.is_constant()) {
                if watchers[lit.variable()].last() != Some(&id) {
                    watchers[lit.variable()].push(id);
                }
            }
        }
        let (known, reasons) = (Model::unassigned(variables), vec![None; variables + 1]);
        let stale = (0..parts.cuts.len() as u32).collect();
        let times = vec![0; variables + 1];
        Self {
            parts,
            known,
            reasons,
            times,
            time: 0,
            occurrences,
            lemmas: Vec::new(),
            watchers,
            stale,
        }
    }

    pub fn is_open(&self, lit: Lit) -> bool {
        !self.known.holds(lit) && !self.known.holds(!lit)
    }

    /// Whether a literal was known by some time.
    pub fn held_at(&self, lit: Lit, time: u64) -> bool {
        self.known.holds(lit) && (lit.is_constant() || self.times[lit.variable()] < time)
    }

    pub fn clause(&self, id: ClauseId) -> &[Lit] {
        match (id as usize).checked_sub(self.parts.of_clause.len()) {
            Some(lemma) => &self.lemmas[lemma].0,
            None => self.parts.cnf.clause(id as usize),
        }
    }

    pub fn part(&self, id: ClauseId) -> u32 {
        match (id as usize).checked_sub(self.parts.of_clause.len()) {
            Some(lemma) => self.lemmas[lemma].1,
            None => self.parts.of_clause[id as usize],
        }
    }

    /// The clauses of the formula that have a literal, perhaps without some that are true.
    pub fn clauses_with(&self, lit: Lit) -> &[ClauseId] {
        &self.occurrences[lit.index()]
    }

    /// The sets of cuts that a literal matters to.
    pub fn cuts_with(&self, lit: Lit) -> &[u32] {
        self.watchers.get(lit.variable()).map_or(&[], Vec::as_slice)
    }

    pub fn reason(&self, lit: Lit) -> Option<ClauseId> {
        self.reasons[lit.variable()]
    }

    /// The one literal that a clause has left, which is the constant false if it has none.
    #[inline]
    pub fn forced(&self, id: ClauseId) -> Option<Lit> {
        let mut left = Lit::FALSE;
        for &lit in self.clause(id).iter().filter(|&&lit| !self.known.holds(!lit)) {
            if left != Lit::FALSE && left != lit || self.known.holds(lit) {
                return None;
            }
            left = lit;
        }
        Some(left)
    }

    /// Makes a literal known, and adds to `forcing` the clauses that then force one.
    pub fn assign(
        &mut self,
        lit: Lit,
        reason: Option<ClauseId>,
        forcing: &mut Vec<(Lit, ClauseId)>,
    ) {
        debug_assert!(self.is_open(lit));
        self.known.assign(lit.variable(), lit.is_positive());
        self.reasons[lit.variable()] = reason;
        self.times[lit.variable()] = self.time;
        self.time += 1;
        let shortened = self.clauses_with(!lit).iter();
        forcing.extend(shortened.filter_map(|&id| Some((self.forced(id)?, id))));
        self.stale.extend(self.watchers.get(lit.variable()).into_iter().flatten());
    }

    /// Adds to `forcing` the lemmas of the cuts whose literals have changed.
    pub fn consult_cuts(&mut self, forcing: &mut Vec<(Lit, ClauseId)>) {
        self.stale.sort_unstable();
        self.stale.dedup();
        for stale in std::mem::take(&mut self.stale) {
            let ((cuts, parts), mut lemmas) = (&self.parts.cuts[stale as usize], Cnf::default());
            cuts.deduce(&self.known, &mut lemmas);
            for lemma in lemmas.clauses() {
                let id = (self.parts.of_clause.len() + self.lemmas.len()) as ClauseId;
                self.lemmas.push((lemma.into(), parts.of(lemma)));
                forcing.extend(self.forced(id).map(|lit| (lit, id)));
            }
        }
    }

    pub fn lemmas(&self) -> usize {
        self.lemmas.len()
    }

    /// Takes back some literals, and all but so many lemmas.
    pub fn forget(&mut self, lits: &[Lit], lemmas: usize) {
        lits.iter().for_each(|lit| self.known.forget(lit.variable()));
        self.lemmas.truncate(lemmas);
        self.stale.clear();
    }

    /// Stops looking at the clauses that are true for good.
    pub fn drop_satisfied(&mut self) {
        let (known, cnf) = (&self.known, &self.parts.cnf);
        for clauses in &mut self.occurrences {
            clauses.retain(|&id| !cnf.clause(id as usize).iter().any(|&lit| known.holds(lit)));
        }
    }

    /// The part that a person would credit for what a clause forces: its own or, if that costs nothing,
    /// the nearest behind its helper variables.
    pub fn credit(&self, id: ClauseId) -> u32 {
        // A shared helper has no rule to fall back on, so its search goes further.
        let own = &self.parts.all[self.part(id) as usize];
        let most = if matches!(own.kind, Purpose::Glue) && own.rule.is_none() { 1000 } else { 8 };
        let (mut clauses, mut done) = (vec![id], 0);
        while let Some(&clause) = clauses.get(done).filter(|_| done < most) {
            if self.parts.all[self.part(clause) as usize].cost > 0 {
                return self.part(clause);
            }
            let is_helper =
                |lit: &&Lit| self.known.holds(!**lit) && self.parts.meaning(**lit).is_none();
            clauses.extend(
                self.clause(clause).iter().filter(is_helper).filter_map(|&lit| self.reason(lit)),
            );
            done += 1;
        }
        self.part(id)
    }

    /// Known literals with each helper variable replaced by the facts that forced it, and the parts that
    /// cost something on the way, the nearest first.
    pub fn behind(&self, lits: Vec<Lit>) -> (Vec<Lit>, Vec<u32>) {
        let (mut facts, mut parts, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut lits = VecDeque::from(lits);
        while let Some(lit) = lits.pop_front() {
            if !seen.insert(lit.variable()) {
            } else if self.parts.meaning(lit).is_some() {
                facts.push(lit);
            } else if let Some(clause) = self.reason(lit) {
                let part = self.part(clause);
                if self.parts.all[part as usize].cost > 0 && !parts.contains(&part) {
                    parts.push(part);
                }
                lits.extend(self.clause(clause).iter().map(|&other| !other));
            }
        }
        (facts, parts)
    }

    /// The known literals with which a clause forces `lit`.
    pub fn antecedents(&self, id: ClauseId, lit: Lit) -> Vec<Lit> {
        self.clause(id).iter().filter(|&&other| other != lit).map(|&other| !other).collect()
    }
}

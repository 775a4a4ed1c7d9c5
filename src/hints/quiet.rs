//! Probes that found nothing, and that would find nothing again.
//!
//! A step changes little, so most probes after it would go just as they went before. One can go
//! otherwise only if a variable that it assigned shares a clause, or a set of cuts, with a literal
//! that has become false since.

use rustc_hash::FxHashMap;

use super::parts::Parts;
use super::probe::Prober;
use super::trail::Trail;
use crate::cnf::Lit;

const WORDS: usize = 32;

/// Some variables, and perhaps more: each bit stands for a stretch of them. A rule's variables are
/// made together, so a stretch is seldom of more than one part of the board.
#[derive(Clone, Copy, Default)]
struct Footprint([u64; WORDS]);

impl Footprint {
    fn of(lits: &[Lit], stretch: usize) -> Self {
        let mut footprint = Self::default();
        footprint.add(lits, stretch);
        footprint
    }

    fn add(&mut self, lits: &[Lit], stretch: usize) {
        for lit in lits.iter().filter(|lit| !lit.is_constant()) {
            let bit = lit.variable() / stretch;
            self.0[bit / 64] |= 1 << (bit % 64);
        }
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }
}

struct Probe {
    /// It finds nothing within any bound up to this.
    bound: u32,
    assigned: usize,
    footprint: Footprint,
}

pub struct QuietProbes {
    /// The variables that one bit of a footprint stands for.
    stretch: usize,
    probes: FxHashMap<Lit, Probe>,
    of_cuts: Vec<Footprint>,
    /// What has been disturbed since `probes` was brought up to date.
    disturbed: Footprint,
}

impl QuietProbes {
    pub fn new(trail: &Trail) -> Self {
        let stretch = trail.known.variables() / (64 * WORDS) + 1;
        let cuts = trail.parts.cuts.iter();
        Self {
            stretch,
            probes: FxHashMap::default(),
            of_cuts: cuts.map(|(cuts, _)| Footprint::of(&cuts.literals(), stretch)).collect(),
            disturbed: Footprint::default(),
        }
    }

    /// Notes that the latest probe, which assumed `lit`, found no contradiction.
    pub fn remember(&mut self, lit: Lit, prober: &Prober) {
        let footprint = Footprint::of(&prober.assigned, self.stretch);
        let probe = Probe { bound: prober.same_up_to, assigned: prober.assigned.len(), footprint };
        self.probes.insert(lit, probe);
    }

    /// Notes that `lit` is known for good.
    pub fn disturb(&mut self, lit: Lit, trail: &Trail) {
        if self.probes.is_empty() {
            return;
        }
        self.disturbed.add(&[lit], self.stretch);
        for &clause in trail.clauses_with(!lit) {
            self.disturbed.add(trail.clause(clause), self.stretch);
        }
        for &cuts in trail.cuts_with(lit) {
            let words = self.disturbed.0.iter_mut().zip(self.of_cuts[cuts as usize].0);
            words.for_each(|(word, more)| *word |= more);
        }
    }

    /// Notes that the costs of some parts, in order, have changed.
    pub fn disturb_parts(&mut self, changed: &[u32], parts: &Parts) {
        if changed.is_empty() || self.probes.is_empty() {
            return;
        }
        for (clause, part) in parts.cnf.clauses().zip(&parts.of_clause) {
            if changed.binary_search(part).is_ok() {
                self.disturbed.add(clause, self.stretch);
            }
        }
    }

    /// Forgets the probes that have been disturbed. It is due before each round of probing.
    pub fn refresh(&mut self) {
        let disturbed = std::mem::take(&mut self.disturbed);
        self.probes.retain(|_, probe| !probe.footprint.meets(&disturbed));
    }

    /// How many literals a probe of `lit` would assign at most, if it is sure to find nothing within `bound`.
    pub fn recall(&self, lit: Lit, bound: u32) -> Option<usize> {
        let probe = self.probes.get(&lit)?;
        (bound <= probe.bound).then_some(probe.assigned)
    }
}

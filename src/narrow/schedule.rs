//! Which propagator to run next.

use std::collections::VecDeque;

use super::{Propagator, Tier};
use crate::board::{Domains, Site};

/// Some propagators, and who watches what. A family's schedule is shared by all its puzzles.
#[derive(Default)]
pub struct Schedule<'a> {
    local: Vec<Box<dyn Propagator + 'a>>,
    /// All the others, in the order of their tiers.
    global: Vec<(Tier, Box<dyn Propagator + 'a>)>,
    /// The local propagators of site `i` are `watchers[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    watchers: Vec<u32>,
}

impl<'a> Schedule<'a> {
    pub fn new(propagators: Vec<Box<dyn Propagator + 'a>>, sites: usize) -> Self {
        let mut schedule = Self::default();
        for propagator in propagators {
            match propagator.tier() {
                Tier::Local | Tier::Once => schedule.local.push(propagator),
                tier => schedule.global.push((tier, propagator)),
            }
        }
        schedule.global.sort_by_key(|(tier, _)| *tier);
        if !schedule.local.is_empty() {
            schedule.list_watchers(sites);
        }
        schedule
    }

    /// A counting sort of the local propagators by the sites that they watch.
    fn list_watchers(&mut self, sites: usize) {
        self.starts = vec![0; sites + 1];
        for site in self.local.iter().flat_map(|propagator| propagator.watches()) {
            self.starts[*site] += 1;
        }
        for site in 1..=sites {
            self.starts[site] += self.starts[site - 1];
        }
        self.watchers = vec![0; self.starts[sites] as usize];
        for (index, propagator) in self.local.iter().enumerate().rev() {
            for &site in propagator.watches() {
                self.starts[site] -= 1;
                self.watchers[self.starts[site] as usize] = index as u32;
            }
        }
    }
}

/// What is due of one schedule, for one puzzle.
#[derive(Clone)]
pub(super) struct Agenda<'a> {
    schedule: &'a Schedule<'a>,
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
    /// The first global propagator that has not seen the domains as they were after `removals`.
    next_global: usize,
    removals: usize,
}

impl<'a> Agenda<'a> {
    /// At first, everything is due.
    pub fn new(schedule: &'a Schedule<'a>) -> Self {
        let local = schedule.local.len();
        let queue = (0..local as u32).collect();
        Self { schedule, queue, is_queued: vec![true; local], next_global: 0, removals: 0 }
    }

    pub fn has_watchers(&self) -> bool {
        !self.schedule.local.is_empty()
    }

    pub fn wake(&mut self, site: Site) {
        let Schedule { starts, watchers, .. } = self.schedule;
        let Some(&[start, end]) = starts.get(site.index()..site.index() + 2) else { return };
        for &index in &watchers[start as usize..end as usize] {
            if !std::mem::replace(&mut self.is_queued[index as usize], true) {
                self.queue.push_back(index);
            }
        }
    }

    /// The lowest tier that has something to look at.
    #[inline]
    pub fn due(&mut self, domains: &Domains) -> Option<Tier> {
        if self.removals != domains.removals() {
            self.removals = domains.removals();
            self.next_global = 0;
        }
        match self.schedule.global.get(self.next_global) {
            Some(&(tier, _)) if tier < Tier::Local || self.queue.is_empty() => Some(tier),
            _ => (!self.queue.is_empty()).then_some(Tier::Local),
        }
    }

    /// Runs what is [`due`](Self::due), and gives its cost.
    pub fn run_next(&mut self, domains: &mut Domains) -> usize {
        const LONGEST_ROUND: usize = 256;
        let global = &self.schedule.global;
        let mut cost = 0;
        let Some(tier) = self.due(domains) else { return cost };
        if tier == Tier::Local {
            for _ in 0..self.queue.len().min(LONGEST_ROUND) {
                let Some(index) = self.queue.pop_front().filter(|_| !domains.is_impossible())
                else {
                    break;
                };
                let propagator = &self.schedule.local[index as usize];
                self.is_queued[index as usize] = false;
                propagator.run(domains);
                cost += propagator.cost();
            }
            return cost;
        }
        let (_, propagator) = &global[self.next_global];
        propagator.run(domains);
        self.next_global += 1;
        if tier == Tier::Quick && self.next_global == 1 {
            // It has reached its own fixpoint, so its own removals are no news to it.
            self.removals = domains.removals();
        }
        propagator.cost()
    }
}

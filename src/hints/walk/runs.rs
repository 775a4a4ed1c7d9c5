//! Runs: deductions that come so plainly from one clue, or from one fact, that they are one step.

use super::offers::Source;
use super::{Deduction, Walk, Why};
use crate::hints::parts::Purpose;
use crate::rules::{Constraint, Manner};

impl Walk<'_> {
    /// They come from one part that has a place, or else by one rule from the same facts.
    pub fn are_one_run(&self, a: &Deduction, b: &Deduction) -> bool {
        let (&Why::Direct(first), &Why::Direct(second)) = (&a.why, &b.why) else { return false };
        let is_local = first == second && self.has_place(first);
        let are_alike = a.premises.len() == b.premises.len()
            && a.premises.iter().all(|lit| b.premises.contains(lit));
        self.are_one_rule(first, second) && (is_local || are_alike && !a.premises.is_empty())
    }

    fn has_place(&self, part: u32) -> bool {
        let rule = self.parts.all[part as usize].rule.map(|rule| self.parts.rules[rule].1);
        !self.parts.sites(part).is_empty()
            || rule.is_some_and(|rule| matches!(rule.manner(), Manner::Card { .. }))
    }

    /// Whether two parts come from one entry, and are no needs of a site or a house.
    fn are_one_rule(&self, a: u32, b: u32) -> bool {
        let entry = |part: u32| {
            let part = &self.parts.all[part as usize];
            let is_need = matches!(part.kind, Purpose::Site(_) | Purpose::House(_));
            part.rule.filter(|_| !is_need).map(|rule| std::ptr::from_ref(self.parts.rules[rule].0))
        };
        entry(a).is_some() && entry(a) == entry(b)
    }

    /// The deductions that settle further sites in one run with the `last`, and cost no more.
    pub fn finish_run(&mut self, mut last: usize) -> Vec<usize> {
        let mut told = Vec::new();
        while let Some(next) = self.next_in_run(last) {
            self.deductions.push(next);
            last = self.deductions.len() - 1;
            self.apply(last);
            self.propagate();
            told.extend(self.tell(last));
        }
        told
    }

    fn next_in_run(&mut self, last: usize) -> Option<Deduction> {
        let Deduction { why: Why::Direct(part), cost, scarcity, .. } = self.deductions[last] else {
            return None;
        };
        for offer in self.offers.clone() {
            if let Source::Part(other) = offer.source
                && self.are_one_rule(part, other)
                && (other == part || offer.clause.is_some())
                && self.settled(offer.lit).is_some()
                && self.cost(&offer) <= cost
                && let Some(next) = self.derive(offer, cost, scarcity)
                && self.are_one_run(&self.deductions[last], &next)
            {
                return Some(next);
            }
        }
        None
    }
}

//! When no offer is left, the walk goes through cases.

use super::{Audience, Deduction, Walk, Why};
use crate::cnf::Lit;
use crate::error::Result;
use crate::hints::cases::{self, Outcome, Split};
use crate::hints::parts::NEED;

/// Going through cases costs this, and a need for each rule.
pub const CASES: u32 = 12 * NEED;
/// The work allowed for finding a candidate of which every case can be shown.
const WORK: u64 = 2_000_000;

impl Walk<'_> {
    /// Refutes the candidate that a probe follows furthest, unless each has a solution.
    pub(super) fn go_through_cases(&mut self) -> Result<bool> {
        let mut candidates = self.candidates();
        candidates.retain(|&lit| self.settled(lit).is_some());
        // Each has just been probed in vain, so it is known how far that goes.
        candidates.sort_by_key(|&lit| std::cmp::Reverse(self.quiet.recall(lit, u32::MAX)));
        let budget = self.budget;
        if self.audience == Audience::Learner
            && let Some(Some((lit, split))) =
                budget.within(WORK, || self.whole_split(&candidates))?
        {
            self.refute(lit, Some(split), Vec::new());
            return Ok(true);
        }
        // A grade is that of the hardest step, so no other has to be made any smaller than that.
        let few_enough = if self.audience == Audience::Learner { 0 } else { self.most_rules };
        for lit in candidates {
            if self.possible.contains(&lit) {
                continue;
            }
            match cases::examine(&self.trail, lit, few_enough, self.budget)? {
                Outcome::Possible(model) => {
                    self.possible
                        .extend(model.literals().filter(|&lit| self.parts.fact(lit).is_some()));
                }
                Outcome::Refuted(rules) => {
                    let is_read = match self.audience {
                        Audience::Nobody => false,
                        Audience::Grader => self.most_rules == 0 || rules.len() > self.most_rules,
                        Audience::Learner => true,
                    };
                    let split = if is_read { self.split(lit)? } else { None };
                    self.most_rules = self.most_rules.max(rules.len());
                    self.refute(lit, split, rules);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The first candidate of which a chain refutes every case.
    fn whole_split(&mut self, candidates: &[Lit]) -> Result<Option<(Lit, Split)>> {
        for &lit in candidates {
            if let Some(split) = self.split(lit)?.filter(Split::is_whole) {
                return Ok(Some((lit, split)));
            }
        }
        Ok(None)
    }

    fn split(&mut self, lit: Lit) -> Result<Option<Split>> {
        cases::split(&mut self.trail, &mut self.prober, &self.costs, &self.open, lit, self.budget)
    }

    /// The step rests on all that is known, since the solver had all that.
    fn refute(&mut self, lit: Lit, split: Option<Split>, mut rules: Vec<usize>) {
        let cost = CASES + NEED * rules.len() as u32;
        for chain in split.iter().flat_map(Split::chains) {
            rules.extend(self.rules_of(&chain.parts));
        }
        self.deductions.push(Deduction {
            lits: vec![!lit],
            why: Why::Cases(split),
            cost,
            scarcity: 1.0,
            rules,
            premises: self.trail.behind(self.trail.known.literals().collect()).0,
            also: Vec::new(),
            chosen: None,
            time: self.trail.time,
        });
        self.apply(self.deductions.len() - 1);
    }
}

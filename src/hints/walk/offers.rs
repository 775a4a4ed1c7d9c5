//! What is known to follow but is not yet taken, and what each such offer costs a person.

use super::Walk;
use crate::board::Scope;
use crate::cnf::Lit;
use crate::error::Result;
use crate::hints::parts::{NEED, Purpose};
use crate::hints::probe::Chain;
use crate::hints::trail::ClauseId;
use crate::rules::{Constraint, Manner};

/// A literal that is known to follow, from a clause or else from a probe.
#[derive(Clone, Copy)]
pub struct Finding {
    pub lit: Lit,
    pub clause: Option<ClauseId>,
    pub source: Source,
    /// The cost of the other parts behind the helper variables of its clause.
    pub behind: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Part(u32),
    Chain { cost: u32 },
}

impl Walk<'_> {
    pub(super) fn offer(&mut self, lit: Lit, clause: ClauseId) {
        let (part, mut behind) = (self.trail.credit(clause), 0);
        if matches!(self.parts.all[part as usize].kind, Purpose::Topic(_) | Purpose::Glue) {
            let others = self.trail.behind(self.trail.antecedents(clause, lit)).1;
            behind = others
                .iter()
                .filter(|&&other| other != part)
                .map(|&p| self.costs[p as usize])
                .sum();
        }
        self.offers.push(Finding { lit, clause: Some(clause), source: Source::Part(part), behind });
    }

    /// A decision diagram deduces more at one stroke than a person does, so it costs by its open cells.
    pub(super) fn weigh_diagrams(&mut self) {
        let parts = self.parts;
        let mut changed = Vec::new();
        for (id, (cost, part)) in (0..).zip(self.costs.iter_mut().zip(&parts.all)) {
            let (Purpose::Rule, Some(rule)) = (&part.kind, part.rule) else { continue };
            let rule = parts.rules[rule].1;
            let Manner::Tallies(at_a_glance) = rule.manner() else { continue };
            let open =
                rule.sites().iter().filter(|site| self.open.binary_search(site).is_ok()).count();
            let now = part.cost + NEED * (open.saturating_sub(1) / at_a_glance) as u32;
            if std::mem::replace(cost, now) != now {
                changed.push(id);
            }
        }
        self.quiet.disturb_parts(&changed, parts);
    }

    /// One part by itself is free, up to a need.
    pub(super) fn cost(&self, offer: &Finding) -> u32 {
        match offer.source {
            Source::Part(part) => (self.costs[part as usize] + offer.behind).saturating_sub(NEED),
            Source::Chain { cost } => cost,
        }
    }

    pub(super) fn cheapest(&self) -> Option<u32> {
        self.offers.iter().map(|offer| self.cost(offer)).min()
    }

    /// The open facts that no known solution has.
    pub(super) fn candidates(&self) -> Vec<Lit> {
        let facts =
            self.parts.board.facts(Scope::Everything).map(|fact| self.parts.legend.lit(fact));
        let open = facts.filter(|&lit| self.trail.is_open(lit) && self.parts.fact(lit).is_some());
        open.filter(|lit| !self.possible.contains(lit)).collect()
    }

    /// Puts on offer all that probing refutes with the fewest needs, if that beats what is on offer.
    pub(super) fn probe_all(&mut self, bound: u32) -> Result<()> {
        let fewer = self.cheapest().map_or(u32::MAX, |cost| (cost - 1) / NEED * NEED);
        if fewer == 0 && self.offers.iter().any(|offer| offer.clause.is_none()) {
            return Ok(());
        }
        self.trail.drop_satisfied();
        self.quiet.refresh();
        let (candidates, most) = (self.candidates(), bound.min(fewer).max(NEED));
        let mut bounds = [NEED, 3 * NEED, u32::MAX].map(|tried| tried.min(most)).to_vec();
        bounds.dedup();
        for mut most in bounds {
            let before = self.offers.len();
            for &lit in &candidates {
                if self.quiet.recall(lit, most).is_some() {
                    continue;
                }
                if let Some(chain) = self.probe(lit, most)? {
                    most = most.min(chain.cost.next_multiple_of(NEED).max(NEED));
                    let source = self
                        .only_part(&chain)
                        .map_or(Source::Chain { cost: chain.cost.max(1) }, Source::Part);
                    self.offers.push(Finding { lit: !lit, clause: None, source, behind: 0 });
                }
            }
            if self.offers.len() > before {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn probe(&mut self, lit: Lit, bound: u32) -> Result<Option<Chain>> {
        let chain = self.prober.probe(&mut self.trail, &[lit], &self.costs, bound);
        if chain.is_none() {
            self.quiet.remember(lit, &self.prober);
        }
        self.budget.spend(8 * self.prober.assigned.len())?;
        Ok(chain)
    }

    /// The part that makes up a whole chain, if one does and is no need of a site or a house.
    pub(super) fn only_part(&self, chain: &Chain) -> Option<u32> {
        let mut costly = chain.parts.iter().filter(|&&part| self.costs[part as usize] > 0);
        let (&only, None) = (costly.next()?, costly.next()) else { return None };
        let is_rule =
            matches!(self.parts.all[only as usize].kind, Purpose::Rule | Purpose::Topic(_));
        (is_rule && self.rules_of(&chain.parts).len() == 1).then_some(only)
    }

    pub(super) fn rules_of(&self, parts: &[u32]) -> Vec<usize> {
        let mut rules: Vec<usize> =
            parts.iter().filter_map(|&part| self.parts.all[part as usize].rule).collect();
        rules.dedup();
        rules
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hints::parts::Parts;
    use crate::options::Options;
    use crate::queries::Search;

    #[test]
    fn a_probe_that_is_remembered_as_quiet_would_still_find_nothing() {
        let mut recalled = 0;
        for text in [
            include_str!("../../../encodings/samples/akari.toml"),
            include_str!("../../../encodings/samples/hitori.toml"),
            include_str!("../../../encodings/samples/kakuro.toml"),
            include_str!("../../../encodings/samples/nonogram.toml"),
        ] {
            let (puzzle, options) = (&crate::read(text).unwrap()[0], Options::default());
            let search = Search::new(&options);
            let solution = search.solve(puzzle).unwrap().unwrap();
            let parts = Parts::new(puzzle, &search.budget).unwrap();
            let mut walk = Walk::new(&parts, &[], &[&solution], &search.budget);
            while walk.advance(u32::MAX).unwrap().is_some() {
                walk.weigh_diagrams();
                walk.quiet.refresh();
                for lit in walk.candidates() {
                    let is_quiet = walk.quiet.recall(lit, 2 * NEED).is_some();
                    let chain = walk.probe(lit, 2 * NEED).unwrap();
                    assert!(!is_quiet || chain.is_none(), "{text}");
                    recalled += usize::from(is_quiet);
                }
            }
        }
        assert!(recalled > 100, "{recalled}");
    }
}

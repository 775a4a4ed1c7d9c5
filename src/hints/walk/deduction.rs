//! Making deductions: from the cheapest offers.

use super::Walk;
use super::offers::{Finding, Source};
use crate::board::Site;
use crate::cnf::Lit;
use crate::hints::cases::Split;
use crate::hints::parts::Purpose;
use crate::hints::probe::Chain;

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
    /// The time of the trail at which it was made.
    pub time: u64,
}

pub enum Why {
    /// One part leaves no choice.
    Direct(u32),
    Chain(Chain),
    /// Its cases are sought only if the walk has an audience.
    Cases(Option<Split>),
}

impl Walk<'_> {
    /// Of the offers that cost so much, takes one that settles a site, or else all.
    pub(super) fn take_offers(&mut self, cost: u32) {
        let mut offers: Vec<Finding> =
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
        let rank = |offer: &&Finding| {
            let changes_part = match offer.source {
                Source::Part(part) => last != Some(part),
                Source::Chain { .. } => last.is_some(),
            };
            let (is_last_symbol, later_parts_first) = match offer.source {
                Source::Part(part) => (
                    matches!(self.parts.all[part as usize].kind, Purpose::Site(_)),
                    Source::Part(u32::MAX - part),
                ),
                chain => (false, chain),
            };
            (
                offer.behind,
                changes_part,
                is_last_symbol,
                self.distance(offer.lit),
                later_parts_first,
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

    pub(super) fn derive(&mut self, offer: Finding, cost: u32, scarcity: f64) -> Option<Deduction> {
        let (why, rules, premises) = match (offer.clause, offer.source) {
            (Some(clause), Source::Part(part)) => (
                Why::Direct(part),
                self.rules_of(&[part]),
                self.trail.antecedents(clause, offer.lit),
            ),
            _ => {
                let bound = match offer.source {
                    Source::Part(part) => self.costs[part as usize],
                    Source::Chain { cost } => cost,
                };
                let mut probe =
                    |bound| self.prober.probe(&mut self.trail, &[!offer.lit], &self.costs, bound);
                let mut chain = probe(bound).or_else(|| probe(u32::MAX))?;
                let (rules, premises) =
                    (self.rules_of(&chain.parts), std::mem::take(&mut chain.premises));
                (self.only_part(&chain).map_or(Why::Chain(chain), Why::Direct), rules, premises)
            }
        };
        let chosen = premises.iter().copied().find(|&lit| self.parts.helper(lit).is_some());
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
            time: self.trail.time,
        })
    }

    pub(super) fn apply(&mut self, place: usize) {
        let mut lits = std::mem::take(&mut self.deductions[place].lits);
        lits.retain(|&lit| {
            self.trail.is_open(lit) && {
                self.assign(lit, None);
                self.untold[lit.variable()] = Some(place);
                true
            }
        });
        self.deductions[place].lits = lits;
    }
}

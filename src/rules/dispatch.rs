//! A [`Rule`] does whatever the rule inside it does.

use super::{Constraint, Manner, Rule, Written};
use crate::board::{Board, Domains, Fact, Site, Solution};
use crate::encoder::Encoder;
use crate::narrow::{Houses, Propagator, Tier};

#[deny(clippy::missing_trait_methods)]
impl Constraint for Rule {
    #[inline]
    fn sites(&self) -> &[Site] {
        dispatch!(self, rule => rule.sites())
    }

    #[inline]
    fn describe(&self, board: &Board, place: &str) -> String {
        dispatch!(self, rule => rule.describe(board, place))
    }

    #[inline]
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        dispatch!(self, rule => rule.holds(solution))
    }

    #[inline]
    fn lower(&self, encoder: &mut Encoder) {
        dispatch!(self, rule => rule.lower(encoder))
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains) {
        dispatch!(self, rule => rule.narrow(domains))
    }

    #[inline]
    fn declare(&self, domains: &mut Domains) {
        dispatch!(self, rule => rule.declare(domains))
    }

    #[inline]
    fn listed(&self) -> &[Site] {
        dispatch!(self, rule => rule.listed())
    }

    #[inline]
    fn name(&self, board: &Board) -> String {
        dispatch!(self, rule => rule.name(board))
    }

    #[inline]
    fn subject(&self, board: &Board) -> String {
        dispatch!(self, rule => rule.subject(board))
    }

    #[inline]
    fn manner(&self) -> Manner {
        dispatch!(self, rule => rule.manner())
    }

    #[inline]
    fn tier(&self) -> Tier {
        dispatch!(self, rule => rule.tier())
    }

    #[inline]
    fn size(&self, board: &Board) -> usize {
        dispatch!(self, rule => rule.size(board))
    }

    #[inline]
    fn is_house(&self, board: &Board) -> bool {
        dispatch!(self, rule => rule.is_house(board))
    }

    #[inline]
    fn propagators(&self, board: &Board, houses: &Houses) -> Vec<Box<dyn Propagator>> {
        dispatch!(self, rule => rule.propagators(board, houses))
    }

    #[inline]
    fn givens(&self) -> Vec<Fact> {
        dispatch!(self, rule => rule.givens())
    }

    #[inline]
    fn keys(&self, board: &Board) -> Written {
        dispatch!(self, rule => rule.keys(board))
    }

    #[inline]
    fn reveal(&self, solution: &Solution, site: Site) -> Option<Rule> {
        dispatch!(self, rule => rule.reveal(solution, site))
    }

    #[inline]
    fn obstacle(&self, domains: &mut Domains) -> Option<String> {
        dispatch!(self, rule => rule.obstacle(domains))
    }
}

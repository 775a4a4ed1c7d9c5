//! The propagators that some rules hand over.

use std::borrow::Borrow;

use crate::board::{Board, Domains, Site, Sites};
use crate::limits;
use crate::narrow::{Overlaps, Pairs, Propagator, Schedule, Singles, Tier};
use crate::rules::{Constraint, Rule};

/// A rule's own `narrow`.
struct Own<R> {
    rule: R,
    cost: usize,
}

impl<R: Borrow<Rule> + Send + Sync> Propagator for Own<R> {
    fn tier(&self) -> Tier {
        self.rule.borrow().tier()
    }

    fn watches(&self) -> &[Site] {
        if self.tier() == Tier::Once { &[] } else { self.rule.borrow().sites() }
    }

    fn cost(&self) -> usize {
        self.cost
    }

    fn run(&self, domains: &mut Domains) {
        self.rule.borrow().narrow(domains);
    }
}

/// The rules of a family also deduce together, through their houses.
pub fn schedule_of_family<'a>(
    board: &Board,
    rules: impl Iterator<Item = &'a Rule> + Clone,
) -> Schedule<'static> {
    let area = board.shape.area();
    let is_house = |rule: &&Rule| rule.is_house(board) && rule.sites().len() <= limits::SYMBOLS;
    let houses: Vec<Sites> =
        rules.clone().filter(is_house).map(|rule| rule.sites().into()).collect();
    let mut propagators: Vec<Box<dyn Propagator>> = Vec::new();
    let (singles, adopted) = Singles::among(&houses, area);
    let mut adopted = adopted.into_iter();
    for rule in rules {
        if !is_house(&rule) || adopted.next() == Some(false) {
            propagators.push(Box::new(Own { rule: rule.clone(), cost: rule.size(board) }));
        }
        propagators.extend(rule.propagators(board, &houses));
    }
    if !houses.is_empty() {
        propagators.push(Box::new(singles));
    }
    if let Some(overlaps) = Overlaps::among(&houses, area) {
        propagators.push(Box::new(overlaps));
    }
    if let Some(pairs) = Pairs::among(&houses) {
        propagators.push(Box::new(pairs));
    }
    Schedule::new(propagators, board.domains.len())
}

/// Clues whose first run is their last are run here and now, and need no schedule.
pub fn schedule_of_clues<'a>(
    clues: impl Iterator<Item = &'a Rule>,
    domains: &mut Domains,
) -> Schedule<'a> {
    let board = domains.board;
    let mut propagators: Vec<Box<dyn Propagator + 'a>> = Vec::new();
    for rule in clues {
        if rule.tier() == Tier::Once {
            rule.narrow(domains);
            continue;
        }
        propagators.push(Box::new(Own { rule, cost: rule.size(board) }));
        for propagator in rule.propagators(board, &[]) {
            propagators.push(propagator);
        }
    }
    Schedule::new(propagators, board.domains.len())
}

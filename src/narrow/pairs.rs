//! Hidden and naked pairs in a house.

use super::{Houses, Propagator, Tier};
use crate::board::{Cell, Domains, FewSymbols, Set, Sites};
use crate::limits;

/// Two symbols that have the same two cells fill them, and so do two that are all that two cells have.
pub struct Pairs(Vec<Sites>);

impl Pairs {
    /// A house needs four open cells for a pair to say anything.
    pub fn among(houses: &Houses) -> Option<Self> {
        (houses.first()?.len() >= 4).then(|| Self(houses.to_vec()))
    }
}

impl Propagator for Pairs {
    fn tier(&self) -> Tier {
        Tier::LastResort
    }

    fn cost(&self) -> usize {
        4 * self.0.len() * self.0[0].len()
    }

    fn run(&self, domains: &mut Domains) {
        if domains.are_cells_settled() {
            return;
        }
        for house in &self.0 {
            hidden(house, domains);
            naked(house, domains);
        }
    }
}

fn hidden(house: &[Cell], domains: &mut Domains) {
    let [mut once, mut twice, mut thrice] = [FewSymbols::EMPTY; 3];
    for &cell in house {
        thrice |= twice & domains.few_of(cell);
        twice |= once & domains.few_of(cell);
        once |= domains.few_of(cell);
    }
    let rare = twice - thrice;
    if !rare.has_several() {
        return;
    }
    let mut holders = smallvec::SmallVec::<[Cell; limits::SYMBOLS]>::new();
    for &cell in house {
        if !(domains.few_of(cell) & rare).has_several() {
            continue;
        }
        for &other in &holders {
            let shared = domains.few_of(cell) & domains.few_of(other) & rare;
            if shared.has_several() {
                domains.keep(cell, shared.cast());
                domains.keep(other, shared.cast());
            }
        }
        holders.push(cell);
    }
}

fn naked(house: &[Cell], domains: &mut Domains) {
    let mut holders = Set::<usize>::EMPTY;
    for (index, &cell) in house.iter().enumerate() {
        let pair = domains.few_of(cell);
        if pair.rest().only().is_none() {
            continue;
        }
        if let Some(other) = holders.iter().find(|&other| domains.few_of(house[other]) == pair) {
            let rest = house.iter().filter(|&&third| third != cell && third != house[other]);
            rest.for_each(|&third| domains.remove(third, pair.cast()));
        }
        holders |= Set::of(index);
    }
}

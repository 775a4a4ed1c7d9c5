//! Hidden and naked pairs in a house.

use super::{Houses, Propagator, Tier};
use crate::board::{Cell, Domains, Set, Sites, Symbols};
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
    let [mut once, mut twice, mut thrice] = [Symbols::EMPTY; 3];
    for &cell in house {
        thrice |= twice & domains.of(cell);
        twice |= once & domains.of(cell);
        once |= domains.of(cell);
    }
    let rare = twice - thrice;
    if !rare.has_several() {
        return;
    }
    let mut holders = smallvec::SmallVec::<[Cell; limits::SYMBOLS]>::new();
    for &cell in house {
        if !(domains.of(cell) & rare).has_several() {
            continue;
        }
        for &other in &holders {
            let shared = domains.of(cell) & domains.of(other) & rare;
            if shared.has_several() {
                domains.keep(cell, shared);
                domains.keep(other, shared);
            }
        }
        holders.push(cell);
    }
}

fn naked(house: &[Cell], domains: &mut Domains) {
    let mut holders = Set::<usize>::EMPTY;
    for (index, &cell) in house.iter().enumerate() {
        let pair = domains.of(cell);
        if (pair - pair.lowest()).only().is_none() {
            continue;
        }
        if let Some(other) = holders.iter().find(|&other| domains.of(house[other]) == pair) {
            let rest = house.iter().filter(|&&third| third != cell && third != house[other]);
            rest.for_each(|&third| domains.remove(third, pair));
        }
        holders |= Set::of(index);
    }
}

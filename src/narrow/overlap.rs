//! Box-line deduction, for any two houses.

use super::{Houses, Propagator, Tier};
use crate::board::{Domains, FewSymbols, Sites};

/// Pairs of houses take quadratic time to find, and are optional, so only so many take part.
const MOST_HOUSES: usize = 256;

/// For each two houses that share several cells, what they do not share. Both rests hold the same
/// symbols, namely all that the shared cells lack.
pub struct Overlaps(Vec<[Sites; 2]>);

impl Overlaps {
    pub fn among(houses: &Houses, area: usize) -> Option<Self> {
        let houses = &houses[..houses.len().min(MOST_HOUSES)];
        let mut overlaps = Vec::new();
        let mut latest_house = vec![usize::MAX; area];
        for (index, a) in houses.iter().enumerate() {
            a.iter().for_each(|&cell| latest_house[cell] = index);
            for b in &houses[..index] {
                // With one shared cell, singles deduce as much.
                if b.iter().filter(|&&cell| latest_house[cell] == index).count() > 1 {
                    let rest = |a: &Sites, b: &Sites| {
                        a.iter().copied().filter(|cell| !b.contains(cell)).collect()
                    };
                    overlaps.push([rest(a, b), rest(b, a)]);
                }
            }
        }
        (!overlaps.is_empty()).then_some(Self(overlaps))
    }
}

impl Propagator for Overlaps {
    fn tier(&self) -> Tier {
        Tier::LastResort
    }

    fn cost(&self) -> usize {
        2 * self.0.len() * self.0[0][0].len()
    }

    /// A symbol that cannot be in one rest cannot be in the other.
    fn run(&self, domains: &mut Domains) {
        if domains.are_cells_settled() {
            return;
        }
        for rests in &self.0 {
            let union = |rest: &Sites| {
                rest.iter().fold(FewSymbols::EMPTY, |all, &cell| all | domains.few_of(cell))
            };
            let [first, second] = rests.each_ref().map(union);
            if first != second {
                rests
                    .iter()
                    .flatten()
                    .for_each(|&cell| domains.keep(cell, (first & second).cast()));
            }
        }
    }
}

//! Houses, and the singles in them. A house is a list of cells that holds every symbol once.

use std::hint::select_unpredictable;

use super::{Propagator, Tier};
use crate::board::{Cell, Domains, FewSymbols, Sites, Symbols};

/// The houses of a board, as its rules declare them. They have few symbols.
pub type Houses = [Sites];

/// The houses that one cell can share with [`Singles`]: a row, a column and a box.
const SLOTS: usize = 3;

/// Naked and hidden singles, for many houses at once.
///
/// Each house has a mask of the symbols that are placed in it, so settled cells cost nothing. The
/// open ones are swept without a branch, since no branch on a candidate can be predicted.
#[derive(Default)]
pub struct Singles {
    /// Each cell that is in some house, with those houses, counting from 1. A free slot has 0.
    cells: Vec<(Cell, [u16; SLOTS])>,
    houses: usize,
}

#[derive(Clone)]
struct Progress {
    /// The first stands for no house, and stays empty.
    houses: Vec<Tally>,
    /// The cells that are not yet counted as placed.
    open: Vec<(Cell, [u16; SLOTS])>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    placed: FewSymbols,
    /// The symbols that had one cell left in the sweep before.
    hidden: FewSymbols,
    /// The symbols that at least one cell could hold in this sweep, and at least two.
    once: FewSymbols,
    twice: FewSymbols,
}

impl Singles {
    /// Takes on each house whose cells all have a slot free, and says which those were.
    pub fn among(houses: &Houses, area: usize) -> (Self, Vec<bool>) {
        let mut slots = vec![[0; SLOTS]; area];
        let mut singles = Self::default();
        let adopt = |house: &Sites| {
            let has_room = house.iter().all(|&cell| slots[cell][SLOTS - 1] == 0);
            if has_room {
                singles.houses += 1;
                for &cell in house {
                    slots[cell].rotate_right(1);
                    slots[cell][0] = singles.houses as u16;
                }
            }
            has_room
        };
        let adopted = houses.iter().map(adopt).collect();
        singles.cells =
            (0..area).map(Cell::new).zip(slots).filter(|(_, slots)| slots[0] != 0).collect();
        (singles, adopted)
    }
}

impl Progress {
    /// Narrows each open cell by its houses, and says whether any was settled. It adds the symbols
    /// that it removes to `lost`, and fails if a cell has none left. Only if it `COUNTS` does it
    /// look for hidden singles.
    #[inline]
    fn sweep<const COUNTS: bool>(
        &mut self,
        domains: &mut [Symbols],
        lost: &mut FewSymbols,
    ) -> Option<bool> {
        let (houses, open) = (&mut self.houses[..], &mut self.open[..]);
        let mut kept = 0;
        for index in 0..open.len() {
            let entry @ (cell, slots) = open[index];
            let slots @ [a, b, c] = slots.map(usize::from);
            let before: FewSymbols = domains[cell.index()].cast();
            let mut left = before - (houses[a].placed | houses[b].placed | houses[c].placed);
            if COUNTS {
                // Two hidden singles in one cell leave a house short, which the next count shows.
                let hidden = left & (houses[a].hidden | houses[b].hidden | houses[c].hidden);
                left = select_unpredictable(hidden.is_empty(), left, hidden.lowest());
            }
            if left.is_empty() {
                return None;
            }
            domains[cell.index()] = left.cast();
            *lost |= before - left;
            let placed = select_unpredictable(left.has_several(), FewSymbols::EMPTY, left);
            for slot in slots {
                let house = &mut houses[slot];
                house.placed |= placed;
                if COUNTS {
                    house.twice |= house.once & left;
                    house.once |= left;
                }
            }
            houses[0].placed = FewSymbols::EMPTY;
            open[kept] = entry;
            kept += usize::from(left.has_several());
        }
        let has_settled = kept < open.len();
        self.open.truncate(kept);
        Some(has_settled)
    }

    /// Finds the hidden singles in the counts of a sweep, and says whether there are any. It fails
    /// if some house has no cell for a symbol.
    #[inline]
    fn conclude(&mut self, all: FewSymbols) -> Option<bool> {
        let (mut everywhere, mut hidden) = (all, FewSymbols::EMPTY);
        for house in &mut self.houses[1..] {
            everywhere &= house.once | house.placed;
            *house = Tally {
                placed: house.placed,
                hidden: house.once - house.twice - house.placed,
                ..Tally::default()
            };
            hidden |= house.hidden;
        }
        (everywhere == all).then_some(!hidden.is_empty())
    }
}

impl Propagator for Singles {
    fn tier(&self) -> Tier {
        Tier::Quick
    }

    fn cost(&self) -> usize {
        16 * self.cells.len()
    }

    fn run(&self, domains: &mut Domains) {
        let start = || Progress {
            houses: vec![Tally::default(); self.houses + 1],
            open: self.cells.clone(),
        };
        domains.with_state(start, |progress, domains| {
            let Some(&(last, _)) = progress.open.last() else { return };
            let all = domains.board.alphabet.all().cast();
            domains.in_bulk(last.index() + 1, |domains| {
                let mut lost = FewSymbols::EMPTY;
                // Counting is dearer, and is left until naked singles have run dry.
                while progress.sweep::<false>(domains, &mut lost)? {}
                let mut is_moving = true;
                while is_moving && !progress.open.is_empty() {
                    is_moving = progress.sweep::<true>(domains, &mut lost)?;
                    is_moving |= progress.conclude(all)?;
                }
                Some(!lost.is_empty())
            });
        });
    }
}

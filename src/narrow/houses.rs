//! Houses, and the singles in them. A house is a list of cells that holds every symbol once.

use super::{Propagator, Tier};
use crate::board::{Cell, Domains, Sites, Symbols};

/// The houses of a board, as its rules declare them.
pub type Houses = [Sites];

/// The houses that one cell can share with [`Singles`]: a row, a column and a box.
const SLOTS: usize = 3;

/// Naked and hidden singles, for many houses at once.
///
/// Each house has a mask of the symbols that are placed in it. So a sweep over the open cells
/// takes a few instructions for each, and settled cells cost nothing.
#[derive(Default)]
pub struct Singles {
    /// For each cell, its houses, counting from 1. A free slot has 0, a house that stays empty.
    slots: Vec<[u16; SLOTS]>,
    cells: Vec<Cell>,
    houses: usize,
}

#[derive(Clone)]
struct Progress {
    /// For each house, the symbols of its settled cells.
    placed: Vec<Symbols>,
    /// The cells that are in some house, and are not yet counted in `placed`.
    open: Vec<Cell>,
    /// For each house, the symbols that at least one open cell could hold, and at least two.
    census: Vec<[Symbols; 2]>,
}

impl Singles {
    /// Takes on a house, unless one of its cells is in too many already.
    pub fn adopt(&mut self, house: &[Cell], area: usize) -> bool {
        self.slots.resize(area, [0; SLOTS]);
        if house.iter().any(|&cell| self.slots[cell][SLOTS - 1] != 0) {
            return false;
        }
        self.houses += 1;
        for &cell in house {
            let slot = self.slots[cell].iter().filter(|&&house| house != 0).count();
            self.slots[cell][slot] = self.houses as u16;
            if slot == 0 {
                self.cells.push(cell);
            }
        }
        true
    }

    pub fn is_empty(&self) -> bool {
        self.houses == 0
    }

    /// Removes placed symbols from the open cells, and says whether any cell was settled.
    fn naked(&self, progress: &mut Progress, domains: &mut Domains) -> bool {
        let Progress { placed, open, .. } = progress;
        let before = open.len();
        open.retain(|&cell| {
            let [a, b, c] = self.slots[cell].map(usize::from);
            let left = domains.of(cell) - (placed[a] | placed[b] | placed[c]);
            domains.keep(cell, left);
            if !left.has_several() {
                placed[a] |= left;
                placed[b] |= left;
                placed[c] |= left;
                placed[0] = Symbols::EMPTY;
            }
            left.has_several()
        });
        open.len() < before
    }

    /// Places each symbol that has one cell left in a house, and says whether there was any.
    fn hidden(&self, progress: &mut Progress, domains: &mut Domains) -> bool {
        let Progress { placed, open, census } = progress;
        census.clear();
        census.resize(placed.len(), [Symbols::EMPTY; 2]);
        for &cell in open.iter() {
            let symbols = domains.of(cell);
            for house in self.slots[cell] {
                let [once, twice] = &mut census[usize::from(house)];
                *twice |= *once & symbols;
                *once |= symbols;
            }
        }
        let all = domains.board.alphabet.all();
        let mut hidden_somewhere = Symbols::EMPTY;
        for (&[once, twice], &placed) in census.iter().zip(placed.iter()).skip(1) {
            if once | placed != all {
                domains.refute();
            }
            hidden_somewhere |= once - twice;
        }
        if hidden_somewhere.is_empty() {
            return false;
        }
        census[0] = [all; 2];
        for &cell in open.iter() {
            let [a, b, c] = self.slots[cell].map(|house| census[usize::from(house)][1]);
            let hidden = domains.of(cell) - (a & b & c);
            if hidden.has_several() {
                domains.refute();
            } else if !hidden.is_empty() {
                domains.keep(cell, hidden);
            }
        }
        true
    }
}

impl Propagator for Singles {
    fn tier(&self) -> Tier {
        Tier::Quick
    }

    fn cost(&self) -> usize {
        8 * self.cells.len()
    }

    fn run(&self, domains: &mut Domains) {
        let placed = || vec![Symbols::EMPTY; self.houses + 1];
        let start = || Progress { placed: placed(), open: self.cells.clone(), census: Vec::new() };
        domains.with_state(start, |progress, domains| {
            while !progress.open.is_empty() && !domains.is_impossible() {
                if !self.naked(progress, domains) && !self.hidden(progress, domains) {
                    break;
                }
            }
        });
    }
}

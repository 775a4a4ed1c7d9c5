//! Sums without repeats, as solvers of Kakuro see them: 7 in three cells is {1, 2, 4}.

use smallvec::SmallVec;

use super::Bounds;
use crate::board::{Alphabet, Domains, Site, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;

/// The steps after which the listing gives up, and leaves the sum to a decision diagram.
const STEPS: usize = 2000;

/// The sets of symbols that the open cells of a sum may hold between them.
pub struct Combinations {
    open: SmallVec<[Site; 16]>,
    sets: SmallVec<[Symbols; 16]>,
}

struct Listing<'a> {
    alphabet: &'a Alphabet,
    bounds: &'a Bounds,
    /// The candidates of each open cell.
    cells: SmallVec<[Symbols; 16]>,
    sets: SmallVec<[Symbols; 16]>,
    steps_left: usize,
}

impl Listing<'_> {
    /// Lists the ways to complete `chosen` from `rest`, where `sum` is the total so far.
    fn extend(&mut self, chosen: Symbols, mut rest: Symbols, sum: i128) -> Option<()> {
        let missing = self.cells.len() - chosen.len();
        if missing == 0 && self.bounds.allow(sum) {
            self.sets.push(chosen);
        }
        while missing > 0 && rest.len() >= missing {
            let symbol = rest.iter().next()?;
            rest -= Symbols::of(symbol);
            self.steps_left = self.steps_left.checked_sub(1)?;
            let chosen = chosen | Symbols::of(symbol);
            let reach = if missing == 1 { chosen } else { chosen | rest };
            if self.cells.iter().all(|cell| cell.meets(reach)) {
                self.extend(chosen, rest, sum + self.alphabet.value(symbol))?;
            }
        }
        Some(())
    }
}

impl Combinations {
    /// `None` if they are too many to list.
    pub fn of(cells: &[Site], bounds: &Bounds, domains: &Domains) -> Option<Self> {
        let alphabet = &domains.board.alphabet;
        let mut open = SmallVec::<[Site; 16]>::new();
        let (mut taken, mut left, mut sum) = (Symbols::EMPTY, Symbols::EMPTY, 0);
        for &cell in cells {
            if let Some(symbol) = domains.of(cell).only() {
                taken |= Symbols::of(symbol);
                sum += alphabet.value(symbol);
            } else {
                left |= domains.of(cell);
                open.push(cell);
            }
        }
        let cells = open.iter().map(|&cell| domains.of(cell)).collect();
        let sets = SmallVec::new();
        let mut listing = Listing { alphabet, bounds, cells, sets, steps_left: STEPS };
        listing.extend(Symbols::EMPTY, left - taken, sum)?;
        Some(Self { open, sets: listing.sets })
    }

    /// In each set, a cell with one symbol takes it from the others, and a symbol with one cell goes
    /// there. A candidate stays if it outlives that in some set.
    pub fn narrow(&self, domains: &mut Domains) {
        let mut kept: SmallVec<[Symbols; 16]> = self.open.iter().map(|_| Symbols::EMPTY).collect();
        for &set in &self.sets {
            let mut cells: SmallVec<[Symbols; 16]> =
                self.open.iter().map(|&cell| domains.of(cell) & set).collect();
            if place_singles(&mut cells, set) {
                kept.iter_mut().zip(cells).for_each(|(kept, symbols)| *kept |= symbols);
            }
        }
        if self.sets.is_empty() {
            domains.refute();
        }
        self.open.iter().zip(kept).for_each(|(&cell, symbols)| domains.keep(cell, symbols));
    }

    /// A variable for each set, of which one is true. A symbol is in some cell exactly if it is in that set.
    pub fn lower(&self, encoder: &mut Encoder) {
        let variable = |_| if self.sets.len() == 1 { Lit::TRUE } else { encoder.cnf.variable() };
        let choices: Vec<Lit> = self.sets.iter().map(variable).collect();
        encoder.clause(choices.iter().copied());
        let legend = encoder.legend;
        let left =
            self.open.iter().fold(Symbols::EMPTY, |all, &cell| all | encoder.domains.of(cell));
        for symbol in left {
            let sets = self.sets.iter().zip(&choices);
            let is_used = match sets.clone().all(|(set, _)| set.contains(symbol)) {
                true => Lit::TRUE,
                false => {
                    encoder.any_of(sets.filter(|set| set.0.contains(symbol)).map(|set| *set.1))
                }
            };
            let places = self.open.iter().map(|&cell| legend.holds(cell, symbol));
            places.clone().for_each(|place| encoder.implies(place, [is_used]));
            encoder.implies(is_used, places);
            for (_, &choice) in self.sets.iter().zip(&choices).filter(|set| !set.0.contains(symbol))
            {
                encoder.clause([!choice, !is_used]);
            }
        }
    }
}

/// Whether `cells` may still hold each symbol of `set` once.
fn place_singles(cells: &mut [Symbols], set: Symbols) -> bool {
    loop {
        let [mut once, mut twice, mut settled] = [Symbols::EMPTY; 3];
        for &symbols in &*cells {
            if symbols.is_empty() || !symbols.has_several() && settled.meets(symbols) {
                return false;
            } else if !symbols.has_several() {
                settled |= symbols;
            }
            twice |= once & symbols;
            once |= symbols;
        }
        let hidden = once - twice - settled;
        if once != set || hidden.is_empty() && !settled.meets(twice) {
            return once == set;
        }
        for symbols in cells.iter_mut().filter(|symbols| symbols.has_several()) {
            *symbols = if symbols.meets(hidden) {
                (*symbols & hidden).lowest()
            } else {
                *symbols - settled
            };
        }
    }
}

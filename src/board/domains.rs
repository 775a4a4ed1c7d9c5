//! What each site can still hold. Narrowing shrinks these sets, and lowering reads them.

use std::any::Any;

use super::set::Bits;
use super::{Board, Fact, FewSymbols, Set, Site, Symbol, Symbols};

/// What a propagator remembers from run to run. It is copied with the domains that it is about.
pub trait State: Any {
    fn copy(&self) -> Box<dyn State>;
}

impl<T: Any + Clone> State for T {
    fn copy(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

/// A set of candidates for each site.
pub struct Domains<'a> {
    pub board: &'a Board,
    symbols: Vec<Symbols>,
    /// The sites that lost a symbol since they were last asked for, if anyone is going to ask.
    changed: Option<Vec<Site>>,
    removals: usize,
    is_impossible: bool,
    states: Vec<Box<dyn State>>,
}

impl Clone for Domains<'_> {
    fn clone(&self) -> Self {
        let states = self.states.iter().map(|state| (**state).copy()).collect();
        Self { symbols: self.symbols.clone(), changed: self.changed.clone(), states, ..*self }
    }
}

impl<'a> Domains<'a> {
    /// Everything that the board allows.
    pub fn new(board: &'a Board) -> Self {
        let symbols = board.domains.clone();
        Self {
            board,
            symbols,
            changed: None,
            removals: 0,
            is_impossible: false,
            states: Vec::new(),
        }
    }

    #[inline]
    pub fn of(&self, site: Site) -> Symbols {
        self.symbols[site]
    }

    /// The same, for a site whose alphabet is small.
    #[inline]
    pub fn few_of(&self, site: Site) -> FewSymbols {
        self.symbols[site].cast()
    }

    pub fn all(&self) -> &[Symbols] {
        &self.symbols
    }

    /// Whether some site has nothing left, so that the puzzle has no solution.
    pub fn is_impossible(&self) -> bool {
        self.is_impossible
    }

    /// Whether no site has a choice.
    pub fn is_settled(&self) -> bool {
        are_settled(self.symbols.iter().copied())
    }

    /// Whether no cell has a choice, on a board with few symbols.
    pub fn are_cells_settled(&self) -> bool {
        are_settled(self.symbols[..self.board.shape.area()].iter().map(|it| it.cast::<_, u64>()))
    }

    /// Whether no site has a choice, apart from those of a tiling.
    pub fn is_settled_but_for_pieces(&self) -> bool {
        let end = self.board.pieces().map_or(self.symbols.len(), |pieces| pieces.range.start);
        are_settled(self.symbols[..end].iter().copied())
    }

    /// A number that grows whenever anything is deduced.
    pub fn removals(&self) -> usize {
        self.removals
    }

    /// The sites that lost a symbol since the last call. The first call starts the record.
    pub fn take_changed(&mut self) -> impl Iterator<Item = Site> {
        self.changed.get_or_insert_default().drain(..)
    }

    /// Records that no solution exists.
    pub fn refute(&mut self) {
        self.is_impossible = true;
        self.removals += 1;
    }

    /// Removes from `site` all symbols but `allowed`.
    #[inline]
    pub fn keep(&mut self, site: Site, allowed: Symbols) {
        let symbols = &mut self.symbols[site];
        if *symbols & allowed != *symbols {
            *symbols &= allowed;
            self.is_impossible |= symbols.is_empty();
            self.removals += 1;
            if let Some(changed) = &mut self.changed {
                changed.push(site);
            }
        }
    }

    #[inline]
    pub fn remove(&mut self, site: Site, symbols: Symbols) {
        self.keep(site, self.symbols[site] - symbols);
    }

    /// Lets `shrink` work on the first `count` domains directly. It says whether it removed
    /// anything, or gives `None` if there is no solution, as it must if it empties one.
    #[inline]
    pub fn in_bulk(&mut self, count: usize, shrink: impl FnOnce(&mut [Symbols]) -> Option<bool>) {
        let before =
            if self.changed.is_some() { self.symbols[..count].to_vec() } else { Vec::new() };
        match shrink(&mut self.symbols[..count]) {
            None => self.refute(),
            Some(has_removed) => self.removals += usize::from(has_removed),
        }
        if let Some(changed) = &mut self.changed {
            changed.extend(
                (0..count).filter(|&site| before[site] != self.symbols[site]).map(Site::new),
            );
        }
    }

    /// Takes `fact` to be true, or false, and its twin with it.
    pub fn assume(&mut self, fact: Fact, truth: bool) {
        for Fact { site, symbol } in
            [fact].into_iter().chain(self.board.layer_of(fact.site).twin(fact))
        {
            if truth {
                self.keep(site, Symbols::of(symbol));
            } else {
                self.remove(site, Symbols::of(symbol));
            }
        }
    }

    pub fn has_state(&self) -> bool {
        !self.states.is_empty()
    }

    /// The state of this type, if a propagator has left one.
    pub fn state<T: State>(&self) -> Option<&T> {
        self.states.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    /// Lets `work` change both the domains and the state of one type, which `start` makes at first.
    #[inline]
    pub fn with_state<T: State>(
        &mut self,
        start: impl FnOnce() -> T,
        work: impl FnOnce(&mut T, &mut Self),
    ) {
        let mut state = match self.states.iter().position(|state| (&**state as &dyn Any).is::<T>())
        {
            Some(index) => self.states.swap_remove(index),
            None => Box::new(start()),
        };
        if let Some(state) = (&mut *state as &mut dyn Any).downcast_mut() {
            work(state, self);
        }
        self.states.push(state);
    }
}

fn are_settled<B: Bits>(domains: impl Iterator<Item = Set<Symbol, B>>) -> bool {
    domains.fold(Set::EMPTY, |all, symbols| all | symbols.rest()).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Alphabet, Shape};

    #[test]
    fn a_copy_has_a_state_of_its_own() {
        let board = Board::new(Shape { rows: 1, columns: 1 }, Alphabet::numbers(1, 2));
        let mut domains = Domains::new(&board);
        domains.with_state(|| 1_u8, |_, _| {});
        let mut copy = domains.clone();
        copy.with_state(|| 0_u8, |state, _| *state += 1);
        assert_eq!((domains.state::<u8>(), copy.state::<u8>()), (Some(&1), Some(&2)));
    }
}

//! Deduction tile by tile: box-line reasoning, with half a domino in the part of the box.
//!
//! The domino `s`-`t` has one `s`, and so has a *house*: cells that hold every symbol once, such as
//! a row. If all places for either `s` are places for the other, the two are one. Then an `s` in the
//! house has `t` beside it, and an `s` elsewhere has not. A double has two `s`, and takes no part.

use std::ops::{Index, IndexMut};

use super::piece::{Piece, Pieces};
use super::{Stock, Tiles};
use crate::board::{Board, Cell, Domains, Set, Symbol, Symbols};
use crate::narrow::{self, Propagator, Tier};

/// This is optional and is repeated, so it passes over boards with more placements than this.
const CHEAP: usize = 100_000;

/// Some houses, by their places in a list of at most 64.
type Houses = Set<usize>;

pub struct LockedTiles {
    tiles: Tiles,
    /// For each cell, the houses that it is in.
    houses: Vec<Houses>,
    cost: usize,
}

impl LockedTiles {
    pub fn new(tiles: Tiles, board: &Board, all: &narrow::Houses) -> Self {
        let mut houses = vec![Houses::EMPTY; board.shape.area()];
        for (house, cells) in all.iter().enumerate().take(64) {
            cells.iter().for_each(|&cell| houses[cell] |= Houses::of(house));
        }
        Self { tiles, houses, cost: 8 * board.shape.area() * board.alphabet.size() }
    }
}

impl Propagator for LockedTiles {
    /// The houses must have narrowed first, so that a symbol which is settled in one is no
    /// candidate elsewhere in it.
    fn tier(&self) -> Tier {
        Tier::LastResort
    }

    fn cost(&self) -> usize {
        self.cost
    }

    fn run(&self, domains: &mut Domains) {
        self.tiles.with_stock(domains, |stock, domains| {
            stock.narrow_by_locked_tiles(&self.houses, domains)
        });
    }
}

/// A symbol that an open cell could hold, and the symbols that a placement would put beside it.
#[derive(Clone, Copy)]
struct Half {
    cell: Cell,
    symbol: Symbol,
    others: Symbols,
}

impl Stock {
    fn narrow_by_locked_tiles(&mut self, houses: &[Houses], domains: &mut Domains) {
        let size = domains.board.alphabet.size();
        if self.open.is_empty()
            || self.open.len() * size * size > CHEAP && self.most_placements(domains) > CHEAP
        {
            return;
        }
        let halves = self.halves(domains);
        self.place_rare_tiles(&halves, domains);
        let locked = locked_houses(&halves, houses, domains);
        for Half { cell, symbol: s, others } in halves {
            let here = houses[cell.index()];
            for t in self.partners(s) - Symbols::of(s) {
                let locked = locked[(s.index(), t)];
                if others.contains(t) && !(locked - here).is_empty() {
                    self.keep_beside(
                        cell,
                        s,
                        domains.board.alphabet.all() - Symbols::of(t),
                        domains,
                    );
                }
                if locked.meets(here) {
                    self.keep_beside(cell, s, Symbols::of(t), domains);
                }
            }
        }
    }

    /// Also removes the pieces and symbols that are in no placement.
    fn halves(&self, domains: &mut Domains) -> Vec<Half> {
        let (area, size) = (domains.board.shape.area(), domains.board.alphabet.size());
        let mut others = BySymbol::new(area, size, Symbols::EMPTY);
        let mut used = vec![(Pieces::EMPTY, Symbols::EMPTY); area];
        self.placements(domains, |placement| {
            let ([a, b], [s, t], piece) = (placement.cells, placement.symbols, placement.piece);
            for (cell, piece, own, other) in [(a, piece, s, t), (b, piece.mirror(), t, s)] {
                used[cell] = (used[cell].0 | Pieces::of(piece), used[cell].1 | Symbols::of(own));
                if piece != Piece::Single {
                    others[(cell.index(), own)] |= Symbols::of(other);
                }
            }
        });
        let mut halves = Vec::with_capacity(4 * self.open.len());
        for &cell in &self.open {
            let (pieces, symbols) = used[cell];
            domains.keep_pieces(cell, pieces);
            domains.keep(cell, symbols);
            halves.extend(symbols.iter().map(|symbol| Half {
                cell,
                symbol,
                others: others[(cell.index(), symbol)],
            }));
        }
        halves
    }

    /// Every domino in stock goes somewhere, so if its `s` has only one cell, it is there.
    fn place_rare_tiles(&mut self, halves: &[Half], domains: &mut Domains) {
        let all = domains.board.alphabet.all();
        let [mut once, mut twice] = [(); 2].map(|()| vec![Symbols::EMPTY; all.len()]);
        for &Half { symbol, others, .. } in halves {
            twice[symbol.index()] |= once[symbol.index()] & others;
            once[symbol.index()] |= others;
        }
        if all.iter().any(|s| once[s.index()] != self.partners(s)) {
            return domains.refute();
        }
        for &Half { cell, symbol: s, others } in halves {
            for t in others - twice[s.index()] - Symbols::of(s) {
                domains.keep(cell, Symbols::of(s));
                self.keep_beside(cell, s, Symbols::of(t), domains);
            }
        }
    }
}

/// For `s` and `t`, the houses whose `s` is that of the domino `s`-`t`.
fn locked_houses(halves: &[Half], houses: &[Houses], domains: &Domains) -> BySymbol<Houses> {
    let alphabet = &domains.board.alphabet;
    let every_house = houses.iter().fold(Houses::EMPTY, |all, &some| all | some);
    // Either all the domino's places are in the house, or the house's `s` has no other partner.
    let mut locked = BySymbol::new(alphabet.size(), alphabet.size(), every_house);
    let mut partners = BySymbol::new(every_house.len(), alphabet.size(), Symbols::EMPTY);
    for &Half { cell, symbol: s, others } in halves {
        others.iter().for_each(|t| locked[(s.index(), t)] &= houses[cell.index()]);
        let may_be_single = domains.pieces(cell).contains(Piece::Single);
        let others = if may_be_single { alphabet.all() } else { others };
        houses[cell.index()].iter().for_each(|house| partners[(house, s)] |= others);
    }
    for house in every_house {
        for s in alphabet.all() {
            if let Some(t) = partners[(house, s)].only() {
                locked[(s.index(), t)] |= Houses::of(house);
            }
        }
    }
    locked
}

/// A table with a column for each symbol.
struct BySymbol<T> {
    symbols: usize,
    items: Vec<T>,
}

impl<T: Copy> BySymbol<T> {
    fn new(rows: usize, symbols: usize, item: T) -> Self {
        Self { symbols, items: vec![item; rows * symbols] }
    }
}

impl<T> Index<(usize, Symbol)> for BySymbol<T> {
    type Output = T;

    fn index(&self, (row, symbol): (usize, Symbol)) -> &T {
        &self.items[row * self.symbols + symbol.index()]
    }
}

impl<T> IndexMut<(usize, Symbol)> for BySymbol<T> {
    fn index_mut(&mut self, (row, symbol): (usize, Symbol)) -> &mut T {
        &mut self.items[row * self.symbols + symbol.index()]
    }
}

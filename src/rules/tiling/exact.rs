//! Deduction placement by placement, with the tiling and the houses seen as one exact cover.
//!
//! Each open cell needs one placement, and so does each tile in stock, and each symbol that a house
//! still lacks.

use smallvec::SmallVec;

use super::piece::{Piece, Pieces};
use super::stock::Placement;
use super::{Stock, Tiles};
use crate::board::{Board, Domains, FewSymbols};
use crate::narrow::cover::{Cover, MOST_OPTIONS};
use crate::narrow::{Houses, Propagator, Tier};

/// The houses that count for one cell. Leaving out others only deduces less.
const HOUSES_OF_CELL: usize = 4;

pub struct ExactCover {
    tiles: Tiles,
    /// For each cell, the houses that it is in.
    houses_of: Vec<SmallVec<[u16; HOUSES_OF_CELL]>>,
    houses: usize,
    symbols: usize,
}

impl ExactCover {
    pub fn new(tiles: Tiles, board: &Board, all: &Houses) -> Self {
        let mut houses_of = vec![SmallVec::new(); board.shape.area()];
        let mut houses = 0;
        for cells in all {
            if cells.iter().all(|&cell| houses_of[cell].len() < HOUSES_OF_CELL) {
                cells.iter().for_each(|&cell| houses_of[cell].push(houses as u16));
                houses += 1;
            }
        }
        Self { tiles, houses_of, houses, symbols: board.alphabet.size() }
    }

    /// The needs are numbered: cells, then dominoes and singles, then the symbols of each house.
    fn cover(&self, placements: &[Placement]) -> (Cover, usize) {
        let (size, tiles) = (self.symbols, self.houses_of.len());
        let houses = tiles + size * size + size;
        let mut cover = Cover::with_capacity(placements.len(), 3 + 2 * HOUSES_OF_CELL);
        for placement @ &Placement { cells, symbols, .. } in placements {
            cover.meet(tiles + placement.tile(size));
            for (cell, symbol) in cells.into_iter().zip(symbols) {
                cover.meet(cell.index());
                for &house in &self.houses_of[cell] {
                    cover.meet(houses + usize::from(house) * size + symbol.index());
                }
            }
            cover.end_option();
        }
        (cover, houses + self.houses * size)
    }

    fn narrow(&self, stock: &mut Stock, domains: &mut Domains) {
        let most =
            stock.shortlist.as_ref().map_or_else(|| stock.most_placements(domains), Vec::len);
        if stock.open.is_empty() || most > 2 * MOST_OPTIONS {
            return;
        }
        let mut placements = Vec::with_capacity(most);
        stock.placements(domains, |placement| placements.push(placement));
        let is_no_news =
            stock.shortlist.as_ref().is_some_and(|before| before.len() == placements.len());
        if is_no_news || placements.len() > MOST_OPTIONS {
            return;
        }
        let (cover, needs) = self.cover(&placements);
        let Some(live) = cover.prune(needs) else { return domains.refute() };
        let mut live = live.into_iter();
        placements.retain(|_| live.next().unwrap_or(true));

        let mut used = vec![(Pieces::EMPTY, FewSymbols::EMPTY); self.houses_of.len()];
        for &Placement { piece, cells: [a, b], symbols: [s, t] } in &placements {
            for (cell, piece, symbol) in [(a, piece, s), (b, Piece::mirror(piece), t)] {
                used[cell].0 |= Pieces::of(piece);
                used[cell].1 |= FewSymbols::of(symbol);
            }
        }
        for &cell in &stock.open {
            domains.keep_pieces(cell, used[cell].0);
            domains.keep(cell, used[cell].1.cast());
        }
        stock.shortlist = Some(placements);
    }
}

impl Propagator for ExactCover {
    /// The houses must have narrowed first, so that a symbol which is settled in one is no
    /// candidate elsewhere in it.
    fn tier(&self) -> Tier {
        Tier::Costly
    }

    fn cost(&self) -> usize {
        64 * self.houses_of.len() * self.symbols
    }

    fn run(&self, domains: &mut Domains) {
        self.tiles.with_stock(domains, |stock, domains| self.narrow(stock, domains));
    }
}

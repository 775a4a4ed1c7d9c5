//! Deduction from geometry alone: a domino that is in no perfect matching cannot be laid.
//!
//! Colour the cells like a chessboard and find one perfect matching. Any other differs from it by
//! cycles that alternate between its dominoes and others, so a domino is in some perfect matching
//! exactly when its two cells are in one strongly connected component (Régin's argument for
//! all-different). This also sees a mutilated chessboard at once, which resolution cannot.

use super::piece::Piece;
use super::{Stock, Tiles};
use crate::board::{Cell, Domains};
use crate::narrow::{Propagator, Tier};

pub struct Matching {
    pub tiles: Tiles,
    pub area: usize,
}

impl Propagator for Matching {
    fn tier(&self) -> Tier {
        Tier::LastResort
    }

    fn cost(&self) -> usize {
        16 * self.area
    }

    fn run(&self, domains: &mut Domains) {
        self.tiles.with_stock(domains, |stock, domains| stock.narrow_by_matching(domains));
    }
}

impl Stock {
    /// Does nothing while it is open which cells are singles.
    fn narrow_by_matching(&self, domains: &mut Domains) {
        let shape = domains.board.shape;
        let (mut black, mut white) = (Vec::with_capacity(self.open.len()), 0);
        for &cell in &self.open {
            let pieces = domains.pieces(cell);
            let is_laid = |piece: Piece| !domains.pieces(piece.partner(shape, cell)).has_several();
            if pieces.only().is_some_and(is_laid) {
                continue;
            }
            match shape.is_black(cell) {
                _ if pieces.contains(Piece::Single) => return,
                true => black.push(cell),
                false => white += 1,
            }
        }
        if black.is_empty() && white == 0 {
            return;
        }
        let mut graph = Graph {
            domains,
            cells: vec![Vertex::default(); shape.area()],
            stack: Vec::new(),
            clock: 0,
        };
        if black.len() != white || !black.iter().all(|&cell| graph.augment(cell, cell)) {
            return domains.refute();
        }
        for &cell in &black {
            graph.explore(cell);
        }
        let cells = graph.cells;
        for &cell in &black {
            let on_cycle = |half: Piece| {
                cells[half.partner(shape, cell)]
                    .mate
                    .is_some_and(|next| cells[next].low == cells[cell].low)
            };
            let halves = domains.pieces(cell).filter(on_cycle);
            domains.keep_pieces(cell, halves);
        }
    }
}

#[derive(Clone, Default)]
struct Vertex {
    /// Of a white cell: the black one that it is matched with.
    mate: Option<Cell>,
    /// Of a white cell: the black one whose search for a mate last came by.
    tried_for: Option<Cell>,
    /// Of a black cell: Tarjan's low-link, 0 before it is visited, and in the end its component.
    low: usize,
    finished: bool,
}

struct Graph<'a> {
    domains: &'a Domains<'a>,
    cells: Vec<Vertex>,
    stack: Vec<Cell>,
    clock: usize,
}

impl Graph<'_> {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let shape = self.domains.board.shape;
        self.domains.pieces(cell).iter().map(move |half| half.partner(shape, cell))
    }

    /// Finds `black` a mate, moving others along if need be, on behalf of `root`.
    fn augment(&mut self, black: Cell, root: Cell) -> bool {
        let free = self.neighbours(black).find(|&white| self.cells[white].mate.is_none());
        let found = free.or_else(|| {
            self.neighbours(black).find(|&white| {
                self.cells[white].tried_for.replace(root) != Some(root)
                    && self.cells[white].mate.is_some_and(|mate| self.augment(mate, root))
            })
        });
        found.map(|white| self.cells[white].mate = Some(black)).is_some()
    }

    /// Tarjan's search over black cells, each leading to the mates of its neighbours.
    fn explore(&mut self, black: Cell) {
        if self.cells[black].low != 0 {
            return;
        }
        self.clock += 1;
        let (entered, depth) = (self.clock, self.stack.len());
        self.cells[black].low = entered;
        self.stack.push(black);
        for white in self.neighbours(black) {
            let next = self.cells[white].mate.unwrap_or(black);
            self.explore(next);
            if !self.cells[next].finished {
                self.cells[black].low = self.cells[black].low.min(self.cells[next].low);
            }
        }
        if self.cells[black].low == entered {
            for member in self.stack.drain(depth..) {
                (self.cells[member].low, self.cells[member].finished) = (entered, true);
            }
        }
    }
}

//! Rooms, and the small changes that turn one division of the board into another.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::flaws::{about, at_density, beyond};
use crate::board::{Board, Cell, Regions, Shape, Side, midpoint};
use crate::puzzle::{Design, RoomCount, RoomShape};

/// The rooms on 100 cells, and the sizes of the smallest and the largest in per cent of the mean, unless the design says.
const DENSITY: usize = 18;
const SMALLEST: usize = 32;
const LARGEST: usize = 200;

/// The rooms that one board is to have.
#[derive(Clone)]
pub struct RoomPlan {
    count: RangeInclusive<usize>,
    sizes: RangeInclusive<usize>,
    shapes: RoomShape,
    /// Whether the rules allow no other count.
    pub is_exact: bool,
}

impl RoomPlan {
    pub fn new(design: &Design, board: &Board) -> Self {
        let cells = board.cells().count();
        let rooms = design.rooms.unwrap_or(RoomCount::Density(DENSITY));
        let count = match rooms {
            RoomCount::Density(density) => at_density(density, cells),
            RoomCount::OneARow => board.shape.rows,
        };
        let plan = Self::of(count, design.area_sizes.clone(), design.shapes, board);
        if rooms == RoomCount::OneARow {
            Self { count: count..=count, is_exact: true, ..plan }
        } else {
            plan
        }
    }

    pub fn of(
        count: usize,
        sizes: Option<RangeInclusive<usize>>,
        shapes: RoomShape,
        board: &Board,
    ) -> Self {
        let cells = board.cells().count().max(1);
        let (count, is_exact) = (count.clamp(1, cells), shapes == RoomShape::Equal);
        let of_mean = |per_cent: usize| (per_cent * cells).div_ceil(100 * count);
        let sizes = match shapes {
            RoomShape::Equal => cells / count..=cells.div_ceil(count),
            _ => sizes.unwrap_or(of_mean(SMALLEST).max(2)..=of_mean(LARGEST).max(2)),
        };
        Self { count: if is_exact { count..=count } else { about(count) }, sizes, shapes, is_exact }
    }

    /// The same with so many per cent of the rooms.
    pub fn scaled(&self, per_cent: usize) -> Self {
        if self.is_exact || per_cent == 100 {
            return self.clone();
        }
        let count = (self.count.start().midpoint(*self.count.end()) * per_cent / 100).max(1);
        let [smallest, largest] = [*self.sizes.start(), *self.sizes.end()];
        let scaled = |size: usize| size * 100 / per_cent.max(1);
        let sizes = smallest.min(scaled(smallest))..=largest.max(scaled(largest));
        Self { count: about(count), sizes, ..*self }
    }
}

#[derive(Clone, PartialEq)]
pub struct Rooms {
    shape: Shape,
    /// A hole has no room.
    of_cell: Vec<Option<usize>>,
    pub cells: Vec<Vec<Cell>>,
}

impl Rooms {
    pub fn of(shape: Shape, cells: Vec<Vec<Cell>>) -> Self {
        Self { shape, of_cell: Regions::numbered(shape, &cells).of_cell, cells }
    }

    /// Equal lengths of a line that winds through the rows. Rectangles would keep that direction, so they
    /// start as single cells.
    pub fn stripes(plan: &RoomPlan, board: &Board) -> Self {
        let shape = board.shape;
        let count = match plan.shapes {
            RoomShape::Bars | RoomShape::Rectangles if !plan.is_exact => shape.area(),
            _ => plan.count.start().midpoint(*plan.count.end()),
        };
        let rows = (0..shape.rows).flat_map(|row| {
            shape.inwards(if row % 2 == 0 { Side::Left } else { Side::Right }, row)
        });
        let line: Vec<Cell> = rows.filter(|&cell| !board.is_hole(cell)).collect();
        let mut rooms = Self { shape, of_cell: vec![None; shape.area()], cells: Vec::new() };
        for (index, &cell) in line.iter().enumerate() {
            rooms.of_cell[cell] = Some(index * count / line.len());
        }
        rooms.tidy(plan.shapes);
        rooms
    }

    pub fn room_of(&self, cell: Cell) -> Option<usize> {
        self.of_cell[cell]
    }

    pub fn flaws(&self, plan: &RoomPlan) -> usize {
        let sizes = self.cells.iter().map(|room| beyond(room.len(), &plan.sizes));
        beyond(self.cells.len(), &plan.count) + sizes.sum::<usize>()
    }

    /// Whether the rules may allow these rooms.
    pub fn are_possible(&self, plan: &RoomPlan) -> bool {
        !plan.is_exact || plan.count.contains(&self.cells.len())
    }

    /// The cells that have a wall in one division and none in the other.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> {
        let is_wall = |rooms: &Self, a: Cell, b: Cell| rooms.of_cell[a] != rooms.of_cell[b];
        self.shape.cells().filter(move |&a| {
            self.shape.neighbours(a).any(|b| is_wall(self, a, b) != is_wall(other, a, b))
        })
    }

    /// Changes the room of `cell` at random.
    pub fn change(&mut self, cell: Cell, plan: &RoomPlan, rng: &mut ChaCha8Rng) {
        let Some(own) = self.of_cell[cell] else { return };
        let beside = |cell: Cell| self.shape.neighbours(cell).filter_map(|it| self.of_cell[it]);
        let next = beside(cell).filter(|&room| room != own).choose(rng).or_else(|| {
            self.cells[own]
                .iter()
                .flat_map(|&it| beside(it))
                .filter(|&room| room != own)
                .choose(rng)
        });
        let (room, other) =
            (self.cells[own].clone(), next.map_or(Vec::new(), |it| self.cells[it].clone()));
        let both = [&room[..], &other].concat();
        let new = match (plan.shapes, rng.random_range(0..10)) {
            (RoomShape::Equal, _) => self.grown(&both, room.len(), rng),
            // Give one cell to the neighbour.
            (RoomShape::Any, 0..5) if beside(cell).any(|it| Some(it) == next) => {
                [&other[..], &[cell]].concat()
            }
            // Cut the two anew.
            (RoomShape::Any, 0..8) => self.grown(&both, rng.random_range(1..=both.len()), rng),
            // Split.
            (RoomShape::Any, 8) => self.grown(&room, room.len().div_ceil(2), rng),
            // Merge.
            (RoomShape::Any, _) => both.clone(),
            (RoomShape::Symmetric, 0..8) => {
                // The room reaches out both ways at once.
                let outside = room.iter().flat_map(|&it| self.shape.neighbours(it));
                let reached = outside.filter(|it| !room.contains(it)).choose(rng);
                let image = reached.and_then(|cell| self.image(cell, &room));
                room.iter()
                    .copied()
                    .chain(reached.zip(image).into_iter().flat_map(<[_; 2]>::from))
                    .collect()
            }
            (RoomShape::Symmetric, _) => both.clone(),
            (RoomShape::Bars, _) => {
                let side = Side::ALL[rng.random_range(0..4)];
                let further = rng.random_range(1..=*plan.sizes.end().max(&1)) - 1;
                [cell].into_iter().chain(self.shape.ray(cell, side.step()).take(further)).collect()
            }
            // A rectangle round both, round a part of the room, or round a part of both.
            (_, 0..3) => self.frame(&both),
            (_, 3..6) => self.frame(&self.grown(&room, room.len().div_ceil(3), rng)),
            _ => self.frame(&self.grown(&both, rng.random_range(1..=both.len()), rng)),
        };
        let is_recut = matches!(plan.shapes, RoomShape::Any | RoomShape::Equal)
            && new.iter().any(|it| other.contains(it))
            && !other.iter().all(|it| new.contains(it));
        if is_recut {
            both.iter().for_each(|&cell| self.of_cell[cell] = Some(own));
        }
        for cell in new {
            self.of_cell[cell] = self.of_cell[cell].and(Some(self.cells.len()));
        }
        self.tidy(plan.shapes);
    }

    /// A random connected part of some cells.
    fn grown(&self, within: &[Cell], size: usize, rng: &mut ChaCha8Rng) -> Vec<Cell> {
        let mut part = Vec::new();
        let mut frontier = Vec::from_iter(within.choose(rng).copied());
        while part.len() < size && !frontier.is_empty() {
            let cell = frontier.swap_remove(rng.random_range(0..frontier.len()));
            if !part.contains(&cell) {
                part.push(cell);
                frontier.extend(self.shape.neighbours(cell).filter(|it| within.contains(it)));
            }
        }
        part
    }

    /// Where a half turn about the middle of a room takes a cell.
    fn image(&self, cell: Cell, room: &[Cell]) -> Option<Cell> {
        let [a, b, c] =
            [*room.iter().min()?, *room.iter().max()?, cell].map(|it| self.shape.locate(it));
        self.shape.get((a.0 + b.0).checked_sub(c.0)?, (a.1 + b.1).checked_sub(c.1)?)
    }

    /// The smallest rectangle round some cells.
    fn frame(&self, cells: &[Cell]) -> Vec<Cell> {
        let (rows, columns): (Vec<_>, Vec<_>) =
            cells.iter().map(|&it| self.shape.locate(it)).unzip();
        let span =
            |all: &[usize]| *all.iter().min().unwrap_or(&1)..=*all.iter().max().unwrap_or(&0);
        let (shape, columns) = (self.shape, span(&columns));
        span(&rows).flat_map(|row| columns.clone().map(move |it| shape.cell(row, it))).collect()
    }

    /// Cuts each room into parts that hang together and have the right shape, and numbers them afresh.
    fn tidy(&mut self, shapes: RoomShape) {
        self.cells = match shapes {
            RoomShape::Any | RoomShape::Equal => self.connected(),
            RoomShape::Symmetric => self.symmetric(),
            RoomShape::Rectangles | RoomShape::Bars => self.rectangles(shapes == RoomShape::Bars),
        };
        for (room, cells) in self.cells.iter().enumerate() {
            cells.iter().for_each(|&cell| self.of_cell[cell] = Some(room));
        }
    }

    fn connected(&self) -> Vec<Vec<Cell>> {
        self.shape
            .areas(|cell| self.of_cell[cell].is_some(), |a, b| self.of_cell[a] == self.of_cell[b])
    }

    /// A cell whose room lacks its image, or has no middle, becomes a room of its own, until none does.
    fn symmetric(&mut self) -> Vec<Vec<Cell>> {
        loop {
            let rooms = self.connected();
            let is_odd = |room: &[Cell], cell| {
                let middle = room.iter().min().zip(room.iter().max()).map(|(&a, &b)| {
                    self.shape.cell_at(midpoint(self.shape.centre(a), self.shape.centre(b)))
                });
                ![middle, self.image(cell, room)]
                    .iter()
                    .all(|it| it.is_some_and(|it| room.contains(&it)))
            };
            let odd =
                rooms.iter().flat_map(|room| room.iter().filter(move |&&it| is_odd(room, it)));
            let odd: Vec<Cell> = odd.copied().collect();
            if odd.is_empty() {
                return rooms;
            }
            odd.into_iter().for_each(|cell| self.of_cell[cell] = Some(usize::MAX - cell.index()));
        }
    }

    /// Each goes as far to the right as it can, and then as far down.
    fn rectangles(&self, are_bars: bool) -> Vec<Vec<Cell>> {
        let (shape, mut left, mut all) = (self.shape, self.of_cell.clone(), Vec::new());
        for first in shape.cells() {
            let Some(room) = left[first] else { continue };
            let is_in = |cell: &Cell| left[*cell] == Some(room);
            let right = shape.ray(first, Side::Right.step()).take_while(is_in);
            let mut row: Vec<Cell> = [first].into_iter().chain(right).collect();
            let mut cells = row.clone();
            while !are_bars || row.len() == 1 {
                let below = row.iter().map(|&it| shape.step(it, Side::Down.step()).filter(is_in));
                let Some(below) = below.collect() else { break };
                row = below;
                cells.extend(&row);
            }
            cells.iter().for_each(|&cell| left[cell] = None);
            all.push(cells);
        }
        all
    }
}

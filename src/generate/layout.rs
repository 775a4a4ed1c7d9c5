//! Layouts: the rooms and the planted marks of a board, before any number is on it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Generator;
use super::order::{Method, Order};
use super::planting::{Planted, Planting};
use super::rooms::{RoomPlan, Rooms};
use crate::board::{Cell, Position, Regions, Sites};
use crate::error::Result;
use crate::puzzle::{Item, Sheet};

/// For each cell, the changes that new rooms get, and the most that a layout then gets to lose its flaws.
const SHUFFLES: usize = 25;
const MENDS: usize = 15;
/// The flaws that rooms may have while they are shuffled. With none, stripes would stay stripes.
const FLAWS_WHILE_SHUFFLING: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Layout {
    pub marks: Vec<Planted>,
    pub rooms: Option<Rooms>,
    /// For each cell, a random number that picks among equally true clues, such as four arrows.
    pub turns: Vec<u8>,
}

/// What a layout is to have.
#[derive(Clone, Copy)]
pub struct Plans<'a> {
    pub planting: Option<&'a Planting>,
    pub rooms: Option<&'a RoomPlan>,
}

impl Order<'_> {
    pub fn plans(&self) -> Plans<'_> {
        Plans { planting: self.planting.as_ref(), rooms: self.rooms.as_ref() }
    }

    /// The base with a layout. If a named clue is planted, each room is one of those.
    pub fn sheet(&self, layout: &Layout) -> Result<Sheet> {
        let mut sheet = self.base.own_sheet()?;
        sheet.clues.extend(self.planting.iter().flat_map(|it| it.items(&layout.marks)));
        let Some(rooms) = &layout.rooms else { return Ok(sheet) };
        let Some(kind) = self.shaping.iter().find(|kind| kind.mark.is_none()) else {
            sheet.regions = Some(Regions::numbered(self.base.board().shape, &rooms.cells));
            return Ok(sheet);
        };
        sheet.regions = None;
        for room in &rooms.cells {
            let mut cells = Sites::from_slice(room);
            if layout.turns.get(room[0].index()).is_some_and(|turn| turn % 2 == 1) {
                cells.reverse();
            }
            sheet.clues.push(Item::named(&kind.name, cells, None, &kind.node.span));
        }
        Ok(sheet)
    }
}

impl Layout {
    /// The places in which two layouts differ.
    pub fn differences(&self, other: &Self, order: &Order) -> Vec<Position> {
        let only = |a: &Self, b: &Self| -> Vec<Position> {
            a.marks.iter().filter(|mark| !b.marks.contains(mark)).map(|mark| mark.at).collect()
        };
        let shape = order.base.board().shape;
        let turned =
            shape.cells().filter(|it| self.turns.get(it.index()) != other.turns.get(it.index()));
        let rooms = self.rooms.iter().zip(&other.rooms).flat_map(|(a, b)| a.differences(b));
        let cells = rooms.chain(turned).map(|cell| shape.centre(cell));
        cells.chain(only(self, other)).chain(only(other, self)).collect()
    }
}

impl Generator<'_> {
    /// One that has no marks and no rooms.
    pub(super) fn plain_layout(&mut self) -> Layout {
        let is_turned = self.order.method != Method::Offer;
        let cells = self.order.base.board().shape.cells().filter(|_| is_turned);
        Layout { marks: Vec::new(), rooms: None, turns: cells.map(|_| self.rng.random()).collect() }
    }

    /// A random layout with so many per cent of the usual marks and rooms. No solver is asked.
    pub(super) fn draw_layout(&mut self, per_cent: usize, last: Option<Rooms>) -> Result<Layout> {
        let planting = self.order.planting.as_ref().map(|usual| usual.scaled(per_cent));
        let rooms = self.order.rooms.as_ref().map(|usual| usual.scaled(per_cent));
        self.shuffled(Plans { planting: planting.as_ref(), rooms: rooms.as_ref() }, last)
    }

    /// It takes less to get away from the `last` rooms that were drawn than from stripes.
    pub(super) fn shuffled(&mut self, plans: Plans, last: Option<Rooms>) -> Result<Layout> {
        let board = self.order.base.board();
        let cells: Vec<Cell> = board.cells().collect();
        let shuffles = match (&last, plans.rooms) {
            (_, None) => 0,
            (None, _) => SHUFFLES * cells.len(),
            (Some(_), _) => cells.len(),
        };
        let mut layout = Layout {
            marks: plans.planting.map_or(Vec::new(), |it| it.scatter(&mut self.rng)),
            rooms: last.or_else(|| Some(Rooms::stripes(plans.rooms?, board))),
            ..self.plain_layout()
        };
        let mut flaws = self.layout_flaws(&layout, plans)?;
        for step in 0..shuffles + MENDS * cells.len() {
            let Some(&aim) = cells.choose(&mut self.rng) else { break };
            if flaws == 0 && step >= shuffles {
                break;
            }
            let next = self.changed(&layout, plans, board.shape.centre(aim));
            let next_flaws = self.layout_flaws(&next, plans)?;
            let is_loose = step < shuffles && plans.rooms.is_some_and(|plan| !plan.is_exact);
            if next_flaws <= flaws || is_loose && next_flaws <= FLAWS_WHILE_SHUFFLING {
                (layout, flaws) = (next, next_flaws);
            }
        }
        Ok(layout)
    }

    /// The layout with a random change near `aim`.
    pub(super) fn changed(&mut self, layout: &Layout, plans: Plans, aim: Position) -> Layout {
        let (mut next, rng) = (layout.clone(), &mut self.rng);
        let cell = self.order.base.board().shape.cell_at(aim);
        match (plans.planting, next.rooms.as_mut().zip(plans.rooms)) {
            (Some(planting), rooms) if rooms.is_none() || rng.random_bool(0.5) => {
                planting.change(&mut next.marks, aim, rng);
            }
            (_, Some((rooms, plan))) => rooms.change(cell, plan, rng),
            _ => {}
        }
        next
    }
}

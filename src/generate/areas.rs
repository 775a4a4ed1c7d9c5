//! First drafts whose areas are drawn, rather than solved for. Marks at random seldom allow any areas,
//! and a solver that has no marks makes vast ones.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use super::Generator;
use super::answer::Wanted;
use super::draft::Draft;
use super::layout::{Layout, Plans};
use super::order::Order;
use super::planting::Planting;
use super::rooms::{RoomPlan, Rooms};
use crate::board::{Cell, Fact, Position, Solution, Symbol};
use crate::error::Result;

/// The areas of empty cells that no border parts.
fn areas_of(Wanted { facts, board }: &Wanted) -> Vec<Vec<Cell>> {
    let mut symbols = vec![Symbol::new(0); board.domains.len()];
    facts.iter().for_each(|fact| symbols[fact.site] = fact.symbol);
    let answer = Solution { symbols, board: board.clone() };
    let is_empty = |cell| !board.is_hole(cell) && board.alphabet.is_nothing(answer.symbols[cell]);
    board.shape.areas(is_empty, |a, b| !answer.has_border(a, b))
}

impl Order<'_> {
    fn plan_of_areas(&self) -> RoomPlan {
        let board = self.base.board();
        match (&self.planting, &self.design.area_sizes) {
            (Some(planting), sizes) => {
                RoomPlan::of(planting.count(), sizes.clone(), self.design.shapes, board)
            }
            (None, sizes) => {
                // The rules may have to part any of these, and a single cell cannot be.
                let largest = sizes.as_ref().map_or(2, |sizes| 2.max(*sizes.end()));
                let count = 2 * board.shape.area() / (2 + largest);
                RoomPlan::of(count, Some(2..=largest), self.design.shapes, board)
            }
        }
    }
}

impl Generator<'_> {
    /// Whether the first answer is made from random areas.
    pub(super) fn starts_from_areas(&self) -> bool {
        let order = self.order;
        let is_unmarked =
            order.design.area_sizes.is_some() && !order.has_layout() && order.base.clues.is_empty();
        order.base.board().borders().is_some()
            && order.answer.is_none()
            && (is_unmarked || order.planting.as_ref().is_some_and(Planting::can_mark_areas))
    }

    /// A layout with a mark in each area of the setter's answer, or else of random ones, and what the
    /// first answer is to have.
    pub(super) fn draw_areas(&mut self) -> Result<Option<(Layout, Wanted)>> {
        let order = self.order;
        let planting = order.planting.as_ref().filter(|it| it.can_mark_areas());
        let (areas, facts) = match &order.answer {
            Some(answer) if planting.is_some() => (areas_of(answer), answer.facts.clone()),
            None if self.starts_from_areas() => self.random_areas()?,
            _ => return Ok(None),
        };
        let mut layout = self.plain_layout();
        for area in areas {
            let anywhere = area.choose(&mut self.rng).copied();
            layout.marks.extend(planting.zip(anywhere).map(|(it, cell)| it.in_area(&area, cell)));
        }
        Ok(Some((layout, Wanted { facts, board: order.base.board().clone() })))
    }

    /// The layout that a draft has once the area at `aim` is recut, and each new area has a mark.
    pub(super) fn with_area_recut(
        &mut self,
        draft: &Draft,
        planting: &Planting,
        aim: Position,
    ) -> Layout {
        let (shape, old) = (draft.blank.board().shape, draft.solution.bordered_areas());
        let mut new = Rooms::of(shape, old.clone());
        new.change(shape.cell_at(aim), &self.order.plan_of_areas(), &mut self.rng);
        let sorted = |areas: Vec<Vec<Cell>>| {
            areas.into_iter().map(BTreeSet::from_iter).collect::<BTreeSet<_>>()
        };
        let (old, new) = (sorted(old), sorted(new.cells));
        let mut layout = draft.layout.clone();
        layout.marks.retain(|mark| {
            !old.difference(&new).any(|area| area.contains(&shape.cell_at(mark.at)))
        });
        for area in new.difference(&old) {
            let area = Vec::from_iter(area.iter().copied());
            layout
                .marks
                .extend(area.choose(&mut self.rng).map(|&cell| planting.in_area(&area, cell)));
        }
        layout
    }

    /// Some areas, and their borders. Rules that have no marks to go by may part them further.
    fn random_areas(&mut self) -> Result<(Vec<Vec<Cell>>, Vec<Fact>)> {
        let (order, board) = (self.order, self.order.base.board());
        let plan = order.plan_of_areas();
        let drawn = self.shuffled(Plans { planting: None, rooms: Some(&plan) }, None)?;
        let Some((rooms, borders)) = drawn.rooms.zip(board.borders()) else {
            return Ok(Default::default());
        };
        let mut facts = Vec::new();
        for edge in &borders.edges {
            let [a, b] = edge.cells.map(|cell| rooms.room_of(cell?));
            if a != b || order.planting.is_some() {
                facts.push(Fact { site: edge.site, symbol: Symbol::new(usize::from(a != b)) });
            }
        }
        Ok((rooms.cells, facts))
    }
}

//! The places where clues can stand, and which of them a symmetry ties together.

use std::collections::{BTreeMap, HashSet};

use super::base::place_of;
use super::clues::Lot;
use super::order::Order;
use crate::board::{Board, Group, Position, Side, Sites, Spot, midpoint};
use crate::puzzle::{ClueKind, Entry, Place};
use crate::rules::Constraint;

/// Where a clue stands on the paper.
fn position(board: &Board, clue: &Entry) -> Position {
    if let Some((mark, _)) = clue.mark() {
        return board.shape.position(&mark.spot);
    }
    let sites = clue.rules().first().map_or(&[][..], |rule| rule.sites());
    let ends = sites.first().zip(sites.last());
    ends.map_or((0, 0), |(&first, &last)| midpoint(board.centre(first), board.centre(last)))
}

/// A clue between two cells is in one place, whichever of them is named first.
pub fn unordered(spot: &Spot) -> Spot {
    let mut spot = spot.clone();
    if let Spot::Cells(cells) = &mut spot {
        cells.sort_unstable();
    }
    spot
}

impl Order<'_> {
    pub fn has_arrows(&self) -> bool {
        self.design.clues.iter().any(|kind| kind.mark.as_ref().is_some_and(|it| it.0.is_arrow()))
    }

    /// Whether a clue could as well point another way.
    pub fn has_turns(&self) -> bool {
        let are_rooms_clues = self.shaping.iter().any(|kind| kind.mark.is_none());
        self.has_arrows() || self.rooms.is_some() && are_rooms_clues
    }

    /// With a symmetry, a clue goes with its images, and one whose image is missing is left out.
    pub fn lots(&self, clues: Vec<Entry>) -> Vec<Lot> {
        let (board, lot) = (self.base.board(), |clues| Lot { clues, weaker: Vec::new() });
        let Some(symmetry) = self.symmetry else {
            return clues.into_iter().map(|clue| lot(vec![clue])).collect();
        };
        let mut orbits = BTreeMap::<Vec<Position>, Vec<Entry>>::new();
        for clue in clues {
            let mut orbit = symmetry.orbit(board.shape, position(board, &clue));
            orbit.sort_unstable();
            orbit.dedup();
            orbits.entry(orbit).or_default().push(clue);
        }
        orbits.retain(|orbit, clues| clues.len() >= orbit.len());
        orbits.into_values().map(lot).collect()
    }

    /// The places where a kind of clue can stand. A named clue stands between neighbours, and the
    /// number of a room in its first cell.
    pub fn spots(&self, kind: &ClueKind, board: &Board, taken: &HashSet<Spot>) -> Vec<Spot> {
        let shape = board.shape;
        let along = |side| (0..shape.lines_at(side)).map(move |index| Spot::Outside(side, index));
        match (place_of(kind), &board.regions) {
            (Some(Place::Marks), Some(rooms)) if kind.is_of_room() => {
                let is_unmarked =
                    |room: &&_| !<[_]>::iter(room).any(|&it| taken.contains(&Spot::Cell(it)));
                let rooms = rooms.cells.iter().map(|room| &room[..]).filter(is_unmarked);
                rooms
                    .filter_map(|room| room.iter().find(|&&it| !board.is_hole(it)))
                    .map(|&it| Spot::Cell(it))
                    .collect()
            }
            (Some(Place::Marks), _) => board.cells().map(Spot::Cell).collect(),
            (Some(Place::Corners), _) => shape.corners().cells().map(Spot::Corner).collect(),
            (Some(Place::Between), _) => {
                shape.halves().cells().map(|it| Spot::between(shape, it)).collect()
            }
            (Some(Place::Outside), _) if self.design.keeps_all(kind) => {
                // Of such kinds, the first is above and to the left, and the second across from it.
                let mut outside =
                    self.design.clues.iter().filter(|it| place_of(it) == place_of(kind));
                let is_first = outside.next().is_some_and(|first| first.name == kind.name);
                let sides =
                    if is_first { [Side::Up, Side::Left] } else { [Side::Down, Side::Right] };
                sides.into_iter().flat_map(along).collect()
            }
            (Some(Place::Outside), _) => Side::ALL.into_iter().flat_map(along).collect(),
            (None, _) => {
                let pairs = Group::Neighbours.lists(board).unwrap_or_default().into_iter();
                let both_ways = |pair: Sites| [pair.clone(), pair.into_iter().rev().collect()];
                pairs.flat_map(both_ways).map(Spot::Cells).collect()
            }
        }
    }
}

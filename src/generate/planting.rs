//! Planted marks: those that shape the board, such as blocks and islands, and the moves that they make.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::base::place_of;
use super::flaws::{about, at_density, beyond};
use super::order::Order;
use crate::board::{Cell, Position, Print, Shape, Spot, Symmetry, midpoint};
use crate::puzzle::{ClueKind, Entry, Form, Item, Place, Puzzle};

/// Where marks have numbers, the share of moves that only alter one mark.
const RENUMBERINGS: f64 = 0.6;
/// The chance that a change is the last of its move.
const LAST_CHANGE: f64 = 0.65;
/// The share of shifts that go at most one cell each way, rather than two.
const SHORT_SHIFTS: f64 = 0.75;
/// Less than so many half cells are added to each distance, so that the nearest mark is not always picked.
const JITTER: usize = 5;

/// A mark of some kind that shows just `number`, or else a `?` for each of its numbers.
pub fn blank_item(kind: &ClueKind, spot: Spot, number: Option<i64>) -> Item {
    let blank = kind.mark.as_ref().and_then(|mark| mark.0.blanks(1).into_iter().next());
    let print = blank.unwrap_or(Print::number(None)).filled(number);
    Item::printed(print, spot, kind.node.span.clone())
}

#[derive(Clone, Copy, PartialEq)]
pub struct Planted {
    pub at: Position,
    kind: usize,
    number: Option<i64>,
}

/// The marks that one board is to have.
#[derive(Clone)]
pub struct Planting {
    shape: Shape,
    kinds: Vec<Arc<ClueKind>>,
    /// Where they may stand, in order, and where they always do.
    places: Vec<Position>,
    rim: Vec<Position>,
    count: RangeInclusive<usize>,
    symmetry: Option<Symmetry>,
    /// How many marks in a row of the list have one number.
    labels: Option<usize>,
    /// If no answer tells their numbers, as in a Hitori, those that they can have.
    numbers: Option<RangeInclusive<i64>>,
}

impl Planting {
    /// `None` if the marks would be holes in an answer that the setter has fixed.
    pub fn new(order: &Order, symmetry: Option<Symmetry>) -> Option<Self> {
        let (design, board, kinds) = (order.design, order.base.board(), order.shaping.clone());
        let (shape, first) = (board.shape, kinds.first()?);
        if first.is_hole && order.answer.is_some() {
            return None;
        }
        let givens = order.base.givens();
        let is_free = |&at: &Position| {
            !board.is_hole(shape.cell_at(at)) && givens[shape.cell_at(at)].is_none()
        };
        let all: Vec<Position> = match place_of(first) {
            Some(Place::Between) => {
                shape.halves().cells().map(|it| shape.position(&Spot::between(shape, it))).collect()
            }
            _ => shape.cells().map(|cell| shape.centre(cell)).collect(),
        };
        let (rim, places): (Vec<_>, Vec<_>) =
            all.into_iter().filter(is_free).partition(|&(y, x)| design.has_rim && y.min(x) == 1);
        let asked = order.recipe.clues.as_ref().map_or(0, |_| *order.added.start());
        let count = if asked > 0 {
            let is_outside = |kind: &Arc<ClueKind>| place_of(kind) == Some(Place::Outside);
            let outside = usize::from(design.clues.iter().any(is_outside));
            let count = asked.saturating_sub(rim.len() + outside * (shape.rows + shape.columns));
            count.min(places.len())..=count.min(places.len())
        } else if design.marks == 100 {
            places.len()..=places.len()
        } else {
            about(at_density(design.marks, board.cells().count() - rim.len()))
        };
        let has_free_numbers = first.is_silent()
            && matches!(first.mark, Some((Form::Number, _)))
            && design.labels.is_none();
        let side = shape.rows.max(shape.columns) as i64;
        let numbers = has_free_numbers.then(|| design.numbers.clone().unwrap_or(1..=side));
        Some(Self { shape, kinds, places, rim, count, symmetry, labels: design.labels, numbers })
    }

    /// Where numbers are free, the setter's `?`s are planted where they stand, on the rest of the base.
    pub fn of_own_blanks(order: &Order) -> Option<(Puzzle, Self)> {
        let usual = Self::new(order, None).filter(|usual| usual.numbers.is_some())?;
        let is_blank = |clue: &&Entry| {
            clue.mark().is_some_and(|(mark, _)| mark.print == Some(Print::number(None)))
        };
        let (blanks, rest): (Vec<&Entry>, Vec<&Entry>) =
            order.base.clues.iter().partition(is_blank);
        let position = |clue: &&Entry| Some(usual.shape.position(&clue.mark()?.0.spot));
        let mut places: Vec<Position> = blanks.iter().filter_map(position).collect();
        places.sort_unstable();
        let count = places.len();
        let planting = Self { places, count: count..=count, ..usual };
        (count > 0).then(|| (order.base.with_clues(rest.into_iter().cloned()), planting))
    }

    fn is_everywhere(&self) -> bool {
        *self.count.start() == self.places.len()
    }

    /// The same with so many per cent of the marks.
    pub fn scaled(&self, per_cent: usize) -> Self {
        if self.is_everywhere() || per_cent == 100 {
            return self.clone();
        }
        let count = self.count() * per_cent / 100;
        Self { count: about(count.min(self.places.len())), ..self.clone() }
    }

    pub fn scatter(&self, rng: &mut ChaCha8Rng) -> Vec<Planted> {
        let (mut places, mut marks) = (self.places.clone(), Vec::new());
        let count = rng.random_range(self.count.clone());
        places.shuffle(rng);
        for at in places {
            if marks.len() >= count {
                break;
            }
            self.add(&mut marks, at, rng);
        }
        marks
    }

    pub fn count(&self) -> usize {
        self.count.start().midpoint(*self.count.end())
    }

    pub fn can_mark_areas(&self) -> bool {
        !self.kinds[0].is_hole
            && self.symmetry.is_none()
            && self.labels.is_none()
            && !self.is_everywhere()
    }

    /// A mark in one `cell` of an area or, if it may stand between cells, in the middle of that.
    pub fn in_area(&self, area: &[Cell], cell: Cell) -> Planted {
        let ends = [area.iter().min(), area.iter().max()]
            .map(|end| self.shape.centre(*end.unwrap_or(&cell)));
        let at = match place_of(&self.kinds[0]) {
            Some(Place::Between) => midpoint(ends[0], ends[1]),
            _ => self.shape.centre(cell),
        };
        Planted { at, kind: 0, number: None }
    }

    pub fn flaws(&self, marks: &[Planted]) -> usize {
        beyond(marks.len(), &self.count) + marks.len() % self.labels.unwrap_or(1)
    }

    /// The marks that are yet to get a free number.
    pub fn unnumbered(&self, marks: &[Planted]) -> Vec<Position> {
        let blanks = marks.iter().filter(|mark| self.numbers.is_some() && mark.number.is_none());
        blanks.map(|mark| mark.at).collect()
    }

    pub fn items(&self, marks: &[Planted]) -> Vec<Item> {
        let rim = self.rim.iter().map(|&at| Planted { at, kind: 0, number: None });
        let item = |(index, mark): (usize, Planted)| {
            let (kind, (y, x)) = (&self.kinds[mark.kind], mark.at);
            let spot = match place_of(kind) {
                Some(Place::Between) => Spot::between(
                    self.shape,
                    self.shape.halves().cell(y as usize - 1, x as usize - 1),
                ),
                _ => Spot::Cell(self.shape.cell_at(mark.at)),
            };
            let label = self.labels.map(|labels| (index / labels + 1) as i64);
            blank_item(kind, spot, label.or(mark.number))
        };
        marks.iter().copied().chain(rim).enumerate().map(item).collect()
    }

    /// Adds, drops, shifts, merges or alters a mark or two near `aim`.
    pub fn change(&self, marks: &mut Vec<Planted>, aim: Position, rng: &mut ChaCha8Rng) {
        if self.is_everywhere() || self.numbers.is_some() && rng.random_bool(RENUMBERINGS) {
            return self.alter(marks, aim, rng);
        }
        loop {
            let near = nearest(marks, aim, rng);
            match (rng.random_range(0..10), near) {
                // Add.
                (0..3, _) | (_, None) => {
                    // A new number comes just before or after that of a mark nearby.
                    let beside = near.unwrap_or(0) + rng.random_range(0..=1).min(marks.len());
                    let index = self.labels.map(|labels| beside - beside % labels);
                    let mut at = aim;
                    for _ in 0..self.labels.unwrap_or(1) {
                        at = self.free_near(marks, at, rng).unwrap_or(at);
                        self.add(marks, at, rng);
                    }
                    if let Some((index, labels)) = index.zip(self.labels) {
                        let length = marks.len() - index;
                        marks[index..].rotate_right(labels.min(length));
                    }
                }
                // Drop.
                (3..5, Some(near)) => self.drop(marks, near),
                // Merge two.
                (5, Some(near)) if self.labels.is_none() => {
                    let first = marks[near].at;
                    self.drop(marks, near);
                    let Some(second) = nearest(marks, first, rng) else { return };
                    let middle = midpoint(first, marks[second].at);
                    self.drop(marks, second);
                    self.add(marks, middle, rng);
                }
                // Alter.
                (6, _) if self.kinds.len() > 1 => self.alter(marks, aim, rng),
                // Shift.
                (_, Some(near)) => {
                    let Some(to) = self.free_near(marks, marks[near].at, rng) else { return };
                    if self.symmetry.is_none() {
                        marks[near].at = to;
                    } else {
                        self.drop(marks, near);
                        self.add(marks, to, rng);
                    }
                }
            }
            if rng.random_bool(LAST_CHANGE) {
                return;
            }
        }
    }

    fn alter(&self, marks: &mut [Planted], aim: Position, rng: &mut ChaCha8Rng) {
        let Some(near) = nearest(marks, aim, rng) else { return };
        marks[near].kind = rng.random_range(0..self.kinds.len());
        marks[near].number = self.numbers.clone().map(|numbers| rng.random_range(numbers));
    }

    /// With a rim, the symmetry is that of the rest of the board.
    fn images(&self, (y, x): Position) -> Vec<Position> {
        let Some(symmetry) = self.symmetry else { return vec![(y, x)] };
        let rim = usize::from(!self.rim.is_empty());
        let inner = Shape { rows: self.shape.rows - rim, columns: self.shape.columns - rim };
        let shift = 2 * rim as isize;
        let orbit = symmetry.orbit(inner, (y - shift, x - shift));
        orbit.into_iter().map(|(y, x)| (y + shift, x + shift)).collect()
    }

    fn is_free(&self, marks: &[Planted], at: Position) -> bool {
        self.places.binary_search(&at).is_ok() && marks.iter().all(|mark| mark.at != at)
    }

    fn free_near(
        &self,
        marks: &[Planted],
        (y, x): Position,
        rng: &mut ChaCha8Rng,
    ) -> Option<Position> {
        let reach = if rng.random_bool(SHORT_SHIFTS) { 2 } else { 4 };
        let around =
            (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (y, x)));
        around.filter(|&at| self.is_free(marks, at)).collect::<Vec<_>>().choose(rng).copied()
    }

    fn add(&self, marks: &mut Vec<Planted>, at: Position, rng: &mut ChaCha8Rng) {
        let kind = rng.random_range(0..self.kinds.len());
        for at in self.images(at) {
            if self.is_free(marks, at) {
                marks.push(Planted { at, kind, number: None });
            }
        }
    }

    fn drop(&self, marks: &mut Vec<Planted>, index: usize) {
        if let Some(labels) = self.labels {
            let first = index - index % labels;
            marks.drain(first..marks.len().min(first + labels));
        } else {
            let images = self.images(marks[index].at);
            marks.retain(|mark| !images.contains(&mark.at));
        }
    }
}

/// One of the marks that are nearest to a position.
fn nearest(marks: &[Planted], (y, x): Position, rng: &mut ChaCha8Rng) -> Option<usize> {
    let distance = |at: Position| at.0.abs_diff(y) + at.1.abs_diff(x);
    (0..marks.len()).min_by_key(|&index| distance(marks[index].at) + rng.random_range(0..JITTER))
}

//! Dropping clues for as long as the puzzle stays unique, and no harder than was asked for.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use super::recipe::Position;
use super::{Generator, Shortfall};
use crate::board::{Board, Site, Solution, Spot};
use crate::error::Result;
use crate::hints::Level;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::Constraint;

pub fn centre(board: &Board, site: Site) -> Position {
    let at = |(row, column): (usize, usize), half: isize| {
        (2 * row as isize + half, 2 * column as isize + half)
    };
    match board.layer_of(site).lattice() {
        None => at(board.shape.locate(board.nearest_cell(site)), 1),
        Some(lattice) => {
            let half = isize::from(lattice.course.joins_cells());
            let [a, b] = lattice.edge_of(site).ends.map(|end| at(lattice.points.locate(end), half));
            (a.0.midpoint(b.0), a.1.midpoint(b.1))
        }
    }
}

/// Where a clue stands on the paper.
fn position(board: &Board, clue: &Entry) -> Position {
    let sites = match clue.mark().map(|(mark, _)| &mark.spot) {
        Some(Spot::Cell(cell)) => std::slice::from_ref(cell),
        Some(Spot::Cells(cells)) => cells,
        Some(&Spot::Corner(corner)) => {
            let (row, column) = board.shape.corners().locate(corner);
            return (2 * row as isize, 2 * column as isize);
        }
        Some(&Spot::Outside(side, index)) => {
            let (y, x) =
                board.shape.inwards(side, index).next().map_or((0, 0), |cell| centre(board, cell));
            return (y + 2 * side.step().0, x + 2 * side.step().1);
        }
        None => clue.rules().first().map_or(&[][..], |rule| rule.sites()),
    };
    let ends =
        [sites.first(), sites.last()].map(|end| end.map_or((0, 0), |&site| centre(board, site)));
    (ends[0].0.midpoint(ends[1].0), ends[0].1.midpoint(ends[1].1))
}

impl Generator<'_> {
    /// The clues that come and go together, in random order. One whose image is missing is left out.
    pub(super) fn groups(&mut self, clues: Vec<Entry>) -> Vec<Vec<Entry>> {
        let board = self.order.base.board();
        let mut groups: Vec<Vec<Entry>> = match self.order.recipe.symmetry {
            None => clues.into_iter().map(|clue| vec![clue]).collect(),
            Some(symmetry) => {
                let mut orbits = BTreeMap::<Vec<Position>, Vec<Entry>>::new();
                for clue in clues {
                    let mut orbit = symmetry.orbit(board.shape, position(board, &clue));
                    orbit.sort_unstable();
                    orbit.dedup();
                    orbits.entry(orbit).or_default().push(clue);
                }
                orbits.retain(|orbit, clues| clues.len() >= orbit.len());
                orbits.into_values().collect()
            }
        };
        groups.shuffle(&mut self.rng);
        groups
    }

    pub(super) fn is_easy_enough(&self, puzzle: &Puzzle, solution: &Solution) -> Result<bool> {
        match self.order.recipe.difficulty {
            None | Some(Level::Expert) => Ok(true),
            Some(level) => Ok(self.search.reach(puzzle, solution, level)?.level(level).is_some()),
        }
    }

    /// Adds all the `groups`, and drops those that it can, from the last. `None` if even all are too few.
    pub(super) fn thin(
        &mut self,
        mut puzzle: Puzzle,
        groups: Vec<Vec<Entry>>,
        solution: &Solution,
    ) -> Result<Option<Puzzle>> {
        let kept = puzzle.clues.len();
        let sizes: Vec<usize> = groups.iter().map(Vec::len).collect();
        puzzle.clues.extend(groups.into_iter().flatten());
        if !self.search.is_only(&puzzle, solution)? {
            return Ok(None);
        } else if !self.is_easy_enough(&puzzle, solution)? {
            self.fall_short(Shortfall::NeverEasyEnough);
            return Ok(None);
        }
        let (mut end, fewest) = (puzzle.clues.len(), self.order.own + self.order.added.start());
        let mut clues = self.clues_in(&puzzle);
        for size in sizes.into_iter().rev() {
            end -= size;
            if clues < fewest + size {
                continue;
            } else if let Shortfall::TooHard(reached) = &mut self.shortfall {
                *reached = Some(clues);
            }
            let group: Vec<Entry> = puzzle.clues.drain(end..end + size).collect();
            let is_spare = match &group[..] {
                [clue] => self.search.is_spare(&puzzle, clue, solution)?,
                _ => self.search.is_only(&puzzle, solution)?,
            };
            if is_spare && self.is_easy_enough(&puzzle, solution)? {
                clues -= size;
            } else {
                puzzle.clues.splice(end..end, group);
            }
        }
        let first_site =
            |clue: &Entry| clue.rules().first().and_then(|rule| rule.sites().first().copied());
        puzzle.clues[kept..].sort_by_key(first_site);
        Ok(Some(puzzle))
    }
}

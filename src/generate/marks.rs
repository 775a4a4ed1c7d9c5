//! Puzzles that are made of a family's own marks, read off a solution.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::Generator;
use crate::board::{Board, Group, Scope, Side, Solution, Spot};
use crate::error::Result;
use crate::front::measure;
use crate::puzzle::{ClueKind, Entry, Place, Puzzle};
use crate::rules::Givens;

/// For each site, the changes that are tried on a solution whose marks leave it a rival.
const REPAIRS: usize = 6;

/// The places where a kind of clue can stand. A named clue stands between neighbours.
fn spots(kind: &ClueKind, board: &Board) -> Vec<Spot> {
    let shape = board.shape;
    match kind.mark.as_ref().map(|mark| mark.1) {
        Some(Place::Marks) => board.cells().map(Spot::Cell).collect(),
        Some(Place::Corners) => shape.corners().cells().map(Spot::Corner).collect(),
        Some(Place::Between) => shape.halves().cells().map(|it| Spot::between(shape, it)).collect(),
        Some(Place::Outside) => {
            let sides = if kind.is_always { &[Side::Up, Side::Left][..] } else { &Side::ALL };
            let along =
                |&side| (0..shape.lines_at(side)).map(move |index| Spot::Outside(side, index));
            sides.iter().flat_map(along).collect()
        }
        None => Group::Neighbours
            .lists(board)
            .unwrap_or_default()
            .into_iter()
            .map(Spot::Cells)
            .collect(),
    }
}

/// A clue between two cells is in one place, whichever of them is named first.
fn unordered(spot: &Spot) -> Spot {
    let mut spot = spot.clone();
    if let Spot::Cells(cells) = &mut spot {
        cells.sort_unstable();
    }
    spot
}

/// In each free place, the first kind of clue that is true there.
fn all_marks(base: &Puzzle, kinds: &[Arc<ClueKind>], solution: &Solution) -> Vec<Entry> {
    let mut taken: std::collections::HashSet<Spot> =
        base.board().marks().iter().map(|mark| unordered(&mark.spot)).collect();
    let mut marks = Vec::new();
    for kind in kinds {
        for spot in spots(kind, base.board()) {
            if !taken.contains(&spot)
                && let Some(mark) = measure(base, kind, &spot, solution)
            {
                marks.push(mark);
                taken.insert(spot);
            }
        }
    }
    marks
}

impl Generator<'_> {
    pub(super) fn with_marks(&mut self, kinds: &[Arc<ClueKind>]) -> Result<Option<Puzzle>> {
        // A rule that spares marked places is met by marking every place that would break it.
        let base = self.order.base.clone();
        let (sparing, rules): (Vec<_>, _) =
            base.family.rules.iter().cloned().partition(Entry::spares_marks);
        let free = Puzzle { family: Arc::new(base.family.with_rules(rules)), ..base.clone() };
        let marked = |marks: &[Entry]| match sparing[..] {
            [] => Ok(base.with_more(marks)),
            _ => base.with_more(marks).afresh(),
        };
        let has_givens = base.board().alphabet.size() > 2;
        let mut solution = self.solution_of(&free)?;
        let mut marks = all_marks(&base, kinds, &solution);
        let mut repairs = if has_givens { 0 } else { REPAIRS * base.board().domains.len() };

        // Where a rival differs, the solution is changed, as long as that costs no mark.
        'rivals: while repairs > 0
            && let Some(rival) = self.search.rival(&marked(&marks)?, &solution)?
        {
            while let Some(left) = repairs.checked_sub(1) {
                repairs = left;
                let differences = rival.facts(Scope::Answer).filter(|&fact| !solution.has(fact));
                let Some(fact) = differences.choose(&mut self.rng) else { break 'rivals };
                let Some(next) = self.nudged(&free, &solution, fact)? else { continue };
                let next_marks = all_marks(&base, kinds, &next);
                self.search.budget.spend(100 * next_marks.len())?;
                if next_marks.len() >= marks.len() {
                    (solution, marks) = (next, next_marks);
                    continue 'rivals;
                }
            }
        }

        let stays = |mark: &Entry| {
            !sparing.is_empty() || mark.mark().is_some_and(|(_, kind)| kind.is_always)
        };
        let (fixed, optional): (Vec<Entry>, _) = marks.into_iter().partition(stays);
        let mut groups = self.groups(optional);
        if has_givens {
            // They are last, so they are the first to be dropped.
            let [_, givens] = self.offered(&Givens, &solution);
            groups.extend(self.groups(givens));
        }
        self.thin(marked(&fixed)?, groups, &solution)
    }
}

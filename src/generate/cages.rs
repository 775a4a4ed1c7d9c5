//! Puzzles that are made of cages: each cell starts as one, and neighbours merge while that is safe.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::Generator;
use super::draft::Draft;
use crate::board::{Cell, Group, Sites, Solution, Spot};
use crate::error::Result;
use crate::front::Gauge;
use crate::puzzle::{ClueKind, Entry, Puzzle};

/// The most cells in a cage, and the work allowed for showing that a merger keeps the puzzle unique.
const LARGEST: usize = 4;
const WORK: u64 = 1_000_000;

#[derive(Clone)]
struct Cage {
    cells: Sites,
    clue: Entry,
}

impl Generator<'_> {
    pub(super) fn with_cages(&mut self, draft: Draft) -> Result<Option<Puzzle>> {
        let Draft { blank: base, solution, .. } = draft;
        let (board, kinds) = (base.board(), &self.order.design.clues[..]);
        let is_caged = |cell: &Cell| {
            let cages =
                base.clues.iter().filter_map(Entry::mark).filter(|(_, kind)| kind.is_cage());
            cages
                .into_iter()
                .any(|(mark, _)| matches!(&mark.spot, Spot::Cells(cells) if cells.contains(cell)))
        };
        let single = |cell| self.cage([cell][..].into(), kinds, &solution);
        let Some(mut cages) =
            board.cells().filter(|cell| !is_caged(cell)).map(single).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        let puzzle = |cages: &[Cage]| {
            base.with_more(&Vec::from_iter(cages.iter().map(|cage| cage.clue.clone())))
        };
        let mut pairs = Group::Neighbours.lists(board).unwrap_or_default();
        pairs.shuffle(&mut self.rng);

        // Single cells give the most away, so they go first.
        for singles in [2, 1, 0] {
            for pair in &pairs {
                let is_single = |cell: &&Cell| cages.iter().any(|cage| cage.cells[..] == [**cell]);
                if pair.iter().filter(is_single).count() < singles {
                    continue;
                }
                let Some(merged) = self.merged(&cages, [pair[0], pair[1]], kinds, &solution) else {
                    continue;
                };
                let (search, next) = (self.search, puzzle(&merged));
                if merged.len() >= *self.order.added.start()
                    && search.budget.within(WORK, || search.is_only(&next, &solution))?
                        == Some(true)
                    && self.level_within_order(&next, &solution)?.is_some()
                {
                    cages = merged;
                }
            }
        }
        cages.sort_by_key(|cage| cage.cells[0]);
        Ok(Some(puzzle(&cages)))
    }

    /// One cell gets the first kind that suits it, and more get any.
    fn cage(
        &mut self,
        mut cells: Sites,
        kinds: &[Arc<ClueKind>],
        solution: &Solution,
    ) -> Option<Cage> {
        cells.sort_unstable();
        let mut kinds = kinds.to_vec();
        if cells.len() > 1 {
            kinds.shuffle(&mut self.rng);
        }
        let spot = Spot::Cells(cells.clone());
        let gauge = Gauge::new(&self.order.base.family.template, solution);
        let clue = kinds.iter().find_map(|kind| gauge.read(kind, &spot, 0))?;
        Some(Cage { cells, clue })
    }

    /// The cages with those of two cells made one, and likewise those of their images.
    fn merged(
        &mut self,
        cages: &[Cage],
        pair: [Cell; 2],
        kinds: &[Arc<ClueKind>],
        solution: &Solution,
    ) -> Option<Vec<Cage>> {
        let (board, mut merged) = (solution.board.clone(), cages.to_vec());
        let [firsts, seconds] = pair.map(|cell| match self.order.symmetry {
            Some(symmetry) => symmetry.orbit(board.shape, board.centre(cell)),
            None => vec![board.centre(cell)],
        });
        for images in firsts.into_iter().zip(seconds) {
            let place = |at| {
                let cell = board.shape.cell_at(at);
                merged.iter().position(|cage| cage.cells.contains(&cell))
            };
            let (a, b) = (place(images.0)?, place(images.1)?);
            if a != b {
                let mut cells = merged.swap_remove(a.max(b)).cells;
                cells.extend(merged[a.min(b)].cells.clone());
                merged[a.min(b)] =
                    self.cage(Some(cells).filter(|c| c.len() <= LARGEST)?, kinds, solution)?;
            }
        }
        (merged.len() < cages.len()).then_some(merged)
    }
}

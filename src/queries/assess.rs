//! All that is wrong with an answer, and how much of it is right.

use serde::Serialize;

use super::explain::SERIES;
use super::stated::Stated;
use super::{Judgement, Search};
use crate::board::{Cell, Fact, Mark, Solution};
use crate::error::{Error, Result};
use crate::formats::answers::{Claim, wrong_sizes};
use crate::puzzle::Puzzle;

/// The most faults that are listed.
const FAULTS: usize = 1000;
/// The solutions among which the nearest is sought.
const SOLUTIONS: u64 = 100;

/// What [`assess`](crate::assess) finds.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Assessment {
    /// Whether the answer is right.
    #[serde(flatten)]
    pub judgement: Judgement,
    /// Each given and each instance of a rule that it breaks, up to 1,000.
    pub broken: Vec<String>,
    /// 1 if it is right, and else the share of the places to be filled in which it agrees with a
    /// solution, which is less than 1. `None` if no solution was found in time.
    pub score: Option<f64>,
}

impl Search<'_> {
    pub fn assess(&self, puzzle: &Puzzle, claim: &Claim) -> Result<Assessment> {
        let judgement = self.verify(puzzle, claim)?;
        let Judgement::Wrong(reason) = &judgement else {
            return Ok(Assessment { judgement, broken: Vec::new(), score: Some(1.0) });
        };
        let (facts, sizes) = match claim {
            Claim::Facts(facts) => (facts.clone(), &[][..]),
            Claim::Partial(_, entries) => {
                let facts = entries.facts.iter().filter(|entry| entry.1).map(|entry| entry.0);
                (facts.collect(), &entries.sizes[..])
            }
            Claim::NoSolution | Claim::Unusable(_) => {
                return Ok(Assessment { judgement, broken: Vec::new(), score: Some(0.0) });
            }
        };
        let stated = Stated::new(puzzle, &facts);
        // Until the sizes are true, the rules would speak of areas that the answer does not mean.
        let mut broken = wrong_sizes(puzzle.board(), sizes);
        if broken.is_empty() {
            broken = stated.faults(FAULTS).words;
        }
        broken.truncate(FAULTS);
        // What only the search for a hidden layer shows is one fault.
        if broken.is_empty() && matches!(claim, Claim::Facts(_)) {
            broken.push(reason.clone());
        }
        let places = if puzzle.board().sizes.is_some() {
            Places::sizes(puzzle, claim, &stated.filled)
        } else {
            Places::facts(puzzle, &facts)
        };
        Ok(Assessment { score: self.score(puzzle, &places)?, judgement, broken })
    }

    fn score(&self, puzzle: &Puzzle, places: &Places) -> Result<Option<f64>> {
        let mut best = None;
        let search = || {
            let visit = |solution: &Solution| best = best.max(Some(places.agreeing(solution)));
            self.enumerate(puzzle, SOLUTIONS, visit)
        };
        // A wrong answer to a very hard puzzle still gets its verdict.
        let is_finished = match self.if_quick(SERIES, search) {
            Err(Error::Timeout) => false,
            count => count?.is_some(),
        };
        let Some(right) = best else { return Ok(is_finished.then_some(0.0)) };
        // If all agree, the fault is elsewhere, as in a given. That counts as one more place.
        Ok(Some(right as f64 / places.count.max(right + 1) as f64))
    }
}

/// What an answer has in the places that are to be filled.
struct Places {
    count: usize,
    facts: Vec<Fact>,
    sizes: Vec<(Cell, usize)>,
}

impl Places {
    fn facts(puzzle: &Puzzle, facts: &[Fact]) -> Self {
        let (board, open) = (puzzle.board(), puzzle.places_to_fill());
        let mut symbols = vec![None; board.domains.len()];
        for &fact in facts {
            for own in [fact].into_iter().chain(board.layer_of(fact.site).twin(fact)) {
                symbols[own.site] = Some(own.symbol);
            }
        }
        let facts = open.iter().filter_map(|&site| Some(Fact { site, symbol: symbols[site]? }));
        Self { count: open.len(), facts: facts.collect(), sizes: Vec::new() }
    }

    /// Where cells show the sizes of their areas, it is the cells that a solver fills.
    fn sizes(puzzle: &Puzzle, claim: &Claim, filled: &Solution) -> Self {
        let board = puzzle.board();
        let mut sizes = match claim {
            Claim::Partial(_, entries) if !entries.sizes.is_empty() => entries.sizes.clone(),
            _ => {
                let of_area =
                    |area: &Vec<Cell>| Vec::from_iter(area.iter().map(|&it| (it, area.len())));
                filled.bordered_areas().iter().flat_map(of_area).collect()
            }
        };
        let is_open = |cell: Cell| {
            !board.is_hole(cell) && board.mark_in(cell).and_then(Mark::value).is_none()
        };
        sizes.retain(|&(cell, _)| is_open(cell));
        Self { count: board.cells().filter(|&it| is_open(it)).count(), facts: Vec::new(), sizes }
    }

    fn agreeing(&self, solution: &Solution) -> usize {
        let grid = solution.grid().concat();
        let sizes = self.sizes.iter().filter(|&&(cell, size)| grid[cell].parse() == Ok(size));
        self.facts.iter().filter(|&&fact| solution.has(fact)).count() + sizes.count()
    }
}

//! Random solutions of boards whose symbols cross each other out, as those of a Sudoku do.

use rand::seq::{IteratorRandom, SliceRandom};

use super::Generator;
use crate::board::{Fact, Site, Solution};
use crate::compile::Assumption;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::queries::Found;
use crate::rules::{Constraint, Manner};

/// The random starts that are tried for one solution, and the work allowed for completing the first.
const ROUNDS: usize = 40;
const COMPLETION: u64 = 300_000;

impl Generator<'_> {
    /// Narrowing knows nothing of loops and connection, so random facts would soon break those. There
    /// one solution is changed a little at a time instead.
    pub(super) fn has_random_starts(&self) -> bool {
        let base = &self.order.base;
        base.board().pieces().is_some()
            || base.board().alphabet.size() > 2
                && base.rules().any(|rule| rule.manner() == Manner::CrossesOut)
    }

    /// Left to itself, a solver always finds the same solution. So it is given random facts to
    /// start from: a fresh and shorter start each time, until it can complete the board.
    pub(super) fn completed_start(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        let search = self.search;
        for round in 0..ROUNDS {
            let mut start = self.random_start(puzzle)?;
            start.truncate((start.len() * (ROUNDS - round)).div_ceil(ROUNDS + 4));
            let mut session = search.open(puzzle, &start)?;
            match Found::of(search.budget.within(COMPLETION << (round / 8), || session.next())?) {
                Found::Solution(solution) => return Ok(Some(solution)),
                Found::NoSolution if start.is_empty() => return Ok(None),
                Found::NoSolution | Found::OutOfWork => {}
            }
        }
        search.solve(puzzle)
    }

    fn shuffled_sites(&mut self, count: usize) -> Vec<Site> {
        let mut sites: Vec<Site> = (0..count).map(Site::new).collect();
        sites.shuffle(&mut self.rng);
        sites
    }

    /// Random facts, each among the candidates that the earlier ones leave, until one cannot be.
    fn random_start(&mut self, puzzle: &Puzzle) -> Result<Vec<Assumption>> {
        let sites = self.shuffled_sites(puzzle.board().domains.len());
        self.search.greedy_facts(puzzle, sites, |site, domains| {
            let symbols = domains.of(site);
            // A settled site draws too. Otherwise each seed would give another puzzle.
            let symbol = symbols.iter().choose(&mut self.rng)?;
            symbols.has_several().then_some(Fact { site, symbol })
        })
    }
}

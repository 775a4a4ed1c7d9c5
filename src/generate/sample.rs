//! Random solutions that look like a setter's.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Generator;
use crate::board::{Course, Fact, Scope, Site, Solution, Symbol};
use crate::compile::Assumption;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// The random starts that are tried for one solution, and the work allowed for completing the first.
const ROUNDS: usize = 40;
const COMPLETION: u64 = 300_000;
/// For one attempt after another, the share of cells that are pushed to the first of two symbols.
const SHARES: [f64; 5] = [0.5, 0.6, 0.35, 0.25, 0.55];
/// A loop grows until it meets this share of the points, or for so many passes.
const FULL: f64 = 0.8;
const PASSES: usize = 30;

fn lines(solution: &Solution) -> usize {
    solution
        .board
        .lattice
        .iter()
        .flat_map(|all| &all.edges)
        .map(|edge| solution.lines_on(edge))
        .sum()
}

impl Generator<'_> {
    pub(super) fn random_solution(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        let board = puzzle.board();
        if board.alphabet.size() > 2 || board.layers.len() > 1 && board.lattice.is_none() {
            return self.completed_start(puzzle);
        }
        self.search.solve(puzzle)?.map(|first| self.stirred(puzzle, first)).transpose()
    }

    /// Left to itself, a solver always finds the same solution. So it is given random facts to
    /// start from: a fresh and shorter start each time, until it can complete the board.
    fn completed_start(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        let search = self.search;
        for round in 0..ROUNDS {
            let mut start = self.random_start(puzzle)?;
            start.truncate((start.len() * (ROUNDS - round)).div_ceil(ROUNDS + 4));
            let mut session = search.open(puzzle, &start)?;
            match search.budget.within(COMPLETION << (round / 8), || session.next())? {
                Some(Some(solution)) => return Ok(Some(solution)),
                Some(None) if start.is_empty() => return Ok(None),
                _ => {}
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
        let (sites, budget) =
            (self.shuffled_sites(puzzle.board().domains.len()), &self.search.budget);
        puzzle.narrow(&mut puzzle.domains(), budget, |narrower, domains| {
            let mut facts = Vec::new();
            for site in sites {
                let symbols = domains.of(site);
                let Some(symbol) =
                    symbols.iter().choose(&mut self.rng).filter(|_| symbols.has_several())
                else {
                    continue;
                };
                domains.assume(Fact { site, symbol }, true);
                narrower.run(domains, budget)?;
                if domains.is_impossible() {
                    break;
                }
                facts.push((Fact { site, symbol }, true));
            }
            Ok(facts)
        })
    }

    /// Narrowing knows nothing of loops and connection, so random facts would soon break those. Instead
    /// one solution is changed a little at a time: cells towards random symbols, and a loop towards more.
    fn stirred(&mut self, puzzle: &Puzzle, mut solution: Solution) -> Result<Solution> {
        let board = puzzle.board();
        let path = board
            .lattice
            .as_ref()
            .filter(|all| matches!(all.course, Course::Cells | Course::Corners));
        let enough = path.map_or(usize::MAX, |path| (FULL * path.points.area() as f64) as usize);
        let share = SHARES[self.attempt % SHARES.len()];
        for pass in 0..if path.is_some() { PASSES } else { 3 } {
            for site in self.shuffled_sites(board.cells_and_lines()) {
                let is_growing = path.is_some() && !board.is_cell(site);
                let is_second = is_growing || !self.rng.random_bool(share);
                let fact = Fact { site, symbol: Symbol::new(usize::from(is_second)) };
                if solution.has(fact) || !board.domains[site].contains(fact.symbol) {
                    continue;
                }
                let is_fine = |next: &Solution| path.is_none() || lines(next) >= lines(&solution);
                solution =
                    self.nudged(puzzle, &solution, fact)?.filter(is_fine).unwrap_or(solution);
                if pass > 0 && lines(&solution) >= enough {
                    return Ok(solution);
                }
            }
        }
        Ok(solution)
    }

    /// A solution that has `fact`, and is as before except close to it.
    pub(super) fn nudged(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        fact: Fact,
    ) -> Result<Option<Solution>> {
        let board = puzzle.board();
        for reach in 0..=1 {
            let is_far = |other: &Fact| {
                let [a, b] = [fact, *other].map(|fact| super::thin::centre(board, fact.site));
                a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) > 2 * reach
            };
            let kept = solution.facts(Scope::Answer).filter(is_far);
            let assumed: Vec<Assumption> = kept.chain([fact]).map(|fact| (fact, true)).collect();
            if (reach > 0 || board.is_cell(fact.site))
                && let Some(next) = self.search.open(puzzle, &assumed)?.next()?
            {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }
}

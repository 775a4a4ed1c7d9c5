//! New puzzles: a random solution, all the clues that it offers, and then as few as stay unique.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Search, Verdict};
use crate::board::{Domains, Fact, Site, Solution};
use crate::error::Result;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Offer, Offered, Rule};

/// The solutions that are tried for one puzzle, and the work allowed for them all.
const ATTEMPTS: usize = 2000;
const WORK: u64 = 400_000_000;
/// The random starts that are tried for one solution, and the work allowed for completing the first.
const ROUNDS: usize = 40;
const COMPLETION: u64 = 300_000;

pub struct Recipe {
    pub kind: &'static dyn Offer,
    /// How many clues to add. Within this range, none is spare.
    pub clues: RangeInclusive<usize>,
    pub seed: u64,
}

/// Why no puzzle came of it.
pub enum Failure {
    NoSolution,
    /// Every solution that was tried, with all its clues, still had a rival.
    NeverUnique,
    /// A solution offers only so many clues.
    TooFewOffered(usize),
    /// The fewest clues that any attempt came down to.
    TooManyNeeded(usize),
    TooHard,
}

impl Search<'_> {
    /// `base` with clues added until it is unique. The seed and `base`'s number fix the result.
    pub fn generate(&self, base: &Puzzle, recipe: &Recipe) -> Result<Result<Puzzle, Failure>> {
        let mut rng = ChaCha8Rng::seed_from_u64(recipe.seed);
        rng.set_stream(base.number as u64);
        let mut failure = None;
        let attempts = || {
            for attempt in 0..ATTEMPTS {
                let Some(solution) = self.random_solution(base, &mut rng)? else {
                    return Ok(Some(Err(Failure::NoSolution)));
                };
                let (mut puzzle, mut offered) =
                    offer(base, &solution, recipe.kind, attempt, &mut rng);
                if offered.len() < *recipe.clues.start() {
                    return Ok(Some(Err(Failure::TooFewOffered(offered.len()))));
                }
                offered.shuffle(&mut rng);
                let kept = puzzle.clues.len();
                puzzle.clues.extend(offered.into_iter().map(|rule| Entry::new(rule, None)));
                if !self.is_only(&puzzle, &solution)? {
                    failure.get_or_insert(Failure::NeverUnique);
                    continue;
                }
                self.thin(&mut puzzle, &solution, kept, *recipe.clues.start())?;
                let added = puzzle.clues.len() - kept;
                if recipe.clues.contains(&added)
                    && matches!(self.check(&puzzle)?, Verdict::Unique(_))
                {
                    puzzle.clues[kept..]
                        .sort_by_key(|clue| clue.rules()[0].sites().first().copied());
                    return Ok(Some(Ok(puzzle)));
                } else if !matches!(failure, Some(Failure::TooManyNeeded(fewest)) if fewest < added)
                {
                    failure = Some(Failure::TooManyNeeded(added));
                }
            }
            Ok(None)
        };
        let outcome = self.budget.within(WORK, attempts)?.flatten();
        Ok(outcome.unwrap_or_else(|| Err(failure.unwrap_or(Failure::TooHard))))
    }

    /// Drops each clue after the first `kept` that uniqueness can do without, down to `fewest`.
    fn thin(
        &self,
        puzzle: &mut Puzzle,
        solution: &Solution,
        kept: usize,
        fewest: usize,
    ) -> Result<()> {
        for index in (kept..puzzle.clues.len()).rev() {
            if puzzle.clues.len() == kept + fewest {
                break;
            }
            let clue = puzzle.clues.remove(index);
            // A rival must break the dropped clue, and for a given that is one fact to narrow with.
            let spare = match (&clue.rules()[0], &clue.rules()[0].givens()[..]) {
                (Rule::Is(_), &[given]) => self.open(puzzle, &[(given, false)])?.next()?.is_none(),
                _ => self.is_only(puzzle, solution)?,
            };
            if !spare {
                puzzle.clues.insert(index, clue);
            }
        }
        Ok(())
    }

    /// Left to itself, a solver always finds the same solution. So it is given random facts to
    /// start from: a fresh and shorter start each time, until it can complete the board.
    fn random_solution(&self, puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Result<Option<Solution>> {
        for round in 0..ROUNDS {
            let mut start = self.random_start(puzzle, rng)?;
            start.truncate((start.len() * (ROUNDS - round)).div_ceil(ROUNDS + 4));
            let mut session = self.open(puzzle, &start)?;
            match self.budget.within(COMPLETION << (round / 8), || session.next())? {
                Some(Some(solution)) => return Ok(Some(solution)),
                Some(None) if start.is_empty() => return Ok(None),
                _ => {}
            }
        }
        self.solve(puzzle)
    }

    /// Random facts, each among the candidates that the earlier ones leave, until one cannot be.
    fn random_start(&self, puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Result<Vec<(Fact, bool)>> {
        let board = puzzle.board();
        let mut sites: Vec<Site> = (0..board.domains.len()).map(Site::new).collect();
        sites.shuffle(rng);
        puzzle.narrow(&mut Domains::new(board), &self.budget, |narrower, domains| {
            let mut facts = Vec::new();
            for site in sites {
                let Some(symbol) =
                    domains.of(site).iter().choose(rng).filter(|_| domains.of(site).has_several())
                else {
                    continue;
                };
                domains.assume(Fact { site, symbol }, true);
                narrower.run(domains, &self.budget)?;
                if domains.is_impossible() {
                    break;
                }
                facts.push((Fact { site, symbol }, true));
            }
            Ok(facts)
        })
    }
}

/// `base` with the clues that its kind always has, and the clues to choose from.
fn offer(
    base: &Puzzle,
    solution: &Solution,
    kind: &dyn Offer,
    attempt: usize,
    rng: &mut ChaCha8Rng,
) -> (Puzzle, Vec<Rule>) {
    let told: Vec<bool> = base.givens().iter().map(Option::is_some).collect();
    let Offered { fixed, optional } = kind.offer(solution, &told, attempt, rng);
    let mut puzzle = base.clone();
    puzzle.clues.extend(fixed.into_iter().map(|rule| Entry::new(rule, None)));
    (puzzle, optional)
}

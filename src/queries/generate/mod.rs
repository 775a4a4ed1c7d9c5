//! New puzzles: a random solution, all the clues that it offers, and then as few as stay unique.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Search, Verdict};
use crate::board::{Fact, Site, Solution};
use crate::error::{Error, Result};
use crate::puzzle::{Entry, Format, Puzzle};
use crate::rules::{Constraint, Offer, Offered};
use crate::text::{InputError, counted};

/// The solutions that are tried for one puzzle, and the work allowed for them all.
const ATTEMPTS: usize = 2000;
const WORK: u64 = 400_000_000;
/// The random starts that are tried for one solution, and the work allowed for completing the first.
const ROUNDS: usize = 40;
const COMPLETION: u64 = 300_000;

/// What [`generate`](crate::generate) is to make. Start from the default, and set what you need.
///
/// ```
/// let mut recipe = puzzlec::Recipe::default();
/// recipe.seed = 7;
/// recipe.clues = Some(30..=30);
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed and number give the same puzzle.
    pub seed: u64,
    /// The puzzle's place in its batch, counting from 1.
    pub number: usize,
    /// How many clues it may have, counting those of the base. Down to the start of this range,
    /// no added clue is spare. `None` is all that its format allows.
    pub clues: Option<RangeInclusive<usize>>,
    /// The format that it is meant for, which picks the kind of clue. `None` is the base's own.
    pub format: Option<Format>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { seed: 0, number: 1, clues: None, format: None }
    }
}

/// A recipe, worked out for one base.
struct Order {
    offer: &'static dyn Offer,
    /// The clues of that kind that the base has, and how many are to be added.
    own: usize,
    added: RangeInclusive<usize>,
}

impl Order {
    fn new(base: &Puzzle, recipe: &Recipe) -> Result<Self> {
        // A puzzle file can hold any kind of clue, so it leaves the choice to the base.
        let format = recipe.format.filter(|&format| format != Format::Toml);
        if let Some(format) = format {
            format.admit_family(base)?;
        }
        let row = format.unwrap_or(base.format).row();
        let own = base
            .clues
            .iter()
            .flat_map(Entry::rules)
            .filter(|rule| row.offer.includes(rule))
            .count();
        let (fewest, most) = recipe.clues.clone().unwrap_or(row.clues.clone()).into_inner();
        let refusal = if !row.clues.contains(&fewest) || !row.clues.contains(&most) {
            format!("the contest allows --clues from {} to {}", row.clues.start(), row.clues.end())
        } else if most < own {
            format!("the file has {} already", counted(own, "such clue"))
        } else {
            return Ok(Self {
                offer: row.offer,
                own,
                added: fewest.saturating_sub(own)..=most - own,
            });
        };
        Err(InputError::new(refusal).into())
    }
}

/// The best that came of the attempts so far.
enum Shortfall {
    /// The work ran out, perhaps while a puzzle that had come down to so many clues was thinned.
    TooHard(Option<usize>),
    /// Every solution that was tried, with all its clues, still had a rival.
    NeverUnique,
    /// The fewest clues that any attempt came down to.
    TooManyNeeded(usize),
}

impl Search<'_> {
    /// `base` with clues added until it is unique.
    pub fn generate(&self, base: &Puzzle, recipe: &Recipe) -> Result<Puzzle> {
        let order = Order::new(base, recipe)?;
        let mut rng = ChaCha8Rng::seed_from_u64(recipe.seed);
        rng.set_stream(recipe.number as u64);
        let mut shortfall = Shortfall::TooHard(None);
        let attempts = || {
            for attempt in 0..ATTEMPTS {
                let made = self.attempt(base, &order, attempt, &mut rng, &mut shortfall)?;
                let Some(puzzle) = made else {
                    if matches!(shortfall, Shortfall::TooHard(_)) {
                        shortfall = Shortfall::NeverUnique;
                    }
                    continue;
                };
                let clues = puzzle
                    .clues
                    .iter()
                    .flat_map(Entry::rules)
                    .filter(|rule| order.offer.includes(rule))
                    .count();
                if order.added.contains(&(clues - order.own))
                    && matches!(self.check(&puzzle)?, Verdict::Unique(_))
                {
                    return Ok(Some(puzzle));
                } else if !matches!(shortfall, Shortfall::TooManyNeeded(fewest) if fewest < clues) {
                    shortfall = Shortfall::TooManyNeeded(clues);
                }
            }
            Ok(None)
        };
        if let Some(puzzle) = self.budget.within(WORK, attempts)?.flatten() {
            return Ok(Puzzle { number: recipe.number, ..puzzle });
        }
        Err(Error::GaveUp(match shortfall {
            Shortfall::TooHard(Some(clues)) => {
                format!("gave up: below {} it takes too much search", counted(clues, "clue"))
            }
            Shortfall::TooHard(None) => {
                "gave up: it takes too much search; a higher --clues takes less".into()
            }
            Shortfall::NeverUnique => {
                "its clues cannot make it unique: every full board that was tried has a rival"
                    .into()
            }
            Shortfall::TooManyNeeded(fewest) => {
                format!("gave up: the sparsest that was found has {}", counted(fewest, "clue"))
            }
        }))
    }

    /// A unique puzzle of one random solution, unless that has a rival even with all its clues.
    fn attempt(
        &self,
        base: &Puzzle,
        order: &Order,
        attempt: usize,
        rng: &mut ChaCha8Rng,
        shortfall: &mut Shortfall,
    ) -> Result<Option<Puzzle>> {
        let no_solution = || {
            Error::GaveUp(
                "it has no solution to make a puzzle of; `puzzlec explain` says why".into(),
            )
        };
        let solution = self.random_solution(base, rng)?.ok_or_else(no_solution)?;
        let told: Vec<bool> = base.givens().iter().map(Option::is_some).collect();
        let Offered { fixed, mut optional } = order.offer.offer(&solution, &told, attempt, rng);
        if optional.len() < *order.added.start() {
            let most = counted(order.own + optional.len(), "clue");
            return Err(Error::GaveUp(format!("it has room for only {most}")));
        }
        optional.shuffle(rng);
        let mut puzzle = base.clone();
        let kept = puzzle.clues.len() + fixed.len();
        puzzle.clues.extend(fixed.into_iter().chain(optional).map(|rule| Entry::new(rule, None)));
        if !self.is_only(&puzzle, &solution)? {
            return Ok(None);
        }
        for index in (kept..puzzle.clues.len()).rev() {
            if puzzle.clues.len() == kept + order.added.start() {
                break;
            }
            if let Shortfall::TooHard(reached) = shortfall {
                *reached = Some(order.own + puzzle.clues.len() - kept);
            }
            let clue = puzzle.clues.remove(index);
            if !self.is_spare(&puzzle, &clue, &solution)? {
                puzzle.clues.insert(index, clue);
            }
        }
        puzzle.clues[kept..].sort_by_key(|clue| clue.rules()[0].sites().first().copied());
        Ok(Some(puzzle))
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
        puzzle.narrow(&mut puzzle.domains(), &self.budget, |narrower, domains| {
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

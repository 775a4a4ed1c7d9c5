//! New puzzles: a random solution, all the clues that it offers, and then as few as stay unique.

mod cages;
mod marks;
mod recipe;
mod sample;
mod thin;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use recipe::{Recipe, Symmetry};

use crate::board::Solution;
use crate::error::{Error, Result};
use crate::hints::{Level, Reach};
use crate::puzzle::{Entry, Puzzle};
use crate::queries::{Search, Verdict};
use crate::rules::{Offer, Offered};
use crate::text::counted;
use recipe::{Order, Stock};

/// The solutions that are tried for one puzzle, and the work allowed for them all.
const ATTEMPTS: usize = 2000;
const WORK: u64 = 400_000_000;
/// The same, for the further tries to come down to the start of a range of clues.
const FURTHER_ATTEMPTS: usize = 200;
const FURTHER_WORK: u64 = WORK / 50;

/// The best that came of the attempts so far. Each is closer than those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shortfall {
    /// The work ran out, perhaps while a puzzle that had come down to so many clues was thinned.
    TooHard(Option<usize>),
    /// Every solution that was tried, with all its clues, still had a rival.
    NeverUnique,
    /// Each was above the level that was asked for, even with all its clues.
    NeverEasyEnough,
    /// The fewest clues that any attempt came down to.
    TooManyNeeded(std::cmp::Reverse<usize>),
    /// The highest level that any attempt reached.
    TooEasy(Level),
}

/// The making of one puzzle.
struct Generator<'a> {
    search: &'a Search<'a>,
    order: Order<'a>,
    rng: ChaCha8Rng,
    attempt: usize,
    shortfall: Shortfall,
}

impl Search<'_> {
    /// `base` with clues added until it is unique.
    pub fn generate(&self, base: &Puzzle, recipe: &Recipe) -> Result<Puzzle> {
        let (order, mut rng) = (Order::new(base, recipe)?, ChaCha8Rng::seed_from_u64(recipe.seed));
        rng.set_stream(recipe.number as u64);
        let mut maker =
            Generator { search: self, order, rng, attempt: 0, shortfall: Shortfall::TooHard(None) };
        if let Some(puzzle) = self.budget.within(WORK, || maker.run(ATTEMPTS))?.flatten() {
            let puzzle = maker.sparser(puzzle)?;
            return Ok(Puzzle { number: recipe.number, ..puzzle });
        }
        Err(Error::GaveUp(match maker.shortfall {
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
            Shortfall::NeverEasyEnough => {
                "gave up: even with all its clues, each was harder than that".into()
            }
            Shortfall::TooManyNeeded(fewest) => {
                format!("gave up: the sparsest that was found has {}", counted(fewest.0, "clue"))
            }
            Shortfall::TooEasy(level) => format!("gave up: the hardest that was found is {level}"),
        }))
    }
}

impl Generator<'_> {
    /// The first puzzle that is all that was ordered, unless so many attempts in all have been made.
    fn run(&mut self, attempts: usize) -> Result<Option<Puzzle>> {
        while self.attempt < attempts {
            let made = match &self.order.stock {
                Stock::Offered(offer) => self.with_offered(*offer)?,
                Stock::Marks(kinds) => self.with_marks(&kinds.clone())?,
                Stock::Cages(kinds) => self.with_cages(&kinds.clone())?,
            };
            self.attempt += 1;
            if let Some(puzzle) = made.map(|puzzle| self.accept(puzzle)).transpose()?.flatten() {
                return Ok(Some(puzzle));
            }
            self.fall_short(Shortfall::NeverUnique);
        }
        Ok(None)
    }

    /// The first puzzle within a range of clues is seldom at its start, so it orders one with fewer
    /// for as long as that is quick.
    fn sparser(&mut self, mut best: Puzzle) -> Result<Puzzle> {
        if self.order.recipe.clues.is_none() {
            return Ok(best);
        }
        let (fewest, attempts) = (*self.order.added.start(), self.attempt + FURTHER_ATTEMPTS);
        self.search.budget.within(FURTHER_WORK, || {
            while self.clues_in(&best) > self.order.own + fewest {
                self.order.added = fewest..=self.clues_in(&best) - self.order.own - 1;
                let Some(sparser) = self.run(attempts)? else { break };
                best = sparser;
            }
            Ok(())
        })?;
        Ok(best)
    }

    /// The clues of the kind that is being added.
    fn clues_in(&self, puzzle: &Puzzle) -> usize {
        puzzle.clues.iter().filter(|clue| self.order.stock.includes(clue)).count()
    }

    fn fall_short(&mut self, shortfall: Shortfall) {
        self.shortfall = self.shortfall.max(shortfall);
    }

    /// The puzzle as it will be read, if it is all that was ordered.
    fn accept(&mut self, mut puzzle: Puzzle) -> Result<Option<Puzzle>> {
        let Order { stock, own, added, recipe, .. } = &self.order;
        let clues = self.clues_in(&puzzle);
        if clues - own > *added.end() {
            self.fall_short(Shortfall::TooManyNeeded(std::cmp::Reverse(clues)));
            return Ok(None);
        } else if clues - own < *added.start() {
            return Ok(None);
        } else if !matches!(stock, Stock::Offered(_)) {
            puzzle = puzzle.afresh()?;
        }
        let Verdict::Unique(solution) = self.search.check(&puzzle)? else { return Ok(None) };
        // An empty answer is no puzzle, so it is taken only if the board seems to have no other.
        if solution.is_empty() && self.attempt != ATTEMPTS {
            return Ok(None);
        }
        let Some(wanted) = recipe.difficulty else { return Ok(Some(puzzle)) };
        match self.search.reach(&puzzle, &solution, wanted)? {
            Reach::Solved(grade) if grade.level == wanted => return Ok(Some(puzzle)),
            Reach::Solved(grade) => self.fall_short(Shortfall::TooEasy(grade.level)),
            _ => self.fall_short(Shortfall::NeverEasyEnough),
        }
        Ok(None)
    }

    fn solution_of(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        let none = || {
            Error::GaveUp(
                "it has no solution to make a puzzle of; `puzzlec explain` says why".into(),
            )
        };
        self.random_solution(puzzle)?.ok_or_else(none)
    }

    /// The clues of an offer that the base does not have.
    fn offered(&mut self, offer: &dyn Offer, solution: &Solution) -> [Vec<Entry>; 2] {
        let told: Vec<bool> = self.order.base.givens().iter().map(Option::is_some).collect();
        // Later attempts are offered stronger clues, which a hard puzzle cannot use.
        let is_hard =
            self.order.recipe.difficulty >= Some(Level::Hard) && self.order.recipe.clues.is_none();
        let strength = if is_hard { 0 } else { self.attempt };
        let Offered { fixed, optional } = offer.offer(solution, &told, strength, &mut self.rng);
        [fixed, optional]
            .map(|rules| rules.into_iter().map(|rule| Entry::new(rule, None)).collect())
    }

    fn with_offered(&mut self, offer: &dyn Offer) -> Result<Option<Puzzle>> {
        let base = self.order.base.clone();
        let solution = self.solution_of(&base)?;
        let [fixed, optional] = self.offered(offer, &solution);
        if optional.len() < *self.order.added.start() {
            let most = counted(self.order.own + optional.len(), "clue");
            return Err(Error::GaveUp(format!("it has room for only {most}")));
        }
        let groups = self.groups(optional);
        self.thin(base.with_more(&fixed), groups, &solution)
    }
}

//! New puzzles, by one method that knows no family.
//!
//! ```text
//! draw a layout, and solve it ─→ anneal until it looks right, and all its clues settle it ─→ thin
//! ```
//!
//! A family steers this with its [`Design`](crate::puzzle::Design).

mod anneal;
mod answer;
mod areas;
mod base;
mod cages;
mod census;
mod clues;
mod draft;
mod flaws;
mod follow;
mod layout;
mod order;
mod planting;
mod recipe;
mod rooms;
mod sample;
mod shortfall;
mod spots;
mod thin;

use std::cmp::Reverse;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use recipe::Recipe;

use crate::board::Solution;
use crate::error::Result;
use crate::hints::Level;
use crate::puzzle::{Entry, Puzzle};
use crate::queries::{Search, Session, Verdict};
use crate::rules::Offered;
use anneal::Goal;
use clues::Clues;
use draft::Draft;
use order::{Method, Order, gave_up};
use shortfall::Shortfall;

/// The solutions that are tried for one puzzle, and the work allowed for them all. A level gets twice that.
const ATTEMPTS: usize = 2000;
const WORK: u64 = 400_000_000;
/// Annealing gets more work for each cell beyond the usual, up to those of a large board.
const USUAL: usize = 100;
const LARGE: usize = 400;
/// Fewer solutions are tried where each is annealed.
const DRAFTS: usize = 200;
/// The attempts and the work for the further tries to come down to the start of a range of clues.
const FURTHER_ATTEMPTS: usize = 200;
const FURTHER_WORK: u64 = WORK / 50;

/// The work allowed on each cell for bringing one draft to its level. Another may be nearer to it.
const LEVEL_WORK: u64 = 1_200_000;
/// The drafts that may come to nothing, each after much work, and the same where the layout is fixed.
const FAILURES: usize = 8;
const FIXED_FAILURES: usize = 3;

/// The making of one puzzle.
struct Generator<'a> {
    search: &'a Search<'a>,
    order: &'a Order<'a>,
    /// The solver that changes the answer, if the layout is fixed.
    session: Option<Session<'a>>,
    rng: ChaCha8Rng,
    attempt: usize,
    failures: usize,
    /// The most clues that may be added, and the flaws that are put up with.
    most: usize,
    tolerance: usize,
    /// The level that thinning must not go beyond.
    ceiling: Level,
    shortfall: Shortfall,
}

impl Search<'_> {
    /// `base` with clues added until it is unique.
    pub fn generate(&self, base: &Puzzle, recipe: &Recipe) -> Result<Puzzle> {
        let (order, mut rng) = (Order::new(base, recipe)?, ChaCha8Rng::seed_from_u64(recipe.seed));
        // Each level has its own stream, or a seed would give the same answer at every level.
        let level = recipe.difficulty.map_or(0, |level| 1 + level as u64);
        rng.set_stream(level << 56 | recipe.number as u64);
        let mut generator = Generator {
            search: self,
            order: &order,
            session: None,
            rng,
            attempt: 0,
            failures: 0,
            most: *order.added.end(),
            tolerance: 0,
            ceiling: recipe.difficulty.unwrap_or(Level::Expert),
            shortfall: Shortfall::TooHard(None),
        };
        let mut work = if recipe.difficulty.is_some() { 2 * WORK } else { WORK };
        if order.method == Method::Anneal {
            work = work * order.base.board().shape.area().clamp(USUAL, LARGE) as u64 / USUAL as u64;
        }
        let made = self.budget.within(work, || {
            generator.rule_out()?;
            generator.run(if order.method == Method::Anneal { DRAFTS } else { ATTEMPTS })
        })?;
        match made.flatten() {
            Some(puzzle) => Ok(Puzzle { number: recipe.number, ..generator.sparser(puzzle)? }),
            None => gave_up(format!("gave up: {}", generator.shortfall.words(&order))),
        }
    }
}

impl Generator<'_> {
    /// The first puzzle that is all that was ordered, unless so many attempts in all have been made.
    fn run(&mut self, attempts: usize) -> Result<Option<Puzzle>> {
        let failures = if self.order.has_layout() { FAILURES } else { FIXED_FAILURES };
        while self.attempt < attempts && self.failures < failures {
            let made = self.attempt()?;
            self.attempt += 1;
            if let Some(puzzle) = made.map(|puzzle| self.accept(puzzle)).transpose()?.flatten() {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    fn attempt(&mut self) -> Result<Option<Puzzle>> {
        let Some(draft) = self.first_draft()? else { return Ok(self.fail(Shortfall::NoLayout)) };
        let sites = draft.blank.board().open_sites().count();
        let stirs = if self.has_random_starts() || self.starts_from_areas() {
            0
        } else if self.order.has_layout() {
            sites / 2
        } else {
            2 * sites
        };
        let Some(draft) = self.anneal(draft, Goal::Looks(stirs))? else { return Ok(None) };
        let made = match self.order.method {
            Method::Offer => self.with_offered(&draft.solution)?,
            Method::Cages => self.with_cages(draft)?,
            Method::Anneal => return self.with_own_clues(draft),
        };
        if made.is_none() {
            self.fall_short(Shortfall::NeverUnique);
        }
        Ok(made)
    }

    fn with_offered(&mut self, solution: &Solution) -> Result<Option<Puzzle>> {
        let Order { base, recipe, offer, own, added, .. } = self.order;
        let told: Vec<bool> = base.givens().iter().map(Option::is_some).collect();
        // Later attempts are offered stronger clues, which a hard puzzle cannot use.
        let is_hard = recipe.difficulty >= Some(Level::Hard) && recipe.clues.is_none();
        let strength = if is_hard { 0 } else { self.attempt };
        let Offered { fixed, optional } = offer.offer(solution, &told, strength, &mut self.rng);
        if optional.len() < *added.start() {
            return gave_up(Shortfall::TooFew(own + optional.len()).words(self.order));
        }
        let entry = |rule| Entry::new(rule, None);
        let fixed = base.clues.iter().cloned().chain(fixed.into_iter().map(entry)).collect();
        let givens = self.order.lots(optional.into_iter().map(entry).collect());
        self.thin(base, Clues { fixed, marks: Vec::new(), givens }, solution)
    }

    fn with_own_clues(&mut self, draft: Draft) -> Result<Option<Puzzle>> {
        let Some(mut draft) = self.anneal(draft, Goal::Unique)? else {
            return Ok(self.fail(Shortfall::NeverUnique));
        };
        let Order { recipe, design, .. } = self.order;
        let work = self.work_for_each_cell(LEVEL_WORK);
        if let Some(level) = recipe.difficulty {
            // Thinning makes a puzzle harder. Where no clue can go, only another draft does.
            let Clues { marks, givens, .. } = self.all_clues(&draft, self.is_faithful())?;
            let can_thin = !marks.is_empty() || !givens.is_empty() && design.givens != Some(100);
            let goal = if can_thin { Goal::AtMost(level) } else { Goal::Exactly(level) };
            let Some(graded) = self.graded(&draft, goal, work)? else {
                let whole = self.with_all_clues(&draft, self.is_faithful())?;
                let made = whole.map(|whole| self.accept(whole)).transpose()?.flatten();
                return Ok(made.or_else(|| self.fail(Shortfall::NeverEasyEnough)));
            };
            draft = graded;
        } else if self.order.is_for_people() {
            let graded = self.graded(&draft, Goal::AtMost(Level::Hard), work / 4)?;
            self.ceiling = if graded.is_some() { Level::Hard } else { Level::Expert };
            draft = graded.unwrap_or(draft);
        }
        let clues = self.all_clues(&draft, self.is_faithful())?;
        self.thin(&draft.blank, clues, &draft.solution)
    }

    fn graded(&mut self, draft: &Draft, goal: Goal, work: u64) -> Result<Option<Draft>> {
        if goal == Goal::AtMost(Level::Expert) {
            return Ok(Some(draft.clone()));
        }
        let search = self.search;
        Ok(search.budget.within(work, || self.anneal(draft.clone(), goal))?.flatten())
    }

    /// The first puzzle within a range of clues is seldom at its start, so it orders one with fewer
    /// for as long as that is quick.
    fn sparser(&mut self, mut best: Puzzle) -> Result<Puzzle> {
        let order = self.order;
        if order.recipe.clues.is_none() {
            return Ok(best);
        }
        let attempts = self.attempt + FURTHER_ATTEMPTS;
        self.search.budget.within(FURTHER_WORK, || {
            while order.clues_in(&best) > order.own + order.added.start() {
                self.most = order.clues_in(&best) - order.own - 1;
                let Some(sparser) = self.run(attempts)? else { break };
                best = sparser;
            }
            Ok(())
        })?;
        Ok(best)
    }

    fn fall_short(&mut self, shortfall: Shortfall) {
        self.shortfall = self.shortfall.max(shortfall);
    }

    fn fail(&mut self, shortfall: Shortfall) -> Option<Puzzle> {
        self.fall_short(shortfall);
        self.failures += 1;
        None
    }

    /// The puzzle as it will be read, if it is all that was ordered.
    fn accept(&mut self, mut puzzle: Puzzle) -> Result<Option<Puzzle>> {
        let Order { method, own, added, recipe, .. } = self.order;
        let clues = self.order.clues_in(&puzzle);
        if clues.saturating_sub(*own) > self.most {
            self.fall_short(Shortfall::TooManyNeeded(Reverse(clues)));
            return Ok(None);
        } else if clues < own + added.start() {
            self.fall_short(Shortfall::TooFew(clues));
            return Ok(None);
        } else if *method != Method::Offer {
            puzzle = puzzle.reread()?;
        }
        let Verdict::Unique(solution) = self.search.check(&puzzle)? else {
            self.fall_short(Shortfall::NeverUnique);
            return Ok(None);
        };
        let Some(wanted) = recipe.difficulty else { return Ok(Some(puzzle)) };
        // A walk that is held to a level fails sooner, but the free one of `grade` has the last word.
        let walk = |most| self.search.reach(&puzzle, &solution, most);
        let mut level = walk(wanted)?.level(wanted);
        if level == Some(wanted) && wanted < Level::Expert {
            level = walk(Level::Expert)?.level(wanted);
        }
        match level {
            Some(level) if level == wanted => return Ok(Some(puzzle)),
            Some(level) => self.fall_short(Shortfall::TooEasy(level)),
            None => self.fall_short(Shortfall::NeverEasyEnough),
        }
        Ok(None)
    }
}

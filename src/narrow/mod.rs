//! Narrowing: propagators remove what cannot be, until none can remove more.
//!
//! The cheap ones go first, and a costly one runs only when all cheaper ones are stuck.

pub mod cover;
mod houses;
mod overlap;
mod pairs;
mod schedule;

pub use houses::{Houses, Singles};
pub use overlap::Overlaps;
pub use pairs::Pairs;
pub use schedule::Schedule;

use crate::board::{Domains, Site};
use crate::budget::Budget;
use crate::error::Result;
use schedule::Agenda;

/// A long chain of deductions can need a costly run for every link. So the costs of all runs may
/// come to this, and what is left then goes to the solver.
const ALLOWANCE: usize = 400_000_000;
/// The cost after which the clock is looked at again.
const BETWEEN_CHECKS: usize = 1_000_000;

/// One kind of deduction. It never tries a value to see it fail: search is the solver's job.
///
/// What it has to remember belongs in [`Domains::with_state`], so that puzzles can share it.
pub trait Propagator: Send + Sync {
    fn tier(&self) -> Tier;

    /// The sites whose changes wake a propagator of [`Tier::Local`]. Any change wakes the others.
    fn watches(&self) -> &[Site] {
        &[]
    }

    /// Roughly the steps of one run.
    fn cost(&self) -> usize;

    fn run(&self, domains: &mut Domains);
}

/// When a propagator runs. Each tier waits until those before it are stuck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Its first run is its last, as for a given.
    Once,
    /// It runs to its own fixpoint, and is so quick that it goes before all else.
    Quick,
    /// It looks at a few sites.
    Local,
    /// It looks at the whole board.
    Wide,
    /// It looks at the whole board, and seldom finds anything.
    Costly,
    LastResort,
}

/// Narrows by the propagators of a family and those of one puzzle's clues.
#[derive(Clone)]
pub struct Narrower<'a> {
    agendas: [Agenda<'a>; 2],
    spent: usize,
}

impl<'a> Narrower<'a> {
    pub fn new(family: &'a Schedule<'a>, clues: &'a Schedule<'a>) -> Self {
        Self { agendas: [Agenda::new(family), Agenda::new(clues)], spent: 0 }
    }

    /// Narrows until no propagator has more to say, and may be called again after a change.
    pub fn run(&mut self, domains: &mut Domains, budget: &Budget) -> Result<()> {
        let has_watchers = self.agendas.iter().any(Agenda::has_watchers);
        let mut next_check = self.spent + BETWEEN_CHECKS;
        while !domains.is_impossible() && self.spent < ALLOWANCE {
            if has_watchers {
                for site in domains.take_changed() {
                    self.agendas.iter_mut().for_each(|agenda| agenda.wake(site));
                }
            }
            let [family, clues] = &mut self.agendas;
            let agenda = match (family.due(domains), clues.due(domains)) {
                (None, None) => break,
                (Some(ours), Some(theirs)) if theirs < ours => clues,
                (Some(_), _) => family,
                (None, Some(_)) => clues,
            };
            self.spent += agenda.run_next(domains);
            if self.spent > next_check {
                budget.spend(0)?;
                next_check = self.spent + BETWEEN_CHECKS;
            }
        }
        Ok(())
    }
}

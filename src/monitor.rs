//! A window on work in progress, for another thread or for afterwards.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::budget::Cancel;

/// Collects [`Stats`] about the calls whose [`Options`](crate::Options) have it.
///
/// ```
/// let monitor = std::sync::Arc::new(puzzlec::Monitor::default());
/// let mut options = puzzlec::Options::default();
/// options.monitor = Some(monitor.clone());
/// puzzlec::check(&puzzlec::read("extends = 'latin'")?[0], &options)?;
/// assert_eq!((monitor.stats().solves, monitor.stats().solutions), (2, 2));
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Monitor {
    stats: Mutex<Stats>,
    pub(crate) stop: Cancel,
}

/// The size of the first formula, and the work on all of them. See [`Monitor`].
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The variables of the first formula.
    pub variables: usize,
    /// Its clauses.
    pub clauses: usize,
    /// The literals in those.
    pub literals: usize,
    /// The calls to a solver.
    pub solves: usize,
    /// The solutions that they gave.
    #[serde(skip)]
    pub solutions: usize,
    /// Milliseconds of deduction.
    pub narrow_ms: f64,
    /// Milliseconds of writing clauses.
    pub lower_ms: f64,
    /// Milliseconds in a solver.
    pub solve_ms: f64,
    /// Milliseconds of judging solutions.
    pub check_ms: f64,
    #[serde(skip)]
    pub(crate) formulas: usize,
}

impl Monitor {
    /// The figures so far. Times are rounded to microseconds.
    pub fn stats(&self) -> Stats {
        let mut stats = self.lock().clone();
        for time in
            [&mut stats.narrow_ms, &mut stats.lower_ms, &mut stats.solve_ms, &mut stats.check_ms]
        {
            *time = (*time * 1000.0).round() / 1000.0;
        }
        stats
    }

    /// Ends the calls that have this monitor and a timeout, as if their time were up. A
    /// [`Cancel`] needs no timeout.
    ///
    /// ```
    /// let mut options = puzzlec::Options::default();
    /// options.timeout = Some(std::time::Duration::MAX);
    /// options.monitor.insert(Default::default()).stop();
    /// assert!(matches!(puzzlec::solve(&puzzlec::family("sudoku")?, &options), Err(puzzlec::Error::Timeout)));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn stop(&self) {
        self.stop.cancel();
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Stats> {
        self.stats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

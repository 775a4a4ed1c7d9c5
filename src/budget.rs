//! How long a job may go on: by the clock, and by work done.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

use crate::error::{Error, Result};
use crate::options::Options;

/// Ends calls from another thread. Its clones are all one switch.
///
/// ```
/// let mut options = puzzlec::Options::default();
/// let cancel = options.cancel.insert(Default::default()).clone();
/// std::thread::spawn(move || cancel.cancel());
/// let endless = puzzlec::count(&puzzlec::family("sudoku")?, &options, u64::MAX);
/// assert!(matches!(endless, Err(puzzlec::Error::Cancelled)));
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Each call whose [`Options`] have it fails with [`Error::Cancelled`], now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Work is literals loaded plus bytes of proof that the search would write. Unlike time it is the
/// same on every machine, so a limit on it keeps results repeatable.
#[derive(Default)]
pub struct Budget {
    deadline: Option<Instant>,
    /// The monitor's switch, which brings the deadline forward.
    stop: Option<Cancel>,
    cancel: Option<Cancel>,
    spent: Cell<u64>,
    limit: Cell<Option<u64>>,
    /// A further limit, which rises by the size of each formula that is loaded.
    search_limit: Cell<Option<u64>>,
}

impl Budget {
    pub fn of(options: &Options) -> Self {
        let deadline = options.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let stop =
            options.timeout.and(options.monitor.as_ref()).map(|monitor| monitor.stop.clone());
        let cancel = options.cancel.clone();
        Self { deadline, stop, cancel, limit: Cell::new(options.work), ..Self::default() }
    }

    pub fn is_limited(&self) -> bool {
        let has_switch = self.stop.is_some() || self.cancel.is_some();
        self.deadline.is_some() || has_switch || self.nearest_limit().is_some()
    }

    /// Counts `work`, and fails once the job is cancelled, or its time or work has run out.
    pub fn spend(&self, work: usize) -> Result<()> {
        self.spent.set(self.spent.get() + work as u64);
        if self.cancel.as_ref().is_some_and(Cancel::is_set) {
            return Err(Error::Cancelled);
        }
        let tired = self.nearest_limit().is_some_and(|limit| self.spent.get() > limit);
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let stopped = self.stop.as_ref().is_some_and(Cancel::is_set);
        if tired || late || stopped { Err(Error::Timeout) } else { Ok(()) }
    }

    fn nearest_limit(&self) -> Option<u64> {
        self.limit.get().into_iter().chain(self.search_limit.get()).min()
    }

    /// Counts the literals of a formula, which are work but no search.
    pub fn load(&self, literals: usize) -> Result<()> {
        self.search_limit.update(|limit| limit.map(|it| it.saturating_add(literals as u64)));
        self.spend(literals)
    }

    /// The result of `job`, or `None` if it takes more than `work`.
    pub fn within<T>(&self, work: u64, job: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        self.under(&self.limit, work, job)
    }

    /// The same, however large its formulas are.
    pub fn within_search<T>(
        &self,
        work: u64,
        job: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        self.under(&self.search_limit, work, job)
    }

    fn under<T>(
        &self,
        limit: &Cell<Option<u64>>,
        work: u64,
        job: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        let outer = limit.get();
        limit.set(Some(self.spent.get().saturating_add(work).min(outer.unwrap_or(u64::MAX))));
        let result = job();
        limit.set(outer);
        match result {
            Err(Error::Timeout) => self.spend(0).map(|()| None),
            result => result.map(Some),
        }
    }
}

//! How long a job may go on: by the clock, and by work done.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::options::Options;

/// Work is literals loaded plus bytes of proof that the search would write. Unlike time it is the
/// same on every machine, so a limit on it keeps results repeatable.
pub struct Budget {
    deadline: Option<Instant>,
    /// What can end the job before that.
    monitor: Option<Arc<Monitor>>,
    spent: Cell<u64>,
    limit: Cell<Option<u64>>,
    /// A further limit, which rises by the size of each formula that is loaded.
    search_limit: Cell<Option<u64>>,
}

impl Budget {
    pub fn new(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let (spent, limit, search_limit) = Default::default();
        Self { deadline, monitor: None, spent, limit, search_limit }
    }

    pub fn of(options: &Options) -> Self {
        let monitor = options.timeout.and(options.monitor.as_ref()).cloned();
        Self { monitor, ..Self::new(options.timeout) }
    }

    pub fn is_limited(&self) -> bool {
        self.deadline.is_some() || self.monitor.is_some() || self.nearest_limit().is_some()
    }

    /// Counts `work`, and fails with [`Error::Timeout`] once time or work has run out.
    pub fn spend(&self, work: usize) -> Result<()> {
        self.spent.set(self.spent.get() + work as u64);
        let tired = self.nearest_limit().is_some_and(|limit| self.spent.get() > limit);
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let stopped = self.monitor.as_ref().is_some_and(|monitor| monitor.is_stopped());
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

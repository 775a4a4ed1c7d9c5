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
}

impl Budget {
    pub fn new(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline, monitor: None, spent: Cell::new(0), limit: Cell::new(None) }
    }

    pub fn of(options: &Options) -> Self {
        let monitor = options.timeout.and(options.monitor.as_ref()).cloned();
        Self { monitor, ..Self::new(options.timeout) }
    }

    pub fn is_limited(&self) -> bool {
        self.deadline.is_some() || self.monitor.is_some() || self.limit.get().is_some()
    }

    /// Counts `work`, and fails with [`Error::Timeout`] once time or work has run out.
    pub fn spend(&self, work: usize) -> Result<()> {
        self.spent.set(self.spent.get() + work as u64);
        let tired = self.limit.get().is_some_and(|limit| self.spent.get() > limit);
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let stopped = self.monitor.as_ref().is_some_and(|monitor| monitor.is_stopped());
        if tired || late || stopped { Err(Error::Timeout) } else { Ok(()) }
    }

    /// The result of `job`, or `None` if it takes more than `work`.
    pub fn within<T>(&self, work: u64, job: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        let outer = self.limit.get();
        self.limit.set(Some(self.spent.get().saturating_add(work).min(outer.unwrap_or(u64::MAX))));
        let result = job();
        self.limit.set(outer);
        match result {
            Err(Error::Timeout) => self.spend(0).map(|()| None),
            result => result.map(Some),
        }
    }
}

//! Prints the reports of parallel jobs in the order of the input.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::progress::PROGRESS;
use super::status::{self, Status};
use super::wording::harmless;

/// The bytes that are gathered for one write.
const CHUNK: usize = 1 << 16;
/// The memory that finished reports may take while they wait for a slow one.
const BACKLOG: usize = 16 << 20;

/// What one job has to say.
#[derive(Default)]
pub struct Report {
    pub out: String,
    pub messages: String,
    pub status: Status,
    /// Whether the program ends after it.
    pub is_last: bool,
}

impl Report {
    fn size(&self) -> usize {
        self.out.capacity() + self.messages.capacity() + 2 * size_of::<Self>()
    }
}

pub struct Printer<'a> {
    state: Mutex<State<'a>>,
    moved_on: Condvar,
}

struct State<'a> {
    out: &'a mut (dyn Write + Send),
    buffer: String,
    /// The job whose report is due.
    next: usize,
    waiting: BTreeMap<usize, Report>,
    backlog: usize,
    sleepers: usize,
    status: Status,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut (dyn Write + Send)) -> Self {
        let state = State {
            out,
            buffer: String::new(),
            next: 0,
            waiting: BTreeMap::new(),
            backlog: 0,
            sleepers: 0,
            status: Status::Fine,
        };
        Self { state: Mutex::new(state), moved_on: Condvar::new() }
    }

    /// Hands in the report of job `index`, and waits if too many are ahead of their turn.
    pub fn submit(&self, index: usize, report: Report) {
        let mut state = self.lock();
        if index == state.next {
            state.next += 1;
            state.print(&report);
        } else {
            state.backlog += report.size();
            state.waiting.insert(index, report);
        }
        while let Some(report) = {
            let next = state.next;
            state.waiting.remove(&next)
        } {
            state.backlog -= report.size();
            state.next += 1;
            state.print(&report);
        }
        if state.sleepers > 0 {
            self.moved_on.notify_all();
        }
        drop(self.wait(state, |state| state.backlog <= BACKLOG));
    }

    /// Prints what job `index` has so far, once it is its turn, if that has grown large.
    pub fn spill(&self, index: usize, report: &mut Report) {
        if report.out.len() > 16 * CHUNK {
            self.wait(self.lock(), |state| state.next == index).print(report);
            (report.out, report.messages) = Default::default();
        }
    }

    /// Writes out what is gathered, and gives the status so far.
    pub fn flush(&self) -> Status {
        let mut state = self.lock();
        state.flush();
        state.status
    }

    fn lock(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'g>(
        &self,
        mut state: MutexGuard<'g, State<'a>>,
        ready: impl Fn(&State) -> bool,
    ) -> MutexGuard<'g, State<'a>> {
        state.sleepers += 1;
        state = self
            .moved_on
            .wait_while(state, |state| !ready(state))
            .unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state
    }
}

impl State<'_> {
    fn print(&mut self, report: &Report) {
        self.buffer += &harmless(&report.out);
        self.status = self.status.max(report.status);
        if self.buffer.len() > CHUNK || !report.messages.is_empty() || report.is_last {
            self.flush();
        }
        if !report.messages.is_empty() {
            PROGRESS.suspend(|| status::tell(&report.messages));
        }
        if report.is_last {
            PROGRESS.finish();
            super::exit::exit(self.status.code());
        }
    }

    /// Output that cannot be written ends the program, since no later job could be heard either.
    fn flush(&mut self) {
        let text = std::mem::take(&mut self.buffer);
        if !text.is_empty()
            && let Err(error) = PROGRESS
                .suspend(|| self.out.write_all(text.as_bytes()).and_then(|()| self.out.flush()))
        {
            let (status, messages) =
                Status::of(&anyhow::Error::new(error).context("cannot write the output"));
            self.print(&Report { status, messages, is_last: true, ..Report::default() });
        }
    }
}

//! Runs a job on each item of a stream, on several threads, with output in the stream's order.
//!
//! Each worker takes the next item itself, so a slow one holds up nothing but its own output. A
//! ticker flushes what is due every few milliseconds, so that nothing waits for the next input.

use std::io::{self, IsTerminal, Write};
use std::iter::{Enumerate, Fuse};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::Result;

use super::printer::{Printer, Report};
use super::progress::PROGRESS;
use super::status::{self, Status};

const TICK: Duration = Duration::from_millis(10);

/// A job's way to the output.
pub struct Job<'a, 'o> {
    pub report: Report,
    /// False if what it prints goes to a file.
    pub is_on_stdout: bool,
    printer: &'a Printer<'o>,
    index: usize,
}

/// What a job writes is whole characters, as that of `serde_json` is.
impl Write for Job<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.report.out += &String::from_utf8_lossy(bytes);
        self.spill();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Job<'_, '_> {
    /// Keeps a job that prints much from holding it all.
    pub fn spill(&mut self) {
        self.printer.spill(self.index, &mut self.report);
    }

    /// Does `work` as a job that prints to `out`. Its status and its messages stay with this one.
    pub fn divert(
        &mut self,
        out: &mut (dyn Write + Send),
        work: impl FnOnce(&mut Job) -> Result<()>,
    ) -> Result<()> {
        let printer = Printer::new(out);
        let mut job =
            Job { report: Report::default(), is_on_stdout: false, printer: &printer, index: 0 };
        let outcome = work(&mut job);
        let out = std::mem::take(&mut job.report.out);
        self.report = job.report;
        printer.submit(0, Report { out, ..Report::default() });
        printer.flush();
        outcome
    }

    /// Reports an error. After one of I/O, such as a solver that cannot start, the rest would fail too.
    pub fn fail(&mut self, error: &anyhow::Error) {
        let (status, message) = Status::of(error);
        self.report.status = self.report.status.max(status);
        self.report.messages += &message;
        self.report.is_last |= status::io_error(error).is_some();
    }
}

struct Batch<'o, I, F> {
    items: Mutex<Enumerate<Fuse<I>>>,
    work: F,
    printer: Printer<'o>,
    /// The threads that may still be started, and those that are working rather than reading.
    spare: AtomicUsize,
    busy: AtomicUsize,
    /// Each worker holds a sender, so this is cut off when the last has ended.
    all_ended: Mutex<Receiver<()>>,
}

/// An item that is an error is reported in its place, and the batch goes on.
pub fn run<T>(
    items: impl Iterator<Item = Result<T>> + Send,
    jobs: Option<NonZeroUsize>,
    out: &mut (dyn Write + Send),
    work: impl Fn(T, &mut Job) -> Result<()> + Sync,
) -> Result<Status> {
    let jobs = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let (alive, all_ended) = mpsc::channel();
    let batch = Batch {
        items: Mutex::new(items.fuse().enumerate()),
        work,
        printer: Printer::new(out),
        spare: AtomicUsize::new(jobs.min(1024) - 1),
        busy: AtomicUsize::new(0),
        all_ended: Mutex::new(all_ended),
    };
    thread::scope(|scope| batch.worker(scope, alive));
    PROGRESS.finish();
    Ok(batch.printer.flush())
}

impl<T, I: Iterator<Item = Result<T>> + Send, F: Fn(T, &mut Job) -> Result<()> + Sync>
    Batch<'_, I, F>
{
    /// On finding work, a worker starts one more, so that a short input starts few threads.
    fn worker<'s>(&'s self, scope: &'s Scope<'s, '_>, alive: Sender<()>) {
        let next = || self.items.lock().unwrap_or_else(PoisonError::into_inner).next();
        let mut invitation = Some(alive.clone());
        // One puzzle is done without a ticker, unless there is a terminal for its progress.
        let first_with_ticker = usize::from(!io::stderr().is_terminal());
        while let Some((index, item)) = next() {
            if index == first_with_ticker {
                let _ = thread::Builder::new().spawn_scoped(scope, || self.ticker());
            }
            if let Some(alive) = invitation.take()
                && self.spare.fetch_update(Relaxed, Relaxed, |spare| spare.checked_sub(1)).is_ok()
            {
                // If the system has no more threads to give, those that it gave will do.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.worker(scope, alive));
            }
            self.busy.fetch_add(1, Relaxed);
            let mut job = Job {
                report: Report::default(),
                is_on_stdout: true,
                printer: &self.printer,
                index,
            };
            match item {
                Ok(item) => (self.work)(item, &mut job).unwrap_or_else(|error| job.fail(&error)),
                Err(error) => (job.report.status, job.report.messages) = Status::of(&error),
            }
            self.printer.submit(index, job.report);
            if index < first_with_ticker {
                self.printer.flush();
            }
            self.busy.fetch_sub(1, Relaxed);
            PROGRESS.puzzles.add(1);
        }
    }

    fn ticker(&self) {
        let all_ended = self.all_ended.lock().unwrap_or_else(PoisonError::into_inner);
        let mut busy = Duration::ZERO;
        while all_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            self.printer.flush();
            // Time spent waiting for someone to type is no reason for a progress bar.
            if self.busy.load(Relaxed) > 0 {
                busy += TICK;
                PROGRESS.tick(busy);
            }
        }
    }
}

//! A progress bar, for a terminal and for work that has gone on a while.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use puzzlec::Monitor;

use crate::wording::counted;

/// What has been done so far in this process.
pub static PROGRESS: Progress = Progress {
    puzzles: Counter::new(),
    monitor: OnceLock::new(),
    done: Counter::new(),
    total: Counter::new(),
    bar: OnceLock::new(),
};

pub struct Counter(AtomicU64);

impl Counter {
    const fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

pub struct Progress {
    pub puzzles: Counter,
    monitor: OnceLock<Option<Arc<Monitor>>>,
    /// Bytes of input or puzzles to generate. The total is 0 if it is not known.
    pub done: Counter,
    pub total: Counter,
    bar: OnceLock<Option<ProgressBar>>,
}

impl Progress {
    /// Where the library reports the work within puzzles, if there is a terminal to show it.
    pub fn monitor(&self) -> Option<Arc<Monitor>> {
        self.monitor.get_or_init(|| io::stderr().is_terminal().then(Arc::default)).clone()
    }

    /// Draws the bar, once the program has been `busy` for long enough.
    pub fn tick(&self, busy: Duration) {
        if busy < Duration::from_millis(500) {
            return;
        }
        let Some(bar) =
            self.bar.get_or_init(|| io::stderr().is_terminal().then(ProgressBar::no_length))
        else {
            return;
        };
        let (done, total) = (self.done.get(), self.total.get());
        // Input that has all been read says nothing about the work that is left.
        let template =
            if done < total { "{spinner} {msg} {wide_bar} {percent}%" } else { "{spinner} {msg}" };
        bar.set_style(
            ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        let puzzles = counted(self.puzzles.get() as usize, "puzzle");
        let stats = self.monitor().map(|monitor| monitor.stats()).unwrap_or_default();
        let (solves, solutions) =
            (counted(stats.solves, "solve"), counted(stats.solutions, "solution"));
        bar.set_message(format!("{puzzles} done; {solves} gave {solutions}"));
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(Some(bar)) => bar.suspend(print),
            _ => print(),
        }
    }

    pub fn finish(&self) {
        self.bar.get().into_iter().flatten().for_each(ProgressBar::finish_and_clear);
    }
}

/// Input whose bytes count as work done.
pub struct Counted<R>(pub R);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| PROGRESS.done.add(bytes as u64))
    }
}

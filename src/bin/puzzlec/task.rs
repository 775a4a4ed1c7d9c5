//! One puzzle's turn in a command, and the ways to report on it in text and in JSON.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use puzzlec::{Error, Monitor, Options, Puzzle, Stats, Verdict};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::arguments::Reporting;
use crate::batch::{self, Job};
use crate::destination::{Destination, spool};
use crate::input::{InFile, PROSE, Stream};
use crate::status::Status;
use crate::wording::shown;

pub struct Task<'a, 'p, 'o> {
    pub job: &'a mut Job<'p, 'o>,
    pub json: bool,
    number: usize,
    /// Its file, if there are several.
    file: Option<&'a Path>,
    /// Where its own figures are kept, if they are to be reported.
    monitor: Option<Arc<Monitor>>,
}

/// One line of JSON.
#[derive(Serialize)]
struct Record<'a, B> {
    puzzle: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Cow<'a, str>>,
    #[serde(flatten)]
    body: B,
    /// They are read last, since the work may go on while the body is written.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "stats")]
    stats: Option<&'a Monitor>,
}

fn stats<S: Serializer>(monitor: &Option<&Monitor>, serializer: S) -> Result<S::Ok, S::Error> {
    monitor.map(Monitor::stats).serialize(serializer)
}

/// Runs `work` on each puzzle.
pub fn for_each(
    puzzles: Stream<(Puzzle, Option<&Path>)>,
    options: &Options,
    reporting: &Reporting,
    work: impl Fn(&Puzzle, &Options, &mut Task) -> Result<()> + Sync,
) -> Result<Status> {
    let is_folder = matches!(reporting.destination(), Destination::Folder(_));
    let numbered = puzzles.map(|item| item.map(|item| (item.0.number(), item)));
    run_all(numbered, reporting, |(_, (puzzle, file)), job| {
        // Two inputs would both write puzzle-1.
        job.report.is_last = is_folder && file.is_some();
        ensure!(!job.report.is_last, "-o DIR/ takes one input file");
        let task = Task::new(job, puzzle.number(), file, reporting.json());
        task.run(options, reporting.stats, |options, task| work(&puzzle, options, task))
    })
}

/// Runs `work` on each item, which comes with the number of its puzzle, and sends what it prints
/// where `-o` says. A file is written only if no puzzle is missing from it.
pub fn run_all<T>(
    items: impl Iterator<Item = Result<(usize, T)>> + Send,
    reporting: &Reporting,
    work: impl Fn((usize, T), &mut Job) -> Result<()> + Sync,
) -> Result<Status> {
    let extension = if reporting.json() { "json" } else { "out" };
    match reporting.destination() {
        Destination::Stdout => run_to(&mut io::stdout(), items, reporting, work),
        folder @ Destination::Folder(_) => {
            run_to(&mut io::stdout(), items, reporting, |item, job| {
                let (number, mut spool) = (item.0, spool());
                job.divert(&mut spool, |job| work(item, job))?;
                Ok(folder.write_spool(number, extension, spool)?)
            })
        }
        file => {
            let mut spool = spool();
            let status = run_to(&mut spool, items, reporting, work)?;
            let has_errors = reporting.json_errors && spool.stream_position()? > 0;
            if status != Status::Failed || has_errors {
                file.write_spool(1, extension, spool)?;
            }
            Ok(status)
        }
    }
}

/// Reports the puzzles that could not be read in their places.
fn run_to<T>(
    out: &mut (dyn Write + Send),
    items: impl Iterator<Item = Result<T>> + Send,
    reporting: &Reporting,
    work: impl Fn(T, &mut Job) -> Result<()> + Sync,
) -> Result<Status> {
    let is_on_stdout = matches!(reporting.destination(), Destination::Stdout);
    batch::run(items.map(Ok), reporting.threads.jobs, out, |item, job| {
        job.is_on_stdout = is_on_stdout;
        let error = match item {
            Ok(item) => return work(item, job),
            Err(error) => error,
        };
        (job.report.status, job.report.messages) = Status::of(&error);
        if reporting.json_errors
            && let Some(Error::Input(mistake)) = error.downcast_ref()
        {
            let file = error.downcast_ref().map(|InFile(file)| Path::new(file));
            let body =
                json!({ "status": "error", "line": mistake.line(), "message": mistake.message() });
            for number in mistake.puzzles() {
                Task::new(job, number, file, true).record(&body)?;
            }
        }
        Ok(())
    })
}

impl<'a, 'p, 'o> Task<'a, 'p, 'o> {
    pub fn new(
        job: &'a mut Job<'p, 'o>,
        number: usize,
        file: Option<&'a Path>,
        json: bool,
    ) -> Self {
        Self { job, json, number, file, monitor: None }
    }

    pub fn run(
        mut self,
        options: &Options,
        with_stats: bool,
        work: impl FnOnce(&Options, &mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut options = Cow::Borrowed(options);
        if with_stats {
            self.monitor = Some(Arc::default());
            options.to_mut().monitor.clone_from(&self.monitor);
        }
        work(&options, &mut self).map_err(|error| error.context(self.label()))?;
        if !self.json
            && let Some(monitor) = &self.monitor
        {
            self.note(in_words(&monitor.stats()));
        }
        Ok(())
    }

    /// "Puzzle 3", after its file if there are several.
    pub fn label(&self) -> String {
        let file = self.file.map(|file| shown(file) + ": ");
        format!("{}Puzzle {}", file.unwrap_or_default(), self.number)
    }

    /// Turns running out of time from an error into `None`.
    pub fn in_time<T>(&mut self, result: Result<T, Error>) -> Result<Option<T>> {
        if matches!(result, Err(Error::Timeout)) {
            self.raise(Status::Timeout);
            return Ok(None);
        }
        Ok(Some(result?))
    }

    pub fn raise(&mut self, status: Status) {
        self.job.report.status = self.job.report.status.max(status);
    }

    pub fn print(&mut self, text: String) {
        if self.job.report.out.is_empty() {
            self.job.report.out = text;
        } else {
            self.job.report.out += &text;
        }
    }

    /// The keys of `body` as JSON, or else the line `Puzzle k: words` with `details` under it.
    pub fn verdict(
        &mut self,
        body: &impl Serialize,
        words: impl Display,
        details: impl Display,
    ) -> Result<()> {
        if self.json {
            return self.record(body);
        }
        self.print(format!("{}: {words}\n", self.label()));
        for line in details.to_string().lines() {
            self.job.report.out.extend(["  ", line, "\n"]);
        }
        Ok(())
    }

    /// A line of JSON with the keys of `body`. It is printed as it is made, since it may be huge.
    pub fn record(&mut self, body: &impl Serialize) -> Result<()> {
        let file = self.file.map(Path::to_string_lossy);
        let record = Record { puzzle: self.number, file, body, stats: self.monitor.as_deref() };
        serde_json::to_writer(&mut *self.job, &record)?;
        self.job.report.out.push('\n');
        Ok(())
    }

    /// Rules in words may be why a puzzle is not unique.
    pub fn mind_prose(&mut self, puzzle: &Puzzle, verdict: Option<&Verdict>) {
        if puzzle.prose().is_some() && !matches!(verdict, Some(Verdict::Unique(_))) {
            self.note(PROSE);
        }
    }

    /// A line on standard error.
    pub fn note(&mut self, words: impl Display) {
        self.job.report.messages += &format!("{}: {words}\n", self.label());
    }
}

fn in_words(stats: &Stats) -> String {
    let Stats {
        variables, clauses, literals, solves, narrow_ms, lower_ms, solve_ms, check_ms, ..
    } = stats;
    format!(
        "variables {variables}, clauses {clauses}, literals {literals}, solves {solves}; \
         narrow {narrow_ms:.3} ms, lower {lower_ms:.3} ms, solve {solve_ms:.3} ms, check {check_ms:.3} ms"
    )
}

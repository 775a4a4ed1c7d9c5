//! One puzzle's turn in a command, and the ways to report on it in text and in JSON.

use std::fmt::Display;
use std::io;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::arguments::{InFile, Reporting, Stream};
use super::batch::{self, Job};
use super::status::Status;
use crate::board::Solution;
use crate::error::Error;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::queries::{Search, Stats};
use crate::text::{clip, join};

pub struct Task<'a, 'p, 'o> {
    pub job: &'a mut Job<'p, 'o>,
    pub json: bool,
    number: usize,
    /// Its file, if there are several.
    file: Option<&'a Path>,
    /// Whether its JSON object has been opened.
    started: bool,
}

/// Runs `work` on each puzzle, with a search whose clock starts then.
pub fn for_each(
    puzzles: Stream<(Puzzle, Option<&Path>)>,
    options: &Options,
    reporting: &Reporting,
    work: impl Fn(&Puzzle, &Search, &mut Task) -> Result<()> + Sync,
) -> Result<Status> {
    run_all(puzzles, reporting, |(puzzle, file), job| {
        Task::new(job, puzzle.number, file, reporting.json()).run(
            options,
            reporting.stats,
            |search, task| work(&puzzle, search, task),
        )
    })
}

/// Runs `work` on each item, and reports the puzzles that could not be read in their places.
pub fn run_all<T>(
    items: impl Iterator<Item = Result<T>> + Send,
    reporting: &Reporting,
    work: impl Fn(T, &mut Job) -> Result<()> + Sync,
) -> Result<Status> {
    batch::run(items.map(Ok), reporting.threads.jobs, &mut io::stdout(), |item, job| {
        let error = match item {
            Ok(item) => return work(item, job),
            Err(error) => error,
        };
        (job.report.status, job.report.messages) = Status::of(&error);
        if let Some(Error::Input(mistake)) = error.downcast_ref().filter(|_| reporting.json_errors)
        {
            let file = error.downcast_ref().map(|InFile(file)| Path::new(file));
            for number in mistake.puzzles() {
                let mut task = Task::new(job, number, file, true);
                task.field("status", "error");
                task.field("line", mistake.line());
                task.field("message", mistake.message());
                job.report.out += "}\n";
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
        Self { job, json, number, file, started: false }
    }

    pub fn run(
        mut self,
        options: &Options,
        stats: bool,
        work: impl FnOnce(&Search, &mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut search = Search::new(options);
        if stats {
            search.keep_stats();
        }
        let result = work(&search, &mut self);
        if let Some(stats) = search.stats().filter(|_| result.is_ok()) {
            self.stats(&stats);
        }
        if self.started {
            self.job.report.out += "}\n";
        }
        result.map_err(|error| error.context(self.label()))
    }

    /// "Puzzle 3", after its file if there are several.
    pub fn label(&self) -> String {
        let file = self.file.map(|file| clip(&file.to_string_lossy(), 300) + ": ");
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

    /// The line `Puzzle k: words`, or the key `status`.
    pub fn verdict(&mut self, status: &str, words: impl Display) {
        if self.json {
            self.field("status", status);
        } else {
            self.job.report.out += &format!("{}: {words}\n", self.label());
        }
    }

    /// An indented line under the verdict, in text only.
    pub fn detail(&mut self, line: impl Display) {
        if !self.json {
            self.job.report.out += &format!("  {line}\n");
        }
    }

    /// A line on standard error.
    pub fn note(&mut self, words: impl Display) {
        self.job.report.messages += &format!("{}: {words}\n", self.label());
    }

    /// A key and its value, in JSON only.
    pub fn field(&mut self, key: &str, value: impl Into<Value>) {
        if self.json {
            self.key(key);
            self.job.report.out += &value.into().to_string();
        }
    }

    /// A key whose value the caller writes. The object is written as it goes, since it may be huge.
    pub fn key(&mut self, key: &str) {
        let out = &mut self.job.report.out;
        if !std::mem::replace(&mut self.started, true) {
            *out += &format!("{{\"puzzle\":{}", self.number);
            out.extend(
                self.file.map(|file| format!(",\"file\":{}", json!(file.to_string_lossy()))),
            );
        }
        *out += &format!(",\"{key}\":");
    }

    fn stats(&mut self, stats: &Stats) {
        let sizes =
            ["variables", "clauses", "literals"].into_iter().zip(stats.size.unwrap_or_default());
        let sizes = sizes.chain([("solves", stats.solves)]);
        let times =
            Stats::STAGES.into_iter().zip(stats.times.map(|time| time.as_micros() as f64 / 1000.0));
        if self.json {
            let times = times.map(|(stage, time)| (format!("{stage}_ms"), json!(time)));
            self.field(
                "stats",
                sizes
                    .map(|(key, size)| (key.to_owned(), json!(size)))
                    .chain(times)
                    .collect::<Map<_, _>>(),
            );
        } else {
            let sizes = join(sizes.map(|(key, size)| format!("{key} {size}")), ", ");
            self.note(format!(
                "{sizes}; {}",
                join(times.map(|(stage, time)| format!("{stage} {time:.3} ms")), ", ")
            ));
        }
    }
}

pub fn solution_json(solution: &Solution) -> Value {
    let mut object = json!({ "grid": solution.grid() });
    if solution.board.layers.len() > 1 {
        object["dominoes"] = json!(solution.dominoes());
    }
    object
}

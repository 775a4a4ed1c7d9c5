//! `puzzlec solve`

use std::cell::RefCell;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use puzzlec::{Count, Error, Options, Puzzle, Solution};
use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::json;

use super::count::DEFAULT_LIMIT;
use super::draw::picture;
use crate::arguments::{Engine, Project, Reporting};
use crate::destination::Destination;
use crate::input::Files;
use crate::status::Status;
use crate::task::{self, Task};

/// Print a solution of each puzzle, in the output format that belongs to the input
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec solve contest.in")]
pub struct Solve {
    /// List every solution
    #[arg(long)]
    all: bool,
    /// Stop the list at N solutions
    #[arg(long, value_name = "N", requires = "all", default_value_t = DEFAULT_LIMIT, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Draw each solution
    #[arg(long, conflicts_with_all = ["json", "json_errors"])]
    pretty: bool,
    /// Also write the formula to this file, or to PATH/puzzle-K.cnf if it is a directory
    #[arg(long, value_name = "PATH")]
    dump_dimacs: Option<PathBuf>,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    project: Project,
    #[command(flatten)]
    reporting: Reporting,
}

pub enum Outcome {
    Solved(Solution),
    None,
    Timeout,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let mut options = self.engine.options()?;
        options.projection = self.project.projection;
        let dump = self.dump_dimacs.as_ref().map(|path| Destination::new(Some(path)));
        let mut puzzles = self.input.puzzles();
        if let Some(dump) = &dump {
            self.input.require_one("--dump-dimacs")?;
            puzzles = dump.admit(puzzles, "a CNF file")?;
        }
        let mut untimed = options.clone();
        untimed.timeout = None;
        task::for_each(puzzles, &options, &self.reporting, |puzzle, options, task| {
            if let Some(dump) = &dump {
                dump.write(puzzle.number(), "cnf", |out| puzzlec::encode(puzzle, &untimed, out))?;
            }
            if self.all {
                return self.list(puzzle, options, task);
            }
            let outcome = match task.in_time(puzzlec::solve(puzzle, options))? {
                Some(solution) => solution.map_or(Outcome::None, Outcome::Solved),
                None => Outcome::Timeout,
            };
            report(puzzle, &outcome, self.pretty, task)
        })
    }

    fn list(&self, puzzle: &Puzzle, options: &Options, task: &mut Task) -> Result<()> {
        let listing = Listing {
            puzzle,
            options,
            limit: self.limit,
            found: RefCell::new((0, Ok(Count::Exact(0)))),
        };
        if task.json {
            task.record(&listing)?;
        } else {
            listing.run(|solution| {
                // A solution of the puzzle can always be drawn on it.
                let text = written(puzzle, solution, self.pretty, task).unwrap_or_default();
                task.print(text);
                task.job.spill();
            });
        }
        let (found, count) = listing.found.into_inner();
        if found == 0 && count.as_ref().is_err_and(|error| !matches!(error, Error::Timeout)) {
            task.job.report.out.clear();
        }
        match task.in_time(count)? {
            Some(_) if found == 0 && task.json => task.raise(Status::Negative),
            Some(_) if found == 0 => report(puzzle, &Outcome::None, self.pretty, task)?,
            None if found == 0 && !task.json => {
                report(puzzle, &Outcome::Timeout, self.pretty, task)?
            }
            None if found > 0 => task.note("time ran out, and there may be more solutions"),
            Some(Count::AtLeast(limit)) => {
                task.note(format!(
                    "stopped at the limit of {limit}, and there may be more solutions"
                ));
            }
            _ => {}
        }
        Ok(())
    }
}

/// All the solutions of a puzzle. They are searched for as they are written, since they may be many.
struct Listing<'a> {
    puzzle: &'a Puzzle,
    options: &'a Options,
    limit: u64,
    /// How many there were, and how the search ended.
    found: RefCell<(u64, Result<Count, Error>)>,
}

impl Listing<'_> {
    fn run(&self, mut visit: impl FnMut(&Solution)) {
        let mut found = 0;
        let count = puzzlec::enumerate(self.puzzle, self.options, self.limit, |solution| {
            found += 1;
            visit(solution);
        });
        *self.found.borrow_mut() = (found, count);
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("solutions", &Solutions(self))?;
        let status = match *self.found.borrow() {
            (_, Err(Error::Timeout)) => "timeout",
            (_, Err(_)) => "error",
            (0, _) => "none",
            _ => "solved",
        };
        map.serialize_entry("status", status)?;
        map.end()
    }
}

struct Solutions<'a>(&'a Listing<'a>);

impl Serialize for Solutions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let mut written = Ok(());
        self.0.run(|solution| {
            if written.is_ok() {
                written = list.serialize_element(solution);
            }
        });
        written.and_then(|()| list.end())
    }
}

fn written(
    puzzle: &Puzzle,
    solution: &Solution,
    pretty: bool,
    task: &Task,
) -> Result<String, Error> {
    if pretty { picture(puzzle, Some(solution), task) } else { Ok(puzzle.answer(solution)) }
}

pub fn report(puzzle: &Puzzle, outcome: &Outcome, pretty: bool, task: &mut Task) -> Result<()> {
    let (status, words) = match outcome {
        Outcome::Solved(solution) if task.json => {
            return task.record(&json!({ "status": "solved", "solutions": [solution] }));
        }
        Outcome::Solved(solution) => {
            task.print(written(puzzle, solution, pretty, task)?);
            return Ok(());
        }
        Outcome::None => ("none", "No solution"),
        Outcome::Timeout => ("timeout", "Timeout"),
    };
    task.raise(Status::Negative);
    if task.json {
        return task.record(&json!({ "status": status, "solutions": [] }));
    }
    task.print(if pretty {
        format!("{}\n{words}\n", task.label())
    } else {
        puzzle.answer_in_words(words)
    });
    Ok(())
}

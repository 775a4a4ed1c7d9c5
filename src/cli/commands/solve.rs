//! `puzzlec solve`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::count::DEFAULT_LIMIT;
use super::draw::picture;
use crate::board::Solution;
use crate::cli::arguments::{Engine, Files, Project, Reporting};
use crate::cli::destination::Destination;
use crate::cli::progress::PROGRESS;
use crate::cli::status::Status;
use crate::cli::task::{self, Task, solution_json};
use crate::formats::answers;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::queries::{Count, Search};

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

impl Solve {
    pub fn run(self) -> Result<Status> {
        let options = Options { projection: self.project.projection, ..self.engine.options()? };
        let dump = self.dump_dimacs.as_ref().map(|path| Destination::new(Some(path)));
        let mut puzzles = self.input.puzzles();
        if let Some(dump) = &dump {
            self.input.require_one("--dump-dimacs")?;
            puzzles = dump.admit(puzzles, "a CNF file")?;
        }
        let untimed = Options { timeout: None, ..options.clone() };
        task::for_each(puzzles, &options, &self.reporting, |puzzle, search, task| {
            if let Some(dump) = &dump {
                dump.write(puzzle.number, "cnf", |out| Search::new(&untimed).encode(puzzle, out))?;
            }
            if self.all {
                return self.list(puzzle, search, task);
            }
            let solved = task.in_time(search.solve(puzzle))?;
            report(puzzle, solved.as_ref().map(Option::as_ref), self.pretty, task);
            Ok(())
        })
    }

    fn list(&self, puzzle: &Puzzle, search: &Search, task: &mut Task) -> Result<()> {
        let mut found = false;
        let count = search.enumerate(puzzle, self.limit, |solution| {
            let is_first = !std::mem::replace(&mut found, true);
            if task.json {
                if is_first {
                    task.key("solutions");
                }
                task.job.report.out +=
                    &format!("{}{}", if is_first { '[' } else { ',' }, solution_json(solution));
            } else {
                write(puzzle, solution, self.pretty, task);
            }
            task.job.spill();
            PROGRESS.solutions.add(1);
        });
        task.job.report.out.extend((task.json && found).then_some(']'));
        let count = task.in_time(count)?;
        match count {
            _ if !found => report(puzzle, count.map(|_| None), self.pretty, task),
            None => task.field("status", "timeout"),
            Some(_) => task.field("status", "solved"),
        }
        match count {
            None if found => task.note("time ran out, and there may be more solutions"),
            Some(Count::AtLeast(limit)) => task
                .note(format!("stopped at the limit of {limit}, and there may be more solutions")),
            _ => {}
        }
        Ok(())
    }
}

fn write(puzzle: &Puzzle, solution: &Solution, pretty: bool, task: &mut Task) {
    if pretty {
        task.job.report.out += &picture(puzzle, Some(solution), task);
    } else {
        answers::write(&mut task.job.report.out, puzzle, Ok(solution));
    }
}

/// Prints a solution, that there is none, or for `None` that time ran out.
pub fn report(puzzle: &Puzzle, solved: Option<Option<&Solution>>, pretty: bool, task: &mut Task) {
    let (status, answer) = match solved {
        Some(Some(solution)) => ("solved", Ok(solution)),
        Some(None) => ("none", Err("No solution")),
        None => ("timeout", Err("Timeout")),
    };
    task.raise(if answer.is_ok() { Status::Fine } else { Status::Negative });
    match answer {
        _ if task.json => {
            task.field("status", status);
            task.field("solutions", Vec::from_iter(answer.map(solution_json)));
        }
        Ok(solution) => write(puzzle, solution, pretty, task),
        Err(words) if pretty => task.job.report.out += &format!("{}\n{words}\n", task.label()),
        Err(words) => answers::write(&mut task.job.report.out, puzzle, Err(words)),
    }
}

//! `puzzlec encode`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Lowering, Project, Threads};
use crate::batch;
use crate::destination::Destination;
use crate::input::Selection;
use crate::status::Status;
use crate::task::Task;
use crate::wording::harmless;

/// Write a puzzle's formula as DIMACS
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec encode --puzzle 2 contest.in -o second.cnf")]
pub struct Encode {
    /// A file of puzzles; none, or -, is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Write to this file, or to PATH/puzzle-K.cnf if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Write the clauses as logic, under the names of their rules, in place of DIMACS
    #[arg(long)]
    readable: bool,
    /// Report the formula's size and the time of each stage
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    lowering: Lowering,
    #[command(flatten)]
    project: Project,
    #[command(flatten)]
    threads: Threads,
}

impl Encode {
    pub fn run(self) -> Result<Status> {
        let mut options = self.lowering.options();
        options.projection = self.project.projection;
        let destination = Destination::new(self.output.as_ref());
        let puzzles = destination.admit(self.selection.puzzles(&self.file), "a CNF file")?;
        batch::run(puzzles, self.threads.jobs, &mut io::stdout(), |puzzle, job| {
            Task::new(job, puzzle.number(), None, false).run(&options, self.stats, |options, _| {
                if self.readable {
                    let logic = puzzlec::logic(&puzzle, options)?;
                    let write = |out: &mut dyn Write| {
                        Ok(out.write_all(harmless(&logic.to_string()).as_bytes())?)
                    };
                    return Ok(destination.write(puzzle.number(), "txt", write)?);
                }
                Ok(destination
                    .write(puzzle.number(), "cnf", |out| puzzlec::encode(&puzzle, options, out))?)
            })
        })
    }
}

//! `puzzlec encode`

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Lowering, Project, Threads};
use crate::batch;
use crate::destination::Destination;
use crate::input::Selection;
use crate::status::Status;
use crate::task::Task;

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
                Ok(destination
                    .write(puzzle.number(), "cnf", |out| puzzlec::encode(&puzzle, options, out))?)
            })
        })
    }
}

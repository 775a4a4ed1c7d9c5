//! `puzzlec encode`

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::arguments::{Lowering, Project, Selection, Threads};
use crate::cli::batch;
use crate::cli::destination::Destination;
use crate::cli::status::Status;
use crate::cli::task::Task;
use crate::options::Options;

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
        let options = Options { projection: self.project.projection, ..self.lowering.options() };
        let destination = Destination::new(self.output.as_ref());
        let puzzles = destination.admit(self.selection.puzzles(&self.file), "a CNF file")?;
        batch::run(puzzles, self.threads.jobs, &mut io::stdout(), |puzzle, job| {
            Task::new(job, puzzle.number, None, false).run(&options, self.stats, |search, _| {
                Ok(destination.write(puzzle.number, "cnf", |out| search.encode(&puzzle, out))?)
            })
        })
    }
}

//! `puzzlec convert`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use puzzlec::Format;

use crate::arguments::Threads;
use crate::destination::Destination;
use crate::input::Selection;
use crate::status::Status;

/// Write puzzles in another format, or say what that format cannot hold
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec convert --puzzle 2 contest.in --to toml")]
pub struct Convert {
    /// A file of puzzles; none, or -, is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = crate::arguments::format(true))]
    to: Format,
    /// Write to this file, or to a file puzzle-K for each if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    threads: Threads,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let mut destination = Destination::new(self.output.as_ref());
        if self.selection.puzzle.is_none() {
            destination = destination.or_in_place_of(&self.file, self.to);
        }
        let mut puzzles = self.selection.puzzles(&self.file);
        if self.to == Format::Toml {
            puzzles = destination.admit(puzzles, "a toml file")?;
        }
        destination.write_puzzles(puzzles, self.to, self.threads.jobs, |puzzle, _| Ok(puzzle))
    }
}

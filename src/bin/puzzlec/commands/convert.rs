//! `puzzlec convert`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use puzzlec::Format;

use crate::arguments::Threads;
use crate::destination::Destination;
use crate::input::{Files, Stream};
use crate::status::Status;

/// Write the puzzles of some files as one file of another format, or say what that format cannot hold
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec convert --puzzle 2 contest.in --to toml")]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = crate::arguments::written_format())]
    to: Format,
    /// Write to this file, or to a file puzzle-K for each if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    threads: Threads,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let mut destination = Destination::new(self.output.as_ref());
        if let ([file], None) = (&self.input.files[..], self.input.selection.puzzle) {
            destination = destination.or_in_place_of(file, self.to);
        } else if matches!(destination, Destination::Folder(_)) {
            self.input.require_one("-o DIR/")?;
        }
        let mut puzzles: Stream<_> = Box::new(self.input.puzzles().map(|item| Ok(item?.0)));
        if self.to == Format::Toml {
            puzzles = destination.admit(puzzles, "a toml file")?;
        }
        destination.write_puzzles(puzzles, self.to, self.threads.jobs, |puzzle, _| Ok(puzzle))
    }
}

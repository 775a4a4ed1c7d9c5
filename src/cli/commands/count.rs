//! `puzzlec count`

use anyhow::Result;
use clap::Args;

use crate::cli::arguments::{Engine, Files, Reporting};
use crate::cli::progress::PROGRESS;
use crate::cli::status::Status;
use crate::cli::task;
use crate::queries;

pub const DEFAULT_LIMIT: u64 = 100_000;

/// Count the solutions of each puzzle
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec count --limit 1000 draft.toml")]
pub struct Count {
    /// Stop at N solutions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        task::for_each(
            self.input.puzzles(),
            &self.engine.options()?,
            &self.reporting,
            |puzzle, search, task| {
                let mut found = 0_u64;
                let count = search.enumerate(puzzle, self.limit, |_| {
                    found += 1;
                    PROGRESS.solutions.add(1);
                });
                match task.in_time(count)? {
                    Some(queries::Count::Exact(count)) => task.verdict("exact", count),
                    Some(queries::Count::AtLeast(count)) => {
                        task.verdict("at-least", format!("at least {count}"))
                    }
                    None if found == 0 => task.verdict("timeout", "timeout"),
                    None => task.verdict("timeout", format!("timeout (at least {found})")),
                }
                task.field("count", found);
                Ok(())
            },
        )
    }
}

//! `puzzlec count`

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::arguments::{Engine, Reporting};
use crate::input::Files;
use crate::status::Status;
use crate::task;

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
        let options = self.engine.options()?;
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, options, task| {
            let mut found = 0_u64;
            let count = puzzlec::enumerate(puzzle, options, self.limit, |_| found += 1);
            match task.in_time(count)? {
                Some(count @ puzzlec::Count::Exact(_)) => task.verdict(&count, found, ""),
                Some(count) => task.verdict(&count, format!("at least {found}"), ""),
                None => {
                    let words = if found == 0 {
                        "timeout".into()
                    } else {
                        format!("timeout (at least {found})")
                    };
                    task.verdict(&json!({ "status": "timeout", "count": found }), words, "")
                }
            }
        })
    }
}

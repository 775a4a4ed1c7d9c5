//! `puzzlec explain`

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::arguments::{Engine, Reporting};
use crate::input::Files;
use crate::status::Status;
use crate::task;

/// Say why each puzzle has its verdict, in terms of its clues
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec explain --puzzle 2 contest.in")]
pub struct Explain {
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, options, task| {
            let Some(explanation) = task.in_time(puzzlec::explain(puzzle, options))? else {
                let nothing = json!({ "status": "timeout", "conflict": [], "rules": [], "redundant": [], "open": {}, "add": [] });
                return task.verdict(&nothing, "timeout", "");
            };
            task.verdict(&explanation, &explanation.verdict, &explanation)
        })
    }
}

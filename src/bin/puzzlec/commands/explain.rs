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
    pub fn run(mut self) -> Result<Status> {
        self.input.selection.minds_prose = true;
        let options = self.engine.options()?;
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, options, task| {
            let explanation = task.in_time(puzzlec::explain(puzzle, options))?;
            task.mind_prose(puzzle, explanation.as_ref().map(|explanation| &explanation.verdict));
            let Some(explanation) = explanation else {
                let nothing = json!({ "status": "timeout", "conflict": [], "rules": [], "redundant": [], "open": {}, "add": [] });
                return task.verdict(&nothing, "timeout", "");
            };
            task.verdict(&explanation, &explanation.verdict, &explanation)
        })
    }
}

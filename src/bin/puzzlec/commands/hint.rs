//! `puzzlec hint`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::{HintStatus, Hints, Picture};
use serde_json::json;

use crate::arguments::{Engine, Reporting};
use crate::input::{self, Files};
use crate::status::Status;
use crate::task;

/// Show the easiest next deduction, and its reason
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec hint --progress my-grid.txt puzzle.txt")]
pub struct Hint {
    /// Walk on to the solution
    #[arg(long)]
    all: bool,
    /// Start from a player's grid: a file like an answer, with blanks or only some of its lines
    #[arg(long, value_name = "GRID")]
    progress: Option<PathBuf>,
    /// Draw the board after each step that settles something
    #[arg(long, conflicts_with_all = ["json", "json_errors"])]
    pretty: bool,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

impl Hint {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        let (mut puzzles, mut progress) = (self.input.puzzles(), None);
        if let Some(path) = &self.progress {
            ensure!(
                !self.input.files.contains(path),
                "the puzzle and the player's grid need a file each"
            );
            progress = Some(input::text_of(path, "the player's grid")?);
            let first = puzzles.next().transpose()?;
            ensure!(
                puzzles.next().is_none(),
                "a player's grid is for one puzzle: choose it with --puzzle"
            );
            puzzles = Box::new(first.map(Ok).into_iter());
        }
        let steps = if self.all { puzzlec::hint_all } else { puzzlec::hint };
        task::for_each(puzzles, &options, &self.reporting, |puzzle, options, task| {
            let Some(hints) = task.in_time(steps(puzzle, options, progress.as_deref()))? else {
                return task.verdict(
                    &json!({ "status": "timeout", "mistakes": [], "steps": [] }),
                    "timeout",
                    "",
                );
            };
            if matches!(hints.status, HintStatus::Mistake | HintStatus::None) {
                task.raise(Status::Negative);
            }
            let is_drawn = self.pretty && !hints.steps.is_empty();
            let details = if is_drawn { with_pictures(&hints)? } else { hints.to_string() };
            task.verdict(&hints, hints.status, details)
        })
    }
}

fn with_pictures(hints: &Hints) -> Result<String> {
    let draw = |steps| puzzlec::draw(&hints.after(steps), None, Picture::BareText);
    let (mut text, mut shown) = (String::new(), draw(0)?);
    for (number, step) in (1..).zip(&hints.steps) {
        text += &format!("Step {number}: {step}\n");
        text.extend(step.details.iter().map(|chain| format!("  - {chain}\n")));
        let picture = draw(number)?;
        if picture != shown {
            text += &picture;
            shown = picture;
        }
    }
    Ok(text)
}

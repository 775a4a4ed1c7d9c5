//! `puzzlec grade`

use anyhow::Result;
use clap::Args;
use puzzlec::Verdict;
use serde::Serialize;

use crate::arguments::{Engine, Reporting};
use crate::input::Files;
use crate::status::Status;
use crate::task;

/// Say how hard each puzzle is for a person, and show its hardest step
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec generate sudoku --count 5 | puzzlec grade")]
pub struct Grade {
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

#[derive(Serialize)]
struct Record<'a> {
    status: &'a str,
    #[serde(flatten)]
    grade: Option<&'a puzzlec::Grade>,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, options, task| {
            match task.in_time(puzzlec::grade(puzzle, options))? {
                None => task.verdict(&Record { status: "timeout", grade: None }, "timeout", ""),
                Some((_, Some(grade))) => {
                    let hardest = grade.hardest.as_ref().map(|step| {
                        let details: String =
                            step.details.iter().map(|it| format!("\n  - {it}")).collect();
                        format!("Hardest step: {step}{details}")
                    });
                    task.verdict(
                        &Record { status: "unique", grade: Some(&grade) },
                        &grade,
                        hardest.unwrap_or_default(),
                    )
                }
                Some((verdict, None)) => {
                    task.raise(Status::Negative);
                    let status = if verdict == Verdict::None { "none" } else { "multiple" };
                    task.verdict(&Record { status, grade: None }, &verdict, "")
                }
            }
        })
    }
}

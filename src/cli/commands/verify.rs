//! `puzzlec verify`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::arguments::{Engine, Reporting, Selection, Stream, open};
use crate::cli::status::Status;
use crate::cli::task::{self, Task};
use crate::formats::answers::{Answers, Claim};
use crate::puzzle::Puzzle;
use crate::queries::Judgement;

/// Judge answers that are written as `solve` prints them
#[derive(Args)]
#[command(after_help = "Example:\n  ./my-solution < contest.in | puzzlec verify contest.in -")]
pub struct Verify {
    /// A file of puzzles, or - for standard input
    file: PathBuf,
    /// Their answers, or - for standard input
    answers: PathBuf,
    /// Hold each answer to the exact bytes of its format
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    reporting: Reporting,
}

impl Verify {
    pub fn run(self) -> Result<Status> {
        ensure!(
            self.file != self.answers,
            "the puzzles and the answers must come from different places"
        );
        let options = self.engine.options()?;
        let (input, name) = open(&self.answers)?;
        let alone = self.selection.puzzle.is_some();
        let answers = Answers::new(input, &name);
        let mut pairs = Pairs {
            puzzles: self.selection.puzzles(&self.file),
            answers: if self.strict { answers.strict() } else { answers },
            alone,
            last: None,
        };
        let pairs = std::iter::from_fn(|| pairs.next().transpose());
        task::run_all(pairs, &self.reporting, |(puzzle, claim), job| {
            Task::new(job, puzzle.number, None, self.reporting.json()).run(
                &options,
                self.reporting.stats,
                |search, task| {
                    match task.in_time(search.verify(&puzzle, claim))? {
                        None => task.verdict("timeout", "timeout"),
                        Some(Judgement::Correct) => task.verdict("correct", "correct"),
                        Some(Judgement::Wrong(reason)) => {
                            task.raise(Status::Negative);
                            task.verdict("wrong", format!("wrong: {reason}"));
                            task.field("reason", reason);
                        }
                    }
                    Ok(())
                },
            )
        })
    }
}

/// Each puzzle with its answer, and then each answer that is left over.
struct Pairs<'a> {
    puzzles: Stream<'a, Puzzle>,
    answers: Answers<'a>,
    /// Whether only one puzzle of the file is judged.
    alone: bool,
    /// The latest puzzle, unless a mistake came after it and may have hidden others.
    last: Option<Puzzle>,
}

impl Pairs<'_> {
    fn next(&mut self) -> Result<Option<(Puzzle, Claim)>> {
        let last = self.last.take().filter(|_| !self.alone);
        let (puzzle, claim) = match (self.puzzles.next().transpose()?, last) {
            (Some(puzzle), _) => {
                let claim = self.answers.claim(&puzzle, self.alone)?;
                (puzzle, claim)
            }
            (None, Some(last)) => {
                let Some((number, what)) = self.answers.extra(&last)? else { return Ok(None) };
                let number = number.unwrap_or(last.number.saturating_add(1));
                (Puzzle { number, ..last }, Claim::Unusable(what))
            }
            (None, None) => return Ok(None),
        };
        self.last = Some(puzzle.with_clues([]));
        Ok(Some((puzzle, claim)))
    }
}

//! `puzzlec verify`

use std::iter::Peekable;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::{Answer, Answers, Judgement, Puzzle};
use serde::Serialize;
use serde_json::json;

use crate::arguments::{Engine, Reporting};
use crate::input::{Selection, Stream, open};
use crate::status::Status;
use crate::task::{self, Task};

/// Judge answers that are written as `solve` prints them, as JSON, or in a fenced block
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
            puzzles: self.selection.puzzles(&self.file).peekable(),
            answers: if self.strict { answers.strict() } else { answers },
            alone,
            last: None,
        };
        let pairs = std::iter::from_fn(|| pairs.next().transpose());
        task::run_all(pairs, &self.reporting, |(number, item), job| {
            let task = Task::new(job, number, None, self.reporting.json());
            task.run(&options, self.reporting.stats, |options, task| match item {
                Item::Answered(puzzle, answer) if task.json => {
                    let assessment = task.in_time(puzzlec::assess(&puzzle, options, &answer))?;
                    report(assessment.as_ref().map(|it| &it.judgement), &assessment, task)
                }
                Item::Answered(puzzle, answer) => {
                    let judgement = task.in_time(puzzlec::judge(&puzzle, options, &answer))?;
                    report(judgement.as_ref(), &judgement, task)
                }
                Item::Extra(reason) => {
                    let record =
                        json!({ "status": "wrong", "reason": reason, "broken": [], "score": 0.0 });
                    report(Some(&Judgement::Wrong(reason)), &record, task)
                }
            })
        })
    }
}

fn report(judgement: Option<&Judgement>, record: &impl Serialize, task: &mut Task) -> Result<()> {
    match judgement {
        None => {
            let record = json!({ "status": "timeout", "broken": [], "score": null });
            task.verdict(&record, "timeout", "")
        }
        Some(Judgement::Correct) => task.verdict(record, "correct", ""),
        Some(Judgement::Wrong(reason)) => {
            task.raise(Status::Negative);
            task.verdict(record, format!("wrong: {reason}"), "")
        }
    }
}

enum Item {
    Answered(Puzzle, Answer),
    /// Why something after the last answer is wrong.
    Extra(String),
}

/// Each puzzle with its answer, and then each answer that is left over.
struct Pairs<'a> {
    puzzles: Peekable<Stream<'a, Puzzle>>,
    answers: Answers<'a>,
    /// Whether only one puzzle of the file is judged.
    alone: bool,
    /// The latest puzzle, unless a mistake came after it and may have hidden others.
    last: Option<Puzzle>,
}

impl Pairs<'_> {
    /// An item, and the number of its puzzle.
    fn next(&mut self) -> Result<Option<(usize, Item)>> {
        let last = self.last.take().filter(|_| !self.alone);
        if let Some(puzzle) = self.puzzles.next().transpose()? {
            let answers = &mut self.answers;
            let answer = if self.alone {
                answers.only_for(&puzzle)?
            } else if puzzle.number() == 1 && answers.is_fenced()? && self.puzzles.peek().is_none()
            {
                answers.attempt_at(&puzzle)?
            } else {
                answers.next_for(&puzzle)?
            };
            self.last = Some(puzzle.clone());
            return Ok(Some((puzzle.number(), Item::Answered(puzzle, answer))));
        }
        let Some(last) = last else { return Ok(None) };
        let extra = self.answers.extra(&last)?;
        self.last = Some(last);
        Ok(extra.map(|(number, reason)| (number, Item::Extra(reason))))
    }
}

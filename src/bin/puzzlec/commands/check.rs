//! `puzzlec check`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use puzzlec::{Error, Options, Puzzle, Verdict};
use serde_json::json;

use crate::arguments::{Engine, Project, Reporting};
use crate::destination::{Destination, file_in, spare_inputs};
use crate::input::Files;
use crate::status::Status;
use crate::task;
use crate::wording::{named, shown};

/// Tell whether each puzzle has one solution, several or none
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec check --strict --proof evidence/ contest.in")]
pub struct Check {
    /// Write DIR/puzzle-K.cnf and a DRAT refutation of it, for "unique" and "no solution"
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
    /// Also hold a contest file to the contest's exact layout and bounds
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    project: Project,
    #[command(flatten)]
    reporting: Reporting,
}

impl Check {
    pub fn run(mut self) -> Result<Status> {
        self.input.selection.strict = self.strict;
        self.input.selection.minds_prose = true;
        if self.proof.is_some() {
            self.input.require_one("--proof")?;
        }
        let mut options = self.engine.options()?;
        options.projection = self.project.projection;
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, options, task| {
            let verdict = match &self.proof {
                Some(folder) => prove(puzzle, options, folder),
                None => puzzlec::check(puzzle, options),
            };
            task.mind_prose(puzzle, verdict.as_ref().ok());
            let Some(verdict) = task.in_time(verdict)? else {
                return task.verdict(
                    &json!({ "status": "timeout", "solutions": [] }),
                    "timeout",
                    "",
                );
            };
            if !matches!(verdict, Verdict::Unique(_)) {
                task.raise(Status::Negative);
            }
            let details = if task.json { String::new() } else { verdict.comparison(options) };
            task.verdict(&verdict, &verdict, details)
        })
    }
}

/// The proof is made in files that have no name, so that nothing is left of one that is cut short.
fn prove(puzzle: &Puzzle, options: &Options, folder: &Path) -> Result<Verdict, Error> {
    const KINDS: [&str; 2] = ["cnf", "drat"];
    // Evidence from an earlier run would be about another puzzle.
    for path in KINDS.map(|kind| file_in(folder, puzzle.number(), kind)) {
        if path.is_file() {
            let removed = spare_inputs(&path).and_then(|()| std::fs::remove_file(&path));
            removed.map_err(|error| named(&shown(&path), error))?;
        }
    }
    let [mut cnf, mut drat] = KINDS.map(|_| tempfile::spooled_tempfile(8 << 20));
    let verdict = puzzlec::prove(puzzle, options, &mut cnf, &mut drat)?;
    if !matches!(verdict, Verdict::Multiple(..)) {
        for (kind, file) in KINDS.into_iter().zip([cnf, drat]) {
            Destination::Folder(folder).write_spool(puzzle.number(), kind, file)?;
        }
    }
    Ok(verdict)
}

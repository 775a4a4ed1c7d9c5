//! `puzzlec decode`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::Export;

use super::solve::{Outcome, report};
use crate::arguments::Reporting;
use crate::input::open;
use crate::status::Status;
use crate::task::{self, Task};

/// Turn a solver's output back into what `solve` would print, after checking it
#[derive(Args)]
#[command(after_help = "Example:\n  cadical -q second.cnf | puzzlec decode second.cnf")]
pub struct Decode {
    /// A formula from `puzzlec encode`
    cnf: PathBuf,
    /// What the solver printed; none, or -, is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    model: PathBuf,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Draw the solution
    #[arg(long, conflicts_with = "json")]
    pretty: bool,
    /// Write to this file, or to PATH/puzzle-K if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Decode {
    pub fn run(self) -> Result<Status> {
        ensure!(
            self.cnf != self.model,
            "the formula and the model must come from different places"
        );
        let ((cnf, cnf_name), (model, model_name)) = (open(&self.cnf)?, open(&self.model)?);
        let export = Export::read(cnf, &cnf_name)?;
        let outcome = export.decode(model, &model_name)?.map_or(Outcome::None, Outcome::Solved);
        let puzzle = export.puzzle();
        let reporting = Reporting { json: self.json, output: self.output, ..Reporting::default() };
        let items = [Ok((puzzle.number(), outcome))].into_iter();
        task::run_all(items, &reporting, |(number, outcome), job| {
            report(puzzle, &outcome, self.pretty, &mut Task::new(job, number, None, self.json))
        })
    }
}

//! `puzzlec decode`

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::solve::report;
use crate::cli::arguments::open;
use crate::cli::batch;
use crate::cli::status::Status;
use crate::cli::task::Task;
use crate::limits;
use crate::options::Options;
use crate::queries;
use crate::text::Lines;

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
}

impl Decode {
    pub fn run(self) -> Result<Status> {
        ensure!(
            self.cnf != self.model,
            "the formula and the model must come from different places"
        );
        let [cnf, model] = [&self.cnf, &self.model].map(|path| {
            open(path).map(|(input, name)| Lines::new(input, &name, limits::DIMACS_LINE))
        });
        let decoded = queries::decode(&mut cnf?, &mut model?)?;
        batch::run(
            [Ok(decoded)].into_iter(),
            NonZeroUsize::new(1),
            &mut io::stdout(),
            |(puzzle, solution), job| {
                Task::new(job, puzzle.number, None, self.json).run(
                    &Options::default(),
                    false,
                    |_, task| {
                        report(&puzzle, Some(solution.as_ref()), self.pretty, task);
                        Ok(())
                    },
                )
            },
        )
    }
}

//! `puzzlec generate`

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::{Error, Format, Recipe};

use crate::arguments::{Engine, Threads, positive};
use crate::destination::{Destination, is_toml};
use crate::input::family;
use crate::progress::PROGRESS;
use crate::status::{self, Status};
use crate::wording::shown;

/// Make new puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec generate sudominoku --count 20 --clues 12 --seed 7")]
pub struct Generate {
    /// A family from `puzzlec families`, or a puzzle file to add givens to
    family: PathBuf,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    count: NonZeroUsize,
    /// The same seed gives the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Exactly N givens, dominoes or windows [default: none is spare]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// The format to write [default: the family's own, or else toml]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = crate::arguments::format(true))]
    to: Option<Format>,
    /// Write to this file, or to a file puzzle-K for each if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        let base = family(&self.family)?;
        let is_own_written =
            base.format().extension().is_some() && !self.output.as_deref().is_some_and(is_toml);
        let format = self.to.unwrap_or(if is_own_written { base.format() } else { Format::Toml });
        let destination =
            Destination::new(self.output.as_ref()).or_in_place_of(&self.family, format);
        let count = self.count.get();
        ensure!(
            format.frame(count).is_ok() || matches!(destination, Destination::Folder(_)),
            "a {format} file holds one puzzle: name a directory for several, as in -o DIR/"
        );
        let mut recipe = Recipe::default();
        recipe.format = Some(format);
        recipe.clues = self.clues.map(|clues| clues..=clues);
        recipe.seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            status::tell(&format!("seed {seed}\n"));
            seed
        });

        PROGRESS.total.add(count as u64);
        destination.write_puzzles(
            Box::new((1..=count).map(Ok)),
            format,
            self.threads.jobs,
            |number, job| {
                let mut recipe = recipe.clone();
                recipe.number = number;
                let made = puzzlec::generate(&base, &options, &recipe);
                PROGRESS.done.add(1);
                // But for a timeout, what stops one puzzle would stop the rest.
                job.report.is_last =
                    made.as_ref().is_err_and(|error| !matches!(error, Error::Timeout));
                let context = if job.report.is_last {
                    shown(&self.family)
                } else {
                    format!("Puzzle {number}")
                };
                made.map_err(|error| anyhow::Error::new(error).context(context))
            },
        )
    }
}

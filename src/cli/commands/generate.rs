//! `puzzlec generate`

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use crate::cli::arguments::{Engine, Threads, family, positive};
use crate::cli::destination::Destination;
use crate::cli::progress::PROGRESS;
use crate::cli::status::{self, Status};
use crate::formats::toml;
use crate::puzzle::Format;
use crate::puzzle::{Entry, Puzzle};
use crate::queries::{Failure, Recipe, Search};
use crate::text::{InputError, clip, counted};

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
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = super::super::arguments::format(true))]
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
        let own_format =
            Some(base.format).filter(|format| format.extension().is_some()).unwrap_or(Format::Toml);
        let named_toml = self.output.as_deref().is_some_and(toml::is_file_name);
        let target = self.to.unwrap_or(if named_toml { Format::Toml } else { own_format });
        target.admit_family(&base)?;
        let destination =
            Destination::new(self.output.as_ref()).or_in_place_of(&self.family, target);
        let count = self.count.get();
        let has_room =
            target != Format::Toml || count == 1 || matches!(destination, Destination::Folder(_));
        ensure!(
            has_room,
            "a toml file holds one puzzle: name a directory for several, as in -o DIR/"
        );

        // A puzzle that is written as toml is still the kind that its family's own format has.
        let format = if target == Format::Toml { own_format } else { target };
        let kind = format.row().offer;
        let own =
            base.clues.iter().flat_map(Entry::rules).filter(|rule| kind.includes(rule)).count();
        let (fewest, most) = format.row().clues.clone().into_inner();
        let (fewest, most) = match self.clues {
            Some(clues) if !(fewest..=most).contains(&clues) => {
                bail!("the contest allows --clues from {fewest} to {most}")
            }
            Some(clues) => (clues, clues),
            None => (fewest, most),
        };
        let room = most
            .checked_sub(own)
            .ok_or_else(|| anyhow!("the file has {} already", counted(own, "such clue")))?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            status::tell(&format!("seed {seed}\n"));
            seed
        });
        let recipe = Recipe { kind, clues: fewest.saturating_sub(own)..=room, seed };

        PROGRESS.total.add(count as u64);
        destination.write_puzzles(
            Box::new((1..=count).map(Ok)),
            target,
            self.threads.jobs,
            |number, job| {
                let made =
                    Search::new(&options).generate(&Puzzle { number, ..base.clone() }, &recipe);
                PROGRESS.done.add(1);
                Ok(made
                    .with_context(|| format!("Puzzle {number}"))?
                    .map_err(|failure| {
                        job.report.messages =
                            status::styled(&InputError::new(self.excuse(&failure, own)));
                        (job.report.status, job.report.is_last) = (Status::Negative, true);
                    })
                    .ok())
            },
        )
    }

    fn excuse(&self, failure: &Failure, own: usize) -> String {
        let name = clip(&self.family.to_string_lossy(), 200);
        match failure {
            Failure::NoSolution => {
                format!("{name} has no solution to make a puzzle of; `puzzlec explain` says why")
            }
            Failure::NeverUnique => format!(
                "givens cannot make {name} unique: every full board that was tried has several tilings"
            ),
            Failure::TooFewOffered(most) => {
                format!("{name} has room for only {}", counted(own + most, "clue"))
            }
            Failure::TooManyNeeded(fewest) => format!(
                "gave up: the sparsest {name} that was found has {}",
                counted(own + fewest, "clue")
            ),
            Failure::TooHard => {
                format!("gave up: {name} takes too much search; a higher --clues takes less")
            }
        }
    }
}

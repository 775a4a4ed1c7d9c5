//! `puzzlec generate`

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use puzzlec::{Error, Format, Level, Puzzle, Reader, Recipe, Symmetry, Verdict};
use serde::Serialize;

use crate::arguments::{Engine, Threads, one_of, positive};
use crate::batch::{self, Job};
use crate::destination::{Destination, is_toml};
use crate::input::{family, text_of};
use crate::progress::PROGRESS;
use crate::status::{self, Status};
use crate::task::Task;
use crate::wording::shown;

const LEVELS: [(&str, Level); 4] = [
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("expert", Level::Expert),
];
const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("half-turn", Symmetry::HalfTurn),
    ("quarter-turn", Symmetry::QuarterTurn),
    ("mirror", Symmetry::Mirror),
    ("diagonal", Symmetry::Diagonal),
];

fn range(text: &str) -> Result<(usize, usize), &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.filter(|(low, high)| low <= high).ok_or("expected a number, or a range such as 10..35")
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse()
        .ok()
        .zip(columns.parse().ok())
        .ok_or("expected a side, or rows and columns such as 8x12")
}

/// Make new puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec generate sudominoku --count 20 --clues 12 --seed 7")]
pub struct Generate {
    /// A family from `puzzlec families`, or a puzzle file to add clues to
    family: PathBuf,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    count: NonZeroUsize,
    /// The same seed gives the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Exactly N clues, or a range such as 10..35 to spread a batch over [default: as is usual for the family]
    #[arg(long, value_name = "N|N..M", value_parser = range)]
    clues: Option<(usize, usize)>,
    /// The level that `puzzlec grade` is to give each
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(&LEVELS))]
    difficulty: Option<Level>,
    /// The pattern that the places of the clues are to have [default: the family's]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&SYMMETRIES))]
    symmetry: Option<Symmetry>,
    /// The side of the board, or its rows and columns, as in 8x12 [default: the family's]
    #[arg(long, value_name = "N|NxM", value_parser = size)]
    size: Option<(usize, usize)>,
    /// Make a puzzle that has the answer in this file, which also gives the size
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    /// One JSON object a puzzle, with its text, rules, sheet, grade and solution
    #[arg(long, conflicts_with = "output")]
    json: bool,
    /// The format to write [default: the family's own, or else toml]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = crate::arguments::written_format())]
    to: Option<Format>,
    /// Write to this file, or to a file puzzle-K for each if it is a directory
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Record {
    seed: u64,
    grade: Option<Level>,
    score: Option<f64>,
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        let base = family(&self.family, self.size.is_some() || self.answer.is_some())?;
        let is_own_written =
            base.format().is_writable() && !self.output.as_deref().is_some_and(is_toml);
        let usual = if is_own_written { base.format() } else { Format::Toml };
        let format = self.to.unwrap_or(usual);
        let text_format = if format == Format::Json { usual } else { format };
        let destination =
            Destination::new(self.output.as_ref()).or_in_place_of(&self.family, format);
        let count = self.count.get();
        ensure!(
            self.json
                || format.frame(count).is_ok()
                || matches!(destination, Destination::Folder(_)),
            "a {format} file holds one puzzle: name a directory for several, as in -o DIR/"
        );
        let mut recipe = Recipe::default();
        (recipe.format, recipe.size) = (Some(text_format), self.size);
        (recipe.difficulty, recipe.symmetry) = (self.difficulty, self.symmetry);
        recipe.answer = self.answer.as_deref().map(|it| text_of(it, "the answer")).transpose()?;
        recipe.seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            status::tell(&format!("seed {seed}\n"));
            seed
        });
        let make = |number: usize, job: &mut Job| {
            let mut recipe = recipe.clone();
            (recipe.number, recipe.clues) = (number, self.clues_of(number));
            let made = puzzlec::generate(&base, &options, &recipe);
            PROGRESS.done.add(1);
            // But for a timeout, what stops one puzzle would stop the rest.
            job.report.is_last = made.as_ref().is_err_and(|error| !matches!(error, Error::Timeout));
            let context =
                if job.report.is_last { shown(&self.family) } else { format!("Puzzle {number}") };
            made.map_err(|error| anyhow::Error::new(error).context(context))
        };

        PROGRESS.total.add(count as u64);
        let numbers = Box::new((1..=count).map(Ok));
        if !self.json {
            return destination.write_puzzles(numbers, format, self.threads.jobs, make);
        }
        batch::run(numbers, self.threads.jobs, &mut std::io::stdout(), |number, job| {
            // The record is of the puzzle as its text has it, so `grade` agrees with it later.
            let text = puzzlec::convert(&[make(number, job)?], text_format)?;
            let read = Reader::new(text.as_bytes(), "the new puzzle").format(text_format).next();
            let puzzle = read.context("there is no puzzle")??;
            let (verdict, grade) = puzzlec::grade(&puzzle, &options)?;
            let (grade, score) = grade.map(|grade| (grade.level, grade.score)).unzip();
            let record = Record { verdict, seed: recipe.seed, grade, score, puzzle };
            Task::new(job, number, None, true).record(&record)
        })
    }

    /// A batch rises evenly through a range. Each puzzle comes down as near to its share as it can.
    fn clues_of(&self, number: usize) -> Option<RangeInclusive<usize>> {
        let (low, high) = self.clues?;
        let share =
            (high - low) as u128 * (number - 1) as u128 / (self.count.get() - 1).max(1) as u128;
        // With symmetry, clues go several at a time, so the top of the range may be out of reach.
        let slack = if self.symmetry.is_some() { 3 } else { 0 };
        Some((low + share as usize).min(high.saturating_sub(slack)).max(low)..=high)
    }
}

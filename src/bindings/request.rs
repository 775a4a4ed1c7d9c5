//! What a package may ask.

use std::time::Duration;

use serde::Deserialize;

use super::held::{Base, Held};
use crate::error::Result;
use crate::text::InputError;
use crate::{AtMostOne, Cancel, Encoding, Level, Options, Projection, Symmetry};

#[derive(Deserialize)]
pub struct Request {
    pub call: Call,
    pub options: Settings,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Families {},
    Read(Reading),
    Generate(Order),
    Decode { dimacs: String, model: String },
    Convert { puzzles: Vec<Held>, to: String },
    Booklet { puzzles: Vec<Held>, per_page: usize, answers: bool },
    About { puzzle: Held, query: Query },
}

/// A call about one puzzle.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Query {
    Describe {},
    Record {},
    Solutions { limit: u64 },
    Check {},
    Count { limit: u64 },
    Verify { answer: String, strict: bool },
    Explain {},
    Hint { progress: Option<String>, all: bool },
    Grade {},
    Draw { svg: bool, bare: bool, solution: Option<String> },
    Progress { progress: String },
    Dimacs { readable: bool },
    Prove {},
    Stats {},
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    /// The text itself, or the path of its file.
    pub source: String,
    pub is_path: bool,
    /// A format, or one of Tatham's games.
    pub format: Option<String>,
    pub family: Option<Base>,
    pub strict: bool,
}

#[derive(Deserialize)]
pub struct Order {
    pub family: Base,
    pub seed: u64,
    pub number: usize,
    pub size: Option<(usize, usize)>,
    pub clues: Option<(usize, usize)>,
    pub difficulty: Option<Level>,
    pub symmetry: Option<Symmetry>,
    pub answer: Option<String>,
    pub to: Option<String>,
}

/// [`Options`], with the time in seconds.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    timeout: Option<f64>,
    work: Option<u64>,
    solver: Option<String>,
    encoding: Option<Encoding>,
    at_most_one: AtMostOne,
    projection: Projection,
    tilings: bool,
}

impl Settings {
    pub fn with(self, cancel: Cancel) -> Result<Options> {
        let Self { timeout, work, solver, encoding, at_most_one, projection, tilings } = self;
        if timeout.is_some_and(|seconds| seconds <= 0.0) {
            return Err(InputError::new("`timeout` is wrong: expected seconds, above 0").into());
        }
        let timeout = timeout.map(|it| Duration::try_from_secs_f64(it).unwrap_or(Duration::MAX));
        let (cancel, monitor) = (Some(cancel), None);
        let options = Options {
            encoding,
            at_most_one,
            projection,
            solver,
            timeout,
            work,
            cancel,
            tilings,
            monitor,
        };
        options.validate().map(|()| options)
    }
}

//! The options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzlec::{AtMostOne, Encoding, Format, Options, Projection};

use crate::destination::Destination;
use crate::progress::PROGRESS;

const ENCODINGS: [(&str, Encoding); 2] =
    [("plain", Encoding::Plain), ("simplified", Encoding::Simplified)];
const AT_MOST_ONE: [(&str, AtMostOne); 3] = [
    ("auto", AtMostOne::Auto),
    ("pairwise", AtMostOne::Pairwise),
    ("sequential", AtMostOne::Sequential),
];
const PROJECTIONS: [(&str, Projection); 2] = [("show", Projection::Show), ("ind", Projection::Ind)];

/// Parses one of the words in a table.
pub fn one_of<T: Copy + Send + Sync>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|entry| entry.0)).try_map(|word| {
        table
            .iter()
            .find(|entry| entry.0.eq_ignore_ascii_case(&word))
            .map(|entry| entry.1)
            .ok_or("not in the table")
    })
}

/// Parses the name of a format, or of a game whose IDs can be read.
pub fn format_or_game() -> PossibleValuesParser {
    // `tatham` alone does not say which game.
    let formats = Format::all().filter(|&format| format != Format::Tatham).map(Format::name);
    let is_format = |game: &str| Format::all().any(|format| format.name() == game);
    PossibleValuesParser::new(formats.chain(puzzlec::Reader::games().filter(|it| !is_format(it))))
}

/// Parses the name of a format that can be written.
pub fn written_format() -> impl TypedValueParser<Value = Format> {
    let formats = Format::all().filter(|format| format.is_writable());
    PossibleValuesParser::new(formats.map(Format::name)).try_map(|name| name.parse::<Format>())
}

pub fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

#[derive(Args, Default)]
#[command(next_help_heading = "Encoding")]
pub struct Lowering {
    /// Whether to deduce first [default: simplified for solving, plain for a formula that is written out]
    #[arg(long, value_name = "NAME", value_parser = one_of(&ENCODINGS))]
    encoding: Option<Encoding>,
    /// The clauses that say "at most one of these"
    #[arg(long, value_name = "FORM", default_value = "auto", value_parser = one_of(&AT_MOST_ONE))]
    at_most_one: AtMostOne,
    /// Count different layouts of the same symbols as different solutions
    #[arg(long)]
    tilings: bool,
}

#[derive(Args, Default)]
pub struct Project {
    /// Whether DIMACS lists the answer's variables as `c p show` or as `c ind`
    #[arg(long, value_name = "FORM", default_value = "show", value_parser = one_of(&PROJECTIONS), help_heading = "Encoding")]
    pub projection: Projection,
}

impl Lowering {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.encoding = self.encoding;
        options.at_most_one = self.at_most_one;
        options.tilings = self.tilings;
        options.monitor = PROGRESS.monitor();
        options
    }
}

#[derive(Args)]
pub struct Engine {
    #[command(flatten)]
    lowering: Lowering,
    /// An external SAT solver, run with no shell; {cnf} and {model} stand for temporary files
    #[arg(long, value_name = "COMMAND", help_heading = "Solving")]
    solver: Option<String>,
    /// The time allowed for one puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Solving")]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0)
        .ok_or("expected seconds, above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl Engine {
    pub fn options(&self) -> Result<Options> {
        let mut options = self.lowering.options();
        options.solver.clone_from(&self.solver);
        options.timeout = self.timeout;
        options.validate()?;
        if options.solver.is_some() {
            crate::exit::guard_against_signals()?;
        }
        Ok(options)
    }
}

#[derive(Args, Default)]
pub struct Threads {
    /// Threads to use; the output is the same for any number [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = positive, help_heading = "Solving")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Output")]
pub struct Reporting {
    /// One JSON object a puzzle, one a line
    #[arg(long)]
    pub json: bool,
    /// As --json, and also an object of status "error" for each puzzle that cannot be read
    #[arg(long)]
    pub json_errors: bool,
    /// Report the formula's size and the time of each stage
    #[arg(long)]
    pub stats: bool,
    /// Write to this file, or to a file puzzle-K for each if it is a directory
    #[arg(long, short, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub threads: Threads,
}

impl Reporting {
    pub fn destination(&self) -> Destination<'_> {
        Destination::new(self.output.as_ref())
    }

    pub fn json(&self) -> bool {
        self.json || self.json_errors
    }
}

//! The options that several commands share, and the puzzles that they select.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::destination::protect;
use super::progress::{Counted, PROGRESS};
use super::status;
use crate::error::Error;
use crate::formats::Reader;
use crate::formats::toml::shipped;
use crate::options::{AtMostOne, Encoding, Options, Projection};
use crate::puzzle::{Format, Puzzle};
use crate::queries;
use crate::text::{InputError, counted, named};

const ENCODINGS: [(&str, Encoding); 2] =
    [("plain", Encoding::Plain), ("simplified", Encoding::Simplified)];
const AT_MOST_ONE: [(&str, AtMostOne); 3] = [
    ("auto", AtMostOne::Auto),
    ("pairwise", AtMostOne::Pairwise),
    ("sequential", AtMostOne::Sequential),
];
const PROJECTIONS: [(&str, Projection); 2] = [("show", Projection::Show), ("ind", Projection::Ind)];

/// A file, or standard input for `-`, and its name for messages.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, String)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), "<stdin>".into()));
    }
    let file = File::open(path).map_err(|error| named(path.display(), error))?;
    Ok((Box::new(file), path.to_string_lossy().into_owned()))
}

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

/// Parses the name of a format, which may have to be one that can be written.
pub fn format(is_written: bool) -> impl TypedValueParser<Value = Format> {
    let formats = Format::all().filter(|format| !is_written || format.extension().is_some());
    PossibleValuesParser::new(formats.map(Format::name)).try_map(|name| name.parse::<Format>())
}

pub fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

pub type Stream<'a, T> = Box<dyn Iterator<Item = Result<T>> + Send + 'a>;

#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub struct Selection {
    /// The format of the input, if it is not to be recognised
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = format(false))]
    pub format: Option<Format>,
    /// Read grids as the givens of this family, or of the puzzle in this file
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "format")]
    pub family: Option<PathBuf>,
    /// Take only the Kth puzzle of a file
    #[arg(long, value_name = "K", value_parser = positive)]
    pub puzzle: Option<NonZeroUsize>,
    #[arg(skip)]
    pub strict: bool,
}

impl Selection {
    /// The puzzles of one file. It is opened when the first is asked for.
    pub fn puzzles<'a>(&'a self, path: &'a Path) -> Stream<'a, Puzzle> {
        PROGRESS.total.add(path.metadata().map_or(0, |file| file.len()));
        protect(path);
        let mut is_first = true;
        let heed = move |puzzle: &Result<Puzzle>| {
            if let Ok(puzzle) = puzzle
                && std::mem::take(&mut is_first)
            {
                puzzle.extended_files().iter().for_each(|path| protect(path));
                if self.family.is_none() {
                    puzzle.family.warnings.iter().for_each(status::warn);
                }
            }
        };
        Box::new(
            std::iter::once(path)
                .flat_map(|path| -> Stream<Puzzle> {
                    match (self.reader(path), self.puzzle) {
                        (Err(error), _) => Box::new(std::iter::once(Err(error))),
                        (Ok(reader), None) => Box::new(reader.map(|puzzle| Ok(puzzle?))),
                        (Ok(reader), Some(number)) => {
                            Box::new(std::iter::once(pick(reader, number.get(), path)))
                        }
                    }
                })
                .inspect(heed),
        )
    }

    fn reader(&self, path: &Path) -> Result<Reader<'static>> {
        let (input, name) = open(path)?;
        let mut reader = Reader::new(Counted(input), &name);
        if self.strict {
            reader = reader.strict();
        }
        reader = reader.located(path);
        if let Some(name) = &self.family {
            let base = family(name)?;
            if base.family.template.own.is_empty() && base.board().regions.is_some() {
                status::warn(&InputError::new(
                    "these are the family's sample regions; for others, pass a file to --family",
                ));
            }
            reader = reader.family(base);
        }
        Ok(self.format.into_iter().fold(reader, Reader::format))
    }
}

/// A shipped family, or else the one puzzle of a file.
pub fn family(family: &Path) -> Result<Puzzle> {
    let name = family.to_string_lossy().to_lowercase();
    if shipped::find(&name).is_err()
        && (family.exists() || name.contains(['.', '/']) || name == "-")
    {
        let selection = Selection::default();
        let mut puzzles = selection.puzzles(family);
        let first = puzzles.next().ok_or_else(|| anyhow!("there is no puzzle"))??;
        if puzzles.next().transpose()?.is_some() {
            bail!("{} has several puzzles, and a family is one", family.display());
        }
        return Ok(first);
    }
    let row = name
        .parse()
        .ok()
        .filter(|format: &Format| format.extension().is_some())
        .unwrap_or(Format::Toml)
        .row();
    Ok(Puzzle::new(
        shipped::family(&name, &Default::default())?,
        Vec::new(),
        row.format,
        row.layout,
    ))
}

/// Mistakes in other puzzles matter only if they hide this one.
fn pick(reader: Reader, number: usize, path: &Path) -> Result<Puzzle> {
    let (mut count, mut last_mistake) = (0, None);
    for item in reader {
        match item {
            Ok(puzzle) if puzzle.number() == number => return Ok(puzzle),
            Ok(puzzle) => (count, last_mistake) = (puzzle.number(), None),
            Err(Error::Input(mistake)) if mistake.puzzles().end <= number => {
                last_mistake = Some(mistake)
            }
            Err(error) => return Err(error.into()),
        }
    }
    match last_mistake {
        Some(mistake) => Err(Error::Input(mistake).into()),
        None => bail!(
            "there is no puzzle {number}: {} has {}",
            path.display(),
            counted(count, "puzzle")
        ),
    }
}

/// The one item of a stream, for an output that can hold no more.
pub fn only<'a, T: Send + 'a>(mut items: Stream<'a, T>, holder: &str) -> Result<Stream<'a, T>> {
    let first = items.next().transpose()?;
    if items.next().transpose()?.is_some() {
        bail!(
            "{holder} holds one puzzle, and there are several: choose one with --puzzle, or name a directory, as in DIR/"
        );
    }
    Ok(Box::new(first.map(Ok).into_iter()))
}

/// The one of several files that an error is in.
#[derive(Debug)]
pub struct InFile(pub String);

impl std::fmt::Display for InFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Args)]
pub struct Files {
    /// Files of puzzles; none, or -, is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub selection: Selection,
}

impl Files {
    /// Each puzzle, with its file if there are several.
    pub fn puzzles<'a>(&'a self) -> Stream<'a, (Puzzle, Option<&'a Path>)> {
        let of_file = |path: &'a Path| {
            let label = Some(path).filter(|_| self.files.len() > 1);
            let labelled = move |error: anyhow::Error| match label {
                Some(path) if status::io_error(&error).is_none() => {
                    error.context(InFile(path.to_string_lossy().into_owned()))
                }
                _ => error,
            };
            self.selection.puzzles(path).map(move |puzzle| Ok((puzzle.map_err(labelled)?, label)))
        };
        Box::new(
            self.files
                .iter()
                .map(PathBuf::as_path)
                .map(of_file)
                .collect::<Vec<_>>()
                .into_iter()
                .flatten(),
        )
    }

    /// For an option that writes `puzzle-K` files, which two inputs would overwrite.
    pub fn require_one(&self, option: &str) -> Result<()> {
        if self.files.len() > 1 {
            bail!("{option} takes one input file");
        }
        Ok(())
    }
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
        Options {
            encoding: self.encoding,
            at_most_one: self.at_most_one,
            tilings: self.tilings,
            ..Options::default()
        }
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
        if let Some(command) = &self.solver {
            queries::solver_words(command)?;
            super::exit::guard_against_signals()?;
        }
        Ok(Options {
            solver: self.solver.clone(),
            timeout: self.timeout,
            ..self.lowering.options()
        })
    }
}

#[derive(Args)]
pub struct Threads {
    /// Threads to use; the output is the same for any number [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = positive, help_heading = "Solving")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Reporting {
    /// One JSON object a puzzle, one a line
    #[arg(long)]
    json: bool,
    /// As --json, and also an object of status "error" for each puzzle that cannot be read
    #[arg(long)]
    pub json_errors: bool,
    /// Report the formula's size and the time of each stage
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub threads: Threads,
}

impl Reporting {
    pub fn json(&self) -> bool {
        self.json || self.json_errors
    }
}

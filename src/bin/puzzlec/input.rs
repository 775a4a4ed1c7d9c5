//! The files that a command reads, and the puzzles that it selects from them.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;
use puzzlec::{Error, Format, Puzzle, Reader};

use crate::arguments::{format_or_game, positive};
use crate::destination::protect;
use crate::progress::{Counted, PROGRESS};
use crate::status;
use crate::wording::{counted, named, shown};

/// A file, or standard input for `-`, and its name for messages.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, String)> {
    protect(path);
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), name_of(path)));
    }
    let file = File::open(path).map_err(|error| named(&shown(path), error))?;
    Ok((Box::new(file), name_of(path)))
}

/// What messages call an input.
fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.to_string_lossy().into_owned() }
}

/// All of a small file, which a message may call by its `name`.
pub fn text_of(path: &Path, name: &str) -> Result<String> {
    const LONGEST: u64 = 1 << 20;
    let mut bytes = Vec::new();
    open(path)?.0.take(LONGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST {
        bail!("{name} is past the limit of 1 MB");
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub const PROSE: &str = "it also has rules in words, and only its listed constraints are used";

pub type Stream<'a, T> = Box<dyn Iterator<Item = Result<T>> + Send + 'a>;

#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub struct Selection {
    /// The format of the input, if it is not to be recognised
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = format_or_game())]
    pub format: Option<String>,
    /// Read grids as the marks or givens of this family, or of the puzzle in this file
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "format")]
    pub family: Option<PathBuf>,
    /// Take only the Kth puzzle of a file
    #[arg(long, value_name = "K", value_parser = positive)]
    pub puzzle: Option<NonZeroUsize>,
    #[arg(skip)]
    pub strict: bool,
    /// Whether the command itself tells of prose, if its verdict gives cause.
    #[arg(skip)]
    pub minds_prose: bool,
    /// Whether the board is to be replaced, so that what is odd about it does not matter.
    #[arg(skip)]
    pub is_resized: bool,
}

impl Selection {
    /// The puzzles of one file. It is opened when the first is asked for.
    pub fn puzzles<'a>(&'a self, path: &'a Path) -> Stream<'a, Puzzle> {
        PROGRESS.total.add(path.metadata().map_or(0, |file| file.len()));
        protect(path);
        let puzzles = std::iter::once(path).flat_map(|path| -> Stream<Puzzle> {
            match (self.reader(path), self.puzzle) {
                (Err(error), _) => Box::new(std::iter::once(Err(error))),
                (Ok(reader), None) => Box::new(reader.map(|puzzle| Ok(puzzle?))),
                (Ok(reader), Some(number)) => {
                    Box::new(std::iter::once(pick(reader, number.get(), path)))
                }
            }
        });
        Box::new(puzzles.inspect(|puzzle| {
            let Ok(puzzle) = puzzle else { return };
            if self.family.is_some() {
                // A family's warnings are given once, when it is read.
                let name = name_of(path);
                let own = puzzle.warnings().iter().filter(|it| it.file() == Some(&name));
                own.for_each(status::warn);
            } else {
                puzzle.extended_files().iter().for_each(|path| protect(path));
                if !self.is_resized {
                    puzzle.warnings().iter().for_each(status::warn);
                }
                if puzzle.prose().is_some() && !self.minds_prose {
                    status::tell(&format!("Puzzle {}: {PROSE}\n", puzzle.number()));
                }
            }
        }))
    }

    fn reader(&self, path: &Path) -> Result<Reader<'static>> {
        let (input, name) = open(path)?;
        let mut reader = Reader::new(Counted(input), &name).located(path);
        if self.strict {
            reader = reader.strict();
        }
        if let Some(name) = &self.format {
            reader = match name.parse::<Format>() {
                Ok(format) => reader.format(format),
                Err(_) => reader.game(name),
            };
        }
        if let Some(name) = &self.family {
            let base = family(name, false)?;
            if is_shipped(name) {
                base.warnings().iter().for_each(status::warn);
            }
            reader = reader.family(base);
        }
        Ok(reader)
    }
}

fn is_shipped(family: &Path) -> bool {
    puzzlec::catalogue().any(|known| family.as_os_str().eq_ignore_ascii_case(known.name))
}

/// A shipped family, or else the one puzzle of a file.
pub fn family(family: &Path, is_resized: bool) -> Result<Puzzle> {
    let name = family.to_string_lossy();
    if is_shipped(family) || !(family.exists() || name.contains(['.', '/']) || name == "-") {
        return Ok(puzzlec::family(&name)?);
    }
    let selection = Selection { is_resized, ..Selection::default() };
    let mut puzzles = selection.puzzles(family);
    let first = puzzles.next().ok_or_else(|| anyhow!("there is no puzzle"))??;
    if puzzles.next().transpose()?.is_some() {
        bail!("{} has several puzzles, and a family is one", shown(family));
    }
    Ok(first)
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

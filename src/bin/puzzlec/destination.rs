//! Where a command's files go. Each is written whole or not at all.

use std::io::{self, Seek, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, is_separator};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use puzzlec::{Error, Format, Puzzle};
use same_file::Handle;
use tempfile::SpooledTempFile;

use super::batch::{self, Job};
use super::input::{Stream, only};
use super::replace;
use super::status::Status;
use super::wording::{named, shown};

pub enum Destination<'a> {
    Stdout,
    File(&'a Path),
    /// An input, which gets back all the puzzles that it had.
    InPlace(&'a Path),
    /// A file `puzzle-K` for each puzzle.
    Folder(&'a Path),
}

impl<'a> Destination<'a> {
    pub fn new(path: Option<&'a PathBuf>) -> Self {
        match path.filter(|path| *path != Path::new("-")) {
            None => Self::Stdout,
            Some(path) if path.is_dir() || path.to_string_lossy().ends_with(is_separator) => {
                Self::Folder(path)
            }
            Some(path) => Self::File(path),
        }
    }

    /// Lets an output that has all the puzzles of `input` replace it, if it can then be read.
    pub fn or_in_place_of(self, input: &Path, format: Format) -> Self {
        match self {
            Self::File(path)
                if is_same(path, input) && (format == Format::Toml || !is_toml(path)) =>
            {
                Self::InPlace(path)
            }
            other => other,
        }
    }

    /// Refuses several puzzles, unless each gets a file of its own.
    pub fn admit<'s, T: Send + 's>(
        &self,
        puzzles: Stream<'s, T>,
        holder: &str,
    ) -> Result<Stream<'s, T>> {
        if matches!(self, Self::Folder(_)) { Ok(puzzles) } else { only(puzzles, holder) }
    }

    pub fn write(
        &self,
        number: usize,
        extension: &str,
        content: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let path = match self {
            Self::Stdout => {
                return content(&mut io::stdout()).and_then(|()| Ok(io::stdout().flush()?));
            }
            Self::File(path) | Self::InPlace(path) => path.to_path_buf(),
            Self::Folder(folder) => file_in(folder, number, extension),
        };
        let spared = if matches!(self, Self::InPlace(_)) { Ok(()) } else { spare_inputs(&path) };
        spared.map_err(Into::into).and_then(|()| replace::write(&path, content)).map_err(|error| {
            match error {
                Error::Io(error) => named(&format!("cannot write {}", shown(&path)), error).into(),
                error => error,
            }
        })
    }

    /// Writes all that a spool holds.
    pub fn write_spool(
        &self,
        number: usize,
        extension: &str,
        mut spool: SpooledTempFile,
    ) -> Result<(), Error> {
        spool.rewind()?;
        self.write(number, extension, |out| Ok(io::copy(&mut spool, out).map(drop)?))
    }

    /// Writes the puzzles that `make` gives as one file of a format or, in a folder, as one each.
    /// A file is written only if all of them could be.
    pub fn write_puzzles<T>(
        &self,
        items: Stream<T>,
        format: Format,
        jobs: Option<NonZeroUsize>,
        make: impl Fn(T, &mut Job) -> Result<Puzzle> + Sync,
    ) -> Result<Status> {
        let count = AtomicUsize::new(0);
        let work = |item, job: &mut Job| {
            let puzzle = make(item, job)?;
            let text = format.part(&puzzle).map_err(|error| {
                anyhow::Error::new(error).context(format!("Puzzle {}", puzzle.number()))
            })?;
            count.fetch_add(1, Relaxed);
            match (self, format.frame(1)?) {
                (Self::Folder(_), (head, tail)) => {
                    self.write(puzzle.number(), format.extension().unwrap_or_default(), |out| {
                        Ok(write!(out, "{head}{text}{tail}")?)
                    })?
                }
                _ => job.report.out = text,
            }
            Ok(())
        };
        // The puzzles wait in a spool if they go to a file, or if their number comes before them.
        let mut spool = spool();
        let streams = matches!(self, Self::Stdout) && format.frame(0)?.0.is_empty();
        let status = if streams {
            batch::run(items, jobs, &mut io::stdout(), work)
        } else {
            batch::run(items, jobs, &mut spool, work)
        }?;
        let count = count.into_inner();
        if count > 0
            && (matches!(self, Self::Stdout)
                || matches!(self, Self::File(_) | Self::InPlace(_)) && status == Status::Fine)
        {
            let (head, tail) = format.frame(count)?;
            self.write(1, "", |out| {
                out.write_all(head.as_bytes())?;
                spool.rewind().and_then(|()| io::copy(&mut spool, out))?;
                Ok(out.write_all(tail.as_bytes())?)
            })?;
        }
        Ok(status)
    }
}

/// Where output waits until it is known to be whole.
pub fn spool() -> SpooledTempFile {
    tempfile::spooled_tempfile(1 << 20)
}

/// The file that a puzzle gets in a folder.
pub fn file_in(folder: &Path, number: usize, extension: &str) -> PathBuf {
    folder.join(format!("puzzle-{number}.{extension}"))
}

/// The files that puzzles have been read from, which an output must not replace.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn protect(input: &Path) {
    let mut inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    if !inputs.iter().any(|known| known == input) {
        inputs.push(input.to_owned());
    }
}

/// Whether `path` is the file `input`, where `-` is standard input.
pub fn is_same(path: &Path, input: &Path) -> bool {
    // Opening a pipe to ask might wait for ever.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && handle(path) == input
}

/// Fails if `path` is an input.
pub fn spare_inputs(path: &Path) -> io::Result<()> {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    if inputs.iter().any(|input| is_same(path, input)) {
        return Err(io::Error::other("it is an input, and its puzzles would be lost"));
    }
    Ok(())
}

/// Whether a file of this name is read as a puzzle file, whatever is in it.
pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

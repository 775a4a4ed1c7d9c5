//! Where a command's files go. Each is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, is_separator};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::arguments::{Stream, only};
use super::batch::{self, Job};
use super::status::Status;
use crate::formats::convert::Target;
use crate::puzzle::Puzzle;
use crate::text::named;

pub enum Destination<'a> {
    Stdout,
    File(&'a Path),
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
        content: impl FnOnce(&mut dyn Write) -> crate::error::Result<()>,
    ) -> crate::error::Result<()> {
        let path = match self {
            Self::Stdout => {
                return content(&mut io::stdout()).and_then(|()| Ok(io::stdout().flush()?));
            }
            Self::File(path) => path.to_path_buf(),
            Self::Folder(folder) => file_in(folder, number, extension),
        };
        write_whole(&path, content).map_err(|error| match error {
            crate::Error::Io(error) => {
                named(format!("cannot write {}", path.display()), error).into()
            }
            error => error,
        })
    }

    /// Writes the puzzles that `make` gives as one file of a format or, in a folder, as one each.
    /// A file is written only if all of them could be.
    pub fn write_puzzles<T>(
        &self,
        items: Stream<T>,
        format: Target,
        jobs: Option<NonZeroUsize>,
        make: impl Fn(T, &mut Job) -> Result<Option<Puzzle>> + Sync,
    ) -> Result<Status> {
        let count = AtomicUsize::new(0);
        let work = |item, job: &mut Job| {
            let Some(puzzle) = make(item, job)? else { return Ok(()) };
            let text = format.write(&puzzle).map_err(|error| {
                anyhow::Error::new(error).context(format!("Puzzle {}", puzzle.number))
            })?;
            count.fetch_add(1, Relaxed);
            match (self, format.frame(1)) {
                (Self::Folder(_), (head, tail)) => {
                    self.write(puzzle.number, format.extension(), |out| {
                        Ok(write!(out, "{head}{text}{tail}")?)
                    })?
                }
                _ => job.report.out = text,
            }
            Ok(())
        };
        // The puzzles wait in a spool if they go to a file, or if their number comes before them.
        let mut spool = tempfile::spooled_tempfile(1 << 20);
        let streams = matches!(self, Self::Stdout) && format.frame(0).0.is_empty();
        let status = if streams {
            batch::run(items, jobs, &mut io::stdout(), work)
        } else {
            batch::run(items, jobs, &mut spool, work)
        }?;
        let count = count.into_inner();
        if count > 0
            && (matches!(self, Self::Stdout)
                || matches!(self, Self::File(_)) && status == Status::Fine)
        {
            let (head, tail) = format.frame(count);
            self.write(1, "", |out| {
                out.write_all(head.as_bytes())?;
                spool.rewind().and_then(|()| io::copy(&mut spool, out))?;
                Ok(out.write_all(tail.as_bytes())?)
            })?;
        }
        Ok(status)
    }
}

/// The file that a puzzle gets in a folder.
pub fn file_in(folder: &Path, number: usize, extension: &str) -> PathBuf {
    folder.join(format!("puzzle-{number}.{extension}"))
}

/// Writes beside `path` and then renames. A device or a pipe cannot be replaced, only written to.
fn write_whole(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> crate::error::Result<()>,
) -> crate::error::Result<()> {
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return content(&mut File::create(path)?);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    content(file.as_file_mut())?;
    file.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

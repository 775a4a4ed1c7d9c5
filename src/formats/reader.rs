//! The stream of puzzles in one file, whatever its format.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::contest::Contest;
use super::{Format, Parser, chocolate_fix, recognise, sudoku, sudominoku, tatham, toml};
use crate::error::{Error, Result};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::{InputError, Lines, named};

/// Yields the puzzles of a text one by one, reading no further than it must.
///
/// After a mistake it goes on if the format has a puzzle a line or a grid, and else it ends. A text
/// with no puzzle at all is a mistake.
///
/// ```
/// use puzzlec::{Format, Reader};
///
/// let ids = "3:_aba_3a,s1m3a7m3\n3:oops\n";
/// let mut reader = Reader::new(ids.as_bytes(), "ids.txt").format(Format::Keen);
/// assert_eq!(reader.next().unwrap()?.number(), 1);
/// assert!(reader.next().unwrap().unwrap_err().to_string().contains("ids.txt:2:"));
/// assert!(reader.next().is_none());
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    format: Option<Format>,
    /// Where a puzzle file's `extends` paths start, if it may have any.
    folder: Option<PathBuf>,
    strict: bool,
    /// The puzzle to which grids add their givens.
    base: Option<Puzzle>,
    parser: Option<Box<dyn Parser>>,
    count: usize,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// Reads `input`, which messages call `name`. It cannot extend other files.
    pub fn new(input: impl Read + Send + 'a, name: &str) -> Self {
        let lines = Lines::new(input, name, limits::TEXT);
        Self {
            lines,
            format: None,
            folder: None,
            strict: false,
            base: None,
            parser: None,
            count: 0,
            finished: false,
        }
    }

    /// Reads a file, which may extend others by paths relative to itself.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| named(path.display(), error))?;
        Ok(Self::new(file, &path.to_string_lossy()).located(path))
    }

    /// Reads this format, instead of recognising one.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Reads grids of symbols as further givens of `base`, instead of as Sudokus.
    ///
    /// ```
    /// let latin = puzzlec::read("extends = 'latin'\nsize = 2")?.remove(0);
    /// let puzzle = puzzlec::Reader::new("2.\n..".as_bytes(), "grid").family(latin).next().unwrap()?;
    /// assert_eq!(puzzlec::solve(&puzzle, &Default::default())?.unwrap().grid()[1], ["1", "2"]);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    #[must_use]
    pub fn family(mut self, base: Puzzle) -> Self {
        self.base = Some(base);
        self.format(Format::Sudoku)
    }

    /// Holds a contest file to the contest's exact layout and bounds.
    pub(crate) fn strict(mut self) -> Self {
        self.strict = true;
        self
    }

    /// Takes the text to be the file at `path`.
    pub(crate) fn located(mut self, path: &Path) -> Self {
        self.folder = path.parent().map(Path::to_owned);
        if toml::is_file_name(path) { self.format(Format::Toml) } else { self }
    }

    fn choose_parser(&mut self) -> Result<Box<dyn Parser>> {
        let format = match self.format {
            Some(format) => format,
            None => recognise::format(&mut self.lines)?,
        };
        if self.strict && self.lines.peek(0)?.is_some() && self.lines.has_byte_order_mark() {
            return Err(self.lines.error("a contest file has no byte-order mark").into());
        }
        let contest = Contest::new(self.strict);
        Ok(match format {
            Format::Sudominoku if !self.strict && sudominoku::is_grid(&mut self.lines)? => {
                Box::new(sudominoku::Singles::new()?)
            }
            Format::Sudominoku => Box::new(sudominoku::Sudominoku::new(contest)?),
            Format::ChocolateFix => Box::new(chocolate_fix::ChocolateFix::new(contest)?),
            _ if self.strict => {
                let message =
                    format!("--strict is for contest files, and {} is {format}", self.lines.file());
                return Err(InputError::new(message).into());
            }
            Format::Toml => Box::new(toml::Toml { folder: self.folder.take(), finished: false }),
            Format::Sudoku => Box::new(sudoku::Sudoku::new(self.base.take())),
            _ => Box::new(tatham::Tatham::new(self.format)),
        })
    }

    fn parse(&mut self) -> Result<Option<Puzzle>> {
        let parser = match self.parser.take() {
            Some(parser) => parser,
            None => self.choose_parser()?,
        };
        let parser = self.parser.insert(parser);
        let parsed = parser.next(&mut self.lines);
        self.finished = match &parsed {
            Ok(Some(_)) => false,
            Err(Error::Input(mistake)) => mistake.ends_file() || !parser.recovers(),
            _ => true,
        };
        match parsed? {
            None if self.count == 0 => {
                Err(self.lines.error("there is no puzzle in this file").into())
            }
            puzzle => Ok(puzzle),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        if std::mem::replace(&mut self.finished, true) {
            return None;
        }
        Some(match self.parse().transpose()? {
            Ok(puzzle) => {
                self.count += 1;
                Ok(Puzzle { number: self.count, ..puzzle })
            }
            Err(Error::Input(mistake)) => {
                let mistake = mistake.after(self.count);
                self.count += mistake.puzzles().len();
                Err(mistake.into())
            }
            Err(error) => Err(error),
        })
    }
}

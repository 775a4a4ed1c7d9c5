//! The stream of puzzles in one file, whatever its format.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::recognise::{self, OTHER_KIND, Recognised};
use super::table::Setting;
use super::{Parser, sudoku};
use crate::error::{Error, Result};
use crate::front;
use crate::limits;
use crate::puzzle::{Format, Puzzle};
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
    setting: Setting,
    parser: Option<Box<dyn Parser>>,
    /// The format, if it was only guessed and the user has not been told so.
    guess: Option<Format>,
    /// Whether the text is itself a value in JSON, where no more may be nested.
    is_in_json: bool,
    count: usize,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// Reads `input`, which messages call `name`. It cannot extend other files.
    pub fn new(input: impl Read + Send + 'a, name: &str) -> Self {
        let lines = Lines::new(input, name, limits::TEXT);
        Self {
            lines,
            setting: Setting::default(),
            parser: None,
            guess: None,
            is_in_json: false,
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
        self.setting.format = Some(format);
        self
    }

    /// The games of Simon Tatham's collection whose IDs can be read.
    ///
    /// ```
    /// assert!(puzzlec::Reader::games().any(|game| game == "loopy"));
    /// ```
    pub fn games() -> impl Iterator<Item = &'static str> {
        super::tatham::games()
    }

    /// Reads the IDs of one of the [`games`](Self::games).
    ///
    /// ```
    /// let puzzle = puzzlec::Reader::new("2x1t0:33".as_bytes(), "id").game("loopy").next().unwrap()?;
    /// assert_eq!(puzzle.title(), Some("Slitherlink"));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    #[must_use]
    pub fn game(mut self, name: &str) -> Self {
        self.setting.game = Some(name.into());
        self.format(Format::Tatham)
    }

    /// Reads grids as the marks or further givens of `base`, instead of as Sudokus.
    ///
    /// ```
    /// let latin = puzzlec::read("extends = 'latin'\nsize = 2")?.remove(0);
    /// let puzzle = puzzlec::Reader::new("2.\n..".as_bytes(), "grid").family(latin).next().unwrap()?;
    /// assert_eq!(puzzlec::solve(&puzzle, &Default::default())?.unwrap().grid()[1], ["1", "2"]);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    #[must_use]
    pub fn family(mut self, base: Puzzle) -> Self {
        self.setting.base = Some(base);
        self.format(Format::Sudoku)
    }

    /// Holds a contest file to the contest's exact layout and bounds.
    ///
    /// ```
    /// let lower_case = "1\n1\n1 1\nss\n".as_bytes();
    /// assert!(puzzlec::Reader::new(lower_case, "a.in").strict().next().unwrap().is_err());
    /// ```
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.setting.is_strict = true;
        self
    }

    /// Takes the text to be the file at `path`, as [`open`](Self::open) does. It may then extend
    /// other files, and is a puzzle file if its name ends in `.toml`.
    ///
    /// ```
    /// let mut reader = puzzlec::Reader::new("extends = 'zebra.toml'".as_bytes(), "a").located("data/a.toml");
    /// assert_eq!(reader.next().unwrap()?.extended_files().len(), 1);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    #[must_use]
    pub fn located(mut self, path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        self.setting.folder = path.parent().map(Path::to_owned);
        if front::is_file_name(path) { self.format(Format::Toml) } else { self }
    }

    pub(super) fn without_json(self) -> Self {
        Self { is_in_json: true, ..self }
    }

    fn choose_parser(&mut self) -> Result<Box<dyn Parser>> {
        let format = match self.setting.format {
            Some(format) => format,
            None => match recognise::format(&mut self.lines)? {
                Recognised::Known(format) => format,
                Recognised::Guessed(format) => *self.guess.insert(format),
            },
        };
        if self.is_in_json && format == Format::Json {
            return Err(self.lines.error("JSON cannot hold further JSON").into());
        }
        if self.setting.is_strict && !format.row().is_contest {
            let file = self.lines.file();
            return Err(InputError::new(format!(
                "--strict is for contest files, and {file} is {format}"
            ))
            .into());
        }
        if self.setting.is_strict
            && self.lines.peek(0)?.is_some()
            && self.lines.has_byte_order_mark()
        {
            return Err(self.lines.error("a contest file has no byte-order mark").into());
        }
        (format.row().open)(std::mem::take(&mut self.setting), &mut self.lines)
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

    /// Owns up to a guess, once, if what was read under it casts doubt on it.
    fn doubt(&mut self, parsed: Result<Puzzle>) -> Result<Puzzle> {
        let Some(format) = self.guess else { return parsed };
        let noun = format.row().noun;
        match parsed {
            Ok(mut puzzle) => {
                if let Some((line, clash)) = sudoku::clash(&puzzle) {
                    let warning = line.wrong(format!("this was taken for {noun}, but {clash}"));
                    puzzle.warn(warning.help(OTHER_KIND));
                    self.guess = None;
                }
                Ok(puzzle)
            }
            Err(Error::Input(mistake)) if self.count == 0 => {
                Err(mistake.help(format!("this was taken for {noun}\n{OTHER_KIND}")).into())
            }
            error => error,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        if std::mem::replace(&mut self.finished, true) {
            return None;
        }
        let parsed = self.parse().transpose()?;
        Some(match self.doubt(parsed) {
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

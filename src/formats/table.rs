//! The formats, a row each: how one is recognised, read and written.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use super::nonogram::{non, webpbn};
use super::{
    Parser, chocolate_fix, convert, f_puzzles, json, plain, puzz_link, samurai, sudoku, sudominoku,
    tatham, toml,
};
use crate::error::{Error, Result};
use crate::front;
use crate::puzzle::{Entry, Format, Layout, Puzzle};
use crate::rules::tiling::Dominoes;
use crate::rules::{Givens, Offer, Windows};
use crate::text::{InputError, Lines, unknown};

/// What to do to a text, and what to paste.
pub type Amendment = (String, String);

type Open = fn(Setting, &mut Lines) -> Result<Box<dyn Parser>>;

pub struct Row {
    pub format: Format,
    pub name: &'static str,
    /// What messages call its puzzles. Formats that share this can share a file.
    pub noun: &'static str,
    /// Whether a line can belong to this format only.
    pub claims: fn(&str) -> bool,
    /// Whether such a line is a whole puzzle.
    pub is_one_line: bool,
    pub is_contest: bool,
    pub open: Open,
    pub writer: Option<Writer>,
    /// How to add clues to a puzzle's text, if it has a place for them.
    pub amend: fn(&Puzzle, &[Entry]) -> Option<Amendment>,
    /// The kind of clue that it is made of, and how many of them it allows.
    pub offer: &'static dyn Offer,
    pub clues: RangeInclusive<usize>,
    pub layout: Layout,
}

/// What a caller has said about the text that is to be read.
#[derive(Default)]
pub struct Setting {
    pub format: Option<Format>,
    /// The game of IDs that do not name theirs.
    pub game: Option<String>,
    /// Where a puzzle file's `extends` paths start, if it may have any.
    pub folder: Option<PathBuf>,
    pub is_strict: bool,
    /// The puzzle to which grids add their givens.
    pub base: Option<Puzzle>,
}

/// Gives one puzzle's text, or else what the format cannot hold.
type Write = fn(&Puzzle) -> Result<String, String>;

pub struct Writer {
    pub write: Write,
    /// What comes before and after the puzzles, in a file of so many. `None` if there cannot be so many.
    pub frame: fn(usize) -> Option<(String, String)>,
    pub extension: &'static str,
}

const fn game(format: Format, name: &'static str, claims: fn(&str) -> bool) -> Row {
    Row {
        format,
        name,
        noun: "a game ID",
        claims,
        is_one_line: true,
        is_contest: false,
        open: |setting, _| {
            let named = setting.format.filter(|&format| format != Format::Tatham);
            let game = setting.game.or(named.map(|format| format.name().into()));
            Ok(Box::new(tatham::Tatham { game }))
        },
        writer: None,
        amend: tatham::amend,
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Rows,
    }
}

const fn nonograms(
    format: Format,
    name: &'static str,
    claims: fn(&str) -> bool,
    open: Open,
) -> Row {
    Row {
        noun: "a file of nonograms",
        is_one_line: false,
        open,
        amend: |_, _| None,
        ..game(format, name, claims)
    }
}

const fn link(format: Format, name: &'static str, write: Write) -> Row {
    Row {
        format,
        name,
        noun: "an f-puzzles or SudokuPad link",
        claims: f_puzzles::has_link,
        is_one_line: true,
        is_contest: false,
        open: |_, _| Ok(Box::new(f_puzzles::Links)),
        writer: Some(Writer { write, frame: |_| Some(Default::default()), extension: "txt" }),
        amend: f_puzzles::amend,
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Rows,
    }
}

/// In the order in which they are asked to claim a line.
pub static FORMATS: [Row; 17] = [
    Row {
        format: Format::Toml,
        name: "toml",
        noun: "a puzzle file",
        claims: front::is_key_line,
        is_one_line: false,
        is_contest: false,
        open: |setting, _| Ok(Box::new(toml::Toml { folder: setting.folder, finished: false })),
        writer: Some(Writer {
            write: |puzzle| Ok(front::write(puzzle)),
            frame: |puzzles| (puzzles <= 1).then(Default::default),
            extension: "toml",
        }),
        amend: |puzzle, clues| Some(("add to `clues`".into(), convert::as_entries(puzzle, clues))),
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Rows,
    },
    Row {
        format: Format::Json,
        name: "json",
        noun: "JSON",
        claims: json::has_key,
        is_one_line: true,
        is_contest: false,
        open: |_, _| Ok(Box::new(json::Records)),
        writer: Some(Writer {
            write: json::write,
            frame: |_| Some(Default::default()),
            extension: "jsonl",
        }),
        // A puzzle that is read from it has the format of its text.
        amend: |_, _| None,
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Rows,
    },
    link(Format::FPuzzles, "f-puzzles", |puzzle| f_puzzles::write(puzzle, Format::FPuzzles)),
    link(Format::SudokuPad, "sudokupad", |puzzle| f_puzzles::write(puzzle, Format::SudokuPad)),
    Row {
        format: Format::PuzzLink,
        name: "puzz.link",
        noun: "a puzz.link address",
        claims: puzz_link::has_address,
        is_one_line: true,
        is_contest: false,
        open: |_, _| Ok(Box::new(puzz_link::PuzzLink)),
        writer: Some(Writer {
            write: puzz_link::write,
            frame: |_| Some(Default::default()),
            extension: "txt",
        }),
        amend: puzz_link::amend,
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Rows,
    },
    // A line names its own game, so one reader serves them all, and the first can claim for them.
    game(Format::Solo, "solo", tatham::names_game),
    game(Format::Keen, "keen", |_| false),
    game(Format::Towers, "towers", |_| false),
    game(Format::Unequal, "unequal", |_| false),
    game(Format::Dominosa, "dominosa", |_| false),
    game(Format::Tatham, "tatham", |_| false),
    nonograms(Format::Non, "non", non::has_key, |_, _| Ok(Box::new(non::Non))),
    nonograms(Format::Webpbn, "webpbn", webpbn::has_tag, webpbn::open),
    Row {
        format: Format::Sudominoku,
        name: "sudominoku",
        noun: "a Su-domino-ku",
        claims: sudominoku::is_domino,
        is_one_line: false,
        is_contest: true,
        open: sudominoku::open,
        writer: Some(Writer {
            write: sudominoku::write,
            frame: |_| Some((String::new(), "0\n".into())),
            extension: "in",
        }),
        amend: sudominoku::amend,
        offer: &Dominoes,
        clues: sudominoku::DOMINOES,
        layout: Layout::Sudominoku,
    },
    Row {
        format: Format::ChocolateFix,
        name: "chocolate-fix",
        noun: "a Chocolate Fix",
        claims: chocolate_fix::is_plain_row,
        is_one_line: false,
        is_contest: true,
        open: chocolate_fix::open,
        writer: Some(Writer {
            write: chocolate_fix::write,
            frame: |puzzles| Some((format!("{puzzles}\n"), String::new())),
            extension: "in",
        }),
        amend: chocolate_fix::amend,
        offer: &Windows,
        clues: chocolate_fix::CLUES,
        layout: Layout::ChocolateFix,
    },
    Row {
        format: Format::Samurai,
        name: "samurai",
        noun: "a samurai",
        claims: |_| false,
        is_one_line: false,
        is_contest: false,
        open: |_, _| Ok(Box::new(samurai::Samurai)),
        writer: Some(Writer {
            write: samurai::write,
            frame: |_| Some(Default::default()),
            extension: "txt",
        }),
        amend: |puzzle, clues| {
            Some(("replace the puzzle with".into(), samurai::write(&puzzle.with_more(clues)).ok()?))
        },
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Sudoku { is_grid: true, is_spaced: false },
    },
    Row {
        format: Format::Sudoku,
        name: "sudoku",
        noun: "a Sudoku",
        claims: sudoku::has_whole_puzzle,
        is_one_line: true,
        is_contest: false,
        open: |setting, lines| plain::open(setting.base, lines),
        writer: Some(Writer {
            write: sudoku::write,
            frame: |_| Some(Default::default()),
            extension: "txt",
        }),
        amend: sudoku::amend,
        offer: &Givens,
        clues: 0..=usize::MAX,
        layout: Layout::Sudoku { is_grid: false, is_spaced: false },
    },
];

impl Format {
    /// Every format that can be read.
    ///
    /// ```
    /// assert!(puzzlec::Format::all().any(|format| format.name() == "chocolate-fix"));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|row| row.format)
    }

    /// Its name on the command line, which [`str::parse`] reads back.
    ///
    /// ```
    /// assert_eq!(puzzlec::Format::Keen.name().parse::<puzzlec::Format>()?, puzzlec::Format::Keen);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn row(self) -> &'static Row {
        let row = FORMATS.iter().find(|row| row.format == self);
        debug_assert!(row.is_some(), "{self:?} has no row");
        row.unwrap_or(&FORMATS[0])
    }
}

/// Its name on the command line.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let (what, advice) = unknown("format", name, &FORMATS.each_ref().map(|row| row.name));
            InputError::new(format!("{what}; {advice}")).into()
        })
    }
}

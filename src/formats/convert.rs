//! Writing a puzzle in another format, without losing a rule.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{chocolate_fix, sudoku, sudominoku, tatham, toml};
use crate::error::{Error, Result};
use crate::puzzle::{Entry, Layout, Puzzle};
use crate::rules::{Constraint, Distinct, Givens, Offer, Rule, Windows, tiling::Dominoes};
use crate::text::{InputError, clip, name_in};

/// The formats that can be written.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Target {
    Sudominoku,
    ChocolateFix,
    Toml,
    Sudoku,
}

impl Target {
    pub const NAMES: [(&str, Self); 4] = [
        ("sudominoku", Self::Sudominoku),
        ("chocolate-fix", Self::ChocolateFix),
        ("toml", Self::Toml),
        ("sudoku", Self::Sudoku),
    ];

    /// The format that puzzles of this layout come in, as far as it can be written.
    pub fn of(layout: Layout) -> Self {
        match layout {
            Layout::Sudominoku => Self::Sudominoku,
            Layout::ChocolateFix => Self::ChocolateFix,
            Layout::Sudoku { .. } => Self::Sudoku,
            Layout::Rows => Self::Toml,
        }
    }

    /// The kind of clue that it is made of.
    pub fn offer(self) -> &'static dyn Offer {
        match self {
            Self::Sudominoku => &Dominoes,
            Self::ChocolateFix => &Windows,
            Self::Sudoku | Self::Toml => &Givens,
        }
    }

    /// How many dominoes or clues the contest allows.
    pub fn clue_range(self) -> RangeInclusive<usize> {
        match self {
            Self::Sudominoku => sudominoku::DOMINOES,
            Self::ChocolateFix => chocolate_fix::CLUES,
            _ => 0..=usize::MAX,
        }
    }

    /// What comes before and after the puzzles, in a file of so many.
    pub fn frame(self, puzzles: usize) -> (String, &'static str) {
        match self {
            Self::Sudominoku => (String::new(), "0\n"),
            Self::ChocolateFix => (format!("{puzzles}\n"), ""),
            _ => (String::new(), ""),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sudominoku | Self::ChocolateFix => "in",
            Self::Toml => "toml",
            Self::Sudoku => "txt",
        }
    }

    /// One puzzle's text, or a refusal that names what the format cannot hold.
    pub fn write(self, puzzle: &Puzzle) -> Result<String> {
        let write = match self {
            Self::Toml => return Ok(toml::write(puzzle)),
            Self::Sudominoku => sudominoku::write,
            Self::ChocolateFix => chocolate_fix::write,
            Self::Sudoku => sudoku::write,
        };
        write(puzzle.board(), &self.clues(puzzle)?).map_err(|what| self.refuse(what))
    }

    /// The rules of a puzzle beyond those that go without saying in this format, which it must have.
    pub fn clues(self, puzzle: &Puzzle) -> Result<Vec<&Rule>> {
        let board = puzzle.board();
        let family = match self {
            Self::Toml => return Ok(puzzle.rules().collect()),
            Self::Sudominoku => toml::shipped("sudominoku")?,
            Self::ChocolateFix => toml::shipped("chocolate-fix")?,
            Self::Sudoku => sudoku::family(board.shape.rows)?,
        };
        let alphabet = &family.board.alphabet;
        if board.shape != family.board.shape {
            return Err(
                self.refuse(format!("a board of {}×{}", board.shape.rows, board.shape.columns))
            );
        } else if board.alphabet != *alphabet {
            return Err(self
                .refuse(format!("symbols other than {}", alphabet.alternatives(alphabet.all()))));
        } else if board.shown_layer() != &board.layers[0] {
            return Err(self.refuse("a puzzle whose answer is the tiling".into()));
        }
        let implied: Vec<&Rule> = family.rules.iter().flat_map(Entry::rules).collect();
        let (own, clues): (Vec<_>, _) =
            puzzle.rules().partition(|rule| implied.contains(&&in_reading_order(rule)));
        let own: HashSet<Rule> = own.into_iter().map(in_reading_order).collect();
        match implied.iter().find(|rule| !own.contains(rule)) {
            Some(rule) => {
                Err(self
                    .refuse(format!("a puzzle without the rule for {}", rule.name(&family.board))))
            }
            None => Ok(clues),
        }
    }

    fn refuse(self, what: String) -> Error {
        let name = name_in(&Self::NAMES, self);
        InputError::new(format!("the {name} format cannot hold {}", clip(&what, 300))).into()
    }
}

fn in_reading_order(rule: &Rule) -> Rule {
    let mut rule = rule.clone();
    if let Rule::Distinct(Distinct { sites: cells }) = &mut rule {
        cells.sort();
    }
    rule
}

/// What to do to a puzzle's file to add `clues`, and the text to paste.
pub fn additions(puzzle: &Puzzle, clues: &[Entry]) -> (String, String) {
    let board = puzzle.board();
    let rules = || clues.iter().flat_map(Entry::rules);
    let amended = puzzle.with_clues(puzzle.clues.iter().chain(clues).cloned());
    let total = amended.clues.len();
    let is_pencilled =
        puzzle.rules().any(|rule| matches!(rule, Rule::Is(is) if is.one_of.has_several()));
    let has_dominoes = puzzle.rules().any(|rule| matches!(rule, Rule::Domino(_)));
    match puzzle.layout {
        Layout::Sudominoku if has_dominoes => {
            let lines = rules().filter_map(|rule| sudominoku::domino_line(board, rule));
            (format!("add to the dominoes, which makes {}", total - 9), lines.collect())
        }
        Layout::ChocolateFix => {
            let lines = rules().filter_map(|rule| chocolate_fix::clue_lines(board, rule));
            (format!("add to the clues, which makes {total}"), lines.collect())
        }
        Layout::Sudoku { is_grid, is_spaced } if !is_pencilled => (
            "replace the puzzle with".into(),
            sudoku::with_givens(board, &amended.givens(), is_grid, is_spaced),
        ),
        _ => {
            let id =
                puzzle.game_id.as_ref().and_then(|id| tatham::with_givens(id, &amended.givens()));
            if let Some(id) = id {
                return ("replace the ID with".into(), id + "\n");
            }
            let is_file = puzzle.layout == Layout::Rows && puzzle.game_id.is_none();
            let first = if is_file {
                ""
            } else {
                "convert it to toml, since it has no place for these, and "
            };
            let lines = clues.iter().map(|clue| format!("{},\n", toml::write_entry(clue, board)));
            (format!("{first}add to `clues`"), lines.collect())
        }
    }
}

//! Writing a puzzle in another format, without losing a rule.

use std::collections::HashSet;

use super::table::Writer;
use super::{FORMATS, Reader};
use crate::board::{On, Sites};
use crate::error::Result;
use crate::front::{self, shipped};
use crate::puzzle::{Entry, Format, Puzzle, Sheet};
use crate::rules::{Balance, Constraint, Distinct, Goal, Rule, Sum, Total};
use crate::text::{InputError, clip};

impl Format {
    /// The ending of its files' names, or `None` if it cannot be written.
    ///
    /// ```
    /// assert_eq!(puzzlec::Format::Sudoku.extension(), Some("txt"));
    /// assert_eq!(puzzlec::Format::Keen.extension(), None);
    /// ```
    pub fn extension(self) -> Option<&'static str> {
        self.row().writer.as_ref().map(|writer| writer.extension)
    }

    /// Whether puzzles can be written in it.
    #[doc(hidden)]
    pub fn is_writable(self) -> bool {
        self.row().writer.is_some()
    }

    /// One puzzle's part of a file, or an error that names what the format cannot hold. This and
    /// [`frame`](Self::frame) are for files that are too long for [`convert`](crate::convert).
    ///
    /// ```
    /// let puzzle = &puzzlec::read("1...\n..2.\n.3..\n...4")?[0];
    /// assert_eq!(puzzlec::Format::Sudoku.part(puzzle)?, "1.....2..3.....4\n");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn part(self, puzzle: &Puzzle) -> Result<String> {
        (self.writer()?.write)(puzzle).map_err(|what| self.refusal(&what).into())
    }

    /// What comes before the parts of so many puzzles, and what after them.
    ///
    /// ```
    /// assert_eq!(puzzlec::Format::ChocolateFix.frame(3)?, ("3\n".into(), "".into()));
    /// assert!(puzzlec::Format::Toml.frame(2).is_err());
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn frame(self, puzzles: usize) -> Result<(String, String)> {
        (self.writer()?.frame)(puzzles)
            .ok_or_else(|| self.refusal("several puzzles in one file").into())
    }

    /// Fails unless the format has the family of `puzzle`, whatever its clues.
    pub(crate) fn admit_family(self, puzzle: &Puzzle) -> Result<()> {
        if shipped::find(self.name()).is_ok() {
            clues_beyond(self.name(), puzzle).map_err(|what| self.refusal(&what))?;
        }
        self.writer().map(drop)
    }

    fn writer(self) -> Result<&'static Writer> {
        let refusal =
            || InputError::new(format!("the {self} format can be read, but not written")).into();
        self.row().writer.as_ref().ok_or_else(refusal)
    }

    fn refusal(self, what: &str) -> InputError {
        InputError::new(format!("the {self} format cannot hold {}", clip(what, 300)))
    }
}

impl Puzzle {
    /// The format of the contest whose kind of puzzle it is, whatever its clues.
    #[doc(hidden)]
    pub fn contest(&self) -> Option<Format> {
        let mut contests = FORMATS.iter().filter(|row| row.is_contest).map(|row| row.format);
        contests.find(|format| format.admit_family(self).is_ok())
    }
}

/// The rules of a puzzle beyond those of a shipped family, all of which it must have. Otherwise,
/// what sets it apart from the family.
pub fn clues_beyond<'a>(name: &str, puzzle: &'a Puzzle) -> Result<Vec<&'a Rule>, String> {
    let board = puzzle.board();
    let (rows, columns) = (board.shape.rows, board.shape.columns);
    // The contests have one size, and Sudoku has any that has boxes.
    let sheet = if name == "sudoku" { super::sudoku::sheet(rows)? } else { Sheet::default() };
    let family = shipped::family(name, &sheet).map_err(|error| error.to_string())?;
    let alphabet = &family.board.alphabet;
    if board.shape != family.board.shape {
        return Err(format!("a board of {rows}×{columns}"));
    } else if (board.has_holes() || family.board.has_holes())
        && board.shape.cells().any(|cell| board.is_hole(cell) != family.board.is_hole(cell))
    {
        return Err(if family.board.has_holes() { "other holes" } else { "holes" }.into());
    } else if board.lattice.is_some() {
        return Err("lines".into());
    } else if board.alphabet != *alphabet {
        return Err(format!("symbols other than {}", alphabet.alternatives(alphabet.all())));
    } else if board.shown_layer().on != family.board.shown_layer().on {
        let answer = if board.shown_layer().on == On::Pieces { "pieces" } else { "symbols" };
        return Err(format!("a puzzle whose answer is the {answer}"));
    } else if let Some(layer) = board.layers[1..].iter().find(|layer| layer.on != On::Pieces) {
        return Err(format!("the layer `{}`", layer.name));
    }
    let implied: HashSet<&Rule> = family.rules.iter().flat_map(Entry::rules).collect();
    let (own, clues): (Vec<_>, _) =
        puzzle.rules().partition(|rule| implied.contains(&in_reading_order(rule)));
    for entry in puzzle.entries().filter(|entry| !entry.applications().is_empty()) {
        let is_foreign =
            |rule: &&Rule| !implied.contains(&in_reading_order(rule)) && rule.givens().is_empty();
        if let Some(rule) = entry.rules().iter().find(is_foreign) {
            return Err(entry.name_of(rule, board));
        }
    }
    let own: HashSet<Rule> = own.into_iter().map(in_reading_order).collect();
    match family.parts().find(|(_, rule)| !own.contains(rule)) {
        Some((_, rule)) => {
            Err(format!("a puzzle without the rule for {}", rule.name(&family.board)))
        }
        None => Ok(clues),
    }
}

/// Fails, with what was lost, unless `text` states the same rules on the same board as `puzzle`.
pub fn reads_back(puzzle: &Puzzle, text: &str, format: Format) -> Result<(), String> {
    let Some(Ok(read)) = Reader::new(text.as_bytes(), "").format(format).next() else {
        return Err(format!("this board of {} with its clues", size(puzzle)));
    };
    // Rules and holes depend on marks, so a mark that was lost is the cause of any other difference.
    same_rules(puzzle, &read).map_err(|what| lost_mark(puzzle, &read).unwrap_or(what))
}

fn size(puzzle: &Puzzle) -> String {
    let shape = puzzle.board().shape;
    format!("{}×{}", shape.rows, shape.columns)
}

/// A mark in a cell, on a corner or outside, whose like `read` has nowhere.
fn lost_mark(puzzle: &Puzzle, read: &Puzzle) -> Option<String> {
    let kept: HashSet<_> = read.board().marks().iter().map(|it| (&it.kind, &it.print)).collect();
    let mut printed = puzzle.clues.iter().filter_map(Entry::mark).filter(|it| it.1.mark.is_some());
    let (lost, _) = printed.find(|(mark, _)| !kept.contains(&(&mark.kind, &mark.print)))?;
    Some(lost.describe(puzzle.board()))
}

fn same_rules(puzzle: &Puzzle, read: &Puzzle) -> Result<(), String> {
    let board = puzzle.board();
    if board.alphabet != read.board().alphabet {
        return Err(format!("the symbols {}", board.alphabet.alternatives(board.alphabet.all())));
    } else if (board.shape, &board.domains, &board.lattice)
        != (read.board().shape, &read.board().domains, &read.board().lattice)
    {
        return Err(format!("this board of {}", size(puzzle)));
    }
    for (one, other, what) in [(puzzle, read, ""), (read, puzzle, "a puzzle without ")] {
        let known = stated(other);
        let mut parts =
            one.entries().flat_map(|entry| entry.rules().iter().map(move |rule| (entry, rule)));
        if let Some((entry, rule)) =
            parts.find(|(_, rule)| !known.contains(&in_reading_order(rule)))
        {
            return Err(format!("{what}{}", entry.name_of(rule, one.board())));
        }
    }
    Ok(())
}

/// The rules of a puzzle, and those that plainly follow from one of them.
fn stated(puzzle: &Puzzle) -> HashSet<Rule> {
    let mut rules: HashSet<Rule> = puzzle.rules().map(in_reading_order).collect();
    let mut implied: Vec<Sites> = Vec::new();
    for rule in &rules {
        if let Rule::Sum(Sum(total @ Total { distinct: true, .. })) = rule {
            implied.push(total.terms().into());
        }
    }
    rules.extend(implied.into_iter().map(|sites| Distinct { sites }.into()));
    rules
}

/// Rules that differ only in how they were written become equal.
fn in_reading_order(rule: &Rule) -> Rule {
    let mut rule = rule.clone();
    match &mut rule {
        Rule::Distinct(distinct) => distinct.sites.sort(),
        Rule::Sum(Sum(Total { sites, goal: Goal::Bounds(_), .. })) => sites.sort(),
        Rule::Sum(Sum(Total { sites, goal: Goal::LastCell, distinct: false })) => {
            sites.rotate_right(1);
            return Balance::arrow(sites.clone(), 1).into();
        }
        _ => {}
    }
    rule
}

/// What to do to a puzzle's text to add `clues`, and the text to paste.
pub fn amendment(puzzle: &Puzzle, clues: &[Entry]) -> (String, String) {
    (puzzle.format.row().amend)(puzzle, clues).unwrap_or_else(|| {
        let how = "convert it to toml, since it has no place for these, and add to `clues`";
        (how.into(), as_entries(puzzle, clues))
    })
}

pub fn as_entries(puzzle: &Puzzle, clues: &[Entry]) -> String {
    clues.iter().map(|clue| format!("{},\n", front::write_entry(clue, puzzle.board()))).collect()
}

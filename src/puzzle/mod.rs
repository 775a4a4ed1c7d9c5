//! A puzzle: a family's board and rules, and clues of its own.

mod design;
mod entry;
mod family;
mod form;
mod format;
mod kind;
mod printed;
mod sheet;
mod subject;
mod template;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub use design::{Design, RoomCount, RoomShape};
pub use entry::{Application, Entry, Phrasing, Wording};
pub use family::Family;
pub use form::Form;
pub use format::{Format, Layout};
pub use kind::{At, ClueKind, Look, Place, Stroke};
pub use sheet::{Found, Item, Sheet};
pub use template::{Declared, Files, Ground, Stated, Template};

use crate::board::{Board, Domains, Fact, Solution, Symbol};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::language::Interpreter;
use crate::narrow::Narrower;
use crate::rules::{self, Constraint, Rule};
use crate::text::{InputError, Line, quote};

/// A board, its rules and its clues. Get one from [`read`](crate::read) or a
/// [`Reader`](crate::Reader).
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) family: Arc<Family>,
    pub(crate) clues: Vec<Entry>,
    pub(crate) number: usize,
    pub(crate) format: Format,
    pub(crate) layout: Layout,
    /// The line that it was read from, in a format that has a puzzle a line.
    pub(crate) line: Option<Line>,
}

impl Puzzle {
    pub(crate) fn new(
        family: Arc<Family>,
        clues: Vec<Entry>,
        format: Format,
        layout: Layout,
    ) -> Self {
        Self { family, clues, number: 1, format, layout, line: None }
    }

    /// Its place in its file, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The format that it was read from, or that its family usually comes in.
    ///
    /// ```
    /// assert_eq!(puzzlec::read("1..4..1..14....1")?[0].format(), puzzlec::Format::Sudoku);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn format(&self) -> Format {
        self.format
    }

    /// Its own title, or that of its family.
    ///
    /// ```
    /// assert_eq!(puzzlec::read("extends = 'latin'")?[0].title(), Some("Latin square"));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn title(&self) -> Option<&str> {
        self.family.title.as_deref()
    }

    /// Rules that it states only in words, as a link may. Nothing enforces them.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'sudoku'\nprose = 'Red cells are prime.'")?[0];
    /// assert_eq!(puzzle.prose(), Some("Red cells are prime."));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn prose(&self) -> Option<&str> {
        self.family.prose.as_deref()
    }

    /// What is odd about its text, though not wrong.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("size = 1\nregions = 'a'")?[0];
    /// assert_eq!(puzzle.warnings()[0].message(), "no rule uses these regions");
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn warnings(&self) -> &[InputError] {
        &self.family.warnings
    }

    /// Adds a warning, which other puzzles of its family do not get.
    pub(crate) fn warn(&mut self, warning: InputError) {
        Arc::make_mut(&mut self.family).warnings.push(warning);
    }

    /// The files that its own file reaches through `extends`. Shipped families are no files.
    ///
    /// ```
    /// assert!(puzzlec::read("extends = 'latin'")?[0].extended_files().is_empty());
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn extended_files(&self) -> &[PathBuf] {
        &self.family.template.files.paths
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.family.board
    }

    /// The same puzzle with other clues.
    pub(crate) fn with_clues(&self, clues: impl IntoIterator<Item = Entry>) -> Self {
        let (family, line) = (self.family.clone(), self.line.clone());
        Self { family, clues: clues.into_iter().collect(), line, ..*self }
    }

    /// Whether the puzzle says less without a clue. A bare block or a `?` only shapes the board.
    pub(crate) fn can_drop(&self, clue: &Entry) -> bool {
        let is_compared = || clue.mark().is_some_and(|(mark, _)| mark.value().is_some());
        !clue.rules().is_empty() || self.family.uses.numbers && is_compared()
    }

    /// The same puzzle with further clues.
    pub(crate) fn with_more(&self, clues: &[Entry]) -> Self {
        self.with_clues(self.clues.iter().chain(clues).cloned())
    }

    /// The symbols that the puzzle states outright.
    pub(crate) fn givens(&self) -> Vec<Option<Symbol>> {
        let mut givens = vec![None; self.board().shape.area()];
        for Fact { site, symbol } in self.rules().flat_map(Rule::givens) {
            if let Some(given) = givens.get_mut(site.index()) {
                given.get_or_insert(symbol);
            }
        }
        givens
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.entries().flat_map(Entry::rules)
    }

    /// The family's rules, then the clues.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.family.rules.iter().chain(&self.clues)
    }

    /// All that the board allows, and what the rules declare.
    pub(crate) fn domains(&self) -> Domains<'_> {
        let mut domains = Domains::new(self.board());
        if self.family.has_declarations() {
            self.rules().for_each(|rule| rule.declare(&mut domains));
        }
        domains
    }

    /// Narrows `domains` by all the rules. `then` gets what can do so again after a change.
    pub(crate) fn narrow<T>(
        &self,
        domains: &mut Domains,
        budget: &Budget,
        then: impl FnOnce(&mut Narrower, &mut Domains) -> Result<T>,
    ) -> Result<T> {
        let clues = rules::schedule_of_clues(self.clues.iter().flat_map(Entry::rules), domains);
        let mut narrower = Narrower::new(self.family.schedule(), &clues);
        narrower.run(domains, budget)?;
        then(&mut narrower, domains)
    }

    /// That the formula has outgrown its limit with an entry. A rule of the file's own is named.
    pub(crate) fn too_large(&self, entry: &Entry) -> Error {
        let is_own = |it: &&Application| {
            let file = it.demand.formula.expr.span.line().file();
            let mut own = self.family.template.files.own.iter();
            it.phrasing.as_ref().is_none_or(|phrasing| phrasing.word.is_empty())
                && own.any(|own| own.span.line().file() == file)
        };
        entry.applications().iter().find(is_own).map_or(Error::TooLarge, |application| {
            let error = application.demand.formula.expr.span.error(Error::TooLarge.to_string());
            error.note(format!("this is in {}", quote(&entry.describe(self.board())))).into()
        })
    }

    /// The independent check: names the first rule that `solution` breaks.
    pub(crate) fn judge(&self, solution: &Solution) -> Result<(), String> {
        let mut interpreter = Interpreter::new(solution);
        for entries in [&self.family.rules, &self.clues] {
            for entry in entries {
                entry.judge(solution, &mut interpreter)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<String> =
            self.entries().map(|entry| entry.describe(self.board())).collect();
        f.debug_struct("Puzzle").field("number", &self.number).field("rules", &entries).finish()
    }
}

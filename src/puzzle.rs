//! A puzzle: a family's board and rules, and clues of its own.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use crate::board::{Board, Domains, Fact, Group, Sites, Solution, Symbol};
use crate::budget::Budget;
use crate::error::Result;
use crate::narrow::{Narrower, Schedule};
use crate::rules::{self, Constraint, Rule};
use crate::text::{InputError, Line, Node, clip, join};

/// One item of `rules` or `clues`, or one given.
#[derive(Clone)]
pub struct Entry {
    pub rules: SmallVec<[Rule; 1]>,
    /// `None` for one rule that says all there is to say about itself.
    pub wording: Option<Arc<Wording>>,
    /// Where it was written. A window's rows follow in the same text.
    pub source: Option<Line>,
}

/// How an entry was put.
#[derive(Default)]
pub struct Wording {
    /// The setter's name for it.
    pub name: Option<String>,
    /// The group that its rule is repeated over, and the lists that are left out.
    pub each: Option<(Group, Vec<Sites>)>,
    /// Its keys, if it comes from a puzzle file.
    pub node: Option<Node>,
}

impl Entry {
    #[inline]
    pub fn new(rule: impl Into<Rule>, source: Option<&Line>) -> Self {
        Self { rules: SmallVec::from_buf([rule.into()]), wording: None, source: source.cloned() }
    }

    #[inline]
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn name(&self) -> Option<&str> {
        self.wording.as_ref()?.name.as_deref()
    }

    pub fn each(&self) -> Option<&(Group, Vec<Sites>)> {
        self.wording.as_ref()?.each.as_ref()
    }

    pub fn group(&self) -> Option<Group> {
        self.each().map(|(group, _)| *group)
    }

    /// Its rule, if it has one and that is not repeated over a group.
    pub fn only(&self) -> Option<&Rule> {
        self.rules.first().filter(|_| self.rules.len() == 1 && self.each().is_none())
    }

    /// The whole entry in words: "thermometer: increasing along A1 A2", "no repeats in each row".
    pub fn describe(&self, board: &Board) -> String {
        let Some(rule) = self.rules.first() else { return self.name().unwrap_or_default().into() };
        let place = match self.each() {
            None => board.place(rule.listed()),
            Some((group, except)) if except.is_empty() => group.phrase(),
            Some((group, except)) => {
                let except = join(except.iter().map(|cells| board.place(cells)), ", ");
                format!("{} except {except}", group.phrase())
            }
        };
        let words = rule.describe(board, &place);
        self.name().map_or(words.clone(), |name| format!("{name}: {words}"))
    }

    /// What messages call one of its rules.
    pub fn name_of(&self, rule: &Rule, board: &Board) -> String {
        let name = match (self.name(), rule.listed()) {
            (None, _) => rule.name(board),
            (Some(name), []) => name.to_string(),
            (Some(name), sites) => format!("{name} ({})", board.place(sites)),
        };
        clip(&name, 300)
    }
}

/// A board and the rules that all its puzzles share.
pub struct Family {
    pub title: Option<String>,
    pub board: Arc<Board>,
    pub rules: Vec<Entry>,
    /// The shipped family that this one is or extends. The number is how many of `rules`, from the
    /// first, it brings.
    pub base: Option<(&'static str, usize)>,
    /// What is odd about its file, though not wrong.
    pub warnings: Vec<InputError>,
    /// The files that its file extends.
    pub files: Vec<PathBuf>,
    schedule: OnceLock<Schedule<'static>>,
}

impl Family {
    pub fn new(board: Arc<Board>, rules: Vec<Entry>) -> Self {
        Self {
            title: None,
            board,
            rules,
            base: None,
            warnings: Vec::new(),
            files: Vec::new(),
            schedule: OnceLock::new(),
        }
    }

    /// Each rule, with the entry that made it.
    pub fn parts(&self) -> impl Iterator<Item = (&Entry, &Rule)> {
        self.rules.iter().flat_map(|entry| entry.rules().iter().map(move |rule| (entry, rule)))
    }
}

/// How a puzzle's solution is printed, which follows from the text that it was read from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layout {
    Sudominoku,
    ChocolateFix,
    /// No heading. A grid has a line for each row, and spaced cells may be several characters.
    Sudoku {
        is_grid: bool,
        is_spaced: bool,
    },
    Rows,
}

/// A board, its rules and its clues. Get one from [`read`](crate::read) or a
/// [`Reader`](crate::Reader).
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) family: Arc<Family>,
    pub(crate) clues: Vec<Entry>,
    pub(crate) number: usize,
    pub(crate) layout: Layout,
    /// The game ID that it was read from, as `GAME.html#ID`.
    pub(crate) game_id: Option<Arc<str>>,
}

impl Puzzle {
    pub(crate) fn new(family: Arc<Family>, clues: Vec<Entry>, layout: Layout) -> Self {
        Self { family, clues, number: 1, layout, game_id: None }
    }

    /// Its place in its file, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.family.board
    }

    /// The same puzzle with other clues.
    pub(crate) fn with_clues(&self, clues: impl IntoIterator<Item = Entry>) -> Self {
        let (family, game_id) = (self.family.clone(), self.game_id.clone());
        Self { family, clues: clues.into_iter().collect(), game_id, ..*self }
    }

    /// The symbols that the puzzle states outright.
    pub(crate) fn givens(&self) -> Vec<Option<Symbol>> {
        let mut givens = vec![None; self.board().shape.area()];
        for Fact { site, symbol } in self.rules().flat_map(Rule::givens) {
            givens[site].get_or_insert(symbol);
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

    /// Narrows `domains` by all the rules. `then` gets what can do so again after a change.
    pub(crate) fn narrow<T>(
        &self,
        domains: &mut Domains,
        budget: &Budget,
        then: impl FnOnce(&mut Narrower, &mut Domains) -> Result<T>,
    ) -> Result<T> {
        let Family { board, rules, schedule, .. } = &*self.family;
        let family = schedule
            .get_or_init(|| rules::schedule_of_family(board, rules.iter().flat_map(Entry::rules)));
        let clues = rules::schedule_of_clues(self.clues.iter().flat_map(Entry::rules), domains);
        let mut narrower = Narrower::new(family, &clues);
        narrower.run(domains, budget)?;
        then(&mut narrower, domains)
    }

    /// The independent check: names the first rule that `solution` breaks.
    pub(crate) fn judge(&self, solution: &Solution) -> Result<(), String> {
        for entries in [&self.family.rules, &self.clues] {
            for entry in entries {
                for rule in entry.rules() {
                    if let Err(fault) = rule.holds(solution) {
                        return Err(format!("{} {fault}", entry.name_of(rule, self.board())));
                    }
                }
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

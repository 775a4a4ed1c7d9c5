//! A puzzle: a family's board and rules, and clues of its own.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use crate::board::{Board, Candidates, Cell, Group, Solution, Symbol};
use crate::narrow::{Narrower, Plan};
use crate::rules::Rule;
use crate::text::{InputError, Line, clip, join};

/// One item of `rules` or `clues`, or one given.
#[derive(Debug, Clone)]
pub struct Entry {
    pub body: Body,
    /// The setter's name for it.
    pub name: Option<Arc<str>>,
    /// Where it was written. A window's rows follow in the same text.
    pub source: Option<Line>,
}

#[derive(Debug, Clone)]
pub enum Body {
    One(Rule),
    Each(Arc<Each>),
}

/// A rule repeated over a group.
#[derive(Debug)]
pub struct Each {
    pub group: Group,
    pub except: Vec<Vec<Cell>>,
    pub rules: Vec<Rule>,
}

impl Entry {
    pub fn new(rule: Rule, source: Option<&Line>) -> Self {
        Self { body: Body::One(rule), name: None, source: source.cloned() }
    }

    pub fn rules(&self) -> &[Rule] {
        match &self.body {
            Body::One(rule) => std::slice::from_ref(rule),
            Body::Each(each) => &each.rules,
        }
    }

    /// The whole entry in words: "thermometer: increasing along A1 A2", "no repeats in each row".
    pub fn describe(&self, board: &Board) -> String {
        let place = match &self.body {
            Body::One(rule) => board.place(rule.listed_cells()),
            Body::Each(each) if each.except.is_empty() => each.group.phrase(),
            Body::Each(each) => {
                let except = join(each.except.iter().map(|cells| board.place(cells)), ", ");
                format!("{} except {except}", each.group.phrase())
            }
        };
        let words = self.rules().first().map(|rule| rule.describe(board, &place));
        join(self.name.as_deref().into_iter().chain(words.as_deref()), ": ")
    }

    /// What messages call one of its rules.
    pub fn name_of(&self, rule: &Rule, board: &Board) -> String {
        let name = match (&self.name, rule.cells()) {
            (None, _) => rule.name(board),
            (Some(name), []) => name.to_string(),
            (Some(name), cells) => format!("{name} ({})", board.place(cells)),
        };
        clip(&name, 300)
    }
}

/// A board and the rules that all its puzzles share.
pub struct Family {
    pub title: Option<String>,
    pub board: Arc<Board>,
    /// Whether the layout of the dominoes is part of the answer.
    pub answer_is_tiling: bool,
    pub rules: Vec<Entry>,
    /// The shipped family that this one is or extends. The number is how many of `rules`, from the
    /// first, it brings.
    pub base: Option<(&'static str, usize)>,
    /// What is odd about its file, though not wrong.
    pub warnings: Vec<InputError>,
    /// The files that its file extends.
    pub files: Vec<PathBuf>,
    plan: OnceLock<Plan>,
}

impl Family {
    pub fn new(board: Arc<Board>, rules: Vec<Entry>) -> Self {
        Self {
            title: None,
            board,
            answer_is_tiling: false,
            rules,
            base: None,
            warnings: Vec::new(),
            files: Vec::new(),
            plan: OnceLock::new(),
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
        for (cell, symbol) in self.rules().flat_map(Rule::givens) {
            givens[cell].get_or_insert(symbol);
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

    /// Narrows `candidates`, and gives what can do so again after a change.
    pub(crate) fn narrow(&self, candidates: &mut Candidates) -> Narrower<'_> {
        let Family { board, rules, plan, .. } = &*self.family;
        let plan = plan.get_or_init(|| Plan::new(board, rules.iter().flat_map(Entry::rules)));
        let mut narrower =
            Narrower::new(plan, self.clues.iter().flat_map(Entry::rules), candidates);
        narrower.run(candidates);
        narrower
    }

    /// The independent check: names the first rule that `solution` breaks.
    pub(crate) fn judge(&self, solution: &Solution) -> Result<(), String> {
        for entry in self.entries() {
            for rule in entry.rules() {
                let named = |fault| format!("{} {fault}", entry.name_of(rule, self.board()));
                rule.holds(solution).map_err(named)?;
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

//! Families: a template, which is some puzzle files, made into a board and its rules.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::{ClueKind, Entry};
use crate::board::{Alphabet, Board, Domains, Regions, Shape};
use crate::narrow::Schedule;
use crate::rules::{self, Constraint, Rule};
use crate::text::{InputError, Node};

/// A puzzle file and those that it extends, parsed.
pub struct Template {
    /// The user's own files, the nearest first. A shipped family has none.
    pub own: Vec<Node>,
    /// The shipped family that they extend, and its files likewise.
    pub base: Option<&'static str>,
    pub shipped: Vec<Node>,
    /// The files that `extends` led to.
    pub paths: Vec<PathBuf>,
}

impl Template {
    pub fn files(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.own.iter().chain(&self.shipped)
    }

    /// The value in the nearest file that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.files().find_map(|file| file.get(key))
    }

    /// The same, among the user's own files.
    pub fn get_own(&self, key: &str) -> Option<&Node> {
        self.own.iter().find_map(|file| file.get(key))
    }
}

/// What a reader knows of a board. It overrides the keys of a template.
#[derive(Clone, Default, PartialEq)]
pub struct Sheet {
    pub shape: Option<Shape>,
    pub alphabet: Option<Alphabet>,
    pub boxes: Option<Shape>,
    pub regions: Option<Regions>,
    pub title: Option<Cow<'static, str>>,
}

impl Sheet {
    pub fn square(side: usize) -> Self {
        Self { shape: Some(Shape { rows: side, columns: side }), ..Self::default() }
    }
}

/// A board and the rules that all its puzzles share.
pub struct Family {
    pub template: Arc<Template>,
    pub title: Option<String>,
    pub author: Option<String>,
    /// Rules in words, which nothing enforces.
    pub prose: Option<String>,
    pub board: Arc<Board>,
    pub rules: Vec<Entry>,
    /// How many of `rules`, from the first, the shipped files bring.
    pub inherited: usize,
    /// The kinds of clue that its files define.
    pub kinds: Vec<Arc<ClueKind>>,
    /// Of several with one name, the first counts.
    pub parameters: Vec<(String, i64)>,
    pub uses_regions: bool,
    /// Whether it matters where the marks are, apart from what they say.
    pub uses_marks: bool,
    /// What is odd about its files, though not wrong.
    pub warnings: Vec<InputError>,
    schedule: OnceLock<Schedule<'static>>,
    has_declarations: OnceLock<bool>,
}

impl Family {
    pub fn new(template: Arc<Template>, board: Arc<Board>, rules: Vec<Entry>) -> Self {
        Self {
            template,
            title: None,
            author: None,
            prose: None,
            board,
            rules,
            inherited: 0,
            kinds: Vec::new(),
            parameters: Vec::new(),
            uses_regions: false,
            uses_marks: false,
            warnings: Vec::new(),
            schedule: OnceLock::new(),
            has_declarations: OnceLock::new(),
        }
    }

    /// The same board under other rules. They must start with the inherited ones, if the family is
    /// ever to be written.
    pub fn with_rules(&self, rules: Vec<Entry>) -> Self {
        let family = Self::new(self.template.clone(), self.board.clone(), rules);
        let (title, kinds, parameters) =
            (self.title.clone(), self.kinds.clone(), self.parameters.clone());
        let Self { inherited, uses_regions, uses_marks, .. } = *self;
        let (author, prose) = (self.author.clone(), self.prose.clone());
        Self {
            title,
            author,
            prose,
            inherited,
            kinds,
            parameters,
            uses_regions,
            uses_marks,
            ..family
        }
    }

    /// Each rule, with the entry that made it.
    pub fn parts(&self) -> impl Iterator<Item = (&Entry, &Rule)> {
        self.rules.iter().flat_map(|entry| entry.rules().iter().map(move |rule| (entry, rule)))
    }

    /// Whether any of its rules listens to what clues declare.
    pub fn has_declarations(&self) -> bool {
        *self.has_declarations.get_or_init(|| {
            let mut domains = Domains::new(&self.board);
            self.parts().for_each(|(_, rule)| rule.declare(&mut domains));
            domains.has_state()
        })
    }

    pub fn schedule(&self) -> &Schedule<'static> {
        let rules = self.rules.iter().flat_map(Entry::rules);
        self.schedule.get_or_init(|| rules::schedule_of_family(&self.board, rules))
    }
}

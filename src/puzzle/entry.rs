//! Entries: rules as a person wrote them, and what messages call them.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::board::{Board, Group, Sites};
use crate::rules::{Constraint, Rule};
use crate::text::{Line, Node, clip, join};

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
    pub fn on(rule: impl Into<Rule>, line: Line) -> Self {
        Self { rules: SmallVec::from_buf([rule.into()]), wording: None, source: Some(line) }
    }

    /// One rule on each list of a group, but for some lists.
    pub fn repeated(rules: Vec<Rule>, group: Group, except: Vec<Sites>, source: &Line) -> Self {
        let wording = Wording { each: Some((group, except)), ..Wording::default() };
        Self { rules: rules.into(), wording: Some(Arc::new(wording)), source: Some(source.clone()) }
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

//! Families: a template put on a sheet, which makes a board and its rules.

use std::sync::{Arc, OnceLock};

use super::{Entry, Sheet, Template};
use crate::board::{Board, Domains};
use crate::language::Uses;
use crate::narrow::Schedule;
use crate::rules::{self, Constraint, Rule};
use crate::text::InputError;

/// A board and the rules that all its puzzles share.
#[derive(Clone)]
pub struct Family {
    pub template: Arc<Template>,
    /// What it was made from, without the clues.
    pub sheet: Sheet,
    pub title: Option<String>,
    /// What a solver has to do, in one sentence.
    pub task: Option<String>,
    pub author: Option<String>,
    /// Rules in words, which nothing enforces.
    pub prose: Option<String>,
    pub board: Arc<Board>,
    pub rules: Vec<Entry>,
    /// How many of `rules`, from the first, the user's own files do not state.
    pub inherited: usize,
    /// What its rules and its kinds of clue depend on.
    pub uses: Uses,
    /// The steps that it took to put its rules, and its first clues, on the board.
    pub steps: usize,
    /// What is odd about its files, though not wrong.
    pub warnings: Vec<InputError>,
    schedule: Arc<OnceLock<Schedule<'static>>>,
    has_declarations: OnceLock<bool>,
}

impl Family {
    pub fn new(
        template: Arc<Template>,
        sheet: Sheet,
        board: Arc<Board>,
        rules: Vec<Entry>,
    ) -> Self {
        let (title, task, author, prose, inherited, uses, warnings) = Default::default();
        let (schedule, has_declarations) = Default::default();
        Self {
            template,
            sheet,
            title,
            task,
            author,
            prose,
            board,
            rules,
            inherited,
            uses,
            steps: 0,
            warnings,
            schedule,
            has_declarations,
        }
    }

    /// The same board under other rules, for a question about those. It is never written.
    pub fn with_rules(&self, rules: Vec<Entry>) -> Self {
        let family =
            Self::new(self.template.clone(), self.sheet.clone(), self.board.clone(), rules);
        Self { uses: self.uses.clone(), ..family }
    }

    /// Whether its formulas mean the regions, if there are any, when they say `boxes`.
    pub fn takes_regions_as_boxes(&self) -> bool {
        self.uses.boxes && !self.board.uses_boxes
    }

    /// Whether regions matter to its rules, if only by their walls.
    pub fn uses_regions(&self) -> bool {
        self.uses.regions || self.uses.walls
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

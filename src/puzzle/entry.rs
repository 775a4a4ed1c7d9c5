//! Entries: rules as a person wrote them, and what messages call them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::ClueKind;
use crate::board::{Board, Cell, Group, Mark, Sites, cell_list};
use crate::rules::{Constraint, Rule};
use crate::text::{Line, Node, clip, join};

/// One item of `rules` or `clues`, or one given or mark.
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
    /// Its rule as a sentence.
    pub says: Option<String>,
    /// For each rule, the one cell that its sites were selected from, if there is one.
    pub anchors: Vec<Option<Cell>>,
    pub mark: Option<(Mark, Arc<ClueKind>)>,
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

    /// One rule on each list of a group.
    pub fn repeated(rules: Vec<Rule>, group: Group, source: &Line) -> Self {
        let wording = Wording { each: Some((group, Vec::new())), ..Wording::default() };
        Self { rules: rules.into(), wording: Some(Arc::new(wording)), source: Some(source.clone()) }
    }

    #[inline]
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn name(&self) -> Option<&str> {
        self.wording.as_ref()?.name.as_deref()
    }

    /// The mark or the named clue that it is.
    pub fn mark(&self) -> Option<(&Mark, &ClueKind)> {
        self.wording.as_ref()?.mark.as_ref().map(|(mark, kind)| (mark, &**kind))
    }

    /// Its rule as a sentence, or that of its kind.
    pub fn says(&self) -> Option<&str> {
        self.wording.as_ref()?.says.as_deref().or_else(|| self.mark()?.1.says.as_deref())
    }

    pub fn each(&self) -> Option<&(Group, Vec<Sites>)> {
        self.wording.as_ref()?.each.as_ref()
    }

    pub fn group(&self) -> Option<Group> {
        self.each().map(|(group, _)| *group)
    }

    /// Whether it only makes a hole, as a plain block or a tree does.
    pub fn is_bare_hole(&self) -> bool {
        self.rules.is_empty() && self.mark().is_some_and(|(_, kind)| kind.is_hole)
    }

    /// Whether it applies only where some kind of clue is absent.
    pub fn spares_marks(&self) -> bool {
        let has_unless = |rule: &Node| rule.get("unless").is_some();
        match self.mark() {
            Some((_, kind)) => {
                kind.node.get("rules").is_some_and(|rules| rules.items().iter().any(has_unless))
            }
            None => self
                .wording
                .as_ref()
                .and_then(|wording| wording.node.as_ref())
                .is_some_and(has_unless),
        }
    }

    /// Its rule, if it states just one outright.
    pub fn only(&self) -> Option<&Rule> {
        let is_outright = self.each().is_none() && self.mark().is_none();
        self.rules.first().filter(|_| self.rules.len() == 1 && is_outright)
    }

    /// The whole entry in words: "thermometer: increasing along A1 A2", "no repeats in each row".
    pub fn describe(&self, board: &Board) -> String {
        let named =
            |words: String| self.name().map_or(words.clone(), |name| format!("{name}: {words}"));
        if let Some((mark, _)) = self.mark() {
            return named(mark.describe(board));
        } else if let Some(says) = self.says() {
            return named(says.into());
        }
        let Some(rule) = self.rules.first() else { return self.name().unwrap_or_default().into() };
        let place = match self.each() {
            None => board.place(rule.listed()),
            Some((group, except)) if except.is_empty() => group.phrase(),
            Some((group, except)) => {
                let except = join(except.iter().map(|cells| board.place(cells)), ", ");
                format!("{} except {except}", group.phrase())
            }
        };
        named(rule.describe(board, &place))
    }

    /// What messages call one of its rules.
    pub fn name_of(&self, rule: &Rule, board: &Board) -> String {
        let name = match (self.name().or(self.says()), self.mark(), rule.listed()) {
            (_, Some((mark, _)), [_, ..]) if mark.is_everywhere() => {
                format!("{} ({})", self.describe(board), self.place_of(rule, board))
            }
            (_, Some(_), _) => self.describe(board),
            (None, ..) => rule.name(board),
            (Some(name), ..) if self.group() == Some(Group::Rim) => name.into(),
            (Some(name), ..) if rule.listed().is_empty() && self.anchor(rule).is_none() => {
                name.into()
            }
            (Some(name), ..) => format!("{name} ({})", self.place_of(rule, board)),
        };
        clip(&name, 300)
    }

    /// That one of its rules is broken, where `fault` is what the rule says of that.
    pub fn complaint(&self, rule: &Rule, fault: &str, board: &Board) -> String {
        let is_placed = !rule.listed().is_empty() || self.anchor(rule).is_some();
        let subject = match (self.name(), self.mark(), self.says()) {
            (None, None, Some(_)) if is_placed => self.place_of(rule, board),
            (None, None, _) => rule.subject(board),
            _ => self.name_of(rule, board),
        };
        let says = self.says().map_or(String::new(), |says| format!("; {says}"));
        format!("{} {fault}{says}", clip(&subject, 300))
    }

    fn anchor(&self, rule: &Rule) -> Option<Cell> {
        *self.wording.as_ref()?.anchors.get(self.rules.element_offset(rule)?)?
    }

    fn place_of(&self, rule: &Rule, board: &Board) -> String {
        let sites = rule.listed();
        match (self.anchor(rule), board.landmark(sites)) {
            (Some(cell), _) => board.name(cell),
            (_, Some(landmark)) => landmark,
            _ if self.says().is_some() && sites.iter().all(|&site| board.is_cell(site)) => {
                cell_list::write(sites, board.shape)
            }
            _ => board.place(sites),
        }
    }
}

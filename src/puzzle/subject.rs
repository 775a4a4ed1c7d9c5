//! What messages call one part of an entry: one of its rules, or its formula in one place.

use super::{Application, Entry};
use crate::board::{Board, Site, cell_list};
use crate::rules::{Constraint, Rule};
use crate::text::clip;

/// It has a rule that speaks for itself, or else a formula.
pub(super) struct Subject<'a> {
    pub entry: &'a Entry,
    pub board: &'a Board,
    /// The cells that it started from, if those are not just the ones that it lists.
    pub place: &'a [Site],
    pub rule: Option<&'a Rule>,
    pub application: Option<&'a Application>,
}

impl Subject<'_> {
    pub fn listed(&self) -> &[Site] {
        self.rule.map(Rule::listed).or(self.application.map(|it| &it.listed[..])).unwrap_or(&[])
    }

    fn is_placed(&self) -> bool {
        !self.place.is_empty() || !self.listed().is_empty()
    }

    /// It in words, where `place` is what to call its listed sites.
    pub fn describe(&self, place: &str) -> String {
        match (self.rule, self.application.and_then(|it| it.phrasing.as_ref())) {
            (Some(rule), _) => rule.describe(self.board, place),
            (_, Some(phrasing)) => phrasing.words.replace("{}", place),
            _ => place.into(),
        }
    }

    fn own_name(&self) -> String {
        match self.rule {
            Some(rule) => rule.name(self.board),
            None if self.listed().is_empty() && self.is_placed() => {
                format!("{} ({})", self.describe(""), self.whereabouts())
            }
            None => self.describe(&self.board.place(self.listed())),
        }
    }

    pub fn name(&self) -> String {
        let (entry, board) = (self.entry, self.board);
        let is_only_list = entry.group().is_some_and(|group| group.is_one_list());
        let name = match (entry.name().or(entry.says()), entry.mark()) {
            (_, Some((mark, _))) if mark.is_everywhere() && self.is_placed() => {
                format!("{} ({})", entry.describe(board), self.whereabouts())
            }
            (_, Some(_)) => entry.describe(board),
            (None, _) => self.own_name(),
            (Some(name), _) if is_only_list || !self.is_placed() => name.into(),
            (Some(name), _) => format!("{name} ({})", self.whereabouts()),
        };
        clip(&name, 300)
    }

    /// That it is broken, where `fault` goes on from its name unless it `is_sentence` enough.
    pub fn complaint(&self, fault: &str, is_sentence: bool) -> String {
        let entry = self.entry;
        let says = entry.says().map_or(String::new(), |says| format!("; {says}"));
        let subject = match (entry.name(), entry.mark(), entry.says(), self.rule) {
            (None, None, ..) if is_sentence => return format!("{fault}{says}"),
            (None, None, Some(_), _) if self.is_placed() => self.whereabouts(),
            (None, None, _, Some(rule)) => rule.subject(self.board),
            (None, None, Some(_), None) if fault == "is broken" => "a rule".into(),
            (None, None, Some(_), None) => "the board".into(),
            _ => self.name(),
        };
        format!("{}{} {fault}{says}", clip(&subject, 300), if is_sentence { ":" } else { "" })
    }

    fn whereabouts(&self) -> String {
        let (board, sites) =
            (self.board, if self.place.is_empty() { self.listed() } else { self.place });
        match board.landmark(sites) {
            Some(landmark) => landmark,
            None if self.entry.says().is_some()
                && sites.iter().all(|&site| board.is_cell(site)) =>
            {
                cell_list::write(sites, board.shape)
            }
            None => board.place(sites),
        }
    }
}

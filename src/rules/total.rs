//! What `sum` and `product` have in common: some terms, and what they must come to.

use super::{Bounds, Keys, Maker, Rule, Written, distinct};
use crate::board::{Board, Domains, Site, Sites, Solution, cell_list};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::{Parsed, quoted};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Total {
    /// The terms, and after them the cell of [`Goal::LastCell`].
    pub sites: Sites,
    pub goal: Goal,
    /// Whether the terms must differ, as in a killer cage.
    pub distinct: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Goal {
    Bounds(Bounds),
    /// The number in one more cell, as at the root of an arrow.
    LastCell,
}

impl Total {
    pub(super) const KEYS: &[&str] = &["equals", "min", "max", "not", "equals_cell", "distinct"];

    pub(super) fn read<'a, R: Into<Rule> + 'a>(
        keys: &Keys<'a>,
        rule: fn(Self) -> R,
    ) -> Parsed<Maker<'a>> {
        keys.need_numbers()?;
        Self::KEYS[..4].iter().try_for_each(|key| keys.node.exclude("equals_cell", key))?;
        let distinct = keys.flag("distinct")?;
        let (goal, root) = match keys.node.get("equals_cell") {
            None => (Goal::Bounds(Bounds::read(keys)?), None),
            Some(root) => match cell_list::read(root, keys.board.shape)?[..] {
                [cell] => (Goal::LastCell, Some(cell)),
                _ => return Err(root.error("expected one cell")),
            },
        };
        Maker::new(move |mut sites| {
            sites.extend(root);
            rule(Self { sites, goal: goal.clone(), distinct })
        })
    }

    pub(super) fn keys(&self, board: &Board) -> Written {
        let mut keys = match &self.goal {
            Goal::Bounds(bounds) => bounds.keys(),
            Goal::LastCell => {
                vec![("equals_cell", quoted(&board.place(&self.sites[self.terms().len()..])))]
            }
        };
        if self.distinct {
            keys.push(("distinct", true.to_string()));
        }
        keys
    }

    pub fn terms(&self) -> &[Site] {
        &self.sites[..self.sites.len() - usize::from(self.goal == Goal::LastCell)]
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        if let Goal::Bounds(bounds) = &self.goal { Some(bounds) } else { None }
    }

    /// The cell that the terms must equal, if there is one.
    pub fn goal_cell(&self) -> Option<Site> {
        self.sites.get(self.terms().len()).copied()
    }

    pub(super) fn describe(&self, operation: &str, board: &Board, place: &str) -> String {
        let goal = match &self.goal {
            Goal::Bounds(bounds) => bounds.to_string(),
            Goal::LastCell => {
                format!("equal to {}", board.place(&self.sites[self.terms().len()..]))
            }
        };
        let repeats = if self.distinct { " without repeats" } else { "" };
        format!("{operation} {goal}{repeats} in {place}")
    }

    /// Judges a solution whose terms come to `total`.
    pub(super) fn holds(&self, total: i128, solution: &Solution) -> Result<(), String> {
        let fits = match &self.goal {
            Goal::Bounds(bounds) => bounds.allow(total),
            Goal::LastCell => self.goal_cell().is_some_and(|cell| solution.value_at(cell) == total),
        };
        match (fits, self.distinct) {
            (false, _) => Err(format!("comes to {total}")),
            (true, true) => distinct::holds(self.terms(), solution),
            (true, false) => Ok(()),
        }
    }

    pub(super) fn lower(&self, automaton: &impl Automaton, encoder: &mut Encoder) {
        if self.distinct {
            distinct::lower(self.terms(), encoder);
        }
        Diagram::lower(automaton, &self.sites, encoder);
    }

    pub(super) fn narrow(&self, automaton: &impl Automaton, domains: &mut Domains) {
        if self.distinct {
            distinct::narrow(self.terms(), domains);
        }
        Diagram::narrow(automaton, &self.sites, domains);
    }
}

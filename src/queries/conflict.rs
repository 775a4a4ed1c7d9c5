//! Why there is no solution: a few clues that cannot hold together, and the rules that they break.

use std::sync::Arc;

use super::explain::{QUESTION, SERIES};
use super::minimise::minimise;
use super::{Search, Verdict};
use crate::board::{Cell, Domains, Print, Site, Symbols};
use crate::compile;
use crate::error::Result;
use crate::front::erase;
use crate::puzzle::{Entry, Found, Item, Puzzle};
use crate::rules::{Constraint, Rule};

/// The most rules that are worth naming as the cause of a conflict.
const FEW_RULES: usize = 6;

pub struct Conflict {
    /// Clues that cannot hold together, though they can without any one. If there are none, the
    /// family's rules are impossible by themselves. A mark that is left out keeps its place, since
    /// erasing it could make a conflict of its own.
    pub clues: Vec<Entry>,
    /// False if they break a rule outright, but it is too hard to tell whether fewer could hold.
    pub is_minimal: bool,
    /// For each of them, the verdict on the whole puzzle once it is erased, if that was quick to find.
    pub without: Vec<Option<Verdict>>,
    /// The family's rules that they break, if a few suffice.
    pub rules: Vec<String>,
    /// The sites of those rules, but for any rule about the whole board.
    pub sites: Vec<Site>,
    /// Why they cannot hold, where counting shows it.
    pub reason: Option<String>,
    /// Cells about which they disagree outright, and what each of them allows there.
    pub disputed: Vec<(Cell, Vec<(usize, Symbols)>)>,
}

/// How much of a [`Conflict`] is worked out.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Enough to point at it: `without` is empty, and clues that come with a reason may not be minimal.
    Quick,
    Thorough,
}

/// One of a family's rules, and the entry that made it.
pub(super) type Part<'a> = (&'a Entry, &'a Rule);

impl Search<'_> {
    /// The puzzle has no solution.
    pub fn conflict(&self, puzzle: &Puzzle, effort: Effort) -> Result<Conflict> {
        let conflicts = |chosen: &[usize]| Ok(self.solve(&only(puzzle, chosen)?)?.is_none());
        let mut guilty: Vec<usize> = (0..puzzle.clues.len())
            .filter(|&index| puzzle.can_drop(&puzzle.clues[index]))
            .collect();
        // Two 4s in a column make a better story than any chain of deductions from one of them.
        let mut broken = broken_outright(puzzle);
        let mut is_minimal = true;
        if broken.is_none()
            && let Some((tiling, _)) = miscoloured(puzzle)
        {
            minimise(&mut guilty, |chosen| Ok(miscoloured(&only(puzzle, chosen)?).is_some()))?;
            is_minimal = effort == Effort::Thorough
                && self.if_quick(SERIES, || minimise(&mut guilty, conflicts))?.is_some();
            broken = miscoloured(&only(puzzle, &guilty)?).map(|_| vec![tiling]);
        } else if let Some(rules) = &broken {
            let simpler = with_rules(puzzle, rules);
            minimise(&mut guilty, |chosen| {
                self.budget.spend(0)?;
                Ok(compile::narrow(&only(&simpler, chosen)?, &[], &self.budget)?.is_impossible())
            })?;
            is_minimal = self.if_quick(SERIES, || minimise(&mut guilty, conflicts))?.is_some();
        } else {
            minimise(&mut guilty, conflicts)?;
        }
        let core = only(puzzle, &guilty)?;
        let reason = miscoloured(&core).map(|(_, reason)| reason);

        let suffice = |rules: &[Part]| {
            let has_none = || Ok(!self.has_model(&with_rules(&core, rules), &[])?);
            Ok(self.if_quick(QUESTION, has_none)?.unwrap_or(false))
        };
        let mut blamed = match broken {
            Some(rules) if !is_minimal || reason.is_some() || suffice(&rules)? => rules,
            _ => core.family.parts().collect(),
        };
        if reason.is_none() {
            self.if_quick(SERIES, || minimise(&mut blamed, suffice))?;
        }
        if blamed.len() > FEW_RULES {
            blamed.clear();
        }

        let verdict =
            |&index: &usize| self.if_quick(QUESTION, || self.check(&erase(puzzle, index)?));
        let without = match effort {
            Effort::Quick => Vec::new(),
            Effort::Thorough => guilty.iter().map(verdict).collect::<Result<_>>()?,
        };
        let of_rules = blamed.iter().map(|(_, rule)| rule.sites());
        let local = of_rules.filter(|sites| sites.len() < puzzle.board().shape.area());
        let sites = local.flatten().copied().collect();
        let name = |(entry, rule): Part| entry.name_of(rule, puzzle.board());
        let mut rules: Vec<String> = blamed.into_iter().map(name).collect();
        rules.dedup();
        Ok(Conflict {
            is_minimal,
            without,
            rules,
            sites,
            reason,
            disputed: disputed(&core),
            clues: core.clues.clone(),
        })
    }
}

/// Where rules read the numbers of marks, one that is not chosen becomes a `?`.
fn only(puzzle: &Puzzle, chosen: &[usize]) -> Result<Puzzle> {
    let of = |puzzle: &Puzzle| {
        puzzle.with_clues(chosen.iter().map(|&index| puzzle.clues[index].clone()))
    };
    if !puzzle.family.uses.numbers {
        return Ok(of(puzzle));
    }
    let mut sheet = puzzle.own_sheet()?;
    for (index, item) in sheet.clues.iter_mut().enumerate() {
        if let Item::Mark(Found { name: None, print: Some(print @ Print::Numbers(_)), .. }) = item
            && chosen.binary_search(&index).is_err()
        {
            *print = Print::number(None);
        }
    }
    // The numbers may also set the values of a layer, and then they stay.
    let blanked = puzzle.on(sheet).ok().filter(|it| it.board().layers == puzzle.board().layers);
    Ok(of(blanked.as_ref().filter(|it| it.clues.len() == puzzle.clues.len()).unwrap_or(puzzle)))
}

pub(super) fn with_rules(puzzle: &Puzzle, rules: &[Part]) -> Puzzle {
    let rules = rules.iter().map(|&(_, rule)| Entry::new(rule.clone(), None));
    Puzzle { family: Arc::new(puzzle.family.with_rules(rules.collect())), ..puzzle.clone() }
}

/// What `clues` leave, if each narrows once and no other rule does.
fn stated<'a>(puzzle: &'a Puzzle, clues: &[Entry]) -> Domains<'a> {
    let mut domains = Domains::new(puzzle.board());
    clues.iter().flat_map(Entry::rules).for_each(|rule| rule.narrow(&mut domains));
    domains
}

/// A rule that the clues break with no help from others, or no rule if they contradict each other.
fn broken_outright(puzzle: &Puzzle) -> Option<Vec<Part<'_>>> {
    let stated = stated(puzzle, &puzzle.clues);
    if stated.is_impossible() {
        return Some(Vec::new());
    }
    let mut domains = stated.clone();
    for part @ (_, rule) in puzzle.family.parts() {
        rule.narrow(&mut domains);
        if domains.is_impossible() {
            return Some(vec![part]);
        } else if domains.removals() != stated.removals() {
            domains = stated.clone();
        }
    }
    None
}

/// A tiling that the singles of the clues rule out by the colours of a chessboard, and how they do.
fn miscoloured(puzzle: &Puzzle) -> Option<(Part<'_>, String)> {
    puzzle.family.parts().find_map(|part @ (_, rule)| {
        let Rule::Tiling(tiling) = rule else { return None };
        Some((part, tiling.miscolouring(&stated(puzzle, &puzzle.clues))?))
    })
}

fn disputed(core: &Puzzle) -> Vec<(Cell, Vec<(usize, Symbols)>)> {
    let board = core.board();
    let mut demands = vec![Vec::new(); board.shape.area()];
    for (index, clue) in core.clues.chunks(1).enumerate() {
        let alone = stated(core, clue);
        for cell in board.shape.cells() {
            if !alone.is_impossible() && alone.of(cell) != board.domains[cell] {
                demands[cell].push((index, alone.of(cell)));
            }
        }
    }
    let leave_nothing = |demands: &Vec<(usize, Symbols)>| {
        demands.iter().fold(board.alphabet.all(), |left, demand| left & demand.1).is_empty()
    };
    board.shape.cells().zip(demands).filter(|(_, demands)| leave_nothing(demands)).collect()
}

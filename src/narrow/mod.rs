//! Narrowing: every rule removes what it can, until none can remove more.
//!
//! The cheap rules whose cells changed go first. Those that look at the whole board run only when
//! the cheap ones are stuck.

mod overlap;

use std::borrow::Borrow;
use std::collections::VecDeque;

use crate::board::{Board, Candidates, Cell};
use crate::rules::{Rule, narrow_by_matching};
use overlap::Overlap;

/// Rules, sorted by when they need to run.
struct Schedule<R> {
    /// Those that run again when one of their cells changes.
    local: Vec<R>,
    /// For each cell, the local rules on it. Empty if there are none at all.
    watchers: Vec<Vec<u32>>,
    /// Those that look at the whole board.
    wide: Vec<R>,
}

impl<R: Borrow<Rule>> Schedule<R> {
    fn new(board: &Board, rules: impl Iterator<Item = R>) -> Self {
        let (wide, local): (Vec<R>, Vec<R>) =
            rules.partition(|rule| rule.borrow().cells().is_empty());
        let mut watchers = vec![Vec::new(); if local.is_empty() { 0 } else { board.shape.area() }];
        for (index, rule) in (0..).zip(&local) {
            rule.borrow().cells().iter().for_each(|&cell| watchers[cell].push(index));
        }
        Self { local, watchers, wide }
    }

    fn watching(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.watchers.get(cell.index()).into_iter().flatten().map(|&index| index as usize)
    }
}

/// What is worked out once for a family, and shared by all its puzzles.
pub struct Plan {
    schedule: Schedule<Rule>,
    overlaps: Vec<Overlap>,
}

impl Plan {
    pub fn new<'a>(board: &Board, rules: impl Iterator<Item = &'a Rule>) -> Self {
        let schedule = Schedule::new(board, rules.cloned());
        Self { overlaps: Overlap::among(board, &schedule.local), schedule }
    }
}

/// Narrows by the rules of a family and the clues of one puzzle.
pub struct Narrower<'a> {
    family: &'a Plan,
    clues: Schedule<&'a Rule>,
    agenda: Agenda,
}

impl<'a> Narrower<'a> {
    /// Narrows `candidates` to a fixpoint, and stands ready to do so again after a change.
    pub fn run(
        family: &'a Plan,
        clues: impl Iterator<Item = &'a Rule>,
        candidates: &mut Candidates,
    ) -> Self {
        let board = candidates.board;
        let lasting = clues.filter(|clue| {
            if clue.narrows_once() {
                clue.narrow(candidates);
            }
            !clue.narrows_once()
        });
        let clues = Schedule::new(board, lasting);
        let agenda = Agenda::full(family.schedule.local.len() + clues.local.len());
        let mut narrower = Self { family, clues, agenda };
        narrower.resume(candidates);
        narrower
    }

    pub fn resume(&mut self, candidates: &mut Candidates) {
        loop {
            self.run_local_rules(candidates);
            if candidates.is_impossible() || !self.run_wide_rules(candidates) {
                return;
            }
        }
    }

    fn run_local_rules(&mut self, candidates: &mut Candidates) {
        let (family, clues) = (&self.family.schedule, &self.clues);
        let first_clue = family.local.len();
        while !candidates.is_impossible() {
            while let Some(cell) = candidates.take_changed() {
                family.watching(cell).for_each(|index| self.agenda.push(index));
                clues.watching(cell).for_each(|index| self.agenda.push(first_clue + index));
            }
            match self.agenda.pop() {
                Some(index) if index < first_clue => family.local[index].narrow(candidates),
                Some(index) => clues.local[index - first_clue].narrow(candidates),
                None => return,
            }
        }
    }

    /// Tries the cheapest kind first, and says whether any removed something.
    fn run_wide_rules(&self, candidates: &mut Candidates) -> bool {
        let before = candidates.removals();
        for rule in self.family.schedule.wide.iter().chain(self.clues.wide.iter().copied()) {
            rule.narrow(candidates);
        }
        if candidates.removals() == before && candidates.board.tiled {
            narrow_by_matching(candidates);
        }
        if candidates.removals() == before {
            self.family.overlaps.iter().for_each(|overlap| overlap.narrow(candidates));
        }
        candidates.removals() != before
    }
}

/// A queue of local rules that holds each at most once.
struct Agenda {
    queue: VecDeque<usize>,
    queued: Vec<bool>,
}

impl Agenda {
    fn full(rules: usize) -> Self {
        Self { queue: (0..rules).collect(), queued: vec![true; rules] }
    }

    fn push(&mut self, index: usize) {
        if !std::mem::replace(&mut self.queued[index], true) {
            self.queue.push_back(index);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        self.queue.pop_front().inspect(|&index| self.queued[index] = false)
    }
}

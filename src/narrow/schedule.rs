//! Which rules to run again when a cell changes.

use std::borrow::Borrow;

use crate::board::{Board, Candidates, Cell, Set};
use crate::rules::{Rule, Tiling};

/// The local rules are dealt into at most 64 lanes, so that what is due is one machine word. Most
/// puzzles have a lane for each rule.
pub type Lanes = Set<usize>;

pub struct Schedule<R> {
    /// The rules that run again when one of their cells changes.
    pub local: Vec<R>,
    /// Those that look at the whole board.
    pub wide: Vec<R>,
    pub tiling: Option<Tiling>,
    /// Roughly what it costs to run them all once.
    pub weight: usize,
    per_lane: usize,
    /// For each cell, the lanes with a rule on it. Empty if there are no local rules.
    watchers: Vec<Lanes>,
}

impl<R: Borrow<Rule>> Schedule<R> {
    pub fn new(board: &Board, rules: impl Iterator<Item = R>) -> Self {
        let (mut local, mut wide, mut tiling, mut weight) = (Vec::new(), Vec::new(), None, 0);
        let (area, symbols) = (board.shape.area(), board.alphabet.size());
        for rule in rules {
            weight += match rule.borrow() {
                Rule::Tiling(_) => 8 * area,
                Rule::Window(window) => 4 * area * window.pattern.len(),
                Rule::Is(_) | Rule::Distinct(_) => rule.borrow().cells().len(),
                other => other.cells().len() * symbols * 32,
            };
            match rule.borrow() {
                Rule::Tiling(found) => tiling = Some(found.clone()),
                other if other.cells().is_empty() => wide.push(rule),
                _ => local.push(rule),
            }
        }
        let per_lane = local.len().div_ceil(64);
        let mut watchers =
            vec![Lanes::EMPTY; if local.is_empty() { 0 } else { board.shape.area() }];
        for (index, rule) in local.iter().enumerate() {
            rule.borrow()
                .cells()
                .iter()
                .for_each(|&cell| watchers[cell] |= Lanes::of(index / per_lane));
        }
        Self { local, wide, tiling, weight, per_lane, watchers }
    }

    pub fn every_lane(&self) -> Lanes {
        (0..self.local.len().div_ceil(self.per_lane.max(1))).collect()
    }

    pub fn watching(&self, cell: Cell) -> Lanes {
        self.watchers.get(cell.index()).copied().unwrap_or(Lanes::EMPTY)
    }

    /// Runs the rules that are `due`, and leaves none due.
    pub fn run(&self, due: &mut Lanes, candidates: &mut Candidates) {
        for lane in due {
            for rule in self.local[lane * self.per_lane..].iter().take(self.per_lane) {
                rule.borrow().narrow(candidates);
            }
        }
    }
}

//! Narrowing: every rule removes what it can, until none can remove more.
//!
//! The cheap rules whose cells changed go first. Those that look at the whole board run only when
//! the cheap ones are stuck.

mod overlap;
mod schedule;

use crate::board::{Board, Candidates, Cell};
use crate::rules::{Houses, Rule, Stock};
use overlap::Overlap;
use schedule::{Lanes, Schedule};

/// A long chain of deductions can need a pass over costly rules for every link. So the passes
/// times the weight of the rules may come to this, and what is left then goes to the solver.
const ALLOWANCE: usize = 400_000_000;

/// What is worked out once for a family, and shared by all its puzzles.
pub struct Plan {
    schedule: Schedule<Rule>,
    overlaps: Vec<Overlap>,
    /// For each cell, the houses that it is in.
    houses: Vec<Houses>,
}

impl Plan {
    pub fn new<'a>(board: &Board, rules: impl Iterator<Item = &'a Rule>) -> Self {
        let schedule = Schedule::new(board, rules.cloned());
        // A house is a `distinct` rule that holds every symbol. Deductions between houses are
        // optional and take quadratic time to find, so only the first few take part.
        let is_house = |rule: &&Rule| {
            matches!(rule, Rule::Distinct(_)) && rule.cells().len() == board.alphabet.size()
        };
        let all: Vec<&[Cell]> =
            schedule.local.iter().filter(is_house).map(|rule| rule.cells()).take(256).collect();
        let mut houses = vec![Houses::EMPTY; board.shape.area()];
        for (house, cells) in all.iter().enumerate().take(64) {
            cells.iter().for_each(|&cell| houses[cell] |= Houses::of(house));
        }
        Self { overlaps: Overlap::among(&all), houses, schedule }
    }
}

/// Narrows by the rules of a family and the clues of one puzzle.
pub struct Narrower<'a> {
    plan: &'a Plan,
    clues: Schedule<&'a Rule>,
    /// The local rules of the family, and the local clues, that have a change to look at.
    rules_due: Lanes,
    clues_due: Lanes,
    /// A tiling keeps its stock from pass to pass, and has costlier deductions for later.
    stock: Option<Stock>,
    passes_left: usize,
}

impl<'a> Narrower<'a> {
    /// Applies the clues that need to be heard only once.
    pub fn new(
        plan: &'a Plan,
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
        let (rules, clues) = (&plan.schedule, Schedule::new(board, lasting));
        Self {
            rules_due: rules.every_lane(),
            clues_due: clues.every_lane(),
            stock: rules
                .tiling
                .as_ref()
                .or(clues.tiling.as_ref())
                .map(|tiling| Stock::full(tiling, board)),
            passes_left: 8 + ALLOWANCE / (1 + rules.weight + clues.weight),
            plan,
            clues,
        }
    }

    /// Narrows until no rule has more to say, and may be called again after a change.
    pub fn run(&mut self, candidates: &mut Candidates) {
        let rules = &self.plan.schedule;
        while !candidates.is_impossible() && self.passes_left > 0 {
            self.passes_left -= 1;
            for cell in candidates.take_changed() {
                self.rules_due |= rules.watching(cell);
                self.clues_due |= self.clues.watching(cell);
            }
            if !self.rules_due.is_empty() {
                rules.run(&mut self.rules_due, candidates);
            } else if !self.clues_due.is_empty() {
                self.clues.run(&mut self.clues_due, candidates);
            } else if !self.run_wide_rules(candidates) {
                return candidates.mark_fixpoint();
            }
        }
    }

    /// Tries the cheapest kind first, and says whether any removed something.
    fn run_wide_rules(&mut self, candidates: &mut Candidates) -> bool {
        let before = candidates.removals();
        let is_stuck = |candidates: &Candidates| candidates.removals() == before;
        for rule in self.plan.schedule.wide.iter().chain(self.clues.wide.iter().copied()) {
            rule.narrow(candidates);
        }
        if let Some(stock) = &mut self.stock {
            stock.narrow_by_fit(candidates);
            if is_stuck(candidates) {
                stock.narrow_by_matching(candidates);
            }
        }
        if is_stuck(candidates) && !candidates.is_settled() {
            self.plan.overlaps.iter().for_each(|overlap| overlap.narrow(candidates));
        }
        if let Some(stock) = self.stock.as_ref().filter(|_| is_stuck(candidates)) {
            stock.narrow_by_locked_tiles(&self.plan.houses, candidates);
        }
        !is_stuck(candidates)
    }
}

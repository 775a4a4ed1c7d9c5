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
    family: &'a Plan,
    clues: Schedule<&'a Rule>,
    stock: Option<Stock>,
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
        let stock = family.schedule.wide.iter().chain(clues.wide.iter().copied()).find_map(
            |rule| match rule {
                Rule::Tiling(tiling) => Some(Stock::full(tiling, board)),
                _ => None,
            },
        );
        let mut narrower = Self { family, clues, stock };
        narrower.run_local_rules(
            [family.schedule.every_lane(), narrower.clues.every_lane()],
            candidates,
        );
        narrower.resume(candidates);
        narrower
    }

    pub fn resume(&mut self, candidates: &mut Candidates) {
        loop {
            self.run_local_rules([Lanes::EMPTY; 2], candidates);
            if candidates.is_impossible() || !self.run_wide_rules(candidates) {
                return;
            }
        }
    }

    /// Runs the `due` lanes of the family and of the clues, and those of each cell that changes.
    fn run_local_rules(&self, mut due: [Lanes; 2], candidates: &mut Candidates) {
        let (family, clues) = (&self.family.schedule, &self.clues);
        while !candidates.is_impossible() {
            for cell in candidates.take_changed() {
                due = [due[0] | family.watching(cell), due[1] | clues.watching(cell)];
            }
            match due {
                [Lanes::EMPTY, Lanes::EMPTY] => return,
                [Lanes::EMPTY, _] => clues.run(&mut due[1], candidates),
                _ => family.run(&mut due[0], candidates),
            }
        }
    }

    /// Tries the cheapest kind first, and says whether any removed something.
    fn run_wide_rules(&mut self, candidates: &mut Candidates) -> bool {
        let before = candidates.removals();
        let is_stuck = |candidates: &Candidates| candidates.removals() == before;
        for rule in self.family.schedule.wide.iter().chain(self.clues.wide.iter().copied()) {
            match (rule, &mut self.stock) {
                (Rule::Tiling(_), Some(stock)) => stock.narrow_by_fit(candidates),
                _ => rule.narrow(candidates),
            }
        }
        if let Some(stock) = self.stock.as_ref().filter(|_| is_stuck(candidates)) {
            stock.narrow_by_matching(candidates);
        }
        if is_stuck(candidates) && !candidates.is_settled() {
            self.family.overlaps.iter().for_each(|overlap| overlap.narrow(candidates));
        }
        if let Some(stock) = self.stock.as_ref().filter(|_| is_stuck(candidates)) {
            stock.narrow_by_locked_tiles(&self.family.houses, candidates);
        }
        !is_stuck(candidates)
    }
}

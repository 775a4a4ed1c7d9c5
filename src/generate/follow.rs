//! Moves of a draft. When its layout or one of its facts changes, the answer follows as little as it can.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Generator;
use super::draft::{Draft, carried};
use super::layout::Layout;
use crate::board::{Fact, Position, Scope, Site, Solution};
use crate::compile::Assumption;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::queries::Found;

/// The search allowed on each cell for following one move.
const WORK: u64 = 2_000;
/// How far from a move the answer may change, in half cells. Each is tried when the one before is too narrow.
const WINDOWS: [isize; 4] = [0, 2, 4, 6];
/// The share of moves that may change the whole answer, which loses all that has been won.
const UPHEAVALS: f64 = 0.1;

impl Generator<'_> {
    /// The draft on another layout, if that has an answer.
    pub(super) fn moved(&mut self, draft: &Draft, layout: Layout) -> Result<Option<Draft>> {
        if !self.order.has_layout() {
            return Ok(Some(Draft { layout, ..draft.clone() }));
        }
        let blank = match self.blank(&layout) {
            Err(Error::Input(_) | Error::TooLarge) => return Ok(None),
            blank => blank?,
        };
        let solution = match &self.order.answer {
            Some(answer) => self.solution_like(answer, &blank)?,
            None => {
                let places = layout.differences(&draft.layout, self.order);
                self.followed(&draft.solution, &blank, &places, None)?
            }
        };
        Ok(solution.map(|solution| Draft { layout, blank, solution }))
    }

    /// The draft with an answer in which a site holds another symbol.
    pub(super) fn nudged(&mut self, draft: &Draft, site: Site) -> Result<Option<Draft>> {
        let Draft { layout, blank, solution } = draft;
        let others = blank.board().domains[site].iter().filter(|&it| it != solution.symbols[site]);
        let Some(symbol) = others.choose(&mut self.rng) else { return Ok(None) };
        let places = [blank.board().centre(site)];
        let next = self.followed(solution, blank, &places, Some(Fact { site, symbol }))?;
        Ok(next.map(|solution| Draft { layout: layout.clone(), blank: blank.clone(), solution }))
    }

    /// A solution of `blank` that has the fact `forced`, and is like `old` except close to some places.
    fn followed(
        &mut self,
        old: &Solution,
        blank: &Puzzle,
        places: &[Position],
        forced: Option<Fact>,
    ) -> Result<Option<Solution>> {
        let board = blank.board();
        let mut pins: Vec<Fact> = old.facts_in(Scope::Answer).collect();
        if !Arc::ptr_eq(board, &old.board) {
            pins = pins.into_iter().filter_map(|fact| carried(fact, &old.board, board)).collect();
        }
        // A window of `None` frees no pin.
        let mut windows = Vec::from(WINDOWS.map(Some));
        match forced {
            None => windows.insert(0, None),
            // One line alone can seldom change.
            Some(fact) if board.layer_of(fact.site).is_binary() => {
                windows.remove(0);
            }
            Some(_) => {}
        }
        if self.rng.random_bool(UPHEAVALS) {
            windows.push(Some(isize::MAX / 2));
        }
        let mut tried = None;
        for window in windows {
            if let Some(reach) = window {
                pins.retain(|pin| !places.iter().any(|&at| board.is_near(pin.site, at, reach)));
            }
            if tried == Some(pins.len()) {
                continue;
            }
            tried = Some(pins.len());
            let assumed: Vec<Assumption> =
                pins.iter().chain(&forced).map(|&it| (it, true)).collect();
            let (search, work) = (self.search, self.work_for_each_cell(WORK));
            match Found::of(search.budget.within_search(work, || self.solve(blank, &assumed))?) {
                Found::Solution(solution) => return Ok(Some(solution)),
                Found::OutOfWork => return Ok(None),
                Found::NoSolution => {}
            }
        }
        Ok(None)
    }

    /// A board whose layout never changes keeps its solver, and what that has learnt.
    fn solve(&mut self, blank: &Puzzle, assumed: &[Assumption]) -> Result<Option<Solution>> {
        if self.order.has_layout() {
            return self.search.open(blank, assumed)?.next();
        }
        // A solver that runs out of work is of no further use, so it is put back only if it does not.
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.search.open(&self.order.blank, &[])?,
        };
        let solution = session.sketch(assumed)?;
        self.session = Some(session);
        Ok(solution)
    }
}

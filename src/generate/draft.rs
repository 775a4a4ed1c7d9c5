//! Drafts: a layout with one answer, and how the first is found.

use std::sync::Arc;

use super::Generator;
use super::answer::Wanted;
use super::layout::Layout;
use super::order::gave_up;
use crate::board::{Board, Fact, Site, Solution};
use crate::error::{Error, Result};
use crate::front::Gauge;
use crate::puzzle::Puzzle;

/// The per cent of the usual marks and rooms in one draw after another. Which way is looser depends
/// on the rules, so both are tried, each so many times.
const DRAWS: [(usize, usize); 10] = [
    (100, 30),
    (85, 10),
    (115, 10),
    (70, 8),
    (135, 8),
    (50, 4),
    (170, 4),
    (30, 3),
    (10, 2),
    (0, 1),
];
const DRAWS_OF_AREAS: usize = 12;
/// The search allowed on each cell for solving a new layout.
const FIRST_WORK: u64 = 10_000;

#[derive(Clone)]
pub struct Draft {
    pub layout: Layout,
    /// The base with that layout, and without the rules that wait for marks to be read.
    pub blank: Arc<Puzzle>,
    pub solution: Solution,
}

impl Draft {
    pub fn gauge(&self) -> Gauge<'_> {
        Gauge::new(&self.blank.family.template, &self.solution)
    }
}

/// The same fact on a board that has another layout, if its place and its symbol are still there.
pub fn carried(fact: Fact, from: &Board, to: &Board) -> Option<Fact> {
    let index = from.layers.iter().position(|layer| layer.range.contains(&fact.site.index()))?;
    let (old, new) = (&from.layers[index], to.layers.get(index)?);
    let site = match old.lattice().zip(new.lattice()) {
        Some((old, new)) => {
            let [a, b] = old.edge_of(fact.site).ends;
            new.joining(a, b)?.site
        }
        None => Site::new(new.range.start + from.cell_of(fact.site).index()),
    };
    let symbol = new.alphabet.find(old.alphabet.name(fact.symbol))?;
    to.domains[site].contains(symbol).then_some(Fact { site, symbol })
}

impl Generator<'_> {
    pub(super) fn work_for_each_cell(&self, work: u64) -> u64 {
        work * self.order.base.board().shape.area().max(50) as u64
    }

    pub(super) fn blank(&self, layout: &Layout) -> Result<Arc<Puzzle>> {
        let order = self.order;
        if !order.has_layout() {
            return Ok(order.blank.clone());
        }
        let blank = order.base.on(order.sheet(layout)?)?;
        self.search.budget.spend(blank.family.steps)?;
        Ok(order.without_deferred(blank))
    }

    /// The first layout that has a solution, with a random one.
    pub(super) fn first_draft(&mut self) -> Result<Option<Draft>> {
        let order = self.order;
        for _ in 0..DRAWS_OF_AREAS {
            let Some((layout, areas)) = self.draw_areas()? else { break };
            if let Some(draft) = self.solved(layout, Some(&areas))? {
                return Ok(Some(draft));
            }
        }
        if !order.has_layout() {
            return self.draft_of_base().map(Some);
        }
        for (per_cent, times) in DRAWS {
            let mut last = None;
            for _ in 0..times {
                let layout = self.draw_layout(per_cent, last)?;
                last = layout.rooms.clone();
                match self.solved(layout, order.answer.as_ref()) {
                    Ok(None) => {}
                    Err(Error::Input(_) | Error::TooLarge) if per_cent != 100 => {}
                    found => return found,
                }
            }
        }
        Ok(None)
    }

    fn solved(&mut self, layout: Layout, wanted: Option<&Wanted>) -> Result<Option<Draft>> {
        let (blank, search) = (self.blank(&layout)?, self.search);
        let work = self.work_for_each_cell(FIRST_WORK);
        let solve = || match wanted {
            Some(wanted) => self.solution_like(wanted, &blank),
            None => search.solve(&blank),
        };
        let mut solution = search.budget.within_search(work, solve)?.flatten();
        if solution.is_some() && wanted.is_none() && self.has_random_starts() {
            let random = search.budget.within_search(4 * work, || self.completed_start(&blank))?;
            solution = random.flatten().or(solution);
        }
        Ok(solution.map(|solution| Draft { layout, blank, solution }))
    }

    /// The solution of `blank` that is the wanted one, if it has that.
    pub(super) fn solution_like(
        &self,
        wanted: &Wanted,
        blank: &Puzzle,
    ) -> Result<Option<Solution>> {
        let assumption = |&fact| Some((carried(fact, &wanted.board, blank.board())?, true));
        match wanted.facts.iter().map(assumption).collect::<Option<Vec<_>>>() {
            Some(assumed) => self.search.open(blank, &assumed)?.next(),
            None => Ok(None),
        }
    }

    fn draft_of_base(&mut self) -> Result<Draft> {
        let (order, blank) = (self.order, self.order.blank.clone());
        let solution = match &order.answer {
            Some(wanted) => self.solution_like(wanted, &blank)?,
            None if self.has_random_starts() => self.completed_start(&blank)?,
            None => self.search.solve(&blank)?,
        };
        let Some(solution) = solution else {
            return gave_up(match order.answer {
                Some(_) => "the answer breaks a rule; `puzzlec verify` says which",
                None if order.base.clues.is_empty() => "it has no solution at this size",
                None => "it has no solution to make a puzzle of; `puzzlec explain` says why",
            });
        };
        Ok(Draft { layout: self.plain_layout(), blank, solution })
    }
}

//! Flaws: the ways in which a draft falls short of the look of a published puzzle, counted.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Generator;
use super::draft::Draft;
use super::layout::{Layout, Plans};
use crate::board::{Fact, Scope, Solution};
use crate::error::Result;
use crate::front::lay_out;
use crate::language::{Formula, Interpreter};

/// The lines of a loop on 100 cells, unless the design says.
const LOOP: usize = 85;
/// An empty answer is no puzzle, so it counts as this many flaws.
const EMPTY: usize = 10;

/// The count that a density, which is for 100 cells, comes to.
pub fn at_density(per_100: usize, cells: usize) -> usize {
    (per_100 * cells + 50) / 100
}

/// A count, give or take a tenth.
pub fn about(count: usize) -> RangeInclusive<usize> {
    count - (count + 5) / 10..=count + (count + 7) / 10
}

/// How far a number is outside a range.
pub fn beyond(number: usize, range: &RangeInclusive<usize>) -> usize {
    range.start().saturating_sub(number) + number.saturating_sub(*range.end())
}

/// The cells that are shaded or filled or, if the cells hold nothing, the lines that are drawn.
fn filled(solution: &Solution) -> usize {
    let board = &solution.board;
    let is_filled = |fact: &Fact| !board.alphabet_of(fact.site).is_nothing(fact.symbol);
    let in_cells = board.alphabet.size() > 1;
    let facts =
        solution.facts_in(Scope::Answer).filter(|fact| board.is_cell(fact.site) == in_cells);
    facts.filter(is_filled).count()
}

fn total<'a>(formulas: impl Iterator<Item = &'a Arc<Formula>>, solution: &Solution) -> usize {
    // No board has this many of anything, and costs that are made of it cannot overflow.
    const MOST: i128 = 1 << 20;
    formulas.map(|it| Interpreter::new(solution).evaluate(it).clamp(0, MOST) as usize).sum()
}

fn is_of_layout(formula: &&Arc<Formula>) -> bool {
    formula.uses.layers.is_empty()
}

impl Generator<'_> {
    /// Those that show before the board is solved.
    pub(super) fn layout_flaws(&self, layout: &Layout, plans: Plans) -> Result<usize> {
        let order = self.order;
        self.search.budget.spend(2 * order.base.board().shape.area())?;
        let mut flaws = plans.planting.map_or(0, |planting| planting.flaws(&layout.marks));
        flaws +=
            layout.rooms.as_ref().zip(plans.rooms).map_or(0, |(rooms, plan)| rooms.flaws(plan));
        let has_holes = plans.planting.is_some() && order.shaping.iter().any(|kind| kind.is_hole);
        let formulas = order.flaws.iter().filter(is_of_layout);
        if has_holes || order.has_layout() && formulas.clone().next().is_some() {
            let board = Arc::new(lay_out(&order.base.family.template, &order.sheet(layout)?)?);
            self.search.budget.spend(5 * board.shape.area())?;
            let parts = board.shape.areas(|cell| !board.is_hole(cell), |_, _| true).len();
            flaws += parts.abs_diff(1) + total(formulas, &Solution { symbols: Vec::new(), board });
        }
        Ok(flaws)
    }

    /// Those of the answer, and of the numbers that it puts on the planted marks.
    pub(super) fn answer_flaws(&self, draft: &Draft) -> usize {
        let (order, solution) = (self.order, &draft.solution);
        let unnumbered = order.planting.iter().flat_map(|it| it.unnumbered(&draft.layout.marks));
        let mut flaws = unnumbered.count();
        if order.answer.is_some() {
            return flaws;
        }
        let (design, board) = (order.design, &solution.board);
        let is_loop = !design.is_stated && board.alphabet.size() == 1 && board.has_path();
        if let Some(fill) = design.fill.or(is_loop.then_some(LOOP)) {
            flaws += beyond(filled(solution), &about(at_density(fill, board.shape.area())));
        }
        if solution.is_empty() {
            flaws += EMPTY;
        }
        flaws += total(order.flaws.iter().filter(|it| !is_of_layout(it)), solution);
        if design.rooms.is_none()
            && let Some(sizes) = &design.area_sizes
        {
            flaws +=
                solution.bordered_areas().iter().map(|it| beyond(it.len(), sizes)).sum::<usize>();
        }
        if !order.shaping.is_empty()
            && let Some(wanted) = &design.numbers
        {
            let numbers = draft
                .blank
                .clues
                .iter()
                .filter_map(|clue| self.numbered(draft, clue)?.mark()?.0.value());
            let excess = |number: i64| (wanted.start() - number).max(number - wanted.end()).max(0);
            flaws += numbers.map(excess).sum::<i64>() as usize;
        }
        flaws
    }
}

//! Simulated annealing on drafts. A draft costs the sites that its clues leave open, and its flaws.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Generator;
use super::draft::Draft;
use crate::board::{Position, Site, Solution};
use crate::error::Result;
use crate::hints::{Level, Reach};
use crate::puzzle::Puzzle;
use crate::queries::Search;

/// What a flaw costs, and a score that is out by 1. An open site costs 1.
const FLAW: usize = 3;
const SCORE: f64 = 40.0;
/// The temperature climbs from 1 to this over so many steps that bring no new best, and starts again.
const HOTTEST: f64 = 3.0;
const CYCLE: f64 = 100.0;
/// A move that comes to nothing is quick, and counts as this much of a step.
const IDLE: f64 = 0.2;
/// Where the layout can move too, the shares of moves that change the answer, and that turn an arrow.
const NUDGES: f64 = 0.25;
const TURNS: f64 = 0.15;
/// Where each area has one mark, the share of the other moves that recut an area.
const RECUTS: f64 = 0.7;
/// After so many steps without a new best, one more flaw is put up with. After so many of those in
/// a row, the draft is given up.
const PATIENCE: f64 = 400.0;
const STALLS: usize = 3;
/// The search allowed on each cell for finding what rivals leave open, and what a walk does.
const RIVALS_WORK: u64 = 10_000;
pub const WALK_WORK: u64 = 30_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// No flaws, after at least so many steps, which lose the solver's habits.
    Looks(usize),
    /// With all its clues, it has one solution.
    Unique,
    /// With all its clues, it is no harder than this.
    AtMost(Level),
    Exactly(Level),
}

struct Rated {
    draft: Draft,
    flaws: usize,
    open: Vec<Site>,
    /// What else keeps it from its goal.
    rest: usize,
}

impl Rated {
    fn cost(&self) -> usize {
        FLAW * self.flaws + self.open.len() + self.rest
    }
}

/// The most that the next draft may have. Flaws have a limit of their own, since they are far easier to
/// gain than to lose.
#[derive(Clone, Copy)]
struct Limit {
    cost: usize,
    flaws: usize,
}

impl Limit {
    fn admits(self, rated: &Rated) -> bool {
        rated.cost() <= self.cost && rated.flaws <= self.flaws
    }
}

impl Generator<'_> {
    /// A draft that meets the goal, unless none is found.
    pub(super) fn anneal(&mut self, draft: Draft, goal: Goal) -> Result<Option<Draft>> {
        let order = self.order;
        let layout_flaws = self.layout_flaws(&draft.layout, order.plans())?;
        let mut current =
            self.rate(draft, layout_flaws, goal, Limit { cost: usize::MAX, flaws: usize::MAX })?;
        let is_stirring = matches!(goal, Goal::Looks(_));
        let can_nudge = order.answer.is_none() && (order.reads_answer() || is_stirring);
        let (mut best, mut stalled, mut stalls) = (current.cost(), 0.0, 0);
        for step in 0.. {
            let is_early = matches!(goal, Goal::Looks(steps) if step < steps);
            let is_stuck =
                !(can_nudge || order.has_layout() || order.has_turns()) || stalls == STALLS;
            let is_fine = current.flaws <= self.tolerance && !is_early;
            if current.open.len() + current.rest == 0 && (is_fine || is_stuck) {
                break;
            } else if is_stuck {
                return Ok(None);
            } else if stalled > PATIENCE {
                (stalled, stalls, self.tolerance) = (0.0, stalls + 1, self.tolerance + 1);
            }
            self.search.budget.spend(current.draft.solution.symbols.len())?;

            // The cost that a move may have is drawn first, so that rating a bad one can stop early.
            let heat =
                if is_stirring { 1.0 } else { 1.0 + (HOTTEST - 1.0) * (stalled / CYCLE).fract() };
            let limit = Limit {
                cost: current.cost() + (-heat * (1.0 - self.rng.random::<f64>()).ln()) as usize,
                flaws: current.flaws.max(self.tolerance + 1),
            };
            let proposed = self.propose(&current, can_nudge, limit)?;
            if !is_early {
                stalled += if proposed.is_some() { 1.0 } else { IDLE };
            }
            let Some((next, layout_flaws)) = proposed else { continue };
            let next = self.rate(next, layout_flaws, goal, limit)?;
            if limit.admits(&next) {
                current = next;
            }
            if current.cost() < best {
                (best, stalled, stalls) = (current.cost(), 0.0, 0);
            }
        }
        Ok(Some(current.draft))
    }

    /// A neighbour of a draft, with the flaws of its layout, unless those alone are past the limit.
    fn propose(
        &mut self,
        current: &Rated,
        can_nudge: bool,
        limit: Limit,
    ) -> Result<Option<(Draft, usize)>> {
        let (order, draft) = (self.order, &current.draft);
        let aim = self.aim(current);
        let is_nudge = can_nudge && (!order.has_layout() || self.rng.random_bool(NUDGES));
        let mut layout = draft.layout.clone();
        if order.has_turns() && self.rng.random_bool(TURNS) {
            let shape = draft.blank.board().shape;
            let near = draft
                .blank
                .clues
                .iter()
                .filter_map(|clue| Some(shape.position(&clue.mark()?.0.spot)));
            let in_line = near.filter(|at| at.0.abs_diff(aim.0).min(at.1.abs_diff(aim.1)) <= 1);
            let at = in_line.choose(&mut self.rng).unwrap_or(aim);
            layout.turns[shape.cell_at(at)] = self.rng.random();
        } else if !is_nudge {
            layout = match &order.planting {
                Some(planting) if self.starts_from_areas() && self.rng.random_bool(RECUTS) => {
                    self.with_area_recut(draft, planting, aim)
                }
                _ => self.changed(&layout, order.plans(), aim),
            };
        }
        let flaws = self.layout_flaws(&layout, order.plans())?;
        let is_possible =
            layout.rooms.iter().zip(&order.rooms).all(|(it, plan)| it.are_possible(plan));
        let next = if flaws > limit.flaws || FLAW * flaws > limit.cost || !is_possible {
            None
        } else if layout != draft.layout {
            self.moved(draft, layout)?
        } else if is_nudge {
            let board = draft.blank.board();
            let near = board.open_sites().filter(|&site| board.is_near(site, aim, 1));
            match near.choose(&mut self.rng) {
                Some(site) => self.nudged(draft, site)?,
                None => None,
            }
        } else {
            None
        };
        Ok(next.map(|next| (next, flaws)))
    }

    /// A place at or beside something that is amiss, if it is known where that is.
    fn aim(&mut self, current: &Rated) -> Position {
        let (board, rng) = (current.draft.blank.board(), &mut self.rng);
        let planting = self.order.planting.as_ref();
        let unnumbered =
            planting.map_or(Vec::new(), |it| it.unnumbered(&current.draft.layout.marks));
        let is_for_flaw = rng.random_range(0..=current.cost()) > current.open.len();
        match (current.open.choose(rng).filter(|_| !is_for_flaw), unnumbered.choose(rng)) {
            (Some(&site), _) => {
                let (y, x) = board.centre(site);
                let reach = *[0, 0, 2, 2, 4].choose(rng).unwrap_or(&0);
                let mut offset = || rng.random_range::<i32, _>(-reach..=reach) as isize;
                (y + offset(), x + offset())
            }
            (None, Some(&at)) => at,
            (None, None) => board.shape.centre(Site::new(rng.random_range(0..board.shape.area()))),
        }
    }

    /// Past the `limit`, the cost may be too low.
    fn rate(
        &mut self,
        draft: Draft,
        layout_flaws: usize,
        goal: Goal,
        limit: Limit,
    ) -> Result<Rated> {
        let flaws = layout_flaws + self.answer_flaws(&draft);
        let mut rated = Rated { draft, flaws, open: Vec::new(), rest: 0 };
        if matches!(goal, Goal::Looks(_)) || !limit.admits(&rated) {
            return Ok(rated);
        }
        let (search, solution) = (self.search, &rated.draft.solution);
        let work =
            self.work_for_each_cell(if goal == Goal::Unique { RIVALS_WORK } else { WALK_WORK });
        let enough = limit.cost - rated.cost();
        let found = match self.with_all_clues(&rated.draft, self.is_faithful())? {
            Some(whole) => search
                .budget
                .within_search(work, || lack(search, &whole, solution, goal, enough))?,
            None => None,
        };
        // What cannot be rated is worse than anything that can.
        let sites = solution.symbols.len();
        (rated.open, rated.rest) = found.unwrap_or((Vec::new(), 8 * sites + SCORE as usize));
        Ok(rated)
    }
}

/// The sites that a draft with all its clues leaves open, up to `enough`, and what else it costs.
fn lack(
    search: &Search,
    whole: &Puzzle,
    solution: &Solution,
    goal: Goal,
    enough: usize,
) -> Result<(Vec<Site>, usize)> {
    let (Goal::AtMost(level) | Goal::Exactly(level)) = goal else {
        return Ok((search.open_sites(whole, solution, enough)?, 0));
    };
    let scores = whole.scores(level);
    let lowest = if goal == Goal::Exactly(level) { scores.start } else { 0.0 };
    let cost = |miss: f64| (SCORE * miss) as usize;
    Ok(match search.reach(whole, solution, level)? {
        Reach::Solved(grade) if grade.level > level => {
            (Vec::new(), 1 + cost(grade.score - scores.end))
        }
        Reach::Solved(grade) if grade.score < lowest => {
            (Vec::new(), 1 + cost(lowest - grade.score))
        }
        Reach::Solved(_) => (Vec::new(), 0),
        Reach::Stuck(open) => (open, cost((lowest - 1.0).min(1.0))),
    })
}

//! All the clues that a draft's answer offers. Numbers are never searched for: they are read off.

use std::collections::HashSet;
use std::sync::Arc;

use super::Generator;
use super::base::place_of;
use super::draft::Draft;
use super::spots::unordered;
use crate::board::{Fact, Print, Site, Solution, Spot};
use crate::error::Result;
use crate::puzzle::{ClueKind, Entry, Form, Puzzle};
use crate::rules::Rule;

/// The attempts before further marks may join a setter's `?`s.
const FAITHFUL: usize = 2;
/// The work that it counts as to read one clue.
const READING: usize = 200;

/// Clues that come and go together, and those that are left in their place, such as a bare block.
pub struct Lot {
    pub clues: Vec<Entry>,
    pub weaker: Vec<Entry>,
}

#[derive(Default)]
pub struct Clues {
    pub fixed: Vec<Entry>,
    pub marks: Vec<Lot>,
    pub givens: Vec<Lot>,
}

impl Generator<'_> {
    /// A blank mark with the numbers that the answer gives it. One that says nothing itself, such as a
    /// block, becomes the first kind of clue that is true there.
    pub(super) fn numbered(&self, draft: &Draft, blank: &Entry) -> Option<Entry> {
        let (mark, own) = blank.mark()?;
        let is_like = |kind: &&Arc<ClueKind>| {
            own.mark.is_some() && place_of(kind) == place_of(own) && kind.is_hole == own.is_hole
        };
        let mut kinds = self.order.design.clues.iter().filter(is_like);
        let gauge = draft.gauge();
        if own.is_silent() {
            kinds.find_map(|kind| gauge.read(kind, &mark.spot, self.turn(draft, &mark.spot)))
        } else {
            let print = mark.print.as_ref().filter(|print| print.is_blank())?;
            gauge.fill(kinds.find(|kind| kind.name == own.name)?, &mark.spot, print)
        }
    }

    /// The same mark with a `?`, if it has one number.
    fn without_number(&self, draft: &Draft, clue: &Entry) -> Option<Entry> {
        let (mark, own) =
            clue.mark().filter(|(_, own)| matches!(own.mark, Some((Form::Number, _))))?;
        let kind = self.order.design.clues.iter().find(|kind| kind.name == own.name)?;
        draft.gauge().if_true(kind, &mark.spot, Some(Print::number(None)))
    }

    /// Whether a setter's `?`s are still to be the only marks of their sort.
    pub(super) fn is_faithful(&self) -> bool {
        self.attempt < FAITHFUL
    }

    fn turn(&self, draft: &Draft, spot: &Spot) -> usize {
        let shape = draft.blank.board().shape;
        draft
            .layout
            .turns
            .get(shape.cell_at(shape.position(spot)).index())
            .map_or(0, |&it| it.into())
    }

    /// In each free place, the first kind of clue that is true there.
    fn free_marks(&self, draft: &Draft, is_faithful: bool) -> Vec<Entry> {
        let (order, board) = (self.order, draft.blank.board());
        let mut closed: Vec<_> = order.shaping.iter().map(|kind| place_of(kind)).collect();
        if is_faithful {
            let blanks = order.base.clues.iter().filter(|clue| clue.has_unknown());
            closed.extend(blanks.filter_map(Entry::mark).map(|(_, kind)| place_of(kind)));
        }
        let mut taken: HashSet<Spot> = board.marks().iter().map(|it| unordered(&it.spot)).collect();
        let (gauge, mut marks) = (draft.gauge(), Vec::new());
        for kind in order.design.clues.iter().filter(|kind| !closed.contains(&place_of(kind))) {
            for spot in order.spots(kind, board, &taken) {
                if !taken.contains(&unordered(&spot))
                    && let Some(mark) = gauge.read_within(
                        kind,
                        &spot,
                        self.turn(draft, &spot),
                        order.design.numbers.as_ref(),
                    )
                {
                    marks.push(mark);
                    taken.insert(unordered(&spot));
                }
            }
        }
        marks
    }

    /// Where the design has givens, only what can be seen is given.
    fn givens(&self, solution: &Solution) -> Vec<Entry> {
        let (board, told) = (&solution.board, self.order.base.givens());
        let sites = (0..board.cells_and_lines()).map(Site::new);
        let facts = sites
            .filter(|&site| board.domains[site].has_several())
            .map(|site| solution.fact_at(site));
        let is_seen = |fact: &Fact| match board.is_cell(fact.site) {
            true => !board.alphabet.is_blank(fact.symbol),
            false => !board.alphabet_of(fact.site).is_nothing(fact.symbol),
        };
        let facts = facts.filter(|fact| told.get(fact.site.index()).is_none_or(Option::is_none));
        let facts = facts.filter(|fact| self.order.design.givens.is_none() || is_seen(fact));
        facts.map(|fact| Entry::new(Rule::given(fact.site, fact.symbol), None)).collect()
    }

    pub(super) fn all_clues(&self, draft: &Draft, is_faithful: bool) -> Result<Clues> {
        let (order, mut clues) = (self.order, Clues::default());
        let stays =
            |clue: &Entry| clue.mark().is_some_and(|(_, kind)| order.design.keeps_all(kind));
        for blank in &draft.blank.clues {
            match self.numbered(draft, blank) {
                Some(clue) if blank.has_unknown() || stays(&clue) => clues.fixed.push(clue),
                Some(clue) => {
                    clues.marks.push(Lot { clues: vec![clue], weaker: vec![blank.clone()] })
                }
                None => clues.fixed.push(blank.clone()),
            }
        }
        let (fixed, optional): (Vec<Entry>, _) =
            self.free_marks(draft, is_faithful).into_iter().partition(stays);
        clues.fixed.extend(fixed);
        if order.base.family.rules.iter().any(Entry::spares_marks) {
            // The rule needs every mark, so only their numbers can go.
            for clue in optional {
                match self.without_number(draft, &clue) {
                    Some(blank) => clues.marks.push(Lot { clues: vec![clue], weaker: vec![blank] }),
                    None => clues.fixed.push(clue),
                }
            }
        } else {
            clues.marks.extend(order.lots(optional));
        }
        self.search.budget.spend(READING * (clues.fixed.len() + clues.marks.len()))?;
        if order.has_givens {
            clues.givens = order.lots(self.givens(&draft.solution));
        }
        Ok(clues)
    }

    pub(super) fn with_all_clues(
        &self,
        draft: &Draft,
        is_faithful: bool,
    ) -> Result<Option<Puzzle>> {
        let Clues { fixed, marks, givens } = self.all_clues(draft, is_faithful)?;
        let optional = marks.into_iter().chain(givens).flat_map(|lot| lot.clues);
        let puzzle = draft.blank.with_clues(fixed.into_iter().chain(optional));
        if self.defers_rules() {
            self.with_deferred(&puzzle, &draft.solution)
        } else {
            Ok(Some(puzzle))
        }
    }

    pub(super) fn defers_rules(&self) -> bool {
        self.order.base.family.rules.iter().any(|rule| self.order.defers(rule))
    }

    /// The puzzle with the rules that depend on its marks too, if `solution` obeys those.
    pub(super) fn with_deferred(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> Result<Option<Puzzle>> {
        let whole = puzzle.afresh()?;
        self.search.budget.spend(whole.family.steps)?;
        let same = Solution { symbols: solution.symbols.clone(), board: whole.board().clone() };
        let fits = same.board.domains == solution.board.domains && whole.judge(&same).is_ok();
        Ok(fits.then_some(whole))
    }
}

//! A recipe, worked out for one base: what the setter has fixed, and what is left to be chosen.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Recipe;
use super::answer::{self, Wanted};
use super::base::{is_in_place_of, is_plantable, is_silent, lacks_rooms, shaping_kinds, sized};
use super::planting::Planting;
use super::rooms::RoomPlan;
use crate::board::Symmetry;
use crate::error::{Error, Result};
use crate::front;
use crate::language::Formula;
use crate::puzzle::{ClueKind, Design, Entry, Format, Puzzle};
use crate::rules::Offer;
use crate::text::{InputError, counted, quote};

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// The format's kind of clue settles any answer: givens, dominoes or windows.
    Offer,
    /// Cages divide the board, and merge.
    Cages,
    /// The layout and the answer are changed until the family's clues settle it.
    Anneal,
}

pub struct Order<'a> {
    pub recipe: &'a Recipe,
    pub design: &'a Design,
    pub flaws: Vec<Arc<Formula>>,
    /// What the setter has fixed. Rooms that are yet to be drawn are its rows.
    pub base: Puzzle,
    /// The same without the rules that it [defers](Self::defers).
    pub blank: Arc<Puzzle>,
    pub answer: Option<Wanted>,
    pub method: Method,
    pub offer: &'static dyn Offer,
    /// The kinds of mark that shape the board, whoever places them.
    pub shaping: Vec<Arc<ClueKind>>,
    pub planting: Option<Planting>,
    pub rooms: Option<RoomPlan>,
    pub has_givens: bool,
    /// Of the clues that are read off the answer. Planted marks have their own.
    pub symmetry: Option<Symmetry>,
    /// The clues that the base has, and how many are to be added.
    pub own: usize,
    pub added: RangeInclusive<usize>,
}

pub fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(InputError::new(message).into())
}

impl<'a> Order<'a> {
    pub fn new(given: &'a Puzzle, recipe: &'a Recipe) -> Result<Self> {
        let design = &given.family.template.design;
        if let Some(why) = design.refusal.as_ref().filter(|why| !why.is_empty()) {
            return refuse(format!("it cannot be generated, since {why}"));
        }
        // A puzzle file can hold any kind of clue, so it leaves the choice to the base.
        let format = recipe.format.filter(|&format| format != Format::Toml);
        let row = format.unwrap_or(given.format).row();
        let (shaping, lacks_rooms) = (shaping_kinds(given), lacks_rooms(given));
        let mut base = sized(given, recipe, lacks_rooms)?;
        let mut answer = None;
        if let Some(text) = &recipe.answer {
            base = answer::with_holes(base, text, &shaping)?;
            answer = Some(Wanted::read(&base, text)?);
        }
        if let Some(format) = format {
            format.admit_family(&base)?;
        }
        for kind in &shaping {
            let is_room = kind.mark.is_none() && design.rooms.is_some();
            if !is_room && !is_plantable(kind) {
                let kinds = "a mark in or between cells, or a named clue for each of its `rooms`";
                return refuse(format!(
                    "{} cannot be planted, as only {kinds} can",
                    quote(&kind.name)
                ));
            }
        }

        let has_own_marks = base.clues.iter().any(|clue| is_in_place_of(clue, &shaping));
        let has_other_clues = !design.clues.is_empty()
            || !shaping.is_empty()
            || design.rooms.is_some()
            || lacks_rooms;
        let has_givens = design.givens.is_some()
            || !has_other_clues
            || !design.is_stated && has_givens_by_default(&base, &shaping);
        let method = if !has_other_clues && design.givens.is_none() {
            Method::Offer
        } else if !design.clues.is_empty() && design.clues.iter().all(|kind| kind.is_cage()) {
            Method::Cages
        } else {
            Method::Anneal
        };
        let mut order = Self {
            recipe,
            design,
            flaws: front::flaws(&base)?,
            rooms: lacks_rooms.then(|| RoomPlan::new(design, base.board())),
            blank: base.clone().into(),
            base,
            answer,
            method,
            offer: row.offer,
            shaping,
            planting: None,
            has_givens,
            symmetry: None,
            own: 0,
            added: 0..=0,
        };
        order.count_clues(&row.clues)?;
        let symmetry = order.pick_symmetry(row.is_contest)?;
        if order.shaping.iter().all(|kind| kind.mark.is_none()) {
            order.symmetry = symmetry;
        } else if !has_own_marks {
            order.planting = Planting::new(&order, symmetry);
        } else if symmetry.is_some() && !has_givens {
            return refuse(
                "the marks of the file stay where they are, so no symmetry can be asked for",
            );
        } else if let Some((rest, planting)) = Planting::of_own_blanks(&order) {
            (order.base, order.planting) = (rest, Some(planting));
        } else {
            order.symmetry = symmetry;
        }
        order.blank = order.without_deferred(order.base.clone());
        Ok(order)
    }

    fn count_clues(&mut self, allowed: &RangeInclusive<usize>) -> Result<()> {
        self.own = self.clues_in(&self.base);
        let (fewest, most) = self.recipe.clues.as_ref().unwrap_or(allowed).clone().into_inner();
        if !allowed.contains(&fewest) || !allowed.contains(&most) {
            let (start, end) = (allowed.start(), allowed.end());
            return refuse(format!("the contest allows --clues from {start} to {end}"));
        } else if self.recipe.clues.is_some() && !self.reads_answer() && self.shaping.is_empty() {
            return refuse("this family has only rooms, and no clues to count");
        } else if most < self.own {
            return refuse(format!("the file has {} already", counted(self.own, "such clue")));
        }
        self.added = fewest.saturating_sub(self.own)..=most - self.own;
        Ok(())
    }

    /// The one that was asked for, or else the family's own, unless the order stands in its way.
    fn pick_symmetry(&self, is_contest: bool) -> Result<Option<Symmetry>> {
        let (design, shape) = (self.design, self.base.board().shape);
        let Some(symmetry) = self.recipe.symmetry else {
            let is_free =
                self.recipe.clues.is_none() && self.answer.is_none() && self.base.clues.is_empty();
            return Ok(design.symmetry.filter(|usual| is_free && usual.suits(shape)));
        };
        let follows_rooms = self.rooms.is_some() && !self.has_givens;
        if is_contest {
            refuse("dominoes and windows have no symmetry")
        } else if follows_rooms || design.labels.is_some() {
            refuse("the rooms or the paths of this family are drawn with no symmetry")
        } else if !symmetry.suits(shape) {
            refuse("this symmetry needs a square board")
        } else {
            Ok(Some(symmetry))
        }
    }

    /// Where only the format's kind of clue is added, no other is counted.
    pub fn clues_in(&self, puzzle: &Puzzle) -> usize {
        if !self.design.clues.is_empty() || !self.shaping.is_empty() {
            return puzzle.clues.len();
        }
        let is_offered = |clue: &&Entry| clue.rules().iter().any(|rule| self.offer.includes(rule));
        puzzle.clues.iter().filter(is_offered).count()
    }

    /// Whether it should be no more than hard, though no level is asked for. One that is to have just
    /// the givens that it needs is left as hard as that makes it.
    pub fn is_for_people(&self) -> bool {
        /// Grading a larger board after each change takes too long.
        const MOST_CELLS: usize = 225;
        let design = self.design;
        let is_minimal = design.clues.is_empty() && design.givens == Some(0);
        design.is_stated
            && !is_minimal
            && self.recipe.clues.is_none()
            && self.base.board().shape.area() <= MOST_CELLS
    }

    pub fn has_layout(&self) -> bool {
        self.planting.is_some() || self.rooms.is_some()
    }

    /// Whether any clue is read off the answer, so that another answer makes another puzzle.
    pub fn reads_answer(&self) -> bool {
        self.has_givens || !self.design.clues.is_empty()
    }

    pub fn without_deferred(&self, mut puzzle: Puzzle) -> Arc<Puzzle> {
        if puzzle.family.rules.iter().any(|rule| self.defers(rule)) {
            let rules = puzzle.family.rules.iter().filter(|rule| !self.defers(rule));
            puzzle.family = Arc::new(puzzle.family.with_rules(rules.cloned().collect()));
        }
        puzzle.into()
    }

    /// Whether marks are read off the answer, though some rule depends on where they are. Such a
    /// rule is left out until they have been read.
    pub fn defers(&self, rule: &Entry) -> bool {
        let mut formulas = rule.applications().iter().map(|it| &it.demand.formula);
        self.shaping.is_empty()
            && self.method == Method::Anneal
            && !self.design.clues.is_empty()
            && (rule.spares_marks()
                || formulas.any(|formula| formula.uses.marks && !formula.uses.numbers))
    }
}

/// A kind that has no design gets givens beside its marks if it has digits. If its marks shape the
/// board, it gets them only when there is no number to read.
fn has_givens_by_default(base: &Puzzle, shaping: &[Arc<ClueKind>]) -> bool {
    let has_digits = base.board().alphabet.size() > 2;
    let is_read = !base.family.template.design.clues.is_empty();
    let mut own = base.clues.iter().filter(|clue| is_in_place_of(clue, shaping)).peekable();
    match own.peek() {
        None => has_digits && (shaping.is_empty() || !is_read),
        Some(_) => !(is_read && own.any(|clue| clue.has_unknown() || is_silent(clue))),
    }
}

pub fn gave_up<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::GaveUp(message.into()))
}

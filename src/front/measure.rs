//! Reading a clue off a solution. No kind of clue needs code for this.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::entry::Builder;
use super::marks::Placed;
use crate::board::{Board, Mark, Print, Solution, Spot};
use crate::ground::Allowance;
use crate::language::{Demand, Grid, Interpreter};
use crate::puzzle::{ClueKind, Entry, Form, Template};
use crate::rules::{Constraint, Rule};

/// Finds the clues that are true of one solution.
pub struct Gauge<'a> {
    template: &'a Template,
    solution: &'a Solution,
}

impl<'a> Gauge<'a> {
    pub fn new(template: &'a Template, solution: &'a Solution) -> Self {
        Self { template, solution }
    }

    /// A clue of a kind that is true at a spot. Where several are, such as arrows, `turn` picks one.
    pub fn read(&self, kind: &Arc<ClueKind>, spot: &Spot, turn: usize) -> Option<Entry> {
        self.read_within(kind, spot, turn, None)
    }

    /// The same with a number in a range. Where several of those are true, `turn` picks that too.
    pub fn read_within(
        &self,
        kind: &Arc<ClueKind>,
        spot: &Spot,
        turn: usize,
        numbers: Option<&RangeInclusive<i64>>,
    ) -> Option<Entry> {
        let shape = self.solution.board.shape;
        let longest = if kind.holds.is_some() { shape.rows.max(shape.columns) } else { 1 };
        let mut blanks = match &kind.mark {
            Some((form, _)) => form.blanks(longest),
            None if !kind.takes_value() || kind.node.get("value").is_some() => {
                return self.if_true(kind, spot, None);
            }
            None => if kind.has_list { Form::Numbers } else { Form::Number }.blanks(longest),
        };
        if let (Some((form, _)), Spot::Cell(cell)) = (&kind.mark, spot)
            && form.is_arrow()
        {
            // An arrow that points at next to nothing tells as little.
            blanks.rotate_left(turn % 4);
            blanks.retain(|blank| {
                matches!(blank.untagged(), Some(Print::Arrow(_, side)) if shape.ray(*cell, side.step()).count() > 1)
            });
        }
        let picked = numbers.and_then(|all| all.clone().cycle().nth(turn / 4));
        let is_within = |clue: &Entry| {
            let number = clue.mark().and_then(|(mark, _)| mark.value());
            numbers.zip(number).is_none_or(|(numbers, number)| numbers.contains(&number))
        };
        blanks.iter().find_map(|blank| {
            let clue =
                picked.and_then(|number| self.if_true(kind, spot, Some(blank.filled([number]))));
            clue.filter(|clue| !clue.has_unknown())
                .or_else(|| self.fill(kind, spot, blank).filter(is_within))
        })
    }

    /// A clue with the numbers for its `?`s that make it true.
    pub fn fill(&self, kind: &Arc<ClueKind>, spot: &Spot, blank: &Print) -> Option<Entry> {
        let is_plain =
            kind.rules().is_empty() && kind.holds.as_ref().is_some_and(|it| !it.uses.numbers);
        if is_plain {
            let numbers = self.unknowns(kind, spot, Some(blank), self.solution)?;
            let print = blank.filled(numbers.into_iter().filter_map(|it| it.try_into().ok()));
            return self
                .clue(kind, spot, Some(print), &self.solution.board)
                .filter(|it| !it.has_unknown());
        } else if !blank.is_blank() {
            return self.if_true(kind, spot, Some(blank.clone()));
        }
        // What it demands whatever its number is, is soon tried.
        let (board, is_list) =
            (&self.solution.board, matches!(kind.mark, Some((Form::Numbers, _))));
        let sample = self.clue(kind, spot, Some(blank.filled([1])), board)?;
        let bare = self.clue(kind, spot, Some(blank.clone()), board);
        if !is_list && bare.is_some_and(|bare| !self.is_true(&bare, self.solution)) {
            return None;
        }
        let values = |rule: &Rule| -> Vec<i64> {
            rule.listed().iter().map(|&cell| self.solution.value_at(cell) as i64).collect()
        };
        let calculated = sample.rules().iter().filter_map(|rule| match rule {
            Rule::Runs(runs) => Some(runs.print(self.solution)),
            Rule::Product(_) => {
                Some(blank.filled(values(rule).into_iter().try_fold(1, i64::checked_mul)))
            }
            Rule::Sum(_) => {
                Some(blank.filled(values(rule).into_iter().try_fold(0, i64::checked_add)))
            }
            _ => None,
        });
        let highest = board.shape.area() + board.alphabet.size().pow(2);
        let small = (0..=highest as i64).filter(|_| !is_list).map(|number| blank.filled([number]));
        let mut prints = calculated.chain(small).filter(|print| !print.is_blank());
        prints.find_map(|print| self.if_true(kind, spot, Some(print)))
    }

    pub fn if_true(
        &self,
        kind: &Arc<ClueKind>,
        spot: &Spot,
        print: Option<Print>,
    ) -> Option<Entry> {
        let mut marked = None;
        if kind.holds.as_ref().is_some_and(|holds| holds.uses.numbers) {
            // Its formula looks for its own number on the board.
            let mut board = Board::clone(&self.solution.board);
            board.add_mark(Mark {
                kind: kind.name.clone(),
                spot: spot.clone(),
                print: print.clone(),
            });
            marked = Some(Solution { symbols: self.solution.symbols.clone(), board: board.into() });
        }
        let solution = marked.as_ref().unwrap_or(self.solution);
        if kind.mark.is_some() && kind.holds.is_some() {
            self.unknowns(kind, spot, print.as_ref(), solution)?;
        }
        self.clue(kind, spot, print, &solution.board).filter(|clue| self.is_true(clue, solution))
    }

    /// The interpreter says what the `?`s of a print have to be for the formula of its kind to hold.
    fn unknowns(
        &self,
        kind: &ClueKind,
        spot: &Spot,
        print: Option<&Print>,
        solution: &Solution,
    ) -> Option<Vec<i128>> {
        let print = print
            .map(|print| kind.mark.as_ref().map_or(print.clone(), |mark| mark.0.meaning(print)));
        let here = Grid { board: &solution.board }.here(spot);
        let demand =
            Demand { print, has_list: kind.has_list, ..Demand::at(kind.holds.as_ref()?, here) };
        Interpreter::new(solution).quietly().judge(&demand).ok()
    }

    fn is_true(&self, clue: &Entry, solution: &Solution) -> bool {
        clue.judge(solution, &mut Interpreter::new(solution).quietly()).is_ok()
    }

    fn clue(
        &self,
        kind: &Arc<ClueKind>,
        spot: &Spot,
        print: Option<Print>,
        board: &Arc<Board>,
    ) -> Option<Entry> {
        let mark = Mark { kind: kind.name.clone(), spot: spot.clone(), print };
        let placed = Placed { mark, kind: kind.clone(), span: kind.node.span.clone() };
        let mut builder = Builder::new(board, self.template, Allowance::default());
        Some(Entry { source: None, ..builder.placed(placed, None).ok()? })
    }
}

//! Reading a clue off a solution. No kind of clue needs code for this.

use std::sync::Arc;

use super::entry::Builder;
use super::marks::Placed;
use crate::board::{Mark, Print, Solution, Spot};
use crate::ground::Allowance;
use crate::language::{Demand, Grid, Interpreter};
use crate::puzzle::{ClueKind, Entry, Form, Puzzle};
use crate::rules::{Constraint, Rule};

/// The numbers for which the formula of a kind holds at a spot: the interpreter says what `?`s are.
fn numbers_that_hold(kind: &ClueKind, spot: &Spot, solution: &Solution) -> Option<Print> {
    let (formula, board) = (kind.holds.as_ref()?, &*solution.board);
    let longest = if kind.has_list { board.shape.rows.max(board.shape.columns) } else { 1 };
    (usize::from(!kind.has_list)..=longest).find_map(|length| {
        let print = Some(Print::Numbers(vec![None; length].into()));
        let demand = Demand {
            print,
            has_list: kind.has_list,
            ..Demand::at(formula, Grid { board }.here(spot))
        };
        let numbers = Interpreter::new(solution).judge(&demand).ok()?;
        let numbers = numbers.into_iter().map(|number| number.try_into().ok());
        Some(if length == 0 { Print::number(Some(0)) } else { Print::Numbers(numbers.collect()) })
    })
}

/// Whether the marks of a kind are just a word, or just numbers.
pub fn can_be_measured(kind: &ClueKind) -> bool {
    let form = kind.mark.as_ref().map(|mark| &mark.0);
    matches!(form, None | Some(Form::Word(_) | Form::Number | Form::Numbers))
}

/// The clue of a kind that is true of `solution` at a spot, if there is one.
pub fn measure(
    puzzle: &Puzzle,
    kind: &Arc<ClueKind>,
    spot: &Spot,
    solution: &Solution,
) -> Option<Entry> {
    let (family, board) = (&puzzle.family, puzzle.board());
    let clue = |print: Option<Print>| {
        let mark = Mark { kind: kind.name.clone(), spot: spot.clone(), print };
        let placed = Placed { mark, kind: kind.clone(), span: kind.node.span.clone() };
        let entry = Builder::new(board, &family.template, Allowance::default())
            .placed(placed, None)
            .ok()?;
        Some(Entry { source: None, ..entry })
    };
    let is_true = |clue: &Entry| clue.judge(solution, &mut Interpreter::new(solution)).is_ok();
    let number = |number: i64| Some(Print::number(Some(number)));
    let sample = match &kind.mark {
        Some((Form::Word(word), _)) => {
            return clue(Some(Print::Word(word.clone()))).filter(is_true);
        }
        None if kind.node.get("value").is_some() => None,
        _ if kind.takes_value()
            && let Some(print) = numbers_that_hold(kind, spot, solution) =>
        {
            return clue(Some(print)).filter(is_true);
        }
        _ => clue(number(1)),
    };
    let Some(sample) = sample else { return clue(None).filter(is_true) };
    // What it demands whatever its number is, is soon tried.
    let is_list = matches!(kind.mark, Some((Form::Numbers, _)));
    if !is_list && clue(Some(Print::number(None))).is_some_and(|bare| !is_true(&bare)) {
        return None;
    }
    let calculated = sample.rules().iter().filter_map(|rule| match rule {
        Rule::Runs(runs) => Some(runs.print(solution)),
        Rule::Product(_) => {
            let mut factors = rule.listed().iter().map(|&cell| solution.value_at(cell) as i64);
            factors.try_fold(1, i64::checked_mul).and_then(number)
        }
        _ => None,
    });
    let highest = board.shape.area() + board.alphabet.size().pow(2);
    let small = (0..=highest as i64).filter_map(number);
    let sums = sample.rules().iter().filter(|rule| matches!(rule, Rule::Sum(_)));
    let sums = sums.filter_map(|rule| {
        number(rule.listed().iter().map(|&cell| solution.value_at(cell) as i64).sum())
    });
    calculated
        .chain(small.chain(sums).filter(|_| !is_list))
        .find_map(|print| clue(Some(print)).filter(is_true))
}

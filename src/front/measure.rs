//! Reading a clue off a solution, by trying what it might say. No kind of clue needs code for this.

use std::sync::Arc;

use super::entry::Entries;
use super::kinds::Kinds;
use super::marks::Placed;
use crate::board::{Mark, Print, Solution, Spot};
use crate::puzzle::{ClueKind, Entry, Family, Form, Puzzle};
use crate::rules::{Constraint, Rule};
use crate::text::Parsed;

/// The kinds that `generate` names, or else those of the family's marks.
pub fn kinds_to_generate(family: &Family) -> Parsed<Vec<Arc<ClueKind>>> {
    let Some(names) = family.template.get("generate") else {
        return Ok(family.kinds.iter().filter(|kind| kind.mark.is_some()).cloned().collect());
    };
    let kinds = Kinds(family.kinds.clone());
    names
        .items()
        .iter()
        .map(|name| kinds.named(name.text()?).map_err(|why| name.span.complain(why)))
        .collect()
}

/// The clue of a kind that is true of `solution` at a spot, if there is one.
pub fn measure(
    puzzle: &Puzzle,
    kind: &Arc<ClueKind>,
    spot: &Spot,
    solution: &Solution,
) -> Option<Entry> {
    let (family, board) = (&puzzle.family, puzzle.board());
    let kinds = Kinds(family.kinds.clone());
    let clue = |print: Option<Print>| {
        let mark = Mark { kind: kind.name.clone(), spot: spot.clone(), print };
        let placed = Placed { mark, kind: kind.clone(), span: kind.node.span.clone() };
        let entry = Entries::new(board, &kinds, &family.parameters).placed(placed, None).ok()?;
        Some(Entry { source: None, ..entry })
    };
    let is_true = |clue: &Entry| clue.rules().iter().all(|rule| rule.holds(solution).is_ok());
    let number = |number: i64| Some(Print::number(Some(number)));
    let sample = match &kind.mark {
        Some((Form::Word(word), _)) => {
            return clue(Some(Print::Word(word.clone()))).filter(is_true);
        }
        None if kind.node.get("value").is_some() => None,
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

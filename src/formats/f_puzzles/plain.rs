//! The named clues that say what a puzzle's entries say, however those were written.

use super::items::Named;
use super::keys::KEYS;
use crate::board::{Board, Group, Print, Sites, Spot};
use crate::puzzle::{Application, Entry, Phrasing, Puzzle};
use crate::rules::{Constraint, Goal, Rule, Sum};

/// What has no name is left out, and so is missed when the link is read back.
pub fn named_clues(puzzle: &Puzzle) -> Vec<Named> {
    let mut clues = Vec::new();
    for entry in puzzle.entries() {
        let everywhere = everywhere(entry);
        clues.extend(everywhere.iter().map(|&name| (name, Sites::new(), None)));
        if let Some(clue) = as_written(entry) {
            clues.push(clue);
        } else if everywhere.is_empty() && !is_grid(entry, puzzle.board()) {
            let own = entry
                .rules()
                .iter()
                .filter(|rule| entry.application_of(rule).is_none_or(|it| it.listed.is_empty()));
            clues.extend(own.filter_map(|rule| of_rule(rule, puzzle.board())));
            clues.extend(entry.applications().iter().filter_map(|it| of_word(it, puzzle.board())));
        }
    }
    clues
}

/// Whether a link's own rows, columns and regions say it.
fn is_grid(entry: &Entry, board: &Board) -> bool {
    let is_house = match entry.group() {
        Some(Group::Row | Group::Column | Group::Box) => true,
        Some(Group::Region) => !board.uses_boxes,
        _ => false,
    };
    is_house && matches!(entry.rules().first(), Some(Rule::Distinct(_)))
}

fn as_written(entry: &Entry) -> Option<Named> {
    let (mark, kind) = entry.mark()?;
    let Spot::Cells(cells) = &mark.spot else { return None };
    let name =
        KEYS.iter().map(|key| key.clue).chain(["candidates"]).find(|&name| name == &*kind.name)?;
    Some((name, cells.clone(), mark.print.clone()))
}

fn everywhere(entry: &Entry) -> &'static [&'static str] {
    if entry.mark().is_some_and(|(mark, _)| &*mark.kind == "all dots are given") {
        return &["non-consecutive", "all black dots are given"];
    }
    let word = entry.applications().first().and_then(|it| Some(it.phrasing.as_ref()?.word));
    match (entry.rules().first(), entry.group()) {
        (Some(Rule::Distinct(_)), Some(Group::KnightMove)) => &["anti-knight"],
        (Some(Rule::Distinct(_)), Some(Group::KingMove)) => &["anti-king"],
        (Some(Rule::Distinct(_)), Some(Group::BoxPlace)) => &["disjoint groups"],
        (Some(Rule::Distinct(_)), Some(Group::Other("main diagonal", _))) => {
            &["rising diagonal", "falling diagonal"]
        }
        (_, Some(Group::Neighbours)) if word == Some("difference") => &["non-consecutive"],
        (_, Some(Group::Neighbours)) if word == Some("quotient") => &["all black dots are given"],
        _ => &[],
    }
}

fn of_word(Application { listed, phrasing, .. }: &Application, board: &Board) -> Option<Named> {
    let is_pair = matches!(listed[..], [a, b] if board.shape.touch(a, b));
    let Phrasing { word, bounds, .. } = &**phrasing.as_ref()?;
    let (name, value) = match *word {
        "increasing" => ("thermometer", None),
        "difference" if is_pair => ("white dot", Some(bounds.equals()?).filter(|&n| n != 1)),
        "quotient" if is_pair => ("black dot", Some(bounds.equals()?).filter(|&n| n != 2)),
        _ => return None,
    };
    Some((name, listed.clone(), value.map(|value| Print::number(Some(value)))))
}

fn of_rule(rule: &Rule, board: &Board) -> Option<Named> {
    let (shape, cells) = (board.shape, Sites::from_slice(rule.sites()));
    let is_pair = matches!(cells[..], [a, b] if shape.touch(a, b));
    let is_diagonal = shape.way_in(&cells).is_some_and(|(down, right)| down * right != 0);
    let (name, value) = match rule {
        Rule::Is(is) if cells.len() == 1 && is.one_of.has_several() => {
            let digits = is.one_of.iter().map(|digit| Some(board.alphabet.value(digit) as i64));
            return Some(("candidates", cells, Some(Print::Numbers(digits.collect()))));
        }
        Rule::Distinct(_) if cells.len() == shape.rows => ("extra region", None),
        Rule::Distinct(_) => ("cage", None),
        Rule::Visible(visible) => ("skyscraper", Some(visible.bounds.equals()?)),
        Rule::Sum(Sum(total)) => match &total.goal {
            Goal::LastCell => {
                return Some((
                    "arrow",
                    total.goal_cell().iter().chain(total.terms()).copied().collect(),
                    None,
                ));
            }
            Goal::Bounds(bounds) => match bounds.equals()? {
                sum if total.distinct => ("cage", Some(sum)),
                10 if is_pair => ("X", None),
                5 if is_pair => ("V", None),
                sum if is_diagonal => ("little killer", Some(sum)),
                _ => return None,
            },
        },
        _ => return None,
    };
    Some((name, cells, value.map(|value| Print::number(Some(value)))))
}

//! A number that a clue asks for: it is complete, it needs all that is left, or it would be missed.

use crate::board::{Board, Site, Symbol, Symbols};
use crate::hints::places::{side_of, some_names};
use crate::hints::sight::Sight;
use crate::hints::telling::Citation;
use crate::language::{Comparison, Expr, Node, Word};
use crate::rules::{Bounds, Count, Rule, Visible};
use crate::term::{Int, Op, Partial, Term};

/// The most sites that are named.
const NAMED: usize = 6;

/// The number that is asked for, and the least and the most that it can still come to.
struct Tally {
    goal: Int,
    low: Int,
    high: Int,
}

/// The one number that a count allows.
fn goal_of(count: &Count) -> Option<Int> {
    let Bounds { min, max, not } = &count.bounds;
    let goal = min.unwrap_or(0);
    (goal == max.unwrap_or(count.sites.len() as i64) && not.is_empty()).then_some(goal.into())
}

/// The number that a truth compares, and what with, if it grows with each of its parts.
fn comparison(truth: &Term) -> Option<(&Term, Int)> {
    let (Op::Within(set), [number]) = truth.gate()? else { return None };
    if let Some((Op::Sum(weights, _), _)) = number.gate()
        && weights.iter().any(|&weight| weight < 0)
    {
        return None;
    }
    // The set is clipped to what the number can be, so the least and the greatest have one edge.
    let (low, high) = number.bounds();
    match (set.starts_inside, &set.edges[..]) {
        (false, &[goal, next]) if next - 1 == goal => Some((number, goal)),
        (false, &[goal]) if goal == high => Some((number, goal)),
        (true, &[next]) if next - 1 == low => Some((number, low)),
        _ => None,
    }
}

/// Whether a formula sets its numbers equal just as they are counted. Grounding folds away the
/// arithmetic of `2 * count(…) == value`, after which the count is not what the clue's number says.
fn is_as_printed(formula: &Expr) -> bool {
    match &formula.bare().node {
        Node::Apply(Word::And | Word::Add, parts) => parts.iter().all(is_as_printed),
        Node::Apply(
            Word::Subtract | Word::Multiply | Word::Divide | Word::Remainder | Word::Abs,
            _,
        ) => false,
        Node::Chain(sides, comparisons) => {
            comparisons[..] == [Comparison::Equal] && sides.iter().all(is_as_printed)
        }
        Node::Call(body, _) => is_as_printed(body),
        _ => true,
    }
}

fn tally(cited: &Citation, sight: &Sight) -> Option<Tally> {
    let (entry, rule) = cited.rule?;
    if cited.mark.is_some_and(|mark| mark.value().is_none()) && !matches!(rule, Rule::Sum(_)) {
        return None;
    }
    let formula =
        entry.application_of(rule).filter(|it| cited.mark.is_some() && it.phrasing.is_none());
    if formula.is_some_and(|it| !is_as_printed(&it.demand.formula.expr)) {
        return None;
    }
    match rule {
        Rule::Count(count) => {
            // Beside another demand of its clue, a count need not be what the printed number counts.
            let demands = entry.rules().iter().filter(|rule| !matches!(rule, Rule::Is(_)));
            let is_alike =
                |(_, of): (Site, Symbols)| count.tests().next().is_some_and(|first| first.1 == of);
            let is_plain = match cited.mark {
                Some(mark) => demands.count() == 1 && goal_of(count) <= mark.value().map(Int::from),
                None => count.tests().all(is_alike),
            };
            // A count of one site may be all that is left of a larger one, or of its opposite.
            if !is_plain || count.sites.len() < 2 {
                return None;
            }
            let tests = || count.tests().map(|(site, of)| sight.is_among(site, of));
            let low = tests().filter(|&test| test == Some(true)).count() as Int;
            let high = tests().filter(|&test| test != Some(false)).count() as Int;
            Some(Tally { goal: goal_of(count)?, low, high })
        }
        Rule::Assertion(assertion) if cited.mark.is_some() => {
            let (number, goal) = comparison(&assertion.truth)?;
            let (low, high) = Partial::new(&|site| sight.of(site)).bounds(number);
            Some(Tally { goal, low, high })
        }
        Rule::Sum(sum) => {
            let values =
                |&cell: &Site| sight.of(cell).iter().map(|s| sight.board.alphabet.value(s));
            let low = sum.0.terms().iter().filter_map(|cell| values(cell).min()).sum();
            let high = sum.0.terms().iter().filter_map(|cell| values(cell).max()).sum();
            Some(Tally { goal: sum.0.bounds()?.equals()?.into(), low, high })
        }
        Rule::Visible(visible) => {
            Some(Tally { goal: visible.bounds.equals()?.into(), ..seen(visible, sight)? })
        }
        _ => None,
    }
}

/// The fewest and the most cells that can be higher than all before them.
fn seen(visible: &Visible, sight: &Sight) -> Option<Tally> {
    let alphabet = &sight.board.alphabet;
    // For each symbol that may be the highest so far, those two numbers.
    let mut tops: Vec<(Option<Symbol>, Int, Int)> = vec![(None, 0, 0)];
    for &cell in &visible.sites {
        let mut next: Vec<(Option<Symbol>, Int, Int)> = Vec::new();
        for (&(top, low, high), symbol) in
            tops.iter().flat_map(|top| sight.of(cell).iter().map(move |s| (top, s)))
        {
            let is_seen = top.is_none_or(|top| alphabet.value(top) < alphabet.value(symbol));
            let (top, low, high) =
                if is_seen { (Some(symbol), low + 1, high + 1) } else { (top, low, high) };
            match next.iter_mut().find(|known| known.0 == top) {
                Some(known) => *known = (top, known.1.min(low), known.2.max(high)),
                None => next.push((top, low, high)),
            }
        }
        tops = next;
    }
    let (low, high) = (tops.iter().map(|top| top.1).min()?, tops.iter().map(|top| top.2).max()?);
    Some(Tally { goal: 0, low, high })
}

pub fn room(cited: &Citation, sight: &Sight) -> Option<String> {
    let (subject, Tally { goal, low, high }) = (cited.subject.as_ref()?, tally(cited, sight)?);
    let count = match cited.rule?.1 {
        Rule::Count(count) => count,
        Rule::Assertion(_) if low == goal && cited.mark?.value() == Some(0) => {
            return Some(format!("{subject} allows none"));
        }
        Rule::Assertion(_) if low == goal => {
            return Some(format!("{subject} is complete"));
        }
        _ => return None,
    };
    let those = |truth: Option<bool>| {
        let tests = count.tests().filter(|&(site, of)| sight.is_among(site, of) == truth);
        let mut sites: Vec<Site> = tests.map(|test| test.0).collect();
        sites.dedup();
        sites
    };
    let name = |sites: &[Site]| some_names(sight.board, sites, NAMED, cited.focus());
    if low == goal {
        let state = if cited.mark.is_some() { "is complete" } else { "has enough" };
        return Some(match &those(Some(true))[..] {
            [] if cited.mark.is_none_or(|mark| mark.value() == Some(0)) => {
                format!("{subject} allows none")
            }
            [] => format!("{subject} {state}"),
            sites => format!("{subject} {state} with {}", name(sites)),
        });
    }
    let (open, more) = (
        those(None),
        if low > 0 || cited.mark.is_some_and(|mark| mark.value() != goal.try_into().ok()) {
            " more"
        } else {
            ""
        },
    );
    // The conclusion may speak of an area instead of its sides.
    let are_sides = open.iter().any(|&site| side_of(sight.board, site).is_some());
    let left = match open.len() {
        sites if (sites as Int) < high - low => {
            format!("there is just room for that at {}", name(&open))
        }
        1 if are_sides => format!("only {} is left", name(&open)),
        _ if are_sides => format!("only {} are left", name(&open)),
        1 => "that is the only place left".into(),
        _ => "those are the only places left".into(),
    };
    (high == goal).then(|| format!("{subject} needs {}{more}, and {left}", goal - low))
}

pub fn fault(cited: &Citation, sight: &Sight) -> Option<String> {
    let (subject, Tally { goal, low, high }) = (cited.subject.as_ref()?, tally(cited, sight)?);
    let is_printed =
        cited.mark.is_none_or(|mark| mark.value().is_none_or(|value| goal == value.into()));
    let (verb, is_counted) = match cited.rule?.1 {
        Rule::Visible(_) => ("see", true),
        Rule::Sum(_) => ("come to", true),
        rule => ("have", matches!(rule, Rule::Count(_))),
    };
    // Without a clue, nothing else says what is counted.
    let noun = |number: Int| match cited.rule?.1 {
        Rule::Count(count) if cited.mark.is_none() => noun(count, sight.board, number != 1),
        _ => None,
    };
    let so_many = |number: Int| match (number, noun(number)) {
        (0, Some(noun)) => format!("no {noun}"),
        (0, None) => "none".into(),
        (_, Some(noun)) => format!("{number} {noun}"),
        (_, None) => number.to_string(),
    };
    Some(match (is_printed && is_counted, low > goal, high < goal) {
        (_, false, false) => return None,
        (true, true, _) if low < high => {
            format!("{subject} would {verb} at least {}", so_many(low))
        }
        (true, true, _) => format!("{subject} would {verb} {}", so_many(low)),

        (true, ..) if high == 0 => format!("{subject} would {verb} {}", so_many(0)),
        (true, ..) => format!("{subject} could {verb} only {}", so_many(high)),
        (false, true, _) => format!("{subject} would be exceeded"),
        (false, ..) => format!("{subject} would fall short"),
    })
}

/// "stars", or "cells with 1", if a count is of cells whose symbols have words or are several.
fn noun(count: &Count, board: &Board, is_plural: bool) -> Option<String> {
    let (site, of) = count.tests().next()?;
    let has_words =
        !board.alphabet.nouns.is_empty() || board.alphabet.is_numeric() && of.len() == 1;
    (board.is_cell(site) && has_words).then(|| board.alphabet.noun(of, is_plural))
}

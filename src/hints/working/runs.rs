//! Where the runs of a line can still lie.

use crate::board::{Board, Fact, Site};
use crate::hints::sight::Sight;
use crate::hints::telling::Citation;
use crate::rules::Runs;
use crate::text::{counted, listing};

/// The most runs that are told of.
const RUNS: usize = 4;

/// It tells of the runs that can reach a cell that is `found` or, if none can, of all.
pub fn room(
    rule: &Runs,
    cited: &Citation,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<String> {
    let (board, name) = (sight.board, cited.name());
    let lengths: Vec<usize> = rule.lengths.iter().copied().collect::<Option<_>>()?;
    if lengths.is_empty() {
        return Some(format!("{name} allows none"));
    } else if rule.any_order {
        return None;
    }
    let sure = rule.sites.iter().filter(|&&cell| sight.is_among(cell, rule.of) == Some(true));
    if sure.count() == lengths.iter().sum::<usize>() {
        return Some(format!("{name} is complete"));
    }
    let reaches = rule.reaches(board.shape, |cell| sight.of(cell));
    let is_reached = |cell: Site| reaches.iter().any(|cells| cells.contains(&cell));
    let are_all_reached = found.iter().all(|(fact, _)| is_reached(fact.site));
    let (mut told, mut is_exact) = (Vec::new(), true);
    for (at, (cells, &length)) in reaches.iter().zip(&lengths).enumerate() {
        if are_all_reached && !found.iter().any(|(fact, _)| cells.contains(&fact.site)) {
            continue;
        }
        let which = match lengths.iter().filter(|&&other| other == length).count() {
            1 => "",
            _ => *["first ", "second ", "third ", "fourth ", "fifth "]
                .get(lengths[..at].iter().filter(|&&other| other == length).count())?,
        };
        is_exact &= cells.len() == length;
        let verb = if cells.len() == length { "is at" } else { "lies within" };
        let run = if lengths.len() == 1 { name.clone() } else { format!("the {which}{length}") };
        told.push(format!("{run} {verb} {}", stretches(board, cells)));
    }
    if told.len() > RUNS {
        return Some(format!(
            "that is so in each way that the {} of {name} still fit",
            counted(lengths.len(), "run")
        ));
    }
    let start = if lengths.len() == 1 { String::new() } else { format!("of {name}, ") };
    let end = if is_exact { "" } else { ", and every way agrees on this" };
    Some(format!("{start}{}{end}", listing(told, "and")))
}

/// "A1:A3 or A6".
fn stretches(board: &Board, cells: &[Site]) -> String {
    let stretch = |cells: &[Site]| match *cells {
        [first, .., last] => board.shape.names(&[first, last], ":"),
        _ => board.shape.names(cells, ""),
    };
    listing(cells.chunk_by(|&a, &b| board.shape.touch(a, b)).map(stretch), "or")
}

//! A loop at one point: it would end there, branch, or miss a cell.

use crate::board::Site;
use crate::hints::places::{meeting, whereabouts};
use crate::hints::sight::Sight;
use crate::rules::Loop;

/// The `sites` are the cell that the point is, or else the lines that meet at it.
pub fn fault(rule: &Loop, sites: &[Site], sight: &Sight) -> Option<String> {
    let (board, lattice) = (sight.board, sight.board.lattice.as_ref()?);
    let point = if lattice.course.joins_cells() { sites[0] } else { meeting(board, sites)?.1 };
    let lines = || lattice.at_point(point).map(|edge| sight.is_among(edge.site, edge.drawn));
    let drawn = lines().filter(|&line| line == Some(true)).count();
    let possible = lines().filter(|&line| line != Some(false)).count();
    let place = whereabouts(board, sites);
    let is_visited =
        if let Loop::Through(symbols) = rule { sight.is_among(point, *symbols) } else { None };
    let what = || board.alphabet.noun(sight.of(point), false);
    Some(match (drawn, possible, is_visited) {
        (1.., _, Some(false)) => format!("the loop would run into the {} at {place}", what()),
        (3.., ..) => format!("the loop would branch at {place}"),
        (1, 1, _) => format!("the loop would end at {place}"),
        (_, ..2, Some(true)) if board.alphabet.size() == 1 => {
            format!("the loop could not pass through {place}")
        }
        (_, ..2, Some(true)) => {
            format!("the loop could not pass through the {} at {place}", what())
        }
        _ => return None,
    })
}

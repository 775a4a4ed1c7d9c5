//! What a step shows, put as briefly as what is in sight allows.

use super::phrases::{candidates, claims};
use crate::board::{Cell, Course, Edge, Fact, Site, Symbols};
use crate::cnf::Lit;
use crate::hints::parts::Parts;
use crate::hints::places::names;
use crate::hints::sight::Sight;

/// What a step shows, where `sight` has taken that in. It says what is left of a cell if that is shorter.
pub fn conclusion(parts: &Parts, sight: &Sight, lits: &[Lit], focus: Option<Cell>) -> String {
    if let Some(area) = closed_area(parts, sight, lits) {
        let verb = if area.len() == 1 { "is an area by itself" } else { "make up one whole area" };
        return format!("{} {verb}", names(parts.board, &area, None));
    }
    let facts: Vec<Fact> = lits.iter().filter_map(|&lit| parts.fact(!lit)).collect();
    let is_open_cell = |site: Site| parts.board.is_cell(site) && sight.of(site).has_several();
    let removed = |site: Site| facts.iter().filter(|fact| fact.site == site).count();
    let are_few_left = |fact: &Fact| sight.of(fact.site).len() <= removed(fact.site);
    let few: Vec<Symbols> =
        facts.iter().filter(|fact| are_few_left(fact)).map(|fact| sight.of(fact.site)).collect();
    let is_told_by_rest = |fact: &Fact| {
        is_open_cell(fact.site) && few.iter().any(|&left| (sight.of(fact.site) - left).is_empty())
    };
    if facts.len() == lits.len() && facts.iter().all(is_told_by_rest) {
        return candidates(sight, &facts.iter().map(|fact| fact.site).collect::<Vec<_>>(), focus);
    }
    claims(parts, lits, focus)
}

/// The area that some literals have finished, if they are all about its borders.
fn closed_area(parts: &Parts, sight: &Sight, lits: &[Lit]) -> Option<Vec<Cell>> {
    let board = parts.board;
    let lattice = board
        .lattice_of(Course::Borders)
        .filter(|_| board.alphabet.size() == 1 && lits.len() > 1)?;
    let edge = |&lit: &Lit| {
        let site = parts.meaning(lit)?.0.site;
        board
            .layer_of(site)
            .lattice()
            .filter(|&own| std::ptr::eq(own, lattice))
            .map(|_| lattice.edge_of(site))
    };
    let edges: Vec<&Edge> = lits.iter().map(edge).collect::<Option<_>>()?;
    let is_drawn = |edge: &Edge| sight.is_among(edge.site, edge.drawn);
    let is_open = |a, b| lattice.between(a, b).is_some_and(|edge| is_drawn(edge) == Some(false));
    let is_finished = |area: &Vec<Cell>| {
        edges.iter().all(|edge| edge.cells.iter().flatten().any(|cell| area.contains(cell)))
            && area
                .iter()
                .flat_map(|&cell| lattice.at_cell(cell))
                .all(|edge| is_drawn(edge).is_some())
    };
    board.shape.areas(|cell| !board.is_hole(cell), is_open).into_iter().find(is_finished)
}

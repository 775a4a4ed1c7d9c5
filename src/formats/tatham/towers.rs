//! Towers: a Latin square with the number of towers seen from its edges.

use super::id::Id;
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Puzzle, Sheet};
use crate::rules::{Bounds, Rule, Visible};

pub fn read(id: &Id) -> Result<Puzzle> {
    let (side, _) = id.size(3..=9, "")?;
    let family =
        shipped::family("latin", &Sheet { title: Some("Towers".into()), ..Sheet::square(side) })?;
    let shape = family.board.shape;
    let (edges, mut clues) = match id.description.split_once(',') {
        Some((edges, givens)) => (edges, id.givens(givens, shape)?),
        None => (id.description, Vec::new()),
    };
    let found = edges.split('/').count();
    if found != 4 * side {
        return Err(id
            .error(edges, format!("expected {} edge clues between slashes, not {found}", 4 * side))
            .into());
    }
    for (index, mut field) in edges.split('/').enumerate().filter(|(_, field)| !field.is_empty()) {
        let seen = id.number(&mut field, "a clue", 1..=side)?;
        if !field.is_empty() {
            return Err(id.unexpected(field).into());
        }
        // The edges are top, bottom, left, right.
        let line = index % side;
        let cell = |depth| match index / side {
            0 => shape.cell(depth, line),
            1 => shape.cell(side - 1 - depth, line),
            2 => shape.cell(line, depth),
            _ => shape.cell(line, side - 1 - depth),
        };
        clues.push(Rule::Visible(Visible {
            sites: (0..side).map(cell).collect(),
            bounds: Bounds::equal_to(seen as i64),
        }));
    }
    Ok(id.puzzle(family, clues))
}

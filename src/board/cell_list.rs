//! Lists of cells, as in `cells = "A1 A2 B1:C3"`.

use std::collections::HashSet;

use super::{Cell, Shape, Sites, coordinates};
use crate::text::{Node, Parsed, quote};

/// At least one cell, and none twice.
pub fn read(node: &Node, shape: Shape) -> Parsed<Sites> {
    read_line(node, shape, false)
}

/// The same, for a line that may come back to a cell.
pub fn read_line(node: &Node, shape: Shape, may_return: bool) -> Parsed<Sites> {
    let mut cells = Sites::new();
    let mut seen = HashSet::new();
    for item in node.items() {
        let mut find = item.span.finder();
        for word in item
            .text()?
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
        {
            let span = find(word);
            let corner = |name| {
                let cell = coordinates(name).and_then(|(row, column)| shape.get(row, column));
                cell.ok_or_else(|| {
                    let last = shape.name(shape.cell(shape.rows - 1, shape.columns - 1));
                    let error = span.error(format!("{} is not a cell on the board", quote(name)));
                    error.remark(format!("the board runs from A1 to {last}"))
                })
            };
            let (first, last) = word.split_once(':').unwrap_or((word, word));
            for cell in rectangle(shape, corner(first)?, corner(last)?) {
                let is_return =
                    may_return && cells.last() != Some(&cell) && cells.len() < 4 * shape.area();
                if !seen.insert(cell) && !is_return {
                    return Err(span.error(format!("{} is listed twice", shape.name(cell))));
                }
                cells.push(cell);
            }
        }
    }
    if cells.is_empty() {
        Err(node.error("expected at least one cell, such as \"A1\""))
    } else {
        Ok(cells)
    }
}

/// The cells from one corner to the opposite one, row by row, in whichever direction that is.
pub fn rectangle(shape: Shape, first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    let run = |from: usize, to: usize| {
        (0..=from.abs_diff(to)).map(move |step| if from < to { from + step } else { from - step })
    };
    let ((top, left), (bottom, right)) = (shape.locate(first), shape.locate(last));
    run(top, bottom)
        .flat_map(move |row| run(left, right).map(move |column| shape.cell(row, column)))
}

pub fn write(cells: &[Cell], shape: Shape) -> String {
    match *cells {
        [first, _, _, .., last] if rectangle(shape, first, last).eq(cells.iter().copied()) => {
            shape.names(&[first, last], ":")
        }
        _ => shape.names(cells, " "),
    }
}

//! The shape of the boxes, as the ruling of a grid shows it.

use super::block::Row;
use super::split::{Split, is_bar};
use crate::board::Shape;
use crate::text::InputError;

/// The boxes that `rows` are ruled into, or else the usual ones. `cells` has the cells of each row.
pub fn ruled(rows: &[Row], cells: &[Vec<&str>], split: Split) -> Result<Option<Shape>, InputError> {
    let side = rows.len();
    let Some(usual) = Shape { rows: side, columns: side }.default_box() else { return Ok(None) };
    let is_line = |c| is_bar(c) || matches!(c, ':' | '+' | '-');
    let edges_by = |keep: &dyn Fn(char) -> bool| -> Vec<Vec<bool>> {
        let of_row = |(row, cells): (&Row, &Vec<&str>)| {
            let gap = |&[a, b]: &[&str; 2]| {
                let between = row.line.offset(a) + a.len()..row.line.offset(b);
                row.line.text()[between].chars().filter(|&c| keep(c)).collect::<String>()
            };
            standing_out(cells.array_windows().map(gap).collect())
        };
        rows.iter().zip(cells).map(of_row).collect()
    };
    let drawn = edges_by(&is_line);
    let mut across: Vec<bool> = (0..side - 1).map(|at| drawn.iter().any(|row| row[at])).collect();
    if split == Split::Characters && !across.contains(&true) {
        // Spaces alone show boxes only if all rows agree.
        let spaced = edges_by(&|_| true);
        if spaced.iter().all(|row| *row == spaced[0]) && period(&spaced[0]).is_some() {
            across.clone_from(&spaced[0]);
        }
    }
    let down = standing_out(rows[1..].iter().map(|row| row.ruling).collect());
    let is_usual = |at: usize| (at + 1).is_multiple_of(usual.columns);
    match (period(&down), period(&across)) {
        (Some(rows), Some(columns)) if rows * columns == side => Ok(Some(Shape { rows, columns })),
        (None, Some(columns)) => Ok(Some(Shape { rows: side / columns, columns })),
        (Some(rows), None) if !across.contains(&true) => {
            Ok(Some(Shape { rows, columns: side / rows }))
        }
        (_, None) if (0..side - 1).all(|at| !across[at] || is_usual(at)) => Ok(Some(usual)),
        _ => Err((rows[0].line)
            .wrong(format!("this grid is not ruled into boxes of {side} cells"))
            .remark("for other regions, pass --family with a file that draws them")),
    }
}

/// Which gaps differ from the first, which is always inside a box.
fn standing_out<T: PartialEq>(gaps: Vec<T>) -> Vec<bool> {
    gaps.iter().map(|gap| *gap != gaps[0]).collect()
}

/// The distance between the edges, if they are evenly spaced.
fn period(edges: &[bool]) -> Option<usize> {
    let period = edges.iter().position(|&edge| edge)? + 1;
    let is_even =
        edges.iter().zip(1..).all(|(&edge, at): (_, usize)| edge == at.is_multiple_of(period));
    (is_even && (edges.len() + 1).is_multiple_of(period)).then_some(period)
}

//! The shapes that a puzzle's parameters list, in rows below its board.

use super::canvas::{Canvas, INK, Paint, Point};
use crate::board::{Board, Drawn};

/// The side of a cell of a shape, which is also the space between shapes.
const SMALL: i32 = 14;

/// Starts at the height `top`, keeps within `width` if it can, and gives the corner that it reaches.
pub fn draw(canvas: &mut Canvas, board: &Board, top: i32, width: i32) -> Point {
    let (mut x, mut y, mut corner) = (0, top + SMALL, (0, 0));
    for Drawn { shape, sign } in board.shapes().flat_map(|(_, shapes)| shapes) {
        let (rows, columns) = shape.extent();
        let size = (columns as i32 * SMALL, rows as i32 * SMALL);
        if x > 0 && x + size.0 > width {
            (x, y) = (0, corner.1 + SMALL);
        }
        for &(row, column) in &shape.0 {
            let at = (x + column as i32 * SMALL + SMALL / 2, y + row as i32 * SMALL + SMALL / 2);
            canvas.square(at, SMALL - 2, Paint::fill(if *sign == '#' { INK } else { "#dddddd" }));
            if *sign != '#' {
                canvas.centred(at, 9, INK, false, &sign.to_string());
            }
        }
        corner = (corner.0.max(x + size.0), corner.1.max(y + size.1));
        x += size.0 + SMALL;
    }
    corner
}

//! The figures that several kinds of clue share.

use std::collections::HashSet;

use super::canvas::{CELL, Canvas, INK, Paint, Point, centre};
use crate::board::{Cell, Number, Print, SIDES, Shape, Side, Step};

/// The walls round some cells, so far from their centres.
pub fn outline(shape: Shape, cells: &[Cell], inset: i32) -> Vec<[Point; 2]> {
    let members: HashSet<&Cell> = cells.iter().collect();
    let inside = |cell, step| shape.step(cell, step).is_some_and(|other| members.contains(&other));
    let mut walls = Vec::new();
    for (&cell, (down, right)) in cells.iter().flat_map(|cell| SIDES.map(|side| (cell, side))) {
        let (x, y) = centre(shape, cell);
        // A wall stops at an outer corner, meets the next cell's, or reaches in round an inner corner.
        let end = |along: Step| {
            let reach = match (inside(cell, along), inside(cell, (down + along.0, right + along.1)))
            {
                (false, _) => inset,
                (true, false) => CELL / 2,
                (true, true) => CELL - inset,
            };
            (
                x + right as i32 * inset + along.1 as i32 * reach,
                y + down as i32 * inset + along.0 as i32 * reach,
            )
        };
        if !inside(cell, (down, right)) {
            walls.push([end((right, down)), end((-right, -down))]);
        }
    }
    walls
}

/// A small label, on white, in the top left corner of a cell.
pub fn tag(canvas: &mut Canvas, (x, y): Point, label: &str) {
    let (x, y) = (x - CELL / 2 + 2, y - CELL / 2 + 2);
    canvas.rectangle((x, y), (3 + 7 * label.chars().count() as i32, 12), 0, Paint::fill("white"));
    canvas.text((x + 1, y + 10), 11, INK, label);
}

/// A line with a head at its last point.
pub fn arrow(canvas: &mut Canvas, points: &[Point], paint: Paint) {
    let &[.., before, (x, y)] = points else { return };
    let (dx, dy) = ((x - before.0).signum(), (y - before.1).signum());
    let reach = (paint.width * if dx * dy == 0 { 2.8 } else { 2.0 }) as i32;
    let barb = |side: i32| (x - reach * (dx + side * dy), y - reach * (dy - side * dx));
    canvas.lines([points, &[barb(1), (x, y), barb(-1)]], paint);
}

/// A capsule round some cells, and an arrow from the one that is nearest to its `shaft`.
pub fn pill(canvas: &mut Canvas, pill: &[Point], shaft: &[Point], colour: &str) {
    let Some(&(x, y)) = shaft.first() else { return };
    let start = pill.iter().min_by_key(|from| (from.0 - x).pow(2) + (from.1 - y).pow(2));
    let points: Vec<Point> = start.into_iter().chain(shaft).copied().collect();
    arrow(canvas, &points, Paint::stroke(colour, 2.5));
    let spine: Vec<Point> = pill.iter().take(1).chain(pill).copied().collect();
    canvas.lines([&spine], Paint::stroke(colour, 39.0));
    canvas.lines([&spine], Paint::stroke("white", 35.0));
}

/// What a mark shows, in a square of side `room`.
pub fn print(canvas: &mut Canvas, print: &Print, at @ (x, y): Point, room: i32, ink: &str) {
    let mut write = |at, room: i32, text: &str| {
        let length = text.chars().count().max(1) as i32;
        canvas.centred(at, (room * 26 / CELL).min(room * 5 / 4 / length).max(2), ink, true, text);
    };
    let number = |number: Option<i64>| Print::number(number).to_string();
    match *print {
        Print::Numbers(ref numbers) if (2..=4).contains(&numbers.len()) => {
            let places: &[Point] = match numbers.len() {
                2 => &[(-4, -3), (4, 3)],
                3 => &[(-5, -4), (5, -4), (0, 5)],
                _ => &[(-4, -4), (4, -4), (-4, 5), (4, 5)],
            };
            for (&value, (dx, dy)) in numbers.iter().zip(places) {
                write((x + dx * room / 22, y + dy * room / 22), room * 2 / 3, &number(value));
            }
        }
        Print::Split(down, across) => {
            for (sum, way) in [(down, -1), (across, 1)].into_iter().filter(|(sum, _)| sum.is_some())
            {
                write((x + way * room / 5, y - way * room / 4), room * 2 / 3, &number(sum));
            }
            let half = room / 2 - 1;
            canvas.lines([[(x - half, y - half), (x + half, y + half)]], Paint::stroke(ink, 1.0));
        }
        Print::Arrow(value, side) => {
            let (dy, dx) = (side.step().0 as i32, side.step().1 as i32);
            let offset =
                |by: i32| (x + by * dy.abs() * room / CELL, y - by * dx.abs() * room / CELL);
            write(offset(-5), room * 9 / 10, &number(value));
            let ((x, y), half) = (offset(14), room * 3 / 10);
            let ends = [-half, half].map(|reach| (x + reach * dx, y + reach * dy));
            arrow(canvas, &ends, Paint::stroke(ink, 1.8));
        }
        _ => write(at, room, &print.to_string()),
    }
}

/// The point that is so far from another towards one side.
pub fn towards((x, y): Point, side: Side, distance: i32) -> Point {
    let (down, right) = side.step();
    (x + right as i32 * distance, y + down as i32 * distance)
}

/// A part of a ship, which is round except where it goes on, so far from the middle of its cell.
pub fn hull(canvas: &mut Canvas, at: Point, ways: &[Side], reach: i32, colour: &str) {
    const HALF: i32 = 18;
    canvas.circle(at, HALF, Paint::fill(colour));
    for &side in ways {
        let ((x, y), is_level) = (towards(at, side, reach / 2), side.step().0 == 0);
        let size = if is_level { (reach, 2 * HALF) } else { (2 * HALF, reach) };
        canvas.rectangle((x - size.0 / 2, y - size.1 / 2), size, 0, Paint::fill(colour));
    }
}

/// One arrow through the middle of a cell, or several from it.
pub fn arrows(canvas: &mut Canvas, at: Point, ways: &[Side], colour: &str) {
    let tail = if ways.len() == 1 { -15 } else { 0 };
    for &side in ways {
        arrow(
            canvas,
            &[towards(at, side, tail), towards(at, side, 16)],
            Paint::stroke(colour, 2.2),
        );
    }
}

/// A chevron on a clear ground, whose point lies in a direction.
pub fn sign(canvas: &mut Canvas, at @ (x, y): Point, (dx, dy): Point) {
    canvas.circle(at, 8, Paint::fill("white"));
    let arm = |side: i32| (x - 4 * dx + side * dy, y - 4 * dy + side * dx);
    canvas.lines([[arm(6), (x + 4 * dx, y + 4 * dy), arm(-6)]], Paint::stroke(INK, 2.0));
}

/// Numbers clockwise from the top, of which any may be left out.
pub fn compass(canvas: &mut Canvas, at @ (x, y): Point, numbers: &[Number]) {
    let half = CELL / 2;
    let diagonals = [half, -half].map(|dy| [(x - half, y - dy), (x + half, y + dy)]);
    canvas.lines(diagonals, Paint::stroke(INK, 1.0));
    for (side, number) in Side::ALL.into_iter().zip(numbers).filter(|(_, it)| it.is_some()) {
        print(canvas, &Print::number(*number), towards(at, side, 14), 24, INK);
    }
}

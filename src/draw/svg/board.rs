//! The board itself: its grid, and the symbols, pieces and lines on it.

use super::canvas::{CELL, Canvas, FAINT, FOUND, INK, Paint, centre, corner};
use super::glyph::{self, Role};
use super::strokes;
use crate::board::{Course, Edge, Emblem, Print, Side, Symbols, row_name};
use crate::draw::Figure;
use crate::rules::tiling::Piece;

const TINTS: [&str; 6] = ["#e3eefb", "#fdeedd", "#e4f4e2", "#f6e4f1", "#fbf7d9", "#e6e4f8"];
pub const GRID: Paint = Paint::stroke("#b4b4b4", 1.0);

pub fn tints(canvas: &mut Canvas, figure: &Figure) {
    let Some(regions) = figure.labelled else { return };
    for (cell, region) in
        figure.board.shape.cells().filter_map(|cell| Some((cell, regions.of_cell[cell]?)))
    {
        let (x, y) = centre(figure.board.shape, cell);
        canvas.rectangle(
            (x - CELL / 2, y - CELL / 2),
            (CELL, CELL),
            0,
            Paint::fill(TINTS[region % TINTS.len()]),
        );
        canvas.centred(
            (x + CELL / 2 - 9, y + CELL / 2 - 9),
            9,
            FAINT,
            false,
            &regions.labels[region],
        );
    }
}

pub fn shading(canvas: &mut Canvas, figure: &Figure) {
    for cell in figure.board.cells().filter(|&cell| figure.emblem(cell) == Some(Emblem::Shade)) {
        let colour = if figure.givens[cell].is_some() { INK } else { "#93a3c2" };
        canvas.square(centre(figure.board.shape, cell), CELL, Paint::fill(colour));
    }
}

/// Lines between corners have only dots for a grid, and those between marks have nothing.
pub fn grid(canvas: &mut Canvas, figure: &Figure) {
    let corners = figure.board.shape.corners();
    let mut lines = [Vec::new(), Vec::new()];
    for point in corners.cells() {
        let ((row, column), (x, y)) = (corners.locate(point), corner(corners, point));
        let here = figure.cell(row, column);
        let above = figure.cell(row.wrapping_sub(1), column);
        let left = figure.cell(row, column.wrapping_sub(1));
        for (other, end) in [(above, (x + CELL, y)), (left, (x, y + CELL))] {
            lines[usize::from(figure.is_border(here, other))]
                .extend(here.or(other).map(|_| [(x, y), end]));
        }
        if figure.course() == Some(Course::Corners) {
            canvas.circle((x, y), 3, Paint::fill(INK));
        }
    }
    let [light, heavy] = lines;
    match figure.course() {
        Some(Course::Corners | Course::Marks) if figure.areas.iter().all(Option::is_none) => return,
        Some(Course::Borders) => canvas.dashes(light, GRID),
        _ => canvas.lines(light, GRID),
    }
    canvas.lines(heavy, Paint::stroke(INK, 2.5));
}

/// The names of rows and columns, beyond any marks outside.
pub fn names(canvas: &mut Canvas, figure: &Figure, margins: [i32; 4]) {
    let shape = figure.board.shape;
    let middle = |index: usize| index as i32 * CELL + CELL / 2;
    let (top, left) = (margins[Side::Up as usize], margins[Side::Left as usize]);
    for row in 0..shape.rows {
        canvas.centred((-left - 14, middle(row)), 11, FAINT, false, &row_name(row));
    }
    for column in 0..shape.columns {
        canvas.centred((middle(column), -top - 12), 11, FAINT, false, &(column + 1).to_string());
    }
}

/// The lines of the answer, and a cross on any edge that is given or marked to have none.
pub fn lines(canvas: &mut Canvas, figure: &Figure) {
    let Some(lattice) = &figure.board.lattice else { return };
    let place = if lattice.course.joins_cells() { centre } else { corner };
    let is_given = |edge: &Edge| figure.givens[edge.site].is_some();
    for (given, colour) in [(false, FOUND), (true, INK)] {
        let (mut lines, mut crosses) = (Vec::new(), Vec::new());
        for edge in lattice.edges.iter().filter(|edge| is_given(edge) == given) {
            let Some(count) = figure.lines_on(edge).map(|count| count as i32) else { continue };
            let [from, to] = edge.ends.map(|end| place(lattice.points, end));
            let (dx, dy) = (i32::from(from.0 == to.0), i32::from(from.1 == to.1));
            for aside in (0..count).map(|index| 5 * (2 * index + 1 - count)) {
                lines.push([from, to].map(|(x, y)| (x + dx * aside, y + dy * aside)));
            }
            if count == 0
                && (given || figure.solution.is_none())
                && lattice.course != Course::Diagonals
            {
                let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
                crosses
                    .extend([[(x - 4, y - 4), (x + 4, y + 4)], [(x - 4, y + 4), (x + 4, y - 4)]]);
            }
        }
        let width = if lattice.course == Course::Marks { 2.5 } else { 4.0 };
        for (runs, width) in
            [(lines, width), (crosses, 1.5)].into_iter().filter(|(runs, _)| !runs.is_empty())
        {
            canvas.lines(runs, Paint::stroke(colour, width));
        }
    }
}

pub fn symbols(canvas: &mut Canvas, figure: &Figure) {
    let board = figure.board;
    for cell in board.cells() {
        let (at, given) = (centre(board.shape, cell), figure.givens[cell].is_some());
        match (figure.size(cell), figure.emblem(cell), figure.symbol(cell)) {
            (Some(size), ..) => strokes::print(canvas, &Print::Word(size.into()), at, 36, FOUND),
            (_, Some(Emblem::Nothing), _)
                if (given || figure.solution.is_none())
                    && figure.course() != Some(Course::Diagonals) =>
            {
                canvas.circle(at, 3, Paint::fill(if given { INK } else { FOUND }));
            }
            (_, Some(emblem), _) => glyph::emblem(canvas, emblem, at, given),
            (.., Some(symbol)) => glyph::glyph(
                canvas,
                &board.alphabet,
                Symbols::of(symbol),
                at,
                CELL,
                if given { Role::Given } else { Role::Found },
            ),
            _ => {}
        }
    }
}

/// Dominoes as tiles and singles as discs. Those that the clues lay are darker.
pub fn pieces(canvas: &mut Canvas, figure: &Figure) {
    const RADIUS: i32 = CELL / 2 - 4;
    for cell in figure.board.shape.cells() {
        let (x, y) = centre(figure.board.shape, cell);
        let paint = match figure.laid[cell] {
            Some(_) => Paint::stroke(INK, 1.6).filled("#f1e4c3"),
            None => Paint::stroke("#6f8fbf", 1.2).filled("#f4f8fe"),
        };
        let (size, divider) = match figure.piece(cell) {
            Some(Piece::Left) => ((CELL, 0), [(x + CELL / 2, y - 12), (x + CELL / 2, y + 12)]),
            Some(Piece::Upper) => ((0, CELL), [(x - 12, y + CELL / 2), (x + 12, y + CELL / 2)]),
            Some(Piece::Single) => {
                canvas.circle((x, y), RADIUS, paint);
                continue;
            }
            _ => continue,
        };
        canvas.rectangle(
            (x - RADIUS, y - RADIUS),
            (size.0 + 2 * RADIUS, size.1 + 2 * RADIUS),
            8,
            paint,
        );
        canvas.lines([divider], Paint::stroke(paint.stroke, 1.0));
    }
}

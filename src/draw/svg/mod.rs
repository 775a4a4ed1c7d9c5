//! A puzzle as a page: the board, window clues as cards beside it, and all else in words below.

mod canvas;
mod glyph;
mod marks;

use svg::{Document, Node};

use super::Figure;
use crate::board::{Board, Solution, Symbols, row_name};
use crate::puzzle::{Entry, Puzzle};
use crate::rules::tiling::Piece;
use crate::rules::{Rule, Window};
use canvas::{CELL, Canvas, FAINT, INK, Paint, Point, centre};
use glyph::glyph;
use marks::Marks;

const TINTS: [&str; 6] = ["#e3eefb", "#fdeedd", "#e4f4e2", "#f6e4f1", "#fbf7d9", "#e6e4f8"];
const GRID: Paint = Paint::stroke("#b4b4b4", 1.0);
/// The side of a cell on a card, and the space around things.
const CARD_CELL: i32 = 36;
const GAP: i32 = 18;
/// The height of a line of words, and the widest that their letters are on average.
const LINE: i32 = 18;
const LETTER: i32 = 7;

pub fn svg(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let mut figure = Figure::new(puzzle, solution);
    let board = figure.board;
    let size = (board.shape.columns as i32 * CELL, board.shape.rows as i32 * CELL);
    let marks = Marks::new(board.shape, &mut figure.rest);
    let edge = if marks.has_edge_clues { CELL * 3 / 4 } else { 0 };

    let mut canvas = Canvas::default();
    tints(&mut canvas, &figure);
    canvas.0.append(marks.under.0);
    grid(&mut canvas, &figure, edge);
    pieces(&mut canvas, &figure);
    canvas.0.append(marks.over.0);
    for (cell, symbol) in board.shape.cells().filter_map(|cell| Some((cell, figure.symbol(cell)?)))
    {
        let given = figure.givens[cell].is_some();
        glyph(
            &mut canvas,
            &board.alphabet,
            Symbols::of(symbol),
            centre(board.shape, cell),
            CELL,
            given,
        );
    }

    let windows: Vec<&Window> = figure.rest.iter().filter_map(|entry| window(entry)).collect();
    let corner = cards(&mut canvas, board, &windows, size.0 + edge + 2 * GAP);
    let (right, mut bottom) =
        (corner.0.max(size.0 + edge).max(360), corner.1.max(size.1 + edge) + GAP / 2);
    let kinds = [
        (false, "each card matches somewhere on the board, as it lies"),
        (true, "a crossed card matches nowhere"),
    ];
    let key = kinds
        .into_iter()
        .filter(|kind| windows.iter().any(|window| window.forbidden == kind.0))
        .map(|kind| kind.1);
    let rest = figure
        .rest
        .iter()
        .filter(|entry| window(entry).is_none())
        .map(|entry| entry.describe(board));
    for sentence in [figure.alphabet()]
        .into_iter()
        .chain(rest)
        .chain(marks.key.into_iter().chain(key).map(str::to_owned))
    {
        for (index, line) in wrap(&sentence, (right / LETTER) as usize - 2).iter().enumerate() {
            bottom += LINE;
            if index == 0 {
                canvas.circle((3, bottom - 4), 2, Paint::fill(INK));
            }
            canvas.text((12, bottom), 12, INK, line);
        }
    }
    let mut top = -edge - 24;
    for line in
        wrap(puzzle.family.title.as_deref().unwrap_or_default(), (right / 11) as usize).iter().rev()
    {
        canvas.text((0, top - 8), 18, INK, line);
        top -= 26;
    }

    let origin = (-edge - 24 - GAP, top - GAP / 2);
    let (width, height) = (right + GAP - origin.0, bottom + GAP - origin.1);
    let mut paper = Canvas::default();
    paper.rectangle(origin, (width, height), 0, Paint::fill("white"));
    let page = Document::new()
        .set("viewBox", (origin.0, origin.1, width, height))
        .set("width", width)
        .set("height", height);
    let page = page
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round");
    format!("{}\n", page.add(paper.0).add(canvas.0))
}

fn window(entry: &Entry) -> Option<&Window> {
    let Some(Rule::Window(window)) = entry.only() else { return None };
    Some(window)
}

fn tints(canvas: &mut Canvas, figure: &Figure) {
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

/// The lines, and the names of rows and columns beyond any edge clues.
fn grid(canvas: &mut Canvas, figure: &Figure, edge: i32) {
    let shape = figure.board.shape;
    let mut lines = [Vec::new(), Vec::new()];
    for (row, column) in
        (0..=shape.rows).flat_map(|row| (0..=shape.columns).map(move |column| (row, column)))
    {
        let (x, y) = (column as i32 * CELL, row as i32 * CELL);
        let here = shape.get(row, column);
        let (above, left) =
            (shape.get(row.wrapping_sub(1), column), shape.get(row, column.wrapping_sub(1)));
        for (other, end) in [(above, (x + CELL, y)), (left, (x, y + CELL))] {
            lines[usize::from(figure.is_border(here, other))]
                .extend(here.or(other).map(|_| [(x, y), end]));
        }
    }
    let [light, heavy] = lines;
    canvas.lines(light, GRID);
    canvas.lines(heavy, Paint::stroke(INK, 2.5));
    for row in 0..shape.rows {
        canvas.centred(
            (-edge - 14, row as i32 * CELL + CELL / 2),
            11,
            FAINT,
            false,
            &row_name(row),
        );
    }
    for column in 0..shape.columns {
        canvas.centred(
            (column as i32 * CELL + CELL / 2, -edge - 12),
            11,
            FAINT,
            false,
            &(column + 1).to_string(),
        );
    }
}

/// Dominoes as tiles and singles as discs. Those that the clues lay are darker.
fn pieces(canvas: &mut Canvas, figure: &Figure) {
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

/// Sets the cards in rows from `left` on, and gives the corner that they reach.
fn cards(canvas: &mut Canvas, board: &Board, windows: &[&Window], left: i32) -> Point {
    let (mut x, mut y, mut corner) = (left, 0, (0, 0));
    for window in windows {
        let size = (window.shape.columns as i32 * CARD_CELL, window.shape.rows as i32 * CARD_CELL);
        if x > left && x + size.0 > left + 11 * CARD_CELL {
            (x, y) = (left, corner.1 + GAP);
        }
        for cell in window.shape.cells() {
            let (row, column) = window.shape.locate(cell);
            let at = (x + column as i32 * CARD_CELL, y + row as i32 * CARD_CELL);
            canvas.rectangle(at, (CARD_CELL, CARD_CELL), 0, GRID);
            if window.pattern[cell] != board.alphabet.all() {
                glyph(
                    canvas,
                    &board.alphabet,
                    window.pattern[cell],
                    (at.0 + CARD_CELL / 2, at.1 + CARD_CELL / 2),
                    CARD_CELL,
                    true,
                );
            }
        }
        canvas.rectangle((x - 3, y - 3), (size.0 + 6, size.1 + 6), 5, Paint::stroke(INK, 1.5));
        if window.forbidden {
            canvas.lines(
                [[(x, y), (x + size.0, y + size.1)], [(x + size.0, y), (x, y + size.1)]],
                Paint::stroke("#d02020", 1.5),
            );
        }
        corner = (corner.0.max(x + size.0), corner.1.max(y + size.1));
        x += size.0 + GAP;
    }
    corner
}

/// Lines of at most `width` characters, broken at spaces where there are any.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(width) {
            match lines.last_mut() {
                Some(line) if line.len() + piece.len() < width => {
                    line.extend([' '].iter().chain(piece))
                }
                _ => lines.push(piece.to_vec()),
            }
        }
    }
    lines.into_iter().map(String::from_iter).collect()
}

//! A puzzle as a page: the board, window clues as cards beside it, and all else in words below.

mod bank;
mod board;
mod canvas;
mod customs;
mod glyph;
mod marks;
mod notes;
mod strokes;

use std::collections::HashSet;

use svg::Document;

use super::Figure;
use crate::board::{Board, Solution};
use crate::formats::answers::Entries;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Rule, Window};
use board::GRID;
use canvas::{CELL, Canvas, FAINT, INK, Paint, Point};
use customs::Customs;
use glyph::{Role, glyph};
use marks::Marks;

/// The side of a cell on a card, and the space around things.
const CARD_CELL: i32 = CELL;
const GAP: i32 = 18;
/// The height of a line of words, and the widest that their letters are on average.
const LINE: i32 = 18;
const LETTER: i32 = 7;

/// A bare picture has only the board and its cards.
pub fn svg(puzzle: &Puzzle, solution: Option<&Solution>, is_bare: bool) -> String {
    let Drawn { mut canvas, mut frame, rules } = draw(puzzle, solution, None, !is_bare);
    if !is_bare {
        add_words(&mut canvas, &mut frame, puzzle, &rules);
    }
    page(canvas, frame, if is_bare { GAP / 3 } else { GAP })
}

/// A bare picture, the rules in words, and the clues that it does not show. If there are any of those,
/// it has the names of its rows and columns.
pub fn for_booklet(puzzle: &Puzzle) -> (String, Vec<String>, Vec<String>) {
    let own: HashSet<String> =
        puzzle.clues.iter().map(|clue| clue.describe(puzzle.board())).collect();
    let (clues, rules): (Vec<_>, _) =
        draw(puzzle, None, None, false).rules.into_iter().partition(|words| own.contains(words));
    let Drawn { canvas, frame, .. } = draw(puzzle, None, None, !clues.is_empty());
    (page(canvas, frame, GAP / 3), rules, clues)
}

pub fn svg_of_entries(puzzle: &Puzzle, entries: &Entries) -> String {
    let Drawn { canvas, frame, .. } = draw(puzzle, None, Some(entries), false);
    page(canvas, frame, GAP / 3)
}

/// What goes under a picture, if there can be one.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    super::admit(puzzle).map_or(Vec::new(), |()| draw(puzzle, None, None, false).rules)
}

/// A solution without the cards.
pub fn answer(puzzle: &Puzzle, solution: &Solution) -> String {
    let clues = puzzle.clues.iter().filter(|clue| window(clue).is_none());
    svg(&puzzle.with_clues(clues.cloned()), Some(solution), true)
}

/// The edges of what is drawn.
#[derive(Clone, Copy)]
struct Frame {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

struct Drawn {
    canvas: Canvas,
    frame: Frame,
    /// The rules in words, and all that the picture does not show.
    rules: Vec<String>,
}

fn draw(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    entries: Option<&Entries>,
    has_names: bool,
) -> Drawn {
    let shape = puzzle.board().shape;
    let mut figure =
        Figure::new(puzzle, solution, |mark, kind| marks::can_be_drawn(shape, mark, kind));
    if let Some(entries) = entries {
        figure.enter(puzzle, entries);
    }
    let has_heavy_lines = figure.areas.iter().any(Option::is_some);
    let customs = Customs::new(shape, has_heavy_lines, &mut figure.rest);
    let marks = Marks::new(&figure);
    let edge = if customs.has_edge_clues { CELL * 3 / 4 } else { 0 };
    let margins @ [above, beside, below, before] = marks.margins.map(|margin| margin.max(edge));
    let size = (shape.columns as i32 * CELL + beside, shape.rows as i32 * CELL + below);

    let mut canvas = Canvas::default();
    board::tints(&mut canvas, &figure);
    board::shading(&mut canvas, &figure);
    canvas.add(marks.under);
    canvas.add(customs.under);
    board::grid(&mut canvas, &figure);
    board::mercury(&mut canvas, &figure);
    if has_names {
        board::names(&mut canvas, &figure, margins);
    }
    board::pieces(&mut canvas, &figure);
    board::lines(&mut canvas, &figure);
    canvas.add(customs.over);
    canvas.add(marks.over);
    board::symbols(&mut canvas, &figure);

    let windows: Vec<&Window> = figure.rest.iter().filter_map(|entry| window(entry)).collect();
    let corner = cards(&mut canvas, figure.board, &windows, size.0 + 2 * GAP);
    let names = if has_names { 24 } else { 0 };
    let bank = bank::draw(&mut canvas, figure.board, size.1, size.0.max(5 * CELL));
    let (right, bottom) = (corner.0.max(size.0).max(bank.0), corner.1.max(size.1).max(bank.1));
    let over_cards = if windows.is_empty() { 0 } else { GAP / 2 };
    let frame =
        Frame { left: -before - names, top: -(above + names).max(over_cards), right, bottom };
    let kinds = [
        (false, "each card matches somewhere on the board, as it lies"),
        (true, "a crossed card matches nowhere"),
    ];
    let key = kinds
        .into_iter()
        .filter(|kind| windows.iter().any(|window| window.forbidden == kind.0))
        .map(|kind| kind.1);
    let mut rules = figure.key(|layer| board::look(&figure, layer));
    rules.extend(figure.legend(|entry| window(entry).is_some()));
    if !windows.is_empty() && !figure.board.alphabet.attributes.is_empty() {
        rules.push(
            "on a card, a dashed outline gives only the shape, and a filled cell only the colour"
                .into(),
        );
    }
    rules.extend(customs.key.into_iter().chain(key).map(str::to_owned));
    Drawn { canvas, frame, rules }
}

fn add_words(canvas: &mut Canvas, frame: &mut Frame, puzzle: &Puzzle, rules: &[String]) {
    frame.right = frame.right.max(360);
    frame.bottom += GAP / 2;
    let width = (frame.right / LETTER) as usize - 2;
    for line in wrap(puzzle.family.task.as_deref().unwrap_or_default(), width) {
        frame.bottom += LINE;
        canvas.text((0, frame.bottom), 12, INK, &line);
    }
    for sentence in rules {
        for (index, line) in wrap(sentence, width).iter().enumerate() {
            frame.bottom += LINE;
            if index == 0 {
                canvas.circle((3, frame.bottom - 4), 2, Paint::fill(INK));
            }
            canvas.text((12, frame.bottom), 12, INK, line);
        }
    }
    for line in wrap(puzzle.title().unwrap_or_default(), (frame.right / 11) as usize).iter().rev() {
        canvas.text((0, frame.top - 8), 18, INK, line);
        frame.top -= 26;
    }
    frame.top += GAP / 2;
}

fn page(canvas: Canvas, frame: Frame, margin: i32) -> String {
    let origin = (frame.left - margin, frame.top - margin);
    let (width, height) = (frame.right + margin - origin.0, frame.bottom + margin - origin.1);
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

/// Sets the cards in rows from `left` on, and gives the corner that they reach.
fn cards(canvas: &mut Canvas, board: &Board, windows: &[&Window], left: i32) -> Point {
    let (mut x, mut y, mut corner) = (left, 0, (0, 0));
    for (number, window) in (1..).zip(windows) {
        let size = (window.shape.columns as i32 * CARD_CELL, window.shape.rows as i32 * CARD_CELL);
        if x > left && x + size.0 > left + 8 * CARD_CELL {
            (x, y) = (left, corner.1 + GAP + GAP / 3);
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
                    Role::Card,
                );
            }
        }
        canvas.rectangle((x - 3, y - 3), (size.0 + 6, size.1 + 6), 5, Paint::stroke(INK, 1.5));
        canvas.text((x, y - 6), 10, FAINT, &number.to_string());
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

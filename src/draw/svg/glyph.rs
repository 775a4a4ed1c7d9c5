//! One cell's symbol: as text, as its emblem, or in the shape and colour that its attributes name.

use super::canvas::{CELL, Canvas, FOUND, INK, Paint, Point};
use crate::board::{Alphabet, Emblem, Symbols};

const SHAPES: [&str; 3] = ["square", "round", "triangular"];
/// A word, its colour, and a colour for text on top of that.
const COLOURS: [(&str, &str, &str); 7] = [
    ("vanilla", "#fbeec1", INK),
    ("strawberry", "#f48fa8", INK),
    ("chocolate", "#6b3e26", "white"),
    ("red", "#d9423b", "white"),
    ("yellow", "#f7d94c", INK),
    ("green", "#3d9455", "white"),
    ("blue", "#3b6fd9", "white"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Given,
    Found,
    /// On a card, a shape or a colour speaks for itself.
    Card,
}

/// Draws what `symbols` have in common, in a cell of side `size`.
pub fn glyph(
    canvas: &mut Canvas,
    alphabet: &Alphabet,
    symbols: Symbols,
    (x, y): Point,
    size: i32,
    role: Role,
) {
    let given = role != Role::Found;
    let code = alphabet.code(symbols);
    let known = alphabet.attributes.iter().zip(code.chars());
    let words: Vec<&str> = known
        .filter_map(|(attribute, letter)| attribute.values.iter().find(|value| value.0 == letter))
        .map(|value| value.1.as_str())
        .collect();
    let shape = SHAPES.into_iter().find(|shape| words.contains(shape));
    let colour = COLOURS.into_iter().find(|colour| words.contains(&colour.0));
    let length = code.chars().count() as i32;
    if shape.is_none() && colour.is_none() {
        let font = (size * 26 / CELL).min(size * 5 / 4 / length).max(2);
        return canvas.centred((x, y), font, if given { INK } else { FOUND }, given, &code);
    }
    let (_, fill, ink) = colour.unwrap_or(("", "white", INK));
    let (paint, r) = (Paint::stroke(INK, 1.5).filled(fill), size * 3 / 8);
    let paint = Paint { is_dashed: colour.is_none() && role == Role::Card, ..paint };
    match shape {
        Some("square") => {
            canvas.rectangle((x - r + 1, y - r + 1), (2 * r - 2, 2 * r - 2), 3, paint)
        }
        Some("round") => canvas.circle((x, y), r, paint),
        Some(_) => canvas.lines(
            [[(x, y - r), (x + r + 2, y + r - 2), (x - r - 2, y + r - 2), (x, y - r)]],
            paint,
        ),
        // A colour with no shape floods the cell.
        None => canvas.rectangle(
            (x - size / 2 + 1, y - size / 2 + 1),
            (size - 2, size - 2),
            0,
            Paint::fill(fill),
        ),
    }
    if role == Role::Card
        && words.len() == usize::from(shape.is_some()) + usize::from(colour.is_some())
    {
        return;
    }
    // The code is there for black-and-white print.
    let drop = if shape == Some("triangular") { r / 3 } else { 0 };
    canvas.centred((x, y + drop), (size / 2 / length.max(2)).max(2), ink, given, &code);
}

const STAR: [Point; 10] = [
    (0, -18),
    (4, -5),
    (17, -5),
    (7, 3),
    (11, 15),
    (0, 8),
    (-11, 15),
    (-7, 3),
    (-17, -5),
    (-4, -5),
];

const CROWN: [Point; 7] = [(-12, 9), (-17, -10), (-7, -1), (0, -15), (7, -1), (17, -10), (12, 9)];

#[rustfmt::skip]
const MOON: [Point; 20] = [
    (3, -16), (-3, -16), (-9, -13), (-13, -9), (-16, -3), (-16, 3), (-13, 9), (-9, 13), (-3, 16), (3, 16),
    (9, 13), (13, 9), (15, 5), (10, 7), (4, 7), (-1, 4), (-4, -1), (-4, -6), (-2, -11), (0, -14),
];

/// Shading lies under the grid, and is not drawn here.
pub fn emblem(canvas: &mut Canvas, emblem: Emblem, at @ (x, y): Point, given: bool) {
    let ink = if given { INK } else { FOUND };
    let outline = Paint::stroke(ink, 1.8);
    match emblem {
        Emblem::Name | Emblem::Nothing | Emblem::Shade | Emblem::Ship | Emblem::Mercury => {}
        Emblem::Half((down, right)) => {
            let (dx, dy) = (right as i32 * CELL / 2, down as i32 * CELL / 2);
            canvas.polygon(at, &[(dx, dy), (-dx, dy), (dx, -dy)], Paint::fill(ink));
        }
        Emblem::Crown => {
            canvas.polygon(at, &CROWN, Paint::fill(ink));
            canvas.lines([[(x - 12, y + 13), (x + 12, y + 13)]], Paint::stroke(ink, 3.0));
        }
        Emblem::Sun => {
            let rays = [(17, 0), (0, 17), (12, 12), (12, -12)];
            canvas.lines(rays.map(|(dx, dy)| [(x - dx, y - dy), (x + dx, y + dy)]), outline);
            canvas.circle(at, 11, outline.filled("#ffd24d"));
        }
        Emblem::Moon => canvas.polygon(at, &MOON, Paint::fill(ink)),
        Emblem::Waves => {
            let wave = |dy: i32| {
                (-3..=3).map(|k| (x + 5 * k, y + dy + 2 - 4 * (k & 1))).collect::<Vec<_>>()
            };
            canvas.lines([-8, 0, 8].map(wave), outline);
        }
        Emblem::Triangle => {
            canvas.polygon(at, &[(0, -16), (17, 13), (-17, 13)], outline.filled("white"))
        }
        Emblem::Cross | Emblem::Plus | Emblem::Minus | Emblem::Bar => {
            let strokes: &[Point] = match emblem {
                Emblem::Cross => &[(9, 9), (9, -9)],
                Emblem::Plus => &[(11, 0), (0, 11)],
                Emblem::Minus => &[(11, 0)],
                _ => &[(0, 11)],
            };
            let strokes = strokes.iter().map(|(dx, dy)| [(x - dx, y - dy), (x + dx, y + dy)]);
            canvas.lines(strokes, Paint::stroke(ink, 3.0));
        }
        Emblem::Star => canvas.polygon(at, &STAR, Paint::fill(ink)),
        Emblem::Lamp => canvas.circle(at, 15, outline.filled("#ffe066")),
        Emblem::Mine => {
            let spikes = [(15, 0), (0, 15), (11, 11), (11, -11)];
            let spikes = spikes.map(|(dx, dy)| [(x - dx, y - dy), (x + dx, y + dy)]);
            canvas.lines(spikes, Paint::stroke(ink, 2.5));
            canvas.circle(at, 11, Paint::fill(ink));
        }
        Emblem::Tent => {
            canvas.polygon(at, &[(0, -15), (17, 14), (-17, 14)], outline.filled("#f6c177"));
            canvas.polygon(at, &[(0, -1), (6, 14), (-6, 14)], Paint::fill(ink));
        }
        Emblem::BlackStone => canvas.circle(at, 18, outline.filled(ink)),
        Emblem::WhiteStone => canvas.circle(at, 18, outline.filled("white")),
    }
}

//! From an address to a puzzle.

use super::envelope::Envelope;
use crate::board::{Alphabet, Shape};
use crate::error::Result;
use crate::formats::codec::{Body, Codec, Reading};
use crate::limits;
use crate::puzzle::{Format, Puzzle};
use crate::text::Line;

/// A puzzle, and how well its body fitted its board.
pub struct Opened {
    pub puzzle: Puzzle,
    /// Whether the body stops early, with nothing to show that it was meant to.
    pub may_be_cut: bool,
    has_surplus: bool,
}

/// A full stop at the end is the code for `?` if the board has a place for that. Otherwise it ends a
/// sentence.
pub fn read(line: &Line, address: &str) -> Result<Opened> {
    let as_written = open(line, address);
    let Some(shorter) = address.strip_suffix('.') else { return as_written };
    match as_written {
        Ok(mut opened) if !opened.has_surplus => {
            if opened.may_be_cut {
                let warning =
                    line.error(&address[shorter.len()..], "this full stop is read as a clue");
                opened.puzzle.warn(warning.remark("if it ends a sentence, delete it"));
            }
            Ok(opened)
        }
        _ => open(line, shorter).map(|opened| Opened { may_be_cut: false, ..opened }),
    }
}

fn open(line: &Line, address: &str) -> Result<Opened> {
    let Envelope { family, flags, shape, body, is_closed } = Envelope::read(line, address)?;
    let template = family.template()?;
    let codec = Codec::of(template, "address")?;
    let shape = if codec.has_margin() { shape.corners() } else { shape };
    if shape.area() > limits::CELLS {
        return Err(line.error(address, "this is past the limit of 10,000 cells").into());
    }
    let mut reading = Reading::new(template, shape, Body::new(line, body, "address"));
    reading.is_old = flags.contains('d');
    let sheet = &mut reading.sheet;
    for flag in codec.table("flags").iter().filter(|flag| flags.contains(&flag.key)) {
        sheet.parameters.extend(Codec::settings(flag.node.fields())?);
    }
    let files = &template.files;
    if files.has_plain_cells() && files.get("symbols").or(files.get("lines")).is_none() {
        let side = shape.rows.max(shape.columns);
        if side > limits::SYMBOLS {
            return Err(line.error(address, "this is past the limit of 64 symbols").into());
        }
        sheet.alphabet = Some(Alphabet::numbers(1, side as i64));
    }
    if template.has_boxes() {
        sheet.boxes = Some(
            boxes(shape)
                .ok_or_else(|| line.error(address, "a board of this size has no square boxes"))?,
        );
    }
    let (mut puzzle, rest) = (reading.puzzle(&codec)?, reading.body);
    let has_surplus = !rest.rest.is_empty();
    if has_surplus {
        puzzle.warn(line.error(rest.rest, "this is beyond the end of the board, and is not read"));
    }
    (puzzle.format, puzzle.line) = (Format::PuzzLink, Some(line.with_text(address.to_owned())));
    Ok(Opened { puzzle, may_be_cut: rest.is_short && !is_closed, has_surplus })
}

fn boxes(shape: Shape) -> Option<Shape> {
    let root = shape.rows.isqrt();
    let size = Shape { rows: root, columns: if shape.rows == 6 { 3 } else { root } };
    (shape.rows == shape.columns && shape.rows.is_multiple_of(root)).then_some(size)
}

//! The games whose IDs are read by a family's own codec.
//!
//! The parameters are a size and some options, each a letter and perhaps a number. Most only steer the
//! game's generator, and the codec names the others.

use super::id::{Id, character, digits};
use crate::board::{Parameter, Shape};
use crate::error::Result;
use crate::formats::codec::{Body, Codec, Reading};
use crate::front::shipped::{FAMILIES, Shipped};
use crate::limits;
use crate::puzzle::{Puzzle, Sheet};
use crate::text::{Field, Parsed};

/// Each game, with its family.
pub fn games() -> impl Iterator<Item = (&'static str, &'static Shipped)> {
    FAMILIES.iter().flat_map(|family| family.games.iter().map(move |&game| (game, family)))
}

pub fn read(id: &Id, family: &Shipped) -> Result<Puzzle> {
    let template = family.template()?;
    let (codec, mut rest) = (Codec::of(template, "game")?, id.parameters);
    let columns = id.number(&mut rest, "a width", 1..=limits::CELLS)?;
    let rows = match rest.strip_prefix('x') {
        Some(after) => {
            rest = after;
            id.number(&mut rest, "a height", 1..=limits::CELLS)?
        }
        None => columns,
    };
    if rows * columns > limits::CELLS {
        return Err(id.error(id.parameters, "this is past the limit of 10,000 cells").into());
    }
    let body = Body::new(id.line, id.description, Body::GAME_ID);
    let mut reading = Reading::new(template, Shape { rows, columns }, body);
    reading.is_exact = true;
    while !rest.is_empty() {
        option(id, &mut rest, &codec, &mut reading.sheet)?;
    }
    reading.sheet.parameters.extend(Codec::settings(codec.table("sets"))?);
    let puzzle = reading.puzzle(&codec)?;
    match reading.body.rest {
        "" => Ok(puzzle),
        surplus => Err(id.error(surplus, "this is beyond the end of the board").into()),
    }
}

/// Takes one option.
fn option<'a>(id: &Id<'a>, rest: &mut &'a str, codec: &Codec, sheet: &mut Sheet) -> Parsed<()> {
    let (start, letter) = (*rest, character(rest));
    if !letter.starts_with(|sign: char| sign.is_ascii_alphabetic() || sign == '.') {
        return Err(id.unexpected(letter));
    }
    // A difficulty is one more letter or digit.
    let mut number = if letter == "d" { character(rest) } else { digits(rest) };
    let whole = &start[..start.len() - rest.len()];
    // A key with a number is the only value that is not refused.
    let is_refused =
        |it: &&Field| it.key.starts_with(letter) && (it.key == letter || it.key != whole);
    if let Some(Field { node, .. }) = codec.table("refuses").iter().find(is_refused) {
        return Err(
            id.error(whole, format!("this asks for {}, which puzzlec does not read", node.text()?))
        );
    }
    for Field { node, .. } in codec.table("flags").iter().filter(|flag| flag.key == letter) {
        sheet.parameters.extend(Codec::settings(node.fields())?);
        if let Ok(name) = node.text() {
            let value = id.number(&mut number, "a number", 1..=limits::CELLS)?;
            sheet.parameters.push((name.into(), Parameter::Number(value as i64)));
        }
    }
    Ok(())
}

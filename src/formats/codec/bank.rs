//! Lists of shapes: `//t` for one that has a letter, or else `/2/22u/13s` for their number and each one.
//! A shape is its width, its height, and a bit for each cell.

use super::body::Body;
use super::code::Code;
use super::part::Part;
use super::spell::{base36, grouped};
use crate::board::{Drawn, Parameter, Polyomino, Print};
use crate::text::Parsed;

/// The shapes of a meaning such as `#,#,##`.
fn listed(meaning: &str) -> Result<Vec<Drawn>, String> {
    let mut shapes = Vec::new();
    meaning.split_terminator(',').try_for_each(|text| Drawn::add(text, &mut shapes))?;
    Ok(shapes)
}

/// `None` if the body has ended.
pub fn read(part: &Part, body: &mut Body) -> Parsed<Option<Parameter>> {
    match body.next() {
        None => return Ok(None),
        Some(b'/') => {}
        Some(_) => return body.refuse(),
    }
    let shapes = if body.skip('/') {
        body.needed()?;
        let Some(meaning) = part.meaning(body.latest) else { return body.refuse() };
        listed(meaning)
    } else {
        let (first, mut all) = (body.needed()?, Vec::new());
        for _ in 0..body.decimal(first)? {
            let shape = read_shape(part, body)?.to_string();
            Drawn::add(&shape, &mut all).map_err(|why| body.line.error(body.latest, why))?;
        }
        Ok(all)
    };
    Ok(Some(Parameter::Shapes(shapes.map_err(|why| body.line.error(body.latest, why))?.into())))
}

fn read_shape(part: &Part, body: &mut Body) -> Parsed<Drawn> {
    if body.needed()? != b'/' {
        return body.refuse();
    }
    let (columns, rows) = (body.number(1, 36)? as isize, body.number(1, 36)? as isize);
    let mut bits = Body::new(body.line, body.take_while(|sign| sign != '/'), body.noun);
    let slots = part.read(Code::Bits, (rows * columns) as usize, &mut bits)?;
    let filled = (0..rows * columns).zip(slots).filter(|(_, slot)| slot.is_some());
    Ok(Polyomino::new(filled.map(|(place, _)| (place / columns, place % columns))).into())
}

pub fn write(part: &Part, shapes: &[Drawn]) -> String {
    // Their order counts, so that the address reads back as the very same rules.
    let is_it = |meaning: &str| {
        listed(meaning)
            .is_ok_and(|own| own.iter().map(|it| &it.shape).eq(shapes.iter().map(|it| &it.shape)))
    };
    if let Some((letter, _)) = part.meanings.iter().find(|meaning| is_it(meaning.1)) {
        return format!("//{letter}");
    }
    let spelt = |Drawn { shape, .. }: &Drawn| {
        let (rows, columns) = shape.extent();
        let bit = |place| {
            shape.0.contains(&(place / columns, place % columns)).then(|| Print::number(Some(1)))
        };
        let bits = grouped(5, 2, &(0..rows * columns).map(bit).collect::<Vec<_>>());
        format!("/{}{}{}", base36(columns), base36(rows), bits.trim_end_matches('0'))
    };
    format!("/{}{}", shapes.len(), shapes.iter().map(spelt).collect::<String>())
}

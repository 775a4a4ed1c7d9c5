//! Marks and named clues: how they are written, and putting them on a board.

use std::sync::Arc;

use super::kinds;
use crate::board::{Board, Cell, Mark, Number, Print, Shape, Side, Sites, Spot, cell_list};
use crate::puzzle::{ClueKind, Found, Template};
use crate::text::{Node, Parsed, Span, Value};

/// The key for the marks beyond each side.
pub const OUTSIDE: [(&str, Side); 4] =
    [("top", Side::Up), ("bottom", Side::Down), ("left", Side::Left), ("right", Side::Right)];

/// The spot of a place in a grid of marks, on a board of some shape.
type Spotting = fn(Shape, Cell) -> Spot;

/// The key of each grid of marks, with its own shape.
pub fn grids(board: Shape) -> [(&'static str, Shape, Spotting); 3] {
    [
        ("marks", board, |_, cell| Spot::Cell(cell)),
        ("corners", board.corners(), |_, point| Spot::Corner(point)),
        ("between", board.halves(), Spot::between),
    ]
}

/// A mark with its kind.
pub struct Placed {
    pub mark: Mark,
    pub kind: Arc<ClueKind>,
    pub span: Span,
}

/// Looks up the kind of a mark, and puts it on the board.
pub fn place(found: &Found, template: &Template, board: &mut Board) -> Parsed<Placed> {
    let Found { name, spot, print, span } = found.clone();
    let (kind, print) = match (&name, print) {
        (None, Some(print)) => {
            let (kind, print) =
                kinds::of_mark(template, &print, &spot).map_err(|why| span.complain(why))?;
            (kind.clone(), Some(print))
        }
        (name, print) => {
            let kind = kinds::named(&template.kinds, name.as_deref().unwrap_or_default());
            (kind.map_err(|why| span.complain(why))?, print)
        }
    };
    if kind.mark.is_some() && name.is_some() {
        return Err(span.error("this kind of clue is a mark, so it is typed on the board"));
    } else if let (Some(_), Spot::Cells(cells)) = (&kind.mark, &spot)
        && let Some(&hole) = cells.iter().find(|&&cell| board.is_hole(cell))
    {
        return Err(span.error(format!("this mark touches the hole {}", board.name(hole))));
    }
    let mark = Mark { kind: kind.name.clone(), spot, print };
    if kind.is_hole
        && let Some(cell) = mark.cell()
    {
        board.add_hole(cell);
    }
    board.add_mark(mark.clone());
    Ok(Placed { mark, kind, span })
}

/// The named clue that an item of a list is, if it is one.
pub fn named(node: &Node, template: &Template, shape: Shape) -> Parsed<Option<Found>> {
    let Some(name) = (if node.text().is_ok() { Some(node) } else { node.get("clue") }) else {
        return Ok(None);
    };
    if !node.fields().is_empty() {
        node.allow_keys(&["clue", "cells", "value", "name"])?;
    }
    let kind =
        kinds::named(&template.kinds, name.text()?).map_err(|why| name.span.complain(why))?;
    let read = |cells| cell_list::read_line(cells, shape, kind.is_line());
    let spot = Spot::Cells(node.get("cells").map_or(Ok(Sites::new()), read)?);
    let print = node.get("value").map(print).transpose()?;
    Ok(Some(Found { name: Some(name.text()?.into()), spot, print, span: node.span.clone() }))
}

/// A list with an item for each row or column, or one text with a word for each.
pub fn outside(node: &Node) -> Parsed<Vec<(Print, Span)>> {
    if let Value::Text(text) = &node.value {
        let mut find = node.span.finder();
        return Ok(text.split_whitespace().map(|word| (Print::parse(word), find(word))).collect());
    }
    node.items().iter().map(|item| Ok((print(item)?, item.span.clone()))).collect()
}

/// A number, a list of them, or a mark in quotes.
pub fn print(node: &Node) -> Parsed<Print> {
    let number = |item: &Node| -> Parsed<Number> {
        if matches!(item.text(), Ok("?")) { Ok(None) } else { item.integer().map(Some) }
    };
    match &node.value {
        Value::Text(text) => {
            let words = text.split([' ', ',']).filter(|word| !word.is_empty());
            Ok(Print::parse(&crate::text::join(words, ",")))
        }
        Value::List(items) if items.is_empty() => Ok(Print::number(Some(0))),
        _ => node.items().iter().map(number).collect::<Parsed<_>>().map(Print::Numbers),
    }
}

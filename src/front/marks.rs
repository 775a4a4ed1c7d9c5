//! What is printed on the board: marks in cells, on corners and outside, and walls.

use std::sync::Arc;

use super::board::grid;
use super::kinds::Kinds;
use crate::board::{Board, Cell, Mark, Number, Print, Shape, Side, Sites, Spot, cell_list};
use crate::puzzle::{ClueKind, Template};
use crate::text::{Node, Parsed, Span, Value, counted};

/// The key for the marks beyond each side.
pub const OUTSIDE: [(&str, Side); 4] =
    [("top", Side::Up), ("bottom", Side::Down), ("left", Side::Left), ("right", Side::Right)];

/// What a reader has found on a board, beyond what its template says.
#[derive(Clone, Default)]
pub struct Markings {
    pub marks: Vec<Found>,
    pub walls: Vec<[Cell; 2]>,
    pub parameters: Vec<(String, i64)>,
}

/// A mark whose kind is yet to be looked up: by its name, or else by what is printed.
#[derive(Clone)]
pub struct Found {
    pub name: Option<String>,
    pub spot: Spot,
    pub print: Option<Print>,
    pub span: Span,
}

/// A mark with its kind.
pub struct Placed {
    pub mark: Mark,
    pub kind: Arc<ClueKind>,
    pub span: Span,
}

impl Found {
    pub fn printed(print: Print, spot: Spot, span: Span) -> Self {
        Self { name: None, spot, print: Some(print), span }
    }

    pub fn named(name: &str, cells: Sites, print: Option<Print>, span: &Span) -> Self {
        Self { name: Some(name.into()), spot: Spot::Cells(cells), print, span: span.clone() }
    }

    /// Puts it on the board.
    pub fn place(self, kinds: &Kinds, board: &mut Board) -> Parsed<Placed> {
        let Self { name, spot, print, span } = self;
        let kind = match (&name, &print) {
            (None, Some(print)) => kinds.of_mark(print, &spot).cloned(),
            _ => kinds.named(name.as_deref().unwrap_or_default()),
        };
        let kind = kind.map_err(|why| span.complain(why))?;
        let print = match (&kind.mark, print) {
            (Some(_), _) if name.is_some() => {
                return Err(span.error("this kind of clue is a mark, so it is typed on the board"));
            }
            (Some((crate::puzzle::Form::Word(word), _)), _) => Some(Print::Word(word.clone())),
            (_, print) => print,
        };
        let mark = Mark { kind: kind.name.clone(), spot, print };
        if let Some(cell) = mark.cell().filter(|_| kind.is_hole) {
            board.add_hole(cell);
        }
        board.add_mark(mark.clone());
        Ok(Placed { mark, kind, span })
    }
}

/// The marks that are typed in a template.
pub fn typed(template: &Template, shape: Shape, kinds: &Kinds) -> Parsed<Vec<Found>> {
    let mut found = Vec::new();
    let mut add = |print: Print, spot: Spot, span: Span| {
        let is_blank = match &print {
            Print::Word(word) if word == "-" => kinds.of_mark(&print, &spot).is_err(),
            Print::Word(word) => matches!(word.as_str(), "." | "_" | ""),
            _ => false,
        };
        if !is_blank {
            found.push(Found::printed(print, spot, span));
        }
    };
    let grids =
        [("marks", shape, Spot::Cell as fn(_) -> _), ("corners", shape.corners(), Spot::Corner)];
    for (key, shape, spot) in grids {
        let Some(node) = template.get(key) else { continue };
        for (place, (word, span)) in shape.cells().zip(grid(node, shape, false)?) {
            if word != "." {
                add(Print::parse(word), spot(place), span);
            }
        }
    }
    for (key, side) in OUTSIDE {
        let Some(node) = template.get(key) else { continue };
        let (prints, wanted) = (outside(node)?, shape.lines_at(side));
        if prints.len() != wanted {
            let error =
                node.error(format!("`{key}` has {}, not {wanted}", counted(prints.len(), "item")));
            return Err(error.remark("write \".\" where there is no clue"));
        }
        for (index, (print, span)) in prints.into_iter().enumerate() {
            add(print, Spot::Outside(side, index), span);
        }
    }
    Ok(found)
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

/// Each wall is named by the two cells beside it.
pub fn walls(node: &Node, shape: Shape) -> Parsed<Vec<[Cell; 2]>> {
    let wall = |item: &Node| match cell_list::read(item, shape)?[..] {
        [a, b] if shape.touch(a, b) => Ok([a, b]),
        _ => Err(item.error("expected two cells that share a side, such as \"A1 A2\"")),
    };
    node.items().iter().map(wall).collect()
}

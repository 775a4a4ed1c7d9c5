//! The sheet that a puzzle file has typed in it: its size, regions, holes, walls, givens and marks.

use std::collections::HashMap;

use super::board::is_printable;
use super::kinds;
use super::marks::{OUTSIDE, grids, outside};
use super::size;
use crate::board::{Print, Regions, Shape, Spot, cell_list};
use crate::puzzle::{Item, Sheet, Template};
use crate::text::{Node, Parsed, Span, counted, quote};

/// What `given` says comes before what the files do.
pub fn sheet(template: &Template, given: &Sheet) -> Parsed<Sheet> {
    let (files, mut sheet) = (&template.files, given.clone());
    let shape = size::read(files, given)?.0;
    // A shipped family's regions are only a sample, for when it is used as it is.
    let is_as_shipped = files.own.is_empty() && given.is_same_blank(&Sheet::default());
    let drawn = if is_as_shipped { files.get("regions") } else { files.get_own("regions") };
    sheet.regions = match (sheet.regions, drawn) {
        (None, Some(node)) => Some(labelled(grid(node, shape, false)?)?),
        (None, None) if is_as_shipped && files.get("size").is_none() || awaits_rooms(template) => {
            Some(Regions::numbered(shape, &[shape.cells().collect()]))
        }
        (given, _) => given,
    };
    if let Some(node) = files.get("holes") {
        sheet.holes = cell_list::read(node, shape)?;
    }
    for wall in files.get("walls").map_or(&[][..], Node::items) {
        match cell_list::read(wall, shape)?[..] {
            [a, b] if shape.touch(a, b) => sheet.walls.push([a, b]),
            _ => return Err(wall.error("expected two cells that share a side, such as \"A1 A2\"")),
        }
    }
    if let Some(node) = files.get("givens") {
        let is_short = super::board::alphabet(files, given).is_ok_and(|all| all.width() == 1)
            && files.has_plain_cells();
        let words = shape.cells().zip(grid(node, shape, is_short)?);
        let givens = words.filter(|(_, (word, _))| !matches!(*word, "." | "_"));
        sheet.clues.extend(givens.map(|(cell, (word, span))| Item::Given(cell, word.into(), span)));
    }
    sheet.clues.extend(marks(template, shape)?);
    let listed = super::template::in_force(files, &files.own, "clues")?;
    sheet.clues.extend(listed.into_iter().cloned().map(Item::Written));
    Ok(sheet)
}

/// Whether the user's files have a design, and leave the rooms to the generator.
pub fn awaits_rooms(template: &Template) -> bool {
    let files = &template.files;
    template.design.rooms.is_some()
        && template.design.plant.iter().all(|kind| kind.mark.is_some())
        && files.get_own("generate").is_some()
        && files.get_own("regions").is_none()
}

fn marks(template: &Template, shape: Shape) -> Parsed<Vec<Item>> {
    let mut found = Vec::new();
    let mut add = |print: Print, spot: Spot, span: Span| {
        let is_blank = match &print {
            Print::Word(word) if word == "-" => kinds::of_mark(template, &print, &spot).is_err(),
            Print::Word(word) => matches!(word.as_str(), "." | "_" | ""),
            _ => false,
        };
        if !is_blank {
            found.push(Item::printed(print, spot, span));
        }
    };
    for (key, places, spot) in grids(shape) {
        let Some(node) = template.files.get(key) else { continue };
        for (place, (word, span)) in places.cells().zip(grid(node, places, false)?) {
            if word != "." {
                add(Print::parse(word), spot(shape, place), span);
            }
        }
    }
    for (key, side) in OUTSIDE {
        let Some(node) = template.files.get(key) else { continue };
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

/// The cells of a grid, row by row. They are separated by spaces or are one character each, and
/// may be both only if `one_character` promises that nothing is longer.
fn grid(node: &Node, shape: Shape, one_character: bool) -> Parsed<Vec<(&str, Span)>> {
    let mut find = node.span.finder();
    let mut cells = Vec::with_capacity(shape.area());
    let mut rows = 0;
    for row in node.text()?.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let span = find(row);
        let mut words: Vec<&str> = row.split_whitespace().collect();
        if words.len() != shape.columns && (words.len() == 1 || one_character) {
            words = row.matches(|c: char| !c.is_whitespace()).collect();
        }
        rows += 1;
        if words.len() != shape.columns {
            return Err(span.error(format!(
                "this row has {}, not {}",
                counted(words.len(), "cell"),
                shape.columns
            )));
        } else if rows > shape.rows {
            return Err(span.error(format!("the board has only {}", counted(shape.rows, "row"))));
        }
        let mut find = span.finder();
        cells.extend(words.into_iter().map(|word| (word, find(word))));
    }
    if rows < shape.rows {
        return Err(node.error(format!(
            "this grid has {}, not {}",
            counted(rows, "row"),
            shape.rows
        )));
    }
    Ok(cells)
}

/// The regions that a label for each cell makes.
pub fn labelled<'a>(cells: impl IntoIterator<Item = (&'a str, Span)>) -> Parsed<Regions> {
    let (mut labels, mut of_cell) = (Vec::new(), Vec::new());
    let mut known = HashMap::new();
    for (label, span) in cells {
        if !is_printable(label) {
            return Err(span
                .error(format!("{} cannot be a label", quote(label)))
                .remark("a label is printable UTF-8"));
        }
        let add = || {
            labels.push(label.to_owned());
            labels.len() - 1
        };
        let region = (label != ".").then(|| *known.entry(label).or_insert_with(add));
        of_cell.push(region);
    }
    Ok(Regions::new(labels, of_cell))
}

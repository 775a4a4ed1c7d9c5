//! The size of the board: as it is stated, or else as its grids have it.

use super::marks::outside;
use crate::board::Shape;
use crate::limits;
use crate::puzzle::{Family, Files, Sheet};
use crate::text::{InputError, Node, Parsed};

/// The board of a family that has no size, when it is used as it is.
const SAMPLE: Shape = Shape { rows: 6, columns: 6 };

/// The size, and the value that it comes from.
pub fn read<'a>(files: &'a Files, sheet: &Sheet) -> Parsed<(Shape, &'a Node)> {
    let message = "a puzzle file needs `size`, a grid, or `extends` to inherit a size";
    let file = files.all().next().ok_or_else(|| InputError::new(message))?;
    let inherited = files.get("size");
    if let Some(shape) = sheet.shape {
        return Ok((shape, inherited.unwrap_or(file)));
    } else if let Some(size) = files.get_own("size") {
        return Ok((rectangle(size)?, size));
    }
    // Where the family has a size, a grid that lacks a row is a slip rather than another board.
    let scales = !files.has_symbols();
    match (drawn(files)?, inherited) {
        (Some((shape, node)), _)
            if inherited.is_none() || scales && shape.rows == shape.columns =>
        {
            Ok((checked(shape.rows as i64, shape.columns as i64, node)?, node))
        }
        (_, Some(size)) => Ok((rectangle(size)?, size)),
        _ if files.own.is_empty() || is_bare_kind(files) => Ok((SAMPLE, file)),
        _ => Err(match files.get_own("extends") {
            Some(extends) => extends
                .error("this family has no size of its own")
                .remark("add `size`, or a grid such as `marks`"),
            None => file.error(message),
        }),
    }
}

/// Whether its size is its own, rather than that of a family that is used as it is.
pub fn has_size(family: &Family) -> bool {
    let files = &family.template.files;
    family.sheet.shape.is_some() || !files.own.is_empty() && !is_bare_kind(files)
}

/// Whether a file only declares a kind of puzzle, and says nothing of any board.
pub fn is_bare_kind(files: &Files) -> bool {
    const OF_A_KIND: [&str; 16] = [
        "format",
        "title",
        "task",
        "group",
        "other_names",
        "codecs",
        "author",
        "prose",
        "parameters",
        "generate",
        "levels",
        "layers",
        "define",
        "rules",
        "implied",
        "clue",
    ];
    let [file] = &files.own[..] else { return false };
    file.get("layers").is_some() && file.fields().iter().all(|it| OF_A_KIND.contains(&&*it.key))
}

fn drawn(files: &Files) -> Parsed<Option<(Shape, &Node)>> {
    for key in ["regions", "marks", "givens", "corners", "between"] {
        let Some(node) = files.get_own(key) else { continue };
        let mut rows = node.text()?.lines().map(str::trim).filter(|row| !row.is_empty()).peekable();
        let first = rows.peek().copied().unwrap_or_default();
        let words = first.split_whitespace().count();
        let columns = if words == 1 { first.chars().count() } else { words };
        let [rows, columns] = [rows.count(), columns].map(|side| match key {
            "corners" => side.saturating_sub(1),
            "between" => side.div_ceil(2),
            _ => side,
        });
        return Ok(Some((Shape { rows, columns }, node)));
    }
    let side = |keys: [&str; 2]| {
        let node = keys.into_iter().find_map(|key| files.get_own(key));
        node.map(|node| Ok((outside(node)?.len(), node))).transpose()
    };
    let (rows, columns) = (side(["left", "right"])?, side(["top", "bottom"])?);
    let both = rows.or(columns).zip(columns.or(rows));
    Ok(both.map(|((rows, node), (columns, _))| (Shape { rows, columns }, node)))
}

pub fn rectangle(node: &Node) -> Parsed<Shape> {
    let (rows, columns) = match node.items() {
        [side] => (side.integer()?, side.integer()?),
        [rows, columns] => (rows.integer()?, columns.integer()?),
        _ => return Err(node.error("expected a side, or [rows, columns]")),
    };
    checked(rows, columns, node)
}

fn checked(rows: i64, columns: i64, node: &Node) -> Parsed<Shape> {
    if rows < 1 || columns < 1 {
        return Err(node.error("a size is at least 1 each way"));
    } else if rows.saturating_mul(columns) > limits::CELLS as i64 {
        return Err(node.error("this is past the limit of 10,000 cells"));
    }
    Ok(Shape { rows: rows as usize, columns: columns as usize })
}

//! From the JSON of a link to a puzzle: its grid, its words, and what it leaves unsaid.

use std::sync::Arc;

use serde_json::Value;

use super::items::{Items, list, number};
use super::keys::{DRAWINGS, OTHERS};
use super::settings::Settings;
use super::unread;
use super::write::sentences;
use crate::board::{Cell, Print, Regions, Shape, Sites};
use crate::error::Result;
use crate::front::{compile, shipped};
use crate::limits;
use crate::puzzle::{Entry, Item, Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::{Line, Span, clip, join, label, listing, quote};

/// The clues that need boxes even where those are just the rows.
const ABOUT_BOXES: [&str; 3] = ["disjoint groups", "region sum", "box indexer"];

pub fn read(line: &Line, json: &Value) -> Result<Puzzle> {
    let wrong = |what: String| line.wrong(format!("this link {what}"));
    let (shape, cells) = grid(json).map_err(wrong)?;
    let mut items = Items::new(shape);
    for (key, value) in json.as_object().into_iter().flatten() {
        if !DRAWINGS.contains(&key.as_str()) && !OTHERS.contains(&key.as_str()) {
            items.read(key, value).map_err(wrong)?;
        }
    }
    items.read_negative(&json["negative"]).map_err(wrong)?;
    let settings = Settings::of(json);
    for &name in &settings.clues {
        if !items.clues.iter().any(|clue| clue.0 == name) {
            items.add(name, Sites::new(), None);
        }
    }
    let mut givens = Vec::new();
    for (cell, keys) in shape.cells().zip(&cells) {
        let candidates = list(&keys["givenPencilMarks"]);
        if keys["given"] == true && !keys["value"].is_null() {
            givens.push((cell, number(&keys["value"]).unwrap_or(0)));
        } else if !candidates.is_empty() {
            let digits = candidates.iter().map(|digit| number(digit).or(Some(0))).collect();
            items.add("candidates", [cell][..].into(), Some(Print::Numbers(digits)));
        }
    }

    let needs_boxes = items.clues.iter().any(|clue| ABOUT_BOXES.contains(&clue.0));
    let (family, mut sheet) = family(shape, &cells, needs_boxes).map_err(wrong)?;
    let words = |key: &str| json[key].as_str().map(label).filter(|words| !words.is_empty());
    sheet.title = words("title").map(Into::into);
    let span = Span::of_line(line);
    let found = |(name, cells, print)| Item::named(name, cells, print, &span);
    sheet.clues = items.clues.into_iter().map(found).collect();
    let template = shipped::find(family).map_err(|why| span.complain(why))?.template()?;
    let mut puzzle = compile(template, sheet)?;
    for (place, (cell, digit)) in givens.into_iter().enumerate() {
        let no_digit =
            |_| wrong(format!("gives no digit from 1 to {} at {}", shape.rows, shape.name(cell)));
        let symbol = puzzle.board().alphabet.symbol(&digit.to_string()).map_err(no_digit)?;
        puzzle.clues.insert(place, Entry::new(Rule::given(cell, symbol), Some(line)));
    }

    let own = sentences(&puzzle);
    let ruleset = settings.rules.iter().flat_map(|text| text.lines()).map(label);
    let prose = join(ruleset.filter(|line| !line.is_empty() && !own.contains(line)), "\n");
    let mut unread = unread::drawings(json, &cells);
    if items.has_unread_cage {
        unread.push("cages with words");
    }
    if let Some(family) = Arc::get_mut(&mut puzzle.family) {
        (family.author, family.prose) = (words("author"), Some(prose).filter(|p| !p.is_empty()));
        let mut warn = |what| {
            family.warnings.push(wrong(what).remark("only its listed constraints are used"));
        };
        if !unread.is_empty() {
            warn(format!("has {} that state no rule", listing(unread, "and")));
        }
        if !settings.unknown.is_empty() {
            let names = listing(settings.unknown.iter().map(|name| quote(name)), "and");
            warn(format!("has SudokuPad settings that are not known: {}", clip(&names, 200)));
        }
    }
    Ok(puzzle)
}

/// The board, and the keys of each cell.
fn grid(json: &Value) -> Result<(Shape, Vec<&Value>), String> {
    let side = number(&json["size"]).ok_or("has no size")?;
    if !(1..=limits::SYMBOLS as i64).contains(&side) {
        return Err(format!("has the size {side}, and the limit is 1 to {}", limits::SYMBOLS));
    }
    let (side, rows) = (side as usize, list(&json["grid"]));
    if rows.len() != side || rows.iter().any(|row| list(row).len() != side) {
        return Err(format!("has no grid of {side}×{side}"));
    }
    Ok((Shape { rows: side, columns: side }, rows.iter().flat_map(list).collect()))
}

/// The region that a cell is in unless it says otherwise.
pub fn default_region(shape: Shape, cell: Cell) -> usize {
    let size = shape.default_box().unwrap_or(Shape { rows: 1, columns: shape.columns });
    let (row, column) = shape.locate(cell);
    row / size.rows * size.rows + column / size.columns
}

/// The family that has these regions.
fn family(
    shape: Shape,
    cells: &[&Value],
    needs_boxes: bool,
) -> Result<(&'static str, Sheet), String> {
    let mut regions = std::collections::BTreeMap::<i64, Vec<Cell>>::new();
    let mut is_default = true;
    for (cell, keys) in shape.cells().zip(cells) {
        let default = default_region(shape, cell) as i64;
        let region = match keys.get("region") {
            None => Some(default),
            Some(Value::Null) => None,
            Some(region) => Some(number(region).ok_or("has a region that is no number")?),
        };
        is_default &= region == Some(default);
        region.into_iter().for_each(|region| regions.entry(region).or_default().push(cell));
    }
    let regions: Vec<Vec<Cell>> = regions.into_values().collect();
    if let Some(region) = regions.iter().find(|region| region.len() > shape.rows) {
        return Err(format!(
            "has a region of {} cells, at {}",
            region.len(),
            shape.name(region[0])
        ));
    }
    let is_line = |region: &Vec<Cell>| {
        let apart = |&cell: &Cell| shape.distance(region[0], cell);
        region.iter().all(|cell| apart(cell).0 == 0) || region.iter().all(|cell| apart(cell).1 == 0)
    };
    let sheet = Sheet::square(shape.rows);
    Ok(if is_default && shape.default_box().is_some() {
        ("sudoku", sheet)
    } else if !needs_boxes && regions.iter().all(is_line) {
        ("latin", sheet)
    } else {
        ("jigsaw", Sheet { regions: Some(Regions::numbered(shape, &regions)), ..sheet })
    })
}

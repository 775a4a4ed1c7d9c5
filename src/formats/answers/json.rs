//! An answer as `solve --json` prints it, or just its solution, or just that one's grid.
//!
//! Its keys say some things twice. Any that can be worked out may be missing, and those that are
//! there must agree.

use serde_json::Value;

use super::claim::Claim;
use super::facts;
use super::filling::Filling;
use crate::board::{Board, Layer, On, Point, Shape, coordinates};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::json::{Object, past_list, word};
use crate::text::{Line, Lines, counted, join, quote};

/// Those of a solution.
const KEYS: [&str; 6] = ["grid", "lines", "dominoes", "regions", "layers", "facts"];

/// Whether a text starts as JSON does.
pub fn is_next(lines: &mut Lines) -> Result<bool> {
    const BLANK_LINES: usize = 100;
    for index in 0..BLANK_LINES {
        let Some(line) = lines.peek(index)? else { break };
        let text = past_list(line.text()).trim_end();
        if !text.is_empty() {
            let keys = text.strip_prefix('{').map(str::trim_start);
            return Ok(keys.is_some_and(|keys| keys.is_empty() || keys.starts_with('"')));
        }
    }
    Ok(false)
}

/// What some lines claim, if they are one object or one list of rows.
pub fn whole(puzzle: &Puzzle, lines: &[Line]) -> Option<Claim> {
    let text = join(lines.iter().map(Line::text), "\n");
    match serde_json::from_str(&text) {
        Ok(Value::Object(object)) => Some(claim(puzzle, &object)),
        Ok(rows) if rows[0].is_array() => {
            Some(claim(puzzle, &Object::from_iter([("grid".into(), rows)])))
        }
        Err(error) if text.trim_start().starts_with("{\"") => {
            Some(Claim::Unusable(format!("this is not valid JSON: {error}")))
        }
        _ => None,
    }
}

/// The puzzle that an object is for. One that holds a puzzle has the number from its own batch, so
/// it goes by its place, as that puzzle does.
pub fn number(object: &Object) -> Option<usize> {
    let holds_puzzle = object.contains_key("text") || object.contains_key("sheet");
    object.get("puzzle").filter(|_| !holds_puzzle)?.as_u64()?.try_into().ok()
}

pub fn claim(puzzle: &Puzzle, object: &Object) -> Claim {
    if let Some(other) = number(object).filter(|&number| number != puzzle.number) {
        return Claim::Unusable(format!("the answer in its place is for puzzle {other}"));
    }
    let listed = object.get("solutions").and_then(Value::as_array).into_iter().flatten();
    let is_solution = KEYS.iter().any(|&key| object.contains_key(key));
    let solutions: Vec<_> =
        listed.map(Value::as_object).chain(is_solution.then_some(Some(object))).collect();
    let why = match (&solutions[..], object.get("status").map(word).as_deref()) {
        ([], Some("none")) => return Claim::NoSolution,
        ([], Some(status)) => format!("it has the status {}, and no solution", quote(status)),
        ([] | [None], _) => "it has no `grid`, `lines` or `solutions` with one of those".into(),
        ([_], Some("none")) => "it has a solution, and says that there is none".into(),
        ([Some(only)], _) => {
            let mut filling = Filling::new(puzzle);
            match fill(&mut filling, only) {
                Ok(()) => return filling.finish(|layer| missing(puzzle.board(), layer)),
                Err(why) => why,
            }
        }
        (all, _) => format!("it has {} solutions, and not one", all.len()),
    };
    Claim::Unusable(why)
}

fn fill(filling: &mut Filling, solution: &Object) -> Result<(), String> {
    let board = filling.puzzle.board();
    let key = |name| solution.get(name).filter(|value| !value.is_null());
    if let Some(grid) = key("grid") {
        filling.grid(&board.layers[0], cells(board.shape, grid, "grid")?);
    }
    if let Some((lines, lattice)) = key("lines").zip(board.lattice.as_deref()) {
        filling.lines(lattice, &pairs(lattice.points, lines, "lines")?);
    }
    if let Some((dominoes, layer)) = key("dominoes").zip(board.pieces()) {
        filling.dominoes(layer, &pairs(board.shape, dominoes, "dominoes")?);
    }
    if board.borders().is_some()
        && let Some(regions) = key("regions")
    {
        filling.labels = cells(board.shape, regions, "regions")?;
    }
    for (name, value) in key("layers").and_then(Value::as_object).into_iter().flatten() {
        let layer = board.shown_layers().find(|layer| *layer.name == **name);
        let layer = layer.ok_or_else(|| format!("there is no layer {}", quote(name)))?;
        match layer.lattice() {
            Some(lattice) => filling.lines(lattice, &pairs(lattice.points, value, name)?),
            None => filling.grid(layer, cells(board.shape, value, name)?),
        }
    }
    if let Some(names) = key("facts") {
        let names = names.as_array().ok_or("`facts` is not a list")?;
        facts::put_all(filling, &Vec::from_iter(names.iter().map(word)));
        if KEYS.iter().all(|&other| other == "facts" || key(other).is_none()) {
            filling.leave_rest_empty();
        }
    }
    Ok(())
}

fn missing(board: &Board, layer: &Layer) -> String {
    match layer.on {
        _ if board.further_layers().any(|further| further == layer) => {
            format!("the layer {} is missing from `layers`", quote(&layer.name))
        }
        On::Lines(_) => "`lines` is missing".into(),
        On::Pieces => "`dominoes` is missing".into(),
        _ => "`grid` is missing".into(),
    }
}

/// The words of a grid in reading order.
fn cells(shape: Shape, grid: &Value, key: &str) -> Result<Vec<String>, String> {
    let row = |row: &Value| {
        let cells = row.as_array().filter(|cells| cells.len() == shape.columns)?;
        Some(Vec::from_iter(cells.iter().map(word)))
    };
    let rows = grid.as_array().filter(|rows| rows.len() == shape.rows);
    let rows: Option<Vec<_>> = rows.and_then(|rows| rows.iter().map(row).collect());
    rows.map(|rows| rows.concat()).ok_or_else(|| {
        let (rows, cells) = (counted(shape.rows, "list"), counted(shape.columns, "cell"));
        format!("{} is not {rows} of {cells}", quote(key))
    })
}

fn pairs(points: Shape, list: &Value, key: &str) -> Result<Vec<[Point; 2]>, String> {
    let point = |name: &Value| {
        let (row, column) = coordinates(name.as_str()?)?;
        points.get(row, column)
    };
    let pair = |item: &Value| {
        let ends = match item.as_array().map(Vec::as_slice) {
            Some([a, b]) => point(a).zip(point(b)).map(<[Point; 2]>::from),
            _ => None,
        };
        let item = quote(&item.to_string());
        ends.ok_or_else(|| format!("in {}, {item} is not two places of this board", quote(key)))
    };
    list.as_array()
        .ok_or_else(|| format!("{} is not a list", quote(key)))?
        .iter()
        .map(pair)
        .collect()
}

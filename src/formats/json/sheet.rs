//! A puzzle as data. It has the keys of its puzzle file, so it holds any puzzle, and reads back.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::front;
use crate::puzzle::Puzzle;
use crate::text::json::{Object, word};
use crate::text::{self, Line, Node, bare_or_quoted, counted, join, quoted};

/// The keys whose values are grids.
const GRIDS: [&str; 5] = ["givens", "marks", "corners", "between", "regions"];

/// Rows of symbols, marks or labels, with `.` for none. It is empty if the puzzle has no such grid.
type Grid = Vec<Vec<String>>;

/// A puzzle as data, under the keys of a puzzle file.
///
/// ```
/// let mut sheet = puzzlec::read("1.....2..3......")?[0].sheet();
/// assert_eq!((sheet.extends.as_deref(), sheet.size), (Some("sudoku"), [4, 4]));
/// sheet.givens[3][3] = "4".into();
/// assert_eq!(puzzlec::Format::Sudoku.part(&sheet.puzzle()?)?, "1.....2..3.....4\n");
/// # Ok::<(), puzzlec::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The shipped family that it builds on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extends: Option<String>,
    /// Its rows and columns.
    pub size: [usize; 2],
    /// The symbols that are given in the first layer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub givens: Grid,
    /// The marks in cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Grid,
    /// The marks on corners.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corners: Grid,
    /// The marks in and between cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub between: Grid,
    /// The label of each cell's region.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub regions: Grid,
    /// All its further keys, such as `top`, `parameters`, `clues` and rules of its own.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

impl Sheet {
    /// The puzzle that it describes. A mistake in it is an error, as in a puzzle file.
    pub fn puzzle(&self) -> Result<Puzzle> {
        let keys = json!(self).as_object().cloned().unwrap_or_default();
        read(&keys, &Line::new(&"<sheet>".into(), 1, String::new()))
    }
}

impl Puzzle {
    /// It as data. Its size, boxes and parameters are there even where its family implies them.
    pub fn sheet(&self) -> Sheet {
        let board = self.board();
        let mut keys = keys_of(&front::write(self));
        keys.shift_remove("size");
        let uses_boxes = board.uses_boxes || self.family.uses.boxes && board.regions.is_none();
        if uses_boxes && let Some(boxes) = board.boxes {
            keys.insert("box".into(), json!([boxes.rows, boxes.columns]));
        }
        // Of several with one name, the first counts.
        for (name, value) in board.parameters.iter().rev() {
            let value = keys_of(&format!("value = {value}")).remove("value");
            keys.entry("parameters").or_insert(json!({}))[name] = json!(value);
        }
        let [givens, marks, corners, between, regions] = GRIDS.map(|key| {
            let text = keys.shift_remove(key).as_ref().map(word).unwrap_or_default();
            text.lines().map(|row| row.split_whitespace().map(String::from).collect()).collect()
        });
        let extends = keys.shift_remove("extends").as_ref().map(word);
        let size = [board.shape.rows, board.shape.columns];
        Sheet { extends, size, givens, marks, corners, between, regions, other: keys }
    }
}

/// The keys of a puzzle file that puzzlec has written.
fn keys_of(file: &str) -> Object {
    Node::shipped(file, "").as_ref().map(object).unwrap_or_default()
}

fn object(table: &Node) -> Object {
    table.fields().iter().map(|field| (field.key.clone(), value(&field.node))).collect()
}

fn value(node: &Node) -> Value {
    match &node.value {
        text::Value::Integer(number) => json!(number),
        text::Value::Text(text) => json!(**text),
        text::Value::Flag(flag) => json!(flag),
        text::Value::List(items) => items.iter().map(value).collect(),
        text::Value::Table(_) => object(node).into(),
        text::Value::Other => node.to_string().parse::<f64>().ok().into(),
    }
}

/// Reads the keys as a puzzle file, all of which counts as written on `line`.
pub fn read(keys: &Object, line: &Line) -> Result<Puzzle> {
    let (mut lines, mut widths) = (Vec::new(), Vec::new());
    for (key, value) in keys.iter().filter(|key| !key.1.is_null()) {
        let value = match (value.as_array(), GRIDS.iter().position(|grid| grid == key)) {
            (Some(rows), Some(_)) if rows.is_empty() => continue,
            (Some(rows), Some(grid)) => {
                widths.extend(rows.iter().filter_map(|row| Some((grid, row.as_array()?.len()))));
                quoted(&join(rows.iter().map(row), "\n"))
            }
            _ => toml(value),
        };
        lines.push(line.with_text(format!("{} = {value}", bare_or_quoted(key))));
    }
    if lines.is_empty() {
        return Err(line.wrong("this `sheet` is empty").into());
    }
    let puzzle = front::read(lines, None)?;
    // In a file, a row that is one word is a cell for each character. In a list it must not be.
    let shape = puzzle.board().shape;
    let shapes = [shape, shape, shape.corners(), shape.halves(), shape];
    match widths.iter().find(|&&(grid, width)| width != shapes[grid].columns) {
        None => Ok(puzzle),
        Some(&(grid, width)) => {
            let (key, cells, wanted) = (GRIDS[grid], counted(width, "cell"), shapes[grid].columns);
            let error = line.wrong(format!("a row of `{key}` has {cells}, and not {wanted}"));
            Err(error.help("a cell has no spaces, and a board of one column needs `size`").into())
        }
    }
}

fn row(row: &Value) -> String {
    let cell = |cell| Some(word(cell)).filter(|word| !word.trim().is_empty()).unwrap_or(".".into());
    row.as_array().map_or_else(|| word(row), |cells| join(cells.iter().map(cell), " "))
}

fn toml(value: &Value) -> String {
    match value {
        Value::String(_) | Value::Null => quoted(&word(value)),
        Value::Array(items) => format!("[{}]", join(items.iter().map(toml), ", ")),
        Value::Object(keys) => {
            let field = |(key, value): (&String, _)| format!("{} = {}", quoted(key), toml(value));
            format!("{{ {} }}", join(keys.iter().filter(|key| !key.1.is_null()).map(field), ", "))
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

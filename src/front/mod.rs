//! The front end: from a puzzle file, or a sheet and a family, to a puzzle whose rules are grounded.
//!
//! ```text
//! files ─parse, check→ Template ┐
//!       puzzle ─read→ Sheet ────┴─compile→ Puzzle
//! ```

mod blank;
mod board;
mod design;
mod edit;
mod entry;
mod format_1;
mod instance;
mod kinds;
mod layers;
mod listing;
mod marks;
mod measure;
pub mod parameters;
mod rooms;
pub mod shipped;
mod size;
mod template;
mod typed;
mod write;

use std::io::Read;
use std::path::Path;

pub use blank::{blank, with_fewer_shapes};
pub use design::flaws;
pub use edit::{Edit, edit, erase};
pub use instance::{compile, instantiate, lay_out};
pub use kinds::{is_same_name, of_mark as kind_of_mark};
pub use listing::Listing;
pub use marks::OUTSIDE;
pub use measure::Gauge;
pub use rooms::wall_name;
pub use size::has_size;
pub use typed::labelled;
pub use write::{entry as write_entry, write};

use crate::error::Result;
use crate::limits;
use crate::puzzle::{Item, Puzzle, Sheet};
use crate::text::{Line, Lines, Node};

/// The highest version of the format that this release reads.
const VERSION: i64 = 2;

const KEYS: [&str; 36] = [
    "format",
    "title",
    "task",
    "group",
    "other_names",
    "author",
    "prose",
    "extends",
    "size",
    "symbols",
    "attributes",
    "box",
    "regions",
    "givens",
    "answer",
    "rules",
    "implied",
    "clues",
    "clue",
    "marks",
    "corners",
    "between",
    "top",
    "bottom",
    "left",
    "right",
    "walls",
    "holes",
    "lines",
    "parallel",
    "parameters",
    "generate",
    "levels",
    "layers",
    "define",
    "codecs",
];

pub fn is_key_line(text: &str) -> bool {
    let key = text.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
    key.is_some_and(|key| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
}

pub fn is_file_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// At least one line.
pub fn all_lines(lines: &mut Lines) -> Result<Vec<Line>> {
    let all = lines.take_rest("this puzzle's text")?;
    if all.is_empty() { Err(lines.error("this file is empty").into()) } else { Ok(all) }
}

fn lines_of(input: impl Read + Send, name: &str) -> Result<Vec<Line>> {
    all_lines(&mut Lines::new(input, name, limits::TEXT))
}

/// The puzzle in at least one line. Without a `folder` it can extend only shipped families.
pub fn read(lines: Vec<Line>, folder: Option<&Path>) -> Result<Puzzle> {
    instantiate(&template::check(template::load(lines, folder)?)?, &Sheet::default())
}

/// One item of `rules` or `clues`, from its text. It may count as written on some line of a file.
pub fn written(item: &str, line: Option<&Line>) -> Result<Item> {
    let text = format!("clue = {item}");
    let file = Node::parse(match line {
        Some(line) => vec![line.with_text(text)],
        None => lines_of(text.as_bytes(), "the new clue")?,
    })?;
    file.allow_keys(&["clue"])?;
    Ok(Item::Written(file.require("clue")?.clone()))
}

//! Puzzle files: a family or a puzzle in TOML, perhaps on top of the files that it extends.

mod board;
mod edit;
mod emblems;
mod entry;
mod instance;
mod kinds;
mod layers;
mod marks;
mod measure;
mod placing;
pub mod shipped;
mod size;
mod template;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use edit::{Edit, Sort, edit, erase};
pub use instance::{instantiate, instantiate_with};
pub use marks::{Found, Markings};
pub use measure::{kinds_to_generate, measure};
pub use write::{entry as write_entry, write};

use crate::error::Result;
use crate::formats::Parser;
use crate::limits;
use crate::puzzle::{Puzzle, Sheet};
use crate::text::{Line, Lines};

/// The highest version of the format that this release reads.
const VERSION: i64 = 2;

const KEYS: [&str; 28] = [
    "layers",
    "format",
    "title",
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
    "clues",
    "clue",
    "marks",
    "corners",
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
];

pub fn is_key_line(text: &str) -> bool {
    let key = text.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
    key.is_some_and(|key| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
}

pub fn is_file_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

pub struct Toml {
    pub folder: Option<PathBuf>,
    pub finished: bool,
}

impl Parser for Toml {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        if std::mem::replace(&mut self.finished, true) || lines.peek(0)?.is_none() {
            return Ok(None);
        }
        read(all_lines(lines)?, self.folder.as_deref()).map(Some)
    }
}

/// At least one line.
fn all_lines(lines: &mut Lines) -> Result<Vec<Line>> {
    let (mut all, mut size) = (Vec::new(), 0);
    while let Some(line) = lines.take()? {
        size += line.text().len() + 1;
        if size > limits::TEXT {
            return Err(line.wrong("this puzzle's text is past the limit of 1 MB").into());
        }
        all.push(line);
    }
    if all.is_empty() { Err(lines.error("this file is empty").into()) } else { Ok(all) }
}

/// The puzzle in at least one line. Without a `folder` it can extend only shipped families.
pub fn read(lines: Vec<Line>, folder: Option<&Path>) -> Result<Puzzle> {
    instantiate(&Arc::new(template::load(lines, folder)?), &Sheet::default())
}

/// A puzzle as it will be when its file is read, with its clues on its board.
pub fn reread(puzzle: &Puzzle) -> Result<Puzzle> {
    let text = write(puzzle);
    let read = read(all_lines(&mut Lines::new(text.as_bytes(), "generated", limits::TEXT))?, None)?;
    Ok(Puzzle { format: puzzle.format, layout: puzzle.layout, ..read })
}

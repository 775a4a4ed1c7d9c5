//! Puzzle files: a family or a puzzle in TOML, perhaps on top of the files that it extends.

mod board;
mod entry;
pub mod shipped;
mod template;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use write::{entry as write_entry, write};

use super::Parser;
use crate::board::Role;
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Family, Format, Layout, Puzzle, Sheet, Template};
use crate::text::{InputError, Line, Lines, Node};
use entry::Entries;

/// The version of the format that this release writes, and the highest that it reads.
const VERSION: i64 = 1;

const KEYS: [&str; 12] = [
    "format",
    "title",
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

/// The puzzle that a template describes, on the board of `sheet`.
pub fn instantiate(template: &Arc<Template>, sheet: &Sheet) -> Result<Puzzle> {
    let Template { own, shipped, .. } = &**template;
    let mut board = board::read(template, sheet)?;
    for node in [appended(shipped, "rules"), appended(own, "rules"), appended(own, "clues")]
        .into_iter()
        .flatten()
    {
        (entry::kind(node)?.prepare)(&mut board).map_err(|why| node.error(why))?;
    }
    if let Some(answer) = template.get("answer")
        && answer.choice("answer", &[("symbols", false), ("tiling", true)])?
    {
        let layer = board.layers.iter_mut().find(|layer| layer.role == Role::Witness);
        let no_tiling = || answer.error("the answer cannot be the tiling without a `tiling` rule");
        layer.ok_or_else(no_tiling)?.role = Role::Answer;
    }

    let mut entries = Entries::new(&board);
    // A shipped rule that does not suit the board is the fault of the file that changed the board.
    let blame = |error: InputError| match template.get_own("size").or(template.get_own("extends")) {
        Some(culprit) => error.moved_to(culprit.error("")),
        None => error,
    };
    let mut rules = entries.read(appended(shipped, "rules")).map_err(blame)?;
    let inherited = rules.len();
    rules.extend(entries.read(appended(own, "rules"))?);
    let mut clues =
        template.get("givens").map_or(Ok(Vec::new()), |givens| board::givens(givens, &board))?;
    clues.extend(entries.read(appended(own, "clues"))?);

    let mut family = Family::new(template.clone(), Arc::new(board), rules);
    family.inherited = inherited;
    family.title = match sheet.title {
        Some(title) => Some(title.into()),
        None => template.get("title").map(Node::label).transpose()?,
    };
    if let Some(node) = template.get_own("regions") {
        let entries = family.rules.iter().chain(&clues);
        family.warnings.extend(board::odd_regions(node, &family.board, entries));
    }
    if own.is_empty() && sheet.regions.is_none() && family.board.regions.is_some() {
        let message =
            "these are the family's sample regions; for others, use a file that extends it";
        family.warnings.push(InputError::new(message));
    }
    Ok(Puzzle::new(Arc::new(family), clues, Format::Toml, Layout::Rows))
}

/// The items of a list in all `files`, the most basic file's first.
fn appended<'a>(files: &'a [Node], key: &'a str) -> impl Iterator<Item = &'a Node> {
    files.iter().rev().filter_map(move |file| file.get(key)).flat_map(Node::items)
}

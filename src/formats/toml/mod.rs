//! Puzzle files: a family or a puzzle in TOML, perhaps on top of the files that it extends.

mod board;
mod entry;
mod families;
mod write;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use families::{FAMILIES, Variants, cached, find_family, shipped, variant};
pub use write::{entry as write_entry, write};

use super::Parser;
use crate::board::Role;
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Family, Layout, Puzzle};
use crate::text::{InputError, Line, Lines, Node, quote};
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

fn lines_of(text: &str, name: &str) -> Result<Vec<Line>> {
    all_lines(&mut Lines::new(text.as_bytes(), name, limits::TEXT))
}

/// The puzzle in at least one line. Without a `folder` it can extend only shipped families.
pub fn read(lines: Vec<Line>, folder: Option<&Path>) -> Result<Puzzle> {
    Layers::load(lines, folder)?.puzzle()
}

/// A file, then the one that it extends, and so on.
struct Layers {
    files: Vec<Node>,
    /// The first shipped family among them, and its place in `files`.
    base: Option<(&'static str, usize)>,
    /// The files that `extends` led to.
    paths: Vec<PathBuf>,
}

impl Layers {
    fn load(mut lines: Vec<Line>, folder: Option<&Path>) -> Result<Self> {
        let mut layers = Self { files: Vec::new(), base: None, paths: Vec::new() };
        let mut folder = folder.map(Path::to_owned);
        loop {
            let file = Node::parse(lines)?;
            if let Some(format) = file.get("format")
                && format.integer()? != VERSION
            {
                let message = format!(
                    "this file is in format {}, and this puzzlec reads format {VERSION}",
                    format.integer()?
                );
                return Err(format.error(message).into());
            }
            file.allow_keys(&KEYS)?;
            file.exclude("symbols", "attributes")?;
            let Some(extends) = file.get("extends") else {
                layers.files.push(file);
                return Ok(layers);
            };
            let name = extends.text()?;
            if is_file_name(Path::new(name)) {
                let path = folder
                    .ok_or_else(|| extends.error("only a file can extend another file"))?
                    .join(name);
                let unreadable =
                    |error| extends.error(format!("cannot read {}: {error}", quote(name)));
                let real = path.canonicalize().map_err(unreadable)?;
                if layers.paths.contains(&real) {
                    return Err(extends.error("`extends` goes round in a cycle").into());
                } else if layers.paths.len() == limits::EXTENDS {
                    return Err(extends
                        .error(format!("`extends` is past the limit of {} deep", limits::EXTENDS))
                        .into());
                }
                layers.paths.push(real);
                let input = File::open(&path).map_err(unreadable)?;
                lines = all_lines(&mut Lines::new(input, &path.to_string_lossy(), limits::TEXT))?;
                folder = path.parent().map(Path::to_owned);
            } else {
                let (name, text) =
                    FAMILIES[find_family(name).map_err(|why| extends.span.complain(why))?];
                layers.base.get_or_insert((name, layers.files.len() + 1));
                lines = lines_of(text, &format!("encodings/{name}.toml"))?;
            }
            layers.files.push(file);
        }
    }

    /// The user's own files, and the shipped ones that they extend.
    fn own_and_shipped(&self) -> (&[Node], &[Node]) {
        self.files.split_at(self.base.map_or(self.files.len(), |(_, start)| start))
    }

    /// The value in the nearest file that has one. A shipped family's regions are only a sample.
    fn get(&self, key: &str) -> Option<&Node> {
        let files = if key == "regions" { self.own_and_shipped().0 } else { &self.files };
        files.iter().find_map(|file| file.get(key))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let mut board = board::read(self)?;
        let (own, shipped) = self.own_and_shipped();
        for node in appended(&self.files, "rules").chain(appended(own, "clues")) {
            (entry::kind(node)?.prepare)(&mut board).map_err(|why| node.error(why))?;
        }
        if let Some(answer) = self.get("answer")
            && answer.choice("answer", &[("symbols", false), ("tiling", true)])?
        {
            let no_tiling =
                || answer.error("the answer cannot be the tiling without a `tiling` rule");
            board
                .layers
                .iter_mut()
                .find(|layer| layer.role == Role::Witness)
                .ok_or_else(no_tiling)?
                .role = Role::Answer;
        }
        let mut entries = Entries::new(&board);
        // A shipped rule that does not suit the board is the fault of the file that changed the board.
        let culprit = ["size", "extends"]
            .into_iter()
            .find_map(|key| own.iter().find_map(|file| file.get(key)));
        let blame = |error: InputError| {
            culprit.into_iter().fold(error, |error, node| error.moved_to(node.error("")))
        };
        let mut rules = entries.read(appended(shipped, "rules")).map_err(blame)?;
        let inherited = rules.len();
        rules.extend(entries.read(appended(own, "rules"))?);
        let mut clues =
            self.get("givens").map_or(Ok(Vec::new()), |givens| board::givens(givens, &board))?;
        clues.extend(entries.read(appended(own, "clues"))?);

        let mut family = Family::new(Arc::new(board), rules);
        family.base = self.base.map(|(name, _)| (name, inherited));
        family.files.clone_from(&self.paths);
        if let Some(node) = self.get("regions") {
            family.warnings.extend(board::odd_regions(
                node,
                &family.board,
                family.rules.iter().chain(&clues),
            ));
        }
        family.title = self.get("title").map(Node::label).transpose()?;
        Ok(Puzzle::new(Arc::new(family), clues, Layout::Rows))
    }
}

/// The items of a list in all `files`, the most basic file's first.
fn appended<'a>(files: &'a [Node], key: &'a str) -> impl Iterator<Item = &'a Node> {
    files.iter().rev().filter_map(move |file| file.get(key)).flat_map(Node::items)
}

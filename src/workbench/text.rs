//! The page's text as a file of puzzles. It is read by [`Reader::new`], which opens no file, and one
//! puzzle at a time, so that a long text takes little memory and its reading can be stopped.

use crate::{Error, Format, Options, Puzzle, Reader};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::Tally;
use crate::budget::Budget;

/// So many copies of one puzzle are told apart in a text.
const COPIES: usize = 4;

/// A puzzle that cannot be read keeps its place, so that those after it can be reached.
type Item = Result<Puzzle, Error>;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub text: &'a str,
    /// The puzzle that is shown, counting from 0. Past the end, it is the last.
    pub index: usize,
    pub options: &'a Options,
}

/// What there is in the whole of a text.
pub struct Survey {
    pub count: usize,
    pub index: usize,
    pub shown: Item,
    /// The first in any other puzzle.
    pub mistake: Option<Error>,
}

/// A text after a change to one of its puzzles.
#[derive(Serialize)]
pub struct Changed {
    text: String,
    index: usize,
    /// Whether more than that puzzle was written anew, so that comments or other puzzles may be gone.
    is_rewritten: bool,
}

impl<'a> Text<'a> {
    fn items(self) -> impl Iterator<Item = Result<Item>> + 'a {
        let (budget, mut tally) = (Budget::of(self.options), Tally::new("on the page"));
        Reader::new(self.text.as_bytes(), "text").map(move |item| {
            budget.spend(0)?;
            tally.add(item.as_ref().ok())?;
            Ok(item)
        })
    }

    /// It reads no further than the puzzle that is shown.
    pub fn puzzle(self) -> Result<Puzzle> {
        let mut last = None;
        for item in self.items().take(self.index.saturating_add(1)) {
            last = Some(item?);
        }
        Ok(last.context("there is no puzzle in this text")??)
    }

    pub fn survey(self) -> Result<Survey> {
        let mut items = self.items();
        let first = items.next().context("there is no puzzle in this text")??;
        let mut survey = Survey { count: 1, index: 0, shown: first, mistake: None };
        for item in items {
            let mut other = item?;
            if survey.count <= self.index {
                survey.index = survey.count;
                std::mem::swap(&mut survey.shown, &mut other);
            }
            survey.count += 1;
            survey.mistake = survey.mistake.or(other.err());
        }
        Ok(survey)
    }

    /// Changes the puzzle that is shown, and as little else as it can. The change also names a
    /// format. If that cannot hold the file, the puzzle becomes a puzzle file of its own. A puzzle file
    /// takes the format of its contest as soon as that can hold it.
    pub fn change(
        self,
        change: impl FnOnce(&Puzzle) -> Result<(Puzzle, Format)>,
    ) -> Result<Changed> {
        let Survey { count, index, shown, .. } = self.survey()?;
        let (own, old) = (Self { index, ..self }, shown?);
        let (new, format) = change(&old)?;
        let file = Format::Toml.part(&new)?;
        if file == Format::Toml.part(&old)? {
            return Ok(Changed { text: self.text.into(), index, is_rewritten: false });
        }
        let is_comment = |line: &&str| line.starts_with('#') || line.trim().is_empty();
        let comments: String = self.text.split_inclusive('\n').take_while(is_comment).collect();
        // A text that is just its one puzzle, as that would be written, has nothing else to lose.
        let is_rewritten =
            count > 1 || self.text[comments.len()..].trim() != alone(&old, old.format())?.trim();
        let format = if format == Format::Toml { new.contest().unwrap_or(format) } else { format };
        if let Some(part) = faithful_part(&new, format, old.format()) {
            if format == old.format()
                && let Some(text) = own.spliced(&old, format, &part)
            {
                return Ok(Changed { text, index, is_rewritten: false });
            }
            if let Ok(text) = own.rewritten(&comments, count, format, &part)
                && (Text { text: &text, ..own }).has(format, &part)
            {
                return Ok(Changed { text, index, is_rewritten });
            }
        }
        Ok(Changed { text: comments + &file, index: 0, is_rewritten })
    }

    /// Whether the puzzle that is shown is written as `part`.
    fn has(self, format: Format, part: &str) -> bool {
        self.puzzle().is_ok_and(|puzzle| format.part(&puzzle).is_ok_and(|own| own == part))
    }

    /// The text with `part` in place of the old puzzle, if that stands in it just as it would be written.
    fn spliced(self, old: &Puzzle, format: Format, part: &str) -> Option<String> {
        let old = format.part(old).ok()?;
        let splice = |(start, old): (usize, &str)| {
            [&self.text[..start], part.trim_end(), &self.text[start + old.len()..]].concat()
        };
        let mut texts = self.text.match_indices(old.trim_end()).take(COPIES).map(splice);
        texts.find(|text| Text { text, ..self }.has(format, part))
    }

    /// All the puzzles written anew, with `part` for the one that is shown.
    fn rewritten(self, top: &str, count: usize, format: Format, part: &str) -> Result<String> {
        let (start, end) = format.frame(count)?;
        let mut text = format!("{top}{start}");
        for (index, item) in self.items().enumerate() {
            let puzzle = item??;
            text += &if index == self.index { part.into() } else { format.part(&puzzle)? };
        }
        Ok(text + &end)
    }
}

/// A puzzle's part of a file, unless the format would move or drop a clue or a wall, or would drop a
/// title that its `earlier` format has kept.
fn faithful_part(puzzle: &Puzzle, format: Format, earlier: Format) -> Option<String> {
    let part = format.part(puzzle).ok()?;
    if format == Format::Toml {
        return Some(part);
    }
    let (start, end) = format.frame(1).ok()?;
    let text = format!("{start}{part}{end}");
    let read = Reader::new(text.as_bytes(), "text").format(format).next()?.ok()?;
    let labels = |puzzle| {
        let file = Format::Toml.part(puzzle).unwrap_or_default();
        Vec::from_iter(file.lines().filter(|line| is_label(line)).map(String::from))
    };
    let keeps_labels = format == earlier || labels(puzzle) == labels(&read);
    (keeps_labels && puzzle.inventory().is_laid_out_like(&read.inventory())).then_some(part)
}

/// Whether a line of a puzzle file only tells about the puzzle.
fn is_label(line: &str) -> bool {
    ["title = ", "author = ", "prose = "].iter().any(|key| line.starts_with(key))
}

/// One puzzle as a text of its own: in `format` if that can hold it, and else as a puzzle file.
pub fn alone(puzzle: &Puzzle, format: Format) -> Result<String> {
    match crate::convert(std::slice::from_ref(puzzle), format) {
        Ok(text) if crate::read(&text).is_ok() => Ok(text),
        _ => Ok(Format::Toml.part(puzzle)?),
    }
}

/// What a game is kept under: the FNV-1a hash of its puzzle file, without its title and with its
/// clues in order.
pub fn identity(puzzle: &Puzzle) -> Result<String> {
    let file = Format::Toml.part(puzzle)?;
    let lines = file.lines().filter(|line| !is_label(line));
    let (mut items, keys): (Vec<&str>, Vec<&str>) =
        lines.partition(|line| line.starts_with("  {") || line.starts_with("  \""));
    items.sort_unstable();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = [keys, items].concat().join("\n").bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    Ok(format!("{hash:016x}"))
}

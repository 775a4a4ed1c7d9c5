//! Links of f-puzzles and SudokuPad, one a line.
//!
//! A link is compressed JSON. A row of [`keys::KEYS`] ties each of its keys to a named clue, which has
//! the rules.

mod items;
mod keys;
mod link;
mod plain;
mod read;
mod settings;
mod unread;
mod write;

pub use link::has_link;
pub use write::{amend, write};

use super::{Parser, recognise};
use crate::error::Result;
use crate::puzzle::{Format, Puzzle};
use crate::text::Lines;

pub struct Links;

impl Parser for Links {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        while let Some(line) = lines.take()? {
            let text = line.text().trim_start();
            if text.starts_with('#') {
                continue;
            } else if has_link(text) {
                let (format, json) = link::open(&line)?;
                let puzzle = read::read(&line, &json)?;
                return Ok(Some(Puzzle { format, ..puzzle }));
            }
            recognise::refuse_other_format(&line, Format::FPuzzles)?;
            if link::may_be_data(text) {
                let error = line.wrong("this is no f-puzzles or SudokuPad link");
                return Err(error.remark("a link is all on one line").into());
            }
        }
        Ok(None)
    }

    fn recovers(&self) -> bool {
        true
    }
}

//! Puzzle files, as one of the formats that a reader knows.

use std::path::PathBuf;

use super::Parser;
use crate::error::Result;
use crate::front::{all_lines, read};
use crate::puzzle::Puzzle;
use crate::text::Lines;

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

//! What the page says about a puzzle, beside its picture.

use crate::{InputError, Puzzle};
use anyhow::Result;
use serde_json::{Value, json};

use super::{text, wording};

/// The puzzle is one of `count` in its text.
pub fn describe(puzzle: &Puzzle, count: usize) -> Result<Value> {
    let notes: Vec<&str> = puzzle.warnings().iter().map(InputError::message).collect();
    Ok(json!({
        "identity": text::identity(puzzle)?,
        "alone": (count > 1).then(|| text::alone(puzzle, puzzle.format())).transpose()?,
        "title": puzzle.title(),
        "notes": notes,
        "asks": puzzle.warnings().iter().find_map(wording::remedy),
        "prose": puzzle.prose(),
        "inventory": puzzle.inventory(),
    }))
}

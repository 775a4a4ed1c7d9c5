//! What the page says about a puzzle, beside its picture.

use anyhow::Result;
use puzzlec::Puzzle;
use serde_json::{Value, json};

use super::text;

/// The puzzle is one of `count` in its text.
pub fn describe(puzzle: &Puzzle, count: usize) -> Result<Value> {
    let warnings = puzzle.warnings().iter().map(|warning| warning.message().to_owned());
    let notes: Vec<String> =
        warnings.chain(puzzle.prose().map(|prose| format!("not enforced: {prose}"))).collect();
    Ok(json!({
        "identity": text::identity(puzzle)?,
        "alone": (count > 1).then(|| text::alone(puzzle, puzzle.format())).transpose()?,
        "title": puzzle.title(),
        "notes": notes,
    }))
}

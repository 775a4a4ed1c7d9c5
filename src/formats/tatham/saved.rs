//! Saved games: records of `KEY:length:value`, of which three make the game ID.

use crate::error::Result;
use crate::text::{Line, Lines};

pub fn starts_saved_game(text: &str) -> bool {
    text.trim_start().starts_with("SAVEFILE:")
}

/// A record's value, which is a slice of its line.
pub fn value(line: &Line) -> &str {
    line.text().trim_end().splitn(3, ':').nth(2).unwrap_or_default()
}

/// Takes the records after `first`, and gives those of the game, its parameters and its
/// description. The player's moves are no part of the puzzle.
pub fn read(first: &Line, lines: &mut Lines) -> Result<[Line; 3]> {
    let mut records = Vec::new();
    while let Some(line) = lines.peek(0)? {
        let key = line.text().split_once(':').map(|(key, _)| key.trim());
        let is_record = key.is_some_and(|key| {
            !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase())
        });
        if key == Some("SAVEFILE") || !is_record && !line.text().trim().is_empty() {
            break;
        } else if key.is_some_and(|key| KEYS.contains(&key)) && records.len() <= KEYS.len() {
            records.push(line.clone());
        }
        lines.skip(1);
    }
    let find = |key: &str| {
        let found = records.iter().find(|line| line.text().trim_start().starts_with(key));
        let line = found.ok_or_else(|| first.wrong(format!("this saved game has no {key}")))?;
        let length = line.text().split(':').nth(1).and_then(|length| length.parse().ok());
        if length == Some(value(line).len()) {
            Ok(line.clone())
        } else {
            Err(line.wrong("this record does not have the length that it states"))
        }
    };
    let [game, parameters, description] = KEYS.map(find);
    Ok([game?, parameters?, description?])
}

/// `CPARAMS` are those of the game in progress. `PARAMS` are for the next one.
const KEYS: [&str; 3] = ["GAME", "CPARAMS", "DESC"];

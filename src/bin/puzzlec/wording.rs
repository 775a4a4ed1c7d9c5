//! Small helpers for what the commands say themselves.

use std::borrow::Cow;
use std::io;
use std::path::Path;

/// "1 puzzle", "2 puzzles".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's name, short and printable.
pub fn shown(path: &Path) -> String {
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    path.to_string_lossy().chars().take(300).map(printable).collect()
}

/// Puts what was being done before an error.
pub fn named(what: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{what}: {error}"))
}

/// `text` with each change of direction escaped as in JSON and TOML, so that it still reads back.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let changes_direction = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.is_ascii() || !text.contains(changes_direction) {
        return text.into();
    }
    let escaped = |c| if changes_direction(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    text.chars().map(escaped).collect::<String>().into()
}

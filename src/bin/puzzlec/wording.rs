//! Small helpers for what the commands say themselves.

use std::io;
use std::path::Path;

pub use puzzlec::{counted, harmless};

/// A file's name, short and printable.
pub fn shown(path: &Path) -> String {
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    path.to_string_lossy().chars().take(300).map(printable).collect()
}

/// Puts what was being done before an error.
pub fn named(what: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{what}: {error}"))
}

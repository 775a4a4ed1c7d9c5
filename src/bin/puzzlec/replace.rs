//! Writing one file, whole or not at all, and without harm to what is there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puzzlec::Error;

use super::exit::{guard_against_signals, partial_files};

/// As many as the system follows.
const MOST_LINKS: usize = 40;

/// Writes beside `path` and then renames, so the file keeps its links to it and its mode.
pub fn write(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let existing = path.metadata().ok();
    let is_file = existing.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(path) = target(path)?.filter(|_| is_file) else {
        // A device, a pipe or a redirected stream cannot be replaced, only written to.
        return content(&mut File::options().append(true).open(path)?);
    };
    if existing.is_some() {
        // Renaming would get round a file's protection.
        File::options().write(true).open(&path)?;
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    guard_against_signals()?;
    let mut file = {
        let mut partial = partial_files();
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        partial.push(file.path().to_owned());
        file
    };
    let temporary = file.path().to_owned();
    let written = (|| {
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        content(file.as_file_mut())?;
        Ok(file.persist(&path).map(drop).map_err(io::Error::from)?)
    })();
    partial_files().retain(|other| *other != temporary);
    written
}

/// Where the links from `path` lead, even if nothing is there yet. `None` if they pass through an
/// open file of this process, as `/dev/stdout` does.
fn target(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path);
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        if folder.starts_with("/proc") && folder.ends_with("fd") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

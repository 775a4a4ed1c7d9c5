//! The families that ship inside the binary. They are ordinary puzzle files.

use std::sync::{Arc, OnceLock};

use super::{Layers, lines_of};
use crate::error::Result;
use crate::puzzle::Family;
use crate::text::{Complaint, InputError, unknown};

macro_rules! families {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../encodings/", $name, ".toml")))),*]
    };
}

/// Each family's name and file.
pub const FAMILIES: [(&str, &str); 7] =
    families!["latin", "sudoku", "sudoku-x", "jigsaw", "sudominoku", "chocolate-fix", "dominosa"];

/// The place of a family in [`FAMILIES`].
pub fn find_family(name: &str) -> Result<usize, Complaint> {
    let names = FAMILIES.map(|(name, _)| name);
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| unknown("family", name, &names))
}

/// A shipped family, parsed once.
pub fn shipped(name: &str) -> Result<Arc<Family>> {
    static PARSED: [OnceLock<Arc<Family>>; FAMILIES.len()] = [const { OnceLock::new() }; _];
    let index =
        find_family(name).map_err(|(what, advice)| InputError::new(format!("{what}; {advice}")))?;
    cached(&PARSED[index], || {
        let (name, text) = FAMILIES[index];
        let mut layers = Layers::load(lines_of(text, &format!("encodings/{name}.toml"))?, None)?;
        layers.base = Some((name, layers.files.len()));
        let mut puzzle = layers.puzzle()?;
        // It is its own base, so that a puzzle file made from it has only to name it.
        if let Some(family) = Arc::get_mut(&mut puzzle.family) {
            family.base = Some((name, family.rules.len()));
        }
        Ok(puzzle.family)
    })
}

pub fn cached(
    slot: &OnceLock<Arc<Family>>,
    parse: impl Fn() -> Result<Arc<Family>>,
) -> Result<Arc<Family>> {
    match slot.get() {
        Some(family) => Ok(family.clone()),
        None => parse().map(|family| slot.get_or_init(|| family).clone()),
    }
}

/// The family in a puzzle file that a reader wrote, such as a shipped one at another size.
pub fn variant(text: &str) -> Result<Arc<Family>> {
    Ok(super::read(lines_of(text, "<family>")?, None)?.family)
}

/// Remembers the latest [`variant`], so that a run of puzzles of one kind shares it.
#[derive(Default)]
pub struct Variants(Option<(String, Arc<Family>)>);

impl Variants {
    pub fn get(&mut self, text: String) -> Result<Arc<Family>> {
        let known = self.0.take().filter(|(known, _)| *known == text);
        let family = known.map_or_else(|| variant(&text), |(_, family)| Ok(family))?;
        Ok(self.0.insert((text, family)).1.clone())
    }
}

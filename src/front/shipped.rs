//! The families that ship inside the binary. They are ordinary puzzle files, parsed when first used.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::kinds::{self, is_same_name};
use super::{Listing, instantiate, lines_of, template};
use crate::error::Result;
use crate::language::{Compiler, Scope};
use crate::puzzle::{ClueKind, Family, Files, Sheet, Template};
use crate::text::{Complaint, InputError, Node, unknown};

pub struct Shipped {
    pub listing: Listing,
    /// The family as format 1 has it, for the files that depend on its having no layers.
    plain: Option<&'static str>,
    /// What puzz.link calls it. The first is the one that is written.
    pub addresses: &'static [&'static str],
    /// What Simon Tatham's collection calls it.
    pub games: &'static [&'static str],
    template: OnceLock<Arc<Template>>,
    /// The family that was last made of it, which a run of puzzles of one size shares.
    latest: Mutex<Option<(Sheet, Arc<Family>)>>,
}

// `FAMILIES`, which has each file of encodings/ that has a title.
include!(concat!(env!("OUT_DIR"), "/families.rs"));

/// The named clues that any family may use.
pub const CLUES: &str = include_str!("../../encodings/clues.toml");

/// The name and the text of each named clue. Only those that a puzzle uses are ever parsed.
fn clue_tables() -> impl Iterator<Item = (&'static str, &'static str)> {
    let tables = CLUES.split("\n[clue.").skip(1);
    tables.filter_map(|table| Some((table.split_once("]\n")?.0.trim_matches('"'), table)))
}

pub fn clue_names<'a>() -> impl Iterator<Item = &'a str> {
    clue_tables().map(|(name, _)| name)
}

pub fn named_clue(wanted: &str) -> Option<Arc<ClueKind>> {
    static PARSED: Mutex<Vec<Arc<ClueKind>>> = Mutex::new(Vec::new());
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(kind) = parsed.iter().find(|kind| is_same_name(&kind.name, wanted)) {
        return Some(kind.clone());
    }
    let text = format!("[{}", clue_tables().find(|(name, _)| is_same_name(name, wanted))?.1);
    let kind = kinds::kind(Node::shipped(&text, "encodings/clues.toml")?.fields().first()?).ok()?;
    parsed.push(kinds::with_formula(kind, &mut Compiler::new(&Scope::plain())).ok()?);
    parsed.last().cloned()
}

/// The family that has this name, title or other name.
pub fn find(name: &str) -> Result<&'static Shipped, Complaint> {
    let found = FAMILIES.iter().find(|family| family.listing.name == name);
    found.or_else(|| FAMILIES.iter().find(|family| family.listing.is_called(name))).ok_or_else(
        || {
            let names: Vec<&str> =
                FAMILIES.iter().flat_map(|family| family.listing.names()).collect();
            match unknown("family", name, &names) {
                (what, advice) if advice.ends_with('?') => (what, advice),
                (what, _) => (what, "`puzzlec families` lists them all".into()),
            }
        },
    )
}

/// The shipped family of this name, on a board that `sheet` describes.
pub fn family(name: &str, sheet: &Sheet) -> Result<Arc<Family>> {
    find(name).map_err(|(what, advice)| InputError::new(format!("{what}; {advice}")))?.family(sheet)
}

impl Shipped {
    const fn new(
        listing: Listing,
        plain: Option<&'static str>,
        addresses: &'static [&'static str],
        games: &'static [&'static str],
    ) -> Self {
        let template = OnceLock::new();
        let latest = Mutex::new(None);
        Self { listing, plain, addresses, games, template, latest }
    }

    /// Its file, and those that this extends. A file that `is_recast` gets the family as format 1 has it.
    pub fn files(&self, is_recast: bool) -> Result<Vec<Node>> {
        let plain = self.plain.filter(|_| is_recast);
        let (text, folder) = plain.map_or((self.listing.text, ""), |plain| (plain, "format-1/"));
        let name = format!("encodings/{folder}{}.toml", self.listing.name);
        let mut files = vec![template::parse(lines_of(text.as_bytes(), &name)?)?];
        if let Some(extends) = files[0].get("extends") {
            let base = find(extends.text()?).map_err(|why| extends.span.complain(why))?;
            files.extend(base.files(is_recast)?);
        }
        Ok(files)
    }

    pub fn template(&self) -> Result<&Arc<Template>> {
        if let Some(template) = self.template.get() {
            return Ok(template);
        }
        let files = Files {
            base: Some(self.listing.name),
            shipped: self.files(false)?,
            ..Files::default()
        };
        let template = template::check(files)?;
        Ok(self.template.get_or_init(|| template))
    }

    pub fn family(&self, sheet: &Sheet) -> Result<Arc<Family>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        match &*latest {
            Some((known, family)) if known.is_same_blank(sheet) => Ok(family.clone()),
            _ => {
                let family = instantiate(self.template()?, sheet)?.family;
                Ok(latest.insert((sheet.clone(), family)).1.clone())
            }
        }
    }
}

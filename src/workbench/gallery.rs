//! A puzzle of each family to start from, and small pictures of those and of drafts.

use crate::{Listing, Options};
use anyhow::Result;
use serde_json::{Value, json};

use super::answers::{Answer, Question};
use super::text::Survey;

/// The name of each family, and its file in `encodings/samples/`.
const SAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));
/// These families have a format of their own, in which they are offered instead.
const IN_OWN_FORMAT: [(&str, &str); 5] = [
    ("sudominoku", include_str!("../../data/sudominoku.in")),
    ("chocolate-fix", include_str!("../../data/chocolate-fix.in")),
    ("sudoku", include_str!("../../data/sudoku.txt")),
    ("samurai", include_str!("../../data/samurai.txt")),
    ("dominosa", include_str!("../../data/dominosa.txt")),
];

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "gallery" => (gallery, false),
        "preview" => (preview, false),
        _ => return None,
    })
}

fn sample(family: &str) -> Option<&'static str> {
    IN_OWN_FORMAT.iter().chain(SAMPLES).find(|sample| sample.0 == family).map(|sample| sample.1)
}

/// The contests and Sudoku come first. No puzzle is read, so that the reply comes at once.
fn gallery(_: &Question, _: &Options) -> Result<Value> {
    let mut families: Vec<&Listing> = crate::catalogue().collect();
    families.sort_by_key(|it| {
        IN_OWN_FORMAT[..3].iter().position(|sample| sample.0 == it.name).unwrap_or(3)
    });
    let item = |&Listing { name, title, task, group, other_names, .. }: &Listing| {
        json!({
            "family": name, "title": title, "names": other_names, "group": group, "task": task,
            "text": sample(name).unwrap_or_default(),
        })
    };
    Ok(json!({ "items": Vec::from_iter(families.into_iter().map(item)) }))
}

/// What tells a sample or a draft from the others.
fn preview(asked: &Question, options: &Options) -> Result<Value> {
    let Survey { count, shown, .. } = asked.text(options).survey()?;
    let puzzle = shown?;
    let outline = puzzle.outline();
    let svg = crate::draw_progress(&puzzle, &asked.progress)
        .or_else(|_| crate::draw_progress(&puzzle, ""))?;
    Ok(json!({
        "svg": svg, "rows": outline.rows, "columns": outline.columns,
        "clues": outline.clues.len(), "puzzles": count,
    }))
}

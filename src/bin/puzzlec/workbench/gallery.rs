//! A puzzle of each family, to start from.

use std::sync::OnceLock;

use puzzlec::{Error, Format, Listing, Options, Picture, Recipe};
use serde_json::{Value, json};

const PENCIL: &str = include_str!("../../../../docs/gallery.md");
const SAMPLES: [(&str, &str); 5] = [
    ("sudominoku", include_str!("../../../../data/sudominoku.in")),
    ("chocolate-fix", include_str!("../../../../data/chocolate-fix.in")),
    ("sudoku", include_str!("../../../../data/sudoku.txt")),
    ("samurai", include_str!("../../../../data/samurai.txt")),
    ("dominosa", include_str!("../../../../data/dominosa.txt")),
];

/// A sample, or the one in the manual, or else a new one.
fn text(family: &str) -> Result<String, Error> {
    let in_manual = || PENCIL.split_once(&format!("# {family}.toml\n"))?.1.split("```").next();
    let sample = SAMPLES.iter().find(|sample| sample.0 == family).map(|sample| sample.1);
    if let Some(text) = sample.or_else(in_manual) {
        return Ok(text.into());
    }
    let mut recipe = Recipe::default();
    recipe.difficulty = Some(puzzlec::Level::Medium);
    let puzzle = puzzlec::generate(&puzzlec::family(family)?, &Options::default(), &recipe)?;
    puzzlec::convert(&[puzzle], Format::Toml)
}

/// The contests and Sudoku come first.
pub fn gallery() -> Result<Value, Error> {
    static MADE: OnceLock<Value> = OnceLock::new();
    if let Some(gallery) = MADE.get() {
        return Ok(gallery.clone());
    }
    let mut families: Vec<&Listing> = puzzlec::catalogue().collect();
    families
        .sort_by_key(|it| SAMPLES[..3].iter().position(|sample| sample.0 == it.name).unwrap_or(3));
    let item = |&Listing { name, title, task, group, other_names, .. }: &Listing| {
        let text = text(name)?;
        let svg = puzzlec::draw(&puzzlec::read(&text)?[0], None, Picture::BareSvg)?;
        Ok(json!({
            "family": name, "title": title, "names": other_names, "group": group, "task": task,
            "text": text, "svg": svg,
        }))
    };
    let items: Vec<Value> = families.into_iter().map(item).collect::<Result<_, Error>>()?;
    Ok(MADE.get_or_init(|| json!({ "items": items })).clone())
}

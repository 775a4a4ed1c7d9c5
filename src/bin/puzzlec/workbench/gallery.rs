//! A puzzle of each family, to start from.

use std::sync::OnceLock;

use puzzlec::{Error, Format, Options, Picture, Recipe};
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

/// The samples come first.
pub fn gallery() -> Result<Value, Error> {
    static MADE: OnceLock<Value> = OnceLock::new();
    if let Some(gallery) = MADE.get() {
        return Ok(gallery.clone());
    }
    let mut names: Vec<&str> = puzzlec::families().map(|family| family.0).collect();
    names.sort_by_key(|&name| SAMPLES[..3].iter().position(|sample| sample.0 == name).unwrap_or(3));
    let item = |name| {
        let (family, text) = (puzzlec::family(name)?, text(name)?);
        let svg = puzzlec::draw(&puzzlec::read(&text)?[0], None, Picture::BareSvg)?;
        Ok(json!({ "family": name, "title": family.title(), "text": text, "svg": svg }))
    };
    let items: Vec<Value> = names.into_iter().map(item).collect::<Result<_, Error>>()?;
    Ok(MADE.get_or_init(|| json!({ "items": items })).clone())
}

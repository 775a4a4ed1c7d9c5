//! Puzzles as a package holds them, and the calls that make them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::request::{Order, Reading};
use crate::budget::Budget;
use crate::error::Result;
use crate::formats::json::only_puzzle;
use crate::text::InputError;
use crate::{Format, Options, Puzzle, Reader, Recipe};

#[derive(Serialize, Deserialize)]
pub struct Held {
    text: String,
    format: String,
    number: usize,
}

/// What grids are read on, or new clues are added to.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected the name of a family, or a puzzle")]
pub enum Base {
    Family(String),
    Puzzle(Held),
}

impl Held {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (text, alone) = puzzle.alone();
        Self { text, format: alone.format.name().into(), number: puzzle.number }
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let puzzle = only_puzzle(&self.text, Some(self.format.parse()?))?;
        Ok(Puzzle { number: self.number, ..puzzle })
    }
}

impl Base {
    fn puzzle(&self) -> Result<Puzzle> {
        match self {
            Self::Family(name) => crate::family(name),
            Self::Puzzle(held) => held.puzzle(),
        }
    }
}

pub fn read(reading: &Reading, options: &Options) -> Result<Value> {
    let (budget, mut puzzles, mut warnings) = (Budget::of(options), Vec::new(), Vec::new());
    for puzzle in reader(reading)? {
        let puzzle = puzzle?;
        budget.spend(0)?;
        warnings.extend(puzzle.warnings().iter().map(ToString::to_string));
        if puzzle.prose().is_some() {
            let number = puzzle.number;
            warnings
                .push(format!("puzzle {number} also has rules in words, which nothing enforces"));
        }
        puzzles.push(Held::of(&puzzle));
    }
    // A text that is one puzzle by itself stays as it is, so that messages count its own lines.
    if let ([only], Reading { source, is_path: false, format, family: None, .. }) =
        (&mut puzzles[..], reading)
        && let Ok(format) = format.as_deref().map(str::parse).transpose()
        && let Ok(puzzle) = only_puzzle(source, format)
    {
        (only.text, only.format) = (source.clone(), puzzle.format.name().into());
    }
    Ok(json!({ "puzzles": puzzles, "warnings": warnings }))
}

fn reader(reading: &Reading) -> Result<Reader<'_>> {
    let Reading { source, is_path, format, family, strict } = reading;
    let reader =
        if *is_path { Reader::open(source)? } else { Reader::new(source.as_bytes(), "<text>") };
    let reader = if *strict { reader.strict() } else { reader };
    Ok(match (format, family) {
        (None, None) => reader,
        (None, Some(base)) => reader.family(base.puzzle()?),
        (Some(name), None) => match name.parse() {
            Err(_) if Reader::games().any(|game| game.eq_ignore_ascii_case(name)) => {
                reader.game(name)
            }
            format => reader.format(format?),
        },
        _ => return Err(InputError::new("`format` and `family` cannot go together").into()),
    })
}

pub fn generate(order: Order, options: &Options) -> Result<Held> {
    let Order { family, seed, number, size, clues, difficulty, symmetry, answer, to } = order;
    if number == 0 || clues.is_some_and(|(low, high)| low > high) {
        return Err(InputError::new("`number` counts from 1, and `clues` is low to high").into());
    }
    let base = family.puzzle()?;
    let usual = if base.format.is_writable() { base.format } else { Format::Toml };
    let format = to.map(|name| name.parse()).transpose()?.filter(|&it| it != Format::Json);
    let format = format.unwrap_or(usual);
    let clues = clues.map(|(low, high)| low..=high);
    let recipe =
        Recipe { seed, number, clues, format: Some(format), difficulty, symmetry, size, answer };
    let text = crate::convert(&[crate::generate(&base, options, &recipe)?], format)?;
    Ok(Held { text, format: format.name().into(), number })
}

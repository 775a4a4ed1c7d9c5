//! What the page may ask.

use anyhow::{Context, Result};
use puzzlec::{Edit, Encoding, Error, Format, Options, Picture};
use serde::Deserialize;
use serde_json::{Value, json};

use super::text::Text;

/// The clauses that one reply shows.
const CLAUSES: usize = 400;

/// Each kind of question uses some of these.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Question {
    text: String,
    /// Counting from 0.
    index: usize,
    /// A player's facts.
    pub progress: String,
    pub edits: Vec<Edit>,
    pub family: String,
    pub size: Option<(usize, usize)>,
    /// A format, a level, a rule or a cell.
    pub choice: String,
    pub seed: u64,
    simplified: bool,
}

pub type Answer = fn(&Question, &Options) -> Result<Value>;

/// How a question is answered, and whether that may take long.
pub fn find(name: &str) -> Option<(Answer, bool)> {
    match name {
        "gallery" => Some((|_, _| Ok(super::gallery::gallery()?), false)),
        "study" => Some((study, true)),
        "export" => Some((export, true)),
        _ => super::playing::find(name).or_else(|| super::setting::find(name)),
    }
}

pub fn failure(error: &anyhow::Error) -> Value {
    match error.downcast_ref() {
        Some(Error::Input(mistake)) => {
            json!({ "error": mistake.message(), "line": mistake.line(), "report": mistake.to_string() })
        }
        _ => json!({ "error": format!("{error:#}") }),
    }
}

impl Question {
    pub fn text<'a>(&'a self, options: &'a Options) -> Text<'a> {
        Text { text: &self.text, index: self.index, options }
    }
}

/// The size of each rule in both encodings, and the clauses of one rule or about one cell.
fn study(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let (mut rules, mut clauses, mut total) = (serde_json::Map::new(), Vec::new(), 0);
    let is_cell = asked.choice.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    let mentions = |clause: &String| {
        clause.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == asked.choice)
    };
    for (column, encoding) in [Encoding::Plain, Encoding::Simplified].into_iter().enumerate() {
        let mut options = options.clone();
        options.encoding = Some(encoding);
        for (name, own) in puzzlec::logic(&puzzle, &options)?.rules() {
            let size = &mut rules.entry(name).or_insert(json!([0, 0]))[column];
            *size = json!(size.as_u64().unwrap_or(0) + own.len() as u64);
            if asked.simplified != (column == 1)
                || asked.choice.is_empty()
                || !is_cell && name != asked.choice
            {
                continue;
            }
            for clause in own.filter(|clause| !is_cell || mentions(clause)) {
                total += 1;
                clauses.extend((total <= CLAUSES).then(|| json!([name, clause])));
            }
        }
    }
    Ok(json!({ "rules": Vec::from_iter(rules), "clauses": clauses, "total": total }))
}

fn export(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = [asked.text(options).puzzle()?];
    let text = match asked.choice.as_str() {
        "svg" => puzzlec::draw(&puzzle[0], None, Picture::Svg)?,
        "cnf" => {
            let mut dimacs = Vec::new();
            puzzlec::encode(&puzzle[0], options, &mut dimacs)?;
            String::from_utf8(dimacs)?
        }
        "link" if puzzle[0].outline().symbols[0].0 == "1" => {
            puzzlec::convert(&puzzle, Format::PuzzLink)
                .or_else(|_| puzzlec::convert(&puzzle, Format::SudokuPad))?
        }
        "link" => puzzlec::convert(&puzzle, Format::PuzzLink)?,
        other => {
            puzzlec::convert(&puzzle, other.parse().context("there is no such kind of file")?)?
        }
    };
    Ok(json!({ "text": text }))
}

//! What the page may ask.

use crate::queries::Backbone;
use crate::{Edit, Encoding, Options};
use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::text::Text;
use super::{gallery, playing, reading, saving, setting};

/// The clauses that one reply shows.
const CLAUSES: usize = 400;

/// Each kind of question uses some of these.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Question {
    pub text: String,
    /// Counting from 0.
    pub index: usize,
    /// A player's facts.
    pub progress: String,
    pub edits: Vec<Edit>,
    pub family: String,
    pub size: Option<(usize, usize)>,
    /// A kind of file, a game, a level, a rule or a cell.
    pub choice: String,
    pub seed: u64,
    /// What is known of the forced facts so far.
    pub backbone: Backbone,
    simplified: bool,
}

pub type Answer = fn(&Question, &Options) -> Result<Value>;

/// How a question is answered, and whether that may take long.
pub fn find(name: &str) -> Option<(Answer, bool)> {
    if name == "study" {
        return Some((study, true));
    }
    let tables = [gallery::find, playing::find, reading::find, saving::find, setting::find];
    tables.into_iter().find_map(|find| find(name))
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
        for (name, own) in crate::logic(&puzzle, &options)?.rules() {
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
                if total <= CLAUSES {
                    clauses.push(json!([name, clause]));
                }
            }
        }
    }
    Ok(json!({ "rules": Vec::from_iter(rules), "clauses": clauses, "total": total }))
}

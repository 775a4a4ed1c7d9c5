//! What the page may ask.

use anyhow::{Context, Result, ensure};
use puzzlec::{Edit, Encoding, Error, Format, Options, Picture, Puzzle, Recipe, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use super::text::{self, Survey, Text};
use crate::commands::generate::LEVELS;

/// The edits in one question, and the clauses that one reply shows.
const EDITS: usize = 8;
const CLAUSES: usize = 400;

/// Each kind of question uses some of these.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Question {
    text: String,
    /// Counting from 0.
    index: usize,
    /// A player's facts.
    progress: String,
    edits: Vec<Edit>,
    family: String,
    size: Option<(usize, usize)>,
    /// A format, a level, a rule or a cell.
    choice: String,
    seed: u64,
    simplified: bool,
}

type Answer = fn(&Question, &Options) -> Result<Value>;

/// How a question is answered, and whether that may take long.
pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "gallery" => (|_, _| Ok(super::gallery::gallery()?), false),
        "view" => (view, false),
        "edit" => (edit, false),
        "blank" => (blank, false),
        "check" => (check, true),
        "explain" => (explain, true),
        "grade" => (grade, true),
        "hint" => (hint, true),
        "generate" => (generate, true),
        "complete" => (complete, true),
        "study" => (study, true),
        "export" => (export, true),
        _ => return None,
    })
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
    fn text<'a>(&'a self, options: &'a Options) -> Text<'a> {
        Text { text: &self.text, index: self.index, options }
    }
}

/// Even a puzzle that cannot be shown has its place, from which the others can be reached.
fn view(asked: &Question, options: &Options) -> Result<Value> {
    let Survey { count, index, shown, mistake } = asked.text(options).survey()?;
    let shown = shown.map_err(Into::into).and_then(|puzzle| picture(asked, &puzzle, count));
    let mut reply = shown.unwrap_or_else(|error| failure(&error));
    reply["place"] = json!({ "count": count, "index": index });
    reply["mistake"] = json!(mistake.map(|mistake| failure(&mistake.into())));
    Ok(reply)
}

fn picture(asked: &Question, puzzle: &Puzzle, count: usize) -> Result<Value> {
    // The player's grid may still be that of the puzzle before.
    let svg = puzzlec::draw_progress(puzzle, &asked.progress);
    let fits = svg.is_ok();
    let svg = svg.or_else(|_| puzzlec::draw(puzzle, None, Picture::BareSvg))?;
    let warnings = puzzle.warnings().iter().map(|warning| warning.message().to_owned());
    let notes: Vec<String> =
        warnings.chain(puzzle.prose().map(|prose| format!("not enforced: {prose}"))).collect();
    Ok(json!({
        "identity": text::identity(puzzle)?,
        "alone": (count > 1).then(|| text::alone(puzzle, puzzle.format())).transpose()?,
        "title": puzzle.title(),
        "svg": svg,
        "fits": fits,
        "outline": puzzle.outline(),
        "notes": notes,
    }))
}

fn edit(asked: &Question, options: &Options) -> Result<Value> {
    ensure!(asked.edits.len() <= EDITS, "this is past the limit of {EDITS} edits at once");
    let edited = |old: &Puzzle| {
        let apply = |puzzle: Puzzle, edit| puzzlec::edit(&puzzle, edit);
        Ok((asked.edits.iter().try_fold(old.clone(), apply)?, old.format()))
    };
    Ok(json!(asked.text(options).change(edited)?))
}

/// A family that needs regions starts with one.
fn blank(asked: &Question, _: &Options) -> Result<Value> {
    let sample = puzzlec::family(&asked.family)?.outline();
    let (rows, columns) = asked.size.unwrap_or((sample.rows, sample.columns));
    let mut text = format!("extends = {}\nsize = [{rows}, {columns}]\n", json!(asked.family));
    let has_room = (1..=10_000).contains(&rows.saturating_mul(columns));
    if sample.has_regions && sample.lines != Some("borders") && has_room {
        text += &format!(
            "regions = \"\"\"\n{}\"\"\"\n",
            format!("{}\n", vec!["1"; columns].join(" ")).repeat(rows)
        );
    }
    puzzlec::read(&text)?;
    Ok(json!({ "text": text }))
}

fn grade(asked: &Question, options: &Options) -> Result<Value> {
    Ok(json!({ "grade": puzzlec::grade(&asked.text(options).puzzle()?, options)?.1 }))
}

fn hint(asked: &Question, options: &Options) -> Result<Value> {
    Ok(json!(puzzlec::hint(&asked.text(options).puzzle()?, options, Some(&asked.progress))?))
}

fn check(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let verdict = puzzlec::check(&puzzle, options)?;
    let svg = match &verdict {
        Verdict::Unique(solution) => {
            Some(puzzlec::draw(&puzzle, Some(solution), Picture::BareSvg)?)
        }
        _ => None,
    };
    Ok(json!({ "status": json!(verdict)["status"], "svg": svg }))
}

/// With several solutions, it also draws what they all have.
fn explain(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let explanation = puzzlec::explain(&puzzle, options)?;
    let mut reply = json!(explanation);
    if let Verdict::Multiple(..) = &explanation.verdict {
        reply["svg"] = json!(puzzlec::draw_progress(&puzzle, &explanation.forced.join(" "))?);
    }
    Ok(reply)
}

fn generate(asked: &Question, options: &Options) -> Result<Value> {
    let family = puzzlec::family(&asked.family)?;
    let recipe = recipe(asked, &family);
    let puzzle = puzzlec::generate(&family, options, &recipe)?;
    Ok(json!({ "text": text::alone(&puzzle, recipe.format.unwrap_or(family.format()))? }))
}

/// The puzzle that is shown, with further clues.
fn complete(asked: &Question, options: &Options) -> Result<Value> {
    let completed = |base: &Puzzle| {
        let recipe = recipe(asked, base);
        Ok((puzzlec::generate(base, options, &recipe)?, recipe.format.unwrap_or(base.format())))
    };
    Ok(json!(asked.text(options).change(completed)?))
}

fn recipe(asked: &Question, base: &Puzzle) -> Recipe {
    let mut recipe = Recipe::default();
    (recipe.seed, recipe.size) = (asked.seed, asked.size);
    recipe.difficulty = LEVELS.iter().find(|level| level.0 == asked.choice).map(|level| level.1);
    // A contest's puzzle gets the contest's kind of clue, even while it is a puzzle file.
    let outline = base.outline();
    if outline.has_dominoes && outline.rows == 9 && outline.columns == 9 {
        recipe.format = Some(Format::Sudominoku);
    } else if !outline.attributes.is_empty() && Format::ChocolateFix.part(base).is_ok() {
        recipe.format = Some(Format::ChocolateFix);
    }
    recipe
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

//! What a setter may ask.

use anyhow::{Result, ensure};
use puzzlec::{Format, Options, Picture, Puzzle, Recipe, Verdict};
use serde_json::{Value, json};

use super::answers::{Answer, Question};
use super::text;
use crate::commands::generate::LEVELS;

/// The edits in one question.
const EDITS: usize = 8;

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "edit" => (edit, false),
        "blank" => (blank, false),
        "check" => (check, true),
        "explain" => (explain, true),
        "grade" => (grade, true),
        "generate" => (generate, true),
        "complete" => (complete, true),
        _ => return None,
    })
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

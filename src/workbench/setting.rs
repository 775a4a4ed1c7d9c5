//! What a setter may ask.

use crate::queries::Forced;
use crate::{Format, Options, Picture, Puzzle, Recipe, Verdict};
use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::answers::{Answer, Question};
use super::text;

/// The edits in one question.
const EDITS: usize = 8;

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "edit" => (edit, false),
        "blank" => (blank, false),
        "check" => (check, true),
        "clash" => (clash, true),
        "spare" => (spare, true),
        "forced" => (forced, true),
        "grade" => (grade, true),
        "generate" => (generate, true),
        "complete" => (complete, true),
        _ => return None,
    })
}

fn edit(asked: &Question, options: &Options) -> Result<Value> {
    ensure!(asked.edits.len() <= EDITS, "this is past the limit of {EDITS} edits at once");
    let edited = |old: &Puzzle| {
        let apply = |puzzle: Puzzle, edit| crate::edit(&puzzle, edit);
        Ok((asked.edits.iter().try_fold(old.clone(), apply)?, old.format()))
    };
    Ok(json!(asked.text(options).change(edited)?))
}

fn blank(asked: &Question, options: &Options) -> Result<Value> {
    Ok(json!({ "text": Format::Toml.part(&crate::blank(&asked.family, asked.size, options)?)? }))
}

fn grade(asked: &Question, options: &Options) -> Result<Value> {
    Ok(json!({ "grade": crate::grade(&asked.text(options).puzzle()?, options)?.1 }))
}

fn check(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let verdict = crate::check(&puzzle, options)?;
    let svg = match &verdict {
        Verdict::Unique(solution) => Some(crate::draw(&puzzle, Some(solution), Picture::BareSvg)?),
        _ => None,
    };
    Ok(json!({ "status": json!(verdict)["status"], "svg": svg }))
}

fn clash(asked: &Question, options: &Options) -> Result<Value> {
    Ok(json!({ "clash": crate::clash(&asked.text(options).puzzle()?, options)? }))
}

fn spare(asked: &Question, options: &Options) -> Result<Value> {
    let spare = crate::explain(&asked.text(options).puzzle()?, options)?.redundant;
    Ok(json!({ "clues": Vec::from_iter(spare.iter().map(|clue| &clue.words)) }))
}

/// One round. The page asks again with what it has got, until the reply says what is open.
fn forced(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let Forced { backbone, facts, open } = crate::forced(&puzzle, asked.backbone.clone(), options)?;
    let svg = crate::draw_progress(&puzzle, &facts.join(" "))?;
    Ok(json!({ "backbone": backbone, "svg": svg, "open": open }))
}

fn generate(asked: &Question, options: &Options) -> Result<Value> {
    let mut family = crate::family(&asked.family)?;
    if family.contest().is_some() {
        // A contest's format has one size. At any other, the puzzle is a puzzle file.
        family = crate::blank(&asked.family, asked.size, options)?;
    }
    let recipe = recipe(asked, &family);
    let puzzle = crate::generate(&family, options, &recipe)?;
    Ok(json!({ "text": text::alone(&puzzle, recipe.format.unwrap_or(family.format()))? }))
}

/// The puzzle that is shown, with further clues.
fn complete(asked: &Question, options: &Options) -> Result<Value> {
    let completed = |base: &Puzzle| {
        let recipe = recipe(asked, base);
        Ok((crate::generate(base, options, &recipe)?, recipe.format.unwrap_or(base.format())))
    };
    Ok(json!(asked.text(options).change(completed)?))
}

fn recipe(asked: &Question, base: &Puzzle) -> Recipe {
    Recipe {
        seed: asked.seed,
        size: asked.size,
        difficulty: serde_json::from_value(json!(asked.choice)).ok(),
        // A contest's puzzle gets the contest's kind of clue, even while it is a puzzle file.
        format: base.contest(),
        ..Recipe::default()
    }
}

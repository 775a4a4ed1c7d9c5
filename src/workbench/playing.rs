//! What a player may ask.

use crate::{Options, Picture, Puzzle};
use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::about;
use super::answers::{Answer, Question};
use super::text::Survey;
use super::wording::failure;

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "view" => (view, false),
        "hint" => (hint, true),
        "standing" => (standing, true),
        "solution" => (solution, true),
        _ => return None,
    })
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
    let svg = crate::draw_progress(puzzle, &asked.progress);
    let fits = svg.is_ok();
    let svg = svg.or_else(|_| crate::draw(puzzle, None, Picture::BareSvg))?;
    let mut reply = about::describe(puzzle, count)?;
    reply["svg"] = json!(svg);
    reply["fits"] = json!(fits);
    reply["outline"] = json!(puzzle.outline());
    Ok(reply)
}

fn hint(asked: &Question, options: &Options) -> Result<Value> {
    let hints = crate::hint(&asked.text(options).puzzle()?, options, Some(&asked.progress))?;
    let mut reply = json!(hints);
    if let Some(sentence) = &hints.look_again {
        reply["look_again"] = json!(sentence);
    }
    for (at, step) in hints.steps.iter().enumerate() {
        reply["steps"][at]["clues"] = json!(step.clues);
    }
    Ok(reply)
}

fn standing(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    Ok(json!({ "standing": crate::standing(&puzzle, options, &asked.progress)? }))
}

fn solution(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let (solution, facts) = crate::nearest_solution(&puzzle, options, &asked.progress)?
        .context("this puzzle has no solution")?;
    let svg = crate::draw(&puzzle, Some(&solution), Picture::BareSvg)?;
    Ok(json!({ "svg": svg, "facts": facts }))
}

//! What a puzzle can be saved as.

use crate::{Format, Options, Picture, Puzzle};
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::answers::{Answer, Question};

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "formats" => (formats, false),
        "export" => (export, true),
        _ => return None,
    })
}

fn is_link(format: Format) -> bool {
    matches!(format, Format::PuzzLink | Format::SudokuPad | Format::FPuzzles)
}

fn label(format: Format) -> &'static str {
    match format {
        Format::Toml => "Puzzle file",
        Format::Sudominoku | Format::ChocolateFix => "Contest file",
        Format::Sudoku | Format::Samurai => "Plain grid",
        Format::SudokuPad => "SudokuPad",
        Format::Json => "JSON",
        _ => format.name(),
    }
}

/// Whether someone would look for a format, and so should hear why it cannot hold the puzzle.
fn is_expected(format: Format, puzzle: &Puzzle) -> bool {
    match format {
        Format::PuzzLink => true,
        Format::SudokuPad => puzzle.outline().symbols.first().is_some_and(|first| first.0 == "1"),
        _ => puzzle.contest() == Some(format),
    }
}

/// The puzzle in each format that can hold it, and the reason for each expected one that cannot.
fn formats(asked: &Question, options: &Options) -> Result<Value> {
    let puzzles = [asked.text(options).puzzle()?];
    let [puzzle] = &puzzles;
    let mut offers = Vec::new();
    for format in Format::all() {
        let Some(extension) = format.extension() else { continue };
        let mut offer =
            json!({ "label": label(format), "extension": extension, "is_link": is_link(format) });
        match crate::convert(&puzzles, format) {
            Ok(text) => offer["text"] = json!(text),
            Err(crate::Error::Input(why)) if is_expected(format, puzzle) => {
                offer["refusal"] = json!(why.message());
            }
            Err(_) => continue,
        }
        offers.push(offer);
    }
    Ok(json!({ "offers": offers, "extension": puzzle.format().extension() }))
}

/// The files that take some work: pictures, and the formula.
fn export(asked: &Question, options: &Options) -> Result<Value> {
    let puzzle = asked.text(options).puzzle()?;
    let text = match asked.choice.as_str() {
        "picture" => crate::draw(&puzzle, None, Picture::Svg)?,
        "entries" => crate::draw_progress(&puzzle, &asked.progress)?,
        "solution" => {
            let solution = crate::solve(&puzzle, options)?.context("it has no solution")?;
            crate::draw(&puzzle, Some(&solution), Picture::Svg)?
        }
        "formula" => {
            let mut dimacs = Vec::new();
            crate::encode(&puzzle, options, &mut dimacs)?;
            String::from_utf8(dimacs)?
        }
        _ => bail!("there is no such kind of file"),
    };
    Ok(json!({ "text": text }))
}

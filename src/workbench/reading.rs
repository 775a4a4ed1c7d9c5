//! Texts that do not say what they are: a bare game ID, or a grid. The user says, and gets a text that does.

use crate::formats::with_addresses;
use crate::{Format, Options, Reader};
use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::answers::{Answer, Question};

const GAME_PAGES: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js";

pub fn find(name: &str) -> Option<(Answer, bool)> {
    Some(match name {
        "games" => (games, false),
        "reread" => (reread, false),
        _ => return None,
    })
}

/// Each of Simon Tatham's games, with the title of the first puzzle if the text can be its ID.
fn games(asked: &Question, _: &Options) -> Result<Value> {
    let reading = |game| {
        let first = Reader::new(asked.text.as_bytes(), "text").game(game).next();
        let title = first.and_then(Result::ok).and_then(|it| it.title().map(String::from));
        json!({ "game": game, "title": title })
    };
    Ok(json!({ "games": Vec::from_iter(Reader::games().map(reading)) }))
}

fn reread(asked: &Question, _: &Options) -> Result<Value> {
    let text = if asked.family.is_empty() { as_game(asked)? } else { as_family(asked)? };
    Ok(json!({ "text": text }))
}

/// The text with each ID as the address of a game's page.
fn as_game(asked: &Question) -> Result<String> {
    let game =
        Reader::games().find(|&game| game == asked.choice).context("there is no such game")?;
    Ok(with_addresses(&asked.text, &format!("{GAME_PAGES}/{game}.html")))
}

/// The grid that is shown, as a puzzle file of a family.
fn as_family(asked: &Question) -> Result<String> {
    let grids = Reader::new(asked.text.as_bytes(), "text").family(crate::family(&asked.family)?);
    let shown = grids.take(asked.index.saturating_add(1)).last();
    Ok(Format::Toml.part(&shown.context("there is no grid in this text")??)?)
}

//! The game IDs of Simon Tatham's puzzles, bare or as web addresses, one a line.
//!
//! Five games have readers of their own, which pick a family and turn the ID into ordinary rules. The
//! [others](pencil) are read by their families' codecs.

mod dominosa;
mod id;
mod keen;
mod pencil;
mod saved;
mod solo;
mod towers;
mod unequal;

use percent_encoding::percent_decode_str;

use super::{Parser, recognise};
use crate::error::Result;
use crate::front::is_same_name;
use crate::front::shipped::Shipped;
use crate::puzzle::{Entry, Format, Puzzle};
use crate::text::{InputError, Line, Lines, join, quote};
use id::Id;
use saved::starts_saved_game;

const GAMES: [Format; 5] =
    [Format::Solo, Format::Keen, Format::Towers, Format::Unequal, Format::Dominosa];

pub struct Tatham {
    /// The game of IDs that do not come as addresses.
    pub game: Option<String>,
}

/// The names of all the games.
pub fn games() -> impl Iterator<Item = &'static str> {
    GAMES.into_iter().map(Format::name).chain(pencil::games().map(|game| game.0))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, '"' | '<' | '>' | '\u{1a}' | '\u{feff}'))
        .filter(|word| !word.is_empty())
}

/// The page and the ID in `…/keen.html#6:…`.
fn address(word: &str) -> Option<(&str, &str)> {
    let (path, id) = word.split_once(".html#")?;
    Some((path.rsplit('/').next()?, id))
}

/// Whether a line is the address of some game's page, or starts a saved game.
pub fn names_game(text: &str) -> bool {
    words(text).any(|word| address(word).is_some()) || starts_saved_game(text)
}

/// Whether a word starts like `6:`, `3x3k:` or `9#`, and goes on for longer than a time of day.
fn is_id(word: &str) -> bool {
    word.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let digits = parameters.bytes().take_while(u8::is_ascii_digit).count();
        let is_time = rest.split(':').all(|part| part.len() == 2 && part.parse::<u8>().is_ok());
        (1..=3).contains(&digits)
            && parameters.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !rest.is_empty()
            && !is_time
    })
}

/// Whether a line with no ID is prose, a date or a ruling, rather than a piece of an ID.
fn is_title(words: &[&str]) -> bool {
    const LONGEST_WORD_OF_A_TITLE: usize = 20;
    let is_prose = |word: &&str| {
        let letters = word.trim_end_matches([':', '.', ',', ';']);
        let is_flags = letters.chars().all(|c| "URDL".contains(c));
        letters.len() >= 3 && letters.chars().all(char::is_alphabetic) && !is_flags
    };
    let is_drawn = |word: &&str| {
        word.contains(['-', '=']) && !word.contains([':', '_'])
            || word.chars().all(|c| ",;`".contains(c))
    };
    words
        .iter()
        .all(|word| word.len() <= LONGEST_WORD_OF_A_TITLE || !word.is_ascii() || is_drawn(word))
        && words.iter().any(|word| is_prose(word) || is_drawn(word))
}

pub fn has_id(text: &str) -> bool {
    words(text).any(is_id)
}

/// The text with the address of a game's page before each bare ID.
#[cfg(feature = "workbench")]
pub fn with_addresses(text: &str, page: &str) -> String {
    let addressed = |line: &str| {
        let mut words = words(line).take_while(|word| !word.starts_with('#'));
        match words.find(|word| is_id(word) || address(word).is_some()) {
            Some(id) if address(id).is_none() => line.replacen(id, &format!("{page}#{id}"), 1),
            _ => line.to_owned(),
        }
    };
    text.split_inclusive('\n').map(addressed).collect()
}

pub fn unnamed_game(line: &Line) -> InputError {
    line.wrong("a game ID does not say which game it is for")
        .remark("pass --format with its name, such as solo, keen or loopy")
}

impl Tatham {
    fn read(&self, line: &Line, word: &str) -> Result<Puzzle> {
        let (game, text) = match address(word) {
            None => (self.game.as_deref().ok_or_else(|| unnamed_game(line))?, word),
            Some(address) => address,
        };
        let own_reader = GAMES.into_iter().find(|own| is_same_name(own.name(), game));
        // A saved game has the title of its game, which may be one of the family's names.
        let is_it = |(name, family): &(&str, &Shipped)| {
            is_same_name(name, game) || family.listing.is_called(game)
        };
        let family = pencil::games().find(is_it).map(|found| found.1);
        if own_reader.is_none() && family.is_none() {
            let error = line.error(game, format!("puzzlec does not read {}", quote(game)));
            return Err(error.remark(format!("it reads {}", join(games(), ", "))).into());
        }
        let (parameters, description) = text.split_once(':').unwrap_or((text, ""));
        if parameters.contains('#') {
            let error = line.error(text, "this is a random seed, which holds no puzzle");
            return Err(error
                .remark("copy the game ID instead: Game, then Specific, or the link \"by game ID\"")
                .into());
        } else if description.is_empty() {
            return Err(line
                .error(text, "expected a game ID: parameters, a colon and a description")
                .into());
        }
        let id = Id { line, parameters, description };
        let mut puzzle = match (own_reader, family) {
            (None, Some(family)) => pencil::read(&id, family),
            (Some(Format::Solo), _) => solo::read(&id),
            (Some(Format::Keen), _) => keen::read(&id),
            (Some(Format::Towers), _) => towers::read(&id),
            (Some(Format::Unequal), _) => unequal::read(&id),
            _ => dominosa::read(&id),
        }?;
        puzzle.format = own_reader.unwrap_or(Format::Tatham);
        puzzle.line = Some(line.with_text(text.to_owned()));
        Ok(puzzle)
    }
}

impl Parser for Tatham {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        while let Some(line) = lines.take()? {
            if starts_saved_game(line.text()) {
                let [game, parameters, description] = saved::read(&line, lines)?;
                let [game, parameters, id] = [&game, &parameters, &description].map(saved::value);
                let line = description.with_text(format!("{game}.html#{parameters}:{id}"));
                return self.read(&line, line.text()).map(Some);
            }
            let line = line.with_text(percent_decode_str(line.text()).decode_utf8_lossy().into());
            let words: Vec<&str> =
                words(line.text()).take_while(|word| !word.starts_with('#')).collect();
            let id = words.iter().position(|word| is_id(word) || address(word).is_some());
            if id.is_none() {
                recognise::refuse_other_format(&line, Format::Solo)?;
            }
            match words[id.unwrap_or(0)..] {
                [] => {}
                _ if id.is_none() && is_title(&words) => {}
                [_, extra, ..] if id.is_some() => {
                    let error = line.error(extra, "this follows the game ID");
                    return Err(error
                        .remark("an ID has no spaces, and a comment starts with #")
                        .into());
                }
                [word, ..] => return self.read(&line, word).map(Some),
            }
        }
        Ok(None)
    }

    fn recovers(&self) -> bool {
        true
    }
}

/// The ID with further givens, if its game has givens.
pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<(String, String)> {
    let givens = &puzzle.with_more(clues).givens();
    let (parameters, description) = puzzle.line.as_ref()?.text().split_once(':')?;
    let (first, rest) = description.split_at(description.find(',').unwrap_or(description.len()));
    let description = match puzzle.format {
        Format::Solo => id::write_grid(givens) + rest,
        Format::Towers => format!("{first},{}", id::write_grid(givens)),
        Format::Unequal => unequal::with_givens(description, givens),
        _ => return None,
    };
    Some(("replace the ID with".into(), format!("{parameters}:{description}\n")))
}

//! `.non` files: a key a line, with the clues on the lines after `rows` and `columns`.

use super::{Clue, Nonogram, coloured, length};
use crate::error::Result;
use crate::formats::Parser;
use crate::limits;
use crate::puzzle::{Format, Puzzle};
use crate::text::{Line, Lines, Parsed, counted};

pub struct Non;

/// The first word in lower case, and the rest.
fn key(text: &str) -> (String, &str) {
    let (key, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (key.trim_end_matches(':').to_ascii_lowercase(), rest.trim())
}

/// Whether a line gives a side, or starts the clues.
pub fn has_key(text: &str) -> bool {
    const LONGEST_KEY_LINE: usize = 31;
    let is_short =
        text.len() <= LONGEST_KEY_LINE && text.trim_start().starts_with(char::is_alphabetic);
    is_short
        && match key(text) {
            (key, "") => key == "rows" || key == "columns",
            (key, rest) => (key == "width" || key == "height") && length(rest).is_some(),
        }
}

impl Parser for Non {
    /// A key that comes a second time starts the next puzzle.
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let (mut nonogram, mut first) = (Nonogram::default(), None);
        let (mut width, mut height, mut rows, mut columns) = (None, None, None, None);
        while let Some(line) = lines.take()? {
            let (key, rest) = key(line.text());
            let side = || length(rest).ok_or_else(|| line.error(rest, "expected a number"));
            match key.as_str() {
                "width" if width.is_none() => width = Some(side()?),
                "height" if height.is_none() => height = Some(side()?),
                "rows" if rows.is_none() => rows = Some(section(&line, lines)?),
                "columns" if columns.is_none() => columns = Some(section(&line, lines)?),
                "title" if nonogram.title.is_none() => {
                    nonogram.title = Some(rest.trim_matches('"').into())
                }
                "width" | "height" | "rows" | "columns" | "title" => {
                    lines.put_back(line);
                    break;
                }
                "color" | "colour" => return Err(coloured(&line).into()),
                _ if is_clue(line.text()) => {
                    return Err(line
                        .wrong("this clue is under neither `rows` nor `columns`")
                        .into());
                }
                _ => continue,
            }
            first.get_or_insert(line);
        }
        let Some(first) = first else { return Ok(None) };
        nonogram.rows = rows.map_or(Ok(Vec::new()), |rows| fitted(rows, height))?;
        nonogram.columns = columns.map_or(Ok(Vec::new()), |columns| fitted(columns, width))?;
        nonogram.puzzle(&first, Format::Non).map(Some)
    }
}

fn is_clue(text: &str) -> bool {
    text.trim_start().starts_with(|sign: char| sign.is_ascii_digit())
}

/// A heading, and the lines after it that are clues or empty.
fn section(heading: &Line, lines: &mut Lines) -> Result<(Line, Vec<Clue>)> {
    let mut clues = Vec::new();
    while let Some(line) = lines.take()? {
        let text = line.text().trim();
        let words = text.split([',', ';', ' ', '\t']).filter(|word| !word.is_empty());
        // These stand for a clue, so the section goes on, and they are refused below.
        let is_stand_in = |word: &str| matches!(word, "-" | "?" | "." | "_");
        let is_slip = text.is_empty()
            || words.clone().next().is_some()
                && words.clone().all(|word| is_stand_in(word) || is_clue(word));
        if text.starts_with('#') {
            continue;
        } else if !is_slip && !is_clue(text) {
            lines.put_back(line);
            break;
        } else if clues.len() > 2 * limits::CELLS {
            return Err(line.wrong("this is past the limit of 10,000 cells").into());
        }
        let run = |word: &str| match length(word.trim_end_matches(char::is_alphabetic)) {
            Some(_) if word.ends_with(char::is_alphabetic) => Err(coloured(&line)),
            run => run.ok_or_else(|| line.error(word, "expected the length of a run")),
        };
        clues.push((words.map(run).collect::<Parsed<_>>()?, line.clone()));
    }
    Ok((heading.clone(), clues))
}

/// An empty line is a clue with no runs, or else only space. The stated side has to tell which.
fn fitted((heading, mut clues): (Line, Vec<Clue>), side: Option<i64>) -> Parsed<Vec<Clue>> {
    let written = clues.iter().filter(|clue| !clue.0.is_empty()).count();
    let reach = clues.iter().rposition(|clue| !clue.0.is_empty()).map_or(0, |last| last + 1);
    match side.map_or(reach, |side| side as usize) {
        side if side == written => clues.retain(|clue| !clue.0.is_empty()),
        side if (reach..=clues.len()).contains(&side) => clues.truncate(side),
        side => {
            let error = heading.wrong(format!("this has {}, not {side}", counted(reach, "clue")));
            return Err(error.remark("write 0 for a line with no shading"));
        }
    }
    Ok(clues)
}

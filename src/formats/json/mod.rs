//! Puzzles as JSON objects, such as those of `generate --json`.

mod sheet;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

pub use sheet::Sheet;

use super::recognise::refuse_other_format;
use super::{Parser, Reader};
use crate::error::{Error, Result};
use crate::front;
use crate::puzzle::{Format, Puzzle};
use crate::text::json::{self, Json, Object};
use crate::text::{InputError, Line, Lines};

/// Whether a line of JSON has a key that holds a puzzle.
pub fn has_key(text: &str) -> bool {
    json::past_list(text).starts_with(['{', '"'])
        && ["\"text\":", "\"sheet\":"].iter().any(|key| text.contains(key))
}

pub struct Records;

impl Parser for Records {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        while let Some((line, item)) = json::next(lines)? {
            match item {
                Json::Object(record) => return read(&record, &line).map(Some),
                Json::Broken(why) => return Err(line.wrong(why).into()),
                Json::Other if line.text().contains(['"', '}']) => {
                    return Err(line.wrong("this is not the start of a JSON object").into());
                }
                Json::Other => refuse_other_format(&line, Format::Json)?,
            }
        }
        Ok(None)
    }

    fn recovers(&self) -> bool {
        true
    }
}

/// `text` and `sheet` each hold the whole puzzle, so one is enough. Together they must agree.
fn read(record: &Object, line: &Line) -> Result<Puzzle> {
    let key = |name| record.get(name).filter(|value| !value.is_null());
    let of_sheet = |sheet: &Value| match sheet {
        Value::Object(keys) => sheet::read(keys, line),
        _ => Err(line.wrong("`sheet` must be an object").into()),
    };
    let Some(text) = key("text") else {
        let sheet = key("sheet").ok_or_else(|| line.wrong("this has no `text` and no `sheet`"))?;
        return of_sheet(sheet);
    };
    let text = text.as_str().ok_or_else(|| line.wrong("`text` must be a string"))?;
    let format = key("format").map(|name| json::word(name).parse()).transpose();
    let puzzle =
        format.and_then(|format| only_puzzle(text, format)).map_err(|error| match error {
            Error::Input(mistake) => line.wrong(format!("in `text`: {}", mistake.message())).into(),
            error => error,
        })?;
    if let Some(sheet) = key("sheet") {
        let own = serde_json::json!(puzzle.sheet());
        if *sheet != own && serde_json::json!(of_sheet(sheet)?.sheet()) != own {
            let error = line.wrong("`text` and `sheet` are different puzzles");
            return Err(error.help("remove the one that is out of date").into());
        }
    }
    Ok(puzzle)
}

/// The puzzle of a text that has just one.
pub fn only_puzzle(text: &str, format: Option<Format>) -> Result<Puzzle> {
    let mut reader = Reader::new(text.as_bytes(), "<text>").without_json();
    if let Some(format) = format {
        reader = reader.format(format);
    }
    match (reader.next().transpose()?, reader.next()) {
        (Some(puzzle), None) => Ok(puzzle),
        _ => Err(InputError::new("there is more than one puzzle").into()),
    }
}

impl Puzzle {
    /// It as a text of its own, and as that is read: in its own format if that can be written and
    /// can hold it, and else as a puzzle file.
    pub(crate) fn alone(&self) -> (String, Puzzle) {
        if let Ok(text) = crate::convert(std::slice::from_ref(self), self.format)
            && let Ok(puzzle) = only_puzzle(&text, Some(self.format))
        {
            return (text, puzzle);
        }
        let text = front::write(self);
        let puzzle = only_puzzle(&text, Some(Format::Toml));
        (text, puzzle.unwrap_or_else(|_| Puzzle { format: Format::Toml, ..self.clone() }))
    }
}

/// `text`, `format`, `family`, `rules` and `sheet`. [`read`](crate::read) takes this back.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (text, puzzle) = self.alone();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("text", &text)?;
        map.serialize_entry("format", puzzle.format.name())?;
        map.serialize_entry("family", &puzzle.family_name())?;
        map.serialize_entry("rules", &puzzle.rules_in_words())?;
        map.serialize_entry("sheet", &puzzle.sheet())?;
        map.end()
    }
}

pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    serde_json::to_string(puzzle).map(|line| line + "\n").map_err(|error| error.to_string())
}

//! A stream of JSON objects: one a line, spread over lines, or in a list.

use serde_json::{Map, Value};

use super::{Line, Lines};
use crate::error::Result;
use crate::limits;

pub type Object = Map<String, Value>;

/// What comes next in such a stream.
pub enum Json {
    Object(Object),
    /// Why something that starts as an object is none.
    Broken(String),
    /// A line that starts no object.
    Other,
}

/// A line from its first sign that does not belong to a list round the objects.
pub fn past_list(text: &str) -> &str {
    text.trim_start_matches(|sign: char| sign.is_whitespace() || "[],".contains(sign))
}

/// The next item, and the line on which it starts.
pub fn next(lines: &mut Lines) -> Result<Option<(Line, Json)>> {
    let first = loop {
        let Some(line) = lines.take()? else { return Ok(None) };
        if !past_list(line.text()).is_empty() {
            break line;
        }
    };
    if !past_list(first.text()).starts_with('{') {
        return Ok(Some((first, Json::Other)));
    }
    let (mut text, mut depth) = (String::new(), 0);
    let mut line = first.only(past_list(first.text()));
    loop {
        if let Some(end) = end_of_object(line.text(), &mut depth) {
            let (own, rest) = line.text().split_at(end);
            text += own;
            lines.put_back(line.only(rest));
            break;
        }
        text.extend([line.text(), "\n"]);
        if text.len() > limits::TEXT {
            return Err(first.wrong("this object is past the limit of 1 MB").ending_file().into());
        }
        // A line that was cut short does not swallow the next object.
        match lines.take()? {
            Some(next) if next.text().starts_with("{\"") => {
                lines.put_back(next);
                break;
            }
            Some(next) => line = next,
            None => break,
        }
    }
    let json = match serde_json::from_str(&text) {
        Ok(object) => Json::Object(object),
        Err(error) => Json::Broken(format!("this is not valid JSON: {error} of the object")),
    };
    Ok(Some((first, json)))
}

/// Where the braces of a line close the last of the `depth` that are open.
fn end_of_object(text: &str, depth: &mut usize) -> Option<usize> {
    let (mut is_quoted, mut bytes) = (false, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' if is_quoted => drop(bytes.next()),
            b'{' if !is_quoted => *depth += 1,
            b'}' if !is_quoted && *depth == 1 => return Some(at + 1),
            b'}' if !is_quoted => *depth -= 1,
            _ => {}
        }
    }
    None
}

/// A symbol or a mark, which may be written as a number. `null` is a blank.
pub fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => ".".into(),
        other => other.to_string(),
    }
}

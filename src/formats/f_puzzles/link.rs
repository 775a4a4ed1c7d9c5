//! From a link to the JSON in it, and back.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use crate::limits;
use crate::puzzle::Format;
use crate::text::{Line, Parsed};

const HOSTS: [(&str, Format); 4] = [
    ("f-puzzles.com/", Format::FPuzzles),
    ("sudokupad.app/", Format::SudokuPad),
    ("app.crackingthecryptic.com/", Format::SudokuPad),
    ("tinyurl.com/", Format::FPuzzles),
];
/// What the data may follow. The longer of two that start alike comes first.
const PREFIXES: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// What SudokuPad's own formats start with.
const OWN_PREFIXES: [&str; 3] = ["scl", "ctc", "scf"];
/// How `{"size"` starts once it is compressed.
const START: &str = "N4Igzglg";
/// What is shorter than this is an ID that only the site can look up.
const SHORTEST: usize = 18;

pub fn has_link(text: &str) -> bool {
    text.contains(START) || text.contains('/') && HOSTS.iter().any(|host| text.contains(host.0))
}

fn is_data(c: char) -> bool {
    c.is_ascii_alphanumeric() || "+/=%".contains(c)
}

/// Whether a line is a piece of a link, or another site's, rather than a title.
pub fn may_be_data(text: &str) -> bool {
    const LONGEST_WORD_OF_A_TITLE: usize = 30;
    let is_long = |word: &str| {
        word.len() > LONGEST_WORD_OF_A_TITLE && word.contains(|c: char| c.is_ascii_alphabetic())
    };
    text.contains("://") || text.split(|c| !is_data(c)).any(is_long)
}

/// The site of a link, and the link from where it names its puzzle: in a parameter, or else in its path.
fn site_and_name(text: &str) -> Option<(Format, &str)> {
    let (path, format) =
        HOSTS.iter().find_map(|&(host, format)| Some((text.split_once(host)?.1, format)))?;
    let link = path.split(char::is_whitespace).next().unwrap_or(path);
    let parameter = link.match_indices(['?', '&']).find_map(|(at, _)| {
        let rest = &path[at + 1..];
        if rest.starts_with("load=") { Some(rest) } else { rest.strip_prefix("puzzleid=") }
    });
    Some((format, parameter.or(path.strip_prefix("sudoku/")).unwrap_or(path)))
}

/// Whether a puzzle is in one of SudokuPad's own formats, rather than named by a short ID.
fn is_sudokupads_own(name: &str) -> bool {
    let length = name.find(|c| !is_data(c)).unwrap_or(name.len());
    length > SHORTEST && OWN_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// The link in a line: its site, and its JSON.
pub fn open(line: &Line) -> Parsed<(Format, Value)> {
    let text = line.text();
    let (rest, format) = match site_and_name(text) {
        Some((Format::SudokuPad, name)) if is_sudokupads_own(name) => {
            let error =
                line.wrong("this link is in SudokuPad's own format, which holds only a drawing");
            return Err(error.help(
                "set it in f-puzzles and export the long link, or type it as a puzzle file",
            ));
        }
        Some((format, name)) => {
            (PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(""), format)
        }
        None => (&text[text.find(START).unwrap_or(0)..], Format::FPuzzles),
    };
    // A form turns each + into a space. Words that follow do no harm, since the data marks its own end.
    let data = rest.split(|c| !is_data(c) && c != ' ').next().unwrap_or_default().trim_end();
    if data.split(' ').next().unwrap_or_default().len() < SHORTEST && !data.starts_with(START) {
        let advice = "open it in f-puzzles, and export the long link that has `?load=`";
        return Err(line
            .wrong("this link holds no puzzle that can be read offline")
            .remark(advice));
    } else if data.len() > limits::LINK {
        return Err(
            line.error(data, format!("this is past the limit of {} characters", limits::LINK))
        );
    }
    let other = rest.match_indices(START).find(|&(at, _)| at > 0 && !rest[at..].starts_with(data));
    if let Some((_, other)) = other {
        return Err(line
            .error(other, "this is a second link")
            .remark("give each a line of its own"));
    }
    let broken = || line.error(data, "this link is broken, or was cut short");
    let clean = percent_decode_str(data).decode_utf8_lossy().replace(' ', "+");
    let units = lz_str::decompress_from_base64(&clean).ok_or_else(broken)?;
    if units.len() > limits::TEXT {
        return Err(line.error(data, "this puzzle's text is past the limit of 1 MB"));
    }
    let json = serde_json::from_str(&String::from_utf16_lossy(&units)).map_err(|_| broken())?;
    Ok((format, json))
}

pub fn write(json: &Value, format: Format) -> Result<String, String> {
    let data = lz_str::compress_to_base64(json.to_string().as_str());
    let data = data.trim_end_matches('=');
    let (start, data) = match format {
        Format::SudokuPad => {
            ("sudokupad.app/fpuzzles", utf8_percent_encode(data, NON_ALPHANUMERIC).to_string())
        }
        _ => ("www.f-puzzles.com/?load=", data.to_owned()),
    };
    if data.len() > limits::LINK {
        return Err(format!("a link of over {} characters", limits::LINK));
    }
    Ok(format!("https://{start}{data}\n"))
}

//! Small helpers for sentences. Whatever a user wrote comes out short and printable.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

/// Whether a character makes a terminal show the text after it in another order.
pub fn changes_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each change of direction escaped as in JSON and TOML, so that it still reads back.
pub fn harmless(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(changes_direction) {
        return text.into();
    }
    let escaped = |c| if changes_direction(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    text.chars().map(escaped).collect::<String>().into()
}

/// The columns of a terminal that `text` takes once it is printable.
pub fn columns(text: &str) -> usize {
    printable(text).collect::<String>().width()
}

/// `text` made printable, in the middle of so many columns.
pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(columns(text));
    let shown: String = printable(text).collect();
    format!("{}{shown}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

/// `text` with a space for each tab, and a visible stand-in for other control characters.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| match c {
        '\t' => ' ',
        _ if c.is_control() || changes_direction(c) || matches!(c, '\u{fffe}' | '\u{ffff}') => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    })
}

/// Text for people, folded into one printable line.
pub fn label(text: &str) -> String {
    printable(&join(text.split_whitespace(), " ")).collect()
}

/// At most `length` printable characters of `text`.
pub fn clip(text: &str, length: usize) -> String {
    let more = text.chars().nth(length).map(|_| '…');
    printable(text).take(length).chain(more).collect()
}

/// Words with a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A user's word, in backticks.
pub fn quote(word: &str) -> String {
    format!("`{}`", clip(word, 40))
}

/// "1 cell", "2 cells", "3 dominoes".
pub fn counted(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('o') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "a, b or c", where `last` is "or".
pub fn listing(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The word for `meaning` in a table of words and their meanings.
pub fn name_in<T: PartialEq>(table: &[(&'static str, T)], meaning: T) -> &'static str {
    table.iter().find(|entry| entry.1 == meaning).map_or("", |entry| entry.0)
}

/// The choice that `word` most plausibly misspells.
fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let word = clip(word, 40).to_lowercase();
    let likeness = |choice: &str| {
        let choice = choice.to_lowercase();
        let is_one_slip = word.len() > 2 && strsim::damerau_levenshtein(&word, &choice) == 1;
        strsim::jaro_winkler(&word, &choice) + f64::from(is_one_slip)
    };
    let best = choices.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.75).then_some(best)
}

/// Says that `word` is no known `kind`, and offers the nearest choice or else all of them.
pub fn unknown(kind: &str, word: &str, choices: &[&str]) -> Complaint {
    let advice = match nearest(word, choices) {
        Some(choice) => format!("did you mean {}?", quote(choice)),
        None => format!("expected {}", clip(&listing(choices, "or"), 200)),
    };
    (format!("unknown {kind} {}", quote(word)), advice)
}

/// What is wrong, and a remark to put under the place where it is.
pub type Complaint = (String, String);

//! The words and signs of a formula.

use std::ops::Range;

use crate::text::{Parsed, Passage, quote};

/// Longer signs come before those that they start with.
const SIGNS: [&str; 21] = [
    "==", "!=", "<=", ">=", "..", "//", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ",",
    ":", ".", "=",
];

const KEYWORDS: [&str; 7] = ["and", "or", "not", "in", "if", "else", "for"];

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Number,
    Name,
    /// A symbol in quotes.
    Symbol,
    /// A sign or a keyword.
    Sign,
    End,
}

#[derive(Clone)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub bytes: Range<usize>,
}

/// Whether a word can be the name of a layer, a define or a variable.
pub fn is_name(word: &str) -> bool {
    let starts_well = word.starts_with(|c: char| c.is_alphabetic() || c == '_');
    starts_well && word.chars().all(is_in_word) && !KEYWORDS.contains(&word)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The last is always [`Class::End`].
pub fn tokens<'a>(passage: &Passage<'a>) -> Parsed<Vec<Token<'a>>> {
    let (all, mut tokens) = (passage.text, Vec::new());
    let mut rest = all.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = all.len() - rest.len();
        let wrong = |message: String| passage.span(start..start + first.len_utf8()).error(message);
        let (class, length) = if first == '#' {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
            continue;
        } else if is_in_word(first) {
            let word = rest.split(|c| !is_in_word(c)).next().unwrap_or(rest);
            let class = if first.is_ascii_digit() { Class::Number } else { Class::Name };
            (if KEYWORDS.contains(&word) { Class::Sign } else { class }, word.len())
        } else if first == '\'' || first == '"' {
            let length = rest[1..].find(first);
            (Class::Symbol, length.ok_or_else(|| wrong("this quote is not closed".into()))? + 2)
        } else if let Some(sign) = SIGNS.iter().find(|&sign| rest.starts_with(sign)) {
            (Class::Sign, sign.len())
        } else {
            let message = format!("{} has no meaning in a formula", quote(&first.to_string()));
            return Err(wrong(message).remark(advice(first)));
        };
        tokens.push(Token { class, text: &rest[..length], bytes: start..start + length });
        rest = rest[length..].trim_start();
    }
    let end = all.trim_end().len();
    tokens.push(Token { class: Class::End, text: "", bytes: end..end });
    Ok(tokens)
}

/// What to write for a sign of another notation.
fn advice(sign: char) -> &'static str {
    match sign {
        '&' | '∧' => "write `and`",
        '|' | '∨' => "write `or`",
        '!' | '~' | '¬' => "write `not`",
        '≤' => "write `<=`",
        '≥' => "write `>=`",
        '≠' => "write `!=`",
        '×' => "write `*`",
        '{' | '}' => "a list is written `[1, 2]`",
        _ => "",
    }
}

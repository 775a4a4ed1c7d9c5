//! The text that a codec reads, sign by sign.

use crate::text::{Line, Parsed, quote};

/// What is left of a body.
pub struct Body<'a> {
    pub line: &'a Line,
    pub rest: &'a str,
    /// Whether some part has run out of text.
    pub is_short: bool,
    /// What messages call the whole: "address" or "game ID".
    pub noun: &'static str,
    pub latest: &'a str,
}

impl<'a> Body<'a> {
    pub const GAME_ID: &'static str = "game ID";

    pub fn new(line: &'a Line, text: &'a str, noun: &'static str) -> Self {
        Self { line, rest: text, is_short: false, noun, latest: text }
    }

    /// The next character, where anything but ASCII is 0.
    pub fn next(&mut self) -> Option<u8> {
        let Some(sign) = self.rest.chars().next() else {
            self.is_short = true;
            return None;
        };
        (self.latest, self.rest) = self.rest.split_at(sign.len_utf8());
        Some(if sign.is_ascii() { sign as u8 } else { 0 })
    }

    pub fn needed(&mut self) -> Parsed<u8> {
        self.next().ok_or_else(|| {
            self.line.error(self.latest, format!("the {} stops in the middle of a clue", self.noun))
        })
    }

    pub fn refuse<T>(&self) -> Parsed<T> {
        let message = format!("{} cannot stand here in the {}", quote(self.latest), self.noun);
        Err(self.line.error(self.latest, message))
    }

    pub fn digit(&self, sign: u8, base: u32) -> Parsed<u32> {
        let digit = char::from(sign).to_digit(base).filter(|_| !sign.is_ascii_uppercase());
        digit.map_or_else(|| self.refuse(), Ok)
    }

    pub fn number(&mut self, digits: usize, base: u32) -> Parsed<i64> {
        (0..digits).try_fold(0, |number, _| {
            let sign = self.needed()?;
            Ok(number * i64::from(base) + i64::from(self.digit(sign, base)?))
        })
    }

    /// Takes this sign, if it is next.
    pub fn skip(&mut self, sign: char) -> bool {
        self.rest.starts_with(sign) && self.next().is_some()
    }

    /// Takes all the signs from here on that pass a test.
    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|sign| !test(sign)).unwrap_or(self.rest.len());
        (self.latest, self.rest) = self.rest.split_at(end);
        self.latest
    }

    /// A number in decimal, of any length, whose first digit has been taken.
    pub fn decimal(&mut self, first: u8) -> Parsed<i64> {
        let mut number = i64::from(self.digit(first, 10)?);
        while self.rest.starts_with(|sign: char| sign.is_ascii_digit()) {
            number = 10 * number + self.number(1, 10)?;
            if number > u32::MAX.into() {
                return Err(self.line.error(self.latest, "this number is too large"));
            }
        }
        Ok(number)
    }
}

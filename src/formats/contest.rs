//! What the two contest formats share: lines of words, counts, and the strict layout.

use std::ops::RangeInclusive;

use super::recognise;
use crate::error::Result;
use crate::limits;
use crate::puzzle::Format;
use crate::text::{Line, Lines, join, quote};

/// The words of a line up to any comment. Commas, semicolons and quotes come from spreadsheets.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let separates =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{1a}' | '\u{feff}');
    let mut rest = text;
    std::iter::from_fn(
        #[inline(always)]
        move || {
            // Nearly every word is letters and digits with one space after it, and that is quicker to find.
            let plain = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let word;
            (word, rest) = match rest.as_bytes().get(plain) {
                None => (rest, ""),
                Some(b' ') if plain > 0 => (&rest[..plain], &rest[plain + 1..]),
                _ => {
                    let rest = rest.trim_start_matches(separates);
                    rest.split_once(separates).unwrap_or((rest, ""))
                }
            };
            (!word.is_empty() && !word.starts_with('#')).then_some(word)
        },
    )
}

/// The words of a line, if there are exactly `N`.
pub fn exactly<const N: usize>(line: &Line) -> Option<[&str; N]> {
    let mut words = words(line.text());
    let found = std::array::from_fn(|_| words.next().unwrap_or_default());
    (found.last() != Some(&"") && words.next().is_none()).then_some(found)
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

pub struct Contest {
    pub strict: bool,
    /// The bytes read for the current puzzle.
    size: usize,
}

impl Contest {
    pub fn new(strict: bool) -> Self {
        Self { strict, size: 0 }
    }

    /// The file's first line that is no title. A title does not look like data.
    pub fn first_line(
        &mut self,
        lines: &mut Lines,
        format: Format,
        is_data: fn(&[&str]) -> bool,
    ) -> Result<Option<Line>> {
        while let Some(line) = self.start_puzzle(lines)? {
            let words: Vec<&str> = words(line.text()).collect();
            let is_mistyped_count = matches!(words[..], [word] if word.len() <= 3 && word.contains(|c: char| c.is_ascii_digit()));
            if self.strict
                || is_mistyped_count
                || words.iter().all(|word| is_number(word))
                || is_data(&words)
            {
                return Ok(Some(line.clone()));
            }
            recognise::refuse_other_format(&line, format)?;
        }
        Ok(None)
    }

    pub fn start_puzzle(&mut self, lines: &mut Lines) -> Result<Option<Line>> {
        self.size = 0;
        self.line(lines)
    }

    /// The next line of a puzzle that `header` began. `missing` says what it is to hold.
    #[inline(always)]
    pub fn next_line(
        &mut self,
        lines: &mut Lines,
        header: &Line,
        missing: impl Fn() -> String,
    ) -> Result<Line> {
        let cut_off = || {
            header
                .wrong("the file ends inside this puzzle")
                .remark(format!("{} is missing", missing()))
        };
        Ok(self.line(lines)?.ok_or_else(cut_off)?)
    }

    /// The number alone on `line`, which counts `what`.
    pub fn count(
        &self,
        line: &Line,
        what: &str,
        in_contest: RangeInclusive<usize>,
    ) -> Result<usize> {
        let word = exactly(line).map(|[word]| word).filter(|word| is_number(word));
        let word = word.ok_or_else(|| {
            line.wrong(format!("expected the number of {what}, alone on its line"))
        })?;
        let count = word
            .parse()
            .map_err(|_| line.error(word, format!("{} is too many {what}", quote(word))))?;
        if self.strict && !in_contest.contains(&count) {
            let allowed = match *in_contest.end() {
                usize::MAX => format!("{} or more", in_contest.start()),
                end => format!("{} to {end}", in_contest.start()),
            };
            return Err(line.error(word, format!("the contest has {allowed} {what}")).into());
        }
        Ok(count)
    }

    #[inline(always)]
    fn line(&mut self, lines: &mut Lines) -> Result<Option<Line>> {
        while let Some(line) = lines.take()? {
            if self.strict {
                check_layout(&line)?;
            }
            if line.bytes().first().is_some_and(u8::is_ascii_alphanumeric)
                || words(line.text()).next().is_some()
            {
                self.size += line.bytes().len() + 1;
                if self.size > limits::TEXT {
                    return Err(line.wrong("this puzzle's text is past the limit of 1 MB").into());
                }
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// A contest's line is words in capitals, one space apart, and a line feed.
#[cold]
fn check_layout(line: &Line) -> Result<()> {
    let text = line.text();
    let plain = |word: &str| {
        let (letter, number) =
            word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        match number.parse::<usize>() {
            Ok(number) => format!("{}{number}", letter.to_ascii_uppercase()),
            Err(_) => word.to_ascii_uppercase(),
        }
    };
    let exact = join(words(text).map(plain), " ");
    let error = if exact.is_empty() {
        line.wrong("a contest file has no blank lines or comments")
    } else if exact != *text {
        let same = text.bytes().zip(exact.bytes()).take_while(|(a, b)| a == b).count();
        let error = line.error_at(same..text.len(), "this line is not laid out as in the contest");
        error.remark(format!("expected {}", quote(&exact)))
    } else if !line.ends_plainly() {
        line.error_at(
            text.len()..text.len(),
            "every line of a contest file ends with a line feed alone",
        )
    } else {
        return Ok(());
    };
    Err(error.into())
}

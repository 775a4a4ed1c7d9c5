//! Answers as a stream of words, since white space in them is free.

use std::collections::VecDeque;
use std::ops::Range;

use crate::error::Result;
use crate::limits;
use crate::text::{Line, Lines};

/// The most words, or lines, that are kept of one answer. More would leave it too long all the same.
pub const MOST: usize = 4 * (limits::LAYERS + 2) * limits::CELLS;

#[derive(Clone)]
pub struct Word {
    pub line: Line,
    bytes: Range<usize>,
}

impl Word {
    pub fn text(&self) -> &str {
        &self.line.text()[self.bytes.clone()]
    }

    pub fn starts_line(&self) -> bool {
        self.line.text()[..self.bytes.start].trim_start().is_empty()
    }

    pub fn ends_line(&self) -> bool {
        self.line.text()[self.bytes.end..].trim_start().is_empty()
    }

    /// What stands between the separators in it.
    pub fn parts(&self, is_separator: impl Fn(char) -> bool) -> Vec<Self> {
        let part = |text: &str| {
            let start = self.line.offset(text);
            Self { line: self.line.clone(), bytes: start..start + text.len() }
        };
        self.text().split(is_separator).filter(|text| !text.is_empty()).map(part).collect()
    }

    /// The rest of its line, from this word on.
    pub fn onwards(&self) -> &str {
        self.line.text()[self.bytes.start..].trim_end()
    }
}

pub struct Words<'a> {
    pub lines: Lines<'a>,
    ahead: VecDeque<Word>,
    /// The lines that have been read and not yet handed over, if anyone wants them.
    pub kept: Option<VecDeque<Line>>,
}

impl<'a> Words<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new(), kept: None }
    }

    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Word>> {
        while self.ahead.len() <= skipped {
            let Some(line) = self.lines.take()? else { break };
            for word in line.text().split_whitespace() {
                let start = line.offset(word);
                self.ahead.push_back(Word { line: line.clone(), bytes: start..start + word.len() });
            }
            if let Some(kept) = self.kept.as_mut().filter(|kept| kept.len() < MOST) {
                kept.push_back(line);
            }
        }
        Ok(self.ahead.get(skipped))
    }

    pub fn is_at(&mut self, skipped: usize, word: &str) -> Result<bool> {
        Ok(self.peek(skipped)?.is_some_and(|found| found.text().eq_ignore_ascii_case(word)))
    }

    /// Takes so many words, which have been peeked at.
    pub fn take(&mut self, count: usize) -> impl Iterator<Item = Word> {
        self.ahead.drain(..count)
    }

    /// All of one answer, without the heading that it may have.
    pub fn below_heading(mut self) -> Result<Vec<Word>> {
        let mut all = Vec::new();
        while self.peek(0)?.is_some() && all.len() < MOST {
            all.extend(self.take(1));
        }
        if let Some(heading) =
            all.first().filter(|word| word.text().eq_ignore_ascii_case("Puzzle")).cloned()
        {
            // A heading takes its whole line, unless nothing follows that.
            let in_line = all.iter().take_while(|word| word.line.is(&heading.line)).count();
            all.drain(..if in_line == all.len() { in_line.min(2) } else { in_line });
        }
        Ok(all)
    }

    /// The kept lines that come before the next word.
    pub fn lines_passed(&mut self) -> Result<Vec<Line>> {
        if self.kept.is_none() {
            return Ok(Vec::new());
        }
        let next = self.peek(0)?.map_or(usize::MAX, |word| word.line.number);
        let kept = self.kept.get_or_insert_default();
        let passed = kept.iter().take_while(|line| line.number < next).count();
        Ok(kept.drain(..passed).collect())
    }
}

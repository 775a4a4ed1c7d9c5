//! A stream of numbered lines that never reads further than it is asked to.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Complaint, InputError, clip};
use crate::error::Result;

/// One line of a file, without its line end.
#[derive(Debug, Clone)]
pub struct Line {
    pub file: Arc<str>,
    pub number: usize,
    pub text: String,
    /// Whether a line feed, and nothing else, ended it.
    pub ends_plainly: bool,
}

impl Line {
    /// An error that marks `part`, which is a slice of this line's text.
    pub fn error(&self, part: &str, message: impl Into<String>) -> InputError {
        self.error_between(part, part, message)
    }

    /// An error that marks everything from the slice `first` to the slice `last`.
    pub fn error_between(&self, first: &str, last: &str, message: impl Into<String>) -> InputError {
        let offset = |part: &str| part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        self.error_at(offset(first)..offset(last) + last.len(), message)
    }

    pub fn error_at(&self, bytes: Range<usize>, message: impl Into<String>) -> InputError {
        InputError::at(self, bytes, message.into())
    }

    /// An error that marks the whole line.
    pub fn wrong(&self, message: impl Into<String>) -> InputError {
        self.error(self.text.trim(), message)
    }

    pub fn complain(&self, part: &str, (message, remark): Complaint) -> InputError {
        self.error(part, message).remark(remark)
    }
}

/// Puts the name of a file before an error about it.
pub fn named(name: impl std::fmt::Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", clip(&name.to_string(), 300)))
}

/// Lines of UTF-8, or of UTF-16 with a byte-order mark, ended by LF, CRLF or CR.
pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + Send + 'a>>,
    file: Arc<str>,
    longest: usize,
    number: usize,
    after_return: bool,
    ahead: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    /// Lines of more than `longest` bytes are refused, and end the stream.
    pub fn new(input: impl Read + Send + 'a, file: &str, longest: usize) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(input);
        let input = BufReader::new(Box::new(text) as Box<dyn Read + Send>);
        let file = clip(file, 300).into();
        Self { input, file, longest, number: 0, after_return: false, ahead: VecDeque::new() }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// An error about the file as a whole, placed at its start.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        let text = self.ahead.front().filter(|line| line.number == 1).map(|line| line.text.clone());
        let line = Line {
            file: self.file.clone(),
            number: 1,
            text: text.unwrap_or_default(),
            ends_plainly: true,
        };
        line.wrong(message)
    }

    pub fn take(&mut self) -> Result<Option<Line>> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read(),
        }
    }

    /// The line that `take` would give after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= skipped {
            let Some(line) = self.read()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let mut bytes = Vec::new();
        let mut end = None;
        while end.is_none() && bytes.len() <= self.longest {
            let buffer = self.input.fill_buf().map_err(|error| named(&self.file, error))?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() {
                break;
            }
            let length = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = length.unwrap_or(buffer.len());
            end = buffer.get(length).copied();
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
        }
        if end.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        self.after_return = end == Some(b'\r');
        self.number += 1;
        let too_long = bytes.len() > self.longest;
        // The bytes are UTF-8 already, unless the limit cut a character in two.
        let text = String::from_utf8(bytes).unwrap_or_default();
        let (file, number) = (self.file.clone(), self.number);
        let line = Line { file, number, text, ends_plainly: end == Some(b'\n') };
        if too_long {
            self.input = BufReader::new(Box::new(io::empty()));
            let limit = self.longest >> 20;
            return Err(line.wrong(format!("this line is past the limit of {limit} MB")).into());
        }
        Ok(Some(line))
    }
}

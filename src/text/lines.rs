//! A stream of numbered lines that never waits for more than it is asked for.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use super::line::Chunk;
use super::{InputError, Line, clip};
use crate::error::Result;
use crate::limits;

/// The bytes that are asked for at a time.
const BLOCK: usize = 8192;

/// Puts the name of a file before an error about it.
pub fn named(name: impl std::fmt::Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", clip(&name.to_string(), 300)))
}

/// Lines of UTF-8, or of UTF-16 with a byte-order mark, ended by LF, CRLF or CR.
pub struct Lines<'a> {
    /// `None` once it has ended.
    input: Option<Box<dyn Read + Send + 'a>>,
    decoder: encoding_rs::Decoder,
    first_byte: Option<u8>,
    /// Whether the latest read got all that it asked for.
    is_flowing: bool,
    chunk: Arc<Chunk>,
    /// Where the next line starts in `chunk`.
    start: usize,
    after_return: bool,
    longest: usize,
    number: usize,
    ahead: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    /// Lines of more than `longest` bytes are refused, and end the stream.
    pub fn new(input: impl Read + Send + 'a, file: &str, longest: usize) -> Self {
        Self {
            input: Some(Box::new(input)),
            decoder: encoding_rs::UTF_8.new_decoder(),
            first_byte: None,
            is_flowing: true,
            chunk: Arc::new(Chunk { file: clip(file, 300).into(), text: String::new() }),
            start: 0,
            after_return: false,
            longest,
            number: 0,
            ahead: VecDeque::new(),
        }
    }

    /// Lines that have been read already.
    pub fn of(lines: Vec<Line>) -> Self {
        Self { input: None, ahead: lines.into(), ..Self::new(io::empty(), "", 0) }
    }

    pub fn file(&self) -> &str {
        &self.chunk.file
    }

    /// Whether the text that was read so far starts with a byte-order mark.
    pub fn has_byte_order_mark(&self) -> bool {
        self.first_byte.is_some_and(|byte| byte >= 0xEF)
    }

    /// An error about the file as a whole, placed at its start.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        match self.ahead.front() {
            Some(line) if line.number == 1 => line.wrong(message),
            _ => Line::new(&self.chunk.file, 1, String::new()).wrong(message),
        }
    }

    #[inline(always)]
    pub fn take(&mut self) -> Result<Option<Line>> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read(),
        }
    }

    /// Takes all that are left of a text that is read as a whole, which a message calls `what`.
    pub fn take_rest(&mut self, what: &str) -> Result<Vec<Line>> {
        let (mut all, mut bytes) = (Vec::new(), 0);
        while let Some(line) = self.take()? {
            bytes += line.text().len() + 1;
            if bytes > limits::TEXT {
                return Err(line.wrong(format!("{what} is past the limit of 1 MB")).into());
            }
            all.push(line);
        }
        Ok(all)
    }

    /// Takes so many lines, which have been peeked at.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// The line that `take` would give after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= skipped {
            let Some(line) = self.read()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    /// Whether that line has yet to be sent, so that peeking at it might wait for a person or for a
    /// program that is itself waiting for an answer. A file has no more to send once it runs dry.
    pub fn would_wait_for(&self, skipped: usize) -> bool {
        let unread = &self.chunk.text[self.start..];
        self.ahead.len() <= skipped && !self.is_flowing && matches!(unread, "" | "\n")
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    #[inline(always)]
    fn read(&mut self) -> Result<Option<Line>> {
        loop {
            let mut rest = &self.chunk.text.as_bytes()[self.start..];
            if !rest.is_empty() && std::mem::take(&mut self.after_return) && rest[0] == b'\n' {
                self.start += 1;
                rest = &rest[1..];
            }
            let length = match memchr::memchr2(b'\n', b'\r', rest) {
                Some(length) => length,
                None if self.input.is_some() => {
                    self.refill()?;
                    continue;
                }
                None if rest.is_empty() => return Ok(None),
                None => rest.len(),
            };
            self.after_return = rest.get(length) == Some(&b'\r');
            self.number += 1;
            let line = Line::within(&self.chunk, self.start..self.start + length, self.number);
            self.start += rest.len().min(length + 1);
            if length > self.longest {
                return Err(self.refuse(&line).into());
            }
            return Ok(Some(line));
        }
    }

    /// Starts a chunk with the unfinished line, and reads until that is finished or too long.
    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let file = self.chunk.file.clone();
        let mut text = self.chunk.text[self.start..].to_owned();
        let mut block = [0; BLOCK];
        while let Some(input) = &mut self.input {
            let size = match input.read(&mut block) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                size => size.map_err(|error| named(&file, error))?,
            };
            self.is_flowing = size == BLOCK;
            self.first_byte = self.first_byte.or(block[..size].first().copied());
            let before = text.len();
            text.reserve(self.decoder.max_utf8_buffer_length(size).unwrap_or(0));
            // There is room for all of it, so the counts that this returns say nothing new.
            let _ = self.decoder.decode_to_string(&block[..size], &mut text, size == 0);
            let is_finished = text.as_bytes()[before..].iter().any(|&byte| ends_line(byte));
            if size == 0 || !is_finished && text.len() > self.longest + 1 {
                self.input = None;
            } else if is_finished {
                break;
            }
        }
        self.chunk = Arc::new(Chunk { file, text });
        self.start = 0;
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, line: &Line) -> InputError {
        self.input = None;
        self.start = self.chunk.text.len();
        line.wrong(format!("this line is past the limit of {} MB", self.longest >> 20))
    }
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives its bytes one at a time.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn lines_are_the_same_wherever_a_read_ends() {
        let bytes = "\u{feff}é\r\n\rb\n\nlast".as_bytes();
        for mut lines in [Lines::new(bytes, "", 9), Lines::new(Trickle(bytes), "", 9)] {
            let all = std::iter::from_fn(|| lines.take().unwrap());
            let found: Vec<_> =
                all.map(|line| (line.text().to_owned(), line.ends_plainly())).collect();
            let wanted = [("é", false), ("", false), ("b", true), ("", true), ("last", false)];
            assert_eq!(found, wanted.map(|(text, plain)| (text.to_owned(), plain)));
        }
    }
}

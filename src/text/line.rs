//! One line of a file, which knows where it stands and can make an error that points into it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Complaint, InputError};

/// Text that was read in one go. Its lines share it, so that a line costs no allocation.
pub(super) struct Chunk {
    pub file: Arc<str>,
    pub text: String,
}

/// One line of a file, without its line end.
#[derive(Clone)]
pub struct Line {
    chunk: Arc<Chunk>,
    bytes: Range<u32>,
    /// Counting from 1.
    pub number: usize,
}

impl Line {
    pub(super) fn within(chunk: &Arc<Chunk>, bytes: Range<usize>, number: usize) -> Self {
        Self { chunk: chunk.clone(), bytes: bytes.start as u32..bytes.end as u32, number }
    }

    pub fn new(file: &Arc<str>, number: usize, text: String) -> Self {
        let bytes = 0..text.len();
        Self::within(&Arc::new(Chunk { file: file.clone(), text }), bytes, number)
    }

    pub fn file(&self) -> &str {
        &self.chunk.file
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.chunk.text[self.bytes.start as usize..self.bytes.end as usize]
    }

    /// Its text, without the work of checking that it is whole characters.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.chunk.text.as_bytes()[self.bytes.start as usize..self.bytes.end as usize]
    }

    /// Whether a line feed, and nothing else, ended it.
    pub fn ends_plainly(&self) -> bool {
        self.chunk.text.as_bytes().get(self.bytes.end as usize) == Some(&b'\n')
    }

    /// Other text that stands in the same place, such as this line once it is decoded.
    pub fn with_text(&self, text: String) -> Self {
        Self::new(&self.chunk.file, self.number, text)
    }

    /// Just `part`, which is a slice of this line's text. Nothing is copied.
    pub fn only(&self, part: &str) -> Self {
        let start = self.bytes.start as usize + self.offset(part);
        Self::within(&self.chunk, start..start + part.len(), self.number)
    }

    /// Whether both are the same line of the same file.
    pub fn is(&self, other: &Self) -> bool {
        self.number == other.number && self.file() == other.file()
    }

    /// An error that marks `part`, which is a slice of this line's text.
    pub fn error(&self, part: &str, message: impl Into<String>) -> InputError {
        self.error_between(part, part, message)
    }

    /// An error that marks everything from the slice `first` to the slice `last`.
    pub fn error_between(&self, first: &str, last: &str, message: impl Into<String>) -> InputError {
        self.error_at(self.offset(first)..self.offset(last) + last.len(), message)
    }

    pub fn error_at(&self, bytes: Range<usize>, message: impl Into<String>) -> InputError {
        InputError::at(self, bytes, message.into())
    }

    /// An error that marks the whole line.
    pub fn wrong(&self, message: impl Into<String>) -> InputError {
        self.error(self.text().trim(), message)
    }

    pub fn complain(&self, part: &str, (message, remark): Complaint) -> InputError {
        self.error(part, message).remark(remark)
    }

    /// Where `part`, which is a slice of this line's text, starts in it.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text().as_ptr().addr())
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {:?}", self.file(), self.number, self.text())
    }
}

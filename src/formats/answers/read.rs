//! The answers in a text, which has them plainly, as JSON, or in fenced blocks among words.

use std::io::Read;
use std::sync::Arc;

use super::claim::Claim;
use super::numbered::Numbered;
use super::plain::Plain;
use super::{attempt, fences, json};
use crate::board::Board;
use crate::error::Result;
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::{InputError, Lines};

/// Yields the answers in a text one by one, for [`judge`](crate::judge) or [`assess`](crate::assess).
/// They are written as `solve` prints them, with or without `--json`, and may be in fenced blocks.
///
/// ```
/// let puzzles = puzzlec::read("1..4..1..14....1\n11..............")?;
/// let mut answers = puzzlec::Answers::new("1234341221434321\nNo solution\ndone".as_bytes(), "out");
/// for puzzle in &puzzles {
///     let answer = answers.next_for(puzzle)?;
///     assert_eq!(puzzlec::judge(puzzle, &Default::default(), &answer)?, puzzlec::Judgement::Correct);
/// }
/// assert_eq!(answers.extra(&puzzles[1])?.unwrap().0, 3);
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub struct Answers<'a> {
    /// The text, until it goes to a source.
    lines: Lines<'a>,
    source: Option<Box<dyn Source + 'a>>,
    is_strict: bool,
}

/// What some [`Answers`] say about one puzzle, which may be nothing usable.
#[derive(Debug, Clone)]
pub struct Answer {
    claim: Claim,
    /// The board that its facts are about.
    board: Arc<Board>,
}

impl Answer {
    pub(crate) fn about(&self, puzzle: &Puzzle) -> Result<&Claim> {
        if self.board != *puzzle.board() {
            return Err(InputError::new("this answer was read for another puzzle").into());
        }
        Ok(&self.claim)
    }
}

/// One way of writing several answers down.
pub(super) trait Source: Send {
    /// If the puzzle is judged `alone`, answers to earlier ones are passed over.
    fn claim(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Claim>;

    fn extra(&mut self, last: &Puzzle) -> Result<Option<(usize, String)>>;
}

impl<'a> Answers<'a> {
    /// Reads `input`, which messages call `name`.
    pub fn new(input: impl Read + Send + 'a, name: &str) -> Self {
        Self { lines: Lines::new(input, name, limits::TEXT), source: None, is_strict: false }
    }

    /// Holds each answer to the exact bytes that `solve` would print for it.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.is_strict = true;
        self
    }

    /// The next answer, which should be to `puzzle`.
    pub fn next_for(&mut self, puzzle: &Puzzle) -> Result<Answer> {
        Ok(Answer { claim: self.source()?.claim(puzzle, false)?, board: puzzle.board().clone() })
    }

    /// The answer to `puzzle`, when no other is judged. Those to earlier puzzles may be left out.
    pub fn only_for(&mut self, puzzle: &Puzzle) -> Result<Answer> {
        Ok(Answer { claim: self.source()?.claim(puzzle, true)?, board: puzzle.board().clone() })
    }

    /// All that has not been read, as one attempt at `puzzle`. It needs no heading, and may be a list
    /// of [facts](crate::Layer). Of several fenced blocks, the last that is an answer counts.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'latin'\nsize = 2")?[0];
    /// let reply = "A guess:\n```\n1 1\n2 2\n```\nNo, rather:\n```\n1 2\n2 1\n```";
    /// let answer = puzzlec::Answers::new(reply.as_bytes(), "reply").attempt_at(puzzle)?;
    /// assert_eq!(puzzlec::judge(puzzle, &Default::default(), &answer)?, puzzlec::Judgement::Correct);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn attempt_at(&mut self, puzzle: &Puzzle) -> Result<Answer> {
        if self.is_strict || self.source.is_some() {
            return self.only_for(puzzle);
        }
        let claim = attempt::read(puzzle, fences::all_lines(&mut self.lines)?)?;
        Ok(Answer { claim, board: puzzle.board().clone() })
    }

    /// Whether the text has fenced blocks, and none of it has been read.
    #[doc(hidden)]
    pub fn is_fenced(&mut self) -> Result<bool> {
        let lines = &mut self.lines;
        Ok(!self.is_strict && !json::is_next(lines)? && fences::are_ahead(lines)?)
    }

    /// Takes what is left over after `last`, the last puzzle. It gives the number of the puzzle that
    /// this would answer, and why it is wrong.
    pub fn extra(&mut self, last: &Puzzle) -> Result<Option<(usize, String)>> {
        self.source()?.extra(last)
    }

    fn source(&mut self) -> Result<&mut (dyn Source + 'a)> {
        let source = match self.source.take() {
            Some(source) => source,
            None => self.choose_source()?,
        };
        Ok(&mut **self.source.insert(source))
    }

    fn choose_source(&mut self) -> Result<Box<dyn Source + 'a>> {
        let is_fenced = self.is_fenced()?;
        let mut lines = std::mem::replace(&mut self.lines, Lines::of(Vec::new()));
        if self.is_strict {
            return Ok(Box::new(Plain::new(lines).strict()));
        }
        if is_fenced {
            let mut blocks = fences::blocks(&fences::all_lines(&mut lines)?);
            if blocks.len() > 1
                || blocks.iter().any(|it| it.label.is_some() && it.heading().is_none())
            {
                return Ok(Box::new(Numbered::of_blocks(blocks)));
            }
            // One block may have all the answers.
            lines = Lines::of(blocks.pop().map_or(Vec::new(), |block| block.lines));
        }
        if json::is_next(&mut lines)? {
            return Ok(Box::new(Numbered::of_json(lines)));
        }
        let plain = Plain::new(lines);
        Ok(Box::new(if is_fenced { plain.with_optional_heading() } else { plain }))
    }
}

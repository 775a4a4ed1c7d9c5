//! Reading answers back. White space is free, so they are a stream of words.

use std::collections::VecDeque;
use std::io::Read;

use crate::board::{Cell, Fact, Piece, Symbol};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Layout, Puzzle};
use crate::text::{Lines, counted, quote};

/// What the answers say about one puzzle.
pub enum Claim {
    NoSolution,
    /// Each cell's symbol or, where the tiling is the answer, its piece.
    Facts(Vec<Fact>),
    /// Why there is nothing to judge.
    Unusable(String),
}

pub struct Answers<'a> {
    lines: Lines<'a>,
    words: VecDeque<String>,
    started: bool,
}

impl<'a> Answers<'a> {
    pub fn new(input: impl Read + Send + 'a, name: &str) -> Self {
        Self {
            lines: Lines::new(input, name, limits::TEXT),
            words: VecDeque::new(),
            started: false,
        }
    }

    fn peek(&mut self, skipped: usize) -> Result<Option<&str>> {
        while self.words.len() <= skipped {
            let Some(line) = self.lines.take()? else { break };
            self.words.extend(line.text().split_whitespace().map(str::to_owned));
        }
        Ok(self.words.get(skipped).map(String::as_str))
    }

    fn is_at(&mut self, skipped: usize, word: &str) -> Result<bool> {
        Ok(self.peek(skipped)?.is_some_and(|found| found.eq_ignore_ascii_case(word)))
    }

    /// The number in the `Puzzle 3` or `Puzzle #3:` that comes next, and its length in words.
    fn header(&mut self) -> Result<Option<(usize, usize)>> {
        if !self.is_at(0, "Puzzle")? {
            return Ok(None);
        }
        let at = 1 + usize::from(self.is_at(1, "#")?);
        let number = self
            .peek(at)?
            .and_then(|word| word.trim_start_matches('#').trim_end_matches(':').parse().ok());
        let length = at + 1 + usize::from(self.is_at(at + 1, ":")?);
        Ok(number.map(|number| (number, length)))
    }

    /// The words up to the next header. Past what any answer needs they are dropped, which leaves
    /// it too long all the same.
    fn block(&mut self) -> Result<Vec<String>> {
        let mut words = Vec::new();
        while self.header()?.is_none()
            && let Some(word) = self.words.pop_front()
        {
            words.extend((words.len() <= limits::CELLS * limits::SYMBOL_LENGTH).then_some(word));
        }
        Ok(words)
    }

    /// The words of an answer that has no header: as many as its cells take.
    fn bare(&mut self, cells: usize) -> Result<Vec<String>> {
        if self.is_at(0, "No")? && self.is_at(1, "solution")? {
            return Ok(self.words.drain(..2).collect());
        }
        let (mut words, mut length) = (Vec::new(), 0);
        while length < cells
            && let Some(word) = self.peek(0)?
            && (length == 0 || length + word.len() <= cells && !word.eq_ignore_ascii_case("No"))
        {
            length += if word == "Timeout" { cells } else { word.len() };
            words.extend(self.words.pop_front());
        }
        Ok(words)
    }

    /// The next answer, which should be to `puzzle`. With `alone`, answers to earlier puzzles may
    /// come first or be left out.
    pub fn claim(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Claim> {
        let missing = || Ok(Claim::Unusable("the answer is missing".into()));
        if matches!(puzzle.layout, Layout::SudokuLine | Layout::SudokuGrid) {
            let area = puzzle.board().shape.area();
            let mut words = self.bare(area)?;
            if alone && self.peek(0)?.is_some() {
                for _ in 1..puzzle.number {
                    words = self.bare(area)?;
                }
            }
            return if words.is_empty() { missing() } else { Ok(interpret(puzzle, &words)) };
        }
        let is_first = !std::mem::replace(&mut self.started, true);
        let unheaded = is_first && !self.block()?.is_empty();
        let mut answers = Vec::new();
        while let Some((number, length)) = self.header()?
            && number <= puzzle.number
        {
            self.words.drain(..length);
            let block = self.block()?;
            if number == puzzle.number || !alone {
                answers.truncate(1);
                answers.push((number, block));
            }
        }
        match &answers[..] {
            _ if unheaded => Ok(Claim::Unusable(format!(
                "the answers do not start with `Puzzle {}`",
                puzzle.number
            ))),
            [] => missing(),
            [(number, words)] if *number == puzzle.number => Ok(interpret(puzzle, words)),
            [.., (number, _)] => {
                Ok(Claim::Unusable(format!("there is an extra answer headed `Puzzle {number}`")))
            }
        }
    }

    /// Takes one answer that is left over after the last puzzle, and gives the number in its header.
    pub fn extra(&mut self, cells: usize) -> Result<Option<Option<usize>>> {
        let Some((number, length)) = self.header()? else {
            return Ok((!self.bare(cells)?.is_empty()).then_some(None));
        };
        self.words.drain(..length);
        self.block().map(|_| Some(Some(number)))
    }
}

fn interpret(puzzle: &Puzzle, words: &[String]) -> Claim {
    match facts(puzzle, words) {
        Ok(facts) => Claim::Facts(facts),
        Err(_) if words.concat().eq_ignore_ascii_case("NoSolution") => Claim::NoSolution,
        Err(why) => Claim::Unusable(why),
    }
}

fn facts(puzzle: &Puzzle, words: &[String]) -> Result<Vec<Fact>, String> {
    let board = puzzle.board();
    let lettered = matches!(puzzle.layout, Layout::SudokuLine | Layout::SudokuGrid);
    let width = if lettered || puzzle.family.answer_is_tiling { 1 } else { board.alphabet.width() };
    // Cells need no spaces between them if all are equally wide.
    let even = width == 1
        || board.alphabet.all().all(|symbol| board.alphabet.name(symbol).chars().count() == width);
    let cells: Vec<String> = match even {
        true => words
            .concat()
            .chars()
            .collect::<Vec<_>>()
            .chunks(width)
            .map(String::from_iter)
            .collect(),
        false => words.to_vec(),
    };
    if cells.len() != board.shape.area() {
        return Err(format!(
            "the answer has {}, not {}",
            counted(cells.len(), "cell"),
            board.shape.area()
        ));
    }
    let fact = |cell: Cell, word: &str| {
        if puzzle.family.answer_is_tiling {
            let is_written = |piece: &Piece| piece.letter().eq_ignore_ascii_case(word);
            let piece =
                Piece::ALL.filter(|&piece| board.shape.has_partner(cell, piece)).find(is_written);
            return piece.map(|piece| Fact::Lies(cell, piece));
        }
        let is_written = |&symbol: &Symbol| {
            word.chars().all(|c| c.eq_ignore_ascii_case(&super::sudoku::letter(symbol)))
        };
        let symbol = if lettered {
            board.alphabet.all().find(is_written)
        } else {
            board.alphabet.symbol(word).ok()
        };
        symbol.map(|symbol| Fact::Holds(cell, symbol))
    };
    let facts = board.shape.cells().zip(&cells).map(|(cell, word)| {
        fact(cell, word)
            .ok_or_else(|| format!("{} cannot be {}", board.shape.name(cell), quote(word)))
    });
    facts.collect()
}

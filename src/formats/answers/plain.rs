//! Finding each puzzle's answer in a stream of them, as `solve` prints it.

use std::collections::VecDeque;

use super::claim::{Claim, cells_in, is_cell};
use super::read::Source;
use super::words::{MOST, Word, Words};
use super::{attempt, strict, write_heading};
use crate::error::Result;
use crate::puzzle::{Layout, Puzzle};
use crate::text::{Line, Lines, join, quote};

pub struct Plain<'a> {
    words: Words<'a>,
    /// Answers that have been read ahead.
    ahead: VecDeque<Block>,
    extras: usize,
    /// Whether text after the last answer has been reported, which is done once.
    has_reported_text: bool,
    /// Whether the first answer may go without its heading.
    is_heading_optional: bool,
}

/// The words of one answer.
struct Block {
    heading: Option<Heading>,
    words: Vec<Word>,
    /// All its lines, if they are to be judged too.
    lines: Vec<Line>,
}

/// `Puzzle 3` or `Puzzle #3:`, or a line such as `Case 3:` that stands in its place.
struct Heading {
    text: String,
    number: usize,
}

impl Heading {
    /// White space and letter case are free.
    fn is(&self, exact: &str) -> bool {
        self.text.replace(' ', "").eq_ignore_ascii_case(&exact.replace(' ', ""))
    }
}

impl Source for Plain<'_> {
    fn claim(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Claim> {
        let answer = match puzzle.layout {
            Layout::Sudoku { .. } => self.by_position(puzzle, alone)?,
            _ => self.by_heading(puzzle, alone)?,
        };
        let answer = match answer {
            Ok(answer) => answer,
            Err(why) => return Ok(Claim::Unusable(why)),
        };
        let claim = Claim::of(puzzle, &answer.words);
        if self.words.kept.is_none() {
            return Ok(claim);
        }
        let is_first = answer.lines.first().is_some_and(|line| line.number == 1);
        if is_first && self.words.lines.has_byte_order_mark() {
            return Ok(Claim::Unusable("the answers start with a byte-order mark".into()));
        }
        Ok(strict::flaw(puzzle, &claim, &answer.lines).map_or(claim, Claim::Unusable))
    }

    fn extra(&mut self, last: &Puzzle) -> Result<Option<(usize, String)>> {
        loop {
            let answer = match last.layout {
                Layout::Sudoku { .. } => self.headless(last)?,
                _ => self.peek(0, last).map(drop).map(|()| self.ahead.pop_front())?,
            };
            let Some(Block { heading, words, .. }) = answer else { return Ok(None) };
            let is_answer = heading.is_some() || Claim::of(last, &words).is_whole();
            let what = match words.first() {
                Some(_) if !is_answer && self.has_reported_text => continue,
                Some(word) if !is_answer => {
                    self.has_reported_text = true;
                    let (line, text) = (word.line.number, quote(word.onwards()));
                    format!("text follows the last answer, on line {line}: {text}")
                }
                _ => "an extra answer, after the last puzzle".into(),
            };
            self.extras += 1;
            let next = last.number.saturating_add(self.extras);
            return Ok(Some((heading.map_or(next, |heading| heading.number), what)));
        }
    }
}

/// A word without the commas, brackets and lines that may stand between the cells of a Sudoku.
fn without_ruling(puzzle: &Puzzle, word: &Word) -> Vec<Word> {
    let (layer, shape) = (puzzle.board().shown_layer(), puzzle.board().shape);
    // A dash for each cell is a row, or a grid, that was left blank.
    let is_blank = |text: &str| {
        text.chars().all(|sign| "- |".contains(sign))
            && [shape.columns, shape.area()].contains(&text.matches('-').count())
    };
    if !word.text().starts_with(char::is_alphanumeric)
        && attempt::is_rule(layer, &word.line)
        && !is_blank(word.line.text())
    {
        return Vec::new();
    }
    word.parts(|sign| attempt::is_separator(layer, sign))
}

impl<'a> Plain<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let words = Words::new(lines);
        Self {
            words,
            ahead: VecDeque::new(),
            extras: 0,
            has_reported_text: false,
            is_heading_optional: false,
        }
    }

    pub fn strict(mut self) -> Self {
        self.words.kept = Some(VecDeque::new());
        self
    }

    pub fn with_optional_heading(self) -> Self {
        Self { is_heading_optional: true, ..self }
    }

    fn by_position(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Result<Block, String>> {
        let mut answer = self.headless(puzzle)?;
        if alone
            && puzzle.number > 1
            && let Some(second) = self.headless(puzzle)?
        {
            answer = Some(second);
            for _ in 2..puzzle.number {
                answer = self.headless(puzzle)?;
            }
        }
        Ok(answer.ok_or_else(|| "the answer is missing".into()))
    }

    /// An answer that has no heading: as many words as its cells take.
    fn headless(&mut self, puzzle: &Puzzle) -> Result<Option<Block>> {
        let (layer, area) = (puzzle.board().shown_layer(), puzzle.board().shape.area());
        let is_strict = self.words.kept.is_some();
        let (mut words, mut cells) = (Vec::new(), 0);
        while !is_strict
            && self.words.peek(0)?.is_some_and(|word| without_ruling(puzzle, word).is_empty())
        {
            drop(self.words.take(1));
        }
        if self.words.is_at(0, "No")? && self.words.is_at(1, "solution")? {
            (words, cells) = (self.words.take(2).collect(), area);
        }
        while cells < area
            && let Some(word) = self.words.peek(0)?
        {
            let parts = if is_strict { vec![word.clone()] } else { without_ruling(puzzle, word) };
            cells += match word.text() {
                "Timeout" => area,
                _ => parts.iter().map(|part| cells_in(puzzle, layer, part.text())).sum(),
            };
            if !words.is_empty() && (cells > area || word.text().eq_ignore_ascii_case("No")) {
                break;
            }
            drop(self.words.take(1));
            words.extend(parts);
        }
        let lines = self.words.lines_passed()?;
        Ok((!words.is_empty()).then_some(Block { heading: None, words, lines }))
    }

    /// An answer whose number is out of order has a wrong heading if the numbers go on as they
    /// should after it. Otherwise it is an extra answer, or one is missing.
    fn by_heading(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Result<Block, String>> {
        let (own, is_heading_optional) = (puzzle.number, self.is_heading_optional);
        let mut exact = String::new();
        write_heading(&mut exact, puzzle);
        while alone && self.number(0, puzzle)?.is_some_and(|number| number < own) {
            self.ahead.pop_front();
        }
        let Some(first) = self.peek(0, puzzle)? else {
            return Ok(Err("the answer is missing".into()));
        };
        let mut fault = match (&first.heading, first.words.first()) {
            (None, _) if is_heading_optional => None,
            (None, word) => {
                let found = quote(word.map_or("", Word::onwards));
                Some(format!(
                    "the heading `{exact}` is missing, and the answers start with {found}"
                ))
            }
            (Some(heading), _) if heading.is(&exact) => None,
            (Some(heading), _) => {
                Some(format!("the heading is {}, not `{exact}`", quote(&heading.text)))
            }
        };
        if let Some(heading) = first.heading.as_ref().filter(|heading| heading.number > own) {
            let missing =
                format!("the answer is missing, or its heading {} is wrong", quote(&heading.text));
            match self.number(1, puzzle)? {
                Some(next) if next == own || next == own + 1 => {}
                _ => return Ok(Err(missing)),
            }
        }
        let answer = self.ahead.pop_front();
        while let Some(number) = self.upcoming(puzzle)?.filter(|&number| number <= own) {
            // With no answer headed as the next, this one is more likely to be it.
            if fault.is_none() && self.number(1, puzzle)?.is_none_or(|after| after > own + 1) {
                break;
            }
            if fault.is_some() && number < own {
                break;
            }
            self.peek(0, puzzle)?;
            self.ahead.pop_front();
            fault.get_or_insert(format!("there is an extra answer headed `Puzzle {number}`"));
        }
        Ok(match fault {
            Some(fault) => Err(fault),
            None => answer.ok_or_else(String::new),
        })
    }

    /// The number in the next heading, without reading the answer below it.
    fn upcoming(&mut self, puzzle: &Puzzle) -> Result<Option<usize>> {
        match self.ahead.front() {
            Some(answer) => Ok(answer.heading.as_ref().map(|heading| heading.number)),
            None => Ok(self.heading(puzzle)?.map(|(heading, _)| heading.number)),
        }
    }

    fn number(&mut self, skipped: usize, puzzle: &Puzzle) -> Result<Option<usize>> {
        let heading = self.peek(skipped, puzzle)?.and_then(|answer| answer.heading.as_ref());
        Ok(heading.map(|heading| heading.number))
    }

    /// An answer runs from one heading to the next.
    fn peek(&mut self, skipped: usize, puzzle: &Puzzle) -> Result<Option<&Block>> {
        while self.ahead.len() <= skipped && self.words.peek(0)?.is_some() {
            let (heading, length) = self.heading(puzzle)?.unzip();
            drop(self.words.take(length.unwrap_or(0)));
            let mut words = Vec::new();
            while self.words.peek(0)?.is_some() && self.heading(puzzle)?.is_none() {
                words.extend(self.words.take(1));
                words.truncate(MOST);
            }
            self.ahead.push_back(Block { heading, words, lines: self.words.lines_passed()? });
        }
        Ok(self.ahead.get(skipped))
    }

    /// The heading that comes next, and its length in words.
    fn heading(&mut self, puzzle: &Puzzle) -> Result<Option<(Heading, usize)>> {
        let Some(first) = self.words.peek(0)?.cloned() else { return Ok(None) };
        let is_symbol = |word: &str| {
            let board = puzzle.board();
            let mut layers = board.further_layers().chain([board.shown_layer()]);
            layers.any(|layer| is_cell(puzzle, layer, word))
        };
        let is_usual = first.text().eq_ignore_ascii_case("Puzzle");
        let is_word = first.text().len() > 2 && first.text().chars().all(char::is_alphabetic);
        if !is_usual
            && (!is_word || !first.starts_line() || first.ends_line() || is_symbol(first.text()))
        {
            return Ok(None);
        }
        let mut length = 2 + usize::from(self.words.is_at(1, "#")?);
        let Some(word) = self.words.peek(length - 1)?.cloned() else { return Ok(None) };
        let Ok(number) = word.text().trim_start_matches('#').trim_end_matches(':').parse() else {
            return Ok(None);
        };
        // A colon on the next line is a cell.
        if !word.ends_line() && !word.text().ends_with(':') && self.words.is_at(length, ":")? {
            let is_last = self.words.peek(length)?.is_some_and(Word::ends_line);
            length += usize::from(!is_symbol(":") || is_last && puzzle.board().shape.area() > 1);
        }
        let mut words = Vec::new();
        for index in 0..length {
            words.extend(self.words.peek(index)?.cloned());
        }
        if !is_usual && !words[length - 1].ends_line() {
            return Ok(None);
        }
        Ok(Some((Heading { text: join(words.iter().map(Word::text), " "), number }, length)))
    }
}

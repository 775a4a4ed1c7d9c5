//! The contest's Su-domino-ku files: a count, that many dominoes, the nine singles; at last a `0`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::contest::{self, Contest};
use super::convert::clues_beyond;
use super::table::Setting;
use super::{Parser, singles};
use crate::board::{Board, Cell, Symbol, coordinates};
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Entry, Family, Format, Layout, Puzzle, Sheet};
use crate::rules::tiling::Piece;
use crate::rules::{Constraint, Domino, Rule, Single};
use crate::text::{InputError, Line, Lines, counted, quote};

/// The dominoes in a puzzle of the contest.
pub const DOMINOES: RangeInclusive<usize> = 10..=35;
const TILES: usize = 36;

struct Sudominoku {
    contest: Contest,
    family: Arc<Family>,
    /// The last line of the puzzle before.
    previous: Option<Line>,
}

/// Whether a line is plainly a domino or the singles.
pub fn is_data(words: &[&str]) -> bool {
    let is_cell = |word: &&str| word.len() <= 3 && coordinates(word).is_some();
    let is_half =
        |pair: &[&str]| pair[0].len() == 1 && contest::is_number(pair[0]) && is_cell(&pair[1]);
    words.len() >= 2 && contest::is_number(words[0]) && words.windows(2).any(is_half)
        || words.len() == 9 && words.iter().all(is_cell)
}

/// Whether a line is just a domino.
pub fn is_domino(text: &str) -> bool {
    let words: Vec<&str> = contest::words(text).take(5).collect();
    words.len() == 4 && is_data(&words[..2]) && is_data(&words[2..])
}

pub fn open(setting: Setting, lines: &mut Lines) -> Result<Box<dyn Parser>> {
    if !setting.is_strict && setting.format.is_some() && singles::is_grid(lines)? {
        return Ok(Box::new(singles::Singles::new()?));
    }
    let family = shipped::family("sudominoku", &Sheet::default())?;
    Ok(Box::new(Sudominoku { contest: Contest::new(setting.is_strict), family, previous: None }))
}

impl Sudominoku {
    /// The line that starts a puzzle and the number on it, or `None` at the end.
    fn header(&mut self, lines: &mut Lines) -> Result<Option<(Line, usize)>> {
        let line = match self.previous {
            None => self.contest.first_line(lines, Format::Sudominoku, is_data)?,
            Some(_) => self.contest.start_puzzle(lines)?,
        };
        let Some(line) = line else {
            let unclosed = self.previous.as_ref().filter(|_| self.contest.strict);
            return unclosed.map_or(Ok(None), |last| {
                Err(last.wrong("a contest file ends with a line `0`").into())
            });
        };
        if contest::exactly(&line) == Some(["0"]) {
            let Some(extra) = self.contest.start_puzzle(lines)? else { return Ok(None) };
            let error = extra.wrong("the file goes on after its closing 0");
            return Err(error.remark(format!("the 0 is on line {}", line.number)).into());
        }
        match self.contest.count(&line, "dominoes", DOMINOES)? {
            count @ 1..=TILES => Ok(Some((line, count))),
            _ => Err(line.wrong(format!("a puzzle has 1 to {TILES} dominoes")).into()),
        }
    }
}

impl Parser for Sudominoku {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let Some((header, count)) = self.header(lines)? else { return Ok(None) };
        let mut table = Table { board: &self.family.board, covered_by: [0; 81] };
        let mut clues = Vec::with_capacity(count + 9);
        let announced = || format!("line {} announces {}", header.number, counted(count, "domino"));
        for laid in 0..count {
            let line = self
                .contest
                .next_line(lines, &header, || format!("domino {} of {count}", laid + 1))?;
            if let Some(domino) = table.plain_domino(&line) {
                clues.push(Entry::on(domino, line));
                continue;
            }
            let Some(words) = contest::exactly(&line) else {
                let error = line.wrong("expected a domino: digit, cell, digit, cell");
                let is_singles = contest::exactly::<9>(&line).is_some();
                let remark = if is_singles {
                    format!("{}, and this comes after {laid}", announced())
                } else {
                    "as in `6 B2 1 B3`".into()
                };
                return Err(error.remark(remark).into());
            };
            clues.push(Entry::new(table.domino(&line, words)?, Some(&line)));
        }
        let line = self.contest.next_line(lines, &header, || "the line of singles".into())?;
        let Some(words) = contest::exactly::<9>(&line) else {
            let remark = match contest::words(line.text()).count() {
                4 => format!("{}, and this is one more", announced()),
                words => format!("this line has {}", counted(words, "word")),
            };
            return Err(line.wrong("expected the cells of the nine singles").remark(remark).into());
        };
        for (digit, word) in words.into_iter().enumerate() {
            let single =
                Single::new(table.board.shape, table.cover(&line, word)?, Some(Symbol::new(digit)));
            clues.push(Entry::new(Rule::Single(single), Some(&line)));
        }
        self.previous = Some(line);
        Ok(Some(Puzzle::new(self.family.clone(), clues, Format::Sudominoku, Layout::Sudominoku)))
    }
}

/// The board as the pieces of one puzzle are laid on it.
struct Table<'a> {
    board: &'a Board,
    /// For each cell, the line that covered it, or 0.
    covered_by: [usize; 81],
}

impl Table<'_> {
    /// The domino on a line that is flawless and laid out as in the contest, which is quick to read.
    #[inline]
    fn plain_domino(&mut self, line: &Line) -> Option<Domino> {
        let &[s, b' ', row, column, b' ', t, b' ', other_row, other_column] = line.bytes() else {
            return None;
        };
        let numbers = [s, t, column, other_column].map(|digit| digit.wrapping_sub(b'1'));
        let rows = [row, other_row].map(|letter| letter.wrapping_sub(b'A'));
        if numbers.iter().chain(&rows).any(|&index| index >= 9) || s == t {
            return None;
        }
        let ([s, t, column, other_column], [row, other_row]) =
            (numbers.map(usize::from), rows.map(usize::from));
        let shape = self.board.shape;
        let half = Piece::towards((row, column), (other_row, other_column))?;
        let [here, there] = [9 * row + column, 9 * other_row + other_column];
        if self.covered_by[here] != 0 || self.covered_by[there] != 0 {
            return None;
        }
        (self.covered_by[here], self.covered_by[there]) = (line.number, line.number);
        Some(Domino::new(shape, Cell::new(here), half, Some([s, t].map(Symbol::new))))
    }

    fn domino(&mut self, line: &Line, [s, a, t, b]: [&str; 4]) -> Result<Rule, InputError> {
        let digit = |word: &str| match *word.as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Symbol::new(usize::from(digit - b'1'))),
            _ => Err(line.error(word, format!("{} is not a digit from 1 to 9", quote(word)))),
        };
        let (first, here) = (digit(s)?, self.cover(line, a)?);
        let (second, there) = (digit(t)?, self.cover(line, b)?);
        let shape = self.board.shape;
        let Some(half) = Piece::between(shape, here, there) else {
            let how = if shape.distance(here, there) == (1, 1) {
                "touch only at a corner"
            } else {
                "do not touch"
            };
            let error = line.error_between(a, b, "the halves of a domino must be side by side");
            return Err(error.remark(format!("{} {how}", shape.names(&[here, there], " and "))));
        };
        if first == second {
            let error = line.error_between(s, t, format!("there is no domino {s}-{t}"));
            return Err(error.remark("the two digits must differ"));
        }
        Ok(Domino::new(shape, here, half, Some([first, second])).into())
    }

    fn cover(&mut self, line: &Line, word: &str) -> Result<Cell, InputError> {
        let cell = coordinates(word).and_then(|(row, column)| self.board.shape.get(row, column));
        let cell = cell.ok_or_else(|| {
            let error = line.error(word, format!("{} is not a cell on the board", quote(word)));
            error.remark("rows are A to I, and columns 1 to 9")
        })?;
        match std::mem::replace(&mut self.covered_by[cell.index()], line.number) {
            0 => Ok(cell),
            first => {
                let error =
                    line.error(word, format!("{} is used twice", self.board.shape.name(cell)));
                Err(error.remark(format!("line {first} covers it already")))
            }
        }
    }
}

/// The line for a clue, if it is a domino with two different digits.
fn domino_line(board: &Board, clue: &Rule) -> Option<String> {
    let Rule::Domino(domino) = clue else { return None };
    let [s, t] = domino.holds?;
    let [a, b] = domino.cells().map(|cell| board.shape.name(cell));
    (s != t).then(|| format!("{} {a} {} {b}\n", board.alphabet.name(s), board.alphabet.name(t)))
}

/// One puzzle's lines, or what the format cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (board, clues) = (puzzle.board(), clues_beyond("sudominoku", puzzle)?);
    let mut dominoes = Vec::new();
    let mut singles = [None; 9];
    let mut covered = vec![false; board.shape.area()];
    for clue in clues {
        match (clue, domino_line(board, clue)) {
            (_, Some(line)) => dominoes.push(line),
            (Rule::Single(single @ Single { holds: Some(digit), .. }), _)
                if singles[digit.index()].is_none() =>
            {
                singles[digit.index()] = Some(single.cell());
            }
            _ => return Err(clue.name(board)),
        }
        if clue.listed().iter().any(|&cell| std::mem::replace(&mut covered[cell], true)) {
            return Err(format!("{}, which overlaps another piece", clue.name(board)));
        }
    }
    let singles: Vec<Cell> = singles.into_iter().flatten().collect();
    if singles.len() < 9 || dominoes.is_empty() {
        return Err("a puzzle without all nine singles and at least one domino".into());
    }
    Ok(format!("{}\n{}{}\n", dominoes.len(), dominoes.concat(), board.shape.names(&singles, " ")))
}

/// A grid of singles has no place for dominoes.
pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<(String, String)> {
    let laid = puzzle.rules().filter(|rule| matches!(rule, Rule::Domino(_))).count();
    let lines = clues.iter().flat_map(Entry::rules).map(|rule| domino_line(puzzle.board(), rule));
    let how = format!("add to the dominoes, which makes {}", laid + clues.len());
    Some((how, lines.collect::<Option<_>>().filter(|_| laid > 0)?))
}

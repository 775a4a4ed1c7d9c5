//! The pieces that game IDs are made of: numbers, lists of cells, and walls.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::board::{Cell, Shape, Symbol};
use crate::front::{self, shipped};
use crate::puzzle::{Entry, Family, Format, Item, Layout, Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::{InputError, Line, quote};

pub type Parsed<T> = Result<T, InputError>;

/// `parameters:description`, both slices of the line.
pub struct Id<'a> {
    pub line: &'a Line,
    pub parameters: &'a str,
    pub description: &'a str,
}

/// Takes the digits at the start of `text`, if any.
pub fn digits<'a>(text: &mut &'a str) -> &'a str {
    let digits;
    (digits, *text) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    digits
}

/// Takes the first character of `text`, if any.
pub fn character<'a>(text: &mut &'a str) -> &'a str {
    let first;
    (first, *text) = text.split_at(text.ceil_char_boundary(1));
    first
}

/// 1 for `a`, up to 26 for `z`.
pub fn rank(letter: &str) -> Option<usize> {
    letter
        .bytes()
        .next()
        .filter(u8::is_ascii_lowercase)
        .map(|letter| usize::from(letter - b'a') + 1)
}

impl<'a> Id<'a> {
    pub fn error(&self, part: &str, message: impl Into<String>) -> InputError {
        self.line.error(part, message)
    }

    pub fn unexpected(&self, character: &str) -> InputError {
        self.error(character, format!("{} does not belong here", quote(character)))
    }

    /// Takes the number at the start of `text`.
    pub fn number(
        &self,
        text: &mut &'a str,
        what: &str,
        range: RangeInclusive<usize>,
    ) -> Parsed<usize> {
        let digits = digits(text);
        let number = digits.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| match *range.end() {
            end if end >= u32::MAX as usize => self.error(digits, format!("expected {what}")),
            end => self.error(digits, format!("expected {what} from {} to {end}", range.start())),
        })
    }

    /// The size that the parameters start with, and which of `flags` follow. A difficulty is
    /// ignored, since it says nothing about the rules.
    pub fn size(&self, range: RangeInclusive<usize>, flags: &str) -> Parsed<(usize, String)> {
        let mut rest = self.parameters;
        let size = self.number(&mut rest, "a size", range)?;
        let mut found = String::new();
        while !rest.is_empty() {
            match character(&mut rest) {
                "d" => drop(character(&mut rest)),
                flag if flags.contains(flag) => found.push_str(flag),
                other => return Err(self.unexpected(other)),
            }
        }
        Ok((size, found))
    }

    /// The comma-separated fields of the description, which `names` lists.
    pub fn fields(&self, names: &[&str]) -> Parsed<Vec<&'a str>> {
        let fields: Vec<&str> = self.description.split(',').collect();
        if fields.len() != names.len() {
            return Err(self.error(
                self.description,
                format!(
                    "this has {}, and should have {}",
                    crate::text::counted(fields.len(), "field"),
                    crate::text::listing(names, "and")
                ),
            ));
        }
        Ok(fields)
    }

    /// A list of all cells: a letter is a run of blanks, a number is a cell, and `_` is nothing.
    pub fn grid(&self, field: &'a str, shape: Shape, highest: usize) -> Parsed<Vec<(Cell, usize)>> {
        let (mut rest, mut length, mut filled) = (field, 0, Vec::new());
        while !rest.is_empty() {
            if rest.starts_with(|c: char| c.is_ascii_digit()) {
                let number = self.number(&mut rest, "a number", 1..=highest)?;
                filled.extend(shape.cells().nth(length).map(|cell| (cell, number)));
                length += 1;
            } else {
                let letter = character(&mut rest);
                length += if letter == "_" {
                    0
                } else {
                    rank(letter).ok_or_else(|| self.unexpected(letter))?
                };
            }
        }
        self.expect_cells(field, length, shape).map(|()| filled)
    }

    pub fn expect_cells(&self, field: &str, found: usize, shape: Shape) -> Parsed<()> {
        match found == shape.area() {
            true => Ok(()),
            false => Err(self.error(
                field,
                format!(
                    "this describes {}, not {}",
                    crate::text::counted(found, "cell"),
                    shape.area()
                ),
            )),
        }
    }

    pub fn givens(&self, field: &'a str, shape: Shape) -> Parsed<Vec<Rule>> {
        let given = |(cell, number): (_, usize)| Rule::given(cell, Symbol::new(number - 1));
        Ok(self.grid(field, shape, shape.columns)?.into_iter().map(given).collect())
    }

    /// The regions between some walls, in the order of their first cells. `unwalled` is the rank of
    /// the one letter that has no wall after its open slots; with `repeats`, counts may follow.
    pub fn regions(
        &self,
        field: &'a str,
        shape: Shape,
        unwalled: usize,
        repeats: bool,
    ) -> Parsed<Vec<Vec<Cell>>> {
        let side = shape.rows;
        let across = (0..side)
            .flat_map(|row| (1..side).map(move |column| [(row, column - 1), (row, column)]));
        let slots: Vec<_> = across
            .clone()
            .chain(across.map(|pair| pair.map(|(row, column)| (column, row))))
            .collect();
        let mut open = Vec::new();
        let mut rest = field;
        while !rest.is_empty() && open.len() <= slots.len() {
            let letter = character(&mut rest);
            let run = if letter == "_" {
                0
            } else {
                rank(letter).ok_or_else(|| self.unexpected(letter))?
            };
            let counted = repeats && rest.starts_with(|c: char| c.is_ascii_digit());
            for _ in
                0..if counted { self.number(&mut rest, "a count", 1..=slots.len() + 1)? } else { 1 }
            {
                open.extend(
                    std::iter::repeat_n(true, run).chain((run != unwalled).then_some(false)),
                );
            }
        }
        if open.len() != slots.len() + 1 || !rest.is_empty() {
            let how = if open.len() <= slots.len() { "few" } else { "many" };
            return Err(
                self.error(field, format!("these are too {how} walls for a {side}×{side} board"))
            );
        }
        // Each cell is labelled with the first cell of its region.
        let mut first: Vec<Cell> = shape.cells().collect();
        for (slot, _) in slots.iter().zip(open).filter(|(_, open)| *open) {
            let [a, b] = slot.map(|(row, column)| first[shape.cell(row, column)]);
            first
                .iter_mut()
                .filter(|label| **label == a.max(b))
                .for_each(|label| *label = a.min(b));
        }
        let region = |leader| shape.cells().filter(|&cell| first[cell] == leader).collect();
        Ok(shape.cells().filter(|&cell| first[cell] == cell).map(region).collect())
    }

    /// A clue or a rule of the game, as a puzzle file would state it.
    pub fn item(&self, keys: std::fmt::Arguments) -> crate::error::Result<Item> {
        front::written(&format!("{{ {keys} }}"), Some(self.line))
    }

    /// A shipped family on a sheet, with some further clues before those of the sheet.
    pub fn compile(
        &self,
        family: &str,
        sheet: Sheet,
        clues: Vec<Rule>,
    ) -> crate::error::Result<Puzzle> {
        let family =
            shipped::find(family).map_err(|why| self.line.complain(self.description, why))?;
        let Puzzle { family, clues: stated, .. } = front::compile(family.template()?, sheet)?;
        let mut puzzle = self.puzzle(family, clues);
        let own = stated.into_iter().map(|clue| Entry { source: Some(self.line.clone()), ..clue });
        puzzle.clues.extend(own);
        Ok(puzzle)
    }

    pub fn puzzle(&self, family: Arc<Family>, clues: Vec<Rule>) -> Puzzle {
        Puzzle::new(
            family,
            clues.into_iter().map(|rule| Entry::new(rule, Some(self.line))).collect(),
            Format::Solo,
            Layout::Rows,
        )
    }
}

/// The inverse of [`Id::givens`].
pub fn write_grid(givens: &[Option<Symbol>]) -> String {
    let mut text = String::new();
    for run in givens.chunk_by(|a, b| a.is_some() == b.is_some()) {
        match run[0] {
            Some(_) => {
                text +=
                    &crate::text::join(run.iter().flatten().map(|symbol| symbol.index() + 1), "_")
            }
            None => {
                text.extend(run.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1)))
            }
        }
    }
    text
}

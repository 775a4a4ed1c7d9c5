//! Which symbols a grid is written in, and which cells are blank.

use std::collections::BTreeSet;

use crate::board::{Alphabet, Symbol};
use crate::text::Complaint;

/// What to do about symbols that cannot be worked out.
const ADVICE: &str =
    "list the symbols on a line above the grid, or pass --family with a file that sets `symbols`";

#[derive(Debug, Clone, PartialEq)]
pub enum Spelling {
    /// The numbers from 1, in decimal or with `A` for 10.
    Numbers,
    /// These names, in any letter case.
    Names(Vec<String>),
}

/// What a cell's text stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meaning {
    Symbol(Symbol),
    Blank,
    Unknown,
}

/// Whether a cell is blank, unless it is also a symbol.
pub fn is_blank(cell: &str) -> bool {
    match cell.as_bytes() {
        [] | [b'.' | b'0' | b'_' | b'*' | b'-' | b'+' | b'?' | b'x' | b'X'] => true,
        [_] => false,
        _ => matches!(cell, "00" | ".." | "__" | "--" | "-1" | "·" | "None" | "null"),
    }
}

/// The number in a cell: decimal, or `A` for 10 and so on.
pub fn number(cell: &str) -> Option<usize> {
    match cell.as_bytes() {
        &[letter] => char::from(letter).to_digit(36).map(|digit| digit as usize),
        _ => cell.parse().ok(),
    }
}

/// 1 to 9, then A to Z.
pub fn letter(number: usize) -> char {
    char::from_digit(number as u32, 36).map_or('?', |digit| digit.to_ascii_uppercase())
}

impl Spelling {
    pub fn of(alphabet: &Alphabet) -> Self {
        match alphabet.range() {
            Some((1, _)) => Self::Numbers,
            _ => Self::Names(
                alphabet.all().iter().map(|symbol| alphabet.name(symbol).into()).collect(),
            ),
        }
    }

    /// The first `size` letters from `first`, which is `A` or `a`.
    pub fn letters(first: char, size: usize) -> Self {
        Self::Names((first..).take(size).map(String::from).collect())
    }

    #[inline]
    pub fn meaning(&self, cell: &str, size: usize) -> Meaning {
        let index = match self {
            Self::Numbers => number(cell).filter(|n| (1..=size).contains(n)).map(|n| n - 1),
            Self::Names(names) => (names.iter().position(|name| name == cell))
                .or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(cell))),
        };
        match index {
            Some(index) => Meaning::Symbol(Symbol::new(index)),
            None if is_blank(cell) => Meaning::Blank,
            None => Meaning::Unknown,
        }
    }

    pub fn fits(&self, cells: &[&str], size: usize) -> bool {
        cells.iter().all(|cell| self.meaning(cell, size) != Meaning::Unknown)
    }

    /// "1 to 9", "A to P".
    pub fn range(&self, size: usize) -> String {
        match self {
            Self::Numbers => format!("1 to {}", letter(size)),
            Self::Names(names) => format!("{} to {}", names[0], names[size - 1]),
        }
    }

    /// The spelling of the cells of a Sudoku, row by row, in a file whose spelling so far is
    /// `self`. If they fit none, it is the nearest. An ambiguous cell is an error, with its index.
    pub fn revise(&self, cells: &[&str], side: usize) -> Result<Self, (usize, Complaint)> {
        if let Self::Names(names) = self
            && names.len() == side
            && self.fits(cells, side)
        {
            return Ok(self.clone());
        }
        if let Some(from_zero) = counting_from_zero(cells, side)? {
            return Ok(from_zero);
        }
        if cells.iter().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9', ..])) {
            return Ok(Self::Numbers);
        }
        let Some(first) = cells.iter().position(|cell| !is_blank(cell)) else {
            return Ok(Self::Numbers);
        };
        let is_lower = cells[first].starts_with(char::is_lowercase);
        let letters = Self::letters(if is_lower { 'a' } else { 'A' }, side);
        if letters.fits(cells, side) {
            return Ok(letters);
        }
        // The letters of a word are known only if each is given somewhere.
        let used: BTreeSet<&str> = cells.iter().copied().filter(|cell| !is_blank(cell)).collect();
        let is_letter = |cell: &&str| cell.parse().is_ok_and(char::is_alphabetic);
        if !used.iter().all(is_letter) || used.len() > side {
            Ok(letters)
        } else if used.len() == side {
            Ok(Self::Names(used.into_iter().map(String::from).collect()))
        } else {
            let message = format!("only {} of the {side} letters are given", used.len());
            Err((first, (message, ADVICE.into())))
        }
    }

    /// The spelling that a line lists, if it is `side` different symbols in order or a word.
    pub fn listed(cells: &[&str], side: usize) -> Option<Self> {
        let names = || cells.iter().map(|&cell| cell.to_owned()).collect();
        let is_word = || {
            let different: BTreeSet<_> = cells.iter().map(|cell| cell.to_lowercase()).collect();
            different.len() == side
                && cells.iter().all(|cell| cell.parse().is_ok_and(char::is_alphabetic))
                && !Self::letters('A', side).fits(cells, side)
        };
        match first_in_order(cells) {
            _ if cells.len() != side => None,
            Some(1) => Some(Self::Numbers),
            Some(_) => Some(Self::Names(names())),
            None => is_word().then(|| Self::Names(names())),
        }
    }
}

/// The number of the first cell, if the cells count up from `0`, `1` or `A`, as labels do.
pub fn first_in_order(cells: &[&str]) -> Option<usize> {
    let first = number(cells.first()?).filter(|first| [0, 1, 10].contains(first))?;
    cells.iter().zip(first..).all(|(cell, next)| number(cell) == Some(next)).then_some(first)
}

/// The symbols from 0, if 0 is a symbol rather than a blank. It can be only if the highest number
/// of the usual spelling is missing.
fn counting_from_zero(cells: &[&str], side: usize) -> Result<Option<Spelling>, (usize, Complaint)> {
    let Some(zero) = cells.iter().position(|&cell| cell == "0") else { return Ok(None) };
    if cells.iter().any(|cell| number(cell) == Some(side)) {
        return Ok(None);
    }
    let other_blank = cells.iter().find(|&&cell| cell != "0" && is_blank(cell));
    let repeats = |row: &[&str]| row.iter().filter(|&&cell| cell == "0").count() > 1;
    let could_be_symbol = !cells.chunks(side).any(repeats);
    match other_blank {
        Some(&blank) if side > 9 || blank == "-1" => {
            let is_decimal = cells.iter().any(|cell| cell.len() > 1 && !is_blank(cell));
            let name = |n: usize| if is_decimal { n.to_string() } else { letter(n).into() };
            Ok(Some(Spelling::Names((0..side).map(name).collect())))
        }
        _ if could_be_symbol && (side > 9 || other_blank.is_some()) => {
            let message = format!("there is no {}, so 0 may be a symbol or a blank", letter(side));
            Err((zero, (message, ADVICE.into())))
        }
        _ => Ok(None),
    }
}

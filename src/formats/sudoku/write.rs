//! Writing Sudoku text.

use std::borrow::Cow;

use super::SIDES;
use super::spelling::letter;
use crate::board::{Alphabet, Board, Fact, Symbol};
use crate::formats::convert::clues_beyond;
use crate::puzzle::{Entry, Layout, Puzzle, Sheet};
use crate::rules::{Constraint, Is, Rule};
use crate::text::join;

/// The board of this side, if the format has one.
pub fn sheet(side: usize) -> Result<Sheet, String> {
    if SIDES.contains(&side) {
        Ok(Sheet::square(side))
    } else {
        Err("a side other than 4 to 25, or a prime one".into())
    }
}

/// How a symbol is written. Where cells have no spaces between them, 10 is `A` and so on.
pub fn name(alphabet: &Alphabet, symbol: Symbol, is_spaced: bool) -> Cow<'_, str> {
    let name = alphabet.name(symbol);
    if is_spaced || name.len() == 1 || !matches!(alphabet.range(), Some((1, ..=35))) {
        name.into()
    } else {
        letter(symbol.index() + 1).to_string().into()
    }
}

/// The givens of a puzzle as a line or a grid, with a line end.
fn with_givens(board: &Board, givens: &[Option<Symbol>], is_grid: bool, is_spaced: bool) -> String {
    let cell =
        |given: &Option<Symbol>| given.map_or(".".into(), |s| name(&board.alphabet, s, is_spaced));
    let line = |cells: &[Option<Symbol>]| {
        join(cells.iter().map(cell), if is_spaced { " " } else { "" }) + "\n"
    };
    givens.chunks(if is_grid { board.shape.columns } else { givens.len() }).map(line).collect()
}

/// One puzzle as a line, or what the format cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    Ok(with_givens(puzzle.board(), &only_givens("sudoku", puzzle)?, false, false))
}

/// The givens of a puzzle that is some of those on a shipped family, or else what more it has.
pub fn only_givens(family: &str, puzzle: &Puzzle) -> Result<Vec<Option<Symbol>>, String> {
    let (board, clues) = (puzzle.board(), clues_beyond(family, puzzle)?);
    let mut givens = vec![None; board.shape.area()];
    for clue in clues {
        if !matches!(clue, Rule::Is(Is { one_of, .. }) if !one_of.has_several()) {
            return Err(clue.name(board));
        }
        for Fact { site: cell, symbol } in clue.givens() {
            if *givens[cell].get_or_insert(symbol) != symbol {
                return Err(format!("two givens at {}", board.shape.name(cell)));
            }
        }
    }
    Ok(givens)
}

/// The whole puzzle anew, unless that would lose its pencil marks.
pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<(String, String)> {
    let Layout::Sudoku { is_grid, is_spaced } = puzzle.layout else { return None };
    let is_pencilled =
        puzzle.rules().any(|rule| matches!(rule, Rule::Is(is) if is.one_of.has_several()));
    let are_givens = clues.iter().flat_map(Entry::rules).all(|rule| matches!(rule, Rule::Is(_)));
    let text = with_givens(puzzle.board(), &puzzle.with_more(clues).givens(), is_grid, is_spaced);
    (are_givens && !is_pencilled).then(|| ("replace the puzzle with".into(), text))
}

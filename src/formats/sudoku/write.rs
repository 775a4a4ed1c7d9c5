//! Writing Sudoku text.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::SIDES;
use super::spelling::letter;
use crate::board::{Alphabet, Board, Fact, Symbol};
use crate::error::Result;
use crate::formats::toml;
use crate::puzzle::Family;
use crate::rules::{Constraint, Is, Rule};
use crate::text::{InputError, join};

/// The Sudoku family of this side, if the format has one. It is parsed once.
pub fn family(side: usize) -> Result<Arc<Family>> {
    static PARSED: [OnceLock<Arc<Family>>; SIDES.len()] = [const { OnceLock::new() }; _];
    let Some(index) = SIDES.iter().position(|&known| known == side) else {
        let message = "the sudoku format cannot hold a side other than 4 to 25, or a prime one";
        return Err(InputError::new(message).into());
    };
    toml::cached(&PARSED[index], || toml::variant(&format!("extends = 'sudoku'\nsize = {side}")))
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
pub fn with_givens(
    board: &Board,
    givens: &[Option<Symbol>],
    is_grid: bool,
    is_spaced: bool,
) -> String {
    let cell =
        |given: &Option<Symbol>| given.map_or(".".into(), |s| name(&board.alphabet, s, is_spaced));
    let line = |cells: &[Option<Symbol>]| {
        join(cells.iter().map(cell), if is_spaced { " " } else { "" }) + "\n"
    };
    givens.chunks(if is_grid { board.shape.columns } else { givens.len() }).map(line).collect()
}

/// One puzzle as a line, or what the format cannot hold.
pub fn write(board: &Board, clues: &[&Rule]) -> Result<String, String> {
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
    Ok(with_givens(board, &givens, false, false))
}

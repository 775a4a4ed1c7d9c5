//! Givens that repeat in a house, which hint that a grid is no Sudoku at all.

use crate::board::{Board, Symbols};
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Rule};
use crate::text::Line;

/// The line of the first given that repeats one before it, and that in words.
pub fn clash(puzzle: &Puzzle) -> Option<(Line, String)> {
    let board: &Board = puzzle.board();
    let (shape, boxes) = (board.shape, board.boxes?);
    // The givens so far in each row, column and box.
    let mut seen = [[Symbols::EMPTY; 3]; 25];
    for clue in &puzzle.clues {
        let [Rule::Is(given)] = clue.rules() else { continue };
        let (&[cell], Some(symbol)) = (given.sites(), given.one_of.only()) else { continue };
        let (row, column) = shape.locate(cell);
        let houses = [row, column, row / boxes.rows * boxes.rows + column / boxes.columns];
        for (way, house) in houses.into_iter().enumerate() {
            let seen = &mut seen.get_mut(house)?[way];
            if seen.contains(symbol) {
                let (symbol, cell) = (board.alphabet.name(symbol), board.name(cell));
                let house = ["row", "column", "box"][way];
                let words = format!("the {symbol} at {cell} is the second in its {house}");
                return Some((clue.source.clone()?, words));
            }
            *seen |= given.one_of;
        }
    }
    None
}

//! Deduction from the tiles in stock.

use std::cmp::Ordering;

use super::Tiling;
use super::stock::Stock;
use crate::board::{Candidates, Cell, Piece, Pieces, Symbols};

/// A cell keeps the pieces and symbols for which some tile in stock fits, and a cell with one
/// piece left claims its partner.
pub fn narrow(tiling: &Tiling, candidates: &mut Candidates) {
    let Some(stock) = Stock::left(tiling, candidates) else { return candidates.refute() };
    let shape = candidates.board.shape;
    if !stock.singles.is_empty() {
        balance_colours(&stock, candidates);
    }
    // For each cell, the symbols that a domino could put beside it.
    let mut beside = vec![Symbols::EMPTY; shape.area()];
    for &cell in &stock.open {
        candidates.symbols(cell).for_each(|symbol| beside[cell] |= stock.partners(symbol));
    }
    for &cell in &stock.open {
        let (mut pieces, mut symbols) = (Pieces::EMPTY, Symbols::EMPTY);
        for piece in candidates.pieces(cell) {
            let fitting = match piece {
                Piece::Single => stock.singles,
                _ => beside[shape.partner(cell, piece)],
            };
            if fitting.meets(candidates.symbols(cell)) {
                pieces |= Pieces::of(piece);
                symbols |= fitting;
            }
        }
        candidates.keep(cell, symbols);
        match pieces.only() {
            Some(piece) => candidates.lay(cell, piece),
            None => candidates.keep_pieces(cell, pieces),
        }
    }
}

/// Each domino in stock needs a cell of each colour of a chessboard. A colour with none to spare
/// can have no more singles.
fn balance_colours(stock: &Stock, candidates: &mut Candidates) {
    let shape = candidates.board.shape;
    let dominoes = (stock.open.len() - stock.singles.count()) / 2;
    for black in [true, false] {
        let is_room = |&cell: &Cell| {
            shape.is_black(cell) == black && candidates.pieces(cell).meets(Piece::HALVES)
        };
        let room: Vec<Cell> = stock.open.iter().copied().filter(is_room).collect();
        match room.len().cmp(&dominoes) {
            Ordering::Less => candidates.refute(),
            Ordering::Equal => {
                room.into_iter().for_each(|cell| candidates.keep_pieces(cell, Piece::HALVES))
            }
            Ordering::Greater => {}
        }
    }
}

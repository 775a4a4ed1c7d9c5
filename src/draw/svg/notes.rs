//! How a player notes a symbol that a solution draws as nothing.

use super::canvas::{Canvas, FOUND, Paint, Point};
use crate::board::Fact;
use crate::draw::Figure;

/// A dot of some `radius`, or a ring if that would hide a mark. Where two symbols are blank, as a road
/// and the land beside it are, the one that means an empty cell is a cross.
pub fn blank(canvas: &mut Canvas, figure: &Figure, fact: Fact, at @ (x, y): Point, radius: i32) {
    let (board, alphabet) = (figure.board, figure.board.alphabet_of(fact.site));
    let has_other_blank = alphabet.all().filter(|symbol| alphabet.is_blank(symbol)).has_several();
    if has_other_blank && alphabet.is_nothing(fact.symbol) {
        let arms = [7, -7].map(|dy| [(x - 7, y - dy), (x + 7, y + dy)]);
        canvas.lines(arms, Paint::stroke(FOUND, 1.5));
    } else if figure.has_mark_in_middle[board.cell_of(fact.site)] {
        canvas.circle(at, 18, Paint::stroke(FOUND, 1.5));
    } else {
        canvas.circle(at, radius, Paint::fill(FOUND));
    }
}

//! How large a picture would be, which is known before any of it is drawn.

use crate::board::{Print, Shape, Spot};
use crate::limits;
use crate::puzzle::{Entry, Look, Puzzle};
use crate::rules::Constraint;
use crate::text::{InputError, clip};

/// The characters that a mark may show, and that count as one figure.
const WORDS: usize = 200;
/// The cells whose names are as many characters.
const NAMED_CELLS: usize = WORDS / 5;

/// Refuses a puzzle whose picture would take too much memory.
pub fn admit(puzzle: &Puzzle) -> Result<(), InputError> {
    let board = puzzle.board();
    let mut total = 0;
    for entry in puzzle.entries() {
        total += figures(entry);
        let limit = if total > limits::FIGURES {
            format!("{} figures in a picture", limits::FIGURES)
        } else if let Some(most) = most_characters(entry, board.shape)
            && characters(entry) > most
        {
            format!("{most} characters for a mark in a picture")
        } else {
            continue;
        };
        let message = format!("{} is past the limit of {limit}", clip(&entry.describe(board), 40));
        return Err(match &entry.source {
            Some(line) => line.wrong(message),
            None => InputError::new(message),
        });
    }
    Ok(())
}

/// The shapes and the lines of words that an entry adds to a picture, at most.
pub fn figures(entry: &Entry) -> usize {
    let cells: usize = entry.rules().iter().map(|rule| rule.listed().len()).sum();
    let Some((mark, kind)) = entry.mark() else {
        return 1 + if entry.each().is_some() { 0 } else { cells / NAMED_CELLS };
    };
    let places = match (&mark.spot, &mark.print) {
        _ if mark.is_everywhere() => cells,
        (Spot::Cells(cells), _) => cells.len(),
        (Spot::Outside(..), Some(Print::Numbers(numbers))) => numbers.len(),
        _ => 1,
    };
    let value = characters(entry);
    let of_look = |look: &Look| {
        let text = look.text.as_deref().unwrap_or_default();
        1 + (text.len() + text.matches("{}").count() * value) / WORDS
    };
    match kind.looks.iter().map(of_look).sum() {
        0 if mark.is_everywhere() => 1,
        0 if matches!(mark.spot, Spot::Cells(_)) => 1 + places / NAMED_CELLS,
        looks => places * usize::max(looks, 1),
    }
}

fn characters(entry: &Entry) -> usize {
    let print = entry.mark().and_then(|(mark, _)| mark.print.as_ref());
    print.map_or(0, |print| print.to_string().len())
}

/// In the terminal, the longest mark sets the size of every cell or line. A list outside may be as
/// long as its line has a use for.
fn most_characters(entry: &Entry, shape: Shape) -> Option<usize> {
    Some(match entry.mark()?.0.spot {
        Spot::Outside(side, _) => WORDS + 2 * shape.area() / shape.lines_at(side),
        _ => WORDS,
    })
}

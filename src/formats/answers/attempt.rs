//! A text that is all about one puzzle, and so may be written more freely than one of many answers.

use super::blocks::{self, Block};
use super::claim::{self, Claim};
use super::filling::Filling;
use super::words::{Word, Words};
use super::{facts, fences, json};
use crate::board::Layer;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::{Line, Lines, join};

/// What may rule off the boxes of a grid on a line of its own, and what may stand between its cells.
const RULES: &str = "-+=|:─━═│┃║┌┐└┘├┤┬┴┼┏┓┗┛┠┨┣┫┯┷┳┻╋╂┿";
const SEPARATORS: &str = "|│┃║,;[]\"'";

/// Of several fenced blocks, the last counts that is an answer, even a faulty one.
pub fn read(puzzle: &Puzzle, lines: Vec<Line>) -> Result<Claim> {
    let mut last = None;
    for block in fences::blocks(&lines).into_iter().rev() {
        match of_block(puzzle, block.lines)? {
            unusable @ Claim::Unusable(_) => last.get_or_insert(unusable),
            claim => return Ok(claim),
        };
    }
    last.map_or_else(|| of_block(puzzle, lines), Ok)
}

/// An answer with no words round it.
pub fn of_block(puzzle: &Puzzle, lines: Vec<Line>) -> Result<Claim> {
    if let Some(claim) = json::whole(puzzle, &lines) {
        return Ok(claim);
    }
    let words = Words::new(Lines::of(lines)).below_heading()?;
    let text = join(words.iter().map(Word::text), " ");
    if words.is_empty() {
        return Ok(Claim::missing());
    } else if text.eq_ignore_ascii_case("No solution.") {
        return Ok(Claim::NoSolution);
    }
    let why = match Claim::of(puzzle, &words) {
        Claim::Partial(why, _) | Claim::Unusable(why) => why,
        whole => return Ok(whole),
    };
    let mut filling = Filling::new(puzzle);
    if !facts::split(&text).is_some_and(|names| facts::put_all(&mut filling, &names)) {
        return Ok(loosely(puzzle, &words, why));
    }
    filling.leave_rest_empty();
    Ok(filling.finish(|_| why))
}

/// What can be made of words that are no answer as `solve` prints one, for the reason `why`.
pub fn loosely(puzzle: &Puzzle, words: &[Word], why: String) -> Claim {
    let (mut filling, mut has_read) = (Filling::new(puzzle), false);
    for block in blocks::split(puzzle, words).unwrap_or_default() {
        if let Some(Ok(facts)) = block.plan.as_ref().map(|plan| plan.read(block.words)) {
            facts.into_iter().for_each(|fact| filling.put(fact));
            has_read = true;
        } else if block.plan.is_none()
            && let Some(cells) = cells(puzzle, &block)
        {
            filling.grid(block.layer, cells);
            has_read = true;
        } else {
            filling.fail(|| why.clone());
        }
    }
    if has_read { filling.finish(|_| why) } else { Claim::Unusable(why) }
}

fn is_among(layer: &Layer, signs: &str, sign: char) -> bool {
    signs.contains(sign) && layer.alphabet.find(&sign.to_string()).is_none()
}

/// Whether a line only rules off the boxes of a grid.
pub fn is_rule(layer: &Layer, line: &Line) -> bool {
    let text = line.text().trim();
    // A row of empty cells may be dashes too, but then spaces part them.
    let is_unmistakable = text.contains("--") && text.contains(['+', '|']);
    text.chars().all(|it| it == ' ' || is_among(layer, RULES, it) || is_unmistakable && it == '-')
}

pub fn is_separator(layer: &Layer, sign: char) -> bool {
    is_among(layer, SEPARATORS, sign)
}

/// The cells of a grid without the lines and commas between them, if there is one for each of the board.
fn cells(puzzle: &Puzzle, &Block { layer, words, .. }: &Block) -> Option<Vec<String>> {
    let rows =
        words.chunk_by(|a, b| a.line.is(&b.line)).filter(|row| !is_rule(layer, &row[0].line));
    let texts = rows.flatten().flat_map(|word| word.text().split(|sign| is_separator(layer, sign)));
    let cells = claim::parted_cells(puzzle, layer, texts);
    let area = puzzle.board().shape.area();
    // Words that only happen to be as many as the cells are no grid.
    let is_cell =
        |cell: &&String| !cell.contains(char::is_alphabetic) || claim::is_cell(puzzle, layer, cell);
    (cells.len() == area && 2 * cells.iter().filter(is_cell).count() > area).then_some(cells)
}

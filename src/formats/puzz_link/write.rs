//! From a puzzle to its address.

use crate::board::{Mark, Parameter, Print, Shape, Spot};
use crate::formats::codec::Codec;
use crate::formats::convert::reads_back;
use crate::formats::table::Amendment;
use crate::front::shipped;
use crate::puzzle::{Entry, Format, Puzzle};
use crate::text::Field;

/// The address, or else what it cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    let board = puzzle.board();
    let name = puzzle.family.template.files.base.ok_or("a family of one's own")?;
    let lack = || format!("the family {name}");
    let family = shipped::find(name).map_err(|_| lack())?;
    let id = family.addresses.first().ok_or_else(lack)?;
    let codec = Codec::of(family.template().map_err(|_| lack())?, "address").map_err(|_| lack())?;
    let is_lost = |clue: &&Entry| codec.node.get("unknowns").is_none() && is_unknown_outside(clue);
    if let Some(clue) = puzzle.clues.iter().find(is_lost) {
        let clue = clue.describe(board);
        return Err(format!("{clue}, since the site accepts no answer to a `?` outside the board"));
    }
    let margin = usize::from(codec.has_margin());
    let Shape { rows, columns } = board.shape;
    let (rows, columns, body) = (rows - margin, columns - margin, codec.write(puzzle));
    let is_so = |(name, value): &(String, Parameter)| {
        board.parameter(name).and_then(Parameter::number) == value.number()
    };
    let is_set =
        |flag: &&Field| Codec::settings(flag.node.fields()).is_ok_and(|all| all.iter().all(is_so));
    let mut flags: String =
        codec.table("flags").iter().filter(is_set).map(|flag| &*flag.key).collect();
    if !flags.is_empty() {
        flags.push('/');
    }
    // A full stop at the end would be taken for punctuation.
    let end = if body.ends_with('.') { "/" } else { "" };
    let text = format!("https://puzz.link/p?{id}/{flags}{columns}/{rows}/{body}{end}\n");
    reads_back(puzzle, &text, Format::PuzzLink).map(|()| text)
}

pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<Amendment> {
    Some(("replace the address with".into(), write(&puzzle.with_more(clues)).ok()?))
}

fn is_unknown_outside(clue: &Entry) -> bool {
    let Some((Mark { spot: Spot::Outside(..), print: Some(print), .. }, _)) = clue.mark() else {
        return false;
    };
    match print.untagged() {
        Some(Print::Numbers(numbers)) => numbers.contains(&None),
        Some(_) => false,
        // A tag alone stands for one with a `?`.
        None => true,
    }
}

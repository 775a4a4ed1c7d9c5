//! One part of a codec, which a file states in words: its slots, its code, and any options.
//!
//! `marks thirds 1=w 2=b` is the marks in the cells, three to a character, with 1 for `w` and 2 for `b`.

use super::code::Code;
use crate::board::{Cell, Shape, Side, Spot};
use crate::text::{Node, Parsed, unknown};

/// The meaning of a sign that makes its cell a hole.
pub const HOLE: &str = "hole";

#[derive(Clone, PartialEq)]
pub enum Slots<'a> {
    Marks,
    /// The symbols of cells, and any marks among them.
    Givens,
    Corners,
    Between,
    /// A number for each region.
    Rooms,
    /// Each group of sides takes turns, line by line.
    Outside(Vec<Vec<Side>>),
    /// A list of numbers for each column and row.
    Runs,
    /// A named clue on the side between two cells.
    Pairs,
    /// Walls that make regions, and walls that are just walls.
    Regions,
    Walls,
    /// For each cell, the half of a domino that it is. Those are the regions.
    Dominoes,
    /// Blocks with sums, on a board that has one more row and column than the text says.
    Sums,
    Parameter(&'a str),
    /// A parameter that is a list of shapes.
    Shapes(&'a str),
    /// A sign that only divides two parts.
    Divider(char),
}

pub struct Part<'a> {
    pub slots: Slots<'a>,
    pub code: Code,
    /// The first of the signs up to `z` that stand for runs of blanks.
    pub skips_from: u8,
    /// The sign for each blank, if it has no runs of them.
    pub blank: Option<&'a str>,
    /// What the text has, and what the sheet has for that.
    pub meanings: Vec<(&'a str, &'a str)>,
    /// What goes before each number: by its colour if the code has one, or else in turn.
    pub tags: Vec<&'a str>,
    /// Whether the text may end before it.
    pub is_optional: bool,
    /// Whether blanks at its end are left out.
    pub is_open: bool,
    /// Whether one more slot is filled, to mark its end.
    pub is_closed: bool,
    /// Whether 1 is A.
    pub has_letters: bool,
    /// Whether old addresses have a character for each of its slots.
    pub has_old_form: bool,
}

impl<'a> Part<'a> {
    pub fn parse(node: &'a Node) -> Parsed<Self> {
        let wrong = |word| node.span.complain(unknown("word", word, &Code::ALL.map(|code| code.0)));
        let mut words = node.text()?.split_whitespace();
        let slots = match words.next().unwrap_or_default() {
            "marks" => Slots::Marks,
            "givens" => Slots::Givens,
            "corners" => Slots::Corners,
            "between" => Slots::Between,
            "rooms" => Slots::Rooms,
            "runs" => Slots::Runs,
            "pairs" => Slots::Pairs,
            "regions" => Slots::Regions,
            "walls" => Slots::Walls,
            "dominoes" => Slots::Dominoes,
            "sums" => Slots::Sums,
            "parameter" => Slots::Parameter(words.next().unwrap_or_default()),
            "shapes" => Slots::Shapes(words.next().unwrap_or_default()),
            word if let Ok(sign) = word.parse() => Slots::Divider(sign),
            word => Slots::Outside(outside(word).ok_or_else(|| wrong(word))?),
        };
        let (blank, meanings, tags) = Default::default();
        let [is_optional, is_open, is_closed, has_letters, has_old_form] = [false; 5];
        let mut part = Self {
            slots,
            code: Code::Hex,
            skips_from: b'g',
            blank,
            meanings,
            tags,
            is_optional,
            is_open,
            is_closed,
            has_letters,
            has_old_form,
        };
        for word in words {
            match (word, word.split_once('=')) {
                ("optional", _) => part.is_optional = true,
                ("open", _) => part.is_open = true,
                ("closed", _) => part.is_closed = true,
                ("letters", _) => part.has_letters = true,
                ("old", _) => part.has_old_form = true,
                (_, Some(("blank", sign))) => part.blank = Some(sign),
                (_, Some(("tags", tags))) => part.tags = tags.split(',').collect(),
                (_, Some(meaning)) => part.meanings.push(meaning),
                _ if let [first, b'-', b'z'] = *word.as_bytes() => part.skips_from = first,
                _ => {
                    let code =
                        Code::ALL.iter().find(|code| code.0 == word).ok_or_else(|| wrong(word))?;
                    part.code = code.1;
                    part.skips_from = part.code.skips_from();
                }
            }
        }
        Ok(part)
    }

    pub fn meaning(&self, theirs: &str) -> Option<&'a str> {
        let found = self.meanings.iter().find(|meaning| meaning.0 == theirs);
        found.map(|meaning| meaning.1).or((self.blank == Some(theirs)).then_some("."))
    }

    /// Where its slots are, if the size of the board says that.
    pub fn spots(&self, shape: Shape) -> Vec<Spot> {
        let beyond = |sides: &[Side]| -> Vec<Spot> {
            let line = |index| sides.iter().map(move |&side| Spot::Outside(side, index));
            (0..shape.lines_at(sides[0])).flat_map(line).collect()
        };
        match &self.slots {
            Slots::Corners => shape.corners().cells().map(Spot::Corner).collect(),
            Slots::Between => shape.halves().cells().map(|it| Spot::between(shape, it)).collect(),
            Slots::Outside(groups) => groups.iter().flat_map(|sides| beyond(sides)).collect(),
            Slots::Runs => [beyond(&[Side::Up]), beyond(&[Side::Left])].concat(),
            Slots::Pairs => {
                sides(shape).concat().iter().map(|it| Spot::Cells(it[..].into())).collect()
            }
            _ => shape.cells().map(Spot::Cell).collect(),
        }
    }
}

/// `top+left` is all of one side and then the other, and `top&bottom` is the two in turn.
fn outside(word: &str) -> Option<Vec<Vec<Side>>> {
    let side = |name| crate::front::OUTSIDE.iter().find(|side| side.0 == name).map(|side| side.1);
    word.split('+').map(|group| group.split('&').map(side).collect()).collect()
}

/// The pairs of cells that a part about sides has a slot for: those across, then those down.
pub fn sides(shape: Shape) -> [Vec<[Cell; 2]>; 2] {
    let pairs =
        |side: Side| shape.cells().filter_map(move |a| Some([a, shape.step(a, side.step())?]));
    [Side::Right, Side::Down].map(|side| pairs(side).collect())
}

/// The slots that an address has for the list of one line.
pub fn room_for_runs(spot: &Spot, shape: Shape) -> usize {
    if matches!(spot, Spot::Outside(Side::Up, _)) { shape.rows } else { shape.columns }.div_ceil(2)
}

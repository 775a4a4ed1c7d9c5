//! From a puzzle to its address.

use std::collections::HashMap;

use super::code::{Code, Slots};
use super::kinds::{KINDS, Part};
use super::read::{outside, room_for_runs, sides};
use crate::board::{Cell, Mark, Number, Print, Shape, Side, Spot};
use crate::formats::convert::reads_back;
use crate::formats::table::Amendment;
use crate::puzzle::{Entry, Format, Puzzle};

/// The address, or else what it cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, String> {
    let base = puzzle.family.template.files.base;
    let Some(kind) = KINDS.iter().find(|kind| Some(kind.family) == base) else {
        return Err(
            base.map_or("a family of one's own".into(), |name| format!("the family {name}"))
        );
    };
    if let Some(clue) = puzzle.clues.iter().find(|clue| is_unknown_outside(clue)) {
        let clue = clue.describe(puzzle.board());
        return Err(format!("{clue}, since the site accepts no answer to a `?` outside the board"));
    }
    let Shape { mut rows, mut columns } = puzzle.board().shape;
    if matches!(kind.parts, [Part::Sums]) {
        (rows, columns) = (rows - 1, columns - 1);
    }
    let marks =
        puzzle.clues.iter().filter_map(Entry::mark).map(|(mark, _)| (in_order(&mark.spot), mark));
    let writing = Writing { puzzle, marks: marks.collect() };
    let body: String = kind.parts.iter().map(|&part| writing.part(part)).collect();
    // A full stop at the end would be taken for punctuation.
    let end = if body.ends_with('.') { "/" } else { "" };
    let text = format!("https://puzz.link/p?{}/{columns}/{rows}/{body}{end}\n", kind.ids[0]);
    reads_back(puzzle, &text, Format::PuzzLink).map(|()| text)
}

pub fn amend(puzzle: &Puzzle, clues: &[Entry]) -> Option<Amendment> {
    Some(("replace the address with".into(), write(&puzzle.with_more(clues)).ok()?))
}

fn is_unknown_outside(clue: &Entry) -> bool {
    match clue.mark() {
        Some((Mark { spot: Spot::Outside(..), print: Some(Print::Numbers(numbers)), .. }, _)) => {
            numbers.contains(&None)
        }
        _ => false,
    }
}

fn in_order(spot: &Spot) -> Spot {
    let mut spot = spot.clone();
    if let Spot::Cells(cells) = &mut spot {
        cells.sort_unstable();
    }
    spot
}

struct Writing<'a> {
    puzzle: &'a Puzzle,
    marks: HashMap<Spot, &'a Mark>,
}

impl Writing<'_> {
    fn print(&self, spot: &Spot) -> Option<Print> {
        self.marks.get(spot)?.print.clone()
    }

    fn marks(&self, code: Code, spots: impl IntoIterator<Item = Spot>) -> String {
        code.write(&spots.into_iter().map(|spot| self.print(&spot)).collect::<Slots>())
    }

    fn part(&self, part: Part) -> String {
        let board = self.puzzle.board();
        let shape = board.shape;
        match part {
            Part::Marks(code) => self.marks(code, shape.cells().map(Spot::Cell)),
            Part::Corners(code) => self.marks(code, shape.corners().cells().map(Spot::Corner)),
            Part::Outside(sides) => self.marks(Code::Hex, outside(sides, shape)),
            Part::Givens(code) => {
                let print = |given: Option<_>| Some(Print::parse(board.alphabet.name(given?)));
                code.write(&self.puzzle.givens().into_iter().map(print).collect::<Slots>())
            }
            Part::Walls if board.walls.is_empty() && board.regions.is_none() => String::new(),
            Part::Walls | Part::Regions => {
                let wall = |[a, b]: [Cell; 2]| board.has_wall(a, b).then(|| Print::number(None));
                sides(shape)
                    .map(|pairs| Code::Bits.write(&pairs.into_iter().map(wall).collect::<Slots>()))
                    .concat()
            }
            Part::Rooms => {
                let rooms = shape.areas(|_| true, |a, b| !board.has_wall(a, b));
                let number =
                    |room: &Vec<Cell>| room.iter().find_map(|&cell| self.print(&Spot::Cell(cell)));
                Code::Hex.write(&rooms.iter().map(number).collect::<Slots>())
            }
            Part::Runs => {
                let mut slots = Slots::new();
                for spot in outside(&[Side::Up, Side::Left], shape) {
                    let end = slots.len() + room_for_runs(&spot, shape);
                    if let Some(Print::Numbers(numbers)) = self.print(&spot) {
                        slots.extend(
                            numbers
                                .into_iter()
                                .rev()
                                .filter(|&n| n != Some(0))
                                .map(|n| Some(Print::number(n))),
                        );
                    }
                    slots.resize(end, None);
                }
                Code::Hex.write(&slots)
            }
            Part::Sums => self.sums(),
            Part::Dots(code) => {
                let name = |cells: [Cell; 2]| {
                    Some(Print::Word(
                        self.marks.get(&Spot::Cells(cells[..].into()))?.kind.to_string(),
                    ))
                };
                code.write(&sides(shape).concat().into_iter().map(name).collect::<Slots>())
            }
            Part::Parameter(name) => {
                let found = self
                    .puzzle
                    .family
                    .board
                    .parameters
                    .iter()
                    .find(|parameter| parameter.0 == name);
                format!("{}/", found.map_or(1, |parameter| parameter.1.number().unwrap_or(1)))
            }
        }
    }

    fn sums(&self) -> String {
        const DIGITS: &[u8] = b"0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let board = self.puzzle.board();
        let shape = board.shape;
        let digit = |sum: Number| {
            char::from(*sum.and_then(|sum| DIGITS.get(sum as usize)).unwrap_or(&b'0'))
        };
        let sums = |cell| match self.print(&Spot::Cell(cell)) {
            Some(Print::Split(down, across)) => [digit(down), digit(across)],
            _ => ['0'; 2],
        };
        let inner: Vec<Cell> =
            shape.cells().filter(|&cell| matches!(shape.locate(cell), (1.., 1..))).collect();
        let mut text = String::new();
        for run in inner.chunk_by(|&a, &b| !board.is_hole(a) && !board.is_hole(b)) {
            match sums(run[0]) {
                _ if !board.is_hole(run[0]) => {
                    text.extend(run.chunks(16).map(|cells| char::from(b'j' + cells.len() as u8)))
                }
                ['0', '0'] => text.push('.'),
                both => text.extend(both),
            }
        }
        for (way, along, side) in [(0, Side::Right, Side::Down), (1, Side::Down, Side::Right)] {
            let has_run = |&cell: &Cell| board.run_from(cell, side).next().is_some();
            text.extend(
                shape.ray(Cell::new(0), along.step()).filter(has_run).map(|cell| sums(cell)[way]),
            );
        }
        text
    }
}

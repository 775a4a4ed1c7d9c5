//! From a puzzle to the parts of a text.

use std::collections::HashMap;

use super::code::{Code, Prints};
use super::part::{HOLE, Part, Slots, room_for_runs, sides};
use super::spell::grouped;
use super::{Codec, bank, sums};
use crate::board::{Board, Cell, Mark, Parameter, Print, Spot, Symbol};
use crate::front::kind_of_mark;
use crate::puzzle::{Entry, Puzzle, Template};

impl Codec<'_> {
    /// What the codec has no place for is left out, so the caller has to read the text back.
    pub fn write(&self, puzzle: &Puzzle) -> String {
        let marks = puzzle.clues.iter().filter_map(Entry::mark);
        let marks = marks.map(|(mark, _)| (in_order(&mark.spot), mark)).collect();
        let template = &puzzle.family.template;
        let writing = Writing { template, board: puzzle.board(), marks, givens: puzzle.givens() };
        let is_needed = |part: &Part| !part.is_optional || !writing.is_blank(part);
        let needed = self.parts.iter().rposition(is_needed).map_or(0, |last| last + 1);
        self.parts[..needed].iter().map(|part| writing.part(part)).collect()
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
    template: &'a Template,
    board: &'a Board,
    marks: HashMap<Spot, &'a Mark>,
    givens: Vec<Option<Symbol>>,
}

impl Writing<'_> {
    fn print(&self, spot: &Spot) -> Option<Print> {
        self.marks.get(spot)?.print.clone()
    }

    /// What the sheet has in one slot of a part.
    fn ours(&self, part: &Part, spot: &Spot) -> Option<Print> {
        let word = |word: &str| Some(Print::Word(word.into()));
        match (spot, &part.slots) {
            (_, Slots::Pairs) => word(&self.marks.get(spot)?.kind.replace(' ', "-")),
            _ if let Some(print) = self.print(spot) => Some(print),
            (&Spot::Cell(cell), _) if self.board.is_hole(cell) => word(HOLE),
            (&Spot::Cell(cell), Slots::Givens) => {
                Some(Print::parse(self.board.alphabet.name(self.givens[cell]?)))
            }
            _ => None,
        }
    }

    /// What the text has for that, if the part has a sign for it.
    fn theirs(&self, part: &Part, spot: &Spot) -> Option<Print> {
        let print = self.ours(part, spot)?;
        let text = print.to_string();
        let meaning = part.meanings.iter().find(|meaning| meaning.1 == text);
        match (meaning, &print, text.as_bytes()) {
            (Some((state, _)), ..) if !part.code.takes_signs() => Some(Print::parse(state)),
            _ if matches!(
                part.code,
                Code::Thirds | Code::Bits | Code::Trees | Code::Dots | Code::Gaps
            ) =>
            {
                None
            }
            (_, Print::Numbers(_), _) => Some(print),
            (Some((sign, _)), ..) => Some(Print::Word((*sign).into())),
            (.., &[letter @ b'A'..=b'Z']) if part.has_letters => {
                Some(Print::number(Some((letter - b'@').into())))
            }
            (_, Print::Word(_), _) if part.code.takes_signs() || text == HOLE => None,
            _ => Some(print),
        }
    }

    fn is_blank(&self, part: &Part) -> bool {
        match part.slots {
            Slots::Walls => self.board.walls.is_empty() && self.board.regions.is_none(),
            _ => part.spots(self.board.shape).iter().all(|spot| self.theirs(part, spot).is_none()),
        }
    }

    fn part(&self, part: &Part) -> String {
        let (board, shape) = (self.board, self.board.shape);
        match part.slots {
            Slots::Walls | Slots::Regions => {
                let wall = |[a, b]: [Cell; 2]| board.has_wall(a, b).then(|| Print::number(Some(1)));
                let bits =
                    |pairs: Vec<_>| grouped(5, 2, &pairs.into_iter().map(wall).collect::<Prints>());
                sides(shape).map(bits).concat()
            }
            Slots::Rooms => {
                let rooms = shape.areas(|_| true, |a, b| !board.has_wall(a, b));
                let number =
                    |room: &Vec<Cell>| room.iter().find_map(|&cell| self.print(&Spot::Cell(cell)));
                part.spell(&rooms.iter().map(number).collect::<Prints>())
            }
            Slots::Runs => {
                let mut slots = Prints::new();
                for spot in part.spots(shape) {
                    let end = slots.len() + room_for_runs(&spot, shape);
                    // Where every line has a clue, none stands for a lone 0.
                    let is_implied = |print: &Print| {
                        print.value() == Some(0)
                            && kind_of_mark(self.template, print, &spot)
                                .is_ok_and(|it| it.0.is_always)
                    };
                    if let Some(Print::Numbers(runs)) =
                        self.print(&spot).filter(|it| !is_implied(it))
                    {
                        slots.extend(runs.into_iter().rev().map(|run| Some(Print::number(run))));
                    }
                    slots.resize(end, None);
                }
                part.spell(&slots)
            }
            Slots::Sums => sums::write(board, |cell| self.print(&Spot::Cell(cell))),
            Slots::Parameter(name) => {
                format!("{}/", board.parameter(name).and_then(Parameter::number).unwrap_or(1))
            }
            Slots::Shapes(name) => {
                bank::write(part, board.parameter(name).map_or(&[], Parameter::shapes))
            }
            Slots::Divider(sign) => sign.into(),
            _ => part.spell(
                &part.spots(shape).iter().map(|spot| self.theirs(part, spot)).collect::<Prints>(),
            ),
        }
    }
}

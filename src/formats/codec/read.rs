//! From the parts of a text to a sheet, and so to a puzzle.

use std::sync::Arc;

use super::code::{Code, Prints};
use super::part::{HOLE, Part, Slots, room_for_runs, sides};
use super::{Body, Codec, bank, sums};
use crate::board::{Cell, Number, Parameter, Print, Regions, Shape, Side, Spot};
use crate::error::Result;
use crate::front::{compile, kind_of_mark};
use crate::puzzle::{Entry, Item, Puzzle, Sheet, Template};
use crate::rules::Rule;
use crate::text::{Parsed, Span, counted};

pub struct Reading<'a> {
    pub body: Body<'a>,
    pub sheet: Sheet,
    /// Whether it is an address in the old codes.
    pub is_old: bool,
    /// Whether each part has to fill just its slots, as in a game ID. An address may stop early.
    pub is_exact: bool,
    template: &'a Arc<Template>,
    shape: Shape,
    span: Span,
    givens: Vec<(Cell, Print)>,
    has_regions: bool,
}

impl<'a> Reading<'a> {
    pub fn new(template: &'a Arc<Template>, shape: Shape, body: Body<'a>) -> Self {
        let (span, sheet) =
            (Span::of_line(body.line), Sheet { shape: Some(shape), ..Sheet::default() });
        let (is_old, is_exact, givens, has_regions) = Default::default();
        Self { body, sheet, is_old, is_exact, template, shape, span, givens, has_regions }
    }

    /// Reads all the parts, and leaves in the body what follows them.
    pub fn puzzle(&mut self, codec: &Codec) -> Result<Puzzle> {
        let whole = self.body.rest;
        for part in &codec.parts {
            if part.is_optional && self.body.rest.is_empty() {
                break;
            }
            self.part(part)?;
        }
        if self.has_regions {
            self.sheet.regions = Some(Regions::numbered(self.shape, &self.rooms()));
        }
        let mut puzzle = compile(self.template, std::mem::take(&mut self.sheet))?;
        let (line, mut givens) = (self.body.line, Vec::new());
        for (cell, print) in &self.givens {
            let symbol = puzzle.board().alphabet.symbol(&print.to_string());
            let symbol = symbol.map_err(|why| line.complain(whole, why))?;
            // The site keeps a number that a hole has come to hide.
            if !puzzle.board().is_hole(*cell) {
                givens.push(Entry::new(Rule::given(*cell, symbol), Some(line)));
            }
        }
        puzzle.clues.splice(0..0, givens);
        Ok(puzzle)
    }

    fn part(&mut self, part: &Part) -> Parsed<()> {
        let shape = self.shape;
        match part.slots {
            Slots::Regions | Slots::Walls => {
                self.sheet.walls = self.walls(part)?;
                self.has_regions = part.slots == Slots::Regions;
            }
            Slots::Dominoes => self.dominoes()?,
            Slots::Rooms => {
                let firsts = self.rooms().into_iter().map(|cells| Spot::Cell(cells[0]));
                self.fill(part, firsts.collect())?;
            }
            Slots::Runs if part.code == Code::Hex => self.runs(part)?,
            Slots::Sums => {
                for (cell, print) in sums::read(shape, &mut self.body)? {
                    self.put(part, Spot::Cell(cell), print);
                }
            }
            Slots::Parameter(_) if self.body.rest.is_empty() => {}
            Slots::Parameter(name) => {
                let number = self.body.take_while(|sign| sign != '/');
                let refusal =
                    |_| self.body.line.error(number, format!("expected the number of {name}"));
                let number = number.parse::<u16>().map_err(refusal)?;
                self.sheet.parameters.push((name.into(), Parameter::Number(number.into())));
                self.body.skip('/');
            }
            Slots::Shapes(name) => {
                let shapes = bank::read(part, &mut self.body)?;
                self.sheet.parameters.extend(shapes.map(|shapes| (name.into(), shapes)));
            }
            Slots::Divider(sign) if self.body.next().is_some_and(|own| char::from(own) != sign) => {
                return self.body.refuse();
            }
            Slots::Divider(_) => {}
            _ => self.fill(part, part.spots(shape))?,
        }
        Ok(())
    }

    /// So many slots. Those that the body does not reach are blank.
    fn slots(&mut self, part: &Part, code: Code, count: usize) -> Parsed<Prints> {
        // A bank of shapes may follow parts that are left out.
        if !self.is_exact && self.body.rest.starts_with('/') {
            return Ok(vec![None; count]);
        }
        let (text, wanted) = (self.body.rest, count + usize::from(part.is_closed));
        let mut slots = part.read(code, wanted, &mut self.body)?;
        if self.is_exact && (slots.len() > wanted || slots.len() < wanted && !part.is_open) {
            let found = counted(slots.len().saturating_sub(wanted - count), "place");
            let text = &text[..text.len() - self.body.rest.len()];
            return Err(self.body.line.error(text, format!("this describes {found}, not {count}")));
        }
        slots.resize(count, None);
        Ok(slots)
    }

    fn fill(&mut self, part: &Part, spots: Vec<Spot>) -> Parsed<()> {
        let code = if self.is_old && part.has_old_form { Code::OldPack } else { part.code };
        let slots = self.slots(part, code, spots.len())?;
        for (index, (spot, slot)) in spots.into_iter().zip(slots).enumerate() {
            let Some(print) = slot else { continue };
            let print = match (part.meanings.is_empty() && part.blank.is_none(), print.value()) {
                (false, _) if let Some(ours) = part.meaning(&print.to_string()) => {
                    Print::parse(ours)
                }
                (_, Some(place @ 1..=26)) if part.has_letters => {
                    Print::Word(char::from(b'@' + place as u8).into())
                }
                (_, Some(_)) if !part.tags.is_empty() && code.takes_signs() => {
                    Print::Word(format!("{}{print}", part.tags[index % part.tags.len()]))
                }
                _ => print,
            };
            self.put(part, spot, print);
        }
        Ok(())
    }

    fn put(&mut self, part: &Part, spot: Spot, print: Print) {
        let is_mark = || kind_of_mark(self.template, &print, &spot).is_ok();
        match (&print, &spot, &part.slots) {
            (Print::Word(word), ..) if word == "." => {}
            (Print::Word(word), &Spot::Cell(cell), _) if word == HOLE => {
                self.sheet.holes.push(cell)
            }
            (Print::Word(name), Spot::Cells(cells), Slots::Pairs) => {
                self.sheet.clues.push(Item::named(name, cells.clone(), None, &self.span));
            }
            (_, &Spot::Cell(cell), Slots::Givens) if !is_mark() => self.givens.push((cell, print)),
            _ => self.sheet.clues.push(Item::printed(print, spot, self.span.clone())),
        }
    }

    /// In order.
    fn walls(&mut self, part: &Part) -> Parsed<Vec<[Cell; 2]>> {
        let mut walls = Vec::new();
        if self.is_old && part.has_old_form {
            let signs: Vec<_> = self.shape.cells().map(|_| self.body.next()).collect();
            walls.extend(
                sides(self.shape).concat().into_iter().filter(|&[a, b]| signs[a] != signs[b]),
            );
        } else {
            for pairs in sides(self.shape) {
                let slots = self.slots(part, Code::Bits, pairs.len())?;
                walls.extend(
                    pairs.into_iter().zip(slots).filter_map(|(pair, slot)| slot.and(Some(pair))),
                );
            }
        }
        walls.sort_unstable();
        Ok(walls)
    }

    /// The parts that walls and holes divide the board into.
    fn rooms(&self) -> Vec<Vec<Cell>> {
        let mut is_hole = vec![false; self.shape.area()];
        self.sheet.holes.iter().for_each(|&cell| is_hole[cell] = true);
        let is_open =
            |a: Cell, b: Cell| self.sheet.walls.binary_search(&[a.min(b), a.max(b)]).is_err();
        self.shape.areas(|cell| !is_hole[cell], is_open)
    }

    /// `L` and `R` are the halves of a domino, as are `T` and `B`. `*` is in none.
    fn dominoes(&mut self) -> Parsed<()> {
        let (shape, text) = (self.shape, self.body.take_while(|sign| "LRTB*".contains(sign)));
        let mut dominoes = Vec::new();
        for (cell, sign) in shape.cells().zip(text.bytes()) {
            let other = |side: Side, half| {
                shape
                    .step(cell, side.step())
                    .filter(|it| text.as_bytes().get(it.index()) == Some(&half))
            };
            match sign {
                b'L' => dominoes.extend(other(Side::Right, b'R').map(|other| vec![cell, other])),
                b'T' => dominoes.extend(other(Side::Down, b'B').map(|other| vec![cell, other])),
                b'*' => self.sheet.holes.push(cell),
                _ => {}
            }
        }
        if text.len() != shape.area() || 2 * dominoes.len() + self.sheet.holes.len() != shape.area()
        {
            return Err(self
                .body
                .line
                .error(text, "these halves of dominoes do not fill the board"));
        }
        self.sheet.regions = Some(Regions::numbered(shape, &dominoes));
        Ok(())
    }

    /// Each line's slots go away from the board. Where every line has a clue, none means no runs.
    fn runs(&mut self, part: &Part) -> Parsed<()> {
        let (shape, spots) = (self.shape, part.spots(self.shape));
        let count = spots.iter().map(|spot| room_for_runs(spot, shape)).sum();
        let mut slots = self.slots(part, Code::Hex, count)?.into_iter();
        for spot in spots {
            let own: Prints = slots.by_ref().take(room_for_runs(&spot, shape)).collect();
            let numbers: Vec<Number> = own.iter().rev().flatten().map(Print::value).collect();
            let zero = Print::number(Some(0));
            if !numbers.is_empty() {
                self.put(part, spot, Print::Numbers(numbers.into()));
            } else if kind_of_mark(self.template, &zero, &spot).is_ok_and(|it| it.0.is_always) {
                self.put(part, spot, zero);
            }
        }
        Ok(())
    }
}

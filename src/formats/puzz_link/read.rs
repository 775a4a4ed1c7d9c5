//! From an address to a puzzle.

use super::code::{Body, Code, Slots};
use super::envelope::Envelope;
use super::kinds::{Genre, Part};
use crate::board::{Alphabet, Cell, Number, Print, Regions, Shape, Side, Spot};
use crate::error::Result;
use crate::front::{compile, shipped};
use crate::limits;
use crate::puzzle::{Entry, Format, Item, Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::{Line, Parsed, Span};

/// The pairs of cells that a part about sides has a slot for: those across, then those down.
pub fn sides(shape: Shape) -> [Vec<[Cell; 2]>; 2] {
    let pairs =
        |side: Side| shape.cells().filter_map(move |a| Some([a, shape.step(a, side.step())?]));
    [Side::Right, Side::Down].map(|side| pairs(side).collect())
}

/// A puzzle, and how well its body fitted its board.
pub struct Opened {
    pub puzzle: Puzzle,
    /// Whether the body stops early, with nothing to show that it was meant to.
    pub may_be_cut: bool,
    has_surplus: bool,
}

/// A full stop at the end is the code for `?` if the board has a place for that. Otherwise it ends a
/// sentence.
pub fn read(line: &Line, address: &str) -> Result<Opened> {
    let as_written = open(line, address);
    let Some(shorter) = address.strip_suffix('.') else { return as_written };
    match as_written {
        Ok(mut opened) if !opened.has_surplus => {
            if opened.may_be_cut {
                let warning =
                    line.error(&address[shorter.len()..], "this full stop is read as a clue");
                opened.puzzle.warn(warning.remark("if it ends a sentence, delete it"));
            }
            Ok(opened)
        }
        _ => open(line, shorter).map(|opened| Opened { may_be_cut: false, ..opened }),
    }
}

fn open(line: &Line, address: &str) -> Result<Opened> {
    let Envelope { kind, is_old, mut shape, body, is_closed } = Envelope::read(line, address)?;
    if matches!(kind.parts, [Part::Sums]) {
        shape = shape.corners();
    }
    if shape.area() > limits::CELLS {
        return Err(line.error(address, "this is past the limit of 10,000 cells").into());
    }
    let mut reading = Reading {
        kind,
        is_old,
        shape,
        body: Body::new(line, body),
        span: Span::of_line(line),
        sheet: Sheet { shape: Some(shape), ..Sheet::default() },
        givens: Vec::new(),
    };
    for &part in kind.parts {
        reading.part(part)?;
    }
    let Reading { body: rest, mut sheet, givens, .. } = reading;
    let template =
        shipped::find(kind.family).map_err(|why| line.complain(address, why))?.template()?;
    let files = &template.files;
    if files.has_plain_cells() && files.get("symbols").or(files.get("lines")).is_none() {
        let side = shape.rows.max(shape.columns);
        if side > limits::SYMBOLS {
            return Err(line.error(address, "this is past the limit of 64 symbols").into());
        }
        sheet.alphabet = Some(Alphabet::numbers(1, side as i64));
    }
    if template.has_boxes() {
        sheet.boxes = Some(
            boxes(shape)
                .ok_or_else(|| line.error(address, "a board of this size has no square boxes"))?,
        );
    }
    let mut puzzle = compile(template, sheet)?;
    let mut stated = Vec::new();
    for (cell, print) in givens {
        let symbol = puzzle.board().alphabet.symbol(&print.to_string());
        stated.push(Entry::new(
            Rule::given(cell, symbol.map_err(|why| line.complain(address, why))?),
            Some(line),
        ));
    }
    puzzle.clues.splice(0..0, stated);
    let has_surplus = !rest.rest.is_empty();
    if has_surplus {
        puzzle.warn(line.error(rest.rest, "this is beyond the end of the board, and is not read"));
    }
    (puzzle.format, puzzle.line) = (Format::PuzzLink, Some(line.with_text(address.to_owned())));
    Ok(Opened { puzzle, may_be_cut: rest.is_short && !is_closed, has_surplus })
}

fn boxes(shape: Shape) -> Option<Shape> {
    let root = shape.rows.isqrt();
    let size = Shape { rows: root, columns: if shape.rows == 6 { 3 } else { root } };
    (shape.rows == shape.columns && shape.rows.is_multiple_of(root)).then_some(size)
}

struct Reading<'a> {
    kind: &'static Genre,
    is_old: bool,
    shape: Shape,
    body: Body<'a>,
    span: Span,
    sheet: Sheet,
    givens: Vec<(Cell, Print)>,
}

impl Reading<'_> {
    fn mark(&mut self, spot: Spot, mut print: Print) {
        if let Some([theirs, ours]) = self.kind.synonym
            && print == Print::parse(theirs)
        {
            print = Print::parse(ours);
        }
        self.sheet.clues.push(Item::printed(print, spot, self.span.clone()));
    }

    fn marks(&mut self, code: Code, spots: impl ExactSizeIterator<Item = Spot>) -> Parsed<()> {
        let slots = code.read(spots.len(), &mut self.body)?;
        for (spot, print) in spots.zip(slots) {
            print.into_iter().for_each(|print| self.mark(spot.clone(), print));
        }
        Ok(())
    }

    fn part(&mut self, part: Part) -> Parsed<()> {
        let shape = self.shape;
        match part {
            Part::Marks(code) => self.marks(code, shape.cells().map(Spot::Cell))?,
            Part::Corners(code) => {
                let code = if self.is_old { Code::OldPack } else { code };
                self.marks(code, shape.corners().cells().map(Spot::Corner))?;
            }
            Part::Givens(code) => {
                let slots = shape.cells().zip(code.read(shape.area(), &mut self.body)?);
                self.givens.extend(slots.filter_map(|(cell, print)| Some((cell, print?))));
            }
            Part::Regions => self.regions()?,
            Part::Walls if self.body.rest.is_empty() => {}
            Part::Walls => self.sheet.walls = self.walls()?,
            Part::Rooms => {
                let rooms = self.sheet.regions.iter().flat_map(|regions| &regions.cells);
                let firsts: Vec<Spot> = rooms.map(|cells| Spot::Cell(cells[0])).collect();
                self.marks(Code::Hex, firsts.into_iter())?;
            }
            Part::Outside(sides) => self.marks(Code::Hex, outside(sides, shape).into_iter())?,
            Part::Runs => self.runs()?,
            Part::Sums => self.sums()?,
            Part::Dots(code) => {
                let pairs = sides(shape).concat();
                for (slot, cells) in code.read(pairs.len(), &mut self.body)?.into_iter().zip(pairs)
                {
                    if let Some(name) = slot {
                        let dot =
                            Item::named(&name.to_string(), cells[..].into(), None, &self.span);
                        self.sheet.clues.push(dot);
                    }
                }
            }
            Part::Parameter(_) if self.body.rest.is_empty() => {}
            Part::Parameter(name) => {
                let rest = self.body.rest;
                let number;
                (number, self.body.rest) =
                    rest.split_once('/').unwrap_or((rest, &rest[rest.len()..]));
                let refusal =
                    |_| self.body.line.error(number, format!("expected the number of {name}"));
                self.sheet.parameters.push((
                    name.into(),
                    crate::board::Parameter::Number(number.parse::<u16>().map_err(refusal)?.into()),
                ));
            }
        }
        Ok(())
    }

    fn walls(&mut self) -> Parsed<Vec<[Cell; 2]>> {
        let mut walls = Vec::new();
        for pairs in sides(self.shape) {
            let slots = Code::Bits.read(pairs.len(), &mut self.body)?;
            walls.extend(
                pairs.into_iter().zip(slots).filter(|pair| pair.1.is_some()).map(|pair| pair.0),
            );
        }
        Ok(walls)
    }

    fn regions(&mut self) -> Parsed<()> {
        let shape = self.shape;
        let mut walls = if self.is_old && self.kind.has_old_regions {
            let signs: Vec<_> = shape.cells().map(|_| self.body.next()).collect();
            sides(shape).concat().into_iter().filter(|&[a, b]| signs[a] != signs[b]).collect()
        } else {
            self.walls()?
        };
        walls.sort_unstable();
        let rooms =
            shape.areas(|_| true, |a, b| walls.binary_search(&[a.min(b), a.max(b)]).is_err());
        (self.sheet.regions, self.sheet.walls) = (Some(Regions::numbered(shape, &rooms)), walls);
        Ok(())
    }

    /// Each line's slots go away from the board.
    fn runs(&mut self) -> Parsed<()> {
        let spots = outside(&[Side::Up, Side::Left], self.shape);
        let count = spots.iter().map(|spot| room_for_runs(spot, self.shape)).sum();
        let mut slots = Code::Hex.read(count, &mut self.body)?.into_iter();
        for spot in spots {
            let own: Slots = slots.by_ref().take(room_for_runs(&spot, self.shape)).collect();
            let numbers: Vec<Number> = own.iter().rev().flatten().map(Print::value).collect();
            self.mark(
                spot,
                if numbers.is_empty() {
                    Print::number(Some(0))
                } else {
                    Print::Numbers(numbers.into())
                },
            );
        }
        Ok(())
    }

    fn sum(&mut self, sign: Option<u8>) -> Parsed<Number> {
        Ok(match sign {
            None | Some(b'-' | b'0') => None,
            Some(sign @ b'1'..=b'9') => Some((sign - b'0').into()),
            Some(sign @ b'a'..=b'j') => Some((sign - b'a' + 10).into()),
            Some(sign @ b'A'..=b'Z') => Some((sign - b'A' + 20).into()),
            _ => return self.body.refuse(),
        })
    }

    fn sums(&mut self) -> Parsed<()> {
        let shape = self.shape;
        let is_inner = |&cell: &Cell| matches!(shape.locate(cell), (1.., 1..));
        let mut blocks: Vec<Option<[Number; 2]>> =
            shape.cells().map(|c| (!is_inner(&c)).then_some([None; 2])).collect();
        let (mut whites, is_blank) = (0, self.body.rest.is_empty());
        for cell in shape.cells().filter(|cell| is_inner(cell) && !is_blank) {
            if whites == 0 {
                let short = || self.body.line.wrong("this address stops before its last cell");
                match self
                    .body
                    .rest
                    .is_empty()
                    .then(short)
                    .map_or_else(|| self.body.needed(), Err)?
                {
                    sign @ b'k'..=b'z' => whites = sign - b'j',
                    b'.' => blocks[cell] = Some([None; 2]),
                    sign => {
                        let down = self.sum(Some(sign))?;
                        let sign = self.body.needed()?;
                        blocks[cell] = Some([down, self.sum(Some(sign))?]);
                    }
                }
            }
            whites = whites.saturating_sub(1);
        }
        let has_run = |cell, side: Side, blocks: &Vec<Option<_>>| {
            shape.step(cell, side.step()).is_some_and(|c| blocks[c].is_none())
        };
        for (way, along, side) in [(0, Side::Right, Side::Down), (1, Side::Down, Side::Right)] {
            for cell in shape.ray(Cell::new(0), along.step()) {
                if has_run(cell, side, &blocks) {
                    let sign = self.body.next();
                    blocks[cell].get_or_insert_default()[way] = self.sum(sign)?;
                }
            }
        }
        for cell in shape.cells() {
            let Some([down, across]) = blocks[cell] else { continue };
            let sums = [(down, Side::Down), (across, Side::Right)];
            let print = match sums.map(|(sum, side)| sum.filter(|_| has_run(cell, side, &blocks))) {
                [None, None] => Print::Word("#".into()),
                [down, across] => Print::Split(down, across),
            };
            self.mark(Spot::Cell(cell), print);
        }
        Ok(())
    }
}

pub fn outside(sides: &[Side], shape: Shape) -> Vec<Spot> {
    sides
        .iter()
        .flat_map(|&side| (0..shape.lines_at(side)).map(move |index| Spot::Outside(side, index)))
        .collect()
}

pub fn room_for_runs(spot: &Spot, shape: Shape) -> usize {
    if matches!(spot, Spot::Outside(Side::Up, _)) { shape.rows } else { shape.columns }.div_ceil(2)
}

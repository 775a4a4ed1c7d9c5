//! Blocks with two sums. The top row and the left column are all blocks, and their sums come last.

use super::body::Body;
use crate::board::{Board, Cell, Number, Print, Shape, Side};
use crate::text::Parsed;

fn sum(sign: Option<u8>, body: &Body) -> Parsed<Number> {
    Ok(match sign {
        None | Some(b'-' | b'0') => None,
        Some(sign @ b'1'..=b'9') => Some((sign - b'0').into()),
        Some(sign @ b'a'..=b'j') => Some((sign - b'a' + 10).into()),
        Some(sign @ b'A'..=b'Z') => Some((sign - b'A' + 20).into()),
        _ => return body.refuse(),
    })
}

/// The mark of each block.
pub fn read(shape: Shape, body: &mut Body) -> Parsed<Vec<(Cell, Print)>> {
    let is_inner = |&cell: &Cell| matches!(shape.locate(cell), (1.., 1..));
    let mut blocks: Vec<Option<[Number; 2]>> =
        shape.cells().map(|c| (!is_inner(&c)).then_some([None; 2])).collect();
    let (mut whites, is_blank) = (0, body.rest.is_empty());
    for cell in shape.cells().filter(|cell| is_inner(cell) && !is_blank) {
        if whites == 0 {
            if body.rest.is_empty() {
                return Err(body.line.wrong("this address stops before its last cell"));
            }
            match body.needed()? {
                sign @ b'k'..=b'z' => whites = sign - b'j',
                b'.' => blocks[cell] = Some([None; 2]),
                sign => {
                    let down = sum(Some(sign), body)?;
                    let sign = body.needed()?;
                    blocks[cell] = Some([down, sum(Some(sign), body)?]);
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
                let sign = body.next();
                blocks[cell].get_or_insert_default()[way] = sum(sign, body)?;
            }
        }
    }
    let mut marks = Vec::new();
    for cell in shape.cells() {
        let Some([down, across]) = blocks[cell] else { continue };
        let sums = [(down, Side::Down), (across, Side::Right)];
        let print = match sums.map(|(sum, side)| sum.filter(|_| has_run(cell, side, &blocks))) {
            [None, None] => Print::Word("#".into()),
            [down, across] => Print::Split(down, across),
        };
        marks.push((cell, print));
    }
    Ok(marks)
}

pub fn write(board: &Board, print: impl Fn(Cell) -> Option<Print>) -> String {
    const DIGITS: &[u8] = b"0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let shape = board.shape;
    let digit =
        |sum: Number| char::from(*sum.and_then(|sum| DIGITS.get(sum as usize)).unwrap_or(&b'0'));
    let sums = |cell| match print(cell) {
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

//! Dominosa: all the numbers are given, and the dominoes are to be found.

use super::id::{Id, character};
use crate::board::{Alphabet, Shape, Symbol};
use crate::error::Result;
use crate::front::shipped;
use crate::limits;
use crate::puzzle::{Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::counted;

pub fn read(id: &Id) -> Result<Puzzle> {
    let (highest, _) = id.size(1..=limits::SYMBOLS - 1, "a")?;
    let (rows, columns) = (highest + 1, highest + 2);
    let alphabet = Some(Alphabet::numbers(0, highest as i64));
    let sheet = Sheet { shape: Some(Shape { rows, columns }), alphabet, ..Sheet::default() };
    let family = shipped::family("dominosa", &sheet)?;
    let mut rest = id.description;
    let mut numbers = Vec::new();
    while !rest.is_empty() {
        let mut first = character(&mut rest);
        let bracketed = first == "[";
        numbers.push(id.number(
            if bracketed { &mut rest } else { &mut first },
            "a number",
            0..=highest,
        )?);
        if bracketed {
            rest = rest
                .strip_prefix(']')
                .ok_or_else(|| id.error(first, "this bracket is not closed"))?;
        }
    }
    let shape = family.board.shape;
    id.expect_cells(id.description, numbers.len(), shape)?;
    for number in 0..=highest {
        let times = numbers.iter().filter(|&&other| other == number).count();
        if times != columns {
            let message = format!(
                "{number} occurs {}, and a set of dominoes has it {columns} times",
                counted(times, "time")
            );
            return Err(id.error(id.description, message).into());
        }
    }
    let givens =
        shape.cells().zip(numbers).map(|(cell, number)| Rule::given(cell, Symbol::new(number)));
    Ok(id.puzzle(family, givens.collect()))
}

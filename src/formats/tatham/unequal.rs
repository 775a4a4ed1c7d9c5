//! Unequal: a Latin square with signs between cells or, in Adjacent mode, bars.

use std::collections::BTreeMap;

use super::id::{Id, character, digits, rank};
use crate::board::{Shape, Sites, Symbol};
use crate::error::Result;
use crate::puzzle::{Item, Puzzle, Sheet};
use crate::rules::Rule;
use crate::text::Span;

/// For each cell: its entry, without the letters before it that skip cells.
fn entries(description: &str) -> impl Iterator<Item = &str> {
    description.strip_suffix(',').unwrap_or(description).split(',').flat_map(|mut entry| {
        let mut skipped = 0;
        while let Some(run) = rank(entry) {
            character(&mut entry);
            skipped += run;
        }
        std::iter::repeat_n("0", skipped)
            .chain((skipped == 0 || !entry.is_empty()).then_some(entry))
    })
}

pub fn read(id: &Id) -> Result<Puzzle> {
    let (side, flags) = id.size(3..=32, "a")?;
    let adjacent = flags.contains('a');
    let title = if adjacent { "Adjacent" } else { "Unequal" };
    let mut sheet = Sheet { title: Some(title.into()), ..Sheet::square(side) };
    let shape = Shape { rows: side, columns: side };
    id.expect_cells(id.description, entries(id.description).count(), shape)?;

    let mut clues = Vec::new();
    let mut flagged = BTreeMap::new();
    for (cell, mut entry) in shape.cells().zip(entries(id.description)) {
        let given = id.number(&mut entry, "a number", 0..=side)?.checked_sub(1);
        clues.extend(given.map(|index| Rule::given(cell, Symbol::new(index))));
        while !entry.is_empty() {
            let flag = character(&mut entry);
            let step = match flag {
                "U" => (-1, 0),
                "R" => (0, 1),
                "D" => (1, 0),
                "L" => (0, -1),
                _ => return Err(id.unexpected(flag).into()),
            };
            let off = || {
                id.error(flag, format!("this flag of {} points off the board", shape.name(cell)))
            };
            flagged.insert([cell, shape.step(cell, step).ok_or_else(off)?], flag);
        }
    }
    let span = Span::of_line(id.line);
    for (&[cell, other], flag) in &flagged {
        let both = || shape.names(&[cell, other], " and ");
        match (adjacent, flagged.contains_key(&[other, cell])) {
            (false, false) => {
                let cells = shape.names(&[other, cell], " ");
                sheet
                    .clues
                    .push(id.item(format_args!("rule = \"increasing\", cells = {cells:?}"))?);
            }
            (false, true) => {
                return Err(id
                    .error(flag, format!("{} each claim to be the greater", both()))
                    .into());
            }
            (true, false) => {
                return Err(id.error(flag, format!("only one of {} has this flag", both())).into());
            }
            (true, true) if cell < other => {
                sheet.clues.push(Item::named(
                    "white dot",
                    Sites::from_slice(&[cell, other]),
                    None,
                    &span,
                ));
            }
            (true, true) => {}
        }
    }
    // A bar is a white dot. That neighbours without one are not consecutive is a rule of the game, so
    // it applies wherever a bar is erased.
    if adjacent {
        sheet.rules.push(Item::named("non-consecutive", Sites::new(), None, &span));
    }
    id.compile("latin", sheet, clues)
}

pub fn with_givens(description: &str, givens: &[Option<Symbol>]) -> String {
    let entry = |(mut flags, given): (&str, &Option<Symbol>)| {
        digits(&mut flags);
        format!("{}{flags},", given.map_or(0, |symbol| symbol.index() + 1))
    };
    entries(description).zip(givens).map(entry).collect()
}

//! Unequal: a Latin square with signs between cells or, in Adjacent mode, bars.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::id::{Id, character, digits, rank};
use crate::board::{Shape, Sites, Symbol};
use crate::error::Result;
use crate::front::{Found, Markings, instantiate_with, shipped};
use crate::puzzle::{Entry, Puzzle, Sheet};
use crate::rules::{Increasing, Rule};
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
    let sheet = Sheet { title: Some(title.into()), ..Sheet::square(side) };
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
    let mut bars = Vec::new();
    for (&[cell, other], flag) in &flagged {
        let both = || shape.names(&[cell, other], " and ");
        match (adjacent, flagged.contains_key(&[other, cell])) {
            (false, false) => clues
                .push(Rule::Increasing(Increasing { sites: Sites::from_slice(&[other, cell]) })),
            (false, true) => {
                return Err(id
                    .error(flag, format!("{} each claim to be the greater", both()))
                    .into());
            }
            (true, false) => {
                return Err(id.error(flag, format!("only one of {} has this flag", both())).into());
            }
            (true, true) if cell < other => bars.push(Sites::from_slice(&[cell, other])),
            (true, true) => {}
        }
    }
    if adjacent {
        return with_bars(id, &sheet, clues, bars);
    }
    Ok(id.puzzle(shipped::family("latin", &sheet)?, clues))
}

/// A bar is a white dot. That neighbours without one are not consecutive is a rule of the game, so
/// it applies wherever a bar is erased.
fn with_bars(id: &Id, sheet: &Sheet, givens: Vec<Rule>, bars: Vec<Sites>) -> Result<Puzzle> {
    let span = Span::of_line(id.line);
    let mut marks: Vec<Found> =
        bars.into_iter().map(|cells| Found::named("white dot", cells, None, &span)).collect();
    marks.push(Found::named("non-consecutive", Sites::new(), None, &span));
    let latin = shipped::find("latin").map_err(|why| span.complain(why))?.template()?;
    let mut puzzle =
        instantiate_with(latin, sheet, Some(Markings { marks, ..Markings::default() }))?;

    let mut rules = puzzle.family.rules.clone();
    rules.extend(puzzle.clues.pop());
    puzzle.family = Arc::new(puzzle.family.with_rules(rules));
    puzzle.clues.splice(0..0, givens.into_iter().map(|rule| Entry::new(rule, Some(id.line))));
    Ok(puzzle)
}

pub fn with_givens(description: &str, givens: &[Option<Symbol>]) -> String {
    let entry = |(mut flags, given): (&str, &Option<Symbol>)| {
        digits(&mut flags);
        format!("{}{flags},", given.map_or(0, |symbol| symbol.index() + 1))
    };
    entries(description).zip(givens).map(entry).collect()
}

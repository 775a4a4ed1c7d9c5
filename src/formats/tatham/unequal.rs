//! Unequal: a Latin square with signs between cells or, in Adjacent mode, bars.

use std::collections::BTreeMap;

use super::id::{Id, character, digits, rank};
use crate::board::{Group, Sites, Symbol};
use crate::error::Result;
use crate::formats::toml::shipped;
use crate::puzzle::{Entry, Puzzle, Sheet};
use crate::rules::{Bounds, Difference, Increasing, Rule};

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
    let family =
        shipped::family("latin", &Sheet { title: Some(title.into()), ..Sheet::square(side) })?;
    let shape = family.board.shape;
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
    let difference = |cells, bounds| Rule::Difference(Difference { sites: cells, bounds });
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
            (true, true) => {
                clues.extend((cell < other).then(|| difference([cell, other], Bounds::equal_to(1))))
            }
        }
    }
    let mut puzzle = id.puzzle(family, clues);
    if adjacent {
        // The absence of a bar is a clue too.
        let pairs = Group::Neighbours.lists(puzzle.board()).unwrap_or_default();
        let (except, bare): (Vec<Sites>, Vec<_>) =
            pairs.into_iter().partition(|pair| flagged.contains_key(&pair[..]));
        let apart = |pair: Sites| {
            difference([pair[0], pair[1]], Bounds { not: [1].into(), ..Bounds::default() })
        };
        let entry = Entry::repeated(
            bare.into_iter().map(apart).collect(),
            Group::Neighbours,
            except,
            id.line,
        );
        puzzle.clues.extend(Some(entry).filter(|entry| !entry.rules().is_empty()));
    }
    Ok(puzzle)
}

pub fn with_givens(description: &str, givens: &[Option<Symbol>]) -> String {
    let entry = |(mut flags, given): (&str, &Option<Symbol>)| {
        digits(&mut flags);
        format!("{}{flags},", given.map_or(0, |symbol| symbol.index() + 1))
    };
    entries(description).zip(givens).map(entry).collect()
}

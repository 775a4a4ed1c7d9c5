//! Solo: Sudoku of any size, perhaps with diagonals, jigsaw regions and killer cages.

use super::id::{Id, Parsed};
use crate::board::{Cell, Regions, Shape};
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Puzzle, Sheet};
use crate::rules::{Bounds, Goal, Rule, Sum, Total};
use crate::text::counted;

/// In Solo's walls, `z` is the run with no wall after it.
const UNWALLED: usize = 26;

pub fn read(id: &Id) -> Result<Puzzle> {
    let mut rest = id.parameters;
    let tall = id.number(&mut rest, "a size", 2..=31)?;
    let wide = match rest.strip_prefix('x') {
        Some(after) => {
            rest = after;
            Some(id.number(&mut rest, "a size", 1..=15)?)
        }
        None => None,
    };
    // All else is symmetry or difficulty, which say nothing about the rules.
    let jigsaw = rest.contains('j') || wide == Some(1);
    let (diagonals, killer) = (rest.contains('x'), rest.contains('k'));
    let wide = wide.unwrap_or(if jigsaw { 1 } else { tall });
    let side = tall * wide;
    if side > 31 || killer && side > 9 || diagonals && side < 4 {
        let error = id.error(id.parameters, format!("Solo has no such game of side {side}"));
        return Err(error
            .remark("the side is at most 31, at most 9 with cages, and at least 4 with diagonals")
            .into());
    }

    let mut names = vec!["the givens"];
    if jigsaw {
        names.push("the regions' walls");
    }
    if killer {
        names.extend(["the cages' walls", "their sums"]);
    }
    let fields = id.fields(&names)?;
    let shape = Shape { rows: side, columns: side };
    let title = if killer { "Killer Sudoku" } else { "Solo" };
    let mut sheet = Sheet { title: Some(title.into()), ..Sheet::square(side) };
    if jigsaw {
        sheet.regions = Some(regions(id, fields[1], shape)?);
    } else {
        sheet.boxes = Some(Shape { rows: tall, columns: wide });
    }
    if jigsaw && diagonals {
        sheet.rules.push(id.item(format_args!("rule = \"distinct\", each = \"main diagonal\""))?);
    }
    let family = shipped::family(
        if jigsaw {
            "jigsaw"
        } else if diagonals {
            "sudoku-x"
        } else {
            "sudoku"
        },
        &sheet,
    )?;
    let mut clues = id.givens(fields[0], shape)?;
    if let (true, [.., walls, sums]) = (killer, &fields[..]) {
        clues.extend(cages(id, walls, sums, shape)?);
    }
    Ok(id.puzzle(family, clues))
}

fn regions<'a>(id: &Id<'a>, walls: &'a str, shape: Shape) -> Parsed<Regions> {
    let lists = id.regions(walls, shape, UNWALLED, false)?;
    if let Some(cells) = lists.iter().find(|cells| cells.len() != shape.rows) {
        let (first, size) = (shape.name(cells[0]), counted(cells.len(), "cell"));
        return Err(
            id.error(walls, format!("the region at {first} has {size}, not {}", shape.rows))
        );
    }
    Ok(Regions::numbered(shape, &lists))
}

fn cages<'a>(id: &Id<'a>, walls: &'a str, sums: &'a str, shape: Shape) -> Parsed<Vec<Rule>> {
    let written = id.grid(sums, shape, u32::MAX as usize)?;
    let cage = |cells: Vec<Cell>| {
        let first = shape.name(cells[0]);
        let own: Vec<usize> =
            written.iter().filter(|(cell, _)| cells.contains(cell)).map(|(_, sum)| *sum).collect();
        if !(2..=shape.rows).contains(&cells.len()) {
            let size = counted(cells.len(), "cell");
            return Err(
                id.error(walls, format!("the cage at {first} has {size}, not 2 to {}", shape.rows))
            );
        }
        let [sum] = own[..] else {
            return Err(id.error(
                sums,
                format!("the cage at {first} has {}, not 1", counted(own.len(), "sum")),
            ));
        };
        Ok(Rule::Sum(Sum(Total {
            sites: cells.into(),
            goal: Goal::Bounds(Bounds::equal_to(sum as i64)),
            distinct: true,
        })))
    };
    id.regions(walls, shape, UNWALLED, false)?.into_iter().map(cage).collect()
}

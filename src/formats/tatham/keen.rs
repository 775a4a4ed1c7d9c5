//! Keen: a Latin square with arithmetic cages.

use super::id::{Id, character};
use crate::error::Result;
use crate::front::shipped;
use crate::puzzle::{Puzzle, Sheet};
use crate::rules::{Bounds, Difference, Goal, Product, Quotient, Rule, Sum, Total};
use crate::text::counted;

/// In Keen's walls, `y` is the run with no wall after it.
const UNWALLED: usize = 25;

pub fn read(id: &Id) -> Result<Puzzle> {
    let (side, _) = id.size(3..=9, "m")?;
    let family =
        shipped::family("latin", &Sheet { title: Some("Keen".into()), ..Sheet::square(side) })?;
    let shape = family.board.shape;
    let fields = id.fields(&["the cages' walls", "their clues"])?;
    let mut rest = fields[1];
    let mut clues = Vec::new();
    for cells in id.regions(fields[0], shape, UNWALLED, true)? {
        let operation = character(&mut rest);
        let cage = format!("the cage at {}", shape.name(cells[0]));
        if !matches!(operation, "a" | "m" | "s" | "d") {
            return Err(id.error(operation, format!("expected a, m, s or d for {cage}")).into());
        }
        let bounds =
            Bounds::equal_to(id.number(&mut rest, "a target", 0..=isize::MAX as usize)? as i64);
        clues.push(match (operation, &cells[..]) {
            ("a", _) => Rule::Sum(Sum(Total {
                sites: cells.into(),
                goal: Goal::Bounds(bounds),
                distinct: false,
            })),
            ("m", _) => Rule::Product(Product(Total {
                sites: cells.into(),
                goal: Goal::Bounds(bounds),
                distinct: false,
            })),
            ("s", &[a, b]) => Rule::Difference(Difference { sites: [a, b], bounds }),
            ("d", &[a, b]) => Rule::Quotient(Quotient { sites: [a, b], bounds }),
            _ => {
                let size = counted(cells.len(), "cell");
                return Err(id
                    .error(operation, format!("`{operation}` needs 2 cells, and {cage} has {size}"))
                    .into());
            }
        });
    }
    if !rest.is_empty() {
        return Err(id.error(rest, "there are more clues than cages").into());
    }
    Ok(id.puzzle(family, clues))
}

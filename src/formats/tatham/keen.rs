//! Keen: a Latin square with arithmetic cages.

use super::id::{Id, character};
use crate::board::{Shape, cell_list};
use crate::error::Result;
use crate::puzzle::{Puzzle, Sheet};
use crate::text::counted;

/// In Keen's walls, `y` is the run with no wall after it.
const UNWALLED: usize = 25;

pub fn read(id: &Id) -> Result<Puzzle> {
    let (side, _) = id.size(3..=9, "m")?;
    let mut sheet = Sheet { title: Some("Keen".into()), ..Sheet::square(side) };
    let shape = Shape { rows: side, columns: side };
    let fields = id.fields(&["the cages' walls", "their clues"])?;
    let mut rest = fields[1];
    for cells in id.regions(fields[0], shape, UNWALLED, true)? {
        let operation = character(&mut rest);
        let cage = format!("the cage at {}", shape.name(cells[0]));
        if !matches!(operation, "a" | "m" | "s" | "d") {
            return Err(id.error(operation, format!("expected a, m, s or d for {cage}")).into());
        }
        let target = id.number(&mut rest, "a target", 0..=isize::MAX as usize)?;
        let rule = match (operation, cells.len()) {
            ("a", _) => "sum",
            ("m", _) => "product",
            ("s", 2) => "difference",
            ("d", 2) => "quotient",
            _ => {
                let size = counted(cells.len(), "cell");
                return Err(id
                    .error(operation, format!("`{operation}` needs 2 cells, and {cage} has {size}"))
                    .into());
            }
        };
        let cells = cell_list::write(&cells, shape);
        sheet
            .clues
            .push(id.item(format_args!("rule = {rule:?}, cells = {cells:?}, equals = {target}"))?);
    }
    if !rest.is_empty() {
        return Err(id.error(rest, "there are more clues than cages").into());
    }
    id.compile("latin", sheet, Vec::new())
}

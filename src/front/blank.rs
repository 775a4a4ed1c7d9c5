//! A family's board with nothing on it, for a setter to start from.

use std::sync::Arc;

use super::instantiate;
use crate::board::{Alphabet, Parameter, Regions, Shape};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Puzzle, Sheet, Stated, Template};
use crate::text::InputError;

/// The board of a bare family at some size, or else at its usual one. It is one room, if it needs
/// rooms, and has the parameters that the family's design gives for that size.
pub fn blank(family: &Puzzle, size: Option<(usize, usize)>) -> Result<Puzzle> {
    let (template, sample) = (&family.family.template, family.board());
    let shape = match size.or(template.design.size.map(|side| (side, side))) {
        Some((rows, columns)) => Shape { rows, columns },
        None => sample.shape,
    };
    if !(1..=limits::CELLS).contains(&shape.rows.saturating_mul(shape.columns)) {
        return Err(InputError::new("a board has 1 to 10,000 cells").into());
    }
    if shape != sample.shape && names_cells(template) {
        let Shape { rows, columns } = sample.shape;
        return Err(InputError::new(format!("its rules are only for {rows}×{columns}")).into());
    }
    let side = shape.rows.min(shape.columns);
    let mut sheet = Sheet { shape: Some(shape), ..Sheet::default() };
    sheet.parameters = template.design.parameters_at(side).to_vec();
    if family.has_rooms() {
        sheet.regions = Some(Regions::numbered(shape, &[shape.cells().collect()]));
    }
    // A set of tiles covers the board only if it has a symbol for each cell of the shorter side.
    if let Some((lowest, _)) = sample.alphabet.range()
        && sample.pieces().is_some()
        && side <= limits::SYMBOLS
    {
        sheet.alphabet = Some(Alphabet::numbers(lowest, lowest + side as i64 - 1));
    }
    instantiate(template, &sheet)
}

/// Whether its rules or its holes are about particular cells, which ties it to one size.
fn names_cells(template: &Template) -> bool {
    let lists_cells =
        |rule: &Stated| matches!(rule, Stated::Item(node) if node.get("cells").is_some());
    template.files.get("holes").is_some() || template.rules.iter().any(lists_cells)
}

/// The same board with the first shape gone from a list that depends on the size, such as a fleet.
/// The last one stays.
pub fn with_fewer_shapes(blank: &Puzzle) -> Result<Option<Puzzle>> {
    let by_size = blank.family.template.design.parameters.iter().flat_map(|(_, set)| set);
    for (name, _) in by_size {
        let shapes = blank.board().parameter(name).map_or(&[][..], Parameter::shapes);
        if shapes.len() > 1 {
            let mut sheet = blank.own_sheet()?;
            sheet.parameters.retain(|(other, _)| other != name);
            sheet.parameters.push((name.clone(), Parameter::Shapes(Arc::from(&shapes[1..]))));
            return blank.on(sheet).map(Some);
        }
    }
    Ok(None)
}

//! The base of an order: its size, and whether its rooms and its marks are the setter's or are yet to come.

use std::sync::Arc;

use super::order::refuse;
use super::{Recipe, answer};
use crate::board::{Regions, Shape};
use crate::error::Result;
use crate::front::{self, instantiate, shipped};
use crate::limits;
use crate::puzzle::{ClueKind, Entry, Place, Puzzle, Sheet};

/// Whether it is a mark that says nothing itself, such as a block.
pub fn is_silent(clue: &Entry) -> bool {
    clue.mark().is_some_and(|(_, kind)| kind.is_silent())
}

pub fn place_of(kind: &ClueKind) -> Option<Place> {
    kind.mark.as_ref().map(|mark| mark.1)
}

pub fn is_plantable(kind: &ClueKind) -> bool {
    matches!(place_of(kind), Some(Place::Marks | Place::Between))
}

/// Whether a clue is a mark of the sort that stands where one of `kinds` would.
pub fn is_in_place_of(clue: &Entry, kinds: &[Arc<ClueKind>]) -> bool {
    clue.mark().is_some_and(|(_, own)| kinds.iter().any(|kind| place_of(kind) == place_of(own)))
}

/// Those that the design names. Without a table, marks shape the board if they are holes or say
/// nothing themselves, or if a rule asks where they are.
pub fn shaping_kinds(base: &Puzzle) -> Vec<Arc<ClueKind>> {
    let (family, template) = (&base.family, &base.family.template);
    if template.design.is_stated {
        return template.design.plant.clone();
    }
    let kinds = template.kinds.iter().filter(|kind| is_plantable(kind));
    let are_used = (template.uses.marks || family.uses.marks && !family.board.has_holes())
        && !family.rules.iter().any(Entry::spares_marks);
    let silent = kinds.clone().find(|kind| kind.is_silent());
    silent
        .or_else(|| kinds.clone().find(|kind| kind.is_hole || are_used))
        .into_iter()
        .cloned()
        .collect()
}

/// Whether its family needs rooms, and it has at most the sample that stands in for them.
pub fn lacks_rooms(base: &Puzzle) -> bool {
    let (family, template) = (&base.family, &base.family.template);
    let sample = || shipped::family(template.files.base?, &Sheet::default()).ok();
    let is_sample = |own: &Regions| {
        own.labels.len() == 1
            || template.files.own.is_empty()
                && sample().is_some_and(|sample| sample.board.regions.as_ref() == Some(own))
    };
    (family.uses.regions || template.design.rooms.is_some())
        && base.clues.is_empty()
        && family.board.regions.as_ref().is_none_or(is_sample)
}

/// The base at the size that was asked for, or else that of the answer, or else its own.
pub fn sized(base: &Puzzle, recipe: &Recipe, lacks_rooms: bool) -> Result<Puzzle> {
    let (template, own) = (&base.family.template, base.board().shape);
    let is_blank = base.clues.is_empty() && (lacks_rooms || !base.family.uses.regions);
    let usual = template.design.size.filter(|_| is_blank && !front::has_size(&base.family));
    let shape = match (recipe.size, &recipe.answer) {
        (Some((rows, columns)), _) => Shape { rows, columns },
        (None, Some(text)) if is_blank => answer::shape(base, text)?,
        _ => usual.map_or(own, |side| Shape { rows: side, columns: side }),
    };
    if !(1..=limits::CELLS).contains(&shape.rows.saturating_mul(shape.columns)) {
        return refuse("a board has 1 to 10,000 cells");
    } else if shape != own && !base.clues.is_empty() {
        return refuse("a puzzle that has clues cannot change its size");
    } else if let Some(side) =
        template.design.largest.filter(|side| is_blank && shape.area() > side * side)
    {
        return refuse(format!("this family takes too much search above {side}×{side}"));
    }
    let mut parameters = base.family.sheet.parameters.clone();
    if is_blank {
        let is_set =
            |name: &str| front::parameters::fields(&template.files.own).any(|own| own.key == name);
        let usual = template.design.parameters_at(shape.rows.min(shape.columns));
        parameters.extend(usual.iter().filter(|(name, _)| !is_set(name)).cloned());
    }
    if shape == own && !lacks_rooms && parameters == base.family.sheet.parameters {
        return Ok(base.clone());
    }
    let cells: Vec<_> = shape.cells().collect();
    let rows: Vec<_> = cells.chunks(shape.columns).map(Vec::from).collect();
    let regions = lacks_rooms.then(|| Regions::numbered(shape, &rows));
    let sized = if shape == own {
        let sheet = base.own_sheet()?;
        base.on(Sheet { regions: regions.or(sheet.regions.clone()), parameters, ..sheet })?
    } else {
        instantiate(
            template,
            &Sheet { shape: Some(shape), regions, parameters, ..Sheet::default() },
        )?
    };
    Ok(Puzzle { format: base.format, layout: base.layout, ..sized })
}

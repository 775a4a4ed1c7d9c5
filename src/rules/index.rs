//! The `index` rule: a cell's number is a place in a list, and the cell there holds its place in turn.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Site, Sites, Solution, Symbol};
use crate::encoder::Encoder;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Index {
    sites: Sites,
    /// The place of the pointing cell, from 0.
    place: usize,
}

impl Readable for Index {
    const WORD: &str = "index";
    const KEYS: &[&str] = &[];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let size = keys.alphabet.size();
        if keys.alphabet.range() != Some((1, size as i64)) {
            return keys.refuse("this rule needs the numbers from 1 as symbols");
        }
        Maker::on_checked_selection(move |selection| {
            let (sites, from) = (selection.sites, selection.from);
            let place = sites.iter().position(|&cell| Some(cell) == from);
            let place = place.ok_or("this rule needs `over` a cell's own row, column or box")?;
            if sites.len() != size {
                return Err(format!("this rule is about {size} cells, not {}", sites.len()));
            }
            Ok(Self { sites, place })
        })
    }
}

impl Constraint for Index {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let cell = board.name(self.sites[self.place]);
        format!("{cell} says where the {} is in {place}", self.place + 1)
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let target = self.sites[solution.value_at(self.sites[self.place]) as usize - 1];
        if solution.value_at(target) == self.place as i128 + 1 {
            return Ok(());
        }
        Err(format!(
            "points at {}, which holds {}",
            solution.board.name(target),
            solution.name_at(target)
        ))
    }

    /// `cell=v → target(v)=place`
    fn lower(&self, encoder: &mut Encoder) {
        let (cell, own) = (self.sites[self.place], Symbol::new(self.place));
        for number in encoder.domains.of(cell) {
            let answer = encoder.holds(self.sites[number.index()], own);
            encoder.implies(encoder.holds(cell, number), [answer]);
        }
    }
}

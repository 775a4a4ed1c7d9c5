//! The `area` rule: a cell lies in an area of so many cells.

use super::island::Island;
use super::{Requests, View};
use crate::board::{Board, Cell, Domains, Site, Solution, Symbols};
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::rules::is::wrong_symbol;
use crate::rules::{Constraint, Keys, Maker, Manner, Readable};
use crate::text::{Parsed, counted};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Area {
    pub cell: [Cell; 1],
    pub view: View,
    pub size: usize,
}

impl Area {
    /// That a cell is in an area of so many cells that hold one of some symbols.
    pub fn of(cell: Cell, symbols: Symbols, size: usize) -> Self {
        Self { cell: [cell], view: View::of(symbols), size }
    }
}

impl Readable for Area {
    const WORD: &str = "area";
    const KEYS: &[&str] = &["of", "walls", "equals"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (view, equals) = (View::read(keys)?, keys.node.require("equals")?);
        let size = usize::try_from(keys.integer(equals)?).ok().filter(|&size| size > 0);
        let size = size.ok_or_else(|| equals.error("an area has at least one cell"))?;
        Maker::exactly(move |cell| Ok(Self { cell, view, size }))
    }
}

impl Constraint for Area {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn listed(&self) -> &[Site] {
        &self.cell
    }

    fn manner(&self) -> Manner {
        Manner::IsServed
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        format!("the {} at {place} has {}", self.view.noun(board), counted(self.size, "cell"))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let (board, [first]) = (&solution.board, self.cell);
        if !solution.is_among(first, self.view.of) {
            return Err(wrong_symbol(solution, first));
        }
        let mut area = std::collections::BTreeSet::from([first]);
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            for next in board.neighbours(cell).filter(|&c| solution.is_among(c, self.view.of)) {
                let is_parted =
                    self.view.is_walled(cell, next, board) || solution.has_border(cell, next);
                if !is_parted && area.insert(next) {
                    stack.push(next);
                }
            }
        }
        let fault = || format!("is in an area of {}", counted(area.len(), "cell"));
        if area.len() == self.size { Ok(()) } else { Err(fault()) }
    }

    fn lower(&self, encoder: &mut Encoder) {
        let requests = encoder.domains.state::<Requests>();
        let is_served = |requests: &Requests| {
            requests.served.contains(&self.view) && requests.sizes.contains(self)
        };
        if !requests.is_some_and(is_served) {
            Island::lower(self.view, self.cell[0], Some(self.size), &|_| false, encoder);
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        domains.keep(self.cell[0], self.view.of);
    }

    fn declare(&self, domains: &mut Domains) {
        domains.with_state(Requests::default, |requests, _| requests.sizes.push(self.clone()));
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}

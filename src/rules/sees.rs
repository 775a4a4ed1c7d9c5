//! The `sees` rule: so many cells, its own included, lie unbroken in a cell's row and column.

use super::{Bounds, Constraint, Keys, Maker, Readable};
use crate::board::{Board, Cell, Domains, Side, Site, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::text::{Parsed, counted};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sees {
    pub cell: [Cell; 1],
    /// What the cell holds, and what does not block its view.
    pub of: Symbols,
    pub bounds: Bounds,
}

impl Readable for Sees {
    const WORD: &str = "sees";
    const KEYS: &[&str] = &["of", "equals", "min", "max", "not"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (of, bounds) = (keys.symbols("of")?, Bounds::read(keys)?);
        Maker::exactly(move |cell| Ok(Self { cell, of, bounds: bounds.clone() }))
    }
}

impl Constraint for Sees {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn listed(&self) -> &[Site] {
        &self.cell
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        format!("{place} sees {} {}", self.bounds, board.alphabet.noun(self.of, true))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let (shape, [cell]) = (solution.board.shape, self.cell);
        if !solution.is_among(cell, self.of) {
            return Err(super::is::wrong_symbol(solution, cell));
        }
        let mut seen = 1;
        for side in Side::ALL {
            seen +=
                shape.ray(cell, side.step()).take_while(|&c| solution.is_among(c, self.of)).count();
        }
        let fault = || format!("sees {}", counted(seen, "cell"));
        if self.bounds.allow(seen as i128) { Ok(()) } else { Err(fault()) }
    }

    /// "The first `k` cells this way are all clear" is a number in unary already, so the four ways
    /// need only be added up.
    fn lower(&self, encoder: &mut Encoder) {
        let (shape, [cell]) = (encoder.board.shape, self.cell);
        encoder.clause(encoder.among(cell, self.of));
        let cap = (self.bounds.range_of_interest().1 - 1).clamp(0, shape.area() as i128) as usize;
        let [up, right, down, left] = Side::ALL.map(|side| {
            let mut clear = Lit::TRUE;
            let extend = |next| {
                let is_clear = encoder.is_among(next, self.of);
                clear = encoder.all_of([clear, is_clear]);
                (clear != Lit::FALSE).then_some(clear)
            };
            shape.ray(cell, side.step()).take(cap).map_while(extend).collect::<Vec<Lit>>()
        });
        let column = encoder.unary_sum(&up, &down, cap);
        let row = encoder.unary_sum(&left, &right, cap);
        let others = encoder.unary_sum(&column, &row, cap);
        encoder.restrict(&others, others.len(), |count| self.bounds.allow(count as i128 + 1));
    }

    fn narrow(&self, domains: &mut Domains) {
        domains.keep(self.cell[0], self.of);
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}

//! The `distinct` rule: no symbol repeats.

use std::hint::select_unpredictable;

use super::Constraint;
use crate::board::{Board, Candidates, Cell, Solution, Symbols};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Distinct {
    pub cells: Vec<Cell>,
}

impl Constraint for Distinct {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("no repeats in {place}")
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        holds(&self.cells, solution)
    }

    fn lower(&self, encoder: &mut Encoder) {
        lower(&self.cells, encoder);
    }

    fn narrow(&self, candidates: &mut Candidates) {
        narrow(&self.cells, candidates);
    }
}

pub(super) fn holds(cells: &[Cell], solution: &Solution) -> Result<(), String> {
    let mut seen = Symbols::EMPTY;
    for &cell in cells {
        let symbol = solution.symbols[cell];
        if seen.contains(symbol) {
            let alike = cells.iter().copied().filter(|&other| solution.symbols[other] == symbol);
            let both = solution.board.shape.names(&alike.take(2).collect::<Vec<_>>(), ", ");
            return Err(format!("holds {} twice ({both})", solution.name_at(cell)));
        }
        seen |= Symbols::of(symbol);
    }
    Ok(())
}

/// Each symbol is in at most one cell, and in exactly one if no symbol is to spare. Too few
/// symbols give the empty clause, since resolution is hopeless at counting pigeons.
pub(super) fn lower(cells: &[Cell], encoder: &mut Encoder) {
    let Census { once, twice, settled } = Census::of(cells, encoder.candidates);
    let Some(spare) = once.count().checked_sub(cells.len()) else { return encoder.clause([]) };
    let legend = encoder.legend;
    let places = |symbol| cells.iter().map(move |&cell| legend.holds(cell, symbol));
    if spare == 0 {
        (twice | (once - settled)).for_each(|symbol| encoder.exactly_one(places(symbol)));
    } else {
        twice.for_each(|symbol| encoder.at_most_one(places(symbol)));
    }
}

/// A settled symbol leaves the other cells. If no symbol is to spare, one that has a single place
/// goes there.
pub(super) fn narrow(cells: &[Cell], candidates: &mut Candidates) {
    let Census { once, twice, settled } = Census::of(cells, candidates);
    let Some(spare) = once.count().checked_sub(cells.len()) else { return candidates.refute() };
    let hidden = if spare == 0 { once - twice - settled } else { Symbols::EMPTY };
    if hidden.is_empty() && !settled.meets(twice) {
        return;
    }
    let (mut taken, mut clash) = (Symbols::EMPTY, false);
    for &cell in cells {
        // This is the hottest loop of all, and is written to need no branches.
        let symbols = candidates.symbols(cell);
        let own = if symbols.has_several() { Symbols::EMPTY } else { symbols };
        clash |= taken.meets(own);
        taken |= own;
        candidates.keep(
            cell,
            select_unpredictable(symbols.meets(hidden), hidden, (symbols - settled) | own),
        );
    }
    if clash {
        candidates.refute();
    }
}

/// The symbols that are candidates of at least one cell, of at least two, and alone in a cell.
struct Census {
    once: Symbols,
    twice: Symbols,
    settled: Symbols,
}

impl Census {
    #[inline]
    fn of(cells: &[Cell], candidates: &Candidates) -> Self {
        let [mut once, mut twice, mut settled] = [Symbols::EMPTY; 3];
        for &cell in cells {
            let symbols = candidates.symbols(cell);
            twice |= once & symbols;
            once |= symbols;
            settled |= if symbols.has_several() { Symbols::EMPTY } else { symbols };
        }
        Self { once, twice, settled }
    }
}

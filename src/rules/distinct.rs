//! The `distinct` rule: no symbol repeats.

use super::{Constraint, Keys, Maker, Manner, Readable};
use crate::board::{Board, Domains, Site, Sites, Solution, Symbols};
use crate::encoder::Encoder;
use crate::limits;
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Distinct {
    pub sites: Sites,
}

impl Readable for Distinct {
    const WORD: &str = "distinct";
    const KEYS: &[&str] = &[];

    fn read<'a>(_: &Keys<'a>) -> Parsed<Maker<'a>> {
        Maker::new(|sites| Self { sites })
    }
}

impl Constraint for Distinct {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn manner(&self) -> Manner {
        Manner::CrossesOut
    }

    fn describe(&self, _: &Board, place: &str) -> String {
        format!("no repeats in {place}")
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        holds(&self.sites, solution)
    }

    fn lower(&self, encoder: &mut Encoder) {
        lower(&self.sites, encoder);
    }

    fn narrow(&self, domains: &mut Domains) {
        narrow(&self.sites, domains);
    }

    fn name(&self, board: &Board) -> String {
        board
            .landmark(&self.sites)
            .unwrap_or_else(|| self.describe(board, &board.place(&self.sites)))
    }

    fn is_house(&self, board: &Board) -> bool {
        self.sites.len() == board.alphabet.size() && board.is_cell(self.sites[0])
    }
}

#[inline]
pub(super) fn holds(cells: &[Site], solution: &Solution) -> Result<(), String> {
    let symbols = &solution.symbols[..];
    let mut seen = [false; 1 << u8::BITS];
    let is_repeat = |cell: &Site| std::mem::replace(&mut seen[symbols[cell.index()].index()], true);
    if cells.iter().any(is_repeat) { Err(first_repeat(cells, solution)) } else { Ok(()) }
}

#[cold]
fn first_repeat(cells: &[Site], solution: &Solution) -> String {
    let mut holders = [None; limits::VALUES];
    let earlier =
        |&cell: &Site| Some([holders[solution.symbols[cell].index()].replace(cell)?, cell]);
    let both = cells.iter().find_map(earlier).unwrap_or([cells[0]; 2]);
    format!(
        "holds {} twice ({})",
        solution.name_at(both[0]),
        solution.board.shape.names(&both, ", ")
    )
}

/// Each symbol is in at most one cell, and in exactly one if no symbol is to spare. Too few
/// symbols give the empty clause, since resolution is hopeless at counting pigeons.
pub(super) fn lower(cells: &[Site], encoder: &mut Encoder) {
    let Census { once, twice, settled } = Census::of(cells, encoder.domains);
    let Some(spare) = once.len().checked_sub(cells.len()) else { return encoder.clause([]) };
    let legend = encoder.legend;
    let places = |symbol| cells.iter().map(move |&cell| legend.holds(cell, symbol));
    if spare == 0 {
        (twice | (once - settled)).iter().for_each(|symbol| encoder.exactly_one(places(symbol)));
    } else {
        twice.iter().for_each(|symbol| encoder.at_most_one(places(symbol)));
    }
}

/// A settled symbol leaves the other cells. If no symbol is to spare, one that has a single place
/// goes there.
pub(super) fn narrow(cells: &[Site], domains: &mut Domains) {
    let Census { once, twice, settled } = Census::of(cells, domains);
    let Some(spare) = once.len().checked_sub(cells.len()) else { return domains.refute() };
    let hidden = if spare == 0 { once - twice - settled } else { Symbols::EMPTY };
    if hidden.is_empty() && !settled.meets(twice) {
        return;
    }
    let mut taken = Symbols::EMPTY;
    for &cell in cells {
        let symbols = domains.of(cell);
        if !symbols.has_several() {
            domains.remove(cell, taken);
            taken |= symbols;
        } else if symbols.meets(hidden) {
            domains.keep(cell, hidden);
        } else {
            domains.remove(cell, settled);
        }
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
    fn of(cells: &[Site], domains: &Domains) -> Self {
        let [mut once, mut twice, mut settled] = [Symbols::EMPTY; 3];
        for &cell in cells {
            let symbols = domains.of(cell);
            twice |= once & symbols;
            once |= symbols;
            settled |= if symbols.has_several() { Symbols::EMPTY } else { symbols };
        }
        Self { once, twice, settled }
    }
}

//! The `single` rule: the tiling has a single here, perhaps with a known symbol.

use super::{Piece, piece, read_symbols};
use crate::board::{Board, Cell, Domains, Fact, Shape, Site, Solution, Symbol, Symbols};
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::rules::is::wrong_symbol;
use crate::rules::{Constraint, Keys, Maker, Readable, Written, write_symbols};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Single {
    /// Its cell, and the piece that that is.
    sites: [Site; 2],
    pub holds: Option<Symbol>,
}

impl Single {
    #[inline]
    pub fn new(shape: Shape, cell: Cell, holds: Option<Symbol>) -> Self {
        Self { sites: [cell, piece::site(shape, cell)], holds }
    }

    pub fn cell(&self) -> Cell {
        self.sites[0]
    }
}

impl Readable for Single {
    const WORD: &str = "single";
    const KEYS: &[&str] = &["holds"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (holds, shape) = (read_symbols(keys)?.map(|[symbol]| symbol), keys.board.shape);
        Maker::exactly(move |[cell]| Ok(Self::new(shape, cell, holds)))
    }
}

impl Constraint for Single {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        match self.holds {
            Some(symbol) => format!("single {} {place}", board.alphabet.name(symbol)),
            None => format!("single {place}"),
        }
    }

    #[inline]
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let [cell, piece] = self.sites;
        match self.holds {
            Some(symbol) if solution.symbols[cell] != symbol => Err(wrong_symbol(solution, cell)),
            _ if solution.symbols[piece] != Piece::Single.symbol() => {
                Err("is not in the tiling".into())
            }
            _ => Ok(()),
        }
    }

    /// Unit clauses for the single and its symbol.
    fn lower(&self, encoder: &mut Encoder) {
        let [cell, piece] = self.sites;
        encoder.clause([encoder.holds(piece, Piece::Single.symbol())]);
        if let Some(symbol) = self.holds {
            encoder.clause([encoder.holds(cell, symbol)]);
        }
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains) {
        let [cell, piece] = self.sites;
        domains.keep(piece, Symbols::of(Piece::Single.symbol()));
        if let Some(symbol) = self.holds {
            domains.keep(cell, Symbols::of(symbol));
        }
    }

    fn listed(&self) -> &[Site] {
        &self.sites[..1]
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }

    fn givens(&self) -> Vec<Fact> {
        self.holds.iter().map(|&symbol| Fact { site: self.cell(), symbol }).collect()
    }

    fn keys(&self, board: &Board) -> Written {
        self.holds
            .iter()
            .map(|&symbol| ("holds", write_symbols(&board.alphabet, [symbol])))
            .collect()
    }
}

//! The `domino` rule: the tiling has a domino here, perhaps with known symbols.

use super::{Piece, piece, read_symbols};
use crate::board::{Board, Cell, Domains, Fact, Shape, Site, Solution, Symbol, Symbols};
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::rules::is::wrong_symbol;
use crate::rules::{Constraint, Keys, Maker, Readable, Written, write_symbols};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Domino {
    /// Its two cells, and the piece that the first is.
    sites: [Site; 3],
    /// The half that the first cell is.
    pub half: Piece,
    pub holds: Option<[Symbol; 2]>,
}

impl Domino {
    #[inline]
    pub fn new(shape: Shape, first: Cell, half: Piece, holds: Option<[Symbol; 2]>) -> Self {
        Self { sites: [first, half.partner(shape, first), piece::site(shape, first)], half, holds }
    }

    pub fn cells(&self) -> [Cell; 2] {
        [self.sites[0], self.sites[1]]
    }
}

impl Readable for Domino {
    const WORD: &str = "domino";
    const KEYS: &[&str] = &["holds"];

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let (holds, shape) = (read_symbols(keys)?, keys.board.shape);
        Maker::exactly(move |[a, b]| {
            let half =
                Piece::between(shape, a, b).ok_or("the halves of a domino must be side by side")?;
            Ok(Self::new(shape, a, half, holds))
        })
    }
}

impl Constraint for Domino {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        let [a, b] = self.cells().map(|cell| board.shape.name(cell));
        match self.holds.map(|symbols| symbols.map(|symbol| board.alphabet.name(symbol))) {
            Some([s, t]) => format!("domino {s} {a} {t} {b}"),
            None => format!("domino {a} {b}"),
        }
    }

    #[inline]
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let [a, b, piece] = self.sites;
        match self.holds {
            Some([s, _]) if solution.symbols[a] != s => Err(wrong_symbol(solution, a)),
            Some([_, t]) if solution.symbols[b] != t => Err(wrong_symbol(solution, b)),
            _ if solution.symbols[piece] != self.half.symbol() => {
                Err("is not in the tiling".into())
            }
            _ => Ok(()),
        }
    }

    /// Unit clauses for the domino and its symbols.
    fn lower(&self, encoder: &mut Encoder) {
        let [a, b, piece] = self.sites;
        encoder.clause([encoder.holds(piece, self.half.symbol())]);
        if let Some([s, t]) = self.holds {
            encoder.clause([encoder.holds(a, s)]);
            encoder.clause([encoder.holds(b, t)]);
        }
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains) {
        let [a, b, _] = self.sites;
        domains.lay(a, self.half);
        if let Some([s, t]) = self.holds {
            domains.keep(a, Symbols::of(s));
            domains.keep(b, Symbols::of(t));
        }
    }

    fn listed(&self) -> &[Site] {
        &self.sites[..2]
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }

    fn givens(&self) -> Vec<Fact> {
        let symbols = self.holds.into_iter().flatten();
        self.cells().into_iter().zip(symbols).map(|(site, symbol)| Fact { site, symbol }).collect()
    }

    fn keys(&self, board: &Board) -> Written {
        self.holds
            .iter()
            .map(|&symbols| ("holds", write_symbols(&board.alphabet, symbols)))
            .collect()
    }
}

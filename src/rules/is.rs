//! The `is` rule: every site holds one of some symbols. A given is its simplest case.

use rand_chacha::ChaCha8Rng;

use super::{Constraint, Keys, Maker, Offer, Offered, Readable, Rule, Written, write_symbols};
use crate::board::{Alphabet, Board, Cell, Domains, Fact, Site, Sites, Solution, Symbol, Symbols};
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::text::{Parsed, counted};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Is {
    pub sites: Sites,
    pub one_of: Symbols,
}

impl Rule {
    #[inline]
    pub fn given(cell: Cell, symbol: Symbol) -> Self {
        Is::at(cell, Symbols::of(symbol)).into()
    }
}

impl Is {
    #[inline]
    pub fn at(site: Site, one_of: Symbols) -> Self {
        Self { sites: Sites::from_buf_and_len([site; 8], 1), one_of }
    }

    fn alphabet<'a>(&self, board: &'a Board) -> &'a Alphabet {
        self.sites.first().map_or(&board.alphabet, |&site| board.alphabet_of(site))
    }
}

impl Readable for Is {
    const WORD: &str = "is";
    const KEYS: &[&str] = &["one_of"];
    const TAKES_LINES: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let one_of = keys.symbols("one_of")?;
        Maker::new(move |sites| Self { sites, one_of })
    }
}

impl Constraint for Is {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let symbols = self.alphabet(board).alternatives(self.one_of);
        match self.sites[..] {
            [site]
                if let layer = board.layer_of(site)
                    && layer.lattice().is_some() =>
            {
                let noun = if board.is_only_lines(layer) { "line" } else { &layer.name };
                match self.one_of.only().map(|symbol| layer.alphabet.worth(symbol)) {
                    Some(0) => format!("no {noun} at {place}"),
                    Some(lines @ 1..) => format!("{} at {place}", counted(lines as usize, noun)),
                    _ => format!("{symbols} {noun}s at {place}"),
                }
            }
            [site] if !board.is_cell(site) => match (board.layer_of(site), self.one_of.only()) {
                (layer, Some(symbol)) if layer.is_yes_or_no() => {
                    let not = if symbol.index() == 0 { "" } else { "not " };
                    format!("given {not}{} at {place}", layer.name)
                }
                (layer, _) => format!("given {} {symbols} at {place}", layer.name),
            },
            [_] if !self.one_of.has_several() => format!("given {symbols} at {place}"),
            _ => format!("only {symbols} in {place}"),
        }
    }

    #[inline]
    fn holds(&self, solution: &Solution) -> Result<(), String> {
        match self.sites.iter().find(|&&site| !self.one_of.contains(solution.symbols[site])) {
            Some(&site) => Err(wrong_symbol(solution, site)),
            None => Ok(()),
        }
    }

    /// For each site, `⋁ site=s` over the symbols.
    fn lower(&self, encoder: &mut Encoder) {
        for &site in &self.sites {
            encoder.clause(encoder.among(site, self.one_of));
        }
    }

    #[inline]
    fn narrow(&self, domains: &mut Domains) {
        for &site in &self.sites {
            domains.keep(site, self.one_of);
        }
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }

    fn size(&self, _: &Board) -> usize {
        self.sites.len()
    }

    fn givens(&self) -> Vec<Fact> {
        let Some(symbol) = self.one_of.only() else { return Vec::new() };
        self.sites.iter().map(|&site| Fact { site, symbol }).collect()
    }

    fn keys(&self, board: &Board) -> Written {
        vec![("one_of", write_symbols(self.alphabet(board), self.one_of))]
    }
}

#[cold]
pub(super) fn wrong_symbol(solution: &Solution, cell: Cell) -> String {
    format!("is broken: {} holds {}", solution.board.name(cell), solution.name_at(cell))
}

/// A symbol in a cell, or a line or its absence.
pub struct Givens;

impl Offer for Givens {
    fn includes(&self, rule: &Rule) -> bool {
        matches!(rule, Rule::Is(is) if is.sites.len() == 1 && !is.one_of.has_several())
    }

    fn reveal(&self, solution: &Solution, cell: Cell) -> Rule {
        Rule::given(cell, solution.symbols[cell])
    }

    fn offer(&self, solution: &Solution, told: &[bool], _: usize, _: &mut ChaCha8Rng) -> Offered {
        let board = &solution.board;
        let is_blank = |&site: &Site| !board.is_hole(site) && told.get(site.index()) != Some(&true);
        let blank = (0..board.cells_and_lines()).map(Site::new).filter(is_blank);
        Offered {
            optional: blank.map(|cell| self.reveal(solution, cell)).collect(),
            fixed: Vec::new(),
        }
    }
}

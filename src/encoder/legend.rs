//! The literal that stands for each fact, which is all it takes to turn a model into a solution.

use std::ops::Not;
use std::sync::Arc;

use crate::board::{Board, Domains, Fact, Scope, Site, Solution, Symbol, Symbols};
use crate::cnf::{Cnf, Lit, Model};

/// Which facts get a variable of their own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Numbering {
    /// All that the board allows, site by site, as docs/sat.md promises of the plain encoding.
    EveryFact,
    /// Those that are open, so that each has a name in DIMACS.
    OpenFacts,
    /// Those that are open, but with one variable for a site whose alphabet has two symbols.
    Fewest,
}

/// A literal for each fact: false if it was ruled out, true if it is settled, or else a variable.
pub struct Legend {
    board: Arc<Board>,
    domains: Vec<Symbols>,
    /// For each site, where its row starts in `lits`. A settled site has no row, and one more than
    /// the last open site has no entry either.
    rows: Vec<Option<u32>>,
    lits: Vec<Lit>,
}

impl Legend {
    /// The legend in which `lit` gives the literal of each fact, or of the leading one of twins.
    pub fn from_fn(board: &Arc<Board>, mut lit: impl FnMut(Fact) -> Lit) -> Self {
        let mut legend = Self::settled(board, &board.domains);
        for layer in &board.layers {
            for site in layer.sites().filter(|&site| !board.is_hole(site)) {
                legend.open_row(site, |legend, fact| match layer.leading(fact) {
                    leading if leading == fact => lit(fact),
                    leading => legend.lit(leading),
                });
            }
        }
        legend
    }

    pub fn new(board: &Arc<Board>, domains: &Domains, numbering: Numbering, cnf: &mut Cnf) -> Self {
        if numbering == Numbering::EveryFact {
            let mut previous = Lit::FALSE;
            return Self::from_fn(board, |fact| {
                previous = match board.layer_of(fact.site).is_binary() {
                    true if fact.symbol.index() == 0 => !cnf.variable(),
                    true => !previous,
                    false => cnf.variable(),
                };
                previous
            });
        }
        let mut legend = Self::settled(board, domains.all());
        for layer in &board.layers {
            let is_possible = |fact: Fact| domains.of(fact.site).contains(fact.symbol);
            let is_sure = |fact: Fact| domains.of(fact.site) == Symbols::of(fact.symbol);
            let is_pair = numbering == Numbering::Fewest && layer.alphabet.size() == 2;
            for (site, &symbols) in layer.sites().zip(&domains.all()[layer.range.clone()]) {
                if !symbols.has_several() {
                    continue;
                }
                let mut previous = None;
                legend.open_row(site, |legend, fact| match (layer.twin(fact), previous) {
                    (Some(twin), _) if !is_possible(twin) => Lit::FALSE,
                    (Some(twin), _) if is_sure(twin) => Lit::TRUE,
                    (Some(twin), _) if twin < fact => legend.lit(twin),
                    (_, Some(lit)) if is_pair || layer.is_binary() => Lit::not(lit),
                    _ if layer.is_binary() => *previous.insert(!cnf.variable()),
                    _ => *previous.insert(cnf.variable()),
                });
            }
        }
        legend
    }

    /// The legend of a board on which every site has one symbol left.
    pub fn settled(board: &Arc<Board>, domains: &[Symbols]) -> Self {
        Self { board: board.clone(), domains: domains.to_vec(), rows: Vec::new(), lits: Vec::new() }
    }

    fn open_row(&mut self, site: Site, mut lit: impl FnMut(&Self, Fact) -> Lit) {
        let start = self.lits.len();
        self.lits.resize(start + self.board.alphabet_of(site).size(), Lit::FALSE);
        for symbol in self.domains[site] {
            self.lits[start + symbol.index()] = lit(self, Fact { site, symbol });
        }
        self.rows.resize(site.index(), None);
        self.rows.push(Some(start as u32));
    }

    /// Whether a site has literals other than constants.
    #[inline]
    pub fn is_open(&self, site: Site) -> bool {
        matches!(self.rows.get(site.index()), Some(Some(_)))
    }

    #[inline]
    pub fn holds(&self, site: Site, symbol: Symbol) -> Lit {
        match self.rows.get(site.index()) {
            Some(&Some(start)) => self.lits[start as usize + symbol.index()],
            _ => Lit::constant(self.domains[site].contains(symbol)),
        }
    }

    pub fn lit(&self, fact: Fact) -> Lit {
        self.holds(fact.site, fact.symbol)
    }

    /// The literal that a fact is true, or that it is false.
    pub fn claim(&self, (fact, truth): (Fact, bool)) -> Lit {
        if truth { self.lit(fact) } else { !self.lit(fact) }
    }

    /// The clause that forbids `solution`, and says nothing about helper variables.
    pub fn blocking(&self, solution: &Solution, scope: Scope) -> impl Iterator<Item = Lit> {
        solution.facts_in(scope).map(|fact| !self.lit(fact))
    }

    /// The solution in `model`, or a site to which it does not give one symbol.
    pub fn decode(&self, model: &Model) -> Result<Solution, Site> {
        let mut symbols: Vec<Symbol> =
            self.domains.iter().map(|symbols| symbols.first_or_any()).collect();
        for site in (0..self.rows.len()).map(Site::new).filter(|&site| self.is_open(site)) {
            let held = self.domains[site].filter(|symbol| model.holds(self.holds(site, symbol)));
            symbols[site] = held.only().ok_or(site)?;
        }
        Ok(Solution { symbols, board: self.board.clone() })
    }
}

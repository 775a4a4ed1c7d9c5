//! What the reader of the steps has in sight: the candidates that are left, as far as they were told.

use super::parts::Parts;
use crate::board::{Board, Fact, Scope, Site, Symbols};
use crate::cnf::Lit;

#[derive(Clone)]
pub struct Sight<'a> {
    pub board: &'a Board,
    parts: &'a Parts<'a>,
    left: Vec<Symbols>,
}

impl<'a> Sight<'a> {
    pub fn new(parts: &'a Parts<'a>, is_known: impl Fn(Lit) -> bool) -> Self {
        let board = parts.board;
        let mut sight = Self { board, parts, left: board.domains.clone() };
        for lit in board.facts(Scope::Visible).map(|fact| parts.legend.lit(fact)) {
            [lit, !lit].into_iter().filter(|&lit| is_known(lit)).for_each(|lit| sight.learn(lit));
        }
        sight
    }

    pub fn of(&self, site: Site) -> Symbols {
        self.left[site]
    }

    /// Whether a site holds one of some symbols, if that is known.
    pub fn is_among(&self, site: Site, symbols: Symbols) -> Option<bool> {
        let (is_possible, is_avoidable) =
            (self.of(site).meets(symbols), !(self.of(site) - symbols).is_empty());
        (!is_possible || !is_avoidable).then_some(is_possible)
    }

    pub fn learn(&mut self, lit: Lit) {
        let Some((fact, truth)) = self.parts.meaning(lit) else { return };
        for Fact { site, symbol } in
            [fact].into_iter().chain(self.board.layer_of(fact.site).twin(fact))
        {
            let named = Symbols::of(symbol);
            self.left[site] = if truth { named } else { self.left[site] - named };
        }
    }

    /// What would be in sight, if some literals were true.
    pub fn supposing(&self, lits: impl IntoIterator<Item = Lit>) -> Self {
        let mut supposed = self.clone();
        lits.into_iter().for_each(|lit| supposed.learn(lit));
        supposed
    }
}

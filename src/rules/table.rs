//! Any truth about two to four sites, as the table of the tuples that it allows.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Constraint;
use crate::board::{Board, Domains, Site, Sites, Symbol, Symbols};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::term::Term;

/// Up to so many tuples, those that are wrong are forbidden outright.
const FEW: usize = 64;

/// Some symbols for each site, which stand for all the tuples that can be made of them.
type Block = SmallVec<[Symbols; 4]>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Table {
    /// In order.
    pub sites: Sites,
    /// For each tuple of the other sites, the symbols that the last may hold. A tuple is a number
    /// in which each site is a digit.
    rows: Arc<[Symbols]>,
}

impl Table {
    pub fn new(sites: Sites, truth: &Term, board: &Board) -> Self {
        let last = sites.len() - 1;
        let sizes: SmallVec<[usize; 4]> =
            sites.iter().map(|&site| board.alphabet_of(site).size()).collect();
        let row = |mut number: usize| {
            let mut tuple = [Symbol::new(0); 4];
            for place in (0..last).rev() {
                (tuple[place], number) =
                    (Symbol::new(number % sizes[place]), number / sizes[place]);
                if !board.domains[sites[place]].contains(tuple[place]) {
                    return Symbols::EMPTY;
                }
            }
            board.domains[sites[last]].filter(|symbol| {
                tuple[last] = symbol;
                truth.fold(&|site| tuple[sites.iter().take_while(|&&own| own < site).count()]) == 1
            })
        };
        let rows = (0..sizes[..last].iter().product()).map(row).collect();
        Self { sites, rows }
    }

    /// The same table on other sites.
    pub fn at(&self, sites: Sites) -> Self {
        Self { sites, rows: self.rows.clone() }
    }

    fn left(&self, domains: &Domains) -> Block {
        self.sites.iter().map(|&site| domains.of(site)).collect()
    }

    /// Adds to `kept` the symbols of the allowed tuples in a block, from one place on, and says
    /// whether there are any.
    fn support(
        &self,
        block: &Block,
        board: &Board,
        (place, row): (usize, usize),
        kept: &mut Block,
    ) -> bool {
        let mut found = Symbols::EMPTY;
        if place == block.len() - 1 {
            found = self.rows[row] & block[place];
        } else {
            let first = row * board.alphabet_of(self.sites[place]).size();
            found |= block[place]
                .filter(|s| self.support(block, board, (place + 1, first + s.index()), kept));
        }
        kept[place] |= found;
        !found.is_empty()
    }

    fn supported(&self, block: &Block, board: &Board) -> Block {
        let mut kept = Block::from_elem(Symbols::EMPTY, block.len());
        self.support(block, board, (0, 0), &mut kept);
        kept
    }

    /// Each wrong tuple is widened to a block of wrong ones, and one clause forbids that.
    fn forbid_blocks(&self, encoder: &mut Encoder) {
        let (board, left) = (encoder.board, self.left(encoder.domains));
        let is_wrong = |block: &Block| self.supported(block, board)[0].is_empty();
        let mut forbidden: Vec<Block> = Vec::new();
        for mut number in 0..left.iter().map(|symbols| symbols.len()).product() {
            let digit = |symbols: &Symbols| {
                let symbol = symbols.iter().nth(number % symbols.len());
                number /= symbols.len();
                Symbols::from_iter(symbol)
            };
            let mut block: Block = left.iter().map(digit).collect();
            let is_inside =
                |known: &Block| known.iter().zip(&block).all(|(all, &one)| all.meets(one));
            if forbidden.iter().any(is_inside) || !is_wrong(&block) {
                continue;
            }
            for place in 0..block.len() {
                block[place] = left[place];
                block[place] = left[place] - self.supported(&block, board)[place];
            }
            let others = self.sites.iter().zip(&left).zip(&block);
            let clause: SmallVec<[_; 8]> =
                others.flat_map(|((&site, &all), &own)| encoder.among(site, all - own)).collect();
            encoder.clause(clause);
            forbidden.push(block);
        }
    }
}

impl Constraint for Table {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    /// Supports for two sites, clauses against the wrong tuples if there are few, or else a diagram.
    fn lower(&self, encoder: &mut Encoder) {
        let board = encoder.board;
        let tuples: usize =
            self.left(encoder.domains).iter().map(|symbols| symbols.len()).product();
        match self.sites[..] {
            [a, b] if self.rows.len().max(board.alphabet_of(b).size()) > 2 => {
                encoder.relate([a, b], |s, t| self.rows[s.index()].contains(t));
            }
            _ if tuples <= FEW => self.forbid_blocks(encoder),
            _ => Diagram::lower(&Reading(self, board), &self.sites, encoder),
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        let kept = self.supported(&self.left(domains), domains.board);
        self.sites.iter().zip(kept).for_each(|(&site, symbols)| domains.keep(site, symbols));
    }
}

/// Its state is the number of the tuple so far.
struct Reading<'a>(&'a Table, &'a Board);

impl Automaton for Reading<'_> {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn step(&self, row: usize, position: usize, symbol: Symbol) -> Option<usize> {
        let Self(Table { sites, rows }, board) = self;
        if position == sites.len() - 1 {
            return rows[row].contains(symbol).then_some(0);
        }
        Some(row * board.alphabet_of(sites[position]).size() + symbol.index())
    }

    fn accepts(&self, _: usize) -> bool {
        true
    }
}

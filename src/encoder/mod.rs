//! The vocabulary in which rules write their clauses.

mod at_most_one;
mod diagram;
mod legend;

pub use diagram::{Automaton, Diagram};
pub use legend::Legend;

use crate::board::{Board, Candidates, Cell, Symbol, Symbols};
use crate::cnf::{Cnf, Lit};
use crate::limits;
use crate::options::{AtMostOne, Encoding};

#[derive(Clone, Copy)]
pub struct Style {
    pub encoding: Encoding,
    pub at_most_one: AtMostOne,
}

/// Writes clauses over the candidates that are left.
pub struct Encoder<'a> {
    pub board: &'a Board,
    pub candidates: &'a Candidates<'a>,
    pub legend: &'a Legend,
    pub cnf: Cnf,
    /// The names of helper variables, if anyone is going to read them.
    pub names: Option<Vec<(Lit, String)>>,
    style: Style,
    too_large: bool,
    /// What decision diagrams may still take, since one may take many and leave few clauses.
    steps_left: usize,
    scratch: Vec<Lit>,
}

impl<'a> Encoder<'a> {
    /// `cnf` already has the variables of `legend`.
    pub fn new(candidates: &'a Candidates, legend: &'a Legend, cnf: Cnf, style: Style) -> Self {
        let board = candidates.board;
        Self {
            board,
            candidates,
            legend,
            cnf,
            names: None,
            style,
            too_large: false,
            steps_left: limits::DIAGRAM_STEPS,
            scratch: Vec::new(),
        }
    }

    /// Whether `literals` more stay within the limit. If not, the formula is lost, and a rule
    /// that asks before it writes much can stop at once.
    pub fn has_room(&mut self, literals: usize) -> bool {
        self.too_large |= self.cnf.literals().saturating_add(literals) > limits::LITERALS;
        !self.too_large
    }

    /// A new variable that means something.
    #[inline]
    pub fn variable(&mut self, name: impl FnOnce() -> String) -> Lit {
        let lit = self.cnf.variable();
        if let Some(names) = &mut self.names {
            names.push((lit, name()));
        }
        lit
    }

    #[inline]
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.cnf.add(lits);
    }

    /// `premise → ⋁ options`
    #[inline]
    pub fn implies(&mut self, premise: Lit, options: impl IntoIterator<Item = Lit>) {
        self.clause([!premise].into_iter().chain(options));
    }

    /// Every cell holds exactly one symbol and, in a tiling, is exactly one piece.
    pub fn fill_cells(&mut self) {
        let legend = self.legend;
        for cell in self.board.shape.cells() {
            let symbols = self.candidates.symbols(cell);
            if symbols.only().is_none_or(|symbol| legend.holds(cell, symbol) != Lit::TRUE) {
                self.exactly_one(symbols.map(|symbol| legend.holds(cell, symbol)));
            }
            let pieces = self.candidates.pieces(cell);
            if self.board.tiled
                && pieces.only().is_none_or(|piece| legend.lies(cell, piece) != Lit::TRUE)
            {
                self.exactly_one(pieces.map(|piece| legend.lies(cell, piece)));
            }
        }
    }

    /// Literals of which one is true exactly when `cell` holds one of `symbols`.
    pub fn among(&self, cell: Cell, symbols: Symbols) -> impl Iterator<Item = Lit> + use<'a> {
        let (legend, open) = (self.legend, self.candidates.symbols(cell));
        let (inside, outside) = (open & symbols, open - symbols);
        let shortcut = match outside.only() {
            None if outside.is_empty() => Some(Lit::TRUE),
            Some(other) if inside.has_several() => Some(!legend.holds(cell, other)),
            _ => None,
        };
        let listed = if shortcut.is_some() { Symbols::EMPTY } else { inside };
        shortcut.into_iter().chain(listed.map(move |symbol| legend.holds(cell, symbol)))
    }

    /// The support encoding of a relation on two cells: `a=s → ⋁ b=t` over the `t` that `fit`
    /// with `s`, and the same from `b` to `a`.
    pub fn relate(&mut self, [a, b]: [Cell; 2], fit: impl Fn(Symbol, Symbol) -> bool) {
        let (firsts, seconds) = (self.candidates.symbols(a), self.candidates.symbols(b));
        for s in firsts {
            let support = seconds.filter(|&t| fit(s, t)).collect();
            self.implies(self.legend.holds(a, s), self.among(b, support));
        }
        for t in seconds {
            let support = firsts.filter(|&s| fit(s, t)).collect();
            self.implies(self.legend.holds(b, t), self.among(a, support));
        }
    }
}

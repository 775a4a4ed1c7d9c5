//! The literal that stands for each fact, which is all it takes to turn a model into a solution.

use std::sync::Arc;

use crate::board::{Board, Candidates, Cell, Fact, Piece, Pieces, Solution, Symbol, Symbols};
use crate::cnf::{Cnf, Lit, Model};
use crate::options::Encoding;

/// A literal for each fact: false if it was ruled out, true if it is settled, or else a variable.
pub struct Legend {
    board: Arc<Board>,
    /// For each cell, a literal for each symbol.
    symbols: Vec<Lit>,
    /// For each cell, a literal for each piece. The halves of a domino share theirs.
    pieces: Vec<[Lit; 5]>,
}

impl Legend {
    /// Every fact is false until it is [`set`](Self::set).
    pub fn blank(board: &Arc<Board>) -> Self {
        let area = board.shape.area();
        let symbols = vec![Lit::FALSE; area * board.alphabet.size()];
        let pieces = vec![[Lit::FALSE; 5]; if board.tiled { area } else { 0 }];
        Self { board: board.clone(), symbols, pieces }
    }

    /// Makes a variable for each open candidate: symbols cell by cell, then pieces.
    pub fn new(
        board: &Arc<Board>,
        candidates: &Candidates,
        encoding: Encoding,
        cnf: &mut Cnf,
    ) -> Self {
        let mut legend = Self::blank(board);
        let mut lit = |open| if open { cnf.variable() } else { Lit::TRUE };
        for cell in board.shape.cells() {
            let symbols = candidates.symbols(cell);
            for symbol in symbols {
                legend.set(
                    Fact::Holds(cell, symbol),
                    lit(symbols.has_several() || encoding == Encoding::Plain),
                );
            }
        }
        for cell in board.shape.cells() {
            let pieces = candidates.pieces(cell);
            for piece in pieces & Piece::LEADING {
                legend.set(Fact::Lies(cell, piece), lit(pieces.has_several()));
            }
        }
        legend
    }

    #[inline]
    pub fn set(&mut self, fact: Fact, lit: Lit) {
        match fact {
            Fact::Holds(cell, symbol) => {
                self.symbols[cell.index() * self.board.alphabet.size() + symbol.index()] = lit;
            }
            Fact::Lies(cell, piece) => {
                self.pieces[cell][piece as usize] = lit;
                self.pieces[self.board.shape.partner(cell, piece)][piece.mirror() as usize] = lit;
            }
        }
    }

    pub fn holds(&self, cell: Cell, symbol: Symbol) -> Lit {
        self.symbols[cell.index() * self.board.alphabet.size() + symbol.index()]
    }

    pub fn lies(&self, cell: Cell, piece: Piece) -> Lit {
        self.pieces[cell][piece as usize]
    }

    pub fn lit(&self, fact: Fact) -> Lit {
        match fact {
            Fact::Holds(cell, symbol) => self.holds(cell, symbol),
            Fact::Lies(cell, piece) => self.lies(cell, piece),
        }
    }

    /// The clause that forbids `solution`, and says nothing about helper variables.
    pub fn blocking(&self, solution: &Solution, with_layout: bool) -> impl Iterator<Item = Lit> {
        solution.facts(with_layout).map(|fact| !self.lit(fact))
    }

    /// The solution in `model`, or a cell to which it does not give one symbol and one piece.
    pub fn decode(&self, model: &Model) -> Result<Solution, Cell> {
        let board = self.board.clone();
        let mut symbols = Vec::with_capacity(board.shape.area());
        for cell in board.shape.cells() {
            let held = board.alphabet.all().filter(|&s| model.holds(self.holds(cell, s)));
            symbols.push(held.collect::<Symbols>().only().ok_or(cell)?);
        }
        let mut pieces = Vec::with_capacity(self.pieces.len());
        for cell in board.shape.cells().take(self.pieces.len()) {
            let lying = Piece::ALL.filter(|&piece| model.holds(self.lies(cell, piece)));
            pieces.push(lying.collect::<Pieces>().only().ok_or(cell)?);
        }
        Ok(Solution { symbols, pieces, board })
    }
}

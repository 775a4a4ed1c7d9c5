//! The literal that stands for each fact, which is all it takes to turn a model into a solution.

use std::sync::Arc;

use crate::board::{Board, Candidates, Cell, Fact, Member, Piece, Set, Solution, Symbol};
use crate::cnf::{Cnf, Lit, Model};
use crate::options::Encoding;

/// A literal for each fact: false if it was ruled out, true if it is settled, or else a variable.
pub struct Legend {
    board: Arc<Board>,
    symbols: Table<Symbol>,
    /// The halves of a domino share their literal. Empty without a tiling.
    pieces: Table<Piece>,
}

impl Legend {
    /// The legend in which `lit` gives each fact's literal, with a domino named by its first cell.
    pub fn from_fn(board: &Arc<Board>, mut lit: impl FnMut(Fact) -> Lit) -> Self {
        let (mut symbols, mut pieces) =
            (Table::new(board, board.alphabet.size()), Table::new(board, 5));
        for cell in board.shape.cells() {
            symbols.push_open(board.alphabet.all(), |_, symbol| lit(Fact::Holds(cell, symbol)));
        }
        for cell in board.shape.cells().filter(|_| board.tiled) {
            pieces.push_open(board.pieces_at(cell), |pieces, piece| {
                pieces.shared(board, cell, piece).unwrap_or_else(|| lit(Fact::Lies(cell, piece)))
            });
        }
        Self { board: board.clone(), symbols, pieces }
    }

    /// Makes a variable for each open candidate: symbols cell by cell, then pieces.
    pub fn new(
        board: &Arc<Board>,
        candidates: &Candidates,
        encoding: Encoding,
        cnf: &mut Cnf,
    ) -> Self {
        if encoding == Encoding::Plain {
            return Self::from_fn(board, |_| cnf.variable());
        }
        let (mut symbols, mut pieces) =
            (Table::new(board, board.alphabet.size()), Table::new(board, 5));
        for cell in board.shape.cells() {
            match candidates.symbols(cell).only() {
                Some(symbol) => symbols.push_settled(symbol),
                None => symbols.push_open(candidates.symbols(cell), |_, _| cnf.variable()),
            }
        }
        for cell in board.shape.cells().filter(|_| board.tiled) {
            let is_agreed =
                |&piece: &Piece| !candidates.pieces(board.shape.partner(cell, piece)).has_several();
            match candidates.pieces(cell).only().filter(is_agreed) {
                Some(piece) => pieces.push_settled(piece),
                None => pieces.push_open(candidates.pieces(cell), |pieces, piece| {
                    pieces.shared(board, cell, piece).unwrap_or_else(|| cnf.variable())
                }),
            }
        }
        Self { board: board.clone(), symbols, pieces }
    }

    pub fn holds(&self, cell: Cell, symbol: Symbol) -> Lit {
        self.symbols.lit(cell, symbol)
    }

    pub fn lies(&self, cell: Cell, piece: Piece) -> Lit {
        self.pieces.lit(cell, piece)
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
        Ok(Solution {
            symbols: self.symbols.decode(&board, model)?,
            pieces: self.pieces.decode(&board, model)?,
            board,
        })
    }
}

/// A row of literals for each cell, one for each thing that a cell can be. The first rows are the
/// identity matrix, which settled cells share.
struct Table<T> {
    width: usize,
    lits: Vec<Lit>,
    /// For each cell, where its row starts and what it can be.
    rows: Vec<(usize, Set<T>)>,
}

impl<T: Member> Table<T> {
    fn new(board: &Board, width: usize) -> Self {
        let mut lits = vec![Lit::FALSE; width * width];
        lits.iter_mut().step_by(width + 1).for_each(|lit| *lit = Lit::TRUE);
        Self { width, lits, rows: Vec::with_capacity(board.shape.area()) }
    }

    fn push_settled(&mut self, option: T) {
        self.rows.push((option.bit() as usize * self.width, Set::of(option)));
    }

    fn push_open(&mut self, options: Set<T>, mut lit: impl FnMut(&Self, T) -> Lit) {
        let start = self.lits.len();
        self.lits.resize(start + self.width, Lit::FALSE);
        for option in options {
            self.lits[start + option.bit() as usize] = lit(self, option);
        }
        self.rows.push((start, options));
    }

    fn lit(&self, cell: Cell, option: T) -> Lit {
        self.lits[self.rows[cell].0 + option.bit() as usize]
    }

    fn decode(&self, board: &Board, model: &Model) -> Result<Vec<T>, Cell> {
        let mut chosen = Vec::with_capacity(self.rows.len());
        for (cell, &(start, options)) in board.shape.cells().zip(&self.rows) {
            let is_true = |option: &T| model.holds(self.lits[start + option.bit() as usize]);
            let is_settled = start < self.width * self.width;
            chosen.push(
                if is_settled { options } else { options.filter(is_true).collect() }
                    .only()
                    .ok_or(cell)?,
            );
        }
        Ok(chosen)
    }
}

impl Table<Piece> {
    /// The literal that the earlier half of this domino has, if `cell` is the later.
    fn shared(&self, board: &Board, cell: Cell, piece: Piece) -> Option<Lit> {
        (!Piece::LEADING.contains(piece))
            .then(|| self.lit(board.shape.partner(cell, piece), piece.mirror()))
    }
}

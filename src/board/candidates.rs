//! What each cell can still be. Narrowing shrinks these sets, and lowering reads them.

use super::{Board, Cell, Fact, Piece, Pieces, Symbol, Symbols};

/// For each cell, a set of symbols and a set of pieces. A cell can be half of a domino exactly
/// when its partner can be the other half.
#[derive(Clone)]
pub struct Candidates<'a> {
    pub board: &'a Board,
    symbols: Vec<Symbols>,
    pieces: Vec<Pieces>,
    /// For each cell and symbol, what the other half of its domino could hold. Empty at first.
    beside: Vec<Symbols>,
    /// Cells that lost a symbol since narrowing last looked.
    changed: Vec<Cell>,
    removals: usize,
    /// The number of removals at which no rule had more to say.
    fixpoint: Option<usize>,
    impossible: bool,
}

impl<'a> Candidates<'a> {
    /// Everything that the board allows.
    pub fn new(board: &'a Board) -> Self {
        let shape = board.shape;
        let symbols = vec![board.alphabet.all(); shape.area()];
        let mut pieces = vec![Pieces::EMPTY; shape.area()];
        if board.tiled {
            // As `Board::pieces_at` has it, without a division for each cell.
            pieces.fill(Piece::ALL);
            for row in 0..shape.rows {
                pieces[shape.cell(row, 0)] -= Pieces::of(Piece::Right);
                pieces[shape.cell(row, shape.columns - 1)] -= Pieces::of(Piece::Left);
            }
            for column in 0..shape.columns {
                pieces[shape.cell(0, column)] -= Pieces::of(Piece::Lower);
                pieces[shape.cell(shape.rows - 1, column)] -= Pieces::of(Piece::Upper);
            }
        }
        let changed = Vec::with_capacity(shape.area());
        Self {
            board,
            symbols,
            pieces,
            beside: Vec::new(),
            changed,
            removals: 0,
            fixpoint: None,
            impossible: false,
        }
    }

    pub fn symbols(&self, cell: Cell) -> Symbols {
        self.symbols[cell]
    }

    pub fn pieces(&self, cell: Cell) -> Pieces {
        self.pieces[cell]
    }

    /// What the other half of a domino could hold, if `cell` holds `symbol`.
    pub fn beside(&self, cell: Cell, symbol: Symbol) -> Symbols {
        let alphabet = &self.board.alphabet;
        self.beside
            .get(cell.index() * alphabet.size() + symbol.index())
            .copied()
            .unwrap_or(alphabet.all())
    }

    /// Whether some cell has nothing left, so that the puzzle has no solution.
    pub fn is_impossible(&self) -> bool {
        self.impossible
    }

    /// Whether no cell has a choice of symbols.
    pub fn is_settled(&self) -> bool {
        !self.symbols.iter().any(|symbols| symbols.has_several())
    }

    /// A number that grows whenever a candidate is removed.
    pub fn removals(&self) -> usize {
        self.removals
    }

    pub fn mark_fixpoint(&mut self) {
        self.fixpoint = Some(self.removals);
    }

    /// Whether every rule has seen the candidates as they are, and removed none.
    pub fn is_fixpoint(&self) -> bool {
        self.fixpoint == Some(self.removals)
    }

    pub fn take_changed(&mut self) -> impl Iterator<Item = Cell> {
        self.changed.drain(..)
    }

    /// Records that no solution exists.
    pub fn refute(&mut self) {
        self.keep(self.board.shape.cell(0, 0), Symbols::EMPTY);
    }

    /// Removes from `cell` all symbols but `allowed`.
    #[inline]
    pub fn keep(&mut self, cell: Cell, allowed: Symbols) {
        let kept = self.symbols[cell] & allowed;
        if kept != self.symbols[cell] {
            self.symbols[cell] = kept;
            self.changed.push(cell);
            self.removals += 1;
            self.impossible |= kept.is_empty();
        }
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, symbols: Symbols) {
        self.keep(cell, self.symbols[cell] - symbols);
    }

    /// Removes from `cell` all pieces but `allowed`, and their other halves from its neighbours.
    #[inline]
    pub fn keep_pieces(&mut self, cell: Cell, allowed: Pieces) {
        let lost = self.pieces[cell] - allowed;
        if lost.is_empty() {
            return;
        }
        for half in lost & Piece::HALVES {
            let other = &mut self.pieces[self.board.shape.partner(cell, half)];
            *other -= Pieces::of(half.mirror());
            self.impossible |= other.is_empty();
        }
        self.pieces[cell] &= allowed;
        self.impossible |= self.pieces[cell].is_empty();
        self.removals += 1;
    }

    /// Removes from what could be beside `symbol` in `cell` all but `allowed`.
    pub fn keep_beside(&mut self, cell: Cell, symbol: Symbol, allowed: Symbols) {
        let (before, alphabet) = (self.beside(cell, symbol), &self.board.alphabet);
        if before & allowed != before {
            self.beside.resize(self.symbols.len() * alphabet.size(), alphabet.all());
            self.beside[cell.index() * alphabet.size() + symbol.index()] = before & allowed;
            self.removals += 1;
        }
    }

    /// Makes `cell` this piece, and its partner the other half.
    pub fn lay(&mut self, cell: Cell, piece: Piece) {
        self.keep_pieces(cell, Pieces::of(piece));
        self.keep_pieces(self.board.shape.partner(cell, piece), Pieces::of(piece.mirror()));
    }

    /// Takes `fact` to be true, or false.
    pub fn assume(&mut self, fact: Fact, truth: bool) {
        match (fact, truth) {
            (Fact::Holds(cell, symbol), true) => self.keep(cell, Symbols::of(symbol)),
            (Fact::Holds(cell, symbol), false) => self.remove(cell, Symbols::of(symbol)),
            (Fact::Lies(cell, piece), true) => self.lay(cell, piece),
            (Fact::Lies(cell, piece), false) => {
                self.keep_pieces(cell, Piece::ALL - Pieces::of(piece))
            }
        }
    }

    /// Keeps in each of two cells the symbols that `fit` with some symbol of the other.
    pub fn relate(&mut self, [a, b]: [Cell; 2], fit: impl Fn(Symbol, Symbol) -> bool) {
        let (mut firsts, mut seconds) = (Symbols::EMPTY, Symbols::EMPTY);
        for s in self.symbols[a] {
            for t in self.symbols[b].filter(|&t| fit(s, t)) {
                firsts |= Symbols::of(s);
                seconds |= Symbols::of(t);
            }
        }
        self.keep(a, firsts);
        self.keep(b, seconds);
    }
}

//! A filled board, and the single facts that it is made of.

use std::fmt;
use std::sync::Arc;

use super::{Board, Cell, Piece, Symbol};

/// One thing that a solution says about a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    Holds(Cell, Symbol),
    Lies(Cell, Piece),
}

impl Fact {
    /// Its name in DIMACS: `A1=5`, `domino(A1,A2)` or `single(A1)`.
    pub fn name(self, board: &Board) -> String {
        let name = |cell| board.shape.name(cell);
        match self {
            Self::Holds(cell, symbol) => format!("{}={}", name(cell), board.alphabet.name(symbol)),
            Self::Lies(cell, Piece::Single) => format!("single({})", name(cell)),
            Self::Lies(cell, half) => {
                format!("domino({},{})", name(cell), name(board.shape.partner(cell, half)))
            }
        }
    }
}

/// A symbol in every cell and, if the puzzle has a tiling, a layout of the pieces.
#[derive(Clone, PartialEq)]
pub struct Solution {
    pub(crate) symbols: Vec<Symbol>,
    /// Empty if there is no tiling, or a judge was not told it.
    pub(crate) pieces: Vec<Piece>,
    pub(crate) board: Arc<Board>,
}

impl Solution {
    /// The names of the symbols, row by row.
    pub fn grid(&self) -> Vec<Vec<&str>> {
        let names = |row: &[Symbol]| row.iter().map(|&s| self.board.alphabet.name(s)).collect();
        self.symbols.chunks(self.board.shape.columns).map(names).collect()
    }

    /// The two cells of each domino, such as `["B2", "B3"]`. Without a tiling there are none.
    pub fn dominoes(&self) -> Vec<[String; 2]> {
        let shape = self.board.shape;
        let dominoes = self.layout().filter(|&(_, piece)| piece != Piece::Single);
        dominoes
            .map(|(cell, half)| [cell, shape.partner(cell, half)].map(|c| shape.name(c)))
            .collect()
    }

    /// Each domino and single once, by its first cell.
    pub(crate) fn layout(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let pieces = self.board.shape.cells().zip(self.pieces.iter().copied());
        pieces.filter(|&(_, piece)| Piece::LEADING.contains(piece))
    }

    /// What makes it this solution and no other: its symbols and, if that counts, its layout.
    pub(crate) fn facts(&self, with_layout: bool) -> impl Iterator<Item = Fact> {
        let holds = self.board.shape.cells().map(|cell| Fact::Holds(cell, self.symbols[cell]));
        let lies = self.layout().map(|(cell, piece)| Fact::Lies(cell, piece));
        holds.chain(with_layout.then_some(lies).into_iter().flatten())
    }

    pub(crate) fn has(&self, fact: Fact) -> bool {
        match fact {
            Fact::Holds(cell, symbol) => self.symbols[cell] == symbol,
            Fact::Lies(cell, piece) => self.pieces[cell] == piece,
        }
    }

    pub(crate) fn name_at(&self, cell: Cell) -> &str {
        self.board.alphabet.name(self.symbols[cell])
    }

    pub(crate) fn value_at(&self, cell: Cell) -> i128 {
        self.board.alphabet.value(self.symbols[cell])
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("grid", &self.grid()).field("dominoes", &self.dominoes()).finish()
    }
}

//! What every puzzle is made of: cells, symbols, pieces of a tiling, and sets of them.

mod alphabet;
mod candidates;
mod group;
mod set;
mod shape;
mod solution;

pub use alphabet::{Alphabet, Attribute, Symbol, Symbols};
pub use candidates::Candidates;
pub use group::{Group, Regions};
pub use set::{Member, Set};
pub use shape::{Cell, Piece, Pieces, Shape, coordinates, row_name};
pub use solution::{Fact, Solution};

/// The cells of a puzzle, and what they may hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// The shape of a box, if the board divides into boxes.
    pub boxes: Option<Shape>,
    pub regions: Option<Regions>,
    /// Whether each cell is also part of a domino, or a single.
    pub tiled: bool,
}

impl Board {
    /// Everything that a solution could say about a cell. Each domino is listed once.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        let symbols = self.alphabet.all();
        let holds = move |cell| symbols.map(move |symbol| Fact::Holds(cell, symbol));
        let pieces = move |cell| self.pieces_at(cell) & Piece::LEADING;
        let lies = move |cell| pieces(cell).map(move |piece| Fact::Lies(cell, piece));
        self.shape.cells().flat_map(holds).chain(self.shape.cells().flat_map(lies))
    }

    /// The pieces that `cell` could be, going by the edges of the board alone.
    pub fn pieces_at(&self, cell: Cell) -> Pieces {
        let fits = |&piece: &Piece| self.tiled && self.shape.has_partner(cell, piece);
        Piece::ALL.filter(fits).collect()
    }
}

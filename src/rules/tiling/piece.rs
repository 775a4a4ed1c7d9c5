//! The layer of a tiling: each cell is the left, upper, right or lower half of a domino, or a single.

use crate::board::{
    Alphabet, Board, Cell, Domains, Layer, Member, On, Role, Set, Shape, Site, Solution, Symbol,
};

/// The symbols of the layer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    Left,
    Upper,
    Right,
    Lower,
    Single,
}

pub type Pieces = Set<Piece>;

impl Piece {
    const IN_ORDER: [Self; 5] = [Self::Left, Self::Upper, Self::Right, Self::Lower, Self::Single];
    pub const ALL: Pieces = Set::from_bits(0b11111);
    pub const HALVES: Pieces = Set::from_bits(0b01111);
    /// The pieces that come first in reading order: one for each domino or single.
    pub const LEADING: Pieces = Set::from_bits(0b10011);

    /// What the partner of this piece is. A single is its own partner.
    #[inline]
    pub fn mirror(self) -> Self {
        [Self::Right, Self::Lower, Self::Left, Self::Upper, Self::Single][self as usize]
    }

    pub fn of(symbol: Symbol) -> Self {
        Self::from_bit(symbol.bit())
    }

    pub fn symbol(self) -> Symbol {
        Symbol::new(self as usize)
    }

    /// The other half of this piece at `cell`, which must be on the board.
    #[inline]
    pub fn partner(self, shape: Shape, cell: Cell) -> Cell {
        cell.plus(self.offset(shape))
    }

    #[inline]
    fn offset(self, shape: Shape) -> isize {
        let width = shape.columns as isize;
        [1, width, -1, -width, 0][self as usize]
    }

    /// The half that `cell` is of a domino with `other`, if they are side by side.
    pub fn between(shape: Shape, cell: Cell, other: Cell) -> Option<Self> {
        Self::towards(shape.locate(cell), shape.locate(other))
    }

    /// The same, by rows and columns.
    #[inline]
    pub fn towards(here: (usize, usize), there: (usize, usize)) -> Option<Self> {
        match (there.0 as isize - here.0 as isize, there.1 as isize - here.1 as isize) {
            (0, 1) => Some(Self::Left),
            (0, -1) => Some(Self::Right),
            (1, 0) => Some(Self::Upper),
            (-1, 0) => Some(Self::Lower),
            _ => None,
        }
    }
}

impl Member for Piece {
    #[inline]
    fn bit(self) -> u32 {
        self as u32
    }

    #[inline]
    fn from_bit(bit: u32) -> Self {
        Self::IN_ORDER[bit.min(4) as usize]
    }
}

/// The site of the piece that a cell is. The layer comes straight after the cells.
#[inline]
pub fn site(shape: Shape, cell: Cell) -> Site {
    Site::new(shape.area() + cell.index())
}

pub(super) fn add_layer(board: &mut Board) {
    debug_assert_eq!(board.layers.len(), 1);
    let shape = board.shape;
    let alphabet = Alphabet::new(["L", "U", "R", "D", "."].map(String::from).into());
    let layer = Layer {
        twins: Piece::IN_ORDER.map(|piece| (piece.offset(shape), piece.mirror().symbol())).into(),
        ..Layer::new("tiling", On::Pieces, alphabet, Role::Witness)
    };
    let on_board = |cell| {
        let (row, column) = shape.locate(cell);
        let fits = [column + 1 < shape.columns, row + 1 < shape.rows, column > 0, row > 0, true];
        Piece::ALL.filter(|piece| fits[piece as usize]).cast()
    };
    board.add_layer(layer, shape.cells().map(on_board));
}

impl Domains<'_> {
    #[inline]
    pub(super) fn pieces(&self, cell: Cell) -> Pieces {
        self.of(site(self.board.shape, cell)).cast()
    }

    /// Removes from `cell` all pieces but `allowed`. Its neighbours follow at the next fitting.
    #[inline]
    pub(super) fn keep_pieces(&mut self, cell: Cell, allowed: Pieces) {
        self.keep(site(self.board.shape, cell), allowed.cast());
    }

    /// Makes `cell` this piece, and its partner the other half.
    #[inline(always)]
    pub(super) fn lay(&mut self, cell: Cell, piece: Piece) {
        self.keep_pieces(cell, Pieces::of(piece));
        self.keep_pieces(piece.partner(self.board.shape, cell), Pieces::of(piece.mirror()));
    }
}

impl Solution {
    /// The two cells of each domino, such as `["B2", "B3"]`. Without a tiling there are none.
    pub fn dominoes(&self) -> Vec<[String; 2]> {
        let shape = self.board.shape;
        let dominoes = self.layout().filter(|&(_, piece)| piece != Piece::Single);
        dominoes
            .map(|(cell, half)| [cell, half.partner(shape, cell)].map(|cell| shape.name(cell)))
            .collect()
    }

    /// The piece that `cell` is, on a board that has a tiling.
    #[inline]
    pub(crate) fn piece(&self, cell: Cell) -> Piece {
        Piece::from_bit(self.symbols[site(self.board.shape, cell)].bit())
    }

    /// Each domino and single once, by its first cell.
    pub(super) fn layout(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let tiled_cells = self.board.pieces().map_or(0, |layer| layer.range.len());
        let pieces =
            self.board.shape.cells().take(tiled_cells).map(|cell| (cell, self.piece(cell)));
        pieces.filter(|&(_, piece)| Piece::LEADING.contains(piece))
    }
}

//! Layers as formulas see them: read at places, which are made of squares.

use super::{Datum, Int};
use crate::board::{Board, Course, Edge, Lattice, Layer, On, Site, Square, Symbol};

/// A layer, as formulas see it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    board: &'a Board,
    pub layer: &'a Layer,
    pub lattice: Option<&'a Lattice>,
}

/// Where one value of a layer is kept.
#[derive(Clone, Copy)]
pub struct Slot {
    pub site: Site,
    /// If it is one of the diagonals of a cell, the symbol that draws it.
    pub diagonal: Option<Symbol>,
}

impl<'a> Field<'a> {
    /// `cell` and `line` also name the first layers of their sorts.
    #[inline]
    pub fn named(name: &str, board: &'a Board) -> Option<Self> {
        let is_it = |layer: &&Layer| *layer.name == *name && !matches!(layer.on, On::Pieces);
        let diagonals = board.lattice_of(Course::Diagonals);
        let (layer, lattice) = match (board.layers.iter().find(is_it), name) {
            (None, "line") if diagonals.is_some() => (&board.layers[0], diagonals),
            (None, "line") => (board.lines()?, board.lattice.as_deref()),
            (None, "cell") => (&board.layers[0], None),
            (Some(layer), _) if layer.range.start == 0 && name != "cell" => (layer, diagonals),
            (layer, _) => (layer?, layer?.lattice()),
        };
        Some(Self { board, layer, lattice })
    }

    /// The squares at which a formula reads a site that is on a cell or a line.
    pub fn place_of(site: Site, board: &Board) -> Vec<Square> {
        match board.layer_of(site).lattice() {
            Some(lattice) => squares_of(lattice.edge_of(site), lattice).into(),
            None => vec![board.shape.square(board.cell_of(site))],
        }
    }

    pub fn worth(self, slot: Slot, symbol: Symbol) -> Int {
        slot.diagonal.map_or(self.layer.alphabet.worth(symbol).into(), |own| (own == symbol).into())
    }

    pub fn values(self) -> Vec<Int> {
        match self.lattice {
            Some(lattice) if lattice.course == Course::Diagonals => vec![0, 1],
            _ => self.layer.alphabet.worths.iter().map(|&worth| worth.into()).collect(),
        }
    }

    /// The slot of a place, which is given by its squares.
    #[inline]
    pub fn slot(self, place: &[Square]) -> Option<Slot> {
        let (shape, first) = (self.board.shape, self.layer.range.start);
        let number = match (self.lattice, &self.layer.on, place) {
            (Some(lattice), _, &[a, b]) => {
                return edge(lattice, a.min(b), a.max(b)).map(|e| self.slot_of(e));
            }
            (None, On::Listed(listed), _) => listed.find(place)?,
            (None, _, &[square]) => shape.at(square).filter(|&c| !self.board.is_hole(c))?.index(),
            _ => return None,
        };
        Some(Slot { site: Site::new(first + number), diagonal: None })
    }

    fn slot_of(self, edge: &Edge) -> Slot {
        Slot {
            site: edge.site,
            diagonal: edge.drawn.first().filter(|_| self.board.is_cell(edge.site)),
        }
    }

    /// Each place with its slot. A side is the two squares that it lies between.
    pub fn places<V: Datum>(self) -> Vec<(V, Slot)> {
        let slots = self.layer.sites().map(|site| Slot { site, diagonal: None });
        match (self.lattice, &self.layer.on) {
            (Some(lattice), _) => {
                let place = |edge| (V::link(squares_of(edge, lattice)), self.slot_of(edge));
                lattice.edges.iter().map(place).collect()
            }
            (None, On::Listed(listed)) => {
                let place = |squares: &Vec<Square>| match (listed.are_lists, &squares[..]) {
                    (false, &[only]) => V::square(only),
                    (false, &[a, b]) => V::link([a, b]),
                    _ => V::squares(squares.iter().copied()),
                };
                listed.places.iter().map(place).zip(slots).collect()
            }
            (None, _) => {
                let (shape, slots) =
                    (self.board.shape, slots.filter(|slot| !self.board.is_hole(slot.site)));
                slots
                    .map(|slot| (V::square(shape.square(self.board.cell_of(slot.site))), slot))
                    .collect()
            }
        }
    }

    /// The same for a layer of lines, but each with the two points that it joins.
    pub fn lines<V: Datum>(self) -> Vec<(V, Slot)> {
        let Some(lattice) = self.lattice else { return self.places() };
        let ends = |edge: &Edge| V::link(edge.ends.map(|end| lattice.points.square(end)));
        lattice.edges.iter().map(|edge| (ends(edge), self.slot_of(edge))).collect()
    }
}

/// The two squares that an edge joins, or else runs between.
fn squares_of(edge: &Edge, lattice: &Lattice) -> [Square; 2] {
    match edge.ends.map(|end| lattice.points.square(end)) {
        ends if !matches!(lattice.course, Course::Corners | Course::Borders) => ends,
        [from, to] if from.row == to.row => [from.step((-1, 0)), from],
        [from, _] => [from.step((0, -1)), from],
    }
}

/// The edge that joins two squares, or else runs between them. `a` is the earlier.
fn edge(lattice: &Lattice, a: Square, b: Square) -> Option<&Edge> {
    let ends = match lattice.course {
        Course::Cells | Course::Marks | Course::Diagonals => [a, b],
        _ if a.step((1, 0)) == b => [b, b.step((0, 1))],
        _ if a.step((0, 1)) == b => [b, b.step((1, 0))],
        _ => return None,
    };
    lattice.joining(lattice.points.at(ends[0])?, lattice.points.at(ends[1])?)
}

//! Where things stand on the paper, and the movements that map the paper onto itself.

use serde::Deserialize;

use super::{Board, Cell, Shape, Site, Spot};

/// A place on the paper, in half cells down and across from the top left corner of the board.
pub type Position = (isize, isize);

/// A movement of the board that leaves the pattern of the clues as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// By 180 degrees.
    HalfTurn,
    /// By 90 degrees.
    QuarterTurn,
    /// Left for right.
    Mirror,
    /// Rows for columns.
    Diagonal,
}

impl Symmetry {
    /// A position and its images, in the order in which they come. Some may be the same.
    pub(crate) fn orbit(self, shape: Shape, start: Position) -> Vec<Position> {
        let (height, width) = (2 * shape.rows as isize, 2 * shape.columns as isize);
        let image = |&(y, x): &Position| match self {
            Self::HalfTurn => (height - y, width - x),
            Self::QuarterTurn => (x, height - y),
            Self::Mirror => (y, width - x),
            Self::Diagonal => (x, y),
        };
        let length = if self == Self::QuarterTurn { 4 } else { 2 };
        std::iter::successors(Some(start), |place| Some(image(place))).take(length).collect()
    }

    pub(crate) fn suits(self, shape: Shape) -> bool {
        shape.rows == shape.columns || matches!(self, Self::HalfTurn | Self::Mirror)
    }
}

pub fn midpoint(a: Position, b: Position) -> Position {
    (a.0.midpoint(b.0), a.1.midpoint(b.1))
}

impl Shape {
    pub fn centre(self, cell: Cell) -> Position {
        let (row, column) = self.locate(cell);
        (2 * row as isize + 1, 2 * column as isize + 1)
    }

    /// The cell that a position is in, or else the nearest.
    pub fn cell_at(self, (y, x): Position) -> Cell {
        let clamped = |half: isize, cells: usize| (half.max(0) as usize / 2).min(cells - 1);
        self.cell(clamped(y, self.rows), clamped(x, self.columns))
    }

    pub fn position(self, spot: &Spot) -> Position {
        match *spot {
            Spot::Cell(cell) => self.centre(cell),
            Spot::Corner(corner) => {
                let (y, x) = self.corners().centre(corner);
                (y - 1, x - 1)
            }
            Spot::Outside(side, index) => {
                let (y, x) = self.inwards(side, index).next().map_or((0, 0), |it| self.centre(it));
                (y + 2 * side.step().0, x + 2 * side.step().1)
            }
            Spot::Cells(ref cells) => match cells.first().zip(cells.last()) {
                Some((&first, &last)) => midpoint(self.centre(first), self.centre(last)),
                None => (0, 0),
            },
        }
    }
}

impl Board {
    /// The two ends of a line, or else the centre of the site's cell twice.
    fn ends(&self, site: Site) -> [Position; 2] {
        let Some(lattice) = self.layer_of(site).lattice() else {
            return [self.shape.centre(self.nearest_cell(site)); 2];
        };
        let spot = if lattice.course.joins_cells() { Spot::Cell } else { Spot::Corner };
        lattice.edge_of(site).ends.map(|end| self.shape.position(&spot(end)))
    }

    pub fn centre(&self, site: Site) -> Position {
        let [a, b] = self.ends(site);
        midpoint(a, b)
    }

    /// Whether all of a site, or one cell's length of a long line, is within so many half cells.
    pub fn is_near(&self, site: Site, (y, x): Position, reach: isize) -> bool {
        let [a, b] = self.ends(site);
        let is_near = |at: isize, low: isize, high: isize| {
            let inset = isize::from(low < high);
            (low + inset - reach..=high - inset + reach).contains(&at)
        };
        is_near(y, a.0, b.0) && is_near(x, a.1, b.1)
    }
}

//! Shapes made of cells, wherever they lie and however they are turned.

use std::collections::BTreeSet;

use super::{SIDES, Step};

/// Its cells in reading order, pushed against the top and the left.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Polyomino(pub Vec<Step>);

impl Polyomino {
    pub fn new(cells: impl IntoIterator<Item = Step>) -> Self {
        let mut cells: Vec<Step> = cells.into_iter().collect();
        let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        cells.iter_mut().for_each(|cell| *cell = (cell.0 - top, cell.1 - left));
        cells.sort_unstable();
        Self(cells)
    }

    /// Its different turned and mirrored copies.
    pub fn copies(&self) -> BTreeSet<Self> {
        let mut copies = BTreeSet::new();
        for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            copies.insert(Self::new(self.0.iter().map(|cell| (down * cell.0, right * cell.1))));
            copies.insert(Self::new(self.0.iter().map(|cell| (down * cell.1, right * cell.0))));
        }
        copies
    }

    /// The one copy that stands for them all.
    pub fn canonical(&self) -> Self {
        self.copies().pop_first().unwrap_or_else(|| self.clone())
    }

    /// All canonical shapes of so many cells.
    pub fn all(size: usize) -> Vec<Self> {
        let mut shapes = BTreeSet::from([Self(vec![(0, 0)])]);
        for _ in 1..size {
            shapes = shapes.iter().flat_map(Self::grown).collect();
        }
        shapes.into_iter().collect()
    }

    fn grown(&self) -> impl Iterator<Item = Self> {
        let around =
            self.0.iter().flat_map(|cell| SIDES.map(|side| (cell.0 + side.0, cell.1 + side.1)));
        let with = |cell| Self::new(self.0.iter().copied().chain([cell])).canonical();
        around.filter(|cell| !self.0.contains(cell)).map(with)
    }

    /// The rows and the columns that it spans.
    pub fn extent(&self) -> Step {
        self.0
            .iter()
            .fold((0, 0), |(rows, columns), cell| (rows.max(cell.0 + 1), columns.max(cell.1 + 1)))
    }

    pub fn is_rectangle(&self) -> bool {
        let (rows, columns) = self.extent();
        rows * columns == self.0.len() as isize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_free_polyominoes_have_their_known_counts() {
        assert_eq!([1, 2, 3, 4, 5, 6].map(|size| Polyomino::all(size).len()), [1, 1, 2, 5, 12, 35]);
    }
}

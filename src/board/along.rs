//! The ways to take short lists out of a line of cells.

use super::group::all_pairs;
use super::{Cell, Sites};

/// The cells that may be taken in pairs.
pub const MOST_PAIRED: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Along {
    Cells,
    /// Each two cells that are so many steps apart.
    Steps(usize),
    Pairs,
    /// Each two that are equally far from the ends.
    Mirrored,
    Ends,
    /// Each inner cell, between the two ends.
    Spans,
    /// Each cell of the first half, and its like in the second.
    Halves,
}

impl Along {
    pub fn lists(self, line: &[Cell]) -> Result<Vec<Sites>, &'static str> {
        let (length, half) = (line.len(), line.len() / 2);
        let at = |places: &[usize]| places.iter().map(|&place| line[place]).collect();
        Ok(match self {
            Self::Cells => line.chunks(1).map(Sites::from_slice).collect(),
            Self::Steps(apart) => (apart..length).map(|to| at(&[to - apart, to])).collect(),
            Self::Pairs if length > MOST_PAIRED => {
                return Err("this is past the limit of 256 cells that are taken in pairs");
            }
            Self::Pairs => all_pairs(&once_each(line)).collect(),
            Self::Mirrored => (0..half).map(|from| at(&[from, length - 1 - from])).collect(),
            Self::Ends if length < 2 => return Err("this needs two ends"),
            Self::Ends => vec![at(&[0, length - 1])],
            Self::Spans => (2..length).map(|after| at(&[0, after - 1, length - 1])).collect(),
            Self::Halves if length % 2 == 1 => return Err("this needs two halves of one size"),
            Self::Halves => (0..half).map(|from| at(&[from, half + from])).collect(),
        })
    }
}

/// A line without the cells that it comes back to.
pub fn once_each(line: &[Cell]) -> Sites {
    let mut seen = std::collections::HashSet::new();
    line.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

//! Designs: what the published puzzles of a family look like, as far as the generator needs to know.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ClueKind;
use crate::board::{Parameter, Symmetry};
use crate::text::Node;

/// The table `generate`. Densities are for 100 cells.
#[derive(Default)]
pub struct Design {
    /// Whether a file has such a table, rather than nothing or a list of kinds.
    pub is_stated: bool,
    /// Why the family is not generated.
    pub refusal: Option<String>,
    /// The side of a board for which none is asked, and that of the largest that can be made.
    pub size: Option<usize>,
    pub largest: Option<usize>,
    /// The usual parameters, each set with the side from which it is used.
    pub parameters: Vec<(usize, Vec<(String, Parameter)>)>,

    /// The kinds of clue that are read off the answer, and those of them that are never dropped.
    pub clues: Vec<Arc<ClueKind>>,
    pub keep_all: Vec<Arc<ClueKind>>,
    /// The per cent of those clues that stay, even if they are spare.
    pub keep: usize,
    /// If part of the answer may be given, how many givens stay even if they are spare.
    pub givens: Option<usize>,
    /// The numbers that marks may show.
    pub numbers: Option<RangeInclusive<i64>>,
    pub symmetry: Option<Symmetry>,

    /// The kinds of mark that shape the board, and so are put on it before there is an answer.
    pub plant: Vec<Arc<ClueKind>>,
    pub marks: usize,
    /// Whether those fill the first row and the first column.
    pub has_rim: bool,
    /// If those are numbered from 1, how many have each number.
    pub labels: Option<usize>,

    pub rooms: Option<RoomCount>,
    /// Of rooms, or else of the areas that borders part.
    pub area_sizes: Option<RangeInclusive<usize>>,
    pub shapes: RoomShape,

    /// How many cells are shaded or filled, or else how many lines are drawn.
    pub fill: Option<usize>,
    /// Formulas, each of which counts something that a setter would avoid.
    pub flaws: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RoomCount {
    Density(usize),
    OneARow,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RoomShape {
    #[default]
    Any,
    /// All have one size.
    Equal,
    Rectangles,
    /// Rectangles that are one cell wide.
    Bars,
    /// They look the same after a half turn.
    Symmetric,
}

impl Design {
    pub fn parameters_at(&self, side: usize) -> &[(String, Parameter)] {
        let reached = self.parameters.iter().filter(|(from, _)| *from <= side);
        reached.max_by_key(|(from, _)| from).map_or(&[], |(_, parameters)| parameters)
    }

    pub fn keeps_all(&self, kind: &ClueKind) -> bool {
        kind.is_always || self.keep == 100 || self.keep_all.iter().any(|own| own.name == kind.name)
    }
}

//! What is to be generated.

use std::ops::RangeInclusive;

use crate::board::Symmetry;
use crate::hints::Level;
use crate::puzzle::Format;

/// What [`generate`](crate::generate()) is to make. Start from the default, and set what you need.
///
/// ```
/// let mut recipe = puzzlec::Recipe::default();
/// recipe.seed = 7;
/// recipe.clues = Some(30..=30);
/// recipe.symmetry = Some(puzzlec::Symmetry::HalfTurn);
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed and number give the same puzzle.
    pub seed: u64,
    /// The puzzle's place in its batch, counting from 1.
    pub number: usize,
    /// How many clues it may have, counting those of the base. Down to the start of this range,
    /// no added clue is spare. `None` is all that its format allows.
    pub clues: Option<RangeInclusive<usize>>,
    /// The format that it is meant for, which picks the kind of clue. `None` is the base's own.
    pub format: Option<Format>,
    /// The level that [`grade`](crate::grade) is to give it.
    pub difficulty: Option<Level>,
    /// The pattern that the places of the added clues are to have. `None` is the family's own.
    pub symmetry: Option<Symmetry>,
    /// Its rows and columns, in place of those of the base.
    pub size: Option<(usize, usize)>,
    /// The answer that it is to have, written as [`Puzzle::answer`](crate::Puzzle::answer) writes one.
    /// A base that has no clues takes its size from this.
    pub answer: Option<String>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            seed: 0,
            number: 1,
            clues: None,
            format: None,
            difficulty: None,
            symmetry: None,
            size: None,
            answer: None,
        }
    }
}

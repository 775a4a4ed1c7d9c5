//! Clues that are true of a known solution, and the search for few that do a job.

use crate::board::{Cell, Piece, Solution};
use crate::error::Result;
use crate::formats::convert::Target;
use crate::rules::{Domino, Rule, Single, Window};

/// The kind of clue that a format is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum ClueKind {
    Givens,
    Dominoes,
    Windows,
}

impl ClueKind {
    pub fn of(format: Target) -> Self {
        match format {
            Target::Sudominoku => Self::Dominoes,
            Target::ChocolateFix => Self::Windows,
            Target::Sudoku | Target::Toml => Self::Givens,
        }
    }

    /// Whether `rule` is such a clue.
    pub fn includes(self, rule: &Rule) -> bool {
        match rule {
            Rule::Is(is) => self == Self::Givens && is.cells.len() == 1 && !is.one_of.has_several(),
            Rule::Domino(_) => self == Self::Dominoes,
            Rule::Window(_) => self == Self::Windows,
            _ => false,
        }
    }

    /// A clue that tells what `cell` holds in `solution`.
    pub(super) fn reveal(self, solution: &Solution, cell: Cell) -> Rule {
        let board = &solution.board;
        match self {
            Self::Givens => Rule::given(cell, solution.symbols[cell]),
            Self::Dominoes => piece_at(solution, cell, true),
            Self::Windows => {
                let mut pattern = vec![board.alphabet.all(); board.shape.area()];
                pattern[cell] = [solution.symbols[cell]].into_iter().collect();
                Rule::Window(Window { shape: board.shape, pattern, forbidden: false })
            }
        }
    }
}

/// The domino or single that covers `cell`, the same from either half.
pub(super) fn piece_at(solution: &Solution, cell: Cell, with_symbols: bool) -> Rule {
    let shape = solution.board.shape;
    let first = cell.min(shape.partner(cell, solution.pieces[cell]));
    let half = solution.pieces[first];
    let cells = [first, shape.partner(first, half)];
    let holds = with_symbols.then(|| cells.map(|cell| solution.symbols[cell]));
    match half {
        Piece::Single => Rule::Single(Single { cell, holds: holds.map(|[symbol, _]| symbol) }),
        _ => Rule::Domino(Domino { cells, half, holds }),
    }
}

/// Drops from `items`, which together are `enough`, until no more can go. Large runs are tried
/// first, so that a few among many take few tests. After an error, what is left is still enough.
pub(super) fn minimise<T: Clone>(
    items: &mut Vec<T>,
    mut enough: impl FnMut(&[T]) -> Result<bool>,
) -> Result<()> {
    let mut run = items.len();
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], &items[(start + run).min(items.len())..]].concat();
            if enough(&rest)? {
                *items = rest;
            } else {
                start += run;
            }
        }
        run = if run == 1 { 0 } else { run.min(items.len().max(1)).div_ceil(2) };
    }
    Ok(())
}

//! What goes into a word about the board, and what comes out.

use smallvec::SmallVec;

use super::Int;
use crate::board::{Side, Square};

/// The values of whoever asks.
pub trait Datum: Sized {
    fn number(number: Int) -> Self;
    fn square(square: Square) -> Self;
    fn direction(side: Side) -> Self;
    fn pair(first: Self, second: Self) -> Self;
    fn list(items: impl IntoIterator<Item = Self>) -> Self;

    fn squares(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::list(squares.into_iter().map(Self::square))
    }

    fn link([a, b]: [Square; 2]) -> Self {
        Self::pair(Self::square(a), Self::square(b))
    }
}

/// Far enough off the board, all squares are alike.
const FAR: i32 = 1 << 24;

/// The arguments of a word of [`Geometry`](super::Geometry).
#[derive(Clone, Default)]
pub struct Arguments {
    /// A direction is its step, and a list is its squares.
    pub(super) squares: SmallVec<[Square; 2]>,
    /// The last two.
    pub(super) numbers: [i32; 2],
}

impl Arguments {
    #[inline]
    pub fn add_square(&mut self, square: Square) {
        self.squares.push(square);
    }

    #[inline]
    pub fn add_direction(&mut self, side: Side) {
        self.squares.push(way(side));
    }

    #[inline]
    pub fn add_number(&mut self, number: Int) {
        const MOST: Int = 4 * FAR as Int;
        self.numbers = [self.numbers[1], number.clamp(-MOST, MOST) as i32];
    }

    #[inline]
    pub(super) fn square(&self, place: usize) -> Square {
        self.squares.get(place).copied().unwrap_or_default()
    }
}

pub(super) fn way(side: Side) -> Square {
    Square::default().step(side.step())
}

pub(super) fn square(row: i32, column: i32) -> Square {
    Square { row: row.clamp(-FAR, FAR), column: column.clamp(-FAR, FAR) }
}

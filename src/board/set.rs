//! A small set, as the bits of one integer.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use num_traits::{AsPrimitive, ConstZero, PrimInt, WrappingNeg, WrappingSub};

/// An integer that serves as a row of bits.
pub trait Bits: PrimInt + ConstZero + WrappingNeg + WrappingSub + 'static {}

impl Bits for u64 {}
impl Bits for u128 {}

/// Something with a small number.
pub trait Member: Copy {
    fn bit(self) -> u32;
    fn from_bit(bit: u32) -> Self;
}

impl Member for usize {
    fn bit(self) -> u32 {
        self as u32
    }

    fn from_bit(bit: u32) -> Self {
        bit as usize
    }
}

/// A set of things that are numbered below the width of `B`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T, B = u64>(B, PhantomData<T>);

impl<T: Member, B: Bits> Set<T, B> {
    pub const EMPTY: Self = Self::from_bits(B::ZERO);

    pub const fn from_bits(bits: B) -> Self {
        Self(bits, PhantomData)
    }

    pub fn of(member: T) -> Self {
        Self::from_bits(B::one() << member.bit() as usize)
    }

    pub fn contains(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != B::ZERO
    }

    pub fn is_empty(self) -> bool {
        self.0 == B::ZERO
    }

    pub fn has_several(self) -> bool {
        !self.rest().is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest member.
    pub fn first(self) -> Option<T> {
        (self.0 != B::ZERO).then(|| T::from_bit(self.0.trailing_zeros()))
    }

    /// The lowest member, or else the thing numbered 0.
    pub fn first_or_any(self) -> T {
        T::from_bit(self.0.trailing_zeros() % B::ZERO.count_zeros())
    }

    /// The set of just the lowest member, if there is one.
    pub fn lowest(self) -> Self {
        Self::from_bits(self.0 & self.0.wrapping_neg())
    }

    /// All members but the lowest.
    pub fn rest(self) -> Self {
        Self::from_bits(self.0 & self.0.wrapping_sub(&B::one()))
    }

    /// The member, if there is exactly one.
    pub fn only(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }

    /// The members, lowest first.
    pub fn iter(self) -> Members<T, B> {
        Members(self)
    }

    /// The members that pass a test.
    pub fn filter(self, mut test: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| test(member)).collect()
    }

    /// The things of another type that have the same numbers, which must fit.
    pub fn cast<U: Member, C: Bits>(self) -> Set<U, C>
    where
        B: AsPrimitive<C>,
    {
        Set::from_bits(self.0.as_())
    }
}

impl<T: Member, B: Bits> Default for Set<T, B> {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[derive(Clone)]
pub struct Members<T, B>(Set<T, B>);

impl<T: Member, B: Bits> Iterator for Members<T, B> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let lowest = self.0.first()?;
        self.0 = self.0.rest();
        Some(lowest)
    }
}

impl<T: Member, B: Bits> IntoIterator for Set<T, B> {
    type Item = T;
    type IntoIter = Members<T, B>;

    fn into_iter(self) -> Members<T, B> {
        self.iter()
    }
}

impl<T: Member, B: Bits> FromIterator<T> for Set<T, B> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl<T: Member, B: Bits> $trait for Set<T, B> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::from_bits($bits(self.0, other.0))
            }
        }

        impl<T: Member, B: Bits> $assign_trait for Set<T, B> {
            fn $assign(&mut self, other: Self) {
                self.0 = $bits(self.0, other.0);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, B::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, B::bitor);
operator!(Sub sub, SubAssign sub_assign, |a: B, b: B| a & !b);

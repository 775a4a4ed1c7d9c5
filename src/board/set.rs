//! A set of up to 64 things in one machine word.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Something numbered below 64.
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

/// A set of things that are numbered below 64.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Self::from_bits(0);

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub fn of(member: T) -> Self {
        Self::from_bits(1 << member.bit())
    }

    pub fn contains(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest member.
    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::from_bit(self.0.trailing_zeros()))
    }

    /// The lowest member, or else the thing numbered 0.
    pub fn first_or_any(self) -> T {
        T::from_bit(self.0.trailing_zeros() % 64)
    }

    /// The set of just the lowest member, if there is one.
    pub fn lowest(self) -> Self {
        Self::from_bits(self.0 & self.0.wrapping_neg())
    }

    /// The member, if there is exactly one.
    pub fn only(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }

    /// The members, lowest first.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    /// The members that pass a test.
    pub fn filter(self, mut test: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| test(member)).collect()
    }

    /// The things of another type that have the same numbers.
    pub fn cast<U: Member>(self) -> Set<U> {
        Set::from_bits(self.0)
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[derive(Clone)]
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let lowest = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(lowest)
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl<T: Member> $trait for Set<T> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::from_bits($bits(self.0, other.0))
            }
        }

        impl<T: Member> $assign_trait for Set<T> {
            fn $assign(&mut self, other: Self) {
                self.0 = $bits(self.0, other.0);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

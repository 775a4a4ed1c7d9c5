//! The numbers that a count, a sum or the like may come to.

use std::fmt;

use crate::rules::{Keys, Written};
use crate::term::Ranges;
use crate::text::{Parsed, join, listing};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// Sorted.
    pub not: Box<[i64]>,
}

impl Bounds {
    pub fn read(keys: &Keys) -> Parsed<Self> {
        let node = keys.node;
        ["min", "max", "not"].into_iter().try_for_each(|key| node.exclude("equals", key))?;
        let number = |key| node.get(key).map(|value| keys.integer(value)).transpose();
        if let Some(number) = number("equals")? {
            return Ok(Self::equal_to(number));
        }
        let not = node.get("not").map_or(&[][..], |not| not.items());
        let mut not: Vec<i64> = not.iter().map(|item| keys.integer(item)).collect::<Parsed<_>>()?;
        not.sort_unstable();
        not.dedup();
        let bounds = Self { min: number("min")?, max: number("max")?, not: not.into() };
        if bounds == Self::default() {
            return Err(node.error("this rule needs bounds, such as `equals`"));
        }
        Ok(bounds)
    }

    pub fn keys(&self) -> Written {
        if let Some(number) = self.equals() {
            return vec![("equals", number.to_string())];
        }
        let mut keys = Written::new();
        keys.extend(self.min.map(|min| ("min", min.to_string())));
        keys.extend(self.max.map(|max| ("max", max.to_string())));
        if !self.not.is_empty() {
            keys.push(("not", format!("[{}]", join(&self.not, ", "))));
        }
        keys
    }

    /// `None` if a set has too many gaps, or its numbers are too large.
    pub fn of(set: &Ranges) -> Option<Self> {
        const LONGEST_GAP: i64 = 64;
        let mut bounds = Self::default();
        let mut not = Vec::new();
        let small = |end| i64::try_from(end).ok().filter(|&it| it > i64::MIN);
        for gap in set.complement().pieces() {
            match gap {
                [None, Some(first)] => bounds.min = Some(small(first)?),
                [Some(after), None] => bounds.max = Some(small(after)? - 1),
                [Some(from), Some(to)] => {
                    let (from, to) = (small(from)?, small(to)?);
                    if to.saturating_sub(from) > LONGEST_GAP {
                        return None;
                    }
                    not.extend(from..to);
                }
                [None, None] => return None,
            }
        }
        Some(Self { not: not.into(), ..bounds })
    }

    pub fn equal_to(number: i64) -> Self {
        Self { min: Some(number), max: Some(number), not: Box::default() }
    }

    /// The one number allowed, if the bounds are an `equals`.
    pub fn equals(&self) -> Option<i64> {
        self.min.filter(|_| self.min == self.max && self.not.is_empty())
    }

    pub fn allow(&self, number: i128) -> bool {
        self.min.is_none_or(|min| number >= min.into())
            && self.max.is_none_or(|max| number <= max.into())
            && self.not.binary_search_by_key(&number, |&not| not.into()).is_err()
    }

    /// Two numbers such that all from the first downwards are judged alike, and all from the
    /// second upwards. A running total need not be followed beyond them.
    pub fn range_of_interest(&self) -> (i128, i128) {
        let named = [self.min, self.max, self.not.first().copied(), self.not.last().copied()];
        let named = named.into_iter().flatten().map(i128::from);
        (named.clone().min().unwrap_or(0) - 1, named.max().unwrap_or(0) + 1)
    }
}

/// "10", "at least 2", "3 to 9 but not 5".
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = listing(&self.not, "or");
        match (self.min, self.max) {
            (None, None) if self.not.is_empty() => return write!(f, "anything"),
            (None, None) => return write!(f, "not {not}"),
            (Some(min), None) => write!(f, "at least {min}")?,
            (None, Some(max)) => write!(f, "at most {max}")?,
            (Some(min), Some(max)) if min == max => write!(f, "{min}")?,
            (Some(min), Some(max)) => write!(f, "{min} to {max}")?,
        }
        if self.not.is_empty() { Ok(()) } else { write!(f, " but not {not}") }
    }
}

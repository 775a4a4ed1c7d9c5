//! Arc consistency for exact cover: choose options so that every need is met by exactly one.
//!
//! Two options clash if they meet a need in common. An option cannot be chosen if it clashes with
//! every way to meet some other need. That includes singles and box-line reasoning, whatever the
//! needs stand for.

/// The most options that are worth the quadratic work.
pub const MOST_OPTIONS: usize = 2048;

/// For each option, the needs that it meets. Needs are numbered from 0, and may have gaps.
#[derive(Default)]
pub struct Cover {
    needs: Vec<u32>,
    /// Where each option's needs end.
    ends: Vec<u32>,
}

impl Cover {
    pub fn with_capacity(options: usize, needs_each: usize) -> Self {
        Self { needs: Vec::with_capacity(options * needs_each), ends: Vec::with_capacity(options) }
    }

    /// Adds a need to the option that is being listed.
    #[inline]
    pub fn meet(&mut self, need: usize) {
        self.needs.push(need as u32);
    }

    pub fn end_option(&mut self) {
        self.ends.push(self.needs.len() as u32);
    }

    /// Whether each option can still be chosen, or `None` if some need can no longer be met.
    /// All needs are below `limit`.
    pub fn prune(mut self, limit: usize) -> Option<Vec<bool>> {
        debug_assert!(self.ends.len() <= MOST_OPTIONS);
        let mut dense = vec![0_u16; limit];
        let mut needs = 0;
        for need in &mut self.needs {
            let number = &mut dense[*need as usize];
            if *number == 0 {
                needs += 1;
                *number = needs;
            }
            *need = u32::from(*number - 1);
        }
        // With the width known, the compiler unrolls and vectorises each operation on a set.
        match self.ends.len() {
            ..=128 => self.prune_in::<2>(needs.into()),
            129..=256 => self.prune_in::<4>(needs.into()),
            257..=512 => self.prune_in::<8>(needs.into()),
            513..=1024 => self.prune_in::<16>(needs.into()),
            _ => self.prune_in::<{ MOST_OPTIONS / 64 }>(needs.into()),
        }
    }

    fn needs_of(&self, option: usize) -> &[u32] {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.needs[start as usize..self.ends[option] as usize]
    }

    fn prune_in<const WORDS: usize>(&self, needs: usize) -> Option<Vec<bool>> {
        let options = self.ends.len();
        let mut ways = vec![Bits::<WORDS>::EMPTY; needs];
        let mut live = Bits::EMPTY;
        for option in 0..options {
            live.insert(option);
            self.needs_of(option).iter().for_each(|&need| ways[need as usize].insert(option));
        }
        let clash = |option| {
            let needs = self.needs_of(option).iter();
            needs.fold(Bits::EMPTY, |all, &need| all.combine(&ways[need as usize], |a, b| a | b))
        };
        let clashes: Vec<Bits<WORDS>> = (0..options).map(clash).collect();

        // Round and round the needs, until all have been seen since the last removal.
        let mut calm = 0;
        for (turn, need) in (0..needs).cycle().enumerate() {
            calm += 1;
            if calm > needs {
                break;
            }
            let left = ways[need].combine(&live, |a, b| a & b);
            if turn >= needs && left.is(&ways[need]) {
                continue;
            }
            ways[need] = left;
            // The last option is the least like the first, so it soonest shows that nothing goes.
            let mut doomed =
                live.combine(&left, |a, b| a & !b).combine(&clashes[left.last()?], |a, b| a & b);
            let is_doomed = left.all(|option| {
                doomed = doomed.combine(&clashes[option], |a, b| a & b);
                !doomed.is(&Bits::EMPTY)
            });
            if is_doomed {
                live = live.combine(&doomed, |a, b| a & !b);
                calm = 0;
            }
        }
        Some((0..options).map(|option| live.contains(option)).collect())
    }
}

/// A set of options.
#[derive(Clone, Copy)]
struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn insert(&mut self, option: usize) {
        self.0[option / 64 % WORDS] |= 1 << (option % 64);
    }

    fn contains(&self, option: usize) -> bool {
        self.0[option / 64] >> (option % 64) & 1 == 1
    }

    #[inline]
    fn combine(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }

    /// Equality without a branch for each word.
    #[inline]
    fn is(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |difference, (a, b)| difference | a ^ b) == 0
    }

    fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    #[inline]
    fn all(&self, mut test: impl FnMut(usize) -> bool) -> bool {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                if !test(64 * index + word.trailing_zeros() as usize) {
                    return false;
                }
                word &= word - 1;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::Cover;

    fn pruned(options: &[&[usize]]) -> Option<Vec<bool>> {
        let mut cover = Cover::default();
        for needs in options {
            needs.iter().for_each(|&need| cover.meet(need));
            cover.end_option();
        }
        cover.prune(9)
    }

    #[test]
    fn an_option_goes_if_it_clashes_with_each_way_to_meet_a_need() {
        // Need 0 is met with 1 or with 2, so nothing else can meet both of those.
        let options: [&[usize]; 5] = [&[0, 1], &[0, 2], &[1, 2], &[1], &[2]];
        assert_eq!(pruned(&options), Some(vec![true, true, false, true, true]));
        assert_eq!(pruned(&options[..3]), None);
    }
}

//! "At most one" and "exactly one", in the pairwise, commander and sequential encodings.

use super::{Encoder, Numbering};
use crate::cnf::Lit;
use crate::options::AtMostOne;

/// The longest list that `auto` encodes pairwise, and the literals that it groups in longer ones.
const SHORT: usize = 6;
const GROUP: usize = 3;

impl Encoder<'_> {
    pub fn at_most_one(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.choose(lits, false);
    }

    pub fn exactly_one(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.choose(lits, true);
    }

    fn choose(&mut self, lits: impl IntoIterator<Item = Lit>, at_least_one: bool) {
        let mut open = std::mem::take(&mut self.scratch);
        open.clear();
        open.extend(lits.into_iter().filter(|&lit| lit != Lit::FALSE));
        if let Some(chosen) = open.iter().position(|&lit| lit == Lit::TRUE) {
            open.swap_remove(chosen);
            open.iter().for_each(|&other| self.clause([!other]));
        } else {
            if at_least_one {
                self.clause(open.iter().copied());
            }
            match self.style.at_most_one {
                AtMostOne::Auto => self.in_groups(&mut open),
                AtMostOne::Pairwise => self.pairwise(&open),
                AtMostOne::Sequential => self.sequential(&open),
            }
        }
        self.scratch = open;
    }

    /// `¬xᵢ ∨ ¬xⱼ` for each `i < j`.
    fn pairwise(&mut self, lits: &[Lit]) {
        if self.has_room(lits.len().saturating_mul(lits.len().saturating_sub(1))) {
            for (index, &lit) in lits.iter().enumerate() {
                for &earlier in &lits[..index] {
                    if self.premise != Lit::TRUE || self.pairs.insert(earlier, lit) {
                        self.clause([!earlier, !lit]);
                    }
                }
            }
        }
    }

    /// The commander encoding: at most one in a group, and then one helper stands in for it.
    fn in_groups(&mut self, lits: &mut Vec<Lit>) {
        let mut start = 0;
        while lits.len() - start > SHORT {
            let group = &lits[start..start + GROUP];
            self.pairwise(group);
            let commander = self.implied_by(group);
            lits.push(commander);
            start += GROUP;
        }
        self.pairwise(&lits[start..]);
    }

    /// The sequential counter: `sᵢ` for `sᵢ₋₁ ∨ xᵢ`, and `¬sᵢ₋₁ ∨ ¬xᵢ`, where `s₁` is `x₁` itself.
    fn sequential(&mut self, lits: &[Lit]) {
        let [first, middle @ .., last] = lits else { return };
        let mut seen = *first;
        for &lit in middle {
            self.clause([!seen, !lit]);
            seen = self.implied_by(&[seen, lit]);
        }
        self.clause([!seen, !*last]);
    }

    /// A helper that each of `lits` implies. The converse changes no solution, but the plain
    /// encoding has it so that helpers add no models.
    fn implied_by(&mut self, lits: &[Lit]) -> Lit {
        let helper = self.cnf.variable();
        if self.has_room(2 * lits.len()) {
            lits.iter().for_each(|&lit| self.implies(lit, [helper]));
            if self.style.numbering == Numbering::EveryFact {
                self.implies(helper, lits.iter().copied());
            }
        }
        helper
    }
}

/// The pairs of positive literals that exclude each other already. Two cells of a Sudoku often
/// share a row and a box, and loading a clause costs a solver far more than this lookup.
#[derive(Default)]
pub(super) struct Pairs {
    variables: usize,
    bits: Vec<u64>,
}

impl Pairs {
    /// The table is quadratic, and is worth its memory only for a small formula.
    const MOST_VARIABLES: usize = 512;

    pub fn among(variables: usize) -> Self {
        let variables = if variables <= Self::MOST_VARIABLES { variables } else { 0 };
        Self { variables, bits: Vec::new() }
    }

    /// Whether the pair may be new.
    #[inline]
    fn insert(&mut self, a: Lit, b: Lit) -> bool {
        let (low, high) = (a.variable().min(b.variable()), a.variable().max(b.variable()));
        if high > self.variables || !a.is_positive() || !b.is_positive() {
            return true;
        }
        if self.bits.is_empty() {
            self.bits = vec![0; (self.variables + 1).pow(2) / 128 + 1 + self.variables / 64];
        }
        let index = high * (high - 1) / 2 + low;
        let is_new = self.bits[index / 64] >> (index % 64) & 1 == 0;
        self.bits[index / 64] |= 1 << (index % 64);
        is_new
    }
}

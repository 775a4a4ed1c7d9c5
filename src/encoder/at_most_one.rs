//! "At most one" and "exactly one", in the pairwise and sequential encodings.

use super::Encoder;
use crate::cnf::Lit;
use crate::options::AtMostOne;

/// The longest list that `auto` encodes pairwise.
const SHORT: usize = 6;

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
            match self.style {
                AtMostOne::Auto if open.len() <= SHORT => self.pairwise(&open),
                AtMostOne::Pairwise => self.pairwise(&open),
                _ => self.sequential(&open),
            }
        }
        self.scratch = open;
    }

    /// `¬xᵢ ∨ ¬xⱼ` for each `i < j`.
    fn pairwise(&mut self, lits: &[Lit]) {
        if self.has_room(lits.len().saturating_mul(lits.len().saturating_sub(1))) {
            for (index, &lit) in lits.iter().enumerate() {
                lits[..index].iter().for_each(|&earlier| self.clause([!earlier, !lit]));
            }
        }
    }

    /// Sinz's sequential counter, with each helper defined both ways so that it adds no models:
    /// `sᵢ ⇔ sᵢ₋₁ ∨ xᵢ` and `¬sᵢ₋₁ ∨ ¬xᵢ`, where `s₁` is `x₁` itself.
    fn sequential(&mut self, lits: &[Lit]) {
        let [first, middle @ .., last] = lits else { return };
        if !self.has_room(9 * middle.len()) {
            return;
        }
        let mut seen = *first;
        for &lit in middle {
            let next = self.cnf.variable();
            self.clause([!seen, !lit]);
            self.clause([!seen, next]);
            self.clause([!lit, next]);
            self.clause([!next, seen, lit]);
            seen = next;
        }
        self.clause([!seen, !*last]);
    }
}

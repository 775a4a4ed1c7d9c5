//! "So many of these", as short clauses where that is cheap and else as a totalizer.

use super::Encoder;
use crate::cnf::Lit;

/// The most clauses that a bound may take if it is written without helpers.
const DIRECT: usize = 40;

impl Encoder<'_> {
    /// The number of true `lits` is one that is `allowed`.
    pub fn cardinality(
        &mut self,
        lits: impl IntoIterator<Item = Lit>,
        allowed: impl Fn(usize) -> bool,
    ) {
        let mut lits: Vec<Lit> = lits.into_iter().filter(|&lit| lit != Lit::FALSE).collect();
        let all = lits.len();
        lits.retain(|&lit| lit != Lit::TRUE);
        let sure = all - lits.len();
        let mut allowed: Vec<bool> = (sure..=all).map(allowed).collect();
        let (Some(least), Some(most)) =
            (allowed.iter().position(|&is| is), allowed.iter().rposition(|&is| is))
        else {
            return self.clause([]);
        };
        let is_range = allowed[least..=most].iter().all(|&is| is);
        let is_cheap = |size: usize| size <= 2 || has_few_subsets(lits.len(), size);
        if is_range && is_cheap(most + 1) && is_cheap(lits.len() - least + 1) {
            self.at_most(&lits, most);
            lits.iter_mut().for_each(|lit| *lit = !*lit);
            return self.at_most(&lits, lits.len() - least);
        }
        // Counting stops where all higher counts are judged alike, so count whichever gets there sooner.
        let alike =
            |run: &mut dyn Iterator<Item = &bool>, end| run.take_while(|&&is| is == end).count();
        let (low, high) = (
            alike(&mut allowed.iter(), allowed[0]),
            alike(&mut allowed.iter().rev(), allowed[lits.len()]),
        );
        if low > high {
            lits.iter_mut().for_each(|lit| *lit = !*lit);
            allowed.reverse();
        }
        let cap = allowed.len() - low.max(high);
        let at_least = self.unary_count(&lits, cap);
        self.restrict(&at_least, cap, |count| allowed[count]);
    }

    /// A unary number is one that is `allowed`, where `cap` stands for itself and all above.
    pub fn restrict(&mut self, number: &[Lit], cap: usize, allowed: impl Fn(usize) -> bool) {
        for count in (0..=cap).filter(|&count| !allowed(count)) {
            self.implies(digit(number, count), [digit(number, count + 1)]);
        }
    }

    /// `⋁ ¬x` over each set of one more than `most`.
    fn at_most(&mut self, lits: &[Lit], most: usize) {
        if most == 1 {
            return self.at_most_one(lits.iter().copied());
        }
        let mut chosen: Vec<usize> = (0..=most).collect();
        while most < lits.len() {
            self.clause(chosen.iter().map(|&index| !lits[index]));
            let can_move = |&place: &usize| chosen[place] < lits.len() - 1 - most + place;
            let Some(place) = (0..=most).rev().find(can_move) else { break };
            for (slot, index) in (place..=most).zip(chosen[place] + 1..) {
                chosen[slot] = index;
            }
        }
    }

    /// The totalizer of Bailleux and Boufkhad: the literal at `k` says that more than `k` of `lits`
    /// are true, for each `k` below `cap`.
    pub fn unary_count(&mut self, lits: &[Lit], cap: usize) -> Vec<Lit> {
        if lits.len() <= 1 || !self.has_room(lits.len().saturating_mul(cap)) {
            return lits.iter().copied().take(1).collect();
        }
        let (left, right) = lits.split_at(lits.len() / 2);
        let (left, right) = (self.unary_count(left, cap), self.unary_count(right, cap));
        self.unary_sum(&left, &right, cap)
    }

    /// The sum of two numbers in unary, up to `cap`.
    pub fn unary_sum(&mut self, left: &[Lit], right: &[Lit], cap: usize) -> Vec<Lit> {
        let [left, right] = [left, right].map(|number| &number[..number.len().min(cap)]);
        if left.is_empty() || right.is_empty() || !self.has_room(left.len() * right.len()) {
            return [left, right].concat();
        }
        let digits = cap.min(left.len() + right.len());
        let sum: Vec<Lit> = (0..digits).map(|_| self.cnf.variable()).collect();
        for i in 0..=left.len() {
            for j in 0..=right.len().min(sum.len() - i) {
                self.clause([!digit(left, i), !digit(right, j), digit(&sum, i + j)]);
                if i + j < sum.len() {
                    self.clause([digit(left, i + 1), digit(right, j + 1), !digit(&sum, i + j + 1)]);
                }
            }
        }
        sum
    }
}

/// That a unary number is at least `count`. Beyond its last digit, it is taken to be less.
fn digit(number: &[Lit], count: usize) -> Lit {
    match count {
        0 => Lit::TRUE,
        _ => number.get(count - 1).copied().unwrap_or(Lit::FALSE),
    }
}

/// Whether `things` have no more than [`DIRECT`] subsets of this `size`.
fn has_few_subsets(things: usize, size: usize) -> bool {
    let mut subsets = 1;
    (0..size.min(things.saturating_sub(size))).all(|taken| {
        subsets = subsets * (things - taken) / (taken + 1);
        subsets <= DIRECT
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::encoder::tests::{models, with_encoder};

    #[test]
    fn each_set_of_counts_has_just_its_models() {
        for (length, counts) in [1, 4, 8].into_iter().flat_map(|n| {
            (0..2_u32 << n)
                .step_by(n / 2 + 1)
                .chain([6, 12, 24, 28, 3 << 6])
                .map(move |set| (n, set))
        }) {
            let mut variables = Vec::new();
            let cnf = with_encoder(|encoder| {
                let lits = encoder.binary(length).into_iter().chain([Lit::TRUE]);
                encoder.cardinality(lits, |count| counts >> (count - 1) & 1 == 1);
                let all = encoder.cnf.variables();
                variables.extend((1..=all as i64).filter_map(|number| Lit::numbered(number, all)));
            });
            let is_allowed = |count: u32| counts >> count & 1 == 1;
            let models = models(cnf, &variables);
            for model in &models {
                assert!(is_allowed(model[..length].iter().map(|&is| u32::from(is)).sum()));
            }
            let wanted = (0..1_u32 << length).filter(|bits| is_allowed(bits.count_ones()));
            assert_eq!(models.len(), wanted.count());
        }
    }
}

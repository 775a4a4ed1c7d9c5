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
        for (count, _) in allowed.iter().enumerate().take(cap + 1).filter(|(_, is)| !**is) {
            self.implies(digit(&at_least, count), [digit(&at_least, count + 1)]);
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
        let sum: Vec<Lit> = (0..cap.min(lits.len())).map(|_| self.cnf.variable()).collect();
        for i in 0..=left.len() {
            for j in 0..=right.len().min(sum.len() - i) {
                self.clause([!digit(&left, i), !digit(&right, j), digit(&sum, i + j)]);
                if i + j < sum.len() {
                    self.clause([
                        digit(&left, i + 1),
                        digit(&right, j + 1),
                        !digit(&sum, i + j + 1),
                    ]);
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
    use std::sync::Arc;

    use super::*;
    use crate::board::{Alphabet, Board, Domains, Shape};
    use crate::budget::Budget;
    use crate::cnf::Cnf;
    use crate::encoder::{Legend, Numbering, Style};

    #[test]
    fn each_set_of_counts_has_just_its_models() {
        let board = Arc::new(Board::new(Shape { rows: 1, columns: 1 }, Alphabet::numbers(1, 1)));
        let (domains, budget) = (Domains::new(&board), Budget::new(None));
        let legend = Legend::settled(&board, domains.all());
        let style = Style {
            numbering: Numbering::EveryFact,
            at_most_one: Default::default(),
            skips_settled: false,
        };
        for (length, counts) in [1, 4, 8].into_iter().flat_map(|n| {
            (0..2_u32 << n)
                .step_by(n / 2 + 1)
                .chain([6, 12, 24, 28, 3 << 6])
                .map(move |set| (n, set))
        }) {
            let mut encoder = Encoder::new(&domains, &legend, Cnf::default(), style);
            let lits: Vec<Lit> = (0..length).map(|_| encoder.cnf.variable()).collect();
            encoder.cardinality(lits.iter().copied().chain([Lit::TRUE]), |count| {
                counts >> (count - 1) & 1 == 1
            });
            let mut solver = crate::solver::load(encoder.cnf, None, &budget).unwrap();
            let mut models = 0;
            while let Some(model) = solver.solve().unwrap() {
                assert_eq!(counts >> lits.iter().filter(|&&lit| model.holds(lit)).count() & 1, 1);
                solver.add(&model.literals().map(|lit| !lit).collect::<Vec<_>>());
                models += 1;
            }
            assert_eq!(
                models,
                (0..1_u32 << length).filter(|bits| counts >> bits.count_ones() & 1 == 1).count()
            );
        }
    }
}

//! `count(…) % 2` as a chain of exclusive ors. It is built from the last item, so that the counts
//! along a ray share their gates with each other, and with a loop's inside and outside.

use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::term::{Op, Term};

/// Both literals as positive ones in order, and whether that turned their parity round.
fn key(a: Lit, b: Lit) -> ([Lit; 2], bool) {
    let [x, y] = [a, b].map(|lit| if lit.is_positive() { lit } else { !lit });
    (if x.index() < y.index() { [x, y] } else { [y, x] }, a.is_positive() != b.is_positive())
}

impl Encoder<'_> {
    /// That a remainder is 1, if it is that of a sum of truths divided by 2.
    pub(super) fn parity(&mut self, operands: &[Term]) -> Option<Lit> {
        let [sum, Term::Known(2)] = operands else { return None };
        let (Op::Sum(weights, constant), truths) = sum.gate()? else { return None };
        if truths.iter().any(|truth| truth.bounds() != (0, 1)) {
            return None;
        }
        let mut is_odd = Lit::constant(constant % 2 != 0);
        for (_, truth) in weights.iter().zip(truths).rev().filter(|(weight, _)| *weight % 2 != 0) {
            let lit = self.literal(truth);
            let (pair, is_turned) = key(is_odd, lit);
            let gate = match self.lowered.parities.get(&pair) {
                Some(&gate) => gate,
                None => self.either(pair[0], pair[1]),
            };
            self.lowered.parities.insert(pair, gate);
            is_odd = if is_turned { !gate } else { gate };
        }
        Some(is_odd)
    }

    /// Takes note that the clauses say `gate ⇔ a ⊕ b`, unless they do so only under a premise.
    pub fn share_parity(&mut self, gate: Lit, a: Lit, b: Lit) {
        if self.premise == Lit::TRUE {
            let (pair, is_turned) = key(a, b);
            self.lowered.parities.insert(pair, if is_turned { !gate } else { gate });
        }
    }
}

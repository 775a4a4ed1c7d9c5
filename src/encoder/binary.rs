//! Numbers in binary, lowest bit first, for what is too large to count in unary.

use super::Encoder;
use crate::cnf::Lit;

/// The bits of a number that is known.
pub fn constant(number: usize, bits: usize) -> Vec<Lit> {
    (0..bits).map(|bit| Lit::constant(number >> bit & 1 == 1)).collect()
}

impl Encoder<'_> {
    pub fn binary(&mut self, bits: usize) -> Vec<Lit> {
        (0..bits).map(|_| self.cnf.variable()).collect()
    }

    /// `premise → a = b`
    pub fn equals(&mut self, premise: Lit, a: &[Lit], b: &[Lit]) {
        for (&a, &b) in a.iter().zip(b).filter(|(a, b)| a != b) {
            self.implies(premise, [!a, b]);
            self.implies(premise, [a, !b]);
        }
    }

    /// `premise → a ≠ b`
    pub fn differs(&mut self, premise: Lit, a: &[Lit], b: &[Lit]) {
        let bits: Vec<Lit> = a.iter().zip(b).map(|(&a, &b)| self.either(a, b)).collect();
        self.implies(premise, bits);
    }

    /// `premise → a > b`: from the top, no bit of `a` is lower until one is higher.
    pub fn exceeds(&mut self, premise: Lit, a: &[Lit], b: &[Lit]) {
        let mut is_pending = premise;
        for (bit, (&a, &b)) in a.iter().zip(b).enumerate().rev() {
            let rest = if bit == 0 { Lit::FALSE } else { self.cnf.variable() };
            self.implies(is_pending, [a, !b]);
            self.implies(is_pending, [a, rest]);
            self.implies(is_pending, [!b, rest]);
            is_pending = rest;
        }
    }

    /// `number ≤ most`: it has no bit that `most` lacks, unless it lacks a higher one.
    pub fn is_at_most(&mut self, number: &[Lit], most: usize) {
        for bit in (0..number.len()).filter(|bit| most >> bit & 1 == 0) {
            let higher = (bit..number.len()).filter(|higher| most >> higher & 1 == 1);
            self.implies(number[bit], higher.map(|higher| !number[higher]));
        }
    }

    /// A ripple-carry adder, which drops the last carry.
    pub fn add(&mut self, a: &[Lit], b: &[Lit]) -> Vec<Lit> {
        let mut carry = Lit::FALSE;
        let mut sum = Vec::new();
        for (&a, &b) in a.iter().zip(b) {
            let half = self.either(a, b);
            sum.push(self.either(half, carry));
            let carries = [self.all_of([a, b]), self.all_of([half, carry])];
            carry = self.any_of(carries);
        }
        sum
    }
}

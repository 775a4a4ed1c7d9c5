//! Lowering [terms](crate::term): a literal for each truth, defined both ways.
//!
//! Equal gates are made once for the whole formula, whichever rules ask for them.

mod floods;
mod numbers;
mod parity;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Encoder;
use crate::cnf::Lit;
use crate::term::{Gate, Int, Op, Ranges, Term};
use floods::Floods;
use numbers::{Number, Numbers};

type Lits = SmallVec<[Lit; 4]>;

/// What has been lowered so far. Gates are known by their addresses, and outlive the encoder.
#[derive(Default)]
pub struct Lowered {
    truths: FxHashMap<usize, Lit>,
    conjunctions: FxHashMap<Lits, Lit>,
    /// For two positive literals in order, that just one is true.
    parities: FxHashMap<[Lit; 2], Lit>,
    numbers: Numbers,
    floods: Floods,
    /// For each `?`, that it is at least each number that it has been compared with.
    unknowns: FxHashMap<usize, BTreeMap<Int, Lit>>,
    /// The clauses that only define helpers, if topics are being recorded.
    pub definitions: Vec<Range<usize>>,
}

fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

impl Encoder<'_> {
    /// The literal of a truth.
    pub fn truth(&mut self, term: &Term) -> Lit {
        self.defining(|encoder| encoder.literal(term))
    }

    /// Clauses that hold just if a truth does, with no helper for its outermost gates.
    pub fn require(&mut self, term: &Term) {
        match (term, term.gate()) {
            (&Term::Among(site, symbols, _), _) => self.clause(self.among(site, symbols)),
            (_, Some((Op::All, parts))) => parts.iter().for_each(|part| self.require(part)),
            (_, Some((Op::Within(set), [number]))) => self.require_within(number, set),
            (Term::Not(gate), _) if gate.op == Op::All => {
                let clause: Lits = gate.operands.iter().map(|part| !self.truth(part)).collect();
                self.clause(clause);
            }
            _ => {
                let lit = self.truth(term);
                self.clause([lit]);
            }
        }
    }

    fn require_within(&mut self, term: &Term, set: &Ranges) {
        if let Some((Op::Sum(weights, constant), parts)) = term.gate()
            && weights.iter().all(|&weight| weight == 1)
            && parts.iter().all(|part| part.bounds() == (0, 1))
        {
            let lits: Vec<Lit> = parts.iter().map(|part| self.truth(part)).collect();
            return self.cardinality(lits, |count| set.contains(count as Int + constant));
        }
        let number = self.defining(|encoder| encoder.number_up_to(term, set));
        for gap in set.complement().pieces() {
            let ends = self.defining(|encoder| encoder.ends_of(number, gap));
            self.clause(ends.map(|end| !end));
        }
    }

    /// A definition holds whatever the premise of its rule, since other rules may come to use it.
    fn defining<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let premise = std::mem::replace(&mut self.premise, Lit::TRUE);
        let first = self.cnf.clauses().len();
        let result = define(self);
        self.premise = premise;
        if self.topics.is_some() && first < self.cnf.clauses().len() {
            self.lowered.definitions.push(first..self.cnf.clauses().len());
        }
        result
    }

    fn literal(&mut self, term: &Term) -> Lit {
        match term {
            Term::Known(number) => Lit::constant(*number != 0),
            &Term::Among(site, symbols, _) => self.disjunction(self.among(site, symbols)),
            Term::Gate(gate) => self.literal_of_gate(gate),
            Term::Not(gate) => !self.literal_of_gate(gate),
        }
    }

    fn literal_of_gate(&mut self, gate: &Arc<Gate>) -> Lit {
        if let Some(&lit) = self.lowered.truths.get(&address(gate)) {
            return lit;
        }
        let lit = match (&gate.op, &gate.operands[..]) {
            _ if !self.has_room(0) => Lit::FALSE,
            (Op::All, parts) => {
                let is_refuted = parts.iter().any(|part| match *part {
                    Term::Among(site, symbols, _) => !self.domains.of(site).meets(symbols),
                    _ => false,
                });
                let lits = parts
                    .iter()
                    .map(|part| if is_refuted { Lit::FALSE } else { self.literal(part) });
                let lits: Lits = lits.collect();
                self.conjunction(lits)
            }
            (Op::Within(set), [term]) => {
                let number = self.number_up_to(term, set);
                self.is_within(number, set)
            }
            (Op::Reaches | Op::Matches, [Term::Gate(unknown), term]) => {
                self.compare_unknown(address(unknown), term, gate.op == Op::Matches)
            }
            (Op::Inside(flood, node), _) => self.is_reached(flood, *node),
            _ => {
                let number = self.number_of_gate(gate);
                self.at_least(number, 1)
            }
        };
        self.lowered.truths.insert(address(gate), lit);
        lit
    }

    fn is_within(&mut self, number: Number, set: &Ranges) -> Lit {
        if set.starts_inside {
            return !self.is_within(number, &set.complement());
        }
        let piece = |piece| {
            let ends = self.ends_of(number, piece);
            self.conjunction(ends)
        };
        let pieces: Lits = set.pieces().map(piece).collect();
        self.disjunction(pieces)
    }

    /// Two literals that both hold just if a number is in one of the [pieces](Ranges::pieces) of a set.
    fn ends_of(&mut self, number: Number, [from, to]: [Option<Int>; 2]) -> [Lit; 2] {
        match (from, to) {
            (Some(from), Some(to)) if from + 1 == to => [self.is_equal(number, from), Lit::TRUE],
            _ => [
                from.map_or(Lit::TRUE, |from| self.at_least(number, from)),
                to.map_or(Lit::TRUE, |to| !self.at_least(number, to)),
            ],
        }
    }

    /// Value by value: `⋁ (term = v ∧ unknown ≥ v)`, and for a match also `∧ unknown < v + 1`.
    fn compare_unknown(&mut self, unknown: usize, term: &Term, is_match: bool) -> Lit {
        let (number, mut cases) = (self.number(term), Lits::new());
        for value in self.values_of(number) {
            let is_more =
                if is_match { self.unknown_reaches(unknown, value + 1) } else { Lit::FALSE };
            let case =
                [self.is_equal(number, value), self.unknown_reaches(unknown, value), !is_more];
            cases.push(self.conjunction(case));
        }
        self.disjunction(cases)
    }

    fn unknown_reaches(&mut self, unknown: usize, least: Int) -> Lit {
        let ladder =
            self.lowered.unknowns.entry(unknown).or_insert_with(|| [(0, Lit::TRUE)].into());
        if let Some(&lit) = ladder.get(&least.max(0)) {
            return lit;
        }
        let below = ladder.range(..least).next_back().map_or(Lit::TRUE, |rung| *rung.1);
        let above = ladder.range(least..).next().map_or(Lit::FALSE, |rung| *rung.1);
        let lit = *ladder.entry(least).or_insert(self.cnf.variable());
        self.implies(lit, [below]);
        self.implies(above, [lit]);
        lit
    }

    /// The same as [`all_of`](Self::all_of), but it is made only once.
    fn conjunction(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let mut lits: Lits = lits.into_iter().filter(|&lit| lit != Lit::TRUE).collect();
        lits.sort_unstable_by_key(|lit| lit.index());
        lits.dedup();
        if lits.contains(&Lit::FALSE) || lits.array_windows().any(|&[a, b]| a == !b) {
            return Lit::FALSE;
        } else if lits.len() < 2 {
            return lits.pop().unwrap_or(Lit::TRUE);
        } else if let Some(&gate) = self.lowered.conjunctions.get(&lits) {
            return gate;
        }
        let gate = self.all_of(lits.iter().copied());
        self.lowered.conjunctions.insert(lits, gate);
        gate
    }

    fn disjunction(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.conjunction(lits.into_iter().map(|lit| !lit))
    }
}

//! Literals, clauses and models, with no knowledge of puzzles.

mod dimacs;
mod outcome;

use std::fmt;
use std::ops::Not;

pub use outcome::Outcome;

/// A literal, numbered as in DIMACS, or a constant. Constants stand for what narrowing has
/// settled; they are folded away as clauses are added.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(i32);

impl Lit {
    pub const TRUE: Lit = Lit(i32::MAX);
    pub const FALSE: Lit = Lit(-i32::MAX);

    pub fn constant(truth: bool) -> Lit {
        if truth { Lit::TRUE } else { Lit::FALSE }
    }

    /// The literal with this DIMACS number, if a formula of `variables` variables has it.
    pub fn numbered(number: i64, variables: usize) -> Option<Lit> {
        (1..=variables as u64).contains(&number.unsigned_abs()).then_some(Lit(number as i32))
    }

    /// The number of its variable, from 1.
    pub fn variable(self) -> usize {
        self.0.unsigned_abs() as usize
    }

    /// Its place in a list that has both literals of each variable.
    pub fn index(self) -> usize {
        2 * self.variable() + usize::from(self.0 < 0)
    }

    pub fn is_constant(self) -> bool {
        self.0.abs() == i32::MAX
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit(-self.0)
    }
}

impl fmt::Display for Lit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A formula, with all its clauses in one buffer.
#[derive(Debug, Clone, Default)]
pub struct Cnf {
    variables: usize,
    literals: Vec<Lit>,
    /// Where each clause ends in `literals`.
    ends: Vec<u32>,
}

impl Cnf {
    /// No clause yet, on so many variables.
    pub fn on(variables: usize) -> Self {
        Self { variables, ..Self::default() }
    }

    pub fn variable(&mut self) -> Lit {
        self.variables += 1;
        Lit(self.variables as i32)
    }

    /// Adds a clause without its false constants, unless it has a true one.
    #[inline]
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let start = self.literals.len();
        for lit in clause {
            match lit {
                Lit::TRUE => return self.literals.truncate(start),
                Lit::FALSE => {}
                _ => self.literals.push(lit),
            }
        }
        // Some proof checkers crash on an empty clause among others, and `1 ∧ ¬1` says the same.
        if self.literals.len() == start && self.variables > 0 {
            self.literals.push(Lit(1));
            self.end_clause();
            self.literals.push(Lit(-1));
        }
        self.end_clause();
    }

    fn end_clause(&mut self) {
        self.ends.push(self.literals.len() as u32);
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    pub fn literals(&self) -> usize {
        self.literals.len()
    }

    #[inline]
    pub fn clause(&self, index: usize) -> &[Lit] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.literals[start as usize..self.ends[index] as usize]
    }

    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[Lit]> {
        let mut start = 0;
        let clause = move |&end: &u32| std::mem::replace(&mut start, end as usize)..end as usize;
        self.ends.iter().map(clause).map(|range| &self.literals[range])
    }

    /// The number, from 1, of the first clause that `model` does not satisfy.
    pub fn broken_by(&self, model: &Model) -> Option<usize> {
        let satisfied = |clause: &[Lit]| clause.iter().any(|&lit| model.holds(lit));
        self.clauses().position(|clause| !satisfied(clause)).map(|index| index + 1)
    }
}

/// A truth value for each variable from 1, where the solver gave one.
#[derive(Debug)]
pub struct Model(Vec<Option<bool>>);

impl Model {
    pub fn unassigned(variables: usize) -> Self {
        Self(vec![None; variables + 1])
    }

    pub fn variables(&self) -> usize {
        self.0.len() - 1
    }

    pub fn assign(&mut self, variable: usize, value: bool) {
        self.0[variable] = Some(value);
    }

    pub fn forget(&mut self, variable: usize) {
        self.0[variable] = None;
    }

    /// Makes false all variables that have no value, as solvers leave out those that no clause has.
    pub fn completed(mut self) -> Self {
        self.0.iter_mut().skip(1).for_each(|value| *value = value.or(Some(false)));
        self
    }

    /// The literals that it makes true.
    pub fn literals(&self) -> impl Iterator<Item = Lit> {
        let literal = |(variable, value): (i32, &Option<bool>)| {
            Some(Lit(if (*value)? { variable } else { -variable }))
        };
        (0..).zip(&self.0).filter_map(literal)
    }

    pub fn holds(&self, lit: Lit) -> bool {
        lit == Lit::TRUE || self.0.get(lit.variable()) == Some(&Some(lit.is_positive()))
    }
}

//! A formula as logic, for people to read.

use std::fmt;
use std::ops::Range;

use crate::board::{Board, Scope};
use crate::cnf::{Cnf, Lit};
use crate::compile::{Compiled, Notes};
use crate::text::join;

/// The clauses that [`encode`](crate::encode) writes, with names in place of numbers. It displays as
/// `encode --readable` prints it. See [`logic`](crate::logic).
#[derive(Debug, Clone)]
pub struct Logic {
    cnf: Cnf,
    /// For each variable, its name if it has one.
    names: Vec<Option<String>>,
    rules: Vec<(Range<usize>, String)>,
}

impl Logic {
    pub(crate) fn new(board: &Board, Compiled { cnf, legend, .. }: Compiled, notes: Notes) -> Self {
        let mut names = vec![None; cnf.variables() + 1];
        let facts =
            board.facts(Scope::Everything).map(|fact| (legend.lit(fact), board.fact_name(fact)));
        for (lit, name) in
            facts.chain(notes.helpers).filter(|(lit, _)| lit.is_positive() && !lit.is_constant())
        {
            names[lit.variable()] = Some(name);
        }
        let mut rules = notes.sections;
        if rules.is_empty() && cnf.clauses().len() > 0 {
            rules.push((0..cnf.clauses().len(), "deduction alone finds a contradiction".into()));
        }
        Self { cnf, names, rules }
    }

    /// The name of each rule that has clauses, and those as in `¬A1=1 ∨ ¬A1=2`. A helper variable that has
    /// no name is `h` and its number in DIMACS.
    ///
    /// ```
    /// let logic = puzzlec::logic(&puzzlec::read("extends = 'latin'\nsize = 2")?[0], &Default::default())?;
    /// let (name, mut clauses) = logic.rules().nth(1).unwrap();
    /// assert_eq!((name, clauses.next().unwrap().as_str()), ("row A", "A1=1 ∨ A2=1"));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn rules(&self) -> impl Iterator<Item = (&str, impl ExactSizeIterator<Item = String>)> {
        self.rules
            .iter()
            .map(|(clauses, name)| (name.as_str(), clauses.clone().map(|at| self.clause(at))))
    }

    fn clause(&self, index: usize) -> String {
        let literal = |lit: &Lit| {
            let sign = if lit.is_positive() { "" } else { "¬" };
            match &self.names[lit.variable()] {
                Some(name) => format!("{sign}{name}"),
                None => format!("{sign}h{}", lit.variable()),
            }
        };
        match self.cnf.clause(index) {
            [] => "false".into(),
            lits => join(lits.iter().map(literal), " ∨ "),
        }
    }
}

impl fmt::Display for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.is_empty() {
            writeln!(f, "no clause is left")?;
        }
        for (name, mut clauses) in self.rules() {
            writeln!(f, "{name}:")?;
            clauses.try_for_each(|clause| writeln!(f, "  {clause}"))?;
        }
        Ok(())
    }
}

//! The embedded solver. No other file names varisat.
//!
//! varisat has no timeout, but it stops when its proof cannot be written. So a limited search logs
//! a proof to a [`Meter`], which fails once the budget is spent. After that the solver panics if it
//! is used again, which no caller does: the error ends the job.

use std::io::{self, Write};

use varisat::solver::SolverError;
use varisat::{ExtendFormula, ProofFormat};

use super::{Budget, Solver};
use crate::cnf::{Cnf, Lit, Model};
use crate::error::{Error, Result};

pub struct Embedded<'a> {
    solver: varisat::Solver<'a>,
    variables: usize,
    budget: &'a Budget,
    buffer: Vec<varisat::Lit>,
}

impl<'a> Embedded<'a> {
    pub fn new(cnf: &Cnf, budget: &'a Budget) -> Result<Self> {
        let mut solver = varisat::Solver::new();
        if budget.is_limited() {
            // Of the formats, only this one allows clauses to be added between solves.
            solver.write_proof(Meter(io::sink(), budget), ProofFormat::Varisat);
        }
        Self::load(solver, cnf, budget)
    }

    fn load(solver: varisat::Solver<'a>, cnf: &Cnf, budget: &'a Budget) -> Result<Self> {
        let mut embedded = Self { solver, variables: cnf.variables(), budget, buffer: Vec::new() };
        for (index, clause) in cnf.clauses().enumerate() {
            if index % 4096 == 4095 {
                budget.spend(0)?;
            }
            match *clause {
                [a, b] => embedded.solver.add_clause(&[convert(a), convert(b)]),
                _ => embedded.add(clause),
            }
        }
        Ok(embedded)
    }
}

impl Solver for Embedded<'_> {
    fn add(&mut self, clause: &[Lit]) {
        self.variables = clause.iter().map(|lit| lit.variable()).fold(self.variables, usize::max);
        self.buffer.clear();
        self.buffer.extend(clause.iter().copied().map(convert));
        self.solver.add_clause(&self.buffer);
    }

    fn assume(&mut self, lits: &[Lit]) {
        self.solver.assume(&Vec::from_iter(lits.iter().copied().map(convert)));
    }

    fn solve(&mut self) -> Result<Option<Model>> {
        if let Err(error) = self.solver.solve() {
            self.budget.spend(0)?;
            return Err(match error {
                SolverError::ProofIoError { cause } => cause.into(),
                error => Error::Solver(error.to_string()),
            });
        }
        Ok(self.solver.model().map(|lits| {
            let mut model = Model::unassigned(self.variables);
            lits.iter().for_each(|lit| model.assign(lit.index() + 1, lit.is_positive()));
            model.completed()
        }))
    }
}

#[inline]
fn convert(lit: Lit) -> varisat::Lit {
    varisat::Lit::from_index(lit.variable() - 1, lit.is_positive())
}

/// Writes a DRAT refutation of `cnf`, and says whether there was one.
///
/// With a DRAT writer, varisat panics if a clause is added after a solve, so this is always a
/// fresh solver that is given everything at once.
pub fn refute(cnf: &Cnf, proof: &mut dyn Write, budget: &Budget) -> Result<bool> {
    let mut solver = varisat::Solver::new();
    solver.write_proof(Meter(&mut *proof, budget), ProofFormat::Drat);
    let refuted = Embedded::load(solver, cnf, budget)?.solve()?.is_none();
    // When loading alone finds the contradiction, varisat leaves out the empty clause.
    proof.write_all(b"0\n")?;
    Ok(refuted)
}

struct Meter<'a, W>(W, &'a Budget);

impl<W: Write> Write for Meter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.spend(bytes.len()).map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

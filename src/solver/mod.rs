//! SAT solvers, embedded and external, behind one interface.

mod command;
mod embedded;
#[cfg(not(target_family = "wasm"))]
mod external;

pub use command::words;
pub use embedded::refute;
#[cfg(not(target_family = "wasm"))]
pub use external::end_all;

use crate::budget::Budget;
use crate::cnf::{Cnf, Lit, Model};
use crate::error::Result;

/// An incremental SAT solver that has been given a formula.
pub trait Solver {
    /// Adds a clause, which has no constants. Only the embedded solver is ever given new variables.
    fn add(&mut self, clause: &[Lit]);

    /// Takes these literals to be true, until it is given others.
    fn assume(&mut self, lits: &[Lit]);

    /// A model of all the clauses so far, if they have one.
    fn solve(&mut self) -> Result<Option<Model>>;
}

/// The program that `command` names, or else the embedded solver.
pub fn load<'a>(
    cnf: Cnf,
    command: Option<&str>,
    budget: &'a Budget,
) -> Result<Box<dyn Solver + 'a>> {
    budget.load(cnf.literals())?;
    Ok(match command {
        #[cfg(target_family = "wasm")]
        Some(_) => return Err(crate::Error::Solver("WebAssembly cannot start a solver".into())),
        #[cfg(not(target_family = "wasm"))]
        Some(command) => Box::new(external::External::new(cnf, command, budget)?),
        None => Box::new(embedded::Embedded::new(&cnf, budget)?),
    })
}

//! Finding all solutions, in time proportional to their number.
//!
//! Blocking clauses slow a solver down as they pile up. So once a solver has enough of them, its
//! part of the search is split on a fact that some of its solutions have and others lack, and each
//! half gets a fresh solver. No half is empty, so there are fewer solvers than solutions.

use super::Search;
use crate::board::{Fact, Scope, Solution};
use crate::compile::Assumption;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// The blocking clauses that one solver is given.
const PATIENCE: usize = 64;

/// A number of solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// All were found.
    Exact(u64),
    /// The search stopped at its limit.
    AtLeast(u64),
}

/// The solutions in which `assumed` hold, of which `known` have been reported.
#[derive(Default)]
struct Branch {
    assumed: Vec<Assumption>,
    known: Vec<Solution>,
}

impl Search<'_> {
    /// Shows `visit` each solution once, up to `limit`.
    pub fn enumerate(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        mut visit: impl FnMut(&Solution),
    ) -> Result<Count> {
        let mut count = 0;
        let mut branches = vec![Branch::default()];
        while let Some(Branch { assumed, mut known }) = branches.pop() {
            let mut session = self.open(puzzle, &assumed)?;
            known.iter().for_each(|solution| session.block(solution));
            let mut patience = PATIENCE;
            let split = loop {
                if known.len() >= patience {
                    match even_split(&known, self.options.scope()) {
                        None => patience = 2 * known.len(),
                        fact => break fact,
                    }
                }
                if count == limit {
                    return Ok(Count::AtLeast(count));
                }
                let Some(solution) = session.next()? else { break None };
                count += 1;
                visit(&solution);
                session.block(&solution);
                known.push(solution);
            };
            if let Some(fact) = split {
                let (with, without) = known.into_iter().partition(|solution| solution.has(fact));
                for (truth, known) in [(false, without), (true, with)] {
                    branches
                        .push(Branch { assumed: [&assumed[..], &[(fact, truth)]].concat(), known });
                }
            }
        }
        Ok(Count::Exact(count))
    }
}

/// The fact of the first solution that comes closest to being in half of them all, unless it
/// would split off too few to pay for two new solvers.
fn even_split(solutions: &[Solution], scope: Scope) -> Option<Fact> {
    let minority = |fact: Fact| {
        let having = solutions.iter().filter(|solution| solution.has(fact)).count();
        (having.min(solutions.len() - having), fact)
    };
    let (fewer, fact) = solutions.first()?.facts_in(scope).map(minority).max()?;
    (16 * fewer >= solutions.len()).then_some(fact)
}

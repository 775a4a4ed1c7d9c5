//! Facts for a search to start from, chosen with narrowing alone.

use super::Search;
use crate::board::{Domains, Fact};
use crate::compile::Assumption;
use crate::error::Result;
use crate::puzzle::Puzzle;

impl Search<'_> {
    /// The facts that `pick` chooses for the `items`, each among the candidates that the earlier ones
    /// leave, until one is refuted.
    pub fn greedy_facts<T>(
        &self,
        puzzle: &Puzzle,
        items: impl IntoIterator<Item = T>,
        mut pick: impl FnMut(T, &Domains) -> Option<Fact>,
    ) -> Result<Vec<Assumption>> {
        puzzle.narrow(&mut puzzle.domains(), &self.budget, |narrower, domains| {
            let mut facts = Vec::new();
            for item in items {
                let Some(fact) = pick(item, domains) else { continue };
                domains.assume(fact, true);
                narrower.run(domains, &self.budget)?;
                if domains.is_impossible() {
                    break;
                }
                facts.push((fact, true));
            }
            Ok(facts)
        })
    }
}

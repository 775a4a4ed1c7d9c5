//! Judging someone else's answer.

use super::Search;
use super::conflict::{Part, with_rules};
use super::explain::SERIES;
use super::minimise::minimise;
use super::stated::{Faults, Stated};
use crate::board::Fact;
use crate::compile::Assumption;
use crate::error::Result;
use crate::formats::answers::Claim;
use crate::puzzle::Puzzle;
use crate::rules::Constraint;
use crate::text::{counted, join};

/// What a judge makes of an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Judgement {
    /// It is a solution, or rightly says that there is none.
    Correct,
    /// Why not, such as "row C holds 5 twice (C2, C7)".
    Wrong(String),
}

impl Search<'_> {
    pub fn verify(&self, puzzle: &Puzzle, claim: &Claim) -> Result<Judgement> {
        let fault = match claim {
            Claim::Partial(why, _) | Claim::Unusable(why) => Some(why.clone()),
            Claim::NoSolution => {
                self.solve(puzzle)?.map(|_| "the puzzle does have a solution".into())
            }
            Claim::Facts(facts) => self.fault_in(puzzle, facts)?,
        };
        Ok(fault.map_or(Judgement::Correct, Judgement::Wrong))
    }

    /// The rules judge what is stated. What is not, such as a tiling, is searched for.
    fn fault_in(&self, puzzle: &Puzzle, facts: &[Fact]) -> Result<Option<String>> {
        let stated = Stated::new(puzzle, facts);
        let Faults { words: mut faults, unjudged, mut domains } = stated.faults(1);
        if let Some(fault) = faults.pop() {
            return Ok(Some(fault));
        }
        let assumed: Vec<_> = facts.iter().map(|&fact| (fact, true)).collect();
        let is_whole = stated.symbols.iter().all(Option::is_some);
        if is_whole || self.open(puzzle, &assumed)?.next()?.is_some() {
            return Ok(None);
        }
        if let Some(obstacle) = puzzle.rules().find_map(|rule| rule.obstacle(&mut domains)) {
            return Ok(Some(obstacle));
        }
        self.incompletion(puzzle, &assumed, unjudged).map(Some)
    }

    /// That no hidden layer completes an answer, and which rules stand in the way.
    fn incompletion(
        &self,
        puzzle: &Puzzle,
        assumed: &[Assumption],
        mut rules: Vec<Part>,
    ) -> Result<String> {
        const FEW: usize = 3;
        let bare = puzzle.with_clues([]);
        let suffice = |rules: &[Part]| Ok(!self.has_model(&with_rules(&bare, rules), assumed)?);
        if rules.is_empty() || !suffice(&rules)? {
            return Ok("nothing completes this answer".into());
        }
        self.if_quick(SERIES, || minimise(&mut rules, suffice))?;
        let mut names: Vec<String> =
            rules.iter().map(|(entry, rule)| entry.name_of(rule, puzzle.board())).collect();
        names.dedup();
        let more = names
            .len()
            .checked_sub(FEW)
            .filter(|&more| more > 0)
            .map(|more| counted(more, "more rule"));
        Ok(format!(
            "nothing completes this answer: it fails by {}",
            join(names.into_iter().take(FEW).chain(more), "; ")
        ))
    }
}

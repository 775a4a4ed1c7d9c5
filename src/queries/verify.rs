//! Judging someone else's answer.

use super::Search;
use super::conflict::{Part, with_rules};
use super::explain::SERIES;
use super::minimise::minimise;
use crate::board::{Domains, Fact, Site, Solution, Symbol, Symbols};
use crate::compile::Assumption;
use crate::error::Result;
use crate::formats::answers::Claim;
use crate::language::{Field, Interpreter};
use crate::narrow::Tier;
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
            Claim::Unusable(why) => Some(why.clone()),
            Claim::NoSolution => {
                self.solve(puzzle)?.map(|_| "the puzzle does have a solution".into())
            }
            Claim::Facts(facts) => self.fault_in(puzzle, facts)?,
        };
        Ok(fault.map_or(Judgement::Correct, Judgement::Wrong))
    }

    /// The rules judge what is stated. What is not, such as a tiling, is searched for.
    fn fault_in(&self, puzzle: &Puzzle, facts: &[Fact]) -> Result<Option<String>> {
        let board = puzzle.board();
        let mut stated = puzzle.givens();
        stated.resize(board.domains.len(), None);
        facts.iter().for_each(|fact| stated[fact.site] = Some(fact.symbol));
        for hole in board.shape.cells().filter(|&cell| board.is_hole(cell)) {
            stated[hole] = Some(Symbol::new(0));
        }

        // A site that is not stated gets any symbol, and no rule that is about it is asked.
        let symbols = stated.iter().map(|symbol| symbol.unwrap_or(Symbol::new(0))).collect();
        let filled = Solution { symbols, board: board.clone() };
        let has_cells_and_lines = stated[..board.cells_and_lines()].iter().all(Option::is_some);
        let mut domains = Domains::new(board);
        for (site, symbol) in stated.iter().enumerate() {
            symbol.iter().for_each(|&symbol| domains.keep(Site::new(site), Symbols::of(symbol)));
        }
        let is_layer_stated = |name: &String| {
            Field::named(name, board).is_none_or(|field| {
                field.layer.sites().all(|site| stated[site].is_some() || board.is_hole(site))
            })
        };
        let (mut interpreter, mut unjudged) = (Interpreter::new(&filled), Vec::new());
        for entry in puzzle.entries() {
            for application in entry.applications() {
                if !application.demand.formula.uses.layers.iter().all(is_layer_stated) {
                    unjudged.extend(
                        entry.rules()[application.rules.clone()].iter().map(|rule| (entry, rule)),
                    );
                } else if let Err(fault) = entry.judge_formula(application, &mut interpreter) {
                    return Ok(Some(fault));
                }
            }
            for rule in entry.rules().iter().filter(|rule| entry.application_of(rule).is_none()) {
                let is_stated = match rule.sites() {
                    [] => has_cells_and_lines,
                    sites => sites.iter().all(|&site| stated[site].is_some()),
                };
                let mut verdict = if is_stated { rule.holds(&filled) } else { Ok(()) };
                if !is_stated && rule.tier() == Tier::Once {
                    rule.narrow(&mut domains);
                    verdict =
                        if domains.is_impossible() { Err("is broken".into()) } else { Ok(()) };
                }
                if let Err(fault) = verdict {
                    return Ok(Some(entry.complaint(rule, &fault, board)));
                }
            }
        }
        let assumed: Vec<_> = facts.iter().map(|&fact| (fact, true)).collect();
        if stated.iter().all(Option::is_some) || self.open(puzzle, &assumed)?.next()?.is_some() {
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

//! Judging someone else's answer.

use super::Search;
use crate::board::{Candidates, Fact, Solution};
use crate::error::Result;
use crate::formats::answers::Claim;
use crate::puzzle::Puzzle;
use crate::rules::Rule;

/// What a judge makes of an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Judgement {
    /// It is a solution, or rightly says that there is none.
    Correct,
    /// Why not, such as "row C holds 5 twice (C2, C7)".
    Wrong(String),
}

impl Search<'_> {
    pub fn verify(&self, puzzle: &Puzzle, claim: Claim) -> Result<Judgement> {
        let fault = match claim {
            Claim::Unusable(why) => Some(why),
            Claim::NoSolution => {
                self.solve(puzzle)?.map(|_| "the puzzle does have a solution".into())
            }
            Claim::Facts(facts) => self.fault_in(puzzle, &facts)?,
        };
        Ok(fault.map_or(Judgement::Correct, Judgement::Wrong))
    }

    /// The rules judge what is printed. What is not printed, a tiling or its symbols, is searched for.
    fn fault_in(&self, puzzle: &Puzzle, facts: &[Fact]) -> Result<Option<String>> {
        let board = puzzle.board();
        let (mut symbols, mut pieces) = (puzzle.givens(), Vec::new());
        for &fact in facts {
            match fact {
                Fact::Holds(cell, symbol) => symbols[cell] = Some(symbol),
                Fact::Lies(_, piece) => pieces.push(piece),
            }
        }
        let unprinted = if pieces.is_empty() {
            "the grid cannot be tiled"
        } else {
            "no symbols fit this layout"
        };
        if let Some(symbols) = symbols.into_iter().collect() {
            let solution = Solution { symbols, pieces, board: board.clone() };
            let fault = puzzle.judge(&solution).err();
            if fault.is_some() || !board.tiled || !solution.pieces.is_empty() {
                return Ok(fault);
            }
        }
        let assumed: Vec<_> = facts.iter().map(|&fact| (fact, true)).collect();
        if self.open(puzzle, &assumed)?.next()?.is_some() {
            return Ok(None);
        }
        let mut candidates = Candidates::new(board);
        facts.iter().for_each(|&fact| candidates.assume(fact, true));
        puzzle
            .rules()
            .filter(|rule| rule.narrows_once())
            .for_each(|rule| rule.narrow(&mut candidates));
        let obstacle = puzzle.rules().find_map(|rule| match rule {
            Rule::Tiling(tiling) if candidates.is_settled() => tiling.obstacle(&mut candidates),
            _ => None,
        });
        Ok(Some(obstacle.map_or(unprinted.into(), |obstacle| format!("{unprinted}: {obstacle}"))))
    }
}

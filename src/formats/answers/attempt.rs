//! A text that is all about one puzzle, and so may be written more freely than one of many answers.

use super::claim::Claim;
use super::words::Words;
use super::{fences, json};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::{Line, Lines};

/// Of several fenced blocks, the last that is an answer counts.
pub fn read(puzzle: &Puzzle, lines: Vec<Line>) -> Result<Claim> {
    let mut last = None;
    for block in fences::blocks(&lines).into_iter().rev() {
        let claim = of_block(puzzle, block.lines)?;
        if claim.is_whole() {
            return Ok(claim);
        }
        last.get_or_insert(claim);
    }
    last.map_or_else(|| of_block(puzzle, lines), Ok)
}

/// An answer with no words round it.
pub fn of_block(puzzle: &Puzzle, lines: Vec<Line>) -> Result<Claim> {
    if let Some(claim) = json::whole(puzzle, &lines) {
        return Ok(claim);
    }
    let words = Words::new(Lines::of(lines)).below_heading()?;
    if words.is_empty() {
        return Ok(Claim::missing());
    }
    let claim = Claim::of(puzzle, &words);
    // A player's grid may have rules between its boxes, or be a list of facts.
    if let Claim::Partial(_, entries) = &claim
        && entries.sizes.is_empty()
        && let Some(finished) = entries.finished(puzzle)
        && finished.iter().all(|&(_, truth)| truth)
    {
        return Ok(Claim::Facts(finished.into_iter().map(|(fact, _)| fact).collect()));
    }
    Ok(claim)
}

//! Answers that come apart by themselves, as JSON objects or fenced blocks, and may say which puzzle
//! they are for.

use std::collections::VecDeque;

use super::claim::Claim;
use super::fences::Block;
use super::read::Source;
use super::{attempt, json};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::json::Json;
use crate::text::{self, Line, Lines, quote};

pub struct Numbered<'a> {
    /// Where further objects come from.
    lines: Lines<'a>,
    ahead: VecDeque<Item>,
    /// The number of the puzzle that the latest item was for.
    position: usize,
}

struct Item {
    number: Option<usize>,
    body: Body,
}

enum Body {
    Json(Line, Json),
    Block(Vec<Line>),
}

impl<'a> Numbered<'a> {
    pub fn of_json(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new(), position: 0 }
    }

    pub fn of_blocks(blocks: Vec<Block>) -> Self {
        let item = |block: Block| Item {
            number: block.heading().or(block.label),
            body: Body::Block(block.lines),
        };
        Self { ahead: blocks.into_iter().map(item).collect(), ..Self::of_json(Lines::of(vec![])) }
    }

    fn peek(&mut self, skipped: usize) -> Result<Option<&Item>> {
        while self.ahead.len() <= skipped {
            let Some((line, item)) = text::json::next(&mut self.lines)? else { break };
            let number = if let Json::Object(object) = &item { json::number(object) } else { None };
            self.ahead.push_back(Item { number, body: Body::Json(line, item) });
        }
        Ok(self.ahead.get(skipped))
    }

    /// Passes over the answers to earlier puzzles. A lone one with no number is for any.
    fn skip_to(&mut self, own: usize) -> Result<()> {
        while let Some(number) = self.peek(0)?.map(|item| item.number) {
            let is_lone = self.position == 0 && number.is_none() && self.peek(1)?.is_none();
            if is_lone || number.unwrap_or(self.position + 1) >= own {
                break;
            }
            self.position = number.unwrap_or(self.position + 1);
            self.ahead.pop_front();
        }
        Ok(())
    }
}

impl Source for Numbered<'_> {
    fn claim(&mut self, puzzle: &Puzzle, alone: bool) -> Result<Claim> {
        let own = puzzle.number;
        if alone {
            self.skip_to(own)?;
        }
        self.position = own;
        if let Some(later) = self.peek(0)?.and_then(|item| item.number).filter(|&it| it > own) {
            let why = format!("the answer is missing, and the next is for puzzle {later}");
            return Ok(Claim::Unusable(why));
        }
        let Some(Item { number, body }) = self.ahead.pop_front() else {
            return Ok(Claim::missing());
        };
        if let Some(earlier) = number.filter(|&number| number < own) {
            return Ok(Claim::Unusable(format!("the answer in its place is for puzzle {earlier}")));
        }
        Ok(match body {
            Body::Block(lines) => attempt::of_block(puzzle, lines)?,
            Body::Json(_, Json::Object(object)) => json::claim(puzzle, &object),
            Body::Json(line, Json::Broken(why)) => {
                Claim::Unusable(format!("on line {}, {why}", line.number))
            }
            Body::Json(line, Json::Other) => {
                Claim::Unusable(format!("line {} is not JSON: {}", line.number, quote(line.text())))
            }
        })
    }

    fn extra(&mut self, _: &Puzzle) -> Result<Option<(usize, String)>> {
        self.peek(0)?;
        let Some(Item { number, body }) = self.ahead.pop_front() else { return Ok(None) };
        self.position += 1;
        let why = match body {
            Body::Json(line, Json::Other) => {
                // Many such lines are one fault.
                let is_text = |item: &Item| matches!(item.body, Body::Json(_, Json::Other));
                while self.peek(0)?.is_some_and(is_text) {
                    self.ahead.pop_front();
                }
                let text = quote(line.text());
                format!("text follows the last answer, on line {}: {text}", line.number)
            }
            _ => "an extra answer, after the last puzzle".into(),
        };
        Ok(Some((number.unwrap_or(self.position), why)))
    }
}

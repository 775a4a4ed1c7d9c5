//! The blocks of an answer. The first has the first layer and the first lines, and each further
//! layer follows under a line with its name, such as `shaded:`.

use super::drawing::{self, Plan};
use super::words::Word;
use crate::board::{Board, Layer, Solution};
use crate::puzzle::Puzzle;
use crate::text::{join, quote};

/// The layers that have a block under their name.
pub fn named(board: &Board) -> impl Iterator<Item = &Layer> {
    let first = drawing::would_garble_cells(board).then_some(&board.layers[0]);
    first.into_iter().chain(board.further_layers())
}

fn heading(layer: &Layer) -> String {
    format!("{}:", layer.name)
}

/// Adds the named blocks to the first, which has no line end yet.
pub fn write(out: &mut String, solution: &Solution) {
    for layer in named(&solution.board) {
        let rows = match Plan::of_layer(&solution.board, layer) {
            Some(plan) => join(plan.draw(solution).rows(), "\n"),
            None => join(solution.rows_of(layer).iter().map(|row| row.join(" ")), "\n"),
        };
        *out += &format!("\n{}\n{rows}", heading(layer));
    }
}

/// A drawing if it has a plan, and else a grid of its layer.
pub struct Block<'a> {
    pub layer: &'a Layer,
    pub plan: Option<Plan<'a>>,
    pub words: &'a [Word],
    is_named: bool,
}

impl Block<'_> {
    /// Says where a fault is, unless that is the first block.
    pub fn blame(&self, why: String) -> String {
        if self.is_named { format!("under {}, {why}", quote(&heading(self.layer))) } else { why }
    }
}

/// The blocks that are there, in any order.
pub fn split<'a>(puzzle: &'a Puzzle, words: &'a [Word]) -> Result<Vec<Block<'a>>, String> {
    let board = puzzle.board();
    let headings: Vec<_> = named(board).map(|layer| (layer, heading(layer))).collect();
    let headed = |word: &Word| {
        let is_at = |heading: &str| word.line.text().trim() == heading;
        headings.iter().find(|(_, heading)| is_at(heading))
    };
    let length = |words: &[Word]| words.iter().take_while(|word| headed(word).is_none()).count();
    let (words, mut rest) = words.split_at(length(words));
    let (layer, plan) = (board.shown_layer(), Plan::of(puzzle));
    let mut blocks = vec![Block { layer, plan, words, is_named: false }];
    while let Some((layer, heading)) = rest.first().and_then(headed) {
        if has(&blocks, layer) {
            return Err(format!("{} comes again on line {}", quote(heading), rest[0].line.number));
        }
        let below = &rest[rest.iter().take_while(|word| word.line.is(&rest[0].line)).count()..];
        let (words, after) = below.split_at(length(below));
        blocks.push(Block { layer, plan: Plan::of_layer(board, layer), words, is_named: true });
        rest = after;
    }
    Ok(blocks)
}

fn has(blocks: &[Block], layer: &Layer) -> bool {
    blocks.iter().any(|block| block.is_named && std::ptr::eq(block.layer, layer))
}

/// Fails unless every layer has its block.
pub fn require_all(board: &Board, blocks: &[Block]) -> Result<(), String> {
    let Some(layer) = named(board).find(|layer| !has(blocks, layer)) else { return Ok(()) };
    let (name, heading) = (quote(&layer.name), quote(&heading(layer)));
    Err(format!("the layer {name} is missing: it goes under a line {heading}"))
}

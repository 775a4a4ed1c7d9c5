//! What all the solutions of a puzzle have in common, found in rounds so that it can be shown as it grows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Search;
use crate::board::{Board, Fact, Layer, On, Site};
use crate::compile::{self, Assumption};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::counted;

/// The work of the first round of search. Each later one has twice that of the one before, so that
/// the rounds are few, and none is too short for a hard site for ever.
const FIRST_ROUND: u64 = 400_000;

/// What the rounds so far have decided. It means nothing for any other puzzle.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Backbone {
    rounds: u32,
    /// Sites that hold the same symbol in every solution, with that symbol.
    forced: Vec<(usize, usize)>,
    /// Sites in which two solutions differ.
    open: BTreeSet<usize>,
}

/// The state after one more round.
#[derive(Debug, Clone)]
pub struct Forced {
    /// What the next round starts from.
    pub backbone: Backbone,
    /// The facts that are known to be forced, named as in DIMACS.
    pub facts: Vec<String>,
    /// Once every site is decided, how many of each layer are open, such as `20 cells`.
    pub open: Option<Vec<String>>,
}

impl Search<'_> {
    /// The first round only narrows, so it is quick even where the first solution is hard to find.
    pub fn forced(&self, puzzle: &Puzzle, mut backbone: Backbone) -> Result<Forced> {
        let board = puzzle.board();
        let mut forced: Vec<Fact> =
            backbone.forced.iter().filter_map(|&numbers| fact_of(board, numbers)).collect();
        let mut is_done = false;
        if let Some(earlier) = backbone.rounds.checked_sub(1) {
            let work = FIRST_ROUND.saturating_mul(2u64.saturating_pow(earlier));
            is_done = self.decide_sites(puzzle, work, &mut forced, &mut backbone.open)?;
        } else {
            let domains = compile::narrow(puzzle, &[], &self.budget)?;
            let settled = |site| Some(Fact { site, symbol: domains.of(site).only()? });
            if !domains.is_impossible() {
                forced = drawn_sites(board).filter_map(settled).collect();
            }
        }
        backbone.rounds = backbone.rounds.saturating_add(1);
        backbone.forced = forced.iter().map(|it| (it.site.index(), it.symbol.index())).collect();
        let is_leading = |fact: &Fact| board.layer_of(fact.site).leading(*fact) == *fact;
        Ok(Forced {
            facts: forced.into_iter().filter(is_leading).map(|it| board.fact_name(it)).collect(),
            open: is_done.then(|| tally(board, &backbone.open)),
            backbone,
        })
    }

    /// Asks, site by site, for a solution that differs there. Tells whether `work` was enough for all.
    fn decide_sites(
        &self,
        puzzle: &Puzzle,
        work: u64,
        forced: &mut Vec<Fact>,
        open: &mut BTreeSet<usize>,
    ) -> Result<bool> {
        let board = puzzle.board();
        let known: Vec<Assumption> = forced.iter().map(|&fact| (fact, true)).collect();
        let mut session = self.open(puzzle, &known)?;
        let Some(solution) = session.next()? else { return Ok(true) };
        let settled: BTreeSet<Site> = forced.iter().map(|fact| fact.site).collect();
        let sites: Vec<Site> = drawn_sites(board).filter(|site| !settled.contains(site)).collect();
        let decide_all = || {
            for &site in &sites {
                if open.contains(&site.index()) {
                    continue;
                }
                let fact = solution.fact_at(site);
                let Some(other) = session.sketch(&[(fact, false)])? else {
                    forced.push(fact);
                    continue;
                };
                let differs = |site: &&Site| !other.has(solution.fact_at(**site));
                open.extend(sites.iter().filter(differs).map(|site| site.index()));
            }
            Ok(())
        };
        Ok(self.budget.within(work, decide_all)?.is_some())
    }
}

/// The layers that a picture shows of an answer.
fn drawn_layers(board: &Board) -> impl Iterator<Item = &Layer> {
    let tiling = Some(board.shown_layer()).filter(|layer| layer.on == On::Pieces);
    board.shown_layers().chain(tiling)
}

/// Their sites that have a choice of symbols.
fn drawn_sites(board: &Board) -> impl Iterator<Item = Site> {
    drawn_layers(board).flat_map(Layer::sites).filter(|&site| board.domains[site].has_several())
}

/// The fact that two numbers stand for, if the board has it.
fn fact_of(board: &Board, (site, symbol): (usize, usize)) -> Option<Fact> {
    let symbol = board.domains.get(site)?.iter().find(|it| it.index() == symbol)?;
    Some(Fact { site: Site::new(site), symbol })
}

fn tally(board: &Board, open: &BTreeSet<usize>) -> Vec<String> {
    let mut counts = Vec::new();
    for layer in drawn_layers(board) {
        let count = open.range(layer.range.clone()).count();
        if count == 0 {
            continue;
        }
        let is_further = board.further_layers().any(|further| std::ptr::eq(further, layer));
        counts.push(match layer.on {
            _ if is_further => format!("{} of {}", counted(count, "place"), layer.name),
            On::Lines(_) => counted(count, "line"),
            On::Pieces => format!("the dominoes on {}", counted(count, "cell")),
            _ => counted(count, "cell"),
        });
    }
    counts
}

//! How a player's grid stands, which is asked after every move.

use std::collections::HashSet;

use serde::Serialize;

use super::Search;
use crate::board::{Board, Course, Fact, On, Scope, Site, Solution, Symbol};
use crate::error::Result;
use crate::formats::answers::Entries;
use crate::puzzle::{Puzzle, Stroke};
use crate::rules::{Loop, Rule};

/// What [`standing`](crate::standing) finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Standing {
    /// There is more to do. Whether it is right so far is not told.
    Unfinished,
    /// It looks finished, but is no solution.
    Wrong,
    /// It is a solution.
    Solved,
}

impl Search<'_> {
    pub fn standing(&self, puzzle: &Puzzle, entries: &Entries) -> Result<Standing> {
        let (board, printed) = (puzzle.board(), puzzle.printed());
        let mut is_printed: Vec<bool> = printed.iter().map(Option::is_some).collect();
        for site in lines_between_pipes(puzzle) {
            is_printed[site] = true;
        }
        let Some(finished) = entries.finished_beside(board, is_printed) else {
            return Ok(Standing::Unfinished);
        };
        if let Some(solution) = self.open(puzzle, &finished)?.next()? {
            let grid = solution.grid().concat();
            let is_right = entries.sizes.iter().all(|&(cell, size)| grid[cell] == size.to_string());
            return Ok(if is_right { Standing::Solved } else { Standing::Wrong });
        }

        let mut written = printed;
        for &(fact, truth) in &entries.facts {
            // What is only denied is the absence of a line, and that is drawn as one line.
            let fact = if truth { fact } else { Fact { symbol: Symbol::new(1), ..fact } };
            for own in [fact].into_iter().chain(board.layer_of(fact.site).twin(fact)) {
                written[own.site] = Some(own.symbol);
            }
        }
        let is_full = board.open_sites().all(|site| written[site].is_some());
        let looks_finished =
            is_full || is_loop_closed(puzzle, &written) || self.has_enough_ink(puzzle, &written)?;
        // A closed loop may only lack its shading, and a single bridge its second.
        let is_wrong = looks_finished && self.open(puzzle, &entries.facts)?.next()?.is_none();
        Ok(if is_wrong { Standing::Wrong } else { Standing::Unfinished })
    }

    /// Nobody marks every blank, so a grid also looks finished once it has as much ink as a solution.
    fn has_enough_ink(&self, puzzle: &Puzzle, written: &[Option<Symbol>]) -> Result<bool> {
        let Some(solution) = self.solve(puzzle)? else { return Ok(false) };
        let solved: Vec<Option<Symbol>> = solution.symbols.iter().copied().map(Some).collect();
        Ok(ink(puzzle.board(), written) >= ink(puzzle.board(), &solved))
    }

    /// A solution that has all the entries, or else any.
    pub fn nearest_solution(&self, puzzle: &Puzzle, entries: &Entries) -> Result<Option<Solution>> {
        match self.open(puzzle, &entries.facts)?.next()? {
            Some(solution) => Ok(Some(solution)),
            None => self.solve(puzzle),
        }
    }
}

/// The places for lines that two marks draw between them, half each.
fn lines_between_pipes(puzzle: &Puzzle) -> Vec<Site> {
    let marks = puzzle.entries().filter_map(|entry| entry.mark());
    let pipes = marks.filter(|(_, kind)| kind.looks.iter().any(|look| look.stroke == Stroke::Pipe));
    let cells: HashSet<Site> = pipes.filter_map(|(mark, _)| mark.cell()).collect();
    let edges = puzzle.board().lattice_of(Course::Cells).into_iter().flat_map(|it| &it.edges);
    let drawn = edges.filter(|edge| edge.ends.iter().all(|end| cells.contains(end)));
    drawn.map(|edge| edge.site).collect()
}

/// Whether the rules ask for one loop, and the lines have no loose end.
fn is_loop_closed(puzzle: &Puzzle, written: &[Option<Symbol>]) -> bool {
    let is_loop = |rule: &Rule| matches!(rule, Rule::Loop(Loop::Any | Loop::Through(_)));
    let Some(lattice) = &puzzle.board().lattice else { return false };
    let mut degrees = vec![0; lattice.points.area()];
    for edge in &lattice.edges {
        if written[edge.site.index()].is_some_and(|symbol| edge.lines(symbol) > 0) {
            edge.ends.iter().for_each(|&end| degrees[end] += 1);
        }
    }
    puzzle.rules().any(is_loop) && degrees.contains(&2) && !degrees.contains(&1)
}

/// The lines, and the cells that are not blank.
fn ink(board: &Board, written: &[Option<Symbol>]) -> usize {
    let has_diagonals = board.lattice_of(Course::Diagonals).is_some();
    let mut ink = 0;
    for layer in board.layers_in(Scope::Answer) {
        for site in layer.sites().filter(|&site| board.domains[site].has_several()) {
            let Some(symbol) = written[site.index()] else { continue };
            ink += match &layer.on {
                On::Lines(lattice) => lattice.edge_of(site).lines(symbol),
                _ if has_diagonals && board.is_cell(site) => 1,
                _ => usize::from(!layer.alphabet.is_blank(symbol)),
            };
        }
    }
    ink
}

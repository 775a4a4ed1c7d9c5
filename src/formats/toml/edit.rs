//! Changing a puzzle one clue at a time, by way of its puzzle file.

use std::sync::Arc;

use serde::Deserialize;

use super::kinds::Kinds;
use super::marks::OUTSIDE;
use super::{all_lines, reread};
use crate::board::{Board, Cell, Mark, Print, Regions, Shape, Spot, coordinates};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{Entry, Puzzle, Wording};
use crate::rules::{Constraint, Rule};
use crate::text::{Complaint, InputError, Lines, Node, quote};

/// One change to a puzzle. A *spot* is a cell such as `C4`, or `corner C4`, or a place outside such as
/// `top 3`. See [`edit`](crate::edit).
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Edit {
    /// Gives a cell a symbol, in place of any that it had.
    Given(String, String),
    /// Prints a mark at a spot, in place of any that was there.
    Mark(String, String),
    /// Adds an item to `clues`, written as in a puzzle file.
    Add(String),
    /// Removes the given or the mark at a spot or, if it has neither, the clues that list it.
    Erase(String),
    /// Removes a clue, by its place in [`Outline::clues`](crate::Outline::clues).
    Remove(usize),
    /// Makes these cells a region of their own.
    Region(Vec<String>),
}

fn complaint((message, advice): Complaint) -> InputError {
    InputError::new(format!("{message}; {advice}"))
}

fn cell(name: &str, shape: Shape) -> Result<Cell, InputError> {
    let cell = coordinates(name).and_then(|(row, column)| shape.get(row, column));
    cell.ok_or_else(|| InputError::new(format!("{} is not on the board", quote(name))))
}

fn spot(name: &str, shape: Shape) -> Result<Spot, InputError> {
    let (place, rest) = name.split_once(' ').unwrap_or(("", name));
    let outside = OUTSIDE.iter().find(|outside| outside.0 == place).zip(rest.parse::<usize>().ok());
    match outside {
        Some((&(_, side), number)) if (1..=shape.lines_at(side)).contains(&number) => {
            Ok(Spot::Outside(side, number - 1))
        }
        _ if place == "corner" => cell(rest, shape.corners()).map(Spot::Corner),
        _ => cell(name, shape).map(Spot::Cell),
    }
}

fn is_given_at(clue: &Entry, spot: &Spot) -> bool {
    matches!((clue.only(), spot), (Some(Rule::Is(is)), Spot::Cell(cell)) if is.sites[..] == [*cell])
}

fn is_mark_at(clue: &Entry, spot: &Spot) -> bool {
    clue.mark().is_some_and(|(mark, _)| mark.spot == *spot)
}

fn lists(clue: &Entry, spot: &Spot) -> bool {
    match (clue.mark().map(|(mark, _)| &mark.spot), clue.only(), spot) {
        (Some(Spot::Cells(cells)), _, Spot::Cell(cell)) => cells.contains(cell),
        (_, Some(rule), Spot::Cell(cell)) => rule.listed().contains(cell),
        _ => false,
    }
}

/// It has no rules yet. Those come when the file is read back.
fn unread(wording: Wording) -> Entry {
    Entry { rules: Default::default(), wording: Some(Arc::new(wording)), source: None }
}

/// The regions with one more, less any that it swallows.
fn with_region(board: &Board, cells: Vec<Cell>) -> Regions {
    let old = board.regions.iter().flat_map(|regions| &regions.cells);
    let rest =
        old.map(|region| region.iter().copied().filter(|cell| !cells.contains(cell)).collect());
    let mut lists: Vec<Vec<Cell>> = rest.collect();
    lists.push(cells);
    lists.retain(|list| !list.is_empty());
    Regions::numbered(board.shape, &lists)
}

pub fn edit(puzzle: &Puzzle, edit: &Edit) -> Result<Puzzle> {
    let (board, mut next) = (puzzle.board(), puzzle.clone());
    match edit {
        Edit::Given(name, symbol) => {
            let (cell, symbol) =
                (cell(name, board.shape)?, board.alphabet.symbol(symbol).map_err(complaint)?);
            next.clues.retain(|clue| !is_given_at(clue, &Spot::Cell(cell)));
            next.clues.push(Entry::new(Rule::given(cell, symbol), None));
        }
        Edit::Mark(name, text) => {
            let (spot, print) = (
                spot(name, board.shape)?,
                Print::parse(&crate::text::join(text.split_whitespace(), ",")),
            );
            let kind = Kinds(puzzle.family.kinds.clone())
                .of_mark(&print, &spot)
                .map_err(complaint)?
                .clone();
            next.clues.retain(|clue| {
                !(is_mark_at(clue, &spot) || kind.is_hole && is_given_at(clue, &spot))
            });
            let mark = Mark { kind: kind.name.clone(), spot, print: Some(print) };
            next.clues.push(unread(Wording { mark: Some((mark, kind)), ..Wording::default() }));
        }
        Edit::Add(item) => {
            let text = format!("clue = {item}");
            let file = Node::parse(all_lines(&mut Lines::new(
                text.as_bytes(),
                "the new clue",
                limits::TEXT,
            ))?)?;
            file.allow_keys(&["clue"])?;
            next.clues
                .push(unread(Wording { node: file.get("clue").cloned(), ..Wording::default() }));
        }
        Edit::Erase(name) => {
            let spot = spot(name, board.shape)?;
            next.clues.retain(|clue| !is_given_at(clue, &spot) && !is_mark_at(clue, &spot));
            if next.clues.len() == puzzle.clues.len() {
                next.clues.retain(|clue| !lists(clue, &spot));
            }
        }
        Edit::Remove(place) if *place < next.clues.len() => drop(next.clues.remove(*place)),
        Edit::Remove(_) => return Err(InputError::new("there is no such clue").into()),
        Edit::Region(names) => {
            let cells =
                names.iter().map(|name| cell(name, board.shape)).collect::<Result<_, _>>()?;
            let (mut board, mut family) =
                (Board::clone(board), puzzle.family.with_rules(puzzle.family.rules.clone()));
            board.regions = Some(with_region(&board, cells));
            family.board = Arc::new(board);
            next.family = Arc::new(family);
        }
    }
    reread(&next)
}

//! Changing a puzzle one clue at a time, by way of its puzzle file.

use std::sync::Arc;

use serde::Deserialize;

use super::kinds::Kinds;
use super::marks::OUTSIDE;
use super::{all_lines, reread};
use crate::board::{Board, Cell, Mark, Print, Regions, Shape, Spot, coordinates};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{ClueKind, Entry, Puzzle, Wording};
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
    /// Erases the latest clue of one sort at a spot, if there is one.
    Erase(String, Sort),
    /// Erases a clue, by its place in [`Outline::clues`](crate::Outline::clues).
    Remove(usize),
    /// Makes these cells a region of their own.
    Region(Vec<String>),
}

/// The clues that one tool places, and so erases.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sort {
    /// A symbol, or some candidates.
    Given,
    /// A domino or a single.
    Piece,
    /// A mark of any kind.
    Mark,
    /// A named clue of this kind.
    Named(String),
}

impl Sort {
    fn is_at(&self, clue: &Entry, spot: &Spot) -> bool {
        let covers = |cells: &[Cell]| matches!(spot, Spot::Cell(cell) if cells.contains(cell));
        match (self, clue.only(), clue.mark()) {
            (Self::Given, Some(Rule::Is(is)), _) => is.sites.len() == 1 && covers(&is.sites),
            (Self::Piece, Some(piece @ (Rule::Domino(_) | Rule::Single(_))), _) => {
                covers(piece.listed())
            }
            (Self::Mark, _, Some((mark, _))) => mark.spot == *spot,
            (Self::Named(name), _, Some((Mark { kind, spot: Spot::Cells(cells), .. }, _))) => {
                **kind == **name && covers(cells)
            }
            _ => false,
        }
    }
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

/// It has no rules yet. Those come when the file is read back.
fn unread(wording: Wording) -> Entry {
    Entry { rules: Default::default(), wording: Some(Arc::new(wording)), source: None }
}

fn unread_mark(kind: &Arc<ClueKind>, spot: Spot, print: Print) -> Entry {
    let mark = Mark { kind: kind.name.clone(), spot, print: Some(print) };
    unread(Wording { mark: Some((mark, kind.clone())), ..Wording::default() })
}

/// The puzzle as a setter would type it without one clue. A number on a block leaves a plain block,
/// and any other mark leaves nothing, so the rules that depend on where marks are change too.
pub fn erase(puzzle: &Puzzle, index: usize) -> Result<Puzzle> {
    let mut rest = puzzle.clone();
    let erased = rest.clues.remove(index);
    let Some((mark, kind)) = erased.mark() else { return Ok(rest) };
    let (kinds, plain) = (Kinds(puzzle.family.kinds.clone()), Print::Word("#".into()));
    if let Ok(block) = kinds.of_mark(&plain, &mark.spot)
        && kind.is_hole
        && block.is_hole
        && !matches!(mark.print, Some(Print::Word(_)))
    {
        rest.clues.push(unread_mark(block, mark.spot.clone(), plain));
    }
    reread(&rest)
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
            next.clues.retain(|clue| !Sort::Given.is_at(clue, &Spot::Cell(cell)));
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
                !(Sort::Mark.is_at(clue, &spot) || kind.is_hole && Sort::Given.is_at(clue, &spot))
            });
            next.clues.push(unread_mark(&kind, spot, print));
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
        Edit::Erase(name, sort) => {
            let spot = spot(name, board.shape)?;
            let found = puzzle.clues.iter().rposition(|clue| sort.is_at(clue, &spot));
            return found.map_or(Ok(next), |place| erase(puzzle, place));
        }
        Edit::Remove(place) if *place < next.clues.len() => return erase(puzzle, *place),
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

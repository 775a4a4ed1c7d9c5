//! Changing a puzzle one clue at a time, on its sheet.

use serde::Deserialize;

use super::marks::OUTSIDE;
use super::{kinds, rooms, written};
use crate::board::{Cell, Mark, Print, Shape, Spot, coordinates};
use crate::error::Result;
use crate::puzzle::{Entry, Item, Puzzle};
use crate::rules::{Constraint, Rule};
use crate::text::{Complaint, InputError, join, quote};

/// One change to a puzzle. A *spot* is a cell such as `C4`, or `corner C4`, or a place outside such as
/// `top 3`, or `between C4` in the grid of that key. See [`edit`](crate::edit).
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
    /// Builds walls, or else takes them down. One is named by its ends, as `corner A2-B2` is.
    Walls(Vec<String>, bool),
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
        _ if place == "between" => {
            cell(rest, shape.halves()).map(|half| Spot::between(shape, half))
        }
        _ if place == "corner" => cell(rest, shape.corners()).map(Spot::Corner),
        _ => cell(name, shape).map(Spot::Cell),
    }
}

/// The puzzle as a setter would type it without one clue. A number on a block leaves a plain block,
/// and any other mark leaves nothing, so the rules that depend on where marks are change too.
pub fn erase(puzzle: &Puzzle, index: usize) -> Result<Puzzle> {
    let Some((mark, kind)) = puzzle.clues[index].mark() else {
        let mut rest = puzzle.clone();
        rest.clues.remove(index);
        return Ok(rest);
    };
    let (mut sheet, plain) = (puzzle.own_sheet()?, Print::Word("#".into()));
    sheet.clues.remove(index);
    if let Ok((block, _)) = kinds::of_mark(&puzzle.family.template, &plain, &mark.spot)
        && kind.is_hole
        && block.is_hole
        && !matches!(mark.print, Some(Print::Word(_)))
    {
        sheet.clues.insert(index, Item::printed(plain, mark.spot.clone(), block.node.span.clone()));
    }
    puzzle.on(sheet)
}

pub fn edit(puzzle: &Puzzle, edit: &Edit) -> Result<Puzzle> {
    let board = puzzle.board();
    let without = |is_gone: &dyn Fn(&Entry) -> bool| {
        puzzle.with_clues(puzzle.clues.iter().filter(|clue| !is_gone(clue)).cloned()).own_sheet()
    };
    let (mut sheet, item) = match edit {
        Edit::Given(name, symbol) => {
            let (cell, symbol) =
                (cell(name, board.shape)?, board.alphabet.symbol(symbol).map_err(complaint)?);
            if board.is_hole(cell) {
                return Err(
                    InputError::new(format!("{name} is a hole, so it holds nothing")).into()
                );
            }
            let given = Item::Made(Entry::new(Rule::given(cell, symbol), None));
            (without(&|clue| Sort::Given.is_at(clue, &Spot::Cell(cell)))?, given)
        }
        Edit::Mark(name, text) => {
            let (spot, print) =
                (spot(name, board.shape)?, Print::parse(&join(text.split_whitespace(), ",")));
            let (kind, _) =
                kinds::of_mark(&puzzle.family.template, &print, &spot).map_err(complaint)?;
            let is_gone = |clue: &Entry| {
                Sort::Mark.is_at(clue, &spot) || kind.is_hole && Sort::Given.is_at(clue, &spot)
            };
            (without(&is_gone)?, Item::printed(print, spot.clone(), kind.node.span.clone()))
        }
        Edit::Add(item) => (puzzle.own_sheet()?, written(item, None)?),
        Edit::Erase(name, sort) => {
            let spot = spot(name, board.shape)?;
            let found = puzzle.clues.iter().rposition(|clue| sort.is_at(clue, &spot));
            return found.map_or(Ok(puzzle.clone()), |place| erase(puzzle, place));
        }
        Edit::Remove(place) if *place < puzzle.clues.len() => return erase(puzzle, *place),
        Edit::Remove(_) => return Err(InputError::new("there is no such clue").into()),
        Edit::Walls(names, are_built) => {
            let wall = |name: &String| {
                let no_wall = || InputError::new(format!("no wall can stand at {}", quote(name)));
                rooms::wall_named(board.shape, name).ok_or_else(no_wall)
            };
            let walls = names.iter().map(wall).collect::<Result<_, _>>()?;
            return rooms::with_walls(puzzle, &walls, *are_built);
        }
    };
    sheet.clues.push(item);
    puzzle.on(sheet)
}

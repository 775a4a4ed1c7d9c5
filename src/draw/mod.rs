//! Pictures of puzzles. Whatever a picture cannot show, it lists in words.

mod svg;
mod terminal;

pub use self::svg::svg;
pub use terminal::terminal;

use crate::board::{
    Attribute, Board, Cell, Fact, Group, Regions, SIDES, Shape, Sites, Solution, Symbol,
};
use crate::puzzle::{Entry, Puzzle};
use crate::rules::tiling::{PIECES, Piece};
use crate::rules::{Constraint, Rule};
use crate::text::{join, listing};

/// What every kind of picture shows.
struct Figure<'a> {
    board: &'a Board,
    solution: Option<&'a Solution>,
    givens: Vec<Option<Symbol>>,
    /// The pieces that the clues lay.
    laid: Vec<Option<Piece>>,
    /// Heavy lines run between cells of different areas: boxes, or else regions.
    areas: Vec<Option<usize>>,
    /// Regions that heavy lines alone do not show.
    labelled: Option<&'a Regions>,
    /// The entries that are not shown by any of the above.
    rest: Vec<&'a Entry>,
}

impl<'a> Figure<'a> {
    fn new(puzzle: &'a Puzzle, solution: Option<&'a Solution>) -> Self {
        let board = &**puzzle.board();
        let area = board.shape.area();
        let lists = |group| {
            let uses = |entry: &Entry| entry.group() == Some(group);
            group.lists(board).ok().filter(|_| puzzle.entries().any(uses))
        };
        let (boxes, regions) = (lists(Group::Box), lists(Group::Region));
        let needs_labels = |regions: &Vec<Sites>| {
            boxes.is_some()
                || regions.iter().map(Sites::len).sum::<usize>() < area
                || !regions.iter().all(|cells| is_connected(board.shape, cells))
        };
        let labelled =
            board.regions.as_ref().filter(|_| regions.as_ref().is_some_and(needs_labels));
        let mut areas = vec![None; area];
        for (index, cells) in boxes.or(regions).into_iter().flatten().enumerate() {
            cells.into_iter().for_each(|cell| areas[cell] = Some(index));
        }
        let mut figure = Self {
            board,
            solution,
            givens: vec![None; area],
            laid: vec![None; area],
            areas,
            labelled,
            rest: Vec::new(),
        };
        figure.rest = puzzle.entries().filter(|entry| !figure.show(entry)).collect();
        figure
    }

    /// Shows a given or a piece, unless it would hide another.
    fn show(&mut self, entry: &Entry) -> bool {
        let Some(rule) = entry.only() else { return false };
        let givens = rule.givens();
        let pieces = match rule {
            Rule::Is(_) if !givens.is_empty() => Vec::new(),
            Rule::Domino(domino) => vec![domino.half, domino.half.mirror()],
            Rule::Single(_) => vec![Piece::Single],
            _ => return false,
        };
        let pieces = rule.listed().iter().zip(pieces);
        let fits = givens
            .iter()
            .all(|&Fact { site, symbol }| self.givens[site].is_none_or(|shown| shown == symbol))
            && pieces.clone().all(|(&cell, _)| self.laid[cell].is_none());
        if fits {
            givens.into_iter().for_each(|Fact { site, symbol }| self.givens[site] = Some(symbol));
            pieces.for_each(|(&cell, piece)| self.laid[cell] = Some(piece));
        }
        fits
    }

    /// What a cell may hold, in words.
    fn alphabet(&self) -> String {
        let alphabet = &self.board.alphabet;
        let values = |attribute: &Attribute| {
            listing(
                attribute.values.iter().map(|(letter, word)| format!("{word} ({letter})")),
                "or",
            )
        };
        match alphabet.range() {
            _ if !alphabet.attributes.is_empty() => {
                format!("each cell is {}", join(alphabet.attributes.iter().map(values), ", and "))
            }
            Some((low, high)) if alphabet.size() > 2 => {
                format!("each cell holds a number from {low} to {high}")
            }
            _ => format!("each cell holds {}", alphabet.alternatives(alphabet.all())),
        }
    }

    fn symbol(&self, cell: Cell) -> Option<Symbol> {
        self.solution.map(|solution| solution.symbols[cell]).or(self.givens[cell])
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        self.solution
            .filter(|_| self.board.layer(PIECES).is_some())
            .map(|solution| solution.piece(cell))
            .or(self.laid[cell])
    }

    /// Whether a heavy line runs between two cells, where `None` is off the board.
    fn is_border(&self, a: Option<Cell>, b: Option<Cell>) -> bool {
        a.map(|cell| self.areas[cell]) != b.map(|cell| self.areas[cell])
    }
}

/// Whether `cells` hang together by their sides.
fn is_connected(shape: Shape, cells: &[Cell]) -> bool {
    let mut unreached: std::collections::HashSet<Cell> = cells.iter().skip(1).copied().collect();
    let mut frontier = Vec::from_iter(cells.first().copied());
    while let Some(cell) = frontier.pop() {
        let neighbours = SIDES.into_iter().filter_map(|side| shape.step(cell, side));
        frontier.extend(neighbours.filter(|neighbour| unreached.remove(neighbour)));
    }
    unreached.is_empty()
}

//! The rules that puzzles are made of, one a file.

mod bounds;
mod count;
mod difference;
mod distinct;
mod domino;
mod increasing;
mod is;
mod product;
mod quotient;
mod single;
mod sum;
mod tiling;
mod total;
mod visible;
mod window;

use std::ops::Deref;

pub use bounds::Bounds;
pub use count::Count;
pub use difference::Difference;
pub use distinct::Distinct;
pub use domino::Domino;
pub use increasing::Increasing;
pub use is::Is;
pub use product::Product;
pub use quotient::Quotient;
pub use single::Single;
pub use sum::Sum;
pub use tiling::{Houses, Stock, Tiling};
pub use total::{Goal, Total};
pub use visible::Visible;
pub use window::Window;

use crate::board::{Board, Candidates, Cell, Solution, Symbol, Symbols};
use crate::encoder::Encoder;

/// What every rule can do.
pub trait Constraint {
    /// The cells that it is about: none if it is about the whole board.
    fn cells(&self) -> &[Cell];

    /// The rule in words, where `place` is what to call its cells.
    fn describe(&self, board: &Board, place: &str) -> String;

    /// Judges a finished solution, sharing no logic with `lower` or `narrow`. A complaint goes on
    /// from the rule's name: "row C" + "holds 5 twice (C2, C7)".
    fn holds(&self, solution: &Solution) -> Result<(), String>;

    /// Writes clauses that are complete by themselves, however little was narrowed.
    fn lower(&self, encoder: &mut Encoder);

    /// Removes candidates that cannot be, by deduction alone. Search is the solver's job. Once all
    /// its cells are settled, it must notice if they break the rule.
    fn narrow(&self, candidates: &mut Candidates);
}

/// One rule on particular cells.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Rule {
    Is(Is),
    Distinct(Distinct),
    Count(Count),
    Sum(Sum),
    Product(Product),
    Difference(Difference),
    Quotient(Quotient),
    Increasing(Increasing),
    Visible(Visible),
    Window(Window),
    Tiling(Tiling),
    Domino(Domino),
    Single(Single),
}

impl Deref for Rule {
    type Target = dyn Constraint;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Is(rule) => rule,
            Self::Distinct(rule) => rule,
            Self::Count(rule) => rule,
            Self::Sum(rule) => rule,
            Self::Product(rule) => rule,
            Self::Difference(rule) => rule,
            Self::Quotient(rule) => rule,
            Self::Increasing(rule) => rule,
            Self::Visible(rule) => rule,
            Self::Window(rule) => rule,
            Self::Tiling(rule) => rule,
            Self::Domino(rule) => rule,
            Self::Single(rule) => rule,
        }
    }
}

impl Rule {
    pub fn given(cell: Cell, symbol: Symbol) -> Self {
        Self::Is(Is { cells: vec![cell], one_of: Symbols::of(symbol) })
    }

    /// The symbols that it states outright.
    pub fn givens(&self) -> Vec<(Cell, Symbol)> {
        let cells = self.cells().iter().copied();
        match self {
            Self::Is(Is { one_of, .. }) => {
                cells.filter_map(|cell| Some((cell, one_of.only()?))).collect()
            }
            Self::Domino(Domino { holds, .. }) => {
                cells.zip(holds.iter().flatten().copied()).collect()
            }
            Self::Single(Single { holds, .. }) => cells.zip(*holds).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether one call of `narrow` leaves it nothing more to say.
    pub fn narrows_once(&self) -> bool {
        matches!(self, Self::Is(_) | Self::Domino(_) | Self::Single(_))
    }

    /// The cells that its entry lists: all but the one that a total has to equal.
    pub fn listed_cells(&self) -> &[Cell] {
        match self {
            Self::Sum(Sum(total)) | Self::Product(Product(total)) => total.terms(),
            _ => self.cells(),
        }
    }

    /// What it calls itself: "row C", "sum 10 in A1 A2 B1".
    pub fn name(&self, board: &Board) -> String {
        match (self, board.landmark(self.listed_cells())) {
            (Self::Distinct(_), Some(landmark)) => landmark,
            (Self::Tiling(_), _) => "the tiling".to_owned(),
            _ => self.describe(board, &board.place(self.listed_cells())),
        }
    }
}

/// Complains of the first cell that does not hold its symbol.
fn expect_symbols(solution: &Solution, cells: &[Cell], symbols: &[Symbol]) -> Result<(), String> {
    match cells.iter().zip(symbols).find(|&(&cell, &symbol)| solution.symbols[cell] != symbol) {
        Some((&cell, _)) => Err(wrong_symbol(solution, cell)),
        None => Ok(()),
    }
}

fn wrong_symbol(solution: &Solution, cell: Cell) -> String {
    format!("is broken: {} holds {}", solution.board.shape.name(cell), solution.name_at(cell))
}

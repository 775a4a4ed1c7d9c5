//! The `window` rule: a pattern matches somewhere on the board, or nowhere.

use super::Constraint;
use crate::board::{Board, Candidates, Cell, Shape, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::text::join;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Window {
    /// No larger than the board.
    pub shape: Shape,
    /// What each cell of the window allows, row by row.
    pub pattern: Vec<Symbols>,
    pub forbidden: bool,
}

impl Window {
    /// The pattern as it is written: a line of codes for each row.
    pub fn rows(&self, board: &Board) -> Vec<String> {
        let row =
            |row: &[Symbols]| join(row.iter().map(|&allowed| board.alphabet.code(allowed)), " ");
        self.pattern.chunks(self.shape.columns).map(row).collect()
    }

    /// The row and column of each place for its top left corner.
    fn positions(&self, board: Shape) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (last_row, last_column) =
            (board.rows - self.shape.rows, board.columns - self.shape.columns);
        (0..=last_row).flat_map(move |row| (0..=last_column).map(move |column| (row, column)))
    }

    /// The cells under the window at one position, and what it allows in each.
    fn demands(
        &self,
        board: Shape,
        (top, left): (usize, usize),
    ) -> impl Iterator<Item = (Cell, Symbols)> + Clone {
        let under = move |cell| {
            let (row, column) = self.shape.locate(cell);
            (board.cell(top + row, left + column), self.pattern[cell])
        };
        self.shape.cells().map(under)
    }

    /// The positions where it could still match.
    fn open_positions(&self, candidates: &Candidates) -> impl Iterator<Item = (usize, usize)> {
        let board = candidates.board.shape;
        let possible = |(cell, allowed)| candidates.symbols(cell).meets(allowed);
        self.positions(board).filter(move |&at| self.demands(board, at).all(possible))
    }
}

impl Constraint for Window {
    fn cells(&self) -> &[Cell] {
        &[]
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        let kind = if self.forbidden { "forbidden window" } else { "window" };
        format!("{kind} {}", self.rows(board).join(" / "))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let board = solution.board.shape;
        let matches = |&corner: &Cell| {
            self.pattern.iter().enumerate().all(|(index, allowed)| {
                let offset = (index / self.shape.columns, index % self.shape.columns);
                let cell = board.step(corner, (offset.0 as isize, offset.1 as isize));
                cell.is_some_and(|cell| allowed.contains(solution.symbols[cell]))
            })
        };
        match (board.cells().find(matches), self.forbidden) {
            (Some(corner), true) => Err(format!("matches at {}", board.name(corner))),
            (None, false) => Err("matches nowhere".to_owned()),
            _ => Ok(()),
        }
    }

    /// One selector for each position where the pattern could still lie:
    /// `selector ⇔ ⋀ cell ∈ allowed`, and `⋁ selectors`. If it is forbidden, every selector is false.
    fn lower(&self, encoder: &mut Encoder) {
        let (board, everything) = (encoder.board.shape, encoder.board.alphabet.all());
        let positions: Vec<_> = self.open_positions(encoder.candidates).collect();
        let mut selectors = Vec::new();
        for &(row, column) in &positions {
            let selector = match (self.forbidden, positions.len()) {
                _ if !encoder.has_room(0) => return,
                (true, _) => Lit::FALSE,
                (false, 1) => Lit::TRUE,
                (false, _) => {
                    encoder.variable(|| format!("window({})", board.name(board.cell(row, column))))
                }
            };
            let mut mismatch = vec![selector];
            for (cell, allowed) in self.demands(board, (row, column)) {
                encoder.implies(selector, encoder.among(cell, allowed));
                mismatch.extend(encoder.among(cell, everything - allowed));
            }
            encoder.clause(mismatch);
            selectors.push(selector);
        }
        if !self.forbidden {
            encoder.clause(selectors);
        }
    }

    /// A window with one position left lies there. A forbidden one that lacks one cell to match
    /// must not get it.
    fn narrow(&self, candidates: &mut Candidates) {
        let board = candidates.board.shape;
        let positions: Vec<_> = self.open_positions(candidates).collect();
        if !self.forbidden {
            return match positions[..] {
                [] => candidates.refute(),
                [at] => self
                    .demands(board, at)
                    .for_each(|(cell, allowed)| candidates.keep(cell, allowed)),
                _ => {}
            };
        }
        for at in positions {
            let unsure = |&(cell, allowed): &_| !(candidates.symbols(cell) - allowed).is_empty();
            match self.demands(board, at).filter(unsure).take(2).collect::<Vec<_>>()[..] {
                [] => candidates.refute(),
                [(cell, allowed)] => candidates.remove(cell, allowed),
                _ => {}
            }
        }
    }
}

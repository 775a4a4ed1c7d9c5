//! The `window` rule: a pattern matches somewhere on the board, or nowhere.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Constraint, Keys, Maker, Manner, Offer, Offered, Readable, Rule, Written};
use crate::board::{Board, Cell, Domains, Shape, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::{Encoder, Helper};
use crate::text::{Parsed, counted, join, quoted};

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
    fn open_positions(&self, domains: &Domains) -> impl Iterator<Item = (usize, usize)> {
        let board = domains.board.shape;
        let possible = |(cell, allowed)| domains.of(cell).meets(allowed);
        self.positions(board).filter(move |&at| self.demands(board, at).all(possible))
    }
}

impl Readable for Window {
    const WORD: &str = "window";
    const KEYS: &[&str] = &["pattern", "forbidden"];
    const IS_PLACED: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let Board { shape: board, alphabet, .. } = keys.board;
        let rows = keys.node.require("pattern")?;
        let mut shape = Shape { rows: 0, columns: 0 };
        let mut pattern = Vec::new();
        for row in rows.items() {
            let text = row.text()?.trim();
            let mut codes: Vec<&str> = text.split_whitespace().collect();
            if codes.len() == 1 && alphabet.attributes.len() < 2 && alphabet.matching(text).is_err()
            {
                codes = text.matches(|_| true).collect();
            }
            if shape.rows > 0 && codes.len() != shape.columns {
                let found = counted(codes.len(), "cell");
                return Err(row.error(format!("this row has {found}, not {}", shape.columns)));
            }
            shape = Shape { rows: shape.rows + 1, columns: codes.len() };
            let mut find = row.span.finder();
            for code in codes {
                let span = find(code);
                pattern.push(alphabet.matching(code).map_err(|why| span.complain(why))?);
            }
        }
        if pattern.is_empty() || shape.rows > board.rows || shape.columns > board.columns {
            return Err(
                rows.error("a window has at least one cell, and is no larger than the board")
            );
        }
        let window = Self { shape, pattern, forbidden: keys.flag("forbidden")? };
        Maker::new(move |_| window.clone())
    }
}

impl Constraint for Window {
    fn sites(&self) -> &[Cell] {
        &[]
    }

    fn manner(&self) -> Manner {
        Manner::Card { lies_somewhere: !self.forbidden }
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
                cell.is_some_and(|cell| solution.is_among(cell, *allowed))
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
        let positions: Vec<_> = self.open_positions(encoder.domains).collect();
        let (whole, mut selectors) = (encoder.board, Vec::new());
        for &(row, column) in &positions {
            let selector = match (self.forbidden, positions.len()) {
                _ if !encoder.has_room(0) => return,
                (true, _) => Lit::FALSE,
                (false, 1) => Lit::TRUE,
                (false, _) => encoder
                    .variable(|| Helper::placement("window", &[board.cell(row, column)], whole)),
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
    fn narrow(&self, domains: &mut Domains) {
        let board = domains.board.shape;
        let positions: Vec<_> = self.open_positions(domains).collect();
        if !self.forbidden {
            return match positions[..] {
                [] => domains.refute(),
                [at] => {
                    self.demands(board, at).for_each(|(cell, allowed)| domains.keep(cell, allowed))
                }
                _ => {}
            };
        }
        for at in positions {
            let unsure = |&(cell, allowed): &_| !(domains.of(cell) - allowed).is_empty();
            match self.demands(board, at).filter(unsure).take(2).collect::<Vec<_>>()[..] {
                [] => domains.refute(),
                [(cell, allowed)] => domains.remove(cell, allowed),
                _ => {}
            }
        }
    }

    fn size(&self, board: &Board) -> usize {
        let (rows, columns) =
            (board.shape.rows - self.shape.rows, board.shape.columns - self.shape.columns);
        (rows + 1) * (columns + 1) * self.pattern.len()
    }

    fn keys(&self, board: &Board) -> Written {
        let rows = self.rows(board);
        let mut keys =
            vec![("pattern", format!("[{}]", join(rows.iter().map(|row| quoted(row)), ", ")))];
        if self.forbidden {
            keys.push(("forbidden", true.to_string()));
        }
        keys
    }
}

/// Parts of the solution, with some of their attributes hidden.
pub struct Windows;

impl Offer for Windows {
    fn includes(&self, rule: &Rule) -> bool {
        matches!(rule, Rule::Window(_))
    }

    fn reveal(&self, solution: &Solution, cell: Cell) -> Rule {
        let board = &solution.board;
        let mut pattern = vec![board.alphabet.all(); board.shape.area()];
        pattern[cell] = Symbols::of(solution.symbols[cell]);
        Window { shape: board.shape, pattern, forbidden: false }.into()
    }

    fn offer(
        &self,
        solution: &Solution,
        _: &[bool],
        attempt: usize,
        rng: &mut ChaCha8Rng,
    ) -> Offered {
        const OFFERED: usize = 24;
        // Fewer clues have to say more each, so later attempts hide less.
        let per_cent_shown = (40 + 2 * attempt as u32).min(90);
        let everything = solution.board.alphabet.all();
        let says_something =
            |window: &Window| window.pattern.iter().any(|&allowed| allowed != everything);
        let windows = std::iter::repeat_with(|| random_window(solution, per_cent_shown, rng));
        let optional = windows.filter(says_something).take(OFFERED).map(Rule::from).collect();
        Offered { optional, fixed: Vec::new() }
    }
}

/// A part of the solution in which each attribute of each cell has a `shown` per cent chance to be told.
fn random_window(solution: &Solution, shown: u32, rng: &mut ChaCha8Rng) -> Window {
    let (board, alphabet) = (solution.board.shape, &solution.board.alphabet);
    let shape = Shape {
        rows: rng.random_range(1..=board.rows),
        columns: rng.random_range(1..=board.columns),
    };
    let (top, left) = (
        rng.random_range(0..=board.rows - shape.rows),
        rng.random_range(0..=board.columns - shape.columns),
    );
    let allowed = |cell| -> Symbols {
        let (row, column) = shape.locate(cell);
        let name = solution.name_at(board.cell(top + row, left + column));
        let code: String = name
            .chars()
            .map(|letter| if rng.random_ratio(shown, 100) { letter } else { '_' })
            .collect();
        alphabet.matching(&code).unwrap_or(alphabet.all())
    };
    Window { shape, pattern: shape.cells().map(allowed).collect(), forbidden: false }
}

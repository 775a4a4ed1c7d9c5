//! The families of cell lists that a rule can be repeated over, and what people call a list.

use super::{Board, Cell, Shape, Sites, row_name};
use crate::text::name_in;

/// A division of some or all cells into labelled regions.
#[derive(Debug, Clone, PartialEq)]
pub struct Regions {
    pub labels: Vec<String>,
    /// The region of each cell, as an index into `labels`.
    pub of_cell: Vec<Option<usize>>,
}

impl Regions {
    /// Regions that are labelled from 1, in the order of `lists`.
    pub fn numbered(shape: Shape, lists: &[Vec<Cell>]) -> Self {
        let mut of_cell = vec![None; shape.area()];
        for (region, cells) in lists.iter().enumerate() {
            cells.iter().for_each(|&cell| of_cell[cell] = Some(region));
        }
        Self { labels: (1..=lists.len()).map(|label| label.to_string()).collect(), of_cell }
    }
}

/// What `each = …` ranges over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    Row,
    Column,
    Box,
    Region,
    MainDiagonal,
    Diagonal,
    Neighbours,
    KingMove,
    KnightMove,
}

impl Group {
    pub const ALL: [(&str, Group); 9] = [
        ("row", Group::Row),
        ("column", Group::Column),
        ("box", Group::Box),
        ("region", Group::Region),
        ("main diagonal", Group::MainDiagonal),
        ("diagonal", Group::Diagonal),
        ("neighbours", Group::Neighbours),
        ("king move", Group::KingMove),
        ("knight move", Group::KnightMove),
    ];

    pub fn word(self) -> &'static str {
        name_in(&Self::ALL, self)
    }

    /// "each row", "each pair a king move apart".
    pub fn phrase(self) -> String {
        match self {
            Self::Neighbours => "each pair of neighbours".to_owned(),
            Self::KingMove | Self::KnightMove => format!("each pair a {} apart", self.word()),
            _ => format!("each {}", self.word()),
        }
    }

    /// The lists, each in reading order, or what the board lacks to have any.
    pub fn lists(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
        let shape = board.shape;
        let Shape { rows, columns } = shape;
        let falling = || partition(shape, |row, column| Some(row + columns - 1 - column));
        let rising = || partition(shape, |row, column| Some(row + column));
        Ok(match self {
            Self::Row => partition(shape, |row, _| Some(row)),
            Self::Column => partition(shape, |_, column| Some(column)),
            Self::Box => {
                let size =
                    board.boxes.ok_or("boxes: give `box`, or a square size that is not prime")?;
                let across = columns / size.columns;
                partition(shape, |row, column| {
                    Some(row / size.rows * across + column / size.columns)
                })
            }
            Self::Region => {
                let regions = board.regions.as_ref().ok_or("regions: draw them in `regions`")?;
                partition(shape, |row, column| regions.of_cell[shape.cell(row, column)])
            }
            Self::MainDiagonal if rows != columns => {
                return Err("main diagonals: it is not square");
            }
            Self::MainDiagonal => {
                vec![falling().swap_remove(rows - 1), rising().swap_remove(rows - 1)]
            }
            Self::Diagonal => [falling(), rising()].concat(),
            Self::Neighbours => pairs(shape, &[(0, 1), (1, 0)]),
            Self::KingMove => pairs(shape, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
            Self::KnightMove => pairs(shape, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
        })
    }
}

fn partition(shape: Shape, part: impl Fn(usize, usize) -> Option<usize>) -> Vec<Sites> {
    let mut lists = Vec::new();
    for cell in shape.cells() {
        let (row, column) = shape.locate(cell);
        if let Some(part) = part(row, column) {
            lists.resize(lists.len().max(part + 1), Sites::new());
            lists[part].push(cell);
        }
    }
    lists
}

fn pairs(shape: Shape, moves: &[(isize, isize)]) -> Vec<Sites> {
    let from = |cell| {
        moves.iter().filter_map(move |&to| Some(Sites::from_slice(&[cell, shape.step(cell, to)?])))
    };
    shape.cells().flat_map(from).collect()
}

impl Board {
    /// "row C", "box 4" or "the whole board", if `cells` are just that, in reading order.
    pub fn landmark(&self, cells: &[Cell]) -> Option<String> {
        let shape = self.shape;
        let first = *cells.first().filter(|_| cells.len() > 1 && cells.is_sorted())?;
        let (row, column) = shape.locate(first);
        let fills = |size: usize, inside: &dyn Fn((usize, usize)) -> bool| {
            cells.len() == size && cells.iter().all(|&cell| inside(shape.locate(cell)))
        };
        if fills(shape.columns, &|at| at.0 == row) {
            return Some(format!("row {}", row_name(row)));
        }
        if fills(shape.rows, &|at| at.1 == column) {
            return Some(format!("column {}", column + 1));
        }
        if cells.len() == shape.area() {
            return Some("the whole board".to_owned());
        }
        if let Some(Regions { labels, of_cell }) = &self.regions
            && let Some(region) = of_cell[first]
            && cells.iter().all(|&cell| of_cell[cell] == Some(region))
            && of_cell.iter().filter(|&&other| other == Some(region)).count() == cells.len()
        {
            return Some(format!("region {}", labels[region]));
        }
        let size = self.boxes?;
        let number = |(r, c)| r / size.rows * (shape.columns / size.columns) + c / size.columns + 1;
        let own = number((row, column));
        fills(size.area(), &|at| number(at) == own).then(|| format!("box {own}"))
    }

    /// What to call `cells`: a landmark, or else their names.
    pub fn place(&self, cells: &[Cell]) -> String {
        self.landmark(cells).unwrap_or_else(|| self.shape.names(cells, " "))
    }
}

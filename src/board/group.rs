//! The families of cell lists that a rule can be repeated over.

use super::{Board, Cell, Shape, Side, Sites};
use crate::text::name_in;

/// A division of some or all cells into labelled regions.
#[derive(Debug, Clone, PartialEq)]
pub struct Regions {
    pub labels: Vec<String>,
    /// The region of each cell, as an index into `labels`.
    pub of_cell: Vec<Option<usize>>,
    /// The cells of each region, in reading order.
    pub cells: Vec<Sites>,
}

impl Regions {
    pub fn new(labels: Vec<String>, of_cell: Vec<Option<usize>>) -> Self {
        let mut cells = vec![Sites::new(); labels.len()];
        for (cell, region) in of_cell.iter().enumerate() {
            region.iter().for_each(|&region| cells[region].push(Cell::new(cell)));
        }
        Self { labels, of_cell, cells }
    }

    /// Regions that are labelled from 1, in the order of `lists`.
    pub fn numbered(shape: Shape, lists: &[Vec<Cell>]) -> Self {
        let mut of_cell = vec![None; shape.area()];
        for (region, cells) in lists.iter().enumerate() {
            cells.iter().for_each(|&cell| of_cell[cell] = Some(region));
        }
        Self::new((1..=lists.len()).map(|label| label.to_string()).collect(), of_cell)
    }
}

/// What `each = …` ranges over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    Row,
    Column,
    Box,
    Region,
    /// The cells that are in the same place of their boxes.
    BoxPlace,
    Neighbours,
    KingMove,
    KnightMove,
    Cell,
    /// Each place where a rectangle of this shape fits.
    Block(Shape),
    /// The two cells beside a wall.
    Wall,
    /// One whose lists a formula gives, with its word and its phrase.
    Other(&'static str, &'static str),
}

impl Group {
    pub const ALL: [(&str, Group); 11] = [
        ("row", Group::Row),
        ("column", Group::Column),
        ("box", Group::Box),
        ("region", Group::Region),
        ("box place", Group::BoxPlace),
        ("neighbours", Group::Neighbours),
        ("king move", Group::KingMove),
        ("knight move", Group::KnightMove),
        ("cell", Group::Cell),
        ("2x2", Group::Block(Shape { rows: 2, columns: 2 })),
        ("wall", Group::Wall),
    ];

    pub fn word(self) -> &'static str {
        if let Self::Other(word, _) = self { word } else { name_in(&Self::ALL, self) }
    }

    /// "each row", "each pair a king move apart".
    pub fn phrase(self) -> String {
        match self {
            Self::Neighbours => "each pair of neighbours".to_owned(),
            Self::KingMove | Self::KnightMove => format!("each pair a {} apart", self.word()),
            Self::Block(Shape { rows, columns }) => format!("each {rows}×{columns} block"),
            Self::BoxPlace => "each place of the boxes".to_owned(),
            Self::Wall => "each pair beside a wall".to_owned(),
            Self::Other(_, phrase) => phrase.to_owned(),
            _ => format!("each {}", self.word()),
        }
    }

    /// Whether a rule on it needs no place to go with its sentence.
    pub fn is_one_list(self) -> bool {
        self.word() == "rim"
    }

    /// Whether its lists go round holes, rather than being left out for them.
    pub fn goes_round(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Box | Self::Region | Self::BoxPlace)
    }

    /// Roughly the most cells that all its lists can have, which is known before they are made.
    pub fn size(self, board: &Board) -> usize {
        let Shape { rows, columns } = board.shape;
        match self {
            Self::Block(block) if block.rows <= rows && block.columns <= columns => {
                (rows + 1 - block.rows) * (columns + 1 - block.columns) * block.area()
            }
            _ => board.shape.area(),
        }
    }

    /// The lists, or what the board lacks to have any.
    pub fn lists(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
        Ok(confine(self.lists_with_holes(board)?, self.goes_round(), |cell| !board.is_hole(cell)))
    }

    /// The row, column, box or region that a cell is in.
    pub fn list_of(self, cell: Cell, board: &Board) -> Result<Sites, String> {
        let (row, column) = board.shape.locate(cell);
        let regions = match self {
            Self::Row => return Ok(board.shape.inwards(Side::Left, row).collect()),
            Self::Column => return Ok(board.shape.inwards(Side::Up, column).collect()),
            Self::Box => &*board.boxes_or_regions()?,
            _ => {
                board.regions.as_ref().ok_or("this board has no regions: draw them in `regions`")?
            }
        };
        let nowhere = || format!("{} is in no {}", board.name(cell), self.word());
        Ok(regions.cells[regions.of_cell[cell].ok_or_else(nowhere)?].clone())
    }

    pub fn lists_with_holes(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
        let shape = board.shape;
        Ok(match self {
            Self::Row => partition(shape, |row, _| Some(row)),
            Self::Column => partition(shape, |_, column| Some(column)),
            Self::Box => {
                let size =
                    board.boxes.ok_or("boxes: give `box`, or a square size that is not prime")?;
                let across = shape.columns / size.columns;
                partition(shape, |row, column| {
                    Some(row / size.rows * across + column / size.columns)
                })
            }
            Self::Region => {
                board.regions.as_ref().ok_or("regions: draw them in `regions`")?.cells.clone()
            }
            Self::BoxPlace => {
                let boxes = &board.boxes_or_regions().map_err(|_| "boxes")?.cells;
                let place = |at| boxes.iter().filter_map(|cells| cells.get(at).copied()).collect();
                (0..).map(place).take_while(|cells: &Sites| !cells.is_empty()).collect()
            }
            Self::Neighbours => pairs(shape, &[(0, 1), (1, 0)]),
            Self::KingMove => pairs(shape, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
            Self::KnightMove => pairs(shape, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Self::Cell => shape.cells().map(|cell| Sites::from_slice(&[cell])).collect(),
            Self::Block(block) => blocks(shape, block),
            Self::Wall => {
                let mut pairs = pairs(shape, &[(0, 1), (1, 0)]);
                pairs.retain(|pair| board.has_wall(pair[0], pair[1]));
                pairs
            }
            Self::Other(..) => Vec::new(),
        })
    }
}

/// Lists that `go_round` what is not `inside` are cut down, and others are left out for it.
pub fn confine(mut lists: Vec<Sites>, go_round: bool, inside: impl Fn(Cell) -> bool) -> Vec<Sites> {
    if go_round {
        lists.iter_mut().for_each(|cells| cells.retain(|cell| inside(*cell)));
    }
    lists.retain(|cells| !cells.is_empty() && cells.iter().all(|&cell| inside(cell)));
    lists
}

/// A line without the cells that it comes back to.
pub fn once_each(line: &[Cell]) -> Sites {
    if line.is_sorted_by(|a, b| a < b) {
        return line.into();
    } else if line.len() <= 8 {
        return (0..line.len())
            .filter(|&at| !line[..at].contains(&line[at]))
            .map(|at| line[at])
            .collect();
    }
    let mut seen = rustc_hash::FxHashSet::default();
    line.iter().copied().filter(|&cell| seen.insert(cell)).collect()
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

fn blocks(shape: Shape, block: Shape) -> Vec<Sites> {
    let mut lists = Vec::new();
    for top in 0..(shape.rows + 1).saturating_sub(block.rows) {
        for left in 0..(shape.columns + 1).saturating_sub(block.columns) {
            let row = |row| (left..left + block.columns).map(move |column| shape.cell(row, column));
            lists.push((top..top + block.rows).flat_map(row).collect());
        }
    }
    lists
}

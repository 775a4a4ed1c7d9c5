//! The families of cell lists that a rule can be repeated over.

use std::collections::HashMap;

use super::{Board, Cell, Course, Shape, Side, Sites};
use crate::text::{Node, Parsed, name_in};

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
    MainDiagonal,
    RisingDiagonal,
    FallingDiagonal,
    Diagonal,
    Neighbours,
    KingMove,
    KnightMove,
    Cell,
    /// Each place where a rectangle of this shape fits.
    Block(Shape),
    /// The longest stretches of a row or column that have no hole.
    Run,
    Rim,
    /// The two cells beside a wall.
    Wall,
    /// The shortest straight stretches that cross two walls.
    TwoWalls,
    /// Two cells of one row or column that have the same number printed in them.
    EqualMarks,
    /// Two edges that cross.
    Crossing,
}

impl Group {
    const ALL: [(&str, Group); 20] = [
        ("row", Group::Row),
        ("column", Group::Column),
        ("box", Group::Box),
        ("region", Group::Region),
        ("box place", Group::BoxPlace),
        ("main diagonal", Group::MainDiagonal),
        ("rising diagonal", Group::RisingDiagonal),
        ("falling diagonal", Group::FallingDiagonal),
        ("diagonal", Group::Diagonal),
        ("neighbours", Group::Neighbours),
        ("king move", Group::KingMove),
        ("knight move", Group::KnightMove),
        ("cell", Group::Cell),
        ("2x2", Group::Block(Shape { rows: 2, columns: 2 })),
        ("run", Group::Run),
        ("rim", Group::Rim),
        ("wall", Group::Wall),
        ("two walls", Group::TwoWalls),
        ("equal marks", Group::EqualMarks),
        ("crossing", Group::Crossing),
    ];

    pub fn read(node: &Node) -> Parsed<Self> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side: &usize| side > 0);
        let sides = node.text()?.split_once(['x', 'X', '×']);
        match sides.and_then(|(rows, columns)| side(rows).zip(side(columns))) {
            Some((rows, columns)) => Ok(Self::Block(Shape { rows, columns })),
            None => node.choice("group", &Self::ALL),
        }
    }

    pub fn word(self) -> String {
        match self {
            Self::Block(Shape { rows, columns }) => format!("{rows}x{columns}"),
            _ => name_in(&Self::ALL, self).to_owned(),
        }
    }

    /// "each row", "each pair a king move apart".
    pub fn phrase(self) -> String {
        match self {
            Self::Neighbours => "each pair of neighbours".to_owned(),
            Self::KingMove | Self::KnightMove => format!("each pair a {} apart", self.word()),
            Self::Block(Shape { rows, columns }) => format!("each {rows}×{columns} block"),
            Self::Rim | Self::RisingDiagonal | Self::FallingDiagonal => {
                format!("the {}", self.word())
            }
            Self::BoxPlace => "each place of the boxes".to_owned(),
            Self::Wall => "each pair beside a wall".to_owned(),
            Self::TwoWalls => "each stretch over two walls".to_owned(),
            Self::EqualMarks => "each pair of equal marks in a row or column".to_owned(),
            _ => format!("each {}", self.word()),
        }
    }

    /// Roughly the most cells that all its lists can have, which is known before they are made.
    pub fn size(self, board: &Board) -> usize {
        let Shape { rows, columns } = board.shape;
        match self {
            Self::Block(block) if block.rows <= rows && block.columns <= columns => {
                (rows + 1 - block.rows) * (columns + 1 - block.columns) * block.area()
            }
            Self::EqualMarks => {
                let pairs: usize = equal_marks(board).iter().map(|cells| cells.len().pow(2)).sum();
                pairs.max(board.shape.area())
            }
            _ => board.shape.area(),
        }
    }

    /// The lists, or what the board lacks to have any.
    pub fn lists(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
        let lists = self.lists_with_holes(board)?;
        Ok(if board.has_holes() { self.confine(lists, |cell| !board.is_hole(cell)) } else { lists })
    }

    /// The same, less any list that a hole would cut down.
    pub fn whole_lists(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
        let mut lists = self.lists_with_holes(board)?;
        lists.retain(|cells| !cells.iter().any(|&cell| board.is_hole(cell)));
        Ok(lists)
    }

    /// A list of a fixed shape is left out unless it is all `inside`, and any other is cut down.
    pub fn confine(self, mut lists: Vec<Sites>, inside: impl Fn(Cell) -> bool) -> Vec<Sites> {
        use Group::*;
        if !matches!(self, Row | Column | Box | Region | BoxPlace | Rim)
            && !matches!(self, MainDiagonal | RisingDiagonal | FallingDiagonal | Diagonal)
        {
            lists.retain(|cells| cells.iter().all(|&cell| inside(cell)));
        }
        lists.iter_mut().for_each(|cells| cells.retain(|cell| inside(*cell)));
        lists.retain(|cells| !cells.is_empty());
        lists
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

    fn lists_with_holes(self, board: &Board) -> Result<Vec<Sites>, &'static str> {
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
                board.regions.as_ref().ok_or("regions: draw them in `regions`")?.cells.clone()
            }
            Self::BoxPlace => {
                let boxes = &board.boxes_or_regions().map_err(|_| "boxes")?.cells;
                let place = |at| boxes.iter().filter_map(|cells| cells.get(at).copied()).collect();
                (0..).map(place).take_while(|cells: &Sites| !cells.is_empty()).collect()
            }
            Self::MainDiagonal | Self::RisingDiagonal | Self::FallingDiagonal
                if rows != columns =>
            {
                return Err("main diagonals: it is not square");
            }
            Self::RisingDiagonal => vec![rising().swap_remove(rows - 1)],
            Self::FallingDiagonal => vec![falling().swap_remove(rows - 1)],
            Self::MainDiagonal => {
                vec![falling().swap_remove(rows - 1), rising().swap_remove(rows - 1)]
            }
            Self::Diagonal => [falling(), rising()].concat(),
            Self::Neighbours => pairs(shape, &[(0, 1), (1, 0)]),
            Self::KingMove => pairs(shape, &[(0, 1), (1, -1), (1, 0), (1, 1)]),
            Self::KnightMove => pairs(shape, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Self::Cell => shape.cells().map(|cell| Sites::from_slice(&[cell])).collect(),
            Self::Block(block) => blocks(shape, block),
            Self::Run => runs(board),
            Self::Rim => vec![rim(shape)],
            Self::Wall => {
                let mut pairs = pairs(shape, &[(0, 1), (1, 0)]);
                pairs.retain(|pair| board.has_wall(pair[0], pair[1]));
                pairs
            }
            Self::TwoWalls => {
                runs(board).iter().flat_map(|run| over_two_walls(board, run)).collect()
            }
            Self::EqualMarks => {
                equal_marks(board).iter().flat_map(|cells| all_pairs(cells)).collect()
            }
            Self::Crossing => crossings(board).ok_or("crossings: it needs `lines = \"marks\"`")?,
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

pub(super) fn all_pairs(cells: &[Cell]) -> impl Iterator<Item = Sites> {
    let with_later = move |first| (first + 1..cells.len()).map(move |second| [first, second]);
    (0..cells.len()).flat_map(with_later).map(|pair| pair.map(|at| cells[at])[..].into())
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

fn runs(board: &Board) -> Vec<Sites> {
    let mut lists = Vec::new();
    for side in [Side::Right, Side::Down] {
        let starts_run = |&cell: &Cell| board.run_from(cell, side.opposite()).next().is_none();
        for first in board.cells().filter(starts_run) {
            lists.push([first].into_iter().chain(board.run_from(first, side)).collect());
        }
    }
    lists
}

/// Clockwise from the top left corner.
fn rim(shape: Shape) -> Sites {
    let mut cells = Sites::from_slice(&[Cell::new(0)]);
    cells.extend(shape.ray(cells[0], Side::Right.step()));
    cells.extend(shape.ray(cells[cells.len() - 1], Side::Down.step()));
    if shape.rows > 1 && shape.columns > 1 {
        cells.extend(shape.ray(cells[cells.len() - 1], Side::Left.step()));
        cells.extend(shape.ray(cells[cells.len() - 1], Side::Up.step()));
        cells.pop();
    }
    cells
}

fn over_two_walls(board: &Board, run: &[Cell]) -> Vec<Sites> {
    let walls: Vec<usize> =
        (1..run.len()).filter(|&at| board.has_wall(run[at - 1], run[at])).collect();
    walls.array_windows().map(|&[first, second]| run[first - 1..=second].into()).collect()
}

/// For each row or column and each number, the cells where it is printed.
fn equal_marks(board: &Board) -> Vec<Sites> {
    let (mut lists, mut places) = (Vec::<Sites>::new(), HashMap::new());
    for cell in board.marked_cells() {
        let Some(value) = board.mark_in(cell).and_then(|mark| mark.value()) else { continue };
        let (row, column) = board.shape.locate(cell);
        for line in [(Side::Left, row), (Side::Up, column)] {
            let place = *places.entry((line, value)).or_insert(lists.len());
            lists.resize(lists.len().max(place + 1), Sites::new());
            lists[place].push(cell);
        }
    }
    lists
}

fn crossings(board: &Board) -> Option<Vec<Sites>> {
    let shape = board.shape;
    let (mut lists, mut passing) = (Vec::new(), vec![None; shape.area()]);
    for edge in &board.lattice_of(Course::Marks)?.edges {
        let [from, to] = edge.ends;
        let side = if shape.distance(from, to).0 == 0 { Side::Right } else { Side::Down };
        for cell in shape.ray(from, side.step()).take_while(|&cell| cell != to) {
            if let Some(other) = passing[cell].replace(edge.site) {
                lists.push(Sites::from_slice(&[other, edge.site]));
            }
        }
    }
    Some(lists)
}

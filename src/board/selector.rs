//! Selectors: the ways to get from the place of a clue to the sites that its rules are about.

use smallvec::SmallVec;

use super::{
    Along, Board, Cell, Edge, Group, Mark, Point, Print, Side, Sites, Spot, Step, Symbols, along,
};

/// The eight cells round a cell, clockwise.
const RING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

/// Where a selector starts from.
#[derive(Clone, Default)]
pub struct Anchor {
    /// They may be holes.
    pub cells: Sites,
    pub corner: Option<Point>,
    pub heading: Option<Side>,
    /// Whether a cell may be there twice, as on a closed line.
    pub may_repeat: bool,
}

impl From<Sites> for Anchor {
    fn from(cells: Sites) -> Self {
        Self { cells, ..Self::default() }
    }
}

impl Anchor {
    pub fn of(mark: &Mark, board: &Board) -> Self {
        let shape = board.shape;
        let mut anchor = Self::default();
        match mark.spot {
            Spot::Cell(cell) => anchor.cells.push(cell),
            Spot::Cells(ref cells) => {
                anchor.cells = cells.clone();
                anchor.may_repeat = cells.len() > 2;
            }
            Spot::Outside(side, index) => anchor.cells.extend(shape.inwards(side, index)),
            Spot::Corner(corner) => {
                let (row, column) = shape.corners().locate(corner);
                for row in [row.wrapping_sub(1), row] {
                    let cells =
                        [column.wrapping_sub(1), column].map(|column| shape.get(row, column));
                    anchor.cells.extend(cells.into_iter().flatten());
                }
                anchor.corner = Some(corner);
            }
        }
        if let Some(Print::Arrow(_, side)) = mark.print {
            anchor.heading = Some(side);
        }
        anchor
    }
}

/// What one rule is about.
#[derive(Default)]
pub struct Selection {
    pub sites: Sites,
    /// If the sites are those of edges: for each, the symbols that draw its line.
    pub drawn: SmallVec<[Symbols; 4]>,
    /// The cell that they were selected from, if that was one.
    pub from: Option<Cell>,
}

impl Selection {
    /// Holes are left out.
    pub fn of_cells(cells: impl IntoIterator<Item = Cell>, board: &Board) -> Self {
        let sites = cells.into_iter().filter(|&cell| !board.is_hole(cell)).collect();
        Self { sites, ..Self::default() }
    }

    pub fn of_edges<'a>(edges: impl IntoIterator<Item = &'a Edge>) -> Self {
        let (sites, drawn) = edges.into_iter().map(|edge| (edge.site, edge.drawn)).unzip();
        Self { sites, drawn, from: None }
    }
}

/// What `over = …` selects.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Selector {
    /// Short lists out of its cells, taken as a line.
    Along(Along),
    /// The cell with each of its neighbours in turn.
    Sides,
    Neighbours,
    Ring,
    /// The cell, and its row and column up to holes.
    Cross,
    /// The cells where an arrow points, up to the rim.
    Ray,
    /// The cells after it, up to a hole.
    Run(Side),
    /// The list of a group that it is in.
    Own(Group),
    /// The lines that end at it or, if lines run between cells, those that run round it.
    Lines,
    /// Those of its lines that cross a wall, or run along one.
    Walls,
}

impl Selector {
    pub const ALL: [(&str, Self); 21] = [
        ("cells", Self::Along(Along::Cells)),
        ("steps", Self::Along(Along::Steps(1))),
        ("double steps", Self::Along(Along::Steps(2))),
        ("pairs", Self::Along(Along::Pairs)),
        ("mirrored", Self::Along(Along::Mirrored)),
        ("ends", Self::Along(Along::Ends)),
        ("spans", Self::Along(Along::Spans)),
        ("halves", Self::Along(Along::Halves)),
        ("sides", Self::Sides),
        ("neighbours", Self::Neighbours),
        ("ring", Self::Ring),
        ("cross", Self::Cross),
        ("ray", Self::Ray),
        ("run down", Self::Run(Side::Down)),
        ("run across", Self::Run(Side::Right)),
        ("row", Self::Own(Group::Row)),
        ("column", Self::Own(Group::Column)),
        ("box", Self::Own(Group::Box)),
        ("region", Self::Own(Group::Region)),
        ("lines", Self::Lines),
        ("walls", Self::Walls),
    ];

    pub fn selects_lines(self) -> bool {
        matches!(self, Self::Lines | Self::Walls)
    }

    /// Roughly the most cells that it looks at from an anchor, which is known before it does.
    pub fn size(self, anchor: &Anchor, board: &Board) -> usize {
        let from = |&cell: &Cell| match self {
            Self::Own(Group::Region) => {
                let region = board.regions.as_ref().zip(board.region_of(cell));
                region.map_or(0, |(regions, region)| regions.cells[region].len())
            }
            Self::Own(Group::Box) => board.shape.area(),
            Self::Own(_) | Self::Cross | Self::Ray | Self::Run(_) => {
                board.shape.rows + board.shape.columns
            }
            Self::Along(Along::Pairs) => anchor.cells.len().min(along::MOST_PAIRED),
            _ => RING.len(),
        };
        anchor.cells.iter().map(from).sum()
    }

    /// A selection for each rule that is to be made, or why the anchor does not suit.
    pub fn select(self, anchor: &Anchor, board: &Board) -> Result<Vec<Selection>, String> {
        let cells = anchor.cells.iter().copied();
        let of_cells = |cells: &[Cell]| Selection::of_cells(cells.iter().copied(), board);
        match self {
            Self::Lines | Self::Walls => Ok(vec![self.lines(anchor, board)?]),
            Self::Along(along) => {
                Ok(along.lists(&anchor.cells)?.iter().map(|l| of_cells(l)).collect())
            }
            Self::Sides => {
                let sides = cells.flat_map(|cell| board.neighbours(cell).map(move |n| [cell, n]));
                Ok(sides.map(|pair| of_cells(&pair)).collect())
            }
            _ => cells.map(|cell| self.round(cell, anchor, board)).collect(),
        }
    }

    fn round(self, cell: Cell, anchor: &Anchor, board: &Board) -> Result<Selection, String> {
        let shape = board.shape;
        let cells: Sites = match self {
            Self::Neighbours => shape.neighbours(cell).collect(),
            Self::Ring => RING.into_iter().filter_map(|step| shape.step(cell, step)).collect(),
            Self::Cross => {
                let arms = Side::ALL.into_iter().flat_map(|side| board.run_from(cell, side));
                [cell].into_iter().chain(arms).collect()
            }
            Self::Ray => {
                let side =
                    anchor.heading.ok_or("a ray needs a mark with an arrow, such as `2>`")?;
                shape.ray(cell, side.step()).collect()
            }
            Self::Run(side) => board.run_from(cell, side).collect(),
            Self::Own(group) => group.list_of(cell, board)?,
            Self::Lines | Self::Walls | Self::Along(_) | Self::Sides => Sites::new(),
        };
        Ok(Selection { from: Some(cell), ..Selection::of_cells(cells, board) })
    }

    /// An edge that belongs to two of the cells is there twice.
    fn lines(self, anchor: &Anchor, board: &Board) -> Result<Selection, String> {
        let lattice = board.lattice.as_ref().ok_or("this board has no `lines`")?;
        let is_wanted = |edge: &&Edge| match edge.cells {
            [Some(a), Some(b)] if self == Self::Walls => board.has_wall(a, b),
            _ => self == Self::Lines,
        };
        Ok(match anchor.corner {
            Some(_) if lattice.course.joins_cells() => {
                return Err("no line ends at a corner".into());
            }
            Some(corner) => Selection::of_edges(lattice.at_point(corner).filter(is_wanted)),
            None => {
                let edges = anchor.cells.iter().flat_map(|&cell| lattice.at_cell(cell));
                Selection::of_edges(edges.filter(is_wanted))
            }
        })
    }
}

//! What the sheet fixes: the lists of places. These, with their [walks](super::walks), and the
//! [fields](super::field) are all that the interpreter and the grounder share.

use super::datum::{Arguments, Datum, square, way};
use super::expr::Geometry;
use super::{Here, Int};
use crate::board::{Board, Cell, Group, Parameter, Polyomino, Shape, Side, Spot, Square, Step};

/// The most cells of the shapes that `polyominoes` lists.
const LARGEST_POLYOMINO: i32 = 8;

const BY_SIDES: [Step; 2] = [(0, 1), (1, 0)];
const BY_SIDES_OR_CORNERS: [Step; 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub board: &'a Board,
}

impl<'a> Grid<'a> {
    /// The cell on a square, unless that is a hole or off the board.
    pub fn cell(self, square: Square) -> Option<Cell> {
        self.board.shape.at(square).filter(|&cell| !self.board.is_hole(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Square> + use<'a> {
        self.board.cells().map(move |cell| self.board.shape.square(cell))
    }

    /// Why the board lacks what a word asks for. Or else, unless it gives one list of cells, roughly the
    /// squares that it goes through.
    pub fn size(self, word: Geometry, arguments: &Arguments) -> Result<usize, String> {
        let Shape { rows, columns } = self.board.shape;
        let (area, tetrahedral) = (rows * columns, |n: usize| n * (n + 1) * (n + 2) / 6);
        Ok(match (word, arguments.numbers) {
            (Geometry::Regions | Geometry::Region, _) if self.board.regions.is_none() => {
                return Err("this board has no regions: draw them in `regions`".into());
            }
            (Geometry::Boxes, _) => self.board.boxes_or_regions().map(|_| area)?,
            (Geometry::Blocks, [height, width]) if height > 0 && width > 0 => {
                let along = |side: usize, own: usize| (side + 1).saturating_sub(own) * own;
                along(rows, height as usize) * along(columns, width as usize)
            }
            (Geometry::Blocks, _) => return Err("a block is at least 1 each way".into()),
            (Geometry::Polyominoes, [_, cells @ 1..=LARGEST_POLYOMINO]) => area << (2 * cells),
            (Geometry::Polyominoes, _) => {
                return Err(format!("expected 1 to {LARGEST_POLYOMINO} cells"));
            }
            (Geometry::Copies, _) => 8 * arguments.squares.len() * area,
            (Geometry::Rectangles, _) => tetrahedral(rows) * tetrahedral(columns),
            (Geometry::RectanglesOf, _) => {
                let cells = |[from, to]: [Square; 2]| {
                    (to.row - from.row + 1) as usize * (to.column - from.column + 1) as usize
                };
                self.rectangles_of(arguments.square(0)).into_iter().map(cells).sum()
            }
            (Geometry::NextMark, _) => rows.max(columns) / 8,
            (Geometry::Touching, _) => 4 * area,
            (Geometry::Links | Geometry::Sides | Geometry::Walls, _) => 2 * area,
            (Geometry::Rows | Geometry::Columns | Geometry::Regions | Geometry::Stretches, _) => {
                area
            }
            _ => 0,
        })
    }

    #[inline]
    pub fn apply<V: Datum>(self, word: Geometry, arguments: &Arguments) -> V {
        let (board, here, there) = (self.board, arguments.square(0), arguments.square(1));
        let [first, last] = arguments.numbers;
        let mark = |square: Square| board.mark_in(board.shape.at(square)?);
        let number = || mark(here)?.value();
        match word {
            Geometry::At => V::square(square(first, last)),
            Geometry::Go => {
                V::square(square(here.row + last * there.row, here.column + last * there.column))
            }
            Geometry::NextMark => V::square(
                self.stretch(here, there).find(|&it| mark(it).is_some()).unwrap_or_default(),
            ),
            Geometry::Opposite => {
                let side = Side::ALL.into_iter().find(|&side| way(side) == here);
                V::direction(side.map_or(Side::Up, Side::opposite))
            }
            Geometry::Distance => V::number(
                ((here.row - there.row).abs() + (here.column - there.column).abs()).into(),
            ),
            Geometry::Row => V::number(here.row.into()),
            Geometry::Column => V::number(here.column.into()),
            Geometry::Value => V::number(number().unwrap_or(0).into()),
            Geometry::Known => V::number(number().is_some().into()),
            _ => self.list(word, arguments),
        }
    }

    fn list<V: Datum>(self, word: Geometry, arguments: &Arguments) -> V {
        let (board, shape) = (self.board, self.board.shape);
        let (here, there, [first, last]) =
            (arguments.square(0), arguments.square(1), arguments.numbers);
        let cells = |cells: &[Cell]| {
            V::squares(cells.iter().filter(|&&c| !board.is_hole(c)).map(|&c| shape.square(c)))
        };
        let lines = |side: Side| {
            let line = move |index| shape.inwards(side, index).filter(|&cell| !board.is_hole(cell));
            V::list((0..shape.lines_at(side)).map(|i| V::squares(line(i).map(|c| shape.square(c)))))
        };
        let step = |square: &Square| (square.row as isize, square.column as isize);
        let figure = || Polyomino::new(arguments.squares.iter().map(step));
        match word {
            Geometry::Cells => V::squares(self.cells()),
            Geometry::Links => V::list(self.pairs(&BY_SIDES).map(V::link)),
            Geometry::Touching => V::list(self.pairs(&BY_SIDES_OR_CORNERS).map(V::link)),
            Geometry::Sides => V::list(self.sides().map(V::link)),
            Geometry::Walls => {
                V::list(self.pairs(&BY_SIDES).filter(|&link| self.is_wall(link)).map(V::link))
            }
            Geometry::Rows => lines(Side::Left),
            Geometry::Columns => lines(Side::Up),
            Geometry::Stretches => {
                V::list(self.stretches(Side::Right).chain(self.stretches(Side::Down)))
            }
            Geometry::Regions => {
                V::list(Group::Region.lists(board).iter().flatten().map(|r| cells(r)))
            }
            Geometry::Boxes => V::list(
                board.boxes_or_regions().iter().flat_map(|all| &all.cells).map(|b| cells(b)),
            ),
            Geometry::Blocks => V::list(self.blocks(first, last)),
            Geometry::Rectangles => V::list(
                shape.cells().map(|c| shape.square(c)).flat_map(|s| self.blocks(s.row, s.column)),
            ),
            Geometry::Polyominoes => {
                V::list(Polyomino::all(last as usize).iter().flat_map(|shape| self.copies(shape)))
            }
            Geometry::Copies => V::list(self.copies(&figure())),
            Geometry::Shape => standard(&figure()),
            Geometry::RectanglesOf => {
                V::list(self.rectangles_of(here).into_iter().map(|[from, to]| {
                    let row =
                        |row| (from.column..=to.column).map(move |column| Square { row, column });
                    V::squares((from.row..=to.row).flat_map(row))
                }))
            }
            Geometry::Marks => V::squares(board.marked_cells().map(|cell| shape.square(cell))),
            Geometry::Directions => V::list(Side::ALL.map(V::direction)),
            Geometry::Neighbours => V::squares(self.neighbours(here)),
            Geometry::LinksAt => {
                let others = self.neighbours(here).filter(|_| self.cell(here).is_some());
                V::list(others.map(|other| V::link([here.min(other), here.max(other)])))
            }
            Geometry::Region => cells(self.region(here)),
            Geometry::Ray => V::squares(self.ray(here, there)),
            Geometry::Stretch => V::squares(self.stretch(here, there)),
            Geometry::Cross => {
                let mut cross = Vec::with_capacity(16);
                cross.push(V::square(here));
                for side in Side::ALL {
                    self.stretch(here, way(side)).for_each(|square| cross.push(V::square(square)));
                }
                V::list(cross)
            }
            _ => unreachable!("{word:?} is handled by the caller"),
        }
    }

    /// The `here` of a clue. That of a corner is its four squares, clockwise from the top left.
    pub fn here(self, spot: &Spot) -> Here {
        let shape = self.board.shape;
        Here::Several(match spot {
            Spot::Cell(cell) => return Here::One(shape.square(*cell)),
            Spot::Outside(side, index) => {
                shape.inwards(*side, *index).map(|cell| shape.square(cell)).collect()
            }
            Spot::Corner(corner) => {
                let corner = shape.corners().square(*corner);
                [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|step| corner.step(step)).into()
            }
            Spot::Cells(cells) => {
                let cells = cells.iter().filter(|&&cell| !self.board.is_hole(cell));
                cells.map(|&cell| shape.square(cell)).collect()
            }
        })
    }

    pub fn marks<V: Datum>(self, kind: &str) -> V {
        let marks = self.board.marks().iter().filter(|mark| *mark.kind == *kind);
        V::list(marks.map(|mark| self.here(&mark.spot).datum()))
    }

    /// A shape is as the word `shape` gives it.
    pub fn parameter<V: Datum>(self, name: &str) -> V {
        match self.board.parameter(name) {
            Some(Parameter::Shapes(all)) => V::list(all.iter().map(|it| standard(&it.shape))),
            other => V::number(other.and_then(Parameter::number).unwrap_or(0).into()),
        }
    }

    /// The number that a symbol stands for, in the first layer that has it.
    pub fn symbol(self, name: &str) -> Option<Int> {
        let mut alphabets = self.board.layers.iter().map(|layer| &layer.alphabet);
        alphabets.find_map(|alphabet| Some(alphabet.worth(alphabet.find(name)?).into()))
    }
}

/// The one copy of a shape that stands for them all.
fn standard<V: Datum>(shape: &Polyomino) -> V {
    V::squares(shape.canonical().0.iter().map(|&step| square(1, 1).step(step)))
}

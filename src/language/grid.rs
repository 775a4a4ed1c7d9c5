//! What the sheet fixes: the lists of places. These and the [fields](super::field) are all that the
//! interpreter and the grounder share.

use smallvec::SmallVec;

use super::expr::Geometry;
use super::{Here, Int};
use crate::board::{Board, Cell, Group, Polyomino, Shape, Side, Spot, Square, Step};

/// The most cells of the shapes that `polyominoes` lists.
const LARGEST_POLYOMINO: Int = 8;

const BY_SIDES: [Step; 2] = [(0, 1), (1, 0)];
const BY_SIDES_OR_CORNERS: [Step; 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// The values of whoever asks.
pub trait Datum: Sized {
    fn number(number: Int) -> Self;
    fn square(square: Square) -> Self;
    fn direction(side: Side) -> Self;
    fn pair(first: Self, second: Self) -> Self;
    fn list(items: impl IntoIterator<Item = Self>) -> Self;

    fn squares(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::list(squares.into_iter().map(Self::square))
    }

    fn link([a, b]: [Square; 2]) -> Self {
        Self::pair(Self::square(a), Self::square(b))
    }
}

/// The arguments of a word of [`Geometry`], all in a row. A square or a direction is its row and its
/// column, and a list is its squares.
pub type Arguments = SmallVec<[Int; 6]>;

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

    /// Why the board lacks what a word asks for, or else roughly the squares that it gives.
    pub fn size(self, word: Geometry, arguments: &[Int]) -> Result<usize, String> {
        let Shape { rows, columns } = self.board.shape;
        let (area, tetrahedral) = (rows * columns, |n: usize| n * (n + 1) * (n + 2) / 6);
        Ok(match (word, arguments) {
            (Geometry::Regions | Geometry::Region, _) if self.board.regions.is_none() => {
                return Err("this board has no regions: draw them in `regions`".into());
            }
            (Geometry::Boxes, _) => self.board.boxes_or_regions().map(|_| area)?,
            (Geometry::Blocks, &[height, width]) if height < 1 || width < 1 => {
                return Err("a block is at least 1 each way".into());
            }
            (Geometry::Blocks, &[height, width]) => {
                let along = |side: usize, own: Int| (side as Int + 1 - own).max(0) * own;
                (along(rows, height) * along(columns, width)) as usize
            }
            (Geometry::Polyominoes, &[cells @ 1..=LARGEST_POLYOMINO]) => area << (2 * cells),
            (Geometry::Polyominoes, _) => {
                return Err(format!("expected 1 to {LARGEST_POLYOMINO} cells"));
            }
            (Geometry::Copies, _) => 4 * arguments.len() * area,
            (Geometry::Rectangles, _) => tetrahedral(rows) * tetrahedral(columns),
            (Geometry::Region, &[row, column]) => self.region(square(row, column)).len(),
            (Geometry::Ray, &[_, _, 0, _]) => columns,
            (Geometry::Ray, _) => rows,
            (Geometry::Run, &[row, column, down, across]) => {
                self.run(square(row, column), square(down, across)).count()
            }
            (Geometry::Cross, &[row, column]) => {
                let across = |side: Side| self.run(square(row, column), way(side)).count();
                Side::ALL.map(across).iter().sum()
            }
            (Geometry::NextMark, _) => rows.max(columns) / 8,
            (Geometry::Touching, _) => 8 * area,
            (Geometry::Links | Geometry::Sides | Geometry::Walls, _) => 4 * area,
            (_, []) => area,
            _ => arguments.len() / 2,
        })
    }

    #[inline]
    pub fn apply<V: Datum>(self, word: Geometry, arguments: &[Int]) -> V {
        let board = self.board;
        let at = |place: usize| arguments.get(place).copied().unwrap_or(0);
        let (here, there) = (square(at(0), at(1)), square(at(2), at(3)));
        let mark = |square: Square| board.mark_in(board.shape.at(square)?);
        let number = || mark(here)?.value();
        match word {
            Geometry::At => V::square(here),
            Geometry::Go => {
                let onwards = |axis: usize| at(axis).saturating_add(at(axis + 2).saturating_mul(at(4)));
                V::square(square(onwards(0), onwards(1)))
            }
            Geometry::NextMark => {
                V::square(self.run(here, there).find(|&it| mark(it).is_some()).unwrap_or_default())
            }
            Geometry::Opposite => {
                let side = Side::ALL.into_iter().find(|&side| way(side) == here);
                V::direction(side.map_or(Side::Up, Side::opposite))
            }
            Geometry::Distance => V::number((at(0) - at(2)).abs() + (at(1) - at(3)).abs()),
            Geometry::Row => V::number(at(0)),
            Geometry::Column => V::number(at(1)),
            Geometry::Value => V::number(number().unwrap_or(0).into()),
            Geometry::Known => V::number(number().is_some().into()),
            _ => self.list(word, [here, there], arguments),
        }
    }

    fn list<V: Datum>(self, word: Geometry, [here, there]: [Square; 2], arguments: &[Int]) -> V {
        let (board, shape) = (self.board, self.board.shape);
        let cells = |cells: &[Cell]| {
            V::squares(cells.iter().filter(|&&c| !board.is_hole(c)).map(|&c| shape.square(c)))
        };
        let lines = |side: Side| {
            let line = move |index| shape.inwards(side, index).filter(|&cell| !board.is_hole(cell));
            V::list((0..shape.lines_at(side)).map(|i| V::squares(line(i).map(|c| shape.square(c)))))
        };
        let figure =
            || Polyomino::new(arguments.chunks(2).map(|at| (at[0] as isize, at[1] as isize)));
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
            Geometry::Blocks => V::list(self.blocks(here.row, here.column)),
            Geometry::Rectangles => V::list(
                shape.cells().map(|c| shape.square(c)).flat_map(|s| self.blocks(s.row, s.column)),
            ),
            Geometry::Polyominoes => V::list(
                Polyomino::all(here.row as usize).iter().flat_map(|shape| self.copies(shape)),
            ),
            Geometry::Copies => V::list(self.copies(&figure())),
            Geometry::Shape => {
                V::squares(figure().canonical().0.iter().map(|&step| square(1, 1).step(step)))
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
            Geometry::Run => V::squares(self.run(here, there)),
            _ => {
                let mut cross = SmallVec::<[Square; 32]>::from_elem(here, 1);
                Side::ALL.into_iter().for_each(|side| cross.extend(self.run(here, way(side))));
                V::squares(cross)
            }
        }
    }

    /// In reading order.
    pub fn neighbours(self, of: Square) -> impl Iterator<Item = Square> + use<'a> {
        let around = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|step| of.step(step));
        around.into_iter().filter(move |&square| self.cell(square).is_some())
    }

    /// The cells that are one of some steps apart.
    fn pairs(self, steps: &'static [Step]) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let onwards = self.cells().flat_map(|a| steps.iter().map(move |&step| [a, a.step(step)]));
        onwards.filter(move |&[_, b]| self.cell(b).is_some())
    }

    /// The rows or the columns, cut at their holes.
    fn stretches<V: Datum>(self, side: Side) -> impl Iterator<Item = V> + use<'a, V> {
        let before = move |cell: Square| cell.step(side.opposite().step());
        let starts = self.cells().map(before).filter(move |&square| self.cell(square).is_none());
        starts.map(move |start| V::squares(self.run(start, way(side))))
    }

    fn sides(self) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let corners = self.board.shape.corners();
        let before = |b: Square| [[b.step((-1, 0)), b], [b.step((0, -1)), b]];
        let all = corners.cells().flat_map(move |corner| before(corners.square(corner)));
        all.filter(move |side| side.iter().any(|&square| self.cell(square).is_some()))
    }

    fn is_wall(self, [a, b]: [Square; 2]) -> bool {
        self.cell(a).zip(self.cell(b)).is_some_and(|(a, b)| self.board.has_wall(a, b))
    }

    fn region(self, square: Square) -> &'a [Cell] {
        let region = self.cell(square).and_then(|cell| self.board.region_of(cell));
        region.zip(self.board.regions.as_ref()).map_or(&[], |(region, all)| &all.cells[region])
    }

    /// The squares of the board that lie one way from a square, which itself may be off it.
    fn ray(self, from: Square, way: Square) -> impl Iterator<Item = Square> + use<> {
        let shape = self.board.shape;
        let (rows, columns) = (shape.rows as i32, shape.columns as i32);
        let (row, column) = (from.row.clamp(0, rows + 1), from.column.clamp(0, columns + 1));
        let next = move |square: &Square| {
            let next = square.step((way.row as isize, way.column as isize));
            shape.at(next).map(|_| next)
        };
        std::iter::successors(next(&Square { row, column }), next)
    }

    /// A ray as far as the first hole.
    fn run(self, from: Square, way: Square) -> impl Iterator<Item = Square> + use<'a> {
        self.ray(from, way).take_while(move |&square| self.cell(square).is_some())
    }

    fn blocks<V: Datum>(self, rows: i32, columns: i32) -> Vec<V> {
        let shape = self.board.shape;
        if rows as usize > shape.rows || columns as usize > shape.columns {
            return Vec::new();
        }
        let steps = (0..rows as isize).flat_map(|row| (0..columns as isize).map(move |c| (row, c)));
        self.placements(&Polyomino(steps.collect()))
    }

    fn copies<V: Datum>(self, shape: &Polyomino) -> Vec<V> {
        shape.copies().iter().flat_map(|copy| self.placements(copy)).collect()
    }

    fn placements<V: Datum>(self, Polyomino(steps): &Polyomino) -> Vec<V> {
        let (shape, mut placements) = (self.board.shape, Vec::new());
        for corner in shape.cells().map(|cell| shape.square(cell)).filter(|_| !steps.is_empty()) {
            let squares = steps.iter().map(|&step| corner.step(step));
            if squares.clone().rev().all(|square| self.cell(square).is_some()) {
                placements.push(V::squares(squares));
            }
        }
        placements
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

    pub fn parameter(self, name: &str) -> Int {
        let found = self.board.parameters.iter().find(|parameter| parameter.0 == name);
        found.map_or(0, |parameter| parameter.1.into())
    }

    /// The number that a symbol stands for, in the first layer that has it.
    pub fn symbol(self, name: &str) -> Option<Int> {
        let mut alphabets = self.board.layers.iter().map(|layer| &layer.alphabet);
        alphabets.find_map(|alphabet| Some(alphabet.worth(alphabet.find(name)?).into()))
    }
}

fn way(side: Side) -> Square {
    Square::default().step(side.step())
}

/// Far enough off the board, all squares are alike.
fn square(row: Int, column: Int) -> Square {
    const FAR: Int = 1 << 24;
    Square { row: row.clamp(-FAR, FAR) as i32, column: column.clamp(-FAR, FAR) as i32 }
}

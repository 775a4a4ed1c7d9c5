//! The few shapes that the pictures are made of. All text is escaped here, by the library.

use svg::Node;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use crate::board::{Cell, Shape};
use crate::text::{join, printable};

/// The side of a cell. The board's top left corner is at 0, 0.
pub const CELL: i32 = 48;
pub const INK: &str = "#1c1c1c";
pub const FAINT: &str = "#8a8a8a";
/// The colour of what a solution adds to the givens, which are black and bold.
pub const FOUND: &str = "#1f5fbf";

pub type Point = (i32, i32);

pub fn centre(shape: Shape, cell: Cell) -> Point {
    let (row, column) = shape.locate(cell);
    (column as i32 * CELL + CELL / 2, row as i32 * CELL + CELL / 2)
}

/// Where the top left corner of a cell is, or one of the board's corners.
pub fn corner(shape: Shape, cell: Cell) -> Point {
    let (x, y) = centre(shape, cell);
    (x - CELL / 2, y - CELL / 2)
}

#[derive(Clone, Copy)]
pub struct Paint<'a> {
    pub fill: &'a str,
    pub stroke: &'a str,
    pub width: f32,
    pub is_dashed: bool,
}

impl<'a> Paint<'a> {
    pub const fn fill(fill: &'a str) -> Self {
        Self { fill, stroke: "none", width: 0.0, is_dashed: false }
    }

    pub const fn stroke(stroke: &'a str, width: f32) -> Self {
        Self { fill: "none", stroke, width, is_dashed: false }
    }

    pub const fn filled(self, fill: &'a str) -> Self {
        Self { fill, ..self }
    }
}

#[derive(Default)]
pub struct Canvas(pub Group);

impl Canvas {
    /// Lays another canvas on top.
    pub fn add(&mut self, layer: Self) {
        if !layer.0.get_children().is_none_or(Vec::is_empty) {
            self.0.append(layer.0);
        }
    }

    /// Lays on top what another canvas has round 0, 0, at less than half its size.
    pub fn add_small(&mut self, figure: Self, (x, y): Point) {
        self.add(Self(figure.0.set("transform", format!("translate({x} {y}) scale(0.45)"))));
    }

    fn paint(&mut self, mut shape: impl Node, paint: Paint) {
        shape.assign("fill", paint.fill);
        if paint.stroke != "none" {
            shape.assign("stroke", paint.stroke);
            shape.assign("stroke-width", paint.width);
        }
        if paint.is_dashed {
            shape.assign("stroke-dasharray", "3 3");
        }
        self.0.append(shape);
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, radius: i32, paint: Paint) {
        let shape =
            Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height);
        self.paint(shape.set("rx", radius), paint);
    }

    pub fn square(&mut self, (x, y): Point, side: i32, paint: Paint) {
        self.rectangle((x - side / 2, y - side / 2), (side, side), 0, paint);
    }

    /// A closed figure, whose corners are given from its middle.
    pub fn polygon(&mut self, (x, y): Point, corners: &[Point], paint: Paint) {
        let corners = corners.iter().chain(corners.first()).map(|(dx, dy)| (x + dx, y + dy));
        self.lines([corners.collect::<Vec<_>>()], paint);
    }

    pub fn circle(&mut self, (x, y): Point, radius: i32, paint: Paint) {
        self.paint(Circle::new().set("cx", x).set("cy", y).set("r", radius), paint);
    }

    /// Runs of straight lines, as one path.
    pub fn lines<R: AsRef<[Point]>>(&mut self, runs: impl IntoIterator<Item = R>, paint: Paint) {
        self.paint(path(runs), paint);
    }

    pub fn dashes<R: AsRef<[Point]>>(&mut self, runs: impl IntoIterator<Item = R>, paint: Paint) {
        self.lines(runs, Paint { is_dashed: true, ..paint });
    }

    /// Text that starts at a point on its baseline.
    pub fn text(&mut self, (x, y): Point, size: i32, colour: &str, text: &str) {
        self.0.append(
            Text::new(printable(text).collect::<String>())
                .set("x", x)
                .set("y", y)
                .set("font-size", size)
                .set("fill", colour),
        );
    }

    /// Text whose middle is at a point.
    pub fn centred(&mut self, (x, y): Point, size: i32, colour: &str, bold: bool, text: &str) {
        let text = Text::new(printable(text).collect::<String>())
            .set("x", x)
            .set("y", y + size * 36 / 100)
            .set("font-size", size);
        let text = text.set("fill", colour).set("text-anchor", "middle");
        self.0.append(if bold { text.set("font-weight", "bold") } else { text });
    }
}

fn path<R: AsRef<[Point]>>(runs: impl IntoIterator<Item = R>) -> Path {
    let run = |points: R| {
        format!("M{}", join(points.as_ref().iter().map(|(x, y)| format!("{x} {y}")), "L"))
    };
    Path::new().set("d", runs.into_iter().map(run).collect::<String>())
}

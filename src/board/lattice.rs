//! The places where lines may be drawn: edges between points.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Alphabet, Board, Cell, Layer, On, Point, Role, Shape, Side, Site, Symbol, Symbols};

/// What a line joins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Course {
    /// The centres of neighbouring cells.
    Cells,
    /// Each mark, and the next in its row or column.
    Marks,
    /// Neighbouring corners, along the side of a cell.
    Corners,
    /// The same, but not along the rim. They divide the board into areas.
    Borders,
    /// Opposite corners of a cell. The cell's own symbol says which.
    Diagonals,
}

impl Course {
    pub const ALL: [(&str, Self); 5] = [
        ("cells", Self::Cells),
        ("marks", Self::Marks),
        ("corners", Self::Corners),
        ("borders", Self::Borders),
        ("diagonals", Self::Diagonals),
    ];

    /// What the key `on` of a layer calls it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Cells => "links",
            Self::Marks => "spans",
            Self::Corners => "sides",
            Self::Borders => "borders",
            Self::Diagonals => "diagonals",
        }
    }

    /// Whether its points are the centres of cells, rather than corners.
    pub fn joins_cells(self) -> bool {
        matches!(self, Self::Cells | Self::Marks)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Edge {
    /// In reading order.
    pub ends: [Point; 2],
    /// The cells that it joins, or else those that it runs between.
    pub cells: [Option<Cell>; 2],
    /// It has a line when this site holds one of these symbols.
    pub site: Site,
    pub drawn: Symbols,
}

/// Edges, by their place in [`Lattice::edges`].
type Incident = SmallVec<[u32; 4]>;

#[derive(Debug, Clone, PartialEq)]
pub struct Lattice {
    pub course: Course,
    pub points: Shape,
    pub edges: Vec<Edge>,
    at_point: Vec<Incident>,
    at_cell: Vec<Incident>,
}

impl Lattice {
    /// The edges that end at a point.
    pub fn at_point(&self, point: Point) -> impl Iterator<Item = &Edge> + Clone {
        self.at_point[point].iter().map(|&edge| &self.edges[edge as usize])
    }

    /// The edges that end in a cell, or else run along or across it.
    pub fn at_cell(&self, cell: Cell) -> impl Iterator<Item = &Edge> + Clone {
        self.at_cell[cell].iter().map(|&edge| &self.edges[edge as usize])
    }

    pub fn joining(&self, a: Point, b: Point) -> Option<&Edge> {
        self.at_point(a).find(|edge| edge.ends == [a.min(b), a.max(b)])
    }

    /// The edge that joins two cells, or else runs between them.
    pub fn between(&self, a: Cell, b: Cell) -> Option<&Edge> {
        self.at_cell(a).find(|edge| edge.cells == [Some(a.min(b)), Some(a.max(b))])
    }

    /// The edge of a site in the layer of lines.
    pub fn edge_of(&self, site: Site) -> &Edge {
        &self.edges[site.index() - self.edges[0].site.index()]
    }
}

impl Edge {
    /// How many lines it has when its site holds `symbol`.
    pub fn lines(&self, symbol: Symbol) -> usize {
        self.drawn.iter().position(|drawn| drawn == symbol).map_or(0, |below| below + 1)
    }

    pub fn other_end(&self, point: Point) -> Point {
        self.ends[usize::from(self.ends[0] == point)]
    }
}

/// The ends and the cells of an edge.
type Place = ([Point; 2], [Option<Cell>; 2]);

impl Board {
    /// Adds a layer of lines. Holes and marks come first. Diagonals add none, since they are the
    /// symbols of the first.
    pub fn add_lines(
        &mut self,
        name: &str,
        course: Course,
        alphabet: Alphabet,
        role: Role,
    ) -> Result<(), &'static str> {
        let points = if course.joins_cells() { self.shape } else { self.shape.corners() };
        let edges = match course {
            Course::Diagonals => self.diagonals()?,
            Course::Cells | Course::Marks => self.edges(self.links(course), &alphabet),
            Course::Corners | Course::Borders => self.edges(self.sides(course), &alphabet),
        };
        let mut at_point = vec![Incident::new(); points.area()];
        let mut at_cell = vec![Incident::new(); self.shape.area()];
        for (index, edge) in (0..).zip(&edges) {
            edge.ends.iter().for_each(|&end| at_point[end].push(index));
            edge.cells.iter().flatten().for_each(|&cell| at_cell[cell].push(index));
        }
        let lattice = Arc::new(Lattice { course, points, edges, at_point, at_cell });
        if role == Role::Answer && self.lattice.is_none() {
            self.lattice = Some(lattice.clone());
        }
        if course != Course::Diagonals {
            let domains = vec![alphabet.all(); lattice.edges.len()];
            self.add_layer(Layer::new(name, On::Lines(lattice), alphabet, role), domains);
        }
        Ok(())
    }

    fn edges(&self, places: Vec<Place>, alphabet: &Alphabet) -> Vec<Edge> {
        let drawn = alphabet.all().filter(|symbol| alphabet.worth(symbol) != 0);
        let edge = |(site, (ends, cells))| Edge { ends, cells, site: Site::new(site), drawn };
        (self.domains.len()..).zip(places).map(edge).collect()
    }

    fn links(&self, course: Course) -> Vec<Place> {
        let is_end = |&cell: &Cell| course == Course::Cells || self.mark_in(cell).is_some();
        let mut places = Vec::new();
        for from in self.cells().filter(is_end) {
            for side in [Side::Right, Side::Down] {
                if let Some(to) = self.run_from(from, side).find(is_end) {
                    places.push(([from, to], [Some(from), Some(to)]));
                }
            }
        }
        places
    }

    fn sides(&self, course: Course) -> Vec<Place> {
        let (shape, corners) = (self.shape, self.shape.corners());
        let mut places = Vec::new();
        for from in corners.cells() {
            let (row, column) = corners.locate(from);
            let (above, left) = ((row.wrapping_sub(1), column), (row, column.wrapping_sub(1)));
            for (side, before) in [(Side::Right, above), (Side::Down, left)] {
                let Some(to) = corners.step(from, side.step()) else { continue };
                let cells = [shape.get(before.0, before.1), shape.get(row, column)];
                let is_inner = cells.iter().all(|cell| cell.is_some_and(|c| !self.is_hole(c)));
                if is_inner || course == Course::Corners {
                    places.push(([from, to], cells));
                }
            }
        }
        places
    }

    fn diagonals(&self) -> Result<Vec<Edge>, &'static str> {
        let (Some(rising), Some(falling)) = (self.alphabet.find("/"), self.alphabet.find("\\"))
        else {
            return Err("diagonal lines need the symbols `/` and `\\`");
        };
        let mut edges = Vec::new();
        for site in self.cells() {
            let (row, column) = self.shape.locate(site);
            let corner = |down, right| self.shape.corners().cell(row + down, column + right);
            for (symbol, from) in [(rising, 1), (falling, 0)] {
                let ends = [corner(0, from), corner(1, 1 - from)];
                edges.push(Edge {
                    ends,
                    cells: [Some(site), None],
                    site,
                    drawn: Symbols::of(symbol),
                });
            }
        }
        Ok(edges)
    }
}

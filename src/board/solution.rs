//! A filled board.

use std::fmt;
use std::sync::Arc;

use super::{Board, Cell, Course, Edge, Fact, Lattice, Layer, Scope, Site, Symbol, Symbols};

/// A symbol in every cell and, if the puzzle has them, its lines or the layout of its dominoes.
#[derive(Clone, PartialEq)]
pub struct Solution {
    /// One for every site. That of a hole means nothing.
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) board: Arc<Board>,
}

impl Solution {
    /// The names of the symbols, row by row. A hole is `.`.
    pub fn grid(&self) -> Vec<Vec<&str>> {
        let Board { shape, sizes, .. } = &*self.board;
        let mut names: Vec<&str> = shape.cells().map(|cell| self.name_at(cell)).collect();
        if let Some(sizes) = sizes {
            for area in self.bordered_areas() {
                area.iter().for_each(|&cell| names[cell] = &sizes[area.len()]);
            }
        }
        names.chunks(shape.columns).map(<[_]>::to_vec).collect()
    }

    /// The two ends of each line, such as `["A1", "A2"]`. A double line is listed twice, and a corner
    /// has the name of the cell below and to the right of it.
    ///
    /// ```
    /// let puzzle = &puzzlec::read("extends = 'hashi'\nmarks = '2 . 2'")?[0];
    /// let solution = puzzlec::solve(puzzle, &Default::default())?.unwrap();
    /// assert_eq!(solution.lines(), [["A1", "A3"], ["A1", "A3"]]);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn lines(&self) -> Vec<[String; 2]> {
        self.board.lattice.as_ref().map_or(Vec::new(), |lattice| self.lines_in(lattice))
    }

    /// A layer of the answer, by its name in the puzzle file. One on cells has rows, as in
    /// [`grid`](Self::grid), and one of lines has pairs of ends, as in [`lines`](Self::lines).
    /// A hidden layer is `None`, like one that does not exist.
    ///
    /// ```
    /// let text = "format = 2\nsize = [1, 2]\ngivens = '# -'\nlayers.shaded = { on = 'cells' }";
    /// let solution = puzzlec::solve(&puzzlec::read(text)?[0], &Default::default())?.unwrap();
    /// assert_eq!(solution.layer("shaded").unwrap(), [["#", "-"]]);
    /// assert_eq!(solution.layer("digit"), None);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn layer(&self, name: &str) -> Option<Vec<Vec<String>>> {
        self.board.shown_layers().find(|layer| *layer.name == *name).map(|own| self.rows_of(own))
    }

    /// What [`layer`](Self::layer) gives.
    pub(crate) fn rows_of(&self, layer: &Layer) -> Vec<Vec<String>> {
        if let Some(lattice) = layer.lattice() {
            return self.lines_in(lattice).into_iter().map(Vec::from).collect();
        }
        let names: Vec<String> = layer.sites().map(|site| self.name_at(site).into()).collect();
        names.chunks(self.board.shape.columns).map(<[_]>::to_vec).collect()
    }

    /// Whether it shows the same as `other`, whose board may have other marks.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let mut layers = self.board.shown_layers().zip(other.board.shown_layers());
        self.grid() == other.grid() && layers.all(|(a, b)| self.rows_of(a) == other.rows_of(b))
    }

    fn lines_in(&self, lattice: &Lattice) -> Vec<[String; 2]> {
        let copies = |edge: &Edge| {
            std::iter::repeat_n(edge.ends.map(|end| lattice.points.name(end)), self.lines_on(edge))
        };
        lattice.edges.iter().flat_map(copies).collect()
    }

    pub(crate) fn lines_on(&self, edge: &Edge) -> usize {
        edge.lines(self.symbols[edge.site])
    }

    /// Whether the first lines are [`Course::Borders`], and one runs between two neighbours.
    pub(crate) fn has_border(&self, a: Cell, b: Cell) -> bool {
        self.has_line(self.board.lattice_of(Course::Borders), a, b)
    }

    fn has_line(&self, lattice: Option<&Lattice>, a: Cell, b: Cell) -> bool {
        let edge = lattice.and_then(|lattice| lattice.between(a, b));
        edge.is_some_and(|edge| self.lines_on(edge) > 0)
    }

    /// The parts that borders divide the board into.
    pub(crate) fn bordered_areas(&self) -> Vec<Vec<Cell>> {
        let (shape, borders) = (self.board.shape, self.board.borders());
        shape.areas(|cell| !self.board.is_hole(cell), |a, b| !self.has_line(borders, a, b))
    }

    /// Whether a site holds one of `symbols`, as a hole never does.
    pub(crate) fn is_among(&self, site: Site, symbols: Symbols) -> bool {
        (symbols & self.board.domains[site]).contains(self.symbols[site])
    }

    pub(crate) fn fact_at(&self, site: Site) -> Fact {
        Fact { site, symbol: self.symbols[site] }
    }

    /// What makes it this solution and no other. Of twins, only the leading one is listed.
    pub(crate) fn facts_in(&self, scope: Scope) -> impl Iterator<Item = Fact> {
        self.board.layers_in(scope).flat_map(|layer| {
            let facts = layer.sites().filter(|&site| !self.board.is_hole(site));
            let facts = facts.map(|site| self.fact_at(site));
            facts.filter(|&fact| layer.leading(fact) == fact)
        })
    }

    /// Whether it has nothing shaded, placed or drawn.
    pub(crate) fn is_empty(&self) -> bool {
        self.facts_in(Scope::Answer)
            .all(|fact| self.board.alphabet_of(fact.site).is_nothing(fact.symbol))
    }

    pub(crate) fn has(&self, fact: Fact) -> bool {
        self.symbols[fact.site] == fact.symbol
    }

    pub(crate) fn name_at(&self, site: Site) -> &str {
        if self.board.is_hole(site) {
            return ".";
        }
        self.board.alphabet_of(site).name(self.symbols[site])
    }

    pub(crate) fn value_at(&self, site: Site) -> i128 {
        self.board.alphabet_of(site).value(self.symbols[site])
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("grid", &self.grid());
        for layer in self.board.layers_in(Scope::Visible).skip(1) {
            fields.field(
                &layer.name,
                &layer.sites().map(|site| self.name_at(site)).collect::<String>(),
            );
        }
        fields.finish()
    }
}

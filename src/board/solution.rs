//! A filled board.

use std::fmt;
use std::sync::Arc;

use super::{Board, Cell, Course, Edge, Fact, Scope, Site, Symbol, Symbols};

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
        let Some(lattice) = &self.board.lattice else { return Vec::new() };
        let copies = |edge: &Edge| {
            std::iter::repeat_n(edge.ends.map(|end| lattice.points.name(end)), self.lines_on(edge))
        };
        lattice.edges.iter().flat_map(copies).collect()
    }

    pub(crate) fn lines_on(&self, edge: &Edge) -> usize {
        edge.lines(self.symbols[edge.site])
    }

    /// Whether a line of [`Course::Borders`] runs between two neighbours.
    pub(crate) fn has_border(&self, a: Cell, b: Cell) -> bool {
        let edge = self.board.lattice_of(Course::Borders).and_then(|lattice| lattice.between(a, b));
        edge.is_some_and(|edge| self.lines_on(edge) > 0)
    }

    /// The parts that borders divide the board into.
    pub(crate) fn bordered_areas(&self) -> Vec<Vec<Cell>> {
        let shape = self.board.shape;
        shape.areas(|cell| !self.board.is_hole(cell), |a, b| !self.has_border(a, b))
    }

    /// Whether a site holds one of `symbols`, as a hole never does.
    pub(crate) fn is_among(&self, site: Site, symbols: Symbols) -> bool {
        (symbols & self.board.domains[site]).contains(self.symbols[site])
    }

    pub(crate) fn fact_at(&self, site: Site) -> Fact {
        Fact { site, symbol: self.symbols[site] }
    }

    /// What makes it this solution and no other. Of twins, only the leading one is listed.
    pub(crate) fn facts(&self, scope: Scope) -> impl Iterator<Item = Fact> {
        self.board.layers_in(scope).flat_map(|layer| {
            let facts = layer.sites().filter(|&site| !self.board.is_hole(site));
            let facts = facts.map(|site| self.fact_at(site));
            facts.filter(|&fact| layer.leading(fact) == fact)
        })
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
        for layer in &self.board.layers[1..] {
            fields.field(
                &layer.name,
                &layer.sites().map(|site| self.name_at(site)).collect::<String>(),
            );
        }
        fields.finish()
    }
}

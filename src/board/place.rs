//! What people call a site, or a list of them.

use super::{Board, Cell, Fact, On, Regions, Site, row_name};
use crate::text::join;

impl Board {
    /// "row C", "box 4" or "the whole board", if `cells` are just that, in reading order.
    pub fn landmark(&self, cells: &[Cell]) -> Option<String> {
        let shape = self.shape;
        let first = *cells.first().filter(|_| cells.len() > 1 && cells.is_sorted())?;
        cells.last().filter(|&&last| self.is_cell(last))?;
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
        if let Some(Regions { labels, of_cell, cells: members }) = &self.regions
            && let Some(region) = of_cell[first]
            && members[region][..] == *cells
        {
            return Some(format!("region {}", labels[region]));
        }
        let size = self.boxes?;
        let number = |(r, c)| r / size.rows * (shape.columns / size.columns) + c / size.columns + 1;
        let own = number((row, column));
        fills(size.area(), &|at| number(at) == own).then(|| format!("box {own}"))
    }

    /// What to call `sites`: a landmark, or else their names.
    pub fn place(&self, sites: &[Site]) -> String {
        self.landmark(sites).unwrap_or_else(|| join(sites.iter().map(|&site| self.name(site)), " "))
    }

    /// The cell of a site, or one that it touches.
    pub fn nearest_cell(&self, site: Site) -> Cell {
        let layer = self.layer_of(site);
        let nearest = match &layer.on {
            On::Cells | On::Pieces => Some(self.cell_of(site)),
            On::Lines(lattice) => lattice.edge_of(site).cells.into_iter().flatten().last(),
            On::Listed(listed) => {
                let squares = &listed.places[site.index() - layer.range.start];
                squares.iter().find_map(|&square| self.shape.at(square))
            }
        };
        nearest.unwrap_or(Cell::new(0))
    }

    /// "C4" for a site in a cell, and "C4-C5" for a line.
    pub fn name(&self, site: Site) -> String {
        let layer = self.layer_of(site);
        match &layer.on {
            On::Cells | On::Pieces => self.shape.name(self.cell_of(site)),
            On::Lines(lattice) => lattice.points.names(&lattice.edge_of(site).ends, "-"),
            On::Listed(listed) => join(&listed.places[site.index() - layer.range.start], "-"),
        }
    }

    /// Its name in DIMACS: `A1=5` in the first layer, and else such as `line(A1,A2)=1`.
    pub fn fact_name(&self, fact @ Fact { site, symbol }: Fact) -> String {
        let layer = self.layer_of(site);
        match (&layer.on, layer.twin(fact)) {
            (On::Pieces, None) => format!("single({})", self.name(site)),
            (On::Pieces, Some(twin)) => {
                format!("domino({},{})", self.name(site), self.name(twin.site))
            }
            _ => format!("{}={}", self.site_in_facts(site), layer.alphabet.name(symbol)),
        }
    }

    /// What stands before the `=` in those.
    pub fn site_in_facts(&self, site: Site) -> String {
        if self.is_cell(site) {
            return self.name(site);
        }
        format!("{}({})", self.layer_of(site).name, self.name(site).replace('-', ","))
    }
}

//! The cuts that hold areas to the sizes that their cells claim.

use crate::board::{Cell, Shape};
use crate::cnf::{Cnf, Lit, Model};
use crate::encoder::{Cuts, Encoder, Graph, Reach};

pub struct SizeCuts {
    pub shape: Shape,
    /// The cells, linked where no border parts them.
    pub graph: Graph,
    pub listed: Vec<usize>,
    /// For each cell, that it has each listed size, and last that it has another.
    pub has: Vec<Vec<Lit>>,
}

impl SizeCuts {
    /// The listed sizes, and then the least that any other can be.
    fn sizes(&self) -> impl Iterator<Item = usize> {
        let other = (1..).find(|size| self.listed.binary_search(size).is_err());
        self.listed.iter().copied().chain(other)
    }

    /// The cells beside an area.
    fn outline(&self, area: &[usize], labels: &[u32]) -> Vec<usize> {
        let links = area.iter().flat_map(|&cell| self.graph.links(cell));
        let mut cells: Vec<usize> =
            links.map(|link| link.0).filter(|&c| labels[c] != labels[area[0]]).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The literals of which one is true unless these very cells are an area.
    fn changes(&self, area: &[usize], labels: &[u32], model: &Model) -> Vec<Lit> {
        let mut lits = Vec::new();
        for &cell in area {
            for (next, is_open) in self.graph.links(cell) {
                if labels[next] != labels[cell] {
                    lits.push(is_open);
                } else if cell < next && model.holds(is_open) {
                    lits.push(!is_open);
                }
            }
        }
        lits
    }
}

impl Cuts for SizeCuts {
    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        for (place, size) in self.sizes().enumerate() {
            let has = |cell: usize| self.has[cell].get(place).copied().unwrap_or(Lit::FALSE);
            self.deduce_room(size, has, known, lemmas);
            if place < self.listed.len() {
                self.deduce_full(size, has, known, lemmas);
            }
        }
    }

    fn literals(&self) -> Vec<Lit> {
        [self.graph.literals(), self.has.concat()].concat()
    }

    /// Each size that a clue names takes at least one area, which leaves only so many cells to spare.
    /// Of a size that is larger than that, there is no further area.
    fn close(&self, encoder: &mut Encoder) {
        let cells_with = |place: usize| -> Vec<Lit> {
            self.has.iter().map(|has| has.get(place).copied().unwrap_or(Lit::FALSE)).collect()
        };
        let sizes = self.sizes().enumerate();
        let named = sizes.filter(|&(place, _)| cells_with(place).contains(&Lit::TRUE));
        let taken: usize = named.map(|(_, size)| size).sum();
        let spare = encoder.board.cells().count().saturating_sub(taken);
        for (place, size) in self.sizes().enumerate().filter(|&(_, size)| size > spare) {
            let cells = cells_with(place);
            if !cells.contains(&Lit::TRUE) {
                cells.into_iter().for_each(|has_size| encoder.clause([!has_size]));
                continue;
            }
            let mut graph = Graph::new(cells);
            self.shape.pairs().for_each(|[a, b]| graph.link(a.index(), b.index(), Lit::TRUE));
            if graph.is_small() {
                encoder.cardinality(graph.nodes.iter().copied(), |count| count == size);
                encoder.connected(graph);
            }
        }
    }

    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let (areas, labels) = self.graph.components(model);
        for area in &areas {
            let Some(place) = self.has[area[0]].iter().position(|&lit| model.holds(lit)) else {
                continue;
            };
            let claims = |&cell: &usize| self.has[cell][place];
            match self.listed.get(place) {
                Some(&size) if area.len() < size => {
                    let outline = self.outline(area, &labels);
                    let is_sure = area.iter().any(|cell| claims(cell) == Lit::TRUE);
                    for cell in area.iter().filter(|cell| !is_sure || claims(cell) == Lit::TRUE) {
                        cuts.add(outline.iter().map(claims).chain([!claims(cell)]));
                    }
                }
                Some(&size) if area.len() > size => {
                    // Any connected cells that are one too many will do, so try some from each end.
                    let last = self.graph.flood(
                        area[area.len() - 1],
                        model,
                        &mut vec![0; labels.len()],
                        1,
                    );
                    cuts.add(area[..=size].iter().map(|cell| !claims(cell)));
                    if area.len() > size + 1 {
                        cuts.add(last[..=size].iter().map(|cell| !claims(cell)));
                    }
                }
                Some(_) => {}
                None if self.listed.contains(&area.len()) => {
                    cuts.add(
                        self.changes(area, &labels, model).into_iter().chain([!claims(&area[0])]),
                    );
                }
                None => self.cut_unlisted(area, &areas, &labels, model, cuts),
            }
        }
    }
}

impl SizeCuts {
    /// Cells that are walled in with too few others do not have this size.
    fn deduce_room(
        &self,
        size: usize,
        has: impl Fn(usize) -> Lit,
        known: &Model,
        lemmas: &mut Cnf,
    ) {
        if size == 1 {
            return;
        }
        let mut is_done = vec![false; self.has.len()];
        for first in 0..self.has.len() {
            if is_done[first] || known.holds(!has(first)) {
                continue;
            }
            let reach = Reach::new(&self.graph, &has, first, usize::MAX, known);
            for &cell in &reach.nodes {
                is_done[cell] = true;
                if reach.nodes.len() < size {
                    lemmas.add(reach.walls.iter().copied().chain([!has(cell)]));
                }
            }
        }
    }

    /// Beside so many cells of this size that hang together, no other has it.
    fn deduce_full(
        &self,
        size: usize,
        has: impl Fn(usize) -> Lit,
        known: &Model,
        lemmas: &mut Cnf,
    ) {
        let is_in = |cell: Cell| known.holds(has(cell.index()));
        for area in
            self.shape.areas(is_in, |_, _| true).into_iter().filter(|area| area.len() >= size)
        {
            let full = &area[..size];
            for next in full.iter().flat_map(|&cell| self.shape.neighbours(cell)) {
                if !full.contains(&next) && !known.holds(!has(next.index())) {
                    lemmas.add(full.iter().chain([&next]).map(|cell| !has(cell.index())));
                }
            }
        }
    }

    /// No clause keeps a border from lying inside such an area, or between it and one of its size.
    fn cut_unlisted(
        &self,
        area: &[usize],
        areas: &[Vec<usize>],
        labels: &[u32],
        model: &Model,
        cuts: &mut Cnf,
    ) {
        for &cell in area {
            for next in self.shape.neighbours(Cell::new(cell)).map(Cell::index) {
                let is_open = self
                    .graph
                    .links(cell)
                    .find(|link| link.0 == next)
                    .map_or(Lit::FALSE, |link| link.1);
                let Some(other) = (labels[next] as usize).checked_sub(1).map(|label| &areas[label])
                else {
                    continue;
                };
                if model.holds(is_open) || other.len() != area.len() {
                    continue;
                }
                let mut lits = self.changes(area, labels, model);
                if labels[next] == labels[cell] {
                    lits.push(is_open);
                } else {
                    lits.extend(self.changes(other, labels, model));
                }
                return cuts.add(lits);
            }
        }
    }
}

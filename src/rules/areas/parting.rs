//! Borders part the board into areas, and none is left loose inside one.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::board::{Lattice, Site, Sites};
use crate::cnf::{Cnf, Lit, Model};
use crate::encoder::{Cuts, Effort, Encoder, Graph};
use crate::narrow::Tier;
use crate::rules::Constraint;

#[derive(Debug, Clone, PartialEq)]
pub struct Parting(pub Arc<Lattice>);

impl Eq for Parting {}

impl Hash for Parting {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.edges.len().hash(state);
    }
}

impl Constraint for Parting {
    fn sites(&self) -> &[Site] {
        &[]
    }

    /// No border ends amid four cells. The rest is cuts, or else a colour for each cell that changes
    /// just at borders. Four colours are enough for any map.
    fn lower(&self, encoder: &mut Encoder) {
        let (Self(lattice), shape) = (self, encoder.board.shape);
        for point in lattice.points.cells().filter(|&point| lattice.at_point(point).count() == 4) {
            let around: Sites = lattice.at_point(point).map(|edge| edge.site).collect();
            encoder.topic(Effort::Usual, &around, || "no border has a loose end".into());
            let borders: Vec<Lit> =
                lattice.at_point(point).map(|edge| encoder.is_drawn(edge)).collect();
            for (place, &border) in borders.iter().enumerate() {
                encoder
                    .implies(border, borders[..place].iter().chain(&borders[place + 1..]).copied());
            }
        }
        encoder.topic(Effort::Usual, &[], || "no border lies inside an area".into());
        let mut graph = Graph::new(vec![Lit::TRUE; shape.area()]);
        let mut borders = Vec::new();
        for edge in &lattice.edges {
            let ([Some(a), Some(b)], border) = (edge.cells, encoder.is_drawn(edge)) else {
                continue;
            };
            graph.link(a.index(), b.index(), !border);
            borders.push((a.index(), b.index(), border));
        }
        if encoder.style.is_lazy {
            return encoder.lazily(Loose { graph, borders });
        }
        let colours: Vec<Vec<Lit>> = shape.cells().map(|_| encoder.binary(2)).collect();
        for (a, b, border) in borders {
            encoder.equals(!border, &colours[a], &colours[b]);
            encoder.differs(border, &colours[a], &colours[b]);
        }
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}

/// If there is a border between two cells, there is one on any other way between them too.
struct Loose {
    graph: Graph,
    borders: Vec<(usize, usize, Lit)>,
}

impl Loose {
    /// Each takes a search, so only so many are cut in a round.
    const MOST: usize = 64;

    /// The links of a shortest way that is open in `model`.
    fn way(&self, from: usize, to: usize, model: &Model) -> Vec<Lit> {
        let (mut queue, mut done) = (vec![from], 0);
        let mut back = HashMap::from([(from, (from, Lit::TRUE))]);
        while let Some(&node) = queue.get(done).filter(|_| !back.contains_key(&to)) {
            for (next, link) in self.graph.links(node).filter(|link| model.holds(link.1)) {
                back.entry(next).or_insert_with(|| {
                    queue.push(next);
                    (node, link)
                });
            }
            done += 1;
        }
        let steps = std::iter::successors(back.get(&to), |(node, _)| {
            back.get(node).filter(|_| *node != from)
        });
        steps.map(|step| step.1).collect()
    }
}

impl Cuts for Loose {
    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let labels = self.graph.components(model).1;
        let is_loose = |&&(a, b, border): &&(usize, usize, Lit)| {
            labels[a] == labels[b] && !model.holds(!border)
        };
        for &(a, b, border) in self.borders.iter().filter(is_loose).take(Self::MOST) {
            cuts.add(self.way(a, b, model).into_iter().map(|is_open| !is_open).chain([!border]));
        }
    }

    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        self.cut(known, lemmas);
    }

    fn literals(&self) -> Vec<Lit> {
        self.graph.literals()
    }
}

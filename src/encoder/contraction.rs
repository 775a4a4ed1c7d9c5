//! Closed formulas for "hangs together" and "has no cycle", by vertex elimination.
//!
//! A node is taken out, and the paths through it become links between its neighbours (compare
//! Rankooh and Rintanen, 2022). All of that is gates, so it adds no model. It is quadratic in the
//! number of a node's neighbours, so once all that are left have many, they form a tree of arcs
//! that lead to lower ranks instead. Only boards of more than about 12×12 cells leave any.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{Encoder, Graph};
use crate::cnf::Lit;

pub(super) const MOST_NEIGHBOURS: usize = 16;

/// The neighbours of a node, each with the literal that both are there and are linked.
type Around = BTreeMap<usize, Lit>;

/// What is left of a graph.
struct Contraction {
    links: Vec<Around>,
    is_out: Vec<bool>,
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    most_neighbours: usize,
}

impl Contraction {
    fn new(graph: &Graph, most_neighbours: usize, encoder: &mut Encoder) -> Self {
        let nodes = graph.nodes.len();
        let (links, is_out) = (vec![Around::new(); nodes], vec![false; nodes]);
        let mut this = Self { links, is_out, queue: BinaryHeap::new(), most_neighbours };
        for a in 0..nodes {
            for (b, link) in graph.links(a).filter(|&(b, _)| a < b) {
                let is_linked = encoder.all_of([link, graph.nodes[a], graph.nodes[b]]);
                this.add_path(a, b, [is_linked, Lit::TRUE], encoder);
            }
        }
        (0..nodes).for_each(|node| this.enqueue(node));
        this
    }

    fn link(&self, a: usize, b: usize) -> Lit {
        self.links[a].get(&b).copied().unwrap_or(Lit::FALSE)
    }

    /// `a` and `b` are also linked if both `steps` are true.
    fn add_path(&mut self, a: usize, b: usize, steps: [Lit; 2], encoder: &mut Encoder) {
        let link = encoder.or_both(self.link(a, b), steps);
        self.links[a].insert(b, link);
        self.links[b].insert(a, link);
    }

    fn enqueue(&mut self, node: usize) {
        self.queue.push(Reverse((self.links[node].len(), node)));
    }

    /// Takes out a node with the fewest neighbours, and has `bridge` link those.
    fn take(
        &mut self,
        kept: Option<usize>,
        bridge: impl FnOnce(&mut Self, &[(usize, Lit)]),
    ) -> Option<(usize, Around)> {
        let node = loop {
            let Reverse((degree, node)) = self.queue.pop()?;
            if degree > self.most_neighbours {
                return None;
            } else if degree == self.links[node].len() && !self.is_out[node] && kept != Some(node) {
                break node;
            }
        };
        self.is_out[node] = true;
        let around = std::mem::take(&mut self.links[node]);
        for &next in around.keys() {
            self.links[next].remove(&node);
        }
        bridge(self, &Vec::from_iter(around.clone()));
        around.keys().for_each(|&next| self.enqueue(next));
        Some((node, around))
    }

    /// For each node, an arc along each of its links, which leads to a lower rank if it is true.
    fn arcs(&self, encoder: &mut Encoder) -> Vec<Around> {
        let left = self.links.iter().filter(|around| !around.is_empty()).count();
        let bits = left.next_power_of_two().ilog2() as usize;
        let rank = |around: &Around| encoder.binary(if around.is_empty() { 0 } else { bits });
        let ranks: Vec<Vec<Lit>> = self.links.iter().map(rank).collect();
        let mut arcs = vec![Around::new(); self.links.len()];
        for (from, around) in self.links.iter().enumerate() {
            for (&to, &link) in around {
                let arc = encoder.cnf.variable();
                encoder.implies(arc, [link]);
                if let Some(&back) = arcs[to].get(&from) {
                    encoder.clause([!arc, !back]);
                }
                if encoder.has_room(0) {
                    encoder.exceeds(arc, &ranks[from], &ranks[to]);
                }
                arcs[from].insert(to, arc);
            }
        }
        arcs
    }
}

impl Encoder<'_> {
    /// Each node that is there has a link to one that stays longer, unless none of those is there.
    /// A node that is sure to be there stays to the end, which settles that question.
    pub(super) fn contract_to_one(&mut self, graph: &Graph, most_neighbours: usize) {
        let root = graph.nodes.iter().position(|&node| node == Lit::TRUE);
        let mut rest = Contraction::new(graph, most_neighbours, self);
        let mut order = Vec::new();
        while self.has_room(0)
            && let Some(taken) = rest.take(root, |rest, around| {
                for (place, &(a, to_a)) in around.iter().enumerate() {
                    for &(b, to_b) in &around[place + 1..] {
                        rest.add_path(a, b, [to_a, to_b], self);
                    }
                }
            })
        {
            order.push(taken);
        }
        let arcs = rest.arcs(self).into_iter().enumerate();
        order.extend(arcs.filter(|&(node, _)| !rest.is_out[node] && root != Some(node)));
        let mut has_later = Lit::constant(root.is_some());
        for (node, onwards) in order.into_iter().rev() {
            self.implies(graph.nodes[node], onwards.into_values().chain([!has_later]));
            has_later = self.any_of([has_later, graph.nodes[node]]);
        }
    }

    /// A node merges into the first neighbour that it is linked to, which must not be linked to
    /// another of them already. In what is left, each link is the one arc that leaves either end.
    pub(super) fn contract_without_cycle(&mut self, graph: &Graph, most_neighbours: usize) {
        for node in 0..graph.nodes.len() {
            for (place, (next, link)) in graph.links(node).enumerate() {
                let twins = graph.links(node).take(place).filter(|twin| twin.0 == next);
                twins.for_each(|(_, twin)| self.clause([!link, !twin]));
            }
        }
        let mut rest = Contraction::new(graph, most_neighbours, self);
        while self.has_room(0) && rest.take(None, |rest, around| self.merge(rest, around)).is_some()
        {
        }
        let arcs = rest.arcs(self);
        for (from, leaving) in arcs.iter().enumerate() {
            self.at_most_one(leaving.values().copied());
            for (&to, &arc) in leaving.range(from..) {
                self.implies(rest.link(from, to), [arc, arcs[to][&from]]);
            }
        }
    }

    fn merge(&mut self, rest: &mut Contraction, around: &[(usize, Lit)]) {
        for (place, &(a, to_a)) in around.iter().enumerate().rev().skip(1) {
            let earlier = around[..place].iter().map(|&(_, link)| !link);
            let is_first = self.all_of(earlier.chain([to_a]));
            for &(b, to_b) in &around[place + 1..] {
                self.clause([!is_first, !to_b, !rest.link(a, b)]);
                rest.add_path(a, b, [is_first, to_b], self);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::encoder::tests::{models, with_encoder};

    /// How many graphs on five nodes meet a demand. If all nodes are taken out, it counts whole models.
    fn graphs(most: usize, demand: fn(&mut Encoder, &Graph, usize)) -> usize {
        let mut lits = Vec::new();
        let cnf = with_encoder(|encoder| {
            let mut graph = Graph::new(vec![Lit::TRUE; 5]);
            for (a, b) in (0..25).map(|pair| (pair / 5, pair % 5)).filter(|(a, b)| a < b) {
                lits.push(encoder.cnf.variable());
                graph.link(a, b, lits[lits.len() - 1]);
            }
            demand(encoder, &graph, most);
            if most == 4 {
                let all = encoder.cnf.variables();
                lits = (1..=all as i64).filter_map(|number| Lit::numbered(number, all)).collect();
            }
        });
        models(cnf, &lits).len()
    }

    #[test]
    fn five_nodes_have_728_connected_graphs_and_291_forests() {
        for most in [0, 4] {
            assert_eq!(
                graphs(most, |encoder, graph, most| encoder.contract_to_one(graph, most)),
                728
            );
            assert_eq!(
                graphs(most, |encoder, graph, most| encoder.contract_without_cycle(graph, most)),
                291
            );
        }
    }

    #[test]
    fn a_3x3_grid_has_218_connected_sets_of_cells_however_many_are_taken_out() {
        for most in [0, 2, 4] {
            let mut cells = Vec::new();
            let cnf = with_encoder(|encoder| {
                cells = encoder.binary(9);
                let mut graph = Graph::new(cells.clone());
                (0..6).for_each(|cell| graph.link(cell, cell + 3, Lit::TRUE));
                (0..9).filter(|cell| cell % 3 < 2).for_each(|c| graph.link(c, c + 1, Lit::TRUE));
                encoder.contract_to_one(&graph, most);
                encoder.clause(cells.clone());
            });
            assert_eq!(models(cnf, &cells).len(), 218);
        }
    }
}

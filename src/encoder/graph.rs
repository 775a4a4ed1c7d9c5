//! Graphs whose nodes and links are literals, and what can be demanded of their shape.
//!
//! Each demand has two forms. The eager one is a closed formula. The lazy one starts from a few
//! clauses, and adds [`Cuts`](super::Cuts) only where a model breaks it.

use smallvec::SmallVec;

use super::Encoder;
use super::contraction::MOST_NEIGHBOURS;
use super::cuts::{Connected, Forest, Sized};
use crate::cnf::{Lit, Model};

/// Up to so many nodes, counting them outright is cheaper than cuts.
const FEW_NODES: usize = 12;

/// Up to so many, a closed formula is of a size that the embedded solver can use.
pub(super) const MOST_CLOSED: usize = 200;

/// A node is there if its literal is true. A link is, if its own literal and both its nodes are.
#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Lit>,
    pub(super) links: Vec<SmallVec<[(u32, Lit); 4]>>,
}

impl Graph {
    pub fn new(nodes: Vec<Lit>) -> Self {
        Self { links: vec![SmallVec::new(); nodes.len()], nodes }
    }

    pub fn link(&mut self, a: usize, b: usize, lit: Lit) {
        if ![lit, self.nodes[a], self.nodes[b]].contains(&Lit::FALSE) {
            self.links[a].push((b as u32, lit));
            self.links[b].push((a as u32, lit));
        }
    }

    /// Whether it has few enough nodes to be closed when cuts fail.
    pub fn is_small(&self) -> bool {
        self.nodes.iter().filter(|&&node| node != Lit::FALSE).count() <= MOST_CLOSED
    }

    /// Adds a node that is always there, with a link to each of `nodes`.
    pub fn add_hub(&mut self, nodes: impl IntoIterator<Item = usize>) {
        self.nodes.push(Lit::TRUE);
        self.links.push(SmallVec::new());
        nodes.into_iter().for_each(|node| self.link(self.nodes.len() - 1, node, Lit::TRUE));
    }

    pub fn links(&self, node: usize) -> impl Iterator<Item = (usize, Lit)> + Clone {
        self.links[node].iter().map(|&(other, lit)| (other as usize, lit))
    }

    /// The nodes that `model` joins to `first`, nearest first. They are given `label`.
    pub fn flood(&self, first: usize, model: &Model, labels: &mut [u32], label: u32) -> Vec<usize> {
        let (mut reached, mut done) = (vec![first], 0);
        labels[first] = label;
        while let Some(&node) = reached.get(done) {
            for (next, lit) in self.links(node) {
                if labels[next] != label && model.holds(lit) && model.holds(self.nodes[next]) {
                    labels[next] = label;
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached
    }

    /// The components that `model` leaves, and each node's place among them, counting from 1.
    pub fn components(&self, model: &Model) -> (Vec<Vec<usize>>, Vec<u32>) {
        let (mut components, mut labels) = (Vec::new(), vec![0; self.nodes.len()]);
        for first in 0..self.nodes.len() {
            if labels[first] == 0 && model.holds(self.nodes[first]) {
                components.push(self.flood(first, model, &mut labels, components.len() as u32 + 1));
            }
        }
        (components, labels)
    }
}

impl Encoder<'_> {
    /// The nodes that are there hang together.
    pub fn connected(&mut self, graph: Graph) {
        self.one_component(graph, false);
    }

    /// The same, for a graph in which every node has two links.
    pub fn one_cycle(&mut self, graph: Graph) {
        self.one_component(graph, true);
    }

    /// The nodes that are there hang together, and are so many. The first is always there.
    pub fn connected_of_size(&mut self, graph: Graph, size: usize) {
        debug_assert_eq!(graph.nodes[0], Lit::TRUE);
        if self.style.is_lazy && graph.nodes.len() > FEW_NODES {
            self.lazily(Sized { graph: graph.clone(), size });
        } else {
            self.cardinality(graph.nodes.iter().copied(), |count| count == size);
        }
        self.connected(graph);
    }

    fn one_component(&mut self, graph: Graph, is_cycle: bool) {
        if self.style.is_lazy {
            let cuts = Connected::seeded(graph, is_cycle, self);
            self.lazily(cuts);
        } else {
            self.contract_to_one(&graph, MOST_NEIGHBOURS);
        }
    }

    /// The links close no cycle, in a graph whose nodes are all there.
    pub fn forest(&mut self, graph: Graph) {
        if self.style.is_lazy {
            self.lazily(Forest(graph));
        } else {
            self.contract_without_cycle(&graph, MOST_NEIGHBOURS);
        }
    }
}

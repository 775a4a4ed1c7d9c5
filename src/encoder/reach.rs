//! What a graph's demands come to while only some of its literals are known, as they are in a hint.

use super::Graph;
use crate::cnf::{Cnf, Lit, Model};

/// The nodes that may yet be joined to one.
pub struct Reach {
    /// Nearest first.
    pub nodes: Vec<usize>,
    /// The false literals that keep it from going further.
    pub walls: Vec<Lit>,
    is_reached: Vec<bool>,
}

impl Reach {
    /// Goes at most so many `steps` from `first`, where `node` gives the literal of each node.
    pub fn new(
        graph: &Graph,
        node: impl Fn(usize) -> Lit,
        first: usize,
        steps: usize,
        known: &Model,
    ) -> Self {
        let (mut nodes, mut walls) = (vec![first], Vec::new());
        let mut is_reached = vec![false; graph.nodes.len()];
        is_reached[first] = true;
        let mut layer = 0..1;
        for _ in 0..steps.min(graph.nodes.len()) {
            for at in layer.clone() {
                for (next, link) in graph.links(nodes[at]) {
                    match [link, node(next)].into_iter().find(|&lit| known.holds(!lit)) {
                        _ if is_reached[next] => {}
                        Some(wall) => walls.push((wall, next)),
                        None => {
                            is_reached[next] = true;
                            nodes.push(next);
                        }
                    }
                }
            }
            layer = layer.end..nodes.len();
            if layer.is_empty() {
                break;
            }
        }
        // A wall that there is a way round still lengthens the way, if steps are counted.
        walls.retain(|&(_, behind)| steps < usize::MAX || !is_reached[behind]);
        Self { nodes, walls: walls.into_iter().map(|wall| wall.0).collect(), is_reached }
    }

    /// The nodes beyond it that are not known to be absent.
    pub fn beyond<'a>(&'a self, graph: &'a Graph, known: &'a Model) -> impl Iterator<Item = usize> {
        (0..graph.nodes.len())
            .filter(|&node| !self.is_reached[node] && !known.holds(!graph.nodes[node]))
    }
}

impl Graph {
    pub fn literals(&self) -> Vec<Lit> {
        let links = (0..self.nodes.len()).flat_map(|node| self.links(node).map(|link| link.1));
        self.nodes.iter().copied().chain(links).collect()
    }

    /// A node that is walled off from one that is there is absent.
    pub(super) fn deduce_connected(&self, known: &Model, lemmas: &mut Cnf) {
        let Some(first) = self.nodes.iter().position(|&node| known.holds(node)) else { return };
        let reach = |from| Reach::new(self, |node| self.nodes[node], from, usize::MAX, known);
        let near = reach(first);
        let mut is_done = vec![false; self.nodes.len()];
        for other in near.beyond(self, known) {
            if is_done[other] {
                continue;
            }
            let far = reach(other);
            let walls = if far.nodes.len() < near.nodes.len() { &far.walls } else { &near.walls };
            for &node in &far.nodes {
                is_done[node] = true;
                lemmas.add(walls.iter().copied().chain([!self.nodes[first], !self.nodes[node]]));
            }
        }
    }

    /// The first node needs room for `size` nodes, has none that are too far away, and takes no more.
    pub(super) fn deduce_size(&self, size: usize, known: &Model, lemmas: &mut Cnf) {
        let there = self.nodes.iter().filter(|&&node| known.holds(node));
        let full: Vec<Lit> = there.take(size).map(|&node| !node).collect();
        if full.len() == size {
            for &node in
                self.nodes.iter().filter(|&&node| !full.contains(&!node) && !known.holds(!node))
            {
                lemmas.add(full.iter().copied().chain([!node]));
            }
        }
        let reach = Reach::new(self, |node| self.nodes[node], 0, size - 1, known);
        if reach.nodes.len() < size {
            lemmas.add(reach.walls.iter().copied());
        }
        for node in reach.beyond(self, known) {
            lemmas.add(reach.walls.iter().copied().chain([!self.nodes[node]]));
        }
    }
}

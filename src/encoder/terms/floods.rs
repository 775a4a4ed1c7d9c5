//! Areas that may stand anywhere in a formula: a variable for each node, true just if it is reached.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Number, address};
use crate::board::SIDES;
use crate::cnf::Lit;
use crate::encoder::contraction::MOST_NEIGHBOURS;
use crate::encoder::graph::MOST_CLOSED;
use crate::encoder::{Encoder, Graph};
use crate::limits;
use crate::term::{Flood, Network};

/// The nodes that a flood could reach, nearest first, with the literals that say that it does.
struct Reached {
    lits: Vec<Lit>,
    places: FxHashMap<usize, usize>,
}

#[derive(Default)]
pub struct Floods {
    graphs: FxHashMap<usize, Arc<Graph>>,
    /// By the flood, and the most nodes of a path that is followed.
    reached: FxHashMap<(usize, usize), Arc<Reached>>,
}

impl Encoder<'_> {
    pub fn graph(&mut self, network: &Network) -> Graph {
        let mut graph = Graph::new(network.nodes.iter().map(|node| self.truth(node)).collect());
        for (a, b, link) in &network.links {
            graph.link(*a, *b, self.truth(link));
        }
        graph
    }

    pub(super) fn is_reached(&mut self, flood: &Arc<Flood>, node: usize) -> Lit {
        let reached = self.reached(flood, usize::MAX);
        reached.places.get(&node).map_or(Lit::FALSE, |&place| reached.lits[place])
    }

    /// The size of an area, or else some number from `most` up if it has so many nodes. It then has
    /// so many on paths of no more, so nothing further off needs a variable.
    pub(super) fn size_of(&mut self, flood: &Arc<Flood>, most: usize) -> Number {
        let reached = self.reached(flood, most);
        let bits: Vec<Number> = reached.lits.iter().map(|&lit| self.bit(lit)).collect();
        self.sum(&bits)
    }

    fn reached(&mut self, flood: &Arc<Flood>, longest: usize) -> Arc<Reached> {
        let keys = [usize::MAX, longest].map(|longest| (address(flood), longest));
        if let Some(reached) = keys.iter().find_map(|key| self.lowered.floods.reached.get(key)) {
            return reached.clone();
        }
        let network = &flood.network;
        if !self.lowered.floods.graphs.contains_key(&address(network)) {
            let graph = Arc::new(self.graph(network));
            self.lowered.floods.graphs.insert(address(network), graph);
        }
        let graph = self.lowered.floods.graphs[&address(network)].clone();
        let starts = flood.starts.iter().map(|(node, term)| (*node, self.literal(term)));
        let starts: Vec<_> =
            starts.filter(|&(n, lit)| ![lit, graph.nodes[n]].contains(&Lit::FALSE)).collect();
        let reached = Arc::new(self.flood(&graph, &starts, longest));
        self.lowered.floods.reached.insert(keys[1], reached.clone());
        reached
    }

    /// A start is reached, and so is all that is linked to what is. Nothing else is, since what is
    /// reached hangs together with a hub that is linked to the starts.
    fn flood(&mut self, graph: &Graph, starts: &[(usize, Lit)], longest: usize) -> Reached {
        let (mut nodes, mut places) = (Vec::new(), FxHashMap::default());
        let mut next: Vec<usize> = starts.iter().map(|start| start.0).collect();
        let mut rings = Vec::new();
        for _ in 0..longest {
            let done = nodes.len();
            for node in next {
                places.entry(node).or_insert_with(|| {
                    nodes.push(node);
                    nodes.len() - 1
                });
            }
            rings.push(done..nodes.len());
            next = nodes[done..]
                .iter()
                .flat_map(|&node| graph.links(node))
                .map(|link| link.0)
                .collect();
            if next.is_empty() || !self.has_room(16 * nodes.len()) {
                break;
            }
        }
        let mut lits = vec![Lit::FALSE; nodes.len()];
        starts
            .iter()
            .filter(|start| start.1 == Lit::TRUE)
            .for_each(|&(n, _)| lits[places[&n]] = graph.nodes[n]);
        lits.iter_mut()
            .filter(|lit| **lit == Lit::FALSE)
            .for_each(|lit| *lit = self.cnf.variable());
        let mut tree = Graph::new(lits.iter().copied().chain([Lit::TRUE]).collect());
        for &(node, is_start) in starts {
            self.clause([!is_start, !graph.nodes[node], lits[places[&node]]]);
            tree.link(nodes.len(), places[&node], is_start);
        }
        for (place, &node) in nodes.iter().enumerate() {
            self.implies(lits[place], [graph.nodes[node]]);
            for (next, link) in graph.links(node) {
                let Some(&other) = places.get(&next) else { continue };
                self.clause([!lits[place], !link, !graph.nodes[next], lits[other]]);
                if other < place {
                    tree.link(other, place, link);
                }
            }
        }
        // The way to a node leads through each ring of nodes that are nearer.
        let mut inner = Lit::TRUE;
        for ring in rings {
            let own = self.any_of(lits[ring].iter().copied());
            self.implies(own, [inner]);
            inner = own;
        }
        // With cuts, the solver meets any count with stray cells, and takes ten times as long to give
        // that up. But hints explain cuts, and could not explain the gates of a closed formula.
        let is_cheap = nodes.len() <= MOST_CLOSED && self.cnf.literals() < limits::LITERALS / 8;
        if is_cheap && starts.len() <= SIDES.len() && self.topics.is_none() {
            self.contract_to_one(&tree, MOST_NEIGHBOURS);
        } else {
            self.connected(tree);
        }
        Reached { lits, places }
    }
}

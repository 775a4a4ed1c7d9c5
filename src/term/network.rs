//! Graphs whose nodes and links are there under conditions.

use std::sync::Arc;

use super::Term;
use crate::board::{Square, Symbols};

/// A node is there if its term is true. A link is, if its own term and both its nodes are.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Network {
    pub nodes: Vec<Term>,
    pub links: Vec<(usize, usize, Term)>,
    /// If its nodes are squares: those, in reading order.
    pub squares: Vec<Square>,
    /// If it is just the cells that hold one of some symbols, parted by any borders: those symbols.
    pub plain: Option<Symbols>,
    /// That of its deepest term.
    pub depth: u32,
    /// Whether the sheet settles all its terms.
    pub is_fixed: bool,
}

impl Network {
    pub fn new(nodes: Vec<Term>, links: Vec<(usize, usize, Term)>) -> Self {
        let terms = nodes.iter().chain(links.iter().map(|link| &link.2));
        let is_fixed = terms.clone().all(|term| term.known().is_some());
        let depth = terms.map(Term::depth).max().unwrap_or(0);
        Self { nodes, links, depth, is_fixed, ..Self::default() }
    }

    /// For each node, the first one that it could be joined to.
    pub fn leaders(&self) -> Vec<usize> {
        let mut next = vec![Vec::new(); self.nodes.len()];
        for &(a, b, ref link) in &self.links {
            if ![link, &self.nodes[a], &self.nodes[b]].into_iter().any(Term::is_false) {
                next[a].push(b);
                next[b].push(a);
            }
        }
        let mut leaders = vec![usize::MAX; next.len()];
        for first in 0..next.len() {
            let mut stack = vec![first];
            while let Some(node) = stack.pop() {
                leaders[node] = leaders[node].min(first);
                stack.append(&mut next[node]);
            }
        }
        leaders
    }

    pub fn node_at(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }
}

/// The nodes that are reached from some.
#[derive(Debug, PartialEq, Eq)]
pub struct Flood {
    pub network: Arc<Network>,
    /// Each counts only if its term is true.
    pub starts: Vec<(usize, Term)>,
}

impl Flood {
    pub fn depth(&self) -> u32 {
        self.starts.iter().map(|start| start.1.depth()).fold(self.network.depth, u32::max)
    }
}

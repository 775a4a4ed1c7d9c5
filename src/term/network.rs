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
}

impl Network {
    pub fn new(nodes: Vec<Term>, links: Vec<(usize, usize, Term)>) -> Self {
        let terms = nodes.iter().chain(links.iter().map(|link| &link.2));
        let depth = terms.map(Term::depth).max().unwrap_or(0);
        Self { nodes, links, depth, ..Self::default() }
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

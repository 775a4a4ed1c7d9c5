//! What a formula may demand of any graph.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Constraint;
use super::circuit::two_or_none;
use crate::board::Site;
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::narrow::Tier;
use crate::term::Network;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Linked {
    pub linkage: Linkage,
    pub network: Arc<Network>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Linkage {
    /// The nodes that are there hang together.
    Connected,
    /// Those that have a link do.
    OneWeb,
    /// The links are one loop.
    Loop,
    /// They close none.
    Forest,
}

impl Hash for Linked {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.linkage, self.network.links.len()).hash(state);
    }
}

impl Constraint for Linked {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn lower(&self, encoder: &mut Encoder) {
        let mut graph = encoder.graph(&self.network);
        if matches!(self.linkage, Linkage::OneWeb | Linkage::Loop) {
            for node in 0..graph.nodes.len() {
                let links: Vec<Lit> = graph.links(node).map(|link| link.1).collect();
                graph.nodes[node] = encoder.any_of(links.iter().copied());
                if self.linkage == Linkage::Loop && encoder.has_room(links.len().pow(2)) {
                    two_or_none(graph.nodes[node], &links, encoder);
                }
            }
        }
        match self.linkage {
            Linkage::Connected | Linkage::OneWeb => encoder.connected(graph),
            Linkage::Forest => encoder.forest(graph),
            Linkage::Loop => {
                encoder.clause(graph.nodes.iter().copied());
                encoder.one_cycle(graph);
            }
        }
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}

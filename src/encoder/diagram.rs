//! The decision diagram that all rules with a running total share.
//!
//! An automaton reads the sites one by one. Unrolled over their candidates, it gives a level of
//! nodes for each site. Nodes that cannot reach acceptance are dropped and nodes with the same
//! future are merged, so the size follows the number of states, never the number of tuples.

use std::collections::BTreeMap;

use super::Encoder;
use crate::board::{Domains, Site, Symbol, Symbols};
use crate::cnf::Lit;
use crate::limits;

/// A rule that can be judged by reading its sites in order.
pub trait Automaton {
    type State: Ord + Copy;

    fn start(&self) -> Self::State;
    /// The state after the site at `position` holds `symbol`, or `None` if that is hopeless.
    fn step(&self, state: Self::State, position: usize, symbol: Symbol) -> Option<Self::State>;
    fn accepts(&self, state: Self::State) -> bool;
}

/// The symbols that lead from a node of one level to a node of the next.
struct Edge {
    from: usize,
    to: usize,
    symbols: Symbols,
}

struct Level {
    site: Site,
    /// The number of nodes before the site is read. After the last site there is one.
    nodes: usize,
    /// Sorted by `from`.
    edges: Vec<Edge>,
}

pub struct Diagram(Vec<Level>);

impl Diagram {
    /// Narrowing is optional and is repeated, so it passes over diagrams of more steps than this.
    const CHEAP: usize = 20_000;
    const LITERALS_AN_EDGE: usize = 7;

    /// Keeps the symbols that lie on some accepted path.
    pub fn narrow(automaton: &impl Automaton, sites: &[Site], domains: &mut Domains) {
        let Some(Self(levels)) = Self::build(automaton, sites, domains, &mut { Self::CHEAP })
        else {
            return;
        };
        for Level { site, edges, .. } in levels {
            domains.keep(site, edges.iter().fold(Symbols::EMPTY, |all, edge| all | edge.symbols));
        }
    }

    /// A variable for each node and each edge, true when the solution's path goes through it:
    ///
    /// - an edge implies both its nodes, and one of its symbols;
    /// - a node implies one of the edges that leave it, and one of those that enter it;
    /// - a symbol in the site implies one of the edges that carry it.
    ///
    /// Unit propagation on these clauses removes every symbol that lies on no path.
    pub fn lower(automaton: &impl Automaton, sites: &[Site], encoder: &mut Encoder) {
        let allowed = encoder.steps_left.min(limits::DIAGRAM_STEPS / 5);
        let mut unused = allowed;
        let built = Self::build(automaton, sites, encoder.domains, &mut unused);
        encoder.steps_left -= allowed - unused;
        let edges = |Self(levels): &Self| levels.iter().map(|level| level.edges.len()).sum();
        let edges: usize = built.as_ref().map_or(usize::MAX, edges);
        if !encoder.has_room(edges.saturating_mul(Self::LITERALS_AN_EDGE)) {
            return;
        }
        let Some(Self(levels)) = built else { return };
        if levels.first().map_or(!automaton.accepts(automaton.start()), |level| level.nodes == 0) {
            return encoder.clause([]);
        }
        let mut before = vec![Lit::TRUE];
        for (position, level) in levels.iter().enumerate() {
            let after = match levels.get(position + 1).map_or(1, |next| next.nodes) {
                1 => vec![Lit::TRUE],
                nodes => (0..nodes).map(|_| encoder.cnf.variable()).collect(),
            };
            level.lower(&before, &after, encoder);
            before = after;
        }
    }

    /// Takes the steps of unrolling from `budget`, and gives `None` if that runs out.
    fn build<A: Automaton>(
        automaton: &A,
        sites: &[Site],
        domains: &Domains,
        budget: &mut usize,
    ) -> Option<Self> {
        // Forwards: the states that can be reached before each site, in order.
        let mut reached = vec![vec![automaton.start()]];
        for (position, &site) in sites.iter().enumerate() {
            let (states, symbols) = (&reached[position], domains.of(site));
            *budget = budget.checked_sub(states.len() * symbols.len())?;
            let steps =
                |&state| symbols.iter().filter_map(move |s| automaton.step(state, position, s));
            let mut next: Vec<A::State> = states.iter().flat_map(steps).collect();
            next.sort_unstable();
            next.dedup();
            next.shrink_to_fit();
            reached.push(next);
        }
        // Backwards: a node for each different future, and none for a state that has no future.
        let accepted = |&state| automaton.accepts(state).then_some(0);
        let mut node_of: Vec<Option<usize>> = reached[sites.len()].iter().map(accepted).collect();
        let mut levels = Vec::with_capacity(sites.len());
        for (position, &site) in sites.iter().enumerate().rev() {
            let target = |state, symbol| {
                let next = automaton.step(state, position, symbol)?;
                Some((node_of[reached[position + 1].binary_search(&next).ok()?]?, symbol))
            };
            let mut nodes = BTreeMap::new();
            let mut edges = Vec::new();
            let node = |&state: &A::State| {
                let mut future: Vec<_> =
                    domains.of(site).iter().filter_map(|s| target(state, s)).collect();
                future.sort_unstable();
                let from = nodes.len();
                (!future.is_empty()).then(|| {
                    *nodes.entry(future).or_insert_with_key(|future| {
                        for steps in future.chunk_by(|a, b| a.0 == b.0) {
                            let symbols = steps.iter().map(|step| step.1).collect();
                            edges.push(Edge { from, to: steps[0].0, symbols });
                        }
                        from
                    })
                })
            };
            node_of = reached[position].iter().map(node).collect();
            levels.push(Level { site, nodes: nodes.len(), edges });
        }
        levels.reverse();
        Some(Self(levels))
    }
}

impl Level {
    fn lower(&self, before: &[Lit], after: &[Lit], encoder: &mut Encoder) {
        let mut leaving = vec![Vec::new(); before.len()];
        let mut entering = vec![Vec::new(); after.len()];
        let mut carrying = vec![Vec::new(); encoder.board.alphabet_of(self.site).size()];
        for &Edge { from, to, symbols } in &self.edges {
            // Beside a level of one node, an edge is no more than its other end.
            let taken = match (before, after) {
                ([_], _) => after[to],
                (_, [_]) => before[from],
                _ => {
                    let taken = encoder.cnf.variable();
                    encoder.implies(taken, [before[from]]);
                    encoder.implies(taken, [after[to]]);
                    taken
                }
            };
            encoder.implies(taken, encoder.among(self.site, symbols));
            leaving[from].push(taken);
            entering[to].push(taken);
            symbols.iter().for_each(|symbol| carrying[symbol.index()].push(taken));
        }
        for (&node, edges) in before.iter().zip(leaving).chain(after.iter().zip(entering)) {
            if edges != [node] {
                encoder.implies(node, edges);
            }
        }
        for symbol in encoder.domains.of(self.site) {
            let edges = carrying[symbol.index()].iter().copied();
            encoder.implies(encoder.holds(self.site, symbol), edges);
        }
    }
}

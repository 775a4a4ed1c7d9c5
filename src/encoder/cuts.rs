//! Cuts: clauses that follow from a rule, and are written only once a model breaks them.

use super::{Encoder, Graph};
use crate::cnf::{Cnf, Lit, Model};

/// The part of a rule that is enforced lazily.
pub trait Cuts: Send + Sync {
    /// Adds at least one clause that is false in `model`, unless the model obeys the rule.
    fn cut(&self, model: &Model, cuts: &mut Cnf);

    /// Adds clauses that have at most one literal left, where only some values are `known`.
    fn deduce(&self, known: &Model, lemmas: &mut Cnf);

    /// The literals that it depends on.
    fn literals(&self) -> Vec<Lit>;

    /// Writes clauses that follow from the rule and spare many cuts, if it has any that are not too
    /// large. The encoder is not lazy.
    fn close(&self, _: &mut Encoder) {}
}

/// Cuts that are due only while a premise is true.
pub(super) struct Given<C> {
    pub premise: Lit,
    pub cuts: C,
}

impl<C> Given<C> {
    fn weaken(&self, plain: &Cnf, weakened: &mut Cnf) {
        for clause in plain.clauses() {
            weakened.add(clause.iter().copied().chain([!self.premise]));
        }
    }
}

impl<C: Cuts> Cuts for Given<C> {
    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let mut plain = Cnf::default();
        if !model.holds(!self.premise) {
            self.cuts.cut(model, &mut plain);
        }
        self.weaken(&plain, cuts);
    }

    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        let mut plain = Cnf::default();
        self.cuts.deduce(known, &mut plain);
        self.weaken(&plain, lemmas);
    }

    fn literals(&self) -> Vec<Lit> {
        [self.cuts.literals(), vec![self.premise]].concat()
    }

    fn close(&self, encoder: &mut Encoder) {
        encoder.given(self.premise, |encoder| self.cuts.close(encoder));
    }
}

/// If a component and something beyond it are both there, so is a part of what separates them.
pub(super) struct Connected {
    graph: Graph,
    is_cycle: bool,
    /// The nodes that are always there.
    sure: Vec<usize>,
    /// Where no node is sure, a cut has to suppose that something lies beyond. To suppose one node
    /// is weak, so each stretch of nodes has a literal that any of them implies.
    stretches: Vec<Lit>,
}

impl Connected {
    const STRETCHES: usize = 6;
    /// A smaller component encloses nothing, so its whole boundary is a minimal separator.
    const LARGE: usize = 8;
    /// Finding minimal separators takes a flood of the whole graph, so only so many get it in a round.
    const FLOODS: usize = 12;

    /// Starts with the cuts round single nodes.
    pub fn seeded(graph: Graph, is_cycle: bool, encoder: &mut Encoder) -> Self {
        let nodes = &graph.nodes;
        let sure: Vec<usize> = (0..nodes.len()).filter(|&node| nodes[node] == Lit::TRUE).collect();
        let mut stretches = Vec::new();
        if sure.is_empty() {
            let length = nodes.len().div_ceil(Self::STRETCHES).max(1);
            stretches.extend(nodes.chunks(length).map(|lits| encoder.any_of(lits.iter().copied())));
        }
        let this = Self { graph, is_cycle, sure, stretches };
        for (node, &lit) in this.graph.nodes.iter().enumerate().filter(|_| !is_cycle) {
            let beyond = match this.stretches.len() {
                0 => Lit::constant(this.sure.iter().any(|&other| other != node)),
                1 => Lit::FALSE,
                count => this.stretches[(this.stretch_of(node) + count / 2) % count],
            };
            let ways = this.graph.links(node).map(|(next, link)| match link {
                Lit::TRUE => this.graph.nodes[next],
                _ => link,
            });
            encoder.clause([!lit, !beyond].into_iter().chain(ways));
        }
        this
    }

    fn stretch_of(&self, node: usize) -> usize {
        node / self.graph.nodes.len().div_ceil(Self::STRETCHES)
    }

    /// A literal that is true in `model`, and implied by nodes outside `component` only.
    fn beyond(&self, component: &[usize], labels: &[u32], other: usize, model: &Model) -> Lit {
        if self.sure.iter().any(|&node| labels[node] != labels[component[0]]) {
            return Lit::TRUE;
        }
        let is_apart = |&(stretch, &lit): &(usize, &Lit)| {
            model.holds(lit) && component.iter().all(|&node| self.stretch_of(node) != stretch)
        };
        let stretch = self.stretches.iter().enumerate().find(is_apart);
        stretch.map_or(self.graph.nodes[other], |(_, &lit)| lit)
    }

    /// One cut for each part of the outside that holds another component.
    fn cut_each_side(&self, component: &[usize], labels: &[u32], model: &Model, cuts: &mut Cnf) {
        let graph = &self.graph;
        let boundary: Vec<Gap> = gaps(graph, component, labels, model).collect();
        // The outside is what can be reached without passing the component or a node of its boundary.
        let mut is_seen: Vec<bool> = labels.iter().map(|&l| l == labels[component[0]]).collect();
        let mut is_wall = vec![false; labels.len()];
        boundary.iter().filter(|gap| gap.is_node).for_each(|gap| is_wall[gap.to] = true);
        let mut side_of = vec![usize::MAX; labels.len()];
        for first in 0..labels.len() {
            if is_seen[first] || labels[first] == 0 {
                continue;
            }
            let (mut stack, mut there) = (vec![first], graph.nodes[first]);
            is_seen[first] = true;
            while let Some(node) = stack.pop() {
                side_of[node] = first;
                if graph.nodes[node] == Lit::TRUE {
                    there = Lit::TRUE;
                }
                for (next, _) in graph.links(node) {
                    if is_wall[next] {
                        side_of[next] = first;
                    } else if !std::mem::replace(&mut is_seen[next], true) {
                        stack.push(next);
                    }
                }
            }
            let separator = boundary.iter().filter(|gap| side_of[gap.to] == first);
            let ends = [!surest(graph, component), !there];
            cuts.add(ends.into_iter().chain(separator.map(|gap| gap.lit)));
        }
    }
}

impl Cuts for Connected {
    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        self.graph.deduce_connected(known, lemmas);
    }

    fn close(&self, encoder: &mut Encoder) {
        if self.graph.is_small() {
            encoder.connected(self.graph.clone());
        }
    }

    fn literals(&self) -> Vec<Lit> {
        self.graph.literals()
    }

    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let graph = &self.graph;
        let (mut components, labels) = graph.components(model);
        if components.len() < 2 {
            return;
        }
        components.sort_by_key(|component| std::cmp::Reverse(component.len()));
        for (rank, component) in components.iter().enumerate() {
            let other = components[usize::from(rank == 0)][0];
            let beyond = self.beyond(component, &labels, other, model);
            if rank < Self::FLOODS && component.len() >= Self::LARGE {
                self.cut_each_side(component, &labels, model, cuts);
            } else {
                let boundary = gaps(graph, component, &labels, model).map(|gap| gap.lit);
                cuts.add([!surest(graph, component), !beyond].into_iter().chain(boundary));
            }
            if self.is_cycle {
                // A cycle that is closed is all there is.
                let links =
                    component.iter().flat_map(|&a| graph.links(a).filter(move |&(b, _)| a < b));
                let drawn = links.filter(|&(_, link)| model.holds(link)).map(|(_, link)| !link);
                cuts.add(drawn.chain([!beyond]));
            }
        }
    }
}

/// The literal of one node of a component: a sure one, if it has any.
fn surest(graph: &Graph, component: &[usize]) -> Lit {
    let is_sure = component.iter().any(|&node| graph.nodes[node] == Lit::TRUE);
    if is_sure { Lit::TRUE } else { graph.nodes[component[0]] }
}

/// A way out of a component, and the literal that closes it: its link's, or else its node's.
struct Gap {
    to: usize,
    lit: Lit,
    is_node: bool,
}

fn gaps(
    graph: &Graph,
    component: &[usize],
    labels: &[u32],
    model: &Model,
) -> impl Iterator<Item = Gap> {
    let links = component.iter().flat_map(|&node| graph.links(node));
    links.filter(|&(to, _)| labels[to] != labels[component[0]]).map(|(to, link)| {
        let is_node = model.holds(link);
        Gap { to, lit: if is_node { graph.nodes[to] } else { link }, is_node }
    })
}

/// A component that is too small has to grow at its boundary, and one too large has to lose a node.
pub(super) struct Sized {
    pub graph: Graph,
    pub size: usize,
}

impl Cuts for Sized {
    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        self.graph.deduce_size(self.size, known, lemmas);
    }

    fn close(&self, encoder: &mut Encoder) {
        if self.graph.is_small() {
            encoder.cardinality(self.graph.nodes.iter().copied(), |count| count == self.size);
        }
    }

    fn literals(&self) -> Vec<Lit> {
        self.graph.literals()
    }

    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let mut labels = vec![0; self.graph.nodes.len()];
        let component = self.graph.flood(0, model, &mut labels, 1);
        if component.len() < self.size {
            cuts.add(gaps(&self.graph, &component, &labels, model).map(|gap| gap.lit));
        } else if component.len() > self.size {
            cuts.add(component[..=self.size].iter().map(|&node| !self.graph.nodes[node]));
        }
    }
}

/// Each link that a breadth-first tree does not use closes a cycle with it, which has to open.
pub(super) struct Forest(pub Graph);

impl Cuts for Forest {
    fn deduce(&self, known: &Model, lemmas: &mut Cnf) {
        self.cut(known, lemmas);
    }

    fn literals(&self) -> Vec<Lit> {
        self.0.literals()
    }

    fn cut(&self, model: &Model, cuts: &mut Cnf) {
        let graph = &self.0;
        // For each node that has been reached: its depth, its parent, and the link to that.
        let mut tree: Vec<Option<(usize, usize, Lit)>> = vec![None; graph.nodes.len()];
        for node in graph.components(model).0.into_iter().flatten() {
            let mut earlier =
                graph.links(node).filter(|&(n, l)| model.holds(l) && tree[n].is_some());
            let parent = earlier.next();
            let closing: Vec<_> = earlier.collect();
            let depth = |node: usize| tree[node].map_or(0, |place| place.0);
            tree[node] = Some(parent.map_or((0, node, Lit::TRUE), |(n, l)| (depth(n) + 1, n, l)));
            for (other, link) in closing {
                let (mut ends, mut cycle) = ([node, other], vec![!link]);
                while ends[0] != ends[1] {
                    ends.sort_by_key(|&end| tree[end].map(|place| place.0));
                    let Some((_, parent, link)) = tree[ends[1]] else { break };
                    cycle.push(!link);
                    ends[1] = parent;
                }
                cuts.add(cycle);
            }
        }
    }
}

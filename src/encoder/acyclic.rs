//! "These arcs have no cycle", by vertex elimination (Rankooh and Rintanen, 2022).
//!
//! A node is taken out, and each path through it becomes an arc of its own. In the end a cycle shows
//! as two opposite arcs. That is cubic in the number of a node's neighbours, so once all that are
//! left have many, they get ranks in binary instead.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Encoder;
use crate::cnf::Lit;

const MOST_NEIGHBOURS: usize = 16;

/// For each node and each of its neighbours, that a path leads from the one to the other.
struct Paths(Vec<BTreeMap<usize, Lit>>);

impl Paths {
    fn between(&mut self, from: usize, to: usize, encoder: &mut Encoder) -> Lit {
        if let Some(&known) = self.0[from].get(&to) {
            return known;
        }
        let [there, back] = [(); 2].map(|()| encoder.cnf.variable());
        encoder.clause([!there, !back]);
        self.0[from].insert(to, there);
        self.0[to].insert(from, back);
        there
    }
}

impl Encoder<'_> {
    /// Each arc is its start, its end and its literal.
    pub(super) fn acyclic(&mut self, nodes: usize, arcs: Vec<(usize, usize, Lit)>) {
        self.acyclic_eliminating(nodes, arcs, MOST_NEIGHBOURS);
    }

    fn acyclic_eliminating(&mut self, nodes: usize, arcs: Vec<(usize, usize, Lit)>, most: usize) {
        let mut paths = Paths(vec![BTreeMap::new(); nodes]);
        for (from, to, arc) in arcs {
            let path = paths.between(from, to, self);
            self.implies(arc, [path]);
        }
        let mut queue: BinaryHeap<_> = (0..nodes).map(|n| Reverse((paths.0[n].len(), n))).collect();
        while let Some(Reverse((degree, node))) = queue.pop().filter(|next| next.0.0 <= most) {
            if degree != paths.0[node].len() || !self.has_room(0) {
                continue;
            }
            let around = std::mem::take(&mut paths.0[node]);
            for &from in around.keys() {
                let inwards = paths.0[from].remove(&node).unwrap_or(Lit::FALSE);
                for (&to, &outwards) in around.iter().filter(|&(&to, _)| to != from) {
                    let through = paths.between(from, to, self);
                    self.clause([!inwards, !outwards, through]);
                }
            }
            queue.extend(around.keys().map(|&next| Reverse((paths.0[next].len(), next))));
        }
        self.rank(&paths);
    }

    /// Each path leads to a lower rank.
    fn rank(&mut self, Paths(paths): &Paths) {
        let left = paths.iter().filter(|around| !around.is_empty()).count();
        let bits = left.next_power_of_two().ilog2() as usize;
        let rank = |around: &BTreeMap<_, _>| self.binary(if around.is_empty() { 0 } else { bits });
        let ranks: Vec<Vec<Lit>> = paths.iter().map(rank).collect();
        for (from, around) in paths.iter().enumerate() {
            for (&to, &path) in around {
                if self.has_room(0) {
                    self.exceeds(path, &ranks[from], &ranks[to]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::encoder::tests::{models, with_encoder};

    #[test]
    fn four_nodes_have_543_acyclic_digraphs_however_many_are_eliminated() {
        for most in [0, 2, 3] {
            let mut lits = Vec::new();
            let cnf = with_encoder(|encoder| {
                let pairs = (0..16).map(|pair| (pair / 4, pair % 4)).filter(|(a, b)| a != b);
                let arcs: Vec<_> = pairs.map(|(a, b)| (a, b, encoder.cnf.variable())).collect();
                lits.extend(arcs.iter().map(|arc| arc.2));
                encoder.acyclic_eliminating(4, arcs, most);
            });
            assert_eq!(models(cnf, &lits).len(), 543);
        }
    }
}

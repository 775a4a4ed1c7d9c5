//! What terms can still come to, once some candidates are gone.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Flood, Gate, Int, Op, Term};
use crate::board::{Site, Symbols};

/// It takes each operand by itself, so its bounds may be wider than the truth.
pub struct Partial<'a> {
    left: &'a dyn Fn(Site) -> Symbols,
    /// Terms share their gates, and each is worked out once.
    gates: RefCell<FxHashMap<*const Gate, (Int, Int)>>,
}

impl<'a> Partial<'a> {
    pub fn new(left: &'a dyn Fn(Site) -> Symbols) -> Self {
        Self { left, gates: RefCell::default() }
    }

    /// Whether a truth holds, if that is known.
    pub fn truth(&self, term: &Term) -> Option<bool> {
        let (low, high) = self.bounds(term);
        (low >= high).then_some(high > 0)
    }

    pub fn bounds(&self, term: &Term) -> (Int, Int) {
        match term {
            Term::Known(number) => (*number, *number),
            &Term::Among(site, yes, no) => {
                let left = (self.left)(site);
                ((left.meets(yes) && !left.meets(no)).into(), left.meets(yes).into())
            }
            Term::Gate(gate) => self.of_gate(gate),
            Term::Not(gate) => {
                let (low, high) = self.of_gate(gate);
                (1 - high, 1 - low)
            }
        }
    }

    fn of_gate(&self, gate: &Arc<Gate>) -> (Int, Int) {
        if let Some(&known) = self.gates.borrow().get(&Arc::as_ptr(gate)) {
            return known;
        }
        let each = || gate.operands.iter().map(|operand| self.bounds(operand));
        let bounds = match &gate.op {
            Op::Lookup(site, symbols, values) => {
                let values = (*symbols & (self.left)(*site)).iter().map(|s| values[s.index()]);
                (values.clone().min().unwrap_or(gate.low), values.max().unwrap_or(gate.high))
            }
            Op::All => (each().all(|it| it.0 == 1).into(), each().all(|it| it.1 == 1).into()),
            Op::Within(set) => {
                let (low, high) = self.bounds(&gate.operands[0]);
                let set = set.clipped(low, high);
                if set.edges.is_empty() {
                    (set.starts_inside.into(), set.starts_inside.into())
                } else {
                    (0, 1)
                }
            }
            Op::Lead => (
                each().take_while(|it| it.0 == 1).count() as Int,
                each().take_while(|it| it.1 == 1).count() as Int,
            ),
            Op::Size(flood) => (self.size(flood, |it| it.0), self.size(flood, |it| it.1)),
            op => op.bounds(&gate.operands, |operand| self.bounds(operand)),
        };
        self.gates.borrow_mut().insert(Arc::as_ptr(gate), bounds);
        bounds
    }

    /// The nodes that are reached if every truth is at the same one of its bounds.
    fn size(&self, flood: &Flood, end: fn((Int, Int)) -> Int) -> Int {
        let (network, holds) = (&flood.network, |term: &Term| end(self.bounds(term)) == 1);
        let mut next = vec![Vec::new(); network.nodes.len()];
        for (a, b, _) in network.links.iter().filter(|link| holds(&link.2)) {
            next[*a].push(*b);
            next[*b].push(*a);
        }
        let mut stack: Vec<usize> =
            flood.starts.iter().filter(|it| holds(&it.1)).map(|it| it.0).collect();
        let (mut is_seen, mut size) = (vec![false; next.len()], 0);
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut is_seen[node], true) && holds(&network.nodes[node]) {
                size += 1;
                stack.append(&mut next[node]);
            }
        }
        size
    }
}

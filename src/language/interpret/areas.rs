//! Areas and graphs, by flooding.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::value::Value;
use super::{Fault, Interpreter};
use crate::board::{SIDES, Square};
use crate::language::{Datum, Expr, Terrain, Word};
use crate::text::join;

/// Nodes in the order in which they were met, and for each the others that it is linked to.
#[derive(Default)]
struct Web<'a> {
    nodes: Vec<Value<'a>>,
    numbers: FxHashMap<Value<'a>, usize>,
    links: Vec<SmallVec<[usize; 4]>>,
}

impl<'a> Web<'a> {
    fn node(&mut self, node: Value<'a>) -> usize {
        *self.numbers.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.links.push(SmallVec::new());
            self.nodes.len() - 1
        })
    }

    /// A pair that is listed twice is one link.
    fn link(&mut self, a: usize, b: usize) {
        if a != b && !self.links[a].contains(&b) {
            self.links[a].push(b);
            self.links[b].push(a);
        }
    }

    fn add_pairs(&mut self, pairs: &Value<'a>) {
        for (a, b) in pairs.items().iter().filter_map(|pair| pair.part(0).zip(pair.part(1))) {
            let (a, b) = (self.node(a), self.node(b));
            self.link(a, b);
        }
    }

    /// The nodes of each part that hangs together.
    fn parts(&self) -> Vec<Vec<usize>> {
        let (mut parts, mut is_seen) = (Vec::new(), vec![false; self.nodes.len()]);
        for first in 0..self.nodes.len() {
            let (mut part, mut stack) = (Vec::new(), vec![first]);
            while let Some(node) = stack.pop() {
                if !std::mem::replace(&mut is_seen[node], true) {
                    part.push(node);
                    stack.extend_from_slice(&self.links[node]);
                }
            }
            parts.extend(Some(part).filter(|part| !part.is_empty()));
        }
        parts
    }

    fn name(&self, node: usize) -> String {
        join(self.nodes[node].all_squares(), "-")
    }

    fn one_part(&self) -> Result<(), Fault> {
        let mut parts = self.parts();
        parts.sort_by_key(Vec::len);
        match &parts[..] {
            [smallest, .., largest] => {
                let [lost, rest] = [smallest, largest].map(|part| self.name(part[0]));
                Err(Fault::sentence(format!("{lost} is cut off from {rest}")))
            }
            _ => Ok(()),
        }
    }

    fn one_loop(&self) -> Result<(), Fault> {
        for (node, links) in self.links.iter().enumerate().filter(|(_, links)| links.len() != 2) {
            let verb = if links.len() < 2 { "ends" } else { "branches" };
            if !links.is_empty() {
                return Err(Fault::sentence(format!("the loop {verb} at {}", self.name(node))));
            }
        }
        let loops: Vec<_> = self.parts().into_iter().filter(|part| part.len() > 1).collect();
        Err(Fault::sentence(match &loops[..] {
            [_] => return Ok(()),
            [] => "the loop is missing".into(),
            [one, other, ..] => {
                format!(
                    "the loop through {} never reaches {}",
                    self.name(one[0]),
                    self.name(other[0])
                )
            }
        }))
    }

    /// Prunes dead ends until nothing is left, or else names a node that a loop holds in place.
    fn no_loop(mut self) -> Result<(), Fault> {
        let mut ends: Vec<usize> = (0..self.nodes.len()).collect();
        while let Some(node) = ends.pop() {
            if let [other] = self.links[node][..] {
                self.links[node].clear();
                self.links[other].retain(|back| *back != node);
                ends.push(other);
            }
        }
        let held = self.links.iter().position(|links| !links.is_empty());
        held.map_or(Ok(()), |node| {
            Err(Fault::sentence(format!("the lines close a loop at {}", self.name(node))))
        })
    }
}

impl<'a> Interpreter<'a> {
    /// The squares that are reached from some, in reading order.
    fn flood(&self, terrain: Terrain, starts: &[Square], within: &Value<'a>) -> Vec<Square> {
        let mut web = Web::default();
        if terrain == Terrain::Links {
            web.add_pairs(within);
        }
        let is_in = |square: Square| match (terrain, within) {
            (Terrain::Cells, Value::List(list)) => list.set().contains(&Value::Square(square)),
            _ => self.grid.cell(square).is_some(),
        };
        let (mut seen, mut stack) = (FxHashSet::default(), starts.to_vec());
        while let Some(square) = stack.pop() {
            if !is_in(square) || !seen.insert(square) {
                continue;
            } else if terrain != Terrain::Links {
                let beside = SIDES.map(|side| square.step(side));
                stack.extend(
                    beside.into_iter().filter(|&next| !self.is_parted(square, next, within)),
                );
            } else if let Some(&node) = web.numbers.get(&Value::Square(square)) {
                web.links[node].iter().for_each(|&next| web.nodes[next].add_squares(&mut stack));
            }
        }
        let mut area = Vec::from_iter(seen);
        area.sort_unstable();
        area
    }

    fn is_parted(&self, a: Square, b: Square, within: &Value) -> bool {
        let Value::Layer(borders) = within else { return false };
        borders
            .slot(&[a, b])
            .is_some_and(|slot| borders.worth(slot, self.solution.symbols[slot.site]) != 0)
    }

    /// Whether an area has no border inside it.
    fn is_whole(&self, area: &[Square], within: &Value) -> bool {
        let mut sides = area.iter().flat_map(|&a| SIDES.map(|side| (a, a.step(side))));
        !sides.any(|(a, b)| self.is_parted(a, b, within) && area.binary_search(&b).is_ok())
    }

    pub(super) fn area(&mut self, terrain: Terrain, parts: &'a [Expr]) -> Value<'a> {
        let (starts, within) = (self.value(&parts[0]).all_squares(), self.value(&parts[1]));
        Value::squares(self.flood(terrain, &starts, &within))
    }

    /// All the areas, in reading order.
    fn division(&self, terrain: Terrain, within: &Value<'a>) -> Vec<Vec<Square>> {
        let all = if terrain == Terrain::Borders {
            self.grid.cells().collect()
        } else {
            within.all_squares()
        };
        let (mut areas, mut seen) = (Vec::new(), FxHashSet::default());
        for square in all {
            if !seen.contains(&square) {
                let area = self.flood(terrain, &[square], within);
                seen.extend(area.iter().copied());
                areas.push(area);
            }
        }
        areas
    }

    pub(super) fn areas(&mut self, terrain: Terrain, parts: &'a [Expr]) -> Value<'a> {
        let (within, shapes) = (self.value(&parts[0]), self.value(&parts[1]));
        let mut areas = FxHashSet::from_iter(self.division(terrain, &within));
        areas.retain(|area| self.is_whole(area, &within));
        Value::list(shapes.items().iter().filter(|shape| areas.contains(&as_set(shape))).cloned())
    }

    /// Judges one of the words that can only be demanded.
    pub(super) fn shape_of_graph(&mut self, word: Word, parts: &'a [Expr]) -> Result<(), Fault> {
        let (mut first, mut web) = (self.value(&parts[0]), Web::default());
        match (word, parts) {
            (Word::MadeOf(terrain), [_, shapes]) => {
                let shapes = FxHashSet::from_iter(self.value(shapes).items().iter().map(as_set));
                let odd = self
                    .division(terrain, &first)
                    .into_iter()
                    .find(|area| !shapes.contains(area) || !self.is_whole(area, &first));
                let words = |area: Vec<Square>| {
                    format!("the area at {} has a shape that is not allowed", area[0])
                };
                return odd.map_or(Ok(()), |area| Err(Fault::sentence(words(area))));
            }
            (Word::Connected(Terrain::Cells), _) => {
                for square in first.all_squares() {
                    let node = web.node(Value::Square(square));
                    for next in SIDES.map(|side| Value::Square(square.step(side))) {
                        web.numbers
                            .get(&next)
                            .copied()
                            .into_iter()
                            .for_each(|next| web.link(node, next));
                    }
                }
            }
            (_, [_, pairs]) => {
                for node in first.items() {
                    web.node(node.clone());
                }
                let pairs = self.value(pairs);
                let is_inside = |pair: &&Value<'a>| {
                    pair.all_squares()
                        .into_iter()
                        .all(|end| web.numbers.contains_key(&Value::Square(end)))
                };
                let inside = Value::list(pairs.items().iter().filter(is_inside).cloned());
                web.add_pairs(&inside);
            }
            _ => {
                if let Value::Layer(field) = first {
                    first = self.not_zero(field, field.lines());
                }
                web.add_pairs(&first);
            }
        }
        match word {
            Word::Loop => web.one_loop(),
            Word::Forest => web.no_loop(),
            _ => web.one_part(),
        }
    }
}

fn as_set(shape: &Value) -> Vec<Square> {
    let mut squares = shape.all_squares();
    squares.sort_unstable();
    squares.dedup();
    squares
}

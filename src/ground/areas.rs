//! From lists of cells and of pairs to networks, and the areas in those.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::value::{Key, List, Value, merged};
use super::{Grounder, ITEM, not_fixed};
use crate::board::{Course, SIDES, Square, Symbols};
use crate::language::{Datum, Expr, Field, Terrain};
use crate::term::{Flood, Network, Op, Term};
use crate::text::Parsed;

/// What has been made already, so that all the rules that speak of one area share it.
#[derive(Default)]
pub struct Known<'a> {
    /// Both by the first site of their layer.
    places: FxHashMap<(usize, bool), Value<'a>>,
    pub borders: FxHashMap<usize, Arc<Network>>,
    /// By the address of the network, and the starts.
    floods: FxHashMap<(usize, Vec<usize>), Arc<Flood>>,
    /// The networks that the sheet fixes, by their addresses, each with its leaders.
    fixed: FxHashMap<usize, (Arc<Network>, Vec<usize>)>,
}

/// Each two nodes once, with the condition that they are linked.
fn listed(links: impl Iterator<Item = ([usize; 2], Term)>) -> Vec<(usize, usize, Term)> {
    let links = links.filter(|([a, b], _)| a != b).map(|([a, b], it)| ([a.min(b), a.max(b)], it));
    merged(links.collect()).into_iter().map(|([a, b], it)| (a, b, it)).collect()
}

/// Squares in reading order, which are linked by their sides.
fn by_sides(nodes: Vec<(Square, Term)>, mut is_open: impl FnMut([Square; 2]) -> Term) -> Network {
    let (squares, nodes): (Vec<Square>, Vec<Term>) = nodes.into_iter().unzip();
    let mut links = Vec::new();
    for (a, &square) in squares.iter().enumerate() {
        for next in [square.step((0, 1)), square.step((1, 0))] {
            links.extend(squares.binary_search(&next).map(|b| (a, b, is_open([square, next]))));
        }
    }
    Network { squares, ..Network::new(nodes, links) }
}

impl<'a> Grounder<'a> {
    pub(super) fn places_of(&mut self, field: Field<'a>) -> Parsed<Value<'a>> {
        let key = (field.layer.range.start, field.lattice.is_some());
        if !self.areas.places.contains_key(&key) || field.layer.range.is_empty() {
            let places = self.not_zero(field, field.places())?;
            self.areas.places.insert(key, places);
        }
        Ok(self.areas.places[&key].clone())
    }

    pub(super) fn network(&mut self, terrain: Terrain, within: &Expr) -> Parsed<Arc<Network>> {
        let value = self.value(within)?;
        if let Value::Layer(field) = value {
            return self.network_of_borders(field);
        }
        let list = self.as_list(&value)?;
        if let Some(network) = list.network.get() {
            return Ok(network.clone());
        }
        let network = match terrain {
            Terrain::Links => {
                let cells = Value::squares(self.grid.cells());
                let cells = self.as_list(&cells)?;
                self.network_of_pairs(&cells, &list)?
            }
            _ => {
                let mut network = by_sides(self.squares(&list)?, |_| Term::TRUE);
                network.plain = self.plain_symbols(&network);
                network
            }
        };
        // An empty list may be of cells in one place, and of pairs in another.
        let network = Arc::new(network);
        Ok(if list.values.is_empty() {
            network
        } else {
            list.network.get_or_init(|| network).clone()
        })
    }

    /// For each square of a list, that it is there.
    fn squares(&mut self, list: &List<'a>) -> Parsed<Vec<(Square, Term)>> {
        let places = self.fixed_places(list)?;
        self.spend(4 * ITEM * places.len())?;
        let square = |(is_there, place)| match place {
            Value::Square(square) => Some((square, is_there)),
            _ => None,
        };
        Ok(merged(places.into_iter().filter_map(square).collect()))
    }

    fn plain_symbols(&self, network: &Network) -> Option<Symbols> {
        let board = self.grid.board;
        let &Term::Among(_, symbols, others) = network.nodes.first()? else { return None };
        let is_plain = board.lattice_of(Course::Borders).is_none()
            && network.squares.iter().copied().eq(self.grid.cells())
            && board
                .cells()
                .map(|cell| Term::Among(cell, symbols, others))
                .eq(network.nodes.iter().cloned());
        is_plain.then_some(symbols)
    }

    fn network_of_borders(&mut self, field: Field<'a>) -> Parsed<Arc<Network>> {
        let (board, key) = (self.grid.board, field.layer.range.start);
        if !self.areas.borders.contains_key(&key) {
            self.spend(4 * ITEM * board.shape.area())?;
            let cells = self.grid.cells().map(|square| (square, Term::TRUE)).collect();
            let is_open = |link: [Square; 2]| {
                !field.slot(&link).map_or(Term::FALSE, |slot| self.term(field, slot))
            };
            let mut network = by_sides(cells, is_open);
            let is_first = board.lines().is_some_and(|lines| std::ptr::eq(lines, field.layer));
            network.plain = is_first.then_some(board.alphabet.all());
            self.areas.borders.insert(key, network.into());
        }
        Ok(self.areas.borders[&key].clone())
    }

    /// Some squares, which are linked by those of some pairs that join two of them.
    pub(super) fn network_of_pairs(
        &mut self,
        squares: &List<'a>,
        pairs: &List<'a>,
    ) -> Parsed<Network> {
        let (squares, nodes): (Vec<Square>, Vec<Term>) = self.squares(squares)?.into_iter().unzip();
        let link = |(is_there, pair)| match pair {
            Value::Link([a, b]) => {
                let node = |end| squares.binary_search(&end).ok();
                Some(([node(a)?, node(b)?], is_there))
            }
            _ => None,
        };
        let links = listed(self.fixed_places(pairs)?.into_iter().filter_map(link));
        Ok(Network { squares, ..Network::new(nodes, links) })
    }

    /// The graph of a layer of lines, or of a list of pairs. Its nodes are all there.
    pub(super) fn graph(&mut self, lines: &Expr) -> Parsed<Network> {
        let pairs = match self.value(lines)? {
            Value::Layer(field) => self.not_zero(field, field.lines())?,
            pairs => pairs,
        };
        let (pairs, mut ends) = (self.as_list(&pairs)?, Vec::new());
        for (is_there, pair) in self.fixed_places(&pairs)? {
            let keys = pair.halves().and_then(|[a, b]| Some([a.key()?, b.key()?]));
            ends.push((keys.ok_or_else(|| not_fixed(lines))?, is_there));
        }
        self.spend(4 * ITEM * ends.len())?;
        let mut nodes: Vec<&Key> = ends.iter().flat_map(|(keys, _)| keys).collect();
        nodes.sort_unstable();
        nodes.dedup();
        let node = |key: &Key| nodes.partition_point(|&node| node < key);
        let links =
            ends.iter().map(|(keys, is_there)| (keys.each_ref().map(node), is_there.clone()));
        Ok(Network::new(vec![Term::TRUE; nodes.len()], listed(links)))
    }

    pub(super) fn area(&mut self, terrain: Terrain, parts: &[Expr]) -> Parsed<Value<'a>> {
        let (starts, network) = (self.list(&parts[0])?, self.network(terrain, &parts[1])?);
        let start = |(square, is_there)| Some((network.node_at(square)?, is_there));
        let starts: Vec<(usize, Term)> =
            self.squares(&starts)?.into_iter().filter_map(start).collect();
        if starts.is_empty() {
            return Ok(Value::list([]));
        } else if !starts.iter().all(|start| start.1.is_true()) {
            return Ok(Value::Area(Flood { network, starts }.into()));
        } else if network.is_fixed {
            return self.fixed_area(&network, &starts);
        }
        let key = (Arc::as_ptr(&network).addr(), starts.iter().map(|start| start.0).collect());
        Ok(Value::Area(
            self.areas
                .floods
                .entry(key)
                .or_insert_with(|| Flood { network, starts }.into())
                .clone(),
        ))
    }

    /// An area that does not depend on the answer is a plain list.
    fn fixed_area(
        &mut self,
        network: &Arc<Network>,
        starts: &[(usize, Term)],
    ) -> Parsed<Value<'a>> {
        self.spend(network.nodes.len())?;
        let known = self.areas.fixed.entry(Arc::as_ptr(network).addr());
        let leaders = &known.or_insert_with(|| (network.clone(), network.leaders())).1;
        let there = starts.iter().filter(|start| network.nodes[start.0].is_true());
        let reached: FxHashSet<usize> = there.map(|start| leaders[start.0]).collect();
        let cells = network.squares.iter().zip(leaders).filter(|(_, it)| reached.contains(it));
        Ok(Value::squares(cells.map(|(&square, _)| square)))
    }

    pub(super) fn cells_of(&mut self, flood: &Arc<Flood>) -> Parsed<Rc<List<'a>>> {
        let mut cells = List::default();
        self.spend(4 * ITEM * flood.network.squares.len())?;
        for (node, &square) in flood.network.squares.iter().enumerate() {
            let is_inside = Term::of(Op::Inside(flood.clone(), node), []);
            self.admit(&is_inside)?;
            cells.push(is_inside, Value::Square(square));
        }
        Ok(cells.into())
    }

    /// Those of some shapes that are whole areas.
    pub(super) fn whole_areas(&mut self, terrain: Terrain, parts: &[Expr]) -> Parsed<Value<'a>> {
        let (network, shapes) = (self.network(terrain, &parts[0])?, self.list(&parts[1])?);
        let whole = |(is_there, shape): (&Term, &Value<'a>)| {
            let squares = shape.key().ok_or_else(|| not_fixed(&parts[1]))?;
            self.spend(2 * ITEM * squares.len())?;
            Ok((is_there.and(&is_whole(squares, &network).unwrap_or(Term::FALSE)), shape.clone()))
        };
        shapes.items().map(whole).collect()
    }
}

/// That some squares are all there, with nothing between them and nothing joined on, if they could be.
fn is_whole(mut squares: Key, network: &Network) -> Option<Term> {
    squares.sort_unstable();
    squares.dedup();
    let (mut parts, mut is_seen) = (Vec::new(), vec![false; squares.len()]);
    let mut stack = vec![squares.len().checked_sub(1)?];
    while let Some(place) = stack.pop() {
        if std::mem::replace(&mut is_seen[place], true) {
            continue;
        }
        let node = network.node_at(squares[place])?;
        parts.push(network.nodes[node].clone());
        for next in SIDES.map(|side| squares[place].step(side)) {
            let Some(other) = network.node_at(next) else { continue };
            let link = network
                .links
                .binary_search_by_key(&(node.min(other), node.max(other)), |l| (l.0, l.1));
            let is_open = &network.links[link.ok()?].2;
            match squares.binary_search(&next) {
                Ok(inner) if is_seen[inner] => parts.push(is_open.clone()),
                Ok(inner) => stack.push(inner),
                Err(_) => parts.push(!is_open.and(&network.nodes[other])),
            }
        }
    }
    is_seen.iter().all(|&is_seen| is_seen).then(|| Term::all(parts))
}

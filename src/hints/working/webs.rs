//! What must hang together, or close no loop: "A1 and B1 would be cut off".

use crate::board::{Board, Cell, Course, Lattice, Site, Symbols};
use crate::hints::places::some_names;
use crate::hints::sight::Sight;
use crate::hints::telling::Citation;
use crate::rules::{Connected, Linkage, Linked, Loop, Rule};
use crate::term::{Partial, Term};

/// The most cells that are named.
const NAMED: usize = 6;

/// A graph as far as it is known. A node or a link is there, is not, or may be.
#[derive(Default)]
struct Web {
    /// Each with its cell, if it is one.
    nodes: Vec<(Option<bool>, Option<Cell>)>,
    /// For each node.
    links: Vec<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct Link {
    to: usize,
    is_there: Option<bool>,
    site: Option<Site>,
}

impl Web {
    fn new(nodes: Vec<(Option<bool>, Option<Cell>)>) -> Self {
        Self { links: vec![Vec::new(); nodes.len()], nodes }
    }

    /// A line that is drawn brings its ends with it.
    fn link(
        &mut self,
        a: usize,
        b: usize,
        is_there: Option<bool>,
        site: Option<Site>,
        is_line: bool,
    ) {
        for (from, to) in [(a, b), (b, a)] {
            self.links[from].push(Link { to, is_there, site });
            if is_line && is_there == Some(true) {
                self.nodes[from].0 = Some(true);
            }
        }
    }

    fn of_cells(sight: &Sight, of: Symbols, has_rim: bool) -> Self {
        let shape = sight.board.shape;
        let mut nodes: Vec<_> =
            shape.cells().map(|cell| (sight.is_among(cell, of), Some(cell))).collect();
        nodes.push((Some(has_rim), None));
        let mut web = Self::new(nodes);
        for [cell, next] in shape.pairs() {
            web.link(cell.index(), next.index(), Some(true), None, false);
        }
        for cell in shape.cells().filter(|&cell| shape.is_on_rim(cell)) {
            web.link(cell.index(), shape.area(), Some(true), None, false);
        }
        web
    }

    /// `is_visited` tells of a cell that the lines must, or must not, reach.
    fn of_lines(
        sight: &Sight,
        lattice: &Lattice,
        is_visited: impl Fn(Cell) -> Option<bool>,
    ) -> Self {
        let node = |point| {
            if lattice.course.joins_cells() {
                (is_visited(point), Some(point))
            } else {
                (None, None)
            }
        };
        let mut web = Self::new(lattice.points.cells().map(node).collect());
        for edge in &lattice.edges {
            let [a, b] = edge.ends.map(Site::index);
            web.link(a, b, sight.is_among(edge.site, edge.drawn), Some(edge.site), true);
        }
        web
    }

    fn of_network(sight: &Sight, Linked { linkage, network }: &Linked) -> Self {
        let (board, left) = (sight.board, |site| sight.of(site));
        let (partial, site) =
            (Partial::new(&left), |term: &Term| term.only_site().map(|only| only.0));
        let joins_corners = network
            .links
            .iter()
            .filter_map(|link| site(&link.2))
            .any(|site| runs_between_corners(board, site));
        let are_lines = *linkage != Linkage::Connected;
        let node = |(at, term): (usize, &Term)| {
            let cell = network
                .squares
                .get(at)
                .filter(|_| !joins_corners)
                .and_then(|&square| board.shape.at(square));
            (partial.truth(term).filter(|&is_there| !is_there || !are_lines), cell)
        };
        let mut web = Self::new(network.nodes.iter().enumerate().map(node).collect());
        for (a, b, link) in &network.links {
            let ends = [a, b].map(|&end| partial.truth(&network.nodes[end]));
            let is_line = are_lines && ends == [Some(true); 2];
            web.link(*a, *b, partial.truth(link), site(link), is_line);
        }
        web
    }

    /// The groups of nodes that may yet be joined, each as those of its nodes that are there.
    fn components(&self) -> Vec<Vec<usize>> {
        let mut is_seen: Vec<bool> = self.nodes.iter().map(|node| node.0 == Some(false)).collect();
        let mut components = Vec::new();
        for first in 0..self.nodes.len() {
            let (mut sure, mut stack) = (Vec::new(), vec![first]);
            while let Some(node) = stack.pop() {
                if !std::mem::replace(&mut is_seen[node], true) {
                    sure.extend(Some(node).filter(|&node| self.nodes[node].0 == Some(true)));
                    stack.extend(
                        self.links[node]
                            .iter()
                            .filter(|link| link.is_there != Some(false))
                            .map(|link| link.to),
                    );
                }
            }
            if !sure.is_empty() {
                sure.sort_unstable();
                components.push(sure);
            }
        }
        components
    }

    /// The nodes that are left when dead ends are pruned from the links that are there.
    fn cycle(&self) -> Vec<usize> {
        let is_sure = |node: usize| self.nodes[node].0 == Some(true);
        let drawn = |node: usize| {
            let is_drawn = move |link: &&Link| {
                link.is_there == Some(true) && is_sure(node) && is_sure(link.to)
            };
            self.links[node].iter().filter(is_drawn).map(|link| link.to)
        };
        let mut degrees: Vec<usize> =
            (0..self.nodes.len()).map(|node| drawn(node).count()).collect();
        let mut ends: Vec<usize> = (0..degrees.len()).collect();
        while let Some(node) = ends.pop() {
            if degrees[node] == 1 {
                degrees[node] = 0;
                for next in drawn(node) {
                    degrees[next] = degrees[next].saturating_sub(1);
                    ends.push(next);
                }
            }
        }
        (0..degrees.len()).filter(|&node| degrees[node] > 0).collect()
    }

    /// The cells of some nodes, or else the lines that are drawn between them.
    fn sites(&self, nodes: &[usize]) -> Vec<Site> {
        let mut sites: Vec<Site> = nodes.iter().filter_map(|&node| self.nodes[node].1).collect();
        if sites.is_empty() {
            let is_inner =
                |link: &&Link| link.is_there == Some(true) && nodes.binary_search(&link.to).is_ok();
            sites.extend(
                nodes
                    .iter()
                    .flat_map(|&node| &self.links[node])
                    .filter(is_inner)
                    .filter_map(|link| link.site),
            );
        }
        sites.sort_unstable();
        sites.dedup();
        sites
    }
}

fn runs_between_corners(board: &Board, site: Site) -> bool {
    match board.layer_of(site).lattice() {
        Some(lattice) => lattice.course == Course::Corners,
        None => board.lattice_of(Course::Diagonals).is_some(),
    }
}

fn web(rule: &Rule, sight: &Sight) -> Option<(Web, Linkage)> {
    let board = sight.board;
    let lines = |is_visited: &dyn Fn(Cell) -> Option<bool>| {
        Some(Web::of_lines(sight, board.lattice.as_ref()?, is_visited))
    };
    Some(match rule {
        Rule::Connected(Connected::Cells(of)) => {
            (Web::of_cells(sight, *of, false), Linkage::Connected)
        }
        Rule::Connected(Connected::ToRim(of)) => {
            (Web::of_cells(sight, *of, true), Linkage::Connected)
        }
        Rule::Connected(Connected::Lines) => {
            let is_marked =
                |cell| (!board.is_hole(cell) && board.mark_in(cell).is_some()).then_some(true);
            (lines(&is_marked)?, Linkage::OneWeb)
        }
        Rule::Loop(Loop::Any) => (lines(&|_| None)?, Linkage::Loop),
        Rule::Loop(Loop::Through(of)) => (lines(&|cell| sight.is_among(cell, *of))?, Linkage::Loop),
        Rule::Loop(Loop::Forbidden) => (lines(&|_| None)?, Linkage::Forest),
        Rule::Linked(linked) => (Web::of_network(sight, linked), linked.linkage),
        _ => return None,
    })
}

pub fn fault(cited: &Citation, before: &Sight, after: &Sight) -> Option<String> {
    let (rule, board) = (cited.rule?.1, after.board);
    let (web, linkage) = web(rule, after)?;
    let name = |sites: &[Site]| some_names(board, sites, NAMED, None);
    let cycle = web.cycle();
    if linkage == Linkage::Forest {
        return (!cycle.is_empty())
            .then(|| format!("a loop would close through {}", name(&web.sites(&cycle))));
    }
    let sure = web.nodes.iter().filter(|node| node.0 == Some(true)).count();
    if linkage == Linkage::Loop && (1..sure).contains(&cycle.len()) {
        return Some(format!("a loop would close too early, through {}", name(&web.sites(&cycle))));
    }
    let is_new = |&cell: &Cell| before.of(cell) != after.of(cell);
    let news: Vec<Cell> = board.shape.cells().filter(is_new).collect();
    let is_rim = |nodes: &[usize]| {
        matches!(rule, Rule::Connected(Connected::ToRim(_))) && nodes.contains(&board.shape.area())
    };
    let mut components = web.components();
    components.sort_by_cached_key(|nodes| (is_rim(nodes), nodes.len(), web.sites(nodes) != news));
    let [smallest, .., largest] = &components[..] else { return None };
    let from = match &web.sites(largest)[..] {
        _ if is_rim(largest) => "the rim".into(),
        one @ [_] => name(one),
        _ => "the rest".into(),
    };
    match web.sites(smallest) {
        apart if apart.is_empty() => None,
        // So put, the fault is the same for each cell of a pocket.
        apart if apart == news && news.len() == 1 => {
            Some(format!("there would be no way from there to {from}"))
        }
        apart => Some(format!("{} would be cut off from {from}", name(&apart))),
    }
}

//! The `connected` rule: some cells hang together, or the lines do.

use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Cell, Edge, Lattice, Point, Site, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::{Encoder, Graph};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Connected {
    /// The cells that hold one of these symbols, by their sides.
    Cells(Symbols),
    /// The same, but they may also hang together through the outside of the board.
    ToRim(Symbols),
    /// The lines, and with them every cell that has a mark.
    Lines,
}

impl Readable for Connected {
    const WORD: &str = "connected";
    const KEYS: &[&str] = &["of", "rim"];
    const IS_PLACED: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let rule = if keys.flag("rim")? {
            Self::ToRim(keys.symbols("of")?)
        } else if keys.board.lattice.is_some() && keys.node.get("of").is_none() {
            Self::Lines
        } else {
            Self::Cells(keys.symbols("of")?)
        };
        Maker::new(move |_| rule.clone())
    }
}

impl Constraint for Connected {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        let how = if matches!(self, Self::ToRim(_)) { " to the rim" } else { "" };
        format!("{} are connected{how}", self.subject(board))
    }

    fn subject(&self, board: &Board) -> String {
        match self {
            Self::Cells(of) | Self::ToRim(of) => format!("the {}", board.alphabet.noun(*of, true)),
            Self::Lines => "the lines".into(),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let mut grid = solution.board.shape;
        let areas = |of| grid.areas(|cell| solution.is_among(cell, of), |_, _| true);
        let mut parts = match (self, &solution.board.lattice) {
            (Self::Cells(of) | Self::ToRim(of), _) => areas(*of),
            (Self::Lines, None) => Vec::new(),
            (Self::Lines, Some(lattice)) => {
                grid = lattice.points;
                networks(lattice, solution)
            }
        };
        parts.sort_by_key(Vec::len);
        if matches!(self, Self::ToRim(_)) {
            parts.retain(|part| !part.iter().any(|&cell| grid.is_on_rim(cell)));
        } else {
            parts.pop();
        }
        parts.first().map_or(Ok(()), |part| Err(format!("at {} are cut off", grid.name(part[0]))))
    }

    fn lower(&self, encoder: &mut Encoder) {
        let board = encoder.board;
        let graph = match (self, &board.lattice) {
            (Self::Cells(of), _) => graph_of_cells(*of, encoder),
            (Self::ToRim(of), _) => {
                let mut graph = graph_of_cells(*of, encoder);
                graph.add_hub(board.cells().filter(|&c| board.shape.is_on_rim(c)).map(Cell::index));
                graph
            }
            (Self::Lines, None) => return,
            (Self::Lines, Some(lattice)) => {
                graph_of_lines(lattice, encoder, |point, lines, encoder| {
                    let is_marked = is_marked(point, lattice, board);
                    if is_marked { Lit::TRUE } else { encoder.any_of(lines.iter().copied()) }
                })
            }
        };
        encoder.connected(graph);
    }
}

fn is_marked(point: Point, lattice: &Lattice, board: &Board) -> bool {
    lattice.course.joins_cells() && !board.is_hole(point) && board.mark_in(point).is_some()
}

/// The groups of points that lines join. A mark that no line reaches is a group too.
fn networks(lattice: &Lattice, solution: &Solution) -> Vec<Vec<Point>> {
    let drawn = |point| lattice.at_point(point).filter(|edge| solution.lines_on(edge) > 0);
    let mut is_seen = vec![false; lattice.points.area()];
    let mut networks = Vec::new();
    for first in lattice.points.cells() {
        let is_there = drawn(first).next().is_some() || is_marked(first, lattice, &solution.board);
        if !is_there {
            continue;
        }
        let (mut network, mut stack) = (Vec::new(), vec![first]);
        while let Some(point) = stack.pop() {
            if !std::mem::replace(&mut is_seen[point], true) {
                network.push(point);
                stack.extend(drawn(point).map(|edge| edge.other_end(point)));
            }
        }
        if !network.is_empty() {
            networks.push(network);
        }
    }
    networks
}

fn graph_of_cells(of: Symbols, encoder: &mut Encoder) -> Graph {
    let shape = encoder.board.shape;
    let mut graph = Graph::new(shape.cells().map(|cell| encoder.is_among(cell, of)).collect());
    for [cell, next] in shape.pairs() {
        graph.link(cell.index(), next.index(), Lit::TRUE);
    }
    graph
}

/// A link for each edge, and for each point the node that `node` makes of its lines.
pub(super) fn graph_of_lines(
    lattice: &Lattice,
    encoder: &mut Encoder,
    mut node: impl FnMut(Point, &[Lit], &mut Encoder) -> Lit,
) -> Graph {
    let mut lines = vec![smallvec::SmallVec::<[Lit; 4]>::new(); lattice.points.area()];
    let link = |edge: &Edge| {
        let lit = encoder.is_drawn(edge);
        if lit != Lit::FALSE {
            for &end in &edge.ends {
                lines[end].push(lit);
            }
        }
        lit
    };
    let links: Vec<Lit> = lattice.edges.iter().map(link).collect();
    let nodes = lattice.points.cells().map(|point| node(point, &lines[point], encoder));
    let mut graph = Graph::new(nodes.collect());
    for (Edge { ends: [a, b], .. }, lit) in lattice.edges.iter().zip(links) {
        graph.link(a.index(), b.index(), lit);
    }
    graph
}

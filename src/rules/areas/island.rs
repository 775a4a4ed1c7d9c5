//! The encoding of one area that grows from a known cell.

use std::collections::HashMap;

use super::View;
use crate::board::Cell;
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder, Graph, Helper};
use crate::text::counted;

/// The cells that an area could reach, nearest first, and the literals that say that it does.
pub struct Island {
    pub cells: Vec<Cell>,
    pub owns: Vec<Lit>,
    /// Each cell's place in those lists.
    place: HashMap<Cell, usize>,
    distances: Vec<usize>,
}

impl Island {
    /// The area owns its root, owns only cells that hold its symbols, owns every such cell that
    /// nothing parts from one that it owns, hangs together, and has its size.
    pub fn lower(
        view: View,
        root: Cell,
        size: Option<usize>,
        is_barred: &dyn Fn(Cell) -> bool,
        encoder: &mut Encoder,
    ) -> Self {
        let board = encoder.board;
        encoder.topic(Effort::Usual, &[root], || match size {
            Some(size) => format!("the area has just {}", counted(size, "cell")),
            None => "the area of a clue hangs together".into(),
        });
        let island = Self::reach(view, root, size.unwrap_or(usize::MAX), is_barred, encoder);
        if !encoder.has_room(16 * island.cells.len()) {
            return island;
        }
        let mut graph = Graph::new(island.owns.clone());
        for (place, (&cell, &owns)) in island.cells.iter().zip(&island.owns).enumerate() {
            encoder.implies(owns, encoder.among(cell, view.of));
            let mut nearer = Vec::new();
            for next in board.neighbours(cell) {
                let (is_open, is_in) =
                    (view.is_open(cell, next, encoder), encoder.is_among(next, view.of));
                encoder.clause([!owns, !is_open, !is_in, island.owns(next)]);
                if let Some(&other) = island.place.get(&next).filter(|&&other| other < place) {
                    graph.link(other, place, is_open);
                    nearer.push(island.owns[other]);
                }
            }
            // At the very end of its reach, it has no cell to spare for a detour.
            if place > 0 && size == Some(island.distances[place] + 1) {
                encoder.implies(owns, nearer);
            }
        }
        match size {
            Some(size) => encoder.connected_of_size(graph, size),
            None => encoder.connected(graph),
        }
        island
    }

    pub fn owns(&self, cell: Cell) -> Lit {
        self.place.get(&cell).map_or(Lit::FALSE, |&place| self.owns[place])
    }

    fn reach(
        view: View,
        root: Cell,
        size: usize,
        is_barred: &dyn Fn(Cell) -> bool,
        encoder: &mut Encoder,
    ) -> Self {
        let (board, domains) = (encoder.board, encoder.domains);
        let (cells, owns, distances) = (vec![root], vec![Lit::TRUE], vec![0]);
        let mut island = Self { cells, owns, distances, place: HashMap::from([(root, 0)]) };
        let mut done = 0;
        while let Some(&distance) = island.distances.get(done).filter(|&&far| far + 1 < size) {
            let cell = island.cells[done];
            for next in board.neighbours(cell).filter(|&next| domains.of(next).meets(view.of)) {
                let is_new = !island.place.contains_key(&next) && !is_barred(next);
                if is_new && view.is_open(cell, next, encoder) != Lit::FALSE {
                    island.place.insert(next, island.cells.len());
                    island.cells.push(next);
                    island.distances.push(distance + 1);
                    let name = || Helper::new("area", &[root, next], board);
                    island.owns.push(encoder.variable(name));
                }
            }
            done += 1;
        }
        island
    }
}

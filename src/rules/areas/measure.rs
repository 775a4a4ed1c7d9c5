//! The sizes of areas, as a closed formula.

use super::border;
use crate::board::Cell;
use crate::cnf::Lit;
use crate::encoder::{Encoder, Graph, binary};

/// Each area is a tree. A cell counts itself and the cells below it, in binary, and the count at the
/// root is the size of them all.
pub fn measure(graph: &Graph, listed: &[usize], has: &[Vec<Lit>], encoder: &mut Encoder) {
    let board = encoder.board;
    let (cells, bits) = (board.shape.area(), board.shape.area().ilog2() as usize + 1);
    if !encoder.has_room(300 * cells * bits) {
        return;
    }
    let [sizes, counts] = [(); 2].map(|()| numbers(bits, encoder));
    let mut below: Vec<Vec<Lit>> = vec![binary::constant(1, bits); cells];
    for (cell, is_root, parents) in trees(graph, bits, encoder) {
        for (next, is_parent) in parents {
            let share: Vec<Lit> =
                counts[cell].iter().map(|&bit| encoder.all_of([is_parent, bit])).collect();
            below[next] = encoder.add(&below[next], &share);
        }
        for next in board.neighbours(cell).filter(|&next| next > cell) {
            let border = border(cell, next, encoder);
            encoder.equals(!border, &sizes[cell], &sizes[next]);
            encoder.differs(border, &sizes[cell], &sizes[next]);
        }
        encoder.equals(is_root, &sizes[cell], &counts[cell]);
        for (&size, &has_size) in listed.iter().zip(&has[cell.index()]) {
            let size = binary::constant(size, bits);
            encoder.equals(has_size, &sizes[cell], &size);
            encoder.differs(!has_size, &sizes[cell], &size);
        }
    }
    for cell in board.cells() {
        encoder.equals(Lit::TRUE, &counts[cell], &below[cell]);
    }
}

/// A number in binary for each cell.
fn numbers(bits: usize, encoder: &mut Encoder) -> Vec<Vec<Lit>> {
    let board = encoder.board;
    let number = |cell| encoder.binary(if board.is_hole(cell) { 0 } else { bits });
    board.shape.cells().map(number).collect()
}

/// A cell, that it is a root, and for each neighbour that it is the parent.
type Branching = (Cell, Lit, Vec<(usize, Lit)>);

/// The one tree of each area that adds no model. Its root is the first cell, whose number they all
/// bear. A cell's parent is its first neighbour that is a step nearer to the root.
fn trees(graph: &Graph, bits: usize, encoder: &mut Encoder) -> Vec<Branching> {
    let board = encoder.board;
    let [roots, depths] = [(); 2].map(|()| numbers(bits, encoder));
    let one = binary::constant(1, bits);
    let deeper: Vec<Vec<Lit>> = depths.iter().map(|depth| encoder.add(depth, &one)).collect();
    let mut nearer = vec![Vec::new(); board.shape.area()];
    for a in board.cells().map(Cell::index) {
        for (b, is_open) in graph.links(a).filter(|&(b, _)| a < b) {
            let arcs = [(a, b, encoder.cnf.variable()), (b, a, encoder.cnf.variable())];
            encoder.exactly_one([!is_open, arcs[0].2, arcs[1].2]);
            encoder.equals(is_open, &roots[a], &roots[b]);
            for (from, to, arc) in arcs {
                encoder.equals(arc, &depths[from], &deeper[to]);
                nearer[from].push((to, arc));
            }
        }
    }
    let branching = |cell: Cell| {
        let (mut is_root, mut parents) = (Lit::TRUE, Vec::new());
        for &(next, arc) in &nearer[cell] {
            parents.push((next, encoder.all_of([is_root, arc])));
            is_root = encoder.all_of([is_root, !arc]);
        }
        for (_, is_open) in graph.links(cell.index()).filter(|&(next, _)| next < cell.index()) {
            encoder.implies(is_open, [!is_root]);
        }
        encoder.equals(is_root, &depths[cell], &binary::constant(0, bits));
        encoder.equals(is_root, &roots[cell], &binary::constant(cell.index(), bits));
        encoder.is_at_most(&roots[cell], cell.index());
        (cell, is_root, parents)
    };
    board.cells().map(branching).collect()
}

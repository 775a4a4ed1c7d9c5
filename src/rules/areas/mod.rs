//! Rules about areas: the largest groups of cells that hang together.
//!
//! A clue's `area` is complete by itself. But a family's `islands`, `sizes` or `shapes` has variables
//! that state a size far better, so it declares that it will see to the sizes of its own areas.

mod area;
mod island;
mod islands;
mod measure;
mod parting;
mod placements;
mod shapes;
mod size_cuts;
mod sizes;

pub use area::Area;
pub use islands::Islands;
pub use parting::Parting;
pub use shapes::Shapes;
pub use sizes::Sizes;

use super::Keys;
use crate::board::{Board, Cell, Course, Domains, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;
use crate::text::Parsed;

/// Some areas, and each cell's place among them.
type Division = (Vec<Vec<Cell>>, Vec<Option<usize>>);

/// What makes an area: cells that hold one of some symbols, and have no border between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct View {
    pub of: Symbols,
    /// Whether walls part areas too.
    walls: bool,
}

impl View {
    fn of(symbols: Symbols) -> Self {
        Self { of: symbols, walls: false }
    }

    fn read(keys: &Keys) -> Parsed<Self> {
        let of = match keys.board.lattice_of(Course::Borders) {
            Some(_) => keys.symbols_if_any("of")?.unwrap_or(keys.alphabet.all()),
            None => keys.symbols("of")?,
        };
        Ok(Self { of, walls: keys.flag("walls")? })
    }

    /// "area", or "area of shaded cells".
    fn noun(self, board: &Board) -> String {
        if self.of == board.alphabet.all() {
            return "area".into();
        }
        format!("area of {}", board.alphabet.noun(self.of, true))
    }

    pub fn is_walled(self, a: Cell, b: Cell, board: &Board) -> bool {
        self.walls && board.has_wall(a, b)
    }

    fn areas(self, solution: &Solution) -> Vec<Vec<Cell>> {
        let board = &solution.board;
        let joined = |a, b| !self.is_walled(a, b, board) && !solution.has_border(a, b);
        board.shape.areas(|cell| solution.is_among(cell, self.of), joined)
    }

    /// Fails if a border has one area on both its sides.
    fn division(self, solution: &Solution) -> Result<Division, String> {
        let (board, areas) = (&solution.board, self.areas(solution));
        let mut area_of = vec![None; board.shape.area()];
        for (place, area) in areas.iter().enumerate() {
            area.iter().for_each(|&cell| area_of[cell] = Some(place));
        }
        for &a in areas.iter().flatten() {
            let is_inside = |&b: &Cell| area_of[a] == area_of[b] && solution.has_border(a, b);
            if let Some(b) = board.neighbours(a).find(is_inside) {
                return Err(format!(
                    "at {} has a border inside it, beside {}",
                    board.name(a),
                    board.name(b)
                ));
            }
        }
        Ok((areas, area_of))
    }

    /// That nothing parts two neighbours.
    fn is_open(self, a: Cell, b: Cell, encoder: &mut Encoder) -> Lit {
        if self.is_walled(a, b, encoder.board) { Lit::FALSE } else { !border(a, b, encoder) }
    }

    /// Takes it on itself to enforce the sizes that `area` rules ask for.
    fn volunteer(self, domains: &mut Domains) {
        domains.with_state(Requests::default, |requests, _| requests.served.push(self));
    }

    /// The size that is asked for at each cell. Two that differ give the empty clause.
    fn sizes(self, encoder: &mut Encoder) -> Vec<Option<usize>> {
        let mut sizes = vec![None; encoder.board.shape.area()];
        let requests = encoder.domains.state::<Requests>().into_iter().flat_map(|all| &all.sizes);
        for area in requests.filter(|area| area.view == self) {
            if sizes[area.cell[0]].replace(area.size).is_some_and(|other| other != area.size) {
                encoder.clause([]);
            }
        }
        sizes
    }
}

fn border(a: Cell, b: Cell, encoder: &mut Encoder) -> Lit {
    let edge = encoder.board.lattice_of(Course::Borders).and_then(|lattice| lattice.between(a, b));
    edge.map_or(Lit::FALSE, |edge| encoder.is_drawn(edge))
}

#[derive(Clone, Default)]
struct Requests {
    sizes: Vec<Area>,
    served: Vec<View>,
}

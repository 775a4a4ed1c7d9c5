//! What every puzzle is made of: sites in layers, the symbols that they hold, and sets of them.

mod alphabet;
pub mod cell_list;
mod domains;
mod emblem;
mod group;
mod lattice;
mod layer;
mod mark;
mod paper;
mod parameter;
mod place;
mod polyomino;
mod set;
mod shape;
mod shown;
mod solution;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

pub use alphabet::{Alphabet, Attribute, FewSymbols, Symbol, Symbols};
pub use domains::Domains;
pub use emblem::Emblem;
pub use group::{Group, Regions, confine, once_each};
pub use lattice::{Course, Edge, Lattice};
pub use layer::{Fact, Layer, Listed, On, Role, Site, Sites};
pub use mark::{ARROWS, Mark, Number, Print, Spot};
pub use paper::{Position, Symmetry, midpoint};
pub use parameter::{Drawn, Parameter};
pub use polyomino::Polyomino;
pub use set::{Member, Set};
pub use shape::{Cell, Point, SIDES, Shape, Side, Square, Step, coordinates, row_name};
pub use solution::Solution;

/// The sites of a puzzle, and what they may hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub shape: Shape,
    /// The symbols of the first layer.
    pub alphabet: Alphabet,
    /// The shape of a box, if the board divides into boxes.
    pub boxes: Option<Shape>,
    pub regions: Option<Regions>,
    /// Whether a rule is about its boxes. If none is, any regions stand in for them.
    pub uses_boxes: bool,
    /// Pairs of neighbours, in reading order, that have a wall between them though no region ends there.
    pub walls: BTreeSet<[Cell; 2]>,
    /// Every mark that has a kind. They shape some rules, so they stay when `explain` drops a clue.
    marks: Vec<Mark>,
    /// For each cell, its place in `marks`. Empty if there are none.
    mark_of_cell: Vec<Option<u32>>,
    has_holes: bool,
    /// The constants that rules name. Of several with one name, the first counts.
    pub parameters: Vec<(String, Parameter)>,
    /// That of the first layer of lines in the answer.
    pub lattice: Option<Arc<Lattice>>,
    /// If each cell shows the size of its area, the names of all sizes from 0.
    pub sizes: Option<Vec<String>>,
    /// The first is on the cells, and has one symbol if they show nothing. Those of the answer come
    /// before those that are hidden.
    pub layers: Vec<Layer>,
    /// For each site, what it could hold if there were no rules. A hole holds nothing.
    pub domains: Vec<Symbols>,
}

/// Which layers tell one solution from another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope {
    Answer,
    /// All that can be shown, and so a tiling too.
    Visible,
    Everything,
}

impl Board {
    /// A board that has only cells.
    pub fn new(shape: Shape, alphabet: Alphabet) -> Self {
        let cells = Layer::new("cell", On::Cells, alphabet.clone(), Role::Answer);
        let cells = Layer { range: 0..shape.area(), ..cells };
        let domains = vec![alphabet.all(); shape.area()];
        Self {
            shape,
            alphabet,
            boxes: shape.default_box(),
            regions: None,
            uses_boxes: false,
            walls: BTreeSet::new(),
            marks: Vec::new(),
            mark_of_cell: Vec::new(),
            has_holes: false,
            parameters: Vec::new(),
            lattice: None,
            sizes: None,
            layers: vec![cells],
            domains,
        }
    }

    pub fn is_hole(&self, site: Site) -> bool {
        self.domains[site].is_empty()
    }

    /// The cells that are no holes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells().filter(|&cell| !self.is_hole(cell))
    }

    pub fn has_holes(&self) -> bool {
        self.has_holes
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.shape.neighbours(cell).filter(|&cell| !self.is_hole(cell))
    }

    /// The cells after `cell` towards one side, up to a hole or the rim.
    pub fn run_from(&self, cell: Cell, side: Side) -> impl Iterator<Item = Cell> + Clone {
        self.shape.ray(cell, side.step()).take_while(|&cell| !self.is_hole(cell))
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.0 == name).map(|parameter| &parameter.1)
    }

    /// The parameters that list some shapes, with their names.
    pub fn shapes(&self) -> impl Iterator<Item = (&str, &[Drawn])> {
        let counts = |it: &&(String, Parameter)| {
            self.parameter(&it.0).is_some_and(|own| std::ptr::eq(own, &it.1))
        };
        let all =
            self.parameters.iter().filter(counts).map(|(name, it)| (name.as_str(), it.shapes()));
        all.filter(|(_, shapes)| !shapes.is_empty())
    }

    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions.as_ref()?.of_cell[cell]
    }

    /// The boxes of a Sudoku, or the regions of a jigsaw.
    pub fn boxes_or_regions(&self) -> Result<Cow<'_, Regions>, String> {
        if !self.uses_boxes
            && let Some(regions) = &self.regions
        {
            return Ok(Cow::Borrowed(regions));
        }
        let boxes = Group::Box.lists(self).map_err(|lack| format!("this board has no {lack}"))?;
        let boxes: Vec<Vec<Cell>> = boxes.into_iter().map(Sites::into_vec).collect();
        Ok(Cow::Owned(Regions::numbered(self.shape, &boxes)))
    }

    /// Whether a wall stands between two neighbours. Every region has walls round it.
    pub fn has_wall(&self, a: Cell, b: Cell) -> bool {
        self.region_of(a) != self.region_of(b)
            || !self.walls.is_empty() && self.walls.contains(&[a.min(b), a.max(b)])
    }

    pub fn add_hole(&mut self, cell: Cell) {
        self.domains[cell] = Symbols::EMPTY;
        self.has_holes = true;
    }

    pub fn add_wall(&mut self, [a, b]: [Cell; 2]) {
        if !self.has_wall(a, b) {
            self.walls.insert([a.min(b), a.max(b)]);
        }
    }

    pub fn add_mark(&mut self, mark: Mark) {
        if let Some(cell) = mark.cell() {
            self.mark_of_cell.resize(self.shape.area(), None);
            self.mark_of_cell[cell] = Some(self.marks.len() as u32);
        }
        self.marks.push(mark);
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn mark_in(&self, cell: Cell) -> Option<&Mark> {
        Some(&self.marks[(*self.mark_of_cell.get(cell.index())?)? as usize])
    }

    /// The cells that have a mark in them, in reading order.
    pub fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.mark_in(cell).is_some())
    }

    /// The lattice, if it has this course.
    pub fn lattice_of(&self, course: Course) -> Option<&Lattice> {
        self.lattice.as_deref().filter(|lattice| lattice.course == course)
    }

    /// The number of sites that are on cells or lines, and not hidden. They come first.
    pub fn cells_and_lines(&self) -> usize {
        let is_shown = |layer: &&Layer| layer.role == Role::Answer && layer.on != On::Pieces;
        self.layers.iter().take_while(is_shown).map(|layer| layer.range.len()).sum()
    }

    pub fn set_first_layer(&mut self, name: &str, alphabet: Alphabet) {
        for symbols in self.domains[..self.shape.area()].iter_mut().filter(|all| !all.is_empty()) {
            *symbols = alphabet.all();
        }
        (self.layers[0].name, self.layers[0].alphabet) = (name.into(), alphabet.clone());
        self.alphabet = alphabet;
    }

    /// Has each cell show the size of its area.
    pub fn show_sizes(&mut self) {
        self.sizes = Some((0..=self.shape.area()).map(|size| size.to_string()).collect());
    }

    /// Adds a layer that has a site in each cell. A hole holds nothing there either.
    pub fn add_cell_layer(&mut self, name: &str, alphabet: Alphabet, role: Role) {
        let all = |cell| if self.is_hole(cell) { Symbols::EMPTY } else { alphabet.all() };
        let domains: Vec<Symbols> = self.shape.cells().map(all).collect();
        self.add_layer(Layer::new(name, On::Cells, alphabet, role), domains);
    }

    /// Adds a layer that has a site for each of `domains`.
    pub fn add_layer(&mut self, mut layer: Layer, domains: impl IntoIterator<Item = Symbols>) {
        let start = self.domains.len();
        self.domains.extend(domains);
        layer.range = start..self.domains.len();
        self.layers.push(layer);
    }

    /// The first layer of lines in the answer.
    pub fn lines(&self) -> Option<&Layer> {
        self.layers_in(Scope::Answer).find(|layer| layer.lattice().is_some())
    }

    /// The layer of a tiling.
    pub fn pieces(&self) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.on == On::Pieces)
    }

    pub fn layer_of(&self, site: Site) -> &Layer {
        let index = self.layers.partition_point(|layer| layer.range.end <= site.index());
        &self.layers[index]
    }

    pub fn is_cell(&self, site: Site) -> bool {
        site.index() < self.shape.area()
    }

    #[inline]
    pub fn alphabet_of(&self, site: Site) -> &Alphabet {
        if self.is_cell(site) { &self.alphabet } else { &self.layer_of(site).alphabet }
    }

    pub fn layers_in(&self, scope: Scope) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(move |layer| match scope {
            Scope::Answer => layer.role == Role::Answer,
            Scope::Visible => layer.role != Role::Hidden,
            Scope::Everything => true,
        })
    }

    /// The layer that an answer shows in its cells: the tiling if that is the answer, or else the first.
    pub fn shown_layer(&self) -> &Layer {
        self.pieces().filter(|layer| layer.role == Role::Answer).unwrap_or(&self.layers[0])
    }

    /// The sites of the answer that could hold more than one symbol.
    pub fn open_sites(&self) -> impl Iterator<Item = Site> {
        let sites = self.layers_in(Scope::Answer).flat_map(Layer::sites);
        sites.filter(|&site| self.domains[site].has_several())
    }

    /// Whether its first lines run from cell to cell or from corner to corner, as a loop does.
    pub fn has_path(&self) -> bool {
        self.lattice_of(Course::Cells).or(self.lattice_of(Course::Corners)).is_some()
    }

    /// Everything that a solution could say. Of twins, only the leading one is listed.
    pub fn facts(&self, scope: Scope) -> impl Iterator<Item = Fact> {
        self.layers_in(scope).flat_map(|layer| {
            let at =
                |site: Site| self.domains[site].iter().map(move |symbol| Fact { site, symbol });
            layer.sites().flat_map(at).filter(|&fact| layer.leading(fact) == fact)
        })
    }

    /// The cell that a site belongs to, in a layer that has a site for each.
    pub fn cell_of(&self, site: Site) -> Cell {
        Site::new(site.index() - self.layer_of(site).range.start)
    }
}

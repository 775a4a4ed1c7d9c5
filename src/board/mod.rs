//! What every puzzle is made of: sites in layers, the symbols that they hold, and sets of them.

mod alphabet;
pub mod cell_list;
mod domains;
mod group;
mod layer;
mod set;
mod shape;
mod solution;

pub use alphabet::{Alphabet, Attribute, Symbol, Symbols};
pub use domains::Domains;
pub use group::{Group, Regions};
pub use layer::{Fact, Layer, Role, Site, Sites};
pub use set::{Member, Set};
pub use shape::{Cell, SIDES, Shape, coordinates, row_name};
pub use solution::Solution;

/// The sites of a puzzle, and what they may hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub shape: Shape,
    /// The symbols of the cells.
    pub alphabet: Alphabet,
    /// The shape of a box, if the board divides into boxes.
    pub boxes: Option<Shape>,
    pub regions: Option<Regions>,
    /// The first is the cells.
    pub layers: Vec<Layer>,
    /// For each site, what it could hold if there were no rules.
    pub domains: Vec<Symbols>,
}

/// Which layers tell one solution from another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope {
    Answer,
    Everything,
}

impl Board {
    /// A board that has only cells.
    pub fn new(shape: Shape, alphabet: Alphabet) -> Self {
        let cells = Layer {
            name: "symbols",
            alphabet: alphabet.clone(),
            range: 0..shape.area(),
            role: Role::Answer,
            twins: Vec::new(),
            fact_name: |board, Fact { site, symbol }| {
                format!("{}={}", board.shape.name(site), board.alphabet.name(symbol))
            },
        };
        let domains = vec![alphabet.all(); shape.area()];
        Self {
            shape,
            alphabet,
            boxes: shape.default_box(),
            regions: None,
            layers: vec![cells],
            domains,
        }
    }

    /// Adds a layer that has a site for each of `domains`.
    pub fn add_layer(&mut self, mut layer: Layer, domains: impl IntoIterator<Item = Symbols>) {
        let start = self.domains.len();
        self.domains.extend(domains);
        layer.range = start..self.domains.len();
        self.layers.push(layer);
    }

    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.name == name)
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
        self.layers
            .iter()
            .filter(move |layer| scope == Scope::Everything || layer.role == Role::Answer)
    }

    /// The layer that an answer in text shows: the last that is part of the answer.
    pub fn shown_layer(&self) -> &Layer {
        self.layers_in(Scope::Answer).last().unwrap_or(&self.layers[0])
    }

    /// Everything that a solution could say. Of twins, only the leading one is listed.
    pub fn facts(&self, scope: Scope) -> impl Iterator<Item = Fact> {
        self.layers_in(scope).flat_map(|layer| {
            let at =
                |site: Site| self.domains[site].iter().map(move |symbol| Fact { site, symbol });
            layer.sites().flat_map(at).filter(|&fact| layer.leading(fact) == fact)
        })
    }

    /// Its name in DIMACS, such as `A1=5`.
    pub fn fact_name(&self, fact: Fact) -> String {
        (self.layer_of(fact.site).fact_name)(self, fact)
    }

    /// The cell that a site belongs to.
    pub fn cell_of(&self, site: Site) -> Cell {
        Site::new(site.index() - self.layer_of(site).range.start)
    }
}

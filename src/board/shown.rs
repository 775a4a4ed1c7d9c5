//! The layers that answers and pictures show.

use super::{Board, Cell, Course, Lattice, Layer, On, Scope, Site};

impl Board {
    /// The layers of the answer that are on cells or lines. Blank cells that no file declares are
    /// left out.
    pub fn shown_layers(&self) -> impl Iterator<Item = &Layer> {
        let is_blank = self.has_plain_cells() && self.alphabet.size() == 1;
        let layers = self.layers_in(Scope::Answer).skip(usize::from(is_blank));
        layers.filter(|layer| matches!(layer.on, On::Cells | On::Lines(_)))
    }

    /// Those of them that are neither the first layer nor the first lines.
    pub fn further_layers(&self) -> impl Iterator<Item = &Layer> {
        self.shown_layers().filter(|layer| match (&layer.on, &self.lattice) {
            (On::Lines(own), Some(first)) => !std::sync::Arc::ptr_eq(own, first),
            _ => layer.range.start > 0,
        })
    }

    pub fn has_further_layers(&self) -> bool {
        self.further_layers().next().is_some()
    }

    /// Whether the first layer is that of format 1, which has no name of its own.
    pub fn has_plain_cells(&self) -> bool {
        &*self.layers[0].name == "cell"
    }

    /// Whether a layer is a board's only lines, so that they need not be called by its name.
    pub fn is_only_lines(&self, layer: &Layer) -> bool {
        let mut lines = self.shown_layers().filter(|layer| layer.lattice().is_some());
        lines.next().is_some_and(|first| std::ptr::eq(first, layer)) && lines.next().is_none()
    }

    /// The first borders in the answer, which need not be its first lines.
    pub fn borders(&self) -> Option<&Lattice> {
        let mut lattices = self.layers_in(Scope::Answer).filter_map(Layer::lattice);
        lattices.find(|lattice| lattice.course == Course::Borders)
    }
}

impl Layer {
    /// Its site in a cell, if it has one in each.
    pub fn site_in(&self, cell: Cell) -> Site {
        Site::new(self.range.start + cell.index())
    }

    /// Whether its first symbol says yes and its second no, and only its name says to what.
    pub fn is_yes_or_no(&self) -> bool {
        let alphabet = &self.alphabet;
        alphabet.worths == [1, 0] && !alphabet.is_numeric() && alphabet.nouns.is_empty()
    }
}

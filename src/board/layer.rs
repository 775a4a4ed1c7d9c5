//! Sites, which are the unknowns of a puzzle, and the layers that they come in.

use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Alphabet, Lattice, Square, Symbol};

/// A place that holds one symbol in a solution. It indexes any `Vec` that has an item for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(u32);

/// A list of sites. Most are short, and need no allocation.
pub type Sites = SmallVec<[Site; 8]>;

impl Site {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The site so many further on.
    pub fn plus(self, offset: isize) -> Self {
        Self(self.0.wrapping_add_signed(offset as i32))
    }
}

impl<T> Index<Site> for Vec<T> {
    type Output = T;

    fn index(&self, site: Site) -> &T {
        &self[site.index()]
    }
}

impl<T> IndexMut<Site> for Vec<T> {
    fn index_mut(&mut self, site: Site) -> &mut T {
        &mut self[site.index()]
    }
}

/// That a site holds a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub site: Site,
    pub symbol: Symbol,
}

/// Sites that share an alphabet, such as the cells.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    /// What formulas call it.
    pub name: Arc<str>,
    pub on: On,
    pub alphabet: Alphabet,
    /// The numbers of its sites.
    pub range: Range<usize>,
    pub role: Role,
    /// For each symbol: how far away its twin is, and the symbol there. Twins are one fact seen
    /// from two sites, and share a literal. Empty if the layer has none.
    pub twins: Vec<(isize, Symbol)>,
}

/// Where the sites of a layer are.
#[derive(Debug, Clone, PartialEq)]
pub enum On {
    /// One in each cell, holes included.
    Cells,
    /// One on each edge.
    Lines(Arc<Lattice>),
    /// One in each cell, for its part in a tiling.
    Pieces,
    /// One at each place that a formula lists.
    Listed(Arc<Listed>),
}

/// Some places, each of which is one square or several.
#[derive(Debug, Default, PartialEq)]
pub struct Listed {
    pub places: Vec<Vec<Square>>,
    /// Whether they are lists of cells, rather than cells or pairs.
    pub are_lists: bool,
    numbers: FxHashMap<Vec<Square>, usize>,
}

impl Listed {
    /// Adds a place, unless it is there.
    pub fn add(&mut self, place: Vec<Square>) {
        if self.find(&place).is_none() {
            let mut key = place.clone();
            if key.len() == 2 {
                key.sort_unstable();
            }
            self.numbers.insert(key, self.places.len());
            self.places.push(place);
        }
    }

    /// The number of a place. Two squares are one place either way round.
    pub fn find(&self, place: &[Square]) -> Option<usize> {
        match *place {
            [a, b] => self.numbers.get(&[a.min(b), a.max(b)][..]).copied(),
            _ => self.numbers.get(place).copied(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Two solutions that differ here are different answers.
    Answer,
    /// It must exist and can be shown, but it is no part of the answer.
    Witness,
    /// It only serves to state a rule.
    Hidden,
}

impl Layer {
    /// It has no sites until it is added to a board.
    pub fn new(name: &str, on: On, alphabet: Alphabet, role: Role) -> Self {
        Self { name: name.into(), on, alphabet, range: 0..0, role, twins: Vec::new() }
    }

    pub fn lattice(&self) -> Option<&Lattice> {
        if let On::Lines(lattice) = &self.on { Some(lattice) } else { None }
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        self.range.clone().map(Site::new)
    }

    /// Whether each site is one variable in every formula: true if it holds the second symbol.
    pub fn is_binary(&self) -> bool {
        self.alphabet.size() == 2 && matches!(self.on, On::Lines(_) | On::Listed(_))
    }

    /// The same fact, as another site has it.
    pub fn twin(&self, Fact { site, symbol }: Fact) -> Option<Fact> {
        let &(offset, symbol) = self.twins.get(symbol.index())?;
        (offset != 0).then(|| Fact { site: site.plus(offset), symbol })
    }

    /// Of twins, the one at the earlier site stands for both.
    pub fn leading(&self, fact: Fact) -> Fact {
        self.twin(fact).map_or(fact, |twin| twin.min(fact))
    }
}

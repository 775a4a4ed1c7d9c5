//! Sites, which are the unknowns of a puzzle, and the layers that they come in.

use std::ops::{Index, IndexMut, Range};

use smallvec::SmallVec;

use super::{Alphabet, Board, Symbol};

/// A place that holds one symbol in a solution. It indexes any `Vec` that has an item for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(u16);

/// A list of sites. Most are short, and need no allocation.
pub type Sites = SmallVec<[Site; 8]>;

impl Site {
    pub fn new(index: usize) -> Self {
        debug_assert!(index <= u16::MAX.into());
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The site so many further on.
    pub fn plus(self, offset: isize) -> Self {
        Self(self.0.wrapping_add_signed(offset as i16))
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
#[derive(Debug, Clone)]
pub struct Layer {
    /// What it holds, in the plural.
    pub name: &'static str,
    pub alphabet: Alphabet,
    /// The numbers of its sites.
    pub range: Range<usize>,
    pub role: Role,
    /// For each symbol: how far away its twin is, and the symbol there. Twins are one fact seen
    /// from two sites, and share a literal. Empty if the layer has none.
    pub twins: Vec<(isize, Symbol)>,
    /// What DIMACS calls one of its facts.
    pub fact_name: fn(&Board, Fact) -> String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Two solutions that differ here are different answers.
    Answer,
    /// It must exist, but it is no part of the answer.
    Witness,
}

impl Layer {
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        self.range.clone().map(Site::new)
    }

    /// Whether each site is one variable in every formula: true if it has a line.
    pub fn is_binary(&self) -> bool {
        self.alphabet.size() == 2 && self.name == super::LINES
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

impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        (self.name, &self.alphabet, &self.range, self.role)
            == (other.name, &other.alphabet, &other.range, other.role)
    }
}

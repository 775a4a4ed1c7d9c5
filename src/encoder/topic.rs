//! Topics: the parts of a large rule that a hint can speak of, such as one island or one tile.

use std::fmt;

use super::Encoder;
use crate::board::{Board, Fact, Site, Sites, Symbol};

/// What it takes a person to use the clauses of a topic.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effort {
    /// They only tie helper variables to what those mean.
    None,
    /// The first says that one of some things is needed. The others are like those of `None`.
    Need,
    Usual,
    /// They state something that follows from the rule, and that few would think of.
    Insight,
}

/// It holds all that is written until the next one starts.
#[derive(Clone)]
pub struct Topic {
    pub first_clause: usize,
    pub first_cuts: usize,
    pub effort: Effort,
    /// What it demands, as a sentence with no capital and no full stop. Only that of a need names its sites.
    pub words: String,
    pub sites: Sites,
}

impl Encoder<'_> {
    /// Starts a topic, if anyone is listening.
    #[inline]
    pub fn topic(&mut self, effort: Effort, sites: &[Site], words: impl FnOnce() -> String) {
        if let Some(topics) = &mut self.topics {
            let (first_clause, first_cuts) = (self.cnf.clauses().len(), self.cuts.len());
            topics.push(Topic {
                first_clause,
                first_cuts,
                effort,
                words: words(),
                sites: sites.into(),
            });
        }
    }
}

/// What a helper variable means.
pub struct Helper {
    pub noun: &'static str,
    /// Its cells, perhaps each with a symbol.
    pub places: Vec<String>,
    pub value: Option<String>,
    /// If it says that a piece lies somewhere, which a hint may name.
    pub placement: Option<Placement>,
}

/// The cells of a piece and, if it is a tile, the symbol in each.
pub struct Placement {
    pub cells: Sites,
    pub symbols: Vec<Symbol>,
}

impl Helper {
    pub fn new(noun: &'static str, cells: &[Site], board: &Board) -> Self {
        let places = cells.iter().map(|&cell| board.name(cell)).collect();
        Self { noun, places, value: None, placement: None }
    }

    pub fn placement(noun: &'static str, cells: &[Site], board: &Board) -> Self {
        let placement = Some(Placement { cells: cells.into(), symbols: Vec::new() });
        Self { placement, ..Self::new(noun, cells, board) }
    }

    pub fn tile(noun: &'static str, halves: &[Fact], board: &Board) -> Self {
        let places = halves.iter().map(|&half| board.fact_name(half)).collect();
        let (cells, symbols) = halves.iter().map(|half| (half.site, half.symbol)).unzip();
        Self { noun, places, value: None, placement: Some(Placement { cells, symbols }) }
    }
}

/// Its name in DIMACS, such as `shape(A1,A2)` or `size(A1)=2`.
impl fmt::Display for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.noun, self.places.join(","))?;
        self.value.iter().try_for_each(|value| write!(f, "={value}"))
    }
}

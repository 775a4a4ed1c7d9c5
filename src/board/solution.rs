//! A filled board.

use std::fmt;
use std::sync::Arc;

use super::{Board, Fact, Scope, Site, Symbol};

/// A symbol in every cell and, if the puzzle has a tiling, a layout of the pieces.
#[derive(Clone, PartialEq)]
pub struct Solution {
    /// One for every site.
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) board: Arc<Board>,
}

impl Solution {
    /// The names of the symbols, row by row.
    pub fn grid(&self) -> Vec<Vec<&str>> {
        let shape = self.board.shape;
        let row =
            |row| (0..shape.columns).map(|column| self.name_at(shape.cell(row, column))).collect();
        (0..shape.rows).map(row).collect()
    }

    pub(crate) fn fact_at(&self, site: Site) -> Fact {
        Fact { site, symbol: self.symbols[site] }
    }

    /// What makes it this solution and no other. Of twins, only the leading one is listed.
    pub(crate) fn facts(&self, scope: Scope) -> impl Iterator<Item = Fact> {
        self.board.layers_in(scope).flat_map(|layer| {
            let facts = layer.sites().map(|site| self.fact_at(site));
            facts.filter(|&fact| layer.leading(fact) == fact)
        })
    }

    pub(crate) fn has(&self, fact: Fact) -> bool {
        self.symbols[fact.site] == fact.symbol
    }

    pub(crate) fn name_at(&self, site: Site) -> &str {
        self.board.alphabet_of(site).name(self.symbols[site])
    }

    pub(crate) fn value_at(&self, site: Site) -> i128 {
        self.board.alphabet_of(site).value(self.symbols[site])
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("grid", &self.grid());
        for layer in &self.board.layers[1..] {
            fields.field(
                layer.name,
                &layer.sites().map(|site| self.name_at(site)).collect::<String>(),
            );
        }
        fields.finish()
    }
}

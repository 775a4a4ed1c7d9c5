//! A player's entries, as a picture shows them.

use super::Figure;
use crate::board::{Emblem, Fact, On, Site, Symbol};
use crate::formats::answers::Entries;
use crate::puzzle::{Puzzle, Stroke};

impl Figure<'_> {
    /// A line that is only known to be there is shown as a single one.
    pub(super) fn enter(&mut self, puzzle: &Puzzle, entries: &Entries) {
        let board = self.board;
        if entries.facts.is_empty() && entries.sizes.is_empty() {
            return;
        }
        self.entries = vec![None; board.domains.len()];
        for &(Fact { site, symbol }, truth) in &entries.facts {
            let layer = board.layer_of(site);
            let is_line = layer.lattice().is_some();
            if truth {
                self.entries[site] = Some(symbol);
            } else if is_line {
                self.entries[site] = Some(Symbol::new(1));
            }
            if truth && is_line && symbol.index() == 1 && !layer.is_binary() {
                self.lone_lines.insert(site);
            }
        }
        // A mark needs no dot to say that its cell is blank, but a ship goes on into a part that is given.
        for (index, symbol) in puzzle.printed().into_iter().enumerate() {
            let (site, Some(symbol)) = (Site::new(index), symbol) else { continue };
            if board.layer_of(site).on == On::Cells {
                let look = board.alphabet_of(site).looks.get(symbol.index());
                self.entries[site] = (look == Some(&Emblem::Ship)).then_some(symbol);
            }
        }
        self.has_mark_in_middle = vec![false; board.shape.area()];
        for (mark, kind) in &self.marks {
            let is_in_corner = kind.looks.first().is_some_and(|look| look.stroke == Stroke::Corner);
            if let Some(cell) = mark.cell() {
                self.has_mark_in_middle[cell] = !is_in_corner;
            }
        }
        if let Some(names) = &board.sizes {
            self.sizes = vec![""; board.shape.area()];
            for &(cell, size) in &entries.sizes {
                self.sizes[cell] = names.get(size).map_or("", String::as_str);
            }
        }
    }
}

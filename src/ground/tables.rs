//! A truth about a few sites, as the table of the symbols that satisfy it.

use super::Grounder;
use crate::board::{Site, Sites};
use crate::rules::Table;
use crate::term::Term;
use crate::text::Parsed;

/// The most gates of a term that is tabulated, and the most sites and tuples of its table.
const LARGEST_TERM: u32 = 200;
const MOST_TABLE_SITES: usize = 4;
const MOST_TUPLES: usize = 10_000;

/// The latest tables with their terms, since a rule mostly says the same of each of its places.
#[derive(Default)]
pub struct Tables(Vec<(Term, Table)>);

impl Grounder<'_> {
    /// Nothing if the truth is too large. One that `has_premise` may have just two sites.
    pub(super) fn as_table(&mut self, truth: &Term, has_premise: bool) -> Parsed<Option<Table>> {
        let sites = if truth.size() <= LARGEST_TERM { truth.sites() } else { None };
        let most_sites = if has_premise { 2 } else { MOST_TABLE_SITES };
        match sites.filter(|sites| (2..=most_sites).contains(&sites.len())) {
            Some(sites) => self.table(truth, sites),
            None => Ok(None),
        }
    }

    fn table(&mut self, truth: &Term, sites: Sites) -> Parsed<Option<Table>> {
        const KEPT: usize = 4;
        let board = self.grid.board;
        for (term, table) in self.tables.0.iter().filter(|known| known.1.sites.len() == sites.len())
        {
            let moved = |site: Site| table.sites[sites.partition_point(|&own| own < site)];
            let is_alike = |&site: &Site| {
                board.alphabet_of(site).size() == board.alphabet_of(moved(site)).size()
            };
            if truth.is_copy_of(term, &moved) && sites.iter().all(is_alike) {
                return Ok(Some(table.at(sites)));
            }
        }
        let tuples: usize = sites.iter().map(|&site| board.alphabet_of(site).size()).product();
        let steps = tuples * truth.size() as usize;
        if tuples > MOST_TUPLES || !self.allowance.can_spare(steps) {
            return Ok(None);
        }
        self.spend(steps)?;
        let table = Table::new(sites, truth, board);
        self.tables.0.truncate(KEPT - 1);
        self.tables.0.insert(0, (truth.clone(), table.clone()));
        Ok(Some(table))
    }
}

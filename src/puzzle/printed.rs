//! What a puzzle's picture has filled in already, so that a player neither can nor must.

use std::collections::HashSet;

use super::{Entry, Puzzle};
use crate::board::{Board, Cell, Domains, Fact, On, Symbol};
use crate::narrow::Tier;
use crate::rules::{Constraint, Rule};

impl Puzzle {
    /// For each site, the symbol that a given shows there, or that a mark stands for.
    ///
    /// What merely follows from a mark is left to the player, such as the lamps round a 4.
    pub(crate) fn printed(&self) -> Vec<Option<Symbol>> {
        let board = self.board();
        let mut printed = vec![None; board.domains.len()];
        let mut domains = Domains::new(board);
        let mut by_marks = Vec::new();
        // A number that settles its own cell only when it is 0, say, does not stand for that symbol.
        let mut unsure_kinds = HashSet::new();
        for entry in self.entries() {
            let Some((mark, kind)) = entry.mark() else {
                for given in entry.only().into_iter().flat_map(Rule::givens) {
                    printed[given.site] = Some(given.symbol);
                }
                continue;
            };
            let Some(cell) = mark.cell() else { continue };
            let facts = stated_in(cell, entry, board, &mut domains);
            if facts.is_empty() {
                unsure_kinds.insert(&kind.name);
            }
            by_marks.push((&kind.name, facts));
        }
        for (kind, facts) in by_marks {
            if !unsure_kinds.contains(kind) {
                facts.iter().for_each(|fact| printed[fact.site] = Some(fact.symbol));
            }
        }
        for fact in self.blanks_under_marks() {
            printed[fact.site] = Some(fact.symbol);
        }
        printed
    }

    /// A rule of the family may say what each kind of mark could have: that a marked cell is blank.
    fn blanks_under_marks(&self) -> Vec<Fact> {
        let board = self.board();
        let blank = |rule: &Rule| {
            let Rule::Count(count) = rule else { return None };
            let (site, symbols) = count.only_test().filter(|&(site, _)| board.is_cell(site))?;
            let symbol = symbols.only().filter(|&symbol| board.alphabet.is_blank(symbol))?;
            Some(Fact { site, symbol })
        };
        for entry in &self.family.rules {
            let facts: Option<Vec<Fact>> = entry.rules().iter().map(blank).collect();
            if let Some(facts) = facts
                && facts.iter().map(|fact| fact.site).eq(board.marked_cells())
            {
                return facts;
            }
        }
        Vec::new()
    }
}

/// What a mark says outright about its own cell. All marks share `domains`, since each narrows only
/// that cell.
fn stated_in(cell: Cell, entry: &Entry, board: &Board, domains: &mut Domains) -> Vec<Fact> {
    let is_here =
        |fact: &Fact| board.layer_of(fact.site).on == On::Cells && board.cell_of(fact.site) == cell;
    let mut facts = Vec::new();
    for rule in entry.rules() {
        facts.extend(rule.givens().into_iter().filter(is_here));
        if rule.tier() == Tier::Once && rule.listed() == [cell] {
            rule.narrow(domains);
            facts.extend(domains.of(cell).only().map(|symbol| Fact { site: cell, symbol }));
        }
    }
    facts
}

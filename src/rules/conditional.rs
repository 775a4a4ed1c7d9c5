//! The key `if`: a rule that applies only where a cell holds one of some symbols.

use super::{Constraint, Rule};
use crate::board::{Board, Cell, Domains, Site, Sites, Solution, Symbols};
use crate::encoder::Encoder;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct If {
    pub cell: Cell,
    pub one_of: Symbols,
    pub rule: Box<Rule>,
    /// Those of the rule, and the cell.
    sites: Sites,
}

impl If {
    pub fn new(cell: Cell, one_of: Symbols, rule: Rule) -> Self {
        let mut sites = Sites::from_slice(rule.sites());
        if !sites.is_empty() {
            sites.push(cell);
        }
        Self { cell, one_of, rule: Box::new(rule), sites }
    }
}

impl Constraint for If {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let symbols = board.alphabet.alternatives(self.one_of);
        format!("{} where the cell is {symbols}", self.rule.describe(board, place))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        if solution.is_among(self.cell, self.one_of) { self.rule.holds(solution) } else { Ok(()) }
    }

    /// Each clause of the rule, with the negated condition added.
    fn lower(&self, encoder: &mut Encoder) {
        let premise = encoder.is_among(self.cell, self.one_of);
        encoder.given(premise, |encoder| self.rule.lower(encoder));
    }

    fn narrow(&self, domains: &mut Domains) {
        let left = domains.of(self.cell);
        if left.meets(self.one_of) && (left - self.one_of).is_empty() {
            self.rule.narrow(domains);
        }
    }

    fn listed(&self) -> &[Site] {
        self.rule.listed()
    }

    fn size(&self, board: &Board) -> usize {
        self.rule.size(board)
    }
}

//! A rule that applies only under a premise.

use super::{Constraint, Rule};
use crate::board::{Board, Domains, Site, Sites, Solution};
use crate::encoder::Encoder;
use crate::term::{Op, Term};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct If {
    premise: Term,
    pub rule: Box<Rule>,
    /// Those of the rule and of the premise.
    sites: Sites,
}

impl If {
    pub fn new(premise: Term, rule: Rule) -> Self {
        let own = premise.sites().filter(|_| !rule.sites().is_empty());
        let sites =
            own.map_or(Sites::new(), |own| rule.sites().iter().copied().chain(own).collect());
        Self { premise, rule: Box::new(rule), sites }
    }
}

/// Whether a truth is seen to hold at a glance.
fn is_sure(truth: &Term, domains: &Domains) -> bool {
    let holds = |truth: &Term| match *truth {
        Term::Among(site, yes, no) => domains.of(site).meets(yes) && !domains.of(site).meets(no),
        _ => false,
    };
    holds(truth) || matches!(truth.gate(), Some((Op::All, parts)) if parts.iter().all(holds))
}

impl Constraint for If {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        let Term::Among(_, symbols, _) = self.premise else {
            return self.rule.describe(board, place);
        };
        format!(
            "{} where the cell is {}",
            self.rule.describe(board, place),
            board.alphabet.alternatives(symbols)
        )
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        match self.premise {
            Term::Among(cell, symbols, _) if !solution.is_among(cell, symbols) => Ok(()),
            _ => self.rule.holds(solution),
        }
    }

    /// Each clause of the rule, with the negated premise added.
    fn lower(&self, encoder: &mut Encoder) {
        let premise = encoder.truth(&self.premise);
        encoder.given(premise, |encoder| self.rule.lower(encoder));
    }

    fn narrow(&self, domains: &mut Domains) {
        if is_sure(&self.premise, domains) {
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

//! The vocabulary in which rules write their clauses.

mod at_most_one;
pub mod binary;
mod cardinality;
mod contraction;
mod cuts;
mod diagram;
mod gates;
mod graph;
mod legend;
mod reach;
mod terms;
mod topic;

use at_most_one::Pairs;
pub use cuts::Cuts;
pub use diagram::{Automaton, Diagram};
pub use graph::Graph;
pub use legend::{Legend, Numbering};
pub use reach::Reach;
pub use topic::{Effort, Helper, Placement, Topic};

use crate::board::{Board, Domains, Site, Symbol, Symbols};
use crate::cnf::{Cnf, Lit};
use crate::limits;
use crate::options::AtMostOne;

#[derive(Clone, Copy)]
pub struct Style {
    pub numbering: Numbering,
    pub at_most_one: AtMostOne,
    /// Whether rules on settled sites are left out. Their clauses are all true, or else every model
    /// breaks the rule, which the check of the first will show.
    pub skips_settled: bool,
    /// Whether rules may leave clauses to [`Cuts`].
    pub is_lazy: bool,
}

/// Writes clauses over the candidates that are left.
pub struct Encoder<'a> {
    pub board: &'a Board,
    pub domains: &'a Domains<'a>,
    pub legend: &'a Legend,
    pub cnf: Cnf,
    /// The names of helper variables, if anyone is going to read them.
    pub names: Option<Vec<(Lit, Helper)>>,
    /// Likewise the topics of the latest rule.
    pub topics: Option<Vec<Topic>>,
    pub cuts: Vec<Box<dyn Cuts>>,
    pub style: Style,
    pub lowered: terms::Lowered,
    /// Each clause is written as `premise → clause`. It is true but within [`given`](Self::given).
    premise: Lit,
    too_large: bool,
    /// What decision diagrams may still take, since one may take many and leave few clauses.
    steps_left: usize,
    scratch: Vec<Lit>,
    pairs: Pairs,
}

impl<'a> Encoder<'a> {
    /// `cnf` already has the variables of `legend`.
    pub fn new(domains: &'a Domains, legend: &'a Legend, cnf: Cnf, style: Style) -> Self {
        let board = domains.board;
        Self {
            board,
            domains,
            legend,
            pairs: Pairs::among(if style.numbering == Numbering::Fewest {
                cnf.variables()
            } else {
                0
            }),
            cnf,
            names: None,
            topics: None,
            cuts: Vec::new(),
            premise: Lit::TRUE,
            style,
            lowered: terms::Lowered::default(),
            too_large: false,
            steps_left: limits::DIAGRAM_STEPS,
            scratch: Vec::new(),
        }
    }

    /// Whether `literals` more stay within the limit. If not, the formula is lost, and a rule
    /// that asks before it writes much can stop at once.
    pub fn has_room(&mut self, literals: usize) -> bool {
        self.too_large |= self.cnf.literals().saturating_add(literals) > limits::LITERALS;
        !self.too_large
    }

    /// A new variable that means something.
    #[inline]
    pub fn variable(&mut self, name: impl FnOnce() -> Helper) -> Lit {
        let lit = self.cnf.variable();
        if let Some(names) = &mut self.names {
            names.push((lit, name()));
        }
        lit
    }

    #[inline]
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        match self.premise {
            Lit::TRUE => self.cnf.add(lits),
            premise => self.cnf.add(lits.into_iter().chain([!premise])),
        }
    }

    /// Makes all that `lower` writes hold only if `premise` does.
    pub fn given(&mut self, premise: Lit, lower: impl FnOnce(&mut Self)) {
        debug_assert_eq!(self.premise, Lit::TRUE, "premises do not nest");
        if premise != Lit::FALSE {
            self.premise = premise;
            lower(self);
            self.premise = Lit::TRUE;
        }
    }

    pub fn lazily(&mut self, cuts: impl Cuts + 'static) {
        debug_assert!(self.style.is_lazy);
        self.cuts.push(match self.premise {
            Lit::TRUE => Box::new(cuts),
            premise => Box::new(cuts::Given { premise, cuts }),
        });
    }

    /// `premise → ⋁ options`
    #[inline]
    pub fn implies(&mut self, premise: Lit, options: impl IntoIterator<Item = Lit>) {
        self.clause([!premise].into_iter().chain(options));
    }

    /// The literal that says that `site` holds `symbol`.
    #[inline]
    pub fn holds(&self, site: Site, symbol: Symbol) -> Lit {
        self.legend.holds(site, symbol)
    }

    /// Every site holds exactly one symbol.
    pub fn fill_sites(&mut self) {
        let legend = self.legend;
        for (site, &symbols) in self.domains.all().iter().enumerate() {
            let site = Site::new(site);
            if !legend.is_open(site) {
                continue;
            }
            let lits = symbols.iter().map(|symbol| legend.holds(site, symbol));
            let mut pair = lits.clone();
            let is_one_variable = symbols.len() == 2 && pair.next() == pair.next().map(|lit| !lit);
            if !is_one_variable {
                self.exactly_one(lits);
            }
        }
    }

    /// Literals of which one is true exactly when `site` holds one of `symbols`.
    pub fn among(&self, site: Site, symbols: Symbols) -> impl Iterator<Item = Lit> + use<'a> {
        let (legend, open) = (self.legend, self.domains.of(site));
        let (inside, outside) = (open & symbols, open - symbols);
        let shortcut = match outside.only() {
            None if outside.is_empty() => Some(Lit::constant(!inside.is_empty())),
            Some(other) if inside.has_several() => Some(!legend.holds(site, other)),
            _ => None,
        };
        let listed = if shortcut.is_some() { Symbols::EMPTY } else { inside };
        shortcut.into_iter().chain(listed.iter().map(move |symbol| legend.holds(site, symbol)))
    }

    /// The support encoding of a relation on two sites: `a=s → ⋁ b=t` over the `t` that `fit`
    /// with `s`, and the same from `b` to `a`.
    pub fn relate(&mut self, [a, b]: [Site; 2], fit: impl Fn(Symbol, Symbol) -> bool) {
        let (firsts, seconds) = (self.domains.of(a), self.domains.of(b));
        for s in firsts {
            self.implies(self.holds(a, s), self.among(b, seconds.filter(|t| fit(s, t))));
        }
        for t in seconds {
            self.implies(self.holds(b, t), self.among(a, firsts.filter(|s| fit(s, t))));
        }
    }
}

#[cfg(test)]
pub mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::board::{Alphabet, Shape};
    use crate::budget::Budget;

    /// The clauses that `write` makes, on variables of its own.
    pub fn with_encoder(write: impl FnOnce(&mut Encoder)) -> Cnf {
        let board = Arc::new(Board::new(Shape { rows: 1, columns: 1 }, Alphabet::numbers(1, 1)));
        let domains = Domains::new(&board);
        let legend = Legend::settled(&board, domains.all());
        let (numbering, at_most_one) = (Numbering::EveryFact, AtMostOne::Auto);
        let style = Style { numbering, at_most_one, skips_settled: false, is_lazy: false };
        let mut encoder = Encoder::new(&domains, &legend, Cnf::default(), style);
        write(&mut encoder);
        encoder.cnf
    }

    /// The values that `lits` can have together.
    pub fn models(cnf: Cnf, lits: &[Lit]) -> Vec<Vec<bool>> {
        let budget = Budget::default();
        let mut solver = crate::solver::load(cnf, None, &budget).unwrap();
        let mut models = Vec::new();
        while let Some(model) = solver.solve().unwrap() {
            let other = lits.iter().map(|&lit| if model.holds(lit) { !lit } else { lit });
            solver.add(&other.collect::<Vec<_>>());
            models.push(lits.iter().map(|&lit| model.holds(lit)).collect());
        }
        models
    }
}

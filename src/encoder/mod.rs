//! The vocabulary in which rules write their clauses.

mod at_most_one;
mod cardinality;
mod diagram;
mod gates;
mod legend;

use at_most_one::Pairs;
pub use diagram::{Automaton, Diagram};
pub use legend::{Legend, Numbering};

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
}

/// Writes clauses over the candidates that are left.
pub struct Encoder<'a> {
    pub board: &'a Board,
    pub domains: &'a Domains<'a>,
    pub legend: &'a Legend,
    pub cnf: Cnf,
    /// The names of helper variables, if anyone is going to read them.
    pub names: Option<Vec<(Lit, String)>>,
    style: Style,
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
            style,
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
    pub fn variable(&mut self, name: impl FnOnce() -> String) -> Lit {
        let lit = self.cnf.variable();
        if let Some(names) = &mut self.names {
            names.push((lit, name()));
        }
        lit
    }

    #[inline]
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.cnf.add(lits);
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
            None if outside.is_empty() => Some(Lit::TRUE),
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

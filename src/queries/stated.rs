//! What the rules make of an answer as it stands, with no search for what it leaves out.

use rustc_hash::FxHashSet;

use super::conflict::Part;
use crate::board::{Domains, Fact, Site, Solution, Symbol, Symbols};
use crate::language::{Field, Interpreter};
use crate::narrow::Tier;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Rule};

/// An answer, on top of the givens.
pub struct Stated<'a> {
    puzzle: &'a Puzzle,
    /// For each site.
    pub symbols: Vec<Option<Symbol>>,
    /// A site that is not stated has any symbol here, and no rule that is about it is asked.
    pub filled: Solution,
}

pub struct Faults<'a> {
    pub words: Vec<String>,
    /// The rules of formulas about a layer that is not stated.
    pub unjudged: Vec<Part<'a>>,
    /// What the answer and the simplest clues leave.
    pub domains: Domains<'a>,
}

impl<'a> Stated<'a> {
    pub fn new(puzzle: &'a Puzzle, facts: &[Fact]) -> Self {
        let board = puzzle.board();
        let mut symbols = puzzle.givens();
        symbols.resize(board.domains.len(), None);
        facts.iter().for_each(|fact| symbols[fact.site] = Some(fact.symbol));
        for hole in board.shape.cells().filter(|&cell| board.is_hole(cell)) {
            symbols[hole] = Some(Symbol::new(0));
        }
        let all = symbols.iter().map(|symbol| symbol.unwrap_or(Symbol::new(0))).collect();
        Self { puzzle, symbols, filled: Solution { symbols: all, board: board.clone() } }
    }

    /// It stops once it has the `most` that are wanted, and then `unjudged` lacks the later rules. An
    /// implied rule is named only if no other is broken.
    pub fn faults(&self, most: usize) -> Faults<'a> {
        let board = self.puzzle.board();
        let (mut interpreter, mut domains) = (Interpreter::new(&self.filled), self.domains());
        let (mut found, mut unjudged) = (Vec::<(&Entry, String)>::new(), Vec::new());
        for entry in self.puzzle.entries() {
            if found.len() >= most {
                break;
            }
            for application in entry.applications() {
                let layers = &application.demand.formula.uses.layers;
                if !layers.iter().all(|name| self.has_layer(name)) {
                    let rules = &entry.rules()[application.rules.clone()];
                    unjudged.extend(rules.iter().map(|rule| (entry, rule)));
                } else if found.len() < most {
                    for fault in interpreter.faults(&application.demand, most - found.len()) {
                        found.push((entry, entry.complaint_of(application, &fault, board)));
                    }
                }
            }
            for rule in entry.rules().iter().filter(|rule| entry.application_of(rule).is_none()) {
                if found.len() < most
                    && let Err(fault) = self.judge(rule, &mut domains)
                {
                    found.push((entry, entry.complaint(rule, &fault, board)));
                }
            }
        }
        if found.iter().any(|(entry, _)| !entry.is_implied()) {
            found.retain(|(entry, _)| !entry.is_implied());
        }
        let mut seen = FxHashSet::default();
        let words = found.into_iter().map(|it| it.1).filter(|words| seen.insert(words.clone()));
        Faults { words: words.collect(), unjudged, domains }
    }

    fn domains(&self) -> Domains<'a> {
        let mut domains = Domains::new(self.puzzle.board());
        for (site, symbol) in self.symbols.iter().enumerate() {
            symbol.iter().for_each(|&symbol| domains.keep(Site::new(site), Symbols::of(symbol)));
        }
        domains
    }

    fn has_layer(&self, name: &str) -> bool {
        let board = self.puzzle.board();
        Field::named(name, board).is_none_or(|field| {
            field.layer.sites().all(|site| self.symbols[site].is_some() || board.is_hole(site))
        })
    }

    /// A simple clue can be seen to fail even if not all its sites are stated.
    fn judge(&self, rule: &Rule, domains: &mut Domains<'a>) -> Result<(), String> {
        let is_stated = match rule.sites() {
            [] => self.symbols[..domains.board.cells_and_lines()].iter().all(Option::is_some),
            sites => sites.iter().all(|&site| self.symbols[site].is_some()),
        };
        if is_stated {
            return rule.holds(&self.filled);
        } else if rule.tier() == Tier::Once {
            rule.narrow(domains);
            if domains.is_impossible() {
                *domains = self.domains();
                return Err("is broken".into());
            }
        }
        Ok(())
    }
}

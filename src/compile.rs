//! From a puzzle to a formula, and from a model back to a solution.

use std::ops::Range;

use crate::board::{Domains, Fact, Solution};
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit, Model};
use crate::encoder::{Cuts, Encoder, Legend, Numbering, Style};
use crate::error::{Error, Result};
use crate::limits;
use crate::options::AtMostOne;
use crate::puzzle::Puzzle;
use crate::rules::Constraint;

/// A fact that is taken to be true, or false, on top of a puzzle's clues.
pub type Assumption = (Fact, bool);

pub struct Compiled {
    pub cnf: Cnf,
    pub legend: Legend,
    /// What the clauses leave to be enforced lazily.
    pub cuts: Vec<Box<dyn Cuts>>,
}

impl Compiled {
    pub fn closed(cnf: Cnf, legend: Legend) -> Self {
        Self { cnf, legend, cuts: Vec::new() }
    }
}

/// What a reader of the formula wants to know, and a solver does not.
#[derive(Default)]
pub struct Notes {
    pub helpers: Vec<(Lit, String)>,
    /// The clauses of each rule, counting from 0.
    pub sections: Vec<(Range<usize>, String)>,
}

impl Notes {
    /// Names the clauses that were added since the last section.
    pub fn close_section(&mut self, cnf: &Cnf, name: impl FnOnce() -> String) {
        let start = self.sections.last().map_or(0, |(clauses, _)| clauses.end);
        if start < cnf.clauses().len() {
            self.sections.push((start..cnf.clauses().len(), name()));
        }
    }
}

/// What deduction leaves of a puzzle in which `assumed` hold.
pub fn narrow<'a>(
    puzzle: &'a Puzzle,
    assumed: &[Assumption],
    budget: &Budget,
) -> Result<Domains<'a>> {
    let mut domains = puzzle.domains();
    assumed.iter().for_each(|&(fact, truth)| domains.assume(fact, truth));
    puzzle.narrow(&mut domains, budget, |_, _| Ok(()))?;
    Ok(domains)
}

/// Writes the clauses of every rule over `domains`.
pub fn lower(
    puzzle: &Puzzle,
    domains: &Domains,
    style: Style,
    mut notes: Option<&mut Notes>,
    budget: &Budget,
) -> Result<Compiled> {
    let board = puzzle.board();
    let mut cnf = Cnf::default();
    if domains.is_impossible() {
        cnf.add([]);
        return Ok(Compiled::closed(cnf, Legend::from_fn(board, |_| Lit::FALSE)));
    }
    let legend = Legend::new(board, domains, style.numbering, &mut cnf);
    let mut encoder = Encoder::new(domains, &legend, cnf, style);
    encoder.names = notes.is_some().then(Vec::new);
    encoder.fill_sites();
    if let Some(notes) = &mut notes {
        notes.close_section(&encoder.cnf, || "each cell is filled in one way".into());
    }
    let has_open_site = !domains.is_settled_but_for_pieces();
    for entry in puzzle.entries() {
        for rule in entry.rules() {
            let sites = rule.sites();
            let is_open = if sites.is_empty() {
                has_open_site
            } else {
                sites.iter().any(|&site| legend.is_open(site))
            };
            if style.skips_settled && !is_open {
                continue;
            }
            rule.lower(&mut encoder);
            if let Some(notes) = &mut notes {
                notes.close_section(&encoder.cnf, || entry.name_of(rule, board));
            }
            if !encoder.has_room(0) {
                return Err(puzzle.too_large(entry));
            }
            budget.spend(0)?;
        }
    }
    if !encoder.has_room(0) {
        return Err(Error::TooLarge);
    }
    let Encoder { cnf, names, cuts, .. } = encoder;
    if let Some((notes, names)) = notes.zip(names) {
        notes.helpers = names.into_iter().map(|(lit, helper)| (lit, helper.to_string())).collect();
    }
    Ok(Compiled { cnf, legend, cuts })
}

/// The rounds of cuts for one model after which the formula is [closed](close). A usual puzzle takes
/// a few dozen, and one with large areas thousands.
pub const ROUNDS_BEFORE_CLOSING: usize = 100;

/// Clauses that spare most further `cuts`, for a formula that has so many `variables`.
pub fn close<'c>(
    cuts: impl IntoIterator<Item = &'c dyn Cuts>,
    domains: &Domains,
    legend: &Legend,
    variables: usize,
) -> Cnf {
    let (numbering, at_most_one) = (Numbering::OpenFacts, AtMostOne::Auto);
    let style = Style { numbering, at_most_one, skips_settled: false, is_lazy: false };
    let mut encoder = Encoder::new(domains, legend, Cnf::on(variables), style);
    for cuts in cuts {
        if encoder.cnf.literals() < limits::LITERALS / 8 {
            cuts.close(&mut encoder);
        }
    }
    // Clauses that passed the limit are not whole, and the cuts can do without them.
    if encoder.has_room(0) { encoder.cnf } else { Cnf::default() }
}

/// The solution in `model`, once every rule has judged it.
pub fn decode(puzzle: &Puzzle, legend: &Legend, model: &Model) -> Result<Solution> {
    let board = puzzle.board();
    let false_model = |why| Error::Solver(format!("the model is false: {why}"));
    let undecided = |site| format!("it does not settle {}", board.name(site));
    let solution = legend.decode(model).map_err(undecided).map_err(false_model)?;
    puzzle.judge(&solution).map_err(false_model)?;
    Ok(solution)
}

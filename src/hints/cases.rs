//! The last resort of a hint: a SAT solver refutes a candidate, with as few rules as will do.
//! A person is then shown one level of cases.

use rustc_hash::FxHashSet;

use super::probe::{Chain, Prober};
use super::trail::Trail;
use crate::board::Site;
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit, Model};
use crate::compile;
use crate::error::Result;
use crate::queries::minimise;
use crate::solver;

/// The work allowed for dropping rules. What is left by then is still enough.
const WORK: u64 = 3_000_000;

pub enum Outcome {
    Possible(Model),
    /// The rules that refute it.
    Refuted(Vec<usize>),
}

/// It stops dropping rules once they are `few_enough`.
pub fn examine(trail: &Trail, assumed: Lit, few_enough: usize, budget: &Budget) -> Result<Outcome> {
    let parts = trail.parts;
    let rule_of = |part: u32| parts.all[part as usize].rule;
    let is_true = |clause: &[Lit]| clause.iter().any(|&lit| trail.known.holds(lit));
    let open: Vec<(&[Lit], Option<usize>)> = (parts.cnf.clauses().zip(&parts.of_clause))
        .filter(|(clause, _)| !is_true(clause))
        .map(|(clause, &part)| (clause, rule_of(part)))
        .collect();
    let with_cuts = parts.cuts.iter().map(|(_, own)| rule_of(own.narrow));
    let mut rules: Vec<usize> = open.iter().map(|pair| pair.1).chain(with_cuts).flatten().collect();
    rules.sort_unstable();
    rules.dedup();

    let is_among =
        |rules: &[usize], rule: Option<usize>| rule.is_none_or(|r| rules.binary_search(&r).is_ok());
    let solve = |rules: &[usize]| -> Result<Option<Model>> {
        let mut cnf = Cnf::on(parts.cnf.variables());
        trail.known.literals().chain([assumed]).for_each(|lit| cnf.add([lit]));
        for (clause, _) in open.iter().filter(|&&(_, rule)| is_among(rules, rule)) {
            cnf.add(clause.iter().copied().filter(|&lit| trail.is_open(lit)));
        }
        let in_force = parts.cuts.iter().filter(|(_, own)| is_among(rules, rule_of(own.narrow)));
        let cuts = || in_force.clone().map(|(cuts, _)| cuts.as_ref());
        let (mut solver, mut rounds) = (solver::load(cnf, None, budget)?, 0);
        while let Some(model) = solver.solve()? {
            let mut broken = Cnf::default();
            cuts().for_each(|cuts| cuts.cut(&model, &mut broken));
            if broken.clauses().len() == 0 {
                return Ok(Some(model));
            }
            budget.spend(broken.literals() + model.variables())?;
            broken.clauses().for_each(|clause| solver.add(clause));
            rounds += 1;
            if rounds == compile::ROUNDS_BEFORE_CLOSING {
                let more =
                    compile::close(cuts(), &parts.domains, &parts.legend, parts.cnf.variables());
                budget.load(more.literals())?;
                more.clauses().for_each(|clause| solver.add(clause));
            }
        }
        Ok(None)
    };
    if let Some(model) = solve(&rules)? {
        return Ok(Outcome::Possible(model));
    }
    let mut left = rules.len();
    let refutes = |fewer: &[usize]| {
        let is_refuted = left > few_enough && solve(fewer)?.is_none();
        if is_refuted {
            left = fewer.len();
        }
        Ok(is_refuted)
    };
    budget.within(WORK, || minimise(&mut rules, refutes))?;
    Ok(Outcome::Refuted(rules))
}

/// The candidates of one site, each with the chain that refutes it if one does.
pub struct Split {
    pub site: Site,
    pub cases: Vec<(Lit, Option<Chain>)>,
}

impl Split {
    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.cases.iter().flat_map(|case| &case.1)
    }

    /// Whether a chain refutes every case.
    pub fn is_whole(&self) -> bool {
        self.burden().0 == 0
    }

    /// The cases that are left unexplained, and then how much there is to read.
    fn burden(&self) -> (usize, usize) {
        (
            self.cases.len() - self.chains().count(),
            self.chains().map(|chain| 1 + chain.parts.len()).sum(),
        )
    }
}

/// The site whose cases best refute what is `assumed`, unless no chain refutes a case of any.
pub fn split(
    trail: &mut Trail,
    prober: &mut Prober,
    costs: &[u32],
    sites: &[Site],
    assumed: Lit,
    budget: &Budget,
) -> Result<Option<Split>> {
    let parts = trail.parts;
    prober.probe(trail, &[assumed], costs, u32::MAX);
    let implied: FxHashSet<Lit> = prober.assigned.iter().copied().collect();
    let mut best: Option<Split> = None;
    for &site in sites {
        let all = parts.board.domains[site].iter().map(|symbol| parts.legend.holds(site, symbol));
        let lits: Vec<Lit> = all.filter(|&lit| trail.is_open(lit)).collect();
        if lits.iter().filter(|&&lit| !implied.contains(&!lit)).count() < 2 {
            continue;
        }
        let mut split = Split { site, cases: Vec::new() };
        let is_worse =
            |split: &Split| best.as_ref().is_some_and(|best| split.burden() >= best.burden());
        for lit in lits {
            split.cases.push((lit, prober.probe(trail, &[assumed, lit], costs, u32::MAX)));
            budget.spend(8 * prober.assigned.len())?;
            if is_worse(&split) {
                break;
            }
        }
        let explains =
            |case: &(Lit, Option<Chain>)| case.1.is_some() && !implied.contains(&!case.0);
        if !is_worse(&split) && split.cases.iter().any(explains) {
            best = Some(split);
        }
    }
    Ok(best)
}

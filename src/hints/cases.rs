//! The last resort of a hint: a SAT solver refutes a candidate, with as few rules as will do.

use super::trail::Trail;
use crate::budget::Budget;
use crate::cnf::{Cnf, Lit, Model};
use crate::error::Result;
use crate::queries::minimise;
use crate::solver;

/// The work allowed for dropping rules. What is left by then is still enough.
const WORK: u64 = 3_000_000;

pub enum Outcome {
    Possible(Model),
    /// The rules that refute it, and the known literals that they mention.
    Refuted(Vec<usize>, Vec<Lit>),
}

pub fn examine(trail: &Trail, assumed: Lit, budget: &Budget) -> Result<Outcome> {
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
        let mut solver = solver::load(cnf, None, budget)?;
        while let Some(model) = solver.solve()? {
            let mut broken = Cnf::default();
            for (cuts, _) in
                parts.cuts.iter().filter(|(_, own)| is_among(rules, rule_of(own.narrow)))
            {
                cuts.cut(&model, &mut broken);
            }
            if broken.clauses().len() == 0 {
                return Ok(Some(model));
            }
            budget.spend(broken.literals() + model.variables())?;
            broken.clauses().for_each(|clause| solver.add(clause));
        }
        Ok(None)
    };
    if let Some(model) = solve(&rules)? {
        return Ok(Outcome::Possible(model));
    }
    budget.within(WORK, || minimise(&mut rules, |fewer| Ok(solve(fewer)?.is_none())))?;

    // The solver had every known literal, so the step rests on them all.
    Ok(Outcome::Refuted(rules, trail.known.literals().collect()))
}

//! The working of a step: what a person would reckon, by the primitive that a rule was grounded to.
//!
//! It only words a deduction that the clauses have made, and says what is true of the candidates in
//! sight. Where it finds nothing plain to say, the step quotes its rule.

mod areas;
mod loops;
mod pieces;
mod runs;
mod sums;
mod tally;
mod webs;

pub use pieces::Pieces;

use super::parts::Parts;
use super::sight::Sight;
use super::telling::Citation;
use crate::board::Fact;
use crate::cnf::Lit;
use crate::rules::Rule;

/// What a rule still has room for, from which some facts are `found` to be true or false.
pub fn room(
    parts: &Parts,
    cited: &Citation,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<String> {
    match cited.rule?.1 {
        Rule::Sum(sum) => sums::room(&sum.0, sums::Operation::Add, cited, sight, found),
        Rule::Product(product) => {
            sums::room(&product.0, sums::Operation::Multiply, cited, sight, found)
        }
        Rule::Runs(rule) => runs::room(rule, cited, sight, found),
        rule @ (Rule::Area(_) | Rule::Islands(_) | Rule::Sizes(_)) => {
            areas::room(parts, rule, sight, found)
        }
        _ => tally::room(cited, sight),
    }
}

/// What is `found`, with all else that the same working shows: a sum rules out every symbol that none
/// of its ways has, and a complete area is shut all round. The walk may have had other reasons for those.
pub fn rounded_off(
    parts: &Parts,
    cited: &Citation,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<Vec<(Fact, bool)>> {
    match cited.rule?.1 {
        Rule::Sum(sum) => sums::rounded_off(&sum.0, sight, found),
        rule => areas::rounded_off(parts, rule, sight, found),
    }
}

/// Whether the sentence of a rule leaves a person to search the whole board for where it bites.
pub fn is_far_reaching(cited: &Citation) -> bool {
    match cited.rule {
        Some((_, Rule::Loop(_))) => cited.sites.is_empty(),
        Some((_, rule)) => {
            matches!(rule, Rule::Connected(_) | Rule::Linked(_) | Rule::Islands(_) | Rule::Sizes(_))
        }
        None => false,
    }
}

/// What would be wrong by a rule, if some literals were true as well.
pub fn fault(parts: &Parts, cited: &Citation, sight: &Sight, supposed: &[Lit]) -> Option<String> {
    let (rule, after) = (cited.rule?.1, sight.supposing(supposed.iter().copied()));
    match rule {
        Rule::Loop(rule) if !cited.sites.is_empty() => loops::fault(rule, cited.sites, &after),
        Rule::Connected(_) | Rule::Loop(_) | Rule::Linked(_) => webs::fault(cited, sight, &after),
        Rule::Area(_) | Rule::Islands(_) | Rule::Sizes(_) => {
            areas::fault(parts, rule, sight, &after)
        }
        Rule::Sum(sum) => tally::fault(cited, &after).or_else(|| sums::fault(&sum.0, cited, sight)),
        _ => tally::fault(cited, &after),
    }
}

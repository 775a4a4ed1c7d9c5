//! The proof that a setter's layout or answer can never be unique: each answer is tried with all its clues.

use super::Generator;
use super::base::is_silent;
use super::draft::Draft;
use super::order::{Method, gave_up};
use crate::board::{Scope, Solution};
use crate::error::Result;
use crate::queries::Count;
use crate::text::listing;

/// The most answers that are tried, and the work allowed for it all.
const ANSWERS: u64 = 100;
const WORK: u64 = 10_000_000;
/// The places of a rival that a message names.
const FEW: usize = 4;

impl Generator<'_> {
    /// Fails if it is soon proved that no puzzle can be made.
    pub(super) fn rule_out(&mut self) -> Result<()> {
        let (order, search) = (self.order, self.search);
        if order.has_layout() || order.method != Method::Anneal {
            return Ok(());
        }
        let Some((solution, rival)) = search.budget.within(WORK, || self.inseparable())?.flatten()
        else {
            return Ok(());
        };
        let differences = rival.facts_in(Scope::Answer).filter(|&fact| !solution.has(fact));
        let names: Vec<String> =
            differences.take(FEW).map(|fact| solution.board.name(fact.site)).collect();
        let subject = if order.answer.is_some() { "this answer" } else { "each of its answers" };
        let mut words = format!(
            "its clues cannot make it unique: with all of them, {subject} has a rival, as at {}",
            listing(&names, "and")
        );
        if !order.has_givens {
            words += "; only givens can settle that, and `generate.givens = 0` in a puzzle file allows them";
        }
        gave_up(words)
    }

    /// An answer and its rival, if every answer has one.
    fn inseparable(&mut self) -> Result<Option<(Solution, Solution)>> {
        let (order, search) = (self.order, self.search);
        // Where the generator picks among true clues, its own pick proves nothing.
        let is_picked = order.design.numbers.is_some() && order.shaping.is_empty();
        let can_turn = order.shaping.is_empty() || order.base.clues.iter().any(is_silent);
        // Nor does a rival, if the rules would have looked at the numbers that were read.
        let rules_read_numbers = order.base.family.uses.numbers && !order.design.clues.is_empty();
        if is_picked
            || rules_read_numbers
            || order.has_arrows() && can_turn
            || order.symmetry.is_some()
        {
            return Ok(None);
        }
        let mut answers = Vec::new();
        if let Some(wanted) = &order.answer {
            answers.extend(self.solution_like(wanted, &order.blank)?);
        } else if !order.reads_answer() {
            answers.extend(search.solve(&order.blank)?);
        } else if order.base.clues.is_empty() && !order.base.family.uses.regions {
            return Ok(None);
        } else if let Count::AtLeast(_) =
            search.enumerate(&order.blank, ANSWERS, |it| answers.push(it.clone()))?
        {
            return Ok(None);
        }
        let (layout, mut example) = (self.plain_layout(), None);
        for solution in answers {
            let draft = Draft { layout: layout.clone(), blank: order.blank.clone(), solution };
            let Some(whole) = self.with_all_clues(&draft, false)? else { continue };
            let Some(rival) = search.rival(&whole, &draft.solution)? else { return Ok(None) };
            example = Some((draft.solution, rival));
        }
        Ok(example)
    }
}

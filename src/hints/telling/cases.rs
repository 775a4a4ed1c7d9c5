//! The reason of a step that goes through cases: a chain for each.

use super::citing::{Words, cite};
use super::phrases::{claims, holder};
use super::{Draft, Teller};
use crate::cnf::Lit;
use crate::hints::cases::Split;
use crate::hints::walk::Deduction;
use crate::text::{counted, join, listing};

/// The most rules that a step lists when it cannot show its way.
const RULES: usize = 4;

impl Teller<'_> {
    pub(super) fn cases(
        &self,
        split: Option<&Split>,
        deduction: &Deduction,
        lits: Vec<Lit>,
    ) -> Draft {
        let mut draft = Draft::default();
        let Some(Split { site, cases }) = split else {
            let rules = self.some_rules(&deduction.rules, &mut draft);
            return Draft {
                lits,
                reason: format!("Otherwise every case fails, by {rules}."),
                ..draft
            };
        };
        let mut sentences =
            vec![format!("Otherwise every case of {} fails.", holder(self.parts.board, *site))];
        let mut deeper = Vec::new();
        for (case, chain) in cases {
            let claim = claims(self.parts, &[*case], None);
            let Some(chain) = chain else {
                deeper.push(claim);
                continue;
            };
            draft.premises.extend(self.trail.behind(chain.premises.clone()).0);
            let told = self.follow(chain, &[!lits[0], *case], &mut draft);
            let when = if told.has_links() { "in the end " } else { "" };
            sentences.push(format!("If {claim}, {when}{}.", told.fault));
            if told.has_links() {
                draft.details.push(format!("If {claim}: {}.", told.in_full()));
            }
        }
        if !deeper.is_empty() {
            let rules = self.some_rules(&deduction.rules, &mut draft);
            sentences.push(format!(
                "If {}, that takes further cases, by {rules}.",
                join(deeper, ", or if ")
            ));
        }
        Draft { lits, reason: join(sentences, " "), ..draft }
    }

    /// The rules that the solver needed, with each sentence once.
    fn some_rules(&self, rules: &[usize], draft: &mut Draft) -> String {
        let mut names: Vec<String> = Vec::new();
        for &rule in rules {
            let Some(part) = self.parts.all.iter().position(|part| part.rule == Some(rule)) else {
                continue;
            };
            let cited = cite(self.parts, part as u32, &[]);
            draft.cites(&cited);
            let name = match cited.words {
                Words::Name(name, _) => name,
                Words::Statement(statement, _) => format!("“{statement}”"),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if names.len() > RULES {
            let more = names.split_off(RULES - 1).len();
            names.push(counted(more, "more rule"));
        }
        listing(names, "and")
    }
}

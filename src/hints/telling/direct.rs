//! The reason of a step that one part forces by itself.

use std::collections::BTreeSet;

use super::citing::{Citation, Words, binding, cite};
use super::phrases::{claims, holder};
use super::{Draft, Teller};
use crate::board::{Site, Symbol};
use crate::cnf::Lit;
use crate::hints::parts::Purpose;
use crate::hints::places::names;
use crate::hints::walk::{Deduction, Why};
use crate::hints::working::{self, Pieces};
use crate::rules::{Constraint, Manner, Rule};
use crate::text::{join, sentence};

/// The most known sites, further rules and faults that one reason spells out.
const PREMISES: usize = 8;
const OTHERS: usize = 2;
const FAULTS: usize = 2;

impl Teller<'_> {
    /// Literals in groups, one for each sum of a part that has several.
    pub(super) fn by_sum(&self, part: u32, mut lits: Vec<Lit>) -> Vec<Vec<Lit>> {
        let rules =
            self.parts.all[part as usize].rule.map_or(0..0, |first| binding(self.parts, first));
        let mut groups: Vec<Vec<Lit>> = Vec::new();
        for (_, rule) in
            self.parts.rules[rules].iter().filter(|rule| matches!(rule.1, Rule::Sum(_)))
        {
            let is_own =
                |lit: &mut Lit| self.site(*lit).is_some_and(|site| rule.sites().contains(&site));
            groups.push(lits.extract_if(.., is_own).collect());
        }
        groups.push(lits);
        groups.retain(|group| !group.is_empty());
        groups
    }

    pub(super) fn direct(
        &mut self,
        part: u32,
        run: &[&Deduction],
        lits: Vec<Lit>,
        premises: &[Lit],
    ) -> Draft {
        let about: Vec<Site> = lits.iter().filter_map(|&lit| self.site(lit)).collect();
        let cited = cite(self.parts, part, &about);
        let facts: Vec<_> = lits.iter().filter_map(|&lit| self.parts.meaning(lit)).collect();
        let lits = match working::rounded_off(self.parts, &cited, &self.sight, &facts) {
            Some(all) => all.into_iter().map(|found| self.parts.lit(found)).collect(),
            None => lits,
        };
        let mut draft =
            Draft { lits, premises: premises.into(), focus: cited.focus(), ..Draft::default() };
        draft.cites(&cited);
        for other in run.iter().flat_map(|deduction| deduction.also.iter().take(OTHERS)) {
            draft.cites(&cite(self.parts, *other, &[]));
        }
        draft.reason = match self.parts.all[part as usize].kind {
            Purpose::Site(site) if self.parts.board.is_cell(site) => {
                "It is the only symbol left there.".into()
            }
            Purpose::Site(site) => self.last_symbol(site, premises),
            Purpose::House(symbol) => self.last_place(&cited, symbol, premises),
            _ => self.by_rule(&cited, run, &draft),
        };
        draft
    }

    /// For a line or a piece, it recalls what was ruled out.
    fn last_symbol(&self, site: Site, premises: &[Lit]) -> String {
        let (board, mut premises) = (self.parts.board, premises.to_vec());
        premises.retain(|&lit| !self.goes_without_saying(lit));
        let each = premises.iter().map(|&lit| claims(self.parts, &[lit], None));
        let start = format!("Nothing else is left for {}", holder(board, site));
        if premises.len() == 2 {
            format!("{start}: {}.", join(each, ", and "))
        } else {
            format!("{start}.")
        }
    }

    fn last_place(&self, house: &Citation, symbol: Symbol, premises: &[Lit]) -> String {
        let board = self.parts.board;
        let placed =
            premises.iter().filter_map(|&lit| self.parts.settles(self.crossed_out_by(lit)));
        let alike: BTreeSet<Site> =
            placed.filter(|fact| fact.symbol == symbol).map(|fact| fact.site).collect();
        let symbol = board.alphabet.name(symbol);
        let see = match Vec::from_iter(alike)[..] {
            [] => String::new(),
            [cell] => format!(": see the {symbol} at {}", board.name(cell)),
            ref cells => format!(": see those at {}", names(board, cells, None)),
        };
        if house.is_everywhere(board) {
            return format!("The {symbol} has no other place.");
        }
        format!("In {}, the {symbol} has no other place{see}.", house.name())
    }

    fn by_rule(&mut self, cited: &Citation, run: &[&Deduction], draft: &Draft) -> String {
        let pieces = Pieces { trail: self.trail, sight: &self.sight, time: run[0].time };
        if cited.is_window() {
            return match pieces.chosen_cell(run[0]) {
                Some(cell) => sentence(&format!(
                    "{} can lie only with its top left corner at {cell}",
                    cited.name()
                )),
                None => format!("That is so wherever {} can still lie.", cited.name()),
            };
        }
        if let Some(working) = self.working(cited, &draft.lits) {
            return self.with_its_rule(&working, cited);
        }
        let more = pieces.left_for(cited.part).or_else(|| self.so_far(draft));
        // A list of cells adds nothing to the facts that name them, and a run may have many.
        let is_one_part =
            run.iter().all(|it| matches!(it.why, Why::Direct(part) if part == cited.part));
        let rule = self.rule_in_words(
            cited,
            run[0],
            is_one_part && (more.is_none() || !cited.is_at_a_list()),
        );
        join([rule].into_iter().chain(more).map(|words| sentence(&words)), " ")
    }

    /// What the rule leaves room for or, failing that, what would go wrong without each literal.
    fn working(&self, cited: &Citation, lits: &[Lit]) -> Option<String> {
        let facts: Vec<_> = lits.iter().filter_map(|&lit| self.parts.meaning(lit)).collect();
        if let Some(room) = working::room(self.parts, cited, &self.sight, &facts) {
            return Some(room);
        }
        debug_assert_eq!(working::fault(self.parts, cited, &self.sight, &[]), None);
        let (mut sight, mut faults) = (self.sight.clone(), Vec::<(Lit, String)>::new());
        for &lit in lits {
            let fault = working::fault(self.parts, cited, &sight, &[!lit])?;
            if faults.iter().all(|known| known.1 != fault) {
                faults.push((lit, fault));
            }
            sight.learn(lit);
        }
        if let [(_, only)] = &faults[..] {
            return Some(format!("otherwise {only}"));
        } else if matches!(cited.rule, Some((_, Rule::Loop(_)))) && !cited.sites.is_empty() {
            // Of several lines at one point, the rule itself says it better.
            return None;
        }
        let case = |(lit, fault): &(Lit, String)| {
            format!("if {}, {fault}", claims(self.parts, &[!*lit], cited.focus()))
        };
        let rest = if lits.len() > FAULTS { "; and so on" } else { "" };
        Some(format!("{}{rest}", join(faults.iter().take(FAULTS).map(case), "; ")))
    }

    /// The sentence of a rule is given with its first working only.
    fn with_its_rule(&mut self, working: &str, cited: &Citation) -> String {
        let rule = match (&cited.words, cited.rule) {
            (Words::Name(name, None), _) if !working.contains(name) => Some(&name[..]),
            (Words::Name(_, says), _) => says.as_deref(),
            // It sees to the sizes of clues too, so its own sentence may be beside the point.
            (_, Some((_, rule))) if rule.manner() == Manner::Serves => None,
            (Words::Statement(statement, _), rule) => {
                rule.and_then(|rule| rule.0.says()).or(Some(statement))
            }
        };
        let rule = rule.filter(|&rule| self.said.insert(rule.into()));
        sentence(&rule.map_or(working.into(), |rule| format!("{working} ({rule})")))
    }

    /// The rule and, where a hidden layer brought in further ones, those too.
    fn rule_in_words(&self, cited: &Citation, deduction: &Deduction, has_place: bool) -> String {
        let mut statements = match &cited.words {
            Words::Name(name, Some(says)) => return format!("see {name}: {says}"),
            Words::Name(name, None) => return format!("anything else would break {name}"),
            Words::Statement(statement, Some(place)) if has_place => {
                vec![format!("{statement} ({place})")]
            }
            Words::Statement(statement, _) => vec![statement.clone()],
        };
        let entry = |cited: &Citation| cited.rule.map(|rule| std::ptr::from_ref(rule.0));
        let mut entries = vec![entry(cited)];
        for &other in &deduction.also {
            let other = cite(self.parts, other, &[]);
            if entries.len() <= OTHERS && !entries.contains(&entry(&other)) {
                entries.push(entry(&other));
                statements.push(match other.words {
                    Words::Statement(statement, Some(place)) => format!("{statement} ({place})"),
                    Words::Statement(statement, None) => statement,
                    Words::Name(name, _) => format!("see {name}"),
                });
            }
        }
        join(statements, "; ")
    }

    /// What is known of the other sites that a step rests on, if they are few.
    fn so_far(&self, draft: &Draft) -> Option<String> {
        let own: Vec<Site> = draft.lits.iter().filter_map(|&lit| self.site(lit)).collect();
        let (mut lits, mut sites) = (Vec::new(), BTreeSet::new());
        for &lit in &draft.premises {
            let Some(site) = self.site(lit).filter(|site| !own.contains(site)) else { continue };
            if self.parts.board.domains[site].has_several() {
                sites.insert(site);
                lits.push(
                    self.sight
                        .of(site)
                        .only()
                        .map_or(lit, |symbol| self.parts.legend.holds(site, symbol)),
                );
            }
        }
        let weight = |&site: &Site| if self.sight.of(site).has_several() { 2 } else { 1 };
        let is_few = (1..=PREMISES).contains(&sites.iter().map(weight).sum());
        lits.sort_by_key(|&lit| self.site(lit));
        is_few.then(|| format!("so far, {}", claims(self.parts, &lits, draft.focus)))
    }
}

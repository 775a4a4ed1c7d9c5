//! The reason of a step that refutes a candidate: the chain from there to a fault.

use super::citing::{Citation, Words, cite};
use super::phrases::{claims, holder};
use super::{Draft, Teller};
use crate::board::{Cell, Site};
use crate::cnf::Lit;
use crate::encoder::Effort;
use crate::hints::parts::Purpose;
use crate::hints::places::{names, whereabouts};
use crate::hints::probe::Chain;
use crate::hints::walk::Deduction;
use crate::hints::working;
use crate::rules::Constraint;
use crate::text::{counted, join, listing};

/// The characters beyond which the later links of a chain are left out.
const CHAIN: usize = 380;

/// Some claims that follow for one reason.
struct Link {
    claims: Vec<String>,
    why: String,
}

impl Teller<'_> {
    pub(super) fn chain(&self, chain: &Chain, deduction: &Deduction, lits: Vec<Lit>) -> Draft {
        let mut draft = Draft { grounds: deduction.premises.clone(), ..Draft::default() };
        draft.reason = match self.pointing(chain, deduction, &mut draft) {
            Some(reason) => reason,
            None => format!("Otherwise {}.", self.follow(chain, &[!lits[0]], CHAIN, &mut draft)),
        };
        Draft { lits, ..draft }
    }

    /// The links that a person would not take for granted.
    fn worth_a_word(&self, chain: &Chain) -> Vec<(Lit, u32)> {
        let is_worth = |&&(lit, part): &&(Lit, u32)| {
            self.site(lit).is_some()
                && !matches!(self.parts.all[part as usize].kind, Purpose::CrossingOut)
        };
        chain.links.iter().filter(is_worth).copied().collect()
    }

    /// The houses in which a chain crosses out.
    fn houses(&self, chain: &Chain) -> Vec<Citation<'_>> {
        let crosses_out = |&&part: &&u32| {
            let part = &self.parts.all[part as usize];
            matches!(part.kind, Purpose::CrossingOut) && part.rule.is_some()
        };
        chain.parts.iter().filter(crosses_out).map(|&part| cite(self.parts, part, &[])).collect()
    }

    /// That a house needs a symbol in the cells that it shares with another, if a chain says no more.
    fn pointing(&self, chain: &Chain, deduction: &Deduction, draft: &mut Draft) -> Option<String> {
        let (board, (end, lost)) = (self.parts.board, &chain.end);
        let Purpose::House(symbol) = self.parts.all[*end as usize].kind else { return None };
        if !self.worth_a_word(chain).is_empty() {
            return None;
        }
        let house = cite(self.parts, *end, &[]);
        draft.cites(&house);
        let cells: Vec<Site> = lost.iter().filter_map(|&lit| self.site(lit)).collect();
        let mut others = deduction.rules.iter().map(|&rule| self.parts.rules[rule].1.sites());
        let place = match others
            .find(|&sites| sites != house.sites && cells.iter().all(|cell| sites.contains(cell)))
        {
            Some(sites) => {
                draft.sites.extend(sites);
                whereabouts(board, sites)
            }
            None => listing(cells.iter().map(|&cell| board.name(cell)), "or"),
        };
        Some(format!(
            "In {}, the {} must be in {place}.",
            house.name(),
            board.alphabet.name(symbol)
        ))
    }

    /// What comes of some `supposed` literals, in about so many characters.
    pub(super) fn follow(
        &self,
        chain: &Chain,
        supposed: &[Lit],
        length: usize,
        draft: &mut Draft,
    ) -> String {
        let (mut links, early_end) = self.links(chain, supposed, draft);
        let end = early_end.unwrap_or_else(|| self.end(chain, supposed, draft));
        if links.is_empty() {
            let houses = self.houses(chain);
            houses.iter().for_each(|house| draft.cites(house));
            let is_repeat =
                matches!(self.parts.all[chain.end.0 as usize].kind, Purpose::CrossingOut);
            if houses.is_empty() || is_repeat {
                return end;
            }
            return format!(
                "{end}, with no repeat in {}",
                listing(houses.iter().map(Citation::name), "and")
            );
        }
        let write = |links: &[Link], skipped: usize| {
            let link = |link: &Link| format!("{} ({})", join(&link.claims, ", "), link.why);
            let later = if skipped > 0 {
                format!("{} later, ", counted(skipped, "step"))
            } else {
                String::new()
            };
            format!("{}. Then {later}{end}", join(links.iter().map(link), "; "))
        };
        let is_long = |text: &str| text.chars().count() > length;
        if is_long(&write(&links, 0)) {
            for at in (0..links.len()).rev() {
                if links[..at].iter().any(|earlier| earlier.why == links[at].why) {
                    links[at].why = "likewise".into();
                }
            }
        }
        let mut skipped = 0;
        while is_long(&write(&links, skipped)) && (links.len() > 1 || links[0].claims.len() > 1) {
            let last = links.len() - 1;
            links[last].claims.pop();
            links.retain(|link| !link.claims.is_empty());
            skipped += 1;
        }
        write(&links, skipped)
    }

    /// They stop early, with a fault, where a rule about the whole board is plainly broken already.
    fn links(
        &self,
        chain: &Chain,
        supposed: &[Lit],
        draft: &mut Draft,
    ) -> (Vec<Link>, Option<String>) {
        let mut end = None;
        // Each reason, with its literals in the order in which they follow.
        let mut reasons: Vec<(String, Vec<Vec<Lit>>, Option<Cell>)> = Vec::new();
        'links: for same in self.worth_a_word(chain).chunk_by(|a, b| a.1 == b.1) {
            let (part, lits) = (same[0].1, same.iter().map(|link| link.0).collect());
            for lits in self.by_sum(part, lits) {
                let sites: Vec<Site> = lits.iter().filter_map(|&lit| self.site(lit)).collect();
                let cited = cite(self.parts, part, &sites);
                draft.cites(&cited);
                let earlier =
                    chain.links.iter().map(|link| link.0).take_while(|&lit| lit != lits[0]);
                let before: Vec<Lit> = supposed.iter().copied().chain(earlier).collect();
                if working::is_far_reaching(&cited) {
                    end = working::fault(self.parts, &cited, &self.sight, &before);
                    if end.is_some() {
                        break 'links;
                    }
                }
                draft.sites.extend(sites);
                let why = self.why(&cited, lits[0], before);
                let is_need = matches!(
                    self.parts.all[part as usize].kind,
                    Purpose::Site(_) | Purpose::House(_)
                );
                match reasons.last_mut().filter(|last| last.0 == why && !is_need) {
                    Some((_, groups, _)) => {
                        match groups.last_mut().filter(|last| self.are_alike(last, &lits)) {
                            Some(last) => last.extend(lits),
                            None => groups.push(lits),
                        }
                    }
                    None => reasons.push((why, vec![lits], cited.focus())),
                }
            }
        }
        let link = |(why, groups, focus): (String, Vec<Vec<Lit>>, _)| Link {
            claims: groups.iter().map(|lits| claims(self.parts, lits, focus)).collect(),
            why,
        };
        (reasons.into_iter().map(link).collect(), end)
    }

    /// Whether they all say the same of their sites, and so can share a verb.
    fn are_alike(&self, some: &[Lit], others: &[Lit]) -> bool {
        let said = |&lit: &Lit| {
            let (fact, truth) =
                self.parts.settles(lit).map(|fact| (fact, true)).or(self.parts.meaning(lit))?;
            Some((self.parts.board.layer_of(fact.site).range.start, fact.symbol, truth))
        };
        some.iter().chain(others).all(|lit| said(lit) == said(&some[0]))
    }

    /// Why a link follows from the literals `before` it. A rule about the whole board shows its working.
    fn why(&self, cited: &Citation, link: Lit, before: Vec<Lit>) -> String {
        match (&self.parts.all[cited.part as usize].kind, &cited.words) {
            (Purpose::Site(_), _) => "all that is left".into(),
            (Purpose::House(_), _) if cited.is_everywhere(self.parts.board) => {
                "its last place".into()
            }
            (Purpose::House(_), _) => format!("its last place in {}", cited.name()),
            (_, Words::Name(name, _)) => format!("by {name}"),
            (_, Words::Statement(statement, _)) => {
                let fault =
                    || working::fault(self.parts, cited, &self.sight.supposing(before), &[!link]);
                let fault = working::is_far_reaching(cited).then(fault).flatten();
                fault.map_or(format!("as {statement}"), |fault| format!("or else {fault}"))
            }
        }
    }

    /// What is wrong at the end of a chain.
    fn end(&self, chain: &Chain, supposed: &[Lit], draft: &mut Draft) -> String {
        let (board, (end, lost)) = (self.parts.board, &chain.end);
        let sites: Vec<Site> = lost.iter().filter_map(|&lit| self.site(lit)).collect();
        let all: Vec<Lit> =
            supposed.iter().copied().chain(chain.links.iter().map(|link| link.0)).collect();
        let touched = all.iter().rev().filter_map(|&lit| self.site(lit)).map(|site| vec![site]);
        let mut cited = cite(self.parts, *end, &sites);
        // A clause on helpers alone does not tell which of a part's rules it belongs to.
        if sites.is_empty() {
            let mut each = touched.map(|site| (cite(self.parts, *end, &site), site[0]));
            cited = each
                .find(|(cited, site)| cited.sites.contains(site))
                .map_or(cited, |found| found.0);
        }
        draft.cites(&cited);
        match self.parts.all[*end as usize].kind {
            Purpose::Site(site) => {
                return format!("nothing would be left for {}", holder(board, site));
            }
            Purpose::House(symbol) => {
                return format!(
                    "{} would have no place for {}",
                    cited.name(),
                    board.alphabet.name(symbol)
                );
            }
            Purpose::CrossingOut if cited.rule.is_some() => {
                return format!("{} would have a repeat", cited.name());
            }
            Purpose::CrossingOut => {
                return format!(
                    "{} would be two things at once",
                    names(board, &sites[..sites.len().min(1)], None)
                );
            }
            _ => {}
        }
        let kind = &self.parts.all[*end as usize].kind;
        let is_need = matches!(kind, Purpose::Topic(topic) if topic.effort == Effort::Need);
        let fault = working::fault(self.parts, &cited, &self.sight, &all);
        match (fault, &cited.words) {
            (Some(fault), _) => fault,
            (_, Words::Name(name, _)) if cited.is_window() => format!("{name} would fit nowhere"),
            (_, Words::Name(name, _)) => format!("{name} could not hold"),
            (_, Words::Statement(statement, _)) if is_need => {
                format!("{statement}, but none would be left")
            }
            (_, Words::Statement(statement, place)) => {
                let place = place.as_ref().map_or(String::new(), |place| format!(" ({place})"));
                format!("that would break the rule that {statement}{place}")
            }
        }
    }
}

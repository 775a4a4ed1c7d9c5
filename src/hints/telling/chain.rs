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

/// The characters beyond which a reason leaves the later links of its chain to the details.
const CHAIN: usize = 380;

/// Some claims that follow for one reason.
struct Link {
    claims: Vec<String>,
    why: String,
}

/// A chain in words.
pub struct Told {
    links: Vec<Link>,
    /// What is wrong in the end.
    pub fault: String,
}

impl Told {
    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    pub fn in_full(&self) -> String {
        self.write(0)
    }

    fn write(&self, skipped: usize) -> String {
        let link = |link: &Link| format!("{} ({})", join(&link.claims, ", "), link.why);
        let links = join(self.links.iter().map(link), "; ");
        match skipped {
            _ if links.is_empty() => self.fault.clone(),
            0 => format!("{links}. Then {}", self.fault),
            _ => format!("{links}. Then {} later, {}", counted(skipped, "step"), self.fault),
        }
    }

    /// Its first links and its end, if the whole is too long.
    fn cut_short(mut self) -> Option<String> {
        let mut skipped = 0;
        while self.write(skipped).chars().count() > CHAIN
            && self.links.iter().flat_map(|link| &link.claims).count() > 1
        {
            self.links.last_mut()?.claims.pop();
            self.links.retain(|link| !link.claims.is_empty());
            skipped += 1;
        }
        (skipped > 0).then(|| self.write(skipped))
    }
}

impl Teller<'_> {
    pub(super) fn chain(&self, chain: &Chain, deduction: &Deduction, lits: Vec<Lit>) -> Draft {
        let mut draft = Draft { premises: deduction.premises.clone(), ..Draft::default() };
        if let Some(reason) = self.pointing(chain, deduction, &mut draft) {
            return Draft { lits, reason, ..draft };
        }
        let told = self.follow(chain, &[!lits[0]], &mut draft);
        draft.reason = format!("Otherwise {}.", told.in_full());
        if let Some(short) = told.cut_short() {
            draft.details.push(std::mem::replace(&mut draft.reason, format!("Otherwise {short}.")));
        }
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

    /// What comes of some `supposed` literals.
    pub(super) fn follow(&self, chain: &Chain, supposed: &[Lit], draft: &mut Draft) -> Told {
        let (links, early_end) = self.links(chain, supposed, draft);
        let mut fault = early_end.unwrap_or_else(|| self.end(chain, supposed, draft));
        // With no link to tell, the crossing out is all there is to it.
        let houses = if links.is_empty() { self.houses(chain) } else { Vec::new() };
        houses.iter().for_each(|house| draft.cites(house));
        let is_repeat = matches!(self.parts.all[chain.end.0 as usize].kind, Purpose::CrossingOut);
        if !houses.is_empty() && !is_repeat {
            fault += &format!(
                ", with no repeat in {}",
                listing(houses.iter().map(Citation::name), "and")
            );
        }
        Told { links, fault }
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
            let (fact, truth) = self.parts.claim(lit)?;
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

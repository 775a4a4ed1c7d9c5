//! Deductions in the puzzle's own words.

use std::collections::HashSet;

use super::parts::{Parts, Purpose};
use super::phrases::claims;
use super::probe::Chain;
use super::walk::{Deduction, Why};
use crate::board::{Fact, Site};
use crate::cnf::Lit;
use crate::encoder::Helper;
use crate::hints::Step;
use crate::puzzle::Entry;
use crate::rules::{Constraint, Manner};
use crate::text::{counted, join, listing, sentence};

/// The most links of a chain, known facts and rules that one reason spells out.
const LINKS: usize = 8;
const PREMISES: usize = 4;
const RULES: usize = 8;

/// Turns deductions into steps. Those that follow one another for the same reason are one step.
pub struct Teller<'a> {
    parts: &'a Parts<'a>,
    /// Whether one step may settle several sites.
    is_generous: bool,
    steps: Vec<(Vec<Lit>, Step)>,
    /// The sites that the steps so far have settled. What else they lose goes without saying.
    settled: HashSet<Site>,
}

/// How a part is spoken of.
enum Words {
    /// "number 3 at B2", perhaps with the sentence of its kind.
    Name(String, Option<String>),
    /// "shaded cells share no side".
    Statement(String),
}

impl<'a> Teller<'a> {
    pub fn new(parts: &'a Parts<'a>, is_generous: bool) -> Self {
        Self { parts, is_generous, steps: Vec::new(), settled: HashSet::new() }
    }

    pub fn tell(&mut self, deduction: &Deduction) {
        let is_news = |&lit: &Lit| {
            self.parts.meaning(lit).is_some_and(|(fact, _)| !self.settled.contains(&fact.site))
        };
        let news: Vec<Lit> = deduction.lits.iter().copied().filter(is_news).collect();
        if news.is_empty() {
            return;
        }
        self.settled.extend(news.iter().filter_map(|&lit| Some(self.parts.settles(lit)?.site)));
        let rules = self.rule_names(&deduction.rules);
        let (reason, about) = match &deduction.why {
            Why::Direct(part) => (self.direct(*part, deduction), self.about(*part)),
            Why::Chain(chain) => {
                let links = chain.links.iter().filter_map(|link| self.parts.settles(link.0));
                let sites = links.map(|fact| fact.site).chain(self.about(chain.end.0));
                (self.chain(chain, &deduction.rules), sites.collect())
            }
            Why::Cases => (cases(&rules), Vec::new()),
        };
        let settles = |lits: &[Lit]| lits.iter().any(|&lit| self.parts.settles(lit).is_some());
        let is_plain = !matches!(deduction.why, Why::Direct(part) if matches!(self.kind(part), Purpose::Site(_) | Purpose::House(_)));
        if let Some((lits, last)) = self.steps.last_mut()
            && (&last.reason, &last.rules) == (&reason, &rules)
            && is_plain
            && !matches!(deduction.why, Why::Cases)
            && settles(&news) == settles(lits)
            && (self.is_generous || !settles(lits))
        {
            return lits.extend(news);
        }
        let mut cells: Vec<Site> =
            about.into_iter().filter(|&site| self.parts.board.is_cell(site)).collect();
        cells.sort_unstable();
        cells.dedup();
        let cells = cells.into_iter().map(|cell| self.parts.board.name(cell)).collect();
        self.steps.push((news, Step { rules, reason, cells, ..Step::default() }));
    }

    pub fn steps(self) -> Vec<Step> {
        let (parts, board) = (self.parts, self.parts.board);
        let finish = |(lits, mut step): (Vec<Lit>, Step)| {
            step.conclusion = sentence(&claims(parts, &lits));
            for lit in lits {
                step.settled.extend(parts.settles(lit));
                // In DIMACS, the absence of a line has no name of its own.
                let is_named = |fact: &Fact| parts.legend.lit(*fact).is_positive();
                match parts.settles(lit).filter(is_named) {
                    Some(fact) => step.places.push(board.fact_name(fact)),
                    None => step.removes.extend(parts.fact(!lit).map(|fact| board.fact_name(fact))),
                }
            }
            step
        };
        self.steps.into_iter().map(finish).collect()
    }

    /// The sites of a part, and the cell of its mark.
    fn about(&self, part: u32) -> Vec<Site> {
        let entry = self.parts.all[part as usize].rule.map(|rule| self.parts.rules[rule].0);
        let marked = entry.and_then(|entry| entry.mark()?.0.cell());
        self.parts.sites(part).iter().copied().chain(marked).collect()
    }

    fn kind(&self, part: u32) -> &'a Purpose {
        &self.parts.all[part as usize].kind
    }

    fn rule_name(&self, rule: usize) -> String {
        let (entry, rule) = self.parts.rules[rule];
        entry.name_of(rule, self.parts.board)
    }

    /// A rule about all areas also enforces the sizes that clues ask for, so it brings in their sentence.
    fn rule_names(&self, rules: &[usize]) -> Vec<String> {
        let mut names: Vec<String> = rules.iter().map(|&rule| self.rule_name(rule)).collect();
        let all = &self.parts.rules;
        if rules.iter().any(|&rule| all[rule].1.manner() == Manner::Serves) {
            for (entry, _) in all.iter().filter(|(_, rule)| rule.manner() == Manner::IsServed) {
                names.push(
                    entry.says().map_or_else(|| entry.describe(self.parts.board), str::to_owned),
                );
            }
        }
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    fn words(&self, part: u32) -> Words {
        let (Some(rule), kind) = (self.parts.all[part as usize].rule, self.kind(part)) else {
            let is_shared = matches!(self.kind(part), Purpose::Glue);
            return Words::Statement(
                if is_shared { "that follows from the rules" } else { "a cell holds one symbol" }
                    .into(),
            );
        };
        let ((entry, own), name) = (self.parts.rules[rule], self.rule_name(rule));
        match (kind, entry.mark()) {
            (Purpose::Topic(topic), _) => Words::Statement(topic.words.clone()),
            _ if is_card(entry) && entry.name().is_none() => Words::Name(
                format!(
                    "card {}",
                    self.parts.rules[..=rule].iter().filter(|rule| is_card(rule.0)).count()
                ),
                None,
            ),
            (_, Some(_)) => Words::Name(name, entry.says().map(str::to_owned)),
            _ if entry.says().or(entry.name()).is_some() => Words::Statement(name),
            _ if own.listed().is_empty() && !matches!(own.manner(), Manner::Card { .. }) => {
                Words::Statement(name)
            }
            _ => Words::Name(name, None),
        }
    }

    fn cite(&self, part: u32) -> String {
        match self.words(part) {
            Words::Name(name, _) => name,
            Words::Statement(statement) => format!("“{statement}”"),
        }
    }

    fn is_window(&self, part: u32) -> bool {
        let rule = self.parts.all[part as usize].rule.map(|rule| self.parts.rules[rule].1);
        rule.is_some_and(|rule| rule.manner() == Manner::Card { lies_somewhere: true })
    }

    /// The placement that a deduction rests on.
    fn chosen(&self, deduction: &Deduction) -> Option<&'a Helper> {
        self.parts.helper(deduction.chosen?).filter(|helper| helper.is_placement)
    }

    fn direct(&self, part: u32, deduction: &Deduction) -> String {
        let board = self.parts.board;
        let words = match (self.kind(part), self.words(part)) {
            (Purpose::Site(site), _) if board.is_cell(*site) => {
                return "It is the only symbol left there.".into();
            }
            (Purpose::Site(site), _) => {
                return format!("Nothing else is left for {}.", board.name(*site));
            }
            (Purpose::House(symbol), _) => {
                let (house, symbol) = (self.cite(part), board.alphabet.name(*symbol));
                return match house.as_str() {
                    "the whole board" => format!("{symbol} has no other place."),
                    _ => format!("In {house}, the {symbol} has no other place."),
                };
            }
            _ if self.is_window(part)
                && let Some(Helper { places, .. }) = self.chosen(deduction) =>
            {
                return sentence(&format!(
                    "{} can lie only with its top left corner at {}",
                    self.cite(part),
                    places.concat()
                ));
            }
            _ if self.is_window(part) => {
                return format!("That is so wherever {} can still lie.", self.cite(part));
            }
            (_, Words::Name(name, Some(says))) => format!("see {name}: {says}"),
            (_, Words::Name(name, None)) => format!("anything else would break {name}"),
            (_, Words::Statement(statement)) => {
                let others =
                    deduction.also.iter().filter(|&&other| other != part).take(PREMISES - 1);
                let others = others.filter_map(|&other| match self.words(other) {
                    Words::Statement(statement) => Some(statement),
                    Words::Name(..) => None,
                });
                join([statement].into_iter().chain(others), "; ")
            }
        };
        if let Some(Helper { noun, places, .. }) = self.chosen(deduction) {
            return format!("{} Only the {noun} {} is left.", sentence(&words), places.join(" "));
        }
        let mut premises: Vec<Fact> =
            deduction.premises.iter().filter_map(|&lit| self.parts.settles(lit)).collect();
        let are_all_settled = premises.len() == deduction.premises.len();
        premises.sort_unstable();
        premises.dedup();
        premises.retain(|fact| board.domains[fact.site].has_several());
        if !are_all_settled || !(1..=PREMISES).contains(&premises.len()) {
            return sentence(&words);
        }
        let premises: Vec<Lit> =
            premises.into_iter().map(|fact| self.parts.legend.lit(fact)).collect();
        format!(
            "{} {}",
            sentence(&words),
            sentence(&format!("So far, {}", claims(self.parts, &premises)))
        )
    }

    fn chain(&self, chain: &Chain, rules: &[usize]) -> String {
        let board = self.parts.board;
        let is_worth_a_word = |&&(lit, part): &&(Lit, u32)| {
            self.parts.meaning(lit).is_some() && !matches!(self.kind(part), Purpose::CrossingOut)
        };
        let links: Vec<(Lit, u32)> = chain.links.iter().filter(is_worth_a_word).copied().collect();
        let (end, lost) = (chain.end.0, &chain.end.1);
        if let (Purpose::House(symbol), []) = (self.kind(end), &links[..]) {
            let cells: Vec<Site> =
                lost.iter().filter_map(|&lit| Some(self.parts.fact(lit)?.site)).collect();
            let own = self.parts.all[end as usize].rule;
            let has_all = |rule: &&usize| {
                Some(**rule) != own
                    && cells.iter().all(|cell| self.parts.rules[**rule].1.sites().contains(cell))
            };
            let place = match rules.iter().find(has_all) {
                Some(&rule) => self.rule_name(rule),
                None => listing(cells.iter().map(|&cell| board.name(cell)), "or"),
            };
            return format!(
                "In {}, the {} must be in {place}.",
                self.cite(end),
                board.alphabet.name(*symbol)
            );
        }
        let link = |same: &[(Lit, u32)]| {
            let lits: Vec<Lit> = same.iter().map(|link| link.0).collect();
            let why = match self.kind(same[0].1) {
                Purpose::Site(_) => "all that is left".into(),
                Purpose::House(_) => format!("its last place in {}", self.cite(same[0].1)),
                _ => format!("by {}", self.cite(same[0].1)),
            };
            format!("{} ({why})", claims(self.parts, &lits))
        };
        let mut told: Vec<String> = links.chunk_by(|a, b| a.1 == b.1).map(link).collect();
        let skipped = told.split_off(told.len().min(LINKS)).len();
        let later = if skipped > 0 {
            format!("{} later, ", counted(skipped, "such step"))
        } else {
            String::new()
        };
        let end = match self.kind(end) {
            Purpose::Site(site) => format!("nothing is left for {}", board.name(*site)),
            Purpose::House(symbol) => {
                format!("{} has no place for {}", self.cite(end), board.alphabet.name(*symbol))
            }
            Purpose::CrossingOut if self.parts.all[end as usize].rule.is_some() => {
                format!("{} has a repeat", self.cite(end))
            }
            Purpose::CrossingOut => {
                let site = lost.iter().find_map(|&lit| Some(self.parts.meaning(lit)?.0.site));
                format!(
                    "{} would be two things at once",
                    site.map_or("a cell".into(), |site| board.name(site))
                )
            }
            _ if self.is_window(end) => format!("{} fits nowhere", self.cite(end)),
            _ => format!("{} cannot hold", self.cite(end)),
        };
        match told[..] {
            [] => {
                let is_house =
                    |rule: &&usize| self.parts.rules[**rule].1.manner() == Manner::CrossesOut;
                match listing(
                    rules.iter().filter(is_house).map(|&rule| self.rule_name(rule)),
                    "and",
                ) {
                    houses if houses.is_empty() => format!("Otherwise {end}."),
                    houses => format!("Otherwise, with no repeat in {houses}, {end}."),
                }
            }
            _ => format!("Otherwise {}. Then {later}{end}.", join(told, "; ")),
        }
    }
}

fn is_card(entry: &Entry) -> bool {
    entry.only().is_some_and(|rule| matches!(rule.manner(), Manner::Card { .. }))
}

fn cases(rules: &[String]) -> String {
    let more = rules
        .len()
        .checked_sub(RULES)
        .filter(|&more| more > 0)
        .map(|more| counted(more, "more rule"));
    let named = listing(rules.iter().take(RULES).cloned().chain(more), "and");
    format!("No single chain shows this, but otherwise every case fails, by {named}.")
}

//! How a step speaks of the part of a rule that it uses.

use std::ops::Range;

use crate::board::{Board, Cell, Mark, Print, Site, Spot};
use crate::encoder::Effort;
use crate::hints::parts::{Parts, Purpose};
use crate::hints::places::{corner, landmark, whereabouts};
use crate::puzzle::Entry;
use crate::rules::{Constraint, Manner, Rule};
use crate::text::clip;

/// The most characters of a name that lists cells.
const LONGEST: usize = 300;
/// The most characters of a place that is worth a mention. A longer one is only lit.
const PLACE: usize = 32;

/// One part, and of its rules the one that matters to a step.
pub struct Citation<'a> {
    pub part: u32,
    pub rule: Option<(&'a Entry, &'a Rule)>,
    pub words: Words,
    /// What it is about, if that can start a sentence: "the 2 at B8", "row C".
    pub subject: Option<String>,
    /// Its mark, if it has one that is somewhere.
    pub mark: Option<&'a Mark>,
    pub sites: &'a [Site],
}

#[derive(PartialEq)]
pub enum Words {
    /// "the 3 at B2", perhaps with the sentence of its kind.
    Name(String, Option<String>),
    /// "shaded cells share no side", perhaps with a place.
    Statement(String, Option<String>),
}

impl Citation<'_> {
    /// The cell whose sides are to go by its name.
    pub fn focus(&self) -> Option<Cell> {
        self.mark?.cell()
    }

    /// Whether its place is some cells, and neither a landmark nor one point.
    pub fn is_at_a_list(&self) -> bool {
        let is_list =
            |place: &str| place.starts_with(char::is_uppercase) && place.contains([' ', ':']);
        matches!(&self.words, Words::Statement(_, Some(place)) if is_list(place))
    }

    pub fn is_everywhere(&self, board: &Board) -> bool {
        self.sites.len() == board.cells().count()
    }

    /// Whether it is a card that has to lie somewhere.
    pub fn is_window(&self) -> bool {
        self.rule.is_some_and(|rule| rule.1.manner() == Manner::Card { lies_somewhere: true })
    }

    /// What a house or a card is called.
    pub fn name(&self) -> String {
        match &self.words {
            Words::Name(name, _) => name.clone(),
            Words::Statement(statement, place) => {
                place.clone().unwrap_or_else(|| format!("“{statement}”"))
            }
        }
    }
}

/// The rules that are one thought with the first of them.
pub fn binding(parts: &Parts, first: usize) -> Range<usize> {
    let rest = parts.rules[first + 1..].iter();
    first..first + 1 + rest.take_while(|&&rule| parts.are_one_binding(first, rule)).count()
}

/// Of the rules of a part, it takes the first that is about all the sites `about`.
pub fn cite<'a>(parts: &'a Parts, part: u32, about: &[Site]) -> Citation<'a> {
    let (board, own) = (parts.board, &parts.all[part as usize]);
    let Some(first) = own.rule else {
        let is_shared = matches!(own.kind, Purpose::Glue);
        let says = if is_shared { "the rules hold together" } else { "a cell holds one symbol" };
        let words = Words::Statement(says.into(), None);
        return Citation {
            part,
            rule: None,
            words,
            subject: None,
            mark: None,
            sites: parts.sites(part),
        };
    };
    let rules = &parts.rules[binding(parts, first)];
    let is_about = |rule: &Rule| about.iter().all(|site| rule.sites().contains(site));
    let is_given = |rule: &Rule| matches!(rule, Rule::Is(_));
    let rank = |rule: &&(&Entry, &Rule)| (is_given(rule.1), !is_about(rule.1));
    let (entry, rule) = *rules.iter().min_by_key(rank).unwrap_or(&rules[0]);
    let sites = match own.kind {
        Purpose::Topic(_) => parts.sites(part),
        _ if rule.listed().is_empty() => entry.place(rule),
        _ => rule.listed(),
    };
    let mark = entry.mark().map(|(mark, _)| mark).filter(|mark| !mark.is_everywhere());
    let bound = if entry.place(rule).is_empty() { sites } else { entry.place(rule) };
    let says = entry.says().map(str::to_owned);
    let words = match (&own.kind, mark, entry.name()) {
        (Purpose::House(_) | Purpose::CrossingOut, ..) if mark.is_none() && sites.len() > 1 => {
            Words::Name(whereabouts(board, sites), says)
        }
        (Purpose::Topic(topic), None, _) => match served(parts, rule, sites) {
            Some((clue, mark)) => {
                Words::Name(mark_name(board, mark), clue.says().map(str::to_owned))
            }
            None if topic.effort == Effort::Need => Words::Statement(topic.words.clone(), None),
            None => Words::Statement(topic.words.clone(), place(board, sites)),
        },
        (_, _, None) if is_card(entry) => {
            let number = parts.rules[..=first].iter().filter(|rule| is_card(rule.0)).count();
            Words::Name(format!("card {number}"), None)
        }
        (_, Some(mark), None) => match one_of_several_sums(board, mark, rule, rules.len()) {
            Some(name) => Words::Name(name, None),
            None => Words::Name(mark_name(board, mark), says),
        },
        (_, Some(mark), Some(name)) => {
            Words::Name(format!("{name}, {}", mark_name(board, mark)), says)
        }
        (_, None, _) => words_of_rule(board, entry, rule, bound),
    };
    let subject = match &words {
        Words::Name(name, _) if mark.is_some() => Some(name.clone()),
        _ if bound.len() == board.shape.area() => None,
        _ => landmark(board, bound),
    };
    Citation { part, rule: Some((entry, rule)), words, subject, mark, sites }
}

/// A rule that is no mark goes by its sentence, or else by its name, or else describes itself.
fn words_of_rule(board: &Board, entry: &Entry, rule: &Rule, sites: &[Site]) -> Words {
    match (entry.says(), entry.name(), place(board, sites)) {
        (Some(says), _, place) => Words::Statement(says.into(), place),
        (_, Some(name), Some(place)) => Words::Name(format!("“{name}” ({place})"), None),
        (_, Some(name), None) => Words::Name(format!("“{name}”"), None),
        _ if sites.is_empty() => Words::Statement(entry.name_of(rule, board), None),
        _ => {
            Words::Name(clip(&entry.phrase(rule, board, &whereabouts(board, sites)), LONGEST), None)
        }
    }
}

/// Where some sites are, if that is brief and is not just everywhere.
fn place(board: &Board, sites: &[Site]) -> Option<String> {
    if sites.is_empty() || sites.len() >= board.shape.area() {
        return None;
    }
    Some(whereabouts(board, sites)).filter(|place| place.len() <= PLACE)
}

/// The clue whose size a rule about all areas sees to, in a topic about that clue's island.
fn served<'a>(parts: &'a Parts, server: &Rule, sites: &[Site]) -> Option<(&'a Entry, &'a Mark)> {
    let is_served = |rule: &Rule| rule.manner() == Manner::IsServed && rule.listed() == sites;
    let (entry, _) = parts.rules.iter().find(|rule| is_served(rule.1))?;
    Some((*entry, entry.mark()?.0)).filter(|_| matches!(server, Rule::Islands(_)))
}

fn is_card(entry: &Entry) -> bool {
    entry.only().is_some_and(|rule| matches!(rule.manner(), Manner::Card { .. }))
}

/// "the 15 across from D4", where a mark has more than one sum.
fn one_of_several_sums(board: &Board, mark: &Mark, rule: &Rule, rules: usize) -> Option<String> {
    let Rule::Sum(sum) = rule else { return None };
    let (from, total) = (mark.cell()?, sum.0.bounds()?.equals()?);
    if rules == 1 && mark.value().is_some() {
        return None;
    }
    let apart = |&cell: &Cell| board.shape.distance(from, cell);
    let way = match sum.0.terms() {
        cells if cells.iter().all(|cell| apart(cell).0 == 0 && *cell > from) => "across",
        cells if cells.iter().all(|cell| apart(cell).1 == 0 && *cell > from) => "down",
        _ => return None,
    };
    Some(format!("the {total} {way} from {}", board.name(from)))
}

/// "the 2 at B8", "the white pearl at G1". A number needs no kind if no other kind has numbers.
pub fn mark_name(board: &Board, mark: &Mark) -> String {
    let is_number = |mark: &Mark| matches!(mark.print, Some(Print::Numbers(_)));
    let is_plain = is_number(mark)
        && mark.value().is_some()
        && !matches!(mark.spot, Spot::Cells(_))
        && board.marks().iter().all(|other| other.kind == mark.kind || !is_number(other));
    let what = match &mark.print {
        Some(print) if is_plain => print.to_string(),
        _ => mark.what(),
    };
    let place = match &mark.spot {
        Spot::Corner(point) => format!("at {}", corner(board.shape, *point)),
        Spot::Cells(cells) if cells.len() > 1 => format!("in {}", whereabouts(board, cells)),
        _ => mark.place(board),
    };
    clip(&format!("the {what} {place}"), LONGEST)
}

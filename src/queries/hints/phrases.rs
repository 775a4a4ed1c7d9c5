//! Facts in words: "C4 and C5 are not 7", "A1-A2 has a line".

use std::collections::BTreeMap;

use super::parts::Parts;
use crate::board::{Alphabet, Board, Course, Fact, On, Site, Symbol, Symbols};
use crate::cnf::Lit;
use crate::rules::tiling::Piece;
use crate::text::{join, listing};

/// What is said of one site, and of several.
type Predicate = [String; 2];

/// All that some literals say. Sites of which the same is said share a verb.
pub fn claims(parts: &Parts, lits: &[Lit]) -> String {
    let board = parts.board;
    let mut denied = BTreeMap::<Site, Symbols>::new();
    let mut said: Vec<(String, Predicate)> = Vec::new();
    for &lit in lits {
        let Some((fact, truth)) =
            parts.settles(lit).map(|fact| (fact, true)).or(parts.meaning(lit))
        else {
            continue;
        };
        if board.layer_of(fact.site).on == On::Pieces {
            said.push(piece(board, fact, truth));
        } else if truth {
            said.push((board.name(fact.site), holds(board, fact)));
        } else {
            *denied.entry(fact.site).or_insert(Symbols::EMPTY) |= Symbols::of(fact.symbol);
        }
    }
    denied.retain(|&site, _| {
        !lits.iter().any(|&lit| parts.settles(lit).is_some_and(|fact| fact.site == site))
    });
    said.extend(
        denied.into_iter().map(|(site, symbols)| (board.name(site), lacks(board, site, symbols))),
    );

    let mut groups: Vec<(Vec<String>, Predicate)> = Vec::new();
    for (subject, predicate) in said {
        match groups.iter_mut().find(|group| group.1 == predicate) {
            Some((subjects, _)) if subjects.contains(&subject) => {}
            Some((subjects, _)) => subjects.push(subject),
            None => groups.push((vec![subject], predicate)),
        }
    }
    let clause = |(subjects, predicate): (Vec<String>, Predicate)| {
        format!("{} {}", listing(&subjects, "and"), predicate[usize::from(subjects.len() > 1)])
    };
    join(groups.into_iter().map(clause), ", and ")
}

fn is(words: &str) -> Predicate {
    [format!("is {words}"), format!("are {words}")]
}

fn has(words: &str) -> Predicate {
    [format!("has {words}"), format!("have {words}")]
}

fn line(board: &Board) -> &'static str {
    if board.lattice_of(Course::Borders).is_some() { "border" } else { "line" }
}

fn holds(board: &Board, Fact { site, symbol }: Fact) -> Predicate {
    let alphabet = &board.alphabet;
    if !board.is_cell(site) {
        return has(&format!("{} {}", ["no", "a", "a double"][symbol.index()], line(board)));
    }
    let name = alphabet.name(symbol);
    match (alphabet.nouns.get(symbol.index()), described(alphabet, Symbols::of(symbol))) {
        (Some(noun), _) if let Some(adjective) = noun.strip_suffix(" cell") => is(adjective),
        (Some(noun), _) => [format!("is a {noun}"), format!("are {noun}s")],
        (_, Some(words)) => is(&format!("{name} ({words})")),
        _ => is(name),
    }
}

fn lacks(board: &Board, site: Site, symbols: Symbols) -> Predicate {
    let alphabet = &board.alphabet;
    if let Some(symbol) = (board.domains[site] - symbols).only().filter(|_| !board.is_cell(site)) {
        return holds(board, Fact { site, symbol });
    } else if !board.is_cell(site) {
        let words = |symbol: Symbol| {
            ["at least one line", "no single line", "no double line"][symbol.index()]
        };
        return has(&listing(symbols.iter().map(words), "and"));
    }
    let rest = alphabet.all() - symbols;
    match (
        described(alphabet, rest),
        described(alphabet, symbols).filter(|_| symbols.has_several()),
    ) {
        (Some(words), _) => is(&words),
        (_, Some(words)) => is(&format!("not {words}")),
        _ if rest.len() < symbols.len() => is(&alphabet.alternatives(rest)),
        _ => is(&format!("not {}", alphabet.alternatives(symbols))),
    }
}

/// The words of the attributes that just these symbols have: "round", "round vanilla".
fn described(alphabet: &Alphabet, symbols: Symbols) -> Option<String> {
    let code = alphabet.code(symbols);
    let values = alphabet.attributes.iter().zip(code.chars());
    let words = values
        .filter_map(|(attribute, letter)| attribute.values.iter().find(|value| value.0 == letter));
    let words = join(words.map(|value| &value.1), " ");
    (!words.is_empty() && alphabet.matching(&code) == Ok(symbols)).then_some(words)
}

fn piece(board: &Board, Fact { site, symbol }: Fact, truth: bool) -> (String, Predicate) {
    let cell = board.cell_of(site);
    let (subject, noun, nouns) = match Piece::of(symbol) {
        Piece::Single => (board.name(cell), "single", "singles"),
        half => {
            (board.shape.names(&[cell, half.partner(board.shape, cell)], "-"), "domino", "dominoes")
        }
    };
    let predicate = match truth {
        true => [format!("is a {noun}"), format!("are {nouns}")],
        false => [format!("is not a {noun}"), format!("are not {nouns}")],
    };
    (subject, predicate)
}

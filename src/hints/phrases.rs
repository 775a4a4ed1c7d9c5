//! Facts in words: "C4 and C5 are not 7", "A1-A2 has a line".

use std::collections::BTreeMap;

use super::parts::Parts;
use crate::board::{Alphabet, Board, Course, Fact, Layer, On, Role, Site, Symbol, Symbols};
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
            said.push(holds(board, fact));
        } else {
            *denied.entry(fact.site).or_insert(Symbols::EMPTY) |= Symbols::of(fact.symbol);
        }
    }
    denied.retain(|&site, _| {
        !lits.iter().any(|&lit| parts.settles(lit).is_some_and(|fact| fact.site == site))
    });
    said.extend(denied.into_iter().map(|(site, symbols)| lacks(board, site, symbols)));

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

/// What a line is called, if a layer has lines that are drawn.
fn line<'a>(board: &Board, layer: &'a Layer) -> Option<&'a str> {
    let lattice = layer.lattice().filter(|_| layer.role == Role::Answer)?;
    Some(match lattice.course {
        _ if !board.is_only_lines(layer) => &layer.name,
        Course::Borders => "border",
        _ => "line",
    })
}

/// What holds the symbol of a site: "A1" in the first layer, and else "the owner of A1".
fn holder(board: &Board, site: Site) -> String {
    if board.is_cell(site) {
        return board.name(site);
    }
    format!("the {} of {}", board.layer_of(site).name, board.name(site))
}

fn holds(board: &Board, Fact { site, symbol }: Fact) -> (String, Predicate) {
    let (layer, place) = (board.layer_of(site), board.name(site));
    if let Some(line) = line(board, layer) {
        return (place, has(&format!("{} {line}", ["no", "a", "a double"][symbol.index()])));
    } else if layer.is_yes_or_no() {
        let not = if symbol.index() == 0 { "" } else { "not " };
        return (place, is(&format!("{not}{}", layer.name)));
    }
    let alphabet = &layer.alphabet;
    let name = alphabet.name(symbol);
    match (alphabet.nouns.get(symbol.index()), described(alphabet, Symbols::of(symbol))) {
        (Some(noun), _) if let Some(adjective) = noun.strip_suffix(" cell") => {
            (place, is(adjective))
        }
        (Some(noun), _) => (place, [format!("is a {noun}"), format!("are {noun}s")]),
        (_, Some(words)) => (place, is(&format!("{name} ({words})"))),
        _ => (holder(board, site), is(name)),
    }
}

fn lacks(board: &Board, site: Site, symbols: Symbols) -> (String, Predicate) {
    let layer = board.layer_of(site);
    if let Some(symbol) = (board.domains[site] - symbols).only().filter(|_| !board.is_cell(site)) {
        return holds(board, Fact { site, symbol });
    } else if let Some(line) = line(board, layer) {
        let words = |symbol: Symbol| {
            format!("{} {line}", ["at least one", "no single", "no double"][symbol.index()])
        };
        return (board.name(site), has(&listing(symbols.iter().map(words), "and")));
    }
    (holder(board, site), is_none_of(&layer.alphabet, symbols))
}

fn is_none_of(alphabet: &Alphabet, symbols: Symbols) -> Predicate {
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

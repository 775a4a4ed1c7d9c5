//! Facts in words: "C4 and C5 are not 7", "the top of C4 has a line".

use std::collections::BTreeMap;

use crate::board::{
    Alphabet, Board, Cell, Course, Emblem, Fact, Layer, On, Role, Site, Symbol, Symbols,
};
use crate::cnf::Lit;
use crate::hints::parts::Parts;
use crate::hints::places::names;
use crate::hints::sight::Sight;
use crate::rules::tiling::Piece;
use crate::text::{join, listing};

/// What is said of one site, and of several.
type Predicate = [String; 2];

#[derive(PartialEq)]
enum Subject {
    Site(Site),
    /// Anything that is more than a site, such as "the owner of A1".
    Other(String),
}

/// All that some literals say. Sides go by the cell in `focus` if they can.
pub fn claims(parts: &Parts, lits: &[Lit], focus: Option<Cell>) -> String {
    let board = parts.board;
    let mut denied = BTreeMap::<Site, Symbols>::new();
    let (mut said, mut joined) = (Vec::new(), Vec::new());
    for &lit in lits {
        let Some((fact, truth)) = parts.claim(lit) else {
            continue;
        };
        if board.layer_of(fact.site).on == On::Pieces {
            said.push(piece(board, fact, truth));
        } else if truth && let Some(cells) = unparted(board, fact) {
            joined.push(cells);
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
    let mut all = in_one_area(board, joined);
    all.extend(clauses(board, said, focus));
    in_a_row(all)
}

/// The cells on both sides, if a fact says that the only borders have none there.
fn unparted(board: &Board, Fact { site, symbol }: Fact) -> Option<[Cell; 2]> {
    let layer = board.layer_of(site);
    let edge = layer.lattice().filter(|_| line(board, layer) == Some("border"))?.edge_of(site);
    let [a, b] = edge.cells;
    // Only where all cells are alike does nothing else part areas.
    Some([a?, b?]).filter(|_| !edge.drawn.contains(symbol) && board.alphabet.size() == 1)
}

fn in_one_area(board: &Board, joined: Vec<[Cell; 2]>) -> Vec<String> {
    let mut areas: Vec<Vec<Cell>> = Vec::new();
    for pair in joined {
        let met = areas.extract_if(.., |area| pair.iter().any(|cell| area.contains(cell)));
        let area = met.flatten().chain(pair).collect();
        areas.push(area);
    }
    areas.iter().map(|area| format!("{} are in one area", names(board, area, None))).collect()
}

/// What some sites can still hold.
pub fn candidates(sight: &Sight, sites: &[Site], focus: Option<Cell>) -> String {
    let (board, mut said) = (sight.board, Vec::new());
    for &site in sites {
        let gone = board.domains[site] - sight.of(site);
        match (sight.of(site).only(), &board.layer_of(site).on) {
            (Some(symbol), On::Pieces) => said.push(piece(board, Fact { site, symbol }, true)),
            (None, On::Pieces) => {
                said.extend(gone.iter().map(|symbol| piece(board, Fact { site, symbol }, false)))
            }
            (Some(symbol), _) => said.push(holds(board, Fact { site, symbol })),
            (None, _) => said.push(lacks(board, site, gone)),
        }
    }
    in_a_row(clauses(board, said, focus))
}

/// Subjects of which the same is said share a verb.
fn clauses(board: &Board, said: Vec<(Subject, Predicate)>, focus: Option<Cell>) -> Vec<String> {
    let mut groups: Vec<(Vec<Subject>, Predicate)> = Vec::new();
    for (subject, predicate) in said {
        match groups.iter_mut().find(|group| group.1 == predicate) {
            Some((subjects, _)) if subjects.contains(&subject) => {}
            Some((subjects, _)) => subjects.push(subject),
            None => groups.push((vec![subject], predicate)),
        }
    }
    let clause = |(subjects, predicate): (Vec<Subject>, Predicate)| {
        let verb = &predicate[usize::from(subjects.len() > 1)];
        let (mut sites, mut words) = (Vec::new(), Vec::new());
        for subject in subjects {
            match subject {
                Subject::Site(site) => sites.push(site),
                Subject::Other(name) => words.push(name),
            }
        }
        if !sites.is_empty() {
            words.push(names(board, &sites, focus));
        }
        format!("{} {verb}", listing(words, "and"))
    };
    groups.into_iter().map(clause).collect()
}

fn in_a_row(clauses: Vec<String>) -> String {
    match clauses.split_last() {
        Some((last, rest @ [_, ..])) => format!("{}, and {last}", join(rest, ", ")),
        _ => clauses.concat(),
    }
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

/// What holds the symbol of a site: "A1" in the first layer, a line, or else "the owner of A1".
pub fn holder(board: &Board, site: Site) -> String {
    let (layer, place) = (board.layer_of(site), names(board, &[site], None));
    if board.is_cell(site) || layer.on == On::Pieces || line(board, layer).is_some() {
        return place;
    }
    format!("the {} of {place}", layer.name)
}

fn subject(board: &Board, site: Site) -> Subject {
    if board.is_cell(site) { Subject::Site(site) } else { Subject::Other(holder(board, site)) }
}

/// "3", "blank or 3". A symbol that is not drawn as its name goes by its look.
fn alternatives(alphabet: &Alphabet, symbols: Symbols) -> String {
    let word = |symbol: Symbol| match alphabet.looks.get(symbol.index()) {
        Some(Emblem::Nothing)
            if alphabet.looks.iter().filter(|&&it| it == Emblem::Nothing).count() == 1 =>
        {
            "blank"
        }
        Some(Emblem::Shade) => "shaded",
        _ => alphabet.name(symbol),
    };
    listing(symbols.iter().map(word), "or")
}

fn holds(board: &Board, Fact { site, symbol }: Fact) -> (Subject, Predicate) {
    let (layer, place) = (board.layer_of(site), Subject::Site(site));
    if let Some(line) = line(board, layer) {
        let one = if layer.alphabet.size() > 2 { "a single" } else { "a" };
        return (place, has(&format!("{} {line}", ["no", one, "a double"][symbol.index()])));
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
        _ => (subject(board, site), is(&alternatives(alphabet, Symbols::of(symbol)))),
    }
}

fn lacks(board: &Board, site: Site, symbols: Symbols) -> (Subject, Predicate) {
    let layer = board.layer_of(site);
    if !board.is_cell(site)
        && let Some(symbol) = (board.domains[site] - symbols).only()
    {
        return holds(board, Fact { site, symbol });
    } else if let Some(line) = line(board, layer) {
        let words = |symbol: Symbol| {
            format!("{} {line}", ["at least one", "no single", "no double"][symbol.index()])
        };
        return (Subject::Site(site), has(&listing(symbols.iter().map(words), "and")));
    }
    (subject(board, site), is_none_of(&layer.alphabet, symbols))
}

fn is_none_of(alphabet: &Alphabet, symbols: Symbols) -> Predicate {
    let rest = alphabet.all() - symbols;
    match (
        described(alphabet, rest),
        described(alphabet, symbols).filter(|_| symbols.has_several()),
    ) {
        (Some(words), _) => is(&words),
        (_, Some(words)) => is(&format!("not {words}")),
        _ if rest.len() < symbols.len() => is(&alternatives(alphabet, rest)),
        _ => is(&format!("not {}", alternatives(alphabet, symbols))),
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

fn piece(board: &Board, Fact { site, symbol }: Fact, truth: bool) -> (Subject, Predicate) {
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
    (Subject::Other(subject), predicate)
}

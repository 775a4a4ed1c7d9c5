//! The shipped formulas, addresses and game IDs, with slips in them. Each gives a puzzle or a message.

use std::panic::{AssertUnwindSafe, catch_unwind};

use puzzlec::{Error, Format, Options, Puzzle, Reader};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::files::PENCIL_GAMES;
use crate::formats::GAMES;
use crate::formulas::{formulas, tokens};
use crate::shell::{Shell, gallery, sample};
use crate::solutions::{Rng, only, rng, seeds};

/// At the edges of the limits, and of the types that hold numbers.
const NUMBERS: &str = "0 1 -1 2 9 64 65 128 129 256 1000 10001 65536 2147483648 4294967296 \
    9223372036854775807 -9223372036854775808 18446744073709551616 999999999999999999999999999999";

/// Pieces that can stand for each other.
const ALIKE: [&str; 9] = [
    "== != < <= > >=",
    "+ - * // %",
    "and or",
    "0 1 2 3 4 5 6 7 8 9",
    "all any count sum min max first lead size distinct",
    "cells marks outside unshaded shaded",
    "rows columns regions stretches points links touching sides walls",
    "neighbours around cross region",
    "up down left right",
];

/// Drops, swaps, repeats or replaces one or two of the pieces.
fn mutate<'a>(pieces: &mut Vec<&'a str>, others: &[&'a str], rng: &mut Rng) {
    let numbers: Vec<&str> = NUMBERS.split(' ').collect();
    for _ in 0..*[1, 1, 2].choose(rng).unwrap() {
        if pieces.is_empty() {
            return;
        }
        let [at, other] = [(); 2].map(|()| rng.random_range(0..pieces.len()));
        match rng.random_range(0..8) {
            0 => drop(pieces.remove(at)),
            1 => pieces.swap(at, other),
            2 => pieces.insert(at, pieces[at]),
            3 => pieces[at] = others.choose(rng).unwrap(),
            4 => pieces[at] = numbers.choose(rng).unwrap(),
            // Like for like gets past the parser more often.
            5 | 6 => {
                let is_among = |sort: &&str, piece: &str| sort.split(' ').any(|it| it == piece);
                let sort_of = |piece: &str| ALIKE.into_iter().find(|sort| is_among(sort, piece));
                let places = (0..pieces.len()).filter_map(|at| Some((at, sort_of(pieces[at])?)));
                if let Some(&(at, sort)) = Vec::from_iter(places).choose(rng) {
                    pieces[at] = Vec::from_iter(sort.split(' ')).choose(rng).unwrap();
                }
            }
            _ => {
                if let Some(number) = pieces[at..].iter_mut().find(|it| it.parse::<u32>().is_ok()) {
                    *number = numbers.choose(rng).unwrap();
                }
            }
        }
    }
}

/// Tries the input of each seed. Neither the accepted nor the refused ones may be rare.
fn try_each(seeds: u64, mut input: impl FnMut(&mut Rng) -> String, accepts: impl Fn(&str) -> bool) {
    let (mut accepted, mut failed) = (0, Vec::new());
    for seed in 0..seeds {
        let text = input(&mut rng(seed));
        match catch_unwind(AssertUnwindSafe(|| accepts(&text))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => {
                eprintln!("seed {seed} failed on:\n{text}");
                failed.push(seed);
            }
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    eprintln!("{accepted} of {seeds} were accepted");
    assert!((seeds / 20..seeds - seeds / 20).contains(&accepted), "{accepted} of {seeds}");
}

/// `None` if the input is refused, which has to be with a message of a fair length.
fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    match result {
        Ok(value) => Some(value),
        Err(Error::Solver(fault)) => panic!("{fault}"),
        Err(error) => {
            assert!((1..2000).contains(&error.to_string().len()), "{error}");
            None
        }
    }
}

#[test]
fn a_family_with_a_slip_in_a_formula_is_a_puzzle_or_a_message() {
    let families = Vec::from_iter(puzzlec::catalogue().filter(|it| !formulas(it.text).is_empty()));
    assert!(families.len() > 70, "{}", families.len());
    let mut words = Vec::new();
    for file in
        families.iter().map(|it| it.text).chain([include_str!("../../encodings/prelude.toml")])
    {
        words.extend(formulas(file).into_iter().flat_map(|formula| tokens(&file[formula])));
    }
    words.sort_unstable();
    words.dedup();

    // The family's sample, on a copy of its file that has the slip.
    let shell = Shell::new();
    let input = |rng: &mut Rng| {
        let family = families.choose(rng).unwrap();
        let formula = formulas(family.text).choose(rng).unwrap().clone();
        let mut pieces = tokens(&family.text[formula.clone()]);
        mutate(&mut pieces, &words, rng);
        let mut file = family.text.to_owned();
        file.replace_range(formula, &pieces.join(" "));
        let extends = format!("extends = \"{}\"", family.name);
        shell.write("a.toml", sample(family.name).replace(&extends, "extends = 'kind.toml'"));
        file
    };
    let mut options = Options::default();
    options.work = Some(100_000);
    try_each(seeds(400), input, |file| {
        let mut reader = Reader::open(shell.write("kind.toml", file).path("a.toml")).unwrap();
        let Some(puzzle) = accepted(reader.next().unwrap()) else { return false };
        // A solution is checked against the formulas, so clauses that mean something else are a fault.
        accepted(puzzlec::solve(&puzzle, &options));
        true
    });
}

/// One of the texts with a slip after the place that it comes with, where the name of its kind ends.
fn with_slip(texts: &[(String, usize)], rng: &mut Rng) -> String {
    const SIGNS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABLRSTUWZ.,-+=_/*%$@:é";
    let signs: Vec<&str> = SIGNS.matches(|_| true).collect();
    loop {
        let (text, start) = texts.choose(rng).unwrap();
        let mut pieces = text[*start..].matches(|_| true).collect();
        mutate(&mut pieces, &signs, rng);
        let rest = pieces.concat();
        // The size comes first. A large board within the limit only takes long.
        let numbers = rest.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        if !numbers.take(2).any(|side| matches!(side.parse(), Ok(17..=10_000))) {
            return format!("{}{rest}", &text[..*start]);
        }
    }
}

fn typed(puzzle: &Puzzle) -> String {
    Format::Toml.part(puzzle).unwrap()
}

/// An address states even a parameter that has its usual value.
fn without_parameters(file: &str) -> Vec<&str> {
    file.lines().filter(|line| !line.starts_with("parameters")).collect()
}

/// Whether a text is read. If so, its puzzle has to come back from a file, and if need be from an address.
fn survives_writing(text: &str, needs_address: bool) -> bool {
    let Some(puzzles) = accepted(puzzlec::read(text)) else { return false };
    for puzzle in &puzzles {
        let file = typed(puzzle);
        assert_eq!(typed(&only(&file)), file);
        match Format::PuzzLink.part(puzzle) {
            Ok(address) if needs_address => {
                let again = only(&address);
                assert_eq!(without_parameters(&typed(&again)), without_parameters(&file));
                assert_eq!(Format::PuzzLink.part(&again).unwrap(), address);
            }
            Ok(_) => {}
            // The site itself cannot check such a puzzle, so it is read and not written.
            Err(error) if error.to_string().contains("`?` outside the board") => {}
            Err(error) => assert!(!needs_address, "{error}"),
        }
    }
    true
}

#[test]
fn an_address_with_a_slip_is_refused_or_else_written_back_as_the_same_puzzle() {
    let mut addresses = Vec::new();
    for (name, text) in gallery() {
        let has_codec =
            puzzlec::catalogue().any(|it| it.name == name && it.text.contains("\naddress"));
        match Format::PuzzLink.part(&only(&text)) {
            Ok(address) => addresses.push(address.trim_end().to_owned()),
            Err(error) => assert!(!has_codec, "{name}: {error}"),
        }
    }
    let with_start = |address: String| {
        let kind = address.find('?').unwrap();
        let start = kind + address[kind..].find('/').unwrap() + 1;
        (address, start)
    };
    let addresses: Vec<_> = addresses.into_iter().map(with_start).collect();
    try_each(seeds(600), |rng| with_slip(&addresses, rng), |text| survives_writing(text, true));
}

#[test]
fn a_game_id_with_a_slip_is_refused_or_else_written_back_as_the_same_puzzle() {
    let pencil = PENCIL_GAMES.map(|(game, id, ..)| (game.to_owned(), id));
    let games = pencil.into_iter().chain(GAMES.map(|(game, id, _)| (game.to_string(), id)));
    let addressed = |(game, id): (String, &str)| {
        let page = format!("{game}.html#");
        (format!("{page}{}", id.replace(' ', "")), page.len())
    };
    let ids: Vec<_> = games.map(addressed).collect();
    try_each(seeds(1000), |rng| with_slip(&ids, rng), |text| survives_writing(text, false));
}

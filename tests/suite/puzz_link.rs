//! puzz.link addresses: read, written, refused and mangled.

use puzzlec::{Format, Options};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::shell::{Shell, pencil_gallery};
use crate::solutions::{only, rng};

fn address(text: &str) -> String {
    puzzlec::convert(&[only(text)], Format::PuzzLink).unwrap()
}

fn toml(text: &str) -> String {
    puzzlec::convert(&[only(text)], Format::Toml).unwrap()
}

fn larger_addresses() -> impl Iterator<Item = &'static str> {
    include_str!("../../benches/pencil.txt").lines().map(|line| line.split_once(' ').unwrap().1)
}

#[test]
fn an_address_has_the_marks_that_the_site_shows() {
    for (body, typed) in [
        ("slither/3/2/dg17", "extends = 'slitherlink'\nmarks = '''\n3 . .\n. 1 2'''"),
        ("nurikabe/3/1/-10g.", "extends = 'nurikabe'\nmarks = '16 . ?'"),
        ("mashu/3/1/b", "extends = 'masyu'\nmarks = 'w . b'"),
        ("yajilin/3/1/42b", "extends = 'yajilin'\nmarks = '2> . .'"),
        ("simpleloop/5/1/h", "extends = 'simple-loop'\nmarks = '# . . . #'"),
        ("fivecells/6/1/7e", "extends = 'fivecells'\nsize = [1, 6]\nholes = \"A1\""),
    ] {
        assert_eq!(toml(&format!("https://puzz.link/p?{body}")), toml(typed), "{body}");
    }
}

#[test]
fn every_kind_keeps_its_answer_through_an_address() {
    let solved = |text: &str| format!("{:?}", puzzlec::check(&only(text), &Options::default()));
    let unknown_to_the_site =
        "binairo futoshiki hidato mosaic queens str8ts tango thermometers train-tracks zip";
    for (name, text) in pencil_gallery() {
        if unknown_to_the_site.split(' ').any(|other| other == name) {
            assert!(puzzlec::convert(&[only(&text)], Format::PuzzLink).is_err(), "{name}");
        } else {
            assert_eq!(solved(&address(&text)), solved(&text), "{name}");
        }
    }
    for link in larger_addresses() {
        assert_eq!(address(&toml(link)).trim_end(), link);
    }
}

#[test]
fn an_address_that_stops_early_or_has_a_0_among_its_runs_is_written_as_it_was() {
    for body in ["box/4/4/5139585", "nonogram/3/1/11101", "japanesesums/2/2/2/0i"] {
        let link = format!("https://puzz.link/p?{body}\n");
        assert_eq!(address(&toml(&link)), link);
    }
}

#[test]
fn a_fleet_is_written_by_its_letter_or_else_ship_by_ship() {
    for (bank, end) in [("", "//d"), ("parameters.bank = ['#', '##']", "/2/11g/21o")] {
        let address = address(&format!("extends = 'battleships'\nsize = 10\n{bank}"));
        assert!(address.trim_end().ends_with(end), "{address}");
    }
}

#[test]
fn a_bad_address_is_named_and_the_next_is_solved() {
    let shell = Shell::new();
    for (bad, words) in [
        ("nosuchkind/3/3/a", "nosuchkind"),
        ("slither", "no size"),
        ("slither/v:/3/3/a", "variant"),
        ("variant=1&slither/3/3/a", "variant"),
        ("type=player&variant=&slither/3/3/a", "variant"),
        ("slither/3/3/a&variant=1", "variant"),
        ("type=editor&pzprv3/slither/1/1/4", "pzprv3"),
        ("nurikabe/999/999/a", "10,000 cells"),
        ("nurikabe/3/3/1!", "!"),
        ("nawabari/2/2/aTb", "`T` cannot stand here"),
    ] {
        shell.write(
            "a.txt",
            format!("https://puzz.link/p?{bad}\nhttps://puzz.link/p?slither/1/1/4\n"),
        );
        let done = shell.run("puzzlec check a.txt");
        assert!(done.status == 2 && done.err.contains(words), "{bad}: {done:?}");
        assert_eq!(done.out, "Puzzle 2: unique\n");
    }
}

#[test]
fn an_address_is_read_however_it_was_pasted() {
    for link in larger_addresses() {
        for pasted in [format!("Try {link}. It is hard."), format!("{link}&utm_source=a/b")] {
            assert_eq!(toml(&pasted), toml(link), "{pasted}");
            assert!(only(&pasted).warnings().is_empty(), "{pasted}");
        }
    }
    for (pasted, clean) in [
        ("corral/2/2/3g2g", "cave/2/2/3g2g"),
        ("nurikabe/3/2/2g&utm_source=x Monday", "nurikabe/3/2/2k"),
        ("type=player&nurikabe/3/2/2g?fbclid=x", "nurikabe/3/2/2k"),
        ("nurikabe/2/1/1./.", "nurikabe/2/1/1./"),
        ("nurikabe/2/1/1.", "nurikabe/2/1/1./"),
        ("mashu/3/3/b.", "mashu/3/3/b00"),
        ("slither/3/3.", "slither/3/3/"),
    ] {
        let [pasted, clean] = [pasted, clean].map(|rest| format!("https://puzz.link/p?{rest}"));
        assert_eq!(toml(&pasted), toml(&clean), "{pasted}");
        assert!(only(&pasted).warnings().is_empty(), "{pasted}");
    }
    let either = only("https://puzz.link/p?nurikabe/3/2/2g.");
    assert_eq!(either.warnings()[0].message(), "this full stop is read as a clue");
}

#[test]
fn what_an_address_cannot_hold_is_refused() {
    for keys in [
        "extends = 'nonogram'\ntop = ['?', 1]\nleft = [1, 1]",
        "extends = 'nonogram'\ntop = [1, 0, 1]\nleft = [[1, '?']]",
        "extends = 'skyscrapers'\ntop = ['?', 1]",
        "extends = 'tents'\nmarks = 'T .'\nleft = ['?']",
    ] {
        Shell::new().write("a.toml", keys).says("puzzlec convert --to puzz.link a.toml", 2, "`?`");
    }
    let text = "extends = 'tapa'\nsize = 3\nclues = [{ rule = 'count', cells = 'A1:A3', of = '#', equals = 1 }]";
    Shell::new().write("a.toml", text).says("puzzlec convert --to puzz.link a.toml", 2, "row A");
}

#[test]
fn a_mangled_address_is_a_puzzle_or_a_message() {
    let (rng, mut read) = (&mut rng(1), 0);
    for link in larger_addresses().flat_map(|link| [link; 60]) {
        let mut bytes = link.as_bytes()[..rng.random_range(link.len() / 2..=link.len())].to_vec();
        for _ in 0..rng.random_range(0..4) {
            let at = rng.random_range(20..bytes.len());
            bytes[at] = *b"0159afgz.-+=/_*%".choose(rng).unwrap();
        }
        let text = String::from_utf8(bytes).unwrap();
        if let Ok(puzzles) = puzzlec::read(&text) {
            // Whatever is read can be written as a puzzle file, which says the same.
            let written = puzzlec::convert(&puzzles, Format::Toml).unwrap();
            assert_eq!(toml(&written), written, "{text}");
            read += 1;
        }
    }
    assert!((500..1700).contains(&read), "{read}");
}

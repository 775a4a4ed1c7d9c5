//! What `explain` says of a puzzle without a clue is true of the text with that clue erased.

use std::collections::BTreeSet;

use puzzlec::{Format, Options, Reader, Verdict};

use crate::shell::{pencil_gallery, sample};
use crate::solutions::{cell_name, only};

fn verdict(text: &str) -> Verdict {
    puzzlec::check(&only(text), &Options::default()).unwrap()
}

fn explained(text: &str) -> puzzlec::Explanation {
    puzzlec::explain(&only(text), &Options::default()).unwrap()
}

/// For each mark in a cell that is no bare hole: the cell, and the text with it erased.
fn erasures(text: &str, eraser: &str) -> Vec<(String, String)> {
    let Some((head, rest)) = text.split_once("marks = \"\"\"\n") else { return Vec::new() };
    let (grid, tail) = rest.split_once("\"\"\"").unwrap();
    let columns = grid.lines().next().unwrap().split_whitespace().count();
    let words: Vec<&str> = grid.split_whitespace().collect();
    let erased = |cell: usize| {
        let mut words = words.clone();
        words[cell] = eraser;
        let grid: String = words.chunks(columns).map(|row| row.join(" ") + "\n").collect();
        (cell_name(cell, columns), format!("{head}marks = \"\"\"\n{grid}\"\"\"{tail}"))
    };
    (0..words.len()).filter(|&cell| ![".", "#", "T"].contains(&words[cell])).map(erased).collect()
}

#[test]
fn a_mark_is_spare_just_if_the_text_without_it_is_unique() {
    let (mut spare, mut needed) = (0, 0);
    for (name, text) in pencil_gallery() {
        let blocked = ["akari", "castle-wall", "kakuro", "shakashaka", "str8ts", "yajilin"];
        let eraser = if blocked.contains(&&name[..]) { "#" } else { "." };
        let redundant = explained(&text).redundant;
        let called: BTreeSet<&str> =
            redundant.iter().filter_map(|clue| Some(clue.words.split_once(" at ")?.1)).collect();
        for (cell, erased) in erasures(&text, eraser) {
            let is_unique = matches!(verdict(&erased), Verdict::Unique(_));
            assert_eq!(called.contains(&cell[..]), is_unique, "{name} without {cell}");
            *if is_unique { &mut spare } else { &mut needed } += 1;
        }
    }
    assert!(spare > 20 && needed > 20, "{spare} and {needed}");
}

#[test]
fn a_spare_clue_whose_solution_goes_with_it_says_so() {
    let told = explained("extends = 'nurikabe'\nmarks = '1 . 1'").to_string();
    assert!(told.contains("number 1 at A1 (the solution is then another)"), "{told}");
    let told = explained("extends = 'akari'\nmarks = '. 1'").to_string();
    assert!(told.ends_with("number 1 at A2\n"), "{told}");
}

#[test]
fn a_dot_or_a_bar_is_not_spare_where_its_absence_says_the_opposite() {
    let kropki = sample("kropki");
    assert!(explained(&kropki).redundant.iter().all(|clue| !clue.words.contains("dot")));

    // 1 2 3, 2 3 1 and 3 1 2, with one given.
    let id = "3a:1RD,0RDL,0L,0URD,0UL,0D,0U,0R,0UL,";
    let adjacent =
        Reader::new(id.as_bytes(), "id").format(Format::Unequal).next().unwrap().unwrap();
    let explanation = puzzlec::explain(&adjacent, &Options::default()).unwrap();
    assert!(matches!(explanation.verdict, Verdict::Unique(_)), "{explanation}");
    assert_eq!(explanation.redundant, []);
    let file = puzzlec::convert(&[adjacent], Format::Toml).unwrap();
    assert_eq!(explained(&file).redundant, [], "{file}");
}

#[test]
fn without_it_is_the_verdict_once_the_clue_is_erased() {
    let mut told = 0;
    for (family, marks, eraser) in [
        ("hashi", "1 . 1 . 1", "."),
        ("hashi", "2 . 1", "."),
        ("shikaku", "3 . 1", "."),
        ("nurikabe", "2 . 2 .", "."),
        ("akari", ". 2 . 0 .", "#"),
    ] {
        let text = format!("extends = '{family}'\nmarks = \"\"\"\n{marks}\n\"\"\"");
        let explanation = explained(&text).to_string();
        for (cell, erased) in erasures(&text, eraser) {
            if let Some((_, rest)) = explanation.split_once(&format!(" at {cell} (without it: ")) {
                assert!(rest.starts_with(&verdict(&erased).to_string()), "{cell}: {explanation}");
                told += 1;
            }
        }
    }
    assert!(told >= 6, "{told}");
}

#[test]
fn the_rules_are_not_blamed_for_where_the_marks_are() {
    let told = explained("extends = 'nurikabe'\nmarks = '1 1'").to_string();
    assert!(told.starts_with("The rules cannot hold with the marks where they are"), "{told}");
}

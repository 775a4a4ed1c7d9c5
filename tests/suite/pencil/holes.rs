//! What only saves time loses no solution, even where holes break the arguments that it rests on.

use std::collections::BTreeSet;

use puzzlec::{Judgement, Options};
use rand::RngExt;

use crate::solutions::{Answer, all, assert_solutions, cell_name, only, rng};

/// The keys of a small board with up to three holes, and for each cell whether it is one.
fn board(seed: u64) -> (String, usize, Vec<bool>) {
    let rng = &mut rng(seed);
    let (rows, columns) = (rng.random_range(1..=3), rng.random_range(3..=4));
    let mut is_hole = vec![false; rows * columns];
    let mut keys = format!("size = [{rows}, {columns}]\n");
    let count = rng.random_range(0..=rows);
    let holes = rand::seq::index::sample(rng, rows * columns, count);
    if count > 0 {
        holes.iter().for_each(|cell| is_hole[cell] = true);
        let names: Vec<String> = holes.iter().map(|cell| cell_name(cell, columns)).collect();
        keys += &format!("holes = '{}'\n", names.join(" "));
    }
    (keys, columns, is_hole)
}

/// A family's file without the rules that it calls implied.
fn without_implied(file: &str) -> String {
    let is_kept = |item: &&str| !item.contains("implied = true");
    let (head, rest) = file.split_once("\nrules = [\n").unwrap();
    let (rules, tail) = rest.split_once("\n]").unwrap();
    let rules: String = rules.split_inclusive("},").filter(is_kept).collect();
    format!("{head}\nrules = [\n{rules}\n]{tail}")
}

#[test]
fn dropping_the_implied_rules_changes_no_solution() {
    let families: Vec<_> =
        puzzlec::families().filter(|(_, file)| file.contains("implied = true")).collect();
    assert!(families.len() >= 2);
    for (name, file) in families {
        for seed in 0..60 {
            let (keys, ..) = board(seed);
            let plain = only(&format!("{keys}{}", without_implied(file)));
            let expected = all(&plain, &Options::default());
            assert_solutions(&format!("extends = '{name}'\n{keys}"), &expected, false, seed);
        }
    }
}

#[test]
fn a_hole_on_the_rim_leaves_yin_yang_its_solutions() {
    for (first_row, solutions) in [("- # . #", 1), (". . . #", 3)] {
        let text =
            format!("extends = 'yin-yang'\nholes = 'A3'\ngivens = '''\n{first_row}\n- # # #'''");
        assert_eq!(all(&only(&text), &Options::default()).len(), solutions, "{text}");
    }
}

#[test]
fn an_implied_rule_is_left_out_for_other_symbols() {
    // With a third symbol, a block can be chequered and still have each colour connected.
    let text =
        "extends = 'yin-yang'\nsymbols = ['#', '-', 'o']\ngivens = '''\no # #\n# o #\n# # #'''";
    assert_eq!(all(&only(text), &Options::default()).len(), 1);
}

#[test]
fn with_holes_the_solutions_are_the_grids_that_the_rule_check_accepts() {
    for family in ["akari", "aqre", "cave", "creek", "hitori", "nurimisaki", "tapa", "yin-yang"] {
        let symbols = if family == "akari" { ["*", "-"] } else { ["#", "-"] };
        for seed in 0..6 {
            let (keys, columns, is_hole) = board(seed);
            let text = format!("extends = '{family}'\n{keys}");
            let puzzle = only(&text);
            let mut expected = BTreeSet::<Answer>::new();
            for shading in 0..1_usize << is_hole.len() {
                let symbol =
                    |cell: usize| if is_hole[cell] { "." } else { symbols[shading >> cell & 1] };
                let grid: Vec<String> =
                    (0..is_hole.len()).map(|cell| symbol(cell).into()).collect();
                let rows: String = grid.chunks(columns).map(|row| row.join(" ") + "\n").collect();
                let judged =
                    puzzlec::verify(&puzzle, &Options::default(), &format!("Puzzle 1\n{rows}"));
                if judged.unwrap() == Judgement::Correct {
                    expected.insert((grid, Vec::new()));
                }
            }
            assert_solutions(&text, &expected, false, seed);
        }
    }
}

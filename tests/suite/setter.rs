//! `explain` and `generate`.

use std::collections::{BTreeMap, BTreeSet};

use puzzlec::{Options, Verdict};
use serde_json::{Value, json};

use crate::backtracker;
use crate::commands::records;
use crate::rules::mixture;
use crate::shell::{Shell, data};
use crate::solutions::{self, cell_name, only};

fn count(text: &str) -> usize {
    solutions::all(&only(text), &Options::default()).len()
}

#[test]
fn explanations_of_random_puzzles_are_true_and_minimal() {
    let shell = Shell::new();
    let mut texts: Vec<String> = (0..200).map(|seed| mixture(seed).text()).collect();
    texts.extend([data("zebra.toml").replace(
        "equals = 1,",
        "equals = 1, name = 'x' },\n{ rule = 'difference', cells = 'B1 C2', max = 1,",
    )]);
    for (index, text) in texts.iter().enumerate() {
        shell.write(&format!("{index:03}.toml"), text);
    }
    let mut statuses = BTreeSet::new();
    for (text, record) in texts.iter().zip(records(&shell.out("puzzlec explain --json *.toml", 0)))
    {
        let lines = |key: &str| {
            record[key]
                .as_array()
                .unwrap()
                .iter()
                .map(|clue| clue["line"].as_u64().unwrap() as usize)
                .collect::<BTreeSet<_>>()
        };
        let first_clue = text.lines().position(|line| line == "clues = [").unwrap() + 2;
        let numbered = || (1..).zip(text.lines());
        let clues: BTreeSet<usize> = numbered()
            .filter(|(number, line)| *number >= first_clue && line.contains("rule ="))
            .map(|line| line.0)
            .collect();
        let count_with = |kept: &BTreeSet<usize>, dropped: usize| {
            let keeps = |number: &usize| {
                !clues.contains(number) || kept.contains(number) && *number != dropped
            };
            count(
                &numbered()
                    .filter(|line| keeps(&line.0))
                    .map(|line| format!("{}\n", line.1))
                    .collect::<String>(),
            )
        };
        statuses.insert(record["status"].to_string());
        match record["status"].as_str().unwrap() {
            "none" => {
                let conflict = lines("conflict");
                assert_eq!(count_with(&conflict, 0), 0, "{text}");
                assert!(conflict.iter().all(|&line| count_with(&conflict, line) > 0), "{text}");
            }
            "unique" => assert_eq!(
                lines("redundant"),
                clues.iter().copied().filter(|&line| count_with(&clues, line) == 1).collect(),
                "{text}"
            ),
            _ => {
                let columns =
                    puzzlec::solve(&only(text), &Options::default()).unwrap().unwrap().grid()[0]
                        .len();
                let mut open: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
                for (cell, symbol) in solutions::all(&only(text), &Options::default())
                    .into_iter()
                    .flat_map(|(grid, _)| grid.into_iter().enumerate())
                {
                    open.entry(cell_name(cell, columns)).or_default().insert(symbol);
                }
                open.retain(|_, symbols| symbols.len() > 1);
                assert_eq!(open, serde_json::from_value(record["open"].clone()).unwrap(), "{text}");
            }
        }
    }
    assert_eq!(statuses.len(), 3);
}

/// The last line of advice, and the text under it.
fn advice(shell: &Shell, arguments: &str) -> (String, String) {
    let explained = shell.out(&format!("puzzlec explain {arguments}"), 0);
    let (how, text) = explained.split_once("To do so, ").unwrap().1.split_once(":\n").unwrap();
    (how.into(), text.lines().map(|line| format!("{}\n", line.trim())).collect())
}

#[test]
fn the_suggested_clues_can_be_pasted_and_make_the_puzzle_unique() {
    let shell = Shell::new();
    let number = |how: &str| how.rsplit(' ').next().unwrap().to_owned();
    let lines: Vec<String> =
        data("sudominoku.in").lines().map(|line| format!("{line}\n")).collect();
    let (dominoes, singles) = (lines[1..6].concat(), &lines[11]);
    let (how, pasted) = advice(shell.write("a.in", format!("5\n{dominoes}{singles}")), "a.in");
    shell
        .write("a.in", format!("{}\n{dominoes}{pasted}{singles}", number(&how)))
        .out("puzzlec check a.in", 0);

    let (how, pasted) = advice(shell.write("b.in", "1\n1\n1 2\nSS _C\n"), "b.in");
    shell
        .write("b.in", format!("1\n{}\n1 2\nSS _C\n{pasted}", number(&how)))
        .out("puzzlec check b.in", 0);

    for (format, text) in [
        ("sudoku", "1...\n....\n....\n....\n"),
        ("sudoku", "1...............\n"),
        ("solo", "2x2:1o\n"),
        ("towers", "3:1///////////\n"),
        ("unequal", "3:0R,0,0,0,0,0,0,0,0\n"),
    ] {
        let (_, pasted) = advice(shell.write("c.txt", text), &format!("--format {format} c.txt"));
        assert_eq!(pasted.lines().count(), text.lines().count());
        shell.write("d.txt", pasted).out(&format!("puzzlec check --format {format} d.txt && puzzlec solve --format {format} d.txt | puzzlec verify --format {format} c.txt -"), 0);
    }

    let dominosa =
        "extends = 'dominosa'\nsize = [2, 3]\nsymbols = '0..1'\ngivens = \"001\\n011\"\n";
    let (_, pasted) = advice(shell.write("e.toml", dominosa), "e.toml");
    shell.write("e.toml", format!("{dominosa}clues = [\n{pasted}]")).out("puzzlec check e.toml", 0);
}

#[test]
fn a_conflict_names_its_clues_cells_and_rules() {
    let shell = Shell::new();
    let explain = |text: &str| -> Value {
        records(&shell.write("a", text).out("puzzlec explain --json a", 0)).remove(0)
    };
    let clash = explain("1...\n..2.\n.3..\n..2.\n");
    assert_eq!(
        clash["conflict"],
        json!([{ "clue": "given 2 at B3", "line": 2 }, { "clue": "given 2 at D3", "line": 4 }])
    );
    assert_eq!(clash["rules"], json!(["column 3"]));
    let hopeless = explain("extends = 'latin'\nsize = [3, 2]\ngivens = \"1.\\n..\\n..\"");
    assert_eq!(
        (&hopeless["conflict"], hopeless["rules"].as_array().unwrap().len()),
        (&json!([]), 1)
    );
    assert!(
        shell.out("puzzlec explain a", 0).contains("The rules are impossible even without clues.")
    );
    let told = shell
        .write("a", "1\n2\n3 3\nSS __ __\n__ __ __\n__ __ __\n3 3\nR_ __ __\n__ __ __\n__ __ __\n")
        .out("puzzlec explain a", 0);
    assert!(told.contains("A1 would have to be SS (line 3) and R_ (line 7)."), "{told}");
}

#[test]
fn generated_contest_files_are_strict_unique_varied_and_repeatable() {
    let shell = Shell::new();
    for family in ["sudominoku", "chocolate-fix"] {
        let made = shell.out(&format!("puzzlec generate {family} --count 6 --seed 3 --jobs 3"), 0);
        assert_eq!(
            made,
            shell.out(&format!("puzzlec generate {family} --count 6 --seed 3 --jobs 1"), 0)
        );
        shell.write(family, &made).out(&format!("puzzlec check --strict {family}"), 0);
        let solved = records(&shell.out(&format!("puzzlec solve --json {family}"), 0));
        assert_eq!(
            solved
                .iter()
                .map(|record| record["solutions"][0]["grid"].to_string())
                .collect::<BTreeSet<_>>()
                .len(),
            6
        );
    }
    for clues in backtracker::read_contest(&shell.out("cat sudominoku", 0)) {
        let grids: BTreeSet<_> = backtracker::solutions(9, &clues, usize::MAX)
            .into_iter()
            .map(|board| board.digits)
            .collect();
        assert_eq!(grids.len(), 1);
    }
}

#[test]
fn no_generated_clue_is_spare_unless_a_number_is_asked_for() {
    let shell = Shell::new();
    for family in ["sudoku --count 4", "chocolate-fix --count 4", "jigsaw"] {
        let explained = records(
            &shell.out(&format!("puzzlec generate {family} --seed 1 | puzzlec explain --json"), 0),
        );
        assert!(
            !explained.is_empty()
                && explained
                    .iter()
                    .all(|record| record["status"] == "unique" && record["redundant"] == json!([]))
        );
    }
    let made = |arguments: &str| {
        let text = shell.out(&format!("puzzlec generate {arguments} --seed 1"), 0);
        assert!(matches!(
            puzzlec::check(&only(&text), &Options::default()),
            Ok(Verdict::Unique(_))
        ));
        text
    };
    assert_eq!(made("sudoku --clues 30").matches(char::is_numeric).count(), 30);
    assert!(made("sudominoku --clues 35").starts_with("35\n"));
    assert!(
        made("chocolate-fix --clues 1").starts_with("1\n1\n")
            && made("chocolate-fix --clues 10").starts_with("1\n10\n")
    );
    assert_eq!(made("sudominoku --clues 12 --to toml").matches("rule = \"domino\"").count(), 12);
}

#[test]
fn the_seed_that_is_reported_repeats_the_puzzle() {
    let shell = Shell::new();
    let done = shell.run("puzzlec generate sudoku");
    assert_eq!(shell.out(&format!("puzzlec generate sudoku --{}", done.err.trim()), 0), done.out);
}

#[test]
fn what_cannot_be_generated_ends_in_a_message() {
    let shell = Shell::new();
    shell
        .write("small.toml", "extends = 'sudoku'\nsize = 4")
        .write("none.toml", "extends = 'latin'\nsize = [3, 2]");
    shell.write(
        "layouts.toml",
        "extends = 'dominosa'\nsize = [2, 3]\nsymbols = '0..1'\ngivens = \"001\\n011\"",
    );
    for (arguments, status, words) in [
        ("small.toml --clues 2", 1, "small.toml: gave up: the sparsest that was found has 4 clues"),
        ("small.toml --clues 17", 1, "has room for only 16 clues"),
        ("none.toml", 1, "none.toml: it has no solution"),
        ("layouts.toml", 1, "cannot make it unique"),
        ("layouts.toml --clues 1", 2, "has 6 such clues already"),
        ("sudominoku --clues 9", 2, "from 10 to 35"),
        ("latin --count 2", 2, "-o DIR/"),
        ("latin --to sudominoku", 2, "cannot hold a puzzle without the rule for box 1"),
        ("data/sudoku.txt", 2, "a family is one"),
        ("sudoko", 2, "did you mean `sudoku`?"),
    ] {
        shell.says(&format!("puzzlec generate {arguments} --seed 1"), status, words);
    }
    assert_eq!(shell.out("puzzlec generate small.toml --count 2 --seed 1 -o made/ && puzzlec check made/* | grep -c unique", 0), "2\n");
}

#[test]
fn a_file_named_toml_gets_toml() {
    Shell::new().out("puzzlec generate sudoku --seed 1 -o a.toml && puzzlec check a.toml", 0);
}

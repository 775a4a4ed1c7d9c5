//! What the documentation, the samples and the fixtures promise.

use std::collections::BTreeSet;

use crate::formulas::{formulas, tokens};
use crate::shell::{Shell, data, follow, root};

#[test]
fn the_commands_in_the_manual_print_what_it_shows() {
    follow("README.md");
    let pages =
        "commands encodings format-1 formats generating hints json language puzzle-files tutorial";
    for page in pages.split(' ') {
        follow(&format!("docs/{page}.md"));
    }
}

#[test]
fn every_sample_is_unique_and_has_its_answer_in_both_encodings() {
    let shell = Shell::new();
    let samples = shell.out("ls data | grep -v '[.]out$'", 0);
    assert_eq!(samples.lines().count(), 14);
    for sample in samples.lines() {
        let answer = data(&format!("{}.out", sample.split('.').next().unwrap()));
        for encoding in ["plain", "simplified"] {
            assert_eq!(
                shell.out(&format!("puzzlec solve --encoding {encoding} data/{sample}"), 0),
                answer
            );
        }
        shell.out(&format!("puzzlec check data/{sample}"), 0);
    }
}

#[test]
fn the_readmes_pictures_are_what_the_program_draws() {
    for (name, number) in [("sudominoku", 1), ("chocolate-fix", 2)] {
        let drawn = Shell::new()
            .out(&format!("puzzlec draw --solution --puzzle {number} data/{name}.in -o -"), 0);
        assert!(
            drawn == std::fs::read_to_string(root().join(format!("docs/{name}.svg"))).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn files_of_format_1_still_open() {
    let shell = Shell::new();
    let run = |line: &str| {
        shell
            .out(&format!("cd '{}' && {line}", root().join("tests/fixtures/format-1").display()), 0)
    };
    for name in ["every-rule", "attributes", "marks", "named-clues", "areas"] {
        run(&format!("puzzlec check {name}.toml && puzzlec solve {name}.toml | cmp - {name}.out"));
    }
    for name in ["plain", "simplified"] {
        run(&format!("puzzlec decode --json {name}.cnf {name}.model | cmp - {name}.out"));
    }
}

/// The name and the text of each puzzle file among the fixtures of format 2.
fn fixtures_of_format_2() -> Vec<(String, String)> {
    let mut files = Vec::new();
    for file in std::fs::read_dir(root().join("tests/fixtures/format-2")).unwrap() {
        let path = file.unwrap().path();
        if let Some(name) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".toml") {
            files.push((name.to_owned(), std::fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(!files.is_empty());
    files
}

/// Each has its count stored, and also its solution if there is just one. They are never regenerated.
#[test]
fn files_of_format_2_still_open() {
    let (shell, folder) = (Shell::new(), root().join("tests/fixtures/format-2"));
    for (name, _) in fixtures_of_format_2() {
        let stored = std::fs::read_to_string(folder.join(format!("{name}.out"))).unwrap();
        for encoding in ["plain", "simplified"] {
            let run = |command: &str| {
                let file = folder.join(format!("{name}.toml"));
                shell.out(
                    &format!("puzzlec {command} --encoding {encoding} '{}'", file.display()),
                    0,
                )
            };
            let mut result = run("count");
            if result == "Puzzle 1: 1\n" {
                result += &run("solve");
            }
            assert_eq!(result, stored, "{name}");
        }
    }
}

/// What is in backticks in the first column of each table of a page that has one of these headings.
fn listed_in(page: &str, headings: &[&str]) -> Vec<String> {
    let text = std::fs::read_to_string(root().join(page)).unwrap();
    let mut found = Vec::new();
    for table in text.split("\n\n") {
        let mut column = table.lines().filter_map(|row| row.strip_prefix("| ")?.split(" |").next());
        if column.next().is_some_and(|heading| headings.contains(&heading)) {
            found.extend(column.flat_map(|it| it.split('`').skip(1).step_by(2)).map(String::from));
        }
    }
    found
}

#[test]
fn every_word_and_every_key_of_the_manual_is_in_a_fixture_of_format_2() {
    let fixtures = fixtures_of_format_2();
    let (mut words, mut keys) = (BTreeSet::new(), BTreeSet::new());
    for (_, text) in &fixtures {
        words.extend(formulas(text).into_iter().flat_map(|formula| tokens(&text[formula])));
        for line in text.lines().filter(|line| !line.starts_with('#')).map(tokens) {
            let is_key = |pair: &&[&str]| pair[1] == "=";
            keys.extend(line.windows(2).filter(is_key).map(|pair| pair[0]));
            if let ["[", table, ..] = line[..] {
                keys.insert(table);
            }
        }
    }

    let listed = listed_in("docs/language.md", &["word"]);
    assert!(listed.len() > 70, "{listed:?}");
    for usage in &listed {
        let word = tokens(usage.strip_prefix("c.").unwrap_or(usage))[0];
        assert!(words.contains(word), "no fixture has the word `{word}`");
    }
    let headings = ["key", "other key", "key of a look"];
    let pages = ["docs/puzzle-files.md", "docs/language.md", "docs/generating.md"];
    let listed = pages.map(|page| listed_in(page, &headings)).concat();
    assert!(listed.len() > 60, "{listed:?}");
    for usage in &listed {
        let key = tokens(usage.trim_start_matches('['))[0];
        assert!(keys.contains(key), "no fixture has the key `{key}`");
    }
}

#[test]
fn each_help_has_an_example_and_the_manual_page_has_each_command() {
    let shell = Shell::new();
    let manual = shell.out("puzzlec man", 0);
    let completions = shell.out("puzzlec completions bash", 0);
    for command in "solve check count encode decode verify explain hint grade generate draw convert families completions man".split(' ') {
        let help = shell.out(&format!("puzzlec {command} --help"), 0);
        assert!(help.split_once("Example:").unwrap().1.contains(&format!("puzzlec {command}")));
        assert!(manual.contains(&format!(".SH {}", command.to_uppercase())) && completions.contains(command));
    }
}

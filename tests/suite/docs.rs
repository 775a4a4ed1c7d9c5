//! What the documentation, the samples and the fixtures promise.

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

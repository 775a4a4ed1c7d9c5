//! Output files: what was there is never lost by accident.

use serde_json::json;

use crate::commands::records;
use crate::shell::{Shell, data};

#[test]
fn an_input_is_replaced_only_by_all_its_puzzles() {
    let shell = Shell::new();
    shell.write("a.toml", "extends = 'base.toml'").write("base.toml", data("zebra.toml"));
    shell.out("ln -s a.toml link && mkdir p && cp data/sudoku.txt p/puzzle-1.cnf", 0);
    let before = shell.out("cat *.toml data/* p/*", 0);
    for command in [
        "encode a.toml -o a.toml",
        "encode a.toml -o link",
        "encode -o base.toml < base.toml",
        "encode a.toml -o base.toml",
        "convert a.toml --to toml -o base.toml",
        "solve a.toml --dump-dimacs ./a.toml",
        "draw link -o link",
        "solve a.toml -o link",
        "verify data/sudoku.txt data/sudoku.out -o data/sudoku.out",
        "convert --puzzle 2 data/sudoku.txt --to sudoku -o data/sudoku.txt",
        "encode --puzzle 1 --family data/killer.toml data/sudoku.txt -o data/killer.toml",
        // A second thread might add the next puzzle's proof before the first is refused.
        "check --jobs 1 --proof p p/puzzle-1.cnf",
    ] {
        shell.says(&format!("puzzlec {command}"), 2, "its puzzles would be lost");
        assert!(shell.out("cat *.toml data/* p/*", 0) == before, "{command}");
    }
    shell.out("puzzlec convert data/sudoku.txt --to sudoku -o data/sudoku.txt", 0);
    shell.out(
        "puzzlec convert a.toml --to toml -o a.toml && puzzlec solve a.toml | cmp - data/zebra.out",
        0,
    );
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_mode_and_its_links_and_a_stream_keeps_its_past() {
    let shell = Shell::new();
    let convert = "puzzlec convert data/sudoku.txt --to sudoku -o";
    let text = data("sudoku.txt");
    let logged = format!(
        "echo past > log; {convert} /dev/stdout >> log; {convert} /dev/fd/3 3>> log; cat log"
    );
    assert_eq!(shell.out(&logged, 0), format!("past\n{text}{text}"));
    assert!(
        shell.out(&format!("chmod 640 log; {convert} log; ls -l log"), 0).starts_with("-rw-r-----")
    );
    assert_eq!(
        shell.out(&format!("ln -s tmp/new link; {convert} link; test -L link && cat tmp/new"), 0),
        text
    );
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_partial_file() {
    let shell = Shell::new();
    shell.write("large.toml", "extends = 'sudoku'\nsize = 64");
    let waiting = "mkdir out; puzzlec encode large.toml -o out/f.cnf & until [ -n \"$(ls -A out)\" ]; do :; done";
    shell.out(&format!("{waiting}; kill $!; wait $!"), 128 + 15);
    assert_eq!(shell.out("ls -A out", 0), "");
}

#[test]
fn json_errors_has_a_record_for_each_puzzle_that_cannot_be_read() {
    let shell = Shell::new();
    let line = &data("sudoku.txt")[..82];
    shell
        .write("a", format!("{line}{}{line}", &line[1..]))
        .write("b", "1...\n..2.\n.3..\n".repeat(3));
    let found = records(&shell.out("puzzlec count --json-errors a b", 2));
    let error = json!({ "puzzle": 2, "file": "a", "status": "error", "line": 2, "message": "this puzzle has 80 cells, not 81" });
    assert_eq!(found[1], error);
    let summary: Vec<String> =
        found.iter().map(|record| format!("{} {}", record["puzzle"], record["status"])).collect();
    assert_eq!(summary.join(" ").replace('"', ""), "1 exact 2 error 3 exact 1 error 2 error");
    assert_eq!(records(&shell.out("puzzlec count --json a", 2)).len(), 2);
}

#[test]
fn regions_that_are_unused_or_the_wrong_size_get_a_warning() {
    let shell = Shell::new();
    let file = |family, last| format!("extends = '{family}'\nsize = 2\nregions = \"aa\\n{last}\"");
    shell.write("a", file("latin", "bb")).says(
        "puzzlec solve a",
        0,
        "warning: no rule uses these regions",
    );
    shell.write("a", file("jigsaw", "ab")).says(
        "puzzlec solve a",
        1,
        "warning: region `a` has 3 cells",
    );
    shell.write("a", file("jigsaw", "bc")).says(
        "puzzlec solve a",
        0,
        "warning: region `b` has 1 cell",
    );
    assert_eq!(shell.write("a", file("jigsaw", "bb")).run("puzzlec solve a").err, "");
}

#[test]
fn every_command_that_reads_puzzles_writes_where_it_is_told() {
    let shell = Shell::new();
    for command in ["solve", "solve --all", "check", "count", "explain", "hint", "grade"] {
        let line = format!("puzzlec {command} data/sudominoku.in");
        let printed = shell.out(&line, 0);
        assert_eq!(
            shell.out(&format!("{line} -o a.out; echo; cat a.out"), 0),
            format!("\n{printed}")
        );
        let parts = shell.out(&format!("{line} -o d/ && cat d/puzzle-1.out d/puzzle-2.out"), 0);
        assert_eq!(parts, printed, "{command}");
    }
    let verdicts =
        "puzzlec verify data/sudoku.txt data/sudoku.out --json -o v/ && cat v/puzzle-1.json";
    let record = r#"{"puzzle":1,"status":"correct","broken":[],"score":1.0}"#;
    assert_eq!(shell.out(verdicts, 0), format!("{record}\n"));
    shell.out("puzzlec encode data/killer.toml -o a.cnf", 0);
    shell.out("echo s UNSATISFIABLE | puzzlec decode a.cnf -o a.out", 1);
    assert_eq!(shell.out("cat a.out", 0), "Puzzle 1\nNo solution\n");

    shell.out("printf '1.....2..3.....4\\n1.....2..3.....' | puzzlec solve -o a.out", 2);
    assert_eq!(shell.out("cat a.out", 0), "Puzzle 1\nNo solution\n");
    shell.says("puzzlec solve data/killer.toml data/zebra.toml -o d/", 2, "takes one input file");
}

//! Timeouts, and external solvers that misbehave.

use std::time::Duration;

use crate::shell::Shell;

/// Fourteen pigeons in thirteen holes, said so that only search can tell.
const PIGEONS: &str = "size = [14, 13]\nsymbols = [0, 1]\nrules = [{ rule = 'sum', each = 'row', equals = 1 }, { rule = 'sum', each = 'column', max = 1 }]";

#[test]
fn a_timeout_stops_the_search_and_the_next_puzzle_is_solved() {
    let shell = Shell::new();
    shell.write("hard.toml", PIGEONS);
    let lines = |command: &str| {
        shell.out(&format!("puzzlec {command} --timeout 0.5 --jobs 1 hard.toml data/zebra.toml"), 3)
    };
    assert_eq!(lines("check"), "hard.toml: Puzzle 1: timeout\ndata/zebra.toml: Puzzle 1: unique\n");
    assert!(lines("solve").starts_with("Puzzle 1\nTimeout\nPuzzle 1\n3 2 4 1\n"));
    assert!(
        lines("count --json")
            .starts_with(r#"{"puzzle":1,"file":"hard.toml","status":"timeout","count":0}"#)
    );
    shell.out("puzzlec check --timeout 0.1 hard.toml missing.toml", 2);
}

#[test]
fn a_solver_that_fails_or_lies_is_an_error_and_leaves_no_file() {
    let shell = Shell::new();
    for (script, words) in [
        ("echo out of memory >&2; exit 1", "failed with exit status: 1; it said: out of memory"),
        ("kill -9 $$", "failed with signal"),
        ("echo hello", "there is no verdict"),
        ("echo s SATISFIABLE; echo v 1 2 3 0; exit 10", "the model is false"),
        ("echo s UNSATISFIABLE; exit 10", "said unsatisfiable, yet exited 10"),
    ] {
        shell.write("solver", script).says(
            "puzzlec solve --encoding plain --solver 'sh solver' data/zebra.toml",
            2,
            words,
        );
    }
    shell.says("puzzlec solve --solver 'true {model}' data/zebra.toml", 2, "wrote no {model} file");
    shell.says("puzzlec solve --solver 'a \"b' data/zebra.toml", 2, "unclosed quote");
    let missing = shell.run("puzzlec solve --solver 'no-such-solver; touch made' data/sudoku.txt");
    assert_eq!((missing.status, missing.err.matches("cannot run the solver").count()), (2, 1));
    assert!(!shell.path("made").exists());
    assert_eq!(shell.out("ls -A tmp", 0), "");
}

#[test]
fn a_timeout_or_a_signal_ends_the_solver_and_what_it_started() {
    let shell = Shell::new();
    shell.write("solver", "(sleep 1.5; touch survivor) & touch started; wait");
    shell.out("puzzlec solve --timeout 0.2 --solver 'sh solver' data/zebra.toml", 3);
    let interrupted = "rm -f started; puzzlec solve --solver 'sh solver' data/zebra.toml & until [ -e started ]; do sleep 0.01; done; kill $!; wait $!";
    shell.out(interrupted, 128 + 15);
    std::thread::sleep(Duration::from_secs(2));
    assert!(!shell.path("survivor").exists());
    assert_eq!(shell.out("ls -A tmp", 0), "");
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_dies_of_a_signal_unless_that_is_ignored() {
    use std::os::unix::process::ExitStatusExt;

    let shell = Shell::new();
    shell.write("solver", "kill -$1 $PPID; sleep 0.5; echo UNSAT");
    let status =
        |line: &str| shell.command(&format!("{line} data/zebra.toml > out")).status().unwrap();
    for (name, number) in [("HUP", 1), ("TERM", 15)] {
        assert_eq!(
            status(&format!("exec env --default-signal puzzlec solve --solver 'sh solver {name}'"))
                .signal(),
            Some(number)
        );
    }
    assert_eq!(status("exec nohup puzzlec solve --solver 'sh solver HUP'").code(), Some(1));
    assert_eq!(shell.out("ls -A tmp", 0), "");
}

#[test]
fn a_count_that_runs_out_of_time_says_how_far_it_came() {
    let shell = Shell::new();
    let said = shell.out("puzzlec families latin | puzzlec count --limit 999999999 --timeout 1", 3);
    assert!(said.starts_with("Puzzle 1: timeout (at least "), "{said}");
}

//! Real solvers and a real proof checker. A missing one fails these tests.

#[path = "common/shell.rs"]
mod shell;

use shell::{Shell, data, follow, pencil_gallery};

const SOLVERS: [&str; 5] = ["cadical", "minisat", "picosat", "cryptominisat5", "z3"];

#[test]
fn the_pages_that_need_other_programs_print_what_they_show() {
    follow("docs/sat.md");
    follow("docs/performance.md");
}

#[test]
fn each_solver_solves_and_counts_by_its_bare_name() {
    let shell = Shell::new();
    shell
        .write("latin.toml", "extends = 'latin'\nsize = 3")
        .write("none.txt", "11..\n....\n....\n....\n");
    for solver in SOLVERS {
        for encoding in ["plain", "simplified"] {
            let options = format!("--solver {solver} --encoding {encoding}");
            assert_eq!(
                shell.out(&format!("puzzlec solve {options} data/sudominoku.in"), 0),
                data("sudominoku.out")
            );
            assert_eq!(
                shell.out(
                    &format!(
                        "puzzlec count {options} < latin.toml && puzzlec count {options} none.txt"
                    ),
                    0
                ),
                "Puzzle 1: 12\nPuzzle 1: 0\n"
            );
        }
    }
}

#[test]
fn each_solvers_output_decodes() {
    let shell = Shell::new();
    for encoding in ["plain", "simplified"] {
        shell.out(&format!("puzzlec encode --encoding {encoding} data/killer.toml -o f.cnf"), 0);
        for solver in SOLVERS {
            shell.out(
                &format!("{solver} f.cnf {} model", if solver == "minisat" { "" } else { ">" }),
                if solver == "z3" { 0 } else { 10 },
            );
            assert_eq!(shell.out("puzzlec decode f.cnf model", 0), data("killer.out"));
        }
    }
    shell.says("puzzlec encode data/queens.toml | puzzlec decode - model", 2, "another formula");
}

#[test]
fn rate_accepts_the_proofs_of_every_sample_and_of_a_plain_contradiction() {
    let shell = Shell::new();
    shell.write(
        "data/none.toml",
        "size = 2\ngivens = \"1.\\n..\"\nrules = [{ rule = 'sum', cells = 'A1 A2', equals = 9 }]",
    );
    for file in shell.out("ls data | grep -v '[.]out$'", 0).lines() {
        shell.out(
            &format!("puzzlec check --puzzle 1 --proof {file} data/{file}"),
            i32::from(file == "none.toml"),
        );
        shell.out(&format!("rate {file}/puzzle-1.cnf {file}/puzzle-1.drat"), 0);
    }
}

#[test]
fn each_pencil_family_goes_through_cadical_and_has_a_proof() {
    let shell = Shell::new();
    for (name, text) in pencil_gallery() {
        let answer = shell.write("a.toml", text).out("puzzlec solve a.toml", 0);
        for encoding in ["plain", "simplified"] {
            let line = format!("puzzlec encode --encoding {encoding} a.toml -o f.cnf");
            let decoded =
                shell.out(&format!("{line} && cadical -q f.cnf | puzzlec decode f.cnf"), 0);
            assert_eq!(decoded, answer, "{name}");
        }
        shell.out("puzzlec check --solver cadical a.toml && puzzlec check --proof p a.toml", 0);
        shell.out("rate p/puzzle-1.cnf p/puzzle-1.drat", 0);
    }
}

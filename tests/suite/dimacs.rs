//! Formulas out, models back, and proofs.

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Encoding, Options, Verdict};

use crate::rules::mixture;
use crate::shell::{Shell, data};
use crate::solutions::{self, answer, dimacs, models, only, parse_dimacs, printed};

const SMALL_TILING: &str = "extends = 'sudominoku'\nsize = 4\nclues = [{ rule = 'domino', cells = 'A1 A2', holds = [1, 2] }, { rule = 'single', cells = 'B1', holds = [3] }]";

#[test]
fn decoding_any_model_gives_a_solution() {
    for text in (0..80).map(|seed| mixture(seed).text()).chain([SMALL_TILING.into()]) {
        let puzzle = only(&text);
        for encoding in [Encoding::Plain, Encoding::Simplified] {
            let options = solutions::options(encoding, AtMostOne::Auto, true);
            let (formula, expected) =
                (dimacs(&puzzle, &options), solutions::all(&puzzle, &options));
            let decode = |model: &Vec<i32>| {
                puzzlec::decode(formula.as_bytes(), printed(model).as_bytes()).unwrap().unwrap()
            };
            let decoded: BTreeSet<_> =
                models(&formula, 12).iter().map(|model| answer(&decode(model), true)).collect();
            assert!(
                decoded.is_subset(&expected) && decoded.is_empty() == expected.is_empty(),
                "{text}"
            );
        }
    }
}

#[test]
fn the_comments_name_the_variables_and_cover_every_clause() {
    let formula = dimacs(&only(SMALL_TILING), &Options::default());
    let comments =
        |kind: &str| formula.lines().filter_map(|line| line.strip_prefix(kind)).collect::<Vec<_>>();
    let names = comments("c varname ");
    assert_eq!(
        [names[0], names[5], names[63], names[64]],
        ["1 A1=1", "6 A2=2", "64 D4=4", "65 domino(A1,A2)"]
    );
    assert_eq!(
        comments("c p show ")[0],
        (1..=64).map(|n| format!("{n} ")).collect::<String>() + "0"
    );
    assert!(comments("c ind").is_empty());
    let mut next = 1;
    for section in comments("c clauses ") {
        let (first, last) = section.split(' ').next().unwrap().split_once('-').unwrap();
        assert_eq!(first.parse(), Ok(next));
        next = last.parse::<usize>().unwrap() + 1;
    }
    assert_eq!(next - 1, parse_dimacs(&formula).1.len());
}

#[test]
fn a_projection_is_never_empty_and_users_text_never_starts_a_comment() {
    let shell = Shell::new();
    shell.write("odd.toml", "title = \"x\\nind 1 0\"\nsize = 1\nclues = [{ rule = 'is', cells = 'A1', one_of = [1], name = \"a\\nc ind\" }]");
    for encoding in ["plain", "simplified"] {
        let lines = shell.out(&format!("puzzlec encode --projection ind --encoding {encoding} odd.toml | grep -E '^(c )?(ind|p show)'"), 0);
        assert_eq!(lines, "c ind 1 0\n");
    }
}

#[test]
fn what_solvers_print_is_read_and_what_is_false_is_refused() {
    let shell = Shell::new();
    shell
        .write("two.toml", "extends = 'latin'\nsize = [1, 2]")
        .out("puzzlec encode two.toml -o two.cnf", 0);
    let decode = "puzzlec decode two.cnf model";
    for model in [
        "c hello\ns SATISFIABLE\nv -1 2\nv 3 -4\nv 0\nc bye\n",
        "SAT\r\n-1 2 3 -4 0\r\n",
        "s SATISFIABLE\nv -1 2 3 -4 \n",
        "sat\n-1 2 3 -4\n",
        "-1 2 3 -4 0\n",
    ] {
        assert_eq!(shell.write("model", model).out(decode, 0), "Puzzle 1\n2 1\n");
    }
    for model in ["s UNSATISFIABLE\n", "UNSAT\n", "unsat\n", "| statistics |\n\nUNSATISFIABLE\n"] {
        assert_eq!(shell.write("model", model).out(decode, 1), "Puzzle 1\nNo solution\n");
    }
    for (model, words) in [
        ("s UNKNOWN\n", "gave up without a verdict"),
        ("INDET\n", "gave up without a verdict"),
        ("", "there is no verdict"),
        ("SATISFIABLE\n", "there is no model"),
        ("SAT\n-1 2 3", "no closing 0"),
        ("SAT\n-1 2 3 -", "cut off or garbled at `-`"),
        ("SAT\n1 -2 3 -4 0", "does not satisfy clause"),
        ("SAT\n-1 2 3 -4 5 0", "for another formula"),
        ("SAT\n-1 2 3 -4 1 0", "both 1 and -1"),
        ("SAT\n-1 2 3 -4 0 1", "after its closing 0"),
        ("SAT\n-1 2 3 -4 0\nUNSAT", "several verdicts"),
        ("s UNSATISFIABLE\nv 1 0", "yet the verdict is unsatisfiable"),
    ] {
        shell.write("model", model).says(decode, 2, words);
    }
    shell.write("model", "SAT\n-1 2 3 -4 0\n");
    for (edit, words) in [
        ("/^c/d", "not a formula from `puzzlec encode`"),
        ("$d", "cut off or edited"),
        ("/^[^c]/d", "has no `p cnf` line"),
        ("s/^p cnf 4/p cnf x/", "expected `p cnf"),
        ("$s/^/9 /", "`9` is not a literal"),
        ("s/^c puzzlec 1/c puzzlec 2/", "reads formulas of version 1"),
        ("s/^c puzzle 1/c puzzle x/", "garbled"),
        ("s/^c varname 1 /c varname 7 /", "variable 7 is named"),
        ("/A1=2/d", "does not settle A1"),
        // The clauses are satisfied, and only the rules can tell.
        (
            "s/A2=1/A2=x/; s/A2=2/A2=1/; s/A2=x/A2=2/",
            "the model is false: row A holds 2 twice (A1, A2)",
        ),
    ] {
        shell.says(&format!("sed '{edit}' two.cnf | puzzlec decode - model"), 2, words);
    }
}

#[test]
fn a_model_of_only_the_projected_variables_is_completed() {
    let puzzle = &puzzlec::read(&data("chocolate-fix.in")).unwrap()[1];
    let formula = dimacs(puzzle, &Options::default());
    let decode = |model: &[i32]| puzzlec::decode(formula.as_bytes(), printed(model).as_bytes());
    let mut model = models(&formula, 1).remove(0);
    assert!(model.len() > 81);
    assert_eq!(decode(&model[..81]).unwrap(), decode(&model).unwrap());
    assert!(decode(&model[..80]).is_err());
    model[0] = -model[0];
    assert!(decode(&model[..81]).is_err());
}

fn refutes(formula: &[u8], proof: &[u8]) -> bool {
    let (variables, clauses) = parse_dimacs(str::from_utf8(formula).unwrap());
    let code = |lit: i32| 2 * (lit.unsigned_abs() - 1) + u32::from(lit < 0);
    let clauses: Vec<Vec<u32>> =
        clauses.into_iter().map(|clause| clause.into_iter().map(code).collect()).collect();
    let mut checker = dratify::Checker::new(variables as u32, &clauses, true, true);
    let mut steps = str::from_utf8(proof).unwrap().lines();
    steps.all(|step| {
        let lits = step
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .take_while(|&lit| lit != 0);
        checker.check_step(step.starts_with('d'), &lits.map(code).collect::<Vec<_>>())
    }) && checker.check_step(false, &[])
}

#[test]
fn proofs_convince_a_checker_by_other_authors() {
    let samples = ["sudominoku.in", "chocolate-fix.in", "zebra.toml", "queens.toml"].map(data);
    let mut proved = [0, 0];
    for text in (0..100).map(|seed| mixture(seed).text()).chain(samples.clone()) {
        let puzzle = &puzzlec::read(&text).unwrap()[0];
        let (mut formula, mut proof) = (Vec::new(), Vec::new());
        let verdict =
            puzzlec::prove(puzzle, &Options::default(), &mut formula, &mut proof).unwrap();
        if matches!(verdict, Verdict::Multiple(..)) {
            assert!(formula.is_empty() && proof.is_empty());
            continue;
        }
        assert!(refutes(&formula, &proof), "{text}");
        let plain = dimacs(puzzle, &Options::default());
        let (mut clauses, is_unique) =
            (parse_dimacs(str::from_utf8(&formula).unwrap()).1, verdict != Verdict::None);
        clauses.truncate(clauses.len() - usize::from(is_unique));
        assert!(clauses == parse_dimacs(&plain).1, "{text}");
        // Without the blocking clause there is a model, so the checker must object.
        assert_eq!(refutes(plain.as_bytes(), &proof), !is_unique, "{text}");
        proved[usize::from(is_unique)] += 1;
    }
    assert!(proved.iter().all(|&count| count > samples.len()), "{proved:?}");
}

#[test]
fn one_file_holds_one_formula_and_a_directory_holds_many() {
    let shell = Shell::new();
    shell.says("puzzlec encode data/chocolate-fix.in -o one.cnf", 2, "--puzzle");
    assert!(!shell.path("one.cnf").exists());
    shell.says(
        "puzzlec check --proof p data/sudoku.txt data/sudoku.txt",
        2,
        "--proof takes one input file",
    );
    shell.out("puzzlec encode data/chocolate-fix.in -o a/b/ && puzzlec solve data/chocolate-fix.in --dump-dimacs c/ && diff -r a/b c", 0);
    assert_eq!(shell.out("ls -A c", 0), "puzzle-1.cnf\npuzzle-2.cnf\n");
    shell
        .write("two.in", data("chocolate-fix.in").replacen("2\n", "3\n0\n", 1))
        .out("puzzlec check --proof p two.in", 1);
    assert_eq!(
        shell.out("ls -A p | tr '\\n' ' '", 0),
        "puzzle-2.cnf puzzle-2.drat puzzle-3.cnf puzzle-3.drat "
    );
    shell.says("echo UNSAT | puzzlec decode p/puzzle-2.cnf", 2, "belongs to a proof");
    // Puzzle 3 is no longer unique, so its old proof must go.
    shell.out("printf '3\\n0\\n0\\n0\\n' | puzzlec check --proof p --puzzle 3", 1);
    assert_eq!(shell.out("ls -A p", 0), "puzzle-2.cnf\npuzzle-2.drat\n");
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let shell = Shell::new();
    shell
        .write("huge.toml", "extends = 'sudominoku'\nsize = 64")
        .out("mkdir out && echo old > out/f.cnf", 0);
    shell.says("puzzlec encode huge.toml -o out/f.cnf", 2, "20 million literals");
    assert_eq!(shell.out("ls -A out && cat out/f.cnf", 0), "f.cnf\nold\n");
}

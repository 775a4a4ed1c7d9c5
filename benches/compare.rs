//! `make bench`: puzzlec beside other solvers on generated puzzles, as ratios of times in one run.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const BACKTRACKER: &str = include_str!("backtracker.cpp");
const PENCIL: &str = include_str!("pencil.txt");
const PUZZLEC: &str = env!("CARGO_BIN_EXE_puzzlec");
/// Each time is the best of so many runs.
const RUNS: usize = 5;
/// The slower solvers get only the first puzzles of a set, and are compared on those.
const FEW: usize = 30;

/// Runs a shell command in which `$0` is puzzlec, and gives what it prints.
fn sh(folder: &Path, line: &str) -> String {
    let output = Command::new("sh")
        .args(["-c", line, PUZZLEC])
        .current_dir(folder)
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "`{line}` failed");
    String::from_utf8(output.stdout).unwrap()
}

/// The best time of each job, and what it gave. They take turns, so that
/// a noisy machine is equally unfair to all.
fn race<const N: usize>(runs: usize, jobs: [&dyn Fn() -> String; N]) -> ([f64; N], [String; N]) {
    let (mut best, mut outputs) = ([f64::MAX; N], [const { String::new() }; N]);
    for index in (0..N).cycle().take(N * runs) {
        let start = Instant::now();
        outputs[index] = jobs[index]();
        best[index] = best[index].min(start.elapsed().as_secs_f64());
    }
    (best, outputs)
}

/// One row of the table. `rival` names a special-purpose solver, if there is one.
fn compare(title: &str, recipe: &str, count: usize, rival: Option<&str>) {
    let scratch = tempfile::tempdir().unwrap();
    let sh = |line: &str| sh(scratch.path(), line);
    let generate = |count, file| {
        sh(&format!("$0 generate {recipe} --seed 1 --count {count} > {file}"));
    };
    generate(count, "many");
    generate(FEW, "few");
    std::fs::write(scratch.path().join("backtracker.cpp"), BACKTRACKER).unwrap();
    sh("c++ -O2 -march=native -std=c++17 -o backtracker backtracker.cpp");

    let special = || match rival {
        Some("backtracker") => sh("./backtracker < many"),
        Some(_) => sh("qqwing --solve --one-line < many"),
        None => String::new(),
    };
    let ([ours, theirs], [answers, agreed]) =
        race(RUNS, [&|| sh("$0 solve --jobs 1 many"), &special]);
    assert!(rival.is_none() || answers == agreed, "{title}: {rival:?} disagrees");

    sh("$0 encode few -o cnf/");
    let each = |command: &str| {
        sh(&format!("for k in $(seq {FEW}); do f=cnf/puzzle-$k.cnf; {command}; done"))
    };
    let cadical = || each("cadical -q $f > $f.cadical; [ $? = 10 ] || exit");
    let minisat = || each("minisat $f $f.minisat > /dev/null; [ $? = 10 ] || exit");
    let plain = || sh("$0 solve --jobs 1 --encoding plain few");
    let ([few, slow @ ..], [answers, agreed, ..]) =
        race(2, [&|| sh("$0 solve --jobs 1 few"), &plain, &cadical, &minisat]);
    for (solver, found) in [
        ("plain", agreed),
        ("cadical", each("$0 decode $f $f.cadical")),
        ("minisat", each("$0 decode $f $f.minisat")),
    ] {
        assert!(found == answers, "{title}: {solver} disagrees");
    }

    let [plain, cadical, minisat] = slow.map(|time| time / few);
    let rival = rival.map(|name| format!("{:.2} ({name})", theirs / ours)).unwrap_or_default();
    println!(
        "| {title} | {:.0} µs | {plain:.1} | {cadical:.1} | {minisat:.1} | {rival} |",
        1e6 * ours / count as f64
    );
}

/// Work that has a natural baseline of its own.
fn others() {
    println!("| work | ratio |\n|---|---|");
    let scratch = tempfile::tempdir().unwrap();
    let sh = |line: &str| sh(scratch.path(), line);
    sh(
        "printf '1\\n0\\n' > empty; $0 generate sudoku --seed 1 --count 500 > some; for k in $(seq 20); do cat some; done > many",
    );
    for (title, ours, baseline) in [
        (
            "generating 100 Sudokus, against `qqwing --generate`",
            "$0 generate sudoku --seed 1 --count 100 --jobs 1",
            "qqwing --generate 100",
        ),
        (
            "10,000 Sudokus on two threads, against one",
            "$0 solve --jobs 2 many",
            "$0 solve --jobs 1 many",
        ),
        (
            "counting 100,000 solutions, against 10,000",
            "$0 count empty",
            "$0 count --limit 10000 empty",
        ),
    ] {
        let ([ours, baseline], _) = race(RUNS, [&|| sh(ours), &|| sh(baseline)]);
        println!("| {title} | {:.2} |", ours / baseline);
    }
}

/// The time to build a formula, for each of its literals, on a usual board and on a large one.
fn scale() {
    println!(
        "| empty board | literals, usual | literals, large | time a literal, large over usual |\n|---|---|---|---|"
    );
    let scratch = tempfile::tempdir().unwrap();
    let dominosa = |highest: usize| {
        format!("size = [{}, {}]\nsymbols = '0..{highest}'", highest + 1, highest + 2)
    };
    for (family, sizes) in [
        ("sudoku", ["size = 9".into(), "size = 25".into()]),
        ("sudominoku", ["size = 9".into(), "size = 12".into()]),
        ("dominosa", [dominosa(6), dominosa(20)]),
    ] {
        let cost = |size: String| {
            std::fs::write(scratch.path().join("a.toml"), format!("extends = '{family}'\n{size}"))
                .unwrap();
            let measure = |_| {
                let stats =
                    sh(scratch.path(), "$0 solve --json --stats --timeout 1 a.toml || [ $? = 3 ]");
                let stats = &serde_json::from_str::<serde_json::Value>(&stats).unwrap()["stats"];
                let [narrow, lower, literals] =
                    ["narrow_ms", "lower_ms", "literals"].map(|key| stats[key].as_f64().unwrap());
                (1e6 * (narrow + lower) / literals, literals)
            };
            (0..3).map(measure).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
        };
        let [usual, large] = sizes.map(cost);
        println!("| {family} | {} | {} | {:.2} |", usual.1, large.1, large.0 / usual.0);
    }
}

/// One large puzzle of each pencil family: puzzlec with its cuts, and cadical on the closed formula.
fn pencil() {
    println!("| family | size | puzzlec | starts of a process | cadical |\n|---|---|---|---|---|");
    let scratch = tempfile::tempdir().unwrap();
    let sh = |line: &str| sh(scratch.path(), line);
    sh("echo 1.....2..3.....4 > tiny.txt");
    for (family, address) in PENCIL.lines().filter_map(|line| line.split_once(' ')) {
        std::fs::write(scratch.path().join("a.txt"), address).unwrap();
        sh("$0 encode --encoding simplified a.txt -o a.cnf");
        let cadical = || sh("cadical -q a.cnf > model; [ $? = 10 ]");
        let start = || sh("$0 solve tiny.txt");
        let ([ours, start, theirs], [answer, ..]) =
            race(3, [&|| sh("$0 solve a.txt"), &start, &cadical]);
        assert!(answer == sh("$0 decode a.cnf model"), "{family}: cadical disagrees");
        let size: Vec<&str> = address.split('/').skip(4).take(2).collect();
        let (columns, rows, starts, theirs) = (size[0], size[1], ours / start, theirs / ours);
        println!(
            "| {family} | {rows}×{columns} | {:.0} ms | {starts:.0} | {theirs:.1} |",
            1e3 * ours
        );
    }
}

/// The puzzles of benches/hard, which have more than one solution.
fn hard() {
    println!("| puzzle | `check` | `qqwing --generate 100` |\n|---|---|---|");
    let sh = |line: &str| sh(Path::new(env!("CARGO_MANIFEST_DIR")), line);
    for name in ["fillomino", "nonogram", "nurikabe"] {
        let check = || sh(&format!("$0 check benches/hard/{name}.toml; [ $? = 1 ]"));
        let ([ours, baseline], _) = race(3, [&check, &|| sh("qqwing --generate 100")]);
        println!("| {name} | {ours:.2} s | {:.1} |", baseline / ours);
    }
}

/// The seconds that a 10×10 of each family takes, for the first few seeds. `None` if one is not made.
fn generation_times(family: &str, options: &str, seeds: usize) -> Option<Vec<f64>> {
    let time = |seed| {
        let order = format!("generate {family} --size 10 --jobs 1 --seed {seed} {options}");
        let start = Instant::now();
        let output = Command::new(PUZZLEC).args(order.split_whitespace()).output().unwrap();
        output.status.success().then(|| start.elapsed().as_secs_f64())
    };
    (1..=seeds).map(time).collect()
}

/// Generating every family, in seconds and against a baseline of the same run.
fn generating() {
    println!("| 10×10 | median | nine in ten | slowest | not made |\n|---|---|---|---|---|");
    let ([baseline], _) = race(RUNS, [&|| sh(Path::new("."), "qqwing --generate 100")]);
    for (order, options, seeds) in
        [("any level", "", 3), ("easy", "--difficulty easy", 1), ("hard", "--difficulty hard", 1)]
    {
        let (mut times, mut unmade) = (Vec::new(), Vec::new());
        for (family, _) in puzzlec::families() {
            match generation_times(family, options, seeds) {
                Some(own) => times.extend(own.into_iter().map(|time| (time, family))),
                None => unmade.push(family),
            }
        }
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [median, most, (longest, slowest)] =
            [50, 90, 100].map(|it| times[(times.len() - 1) * it / 100]);
        let [median, most, longest] =
            [median.0, most.0, longest].map(|time| format!("{time:.2} s ({:.1})", time / baseline));
        println!("| {order} | {median} | {most} | {longest}, {slowest} | {} |", unmade.join(", "));
    }
}

fn solving() {
    println!(
        "| puzzles | puzzlec | its plain encoding | cadical | minisat | special-purpose |\n|---|---|---|---|---|---|"
    );
    compare("Su-domino-ku, 10 dominoes", "sudominoku --clues 10", 600, Some("backtracker"));
    compare("Su-domino-ku, 20 dominoes", "sudominoku --clues 20", 3000, Some("backtracker"));
    compare("Chocolate Fix", "chocolate-fix", 1000, None);
    compare("Sudoku with no spare given", "sudoku", 1000, Some("qqwing"));
}

/// Prints the tables that the arguments name, or else all.
fn main() {
    let tables: [(&str, fn()); 6] = [
        ("solving", solving),
        ("pencil", pencil),
        ("hard", hard),
        ("generating", generating),
        ("others", others),
        ("scale", scale),
    ];
    let is_asked = |name: &str| std::env::args().any(|argument| argument == name);
    let wants_all = !tables.iter().any(|table| is_asked(table.0));
    for (name, print) in tables {
        if wants_all || is_asked(name) {
            print();
            println!();
        }
    }
}

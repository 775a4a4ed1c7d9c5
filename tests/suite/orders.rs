//! Puzzles to order, and booklets of them.

use serde_json::Value;

use crate::shell::Shell;

fn generated(shell: &Shell, order: &str) -> Vec<Value> {
    let records = shell.out(&format!("puzzlec generate --seed 1 --json {order}"), 0);
    records.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzle_has_the_level_that_was_asked_for() {
    let shell = Shell::new();
    for (family, levels) in [
        ("sudoku", "easy medium hard expert"),
        ("chocolate-fix", "easy medium hard expert"),
        ("sudominoku", "easy expert"),
        ("slitherlink --size 5", "easy medium hard"),
        ("keen --size 5", "medium hard"),
        ("akari --size 7", "easy medium hard expert"),
        ("shikaku --size 7", "easy medium hard"),
        ("nonogram --size 8", "easy medium"),
        ("star-battle --size 7", "easy hard"),
    ] {
        for level in levels.split(' ') {
            let record = &generated(&shell, &format!("{family} --difficulty {level}"))[0];
            let graded =
                shell.write("a", record["text"].as_str().unwrap()).out("puzzlec grade a", 0);
            assert!(
                record["grade"] == level && graded.starts_with(&format!("Puzzle 1: {level}")),
                "{family}: {graded}"
            );
        }
    }
}

#[test]
fn a_puzzle_is_graded_as_its_file_will_be() {
    let shell = Shell::new();
    // The eleventh Slitherlink starts as one that is easy only to a walk that tries nothing harder.
    // The scores of these Hashis depend on the order of their islands.
    for (order, level) in
        [("slitherlink --size 5 --count 11", "easy"), ("hashi --size 7 --count 3", "medium")]
    {
        for record in generated(&shell, &format!("{order} --difficulty {level}")) {
            shell.write("a", record["text"].as_str().unwrap());
            let graded: Value = shell.out("puzzlec grade a --json", 0).parse().unwrap();
            assert_eq!(graded["grade"], level, "{order}");
            assert_eq!(graded["score"], record["score"], "{order}");
        }
    }
}

#[test]
fn one_seed_gives_another_answer_at_each_level() {
    let shell = Shell::new();
    for family in ["sudoku", "slitherlink --size 6"] {
        let answer = |level| {
            let order = format!("puzzlec generate {family} --seed 1 --difficulty {level}");
            shell.out(&format!("{order} | puzzlec solve"), 0)
        };
        assert_ne!(answer("easy"), answer("medium"), "{family}");
    }
}

#[test]
fn the_givens_have_the_symmetry_that_was_asked_for() {
    type Image = fn(usize, usize) -> usize;
    let images: [(&str, Image); 4] = [
        ("half-turn", |row, column| 80 - 9 * row - column),
        ("quarter-turn", |row, column| 9 * column + 8 - row),
        ("mirror", |row, column| 9 * row + 8 - column),
        ("diagonal", |row, column| 9 * column + row),
    ];
    for (name, image) in images {
        let line =
            Shell::new().out(&format!("puzzlec generate sudoku --seed 1 --symmetry {name}"), 0);
        let is_given = |cell: usize| line.as_bytes()[cell] != b'.';
        assert!(
            (0..81).all(|cell| is_given(cell) == is_given(image(cell / 9, cell % 9))),
            "{name}: {line}"
        );
        assert!(line.matches('.').count() > 40);
    }
}

#[test]
fn a_family_gets_its_own_kind_of_clue() {
    let shell = Shell::new();
    for (order, words) in [
        ("killer --size 6", "\"cage\""),
        ("keen --size 5 --symmetry half-turn", "\"product\""),
        ("skyscrapers --size 5", "top = "),
        ("kropki --size 5", "white dot"),
        ("slitherlink --size 5x7 --symmetry mirror", "size = [5, 7]"),
        ("masyu --size 7", " w"),
        ("nonogram --size 10", "[1, "),
        ("minesweeper", "marks"),
        ("cave", "marks"),
        ("creek", "corners"),
        ("slant", "corners"),
        ("tapa --size 8", ","),
        ("fillomino --size 5", "marks"),
    ] {
        let text = shell.out(&format!("puzzlec generate --seed 1 {order} | tee a.toml"), 0);
        assert!(
            text.contains(words) && !text.contains("regions") && !text.contains("\"is\""),
            "{order}: {text}"
        );
        shell.out("puzzlec check a.toml", 0);
    }
    let answer = shell.out("puzzlec generate slitherlink --size 8 --seed 1 | puzzlec solve", 0);
    assert!(answer.matches('+').count() > 50, "the loop should fill the board:\n{answer}");
}

#[test]
fn a_batch_is_spread_over_a_range_and_files_are_merged() {
    let shell = Shell::new();
    let made =
        shell.out("puzzlec generate sudominoku --seed 1 --count 3 --clues 15..35 | tee a.in", 0);
    assert_eq!(made.lines().filter(|line| line.len() == 2).collect::<Vec<_>>(), ["15", "25", "35"]);
    let verdicts = shell
        .out("puzzlec convert --to sudominoku a.in data/sudominoku.in | puzzlec check --strict", 0);
    assert_eq!(verdicts.lines().count(), 5);
    shell.says(
        "puzzlec convert --to sudominoku a.in data/sudominoku.in -o a.in",
        2,
        "it is an input",
    );
}

#[test]
fn an_order_that_cannot_be_met_says_why_or_how_close_it_came() {
    let shell = Shell::new();
    for (order, status, words) in [
        ("sudoku --size 4 --difficulty expert", 1, "the hardest that was found is"),
        ("sudoku --size 4 --clues 2", 1, "the sparsest that was found has 4 clues"),
        ("araf", 2, "cannot be generated, since"),
        ("numberlink --size 9", 2, "above 8×8"),
        ("lits --symmetry mirror", 2, "no symmetry"),
        ("lits --clues 3", 2, "no clues to count"),
        ("star-battle --size 3", 1, "no layout that was drawn has a solution"),
        ("fivecells --size 6", 1, "no solution at this size"),
        ("kakuro --size 30 --timeout 0.05", 3, "timeout"),
        ("cave --size 4x5 --symmetry diagonal", 2, "square board"),
        ("sudominoku --symmetry mirror", 2, "no symmetry"),
        ("cave --size 200", 2, "10,000 cells"),
        ("sudoku --clues 30..20", 2, "a range"),
    ] {
        shell.says(&format!("puzzlec generate --seed 1 {order}"), status, words);
    }
}

#[test]
fn a_booklet_tells_each_familys_rules_once_and_keeps_text_as_text() {
    let shell = Shell::new();
    shell.write("odd.toml", "title = '<script>&'\nextends = 'latin'\nsize = 2");
    let files = "data/sudoku.txt data/chocolate-fix.in data/zebra.toml odd.toml";
    let html = shell
        .out(&format!("puzzlec draw {files} --per-page 2 --answers -o b.html && cat b.html"), 0);
    for (words, count) in [
        ("<svg", 14),
        ("class=\"sheet\"", 5),
        ("No repeats in each box.", 1),
        ("puzzles 1 to 3", 1),
        ("&lt;script&gt;&amp; <i>multiple solutions", 1),
        ("The ketch is green", 1),
        ("Row B gives those of the boats with tea", 1),
        ("<script", 0),
        ("_V", 0),
    ] {
        assert_eq!(html.matches(words).count(), count, "{words}");
    }
    shell.says("puzzlec draw odd.toml --answers -o b.svg", 2, "for a booklet");
    shell.says("puzzlec draw odd.toml --per-page 0 -o b.html", 2, "1 to 12");
}

#[test]
fn a_generator_reads_large_sums_and_repeats_no_dot() {
    let shell = Shell::new();
    shell
        .write("a.toml", "extends = 'sudoku'\nsize = 4\nsymbols = '101..104'\ngenerate = ['cage']");
    let done = shell.run("puzzlec generate a.toml --seed 1 | puzzlec check");
    assert_eq!(done.out, "Puzzle 1: unique\n");
    shell.write(
        "a.toml",
        "extends = 'kropki'\nsize = 4\nclues = [{ clue = 'white dot', cells = 'A2 A1' }]",
    );
    let made = shell.run("puzzlec generate a.toml --seed 1").out;
    assert!(made.contains("A2 A1") && !made.contains("A1 A2"), "{made}");
}

#[test]
fn a_batch_reaches_both_ends_of_its_range() {
    let batch =
        Shell::new().out("puzzlec generate chocolate-fix --seed 1 --count 10 --clues 1..10", 0);
    let counts: Vec<&str> =
        batch.lines().skip(1).filter(|line| line.parse::<u8>().is_ok()).collect();
    assert_eq!(counts, ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
}

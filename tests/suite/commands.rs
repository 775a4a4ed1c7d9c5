//! `solve`, `check`, `count` and `verify`, as scripts see them.

use serde_json::{Value, json};

use crate::shell::{Shell, data, root};

pub fn records(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const TWO: &str = "extends = 'latin'\nsize = 2";

#[test]
fn several_solutions_are_shown_side_by_side_with_their_differences_marked() {
    let shown =
        Shell::new().write("a.txt", "1234\n3412\n2.4.\n4.2.\n").out("puzzlec check a.txt", 1);
    let lines: Vec<&str> = shown.lines().collect();
    assert_eq!(lines[..2], ["Puzzle 1: multiple solutions", "  A  1  2  3  4   |   1  2  3  4"]);
    assert!(
        ["  C  2 [1] 4 [3]  |   2 [3] 4 [1]", "  C  2 [3] 4 [1]  |   2 [1] 4 [3]"]
            .contains(&lines[3]),
        "{shown}"
    );
}

#[test]
fn tilings_of_one_grid_count_only_when_asked() {
    let shell = Shell::new();
    shell.write(
        "a.toml",
        "extends = 'sudominoku'\nsize = 4\ngivens = \"1234\\n3412\\n2143\\n4321\"",
    );
    shell.out("puzzlec check a.toml", 0);
    shell.out("puzzlec check --tilings a.toml", 1);
}

#[test]
fn a_count_is_exact_below_its_limit() {
    let shell = Shell::new();
    shell.write("two.toml", TWO);
    assert_eq!(shell.out("puzzlec count --limit 3 two.toml", 0), "Puzzle 1: 2\n");
    assert_eq!(shell.out("puzzlec count --limit 2 two.toml", 0), "Puzzle 1: at least 2\n");
    assert_eq!(
        records(&shell.out("puzzlec count --limit 1 --json two.toml", 0)),
        [json!({ "puzzle": 1, "status": "at-least", "count": 1 })]
    );
}

#[test]
fn json_has_the_documented_keys() {
    let shell = Shell::new();
    shell.write("two.toml", TWO).write("none.txt", "11..\n....\n....\n....\n");
    let all = records(&shell.out("puzzlec solve --all --json --stats two.toml none.txt", 1));
    assert_eq!(
        [&all[0]["status"], &all[0]["file"], &all[1]["status"]],
        ["solved", "two.toml", "none"]
    );
    assert_eq!([0, 1].map(|index| all[index]["solutions"].as_array().unwrap().len()), [2, 0]);
    let keys: Vec<&String> = all[0]["stats"].as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "variables",
            "clauses",
            "literals",
            "solves",
            "narrow_ms",
            "lower_ms",
            "solve_ms",
            "check_ms"
        ]
    );
    assert_eq!([&all[0]["stats"]["variables"], &all[0]["stats"]["solves"]], [4, 3]);
    let tiled = &records(&shell.out("puzzlec solve --json --puzzle 2 data/sudominoku.in", 0))[0];
    assert_eq!(tiled["puzzle"], 2);
    let dominoes = tiled["solutions"][0]["dominoes"].as_array().unwrap();
    assert!(dominoes.len() == 36 && dominoes.contains(&json!(["B8", "C8"])));
}

#[test]
fn wrong_usage_is_explained() {
    let shell = Shell::new();
    for (command, words) in [
        ("solve --puzzle 9 data/sudoku.txt", "there is no puzzle 9: data/sudoku.txt has 3 puzzles"),
        ("solve missing.in", "missing.in: No such file"),
        ("solve --timeout 0", "expected seconds"),
        ("families sodoku", "did you mean `sudoku`?"),
        ("verify - -", "from different places"),
        ("decode -", "from different places"),
        ("draw data/zebra.toml -o a.png", "should end in .svg"),
        ("draw data/sudoku.txt -o a.svg", "--puzzle"),
    ] {
        shell.says(&format!("puzzlec {command}"), 2, words);
    }
}

#[test]
fn every_family_can_be_printed_and_solved() {
    const OTHERS: [&str; 5] =
        ["clues.toml", "prelude.toml", "format-1.toml", "format-1", "samples"];
    let shell = Shell::new();
    let families = shell.out("puzzlec families | cut -d ' ' -f 1", 0);
    assert_eq!(
        families.lines().count(),
        std::fs::read_dir(root().join("encodings")).unwrap().count() - OTHERS.len()
    );
    for family in families.lines() {
        let text = shell.out(&format!("puzzlec families {family}"), 0);
        assert_eq!(
            text,
            std::fs::read_to_string(root().join(format!("encodings/{family}.toml"))).unwrap()
        );
        // The others are solved in the gallery.
        if family != "kropki" && (text.contains("\nsize =") || text.contains("\nextends =")) {
            let count = shell.write("a.toml", text).out("puzzlec count --limit 2 a.toml", 0);
            assert_eq!(count, "Puzzle 1: at least 2\n", "{family}");
        }
    }
}

#[test]
fn verify_accepts_every_answer_however_it_is_spaced() {
    let shell = Shell::new();
    shell
        .write("ids.txt", "dominosa.html#2:000111012222\n")
        .write("grids.txt", "1...\n..2.\n.3..\n...4\n\n11..\n....\n....\n....\n");
    shell
        .write("words.toml", "size = [1, 2]\nsymbols = ['No', 'solution']\ngivens = 'No solution'");
    for file in [
        "words.toml",
        "data/sudominoku.in",
        "data/chocolate-fix.in",
        "data/sudoku.txt",
        "data/queens.toml",
        "ids.txt",
        "grids.txt",
    ] {
        for spacing in ["cat", "tr '\\n' ' '", "sed 's/$/ \\n/'"] {
            shell.out(&format!("puzzlec solve {file} | {spacing} | puzzlec verify {file} -"), 0);
        }
    }
    shell.write("two.toml", TWO);
    shell.out("echo Puzzle 1 12 21 | puzzlec verify two.toml - && echo Puzzle 1 21 12 | puzzlec verify two.toml -", 0);
    for file in ["data/sudominoku.in", "data/sudoku.txt"] {
        for which in ["", "--puzzle 2"] {
            assert_eq!(
                shell.out(
                    &format!("puzzlec solve {which} {file} | puzzlec verify --puzzle 2 {file} -"),
                    0
                ),
                "Puzzle 2: correct\n"
            );
        }
    }
}

#[test]
fn verify_says_what_is_wrong() {
    let shell = Shell::new();
    let right = data("chocolate-fix.out");
    let (first, second) = right.split_at(right.len() / 2);
    for (answers, verdicts) in [
        (
            second.to_owned(),
            "the answer is missing, or its heading `Puzzle #2:` is wrong\nPuzzle 2: correct\n",
        ),
        (
            format!("{right}Puzzle #3:\nNo solution\n"),
            "Puzzle 3: wrong: an extra answer, after the last puzzle\n",
        ),
        (
            format!("{first}{right}"),
            "Puzzle 1: wrong: there is an extra answer headed `Puzzle 1`\nPuzzle 2: correct\n",
        ),
        (
            format!("Puzzle #1:\nNo solution\n{second}"),
            "Puzzle 1: wrong: the puzzle does have a solution\n",
        ),
        (right.replacen("SC TS", "SC", 1), "Puzzle 1: wrong: the answer has 8 cells, not 9\n"),
        (right.replacen("SC", "XX", 1), "Puzzle 1: wrong: A1 cannot be `XX`\n"),
        (
            right.replacen("SC TS", "TS SC", 1),
            "Puzzle 1: wrong: window SC / RS / R_ matches nowhere\n",
        ),
        (first.replace("Puzzle #1:", ""), "the heading `Puzzle #1:` is missing"),
        (
            format!("No solution\n{right}"),
            "the answers start with `No solution`\nPuzzle 2: correct\n",
        ),
        (
            format!("{right}all done\n"),
            "Puzzle 2: wrong: text follows the answer, on line 11: `all done`\n",
        ),
        (
            format!("{first}{}", second.replace("Puzzle", "Case")),
            "1: correct\nPuzzle 2: wrong: the heading is `Case #2:`, not `Puzzle #2:`\n",
        ),
        (
            right.replace('2', "1"),
            "1: correct\nPuzzle 2: wrong: the heading is `Puzzle #1:`, not `Puzzle #2:`\n",
        ),
        (
            right.replace('1', "7"),
            "1: wrong: the heading is `Puzzle #7:`, not `Puzzle #1:`\nPuzzle 2: correct\n",
        ),
        (right.replace('1', "0").replace('2', "1"), "the heading is `Puzzle #0:`"),
    ] {
        let judged =
            shell.write("answers", answers).out("puzzlec verify data/chocolate-fix.in answers", 1);
        assert!(judged.contains(verdicts), "{judged}");
    }
    let short = shell.out("sed '1s/^.//' data/sudoku.out | puzzlec verify data/sudoku.txt -", 1);
    assert_eq!(
        short,
        "Puzzle 1: wrong: the answer has 80 cells, not 81\nPuzzle 2: correct\nPuzzle 3: correct\n"
    );
}

#[test]
fn a_good_sudoku_that_cannot_be_tiled_is_wrong() {
    let shell = Shell::new();
    shell.write("tiled.toml", "extends = 'sudominoku'\nsize = 4\nclues = [{ rule = 'domino', cells = 'A1 A2' }, { rule = 'domino', cells = 'C1 C2' }]");
    let judged = shell.out("echo Puzzle 1 1234 3412 2143 4321 | puzzlec verify tiled.toml -", 1);
    assert_eq!(judged, "Puzzle 1: wrong: the grid cannot be tiled: the domino 1-2 is laid twice\n");
    shell.write("free.toml", "size = [2, 3]\nsymbols = '0..1'\nrules = [{ rule = 'tiling', tiles = 'pairs and doubles' }]");
    let judged = shell.out("echo Puzzle 1 010 101 | puzzlec verify free.toml -", 1);
    assert_eq!(judged, "Puzzle 1: wrong: the grid cannot be tiled: the domino 0-0 has no place\n");
}

#[test]
fn strict_judging_holds_answers_to_their_bytes() {
    let shell = Shell::new();
    for name in ["sudominoku.in", "chocolate-fix.in", "sudoku.txt", "zebra.toml"] {
        shell.out(&format!("puzzlec solve data/{name} | puzzlec verify --strict data/{name} -"), 0);
    }
    let right = data("chocolate-fix.out");
    for (answers, words) in [
        (right.to_lowercase(), "line 1 is `puzzle #1:`, not `Puzzle #1:`"),
        (right.replacen("SC TS", "SC  TS", 1), "line 2 is `SC  TS SV`, not `SC TS SV`"),
        (right.replace("\n\n", "\n"), "an empty line is missing"),
        (right.replace('\n', "\r\n"), "line 1 does not end with a line feed alone"),
        (format!("{right}\n"), "line 11 is one too many"),
        (format!("\n{right}"), "line 1 is empty"),
        (format!("\u{feff}{right}"), "byte-order mark"),
    ] {
        shell.write("answers", answers).out("puzzlec verify data/chocolate-fix.in answers", 0);
        let judged = shell.out("puzzlec verify --strict data/chocolate-fix.in answers", 1);
        assert!(judged.contains(words), "{judged}");
    }
}

#[test]
fn any_symbol_reads_back_and_none_disturbs_the_terminal() {
    let shell = Shell::new();
    for symbols in
        [r#"":""#, r##""#", ":""##, r#""Puzzle", "abc""#, r#""\u202e", "a\u2066""#, r#""漢", "a""#]
    {
        for size in ["1", "[1, 2]", "[2, 1]"] {
            shell.write(
                "a.toml",
                format!("title = \"\\u202e\"\nsize = {size}\nsymbols = [{symbols}]"),
            );
            shell.out("puzzlec solve a.toml | puzzlec verify a.toml -", 0);
            let shown = shell.run("for c in solve check explain 'solve --json' 'convert --to toml'; do puzzlec $c a.toml; done").out;
            let picture = shell.out("puzzlec draw --solution a.toml", 0);
            assert!(!(shown + &picture).contains(['\u{202e}', '\u{2066}']));
            let widths = picture
                .lines()
                .filter(|line| line.contains(['┃', '┏']))
                .map(|line| line.chars().count() + line.matches('漢').count());
            assert_eq!(widths.collect::<std::collections::BTreeSet<_>>().len(), 1, "{picture}");
        }
    }
}

#[test]
fn a_heading_is_that_of_its_own_format_but_for_spaces_and_case() {
    let shell = Shell::new();
    for (name, own, heading, status) in [
        ("sudominoku", "Puzzle 2", "Puzzle #2", 1),
        ("sudominoku", "Puzzle 2", "Puzzle 2:", 1),
        ("sudominoku", "Puzzle 2", "Puzzle 02", 1),
        ("sudominoku", "Puzzle 2", " puzzle   2", 0),
        ("chocolate-fix", "Puzzle #2:", "Puzzle #2", 1),
        ("chocolate-fix", "Puzzle #2:", "Puzzle 2", 1),
        ("chocolate-fix", "Puzzle #2:", "Puzzle # 2 :", 0),
    ] {
        shell.write("a.out", data(&format!("{name}.out")).replace(own, heading));
        let said = shell.out(&format!("puzzlec verify data/{name}.in a.out"), status);
        assert_eq!(
            said.contains(&format!("2: wrong: the heading is `{heading}`")),
            status == 1,
            "{said}"
        );
    }
}

//! Answers as JSON and among words, all that they break, and their scores.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use puzzlec::{Answers, Assessment, Judgement, Options, Puzzle};
use serde_json::{Value, json};

use crate::records::samples;
use crate::shell::Shell;

const SMALL: &str = "1.....2..3.....4";
const RIGHT: &str = "1243\n3421\n4312\n2134\n";

fn assess(puzzle: &Puzzle, answer: &str) -> Assessment {
    let answer = Answers::new(answer.as_bytes(), "reply").attempt_at(puzzle).unwrap();
    puzzlec::assess(puzzle, &Options::default(), &answer).unwrap()
}

fn of(text: &str, answer: &str) -> Assessment {
    assess(&puzzlec::read(text).unwrap()[0], answer)
}

fn fenced(answer: &str) -> String {
    format!("I think so:\n```text\n{answer}\n```\nThat is all.\n")
}

/// The same solution, but for one line or one cell.
fn spoiled(solution: &Value) -> Value {
    let mut wrong = solution.clone();
    for key in ["regions", "layers"] {
        wrong.as_object_mut().unwrap().remove(key);
    }
    for key in ["lines", "dominoes"] {
        if wrong.get_mut(key).and_then(|list| list.as_array_mut()?.pop()).is_some() {
            return wrong;
        }
    }
    let rows = wrong["grid"].as_array_mut().unwrap().iter_mut();
    let mut cells = rows.flat_map(|row| row.as_array_mut().unwrap()).filter(|cell| *cell != ".");
    let first = cells.next().unwrap().clone();
    *cells.find(|cell| **cell != first).unwrap() = first.clone();
    wrong
}

#[test]
fn for_every_kind_each_form_of_the_solution_is_right_and_a_slip_costs_a_little() {
    for (name, puzzle) in samples() {
        let solution = puzzlec::solve(&puzzle, &Options::default()).unwrap().unwrap();
        let (data, text) = (json!(solution), puzzle.answer(&solution));
        for answer in [data.to_string(), fenced(&text), fenced(&solution.facts().join(" "))] {
            let right = assess(&puzzle, &answer);
            assert_eq!((right.judgement, right.score), (Judgement::Correct, Some(1.0)), "{name}");
        }
        let wrong = assess(&puzzle, &spoiled(&data).to_string());
        let score = wrong.score.unwrap();
        assert!(wrong.judgement != Judgement::Correct && score < 1.0, "{name}: {wrong:?}");
        assert!(score > 0.4 || data.get("layers").is_some(), "{name}: {wrong:?}");
    }
}

#[test]
fn each_instance_of_a_formula_that_fails_is_named() {
    let kind = "size = [1, 4]\n[layers]\nshaded = { on = 'cells' }\n[rules]\n\
        'shaded cells are apart' = 'for a, b in links: not (shaded[a] and shaded[b])'\n\
        'one is shaded' = 'count(shaded[cells]) == 1'";
    let broken = of(kind, "# # # -").broken;
    assert_eq!(broken.len(), 3, "{broken:?}");
    assert!(broken[0].contains("A1") && broken[1].contains("A3") && broken[2].contains('3'));
    assert_eq!(of("extends = 'fillomino'\nmarks = '1 . . 3'", "1 2 3 2").broken.len(), 4);
}

#[test]
fn a_long_list_of_faults_is_cut_short() {
    let wrong = of("extends = 'hitori'\nsize = 40", &"# ".repeat(1600));
    assert_eq!(wrong.broken.len(), 1000);
}

#[test]
fn the_score_is_the_share_of_open_places_and_only_a_right_answer_gets_all() {
    let scores = [
        ("1243 3421 4312 2143", 11.0 / 12.0),
        ("1243 3421 .3.. ...4", 6.0 / 12.0),
        ("[[1,2,4,3], [3,4,2,1], [null,3,0,0], [0,0,0,4]]", 6.0 / 12.0),
        ("1243 3421 4312 2131", 12.0 / 13.0),
        ("1243 3421 4312 2154", 11.0 / 12.0),
        ("No solution", 0.0),
        ("I cannot.", 0.0),
    ];
    for (answer, score) in scores {
        assert_eq!(of(SMALL, answer).score, Some(score), "{answer}");
    }
    assert_eq!(of("11..............", RIGHT).score, Some(0.0));
    assert_eq!(of("11..............", "{\"status\": \"none\"}").score, Some(1.0));
    for answer in ["1 2 3 4 4", "5 4 3 2 2"] {
        assert_eq!(
            of("extends = 'latin'\nsize = [1, 5]\ngivens = '. . 3 . .'", answer).score,
            Some(0.75)
        );
    }
}

#[test]
fn keys_that_disagree_or_are_missing_make_an_answer_wrong() {
    let pair = "extends = 'fillomino'\nmarks = '1 . 2'";
    let answers = [
        (pair, json!({ "grid": [[1, 2, 2]], "lines": [] }), "says two things"),
        (pair, json!({ "regions": [[1, 2, 2]], "grid": [[1, 3, 3]] }), "the area of `3`"),
        (pair, json!({ "lines": [["A1", "Z9"]] }), "not two places"),
        (pair, json!({ "lines": [["A1", "B3"]] }), "no line can join"),
        (pair, json!({ "layers": {} }), "`lines` is missing"),
        (pair, json!({ "lines": [["A2", "B2"]], "regions": [[1, 1, 1]] }), "part some of its"),
        (pair, json!({ "grid": [[1, 2, 2]], "facts": ["A1=99"] }), "no fact"),
        (pair, json!({ "grid": [[1, 2, 2]], "status": "none" }), "says that there is none"),
        (pair, json!({ "grid": [[1, 2, 2]], "solutions": [{}] }), "2 solutions"),
        (pair, json!({ "grid": [[1, 2, 2]], "puzzle": 7 }), "for puzzle 7"),
        (SMALL, json!({ "grid": [[1, 2]] }), "not 4 lists of 4 cells"),
        (SMALL, json!({ "status": "timeout", "solutions": [] }), "`timeout`"),
        (SMALL, json!({ "solutions": [{}, {}] }), "2 solutions"),
    ];
    for (puzzle, answer, words) in answers {
        let judgement = of(puzzle, &answer.to_string()).judgement;
        assert!(
            matches!(&judgement, Judgement::Wrong(why) if why.contains(words)),
            "{judgement:?}"
        );
    }
    assert_eq!(of(pair, "[[1, 2, 2]]").judgement, Judgement::Correct);
}

#[test]
fn a_freer_form_is_read_but_nothing_in_it_is_dropped() {
    let (akari, latin) = ("extends = 'akari'\nmarks = '. # . .'", "extends = 'latin'\nsize = 2");
    let (hashi, sizes) =
        ("extends = 'hashi'\nmarks = '1 . 1'", "extends = 'fillomino'\nmarks = '1 . 2'");
    let answers = [
        (akari, "* # * .", true),
        (akari, r##"[["*", "#", "*", "."]]"##, true),
        (akari, "A1=*, A3=*", true),
        (akari, "* * * -", false),
        (akari, "* . * ?", false),
        (latin, "[['1', '2'], ['2', '1']]", true),
        (latin, r#"["12", "21"]"#, true),
        (latin, "┌───┬───┐\n│ 1 │ 2 │\n├───┼───┤\n│ 2 │ 1 │\n└───┴───┘", true),
        (latin, "A1=2 A1=1 A2=2 B1=2 B2=1", false),
        (latin, "A1=1 A2=2 B1=2", false),
        (SMALL, "1243 3421 4312 2130", false),
        (hashi, r#"["line(A3, A1) = 1"]"#, true),
        (hashi, r#"{"facts": ["line(A1,A3)=1"]}"#, true),
        (hashi, "line(A1,A3)=2", false),
        (sizes, "| 1 | 2 | 2 |", true),
        ("11..............", "No solution.", true),
    ];
    for (puzzle, answer, is_right) in answers {
        let found = of(puzzle, &fenced(answer));
        assert_eq!(found.judgement == Judgement::Correct, is_right, "{answer}: {found:?}");
    }
}

#[test]
fn for_one_puzzle_the_last_block_that_is_an_answer_counts() {
    let shell = Shell::new();
    shell.write("a.txt", SMALL);
    let wrong = "1234 3412 2143 4321";
    let replies = [
        (fenced(SMALL) + &fenced(wrong) + &fenced(RIGHT) + &fenced("print('done')"), 0),
        (fenced(RIGHT) + &fenced(wrong), 1),
        (fenced(RIGHT) + &fenced(&RIGHT.replace("34\n", "54\n")), 1),
        (format!("Not ```{wrong}``` but ```1243 3421 4312 2134```"), 0),
        (format!("Not ```1243 3421 4312 2134``` but ```{wrong}```"), 1),
        (format!("I put it between ``` marks.\n```{RIGHT}```"), 0),
        ("It is ```1243342143122134```.".into(), 0),
        (format!("Cut short:\r\n  ```\r\n{}", RIGHT.replace('\n', "\r\n")), 0),
        (fenced("1 2 | 4 3\n3 4 | 2 1\n----+----\n4 3 | 1 2\n2 1 | 3 4"), 0),
        (format!("No fence:\n{RIGHT}"), 1),
    ];
    for (reply, status) in replies {
        shell.write("reply.md", reply).out("puzzlec verify a.txt reply.md", status);
    }
    shell.write("reply.md", fenced(RIGHT)).out("puzzlec verify --strict a.txt reply.md", 1);
}

#[test]
fn answers_to_several_puzzles_find_their_own() {
    let shell = Shell::new();
    let verify = |answers: &str, more: &str| {
        shell
            .write("answers", answers)
            .run(&format!("puzzlec verify data/sudominoku.in answers {more}"))
            .out
    };
    let (text, lines) = (
        shell.out("cat data/sudominoku.out", 0),
        shell.out("puzzlec solve --json data/sudominoku.in", 0),
    );
    let (first, second) = text["Puzzle 1\n".len()..].split_once("Puzzle 2\n").unwrap();
    for answers in [&lines, &fenced(&text), &fenced(&lines), &(fenced(first) + &fenced(second))] {
        assert_eq!(verify(answers, ""), "Puzzle 1: correct\nPuzzle 2: correct\n");
        assert_eq!(verify(answers, "--puzzle 2"), "Puzzle 2: correct\n");
    }
    let only_second =
        [lines.lines().nth(1).unwrap().into(), format!("## Puzzle 2\n{}", fenced(second))];
    for answers in only_second {
        let verdicts = verify(&answers, "");
        assert!(
            verdicts.contains("1: wrong: the answer is missing") && verdicts.contains("2: correct"),
            "{verdicts}"
        );
    }
    assert!(verify(&lines.repeat(2), "").contains("an extra answer"));
}

#[test]
fn a_plain_answer_on_a_pipe_gets_its_verdict_before_the_next_is_sent() {
    let shell = Shell::new();
    let mut command =
        shell.write("a.txt", format!("{SMALL}\n{SMALL}\n")).command("puzzlec verify a.txt -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut answers, verdicts) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut verdicts = BufReader::new(verdicts).lines();
    for number in 1..=2 {
        answers.write_all(RIGHT.as_bytes()).unwrap();
        assert_eq!(verdicts.next().unwrap().unwrap(), format!("Puzzle {number}: correct"));
    }
    drop(answers);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_answer_to_a_sudoku_may_have_commas_and_lines_without_a_fence() {
    let shell = Shell::new();
    shell.write("one.txt", SMALL).write("two.txt", format!("{SMALL}\n{SMALL}\n"));
    for answer in [
        "1,2,4,3\n3,4,2,1\n4,3,1,2\n2,1,3,4\n",
        "[[1,2,4,3],[3,4,2,1],[4,3,1,2],[2,1,3,4]]\n",
        "1 2 | 4 3\n3 4 | 2 1\n----+----\n4 3 | 1 2\n2 1 | 3 4\n",
        "+--+--+\n|12|43|\n|34|21|\n+--+--+\n|43|12|\n|21|34|\n+--+--+\n",
    ] {
        shell.write("a", answer).write("b", answer.repeat(2));
        assert_eq!(shell.out("puzzlec verify one.txt a", 0), "Puzzle 1: correct\n");
        assert_eq!(
            shell.out("puzzlec verify two.txt b", 0),
            "Puzzle 1: correct\nPuzzle 2: correct\n"
        );
        assert_eq!(shell.out("puzzlec verify --puzzle 2 two.txt a", 0), "Puzzle 2: correct\n");
        shell.out("puzzlec verify --strict one.txt a", 1);
    }
    let short = shell.out("echo 1,2,4,3 3,4,2,1 4,3,1,2 2,1,3 | puzzlec verify one.txt -", 1);
    assert_eq!(short, "Puzzle 1: wrong: the answer has 15 cells, not 16\n");
}

#[test]
fn text_after_the_last_answer_is_one_fault() {
    let shell = Shell::new();
    let json = shell.write("a.txt", SMALL).out("puzzlec solve --json a.txt", 0);
    for answer in [RIGHT, &json] {
        shell.write("a", format!("{answer}\n{}", "that was all there is to say\n".repeat(5)));
        let said = shell.out("puzzlec verify a.txt a", 1);
        assert!(said.lines().count() == 2 && said.contains("text follows"), "{said}");
    }
}

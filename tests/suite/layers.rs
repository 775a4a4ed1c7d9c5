//! Boards with any mix of layers: their answers, JSON, pictures and hints.

use puzzlec::{Answers, HintStatus, Judgement, Options, Picture, Puzzle, Solution};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::shell::Shell;

const LAYERS: [&str; 11] = [
    "digit = { on = 'cells', values = '9..11' }",
    "shaded = { on = 'cells' }",
    "sign = { on = 'cells', values = '1..5', symbols = ['a', 'a-', '-', 'H', 'red'] }",
    "wet = { on = 'cells' }",
    "lamp = { on = 'cells', symbols = { '*' = 'lamp', '-' = 'dark cell' }, looks = ['lamp', 'blank'] }",
    "line = { on = 'links' }",
    "cable = { on = 'links', values = '0..2' }",
    "fence = { on = 'sides' }",
    "border = { on = 'borders' }",
    "bridge = { on = 'spans', values = '0..2' }",
    "secret = { on = 'cells', values = '1..4', hidden = true }",
];

const MIXED: &str = "format = 2
size = [2, 2]
givens = '''
1 2
2 1'''
[layers]
digit = { on = 'cells', values = '1..2' }
shaded = { on = 'cells' }
line = { on = 'links' }
border = { on = 'borders' }
secret = { on = 'cells', values = '1..4', hidden = true }
";

const ANSWER: &str = "Puzzle 1
1---2
|
2   1
shaded:
# -
- #
border:
+---+---+
|   |   |
+   +   +
|   |   |
+---+---+
";

fn read(text: &str) -> Puzzle {
    puzzlec::read(text).unwrap_or_else(|error| panic!("{text}\n{error}")).remove(0)
}

/// The puzzle in which all that a player has entered is given.
fn with_entries(puzzle: &Puzzle, progress: &str) -> Puzzle {
    puzzlec::hint(puzzle, &Options::default(), Some(progress)).unwrap().after(0)
}

fn solve(puzzle: &Puzzle) -> Solution {
    puzzlec::solve(puzzle, &Options::default()).unwrap().unwrap()
}

fn judge(puzzle: &Puzzle, mut answers: Answers) -> Judgement {
    puzzlec::judge(puzzle, &Options::default(), &answers.next_for(puzzle).unwrap()).unwrap()
}

/// The solution of `MIXED` that `ANSWER` shows.
fn mixed() -> (Puzzle, Solution) {
    let puzzle = read(MIXED);
    let rest = "line(A2,B2)=0 line(B1,B2)=0 border(B1,B2)=0 border(B2,B3)=0";
    let solution = solve(&with_entries(&with_entries(&puzzle, ANSWER), rest));
    (puzzle, solution)
}

/// A fact for every site. Borders run all the way down, so that none is loose.
fn random_facts(puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> String {
    let mut facts = Vec::new();
    for layer in puzzle.outline().layers {
        let cells =
            ["A", "B", "C"].iter().flat_map(|row| (1..=3).map(move |n| format!("{row}{n}")));
        let places: Vec<String> = match layer.joins {
            Some(_) => layer.edges.iter().map(|ends| ends.join(",")).collect(),
            None => cells.filter(|cell| !layer.fixed.contains(cell)).collect(),
        };
        for place in places {
            let symbol = match layer.name.as_str() {
                "border" => usize::from(place.matches('2').count() == 2),
                _ => rng.random_range(0..layer.symbols.len()),
            };
            let site = if layer.is_first { place } else { format!("{}({place})", layer.name) };
            facts.push(format!("{site}={}", layer.symbols[symbol].0));
        }
    }
    facts.join(" ")
}

#[test]
fn every_mix_of_layers_is_read_back_as_it_is_printed() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let pairs =
        LAYERS.iter().flat_map(|&a| LAYERS.map(|b| if a == b { vec![a] } else { vec![a, b] }));
    let all = (0..LAYERS.len()).map(|first| [&LAYERS[first..], &LAYERS[..first]].concat());
    for layers in pairs.chain(all).filter(|layers| layers[..] != LAYERS[10..]) {
        for holes in ["", "holes = 'C3'\n"] {
            let text = format!(
                "format = 2\nsize = 3\n{holes}marks = '''\no o o\n. . .\no o .'''\n\
                 [clue.post]\nmark = 'o'\nrules = []\n[layers]\n{}",
                layers.join("\n")
            );
            let blank = read(&text);
            let facts = random_facts(&blank, &mut rng);
            let puzzle = with_entries(&blank, &facts);
            let solution = solve(&puzzle);
            let answer = puzzle.answer(&solution);
            let judgement = judge(&puzzle, Answers::new(answer.as_bytes(), "").strict());
            assert_eq!(judgement, Judgement::Correct, "{text}\n{answer}");
            for progress in [&answer, &facts] {
                let hints = puzzlec::hint(&blank, &Options::default(), Some(progress)).unwrap();
                assert_eq!(hints.status, HintStatus::Solved, "{text}\n{progress}");
            }
            let mut shown = vec![answer, json!(solution).to_string()];
            let half = with_entries(&blank, &Vec::from_iter(facts.split(' ').step_by(2)).join(" "));
            for picture in [Picture::Svg, Picture::Text] {
                shown.push(puzzlec::draw(&half, None, picture).unwrap());
                shown.push(puzzlec::draw(&half, Some(&solution), picture).unwrap());
            }
            assert!(!shown.concat().contains("secret"), "{text}");
        }
    }
}

#[test]
fn each_further_layer_is_a_block_under_its_name() {
    let (puzzle, solution) = mixed();
    assert_eq!(puzzle.answer(&solution), ANSWER);
}

#[test]
fn a_block_that_is_missing_or_garbled_is_named() {
    let puzzle = read(MIXED);
    for (old, new, why) in [
        (
            "shaded:\n# -\n- #\n",
            "",
            "the layer `shaded` is missing: it goes under a line `shaded:`",
        ),
        ("border:", "borders:", "the layer `border` is missing: it goes under a line `border:`"),
        ("border:", "shaded:", "`shaded:` comes again on line 8"),
        ("- #\n", "-\n", "under `shaded:`, the answer has 3 cells, not 4"),
        ("- #\n", "- 7\n", "under `shaded:`, B2 cannot be `7`"),
        ("+   +   +", "+===+   +", "under `border:`, B1-B2 cannot be a double line"),
    ] {
        let answer = ANSWER.replace(old, new);
        assert_eq!(
            judge(&puzzle, Answers::new(answer.as_bytes(), "")),
            Judgement::Wrong(why.into())
        );
    }
    let tight = ANSWER.replace("# -\n- #", "#--#");
    assert_eq!(judge(&puzzle, Answers::new(tight.as_bytes(), "")), Judgement::Correct);
    assert_ne!(judge(&puzzle, Answers::new(tight.as_bytes(), "").strict()), Judgement::Correct);
}

#[test]
fn json_and_the_library_have_each_layer_that_is_not_hidden() {
    let (_, solution) = mixed();
    let json = json!(solution);
    let layers = json!({
        "digit": [["1", "2"], ["2", "1"]],
        "shaded": [["#", "-"], ["-", "#"]],
        "line": [["A1", "A2"], ["A1", "B1"]],
        "border": [["A2", "B2"], ["B2", "C2"]],
    });
    assert_eq!(json["layers"], layers);
    assert_eq!((&json["grid"], &json["lines"]), (&layers["digit"], &layers["line"]));
    assert_eq!(json["regions"], json!([["1", "2"], ["1", "2"]]));
    assert_eq!(json!(solution.layer("border")), layers["border"]);
    assert_eq!(solution.layer("secret"), None);
    let plain = solve(&read("format = 2\nsize = 2\nlayers.shaded = { on = 'cells' }"));
    assert_eq!(json!(plain).get("layers"), None);
}

#[test]
fn check_and_explain_tell_which_layer_is_open() {
    let text = "format = 2\nsize = 1\ngivens = '1'\n\
                [layers]\ndigit = { on = 'cells', values = '1..2' }\nshaded = { on = 'cells' }";
    let (puzzle, options) = (read(text), Options::default());
    let comparison = puzzlec::check(&puzzle, &options).unwrap().comparison(&options);
    assert!(comparison.starts_with("shaded:\nA ["), "{comparison}");
    let explanation = puzzlec::explain(&puzzle, &options).unwrap();
    assert!(explanation.to_string().starts_with("Still open in shaded: 1 cell\n  A1: # -\n"));
    assert!(explanation.add[0].words.ends_with(" shaded at A1"));
    let json = json!(explanation);
    assert_eq!(json["open"], json!({}));
    assert_eq!(json["open_layers"], json!({ "shaded": { "A1": ["#", "-"] } }));
}

#[test]
fn a_player_may_leave_blocks_out_and_has_not_finished_without_the_digits() {
    let puzzle = read(&MIXED.replace("2 1'''", "2 .'''"));
    let hint = |progress| puzzlec::hint(&puzzle, &Options::default(), Some(progress));
    assert_eq!(hint("shaded:\n# .\n. .").unwrap().status, HintStatus::Hint);
    assert_eq!(hint("line(A1,A2)=1").unwrap().status, HintStatus::Hint);
    assert_eq!(hint("B2=1").unwrap().status, HintStatus::Solved);
    let refusal = |progress| hint(progress).unwrap_err().to_string();
    assert!(refusal("shaded:\n# 7\n. .").contains("under `shaded:`, A2 cannot be `7`"));
    assert!(refusal("secret(A1)=1").contains("is no fact of this puzzle"));
}

#[test]
fn a_picture_has_all_layers_and_says_what_each_holds() {
    let (puzzle, solution) = mixed();
    let text = puzzlec::draw(&puzzle, Some(&solution), Picture::Text).unwrap();
    for part in ["┃▒▒1▒▒╋══2  ┃", "- shaded (▒): each cell is shaded or not", "- border: borders"]
    {
        assert!(text.contains(part), "{text}");
    }
    let svg = puzzlec::draw(&puzzle, Some(&solution), Picture::Svg).unwrap();
    for part in ["shaded (grey)", "line (blue)", "border (orange)", "M48 0L48 48", "M24 24L72 24"] {
        assert!(svg.contains(part), "{part}: {svg}");
    }
}

#[test]
fn a_declared_layer_is_drawn_by_its_looks_and_not_by_its_nouns() {
    let is_lit = |noun: &str, look: &str| {
        let puzzle = read(&format!(
            "format = 2\nsize = 1\ngivens = 'o'\n[layers.thing]\non = 'cells'\n\
             symbols = {{ o = '{noun}', '-' = 'gap' }}\nlooks = ['{look}', 'blank']"
        ));
        puzzlec::draw(&puzzle, None, Picture::Svg).unwrap().contains("#ffe066")
    };
    assert!(is_lit("Lampe", "lamp") && !is_lit("lamp", "text"));
}

#[test]
fn the_last_look_serves_for_further_values() {
    let drawn = |looks: &str| {
        let puzzle = read(&format!(
            "format = 2\nsize = [1, 3]\ngivens = '0 1 2'\n\
             layers.digit = {{ on = 'cells', values = '0..width - 1', looks = [{looks}] }}"
        ));
        puzzlec::draw(&puzzle, None, Picture::Svg).unwrap()
    };
    assert_eq!(drawn("'blank', 'text'"), drawn("'blank', 'text', 'text'"));
    assert_ne!(drawn("'blank', 'text'"), drawn("'text'"));
}

#[test]
fn a_hint_calls_a_yes_by_the_name_of_its_layer() {
    let text = "format = 2\nsize = [1, 2]\ngivens = '# .'\nlayers.wet = { on = 'cells' }\n\
                rules = [{ rule = 'distinct', each = 'row' }]";
    let hints = puzzlec::hint(&read(text), &Options::default(), None).unwrap();
    assert_eq!(hints.steps[0].conclusion, "A2 is not wet.");
}

#[test]
fn a_layer_says_what_it_is_on_in_the_words_of_a_file() {
    for (family, on) in [
        ("latin", "cells"),
        ("masyu", "links"),
        ("slitherlink", "sides"),
        ("fillomino", "borders"),
        ("slant", "diagonals"),
    ] {
        let puzzles = puzzlec::read(&format!("extends = '{family}'\nsize = 3")).unwrap();
        assert_eq!(puzzles[0].layers()[0].on, on, "{family}");
    }
}

#[test]
fn the_commands_carry_all_layers() {
    let shell = Shell::new();
    shell.write("mixed.toml", MIXED);
    shell.out("puzzlec solve mixed.toml | puzzlec verify --strict mixed.toml -", 0);
    let book = shell.out("puzzlec draw mixed.toml --answers -o book.html && cat book.html", 0);
    assert!(book.contains("Border (orange)"), "{book}");
    shell.write("family.toml", "format = 2\nsize = 2\n[layers]\ndigit = { on = 'cells', values = '1..2' }\nwet = { on = 'cells' }");
    assert!(shell.out("echo 1221 | puzzlec solve --family family.toml", 0).contains("\nwet:\n"));
}

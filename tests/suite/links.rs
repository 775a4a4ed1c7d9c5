//! f-puzzles and SudokuPad links, and the text of a samurai.

use puzzlec::{Format, Options};
use rand::RngExt;
use serde_json::{Value, json};

use crate::named_clues::cookbook;
use crate::shell::{Shell, data};
use crate::solutions::{all, only, rng};

fn link(keys: Value) -> String {
    let mut json = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    json.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    format!("https://f-puzzles.com/?load={}\n", lz_str::compress_to_base64(&json.to_string()))
}

fn convert(text: &str, format: Format) -> String {
    puzzlec::convert(&[only(text)], format).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn json_in(link: &str) -> Value {
    let units = lz_str::decompress_from_base64(link.split_once("load=").unwrap().1).unwrap();
    serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
}

#[track_caller]
fn assert_same(one: &str, other: &str) {
    let solutions = |text| all(&only(text), &Options::default());
    assert_eq!(solutions(one), solutions(other), "{one}\n{other}");
}

fn small(clues: &str) -> String {
    format!("extends = 'sudoku'\nsize = 4\nclues = [{clues}]")
}

#[test]
fn each_form_of_item_is_read_as_the_format_means_it() {
    for (keys, clues) in [
        (json!({ "diagonal+": true, "antiking": false }), "'rising diagonal'"),
        (
            json!({ "killercage": [{ "cells": ["R1C2", "R2C3"], "value": "0" }] }),
            "{ rule = 'distinct', cells = 'A2 B3' }",
        ),
        (
            json!({ "difference": [{ "cells": ["R1C1", "R1C2"], "value": "2" }] }),
            "{ rule = 'difference', cells = 'A1 A2', equals = 2 }",
        ),
        (
            json!({ "xv": [{ "cells": ["R1C1", "R1C2"], "value": "v" }, { "cells": ["R2C1", "R2C2"] }] }),
            "{ clue = 'V', cells = 'A1 A2' }",
        ),
        (
            json!({ "arrow": [{ "cells": ["R2C2"], "lines": [["R2C2", "R3C3"], ["R2C2", "R1C3", "R1C4"], ["R2C2"]] }] }),
            "{ clue = 'arrow', cells = 'B2 C3' }, { clue = 'arrow', cells = 'B2 A3 A4' }",
        ),
        (
            json!({ "xsum": [{ "cell": "R5C2", "value": 7 }, { "cell": "R0C1" }] }),
            "{ clue = 'x-sum', cells = 'D2:A2', value = 7 }",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R3C0", "value": "0" }] }),
            "{ clue = 'sandwich', cells = 'C1:C4', value = 0 }",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R4C5", "direction": "UL", "value": "6" }] }),
            "{ rule = 'sum', cells = 'C4 B3 A2', equals = 6 }",
        ),
        (
            json!({ "clone": [{ "cells": ["R1C1", "R2C3"], "cloneCells": ["R2C3", "R3C2"] }] }),
            "{ clue = 'clone', cells = 'A1 B3' }, { clue = 'clone', cells = 'B3 C2' }",
        ),
        (json!({ "cage": [{ "cells": [], "value": "antiknight: true" }] }), "'anti-knight'"),
        (json!({ "metadata": { "antiknight": true, "antiking": false } }), "'anti-knight'"),
        (json!({ "littlekillersum": [{ "cell": "R0C0", "direction": "DR", "value": "0" }] }), ""),
        (json!({ "xsum": [{ "cell": "R0C1", "value": "0" }] }), ""),
        (json!({ "skyscraper": [{ "cell": "R0C1", "value": 0 }] }), ""),
        (json!({ "arrow": [{ "cells": ["R1C1"] }] }), ""),
        (
            json!({ "quadruple": [{ "cells": ["R1C2", "R1C3", "R2C2", "R2C3"], "values": ["?", 1] }] }),
            "{ clue = 'quadruple', cells = 'A2:B3', value = 1 }",
        ),
    ] {
        assert_same(&link(keys), &small(clues));
    }
}

#[test]
fn a_players_digit_is_no_given_and_a_region_overrides_its_box() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0] = vec![
        json!({ "value": 1, "given": true }),
        json!({ "value": 2 }),
        json!({ "region": 0 }),
        json!({ "givenPencilMarks": [2, 3] }),
    ];
    grid[1][1] = json!({ "region": 1 });
    let typed = "extends = 'jigsaw'\nregions = '''\naaab\nabbb\nccdd\nccdd'''\nclues = [{ rule = 'is', cells = 'A1', one_of = 1 }, { rule = 'is', cells = 'A4', one_of = [2, 3] }]";
    assert_same(&link(json!({ "grid": grid })), typed);
    assert_same(&convert(typed, Format::FPuzzles), typed);
}

#[test]
fn every_clue_goes_through_both_kinds_of_link() {
    let plain = [
        "{ rule = 'sum', cells = 'A3 B4', equals_cell = 'B2' }",
        "{ rule = 'increasing', cells = 'A1 B2 B3' }",
        "{ rule = 'distinct', each = 'main diagonal' }",
        "{ rule = 'visible', cells = 'A4:A1', equals = 2 }",
        "{ clue = 'quadruple', cells = 'A2:B3', value = [1, '?'] }",
    ];
    let others = [data("killer.toml"), "extends = 'latin'\nsize = 4".into()];
    let clues = cookbook().into_iter().map(|row| row.1).chain(plain.map(String::from));
    for text in clues.map(|clue| small(&clue)).chain(others) {
        for format in [Format::FPuzzles, Format::SudokuPad] {
            let link = convert(&text, format);
            assert_same(&link, &text);
            assert_eq!((only(&link).format(), only(&link).prose()), (format, None));
            assert!(only(&link).warnings().is_empty(), "{text}");
        }
    }
}

#[test]
fn a_link_has_the_twins_the_rules_in_words_and_the_setters_own_words() {
    let text =
        small("{ clue = 'renban', cells = 'A1 B2' }") + "\nauthor = 'é😀'\nprose = 'Mind the gap.'";
    let written = convert(&text, Format::FPuzzles);
    let json = json_in(&written);
    assert_eq!(json["renban"], json!([{ "lines": [["R1C1", "R2C2"]] }]));
    assert_eq!(json["line"][0]["fromConstraint"], "Renban");
    assert!(json["ruleset"].as_str().unwrap().ends_with("in any order.\nMind the gap."));
    assert!(
        convert(&written, Format::Toml).contains("author = \"é😀\"\nprose = \"Mind the gap.\"")
    );
    let shell = Shell::new();
    shell.write("a.toml", small("{ rule = 'product', cells = 'A1 A2', equals = 6 }"));
    shell.says("puzzlec convert --to sudokupad a.toml", 2, "cannot hold product 6 in A1 A2");
}

#[test]
fn a_link_is_read_however_it_was_pasted() {
    let link = convert(&data("killer.toml"), Format::FPuzzles);
    let data = link.trim().split_once("load=").unwrap().1;
    assert!(data.contains('+'));
    for pasted in [
        format!(
            "Monday's puzzle\r\n[play](https://sudokupad.app/sudoku/fpuzzles{data}) by noon\r\n"
        ),
        format!("https://beta.sudokupad.app/?puzzleid=fpuz{}&setting=1", data.replace('+', "%2B")),
        format!("f-puzzles.com/?load={} a title", data.replace('+', " ")),
        format!("https://sudokupad.app/?setting-nogrid=1&puzzleid=fpuzzles{data}"),
        format!("https://www.f-puzzles.com/index.html?load={data}."),
        format!("https://f-puzzles.com/?utm_source=a&load={data}&utm_medium=b"),
        data.to_owned(),
    ] {
        assert_eq!(convert(&pasted, Format::FPuzzles), link, "{pasted}");
    }
}

#[test]
fn a_rule_that_may_be_only_in_words_or_drawings_is_noted() {
    let shell = Shell::new();
    shell.write("a.txt", link(json!({ "ruleset": "Corners are prime." })));
    for (command, status) in [("check", 1), ("explain", 0), ("solve", 0), ("count", 0)] {
        shell.says(&format!("puzzlec {command} a.txt"), status, "rules in words");
    }
    shell.write("a.txt", link(json!({ "line": [{ "lines": [["R1C1", "R1C2"]] }] })));
    shell.says("puzzlec solve a.txt", 0, "lines that state no rule");
    shell.write("a.txt", link(json!({ "killercage": [{ "cells": ["R1C1"], "value": "<3" }] })));
    shell.says("puzzlec solve a.txt", 0, "cages with words");
    let line = json!({ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" });
    for (keys, words) in [
        (json!({ "killercage": [{ "cells": ["R1C1"], "value": "sum: 5" }] }), "cages with words"),
        (json!({ "cage": [{ "value": "rules: No threes." }] }), "rules in words"),
        (json!({ "metadata": { "rules": "No threes." } }), "rules in words"),
        (json!({ "metadata": { "rules": ["No threes.", "No fours."] } }), "rules in words"),
        (json!({ "ruleset": ["No threes."] }), "rules in words"),
        (json!({ "metadata": { "norowcol": true } }), "settings that are not known: `norowcol`"),
        (json!({ "cage": [{ "value": "antiking: maybe" }] }), "not known: `antiking`"),
        (json!({ "line": [line] }), "lines that state no rule"),
    ] {
        shell.write("a.txt", link(keys)).says("puzzlec solve a.txt", 0, words);
    }
}

#[test]
fn a_twin_stands_for_a_constraint_only_where_that_is() {
    let (here, there) = (json!([["R1C1", "R1C2"]]), json!([["R3C1", "R3C2"]]));
    let old = |lines: &Value| json!({ "lines": lines, "isNewConstraint": true });
    let tagged = |lines: &Value| json!({ "lines": lines, "fromConstraint": "Renban" });
    let circle = |cell| json!([{ "cells": [cell], "fromConstraint": "Renban" }]);
    for (key, drawings, warnings) in [
        ("line", json!([old(&json!([["r1c2", "r1c1"]]))]), 0),
        ("line", json!([old(&here), old(&there)]), 1),
        ("line", json!([old(&here), old(&here)]), 1),
        ("line", json!([tagged(&there)]), 1),
        ("circle", circle("R1C1"), 0),
        ("circle", circle("R3C1"), 1),
    ] {
        let puzzle = only(&link(json!({ "renban": [{ "lines": here }], key: drawings })));
        assert_eq!(puzzle.warnings().len(), warnings, "{drawings}");
    }
}

#[test]
fn a_whisper_shows_a_number_of_its_own() {
    let whisper =
        |value| small(&format!("{{ clue = 'whisper', cells = 'A1 A2', value = {value} }}"));
    let written = convert(&whisper(3), Format::FPuzzles);
    let text = &json_in(&written)["text"][0];
    assert_eq!((&text["value"], &text["cells"]), (&json!("3"), &json!(["R1C1", "R1C2"])));
    assert!(only(&written).warnings().is_empty());
    assert!(json_in(&convert(&whisper(2), Format::FPuzzles))["text"].is_null());
}

#[test]
fn a_bad_link_is_named_and_the_next_is_solved() {
    let (shell, good) = (Shell::new(), link(json!({})));
    for (bad, words) in [
        (link(json!({ "fortress": [{}] })), "unknown constraint `fortress`"),
        (link(json!({ "negative": ["difference"] })), "unknown negative constraint"),
        (link(json!({ "odd": [{ "cell": "R9C1" }] })), "R9C1 off the board"),
        (link(json!({ "size": 5 })), "no grid of 5×5"),
        (link(json!({ "size": 900 })), "limit"),
        (format!("{}\n", &good[..good.len() - 9]), "cut short"),
        ("https://f-puzzles.com/?id=y4ucz9fl\n".into(), "export the long link"),
        ("https://sudokupad.app/sclN4IgxgpgNlDOIC4DaoDGA\n".into(), "SudokuPad's own format"),
        ("https://sudokupad.app/?puzzleid=ctcN4IgxgpgNlDOIC4DaoDGA\n".into(), "own format"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9g\n".into(), "a SudokuMaker link"),
        ("https://swaroopg92.github.io/penpa-edit/#m=edit&p=vdA9\n".into(), "a Penpa link"),
        (format!("https://f-puzzles.com/?load={}\n", "A".repeat(16_001)), "limit of 16000"),
    ] {
        let done = shell.write("a.txt", bad + &good).run("puzzlec count a.txt");
        assert!(done.status == 2 && done.err.contains(words), "{words}: {done:?}");
        assert_eq!(done.out, "Puzzle 2: 288\n");
    }
}

#[test]
fn the_link_that_expands_most_is_refused_within_a_gigabyte() {
    // Each code names the entry that it is itself defining, which is one longer than the last.
    let mut bits = vec![0, 0, 1, 0, 0, 0, 0, 1, 1, 0];
    for code in 4_usize..7_900 {
        bits.extend((0..=code.ilog2()).map(|place| code >> place & 1));
    }
    bits.extend([0, 1].into_iter().chain([0; 24]));
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digit = |bits: &[usize]| char::from(digits[bits.iter().fold(0, |all, bit| 2 * all + bit)]);
    let data: String = bits.chunks_exact(6).map(digit).collect();
    assert!((15_000..=16_000).contains(&data.len()), "{}", data.len());
    let shell = Shell::new();
    shell.write("a.txt", format!("https://f-puzzles.com/?load={data}"));
    shell.says("ulimit -d 1000000; puzzlec solve a.txt", 2, "limit of 1 MB");
}

#[test]
fn a_link_with_any_value_anywhere_is_a_puzzle_or_a_message() {
    fn mangle(json: &mut Value, rng: &mut crate::solutions::Rng) {
        let odd = [
            json!(null),
            json!(-1),
            json!("R0C0"),
            json!("R2C2"),
            json!([]),
            json!([[]]),
            json!({}),
            json!(1e99),
            json!("99999999999"),
        ];
        match json {
            _ if rng.random_bool(0.04) => *json = odd[rng.random_range(0..odd.len())].clone(),
            Value::Array(items) => items.iter_mut().for_each(|item| mangle(item, rng)),
            Value::Object(keys) => {
                keys.iter_mut().filter(|key| key.0 != "grid").for_each(|key| mangle(key.1, rng))
            }
            _ => {}
        }
    }
    let (rng, mut refused) = (&mut rng(1), 0);
    for (_, clue) in cookbook() {
        let json = json_in(&convert(&small(&clue), Format::FPuzzles));
        for _ in 0..40 {
            let mut json = json.clone();
            json.as_object_mut().unwrap().values_mut().for_each(|value| mangle(value, rng));
            match puzzlec::read(&link(json)) {
                Ok(puzzles) => {
                    puzzlec::solve(&puzzles[0], &Options::default()).unwrap();
                    puzzlec::draw(&puzzles[0], None, puzzlec::Picture::Svg).unwrap();
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!((100..1500).contains(&refused), "{refused}");
}

#[test]
fn a_samurai_is_read_however_its_gaps_are_written() {
    let (shell, text) = (Shell::new(), data("samurai.txt"));
    let each_cell = |separator: &str, blank: &str, gap: &str| -> String {
        let cell = |sign: char| sign.to_string().replace('.', gap).replace('0', blank);
        text.lines()
            .map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator) + "\r\n")
            .collect()
    };
    for typed in [
        each_cell("", ".", " "),
        each_cell(" ", ".", "."),
        each_cell(",", "", ""),
        each_cell("", "0", ""),
    ] {
        let answer = shell.write("a.txt", format!("Sunday\n{typed}")).out("puzzlec solve a.txt", 0);
        assert_eq!(answer, data("samurai.out"), "{typed}");
    }
    shell.out("puzzlec verify data/samurai.txt data/samurai.out", 0);
    assert_eq!(
        shell.out("puzzlec convert --to toml data/samurai.txt | puzzlec convert --to samurai", 0),
        text
    );
    shell.says("sed 15s/./11/ data/samurai.txt | puzzlec solve", 2, "does not fit row 15");
    shell.says("sed 21d data/samurai.txt | puzzlec solve", 2, "has 20 rows");
}

//! Random formulas on tiny boards. The solutions of their clauses must be just the answers that the
//! interpreter accepts.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{accepted, answers, read};
use crate::solutions::{Rng, cell_name, rng, seeds};

/// A board, and a number for each cell, some cells, some pairs and a terrain that depend on its answer.
struct Setting {
    keys: &'static str,
    layers: &'static str,
    number: &'static str,
    some: &'static str,
    pairs: &'static str,
    terrain: &'static str,
}

const ON_CELLS: Setting =
    Setting { keys: "", layers: "", number: "x[@]", some: "x", pairs: "within(x)", terrain: "x" };

const ON_LINES: Setting = Setting {
    number: "sum(x[links_at(@)])",
    some: "[c for c in cells if any(x[links_at(c)])]",
    pairs: "x",
    ..ON_CELLS
};

const SETTINGS: [Setting; 10] = [
    Setting { keys: "size = 2", layers: "x = { on = 'cells', values = '0..2' }", ..ON_CELLS },
    Setting { keys: "size = 2", layers: "x = { on = 'cells', values = [1, 2, 5] }", ..ON_CELLS },
    Setting { keys: "size = [2, 4]", layers: "x = { on = 'cells' }", ..ON_CELLS },
    Setting { keys: "size = 3\nholes = 'B2 C3'", layers: "x = { on = 'cells' }", ..ON_CELLS },
    Setting {
        keys: "size = [2, 3]\nholes = 'B3 A3'",
        layers: "x = { on = 'cells', values = '-1..1' }",
        ..ON_CELLS
    },
    Setting {
        keys: "size = 2",
        layers: "x = { on = 'cells', values = '1..2' }\ny = { on = 'cells' }",
        some: "y",
        terrain: "(cells - y)",
        ..ON_CELLS
    },
    Setting { keys: "size = [2, 3]", layers: "x = { on = 'links' }", ..ON_LINES },
    Setting { keys: "size = 2", layers: "x = { on = 'links', values = '0..2' }", ..ON_LINES },
    Setting { keys: "size = [2, 3]", layers: "x = { on = 'borders' }", ..ON_LINES },
    Setting {
        keys: "size = [2, 1]\nholes = 'B1'",
        layers: "x = { on = 'sides' }",
        number: "count(x[@, go(@, e, 1)] for e in directions)",
        terrain: "cells",
        ..ON_LINES
    },
];

/// In a pattern, each capital after a `$` stands for a phrase of one type, and `$v` for a new variable.
/// A small letter is the same type where that variable is bound. The first line of each needs no other.
const NUMBERS: [&[&str]; 2] = [
    &["$X", "$X", "$X", "0", "1", "2", "3", "$C.row", "$C.column"],
    &[
        "($N + $N)",
        "($N - $N)",
        "($N * $N)",
        "($N / $N)",
        "($N % $N)",
        "abs($N)",
        "min($N, $N)",
        "($N if $T else $N)",
        "sum($M)",
        "min($M)",
        "max($M)",
        "first($M)",
        "count($M)",
        "lead($M)",
        "size($M)",
        "$M[$N]",
        "$M[-1]",
        "size($L)",
        "size($P)",
        "size(area($C, $W))",
        "size(areas($A, $S))",
        "distance($C, $C)",
        "$T",
    ],
];

const TRUTHS: [&[&str]; 2] = [
    &["($X > 0)", "($X == $X)", "($X < $X)", "($X != 1)"],
    &[
        "($N == $N)",
        "($N != $N)",
        "($N < $N)",
        "($N >= $N)",
        "($N <= $N <= $N)",
        "($T and $T)",
        "($T or $T)",
        "($T == $T)",
        "(not $N)",
        "($N in $M)",
        "($C in $L)",
        "($C == $C)",
        "(($C, $C) in $P)",
        "($M == $M)",
        "($L != $L)",
        "all($t for $v in $L)",
        "any($M)",
        "distinct($M)",
        "distinct($L)",
    ],
];

const CELLS: [&[&str]; 2] = [
    &["$B", "$B", "$B", "A1", "B1", "cells[-1]"],
    &[
        "$B",
        "$B",
        "$B",
        "first($L)",
        "($L + [])[$N]",
        "($C if $T else $C)",
        "go($C, $D, $X)",
        "first($P)[0]",
    ],
];

const LISTS_OF_CELLS: [&[&str]; 2] = [
    &["cells", "$O", "neighbours($C)", "ray($C, $D)", "rows[0]"],
    &[
        "[$v for $v in $L if $t]",
        "[$c for $v in $L]",
        "($L + $L)",
        "($L - $L)",
        "$L[1:]",
        "$L[:-1]",
        "[$C, $C]",
        "area($C, $W)",
        "area($L, $L)",
        "area($C, $P)",
        "($L if $T else $L)",
    ],
];

const LISTS_OF_NUMBERS: [&[&str]; 2] = [
    &["[$X, $X]", "[$x for $v in $L]", "[1]", "[1, 2]", "(0..2)"],
    &[
        "[$n for $v in $L]",
        "[$x for $v in $L if $t]",
        "runs($M)",
        "($M + $M)",
        "($M - $M)",
        "$M[1:3]",
        "[a - b for a, b in steps($M)]",
        "[a == b for a, b in pairs($M)]",
    ],
];

const LISTS_OF_PAIRS: [&[&str]; 2] = [
    &["$E", "$E", "links", "links_at($C)"],
    &["steps($L)", "pairs($L)", "($P - $P)", "within($L)"],
];

const SHAPES: [&str; 5] =
    ["rectangles", "blocks(1, 2)", "polyominoes(3)", "polyominoes(1)", "copies([A1, B1])"];

const DEMANDS: [&str; 14] = [
    "$T",
    "$T",
    "$T",
    "$T and $T",
    "for $v in $L: $t",
    "for $v in $L if $t: $t",
    "if $T: distinct($M)",
    "runs($M) == $M",
    "connected($L)",
    "if $T: connected($L, $P)",
    "connected($P)",
    "loop($P)",
    "if $T: forest($P)",
    "made_of($A, $S)",
];

/// What a clue may say of its `value`, which is a list with a `?` in it.
const CLUES: [&str; 6] = [
    "$M == value",
    "runs($M) == value",
    "value[0] < $N or $N == value[0]",
    "for $v in $L: $n != value[0] and $n <= value[-1]",
    "$N in value and $T",
    "count($n >= value[0] for $v in $L) == 1",
];

struct Writer<'a> {
    rng: Rng,
    setting: &'a Setting,
    bound: Vec<String>,
}

impl Writer<'_> {
    fn pick(&mut self, patterns: &[&'static str]) -> &'static str {
        patterns.choose(&mut self.rng).unwrap()
    }

    fn fill(&mut self, pattern: &str, depth: usize) -> String {
        let variable = format!("c{}", self.bound.len());
        let mut pieces = pattern.split('$');
        let mut text = pieces.next().unwrap().to_owned();
        for (letter, rest) in pieces.map(|piece| (piece.as_bytes()[0], &piece[1..])) {
            let outer = self.bound.len();
            self.bound.extend(Some(variable.clone()).filter(|_| letter.is_ascii_lowercase()));
            text += &self.phrase(letter.to_ascii_uppercase(), depth);
            self.bound.truncate(outer);
            text += rest;
        }
        text
    }

    fn phrase(&mut self, letter: u8, depth: usize) -> String {
        let setting = self.setting;
        let patterns = match letter {
            b'V' => return self.bound.last().unwrap().clone(),
            b'B' => return self.bound.choose(&mut self.rng).map_or("A1".into(), String::clone),
            b'D' => return self.pick(&["up", "right", "right", "down", "down", "left"]).into(),
            b'S' => return self.pick(&SHAPES).into(),
            b'X' => return setting.number.replace('@', &self.phrase(b'C', depth / 2)),
            b'O' => return setting.some.into(),
            b'E' => return setting.pairs.into(),
            b'W' => return setting.terrain.into(),
            b'A' if setting.layers.contains("links") => return setting.some.into(),
            b'A' => return setting.terrain.into(),
            b'N' => NUMBERS,
            b'T' => TRUTHS,
            b'C' => CELLS,
            b'L' => LISTS_OF_CELLS,
            b'M' => LISTS_OF_NUMBERS,
            _ => LISTS_OF_PAIRS,
        };
        let goes_on = depth > 0 && self.rng.random_bool(0.7);
        let pattern = self.pick(patterns[usize::from(goes_on)]);
        self.fill(pattern, if goes_on { depth - 1 } else { 0 })
    }
}

fn blank(setting: &Setting) -> String {
    format!("format = 2\n{}\n[layers]\n{}\n", setting.keys, setting.layers)
}

/// A puzzle that has one random rule or clue.
fn random_puzzle(seed: u64, setting: &'static Setting) -> String {
    let mut writer = Writer { rng: rng(seed), setting, bound: Vec::new() };
    let depth = writer.rng.random_range(1..=3);
    if writer.rng.random_bool(0.15) {
        let (value, holds) = (writer.pick(&["?", "?,?", "1,?", "?,2"]), writer.pick(&CLUES));
        let clue = format!("[clue.k]\nholds = \"{}\"", writer.fill(holds, depth - 1));
        format!("clues = [{{ clue = 'k', value = '{value}' }}]\n{}{clue}", blank(setting))
    } else {
        let demand = writer.pick(&DEMANDS);
        format!("{}[rules]\nit = \"{}\"", blank(setting), writer.fill(demand, depth))
    }
}

#[test]
fn the_clauses_of_a_formula_have_the_solutions_that_the_interpreter_accepts() {
    let all_answers = SETTINGS.each_ref().map(|setting| answers(&read(&blank(setting))));
    let (seeds, mut telling) = (seeds(1000), 0);
    for (seed, (setting, all)) in (0..seeds).zip(SETTINGS.iter().zip(&all_answers).cycle()) {
        let text = random_puzzle(seed, setting);
        let puzzle = read(&text);
        let expected = accepted(&puzzle, all);
        super::assert_solutions(&puzzle, &expected, &text);
        telling += u64::from((1..all.len()).contains(&expected.len()));
    }
    assert!(telling > seeds / 4, "only {telling} formulas hold of some answers and not of others");
}

#[test]
fn the_hints_for_a_formula_lose_no_solution() {
    let (seeds, mut steps, options) = (seeds(1000), 0, puzzlec::Options::default());
    for (seed, setting) in (0..seeds).zip(SETTINGS.iter().cycle()) {
        let text = random_puzzle(seed, setting);
        let (puzzle, mut rng) = (read(&text), rng(seed));
        let outline = puzzle.outline();
        // A player's entries, right or wrong, give the rule something to bite on.
        let mut facts = Vec::new();
        for layer in &outline.layers {
            let cells =
                (0..outline.rows * outline.columns).map(|cell| cell_name(cell, outline.columns));
            let places: Vec<String> = match layer.joins {
                Some(_) => layer.edges.iter().map(|ends| ends.join(",")).collect(),
                None => cells.filter(|cell| !layer.fixed.contains(cell)).collect(),
            };
            for place in places {
                let symbol = &layer.symbols.choose(&mut rng).unwrap().0;
                let site = if layer.is_first { place } else { format!("{}({place})", layer.name) };
                // One line of two is read as at least one, which no given can say.
                let is_vague = layer.joins.is_some() && layer.symbols.len() > 2 && symbol == "1";
                if rng.random_bool(0.4) && !is_vague {
                    facts.push(format!("{site}={symbol}"));
                }
            }
        }
        let hints = puzzlec::hint_all(&puzzle, &options, Some(&facts.join(" "))).unwrap();
        let (before, after) = (hints.after(0), hints.after(hints.steps.len()));
        assert!(answers(&before) == answers(&after), "{text}\n{facts:?}\n{hints}");
        steps += hints.steps.len() as u64;
    }
    assert!(steps > seeds / 20, "only {steps} steps were told");
}

//! Each word on a worked example. A formula is true there, and its denial is not, to the interpreter
//! and to the clauses alike.

use puzzlec::{Judgement, Options, Verdict};

use super::{answers, assert_solutions, read};
use crate::shell::Shell;

/// The first two rules leave one answer.
const BOARD: &str = r#"format = 2
regions = """
a a b
a . b
c c b"""
holes = "B2"
marks = """
. . 7
. . .
? . ."""
[clue.number]
mark = "N"
[layers]
digit = { on = "cells", values = "0..3" }
shaded = { on = "cells" }
line = { on = "links" }
[define]
"twice(n)" = "2 * n"
[rules]
digits = "digit[cells] == [1, 2, 3, 0, 2, 3, 1, 1]"
others = "shaded == [A1, A2, B3, C3] and line == [(A1, A2), (A2, A3), (B1, C1)]"
"#;

const TRUTHS: &str = "
    7 / 2 == 3 and -7 / 2 == -4 and 7 / 0 == 0 and -7 % 3 == 2 and 7 % 0 == 0 and abs(2 - 5) == 3
    digit[A3] / -digit[A2] == -2 and digit[A3] / digit[B1] == 0 and digit[A2] * digit[A3] == 6
    (2 and 3) == 1 and (0 or 5) == 1 and (not 2) == 0 and (1 < 2) + (2 < 3) == 2
    1 < digit[A2] < 3 and digit[A1] in 1..2 and 5 not in digit[cells] and 1 + 1..2 * 2 == [2, 3, 4]
    (digit[A1] if shaded[A3] else digit[A3]) == 3 and twice(digit[A2]) == 4
    digit[B2] == 0 and digit[at(0, 9)] == 0 and line[A2, A1] and not line[A1, A3]
    [5, 6, 7][1] == 6 and [5, 6, 7][-1] == 7 and [5][3] == 0 and [5, 6, 7][1:] == [6, 7]
    [1, 2, 1, 3] - [1] == [2, 3] and [1] + [2] == [1, 2] and [A1][1] not in cells
    size(cells) == 8 and size(links) == 8 and size(sides) == 24 and size(rectangles) == 20
    rows[1] == [B1, B3] and columns[1] == [A2, C2] and blocks(2, 2) == [] and size(blocks(1, 3)) == 2
    regions == [[A1, A2, B1], [A3, B3, C3], [C1, C2]] and region(C2) == [C1, C2] and region(B2) == []
    walls == [(A2, A3), (B1, C1), (C2, C3)] and (A3, A2) in walls
    marks == [A3, C1] and marks.number == marks and A3.value == 7 and not C1.known and C1.value == 0
    B3.row == 2 and B3.column == 3 and distance(A1, C2) == 3 and height == 3 and width == 3
    neighbours(A2) == [A1, A3] and links_at(A1) == [(A1, A2), (A1, B1)] and size(around(A1)) == 8
    ray(A2, down) == [B2, C2] and stretch(A2, down) == [] and go(A1, right, 2) == A3 and opposite(up) == down
    count(digit[cells]) == 7 and sum(digit[shaded]) == 6 and min(digit[rows[0]]) == 1 and max(2, 5) == 5
    min([]) == 0 and max(digit[c] for c in shaded if c.row > 3) == 0 and first(digit[unshaded]) == 3
    all(shaded[[A1, A2]]) and any(shaded[rows[2]]) and lead(digit[cells]) == 3 and times(1, digit[cells]) == 3
    distinct(digit[rows[0]]) and not distinct(digit[shaded]) and distinct(shaded)
    runs(digit[cells]) == [6, 7] and runs(shaded[cells]) == [2, 1, 1] and values(digit) == 0..3
    steps(shaded) == [(A1, A2), (A2, B3), (B3, C3)] and size(pairs(shaded)) == 6
    area(A1, shaded) == [A1, A2] and area(A3, shaded) == [] and size(area(neighbours(A3), shaded)) == 4
    area(A1, line) == [A1, A2, A3] and areas(shaded, rectangles) == [[A1, A2], [B3, C3]]
    within(shaded) == [(A1, A2), (B3, C3)] and degree(A2) == 2 and arm(A1, right) == 2
    size(polyominoes(2)) == 8 and size(copies([A1, A2, B1])) == 4 and shape([A1, A2]) == shape([B3, C3])
    offsets([B1, C2]) == [[0, 0], [1, 1]] and size(points) == 16 and size(outside) == 16
    shaded[A1] == '#' and [c for c in cells if digit[c] == 3] == [A3, C1]
";

/// The demands that hold of that answer, and some that do not.
const DEMANDS: [(&str, bool); 12] = [
    ("connected(shaded + [A3])", true),
    ("connected(shaded)", false),
    ("connected([])", true),
    ("connected(line)", false),
    ("connected([A1, A3], line + [(A1, A3)])", true),
    ("forest(line)", true),
    ("forest(links)", false),
    ("loop(links)", true),
    ("loop(links - line)", false),
    ("made_of(shaded, polyominoes(2))", true),
    ("made_of(unshaded, rectangles)", false),
    ("if shaded[A3]: loop(line)", true),
];

#[track_caller]
fn assert_judged(formula: &str, is_true: bool) {
    let answer = answers(&read(BOARD));
    assert_eq!(answer.len(), 1);
    let text = format!("{BOARD}it = \"{formula}\"");
    let expected = if is_true { answer.clone() } else { Default::default() };
    assert_eq!(super::accepted(&read(&text), &answer), expected, "{formula}");
    assert_solutions(&read(&text), &expected, formula);
}

#[test]
fn each_word_means_what_the_manual_says() {
    for formula in TRUTHS.lines().map(str::trim).filter(|line| !line.is_empty()) {
        assert_judged(formula, true);
        assert_judged(&format!("not ({formula})"), false);
    }
    DEMANDS.iter().for_each(|&(formula, is_true)| assert_judged(formula, is_true));
}

const PATH: &str = r#"format = 2
size = [1, 4]
[layers]
shaded = { on = "cells" }
rank = { on = "cells", values = "1..2", hidden = true }
[rules]
"ranks rise along a shaded run" = "for a, b in within(shaded): rank[a] < rank[b]"
"#;

#[test]
fn a_hidden_layer_is_no_part_of_the_answer() {
    let puzzle = read(PATH);
    assert_eq!(answers(&puzzle).len(), 13);
    let one = read(&format!("{PATH}it = 'shaded == [A1, A2]'"));
    assert!(matches!(puzzlec::check(&one, &Options::default()), Ok(Verdict::Unique(_))));
    let judge = |answer: &str| {
        puzzlec::verify(&puzzle, &Options::default(), &format!("Puzzle 1\n{answer}")).unwrap()
    };
    assert_eq!(judge("# # - #"), Judgement::Correct);
    let Judgement::Wrong(why) = judge("# # # -") else { panic!("a run of three has no ranks") };
    assert!(why.contains("ranks rise along a shaded run"), "{why}");
}

#[test]
fn hints_speak_in_the_sentences_and_conclude_nothing_hidden() {
    let text = format!("{PATH}\"the first two are shaded\" = 'all(shaded[[A1, A2, A4]])'");
    let hints = Shell::new().write("a.toml", text).out("puzzlec hint --all a.toml", 0);
    assert!(hints.contains("A3 is not shaded. Ranks rise along a shaded run"), "{hints}");
    assert!(!hints.contains("rank of"), "{hints}");
}

#[test]
fn a_file_may_take_the_name_of_a_word_and_the_prelude_keeps_its_meaning() {
    let text = "format = 2\nsize = [1, 3]\n[layers]\nrows = { on = 'cells' }\n\
                [define]\n'size(n)' = 'n + 1'\n[rules]\nit = 'count(rows[cells]) == size(height)'";
    assert_eq!(answers(&read(text)).len(), 3);
}

#[test]
fn a_kind_alone_is_tried_on_a_sample_board_and_generated_at_any_size() {
    let kind = "format = 2\n[layers]\ndigit = { on = 'cells', values = '1..width' }\n[rules]\n\
                it = 'for some in rows + columns + boxes: distinct(digit[some])'";
    let shell = Shell::new();
    shell.write("kind.toml", kind).says("puzzlec solve kind.toml", 0, "its board is 6×6");
    let made = shell.run("puzzlec generate kind.toml --size 4 --seed 1 | puzzlec draw");
    assert!(made.err.is_empty() && made.out.contains('╋'), "{made:?}");
}

#[test]
fn each_unknown_is_one_number_throughout_its_clue() {
    let with = |holds: &str| {
        let board = "format = 2\nmarks = '? . .'\n[layers]\nx = { on = 'cells', values = '-1..1' }";
        answers(&read(&format!("{board}\n[clue.k]\nmark = 'N'\nholds = '{holds}'"))).len()
    };
    assert_eq!(with("x[here] == value"), 18);
    assert_eq!(with("x[A2] == value and x[A3] == value"), 6);
    assert_eq!(with("x[A2] < value < x[A3]"), 3);
}

#[test]
fn a_file_of_format_2_comes_back_from_being_written_and_exported() {
    let shell = Shell::new();
    shell.write("a.toml", BOARD);
    let answer = shell.out("puzzlec solve a.toml", 0);
    assert_eq!(shell.out("puzzlec convert --to toml a.toml | puzzlec solve", 0), answer);
    let dimacs = shell.out("puzzlec encode a.toml", 0);
    let model = crate::solutions::printed(&crate::solutions::models(&dimacs, 1)[0]);
    shell.write("a.cnf", dimacs).write("model", model);
    assert_eq!(shell.out("puzzlec decode a.cnf model", 0), answer);
}

//! Each clue of variant Sudoku against what setters mean by it, by whole solution sets.

use std::collections::BTreeSet;

use puzzlec::{Judgement, Options};

use crate::shell::{Shell, follow, root};
use crate::solutions::{Answer, assert_solutions, only};

type Meaning = fn(&[i32]) -> bool;

fn sum(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

fn apart(digits: &[i32], steps: usize, fit: impl Fn(i32, i32) -> bool) -> bool {
    digits.iter().zip(digits.iter().skip(steps)).all(|(&a, &b)| fit(a, b))
}

fn differ(digits: &[i32]) -> bool {
    BTreeSet::from_iter(digits).len() == digits.len()
}

/// The sum between the one 1 and the one 7.
fn filling(digits: &[i32]) -> Option<i32> {
    let crusts: Vec<usize> = (0..digits.len()).filter(|&at| [1, 7].contains(&digits[at])).collect();
    let [a, b] = crusts[..] else { return None };
    (digits[a] != digits[b]).then(|| sum(&digits[a + 1..b]))
}

fn agrees(board: &str, clues: &str, grids: &[Vec<i32>], meaning: Meaning) {
    let text = format!("{board}\nclues = [{clues}]");
    let written = |grid: &Vec<i32>| (grid.iter().map(i32::to_string).collect(), Vec::new());
    let right: BTreeSet<Answer> = grids.iter().filter(|grid| meaning(grid)).map(written).collect();
    assert!(
        !right.is_empty() && right.len() < grids.len(),
        "{clues} has {} solutions",
        right.len()
    );
    assert_solutions(&text, &right, false, 0);
    // A solver never offers a wrong grid, so the independent check is shown some here.
    let puzzle = only(&text);
    for grid in grids.iter().step_by(7) {
        let claim = format!("Puzzle 1 {}", written(grid).0.join(" "));
        let judgement = puzzlec::verify(&puzzle, &Options::default(), &claim).unwrap();
        assert_eq!(judgement == Judgement::Correct, meaning(grid), "{claim} for {clues}");
    }
}

/// Every way to fill a row that has no rule.
fn rows(cells: u32, highest: i32) -> (String, Vec<Vec<i32>>) {
    let row =
        |number: i32| (0..cells).map(|cell| number / highest.pow(cell) % highest + 1).collect();
    (
        format!("size = [1, {cells}]\nsymbols = '1..{highest}'"),
        (0..highest.pow(cells)).map(row).collect(),
    )
}

#[test]
fn each_line_means_what_setters_mean() {
    let meanings: [(&str, &str, Meaning); 23] = [
        ("thermometer", "", |d| apart(d, 1, |a, b| a < b)),
        ("slow thermometer", "", |d| d.is_sorted()),
        ("arrow", "", |d| d[0] == sum(&d[1..])),
        ("pill", "", |d| 10 * d[0] + d[1] == sum(&d[2..])),
        ("double arrow", "", |d| d[0] + d[3] == d[1] + d[2]),
        ("zipper", "", |d| d[0] + d[3] == d[1] + d[2]),
        ("between", "", |d| d[1..3].iter().all(|x| (x - d[0]) * (x - d[3]) < 0)),
        ("lockout", "", |d| {
            (d[0] - d[3]).abs() >= 3 && d[1..3].iter().all(|x| (x - d[0]) * (x - d[3]) > 0)
        }),
        ("palindrome", "", |d| d.iter().eq(d.iter().rev())),
        ("clone", "", |d| d[..2] == d[2..]),
        ("renban", "", |d| (1..5).any(|low| (low..low + 4).all(|x| d.contains(&x)))),
        ("nabner", "", |d| (1..4).all(|steps| apart(d, steps, |a, b| (a - b).abs() > 1))),
        ("whisper", "", |d| apart(d, 1, |a, b| (a - b).abs() >= 4)),
        ("whisper", ", value = 5", |d| apart(d, 1, |a, b| (a - b).abs() >= 5)),
        ("dutch whisper", "", |d| apart(d, 1, |a, b| (a - b).abs() >= 3)),
        ("entropic", "", |d| {
            d.windows(3).all(|w| [1..3, 3..6, 6..8].iter().all(|r| w.iter().any(|x| r.contains(x))))
        }),
        ("modular", "", |d| d.windows(3).all(|w| differ(&[w[0] % 3, w[1] % 3, w[2] % 3]))),
        ("cage", ", value = 13", |d| differ(d) && sum(d) == 13),
        ("cage", "", differ),
        ("quadruple", ", value = [2, 7, 2]", |d| {
            d.contains(&7) && d.iter().filter(|&&x| x == 2).count() >= 2
        }),
        ("x-sum", ", value = 8", |d| d.get(..d[0] as usize).is_some_and(|first| sum(first) == 8)),
        ("sandwich", ", value = 5", |d| differ(d) && filling(d) == Some(5)),
        ("sandwich", ", value = 0", |d| differ(d) && filling(d) == Some(0)),
    ];
    let (board, grids) = rows(4, 7);
    for (name, value, meaning) in meanings {
        agrees(&board, &format!("{{ clue = '{name}', cells = 'A1:A4'{value} }}"), &grids, meaning);
    }
    agrees(
        &board,
        "{ rule = 'stretch', cells = 'A1:A4', between = [1, 7], equals = 6 }",
        &grids,
        |d| filling(d) == Some(6),
    );
}

#[test]
fn a_line_may_come_back_and_a_pill_may_hold_numbers_above_9() {
    let meanings: [(&str, &str, Meaning); 6] = [
        ("renban", "A1 A2 A3 A1", |d| (1..11).any(|low| (low..low + 3).all(|x| d.contains(&x)))),
        ("whisper", "A1 A2 A1 A3", |d| (d[0] - d[1]).abs() >= 6 && (d[0] - d[2]).abs() >= 6),
        ("arrow", "A1 A2 A3 A2", |d| d[0] == 2 * d[1] + d[2]),
        ("zipper", "A1 A2 A3", |d| d[1] == d[0] + d[2]),
        ("palindrome", "A1 A2 A3 A1", |d| d[1] == d[2]),
        ("pill", "A1 A2 A3 A2 A3 A2 A3 A2 A3 A2 A3 A2", |d| {
            format!("{}{}", d[0], d[1]) == (5 * (d[1] + d[2])).to_string()
        }),
    ];
    let (board, grids) = rows(3, 12);
    for (name, cells, meaning) in meanings {
        agrees(&board, &format!("{{ clue = '{name}', cells = '{cells}' }}"), &grids, meaning);
    }
}

/// Whether each two cells of a 4×4 that are so far apart `fit`.
fn everywhere(grid: &[i32], steps: &[(i32, i32)], fit: fn(i32, i32) -> bool) -> bool {
    let is_apart = |a: i32, b: i32| steps.contains(&((a / 4 - b / 4).abs(), (a % 4 - b % 4).abs()));
    let pairs = (0..16).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.filter(|&(a, b)| is_apart(a, b)).all(|(a, b)| fit(grid[a as usize], grid[b as usize]))
}

#[test]
fn each_clue_about_the_grid_means_what_setters_mean() {
    let meanings: [(&str, Meaning); 17] = [
        ("{ clue = 'odd', cells = 'A1 B3' }", |d| d[0] * d[6] % 2 == 1),
        ("{ clue = 'even', cells = 'B3' }", |d| d[6] % 2 == 0),
        ("{ clue = 'candidates', cells = 'B3', value = [1, 4] }", |d| [1, 4].contains(&d[6])),
        ("{ clue = 'minimum', cells = 'A2' }", |d| [0, 2, 5].iter().all(|&next| d[1] < d[next])),
        ("{ clue = 'maximum', cells = 'A2' }, { clue = 'maximum', cells = 'A3' }", |d| {
            d[1] > d[0].max(d[5]) && d[2] > d[3].max(d[6])
        }),
        ("{ clue = 'row indexer', cells = 'B1' }", |d| d[4 * (d[4] as usize - 1)] == 2),
        ("{ clue = 'column indexer', cells = 'B3' }", |d| d[3 + d[6] as usize] == 3),
        ("{ clue = 'box indexer', cells = 'A4' }", |d| d[[2, 3, 6, 7][d[3] as usize - 1]] == 2),
        ("{ clue = 'region sum', cells = 'B1 B2 B3 C2 C1' }", |d| {
            d[4] + d[5] == d[6] && d[6] == d[8] + d[9]
        }),
        ("{ clue = 'little killer', cells = 'A2 B3 C4', value = 7 }", |d| d[1] + d[6] + d[11] == 7),
        ("{ clue = 'skyscraper', cells = 'A4:A1', value = 4 }", |d| d[..4] == [4, 3, 2, 1]),
        ("{ clue = 'V', cells = 'B2 B3' }", |d| d[5] + d[6] == 5),
        ("'rising diagonal'", |d| differ(&[d[3], d[6], d[9], d[12]])),
        ("'falling diagonal'", |d| differ(&[d[0], d[5], d[10], d[15]])),
        ("'anti-knight'", |d| everywhere(d, &[(1, 2), (2, 1)], |a, b| a != b)),
        ("'disjoint groups'", |d| everywhere(d, &[(2, 2)], |a, b| a != b)),
        ("{ clue = 'extra region', cells = 'B2:C3' }", |d| differ(&[d[5], d[6], d[9], d[10]])),
    ];
    let is_sudoku = |grid: &Vec<i32>| {
        let has_box = |at: usize| differ(&[grid[at], grid[at + 1], grid[at + 4], grid[at + 5]]);
        everywhere(grid, &[(1, 0), (2, 0), (3, 0)], |a, b| a != b)
            && [0, 2, 8, 10].map(has_box) == [true; 4]
    };
    let rows: Vec<Vec<i32>> = rows(4, 4).1.into_iter().filter(|row| differ(row)).collect();
    let stack = |tops: &[Vec<i32>]| -> Vec<Vec<i32>> {
        tops.iter()
            .flat_map(|top| tops.iter().map(move |bottom| [&top[..], bottom].concat()))
            .collect()
    };
    let mut halves = stack(&rows);
    halves.retain(|half| differ(&[half[0], half[1], half[4], half[5]]));
    let grids: Vec<Vec<i32>> = stack(&halves).into_iter().filter(is_sudoku).collect();
    assert_eq!(grids.len(), 288);
    for (clues, meaning) in meanings {
        agrees("extends = 'sudoku'\nsize = 4", clues, &grids, meaning);
    }
}

#[test]
fn a_rule_for_the_whole_board_spares_the_marked_pairs() {
    let meanings: [(&str, Meaning); 5] = [
        ("'anti-king'", |d| apart(d, 1, |a, b| a != b)),
        ("'non-consecutive', { clue = 'black dot', cells = 'A1 A2' }", |d| {
            (d[0] == 2 * d[1] || d[1] == 2 * d[0]) && (d[1] - d[2]).abs() != 1
        }),
        ("'all black dots are given', { clue = 'white dot', cells = 'A2 A1' }", |d| {
            (d[0] - d[1]).abs() == 1 && d[1] != 2 * d[2] && d[2] != 2 * d[1]
        }),
        ("'all dots are given'", |d| {
            apart(d, 1, |a, b| (a - b).abs() != 1 && a != 2 * b && b != 2 * a)
        }),
        ("'all Xs and Vs are given', { clue = 'X', cells = 'A1 A2' }", |d| {
            d[0] + d[1] == 10 && ![5, 10].contains(&(d[1] + d[2]))
        }),
    ];
    let (board, grids) = rows(3, 9);
    meanings.into_iter().for_each(|(clues, meaning)| agrees(&board, clues, &grids, meaning));
}

/// The picture, if any, and the line of TOML in each row of the cookbook.
pub fn cookbook() -> Vec<(Option<String>, String)> {
    let page = std::fs::read_to_string(root().join("docs/clues.md")).unwrap();
    let row = |row: &str| {
        let picture = row.split_once("src=\"").and_then(|(_, rest)| rest.split('"').next());
        Some((picture.map(String::from), row.strip_prefix("| ")?.split('`').nth(1)?.to_owned()))
    };
    page.lines().filter_map(row).collect()
}

#[test]
fn the_cookbook_has_every_clue_as_it_is_drawn() {
    follow("docs/clues.md");
    let (shell, rows) = (Shell::new(), cookbook());
    let defined = std::fs::read_to_string(root().join("encodings/clues.toml")).unwrap();
    assert_eq!(rows.len(), defined.matches("\n[clue.").count());
    for (picture, clue) in rows {
        let Some(picture) = picture else { continue };
        shell.write("a.toml", format!("extends = 'sudoku'\nsize = 4\nclues = [{clue}]"));
        let shown = std::fs::read_to_string(root().join("docs").join(picture)).unwrap();
        assert!(shell.out("puzzlec draw --bare a.toml -o -", 0) == shown, "{clue}");
    }
}

#[test]
fn a_slip_in_a_named_clue_is_named() {
    let shell = Shell::new();
    for (clue, words) in [
        ("{ clue = 'renbn', cells = 'A1 A2' }", "did you mean `renban`?"),
        ("{ clue = 'renban' }", "needs `cells`"),
        ("{ clue = 'sandwich', cells = 'A1:A9' }", "needs a `value`"),
        ("{ clue = 'quadruple', cells = 'A1:B2' }", "needs a `value`"),
        ("{ clue = 'odd', cells = 'A1', value = 1 }", "takes no `value`"),
        ("{ clue = 'cage', cells = 'A1 A2', value = 'ten' }", "is a number"),
        ("{ clue = 'cage', cells = 'A1 A2 A1' }", "listed twice"),
        ("{ clue = 'clone', cells = 'A1:A3' }", "two halves"),
        ("{ clue = 'arrow', cells = 'A1' }", "more cells"),
        ("{ clue = 'pill', cells = 'A1:A9', value = 5 }", "1 to 4 cells"),
        ("{ clue = 'anti-knight', cells = 'A1' }", "whole board"),
    ] {
        shell.write("a.toml", format!("extends = 'sudoku'\nclues = [{clue}]"));
        shell.says("puzzlec solve a.toml", 2, words);
    }
}

//! The two contest puzzles, against a backtracker and brute force.

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Encoding};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::backtracker::{self, Board, Clues};
use crate::shell::{Shell, data};
use crate::solutions::{self, Answer, Rng, assert_solutions, cell_name, only, rng};

fn text(side: usize, clues: &Clues) -> String {
    let name = |cell| cell_name(cell, side);
    let singles = clues.singles.iter().map(|&(s, a)| {
        format!("{{ rule = 'single', cells = '{}', holds = [{}] }},\n", name(a), s + 1)
    });
    let dominoes = clues.dominoes.iter().map(|&[(s, a), (t, b)]| {
        format!(
            "{{ rule = 'domino', cells = '{} {}', holds = [{}, {}] }},\n",
            name(a),
            name(b),
            s + 1,
            t + 1
        )
    });
    format!(
        "extends = 'sudominoku'\nsize = {side}\nclues = [\n{}]\n",
        singles.chain(dominoes).collect::<String>()
    )
}

fn answers(side: usize, boards: &[Board], tilings: bool) -> BTreeSet<Answer> {
    let answer = |board: &Board| {
        let dominoes = board.partners.iter().enumerate().filter(|&(a, &b)| tilings && a < b);
        let digits = board.digits.iter().map(|digit| (digit + 1).to_string());
        (
            digits.collect(),
            dominoes.map(|(a, &b)| [a, b].map(|cell| cell_name(cell, side))).collect(),
        )
    };
    boards.iter().map(answer).collect()
}

/// Some pieces of a board, now and then with a domino turned round.
fn some_clues(board: &Board, singles: usize, dominoes: usize, rng: &mut Rng) -> Clues {
    let half = |cell: usize| (board.digits[cell], cell);
    let mut cells: Vec<usize> = (0..board.digits.len()).collect();
    cells.shuffle(rng);
    let mut clues = Clues {
        singles: cells
            .iter()
            .filter(|&&a| board.partners[a] == a)
            .map(|&a| half(a))
            .take(singles)
            .collect(),
        dominoes: cells
            .iter()
            .filter(|&&a| board.partners[a] > a)
            .map(|&a| [half(a), half(board.partners[a])])
            .take(dominoes)
            .collect(),
    };
    if let Some([a, b]) = clues.dominoes.first_mut().filter(|_| rng.random_bool(0.2)) {
        std::mem::swap(&mut a.0, &mut b.0);
    }
    clues
}

#[test]
fn small_sudominoku_has_the_backtrackers_grids_and_tilings() {
    let every = backtracker::solutions(4, &Clues::default(), usize::MAX);
    for seed in 0..80 {
        let rng = &mut rng(seed);
        let clues = some_clues(
            every.choose(rng).unwrap(),
            rng.random_range(1..=3),
            rng.random_range(0..=3),
            rng,
        );
        let boards = backtracker::solutions(4, &clues, usize::MAX);
        for tilings in [false, true] {
            assert_solutions(&text(4, &clues), &answers(4, &boards, tilings), tilings, seed);
        }
    }
}

/// Deduction between tiles and houses needs a full-sized board to do much.
#[test]
fn narrowing_a_full_sized_sudominoku_loses_no_tiling() {
    let puzzles = backtracker::read_contest(&data("sudominoku.in"));
    let boards: Vec<Board> =
        puzzles.iter().flat_map(|clues| backtracker::solutions(9, clues, 1)).collect();
    let mut verdicts = BTreeSet::new();
    for seed in 0..300 {
        let rng = &mut rng(seed);
        let clues = some_clues(
            boards.choose(rng).unwrap(),
            rng.random_range(8..=9),
            rng.random_range(10..=13),
            rng,
        );
        let expected = answers(9, &backtracker::solutions(9, &clues, usize::MAX), true);
        verdicts.insert(expected.len().min(2));
        let encoding = if seed % 50 == 0 { Encoding::Plain } else { Encoding::Simplified };
        let found = solutions::all(
            &only(&text(9, &clues)),
            &solutions::options(encoding, AtMostOne::Auto, true),
        );
        assert!(found == expected, "{}", text(9, &clues));
    }
    assert_eq!(verdicts.len(), 3);
}

type Truffles = [[u8; 2]; 9];

fn every_box() -> Vec<Truffles> {
    let mut boxes = vec![[*b"SV", *b"SS", *b"SC", *b"RV", *b"RS", *b"RC", *b"TV", *b"TS", *b"TC"]];
    for last in 1..9 {
        let swapped = |mut truffles: Truffles, other| {
            truffles.swap(other, last);
            truffles
        };
        boxes = boxes
            .into_iter()
            .flat_map(|truffles| (0..=last).map(move |other| swapped(truffles, other)))
            .collect();
    }
    boxes
}

#[test]
fn chocolate_fix_has_the_solutions_of_trying_every_box() {
    let every = every_box();
    assert_eq!(every.len(), 362_880);
    let mut verdicts = BTreeSet::new();
    for seed in 0..30 {
        let rng = &mut rng(seed);
        let (mut left, mut lines) = (every.clone(), Vec::new());
        while left.len() > [1, 300][seed as usize % 2] {
            let source = *if rng.random_bool(0.9) { &left } else { &every }.choose(rng).unwrap();
            let (tall, wide): (usize, usize) = (rng.random_range(1..=3), rng.random_range(1..=3));
            let corner = rng.random_range(0..=3 - tall) * 3 + rng.random_range(0..=3 - wide);
            let offsets = (0..tall * wide).map(|index| index / wide * 3 + index % wide);
            let codes: Vec<_> = offsets
                .map(|offset| {
                    (
                        offset,
                        source[corner + offset]
                            .map(|letter| if rng.random_bool(0.4) { letter } else { b'_' }),
                    )
                })
                .collect();
            let matches = |truffles: &Truffles, corner: usize| {
                codes.iter().all(|(offset, code)| {
                    (0..2).all(|at| code[at] == b'_' || code[at] == truffles[corner + offset][at])
                })
            };
            left.retain(|truffles| {
                (0..=3 - tall)
                    .any(|top| (0..=3 - wide).any(|start| matches(truffles, top * 3 + start)))
            });
            let rows = codes.chunks(wide).map(|row| {
                row.iter().map(|(_, code)| format!("{} ", code.escape_ascii())).collect::<String>()
                    + "\n"
            });
            lines.push(format!("{tall} {wide}\n{}", rows.collect::<String>()));
        }
        verdicts.insert(left.len().min(2));
        let expected = left.iter().map(|truffles| {
            (truffles.iter().map(|code| code.escape_ascii().to_string()).collect(), Vec::new())
        });
        assert_solutions(
            &format!("1\n{}\n{}", lines.len(), lines.concat()),
            &expected.collect(),
            false,
            seed,
        );
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn an_unsolvable_puzzle_does_not_stop_the_batch() {
    let shell = Shell::new();
    let second = data("sudominoku.out").split_off("Puzzle 1\n".len() + 90);
    // The digits clash, and then a tile is laid twice.
    for domino in ["4 A3 5 B3", "9 A3 7 B3"] {
        shell.write("bad.in", data("sudominoku.in").replacen("7 A3 5 B3", domino, 1));
        assert_eq!(
            shell.out("puzzlec solve bad.in", 1),
            format!("Puzzle 1\nNo solution\n{second}")
        );
    }
    shell.write("bad.in", "1\n2\n1 2\nSS SS\n1 1\nRC\n");
    assert_eq!(shell.out("puzzlec solve bad.in", 1), "Puzzle #1:\nNo solution\n\n");
}

#[test]
fn the_answers_before_a_mistake_are_printed() {
    let done = Shell::new().run("head -n 15 data/sudominoku.in | puzzlec solve");
    assert_eq!((done.status, done.out.lines().count()), (2, 10));
}

#[test]
fn strict_checking_refuses_every_liberty() {
    let shell = Shell::new();
    shell.out("puzzlec check --strict data/sudominoku.in data/chocolate-fix.in", 0);
    let (clean, chocolate) = (data("sudominoku.in"), data("chocolate-fix.in"));
    for (text, words) in [
        (clean.to_lowercase(), "expected `7 A3 5 B3`"),
        (clean.replacen("10", "010", 1), "expected `10`"),
        (clean.replacen("B3", "B3 ", 1), "not laid out as in the contest"),
        (clean.replace('\n', "\r\n"), "ends with a line feed alone"),
        (clean.trim_end().into(), "ends with a line feed alone"),
        (format!("{clean}\n"), "no blank lines or comments"),
        (format!("\u{feff}{clean}"), "no byte-order mark"),
        (format!("TITLE\n{clean}"), "expected the number of dominoes"),
        (clean[..clean.len() - 2].into(), "ends with a line `0`"),
        (clean.replacen("10\n7 A3 5 B3", "9", 1), "the contest has 10 to 35 dominoes"),
        (
            chocolate.replacen("2\n3\n", &format!("2\n11\n{}", "1 1\nSS\n".repeat(8)), 1),
            "the contest has 1 to 10 clues",
        ),
        (data("sudoku.txt"), "--strict is for contest files"),
    ] {
        assert_ne!(shell.write("test.in", text).run("puzzlec check test.in").status, 2, "{words}");
        shell.says("puzzlec check --strict test.in", 2, words);
    }
}

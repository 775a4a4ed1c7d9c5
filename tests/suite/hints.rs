//! Hints and grades: every step is true, follows from the rules that it names, and is told in words.

use std::collections::BTreeSet;

use puzzlec::{HintStatus, Hints, Level, Options, Puzzle};

use crate::rules::mixture;
use crate::shell::{Shell, data, pencil_gallery};
use crate::solutions::{all, cell_name, only};

fn walk(puzzle: &Puzzle) -> Hints {
    puzzlec::hint_all(puzzle, &Options::default(), None).unwrap()
}

/// The facts of a solution, named as in DIMACS.
fn facts(solution: &puzzlec::Solution) -> BTreeSet<String> {
    let (grid, lines) = (solution.grid(), solution.lines());
    let cells = grid.concat().into_iter().enumerate();
    let cells = cells.map(|(cell, symbol)| format!("{}={symbol}", cell_name(cell, grid[0].len())));
    let line = |ends: &[String; 2]| {
        format!("line({})={}", ends.join(","), lines.iter().filter(|&other| other == ends).count())
    };
    let border = |ends: &[String; 2]| format!("border({})=1", ends.join(","));
    cells.chain(lines.iter().map(line)).chain(lines.iter().map(border)).collect()
}

#[test]
fn every_family_is_walked_to_its_solution_by_true_steps() {
    let gallery = pencil_gallery().into_iter().map(|file| file.1);
    let samples =
        ["sudominoku.in", "chocolate-fix.in", "killer.toml", "zebra.toml", "thermometers.toml"];
    for text in gallery.chain(samples.map(data)) {
        let puzzle = &puzzlec::read(&text).unwrap()[0];
        let truths = facts(&puzzlec::solve(puzzle, &Options::default()).unwrap().unwrap());
        let hints = walk(puzzle);
        assert_eq!(hints.status, HintStatus::Solved, "{text}");
        for step in &hints.steps {
            let is_answer = |fact: &&String| fact.contains('=') && !fact.ends_with(")=0");
            assert!(
                step.places.iter().filter(is_answer).all(|fact| truths.contains(fact)),
                "{step}"
            );
            assert!(!step.removes.iter().any(|fact| truths.contains(fact)), "{step}");
            assert!(step.reason.ends_with('.') && step.conclusion.len() > 6, "{step:?}");
        }
        // What the steps have settled leaves nothing to do.
        assert!(walk(&hints.after(hints.steps.len())).steps.is_empty(), "{text}");
    }
}

#[test]
fn a_puzzle_is_walked_just_as_far_as_its_solutions_agree() {
    for seed in 0..250 {
        let text = mixture(seed).text();
        let (puzzle, options) = (only(&text), Options::default());
        let (solutions, hints) = (all(&puzzle, &options), walk(&puzzle));
        let status =
            [HintStatus::None, HintStatus::Solved, HintStatus::Hint][solutions.len().min(2)];
        assert_eq!(hints.status, status, "{text}");
        let after = hints.after(hints.steps.len());
        assert_eq!(all(&after, &options), solutions, "{text}");
        assert!(walk(&after).steps.is_empty(), "{text}");
    }
}

/// The candidates of a Sudoku, as a player has them.
struct Pencilled(Vec<BTreeSet<usize>>);

fn houses() -> impl Iterator<Item = (String, Vec<usize>)> {
    (0..9).flat_map(|k| {
        let cells = |cell: &dyn Fn(usize) -> usize| (0..9).map(cell).collect();
        [
            (format!("row {}", char::from(b'A' + k as u8)), cells(&|at| 9 * k + at)),
            (format!("column {}", k + 1), cells(&|at| 9 * at + k)),
            (format!("box {}", k + 1), cells(&|at| k / 3 * 27 + k % 3 * 3 + at / 3 * 9 + at % 3)),
        ]
    })
}

impl Pencilled {
    fn place(&mut self, (cell, digit): (usize, usize)) {
        for other in houses().filter(|house| house.1.contains(&cell)).flat_map(|house| house.1) {
            self.0[other].remove(&digit);
        }
        self.0[cell] = [digit].into();
    }

    /// Whether these candidates and some houses alone allow a cell one of some digits.
    fn allow(&self, rules: &[String], cell: usize, digits: impl Iterator<Item = usize>) -> bool {
        let is = |cell, digits: Vec<usize>| {
            format!("{{ rule = 'is', cells = '{}', one_of = {digits:?} }},", cell_name(cell, 9))
        };
        let mut clues: String =
            (0..81).map(|cell| is(cell, Vec::from_iter(self.0[cell].clone()))).collect();
        for (_, cells) in houses().filter(|house| rules.contains(&house.0)) {
            let names: Vec<String> = cells.into_iter().map(|cell| cell_name(cell, 9)).collect();
            clues += &format!("{{ rule = 'distinct', cells = {names:?} }},");
        }
        let puzzle = only(&format!("size = 9\nclues = [{clues}{}]", is(cell, digits.collect())));
        puzzlec::solve(&puzzle, &Options::default()).unwrap().is_some()
    }
}

#[test]
fn each_step_of_a_sudoku_follows_from_the_houses_that_it_names() {
    let expert =
        Shell::new().out("puzzlec generate sudoku --difficulty expert --count 3 --seed 1", 0);
    // Probing alone does not finish the last.
    let beyond =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let fact = |name: &String| {
        let name = name.as_bytes();
        (usize::from(9 * (name[0] - b'A') + name[1] - b'1'), usize::from(name[3] - b'0'))
    };
    for line in expert.lines().chain([beyond]) {
        let mut left = Pencilled(vec![(1..=9).collect(); 81]);
        let givens = line
            .chars()
            .enumerate()
            .filter_map(|(cell, sign)| Some((cell, sign.to_digit(10)? as usize)));
        givens.for_each(|given| left.place(given));
        let steps = walk(&only(line)).steps;
        assert_eq!(steps.iter().any(|step| step.reason.contains("every case")), line == beyond);
        for step in steps {
            for (cell, digit) in step.removes.iter().map(fact) {
                assert!(!left.allow(&step.rules, cell, [digit].into_iter()), "{line}: {step}");
                left.0[cell].remove(&digit);
            }
            for (cell, digit) in step.places.iter().map(fact) {
                assert!(
                    !left.allow(&step.rules, cell, (1..=9).filter(|&d| d != digit)),
                    "{line}: {step}"
                );
                left.place((cell, digit));
            }
        }
        assert!(left.0.iter().all(|digits| digits.len() == 1));
    }
}

#[test]
fn a_hint_starts_from_the_players_grid_and_names_what_is_wrong_in_it() {
    let sudoku = "1.....2..3.....4";
    let ring = "extends = 'slitherlink'\nmarks = '3 3'";
    for (puzzle, grid, status, words) in [
        (
            sudoku,
            "Puzzle 1\r\n1 2 | 4 3\r\n3 4 | 2 1\r\n----+----\r\n4 3 | 1 2\r\n2 1 | 0 4\r\n",
            0,
            "Step 1: D3 is 3.",
        ),
        (sudoku, "1243342143122134", 0, "solved"),
        (sudoku, "A2=2 A3=3", 1, "Look again at A3."),
        (ring, "+---+---+\n| 3   3 |\n+---+---+", 0, "solved"),
        (sudoku, "14....2..3.....4", 1, "Look again at A2."),
        ("extends = 'latin'\nsize = 3", "11. ... ...", 1, "Look again at A1 and A2."),
        ("extends = 'latin'\nsize = 3", "... ... ...", 0, "several solutions"),
        ("11..............", "................", 1, "no solution"),
        (ring, "+---+---+\n| 3 x 3 |\n+---+   +", 0, "The bottom of A2 has a line."),
        (ring, "+   +   +\n  3 | 3\n+   +   +", 1, "Look again at the left side of A2."),
        ("extends = 'hashi'\nmarks = '2 . 2'", "2-------2", 0, "a double line"),
        ("extends = 'nurikabe'\nmarks = '1 . .'", "1 . -", 1, "Look again at A3."),
        ("extends = 'fillomino'\nmarks = '3 . .'", "3 . 1", 1, "Look again at A3."),
    ] {
        let shell = Shell::new();
        let said = shell
            .write("a", puzzle)
            .write("mine", grid)
            .out("puzzlec hint --progress mine a", status);
        assert!(said.contains(words), "{grid}: {said}");
    }
    let shell = Shell::new();
    shell.write("a", sudoku).write("short", "123").write("odd", "1k....2..3.....4");
    shell.says("puzzlec hint --progress short a", 2, "3 cells, not 16");
    shell.says("puzzlec hint --progress odd a", 2, "A2 cannot be `k`");
    shell.says("puzzlec hint --progress odd data/sudoku.txt", 2, "--puzzle");
}

#[test]
fn a_hint_ends_with_the_first_run_that_settles_something() {
    for (name, text) in pencil_gallery() {
        let puzzle = only(&text);
        let (hints, all) =
            (puzzlec::hint(&puzzle, &Options::default(), None).unwrap(), walk(&puzzle));
        let placing: Vec<_> = hints.steps.iter().filter(|step| !step.places.is_empty()).collect();
        assert!(placing.len() <= 1 && hints.steps.len() < all.steps.len(), "{name}: {hints}");
        let (last, earlier) = hints.steps.split_last().unwrap();
        assert_eq!(earlier, &all.steps[..earlier.len()], "{name}");
        assert!(
            last.places.iter().all(|fact| all.steps[earlier.len()].places.contains(fact)),
            "{name}"
        );
    }
}

#[test]
fn more_givens_make_a_lower_grade() {
    let grade = |puzzle: &Puzzle| puzzlec::grade(puzzle, &Options::default()).unwrap().1.unwrap();
    let puzzle = only(&Shell::new().out("puzzlec generate sudoku --difficulty hard --seed 2", 0));
    let (hints, hard) = (walk(&puzzle), grade(&puzzle));
    let nearly = grade(&hints.after(hints.steps.len() - 20));
    assert_eq!((hard.level, nearly.level), (Level::Hard, Level::Easy));
    assert!((3.0..4.0).contains(&hard.score) && nearly.score < 1.4);
    assert_eq!(
        Shell::new().out("echo 'extends = \"latin\"' | puzzlec grade --json", 1),
        "{\"puzzle\":1,\"status\":\"multiple\"}\n"
    );
}

#[test]
fn all_that_a_player_writes_is_judged() {
    let sizes = "extends = 'fillomino'\nmarks = \'\'\'\n3 . .\n. . .\n. . .\n\'\'\'";
    for (puzzle, progress, status) in [
        (sizes, "5 5 5 9 9 9 9 9 9", HintStatus::Mistake),
        (sizes, "3 3 3 9 9 9 9 9 9", HintStatus::Mistake),
        (sizes, "3 1 1 . . . . . .", HintStatus::Mistake),
        (sizes, ". . . . . . . . 400000000", HintStatus::Mistake),
        (sizes, "3 3 3 6 6 6 6 6 6", HintStatus::Solved),
        ("1.....2..3.....4", "Puzzle 1: 14.. ..2. .3.. ...4", HintStatus::Mistake),
        ("1.....2..3.....4", "a2=4", HintStatus::Mistake),
    ] {
        let hints = puzzlec::hint(&only(puzzle), &Options::default(), Some(progress)).unwrap();
        assert_eq!(hints.status, status, "{progress}");
    }
}

//! Text of another kind is never taken for a Sudoku without a word.

use crate::shell::Shell;

#[test]
fn a_grid_of_another_kind_points_to_family() {
    for (text, status) in [
        ("4 4\n1 1 2 3\n2 3 4 1\n3 4 1 2\n4 2 3 3\n", 1),
        ("A..B\n....\n.CC.\nA..B\n", 1),
        ("1 1 2 3 5\n2 3 4 1 1\n3 4 1 2 5\n4 2 3 3 1\n5 5 1 2 3\n", 2),
        ("A...B..\n.......\n..C....\n...C...\n.......\n.D...D.\nA.....B\n", 2),
        ("2\n1 1\n3\n\n1\n2 1\n1\n", 2),
        ("# . #\n. # .\nshade these\n", 2),
    ] {
        Shell::new().write("a.txt", text).says("puzzlec check a.txt", status, "--family");
    }
}

#[test]
fn a_clash_is_told_once_and_only_if_the_format_was_guessed() {
    let shell = Shell::new();
    shell.write("a.txt", "1.....2..3.....4\n1....1..........\n11..............\n");
    let done = shell.run("puzzlec check a.txt");
    assert_eq!(done.out, "Puzzle 1: unique\nPuzzle 2: no solution\nPuzzle 3: no solution\n");
    assert_eq!(done.err.matches("taken for a Sudoku").count(), 1, "{done:?}");
    assert!(done.err.contains("the 1 at B2 is the second in its box"), "{done:?}");
    for option in ["--format sudoku", "--family sudoku"] {
        assert_eq!(shell.run(&format!("puzzlec check {option} a.txt")).err, "");
    }
}

#[test]
fn a_family_that_has_marks_takes_a_grid_of_them() {
    let shell = Shell::new();
    shell.write("a.txt", "1 1 2 3\n2 3 4 1\n3 4 1 2\n4 2 3 3\n");
    assert!(shell.out("puzzlec convert --to toml --family hitori a.txt", 0).contains("marks = "));
}

#[test]
fn other_programs_files_are_named_and_nothing_of_them_is_solved() {
    let shell = Shell::new();
    let saved = "pzprv3.1\nhitori\n4\n4\n1 1 2 3\n2 3 4 1\n3 4 1 2\n4 2 3 3\n";
    for (text, name) in [
        (saved, "pzprv3"),
        ("Monday\nhttps://swaroopg92.github.io/penpa-edit/?m=solve&p=tVLB", "Penpa"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9g", "SudokuMaker"),
    ] {
        for options in ["", "--format sudoku", "--format puzz.link"] {
            let done = shell.write("a.txt", text).run(&format!("puzzlec check {options} a.txt"));
            assert!(done.err.lines().next().unwrap().contains(name), "{options}: {done:?}");
            assert_eq!((done.status, &done.out[..]), (2, ""));
        }
    }
}

//! Sudoku as people write it: every dialect is read rightly, or refused by name.

use puzzlec::{Options, Reader, Verdict};

use crate::formats::rules;
use crate::shell::{Shell, data};

/// The rows of each sample, and its solution.
pub fn samples() -> Vec<(Vec<String>, String)> {
    let rows = |line: &str| (0..9).map(|row| line[9 * row..9 * row + 9].to_owned()).collect();
    data("sudoku.txt").lines().map(rows).zip(data("sudoku.out").lines().map(String::from)).collect()
}

/// Each puzzle that can be read, by its number, with its one solution. And the number of mistakes.
pub fn solutions(text: &str) -> (Vec<(usize, String)>, usize) {
    let (mut solved, mut mistakes) = (Vec::new(), 0);
    for puzzle in Reader::new(text.as_bytes(), "test") {
        match puzzle.map(|puzzle| (puzzle.number(), puzzlec::check(&puzzle, &Options::default()))) {
            Ok((number, Ok(Verdict::Unique(only)))) => {
                solved.push((number, only.grid().concat().concat()))
            }
            Ok((number, verdict)) => panic!("puzzle {number} is {verdict:?} in\n{text}"),
            Err(_) => mistakes += 1,
        }
    }
    (solved, mistakes)
}

#[test]
fn a_sudoku_is_the_same_in_every_layout() {
    let (line, solution) =
        (data("sudoku.txt")[..81].to_owned(), data("sudoku.out")[..81].to_owned());
    let grid = |blank: &str, between: &str, bar: &str, band: &str, end: &str| {
        let mut text = String::new();
        for (index, cell) in line.chars().enumerate() {
            text += &cell.to_string().replace('.', blank);
            text += if index % 9 == 8 {
                end
            } else if index % 3 == 2 {
                bar
            } else {
                between
            };
            text += if index % 27 == 26 { band } else { "" };
        }
        text
    };
    let labelled = |labels: &str, between: &str, grid: String| -> String {
        labels
            .chars()
            .zip(grid.lines())
            .map(|(label, row)| format!("{label}{between}{row}\n"))
            .collect()
    };
    for form in [
        format!("100\n{line}"),
        format!("1000\n{line}"),
        format!("2026-12-25\n{}", line.replace('.', "x")),
        format!("puzzle,solution\n\"{line}\",\"{solution}\""),
        format!("{solution};{line}"),
        format!("17:{line}:1"),
        format!("9e107d9d372bb6826bd81d3542a419d6 {line} 7.2"),
        format!("{line}|easy"),
        format!("{0}\n* Monday *\n{0}\n{line}", "*".repeat(40)),
        format!("https://example.org/sudoku?board={line}"),
        format!("1,2,3,4,5,6,7,8,9\n{}", grid(".", ",", ",", "", "\n")),
        format!("*********\n{}*********\n", grid(".", "", "", "", "\n")),
        grid("0", ",", ",", "", ","),
        grid(".", "", "", "", "|"),
        format!("Grid 01\n{}", grid("0", "", "", "", "\n")),
        grid("_", " ", " | ", "------+-------+------\n", "\n"),
        format!("*-----------*\n{}", grid("*", "", "|", "\n", "\n")),
        grid(".", " ", " │ ", "──────┼───────┼──────\n", "\n\n"),
        format!("Monday,,,,,,,,\n,,,,,,,,\n{}", grid("", ",", ",", "", "\n")),
        grid("", "\t", "\t", "", "\n"),
        grid("-1", " ", " ", "", "\n"),
        grid("-1", ",", ",", "", ","),
        format!("board = [[{}]]", grid("-1", ", ", ", ", "", "],\n [")),
        grid("None", ", ", ", ", "", "\n"),
        grid("-", "", "", "", ""),
        grid("-", "", "", "", "\n"),
        grid("-", " ", " | ", "------+-------+------\n", "\n"),
        grid("+", "", "", "", "\n"),
        grid("?", "", "", "", "\n"),
        grid(".", "", "-", "", "\n"),
        grid(" ", " | ", " || ", "=====\n", " |\n+---+---+\n| ")
            .replace("| =====\n", "=====\n| ")
            .replacen("", "| ", 1),
        grid("", ",", ",", "", ",\n"),
        grid("", ";", ";", "", "\n").lines().map(|row| format!(";;{row}\n")).collect(),
        grid("0", ",", ",", "", ",,\n"),
        format!(",1,2,3,4,5,6,7,8,9\n{}", labelled("123456789", ",", grid("", ",", ",", "", "\n"))),
        format!(
            "row,A,B,C,D,E,F,G,H,I\n{}",
            labelled("123456789", ",", grid("0", ",", ",", "", "\n"))
        ),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            labelled("ABCDEFGHI", " ", grid(".", " ", " ", "", "\n"))
        ),
        format!("123456789\n\n{}", grid(".", "", "", "", "\n")),
        format!("[Puzzle]\n{}[State]\n{solution}", grid(".", "", "", "", "\n")),
        grid("123456789", " ", " | ", "---+---\n", "\n"),
        line.chars()
            .flat_map(|given| {
                ('1'..='9')
                    .map(move |digit| if given == '.' || given == digit { digit } else { '.' })
            })
            .collect(),
        Shell::new().write("a", &line).out("puzzlec draw a", 0),
    ] {
        assert_eq!(rules(form.as_bytes(), None), rules(line.as_bytes(), None), "{form}");
    }
}

#[test]
fn sudokus_of_every_side_come_out_as_they_went_in() {
    let shell = Shell::new();
    for (side, tall) in [(4, 2), (6, 2), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4), (25, 5)] {
        let number = |row: usize, column: usize| {
            (row % tall * (side / tall) + row / tall + column) % side + 1
        };
        let letter = |number: usize| {
            char::from_digit(number as u32, 36).unwrap().to_ascii_uppercase().to_string()
        };
        let grid = |cell: &dyn Fn(usize, usize) -> String| {
            (0..side)
                .map(|row| (0..side).map(|column| cell(row, column)).collect::<String>() + "\n")
                .collect::<String>()
        };
        let solved = grid(&|row, column| letter(number(row, column)));
        // A blank first row is what makes a 16×16 look like a 4×4.
        let puzzle = grid(&|row, column| {
            if row == 0 { ".".into() } else { letter(number(row, column)).to_lowercase() }
        });
        let decimal =
            grid(&|row, column| format!("{} ", if row == 0 { 0 } else { number(row, column) }));
        assert_eq!(shell.write("a", &puzzle).out("puzzlec solve a", 0), format!("{solved}\n"));
        let spaced = grid(&|row, column| format!("{} ", number(row, column))).replace(" \n", "\n");
        let answer = if side > 9 { spaced } else { solved.clone() };
        assert_eq!(shell.write("a", decimal).out("puzzlec solve a", 0), format!("{answer}\n"));
        shell.out("puzzlec solve a | puzzlec verify a -", 0);
        assert_eq!(
            shell.write("a", puzzle.replace('\n', "")).out("puzzlec solve a", 0),
            solved.replace('\n', "") + "\n"
        );
    }
}

#[test]
fn answers_are_in_the_files_own_symbols() {
    let shell = Shell::new();
    let (puzzle, solution) =
        (data("sudoku.txt")[..81].to_owned(), data("sudoku.out")[..81].to_owned());
    for (header, symbols) in [
        ("", "abcdefghi"),
        ("", "ABCDEFGHI"),
        ("", "WORDPLAYS"),
        ("WORDPLAYS\n", "WORDPLAYS"),
        ("Symbols: 012345678\n", "012345678"),
    ] {
        let spell = |text: &str, width: usize| -> String {
            let letter = |c: char| {
                c.to_digit(10).map_or(c, |digit| symbols.as_bytes()[digit as usize - 1].into())
            };
            let cells: Vec<char> = text.chars().map(letter).collect();
            cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect()
        };
        for width in [9, 81] {
            shell.write("a", format!("Monday\n{header}{}", spell(&puzzle, width)));
            assert_eq!(
                shell.out("puzzlec solve a", 0).trim_end(),
                spell(&solution, width).trim_end()
            );
            shell.out("puzzlec solve a | puzzlec verify a -", 0);
        }
    }
    let hex = |blank: fn(usize, usize) -> bool| -> String {
        let cell = |at: usize| match (at / 16, at % 16) {
            (row, column) if blank(row, column) => "*".to_owned(),
            (row, column) => format!("{:X}", (row % 4 * 4 + row / 4 + column) % 16),
        };
        (0..256).map(|at| cell(at) + if at % 16 == 15 { "\n" } else { "" }).collect()
    };
    shell.write("a", hex(|row, column| row == column));
    assert_eq!(shell.out("puzzlec solve a", 0), hex(|_, _| false) + "\n");
    shell.write("a", hex(|_, _| false)).says("puzzlec solve a", 2, "0 may be a symbol or a blank");
}

#[test]
fn the_ruling_gives_the_shape_of_the_boxes() {
    let shell = Shell::new();
    shell.write("tall.toml", "extends = 'sudoku'\nsize = 6\nbox = [3, 2]");
    let made = shell.out("puzzlec generate tall.toml --seed 1 | tee made.toml | puzzlec solve | tail -n 6 | tr -d ' \n'", 0);
    let picture = shell.out("puzzlec draw made.toml", 0);
    let rows = shell.out("grep '^[.0-9] ' made.toml | tr -d ' '", 0);
    let barred: Vec<String> =
        rows.lines().map(|row| format!("{}|{}|{}\n", &row[..2], &row[2..4], &row[4..])).collect();
    let ruled = format!("{}------\n{}", &rows[..21], &rows[21..]);
    for text in [picture, barred.concat(), barred.concat().replace('|', " "), ruled] {
        assert_eq!(solutions(&text), (vec![(1, made.clone())], 0), "{text}");
    }
    shell.says(
        "puzzlec generate jigsaw --seed 1 | puzzlec draw | puzzlec solve",
        2,
        "not ruled into boxes",
    );
    shell.says("puzzlec draw data/killer.toml | puzzlec solve", 2, "the rules under this picture");
    shell.says(
        "puzzlec generate latin --seed 1 | puzzlec draw | puzzlec solve",
        2,
        "the rules under this picture",
    );
}

#[test]
fn candidates_are_kept() {
    let marks = "1 234 234 234\n34 34 2 13\n24 3 1 12\n2 12 13 4\n";
    assert!(rules(marks.as_bytes(), None)[0].contains("only 3 or 4 in B1"));
}

#[test]
fn files_that_were_joined_are_read_and_other_formats_are_refused() {
    let line = &data("sudoku.txt")[..82];
    let joined = format!(
        "{line}{}1...\n..2.\n.3..\n...4\n{}",
        line.replace('.', "0"),
        line.replace('.', "-")
    );
    assert_eq!(solutions(&joined).0.len(), 4);
    let (id, shell) = ("keen.html#3:_aba_3a,s1m3a7m3\n", Shell::new());
    for (first, second, words) in [
        (line, id.to_owned(), "a game ID"),
        (line, id[10..].to_owned(), "a game ID"),
        (line, data("thermometers.toml"), "a puzzle file"),
        (line, data("sudominoku.in"), "a Su-domino-ku"),
        (line, data("chocolate-fix.in"), "a Chocolate Fix"),
        (id, data("zebra.toml"), "a puzzle file"),
        (id, line.to_owned(), "a Sudoku"),
    ] {
        let done = shell.write("a", format!("{first}{second}")).run("puzzlec check a");
        assert_eq!((done.out.as_str(), done.status), ("Puzzle 1: unique\n", 2), "{second}");
        assert!(done.err.contains(words), "{}", done.err);
    }
}

#[test]
fn grids_are_read_as_the_givens_of_any_family() {
    let shell = Shell::new();
    for family in ["sudoku-x", "jigsaw", "latin", "dominosa"] {
        // A file's own regions are kept, so a jigsaw has those of its sample.
        shell.out(&format!("puzzlec families {family} > own.toml; puzzlec generate own.toml --seed 1 -o made.toml"), 0);
        shell.out("sed -n '/^givens/,/^\"\"\"/p' made.toml | grep -v '\"' > grid; tr -d ' \n' < grid > line", 0);
        let wanted = shell.out("puzzlec check --json made.toml", 0);
        for arguments in
            [format!("{family} grid"), format!("{family} line"), "own.toml line".into()]
        {
            assert_eq!(shell.out(&format!("puzzlec check --json --family {arguments}"), 0), wanted);
        }
    }
    assert_eq!(
        shell.out("echo 1....4......2... | puzzlec count --family sudoku-x", 0),
        "Puzzle 1: 1\n"
    );
    shell.says("printf '%025d' 1 | puzzlec count --family sudoku-x", 2, "this board has no boxes");
    shell.write("a", "SC TS SV\nRS . SS\nRV RC TC\n");
    assert_eq!(
        shell.out("puzzlec solve --family chocolate-fix a", 0),
        "SC TS SV\nRS TV SS\nRV RC TC\n\n"
    );
    shell.says("puzzlec solve --family jigsaw data/sudoku.txt", 1, "sample regions");
}

#[test]
fn a_grid_of_singles_is_a_su_domino_ku() {
    let shell = Shell::new();
    shell.write("a", "...4.....\n....32...\n9........\n.........\n.....7...\n5..6.....\n......1..\n...8.....\n.........\n");
    assert!(
        shell
            .out("puzzlec convert --format sudominoku a --to toml", 0)
            .contains("rule = \"single\", cells = \"G7\", holds = [1]")
    );
    assert!(shell.out("puzzlec solve --format sudominoku a", 0).starts_with("Puzzle 1\n"));
    shell.says("puzzlec solve --format sudominoku data/sudoku.txt", 2, "a second single");
}

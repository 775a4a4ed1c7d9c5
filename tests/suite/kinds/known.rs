//! Counts that are published or plain, flags, and the rules that a family calls implied.

use puzzlec::{Count, Options};

use super::{Answers, Kind, SHADING, kind};
use crate::solutions::{only, rng};

#[track_caller]
fn count(text: &str) -> u64 {
    match puzzlec::count(&only(text), &Options::default(), 20_000).unwrap() {
        Count::Exact(count) => count,
        more => panic!("{more:?} in\n{text}"),
    }
}

#[test]
fn empty_boards_have_their_published_counts() {
    let rows = "regions = '''\naaaaaa\nbbbbbb\ncccccc\ndddddd\neeeeee\nffffff'''";
    for (family, keys, published) in [
        // Latin squares (OEIS A002860). A sign keeps half of them, and two in a line a sixth.
        ("futoshiki", "size = 4", 576),
        ("futoshiki", "size = 4\nclues = [{ clue = 'less', cells = 'A1 A2' }]", 288),
        (
            "futoshiki",
            "size = 4\nclues = [{ clue = 'less', cells = 'A1 B1' }, { clue = 'less', cells = 'B1 C1' }]",
            96,
        ),
        // Directed Hamiltonian paths of a king (A158651).
        ("hidato", "size = 3", 784),
        // Takuzu grids (A253316), and the same without the rule on equal lines.
        ("binairo", "size = 4", 72),
        ("binairo", "size = 6", 4140),
        ("binairo", "size = 4\nparameters.all_different = false", 90),
        // Matrices of 0s and 1s with two 1s in each line (A001499). In a third, two given cells are alike.
        ("tango", "size = 4", 90),
        ("tango", "size = 4\nclues = [{ clue = 'equal', cells = 'A1 A2' }]", 30),
        ("tango", "size = 4\nclues = [{ clue = 'opposite', cells = 'A1 B1' }]", 60),
        // Hertzsprung's problem (A002464).
        ("queens", rows, 90),
        // Tilings by pentominoes (A174249).
        ("fivecells", "size = [4, 5]", 501),
        // Hamiltonian cycles (A003763).
        ("masyu", "size = 6\nparameters.full = true", 1072),
        ("slitherlink", "size = 3\nparameters.full = true", 6),
        ("geradeweg", "size = 4\nparameters.full = true", 6),
        ("balance-loop", "size = 4\nparameters.full = true", 6),
        ("midloop", "size = 4\nparameters.full = true", 6),
        ("myopia", "size = 3\nparameters.full = true", 6),
    ] {
        assert_eq!(count(&format!("extends = '{family}'\n{keys}")), published, "{family}: {keys}");
    }
}

#[test]
fn a_flag_changes_the_rules_and_is_written_back() {
    for (family, flag, setting, board, plain, flagged) in [
        // The loop misses the middle cell, or else one of four corners.
        ("yajilin", "o", "shade_outside = true", "size = 3", 5, 4),
        ("koburin", "o", "shade_outside = true", "size = 3", 5, 4),
        // 4, 1 + 3, 3 + 1 and 1 + 2 + 1.
        ("fillomino", "t", "small = true", "size = [1, 4]", 4, 3),
        ("aqre", "b", "one_sided = true", "regions = 'a b'", 4, 2),
        // Of the 13 loops, one goes round the middle room.
        ("country-road", "e", "fewest_cells = 0", "regions = \"aaa\\naba\\naaa\"", 12, 13),
        // The two legs of an arch fill one by one, or together.
        ("aquarium", "r", "one_level = true", "regions = \"aaa\\naba\"", 10, 6),
        (
            "magnets",
            "a",
            "anti = true",
            "regions = \"aa\\nbb\"\ntop = '+1 .'\nbottom = '-1 .'",
            2,
            0,
        ),
    ] {
        let usual = format!("extends = '{family}'\n{board}");
        let address = puzzlec::Format::PuzzLink
            .part(&only(&format!("{usual}\nparameters.{setting}")))
            .unwrap();
        assert_eq!((count(&usual), count(&address)), (plain, flagged), "{address}");
        assert_eq!(count(&address.replace(&format!("/{flag}/"), "/")), plain, "{address}");
    }
}

#[test]
fn dropping_the_implied_rules_changes_no_count() {
    let bank = "parameters = { bank = ['##', '#'] }";
    let kinds = [
        Kind { always: "1 5 ?", marks: "2 3 4 6", most: 1, ..kind("araf", (3, 3), Answers::Areas) },
        Kind { keys: bank, marks: "~ ?", ..kind("battleships", (3, 4), SHADING) },
        Kind { outside: "1 2 1,1", ..kind("coral", (3, 4), SHADING) },
        kind("hidato", (2, 3), SHADING),
        Kind { keys: bank, marks: "b w", ..kind("statue-park", (3, 4), SHADING) },
    ];
    let with_implied = puzzlec::families().filter(|(_, file)| file.contains("\n[implied]\n"));
    for (name, file) in with_implied {
        let kind = kinds.iter().find(|kind| kind.family == name).expect(name);
        let (before, rest) = file.split_once("\n[implied]\n").unwrap();
        let without = before.to_owned() + rest.find("\n[").map_or("", |at| &rest[at..]);
        let (shell, mut total) = (crate::shell::Shell::new(), 0);
        shell.write("without.toml", without);
        for (seed, holes) in (0..12).zip(["", "holes = 'B2'", "holes = 'A1 B3'"].iter().cycle()) {
            let text = kind.puzzle(&mut rng(seed)).1 + holes;
            shell.write("a.toml", text.replace(&format!("'{name}'"), "'without.toml'"));
            assert_eq!(
                shell.run("puzzlec count a.toml").out,
                format!("Puzzle 1: {}\n", count(&text)),
                "{text}"
            );
            total += count(&text);
        }
        assert!(total > 0, "{name}");
    }
}

#[test]
fn no_generated_puzzle_has_an_empty_answer() {
    for seed in 0..8 {
        let command = format!("puzzlec generate mosaic --size 1x2 --seed {seed} | puzzlec solve");
        let solved = crate::shell::Shell::new().out(&command, 0);
        assert!(solved.contains("# #"), "{solved}");
    }
}

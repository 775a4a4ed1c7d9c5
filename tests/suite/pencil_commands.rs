//! The commands on pencil puzzles: answers as text, messages and limits.

use crate::shell::Shell;

#[test]
fn a_wrong_answer_is_named_in_the_puzzles_own_words() {
    let shell = Shell::new();
    for (family, marks, answer, words) in [
        ("akari", ". . .", "* - *", "no lamp shines on another"),
        ("akari", ". 1 .", "* . *", "number 1 at A2 counts 2 lamps"),
        ("tapa", ". . . .", "# - # #", "the shaded cells at A1 are cut off"),
        ("cave", ". 2 .", "- - -", "number 2 at A2 comes to 3"),
        ("nurikabe", "2 . .", "- # #", "number 2 at A1"),
        ("nurikabe", "1 . .", "- # -", "at A3 holds no clue"),
        ("tents", "T . T", ". * .", "each tree has a tent of its own beside it (A3)"),
        ("fillomino", ". . .", "1 1 1", "the area of `1` at A1 has 3 cells"),
        ("slant", ". .\n. .", "/ \\\n\\ /", "close a loop"),
        ("hashi", "1 . 1", "1=======1", "island 1 at A1 counts 2 lines"),
        ("hashi", "1 1 1 1", "1---1   1---1", "A1 is cut off from A3"),
        ("slitherlink", ". .", "+---+---+\n|       |\n+---+   +", "the loop ends at B3"),
        ("slitherlink", ". .", "+---+---+\n|   |   |\n+---+---+", "the loop branches at A2"),
        ("slitherlink", ". . .", "+---+   +---+\n|   |   |   |\n+---+   +---+", "never reaches"),
        ("slitherlink", "3", "+---+\n| 3 |\n+---+", "number 3 at A1 counts 4 lines"),
        ("masyu", "w .\n. .", "w---+\n|   |\n+---+", "white pearl at A1 has 1 line at A1-B1"),
        ("masyu", "b .\n. .", "b---+\n|   |\n+---+", "black pearl at A1 is broken"),
        ("simple-loop", ". . .\n. . .", "+---+   .\n|   |\n+---+   .", "the loop misses A3"),
        ("shikaku", "? ?", "+---+---+\n| ?   ? |\n+---+---+", "holds another clue"),
        ("shikaku", "1 .", "+---+---+\n| 1     |\n+---+---+", "number 1 at A1"),
    ] {
        shell.write("a.toml", format!("extends = '{family}'\nmarks = '''\n{marks}\n'''"));
        let said = shell
            .write("a.out", format!("Puzzle 1\n{answer}\n"))
            .out("puzzlec verify a.toml a.out", 1);
        assert!(said.contains(words), "{family}: {said}");
    }
}

#[test]
fn a_slip_in_a_typed_puzzle_is_named() {
    let shell = Shell::new();
    for (text, words) in [
        ("extends = 'masyu'\nmarks = 'w x'", "expected `w` or `b`"),
        ("extends = 'masyu'", "no size of its own"),
        ("extends = 'lits'\nsize = 4", "this board has no regions"),
        ("extends = 'tents'\nmarks = 'T .'\ntop = [1]", "`top` has 1 item, not 2"),
        ("extends = 'akari'\nmarks = '# .'\ngivens = '* .'", "A1 is a hole"),
        (
            "extends = 'heyawake'\nregions = 'a a a'\nwalls = ['A1 A3']",
            "two cells that share a side",
        ),
        ("extends = 'star-battle'\nregions = 'a'\nparameters = { star = 2 }", "stars"),
        ("size = 3\nrules = [{ rule = 'loop' }]", "a loop needs `lines`"),
        ("extends = 'tapa'\nmarks = '1,1,1,1,1,1,1,1,1,1,1,1,1 .'", "limit of 12 runs"),
        ("extends = 'nurikabe'\nsize = [101, 100]", "limit of 10,000 cells"),
    ] {
        shell.write("a.toml", text).says("puzzlec solve a.toml", 2, words);
    }
}

#[test]
fn pentominoes_tile_3_by_20_in_two_ways_and_their_mirror_images() {
    let text = "size = [3, 20]\nlines = 'borders'\nrules = [{ rule = 'shapes', shapes = 'pentominoes', repeats = 'never' }]";
    assert_eq!(Shell::new().write("a.toml", text).out("puzzlec count a.toml", 0), "Puzzle 1: 8\n");
}

#[test]
fn a_board_at_the_limit_is_solved_with_cuts() {
    let shell = Shell::new();
    for family in ["slitherlink", "creek", "masyu"] {
        shell.write("a.toml", format!("extends = '{family}'\nsize = 100"));
        shell.out("puzzlec solve a.toml | puzzlec verify a.toml -", 0);
    }
}

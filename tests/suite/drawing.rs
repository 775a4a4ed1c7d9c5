//! Pictures show the whole puzzle, and keep text as text.

use crate::shell::Shell;

#[test]
fn the_terminal_shows_dominoes_singles_and_boxes_without_colour() {
    let shell = Shell::new();
    shell.write("a.toml", "extends = 'sudominoku'\nsize = 4\nclues = [{ rule = 'domino', cells = 'A2 A3', holds = [1, 2] }, { rule = 'single', cells = 'B1', holds = [4] }]");
    let picture = shell.out("CLICOLOR_FORCE=1 puzzlec draw a.toml", 0);
    let expected = [
        "  ┏━━━┯━━━━━━━┯━━━┓",
        "A ┃   │ 1   2 │   ┃",
        "  ┠───┼───┰───┼───┨",
        "B ┃(4)│   ┃   │   ┃",
        "  ┣━━━┿━━━╋━━━┿━━━┫",
    ];
    assert_eq!(picture.lines().skip(2).take(5).collect::<Vec<_>>(), expected);
    let solved = shell.out("CLICOLOR_FORCE=1 puzzlec solve --pretty a.toml", 0);
    assert!(solved.contains("│[1] [2]│") && !solved.contains('\x1b'), "{solved}");
}

#[test]
fn each_clue_is_drawn_or_else_listed() {
    let shell = Shell::new();
    for (clues, words) in [
        (
            "{ rule = 'sum', cells = 'A1 A2', equals = 7, distinct = true }",
            "a cage with a bare number",
        ),
        ("{ rule = 'product', cells = 'A1 A2 B2', equals = 24 }", "24×"),
        ("{ rule = 'sum', cells = 'A1 C3', equals = 7 }", "sum 7 in A1 C3"),
        (
            "{ rule = 'sum', cells = 'A1:A3', equals = 7 }, { rule = 'sum', cells = 'A1:C1', equals = 8 }",
            "sum 8 in A1 B1 C1",
        ),
        (
            "{ rule = 'sum', cells = 'A1 A2', equals = 3 }, { rule = 'sum', cells = 'A2 A3', equals = 4 }",
            "a circle between two cells",
        ),
        ("{ rule = 'sum', cells = 'A2 A3', equals_cell = 'A1' }", "along an arrow"),
        ("{ rule = 'increasing', cells = 'A1 A2' }", "a sign between two cells"),
        ("{ rule = 'increasing', cells = 'A1 B2 B3' }", "a thermometer"),
        (
            "{ rule = 'increasing', cells = 'A1:A3' }, { rule = 'increasing', cells = 'A3:C3' }",
            "increasing along A3 B3 C3",
        ),
        ("{ rule = 'increasing', cells = 'A1 A3 A4' }", "increasing along A1 A3 A4"),
        ("{ rule = 'visible', cells = 'D2:A2', equals = 2 }", "a number outside"),
        ("{ rule = 'visible', cells = 'A1:A3', equals = 2 }", "2 visible along A1 A2 A3"),
        ("{ rule = 'window', pattern = ['1 2'], forbidden = true }", "a crossed card"),
        (
            "{ rule = 'is', cells = 'A1', one_of = [1] }, { rule = 'is', cells = 'A1', one_of = [2] }",
            "given 2 at A1",
        ),
    ] {
        let page = shell
            .write("a.toml", format!("size = 4\nclues = [{clues}]"))
            .out("puzzlec draw a.toml -o -", 0);
        assert!(page.contains(words), "{clues} should give {words:?} in {page}");
    }
}

#[test]
fn users_text_stays_text() {
    let shell = Shell::new();
    shell.write("a.toml", "title = \"</svg><script>&\\u001b[0m\"\nsize = [1, 1]\nsymbols = ['<b>']\nclues = [{ rule = 'distinct', cells = 'A1', name = '<i>' }]");
    let page = shell.out("puzzlec draw --solution a.toml -o -", 0);
    assert!(
        ["&lt;b&gt;", "&lt;i&gt;", "&lt;script&gt;&amp;"]
            .iter()
            .all(|escaped| page.contains(escaped)),
        "{page}"
    );
    assert!(!page.contains('\x1b') && !shell.out("puzzlec draw a.toml", 0).contains('\x1b'));
}

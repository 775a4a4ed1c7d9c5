//! Grids as spreadsheets save them, with empty fields for blanks or as margins.

use crate::shell::Shell;

/// With each delimiter, and each kind of line end.
fn as_saved(table: &str) -> [String; 4] {
    [
        table.to_owned(),
        table.replace(',', "\t"),
        format!("\u{feff}{}", table.replace(',', ";").replace('\n', "\r\n")),
        table.replace('\n', "\r"),
    ]
}

#[track_caller]
fn assert_same(command: &str, clean: &str, table: &str) {
    let shell = Shell::new();
    let expected = shell.write("sudoku", "1.....2..3.....4").write("grid", clean).out(command, 0);
    for saved in as_saved(table) {
        assert_eq!(shell.write("grid", &saved).out(command, 0), expected, "{saved:?}");
    }
}

#[test]
fn an_empty_field_of_a_wanted_answer_is_an_empty_cell() {
    let nonogram = "puzzlec generate nonogram --seed 1 --answer grid";
    for (clean, table) in [
        ("###.\n.#..\n##..\n", "#,#,#,\n,#,,\n#,#,,\n"),
        ("...\n.#.\n...\n", ",,\n,#,\n,,\n"),
        ("##\n.#\n", ",,\n#,#,\n.,#,\n"),
        ("##\n.#\n", "#,#\n-,#\n,\n"),
        ("##\n.#\n", "##\n.#\n"),
    ] {
        assert_same(nonogram, clean, table);
    }
    assert_same("puzzlec generate latin --seed 1 --answer grid", "12\n21\n", "1,2,\n2,1,\n");
}

#[test]
fn an_empty_field_of_a_players_grid_is_a_blank() {
    let hint = "puzzlec hint sudoku --progress grid";
    assert_same(hint, "12..\n..2.\n.3..\n...4\n", "1,2,,\n,,2,\n,3,,\n,,,4\n");
    assert_same(hint, "12..\n....\n.3..\n....\n", "1,2,,\n,,,\n,3,,\n,,,\n");
    assert_same(hint, "12..\n..2.\n.3..\n...4\n", "1,2,.,.,\n.,.,2,.,\n.,3,.,.,\n.,.,.,4,\n");
}

#[test]
fn the_margins_of_a_plain_grid_are_no_part_of_the_board() {
    for (family, grid) in
        [("nurikabe", ".,3,.\n.,.,.\n.,.,1\n"), ("queens", "a,a,b\na,c,b\nc,c,b\n")]
    {
        let command = format!("puzzlec convert --to toml --family {family} grid 2>&1");
        for table in [
            format!("Daily report,,\n,,\n{grid}"),
            grid.replace('\n', ",\n"),
            format!("3,3,,\n{}", grid.replace('\n', ",\n")),
            format!("{grid},,\n,,\n"),
            grid.lines().map(|row| format!(",{row}\n")).collect(),
        ] {
            assert_same(&command, grid, &table);
        }
    }
}

#[test]
fn a_plain_grid_whose_size_is_in_doubt_gets_a_warning() {
    let (shell, command) = (Shell::new(), "puzzlec convert --to json --family nurikabe grid");
    shell.write("grid", ",3,\n,,\n,,1\n,,\n").says(command, 0, "read as 4×3");
    shell.write("grid", ".,3,.\n\n.,.,.\n.,.,1\n").says(command, 0, "this one row");
    for stated in ["4,3,\n,3,\n,,\n,,1\n,,\n", "1 3\n.3.\n"] {
        assert_eq!(shell.write("grid", stated).run(command).err, "");
    }
}

#[test]
fn a_title_that_is_as_wide_as_a_grid_of_regions_gets_a_warning() {
    let (shell, command) = (Shell::new(), "puzzlec convert --to json --family queens grid");
    for title in ["Quiz", "QUIZ"] {
        let text = format!("{title}\naabb\naabb\nccdd\nccdd\n");
        shell.write("grid", text).says(command, 0, "not as a title");
    }
    for clean in ["abcd\nabcd\nabcd\nabcd\n", "aaa\nbbb\nccc\n", "3\nabc\nddd\neee\n"] {
        assert_eq!(shell.write("grid", clean).run(command).err, "");
    }
}

//! Every family is generated, looks as its design says, and keeps what a setter has fixed.

use std::collections::{BTreeMap, BTreeSet};

use puzzlec::{Format, Options, Recipe, Verdict};

use crate::shell::Shell;
use crate::solutions::only;

/// The puzzle file that an order makes, once it has been found unique.
#[track_caller]
fn made(shell: &Shell, order: &str) -> String {
    let text = shell.out(&format!("puzzlec generate --to toml {order}"), 0);
    let verdict = puzzlec::check(&only(&text), &Options::default()).unwrap();
    assert!(matches!(verdict, Verdict::Unique(_)), "{order}: {text}");
    text
}

/// The words of one grid of a puzzle file, or none.
fn grid(text: &str, key: &str) -> Vec<Vec<String>> {
    let rows = text.split_once(&format!("{key} = \"\"\"\n")).map_or("", |(_, rest)| rest).lines();
    let rows = rows.take_while(|row| *row != "\"\"\"");
    rows.map(|row| row.split_whitespace().map(String::from).collect()).collect()
}

fn pattern(text: &str, key: &str) -> Vec<bool> {
    grid(text, key).concat().iter().map(|word| word != ".").collect()
}

fn rooms(text: &str) -> Vec<BTreeSet<(usize, usize)>> {
    let mut rooms = BTreeMap::<String, BTreeSet<_>>::new();
    for (row, labels) in grid(text, "regions").into_iter().enumerate() {
        for (column, label) in labels.into_iter().enumerate() {
            rooms.entry(label).or_default().insert((row, column));
        }
    }
    rooms.into_values().collect()
}

fn answer(text: &str) -> (Vec<String>, Vec<[String; 2]>) {
    let solution = puzzlec::solve(&only(text), &Options::default()).unwrap().unwrap();
    (solution.grid().concat().into_iter().map(String::from).collect(), solution.lines())
}

#[test]
fn each_family_but_one_is_made_and_only_those_that_have_givens_get_them() {
    let (mut refused, mut with_givens) = (Vec::new(), Vec::new());
    for (name, _) in puzzlec::families() {
        let base = puzzlec::family(name).unwrap();
        let Ok(puzzle) = puzzlec::generate(&base, &Options::default(), &Recipe::default()) else {
            refused.push(name);
            continue;
        };
        let text = Format::Toml.part(&puzzle).unwrap();
        let verdict = puzzlec::check(&only(&text), &Options::default()).unwrap();
        assert!(matches!(verdict, Verdict::Unique(_)), "{text}");
        assert!(!text.contains('?') || name == "nurimisaki", "{text}");
        if text.contains("givens") || text.contains("rule = \"is\"") {
            with_givens.push(name);
        }
    }
    assert_eq!(refused, ["araf"]);
    let allowed = "binairo cojun dominosa doppelblock easy-as-abc futoshiki hidato jigsaw kropki \
        latin nanro putteria ripple samurai skyscrapers str8ts sudoku sudoku-x suguru sukoro tango yin-yang";
    with_givens.retain(|name| !allowed.split(' ').any(|known| known == *name));
    assert_eq!(with_givens, [""; 0]);
}

#[test]
fn a_kakuro_has_a_rim_symmetric_blocks_and_no_run_of_one() {
    let marks = grid(&made(&Shell::new(), "kakuro --size 8 --seed 1"), "marks");
    let is_white = |row: usize, column: usize| row < 8 && column < 8 && marks[row][column] == ".";
    assert!((0..8).all(|at| !is_white(0, at) && !is_white(at, 0)));
    for (row, column) in (1..8).flat_map(|row| (1..8).map(move |column| (row, column))) {
        assert_eq!(is_white(row, column), is_white(8 - row, 8 - column));
        let across = is_white(row, column - 1) || is_white(row, column + 1);
        let down = is_white(row - 1, column) || is_white(row + 1, column);
        assert!(!is_white(row, column) || across && down, "{marks:?}");
    }
}

#[test]
fn rooms_have_the_number_the_size_and_the_shape_of_their_design() {
    let shell = Shell::new();
    let heyawake = rooms(&made(&shell, "heyawake --size 10 --seed 1"));
    assert!((16..=22).contains(&heyawake.len()));
    for room in heyawake {
        let (first, last) = (room.first().unwrap(), room.last().unwrap());
        assert_eq!(room.len(), (last.0 + 1 - first.0) * (last.1 + 1 - first.1), "{room:?}");
    }
    let jigsaws = [1, 2]
        .map(|seed| BTreeSet::from_iter(rooms(&made(&shell, &format!("jigsaw --seed {seed}")))));
    assert!(jigsaws[0] != jigsaws[1] && jigsaws.iter().flatten().all(|room| room.len() == 9));
    let stars = made(&shell, "star-battle --size 10 --seed 1");
    assert!(rooms(&stars).len() == 10 && stars.contains("stars = 2"), "{stars}");
}

#[test]
fn clues_and_answers_have_their_usual_density() {
    let shell = Shell::new();
    let mines = answer(&made(&shell, "minesweeper --size 10 --seed 1")).0;
    assert!((19..=25).contains(&mines.iter().filter(|&cell| cell == "*").count()));
    assert_eq!(pattern(&made(&shell, "dominosa --seed 1"), "givens"), [true; 56]);
    let slitherlink = made(&shell, "slitherlink --size 10 --seed 1");
    let numbers = pattern(&slitherlink, "marks");
    assert!(numbers.iter().eq(numbers.iter().rev()), "{slitherlink}");
    assert!(answer(&slitherlink).1.len() > 90);
    let killer = made(&shell, "killer --difficulty easy --seed 1");
    let cages = killer.lines().filter_map(|line| line.split('"').nth(3));
    assert!(cages.filter(|cells| cells.len() == 2).count() <= 2, "{killer}");
    assert_eq!(
        pattern(&made(&shell, "nurikabe --size 8 --clues 9 --seed 1"), "marks")
            .iter()
            .filter(|&&it| it)
            .count(),
        9
    );
}

#[test]
fn a_setters_marks_stay_where_they_are_and_get_numbers() {
    let shell = Shell::new();
    let rows =
        grid(&made(&shell, "yajilin --seed 2"), "marks").into_iter().map(|row| row.join(" "));
    let arrows = rows.collect::<Vec<_>>().join("\n").replace(char::is_numeric, "?");
    for (family, marks) in [
        ("hashi", "? . ? . ?\n. . . . .\n? . ? . ?"),
        ("akari", ". # . . .\n. . . ? .\n. ? . . .\n. . . # ."),
        ("kakuro", "# # # # #\n# . . # #\n# . . . .\n# # . . .\n# # # . ."),
        ("slitherlink", "? . ? . ?\n. ? . ? .\n? . ? . ?\n. ? . ? .\n? . ? . ?"),
        ("hitori", "1 ? ? ?\n? 2 ? ?\n? ? ? ?\n? ? ? 4"),
        ("shikaku", "? . . ?\n. . . .\n. 4 . .\n? . . ?"),
        ("yajilin", &arrows),
    ] {
        let own = format!("extends = '{family}'\nmarks = \"\"\"\n{marks}\n\"\"\"");
        let text = made(shell.write("own.toml", &own), "own.toml --seed 1");
        assert!(pattern(&text, "marks") == pattern(&own, "marks") && !text.contains('?'), "{text}");
        for (before, after) in
            grid(&own, "marks").concat().iter().zip(grid(&text, "marks").concat())
        {
            assert!(before == "#" || after.ends_with(before.trim_start_matches('?')), "{text}");
        }
    }
    shell.says("puzzlec generate own.toml --seed 1 --symmetry mirror", 2, "stay where they are");
    let own = "extends = 'heyawake'\nregions = \"\"\"\na a b b b\na a b b b\nc c d d e\nc c d d e\nf f f g e\n\"\"\"";
    assert_eq!(rooms(&made(shell.write("own.toml", own), "own.toml --seed 1")), rooms(own));
}

#[test]
fn a_puzzle_is_made_for_an_answer_and_takes_its_size() {
    let shell = Shell::new();
    for family in "nonogram slitherlink masyu nurikabe akari heyawake fillomino galaxies".split(' ')
    {
        let first = made(&shell, &format!("{family} --size 5x7 --seed 5"));
        shell.write("first.toml", &first).out("puzzlec solve first.toml > answer.txt", 0);
        let second = made(&shell, &format!("{family} --answer answer.txt --seed 1"));
        assert_eq!(answer(&second), answer(&first), "{family}");
    }
    for picture in [".#.\n###\n", "- # -\r\n# # #\r\n\r\n", "\u{feff}.,#,.\n#,#,#"] {
        let text = made(shell.write("a.txt", picture), "nonogram --answer a.txt --seed 1");
        assert_eq!(answer(&text).0.concat(), "-#-###");
    }
}

#[test]
fn an_answer_that_will_not_do_is_told_why() {
    let shell = Shell::new();
    for (family, picture, status, words) in [
        ("nonogram", "#.\n.#", 1, "as at A1, A2, B1 and B2; only givens can settle that"),
        ("nonogram", "#.\n.##", 2, "row 2 has 3 cells, and the first has 2"),
        ("nonogram", "X.\n.X", 2, "write each cell as `#` or `-`"),
        ("nonogram", "", 2, "the answer is empty"),
        ("tapa", "##\n##", 1, "the answer breaks a rule"),
        ("dominosa --size 7x8", "RL\nRL", 2, "is a tiling"),
    ] {
        let order = format!("puzzlec generate {family} --answer a.txt --seed 1");
        shell.write("a.txt", picture).says(&order, status, words);
    }
    shell
        .write("a.txt", "#.\n.#")
        .write("given.toml", "extends = 'nonogram'\nsize = 2\ngenerate.givens = 0");
    assert_eq!(answer(&made(&shell, "given.toml --answer a.txt --seed 1")).0.concat(), "#--#");
}

#[test]
fn a_layout_that_can_never_be_unique_is_proved_so() {
    let shell = Shell::new();
    for own in [
        "extends = 'lits'\nregions = \"aaabbb\\naaabbb\\naaabbb\"",
        "extends = 'akari'\nmarks = \".....\\n..#..\\n.....\\n.....\"",
    ] {
        shell.write("a.toml", own).says(
            "puzzlec generate a.toml --seed 1",
            1,
            "each of its answers has a rival",
        );
    }
}

#[test]
fn a_kind_that_has_no_design_gets_its_holes_and_its_rooms() {
    let shell = Shell::new();
    for (family, key) in
        [("koburin", "marks"), ("norinori", "regions"), ("hashi", "marks"), ("akari", "marks")]
    {
        let file = puzzlec::families().find(|it| it.0 == family).unwrap().1;
        let (head, tables) = file.split_once("\n\n").unwrap();
        let parameters = head.lines().find(|line| line.starts_with("parameters")).unwrap_or("");
        let regions = if key == "regions" {
            "regions = '''\naaaaaa\naaaaaa\naaaaaa\naaaaaa\n'''"
        } else {
            "size = 6"
        };
        shell.write("kind.toml", format!("{parameters}\n{regions}\n{tables}"));
        let text = made(&shell, "kind.toml --seed 1");
        let different = BTreeSet::from_iter(grid(&text, key).concat());
        assert!(different.len() > 2 && !text.contains("givens") && !text.contains('?'), "{text}");
    }
}

#[test]
fn a_file_changes_one_key_of_a_design_and_its_slips_are_named() {
    let shell = Shell::new();
    let flaws = "flaws = 'count(c in marks for c in rows[0])'";
    shell.write("a.toml", format!("extends = 'akari'\nsize = 7\ngenerate = {{ {flaws} }}"));
    let blocks = pattern(&made(&shell, "a.toml --seed 1"), "marks");
    assert!(
        blocks.iter().eq(blocks.iter().rev())
            && blocks[..7] == [false; 7]
            && blocks.contains(&true)
    );
    shell.write("a.toml", "extends = 'norinori'\nsize = 6\ngenerate.rooms = 14");
    assert!((4..=6).contains(&rooms(&made(&shell, "a.toml --seed 1")).len()));
    for (line, words) in [
        ("generate.mark = 3", "did you mean `marks`?"),
        ("generate.marks = 101", "expected 0 to 100"),
        ("generate.area_sizes = [5, 2]", "expected 5 to 10000"),
        ("generate.plant = 'blok'", "unknown clue `blok`"),
        ("generate.plant = 'cage'", "cannot be planted"),
        ("generate.flaws = 'cells'", "this is a list"),
        ("generate.parameters = [{ from = 1, stars = 2 }]", "unknown key `stars`"),
        ("levels = [3, 2, 4]", "three rising scores"),
    ] {
        shell.write("a.toml", format!("extends = 'akari'\nsize = 5\n{line}"));
        shell.says("puzzlec generate a.toml --seed 1", 2, words);
    }
}

#[test]
fn cages_are_made_on_the_rooms_that_are_drawn() {
    let shell = Shell::new();
    let text = made(
        shell.write("a.toml", "extends = 'jigsaw'\nsize = 5\ngenerate = ['cage']"),
        "a.toml --seed 1",
    );
    let is_row =
        |room: &BTreeSet<(usize, usize)>| room.first().unwrap().0 == room.last().unwrap().0;
    assert!(text.contains("\"cage\"") && !rooms(&text).iter().all(is_row), "{text}");
}

#[test]
fn the_levels_of_a_family_name_its_scores() {
    let shell = Shell::new();
    let text = made(&shell, "akari --size 7 --difficulty medium --seed 1");
    for (levels, level) in
        [("[3, 4, 5]", "easy"), ("[1.1, 2, 3]", "hard"), ("[1.1, 1.5, 2]", "expert")]
    {
        let graded = shell
            .write("a.toml", format!("levels = {levels}\n{text}"))
            .out("puzzlec grade a.toml", 0);
        assert!(graded.starts_with(&format!("Puzzle 1: {level} (2.")), "{levels}: {graded}");
    }
}

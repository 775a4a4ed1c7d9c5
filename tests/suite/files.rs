//! The files that people have: game IDs of pencil puzzles, nonograms, plain grids, and lists of families.

use puzzlec::{Format, Options, Puzzle, Reader};

use crate::shell::Shell;
use crate::solutions::only;

fn typed(puzzle: &Puzzle) -> String {
    Format::Toml.part(puzzle).unwrap()
}

/// A puzzle file, with `|` between the rows of its grids.
fn file(family: &str, keys: &str) -> String {
    typed(&only(&format!("extends = '{family}'\n{}", keys.replace('\'', "'''").replace('|', "\n"))))
}

/// A game, an ID, its family, and its keys as `file` takes them.
pub const PENCIL_GAMES: [(&str, &str, &str, &str); 19] = [
    ("loopy", "3x2t0de:3b0a2", "slitherlink", "marks = '3 . .|0 . 2'"),
    ("pearl", "3x2:Bd W", "masyu", "marks = 'b . .|. . w'"),
    ("lightup", "3x2b20s4d0:a1Bc", "akari", "marks = '. 1 #|. . .'"),
    ("bridges", "3x1i30e10m2d0:2a2", "hashi", "marks = '2 . 2'"),
    ("rect", "7x2e0.5:12_2l", "shikaku", "marks = '12 2 . . . . .|. . . . . . .'"),
    ("filling", "3x1:20a", "fillomino", "marks = '2 . .'"),
    ("singles", "2x2:112a", "hitori", "marks = '1 1|2 10'"),
    ("range", "3x2:3_2c4", "kurodoko", "marks = '3 2 .|. . 4'"),
    ("pattern", "3x1:1//1/1.1", "nonogram", "top = '1 0 1'\nleft = '1,1'"),
    ("pattern", "3x1:1//1/1.1,Ac", "nonogram", "top = '1 0 1'\nleft = '1,1'\ngivens = '# . .'"),
    ("tents", "2x2:_c,0,1,1,0", "tents", "marks = 'T .|. .'\ntop = '0 1'\nleft = '1 0'"),
    ("slant", "1x1:1b1", "slant", "corners = '1 .|. 1'"),
    ("galaxies", "2x2:bF", "galaxies", "between = '. o .|. . .|. * .'"),
    (
        "magnets",
        "3x1:1..,1,.1.,.,LR*",
        "magnets",
        "regions = '1 1 .'\nholes = 'A3'\ntop = '+1 . .'\nleft = '+1'\nbottom = '. -1 .'",
    ),
    ("mosaic", "2x2h0:a3b", "mosaic", "marks = '. 3|. .'"),
    ("palisade", "3x2n3:a2", "fivecells", "parameters.area_size = 3\nmarks = '. 2 .|. . .'"),
    (
        "tracks",
        "2x2:5CaA,1,S2,S2,1",
        "train-tracks",
        "marks = 'EW SW|. NS'\ntop = '1 2'\nleft = '2 1'",
    ),
    ("unruly", "2x2:aBb", "binairo", "parameters.all_different = false\ngivens = '0 .|1 .'"),
    ("unruly", "2x2u:aBb", "binairo", "parameters.all_different = true\ngivens = '0 .|1 .'"),
];

#[test]
fn a_game_id_is_the_puzzle_that_its_game_shows() {
    for (game, id, family, keys) in PENCIL_GAMES {
        let id = id.replace(' ', "");
        let named = Reader::new(id.as_bytes(), "id").game(game).next().unwrap().unwrap();
        assert_eq!(typed(&named), file(family, keys), "{game}");
        assert_eq!(
            typed(&only(&format!("https://example.org/js/{game}.html#{id}"))),
            typed(&named)
        );
    }
    let untried = Reader::games().filter(|game| PENCIL_GAMES.iter().all(|it| it.0 != *game));
    assert!(untried.eq(["solo", "keen", "towers", "unequal", "dominosa"]));
}

#[test]
fn a_saved_game_goes_by_its_title() {
    let saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :8:Light Up\nCPARAMS :3:2x1\nDESC    :2:1a\n";
    assert_eq!(typed(&only(saved)), file("akari", "marks = '1 .'"));
}

#[test]
fn a_game_id_that_cannot_be_read_is_refused_by_name() {
    for (address, words) in [
        ("loopy.html#3x3t2:i", "a grid of hexagons"),
        ("bridges.html#3x1m3:2a2", "two bridges"),
        ("bridges.html#3x1m2L:2a2", "a ban on loops"),
        ("loopy.html#3x3t0:3a", "2 places, not 9"),
        ("loopy.html#2x1t0:333", "beyond the end"),
        ("unruly.html#2x2:aB", "not 4"),
        ("pearl.html#2x1:WX", "unknown mark"),
        ("magnets.html#2x1:..,.,..,.,LL", "do not fill"),
        ("rect.html#999x999:a", "10,000 cells"),
        ("net.html#3x3:a", "does not read `net`"),
    ] {
        Shell::new().write("a.txt", address).says("puzzlec check a.txt", 2, words);
    }
}

const NON: &str = "catalogue \"a test\"\ntitle \"Nonogram\"\nwidth 3\nheight 3\n\nrows\n1,1\n0\n2\n\ncolumns\n1,1\n1\n1\n\ngoal \"101000110\"\n";
const XML: &str = r#"<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><puzzle type="grid" defaultcolor="black"><copyright>&copy; nobody</copyright>
<color name="white" char=".">fff</color><color name="black" char="X">000</color>
<clues type="rows"><line><count>1</count><count color="black">1</count></line><line/><line><count>2</count></line></clues>
<clues type="columns"><line><count>1</count><count>1</count></line><line><count>1</count></line>
<line><count> 1 </count></line></clues>
</puzzle></puzzleset>"#;

#[test]
fn a_nonogram_is_read_however_it_was_saved() {
    let clean = file("nonogram", "top = '1,1 1 1'\nleft = '1,1 0 2'");
    let saved = [
        NON.replace("\n0\n", "\n\n"),
        NON.replace(',', " "),
        NON.replace('\n', "\r\n"),
        NON.replace("rows", "Rows"),
    ];
    for text in saved.iter().map(String::as_str).chain([NON, XML]) {
        assert_eq!(typed(&only(text)), clean, "{text}");
    }
    assert_eq!(puzzlec::read(&format!("{NON}====\n{NON}")).unwrap().len(), 2);
}

#[test]
fn a_nonogram_that_cannot_be_read_is_refused_by_name() {
    for (text, words) in [
        (NON.replace("\n2\n", "\n2a\n"), "coloured"),
        (NON.replace("\n\nrows", "\ncolor a #ff0000\nrows"), "coloured"),
        (NON.replace("height 3", "height 5"), "3 clues, not 5"),
        (NON.replace("columns\n", ""), "not 3"),
        (XML.replace("count color=\"black\"", "count color=\"red\""), "coloured"),
        (XML.replace("\"grid\"", "\"triddler\""), "triangles"),
        (XML.replace("<count>2", "<count>two"), "the length of a run"),
        (XML.replace("</clues>\n</puzzle>", "</puzzle>"), "not valid XML"),
        (XML.split("<line><count> 1").next().unwrap().into(), "ends"),
    ] {
        Shell::new().write("a.txt", text).says("puzzlec check a.txt", 2, words);
    }
}

#[test]
fn a_plain_grid_gives_the_marks_of_its_family() {
    let hitori = "marks = '1 1 2|2 3 1'";
    for (family, grid, keys) in [
        ("hitori", "1 1 2\n2 3 1\n", hitori),
        ("hitori", "Monday's puzzle\n\n2 3\n\n112\r\n231", hitori),
        ("hitori", "3x2\n1,1,2\n2,3,1\n\n", hitori),
        ("hitori", "1\t1\t2\n2\t3\t1\n", hitori),
        ("hashi", "2 3 2\n2 0 2\n0 0 0\n", "marks = '2 . 2|. . .'"),
        ("slitherlink", "0.\n-3\n", "marks = '0 .|. 3'"),
        ("numberlink", "AbbA\n....\n", "marks = 'A B B A|. . . .'"),
        ("tapa", "1,1 .\n. 3\n", "marks = '1,1 .|. 3'"),
        ("binairo", "01..\n..1.\n", "givens = '0 1 . .|. . 1 .'"),
        ("hidato", "1 0 0 0\n0 0 0 0\n0 0 0 12\n", "givens = '1 . . .|. . . .|. . . 12'"),
        ("sukoro", "2 ? .\n. . 1\n", "givens = '2 . .|. . 1'\nmarks = '. ? .|. . .'"),
        ("tapa", "1,3\t\t\n\t\t\n\t\t2\n", "marks = '1,3 . .|. . .|. . 2'"),
        ("tapa", "\"1,3\",,\n,,\n,,2\n", "marks = '1,3 . .|. . .|. . 2'"),
        ("nurikabe", "2,,3\n,,\n,1,\n", "marks = '2 . 3|. . .|. 1 .'"),
        ("queens", "Our game\nred blue\nred pink\n", "regions = 'red blue|red pink'"),
        ("queens", "aabb\naabb\nccdd\nccdd\n", "regions = 'aabb|aabb|ccdd|ccdd'"),
    ] {
        let mut reader =
            Reader::new(grid.as_bytes(), "grid").family(puzzlec::family(family).unwrap());
        assert_eq!(typed(&reader.next().unwrap().unwrap()), file(family, keys), "{grid}");
        assert!(reader.next().is_none(), "{grid}");
    }
}

#[test]
fn a_grid_of_symbols_is_still_read_as_givens() {
    let grid = "#.....\n......\n......\n......\n......\n......\n";
    let puzzle =
        Reader::new(grid.as_bytes(), "grid").family(puzzlec::family("yajilin").unwrap()).next();
    let puzzle = puzzle.unwrap().unwrap();
    assert!(typed(&puzzle).contains("givens"));
    assert!(puzzlec::solve(&puzzle, &Options::default()).is_ok());
}

#[test]
fn a_dash_is_a_symbol_beside_dots_and_else_a_blank() {
    for (grid, givens) in
        [("2 3\n- # .\n. . .\n", "- # .|. . ."), ("2 3\n- # -\n- - -\n", ". # .|. . .")]
    {
        let mut reader =
            Reader::new(grid.as_bytes(), "grid").family(puzzlec::family("yin-yang").unwrap());
        assert_eq!(
            typed(&reader.next().unwrap().unwrap()),
            file("yin-yang", &format!("givens = '{givens}'"))
        );
    }
}

#[test]
fn a_slip_in_a_plain_grid_is_named() {
    for (family, grid, words) in [
        ("hitori", "1 1 2 4\n2 3\n", "2 cells, not 4"),
        ("hitori", "3 3\n1 1 2\n2 3 1\n", "the grid is 2×3"),
        ("hashi", "2 3 3\n2 0 2\n0 0 0\n", "2 marks, not 3"),
        ("masyu", "w . x\n. . .\n", "expected `w` or `b`"),
        ("queens", "a,a,b\na,,b\nc,c,c\n", "B2 has no label"),
        ("nurikabe", "```\n.3..\n....\n...1\n", "a.txt:1:1"),
        ("nurikabe", "No. 12\n.3.\n...\n..1\n", "a.txt:1:1"),
        ("queens", "Queens\naabb\naabb\nccdd\nccdd\n", "6 cells, not 4"),
        ("nurikabe", ".3.\n...\n..1\nby Anna\n", "a.txt:4:1"),
        ("heyawake", "1 . .\n. . .\n", "no regions"),
    ] {
        Shell::new().write("a.txt", grid).says(
            &format!("puzzlec check --family {family} a.txt"),
            2,
            words,
        );
    }
}

#[test]
fn a_sign_in_place_of_a_clue_does_not_end_a_section_of_a_nonogram() {
    for sign in ["-", "?", "? 1"] {
        let error =
            puzzlec::read(&format!("rows\n3\n1,1\ncolumns\n2\n1\n2\n{sign}\n")).unwrap_err();
        assert!(error.to_string().contains("expected the length of a run"), "{error}");
    }
}

#[test]
fn families_are_found_by_their_other_names_and_by_their_words() {
    let shell = Shell::new();
    let names = |line: &str| shell.out(&format!("puzzlec families {line} | cut -d ' ' -f 1"), 0);
    assert_eq!(names("").lines().count(), 99);
    assert_eq!(names("--search hakyuu"), "ripple\n");
    assert_eq!(names("--search 'LOOP pearls'"), "masyu\n");
    assert_eq!(shell.out("puzzlec families 'Light Up'", 0), shell.out("puzzlec families akari", 0));
    assert_eq!(file("bridges", "marks = '1 1'"), file("hashi", "marks = '1 1'"));
    shell.says("puzzlec families --search xylophone", 2, "no family");
    for family in puzzlec::catalogue() {
        for name in [family.name, family.title].iter().chain(family.other_names) {
            assert_eq!(puzzlec::family(name).unwrap().title(), Some(family.title), "{name}");
        }
    }
}

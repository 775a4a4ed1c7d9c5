//! Every mistake in a file: where it is pointed at, and what is said.

use puzzlec::{Format, Reader};

use crate::shell::Shell;

/// Each case is a line: the text, with `|` for a line end and `^` before the place, then ` => `,
/// then words of the message. `prefix` comes before each text.
#[track_caller]
fn assert_mistakes(format: Option<Format>, prefix: &str, cases: &str) {
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let (text, words) = case.split_once(" => ").unwrap();
        let text = format!("{prefix}{text}").replace('|', "\n");
        let before = text.split_once('^').unwrap().0;
        let place = format!(
            "--> test:{}:{}\n",
            before.split('\n').count(),
            before.rsplit('\n').next().unwrap().chars().count() + 1
        );
        let text = text.replace('^', "");
        let mut reader =
            format.into_iter().fold(Reader::new(text.as_bytes(), "test"), Reader::format);
        let message =
            reader.find_map(Result::err).map(|error| error.to_string()).unwrap_or_default();
        assert!(message.contains(&place) && message.contains(words), "{case}\n{message}");
    }
}

#[test]
fn in_no_format() {
    assert_mistakes(
        None,
        "",
        "
        ^ => there is no puzzle in this file
        ^0 => there is no puzzle in this file
        ^Dear diary => no puzzle here in any format
        ^3:_aba_3a,s1m3a7m3 => pass --format with its name, such as solo, keen or loopy
        https://example.org/^mines.html#7x7:a => does not read `mines`
        keen.html#3:_aba_3a,s1m3a7m3|^3:_aba_3a,s1m3a7m3 => does not say which game",
    );
}

#[test]
fn in_sudominoku() {
    assert_mistakes(
        None,
        "",
        "
        1|6 ^D3 8 E4 => D3 and E4 touch only at a corner
        1|6 ^D3 8 D5 => D3 and D5 do not touch
        1|6 D3 8 ^J3 => `J3` is not a cell on the board
        1|^0 D3 8 E3 => `0` is not a digit from 1 to 9
        1|^4 D3 4 E3 => there is no domino 4-4
        1|^6 D3 8 => expected a domino
        2|6 D3 8 E3|1 D2 2 ^d3 => line 2 covers it already
        1|6 D3 8 E3|A1 A2 A3 A4 A5 A6 A7 A8 ^A1 => A1 is used twice
        1|6 D3 8 E3|^A1 A2 A3 => this line has 3 words
        1|6 D3 8 E3|^1 A1 2 A2 => line 1 announces 1 domino, and this is one more
        2|6 D3 8 E3|^A1 A2 A3 A4 A5 A6 A7 A8 A9 => announces 2 dominoes, and this comes after 1
        ^2|6 D3 8 E3 => domino 2 of 2 is missing
        ^1|6 D3 8 E3 => the line of singles is missing
        ^37|6 D3 8 E3 => 1 to 36 dominoes
        ^1O|6 D3 8 E3 => expected the number of dominoes
        ^6 D3 8 E3 => expected the number of dominoes
        1|6 D3 8 E3|A1 A2 A3 A4 A5 A6 A7 A8 A9|0|^1 => goes on after its closing 0",
    );
}

#[test]
fn in_chocolate_fix() {
    assert_mistakes(
        None,
        "1|1|",
        "
        1 2|SS ^VS => expected shape (S, R or T), then flavour (V, S or C)
        1 2|SS ^_ => a code has two characters
        1 2|^SS => expected a row of 2 codes
        1 ^4 => a window is 1 to 3 cells each way, not `4`
        ^SS => expected the size of clue 1
        1 1|SS|^1 => more puzzles than it announces",
    );
    assert_mistakes(
        Some(Format::ChocolateFix),
        "",
        "
        ^2|1|1 1|SS => fewer puzzles than it announces
        1|^2|1 1|SS => clue 2 is missing
        1|^1|2 1|SS => row 2 of clue 1 is missing
        ^99999999999999999999 => too many puzzles",
    );
}

#[test]
fn in_sudoku() {
    assert_mistakes(
        None,
        "",
        "
        1...|^..2|.3..|...4 => this row has 3 cells, not 4
        ^1...|..2.|.3.. => this grid has 3 rows, not 4
        1...|..^5.|.3..|...4 => `5` is not a symbol of a 4×4 Sudoku
        ^1..4..1..14.... => this puzzle has 15 cells, not 16",
    );
    let (blanks, filled) = (".".repeat(254), "1F2".repeat(85));
    assert_mistakes(
        None,
        "",
        &format!(
            "^0{filled} => may be a symbol or a blank\n{blanks}1^Z => `Z` is not a symbol\n{blanks}.. ^{blanks}.. => this is a second"
        ),
    );
}

#[test]
fn in_game_ids() {
    assert_mistakes(
        Some(Format::Solo),
        "",
        "
        ^3x3#12345 => a random seed
        ^2x2a1d2b3d3a_1_2 => expected a game ID
        2x2:p ^2x2:p => this follows the game ID
        2x2:p|^2x2:|2x2:p => expected a game ID
        ^6x6:a => no such game of side 36
        2x2:^o => describes 15 cells, not 16
        2x2:^5o => expected a number from 1 to 4
        2x2:o^? => `?` does not belong here
        4j:^p => this has 1 field, and should have the givens and the regions' walls
        4j:p,^a => too few walls
        4j:p,^x => the region at A1 has 16 cells, not 4
        2x2k:p,^x,1o => the cage at A1 has 16 cells, not 2 to 4
        2x2k:p,l____________,^p => the cage at A1 has 0 sums",
    );
    assert_mistakes(
        Some(Format::Keen),
        "",
        "
        ^10:a,a1 => expected a size from 3 to 9
        3^q:l,a1 => `q` does not belong here
        3:^la,a1 => too many walls
        3:l,^x1 => expected a, m, s or d for the cage at A1
        3:l,a^ => expected a target
        3:l,^s1 => needs 2 cells, and the cage at A1 has 9 cells
        3:l,a18^a1 => more clues than cages",
    );
    assert_mistakes(
        Some(Format::Towers),
        "",
        "
        3:^1/2 => expected 12 edge clues between slashes, not 2
        3:/^0////////// => expected a clue from 1 to 3
        3:1^x/////////// => `x` does not belong here",
    );
    assert_mistakes(
        Some(Format::Unequal),
        "",
        "
        3:^0,0 => describes 2 cells, not 9
        3:0^U,g0 => points off the board
        3:h0 ^L, => this follows the game ID
        3:h0|^L, => expected a game ID
        3:0^X,g0 => `X` does not belong here
        3:0^R,0L,f0 => A1 and A2 each claim to be the greater
        3a:0^R,g0 => only one of A1 and A2 has this flag",
    );
    assert_mistakes(
        Some(Format::Dominosa),
        "",
        "
        1:00011^2 => expected a number from 0 to 1
        1:00011^[1 => this bracket is not closed
        1:^000011 => 0 occurs 4 times",
    );
}

#[test]
fn in_the_keys_of_a_puzzle_file() {
    assert_mistakes(
        Some(Format::Toml),
        "",
        r#"
        size = ^nine => not valid TOML
        format = ^3 => this file is in format 3
        format = ^"1" => expected a whole number
        ^sise = 9 => did you mean `size`?
        ^title = "x" => needs `size`
        size = 2|title = ^1 => expected text in quotes
        extends = ^"sudokoo" => did you mean `sudoku`?
        extends = ^"other.toml" => only a file can extend another file
        size = ^[1, 2, 3] => expected a side, or [rows, columns]
        size = ^0 => at least 1 each way
        size = ^101 => the limit of 10,000 cells
        size = ^65 => the limit of 64 symbols
        extends = "sudoku"|size = ^7 => this board has no boxes
        extends = ^"jigsaw" => this board has no regions
        size = 1|regions = ^"\u0001" => cannot be a label
        size = 4|box = ^3 => do not fill a 4×4 board
        size = 2|answer = ^"tilings" => did you mean `tiling`?
        size = 2|answer = ^"tiling" => without a `tiling` rule"#,
    );
    assert_mistakes(
        None,
        "size = 2|",
        &format!(
            r#"
        symbols = ^"abc" => expected a range
        symbols = ^"2..1" => at least one symbol
        symbols = ^"1..4000000000" => the limit of 64 symbols
        symbols = ["a", ^"."] => `.` cannot be a symbol
        symbols = [^"a b"] => `a b` cannot be a symbol
        symbols = [1, ^"1"] => `1` is listed twice
        symbols = [^1.5] => expected a symbol
        symbols = [^"{}"] => the limit of 64 characters
        symbols = [1]|attributes = ^[] => cannot go together
        attributes = ^[] => expected 1 to 64 attributes
        attributes = [{{ name = "a", values = [^["ab", "c"]] }}] => expected one letter and its word
        attributes = [^{{ name = "a" }}] => `values` is missing
        givens = '''|1 2|^1 2 1''' => this row has 3 cells, not 2
        givens = '''|1 2|2 ^3''' => expected 1 to 2
        givens = '''|..|..|^..''' => the board has only 2 rows
        regions = ^"aa" => this grid has 1 row, not 2"#,
            "a".repeat(65)
        ),
    );
}

#[test]
fn in_the_rules_of_a_puzzle_file() {
    assert_mistakes(
        None,
        "size = [2, 3]|rules = ",
        r#"
        [^"distinct"] => unknown clue `distinct`
        [^{ each = "row" }] => `rule` is missing
        [{ ^rul = "is" }] => did you mean `rule`?
        [{ rule = ^"distnct" }] => did you mean `distinct`?
        [{ rule = "sum", ^equal = 1 }] => did you mean `equals`?
        [^{ rule = "distinct" }] => needs `cells` or `each`
        [{ rule = "distinct", cells = "A1", each = ^"row" }] => cannot go together
        [{ rule = "distinct", each = ^"rows" }] => did you mean `row`?
        [{ rule = "distinct", each = ^"box" }] => this board has no boxes
        [{ rule = "distinct", each = ^"region" }] => this board has no regions
        [{ rule = "distinct", each = ^"main diagonal" }] => it is not square
        [{ rule = "distinct", each = "row", except = [^"A1"] }] => each row does not include these cells
        [{ rule = "distinct", each = "row", except = ["A1:A3", ^"a3:a1"] }] => left out twice
        [{ rule = "distinct", cells = "A1 ^C1" }] => the board runs from A1 to B3
        [{ rule = "distinct", cells = "A1:B2 ^r2c1" }] => B1 is listed twice
        [{ rule = "distinct", cells = ^"" }] => expected at least one cell
        [{ rule = "is", cells = "A1", one_of = ^[] }] => expected at least one symbol
        [{ rule = "is", cells = "A1", one_of = [^4] }] => unknown symbol `4`
        [^{ rule = "sum", cells = "A1" }] => needs bounds
        [{ rule = "sum", cells = "A1", equals = 1, max = ^2 }] => cannot go together
        [{ rule = "sum", cells = "A1", equals_cell = ^"A2 A3" }] => expected one cell
        [{ rule = "sum", cells = "A1", equals = 1, distinct = ^1 }] => expected true or false
        [{ rule = ^"sum", cells = "A1", equals = 1 }]|symbols = ["a"] => whole numbers
        [{ rule = "is", cells = "A1", one_of = [^"rde"] }]|symbols = ["red", "blue"] => did you mean `red`?
        [{ rule = "difference", each = ^"row", equals = 1 }] => about 2 cells, not 3
        [{ rule = "window", pattern = ["12", ^"1"] }] => this row has 1 cell, not 2
        [{ rule = "window", pattern = ^["1", "1", "1"] }] => no larger than the board
        [^{ rule = "tiling", tiles = "pairs and doubles" }] => the tiles cover 12 cells, and the board has 6
        [{ rule = "tiling", tiles = "pairs" }, ^{ rule = "tiling", tiles = "pairs" }] => only one tiling
        [^{ rule = "single", cells = "A1" }] => need a `tiling` rule
        [{ rule = "tiling", tiles = "pairs" }, { rule = "domino", cells = ^"A1 B2" }] => must be side by side
        [{ rule = "tiling", tiles = "pairs" }, { rule = "domino", cells = "A1 A2", holds = ^[1] }] => expected 2 symbols"#,
    );
}

#[test]
fn each_limit_is_refused_in_a_short_message_under_a_memory_cap() {
    let shell = Shell::new();
    for depth in 0..17 {
        shell.write(&format!("{depth}.toml"), format!("extends = '{}.toml'", depth + 1));
    }
    shell.write("17.toml", "size = 1").out("puzzlec solve 1.toml", 0);
    let wide = "size = 100\nsymbols = '1..64'\n";
    for (text, words) in [
        ("extends = '1.toml'".to_owned(), "the limit of 16 deep"),
        ("extends = './a.toml'".into(), "goes round in a cycle"),
        ("extends = 'b.toml'".into(), "cannot read `b.toml`"),
        ("#\n".repeat(600_000), "the limit of 1 MB"),
        ("\x1b7".repeat(3_000_000), "the limit of 1 MB"),
        (format!("title = '{}' oops", "é".repeat(400_000)), "a.toml:1:400012"),
        ("extends = 'sudominoku'\nsize = 64".into(), "20 million literals"),
        (
            format!(
                "{wide}rules = [{}]",
                "{ rule = 'distinct', each = 'king move' },".repeat(9999)
            ),
            "20 million literals",
        ),
        (
            format!("{wide}rules = [{{ rule = 'sum', cells = 'A1:CV100', equals = 300000 }}]"),
            "20 million literals",
        ),
    ] {
        let done =
            shell.write("a.toml", text).run("ulimit -v 2000000; puzzlec solve --jobs 1 a.toml");
        assert!(
            done.status == 2
                && done.err.contains(words)
                && done.err.len() < 1000
                && !done.err.contains('\x1b'),
            "{words}: {done:?}"
        );
    }
    shell.write("a.in", format!("1\n200000\n{}", "1 1\nSS\n".repeat(200_000))).says(
        "puzzlec solve a.in",
        2,
        "the limit of 1 MB",
    );
}

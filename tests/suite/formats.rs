//! Files as people save them, conversions, and mangled input.

use std::time::Duration;

use puzzlec::{Format, Options, Reader};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::rules::mixture;
use crate::shell::{Shell, data};
use crate::solutions::{self, only, rng};

/// Each puzzle's rules in words, which leaves out where they were written.
pub fn rules(input: &[u8], format: Option<Format>) -> Vec<String> {
    let reader = format.into_iter().fold(Reader::new(input, "test"), Reader::format);
    reader.map(|puzzle| format!("{:?}", puzzle.unwrap_or_else(|error| panic!("{error}")))).collect()
}

/// Small games that were written for these tests, with their one solution.
pub const GAMES: [(Format, &str, &str); 8] = [
    (Format::Solo, "2x2:1e2b3e4", "1243342143122134"),
    (Format::Solo, "2x2xdb:1_2_3b4j", "1234341243212143"),
    (Format::Solo, "4j:1_2a4_3_4_1b1b4c,dbda_a_a_a_", "1234341221434321"),
    (Format::Solo, "2x2k:1a4a3a2a4a1a2a3a,abbba____________,3a7a7a3a7a3a3a7a", "1243342143122134"),
    (Format::Keen, "3dem:__aa_4a_,a2m1m3s1d3a2", "213321132"),
    (Format::Towers, "3:3//////3/////", "123231312"),
    (Format::Unequal, "3:0,0L,0L,0U,0,0,0U,0,0,", "123231312"),
    (Format::Dominosa, "2:[0]22020101121", "022020101121"),
];

#[test]
fn everyday_files_read_like_clean_ones() {
    let ids = "3:_aba_3a,s1m3a7m3\n".repeat(2);
    let samples = ["sudominoku.in", "chocolate-fix.in", "sudoku.txt", "thermometers.toml"]
        .map(|name| (name, data(name), None));
    for (name, clean, format) in samples.into_iter().chain([("ids", ids, Some(Format::Keen))]) {
        let mut forms = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n\t"),
            format!("\u{feff}{clean}"),
            format!("\n# from 2011\n{}", clean.trim_end()),
        ];
        if !name.ends_with(".toml") {
            forms.extend([
                format!("Sample Input 1\n{clean}"),
                clean.to_lowercase(),
                clean.replace('\n', " # note\n"),
            ]);
            forms.extend(
                ["\t", "  ", ",", ";", "\u{a0}"].map(|separator| clean.replace(' ', separator)),
            );
            forms.push(clean.replace("\n0\n", "\n"));
        }
        let utf16 =
            [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let latin1 = [b"# caf\xe9\n", clean.as_bytes()].concat();
        for form in forms.into_iter().map(String::into_bytes).chain([utf16, latin1]) {
            assert_eq!(
                rules(&form, format),
                rules(clean.as_bytes(), format),
                "{}",
                form.escape_ascii()
            );
        }
    }
}

#[test]
fn game_ids_have_their_solutions_bare_or_as_addresses() {
    for (game, id, expected) in GAMES.into_iter().chain([(
        Format::Unequal,
        "3a:1RD,0RDL,0L,0URD,0UL,0D,0U,0R,0UL,",
        "123231312",
    )]) {
        let address = format!(
            "https://example.org/puzzles/js/{game}.html#{}",
            id.replace(',', "%2C").replace(':', "%3A")
        );
        assert_eq!(rules(address.as_bytes(), None), rules(id.as_bytes(), Some(game)));
        let found = solutions::all(&only(&address), &Options::default());
        assert_eq!(
            found.iter().map(|(grid, _)| grid.concat()).collect::<Vec<_>>(),
            [expected],
            "{id}"
        );
    }
}

#[test]
fn a_saved_game_is_its_game_id() {
    let saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Keen\nPARAMS  :3:9dh\nCPARAMS :3:3de\nDESC    :16:_aba_3a,s1m3a7m3\nNSTATES :1:2\nMOVE    :6:R0,0,3\n";
    let ids = "3:_aba_3a,s1m3a7m3\n".repeat(2);
    assert_eq!(rules(saved.repeat(2).as_bytes(), None), rules(ids.as_bytes(), Some(Format::Keen)));
    for (from, to, words) in [
        ("4:Keen", "5:Mines", "does not read `Mines`"),
        ("DESC ", "X", "has no DESC"),
        ("7m3", "7", "length"),
    ] {
        let error = puzzlec::read(&saved.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_longest_runs_of_walls_follow_each_games_own_reader() {
    let cages =
        |id: &str, game| rules(id.as_bytes(), Some(game)).concat().matches("\"sum ").count();
    // A 5×5 has 41 slots. `y` is 25 open ones with no wall after them, and `z` 26 with a wall.
    assert_eq!(cages("5:yo,a75", Format::Keen), 1);
    assert_eq!(cages("5:zm,a75", Format::Keen), 1);
    let solo = |walls| {
        Reader::new(format!("5j:y,{walls}").as_bytes(), "test")
            .format(Format::Solo)
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
    };
    // In Solo it is the other way round. These fit, and make one region that is too large.
    assert!(solo("yn").contains("has 25 cells") && solo("zn").contains("has 25 cells"));
}

#[test]
fn writing_a_puzzle_file_and_reading_it_gives_the_same_puzzle() {
    let shell = Shell::new();
    let samples = [
        "killer.toml",
        "queens.toml",
        "star-battle.toml",
        "thermometers.toml",
        "zebra.toml",
        "sudominoku.in",
        "chocolate-fix.in",
    ]
    .map(data);
    let odd = "title = 'a \"b\" \\'\nsize = [2, 2]\nsymbols = ['\"\"\"', '\\', \"'\", '#']\nregions = '''\n\"\"\" \\\n. \\'''\ngivens = '''\n\"\"\" .\n. \\'''\nrules = [{ rule = 'distinct', each = 'region' }]";
    let no_regions = "extends = 'jigsaw'\nsize = 2\nregions = \"..\\n..\"\nrules = [{ rule = 'is', cells = 'A1', one_of = [2] }]";
    let corner =
        "size = [1, 2]\nrules = [{ rule = 'distinct', each = 'diagonal', except = ['A1'] }]";
    let games = GAMES.map(|(game, id, _)| format!("{game}.html#{id}"));
    for text in (0..40)
        .map(|seed| mixture(seed).text())
        .chain(samples)
        .chain(games)
        .chain([odd, no_regions, corner].map(String::from))
    {
        let written = shell.write("a", &text).out("puzzlec convert --puzzle 1 --to toml a", 0);
        let options = solutions::options(puzzlec::Encoding::Simplified, Default::default(), true);
        assert_eq!(
            solutions::all(&only(&written), &options),
            solutions::all(&puzzlec::read(&text).unwrap()[0], &options),
            "{text}"
        );
        assert_eq!(shell.write("b", &written).out("puzzlec convert --to toml b", 0), written);
    }
}

#[test]
fn a_format_gets_back_what_fits_it_and_refuses_the_rest_by_name() {
    let shell = Shell::new();
    for (file, format) in [
        ("sudominoku.in", "sudominoku"),
        ("chocolate-fix.in", "chocolate-fix"),
        ("sudoku.txt", "sudoku"),
    ] {
        assert_eq!(shell.out(&format!("puzzlec convert data/{file} --to {format}"), 0), data(file));
        let direct = shell.out(&format!("puzzlec convert --puzzle 2 data/{file} --to {format}"), 0);
        assert_eq!(shell.out(&format!("puzzlec convert data/{file} --to toml -o t/ && puzzlec convert t/puzzle-2.toml --to {format}"), 0), direct);
    }
    let clue = |family: &str, clues: &str| format!("extends = '{family}'\nclues = [{clues}]");
    let given = |symbol| format!("{{ rule = 'is', cells = 'A1', one_of = [{symbol}] }},");
    assert!(
        shell
            .write("a", clue("chocolate-fix", &given("'_C'")))
            .out("puzzlec convert a --to chocolate-fix", 0)
            .starts_with("1\n1\n3 3\n_C __ __\n")
    );
    for (text, format, words) in [
        (data("killer.toml"), "sudoku", "cannot hold sum 7 without repeats in A1 A2 B2"),
        (clue("sudoku-x", ""), "sudoku", "cannot hold no repeats in A1 B2"),
        (clue("latin", ""), "sudoku", "without the rule for box 1"),
        (clue("sudoku", &(given("1") + &given("2"))), "sudoku", "two givens at A1"),
        (clue("sudoku", "") + "\nsymbols = '0..8'", "sudoku", "symbols other than"),
        (clue("latin", "") + "\nsize = 7", "sudoku", "a side other than"),
        (data("queens.toml"), "sudominoku", "a board of 8×8"),
        (clue("sudominoku", ""), "sudominoku", "without all nine singles"),
        (
            clue("sudominoku", "") + "\nanswer = 'tiling'",
            "sudominoku",
            "whose answer is the pieces",
        ),
        (
            clue("sudominoku", "{ rule = 'domino', cells = 'A1 A2' }"),
            "sudominoku",
            "cannot hold domino A1 A2",
        ),
        (
            clue("chocolate-fix", "{ rule = 'window', pattern = ['SS'], forbidden = true }"),
            "chocolate-fix",
            "forbidden window SS",
        ),
    ] {
        shell.write("a", text).says(&format!("puzzlec convert a --to {format} -o out"), 2, words);
        assert!(!shell.path("out").exists());
    }
}

#[test]
fn mangled_input_gives_a_puzzle_or_a_short_message() {
    let mut samples = [
        "sudominoku.in",
        "chocolate-fix.in",
        "sudoku.txt",
        "thermometers.toml",
        "star-battle.toml",
    ]
    .map(data)
    .to_vec();
    samples.extend(GAMES.map(|(game, id, _)| format!("{game}.html#{id}")));
    samples.extend([
        "1.|..\n..|2.\n--+--\n.3|..\n..|.4\n".into(),
        include_str!("../fixtures/format-1/attributes.toml").into(),
    ]);
    let scraps = [
        "",
        "",
        "0",
        "1",
        "99999999999999999999",
        "-",
        "\n",
        " ",
        ",",
        ":",
        "_",
        ".",
        "[",
        "\"",
        "é",
        "\x1b",
        "\0",
        "z",
        "A",
        "%0A",
        "×",
    ];
    let mut options = Options::default();
    options.timeout = Some(Duration::from_millis(50));
    let mut outcomes = [0, 0];
    for seed in 0..6000 {
        let rng = &mut rng(seed);
        let mut bytes = samples.choose(rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..=3) {
            let start = rng.random_range(0..bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..3));
            bytes.splice(start..end, scraps.choose(rng).unwrap().bytes());
        }
        for puzzle in Reader::new(&bytes[..], "test") {
            outcomes[usize::from(puzzle.is_ok())] += 1;
            match puzzle.and_then(|puzzle| puzzlec::solve(&puzzle, &options)) {
                Err(puzzlec::Error::Solver(fault)) => panic!("{fault} in {}", bytes.escape_ascii()),
                Err(error) => assert!(
                    error.to_string().len() < 1000 && !error.to_string().contains(['\x1b', '\0']),
                    "{error}"
                ),
                Ok(_) => {}
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 1000), "{outcomes:?}");
}

//! Each rule's clauses, deductions and check, against brute force by whole solution sets.

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Encoding, Judgement, Options};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random_puzzles::{KINDS, Random};
use crate::solutions::{self, Answer, assert_solutions, cell_name, only, rng};

fn agrees_with_brute_force(kind: &str) {
    let mut telling = 0;
    for seed in 0..120 {
        let rng = &mut rng(seed);
        let mut puzzle = Random::new(rng);
        // Other clues give narrowing something to work with.
        for kind in [kind, "is", "is"].into_iter().take(1 + seed as usize % 3) {
            puzzle.add(kind, rng);
        }
        let (text, expected) = (puzzle.text(), puzzle.brute_force());
        assert_solutions(&text, &expected, false, seed / 3);
        telling += usize::from(!expected.is_empty() && expected.len() < puzzle.grids().count());

        // A solver never offers a wrong grid, so the independent check is shown some here.
        let read = only(&text);
        for (grid, solves) in puzzle.grids().step_by(7) {
            let judgement = puzzlec::verify(
                &read,
                &Options::default(),
                &format!("Puzzle 1 {}", grid.join(" ")),
            );
            assert_eq!(judgement.unwrap() == Judgement::Correct, solves, "{grid:?} in\n{text}");
        }
    }
    assert!(telling >= 30, "only {telling} puzzles have some solutions but not all");
}

macro_rules! each_rule {
    ($($kind:ident)*) => {
        mod agrees_with_brute_force {
            $(#[test] fn $kind() { super::agrees_with_brute_force(stringify!($kind)) })*
        }
    };
}

each_rule!(is distinct count sum product difference quotient increasing visible window);

pub fn mixture(seed: u64) -> Random {
    let rng = &mut rng(1000 + seed);
    let mut puzzle = Random::new(rng);
    for _ in 0..rng.random_range(2..=4) {
        puzzle.add(KINDS.choose(rng).unwrap(), rng);
    }
    puzzle
}

#[test]
fn mixtures_of_rules_agree_with_brute_force() {
    for seed in 0..600 {
        let puzzle = mixture(seed);
        assert_solutions(&puzzle.text(), &puzzle.brute_force(), false, seed);
    }
}

#[test]
fn plain_models_and_solutions_match_one_to_one() {
    // With a symbol to spare, a helper of at-most-one is forced only by its own definition.
    let spare = "size = [1, 7]\nsymbols = '1..8'\ngivens = '.1234..'\nrules = [{ rule = 'distinct', each = 'row' }]";
    let others = (0..20).map(|seed| Tiled::new(seed).text).chain([spare; 3].map(String::from));
    for (index, text) in (0..150).map(|seed| mixture(seed).text()).chain(others).enumerate() {
        let at_most_one = [AtMostOne::Auto, AtMostOne::Pairwise, AtMostOne::Sequential][index % 3];
        let (puzzle, options) =
            (only(&text), solutions::options(Encoding::Plain, at_most_one, true));
        let models = solutions::models(&solutions::dimacs(&puzzle, &options), usize::MAX);
        assert_eq!(models.len(), solutions::all(&puzzle, &options).len(), "{text}");
    }
}

/// A random tiling puzzle, and its solutions by trying every layout with every grid.
struct Tiled {
    text: String,
    expected: BTreeSet<Answer>,
}

/// For each cell its partner, in every layout that has this many singles.
fn layouts(columns: usize, partners: Vec<Option<usize>>, singles: usize) -> Vec<Vec<usize>> {
    let Some(cell) = partners.iter().position(Option::is_none) else {
        return Vec::from_iter((singles == 0).then(|| partners.into_iter().flatten().collect()));
    };
    let others =
        [(cell, singles > 0), (cell + 1, (cell + 1) % columns > 0), (cell + columns, true)];
    let free = others
        .into_iter()
        .filter(|&(other, allowed)| allowed && partners.get(other) == Some(&None));
    let lay = |(other, _)| {
        let mut partners = partners.clone();
        (partners[cell], partners[other]) = (Some(other), Some(cell));
        layouts(columns, partners, singles - usize::from(other == cell))
    };
    free.flat_map(lay).collect()
}

impl Tiled {
    fn new(seed: u64) -> Self {
        let rng = &mut rng(seed);
        let sets = [
            (2, 3, 2, true, false),
            (3, 2, 3, false, false),
            (3, 3, 3, false, true),
            (2, 4, 2, true, true),
            (1, 1, 1, false, true),
        ];
        let (rows, columns, symbols, doubles, singles): (usize, usize, usize, _, _) =
            sets[seed as usize % sets.len()];
        let area = rows * columns;
        let all_layouts = layouts(columns, vec![None; area], if singles { symbols } else { 0 });
        let tiles = if doubles { "pairs and doubles" } else { "pairs" };
        let single_set = if singles { "one of each" } else { "none" };
        let mut text = format!(
            "size = [{rows}, {columns}]\nsymbols = '1..{symbols}'\nrules = [{{ rule = 'tiling', tiles = '{tiles}', singles = '{single_set}' }}]\nclues = [\n"
        );
        let (mut laid, mut held, mut houses) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..rng.random_range(0..=3) {
            let cell = rng.random_range(0..area);
            let partner = all_layouts.choose(rng).unwrap()[cell];
            let mut cells = vec![cell, partner];
            cells.dedup();
            let holds: Vec<usize> = cells.iter().map(|_| rng.random_range(1..=symbols)).collect();
            let names = |cells: &[usize]| {
                cells.iter().map(|&cell| cell_name(cell, columns)).collect::<Vec<_>>().join(" ")
            };
            let piece = format!(
                "rule = '{}', cells = '{}'",
                if cell == partner { "single" } else { "domino" },
                names(&cells)
            );
            let kind = rng.random_range(0..3);
            laid.extend((kind < 2).then_some((cell, partner)));
            held.extend(cells.iter().copied().zip(holds.clone()).take([0, 2, 1][kind]));
            text += &match kind {
                0 => format!("{{ {piece} }},\n"),
                1 => format!("{{ {piece}, holds = {holds:?} }},\n"),
                _ => format!(
                    "{{ rule = 'is', cells = '{}', one_of = [{}] }},\n",
                    names(&[cell]),
                    holds[0]
                ),
            };
        }
        text += "]\n";
        // A house lets the deductions between tiles and houses run.
        if rng.random_bool(0.5) {
            houses = rand::seq::index::sample(rng, area, symbols).into_vec();
            let names: Vec<String> = houses.iter().map(|&cell| cell_name(cell, columns)).collect();
            text = text.replacen(
                "rules = [",
                &format!("rules = [{{ rule = 'distinct', cells = '{}' }}, ", names.join(" ")),
                1,
            );
        }

        let mut expected = BTreeSet::new();
        for number in 0..symbols.pow(area as u32) {
            let grid: Vec<usize> =
                (0..area as u32).map(|cell| number / symbols.pow(cell) % symbols + 1).collect();
            let in_house: BTreeSet<usize> = houses.iter().map(|&cell| grid[cell]).collect();
            if in_house.len() < houses.len()
                || held.iter().any(|&(cell, symbol)| grid[cell] != symbol)
            {
                continue;
            }
            for partners in
                all_layouts.iter().filter(|partners| laid.iter().all(|&(a, b)| partners[a] == b))
            {
                let pieces = || (0..area).map(|a| (a, partners[a])).filter(|(a, b)| a <= b);
                let tile =
                    |(a, b): (usize, usize)| (a == b, grid[a].min(grid[b]), grid[a].max(grid[b]));
                let exists = pieces().map(tile).all(|(single, s, t)| single || doubles || s != t);
                if exists && pieces().map(tile).collect::<BTreeSet<_>>().len() == pieces().count() {
                    let dominoes = pieces()
                        .filter(|(a, b)| a != b)
                        .map(|(a, b)| [a, b].map(|cell| cell_name(cell, columns)));
                    expected
                        .insert((grid.iter().map(usize::to_string).collect(), dominoes.collect()));
                }
            }
        }
        Self { text, expected }
    }
}

#[test]
fn tilings_dominoes_and_singles_agree_with_brute_force() {
    let mut solvable = 0;
    for seed in 0..200 {
        let Tiled { text, expected } = Tiled::new(seed);
        assert_solutions(&text, &expected, true, seed);
        solvable += usize::from(!expected.is_empty());
        assert_solutions(
            &text,
            &expected.into_iter().map(|(grid, _)| (grid, Vec::new())).collect(),
            false,
            seed,
        );
    }
    assert!((100..200).contains(&solvable), "{solvable}");
}

#[test]
fn the_tilings_own_check_names_each_kind_of_fault() {
    let judge = |family: &str, givens: &str, clues: &str, answer: &str| {
        let text = format!("{family}\nanswer = 'tiling'\ngivens = \"{givens}\"\nclues = [{clues}]");
        match puzzlec::verify(&only(&text), &Options::default(), &format!("Puzzle 1 {answer}"))
            .unwrap()
        {
            Judgement::Correct => "correct".to_owned(),
            Judgement::Wrong(why) => why,
        }
    };
    let doubles = "extends = 'dominosa'\nsize = [2, 3]\nsymbols = '0..1'";
    assert_eq!(judge(doubles, "001\\n011", "", "UUU DDD"), "correct");
    assert_eq!(judge(doubles, "001\\n011", "", "ULR DLR"), "correct");
    assert_eq!(
        judge(doubles, "010\\n101", "", "UUU DDD"),
        "the tiling uses a second domino 1-0 (A2, B2)"
    );
    assert_eq!(judge(doubles, "001\\n011", "", "LUU DDD"), "the tiling has half a domino at A1");
    assert_eq!(judge(doubles, "001\\n011", "", ".UU .DD"), "the tiling has no single 0 (A1)");
    assert_eq!(
        judge(doubles, "001\\n011", "{ rule = 'domino', cells = 'A2 A3' }", "UUU DDD"),
        "domino A2 A3 is not in the tiling"
    );
    let singles =
        "size = 2\nrules = [{ rule = 'tiling', tiles = 'pairs', singles = 'one of each' }]";
    assert_eq!(judge(singles, "11\\n12", "", "LR .."), "the tiling has no domino 1-1 (A1, A2)");
    assert_eq!(judge(singles, "11\\n12", "", ".. LR"), "the tiling uses a second single 1 (A2)");
    assert_eq!(
        judge(singles, "12\\n12", "{ rule = 'single', cells = 'B1' }", ".. LR"),
        "single B1 is not in the tiling"
    );
}

#[test]
fn long_cages_and_towers_lines_stay_small() {
    for clue in [
        "'sum', equals = 45, distinct = true",
        "'product', equals = 362880",
        "'visible', equals = 4",
    ] {
        let puzzle =
            only(&format!("size = [1, 9]\nclues = [{{ cells = 'A1:A9', rule = {clue} }}]"));
        let (_, clauses) =
            solutions::parse_dimacs(&solutions::dimacs(&puzzle, &Options::default()));
        assert!(clauses.len() < 20_000, "{clue}: {} clauses", clauses.len());
    }
}

#[test]
fn singles_on_the_wrong_colours_are_refuted_without_search() {
    let singles: String = ["A1", "A3", "A5", "C1", "C3", "C5"]
        .map(|cell| format!("{{ rule = 'single', cells = '{cell}' }},"))
        .concat();
    let puzzle = only(&format!("extends = 'sudominoku'\nclues = [{singles}]"));
    let options = solutions::options(Encoding::Simplified, AtMostOne::Auto, false);
    assert!(solutions::parse_dimacs(&solutions::dimacs(&puzzle, &options)).1.contains(&Vec::new()));
}

#[test]
fn narrowing_that_is_cut_short_leaves_the_rest_to_the_solver() {
    // Each pass settles one more cell, and the idle windows make passes too dear to finish.
    let idle = "{ rule = 'window', pattern = ['_'] },".repeat(200);
    let text = format!(
        "size = [1, 2000]\nsymbols = [0, 1]\nrules = [{idle} {{ rule = 'window', pattern = ['1 0'], forbidden = true }}]\nclues = [{{ rule = 'is', cells = 'A2000', one_of = [0] }}]"
    );
    let options = solutions::options(Encoding::Simplified, AtMostOne::Auto, false);
    assert!(solutions::dimacs(&only(&text), &options).contains(" A1=1\n"));
    assert_eq!(
        solutions::all(&only(&text), &options),
        BTreeSet::from([(vec!["0".to_owned(); 2000], Vec::new())])
    );
}

#[test]
fn a_name_that_belongs_to_a_clue_means_nothing_elsewhere() {
    let rule =
        |name| format!("rules = [{{ rule = 'count', each = 'row', of = 1, equals = '{name}' }}]");
    for name in ["length", "down", "across"] {
        for text in [rule(name), format!("clues = ['k']\n[clue.k]\n{}", rule(name))] {
            let error = puzzlec::read(&format!("size = [1, 3]\n{text}")).unwrap_err().to_string();
            assert!(error.contains(&format!("there is no `{name}` here")), "{error}");
        }
    }
    // Where no clue takes the name, a parameter may: two 1s in three places, and a 2 or a 3.
    let puzzle = only(&format!("size = [1, 3]\nparameters = {{ length = 2 }}\n{}", rule("length")));
    assert_eq!(puzzlec::count(&puzzle, &Default::default(), 99).unwrap(), puzzlec::Count::Exact(6));
}

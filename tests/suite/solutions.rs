//! Whole solution sets, in a form that brute force can make too.

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Count, Encoding, Options, Puzzle, Solution};
use rand::SeedableRng;

pub type Rng = rand_chacha::ChaCha8Rng;

/// `SEEDS=N` tries more.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// The symbols row by row, and by name the lines, or the dominoes if their layout counts.
pub type Answer = (Vec<String>, Vec<[String; 2]>);

pub fn cell_name(cell: usize, columns: usize) -> String {
    format!("{}{}", char::from(b'A' + (cell / columns) as u8), cell % columns + 1)
}

pub fn answer(solution: &Solution, tilings: bool) -> Answer {
    let symbols = solution.grid().concat().into_iter().map(str::to_owned).collect();
    let mut lines = solution.lines();
    lines.sort();
    (symbols, if tilings { solution.dominoes() } else { lines })
}

#[track_caller]
pub fn only(text: &str) -> Puzzle {
    let mut puzzles = puzzlec::read(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"));
    assert_eq!(puzzles.len(), 1);
    puzzles.remove(0)
}

pub fn options(encoding: Encoding, at_most_one: AtMostOne, tilings: bool) -> Options {
    let mut options = Options::default();
    (options.encoding, options.at_most_one, options.tilings) =
        (Some(encoding), at_most_one, tilings);
    options
}

/// Every solution, none of which may come twice.
pub fn all(puzzle: &Puzzle, options: &Options) -> BTreeSet<Answer> {
    let mut found = BTreeSet::new();
    let count = puzzlec::enumerate(puzzle, options, 1_000_000, |solution| {
        assert!(found.insert(answer(solution, options.tilings)), "{solution:?} came twice");
    });
    assert_eq!(
        count.unwrap_or_else(|error| panic!("{error} for {puzzle:?}")),
        Count::Exact(found.len() as u64)
    );
    found
}

/// Asserts that both encodings have exactly the `expected` solutions. The seed picks at-most-one.
#[track_caller]
pub fn assert_solutions(text: &str, expected: &BTreeSet<Answer>, tilings: bool, seed: u64) {
    let at_most_one =
        [AtMostOne::Auto, AtMostOne::Pairwise, AtMostOne::Sequential][seed as usize % 3];
    for encoding in [Encoding::Plain, Encoding::Simplified] {
        let found = all(&only(text), &options(encoding, at_most_one, tilings));
        let odd = found.symmetric_difference(expected).next();
        assert!(
            odd.is_none(),
            "{encoding:?} finds {}, not {}; see {odd:?} in\n{text}",
            found.len(),
            expected.len()
        );
    }
}

/// The number of variables, and the clauses.
pub fn parse_dimacs(text: &str) -> (usize, Vec<Vec<i32>>) {
    let mut lines = text.lines().skip_while(|line| line.starts_with('c'));
    let header: Vec<usize> =
        lines.next().unwrap().split(' ').skip(2).map(|size| size.parse().unwrap()).collect();
    let clause = |line: &str| {
        line.split_whitespace()
            .map(|lit| lit.parse().unwrap())
            .take_while(|&lit| lit != 0)
            .collect()
    };
    let clauses: Vec<Vec<i32>> = lines.map(clause).collect();
    assert_eq!(clauses.len(), header[1]);
    assert!(clauses.iter().flatten().all(|lit| lit.unsigned_abs() as usize <= header[0]));
    (header[0], clauses)
}

pub fn dimacs(puzzle: &Puzzle, options: &Options) -> String {
    let mut text = Vec::new();
    puzzlec::encode(puzzle, options, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The first `limit` models of a small formula, by unit propagation and splitting.
pub fn models(text: &str, limit: usize) -> Vec<Vec<i32>> {
    fn search(clauses: &[Vec<i32>], mut values: Vec<i32>, found: &mut Vec<Vec<i32>>, limit: usize) {
        let at = |lit: i32| lit.unsigned_abs() as usize - 1;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for clause in clauses {
                let mut possible = clause.iter().filter(|&&lit| values[at(lit)] != -lit);
                match (possible.next(), possible.next()) {
                    (None, _) => return,
                    (Some(&lit), None) => {
                        changed |= std::mem::replace(&mut values[at(lit)], lit) == 0
                    }
                    _ => {}
                }
            }
        }
        let Some(open) = values.iter().position(|&value| value == 0) else {
            return found.push(values);
        };
        for sign in [1, -1] {
            if found.len() < limit {
                values[open] = sign * (open as i32 + 1);
                search(clauses, values.clone(), found, limit);
            }
        }
    }
    let (variables, clauses) = parse_dimacs(text);
    let mut found = Vec::new();
    search(&clauses, vec![0; variables], &mut found, limit);
    found
}

/// A model as a solver prints it.
pub fn printed(model: &[i32]) -> String {
    format!("s SATISFIABLE\nv {}0\n", model.iter().map(|lit| format!("{lit} ")).collect::<String>())
}

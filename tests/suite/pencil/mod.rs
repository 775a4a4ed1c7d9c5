//! Each pencil family against its printed rules, by whole solution sets: with lazy cuts, as a closed
//! formula, and by brute force.

mod corners;
mod holes;
mod lines;
mod paper;
mod shading;

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use crate::solutions::{Answer, assert_solutions, rng};
use paper::{Paper, grid, has};

/// A kind of puzzle whose answers can be numbered.
trait Kind {
    fn paper(&self, seed: u64) -> Paper;

    /// The answers that obey all the rules but what the clues say.
    fn answers(&self, paper: &Paper) -> Vec<u32>;

    /// The keys of the puzzle whose clues are those of `answer`, unless it cannot have them.
    fn clues(&self, paper: &Paper, answer: u32) -> Option<String>;

    fn written(&self, paper: &Paper, answer: u32) -> Answer;
}

/// The solutions of a puzzle are the answers that have its very clues. Gives each puzzle that was
/// tried, with them.
fn agrees_with_brute_force(family: &str, kind: &dyn Kind) -> Vec<(Paper, String, Vec<u32>)> {
    let mut tried = Vec::new();
    for seed in 0..400 {
        let paper = kind.paper(seed);
        let with_clues = |answer| Some((answer, kind.clues(&paper, answer)?));
        let answers: Vec<_> = kind.answers(&paper).into_iter().filter_map(with_clues).collect();
        let Some((_, clues)) = answers.choose(&mut rng(seed)) else { continue };
        let right: Vec<u32> =
            answers.iter().filter(|other| other.1 == *clues).map(|a| a.0).collect();
        let text = format!("extends = '{family}'\n{clues}");
        let written = |&answer: &u32| {
            let (symbols, mut lines) = kind.written(&paper, answer);
            lines.sort();
            (symbols, lines)
        };
        let expected: BTreeSet<Answer> = right.iter().map(written).collect();
        assert_solutions(&text, &expected, false, seed);
        tried.push((paper, text, right));
        if tried.len() == 16 {
            break;
        }
    }
    assert!(tried.len() >= 8, "{family}: only {} boards have a solution", tried.len());
    tried
}

/// The `marks` of a paper, if each can be measured.
fn marks(paper: &Paper, measure: impl Fn(usize) -> Option<String>) -> Option<String> {
    let word = |cell| if has(paper.marked, cell) { measure(cell) } else { Some(".".into()) };
    let words: Vec<String> = (0..paper.rows * paper.columns).map(word).collect::<Option<_>>()?;
    Some(grid("marks", paper.rows, paper.columns, |cell| words[cell].clone()))
}

fn regions(paper: &Paper) -> String {
    grid("regions", paper.rows, paper.columns, |cell| paper.room_of(cell).to_string())
}

fn size(set: u32) -> Option<String> {
    Some(set.count_ones().to_string())
}

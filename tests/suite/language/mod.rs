//! The rule language: what its words mean, that its clauses mean the same, and its messages.

mod families;
mod meaning;
mod mistakes;
mod random;
mod wide;

use std::collections::BTreeSet;

use puzzlec::{AtMostOne, Encoding, Judgement, Options, Puzzle};

use crate::solutions::{only as read, options};

/// Solutions as `solve` prints them.
type Answers = BTreeSet<String>;

fn answers_in(puzzle: &Puzzle, encoding: Encoding) -> Result<Answers, puzzlec::Error> {
    let (options, mut found) = (options(encoding, AtMostOne::Auto, false), Answers::new());
    puzzlec::enumerate(puzzle, &options, 100_000, |solution| {
        assert!(found.insert(puzzle.answer(solution)), "{solution:?} came twice");
    })?;
    Ok(found)
}

fn answers(puzzle: &Puzzle) -> Answers {
    answers_in(puzzle, Encoding::Simplified).unwrap()
}

/// Those of some whole answers that pass the independent check, which makes no clause for that.
fn accepted(puzzle: &Puzzle, all: &Answers) -> Answers {
    let is_right = |answer: &&String| {
        puzzlec::verify(puzzle, &Options::default(), answer).unwrap() == Judgement::Correct
    };
    all.iter().filter(is_right).cloned().collect()
}

/// With lazy cuts, and as a closed formula.
#[track_caller]
fn assert_solutions(puzzle: &Puzzle, expected: &Answers, text: &str) {
    for encoding in [Encoding::Simplified, Encoding::Plain] {
        let found = answers_in(puzzle, encoding);
        let found = found.unwrap_or_else(|error| panic!("{encoding:?}: {error} in\n{text}"));
        if let Some(odd) = found.symmetric_difference(expected).next() {
            let (found, expected) = (found.len(), expected.len());
            panic!("{encoding:?} finds {found}, not {expected}; see\n{odd}in\n{text}");
        }
    }
}

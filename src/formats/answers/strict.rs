//! Holding an answer to the very bytes that `solve` would print for it.

use super::{Claim, lay_out};
use crate::board::{Solution, Symbol};
use crate::puzzle::Puzzle;
use crate::text::{Line, quote};

/// The first way in which `lines` are not laid out exactly as the answer that they claim.
pub fn flaw(puzzle: &Puzzle, claim: &Claim, lines: &[Line]) -> Option<String> {
    let board = puzzle.board();
    let exact = match claim {
        Claim::Partial(..) | Claim::Unusable(_) => return None,
        Claim::NoSolution => puzzle.answer_in_words("No solution"),
        Claim::Facts(facts) => {
            let mut symbols = vec![Symbol::new(0); board.domains.len()];
            facts.iter().for_each(|fact| symbols[fact.site] = fact.symbol);
            lay_out(puzzle, Ok(&Solution { symbols, board: board.clone() }))
        }
    };
    let mut exact = exact.lines();
    for line in lines {
        let number = line.number;
        match exact.next() {
            None => return Some(format!("line {number} is one too many")),
            Some(wanted) if wanted != line.text() => {
                let shown = |text: &str| if text.is_empty() { "empty".into() } else { quote(text) };
                return Some(format!(
                    "line {number} is {}, not {}",
                    shown(line.text()),
                    shown(wanted)
                ));
            }
            Some(_) if !line.ends_plainly() => {
                return Some(format!("line {number} does not end with a line feed alone"));
            }
            Some(_) => {}
        }
    }
    exact.next().map(|wanted| match wanted {
        "" => "an empty line is missing after the answer".into(),
        _ => format!("{} is not on a line of its own", quote(wanted)),
    })
}

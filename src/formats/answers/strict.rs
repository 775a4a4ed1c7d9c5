//! Holding an answer to the very bytes that `solve` would print for it.

use super::{Claim, lay_out};
use crate::puzzle::Puzzle;
use crate::text::{Line, quote};

/// The first way in which `lines` are not laid out exactly as the answer that they claim.
pub fn flaw(puzzle: &Puzzle, claim: &Claim, lines: &[Line]) -> Option<String> {
    let cells = match claim {
        Claim::Unusable(_) => return None,
        Claim::NoSolution => Err("No solution"),
        Claim::Facts(facts) => Ok(|site| facts[puzzle.board().cell_of(site)].symbol),
    };
    let mut exact = String::new();
    lay_out(&mut exact, puzzle, cells);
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

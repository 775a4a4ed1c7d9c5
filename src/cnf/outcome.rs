//! What a SAT solver printed: the competition's `s` and `v` lines, or MiniSat's result file.

use super::{Cnf, Lit, Model};
use crate::error::{Error, Result};
use crate::text::{Lines, quote};

/// A model that satisfies every clause of `cnf`, or `None` if the solver says there is none.
pub fn read_outcome(lines: &mut Lines, cnf: &Cnf) -> Result<Option<Model>> {
    let source = lines.file().to_owned();
    let fail = |why: &str| Err(Error::Solver(format!("{source}: {why}")));
    let mut satisfiable = None;
    let mut model = Model::unassigned(cnf.variables());
    let (mut started, mut finished) = (false, false);
    while let Some(line) = lines.take()? {
        let mut words = line.text().split_whitespace().peekable();
        let tag = words.next_if(|&word| matches!(word, "s" | "v"));
        match words.peek().copied() {
            Some("UNKNOWN" | "INDET" | "INDETERMINATE") => {
                return fail(
                    "the solver gave up without a verdict, which does not mean no solution",
                );
            }
            Some(verdict @ ("SAT" | "SATISFIABLE" | "UNSAT" | "UNSATISFIABLE")) => {
                if satisfiable.replace(verdict.starts_with('S')).is_some() {
                    return fail("there are several verdicts, and only one can be decoded");
                }
                continue;
            }
            Some(_) if tag == Some("v") => started = true,
            Some(word) if satisfiable == Some(true) && word.parse::<i64>().is_ok() => {
                started = true
            }
            _ => continue,
        }
        for word in words {
            let Ok(number) = word.parse::<i64>() else {
                return fail(&format!("the model is cut off or garbled at {}", quote(word)));
            };
            match Lit::numbered(number, cnf.variables()) {
                _ if finished => return fail("the model goes on after its closing 0"),
                None if number == 0 => finished = true,
                None => {
                    let most = cnf.variables();
                    return fail(&format!(
                        "the model is for another formula: it sets {number}, and this one has {most} variables"
                    ));
                }
                Some(lit) if model.holds(!lit) => {
                    return fail(&format!("the model is false: it has both {lit} and {}", !lit));
                }
                Some(lit) => model.assign(lit.variable(), lit.is_positive()),
            }
        }
    }
    match satisfiable {
        None => fail("there is no verdict, such as `s SATISFIABLE` or `UNSAT`"),
        Some(false) if started => fail("there is a model, yet the verdict is unsatisfiable"),
        Some(false) => Ok(None),
        Some(true) if !started => {
            fail("there is no model (minisat writes it to its second argument)")
        }
        Some(true) if !finished => fail("the model is cut off: it has no closing 0"),
        Some(true) => match cnf.broken_by(&model) {
            Some(clause) => fail(&format!(
                "the model is false, or is for another formula: it does not satisfy clause {clause}"
            )),
            None => Ok(Some(model)),
        },
    }
}

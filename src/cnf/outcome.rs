//! What a SAT solver printed: the competition's `s` and `v` lines, or a verdict and bare literals.

use super::{Lit, Model};
use crate::error::{Error, Result};
use crate::text::{Lines, quote};

/// A solver's word on a formula, which is yet to be checked.
pub enum Outcome {
    Unsatisfiable,
    /// It may leave variables out. Some solvers do not close it with a 0.
    Model {
        model: Model,
        is_closed: bool,
    },
}

impl Outcome {
    /// Reads the outcome for a formula of so many variables.
    pub fn read(lines: &mut Lines, variables: usize) -> Result<Self> {
        let source = lines.file().to_owned();
        let fail = |why: &str| Error::Solver(format!("{source}: {why}"));
        let mut satisfiable = None;
        let mut model = Model::unassigned(variables);
        let (mut is_started, mut is_closed) = (false, false);
        while let Some(line) = lines.take()? {
            let mut words = line.text().split_whitespace().peekable();
            let tag = words.next_if(|&word| matches!(word, "s" | "v"));
            let Some(&first) = words.peek() else { continue };
            let is_literal = |word: &str| word.parse::<i64>().is_ok();
            // Older z3 prints its verdict in lower case, and chatter may start with the same word.
            let verdict =
                if words.clone().count() == 1 { &first.to_ascii_uppercase() } else { first };
            match verdict {
                "UNKNOWN" | "INDET" | "INDETERMINATE" => {
                    return Err(fail(
                        "the solver gave up without a verdict, which does not mean no solution",
                    ));
                }
                "SAT" | "SATISFIABLE" | "UNSAT" | "UNSATISFIABLE" => {
                    if satisfiable.replace(verdict.starts_with('S')).is_some() {
                        return Err(fail(
                            "there are several verdicts, and only one can be decoded",
                        ));
                    }
                    continue;
                }
                _ if tag == Some("v") || satisfiable == Some(true) && is_literal(first) => {}
                // Glucose's result file has nothing but the literals.
                _ if (is_started || line.number == 1) && words.clone().all(is_literal) => {}
                _ => continue,
            }
            is_started = true;
            for word in words {
                if is_closed {
                    return Err(fail("the model goes on after its closing 0"));
                }
                is_closed = word == "0";
                if !is_closed {
                    assign(&mut model, word, variables).map_err(|why| fail(&why))?;
                }
            }
        }
        match (satisfiable, is_started) {
            (None, false) => Err(fail("there is no verdict, such as `s SATISFIABLE` or `UNSAT`")),
            (Some(false), true) => Err(fail("there is a model, yet the verdict is unsatisfiable")),
            (Some(false), false) => Ok(Self::Unsatisfiable),
            // A model of no variables is an empty line.
            (Some(true), false) if variables > 0 => {
                Err(fail("there is no model (minisat writes it to its second argument)"))
            }
            _ => Ok(Self::Model { model, is_closed }),
        }
    }

    /// Why a model is of no use, given the first clause that it does not satisfy.
    pub fn rejection(source: &str, is_closed: bool, clause: usize) -> Error {
        Error::Solver(if is_closed {
            format!(
                "{source}: the model is false, or is for another formula: it does not satisfy clause {clause}"
            )
        } else {
            format!("{source}: the model is cut off: it has no closing 0")
        })
    }
}

fn assign(model: &mut Model, word: &str, variables: usize) -> Result<(), String> {
    let garbled = |_| format!("the model is cut off or garbled at {}", quote(word));
    let number = word.parse().map_err(garbled)?;
    let Some(lit) = Lit::numbered(number, variables) else {
        return Err(format!(
            "the model is for another formula: it sets {number}, and this one has {variables} variables"
        ));
    };
    if model.holds(!lit) {
        return Err(format!("the model is false: it has both {lit} and {}", !lit));
    }
    model.assign(lit.variable(), lit.is_positive());
    Ok(())
}

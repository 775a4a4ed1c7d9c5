//! From a puzzle to a formula, and from a model back to a solution.

use std::ops::Range;

use crate::board::{Candidates, Fact, Solution};
use crate::cnf::{Cnf, Lit, Model};
use crate::encoder::{Encoder, Legend, Style};
use crate::error::{Error, Result};
use crate::options::Encoding;
use crate::puzzle::Puzzle;

/// A fact that is taken to be true, or false, on top of a puzzle's clues.
pub type Assumption = (Fact, bool);

pub struct Formula {
    pub cnf: Cnf,
    pub legend: Legend,
}

/// What a reader of the formula wants to know, and a solver does not.
#[derive(Default)]
pub struct Notes {
    pub helpers: Vec<(Lit, String)>,
    /// The clauses of each rule, counting from 0.
    pub sections: Vec<(Range<usize>, String)>,
}

/// What lowering starts from: everything in the plain encoding, and else what deduction leaves.
pub fn candidates<'a>(
    puzzle: &'a Puzzle,
    encoding: Encoding,
    assumed: &[Assumption],
) -> Candidates<'a> {
    let mut candidates = Candidates::new(puzzle.board());
    if encoding == Encoding::Simplified {
        assumed.iter().for_each(|&(fact, truth)| candidates.assume(fact, truth));
        puzzle.narrow(&mut candidates);
    }
    candidates
}

/// Writes the clauses of every rule over `candidates`, asking `in_time` after each.
pub fn lower(
    puzzle: &Puzzle,
    candidates: &Candidates,
    style: Style,
    mut notes: Option<&mut Notes>,
    in_time: impl Fn() -> Result<()>,
) -> Result<Formula> {
    let board = puzzle.board();
    let mut cnf = Cnf::default();
    if candidates.is_impossible() {
        cnf.add([]);
        return Ok(Formula { cnf, legend: Legend::from_fn(board, |_| Lit::FALSE) });
    }
    let legend = Legend::new(board, candidates, style.encoding, &mut cnf);
    // With no variable left, every clause is a constant, and narrowing found none to be false.
    if cnf.variables() == 0 && candidates.is_fixpoint() {
        return Ok(Formula { cnf, legend });
    }
    let mut encoder = Encoder::new(candidates, &legend, cnf, style);
    encoder.names = notes.is_some().then(Vec::new);
    let mut close_section = |encoder: &mut Encoder, name: &dyn Fn() -> String| {
        if let Some(Notes { sections, .. }) = &mut notes {
            let clauses = sections.last().map_or(0, |last| last.0.end)..encoder.cnf.clauses().len();
            sections.extend((!clauses.is_empty()).then(|| (clauses, name())));
        }
        if encoder.has_room(0) { in_time() } else { Err(Error::TooLarge) }
    };
    encoder.fill_cells();
    close_section(&mut encoder, &|| "each cell is filled in one way".to_owned())?;
    for entry in puzzle.entries() {
        for rule in entry.rules() {
            rule.lower(&mut encoder);
            close_section(&mut encoder, &|| entry.name_of(rule, board))?;
        }
    }
    let Encoder { cnf, names, .. } = encoder;
    if let Some((notes, names)) = notes.zip(names) {
        notes.helpers = names;
    }
    Ok(Formula { cnf, legend })
}

/// The solution in `model`, once every rule has judged it.
pub fn decode(puzzle: &Puzzle, legend: &Legend, model: &Model) -> Result<Solution> {
    let false_model = |why| Error::Solver(format!("the model is false: {why}"));
    let undecided = |cell| format!("it does not settle {}", puzzle.board().shape.name(cell));
    let solution = legend.decode(model).map_err(undecided).map_err(false_model)?;
    puzzle.judge(&solution).map_err(false_model)?;
    Ok(solution)
}

//! Formulas and proofs for other programs, and the way back from their models.

use std::io::Write;

use super::search::Stage;
use super::{Search, Verdict};
use crate::board::{Scope, Solution};
use crate::budget::Budget;
use crate::cnf::Outcome;
use crate::compile::{self, Formula, Notes};
use crate::encoder::Numbering;
use crate::error::{Error, Result};
use crate::formats::dimacs::{self, Export};
use crate::options::Encoding;
use crate::puzzle::Puzzle;
use crate::solver;
use crate::text::Lines;

impl Search<'_> {
    fn export<'p>(&self, puzzle: &'p Puzzle, encoding: Encoding) -> Result<Export<'p>> {
        let mut notes = Notes::default();
        let numbering =
            if encoding == Encoding::Plain { Numbering::EveryFact } else { Numbering::OpenFacts };
        let formula =
            self.lower(puzzle, &self.domains(puzzle, encoding, &[])?, numbering, Some(&mut notes))?;
        self.record_size(&formula.cnf);
        Ok(Export { puzzle, formula, notes, scope: self.scope(), blocked: false })
    }

    pub fn encode(&self, puzzle: &Puzzle, out: impl Write) -> Result<()> {
        let export = self.export(puzzle, self.options.encoding.unwrap_or(Encoding::Plain))?;
        Ok(export.write(self.options.projection, out)?)
    }

    /// Writes the plain formula, less the one solution if there is one, and a refutation of it.
    /// Narrowing plays no part, so a checker need not trust it. Several solutions get no proof.
    pub fn prove(
        &self,
        puzzle: &Puzzle,
        verdict: &Verdict,
        cnf: impl Write,
        mut drat: impl Write,
    ) -> Result<()> {
        if matches!(verdict, Verdict::Multiple(..)) {
            return Ok(());
        }
        let mut export = self.export(puzzle, Encoding::Plain)?;
        let formula = &mut export.formula;
        if let Verdict::Unique(solution) = verdict {
            formula.cnf.add(formula.legend.blocking(solution, export.scope));
            export.notes.close_section(&formula.cnf, || "not the solution that was found".into());
            export.blocked = true;
        }
        if !self.timed(Stage::Solve, || solver::refute(&formula.cnf, &mut drat, &self.budget))? {
            return Err(Error::Solver(
                "the verdict is false: the formula for its proof has a model".into(),
            ));
        }
        drat.flush()?;
        Ok(export.write(self.options.projection, cnf)?)
    }
}

/// The puzzle in an exported formula, and the solution in a solver's output for it.
pub fn decode(cnf: &mut Lines, outcome: &mut Lines) -> Result<(Puzzle, Option<Solution>)> {
    let (puzzle, Formula { mut cnf, legend }) = dimacs::read(cnf)?;
    let Outcome::Model { mut model, is_closed } = Outcome::read(outcome, cnf.variables())? else {
        return Ok((puzzle, None));
    };
    if let Some(clause) = cnf.broken_by(&model) {
        // A solver that heeds the projection prints only the answer's variables. The rest follow.
        let rejection = Outcome::rejection(outcome.file(), is_closed, clause);
        let mut answer = puzzle.board().facts(Scope::Answer).map(|fact| legend.lit(fact));
        if !is_closed || !answer.all(|lit| model.holds(lit) || model.holds(!lit)) {
            return Err(rejection);
        }
        model.literals().for_each(|lit| cnf.add([lit]));
        model = solver::load(cnf, None, &Budget::new(None))?.solve()?.ok_or(rejection)?;
    }
    let solution = compile::decode(&puzzle, &legend, &model)?;
    Ok((puzzle, Some(solution)))
}

//! Formulas and proofs for other programs, and the way back from their models.

use std::io::{Read, Write};

use super::search::Stage;
use super::{Search, Verdict};
use crate::board::{Layer, Role, Scope, Solution};
use crate::budget::Budget;
use crate::cnf::Outcome;
use crate::compile::{self, Compiled, Notes};
use crate::encoder::Numbering;
use crate::error::{Error, Result};
use crate::formats::Logic;
use crate::formats::dimacs::{self, Outgoing};
use crate::limits;
use crate::options::{Encoding, Options};
use crate::puzzle::Puzzle;
use crate::solver;
use crate::text::Lines;

impl Search<'_> {
    fn export<'p>(&self, puzzle: &'p Puzzle, encoding: Encoding) -> Result<Outgoing<'p>> {
        let mut notes = Notes::default();
        let numbering =
            if encoding == Encoding::Plain { Numbering::EveryFact } else { Numbering::OpenFacts };
        let formula = self.lower(
            puzzle,
            &self.domains(puzzle, encoding, &[])?,
            self.style(numbering),
            Some(&mut notes),
        )?;
        self.record_size(&formula.cnf);
        Ok(Outgoing { puzzle, formula, notes, scope: self.options.scope(), blocked: false })
    }

    pub fn encode(&self, puzzle: &Puzzle, out: impl Write) -> Result<()> {
        let export = self.export(puzzle, self.options.encoding.unwrap_or(Encoding::Plain))?;
        Ok(export.write(self.options.projection, out)?)
    }

    pub fn logic(&self, puzzle: &Puzzle) -> Result<Logic> {
        let export = self.export(puzzle, self.options.encoding.unwrap_or(Encoding::Plain))?;
        Ok(Logic::new(puzzle.board(), export.formula, export.notes))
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

/// A formula that [`encode`](crate::encode) wrote, read back. It is [`decode`](crate::decode) in
/// two steps, for a caller who wants the puzzle too, or the names of its files in messages.
///
/// ```
/// let mut dimacs = Vec::new();
/// puzzlec::encode(&puzzlec::read("extends = 'latin'\nsize = 1")?[0], &Default::default(), &mut dimacs)?;
/// let export = puzzlec::Export::read(&dimacs[..], "one.cnf")?;
/// let solution = export.decode("SAT\n1 0".as_bytes(), "model")?.unwrap();
/// assert_eq!(export.puzzle().answer(&solution), "Puzzle 1\n1\n");
/// # Ok::<(), puzzlec::Error>(())
/// ```
pub struct Export {
    puzzle: Puzzle,
    formula: Compiled,
}

impl Export {
    /// Reads DIMACS with puzzlec's comments, which messages call `name`.
    pub fn read(dimacs: impl Read + Send, name: &str) -> Result<Self> {
        let (puzzle, formula) = dimacs::read(&mut Lines::new(dimacs, name, limits::DIMACS_LINE))?;
        Ok(Self { puzzle, formula })
    }

    /// The puzzle that it is the formula of.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution in what a solver printed, or `None` if it says that there is none.
    pub fn decode(&self, output: impl Read + Send, name: &str) -> Result<Option<Solution>> {
        let Compiled { cnf, legend, .. } = &self.formula;
        let mut lines = Lines::new(output, name, limits::DIMACS_LINE);
        let Outcome::Model { mut model, is_closed } = Outcome::read(&mut lines, cnf.variables())?
        else {
            return Ok(None);
        };
        if let Some(clause) = cnf.broken_by(&model) {
            // A solver that heeds the projection prints only the answer's variables. The rest follow.
            let rejection = Outcome::rejection(lines.file(), is_closed, clause);
            let mut answer = self.puzzle.board().facts(Scope::Answer).map(|fact| legend.lit(fact));
            if !is_closed || !answer.all(|lit| model.holds(lit) || model.holds(!lit)) {
                return Err(rejection);
            }
            let mut cnf = cnf.clone();
            model.literals().for_each(|lit| cnf.add([lit]));
            model = solver::load(cnf, None, &Budget::default())?.solve()?.ok_or(rejection)?;
        }
        let model = model.completed();
        let decoded = compile::decode(&self.puzzle, legend, &model);
        // An older formula may have said in helpers what is now a hidden layer. The solver supplies it.
        let is_hidden = |layer: &Layer| layer.role == Role::Hidden;
        if let (Err(_), Ok(shown)) = (&decoded, legend.decode(&model))
            && self.puzzle.board().layers.iter().any(is_hidden)
        {
            let assumed: Vec<_> = shown.facts_in(Scope::Visible).map(|fact| (fact, true)).collect();
            if let Some(whole) =
                Search::new(&Options::default()).open(&self.puzzle, &assumed)?.next()?
            {
                return Ok(Some(whole));
            }
        }
        decoded.map(Some)
    }
}

//! `puzzlec check`

use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::board::{Cell, Scope, Site, Solution, row_name};
use crate::cli::arguments::{Engine, Files, Project, Reporting};
use crate::cli::destination::{Destination, file_in, spare_inputs};
use crate::cli::status::Status;
use crate::cli::task::{self, Task, solution_json};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::queries::{Search, Verdict};
use crate::text::{centred, columns, counted, named};

/// Tell whether each puzzle has one solution, several or none
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec check --strict --proof evidence/ contest.in")]
pub struct Check {
    /// Write DIR/puzzle-K.cnf and a DRAT refutation of it, for "unique" and "no solution"
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
    /// Also hold a contest file to the contest's exact layout and bounds
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    project: Project,
    #[command(flatten)]
    reporting: Reporting,
}

/// A verdict's name in JSON and in text, where `None` is a timeout.
pub fn names(verdict: Option<&Verdict>) -> (&'static str, &'static str) {
    match verdict {
        Some(Verdict::None) => ("none", "no solution"),
        Some(Verdict::Unique(_)) => ("unique", "unique"),
        Some(Verdict::Multiple(..)) => ("multiple", "multiple solutions"),
        None => ("timeout", "timeout"),
    }
}

impl Check {
    pub fn run(mut self) -> Result<Status> {
        self.input.selection.strict = self.strict;
        if self.proof.is_some() {
            self.input.require_one("--proof")?;
        }
        let options = Options { projection: self.project.projection, ..self.engine.options()? };
        task::for_each(self.input.puzzles(), &options, &self.reporting, |puzzle, search, task| {
            // Evidence from an earlier run would be about another puzzle.
            for path in self
                .proof
                .iter()
                .flat_map(|folder| ["cnf", "drat"].map(|kind| file_in(folder, puzzle.number, kind)))
            {
                if path.is_file() {
                    spare_inputs(&path)
                        .and_then(|()| std::fs::remove_file(&path))
                        .map_err(|error| named(path.display(), error))?;
                }
            }
            let proved = |verdict| match &self.proof {
                Some(folder) if !matches!(verdict, Verdict::Multiple(..)) => {
                    prove(puzzle, search, &verdict, folder).map(|()| verdict)
                }
                _ => Ok(verdict),
            };
            let verdict = task.in_time(search.check(puzzle).and_then(proved))?;
            let (status, words) = names(verdict.as_ref());
            task.verdict(status, words);
            let solutions = match &verdict {
                Some(Verdict::Unique(only)) => vec![only],
                Some(Verdict::Multiple(first, second)) => vec![first, second],
                _ => Vec::new(),
            };
            task.raise(if solutions.len() == 1 { Status::Fine } else { Status::Negative });
            match solutions[..] {
                _ if task.json => task
                    .field("solutions", Vec::from_iter(solutions.into_iter().map(solution_json))),
                [first, second] => side_by_side([first, second], search.scope(), task),
                _ => {}
            }
            Ok(())
        })
    }
}

/// The proof is made in files that have no name, so that nothing is left of one that is cut short.
fn prove(
    puzzle: &Puzzle,
    search: &Search,
    verdict: &Verdict,
    folder: &Path,
) -> crate::error::Result<()> {
    let [mut cnf, mut drat] = [(); 2].map(|()| tempfile::spooled_tempfile(8 << 20));
    search.prove(puzzle, verdict, &mut cnf, &mut drat)?;
    for (extension, mut file) in [("cnf", cnf), ("drat", drat)] {
        file.rewind()?;
        Destination::Folder(folder)
            .write(puzzle.number, extension, |out| Ok(io::copy(&mut file, out).map(drop)?))?;
    }
    Ok(())
}

/// Where the layout counts, each symbol is followed by the half of a domino that its cell is.
fn side_by_side(solutions: [&Solution; 2], scope: Scope, task: &mut Task) {
    let board = &solutions[0].board;
    let (shape, width) = (board.shape, board.alphabet.columns());
    let texts = |cell: Cell| {
        solutions.map(|solution| {
            let others = board.layers_in(scope).skip(1);
            let half: String = others
                .map(|layer| solution.name_at(Site::new(layer.range.start + cell.index())))
                .collect();
            let name = solution.name_at(cell);
            let indent = " ".repeat(width - columns(name));
            format!("{indent}{}{}", centred(name, 0), half)
        })
    };
    let mut differences = 0;
    for row in 0..shape.rows {
        let mut sides = [String::new(), String::new()];
        for texts in (0..shape.columns).map(|column| texts(shape.cell(row, column))) {
            let differs = texts[0] != texts[1];
            differences += usize::from(differs);
            for (side, text) in sides.iter_mut().zip(texts) {
                *side += &if differs { format!("[{text}]") } else { format!(" {text} ") };
            }
        }
        let margin = row_name(shape.rows - 1).len();
        task.detail(format!("{:>margin$} {}  |  {}", row_name(row), sides[0], sides[1].trim_end()));
    }
    task.detail(format!("the two differ in {}, marked [ ]", counted(differences, "cell")));
}

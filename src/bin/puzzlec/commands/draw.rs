//! `puzzlec draw`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::{Error, Picture, Puzzle, Solution};

use crate::arguments::{Engine, Threads};
use crate::batch;
use crate::destination::Destination;
use crate::input::Selection;
use crate::status::Status;
use crate::task::Task;

/// Draw puzzles in the terminal, or as SVG
#[derive(Args)]
#[command(after_help = "Example:\n  puzzlec draw --solution killer.toml -o answer.svg")]
pub struct Draw {
    /// A file of puzzles; none, or -, is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Draw a solution
    #[arg(long)]
    solution: bool,
    /// In SVG, draw the board alone: no title, coordinates or rules
    #[arg(long, requires = "output")]
    bare: bool,
    /// Write SVG to this file, to PATH/puzzle-K.svg if it is a directory, or for - to standard output
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    threads: Threads,
}

impl Draw {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        let destination = self.output.as_ref().map(|path| Destination::new(Some(path)));
        let mut puzzles = self.selection.puzzles(&self.file);
        if let Some(destination) = &destination {
            if let Destination::File(path) = destination {
                let is_svg =
                    path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
                ensure!(is_svg, "draw writes SVG, so the file's name should end in .svg");
            }
            puzzles = destination.admit(puzzles, "a picture")?;
        }
        batch::run(puzzles, self.threads.jobs, &mut io::stdout(), |puzzle, job| {
            Task::new(job, puzzle.number(), None, false).run(&options, false, |options, task| {
                let solution = if self.solution { puzzlec::solve(&puzzle, options)? } else { None };
                match &destination {
                    _ if self.solution && solution.is_none() => {
                        task.raise(Status::Negative);
                        task.note("no solution to draw");
                    }
                    Some(destination) => {
                        let kind = if self.bare { Picture::BareSvg } else { Picture::Svg };
                        let page = puzzlec::draw(&puzzle, solution.as_ref(), kind)?;
                        destination.write(puzzle.number(), "svg", |out| {
                            Ok(out.write_all(page.as_bytes())?)
                        })?;
                    }
                    None => task.job.report.out = picture(&puzzle, solution.as_ref(), task)?,
                }
                Ok(())
            })
        })
    }
}

/// A puzzle for the terminal, under its heading.
pub fn picture(puzzle: &Puzzle, solution: Option<&Solution>, task: &Task) -> Result<String, Error> {
    let is_styled =
        io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let picture = puzzlec::draw(
        puzzle,
        solution,
        if is_styled { Picture::StyledText } else { Picture::Text },
    )?;
    let title = puzzle.title().map_or(String::new(), |title| format!(": {title}"));
    Ok(format!("{}{title}\n{picture}", task.label()))
}

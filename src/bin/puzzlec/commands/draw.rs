//! `puzzlec draw`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, ensure};
use clap::Args;
use puzzlec::{Booklet, Error, Options, Picture, Puzzle, Solution, Tally};

use crate::arguments::{Engine, Threads};
use crate::batch;
use crate::destination::Destination;
use crate::input::{Files, Stream};
use crate::status::Status;
use crate::task::Task;

/// Draw puzzles in the terminal, as SVG, or as a booklet to print
#[derive(Args)]
#[command(
    after_help = "Example:\n  puzzlec draw --solution killer.toml -o answer.svg\n  puzzlec draw easy.txt hard.txt --answers -o book.html"
)]
pub struct Draw {
    /// Draw a solution
    #[arg(long)]
    solution: bool,
    /// In SVG, draw the board alone: no title, coordinates or rules
    #[arg(long, requires = "output")]
    bare: bool,
    /// Write SVG to this file, to PATH/puzzle-K.svg if it is a directory, or for - to standard output. A name that ends in .html gets a booklet.
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// In a booklet, the puzzles on one sheet [default: 4]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// In a booklet, put the answers at the back
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    input: Files,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    threads: Threads,
}

impl Draw {
    pub fn run(self) -> Result<Status> {
        let options = self.engine.options()?;
        let destination = self.output.as_ref().map(|path| Destination::new(Some(path)));
        let mut puzzles: Stream<_> = Box::new(self.input.puzzles().map(|item| Ok(item?.0)));
        match &destination {
            Some(file @ Destination::File(path)) if is_html(path) => {
                return self.booklet(puzzles, file, &options);
            }
            Some(Destination::Folder(_)) => self.input.require_one("-o DIR/")?,
            _ => {}
        }
        ensure!(
            !self.answers && self.per_page.is_none(),
            "--answers and --per-page are for a booklet, as in -o book.html"
        );
        if let Some(destination) = &destination {
            if let Destination::File(path) = destination {
                let is_svg =
                    path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
                ensure!(
                    is_svg,
                    "draw writes SVG, so the file's name should end in .svg, or in .html for a booklet"
                );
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

    fn booklet(
        &self,
        puzzles: Stream<Puzzle>,
        file: &Destination,
        options: &Options,
    ) -> Result<Status> {
        ensure!(
            !self.solution && !self.bare,
            "a booklet takes --answers, and neither --solution nor --bare"
        );
        let mut tally = Tally::new("in a booklet");
        let mut counted = |puzzle: Puzzle| tally.add(Some(&puzzle)).map(|()| puzzle);
        let puzzles: Vec<Puzzle> =
            puzzles.map(|puzzle| Ok(counted(puzzle?)?)).collect::<Result<_>>()?;
        let mut layout = Booklet::default();
        (layout.per_page, layout.answers) =
            (self.per_page.unwrap_or(layout.per_page), self.answers);
        batch::run([Ok(puzzles)].into_iter(), None, &mut io::stdout(), |puzzles, _| {
            let html = puzzlec::booklet(&puzzles, options, &layout)?;
            Ok(file.write(1, "html", |out| Ok(out.write_all(html.as_bytes())?))?)
        })
    }
}

fn is_html(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"))
}

/// A puzzle for the terminal, under its heading.
pub fn picture(puzzle: &Puzzle, solution: Option<&Solution>, task: &Task) -> Result<String, Error> {
    let is_styled = task.job.is_on_stdout
        && io::stdout().is_terminal()
        && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let picture = puzzlec::draw(
        puzzle,
        solution,
        if is_styled { Picture::StyledText } else { Picture::Text },
    )?;
    let title = puzzle.title().map_or(String::new(), |title| format!(": {title}"));
    Ok(format!("{}{title}\n{picture}", task.label()))
}

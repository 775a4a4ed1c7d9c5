//! Files of nonograms. Each reader only finds the lists of runs.

pub mod non;
pub mod webpbn;

use crate::board::{Print, Shape, Side, Spot};
use crate::error::Result;
use crate::front::{compile, shipped};
use crate::limits;
use crate::puzzle::{Format, Item, Puzzle, Sheet};
use crate::text::{InputError, Line, Parsed, Span, label};

/// The runs of one row or column, and where they were written.
type Clue = (Vec<i64>, Line);

#[derive(Default)]
struct Nonogram {
    title: Option<String>,
    rows: Vec<Clue>,
    columns: Vec<Clue>,
}

fn coloured(line: &Line) -> InputError {
    line.wrong("this is a coloured nonogram, and puzzlec reads only black and white ones")
}

fn length(text: &str) -> Option<i64> {
    text.trim().parse::<u16>().ok().map(i64::from)
}

impl Nonogram {
    /// It starts at the line `first`.
    fn puzzle(self, first: &Line, format: Format) -> Result<Puzzle> {
        let shape = self.shape(first)?;
        let title = self.title.map(|title| label(&title).into());
        let mut sheet = Sheet { shape: Some(shape), title, ..Sheet::default() };
        for (side, clues) in [(Side::Up, self.columns), (Side::Left, self.rows)] {
            for (index, (mut runs, line)) in clues.into_iter().enumerate() {
                runs.retain(|&run| run > 0);
                runs.resize(runs.len().max(1), 0);
                let print = Print::Numbers(runs.into_iter().map(Some).collect());
                sheet.clues.push(Item::printed(
                    print,
                    Spot::Outside(side, index),
                    Span::of_line(&line),
                ));
            }
        }
        let family = shipped::find("nonogram").map_err(|(why, _)| first.wrong(why))?;
        Ok(Puzzle { format, ..compile(family.template()?, sheet)? })
    }

    fn shape(&self, first: &Line) -> Parsed<Shape> {
        let shape = Shape { rows: self.rows.len(), columns: self.columns.len() };
        match shape.area() {
            0 => Err(first.wrong("this nonogram needs the clues of its rows and of its columns")),
            1..=limits::CELLS => Ok(shape),
            _ => Err(first.wrong("this is past the limit of 10,000 cells")),
        }
    }
}

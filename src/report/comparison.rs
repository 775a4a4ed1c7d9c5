//! A verdict in words, and two solutions side by side.

use std::fmt;

use crate::board::{Cell, Site, Solution, row_name};
use crate::formats::answers::Plan;
use crate::options::Options;
use crate::queries::Verdict;
use crate::text::{centred, columns, counted};

/// `no solution`, `unique` or `multiple solutions`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "no solution",
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple solutions",
        })
    }
}

impl Verdict {
    /// Its two solutions side by side, with their differences marked. Other verdicts give no text.
    ///
    /// ```
    /// let options = puzzlec::Options::default();
    /// let verdict = puzzlec::check(&puzzlec::read("extends = 'latin'\nsize = 2")?[0], &options)?;
    /// assert!(verdict.comparison(&options).ends_with("the two differ in 4 cells, marked [ ]\n"));
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    pub fn comparison(&self, options: &Options) -> String {
        match self {
            Self::Multiple(first, second) if first.board == second.board => {
                let both = [first, second];
                drawn_side_by_side(both).unwrap_or_else(|| side_by_side(both, options))
            }
            _ => String::new(),
        }
    }
}

/// The two drawings, if they have lines that differ.
fn drawn_side_by_side([first, second]: [&Solution; 2]) -> Option<String> {
    let plan = Plan::of_board(&first.board)?;
    let (mut left, mut right) = (plan.draw(first), plan.draw(second));
    let differences =
        plan.bracket(&mut left, first, second) + plan.bracket(&mut right, second, first);
    let width = left.rows().map(|row| row.chars().count()).max().filter(|_| differences > 0)?;
    let rows =
        left.rows().zip(right.rows()).map(|(left, right)| format!("{left:width$}    {right}"));
    let out: String = rows.map(|row| row.trim_end().to_owned() + "\n").collect();
    Some(out + &format!("the two differ in {}, marked [ ]\n", counted(differences, "line")))
}

/// Each cell shows its symbol, and then what it has in any other layer that counts.
fn side_by_side(solutions: [&Solution; 2], options: &Options) -> String {
    let board = &solutions[0].board;
    let (shape, width) = (board.shape, board.alphabet.columns());
    let text = |solution: &Solution, cell: Cell| {
        let name = solution.name_at(cell);
        let mut text = " ".repeat(width - columns(name)) + &centred(name, 0);
        for layer in
            board.layers_in(options.scope()).skip(1).filter(|layer| layer.lattice().is_none())
        {
            text += solution.name_at(Site::new(layer.range.start + cell.index()));
        }
        text
    };
    let margin = row_name(shape.rows - 1).len();
    let (mut out, mut differences) = (String::new(), 0);
    for row in 0..shape.rows {
        let mut sides = [String::new(), String::new()];
        for column in 0..shape.columns {
            let texts = solutions.map(|solution| text(solution, shape.cell(row, column)));
            let differs = texts[0] != texts[1];
            differences += usize::from(differs);
            for (side, text) in sides.iter_mut().zip(texts) {
                *side += &if differs { format!("[{text}]") } else { format!(" {text} ") };
            }
        }
        out += &format!("{:>margin$} {}  |  {}\n", row_name(row), sides[0], sides[1].trim_end());
    }
    out + &format!("the two differ in {}, marked [ ]\n", counted(differences, "cell"))
}

//! A verdict in words, and two solutions side by side.

use std::fmt;

use crate::board::{Cell, Layer, On, Solution, row_name};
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
    /// Of several layers, each that differs comes under its name.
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
                let (both, board) = ([first, second], &first.board);
                if !board.has_further_layers() {
                    let drawn = Plan::of_board(board).and_then(|plan| drawings(both, &plan));
                    return drawn
                        .or_else(|| grids(both, &board.layers[0], options))
                        .unwrap_or_default();
                }
                let block = |layer: &Layer| {
                    let text = match Plan::of_layer(board, layer) {
                        Some(plan) => drawings(both, &plan),
                        None => grids(both, layer, options),
                    };
                    Some(format!("{}:\n{}", layer.name, text?))
                };
                board.shown_layers().filter_map(block).collect()
            }
            _ => String::new(),
        }
    }
}

/// The two drawings, if they have lines that differ.
fn drawings([first, second]: [&Solution; 2], plan: &Plan) -> Option<String> {
    let (mut left, mut right) = (plan.draw(first), plan.draw(second));
    let differences =
        plan.bracket(&mut left, first, second) + plan.bracket(&mut right, second, first);
    let width = left.rows().map(|row| row.chars().count()).max().filter(|_| differences > 0)?;
    let rows =
        left.rows().zip(right.rows()).map(|(left, right)| format!("{left:width$}    {right}"));
    let out: String = rows.map(|row| row.trim_end().to_owned() + "\n").collect();
    Some(out + &format!("the two differ in {}, marked [ ]\n", counted(differences, "line")))
}

/// The two grids of a layer, if they differ. In the first layer, a cell also shows its part in a
/// tiling that counts.
fn grids(solutions: [&Solution; 2], layer: &Layer, options: &Options) -> Option<String> {
    let board = &solutions[0].board;
    let (shape, width) = (board.shape, layer.alphabet.columns());
    let pieces = board.layers_in(options.scope()).find(|other| other.on == On::Pieces);
    let pieces = pieces.filter(|_| layer.range.start == 0);
    let text = |solution: &Solution, cell: Cell| {
        let name = |layer: &Layer| solution.name_at(layer.site_in(cell));
        let padding = " ".repeat(width.saturating_sub(columns(name(layer))));
        padding + &centred(name(layer), 0) + pieces.map_or("", name)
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
    out += &format!("the two differ in {}, marked [ ]\n", counted(differences, "cell"));
    (differences > 0).then_some(out)
}

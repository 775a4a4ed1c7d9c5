//! A puzzle in box-drawing characters.
//!
//! Heavy lines bound boxes and regions, and a domino has no line between its halves. A given single
//! is `(5)`, and in a solution any other given is `[5]`. Bold only repeats what the brackets say.

use anstyle::Style;

use super::Figure;
use crate::board::{Cell, Group, Solution, row_name};
use crate::puzzle::Puzzle;
use crate::rules::tiling::Piece;
use crate::text::centred;

/// Indexed by the weights of the arms up, right, down and left, as digits in base 3.
const JUNCTIONS: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

#[derive(Clone, Copy)]
enum Weight {
    None,
    Light,
    Heavy,
}

fn junction(arms: [Weight; 4]) -> char {
    JUNCTIONS
        .chars()
        .nth(arms.iter().fold(0, |index, &arm| 3 * index + arm as usize))
        .unwrap_or(' ')
}

pub fn terminal(puzzle: &Puzzle, solution: Option<&Solution>, colour: bool) -> String {
    let figure = Figure::new(puzzle, solution);
    let board = figure.board;
    let shape = board.shape;
    let width = board.alphabet.columns().max(shape.columns.ilog10() as usize);
    let margin = row_name(shape.rows - 1).len();
    // Coordinates count from 1 here, so that 0 is off the board.
    let at = |row: usize, column: usize| shape.get(row.wrapping_sub(1), column.wrapping_sub(1));
    let weight = |a: Option<Cell>, b: Option<Cell>, half| match a {
        None if b.is_none() => Weight::None,
        Some(a) if figure.piece(a) == Some(half) => Weight::None,
        _ if figure.is_border(a, b) => Weight::Heavy,
        _ => Weight::Light,
    };
    let right_of = |row, column| weight(at(row, column), at(row, column + 1), Piece::Left);
    let below = |row, column| weight(at(row, column), at(row + 1, column), Piece::Upper);
    let sets_givens_apart = solution.is_some() && figure.givens.contains(&None);
    let text = |cell: Cell| {
        let name = figure.symbol(cell).map_or("", |symbol| board.alphabet.name(symbol));
        let given = sets_givens_apart && figure.givens[cell].is_some();
        let style = if given && colour { Style::new().bold() } else { Style::new() };
        let (open, close) = match figure.laid[cell] {
            Some(Piece::Single) => ('(', ')'),
            _ if given => ('[', ']'),
            _ => (' ', ' '),
        };
        format!("{style}{open}{}{close}{style:#}", centred(name, width))
    };

    let numbers = (1..=shape.columns).map(|column| format!("{column:^0$} ", width + 2));
    let mut lines = vec![format!("{:margin$}  {}", "", numbers.collect::<String>())];
    for row in 0..=shape.rows {
        let mut cells = format!("{:>margin$} ", row_name(row.saturating_sub(1)));
        let mut rule = " ".repeat(margin + 1);
        for column in 0..=shape.columns {
            let (side, under) = (right_of(row, column), below(row, column));
            cells.extend(at(row, column).map(text));
            cells.push(junction([side, Weight::None, side, Weight::None]));
            let dash = junction([Weight::None, under, Weight::None, under]);
            rule.extend(std::iter::repeat_n(dash, if column > 0 { width + 2 } else { 0 }));
            rule.push(junction([side, below(row, column + 1), right_of(row + 1, column), under]));
        }
        lines.extend((row > 0).then_some(cells));
        lines.push(rule);
    }
    lines.push(format!("- {}", figure.alphabet()));
    if let Some(regions) = figure.labelled {
        for (label, cells) in
            regions.labels.iter().zip(Group::Region.lists(board).unwrap_or_default())
        {
            lines.push(format!("- region {label} is {}", shape.names(&cells, " ")));
        }
    }
    lines.extend(figure.rest.iter().map(|entry| format!("- {}", entry.describe(board))));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

//! What stands round the grid: the marks outside it, and the names of rows and columns.

use super::screen::Screen;
use crate::board::{Side, Spot, row_name};
use crate::draw::Figure;
use crate::text::{centred, columns};

/// For each row or column, the words of its mark beyond one side.
fn outside(figure: &Figure, side: Side) -> Vec<Vec<String>> {
    let mut lists = vec![Vec::new(); figure.board.shape.lines_at(side)];
    for (mark, _) in &figure.marks {
        if let (Spot::Outside(own, index), Some(print)) = (&mark.spot, &mark.print)
            && *own == side
        {
            lists[*index] = print.to_string().split(',').map(str::to_owned).collect();
        }
    }
    lists
}

/// The width of the widest word above or below a column.
pub fn widest_number(figure: &Figure) -> usize {
    let lists = [Side::Up, Side::Down].map(|side| outside(figure, side));
    lists.iter().flatten().flatten().map(|word| columns(word)).max().unwrap_or(0)
}

pub fn round(screen: &Screen, figure: &Figure) -> Vec<String> {
    let shape = figure.board.shape;
    let [top, right, bottom, left] = Side::ALL.map(|side| outside(figure, side));
    let left: Vec<String> =
        left.iter().map(|words| words.iter().flat_map(|word| [" ", word]).collect()).collect();
    let names = row_name(shape.rows - 1).len();
    let marks =
        left.iter().map(|text| columns(text) + usize::from(!text.is_empty())).max().unwrap_or(0);
    let across = |words: Vec<&str>| {
        let words = words.into_iter().map(|word| centred(word, screen.width) + " ");
        " ".repeat(names + marks + 2) + &words.collect::<String>()
    };
    // Each list hangs from the grid, or stands on it.
    let stacked = |lists: &[Vec<String>], is_above: bool| {
        let depth = lists.iter().map(Vec::len).max().unwrap_or(0);
        let line = |level: usize| {
            let index = |list: &[String]| {
                if is_above { (level + list.len()).wrapping_sub(depth) } else { level }
            };
            across(lists.iter().map(|list| list.get(index(list)).map_or("", |word| word)).collect())
        };
        (0..depth).map(line).collect::<Vec<_>>()
    };

    let numbers: Vec<String> = (1..=shape.columns).map(|column| column.to_string()).collect();
    let mut lines = vec![across(numbers.iter().map(String::as_str).collect())];
    let above = stacked(&top, true);
    if !above.is_empty() {
        lines.push(String::new());
    }
    lines.extend(above);
    for (index, text) in screen.rows().enumerate() {
        let row = index / 2;
        lines.push(match index % 2 {
            0 => " ".repeat(names + marks + 1) + &text,
            _ => format!(
                "{:>names$}{:>marks$} {text} {}",
                row_name(row),
                left[row],
                right[row].join(" ")
            ),
        });
    }
    lines.extend(stacked(&bottom, false));
    lines
}

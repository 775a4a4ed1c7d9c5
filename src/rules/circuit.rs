//! The `loop` rule: the lines are one closed loop, or else close none.

use super::connected::graph_of_lines;
use super::{Constraint, Keys, Maker, Readable};
use crate::board::{Board, Course, Edge, Lattice, Point, Shape, Site, Sites, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder};
use crate::text::Parsed;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Loop {
    Any,
    /// Through all the cells that hold one of these symbols, and through no other.
    Through(Symbols),
    Forbidden,
}

impl Loop {
    /// What it demands of each point.
    fn at_a_point(&self, board: &Board) -> String {
        match self {
            Self::Through(symbols) if *symbols == board.alphabet.all() => {
                "the loop goes once through every cell".into()
            }
            Self::Through(symbols) => {
                format!(
                    "the loop goes once through just the {}",
                    board.alphabet.noun(*symbols, true)
                )
            }
            _ => "the loop neither ends nor branches".into(),
        }
    }
}

impl Readable for Loop {
    const WORD: &str = "loop";
    const KEYS: &[&str] = &["through", "forbidden"];
    const IS_PLACED: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        keys.node.exclude("through", "forbidden")?;
        let Some(lattice) = &keys.board.lattice else { return keys.refuse("a loop needs `lines`") };
        if lattice.edges.iter().any(|edge| edge.drawn.has_several()) {
            return keys.refuse("a loop cannot have `parallel` lines");
        }
        let rule = match keys.symbols_if_any("through")? {
            None if keys.flag("forbidden")? => Self::Forbidden,
            None => Self::Any,
            Some(symbols) if lattice.course.joins_cells() => Self::Through(symbols),
            Some(_) => return keys.refuse("only lines that join cells go `through` them"),
        };
        Maker::new(move |_| rule.clone())
    }
}

impl Constraint for Loop {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        match self {
            Self::Any => "the lines are one loop".into(),
            Self::Through(symbols) => {
                format!("one loop goes through all {}", board.alphabet.noun(*symbols, true))
            }
            Self::Forbidden => "the lines close no loop".into(),
        }
    }

    fn subject(&self, _: &Board) -> String {
        if *self == Self::Forbidden { "the lines" } else { "the loop" }.into()
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let Some(lattice) = &solution.board.lattice else { return Ok(()) };
        let points = lattice.points;
        let drawn = |point| lattice.at_point(point).filter(|edge| solution.lines_on(edge) > 0);
        let mut next: Vec<Vec<Point>> =
            points.cells().map(|p| drawn(p).map(|edge| edge.other_end(p)).collect()).collect();
        if *self == Self::Forbidden {
            return without_loop(next).map_err(|at| format!("close a loop at {}", points.name(at)));
        }
        for point in points.cells() {
            let is_wanted = |symbols| solution.is_among(point, symbols);
            let fault = match (next[point].len(), self) {
                (1, _) => "ends at",
                (3.., _) => "branches at",
                (0, Self::Through(symbols)) if is_wanted(*symbols) => "misses",
                (2, Self::Through(symbols)) if !is_wanted(*symbols) => "may not go through",
                _ => continue,
            };
            return Err(format!("{fault} {}", points.name(point)));
        }
        let first = points.cells().find(|&point| !next[point].is_empty()).ok_or("is missing")?;
        let mut here = Some(first);
        while let Some(point) = here {
            here = std::mem::take(&mut next[point]).into_iter().find(|&p| !next[p].is_empty());
        }
        match points.cells().find(|&point| !next[point].is_empty()) {
            None => Ok(()),
            Some(other) => {
                Err(format!("through {} never reaches {}", points.name(first), points.name(other)))
            }
        }
    }

    /// Each point has two lines or none, some point has two, and those that do hang together.
    fn lower(&self, encoder: &mut Encoder) {
        let board = encoder.board;
        let Some(lattice) = &board.lattice else { return };
        if *self == Self::Forbidden {
            let graph = graph_of_lines(lattice, encoder, |_, _, _| Lit::TRUE);
            return encoder.forest(graph);
        }
        let graph = graph_of_lines(lattice, encoder, |point, lines, encoder| {
            let around: Sites = match lattice.course.joins_cells() {
                true => Sites::from_elem(point, 1),
                false => lattice.at_point(point).map(|edge| edge.site).collect(),
            };
            encoder.topic(Effort::Usual, &around, || self.at_a_point(board));
            let is_visited = match self {
                Self::Through(symbols) => encoder.is_among(point, *symbols),
                _ if lines.contains(&Lit::TRUE) => Lit::TRUE,
                _ if lines.len() < 2 => Lit::FALSE,
                _ => encoder.cnf.variable(),
            };
            two_or_none(is_visited, lines, encoder);
            is_visited
        });
        encoder.topic(Effort::Usual, &[], || "there is a loop".into());
        encoder.clause(graph.nodes.iter().copied());
        if matches!(lattice.course, Course::Cells | Course::Corners) {
            encoder.topic(Effort::Insight, &[], || {
                "each line parts the inside of the loop from its outside".into()
            });
            inside_and_outside(lattice, encoder);
        }
        encoder.topic(Effort::Usual, &[], || "there is only one loop".into());
        encoder.one_cycle(graph);
    }
}

/// Prunes dead ends until nothing is left, or else gives a point that a loop holds in place.
fn without_loop(mut next: Vec<Vec<Point>>) -> Result<(), Point> {
    let mut ends: Vec<Point> = (0..next.len()).map(Point::new).collect();
    while let Some(point) = ends.pop() {
        if let [other] = next[point][..] {
            next[point].clear();
            next[other].retain(|&back| back != point);
            ends.push(other);
        }
    }
    next.iter().position(|around| !around.is_empty()).map_or(Ok(()), |at| Err(Point::new(at)))
}

pub(super) fn two_or_none(is_visited: Lit, lines: &[Lit], encoder: &mut Encoder) {
    if lines.is_empty() {
        encoder.clause([!is_visited]);
    }
    for (index, &line) in lines.iter().enumerate() {
        encoder.implies(line, [is_visited]);
        encoder.implies(is_visited, lines[..index].iter().chain(&lines[index + 1..]).copied());
    }
    encoder.cardinality(lines.iter().copied(), |count| count <= 2);
}

/// Each square between four points is inside the loop or outside, and a line parts the two. That
/// follows from the rest, but a solver cannot derive such parities quickly.
fn inside_and_outside(lattice: &Lattice, encoder: &mut Encoder) {
    let points = lattice.points;
    let squares = Shape { rows: points.rows - 1, columns: points.columns - 1 };
    let mut inside = vec![Lit::FALSE; squares.area()];
    for point in points.cells() {
        let (row, column) = points.locate(point);
        let side = |step, (row, column): (usize, usize), encoder: &mut Encoder| {
            let edge: Option<&Edge> =
                points.step(point, step).and_then(|p| lattice.joining(point, p));
            let line = edge.map_or(Lit::FALSE, |edge| encoder.is_drawn(edge));
            (line, squares.get(row, column).map_or(Lit::FALSE, |square| inside[square]))
        };
        let above = side((0, 1), (row.wrapping_sub(1), column), encoder);
        let left = side((1, 0), (row, column.wrapping_sub(1)), encoder);
        let Some(square) = squares.get(row, column) else {
            [above, left]
                .into_iter()
                .for_each(|(line, other)| encoder.equals(Lit::TRUE, &[line], &[other]));
            continue;
        };
        // The square is defined by a side that takes no variable, if it has one.
        let is_free = above.0.is_constant() || above.1.is_constant();
        let (first, second) = if is_free { (above, left) } else { (left, above) };
        inside[square] = encoder.either(first.0, first.1);
        encoder.differ_exactly_if(second.0, second.1, inside[square]);
        encoder.share_parity(inside[square], left.0, left.1);
    }
}

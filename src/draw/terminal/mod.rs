//! A puzzle in box-drawing characters.
//!
//! Heavy lines bound boxes and regions, and a domino has no line between its halves. A given single
//! is `(5)`, and in a solution any other given is `[5]`. Bold only repeats what the brackets say.
//! Shading fills a cell round what other layers write in it.

mod frame;
mod screen;

use anstyle::Style;

use super::{Figure, has_figures};
use crate::board::{
    Cell, Course, Edge, Emblem, Lattice, Layer, Mark, Print, Shape, Side, Solution, Spot,
};
use crate::puzzle::{At, ClueKind, Puzzle, Stroke};
use crate::rules::tiling::Piece;
use crate::text::{centred, columns, join, printable};
use screen::{Screen, Slot, Weight};

/// What a loop looks like in a cell, indexed by its arms up, right, down and left, as bits.
const BENDS: [char; 16] =
    [' ', '═', '║', '╗', '═', '═', '╔', '╦', '║', '╝', '║', '╣', '╚', '╩', '╠', '╬'];

/// The board, and the rules in words that go under it.
pub fn terminal(puzzle: &Puzzle, solution: Option<&Solution>, colour: bool) -> (String, String) {
    let shape = puzzle.board().shape;
    let figure = Figure::new(puzzle, solution, |mark, kind| match &mark.spot {
        Spot::Cells(cells) => {
            let is_placed = kind.mark.is_some() || matches!(cells[..], [a, b] if shape.touch(a, b));
            is_placed && dot(mark, kind, shape).is_some()
        }
        Spot::Corner(_) => {
            mark.print.as_ref().is_some_and(|print| columns(&print.to_string()) == 1)
        }
        Spot::Cell(_) | Spot::Outside(..) => true,
    });
    let mut faces: Vec<Face> = shape.cells().map(|cell| Face::of(cell, &figure)).collect();
    for &(mark, kind) in &figure.marks {
        mark.cell().into_iter().for_each(|cell| faces[cell].mark(mark, kind));
    }
    let widest = faces.iter().map(|face| columns(&face.text)).max().unwrap_or(0);
    let width = widest.max(figure.board.alphabet.columns()).max(shape.columns.ilog10() as usize);
    // Shading shows on both sides of what other layers have in a cell, even within brackets.
    let is_shared = figure.cell_layers.len() > 1 && figure.shadings().next().is_some();
    let width = width + 2 * usize::from(is_shared);
    let width = width.max(frame::widest_number(&figure).saturating_sub(2));

    let mut screen = Screen::ruled(shape, width + 2, |sides, half| weight(&figure, sides, half));
    if figure.course() == Some(Course::Corners) {
        screen.dot_corners();
    }
    drawn(&figure).for_each(|lattice| links(&figure, lattice, &mut screen, &mut faces));
    for (cell, face) in shape.cells().zip(&faces) {
        if !face.is_blank() {
            screen.set(screen.cell(cell), face.write(width, colour));
        }
    }
    for &(mark, kind) in &figure.marks {
        match (&mark.spot, &mark.print, dot(mark, kind, shape)) {
            (Spot::Corner(corner), Some(print), _) => {
                screen.put(screen.corner(*corner), &print.to_string())
            }
            (Spot::Cells(cells), _, Some(dot)) => {
                screen.put(screen.between(cells[0], cells[cells.len() - 1]), dot)
            }
            _ => {}
        }
    }

    let lines = frame::round(&screen, &figure);
    let mut legend = figure.key(|layer| look(&figure, layer));
    if let Some(regions) = figure.labelled {
        let listed = regions.labels.iter().zip(&regions.cells);
        let listed =
            listed.map(|(label, cells)| format!("region {label} is {}", shape.names(cells, " ")));
        legend.extend(listed);
    }
    let shapes = figure.board.shapes();
    legend.extend(shapes.map(|(name, shapes)| format!("{name}: {}", join(shapes, "  "))));
    legend.extend(figure.board.further_layers().filter_map(|layer| undrawn(&figure, layer)));
    legend.extend(figure.legend(|_| false));
    let rules = legend.iter().map(|sentence| format!("- {sentence}").trim_end().to_owned() + "\n");
    let task = puzzle.family.task.iter().map(|task| format!("{task}\n"));
    (lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect(), task.chain(rules).collect())
}

/// The first lines between cells and the first along their sides. There is no room for more.
fn drawn<'a>(figure: &Figure<'a>) -> impl Iterator<Item = &'a Lattice> {
    let links = figure.lattices().find(|lattice| lattice.course.joins_cells());
    figure.sides().into_iter().chain(links)
}

fn is_drawn(figure: &Figure, lattice: &Lattice) -> bool {
    drawn(figure).any(|other| std::ptr::eq(other, lattice))
}

/// The lines of a layer in words, if it has some and is not drawn.
fn undrawn(figure: &Figure, layer: &Layer) -> Option<String> {
    let lattice = layer.lattice().filter(|lattice| !is_drawn(figure, lattice))?;
    let words = |edge: &Edge| match (figure.lines_on(edge)?, figure.board.name(edge.site)) {
        (0, place) => figure.solution.is_none().then(|| format!("not {place}")),
        (1, place) => Some(place),
        (_, place) => Some(format!("{place} twice")),
    };
    let words = join(lattice.edges.iter().filter_map(words), ", ");
    (!words.is_empty()).then(|| format!("{} is at {words}", layer.name))
}

/// The layers that have a part in the text of a cell. Only the first shading can do without.
fn written<'a>(figure: &Figure<'a>) -> impl Iterator<Item = &'a Layer> {
    let is_fill = |layer: &Layer| is_fill(figure, layer) && !has_figures(layer);
    figure
        .cell_layers
        .iter()
        .copied()
        .filter(move |layer| figure.cell_layers.len() == 1 || !is_fill(layer))
}

fn is_fill(figure: &Figure, layer: &Layer) -> bool {
    figure.shadings().next().is_some_and(|first| std::ptr::eq(first, layer))
}

/// What tells a layer from the others in the picture.
fn look(figure: &Figure, layer: &Layer) -> Option<String> {
    if let Some(lattice) = layer.lattice() {
        return (!is_drawn(figure, lattice)).then(|| "not drawn".into());
    }
    match written(figure).position(|other| std::ptr::eq(other, layer)) {
        None => Some("▒".into()),
        Some(index) => {
            (written(figure).count() > 1).then(|| format!("part {} of a cell", index + 1))
        }
    }
}

/// The one character for a clue that is a plain dot or a sign between cells.
fn dot<'a>(mark: &Mark, kind: &'a ClueKind, shape: Shape) -> Option<&'a str> {
    let ([look], None | Some(Print::Word(_))) = (&kind.looks[..], &mark.print) else { return None };
    match (look.at, look.stroke, look.text.as_deref()) {
        (At::Middle, _, Some(text)) => Some(text).filter(|text| columns(text) == 1),
        (At::Middle, Stroke::Circle, None) => Some("○"),
        (At::Middle, Stroke::Disc, None) => Some("●"),
        (At::Middle, Stroke::Sign, None) if let Spot::Cells(cells) = &mark.spot => {
            let &[a, b] = &cells[..] else { return None };
            Some(
                [["∨", "∧"], [">", "<"]][usize::from(shape.distance(a, b).0 == 0)]
                    [usize::from(a < b)],
            )
        }
        _ => None,
    }
}

/// The line between two cells, the first of which would be this `half` of a domino across it.
fn weight(figure: &Figure, [a, b]: [Option<(usize, usize)>; 2], half: Piece) -> Weight {
    let cell = |at: Option<(usize, usize)>| at.and_then(|(row, column)| figure.cell(row, column));
    match (figure.course(), cell(a), cell(b)) {
        _ if has_line(figure, [a, b], half) => Weight::Heavy,
        (Some(Course::Corners | Course::Marks), ..) | (_, None, None) => Weight::None,
        (_, Some(a), _) if figure.piece(a) == Some(half) => Weight::None,
        (_, a, b) if figure.is_border(a, b) => Weight::Heavy,
        (Some(Course::Borders), ..) if figure.solution.is_some() => Weight::None,
        _ => Weight::Light,
    }
}

/// Whether a line of the answer runs between two cells, which are as for [`weight`].
fn has_line(figure: &Figure, sides: [Option<(usize, usize)>; 2], half: Piece) -> bool {
    let cells = sides.map(|at| at.map(|(row, column)| figure.board.shape.cell(row, column)));
    let Some((lattice, cell)) = figure.sides().zip(cells[0].or(cells[1])) else { return false };
    let is_level = |ends: [Cell; 2]| lattice.points.distance(ends[0], ends[1]).0 == 0;
    let is_it = |edge: &&Edge| edge.cells == cells && is_level(edge.ends) == (half == Piece::Upper);
    lattice.at_cell(cell).find(is_it).and_then(|edge| figure.lines_on(edge)) > Some(0)
}

/// The lines that join cells, and a cross on any edge that is given to have none.
fn links(figure: &Figure, lattice: &Lattice, screen: &mut Screen, faces: &mut [Face]) {
    for edge in &lattice.edges {
        let joins_cells = lattice.course.joins_cells();
        let [from, to] =
            edge.ends.map(|end| if joins_cells { screen.cell(end) } else { screen.corner(end) });
        let is_level = from.0 == to.0;
        let slots =
            (from.0..=to.0).flat_map(|row| (from.1..=to.1).map(move |column| (row, column)));
        let inner: Vec<Slot> = slots.filter(|&slot| slot != from && slot != to).collect();
        match figure.lines_on(edge) {
            Some(0) if figure.solution.is_none() => screen.put(inner[0], "×"),
            Some(lines @ 1..) if joins_cells => {
                // On a grid, only a double line stands out.
                let is_double = lines > 1 || edge.drawn.len() == 1;
                let [across, down] = if is_double { ['═', '║'] } else { ['─', '│'] };
                for slot @ (row, column) in inner {
                    let sides =
                        || [column / 2 - 1, column / 2].map(|column| Some((row / 2, column)));
                    if is_level && column % 2 == 0 && has_line(figure, sides(), Piece::Left) {
                        screen.put(slot, "╋")
                    } else if is_level {
                        screen.fill(slot, across)
                    } else {
                        screen.put(slot, &down.to_string())
                    }
                }
                let side = if is_level { Side::Right } else { Side::Down };
                faces[edge.ends[0].index()].arms[side as usize] = Some(across);
                faces[edge.ends[1].index()].arms[side.opposite() as usize] = Some(across);
            }
            _ => {}
        }
    }
}

/// What one layer writes in a cell.
fn part<'a>(figure: &Figure, layer: &'a Layer, cell: Cell) -> &'a str {
    let site = layer.site_in(cell);
    let name = figure.symbol(site).map_or("", |symbol| layer.alphabet.name(symbol));
    let is_diagonal = site == cell && figure.board.lattice_of(Course::Diagonals).is_some();
    match figure.emblem(site) {
        _ if is_diagonal && name == "/" => "╱",
        _ if is_diagonal && name == "\\" => "╲",
        Some(Emblem::Nothing) if figure.givens[site].is_none() => "",
        Some(emblem) if emblem.is_shading() && is_fill(figure, layer) => "",
        Some(Emblem::BlackStone) => "●",
        Some(Emblem::WhiteStone) => "○",
        _ => name,
    }
}

/// What a cell shows.
#[derive(Default)]
struct Face {
    text: String,
    brackets: Option<[char; 2]>,
    /// What stands round the text in place of spaces.
    fill: Option<char>,
    is_bold: bool,
    /// For each side, the level form of the line that leaves there.
    arms: [Option<char>; 4],
}

impl Face {
    /// The symbols of several layers have `/` between them.
    fn of(cell: Cell, figure: &Figure) -> Self {
        let parts: Vec<&str> = written(figure).map(|layer| part(figure, layer, cell)).collect();
        let text = match figure.size(cell) {
            Some(size) => size.to_owned(),
            None if parts.concat().is_empty() => String::new(),
            None => join(parts.iter().map(|&part| if part.is_empty() { "." } else { part }), "/"),
        };
        let first = written(figure).next().unwrap_or(&figure.board.layers[0]);
        let is_given = figure.givens[first.site_in(cell)].is_some();
        let has_blank = || figure.board.cells().any(|c| figure.givens[first.site_in(c)].is_none());
        let is_set_apart = is_given && figure.solution.is_some() && has_blank();
        let brackets = match figure.laid[cell] {
            Some(Piece::Single) => Some(['(', ')']),
            _ => is_set_apart.then_some(['[', ']']),
        };
        let fill = figure.shadings().next().and_then(|layer| {
            let (site, is_alone) = (layer.site_in(cell), figure.cell_layers.len() == 1);
            match figure.emblem(site)? {
                emblem if emblem.is_shading() => Some('▒'),
                Emblem::Nothing if figure.givens[site].is_some() && !is_alone => Some('·'),
                _ => None,
            }
        });
        Self { text, brackets, fill, is_bold: is_set_apart, arms: [None; 4] }
    }

    fn mark(&mut self, mark: &Mark, kind: &ClueKind) {
        let stroke = kind.looks.first().map(|look| look.stroke);
        let is_round = matches!(stroke, Some(Stroke::Circle | Stroke::Disc));
        let own_text = kind.looks.first().and_then(|look| look.text.as_ref());
        let text = match &mark.print {
            Some(Print::Word(_)) if let Some(text) = own_text => text.clone(),
            Some(Print::Word(_)) if stroke == Some(Stroke::Disc) => "●".into(),
            Some(Print::Word(_)) if is_round => "○".into(),
            Some(Print::Word(word)) if word == "#" && kind.is_hole => String::new(),
            Some(print) => print.to_string().replace('/', "\\"),
            None => String::new(),
        };
        if is_round && !matches!(mark.print, Some(Print::Word(_))) {
            self.brackets = Some(['(', ')']);
        } else if !self.text.is_empty() {
            self.text.insert(0, ':');
        }
        self.text.insert_str(0, &text);
        if kind.is_hole && (stroke.is_none() || text.is_empty()) {
            self.fill = Some('█');
        }
    }

    fn is_blank(&self) -> bool {
        self.text.is_empty()
            && self.fill.is_none()
            && self.brackets.is_none()
            && self.arms == [None; 4]
    }

    fn write(&self, width: usize, colour: bool) -> String {
        let bend = self.arms.iter().fold(0, |bits, arm| 2 * bits + usize::from(arm.is_some()));
        let text = match self.text.as_str() {
            "" => self.fill.unwrap_or(BENDS[bend]).to_string(),
            text => printable(text).collect(),
        };
        let padded = centred(&text, width);
        let room = width.saturating_sub(columns(&text));
        let before = room.min(padded.len() - padded.trim_start().len());
        let pad = |side: Side| self.fill.or(self.arms[side as usize]).unwrap_or(' ');
        let (left, right) = (pad(Side::Left), pad(Side::Right));
        let [open, close] = self.brackets.unwrap_or([left, right]);
        let within = self.fill.filter(|_| !self.text.is_empty()).unwrap_or(' ');
        let [left, right] = if self.brackets.is_some() { [within; 2] } else { [left, right] };
        let [left, right] = [(left, before), (right, room - before)]
            .map(|(sign, count)| sign.to_string().repeat(count));
        let style = if self.is_bold && colour { Style::new().bold() } else { Style::new() };
        format!("{style}{open}{left}{text}{right}{close}{style:#}")
    }
}

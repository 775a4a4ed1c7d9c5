//! The board itself: its grid, and the symbols, pieces and lines on it.

use super::canvas::{CELL, Canvas, FAINT, FOUND, INK, Paint, Point, centre, corner};
use super::glyph::{self, Role};
use super::{notes, strokes};
use crate::board::{
    Cell, Course, Edge, Emblem, Fact, Lattice, Layer, Print, Side, Site, Spot, Symbols, row_name,
};
use crate::draw::{Figure, has_figures};
use crate::rules::tiling::Piece;

const TINTS: [&str; 6] = ["#e3eefb", "#fdeedd", "#e4f4e2", "#f6e4f1", "#fbf7d9", "#e6e4f8"];
pub const GRID: Paint = Paint::stroke("#b4b4b4", 1.0);

/// For each layer of shading in turn: a word, the colour of what is found, and that of a given.
const SHADES: [(&str, &str, &str); 4] = [
    ("grey", "#c3ccde", "#9a9a9a"),
    ("yellow", "#f9e29a", "#e0b93c"),
    ("pink", "#f7c6dc", "#e388b1"),
    ("green", "#bfe3bd", "#7fbf7c"),
];
/// The same for lines.
const LINES: [(&str, &str); 4] =
    [("blue", FOUND), ("orange", "#d9640f"), ("green", "#23854a"), ("purple", "#8e3fb8")];
/// Where the layers go in a cell. All but the first are drawn small.
const PLACES: [(&str, Point); 9] = [
    ("middle", (0, 0)),
    ("top right", (15, -15)),
    ("bottom left", (-15, 15)),
    ("bottom right", (15, 15)),
    ("top left", (-15, -15)),
    ("top", (0, -17)),
    ("bottom", (0, 17)),
    ("left", (-17, 0)),
    ("right", (17, 0)),
];

/// The layers on cells, each with its place. Those that have figures get the best.
fn placed<'a>(figure: &Figure<'a>) -> impl Iterator<Item = (&'a Layer, (&'static str, Point))> {
    let mut layers = figure.cell_layers.clone();
    layers.sort_by_key(|layer| !has_figures(layer));
    layers.into_iter().zip(PLACES.into_iter().cycle())
}

/// What tells a layer from the others in the picture.
pub fn look(figure: &Figure, layer: &Layer) -> Option<String> {
    if let Some(own) = layer.lattice() {
        let index = figure.lattices().position(|other| std::ptr::eq(other, own))?;
        return Some(LINES[index % LINES.len()].0.into());
    }
    let mut words = Vec::new();
    if let Some(index) = figure.shadings().position(|other| std::ptr::eq(other, layer)) {
        words.push(SHADES[index % SHADES.len()].0);
    }
    let (_, (place, offset)) = placed(figure).find(|(other, _)| std::ptr::eq(*other, layer))?;
    if has_figures(layer) && offset != (0, 0) {
        words.push(place);
    }
    (!words.is_empty()).then(|| words.join(", "))
}

pub fn tints(canvas: &mut Canvas, figure: &Figure) {
    let Some(regions) = figure.labelled else { return };
    for (cell, region) in
        figure.board.shape.cells().filter_map(|cell| Some((cell, regions.of_cell[cell]?)))
    {
        let (x, y) = centre(figure.board.shape, cell);
        canvas.rectangle(
            (x - CELL / 2, y - CELL / 2),
            (CELL, CELL),
            0,
            Paint::fill(TINTS[region % TINTS.len()]),
        );
        canvas.centred(
            (x + CELL / 2 - 9, y + CELL / 2 - 9),
            9,
            FAINT,
            false,
            &regions.labels[region],
        );
    }
}

/// Whether a cell is given as shaded, and no other layer has to be read on top of that.
pub fn is_black(figure: &Figure, cell: Cell) -> bool {
    let is_shaded = figure.givens[cell].is_some() && figure.emblem(cell) == Some(Emblem::Shade);
    is_shaded && !figure.board.has_further_layers()
}

/// Each layer covers less of a cell than the one below it.
pub fn shading(canvas: &mut Canvas, figure: &Figure) {
    for (index, layer) in figure.shadings().enumerate() {
        let (_, found, given) = SHADES[index % SHADES.len()];
        let found = if figure.board.has_further_layers() { found } else { "#93a3c2" };
        let side = CELL - 10 * index.min(4) as i32;
        let (shape, emblem) = (figure.board.shape, |cell| figure.emblem(layer.site_in(cell)));
        for cell in figure.board.cells() {
            let colour = match figure.givens[layer.site_in(cell)] {
                _ if is_black(figure, cell) => INK,
                Some(_) => given,
                None => found,
            };
            if emblem(cell) == Some(Emblem::Shade) {
                canvas.square(centre(shape, cell), side, Paint::fill(colour));
            } else if emblem(cell) == Some(Emblem::Ship) {
                let goes_on =
                    |side: &Side| shape.step(cell, side.step()).and_then(emblem) == emblem(cell);
                let ways: Vec<Side> = Side::ALL.into_iter().filter(goes_on).collect();
                strokes::hull(canvas, centre(shape, cell), &ways, CELL / 2, colour);
            }
        }
    }
}

/// A drop in each cell that has mercury, joined to the next along a clue's line.
pub fn mercury(canvas: &mut Canvas, figure: &Figure) {
    const RED: &str = "#d9423b";
    let shape = figure.board.shape;
    for layer in figure.shadings() {
        let is_filled = |&cell: &Cell| figure.emblem(layer.site_in(cell)) == Some(Emblem::Mercury);
        for cell in figure.board.cells().filter(is_filled) {
            canvas.circle(centre(shape, cell), 7, Paint::fill(RED));
        }
        for (mark, _) in figure.marks.iter().filter(|(_, kind)| kind.is_line()) {
            let Spot::Cells(cells) = &mark.spot else { continue };
            for &cell in cells.iter().take(1).filter(|cell| is_filled(cell)) {
                canvas.circle(centre(shape, cell), 15, Paint::fill(RED));
            }
            for pair in cells.array_windows::<2>().filter(|pair| pair.iter().all(is_filled)) {
                canvas.lines([pair.map(|cell| centre(shape, cell))], Paint::stroke(RED, 14.0));
            }
        }
    }
}

/// Lines between corners have only dots for a grid, and those between marks have nothing.
pub fn grid(canvas: &mut Canvas, figure: &Figure) {
    let corners = figure.board.shape.corners();
    let mut lines = [Vec::new(), Vec::new()];
    let has_dots = figure.lattices().any(|lattice| lattice.course == Course::Corners);
    for point in corners.cells() {
        let ((row, column), (x, y)) = (corners.locate(point), corner(corners, point));
        let here = figure.cell(row, column);
        let above = figure.cell(row.wrapping_sub(1), column);
        let left = figure.cell(row, column.wrapping_sub(1));
        for (other, end) in [(above, (x + CELL, y)), (left, (x, y + CELL))] {
            lines[usize::from(figure.is_border(here, other))]
                .extend(here.or(other).map(|_| [(x, y), end]));
        }
        if has_dots {
            canvas.circle((x, y), 3, Paint::fill(INK));
        }
    }
    let [light, heavy] = lines;
    let is_bare = figure.areas.iter().all(Option::is_none) && !figure.board.has_further_layers();
    match figure.course() {
        Some(Course::Corners | Course::Marks) if is_bare => return,
        Some(Course::Borders) => canvas.dashes(light, GRID),
        _ => canvas.lines(light, GRID),
    }
    canvas.lines(heavy, Paint::stroke(INK, 2.5));
}

/// The names of rows and columns, beyond any marks outside.
pub fn names(canvas: &mut Canvas, figure: &Figure, margins: [i32; 4]) {
    let shape = figure.board.shape;
    let middle = |index: usize| index as i32 * CELL + CELL / 2;
    let (top, left) = (margins[Side::Up as usize], margins[Side::Left as usize]);
    for row in 0..shape.rows {
        canvas.centred((-left - 14, middle(row)), 11, FAINT, false, &row_name(row));
    }
    for column in 0..shape.columns {
        canvas.centred((middle(column), -top - 12), 11, FAINT, false, &(column + 1).to_string());
    }
}

/// Lines that would lie on those of an earlier layer are moved aside.
pub fn lines(canvas: &mut Canvas, figure: &Figure) {
    let mut earlier = [0, 0];
    for (index, lattice) in figure.lattices().enumerate() {
        let earlier = &mut earlier[usize::from(lattice.course.joins_cells())];
        let found = LINES[index % LINES.len()].1;
        lines_of(canvas, figure, lattice, found, [0, 9, -9][*earlier % 3]);
        *earlier += usize::from(lattice.course != Course::Diagonals);
    }
}

/// The lines of one layer, and a cross on any edge that is given or marked to have none. Givens are
/// black, or else heavier if their colour has to tell their layer.
fn lines_of(canvas: &mut Canvas, figure: &Figure, lattice: &Lattice, found: &str, shift: i32) {
    let (ink, heavier) = if figure.lattices().count() > 1 { (found, 1.6) } else { (INK, 1.0) };
    let place = if lattice.course.joins_cells() { centre } else { corner };
    let is_given = |edge: &Edge| figure.givens[edge.site].is_some();
    for (given, colour, weight) in [(false, found, 1.0), (true, ink, heavier)] {
        let (mut lines, mut crosses) = (Vec::new(), Vec::new());
        for edge in lattice.edges.iter().filter(|edge| is_given(edge) == given) {
            let Some(count) = figure.lines_on(edge).map(|count| count as i32) else { continue };
            let [from, to] = edge
                .ends
                .map(|end| place(lattice.points, end))
                .map(|(x, y)| (x + shift, y + shift));
            let (dx, dy) = (i32::from(from.0 == to.0), i32::from(from.1 == to.1));
            for offset in (0..count).map(|index| 5 * (2 * index + 1 - count)) {
                lines.push([from, to].map(|(x, y)| (x + dx * offset, y + dy * offset)));
            }
            let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
            if figure.lone_lines.contains(&edge.site) {
                crosses.push([(x - 6 * dx, y - 6 * dy), (x + 6 * dx, y + 6 * dy)]);
            }
            let is_noted = figure.solution.is_none() && !figure.is_inside_area(edge);
            if count == 0 && (given || is_noted) && lattice.course != Course::Diagonals {
                crosses
                    .extend([[(x - 4, y - 4), (x + 4, y + 4)], [(x - 4, y + 4), (x + 4, y - 4)]]);
            }
        }
        let width = if lattice.course == Course::Marks { 2.5 } else { 4.0 };
        for (runs, width) in
            [(lines, width), (crosses, 1.5)].into_iter().filter(|(runs, _)| !runs.is_empty())
        {
            canvas.lines(runs, Paint::stroke(colour, width * weight));
        }
    }
}

pub fn symbols(canvas: &mut Canvas, figure: &Figure) {
    let board = figure.board;
    for (layer, (_, (dx, dy))) in placed(figure) {
        for cell in board.cells() {
            let (site, (x, y)) = (layer.site_in(cell), centre(board.shape, cell));
            if (dx, dy) == (0, 0) {
                if hides_line(figure, site, cell) {
                    canvas.circle((x, y), 12, Paint::fill("white"));
                }
                symbol(canvas, figure, site, (x, y), 3);
            } else {
                let mut small = Canvas::default();
                symbol(&mut small, figure, site, (0, 0), 5);
                canvas.add_small(small, (x + dx, y + dy));
            }
        }
    }
    for (cell, size) in board.cells().filter_map(|cell| Some((cell, figure.size(cell)?))) {
        strokes::print(canvas, &Print::Word(size.into()), centre(board.shape, cell), 36, FOUND);
    }
}

/// Whether a line meets the name of a symbol, which then needs a clear ground.
fn hides_line(figure: &Figure, site: Site, cell: Cell) -> bool {
    let meets = |lattice: &Lattice| {
        lattice.course != Course::Corners
            && lattice.course != Course::Borders
            && lattice.at_cell(cell).any(|edge| figure.lines_on(edge) > Some(0))
    };
    figure.symbol(site).is_some() && figure.emblem(site).is_none() && figure.lattices().any(meets)
}

/// A cell that is given or marked to be blank has a dot of this `radius`.
fn symbol(canvas: &mut Canvas, figure: &Figure, site: Site, at: Point, radius: i32) {
    let (board, given) = (figure.board, figure.givens[site].is_some());
    let is_diagonal = board.is_cell(site) && board.lattice_of(Course::Diagonals).is_some();
    match (figure.emblem(site), figure.symbol(site)) {
        (Some(Emblem::Nothing), _) if is_diagonal => {}
        (Some(Emblem::Nothing), _) if given => canvas.circle(at, radius, Paint::fill(INK)),
        (Some(Emblem::Nothing), Some(symbol)) if figure.solution.is_none() => {
            notes::blank(canvas, figure, Fact { site, symbol }, at, radius);
        }
        (Some(emblem), _) => glyph::emblem(canvas, emblem, at, given),
        (_, Some(symbol)) => {
            let role = if given { Role::Given } else { Role::Found };
            glyph::glyph(canvas, board.alphabet_of(site), Symbols::of(symbol), at, CELL, role);
        }
        _ => {}
    }
}

/// Dominoes as tiles and singles as discs. Those that the clues lay are darker.
pub fn pieces(canvas: &mut Canvas, figure: &Figure) {
    const RADIUS: i32 = CELL / 2 - 4;
    for cell in figure.board.shape.cells() {
        let (x, y) = centre(figure.board.shape, cell);
        let paint = match figure.laid[cell] {
            Some(_) => Paint::stroke(INK, 1.6).filled("#f1e4c3"),
            None => Paint::stroke("#6f8fbf", 1.2).filled("#f4f8fe"),
        };
        let (size, divider) = match figure.piece(cell) {
            Some(Piece::Left) => ((CELL, 0), [(x + CELL / 2, y - 12), (x + CELL / 2, y + 12)]),
            Some(Piece::Upper) => ((0, CELL), [(x - 12, y + CELL / 2), (x + 12, y + CELL / 2)]),
            Some(Piece::Single) => {
                canvas.circle((x, y), RADIUS, paint);
                continue;
            }
            _ => continue,
        };
        canvas.rectangle(
            (x - RADIUS, y - RADIUS),
            (size.0 + 2 * RADIUS, size.1 + 2 * RADIUS),
            8,
            paint,
        );
        canvas.lines([divider], Paint::stroke(paint.stroke, 1.0));
    }
}

//! Marks and named clues, drawn as their kinds say.

use super::canvas::{CELL, Canvas, FAINT, INK, Paint, Point, centre, corner};
use super::{board, glyph, strokes};
use crate::board::{Cell, Mark, Print, Shape, Side, Spot, Step};
use crate::draw::Figure;
use crate::puzzle::{At, ClueKind, Look, Stroke};
use crate::rules::Constraint;

const GREY: &str = "#cfcfcf";
/// From one number to the next, in a list outside the board.
const PITCH: i32 = 26;

/// The look of a mark whose kind has none.
const PLAIN: Look =
    Look { stroke: Stroke::Number, at: At::Each, colour: None, size: None, text: None };

pub struct Marks<'a> {
    figure: &'a Figure<'a>,
    /// What goes below the grid and the lines of the answer, and what above.
    pub under: Canvas,
    pub over: Canvas,
    /// How far they reach beyond each side.
    pub margins: [i32; 4],
}

pub fn can_be_drawn(shape: Shape, mark: &Mark, kind: &ClueKind) -> bool {
    let Spot::Cells(cells) = &mark.spot else { return true };
    let has_room = |look: &Look| look.at != At::Outside || shape.way_in(cells).is_some();
    let is_shown = kind.mark.is_some() || !kind.looks.is_empty();
    !cells.is_empty() && is_shown && kind.looks.iter().all(has_room)
}

impl<'a> Marks<'a> {
    pub fn new(figure: &'a Figure<'a>) -> Self {
        let (under, over) = Default::default();
        let mut marks = Self { figure, under, over, margins: [0; 4] };
        // A rule for the whole board is drawn wherever it applies.
        for entry in &figure.rest {
            let Some((mark, kind)) = entry.mark() else { continue };
            if !mark.is_everywhere() {
                continue;
            }
            for rule in entry.rules() {
                let cells =
                    rule.listed().iter().copied().filter(|&site| figure.board.is_cell(site));
                let mark = Mark { spot: Spot::Cells(cells.collect()), ..mark.clone() };
                if can_be_drawn(figure.board.shape, &mark, kind) {
                    marks.draw(&mark, kind);
                }
            }
        }
        // What fills whole cells lies lowest, and circles lie on top of lines.
        let mut sorted = figure.marks.clone();
        sorted.sort_by_key(|(_, kind)| match kind.looks.last().map(|look| look.stroke) {
            _ if kind.looks.iter().any(|look| look.stroke == Stroke::Square) => 0,
            Some(Stroke::Disc) => 1,
            Some(Stroke::Line) => 2,
            _ => 3,
        });
        sorted.into_iter().for_each(|(mark, kind)| marks.draw(mark, kind));
        marks
    }

    /// What is printed goes with the first look that can hold it.
    fn draw(&mut self, mark: &Mark, kind: &ClueKind) {
        let shape = self.figure.board.shape;
        let mut print = if kind.looks.is_empty() {
            mark.print.as_ref()
        } else {
            mark.print.as_ref().and_then(Print::untagged)
        };
        print = print.filter(|print| match print {
            Print::Word(word) => kind.looks.is_empty() && !(kind.is_hole && word == "#"),
            _ => true,
        });
        let is_block = kind.is_hole && kind.looks.is_empty();
        if is_block && let Some(cell) = mark.cell() {
            self.under.square(centre(shape, cell), CELL, Paint::fill(INK));
        }
        let figure = self.figure;
        let is_black = |cell: Cell| board::is_black(figure, cell);
        let ink = if is_block || mark.cell().is_some_and(is_black) { "white" } else { INK };
        let is_between = matches!(mark.spot, Spot::Cells(_));
        let plain = [Look { at: if is_between { At::Middle } else { At::Each }, ..PLAIN }];
        for look in if kind.looks.is_empty() { &plain[..] } else { &kind.looks } {
            let value =
                print.take_if(|_| look.text.as_ref().is_some_and(|text| text.contains("{}")));
            let value = value.map_or(String::new(), Print::to_string);
            let text = look.text.as_ref().map(|text| Print::Word(text.replace("{}", &value)));
            let holds_text = !matches!(look.stroke, Stroke::Line | Stroke::Arrow | Stroke::Tree);
            let label = text.as_ref().or_else(|| print.take_if(|_| holds_text));
            if !self.figure_of_value(look, mark, kind, label) {
                self.stroke(look, mark, label, ink);
            }
        }
        if let (Some(print), Some(&first)) = (print, self.points(mark, At::First).first()) {
            strokes::tag(&mut self.over, first, &print.to_string());
        }
    }

    /// Draws a look that is made from the mark's value or place, and says whether it is one.
    fn figure_of_value(
        &mut self,
        look: &Look,
        mark: &Mark,
        kind: &ClueKind,
        label: Option<&Print>,
    ) -> bool {
        let (at, colour) = (self.points(mark, look.at)[0], look.colour.as_deref().unwrap_or(INK));
        match (look.stroke, label, &mark.spot) {
            (Stroke::Compass, Some(Print::Numbers(numbers)), _) => {
                strokes::compass(&mut self.over, at, numbers)
            }
            (Stroke::Arrows, Some(Print::Ways(_, ways)), _) => {
                strokes::arrows(&mut self.over, at, ways, colour)
            }
            (Stroke::Pipe, Some(Print::Ways(_, ways)), _) => {
                let arms = ways.iter().map(|&side| [at, strokes::towards(at, side, CELL / 2)]);
                self.over.lines(arms, Paint::stroke(colour, 6.0));
            }
            (Stroke::Hull, Some(Print::Ways(_, ways)), _) => {
                let stern = [ways[0].opposite()];
                strokes::hull(
                    &mut self.under,
                    at,
                    if kind.has_list { ways } else { &stern },
                    18,
                    colour,
                );
            }
            (Stroke::Sign, None, _) => {
                let (x, y) = self.points(mark, At::First)[0];
                strokes::sign(&mut self.over, at, ((x - at.0).signum(), (y - at.1).signum()));
            }
            (Stroke::Places, None, &Spot::Outside(side, index)) => {
                let far = Mark { spot: Spot::Outside(side.opposite(), index), ..mark.clone() };
                let at = self.points(&far, At::Each)[0];
                self.under.circle(at, 12, Paint::stroke(FAINT, 1.0));
                self.under.centred(at, 14, FAINT, false, &(index + 1).to_string());
            }
            _ => return false,
        }
        true
    }

    fn points(&mut self, mark: &Mark, at: At) -> Vec<Point> {
        let shape = self.figure.board.shape;
        let cells = match mark.spot {
            Spot::Cell(cell) => return vec![centre(shape, cell)],
            Spot::Corner(point) => return vec![corner(shape.corners(), point)],
            Spot::Outside(side, index) => {
                let first = shape.inwards(side, index).take(1);
                return first.map(|cell| self.before(cell, side.opposite().step())).collect();
            }
            Spot::Cells(ref cells) => cells,
        };
        let all: Vec<Point> = cells.iter().map(|&cell| centre(shape, cell)).collect();
        let count = all.len() as i32;
        match at {
            At::Each => all,
            At::First => vec![all[0]],
            At::Ends => vec![all[0], all[all.len() - 1]],
            At::Middle => {
                let (x, y) = all.iter().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
                vec![(x / count, y / count)]
            }
            At::Outside => {
                Vec::from_iter(shape.way_in(cells).map(|step| self.before(cells[0], step)))
            }
        }
    }

    /// The place outside the board from which a step leads to `cell`.
    fn before(&mut self, cell: Cell, (down, right): Step) -> Point {
        let (x, y) = centre(self.figure.board.shape, cell);
        let reach = if down * right == 0 { CELL * 7 / 8 } else { CELL };
        let point = (x - right as i32 * reach, y - down as i32 * reach);
        self.make_room(point);
        point
    }

    fn make_room(&mut self, (x, y): Point) {
        let Shape { rows, columns } = self.figure.board.shape;
        let beyond = [-y, x - columns as i32 * CELL, y - rows as i32 * CELL, -x];
        for (margin, beyond) in
            self.margins.iter_mut().zip(beyond).filter(|&(_, beyond)| beyond >= 0)
        {
            *margin = (*margin).max(beyond + CELL * 3 / 8);
        }
    }

    fn stroke(&mut self, look: &Look, mark: &Mark, label: Option<&Print>, ink: &str) {
        let shape = self.figure.board.shape;
        let points = self.points(mark, look.at);
        let own = mark.cell();
        let cells = if let Spot::Cells(cells) = &mark.spot { cells } else { own.as_slice() };
        let colour = |usual| look.colour.as_deref().unwrap_or(usual);
        let size = |usual: i32| look.size.unwrap_or(usual) * CELL / 100;
        match look.stroke {
            Stroke::Line => {
                let points = if let [only] = points[..] { vec![only; 2] } else { points };
                self.under.lines([points], Paint::stroke(colour(GREY), size(20) as f32));
            }
            Stroke::Arrow if look.at == At::Outside => {
                let (from, to) = (points[0], self.points(mark, At::First)[0]);
                let part =
                    |n: i32| (from.0 + (to.0 - from.0) * n / 24, from.1 + (to.1 - from.1) * n / 24);
                strokes::arrow(
                    &mut self.over,
                    &[part(6), part(11)],
                    Paint::stroke(colour(INK), 1.6),
                );
            }
            Stroke::Arrow => {
                strokes::arrow(&mut self.under, &points, Paint::stroke(colour("#a8a8a8"), 2.5))
            }
            Stroke::Pill => {
                let digits = mark.value().map_or(2, |digits| digits as usize).min(points.len());
                let (pill, shaft) = points.split_at(digits);
                strokes::pill(&mut self.under, pill, shaft, colour("#a8a8a8"));
            }
            Stroke::Cage | Stroke::Outline => {
                if look.stroke == Stroke::Cage {
                    let walls = strokes::outline(shape, cells, size(84) / 2);
                    self.over.dashes(walls, Paint::stroke(colour(FAINT), 1.2));
                } else {
                    let walls = strokes::outline(shape, cells, size(100) / 2);
                    self.over.lines(walls, Paint::stroke(colour(INK), 2.5));
                }
                if let Some((label, &first)) = label.zip(cells.iter().min()) {
                    strokes::tag(&mut self.over, centre(shape, first), &label.to_string());
                }
            }
            _ => points.into_iter().for_each(|point| self.token(look, mark, point, label, ink)),
        }
    }

    /// A look that stands at one point.
    fn token(
        &mut self,
        look: &Look,
        mark: &Mark,
        at @ (x, y): Point,
        label: Option<&Print>,
        ink: &str,
    ) {
        let colour = |usual| look.colour.as_deref().unwrap_or(usual);
        let is_between = look.at == At::Middle || matches!(mark.spot, Spot::Corner(_));
        let side = look.size.unwrap_or(if is_between { 56 } else { 78 }) * CELL / 100;
        let half = side / 2;
        // What stands on a line of the grid or of the answer hides it, and a number must be seen.
        let is_over =
            is_between || label.is_some() && !matches!(look.stroke, Stroke::Square | Stroke::Frame);
        if is_between {
            self.make_room(at);
        }
        let canvas = if is_over { &mut self.over } else { &mut self.under };
        let hollow = Paint::stroke(colour(INK), 1.8).filled("white");
        let (mut room, mut ink) = (side * 6 / 5, ink);
        match look.stroke {
            Stroke::Square => canvas.square(at, side, Paint::fill(colour(GREY))),
            Stroke::Disc => canvas.circle(at, half, Paint::fill(colour(GREY))),
            Stroke::Circle => canvas.circle(at, half, hollow),
            Stroke::Frame => canvas.square(at, side, hollow),
            Stroke::Emblem(emblem) => glyph::emblem(canvas, emblem, at, true),
            Stroke::Diamond => {
                canvas.polygon(at, &[(0, -half), (half, 0), (0, half), (-half, 0)], hollow)
            }
            Stroke::Tree => {
                canvas.rectangle((x - 3, y), (6, 18), 0, Paint::fill("#7a5230"));
                for (dx, dy) in [(-7, -1), (7, -1), (0, -9)] {
                    canvas.circle((x + dx, y + dy), 9, Paint::fill(colour("#3d9455")));
                }
            }
            Stroke::Inward | Stroke::Outward => {
                let (tip, base) = if look.stroke == Stroke::Outward { (22, 17) } else { (17, 22) };
                let chevron = |side: Side| {
                    let (dy, dx) = (side.step().0 as i32, side.step().1 as i32);
                    [(base, -6), (tip, 0), (base, 6)]
                        .map(|(out, by)| (x + out * dx + by * dy, y + out * dy + by * dx))
                };
                canvas.lines(Side::ALL.map(chevron), Paint::stroke(colour(INK), 1.4));
            }
            _ if is_between => canvas.circle(at, half * 2 / 3, Paint::fill("white")),
            _ => room = look.size.map_or(CELL, |_| side),
        }
        match look.stroke {
            Stroke::Disc | Stroke::Square => {
                ink = if is_dark(colour(GREY)) { "white" } else { INK }
            }
            Stroke::Circle | Stroke::Diamond | Stroke::Frame => ink = INK,
            _ => {}
        }
        match (label, &mark.spot) {
            (None, _) => {}
            (Some(label), _)
                if matches!(look.stroke, Stroke::Circle | Stroke::Frame)
                    && *label == Print::number(None) => {}
            (Some(label), _) if look.stroke == Stroke::Corner => {
                let text = label.to_string().replace(',', " ");
                let size = (CELL * 2 / text.chars().count().max(1) as i32).clamp(2, 16);
                self.over.text((x - CELL / 2 + 4, y - CELL / 2 + size), size, ink, &text);
            }
            (Some(Print::Numbers(numbers)), &Spot::Outside(side, _)) => {
                self.list(numbers, at, side)
            }
            (Some(label @ Print::Numbers(numbers)), _) if numbers.len() > 1 && is_between => {
                strokes::print(&mut self.over, label, at, side * 9 / 10, ink)
            }
            (Some(label), _) => strokes::print(&mut self.over, label, at, room.min(CELL), ink),
        }
    }

    /// Numbers in reading order, the nearest of which is `at` a side of the board.
    fn list(&mut self, numbers: &[Option<i64>], (x, y): Point, side: Side) {
        let (dy, dx) = (side.step().0 as i32, side.step().1 as i32);
        for (index, &number) in numbers.iter().enumerate() {
            let away = if dx + dy < 0 { numbers.len() - 1 - index } else { index } as i32;
            let at = (x + dx * away * PITCH, y + dy * away * PITCH);
            self.make_room(at);
            strokes::print(&mut self.over, &Print::number(number), at, 38, INK);
        }
    }
}

/// Whether white is easier to read than black on `#rrggbb`.
fn is_dark(colour: &str) -> bool {
    let channel =
        |at: usize| colour.get(at..at + 2).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    [1, 3, 5].into_iter().filter_map(channel).sum::<u32>() < 3 * 110
}

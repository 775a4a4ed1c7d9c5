//! The plain rules that have a customary picture: cages, thermometers, arrows, signs and edge clues.

use std::collections::{HashMap, HashSet};

use super::canvas::{CELL, Canvas, FAINT, INK, Paint, Point, centre};
use super::strokes;
use crate::board::{Cell, SIDES, Shape};
use crate::puzzle::{Entry, Phrasing};
use crate::rules::{Bounds, Goal, Product, Rule, Sum, Total};

const GLASS: &str = "#d2d2d2";

/// The marks of one puzzle. Each takes up some room, and a clue that finds none stays in words.
pub struct Customs {
    shape: Shape,
    /// What goes below the grid and the symbols, and what above.
    pub under: Canvas,
    pub over: Canvas,
    /// How to read the marks that were used.
    pub key: Vec<&'static str>,
    pub has_edge_clues: bool,
    /// For each cell, the number of clues that would like to put it in a cage.
    wanted: Vec<usize>,
    /// Whether those clues are all pairs and some overlap, so that none had better be a cage.
    chained: bool,
    /// Whether they divide the board, as in Keen, so that they can have heavy outlines.
    divides_board: bool,
    caged: HashSet<Cell>,
    /// The cells under a thermometer, and how far each is from its bulb.
    glass: HashMap<Cell, usize>,
    /// Points on the grid's lines and outside them that have a sign or a number.
    taken: HashSet<Point>,
}

/// The cells of a clue that could be a cage, its label, and whether it forbids repeats.
fn target(entry: &Entry) -> Option<(&[Cell], String, bool)> {
    let (cells, bounds, sign, distinct): (_, &Bounds, _, _) =
        match (entry.only_word(), entry.only()) {
            (Some((Phrasing { word: "difference", bounds, .. }, cells)), _) => {
                (cells, bounds, "−", false)
            }
            (Some((Phrasing { word: "quotient", bounds, .. }, cells)), _) => {
                (cells, bounds, "÷", false)
            }
            (_, Some(Rule::Sum(Sum(Total { sites, goal: Goal::Bounds(bounds), distinct })))) => {
                (&sites[..], bounds, if *distinct { "" } else { "+" }, *distinct)
            }
            (
                _,
                Some(Rule::Product(Product(Total { sites, goal: Goal::Bounds(bounds), distinct }))),
            ) => (&sites[..], bounds, "×", *distinct),
            _ => return None,
        };
    Some((cells, format!("{}{sign}", bounds.equals()?), distinct))
}

impl Customs {
    /// Draws what it can of `entries`, and takes those out.
    pub fn new(shape: Shape, has_heavy_lines: bool, entries: &mut Vec<&Entry>) -> Self {
        let mut wanted = vec![0; shape.area()];
        let mut all_pairs = true;
        for (cells, ..) in entries.iter().filter_map(|entry| target(entry)) {
            cells.iter().for_each(|&cell| wanted[cell] += 1);
            all_pairs &= cells.len() == 2;
        }
        let mut marks = Self {
            shape,
            under: Canvas::default(),
            over: Canvas::default(),
            key: Vec::new(),
            has_edge_clues: false,
            chained: all_pairs && wanted.iter().any(|&clues| clues > 1),
            divides_board: !has_heavy_lines && wanted.iter().all(|&clues| clues == 1),
            wanted,
            caged: HashSet::new(),
            glass: HashMap::new(),
            taken: HashSet::new(),
        };
        entries.retain(|entry| {
            // A clue that is named by a sentence is told better by that.
            let is_told = entry.name().is_some_and(|name| name.split(' ').count() > 3);
            let key = if is_told { None } else { marks.draw(entry) };
            marks.key.extend(key.filter(|key| !marks.key.contains(key)));
            key.is_none()
        });
        marks
    }

    /// Says how to read the mark, if one was drawn.
    fn draw(&mut self, entry: &Entry) -> Option<&'static str> {
        match (entry.only_word(), entry.only()) {
            (Some((Phrasing { word: "increasing", .. }, cells)), _) => {
                self.sign(cells).or_else(|| self.thermometer(cells))
            }
            (_, Some(Rule::Visible(visible))) => {
                self.edge_clue(&visible.sites, visible.bounds.equals()?)
            }
            (
                _,
                Some(Rule::Sum(Sum(total @ Total { goal: Goal::LastCell, distinct: false, .. }))),
            ) => self.arrow(total),
            _ => {
                let (cells, label, distinct) = target(entry)?;
                let crowded =
                    !distinct && (self.chained || cells.iter().any(|&cell| self.wanted[cell] > 1));
                crowded
                    .then(|| self.badge(cells, &label))
                    .flatten()
                    .or_else(|| self.cage(cells, &label, distinct))
            }
        }
    }

    /// Claims the middle of the side between two cells, and gives half a step from one to the other.
    fn claim_side(&mut self, cells: &[Cell]) -> Option<(Point, Point)> {
        let &[a, b] = cells else { return None };
        if !self.shape.touch(a, b) {
            return None;
        }
        let (a, b) = (centre(self.shape, a), centre(self.shape, b));
        let middle = ((a.0 + b.0) / 2, (a.1 + b.1) / 2);
        self.taken.insert(middle).then_some((middle, ((b.0 - a.0).signum(), (b.1 - a.1).signum())))
    }

    /// The centres of cells that a line can join, each touching the one before.
    fn trail(&self, cells: &[Cell]) -> Option<Vec<Point>> {
        let touch =
            |&[a, b]: &[Cell; 2]| matches!(self.shape.distance(a, b), (0, 1) | (1, 0) | (1, 1));
        let points = cells.iter().map(|&cell| centre(self.shape, cell));
        (cells.len() > 1 && cells.array_windows().all(touch)).then(|| points.collect())
    }

    fn sign(&mut self, cells: &[Cell]) -> Option<&'static str> {
        let (middle, (dx, dy)) = self.claim_side(cells)?;
        strokes::sign(&mut self.over, middle, (-dx, -dy));
        Some("a sign between two cells points at the smaller")
    }

    fn badge(&mut self, cells: &[Cell], label: &str) -> Option<&'static str> {
        let (middle, _) = self.claim_side(cells).filter(|_| label.chars().count() <= 3)?;
        self.over.circle(middle, 10, Paint::stroke(INK, 1.0).filled("white"));
        self.over.centred(middle, 9, INK, false, label);
        Some("a circle between two cells gives their sum, difference, product or quotient")
    }

    fn thermometer(&mut self, cells: &[Cell]) -> Option<&'static str> {
        // Thermometers may fork from one bulb, but any other meeting would blur which way they rise.
        let is_clear = cells.iter().enumerate().all(|(depth, cell)| {
            self.glass.get(cell).is_none_or(|&other| other == 0 && depth == 0)
        });
        let points = self.trail(cells).filter(|_| is_clear)?;
        self.glass.extend(cells.iter().copied().zip(0..));
        self.under.circle(points[0], CELL * 3 / 8, Paint::fill(GLASS));
        self.under.lines([points], Paint::stroke(GLASS, 15.0));
        Some("a thermometer rises from its bulb")
    }

    fn arrow(&mut self, total: &Total) -> Option<&'static str> {
        let points = self.trail(&[&[total.goal_cell()?], total.terms()].concat())?;
        let paint = Paint::stroke("#a8a8a8", 2.5);
        strokes::arrow(&mut self.under, &points, paint);
        self.under.circle(points[0], CELL * 2 / 5, paint.filled("white"));
        Some("the cells along an arrow add up to the one in its circle")
    }

    /// Only a whole row or column, read from one end, has a place outside the board.
    fn edge_clue(&mut self, cells: &[Cell], seen: i64) -> Option<&'static str> {
        let &first = cells.first()?;
        let shape = self.shape;
        let line = |side| std::iter::successors(Some(first), move |&cell| shape.step(cell, side));
        let is_way = |&(down, right): &(isize, isize)| {
            self.shape.step(first, (-down, -right)).is_none()
                && line((down, right)).eq(cells.iter().copied())
        };
        let (down, right) = SIDES.into_iter().find(is_way)?;
        let (x, y) = centre(self.shape, first);
        let place = (x - right as i32 * CELL * 7 / 8, y - down as i32 * CELL * 7 / 8);
        self.taken.insert(place).then(|| {
            self.has_edge_clues = true;
            self.over.centred(place, 20, INK, true, &seen.to_string());
            "a number outside counts the cells, seen from there, that are higher than all before them"
        })
    }

    fn cage(&mut self, cells: &[Cell], label: &str, distinct: bool) -> Option<&'static str> {
        let is_free =
            is_connected(self.shape, cells) && cells.iter().all(|cell| !self.caged.contains(cell));
        // A bare number marks a sum without repeats, but nothing would mark such a product.
        if !is_free || distinct && label.ends_with('×') {
            return None;
        }
        self.caged.extend(cells);
        if self.divides_board && !distinct {
            self.over.lines(strokes::outline(self.shape, cells, CELL / 2), Paint::stroke(INK, 2.5));
        } else {
            let walls = strokes::outline(self.shape, cells, CELL / 2 - 4);
            self.over.dashes(walls, Paint::stroke(FAINT, 1.2));
        }
        strokes::tag(&mut self.over, centre(self.shape, *cells.iter().min()?), label);
        Some(match distinct {
            true => "a cage with a bare number adds up to it, without repeats",
            false => "a cage with a sign has that sum, difference, product or quotient",
        })
    }
}

/// Whether `cells` hang together by their sides.
fn is_connected(shape: Shape, cells: &[Cell]) -> bool {
    let mut unreached: HashSet<Cell> = cells.iter().skip(1).copied().collect();
    let mut frontier = Vec::from_iter(cells.first().copied());
    while let Some(cell) = frontier.pop() {
        frontier.extend(shape.neighbours(cell).filter(|neighbour| unreached.remove(neighbour)));
    }
    unreached.is_empty()
}

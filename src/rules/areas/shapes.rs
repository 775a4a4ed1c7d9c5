//! The `shapes` rule: every area has one of some shapes.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::islands::{marks, one_mark_each};
use super::placements::Room;
use super::{View, border};
use crate::board::{Board, Cell, Domains, Drawn, Polyomino, Site, Sites, Solution, Symbols};
use crate::cnf::Lit;
use crate::encoder::{Effort, Encoder, Helper};
use crate::narrow::Tier;
use crate::rules::{Constraint, Keys, Maker, Manner, Readable};
use crate::text::{Node, Parsed, Value};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Shapes {
    view: View,
    /// Canonical, and all different. `None` is every rectangle.
    shapes: Option<Arc<[Polyomino]>>,
    repeats: Repeats,
    /// If each area holds exactly one mark: the marks.
    marks: Option<Sites>,
}

/// Whether two areas may have one shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Repeats {
    Anywhere,
    Apart,
    Never,
}

impl Readable for Shapes {
    const WORD: &str = "shapes";
    const KEYS: &[&str] = &["of", "walls", "shapes", "repeats", "marked"];
    const IS_PLACED: bool = false;
    const USES_MARKS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        let choices =
            [("anywhere", Repeats::Anywhere), ("apart", Repeats::Apart), ("never", Repeats::Never)];
        let repeats = keys.node.get("repeats").map(|node| node.choice("choice", &choices));
        let rule = Self {
            view: View::read(keys)?,
            shapes: read_shapes(keys.node.require("shapes")?)?,
            repeats: repeats.unwrap_or(Ok(Repeats::Anywhere))?,
            marks: keys.flag("marked")?.then(|| marks(keys.board)),
        };
        Maker::new(move |_| rule.clone())
    }
}

fn read_shapes(node: &Node) -> Parsed<Option<Arc<[Polyomino]>>> {
    if matches!(node.value, Value::Text(_)) {
        let sets = ["rectangles", "dominoes", "trominoes", "tetrominoes", "pentominoes"];
        if node.choice("set of shapes", &sets.map(|set| (set, set == sets[0])))? {
            return Ok(None);
        }
    }
    let mut drawn = Vec::new();
    for item in node.items() {
        Drawn::add(item.text()?, &mut drawn).map_err(|why| item.error(why))?;
    }
    let mut shapes: Vec<Polyomino> = drawn.iter().map(|drawn| drawn.shape.canonical()).collect();
    shapes.sort();
    shapes.dedup();
    Ok(Some(shapes.into()))
}

impl Shapes {
    /// That each area of some symbols has one of some canonical shapes, or else is a rectangle.
    pub fn of(symbols: Symbols, shapes: Option<Vec<Polyomino>>) -> Self {
        let (view, shapes) = (View::of(symbols), shapes.map(Arc::from));
        Self { view, shapes, repeats: Repeats::Anywhere, marks: None }
    }

    /// Whether it is about every area, and allows no shapes but rectangles.
    pub fn has_only_rectangles(&self, board: &Board) -> bool {
        let are_rectangles = |all: &[Polyomino]| all.iter().all(Polyomino::is_rectangle);
        self.view.of == board.alphabet.all() && self.shapes.as_deref().is_none_or(are_rectangles)
    }

    /// Gives the cells beside it in which another area could lie.
    fn lower_placement(&self, placed: Lit, cells: &[Cell], encoder: &mut Encoder) -> Vec<Cell> {
        let (board, view) = (encoder.board, self.view);
        let mut outline = Vec::new();
        for &cell in cells {
            encoder.implies(placed, encoder.among(cell, view.of));
            for next in board.neighbours(cell) {
                if cells.binary_search(&next).is_err() {
                    let is_open = view.is_open(cell, next, encoder);
                    let is_in = encoder.is_among(next, view.of);
                    encoder.implies(placed, [!is_open, !is_in]);
                    if is_open != Lit::TRUE {
                        outline.push(next);
                    }
                } else if next > cell {
                    let border = border(cell, next, encoder);
                    encoder.implies(placed, [!border]);
                }
            }
        }
        outline
    }

    /// Where no shape repeats, one must be placed if the others are too small to cover the cells.
    /// That is implied, but resolution is hopeless at counting.
    fn lower_needed_shapes(
        &self,
        placements: &BTreeMap<usize, Vec<Lit>>,
        to_cover: usize,
        encoder: &mut Encoder,
    ) {
        let Some(shapes) = &self.shapes else { return };
        let all: usize = placements.keys().map(|&shape| shapes[shape].0.len()).sum();
        for (&shape, lits) in placements {
            if all - shapes[shape].0.len() < to_cover {
                encoder.topic(Effort::Need, &[], || {
                    "each shape that cannot be spared needs a place".into()
                });
                encoder.clause(lits.iter().copied());
            }
        }
    }
}

impl Constraint for Shapes {
    fn sites(&self) -> &[Site] {
        &[]
    }

    fn manner(&self) -> Manner {
        Manner::Serves
    }

    fn describe(&self, board: &Board, _: &str) -> String {
        let shape = self
            .shapes
            .as_ref()
            .map_or("a rectangle".into(), |all| format!("one of {} shapes", all.len()));
        let marked = if self.marks.is_some() { " with one clue" } else { "" };
        let repeats = match self.repeats {
            Repeats::Anywhere => "",
            Repeats::Apart => ", and no two alike touch",
            Repeats::Never => ", and no two are alike",
        };
        format!("each {} is {shape}{marked}{repeats}", self.view.noun(board))
    }

    fn subject(&self, board: &Board) -> String {
        format!("the {}", self.view.noun(board))
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let board = &solution.board;
        let (areas, area_of) = self.view.division(solution)?;
        let place = |&cell: &Cell| board.shape.locate(cell);
        let shape = |area: &Vec<Cell>| {
            Polyomino::new(area.iter().map(place).map(|(r, c)| (r as isize, c as isize)))
        };
        let shapes: Vec<Polyomino> = areas.iter().map(|area| shape(area).canonical()).collect();
        let mut first_alike = HashMap::new();
        for (own, (area, shape)) in areas.iter().zip(&shapes).enumerate() {
            if !self.shapes.as_ref().map_or(shape.is_rectangle(), |all| all.contains(shape)) {
                return Err(format!("at {} has a shape that is not allowed", board.name(area[0])));
            }
            let mut touching =
                area.iter().flat_map(|&c| board.neighbours(c)).filter_map(|c| area_of[c]);
            let twin = match self.repeats {
                Repeats::Anywhere => None,
                Repeats::Apart => touching.find(|&other| other != own && shapes[other] == *shape),
                Repeats::Never => first_alike.insert(shape, own),
            };
            if let Some(twin) = twin {
                let [own, twin] = [own, twin].map(|area| board.name(areas[area][0]));
                return Err(format!("at {own} has the shape of the one at {twin}"));
            }
        }
        self.marks.as_ref().map_or(Ok(()), |marks| one_mark_each(&areas, marks, board))
    }

    /// A variable for each placement, which is one shape in one place. It implies its cells, no
    /// border inside, and that it ends at its outline. A cell that holds one of the symbols implies
    /// one of its placements.
    fn lower(&self, encoder: &mut Encoder) {
        let (board, view) = (encoder.board, self.view);
        let sizes = view.sizes(encoder);
        let room =
            Room { view, domains: encoder.domains, marks: self.marks.as_deref(), sizes: &sizes };
        let mut covering = vec![Vec::new(); board.shape.area()];
        let mut alike = BTreeMap::<usize, Vec<Lit>>::new();
        // For each cell and shape, a literal that the placements of that shape over it imply.
        let mut shaped = HashMap::new();
        encoder.topic(Effort::None, &[], String::new);
        let mut visit = |shape: usize, cells: &[Cell]| {
            let placed = encoder.variable(|| Helper::placement("shape", cells, board));
            cells.iter().for_each(|&cell| covering[cell].push(placed));
            alike.entry(shape).or_default().push(placed);
            let outline = self.lower_placement(placed, cells, encoder);
            if self.repeats == Repeats::Apart {
                for (cells, is_own) in [(cells, true), (&outline, false)] {
                    for &cell in cells {
                        let has_shape =
                            *shaped.entry((cell, shape)).or_insert_with(|| encoder.cnf.variable());
                        encoder.implies(placed, [if is_own { has_shape } else { !has_shape }]);
                    }
                }
            }
            encoder.has_room(0)
        };
        match &self.shapes {
            Some(shapes) => room.place(shapes, &mut visit),
            None => room.place_rectangles(&mut visit),
        }
        let mut to_cover = 0;
        for cell in board.cells() {
            let is_needed = sizes[cell].is_some() || room.is_mark(cell);
            let is_in = if is_needed { Lit::TRUE } else { encoder.is_among(cell, view.of) };
            to_cover += usize::from(is_in == Lit::TRUE);
            encoder.topic(Effort::Need, &[cell], || {
                let shape = if self.shapes.is_some() { "shape" } else { "rectangle" };
                let what = match is_in {
                    Lit::TRUE => String::new(),
                    _ => format!("a {} at ", board.alphabet.noun(view.of, false)),
                };
                format!("{what}{} needs a {shape} that still fits", board.name(cell))
            });
            encoder.implies(is_in, std::mem::take(&mut covering[cell]));
        }
        encoder.topic(Effort::None, &[], String::new);
        if self.repeats == Repeats::Never {
            alike.values().for_each(|placements| encoder.at_most_one(placements.iter().copied()));
            self.lower_needed_shapes(&alike, to_cover, encoder);
        }
    }

    fn declare(&self, domains: &mut Domains) {
        self.view.volunteer(domains);
    }

    fn tier(&self) -> Tier {
        Tier::Once
    }
}

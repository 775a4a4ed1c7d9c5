//! Where a puzzle's clues and walls are on the paper, for an editor that lets someone pick them.
//!
//! A place is a spot as [`Edit`](crate::Edit) names it, or a line such as `C4-C5` or `corner C4-C5`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Board, Cell, Mark, Shape, Side, Site, Spot};
use crate::front::{OUTSIDE, wall_name};
use crate::puzzle::{At, ClueKind, Entry, Form, Puzzle};
use crate::rules::{Constraint, Rule, Single};
use crate::text::name_in;

/// See [`Puzzle::inventory`].
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Inventory {
    /// In the order of [`Outline::clues`](crate::Outline::clues).
    clues: Vec<Located>,
    /// How each kind of mark is typed, by its name.
    spellings: BTreeMap<String, Spelling>,
    /// `None` if no rule minds walls or rooms.
    walls: Option<Walls>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Located {
    /// The name of its kind, or else `given`, or the word of its rule.
    kind: String,
    places: Vec<String>,
    /// A mark as it is typed, or the symbol of a single.
    text: Option<String>,
    card: Option<Card>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Card {
    /// The number over it in the picture.
    number: usize,
    /// Its codes, row by row.
    rows: Vec<String>,
    is_forbidden: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
struct Spelling {
    form: &'static str,
    /// What comes before the rest, as `b` does in `b4`.
    tag: String,
    /// Its letters, or its directions clockwise from the top.
    signs: String,
    /// How many numbers a tuple has.
    length: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Walls {
    standing: Vec<String>,
    /// Whether they make rooms, and those of them that close none.
    make_rooms: bool,
    loose: Vec<String>,
    /// The first cell of each room, by its label.
    rooms: BTreeMap<String, String>,
    /// The cells of each room that cannot have each symbol once.
    misfits: Vec<Vec<String>>,
}

impl Puzzle {
    /// Where its clues and walls are, for an editor.
    #[doc(hidden)]
    pub fn inventory(&self) -> Inventory {
        let board = self.board();
        // The picture has the cards of the rules before those of the clues.
        let is_card = |entry: &&Entry| matches!(entry.only(), Some(Rule::Window(_)));
        let mut cards = self.family.rules.iter().filter(is_card).count();
        let mut clues = Vec::new();
        for clue in &self.clues {
            cards += usize::from(is_card(&clue));
            clues.push(locate(clue, board, cards));
        }
        let kinds = self.family.template.kinds.iter();
        let spellings = kinds
            .filter_map(|kind| Some((kind.name.to_string(), spelling(&kind.mark.as_ref()?.0))));
        let minds_walls = self.family.uses.walls || self.has_rooms();
        Inventory { clues, spellings: spellings.collect(), walls: minds_walls.then(|| walls(self)) }
    }
}

impl Inventory {
    /// Whether two puzzles have their clues in the same places, and the same walls.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        let layout = |inventory: &Self| {
            let mut clues: Vec<_> = inventory.clues.iter().map(|it| it.places.clone()).collect();
            clues.iter_mut().for_each(|places| places.sort());
            clues.sort();
            (clues, inventory.walls.as_ref().map(|walls| walls.standing.clone()))
        };
        layout(self) == layout(other)
    }
}

/// If it is a card, it has that number.
fn locate(clue: &Entry, board: &Board, number: usize) -> Located {
    if let Some((mark, kind)) = clue.mark() {
        return Located {
            kind: kind.name.to_string(),
            places: places_of_mark(mark, kind, board.shape),
            text: mark.print.as_ref().map(ToString::to_string),
            card: None,
        };
    }
    let mut located = Located { kind: String::new(), places: Vec::new(), text: None, card: None };
    let of_formulas = clue.applications().iter().flat_map(|application| &application.listed);
    let mut sites: Vec<Site> =
        clue.rules().iter().flat_map(Rule::listed).chain(of_formulas).copied().collect();
    if sites.is_empty() {
        sites.extend(clue.rules().iter().flat_map(Rule::sites));
    }
    sites.sort_unstable();
    sites.dedup();
    located.places = sites.into_iter().map(|site| place_of_site(site, board)).collect();
    let Some(rule) = clue.only() else { return located };
    located.kind = if matches!(rule, Rule::Is(_)) { "given" } else { rule.word() }.into();
    match rule {
        Rule::Single(Single { holds: Some(symbol), .. }) => {
            located.text = Some(board.alphabet.name(*symbol).into());
        }
        Rule::Window(window) => {
            let (rows, is_forbidden) = (window.rows(board), window.forbidden);
            located.card = Some(Card { number, rows, is_forbidden });
        }
        _ => {}
    }
    located
}

pub(super) fn place_of_site(site: Site, board: &Board) -> String {
    match board.layer_of(site).lattice() {
        Some(lattice) if lattice.course.joins_cells() => board.name(site),
        Some(_) => format!("corner {}", board.name(site)),
        None => board.shape.name(board.nearest_cell(site)),
    }
}

fn places_of_mark(mark: &Mark, kind: &ClueKind, shape: Shape) -> Vec<String> {
    let outside = |side: Side, index: usize| format!("{} {}", name_in(&OUTSIDE, side), index + 1);
    match &mark.spot {
        Spot::Cell(cell) => vec![shape.name(*cell)],
        Spot::Corner(corner) => vec![format!("corner {}", shape.corners().name(*corner))],
        Spot::Outside(side, index) => vec![outside(*side, *index)],
        Spot::Cells(_) if kind.mark.is_some() => {
            let (y, x) = shape.position(&mark.spot);
            let half = shape.halves().cell((y - 1).max(0) as usize, (x - 1).max(0) as usize);
            vec![format!("between {}", shape.halves().name(half))]
        }
        Spot::Cells(cells) => {
            let mut places: Vec<String> = cells.iter().map(|&cell| shape.name(cell)).collect();
            if kind.looks.iter().any(|look| look.at == At::Outside)
                && let Some((side, index)) = spot_before(cells, shape)
            {
                places.push(outside(side, index));
            }
            places
        }
    }
}

/// The place outside from which some cells run across the board, as those of a sandwich do.
fn spot_before(cells: &[Cell], shape: Shape) -> Option<(Side, usize)> {
    let (down, right) = shape.way_in(cells)?;
    let (row, column) = shape.locate(*cells.first()?);
    let row = row.checked_add_signed(-down).filter(|&row| row < shape.rows);
    let column = column.checked_add_signed(-right).filter(|&column| column < shape.columns);
    match (row, column) {
        (None, Some(column)) => Some((if down > 0 { Side::Up } else { Side::Down }, column)),
        (Some(row), None) => Some((if right > 0 { Side::Left } else { Side::Right }, row)),
        _ => None,
    }
}

fn spelling(form: &Form) -> Spelling {
    let plain = |form| Spelling { form, ..Spelling::default() };
    match form {
        Form::Word(word) => Spelling { signs: word.clone(), ..plain("word") },
        Form::Number => plain("number"),
        Form::Numbers => plain("numbers"),
        Form::Tuple(length) => Spelling { length: *length, ..plain("tuple") },
        Form::Split => plain("split"),
        Form::Arrow => Spelling { signs: "^>v<".into(), ..plain("arrow") },
        Form::Letter(letters) => Spelling { signs: letters.clone(), ..plain("letter") },
        Form::Way(signs) => Spelling { signs: (*signs).into(), ..plain("way") },
        Form::Ways(signs) => Spelling { signs: (*signs).into(), ..plain("ways") },
        Form::Tagged(tag, rest) => Spelling { tag: tag.clone(), ..spelling(rest) },
    }
}

fn walls(puzzle: &Puzzle) -> Walls {
    let board = puzzle.board();
    let shape = board.shape;
    let standing = shape.pairs().filter(|&[a, b]| board.has_wall(a, b));
    let mut rooms = BTreeMap::new();
    if let Some(regions) = &board.regions {
        for (label, cells) in regions.labels.iter().zip(&regions.cells) {
            rooms.extend(cells.first().map(|&first| (label.clone(), shape.name(first))));
        }
    }
    let names = |cells: &[Cell]| cells.iter().map(|&cell| shape.name(cell)).collect();
    Walls {
        standing: standing.map(|wall| wall_name(shape, wall)).collect(),
        make_rooms: puzzle.has_rooms(),
        loose: board.walls.iter().map(|&wall| wall_name(shape, wall)).collect(),
        rooms,
        misfits: puzzle.misfit_regions().into_iter().map(names).collect(),
    }
}

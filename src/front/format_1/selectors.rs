//! Groups and selectors: the ways to get from a board, or from the place of a clue, to the sites that
//! a rule is about. Most are formulas in `encodings/format-1.toml`.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::board::{Board, Edge, Group, Mark, Point, Print, Shape, Side, Sites, Spot, Square};
use crate::ground::Grounder;
use crate::language::{Bound, Compiler, Define, Demand, Formula, Here, Scope, Type, Uses};
use crate::rules::Selection;
use crate::text::{Field, Node, Parsed, unknown};

/// The limit of format 1 counts the cells that a selector looks at, and its formula takes about so
/// many steps for each.
const STEPS_FOR_A_CELL: usize = 16;

/// A group or a selector that is a formula. That is compiled when it is first used.
pub struct Listing {
    word: String,
    node: Node,
    formulas: OnceLock<Parsed<[Arc<Formula>; 2]>>,
}

struct Listings {
    scope: Scope,
    groups: Vec<Listing>,
    selectors: Vec<Listing>,
}

static LISTINGS: LazyLock<Listings> = LazyLock::new(|| {
    let file =
        Node::shipped(include_str!("../../../encodings/format-1.toml"), "encodings/format-1.toml");
    let fields = |key| file.iter().filter_map(move |file| file.get(key)).flat_map(Node::fields);
    let listing = |field: &Field| Listing {
        word: field.key.clone(),
        node: field.node.clone(),
        formulas: OnceLock::new(),
    };
    Listings {
        scope: Scope {
            defines: fields("define").flat_map(Define::read).collect(),
            ..Scope::default()
        },
        groups: fields("each").map(listing).collect(),
        selectors: fields("over").map(listing).collect(),
    }
});

/// One of some fixed words, or else a listing.
fn find<T: Copy>(
    node: &Node,
    noun: &str,
    fixed: &[(&str, T)],
    listings: fn(&Listings) -> &[Listing],
) -> Parsed<Result<T, &'static Listing>> {
    let text = node.text()?;
    let is_it = |word: &str| word.eq_ignore_ascii_case(text.trim());
    if let Some(&(_, meaning)) = fixed.iter().find(|entry| is_it(entry.0)) {
        return Ok(Ok(meaning));
    }
    let listings = listings(&LISTINGS);
    listings.iter().find(|listing| is_it(&listing.word)).map(Err).ok_or_else(|| {
        let words = fixed.iter().map(|entry| entry.0).chain(listings.iter().map(|it| &*it.word));
        node.span.complain(unknown(noun, text, &words.collect::<Vec<_>>()))
    })
}

/// The group that `each` names, and its formula if it is one.
pub fn group(node: &Node) -> Parsed<(Group, Option<&'static Listing>)> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side: &usize| side > 0);
    let sides = node.text()?.split_once(['x', 'X', '×']);
    if let Some((rows, columns)) = sides.and_then(|(rows, columns)| side(rows).zip(side(columns))) {
        return Ok((Group::Block(Shape { rows, columns }), None));
    }
    Ok(match find(node, "group", &Group::ALL, |all| &all.groups)? {
        Ok(group) => (group, None),
        Err(listing) => {
            (Group::Other(&listing.word, listing.node.require("says")?.text()?), Some(listing))
        }
    })
}

impl Listing {
    pub fn has(&self, key: &str) -> bool {
        self.node.get(key).is_some()
    }

    /// What it gives, and a list that has a number just if the board suits it.
    fn formulas(&self) -> Parsed<&[Arc<Formula>; 2]> {
        let formulas = self.formulas.get_or_init(|| {
            let here = if self.has("cells") { Type::Cell } else { Type::Cell.list() };
            let bound =
                Bound { here: Some(here), value: Some(Type::pair(Type::Direction, Type::Number)) };
            let needs = format!("[0][:{}]", self.node.get("needs").map_or(Ok("1"), Node::text)?);
            let needs = crate::text::Passage::new(&needs, &self.node.span);
            let gives =
                self.node.get("cells").map_or_else(|| self.node.require("lists"), Ok)?.passage()?;
            let mut compiler = Compiler::new(&LISTINGS.scope);
            let mut compile =
                |text| compiler.compile(&text, &bound, &Type::Any.list()).map(Arc::new);
            Ok([compile(gives)?, compile(needs)?])
        });
        formulas.as_ref().map_err(Clone::clone)
    }

    pub fn uses(&self) -> Parsed<&Uses> {
        Ok(&self.formulas()?[0].uses)
    }

    /// Its places, where it starts from `here`. Whatever goes wrong is the fault of `node`.
    pub fn places(
        &self,
        here: Here,
        heading: Option<Side>,
        grounder: &mut Grounder,
        node: &Node,
    ) -> Parsed<Vec<smallvec::SmallVec<[Square; 4]>>> {
        let [gives, needs] = self.formulas()?;
        let blame = |error: crate::text::InputError| error.moved_to(node.error(""));
        if self.has("needs")
            && grounder.numbers(&Demand::at(needs, here.clone())).map_err(blame)?.is_empty()
        {
            return Err(node.error(self.node.require("or")?.text()?));
        } else if gives.uses.value && heading.is_none() {
            return Err(node.error("a ray needs a mark with an arrow, such as `2>`"));
        }
        let print = heading.map(|side| Print::Arrow(Some(0), side));
        let outer = std::mem::take(&mut grounder.allowance);
        let places = grounder.places(&Demand { print, ..Demand::at(gives, here) }).map_err(blame);
        let steps = std::mem::replace(&mut grounder.allowance, outer).spent();
        grounder.allowance.spend(steps / STEPS_FOR_A_CELL, &node.span).and(places)
    }
}

/// Where a selector starts from.
#[derive(Clone, Default)]
pub struct Anchor {
    /// They may be holes.
    pub cells: Sites,
    pub corner: Option<Point>,
    pub heading: Option<Side>,
    /// Whether a cell may be there twice, as on a closed line.
    pub may_repeat: bool,
}

impl From<Sites> for Anchor {
    fn from(cells: Sites) -> Self {
        Self { cells, ..Self::default() }
    }
}

impl Anchor {
    pub fn of(mark: &Mark, board: &Board) -> Self {
        let shape = board.shape;
        let mut anchor = Self::default();
        match mark.spot {
            Spot::Cell(cell) => anchor.cells.push(cell),
            Spot::Cells(ref cells) => {
                anchor.cells = cells.clone();
                anchor.may_repeat = cells.len() > 2;
            }
            Spot::Outside(side, index) => anchor.cells.extend(shape.inwards(side, index)),
            Spot::Corner(corner) => {
                let square = shape.corners().square(corner);
                let around = [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|step| square.step(step));
                anchor.cells.extend(around.into_iter().filter_map(|square| shape.at(square)));
                anchor.corner = Some(corner);
            }
        }
        if let Some(Print::Arrow(_, side)) = mark.print {
            anchor.heading = Some(side);
        }
        anchor
    }
}

/// What `over = …` selects.
#[derive(Clone, Copy)]
pub enum Selector {
    /// The list of a group that a cell is in.
    Own(Group),
    /// The lines that end at it or, if lines run between cells, those that run round it.
    Lines,
    /// Those of its lines that cross a wall, or run along one.
    Walls,
    Listed(&'static Listing),
}

impl Selector {
    const FIXED: [(&str, Self); 6] = [
        ("row", Self::Own(Group::Row)),
        ("column", Self::Own(Group::Column)),
        ("box", Self::Own(Group::Box)),
        ("region", Self::Own(Group::Region)),
        ("lines", Self::Lines),
        ("walls", Self::Walls),
    ];

    pub fn read(node: &Node) -> Parsed<Self> {
        Ok(find(node, "selector", &Self::FIXED, |all| &all.selectors)?.unwrap_or_else(Self::Listed))
    }

    /// A selection for each rule that is to be made. If the anchor does not suit, `node` is to blame.
    pub fn select(
        self,
        anchor: &Anchor,
        grounder: &mut Grounder,
        node: &Node,
    ) -> Parsed<Vec<Selection>> {
        let board = grounder.board();
        let shape = board.shape;
        let of_squares = |squares: &[Square]| {
            Selection::of_cells(squares.iter().filter_map(|&it| shape.at(it)), board)
        };
        let mut selections = Vec::new();
        match self {
            Self::Lines | Self::Walls => {
                selections.push(self.lines(anchor, board).map_err(|why| node.error(why))?);
            }
            Self::Listed(listing) if listing.has("lists") => {
                let line = anchor.cells.iter().map(|&cell| shape.square(cell)).collect();
                let lists = listing.places(Here::Several(line), None, grounder, node)?;
                selections.extend(lists.iter().map(|list| of_squares(list)));
            }
            Self::Listed(listing) => {
                for &cell in &anchor.cells {
                    let here = Here::One(shape.square(cell));
                    let squares = listing.places(here, anchor.heading, grounder, node)?.concat();
                    selections.push(Selection { from: Some(cell), ..of_squares(&squares) });
                }
            }
            Self::Own(group) => {
                for &cell in &anchor.cells {
                    let list = group.list_of(cell, board).map_err(|why| node.error(why))?;
                    let steps = if group == Group::Box { shape.area() } else { list.len() };
                    grounder.allowance.spend(steps, &node.span)?;
                    let own = Selection::of_cells(list, board);
                    selections.push(Selection { from: Some(cell), ..own });
                }
            }
        }
        Ok(selections)
    }

    /// An edge that belongs to two of the cells is there twice.
    fn lines(self, anchor: &Anchor, board: &Board) -> Result<Selection, &'static str> {
        let lattice = board.lattice.as_ref().ok_or("this board has no `lines`")?;
        let is_wanted = |edge: &&Edge| match (self, edge.cells) {
            (Self::Walls, [Some(a), Some(b)]) => board.has_wall(a, b),
            _ => matches!(self, Self::Lines),
        };
        Ok(match anchor.corner {
            Some(_) if lattice.course.joins_cells() => return Err("no line ends at a corner"),
            Some(corner) => Selection::of_edges(lattice.at_point(corner).filter(is_wanted)),
            None => {
                let edges = anchor.cells.iter().flat_map(|&cell| lattice.at_cell(cell));
                Selection::of_edges(edges.filter(is_wanted))
            }
        })
    }
}

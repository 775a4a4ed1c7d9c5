//! The built-in words: their names, what they take and what they give.

use super::Type::{self, Cell, Direction, Number};
use super::expr::{Geometry, Terrain, Word};
use crate::board::Side;

pub const DIRECTIONS: [(&str, Side); 4] =
    [("up", Side::Up), ("right", Side::Right), ("down", Side::Down), ("left", Side::Left)];

/// The lists that stand alone.
pub const LISTS: [(&str, Geometry); 13] = [
    ("cells", Geometry::Cells),
    ("links", Geometry::Links),
    ("touching", Geometry::Touching),
    ("sides", Geometry::Sides),
    ("walls", Geometry::Walls),
    ("rows", Geometry::Rows),
    ("columns", Geometry::Columns),
    ("stretches", Geometry::Stretches),
    ("regions", Geometry::Regions),
    ("boxes", Geometry::Boxes),
    ("rectangles", Geometry::Rectangles),
    ("marks", Geometry::Marks),
    ("directions", Geometry::Directions),
];

/// What may follow a cell and a dot.
pub const MEMBERS: [(&str, Geometry); 4] = [
    ("row", Geometry::Row),
    ("column", Geometry::Column),
    ("value", Geometry::Value),
    ("known", Geometry::Known),
];

#[derive(Clone, Copy)]
pub enum Function {
    Grid(Geometry),
    Word(Word),
}

/// Of a word about areas, the terrain is settled by its arguments.
pub const FUNCTIONS: [(&str, Function); 37] = [
    ("blocks", Function::Grid(Geometry::Blocks)),
    ("rectangles_of", Function::Grid(Geometry::RectanglesOf)),
    ("polyominoes", Function::Grid(Geometry::Polyominoes)),
    ("copies", Function::Grid(Geometry::Copies)),
    ("shape", Function::Grid(Geometry::Shape)),
    ("neighbours", Function::Grid(Geometry::Neighbours)),
    ("links_at", Function::Grid(Geometry::LinksAt)),
    ("region", Function::Grid(Geometry::Region)),
    ("distance", Function::Grid(Geometry::Distance)),
    ("ray", Function::Grid(Geometry::Ray)),
    ("stretch", Function::Grid(Geometry::Stretch)),
    ("cross", Function::Grid(Geometry::Cross)),
    ("next_mark", Function::Grid(Geometry::NextMark)),
    ("at", Function::Grid(Geometry::At)),
    ("go", Function::Grid(Geometry::Go)),
    ("opposite", Function::Grid(Geometry::Opposite)),
    ("abs", Function::Word(Word::Abs)),
    ("values", Function::Word(Word::Values)),
    ("size", Function::Word(Word::Size)),
    ("count", Function::Word(Word::Count)),
    ("sum", Function::Word(Word::Sum)),
    ("min", Function::Word(Word::Min)),
    ("max", Function::Word(Word::Max)),
    ("all", Function::Word(Word::All)),
    ("any", Function::Word(Word::Any)),
    ("distinct", Function::Word(Word::Distinct)),
    ("first", Function::Word(Word::First)),
    ("lead", Function::Word(Word::Lead)),
    ("runs", Function::Word(Word::Runs)),
    ("pairs", Function::Word(Word::Pairs)),
    ("steps", Function::Word(Word::Steps)),
    ("area", Function::Word(Word::Area(Terrain::Cells))),
    ("areas", Function::Word(Word::Areas(Terrain::Cells))),
    ("made_of", Function::Word(Word::MadeOf(Terrain::Cells))),
    ("connected", Function::Word(Word::Connected(Terrain::Cells))),
    ("loop", Function::Word(Word::Loop)),
    ("forest", Function::Word(Word::Forest)),
];

/// The words of Python, and of other spellings, that have another name here.
pub const HABITS: [(&str, &str); 7] = [
    ("len", "write `size`"),
    ("range", "write `1..9` for the numbers from 1 to 9"),
    ("set", "write `distinct(…)` for no repeats"),
    ("true", "write `1`"),
    ("false", "write `0`"),
    ("here", "only the `holds` of a kind of clue has `here`"),
    ("value", "only a named clue has it, or one whose `mark` is more than one word, such as N"),
];

pub fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

pub fn is_built_in(name: &str) -> bool {
    find(&DIRECTIONS, name).is_some()
        || find(&LISTS, name).is_some()
        || find(&FUNCTIONS, name).is_some()
}

impl Geometry {
    /// What it takes, and what it gives.
    pub fn signature(self) -> (Vec<Type>, Type) {
        use Geometry::*;
        let takes = match self {
            Blocks | At => vec![Number, Number],
            Polyominoes => vec![Number],
            Copies | Shape => vec![Cell.list()],
            Neighbours | LinksAt | Region | Cross | RectanglesOf | Row | Column | Value | Known => {
                vec![Cell]
            }
            Distance => vec![Cell, Cell],
            Ray | Stretch | NextMark => vec![Cell, Direction],
            Go => vec![Cell, Direction, Number],
            Opposite => vec![Direction],
            _ => vec![],
        };
        let gives = match self {
            Cells | Marks | Shape | Neighbours | Region | Ray | Stretch | Cross => Cell.list(),
            Links | Touching | Sides | Walls | LinksAt => Type::link().list(),
            Rows | Columns | Stretches | Regions | Boxes => Cell.list().list(),
            Blocks | Rectangles | RectanglesOf | Polyominoes | Copies => Cell.list().list(),
            Directions => Direction.list(),
            At | Go | NextMark => Cell,
            Opposite => Direction,
            Distance | Row | Column | Value | Known => Number,
        };
        (takes, gives)
    }
}

impl Word {
    /// Whether it can only be demanded, since no literal stands for it.
    pub fn is_demand(self) -> bool {
        matches!(self, Self::MadeOf(_) | Self::Connected(_) | Self::Loop | Self::Forest)
    }
}

//! Kinds of clue, which a puzzle file defines: how each is written, what it means and how it looks.

use std::sync::Arc;

use super::Form;
use crate::board::{Emblem, Spot};
use crate::language::Formula;
use crate::text::Node;

pub struct ClueKind {
    pub name: Arc<str>,
    /// Its rule as a sentence, with no capital and no full stop.
    pub says: Option<String>,
    /// How and where it is printed, unless it is named in `clues`.
    pub mark: Option<(Form, Place)>,
    /// Whether its cell is a hole.
    pub is_hole: bool,
    /// Whether a generated puzzle keeps one in every place.
    pub is_always: bool,
    pub looks: Vec<Look>,
    pub holds: Option<Arc<Formula>>,
    /// Whether the `value` of its formula is a list.
    pub has_list: bool,
    /// The table that defines it.
    pub node: Node,
}

impl ClueKind {
    /// Its rules of format 1.
    pub fn rules(&self) -> &[Node] {
        self.node.get("rules").map_or(&[], Node::items)
    }

    /// Whether it has no rule of its own.
    pub fn is_silent(&self) -> bool {
        self.holds.is_none() && self.rules().is_empty()
    }

    /// Whether it is about the whole board, and so takes no cells.
    pub fn is_everywhere(&self) -> bool {
        !self.is_silent()
            && self.rules().iter().all(|rule| rule.get("each").is_some())
            && self.holds.as_ref().is_none_or(|holds| !holds.uses.here)
    }

    pub fn takes_value(&self) -> bool {
        let is_asked = self.holds.as_ref().is_some_and(|holds| holds.uses.value);
        is_asked || self.rules().iter().any(|rule| rule.mentions("value"))
    }

    /// Whether it is a number that tells of the whole room that it stands in.
    pub fn is_of_room(&self) -> bool {
        self.takes_value() && self.uses_regions()
    }

    pub fn uses_regions(&self) -> bool {
        let is_over_region =
            |rule: &Node| rule.get("over").is_some_and(|it| matches!(it.text(), Ok("region")));
        self.holds.as_ref().is_some_and(|holds| holds.uses.regions)
            || self.rules().iter().any(is_over_region)
    }

    pub fn is_cage(&self) -> bool {
        let is_fence = |look: &Look| matches!(look.stroke, Stroke::Cage | Stroke::Outline);
        self.mark.is_none() && self.looks.first().is_some_and(is_fence)
    }

    /// Whether its cells are a path, which may come back to one.
    pub fn is_line(&self) -> bool {
        let is_path =
            |look: &Look| matches!(look.stroke, Stroke::Line | Stroke::Arrow | Stroke::Pill);
        self.looks.iter().any(|look| is_path(look) && look.at == At::Each)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    Marks,
    Corners,
    Outside,
    /// In the middle of a cell, of a side between two, or of a corner between four.
    Between,
}

impl Place {
    pub const ALL: [(&str, Self); 4] = [
        ("marks", Self::Marks),
        ("corners", Self::Corners),
        ("outside", Self::Outside),
        ("between", Self::Between),
    ];

    /// Where a mark at this spot is.
    pub fn of(spot: &Spot) -> Self {
        match spot {
            Spot::Cell(_) => Self::Marks,
            Spot::Corner(_) => Self::Corners,
            Spot::Outside(..) => Self::Outside,
            Spot::Cells(_) => Self::Between,
        }
    }
}

/// One stroke of a clue's picture.
#[derive(Debug, Clone, PartialEq)]
pub struct Look {
    pub stroke: Stroke,
    pub at: At,
    /// As `#rrggbb`.
    pub colour: Option<String>,
    /// In per cent of a cell.
    pub size: Option<i32>,
    /// What it shows in place of the clue's value.
    pub text: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stroke {
    /// Only the value.
    Number,
    /// The value, small, in the top left corner.
    Corner,
    Square,
    Disc,
    Circle,
    Diamond,
    Tree,
    Line,
    Arrow,
    /// An arrow that starts from a pill, round as many cells as the value says.
    Pill,
    /// A dashed line inside the cells' outline, or a heavy one on it.
    Cage,
    Outline,
    /// Chevrons at the sides of a cell.
    Inward,
    Outward,
    /// A hollow square.
    Frame,
    /// Four numbers, with a cross between them.
    Compass,
    /// From the middle of the cell, in each direction of the value.
    Arrows,
    Pipe,
    /// A part of a ship that points one way, or goes on in several.
    Hull,
    /// A chevron that points at the first cell.
    Sign,
    /// The number of its row or column, at the far end of that.
    Places,
    Emblem(Emblem),
}

impl Stroke {
    /// Its own shapes, and the figures that symbols can have.
    pub fn all() -> Vec<(&'static str, Self)> {
        let figures = Emblem::ALL.into_iter().filter(|(_, emblem)| emblem.is_figure());
        Self::OWN.into_iter().chain(figures.map(|(name, it)| (name, Self::Emblem(it)))).collect()
    }

    const OWN: [(&str, Self); 21] = [
        ("number", Self::Number),
        ("corner", Self::Corner),
        ("square", Self::Square),
        ("disc", Self::Disc),
        ("circle", Self::Circle),
        ("diamond", Self::Diamond),
        ("tree", Self::Tree),
        ("line", Self::Line),
        ("arrow", Self::Arrow),
        ("pill", Self::Pill),
        ("cage", Self::Cage),
        ("outline", Self::Outline),
        ("inward", Self::Inward),
        ("outward", Self::Outward),
        ("frame", Self::Frame),
        ("compass", Self::Compass),
        ("arrows", Self::Arrows),
        ("pipe", Self::Pipe),
        ("hull", Self::Hull),
        ("sign", Self::Sign),
        ("places", Self::Places),
    ];
}

/// Where on a clue's cells a stroke goes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum At {
    Each,
    First,
    Ends,
    /// Amid them all, which for two neighbours is their common side.
    Middle,
    /// One step before the first.
    Outside,
}

impl At {
    pub const ALL: [(&str, Self); 5] = [
        ("each", Self::Each),
        ("first", Self::First),
        ("ends", Self::Ends),
        ("middle", Self::Middle),
        ("outside", Self::Outside),
    ];
}

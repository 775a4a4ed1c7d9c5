//! A sheet: all that belongs to one puzzle, as plain data apart from the rules of its family.

use std::borrow::Cow;

use super::Entry;
use crate::board::{Alphabet, Cell, Parameter, Print, Regions, Shape, Sites, Spot};
use crate::text::{Node, Span};

/// What it leaves out, the family's files say.
#[derive(Clone, Default)]
pub struct Sheet {
    pub shape: Option<Shape>,
    pub alphabet: Option<Alphabet>,
    pub boxes: Option<Shape>,
    pub regions: Option<Regions>,
    pub title: Option<Cow<'static, str>>,
    pub holes: Sites,
    pub walls: Vec<[Cell; 2]>,
    pub parameters: Vec<(String, Parameter)>,
    /// Rules that no file states, as those of a game may be.
    pub rules: Vec<Item>,
    pub clues: Vec<Item>,
}

/// One clue or rule on a sheet.
#[derive(Clone)]
pub enum Item {
    /// A symbol in a cell.
    Given(Cell, String, Span),
    Mark(Found),
    /// An item of `rules` or `clues` in a puzzle file.
    Written(Node),
    /// A clue on cells that the program made, and that depends on nothing else on the sheet.
    Made(Entry),
}

/// A mark whose kind is yet to be looked up: by its name, or else by what is printed.
#[derive(Clone)]
pub struct Found {
    pub name: Option<String>,
    pub spot: Spot,
    pub print: Option<Print>,
    pub span: Span,
}

impl Item {
    pub fn printed(print: Print, spot: Spot, span: Span) -> Self {
        Self::Mark(Found { name: None, spot, print: Some(print), span })
    }

    pub fn named(name: &str, cells: Sites, print: Option<Print>, span: &Span) -> Self {
        Self::Mark(Found {
            name: Some(name.into()),
            spot: Spot::Cells(cells),
            print,
            span: span.clone(),
        })
    }
}

impl Sheet {
    pub fn square(side: usize) -> Self {
        Self { shape: Some(Shape { rows: side, columns: side }), ..Self::default() }
    }

    /// Whether two sheets that have no items say the same.
    pub fn is_same_blank(&self, other: &Self) -> bool {
        [self, other].iter().all(|sheet| sheet.rules.is_empty() && sheet.clues.is_empty())
            && (self.shape, &self.alphabet, self.boxes, &self.regions, &self.title)
                == (other.shape, &other.alphabet, other.boxes, &other.regions, &other.title)
            && (&self.holes, &self.walls, &self.parameters)
                == (&other.holes, &other.walls, &other.parameters)
    }
}

//! What is to be generated, and the kind of clue that a base allows for it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::board::Shape;
use crate::error::{Error, Result};
use crate::front::{can_be_measured, instantiate, kinds_to_generate};
use crate::hints::Level;
use crate::limits;
use crate::puzzle::{ClueKind, Entry, Format, Puzzle, Sheet};
use crate::rules::Offer;
use crate::text::{InputError, counted, quote};

/// What [`generate`](crate::generate()) is to make. Start from the default, and set what you need.
///
/// ```
/// let mut recipe = puzzlec::Recipe::default();
/// recipe.seed = 7;
/// recipe.clues = Some(30..=30);
/// recipe.symmetry = Some(puzzlec::Symmetry::HalfTurn);
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed and number give the same puzzle.
    pub seed: u64,
    /// The puzzle's place in its batch, counting from 1.
    pub number: usize,
    /// How many clues it may have, counting those of the base. Down to the start of this range,
    /// no added clue is spare. `None` is all that its format allows.
    pub clues: Option<RangeInclusive<usize>>,
    /// The format that it is meant for, which picks the kind of clue. `None` is the base's own.
    pub format: Option<Format>,
    /// The level that [`grade`](crate::grade) is to give it.
    pub difficulty: Option<Level>,
    /// The pattern that the places of the added clues are to have.
    pub symmetry: Option<Symmetry>,
    /// Its rows and columns, in place of those of the base.
    pub size: Option<(usize, usize)>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            seed: 0,
            number: 1,
            clues: None,
            format: None,
            difficulty: None,
            symmetry: None,
            size: None,
        }
    }
}

/// A movement of the board that leaves the pattern of the clues as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// By 180 degrees.
    HalfTurn,
    /// By 90 degrees.
    QuarterTurn,
    /// Left for right.
    Mirror,
    /// Rows for columns.
    Diagonal,
}

/// A place on the paper, in half cells down and across from its top left corner.
pub type Position = (isize, isize);

impl Symmetry {
    /// A position and its images, in the order in which they come.
    pub(super) fn orbit(self, shape: Shape, start: Position) -> Vec<Position> {
        let (height, width) = (2 * shape.rows as isize, 2 * shape.columns as isize);
        let image = |&(y, x): &Position| match self {
            Self::HalfTurn => (height - y, width - x),
            Self::QuarterTurn => (x, height - y),
            Self::Mirror => (y, width - x),
            Self::Diagonal => (x, y),
        };
        let length = if self == Self::QuarterTurn { 4 } else { 2 };
        std::iter::successors(Some(start), |place| Some(image(place))).take(length).collect()
    }
}

/// Where the clues come from.
pub enum Stock {
    /// The format's kind of clue: givens, dominoes or windows.
    Offered(&'static dyn Offer),
    /// The family's own kinds, each in every place where it can be.
    Marks(Vec<Arc<ClueKind>>),
    /// The family's own kinds, on cages that divide the board.
    Cages(Vec<Arc<ClueKind>>),
}

/// A recipe, worked out for one base.
pub struct Order<'a> {
    pub recipe: &'a Recipe,
    pub base: Puzzle,
    pub stock: Stock,
    /// The clues of that kind that the base has, and how many are to be added.
    pub own: usize,
    pub added: RangeInclusive<usize>,
}

fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(InputError::new(message).into())
}

impl<'a> Order<'a> {
    pub fn new(base: &Puzzle, recipe: &'a Recipe) -> Result<Self> {
        // A puzzle file can hold any kind of clue, so it leaves the choice to the base.
        let format = recipe.format.filter(|&format| format != Format::Toml);
        let row = format.unwrap_or(base.format).row();
        let stock = Stock::of(base, row.offer)?;
        let base = recipe.size.map_or(Ok(base.clone()), |size| resized(base, size))?;
        if let Some(format) = format {
            format.admit_family(&base)?;
        }
        let shape = base.board().shape;
        match recipe.symmetry {
            Some(_) if row.is_contest => return refuse("dominoes and windows have no symmetry"),
            Some(Symmetry::QuarterTurn | Symmetry::Diagonal) if shape.rows != shape.columns => {
                return refuse("this symmetry needs a square board");
            }
            _ => {}
        }
        let own = base.clues.iter().filter(|clue| stock.includes(clue)).count();
        let (fewest, most) = recipe.clues.clone().unwrap_or(row.clues.clone()).into_inner();
        if !row.clues.contains(&fewest) || !row.clues.contains(&most) {
            let (start, end) = (row.clues.start(), row.clues.end());
            return refuse(format!("the contest allows --clues from {start} to {end}"));
        } else if most < own {
            return refuse(format!("the file has {} already", counted(own, "such clue")));
        }
        Ok(Self { recipe, base, stock, own, added: fewest.saturating_sub(own)..=most - own })
    }
}

fn resized(base: &Puzzle, (rows, columns): (usize, usize)) -> Result<Puzzle> {
    let shape = Shape { rows, columns };
    if shape == base.board().shape {
        return Ok(base.clone());
    } else if !(1..=limits::CELLS).contains(&rows.saturating_mul(columns)) {
        return refuse("a board has 1 to 10,000 cells");
    } else if !base.clues.is_empty() {
        return refuse("a puzzle that has clues cannot change its size");
    }
    let resized =
        instantiate(&base.family.template, &Sheet { shape: Some(shape), ..Sheet::default() })?;
    Ok(Puzzle { format: base.format, layout: base.layout, ..resized })
}

impl Stock {
    fn of(base: &Puzzle, offer: &'static dyn Offer) -> Result<Self> {
        let (family, kinds) = (&base.family, kinds_to_generate(&base.family.template)?);
        let cannot = |why: &str| Err(Error::GaveUp(format!("it cannot be generated, since {why}")));
        let is_sample =
            family.template.files.own.is_empty() && family.template.files.get("regions").is_none();
        let shapes_board = family.uses.marks && !base.family.rules.iter().any(Entry::spares_marks)
            || kinds.iter().any(|kind| kind.is_hole || kind.is_silent());
        if family.uses.regions && is_sample && base.clues.is_empty() {
            cannot("a setter draws its regions; give it a file that has them")
        } else if kinds.is_empty() || shapes_board && !base.board().marks().is_empty() {
            Ok(Self::Offered(offer))
        } else if shapes_board {
            cannot("its marks shape the board, and so cannot be read off a solution")
        } else if let Some(kind) = kinds.iter().find(|kind| !can_be_measured(kind)) {
            cannot(&format!("a mark of the kind {} is more than numbers", quote(&kind.name)))
        } else if kinds.iter().all(|kind| kind.is_cage()) {
            Ok(Self::Cages(kinds))
        } else {
            Ok(Self::Marks(kinds))
        }
    }

    pub fn includes(&self, clue: &Entry) -> bool {
        match self {
            Self::Offered(offer) => clue.rules().iter().any(|rule| offer.includes(rule)),
            Self::Marks(_) | Self::Cages(_) => true,
        }
    }
}

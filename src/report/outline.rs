//! What a program needs to know to let someone click on a puzzle of any family.

use std::collections::HashSet;

use serde::Serialize;

use crate::board::{Alphabet, Course, Layer, Site, Symbols};
use crate::front::shipped;
use crate::puzzle::{ClueKind, Form, Place, Puzzle};
use crate::rules::{Constraint, Rule};
use crate::text::name_in;

/// A puzzle's board and clues, and what can be placed on it. In its SVG, a cell is 48 units wide and
/// the board's top left corner is at 0, 0. See [`Puzzle::outline`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outline {
    /// The rows of the board.
    pub rows: usize,
    /// Its columns.
    pub columns: usize,
    /// Each symbol of the first layer, and what a cell with it is called if that has a word.
    pub symbols: Vec<(String, Option<String>)>,
    /// For each attribute of the symbols, the letter and the word of each value.
    pub attributes: Vec<Vec<(char, String)>>,
    /// Its `lines`, as a puzzle file has them.
    pub lines: Option<&'static str>,
    /// The layers that a player fills.
    pub layers: Vec<LayerToFill>,
    /// Whether dominoes tile it.
    pub has_dominoes: bool,
    /// Whether regions matter to its rules.
    pub has_regions: bool,
    /// The kinds of mark and the named clues that it can take, its own first.
    pub kinds: Vec<KindOfClue>,
    /// What a solver has to do.
    pub task: Option<String>,
    /// Its rules in words.
    pub rules: Vec<String>,
    /// Its clues in words, as [`explain`](crate::explain) has them.
    pub clues: Vec<String>,
}

/// A layer in an [`Outline`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LayerToFill {
    /// What it is called.
    pub name: String,
    /// Whether its facts go without that name, as `A1=5` does.
    pub is_first: bool,
    /// Each symbol, and its word if it has one.
    pub symbols: Vec<(String, Option<String>)>,
    /// If it is on cells: those that hold nothing, or whose symbol is given.
    pub fixed: Vec<String>,
    /// If it has lines: whether they join `cells` or `corners`.
    pub joins: Option<&'static str>,
    /// The ends of each place for a line.
    pub edges: Vec<[String; 2]>,
}

fn symbols(alphabet: &Alphabet) -> Vec<(String, Option<String>)> {
    let symbol = |symbol| {
        let noun = (!alphabet.nouns.is_empty()).then(|| alphabet.noun(Symbols::of(symbol), false));
        (alphabet.name(symbol).to_owned(), noun)
    };
    alphabet.all().iter().map(symbol).collect()
}

/// A kind of clue in an [`Outline`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KindOfClue {
    /// What it is called.
    pub name: String,
    /// Its rule as a sentence.
    pub says: Option<String>,
    /// `marks`, `corners`, `between` or `outside` for a mark; `cells` or `board` for a named clue.
    pub place: &'static str,
    /// How it is written, if it is a mark that is always the same word.
    pub word: Option<String>,
    /// A value that it could have, if it takes one.
    pub example: Option<String>,
}

impl From<&ClueKind> for KindOfClue {
    fn from(kind: &ClueKind) -> Self {
        let (word, example) = match kind.mark.as_ref().map(|mark| &mark.0) {
            Some(Form::Word(word)) => (Some(word.clone()), None),
            Some(form) => (None, Some(form.sample())),
            None => (None, kind.takes_value().then(|| "7".into())),
        };
        let named = if kind.is_everywhere() { "board" } else { "cells" };
        let place = kind.mark.as_ref().map_or(named, |mark| name_in(&Place::ALL, mark.1));
        Self { name: kind.name.to_string(), says: kind.says.clone(), place, word, example }
    }
}

impl Puzzle {
    /// Its board and its clues, for an editor.
    ///
    /// ```
    /// let outline = puzzlec::read("extends = 'masyu'\nmarks = 'w .'")?[0].outline();
    /// assert_eq!((outline.columns, outline.kinds[1].name.as_str()), (2, "black pearl"));
    /// assert_eq!(outline.clues, ["white pearl at A1"]);
    /// # Ok::<(), puzzlec::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn outline(&self) -> Outline {
        let board = self.board();
        let (alphabet, lattice) = (&board.alphabet, board.lattice.as_ref());
        let mut kinds: Vec<KindOfClue> =
            self.family.template.kinds.iter().map(|kind| (&**kind).into()).collect();
        if alphabet.is_numeric() && board.layers.len() == 1 {
            let generated = self.family.template.design.clues.iter().cloned();
            for kind in generated.chain(shipped::clue_names().filter_map(shipped::named_clue)) {
                if !kinds.iter().any(|known| *known.name == *kind.name) {
                    kinds.push((&*kind).into());
                }
            }
        }
        let given: HashSet<Site> =
            self.rules().flat_map(Rule::givens).map(|fact| fact.site).collect();
        let to_fill = |layer: &Layer| {
            let lattice = layer.lattice();
            let is_fixed =
                |site: &Site| lattice.is_none() && (board.is_hole(*site) || given.contains(site));
            let edges = lattice.into_iter().flat_map(|lattice| {
                lattice.edges.iter().map(|edge| edge.ends.map(|end| lattice.points.name(end)))
            });
            LayerToFill {
                name: layer.name.to_string(),
                is_first: layer.range.start == 0,
                symbols: symbols(&layer.alphabet),
                fixed: layer.sites().filter(is_fixed).map(|site| board.name(site)).collect(),
                joins: lattice
                    .map(|own| if own.course.joins_cells() { "cells" } else { "corners" }),
                edges: edges.collect(),
            }
        };
        Outline {
            rows: board.shape.rows,
            columns: board.shape.columns,
            symbols: symbols(alphabet),
            attributes: alphabet
                .attributes
                .iter()
                .map(|attribute| attribute.values.clone())
                .collect(),
            lines: lattice.map(|lattice| name_in(&Course::ALL, lattice.course)),
            layers: board.shown_layers().map(to_fill).collect(),
            has_dominoes: board.pieces().is_some(),
            has_regions: self.family.uses_regions() && board.regions.is_some(),
            kinds,
            task: self.family.task.clone(),
            rules: crate::draw::rules_in_words(self),
            clues: self.clues.iter().map(|clue| clue.describe(board)).collect(),
        }
    }
}

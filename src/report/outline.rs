//! What a program needs to know to let someone click on a puzzle of any family.

use serde::Serialize;

use crate::board::{Course, Symbols};
use crate::formats::toml::shipped;
use crate::puzzle::{ClueKind, Form, Place, Puzzle};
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
    /// The cells that hold nothing, or whose symbol is given.
    pub fixed: Vec<String>,
    /// Each symbol, and what a cell with it is called if that has a word.
    pub symbols: Vec<(String, Option<String>)>,
    /// For each attribute of the symbols, the letter and the word of each value.
    pub attributes: Vec<Vec<(char, String)>>,
    /// Its `lines`, as a puzzle file has them.
    pub lines: Option<&'static str>,
    /// The ends of each place for a line, and the most lines that it can have.
    pub edges: Vec<([String; 2], usize)>,
    /// Whether dominoes tile it.
    pub has_dominoes: bool,
    /// Whether regions matter to its rules.
    pub has_regions: bool,
    /// The kinds of mark and the named clues that it can take, its own first.
    pub kinds: Vec<KindOfClue>,
    /// Its rules in words.
    pub rules: Vec<String>,
    /// Its clues in words, as [`explain`](crate::explain) has them.
    pub clues: Vec<String>,
}

/// A kind of clue in an [`Outline`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KindOfClue {
    /// What it is called.
    pub name: String,
    /// Its rule as a sentence.
    pub says: Option<String>,
    /// `marks`, `corners` or `outside` for a mark; `cells` or `board` for a named clue.
    pub place: &'static str,
    /// How it is written, if it is a mark that is always the same word.
    pub word: Option<String>,
    /// A value that it could have, if it takes one.
    pub example: Option<&'static str>,
}

impl From<&ClueKind> for KindOfClue {
    fn from(kind: &ClueKind) -> Self {
        let rules = kind.node.get("rules");
        let is_everywhere =
            rules.is_some_and(|rules| rules.items().iter().all(|rule| rule.get("each").is_some()));
        let (word, example) = match kind.mark.as_ref().map(|mark| &mark.0) {
            Some(Form::Word(word)) => (Some(word.clone()), None),
            Some(Form::Number) => (None, Some("2")),
            Some(Form::Numbers) => (None, Some("1,3")),
            Some(Form::Split) => (None, Some("16/7")),
            Some(Form::Arrow) => (None, Some("2>")),
            None => (None, rules.filter(|rules| rules.mentions("value")).map(|_| "7")),
        };
        let named = if is_everywhere { "board" } else { "cells" };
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
        let (board, givens) = (self.board(), self.givens());
        let (alphabet, lattice) = (&board.alphabet, board.lattice.as_ref());
        let mut kinds: Vec<KindOfClue> =
            self.family.kinds.iter().map(|kind| (&**kind).into()).collect();
        if alphabet.is_numeric() && board.layers.len() == 1 {
            let generated =
                crate::formats::toml::kinds_to_generate(&self.family).unwrap_or_default();
            for kind in
                generated.into_iter().chain(shipped::clue_names().filter_map(shipped::named_clue))
            {
                if !kinds.iter().any(|known| *known.name == *kind.name) {
                    kinds.push((&*kind).into());
                }
            }
        }
        let symbol = |symbol| {
            let noun =
                (!alphabet.nouns.is_empty()).then(|| alphabet.noun(Symbols::of(symbol), false));
            (alphabet.name(symbol).to_owned(), noun)
        };
        let edges =
            lattice.filter(|lattice| lattice.course != Course::Diagonals).into_iter().flat_map(
                |lattice| {
                    lattice.edges.iter().map(|edge| {
                        (edge.ends.map(|end| lattice.points.name(end)), edge.drawn.len())
                    })
                },
            );
        let fixed =
            board.shape.cells().filter(|&cell| board.is_hole(cell) || givens[cell].is_some());
        Outline {
            rows: board.shape.rows,
            columns: board.shape.columns,
            fixed: fixed.map(|cell| board.name(cell)).collect(),
            symbols: alphabet.all().iter().map(symbol).collect(),
            attributes: alphabet
                .attributes
                .iter()
                .map(|attribute| attribute.values.clone())
                .collect(),
            lines: lattice.map(|lattice| name_in(&Course::ALL, lattice.course)),
            edges: edges.collect(),
            has_dominoes: board.pieces().is_some(),
            has_regions: self.family.uses_regions && board.regions.is_some(),
            kinds,
            rules: crate::draw::rules_in_words(self),
            clues: self.clues.iter().map(|clue| clue.describe(board)).collect(),
        }
    }
}

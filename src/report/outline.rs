//! What a program needs to know to let someone click on a puzzle of any family.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Alphabet, Board, Course, Emblem, Layer, Mark, Site, Symbol, Symbols};
use crate::front::shipped;
use crate::ground::{Allowance, Grounder};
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
    /// The layers that a player fills.
    pub layers: Vec<LayerToFill>,
    /// The cells that hold nothing.
    pub holes: Vec<String>,
    /// Whether dominoes tile it.
    pub has_dominoes: bool,
    /// The cells under the dominoes and singles that its clues lay.
    pub laid: Vec<String>,
    /// Whether its borders must part it into rectangles.
    pub has_rectangles: bool,
    /// If each cell shows the size of its area: those in which a mark does, and that size.
    pub sizes: Option<BTreeMap<String, i64>>,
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
    /// If it is on cells: how each symbol is drawn, as `looks` in a puzzle file has it.
    pub looks: Vec<&'static str>,
    /// The symbol that stands for an empty place, if one does.
    pub nothing: Option<String>,
    /// The places that hold nothing, or that the picture has filled in: `A1`, or for a line `A1,A2`.
    pub fixed: Vec<String>,
    /// If it has lines: whether they join `cells` or `corners`.
    pub joins: Option<&'static str>,
    /// Which lines it has, as `lines` in a puzzle file says that. Diagonals are the symbols of cells.
    pub lines: Option<&'static str>,
    /// The ends of each place for a line.
    pub edges: Vec<[String; 2]>,
}

impl LayerToFill {
    /// `printed` has the symbol that the picture shows in each site.
    fn new(layer: &Layer, board: &Board, printed: &[Option<Symbol>]) -> Self {
        let (alphabet, lattice) = (&layer.alphabet, layer.lattice());
        let is_first = layer.range.start == 0;
        let diagonals = board.lattice_of(Course::Diagonals).filter(|_| is_first);
        let look = |symbol: Symbol| {
            let look = alphabet.looks.get(symbol.index()).copied();
            name_in(&Emblem::ALL, look.unwrap_or(Emblem::Name))
        };
        let nothing = alphabet.all().filter(|symbol| alphabet.is_nothing(symbol));
        // A 0 that is written out or drawn, as a moon may be, is a symbol like any other.
        let nothing = nothing
            .filter(|symbol| lattice.is_some() || ["blank", "shade"].contains(&look(symbol)));
        let fixed =
            layer.sites().filter(|&site| board.is_hole(site) || printed[site.index()].is_some());
        let edges = lattice.into_iter().flat_map(|lattice| {
            lattice.edges.iter().map(|edge| edge.ends.map(|end| lattice.points.name(end)))
        });
        Self {
            name: layer.name.to_string(),
            is_first,
            symbols: symbols(alphabet),
            looks: alphabet.all().iter().filter(|_| lattice.is_none()).map(look).collect(),
            nothing: nothing
                .only()
                .filter(|_| diagonals.is_none())
                .map(|it| alphabet.name(it).into()),
            fixed: fixed.map(|site| board.name(site).replace('-', ",")).collect(),
            joins: lattice.map(|own| if own.course.joins_cells() { "cells" } else { "corners" }),
            lines: lattice.or(diagonals).map(|own| name_in(&Course::ALL, own.course)),
            edges: edges.collect(),
        }
    }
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
        let alphabet = &board.alphabet;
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
        let printed = self.printed();
        let to_fill = |layer| LayerToFill::new(layer, board, &printed);
        let size = |mark: &Mark| Some((board.name(mark.cell()?), mark.value()?));
        Outline {
            rows: board.shape.rows,
            columns: board.shape.columns,
            symbols: symbols(alphabet),
            attributes: alphabet
                .attributes
                .iter()
                .map(|attribute| attribute.values.clone())
                .collect(),
            layers: board.shown_layers().map(to_fill).collect(),
            holes: board
                .shape
                .cells()
                .filter(|&it| board.is_hole(it))
                .map(|it| board.name(it))
                .collect(),
            has_dominoes: board.pieces().is_some(),
            laid: self.laid_cells().map(|cell| board.name(cell)).collect(),
            has_rectangles: self.has_rectangles(),
            sizes: board.sizes.is_some().then(|| board.marks().iter().filter_map(size).collect()),
            kinds,
            task: self.family.task.clone(),
            rules: crate::draw::rules_in_words(self),
            clues: self.clues.iter().map(|clue| clue.describe(board)).collect(),
        }
    }

    fn laid_cells(&self) -> impl Iterator<Item = Site> {
        let is_piece = |rule: &&Rule| matches!(rule, Rule::Domino(_) | Rule::Single(_));
        self.rules().filter(is_piece).flat_map(|piece| piece.listed().iter().copied())
    }

    fn has_rectangles(&self) -> bool {
        let board = self.board();
        if board.borders().is_none() {
            return false;
        }
        let mut grounder = Grounder::new(board, Allowance::default());
        self.family.rules.iter().any(|entry| match entry.only() {
            Some(Rule::Shapes(shapes)) => shapes.has_only_rectangles(board),
            _ => entry.applications().iter().any(|application| {
                grounder.demands_rectangles(&application.demand).unwrap_or(false)
            }),
        })
    }
}

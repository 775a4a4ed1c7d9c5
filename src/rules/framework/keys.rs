//! How a rule reads its entry in a puzzle file.

use smallvec::SmallVec;

use crate::board::{Alphabet, Board, Cell, Edge, Number, Print, Site, Sites, Symbol, Symbols};
use crate::rules::{Bounds, Rule, Values};
use crate::text::{Node, Parsed, counted, join, quoted};

/// A kind of rule that a puzzle file can name.
pub trait Readable {
    /// The value of `rule`.
    const WORD: &str;
    /// Its keys, apart from those that every entry may have.
    const KEYS: &[&str];
    /// Whether it applies to sites that its entry lists, rather than to the whole board.
    const IS_PLACED: bool = true;
    /// Whether those may be lines.
    const TAKES_LINES: bool = false;
    /// Whether a cell that a line comes back to is listed again.
    const TAKES_REPEATS: bool = false;
    /// Whether it may depend on where the marks are, whatever they say.
    const USES_MARKS: bool = false;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>>;

    /// Adds to the board any layer that the rule needs, before any entry is read.
    fn prepare(_board: &mut Board) -> Result<(), &'static str> {
        Ok(())
    }
}

/// What one rule is about.
#[derive(Default)]
pub struct Selection {
    pub sites: Sites,
    /// If the sites are those of edges: for each, the symbols that draw its line.
    pub drawn: SmallVec<[Symbols; 4]>,
    /// The cell that they were selected from, if that was one.
    pub from: Option<Cell>,
}

impl Selection {
    /// Holes are left out.
    pub fn of_cells(cells: impl IntoIterator<Item = Cell>, board: &Board) -> Self {
        let sites = cells.into_iter().filter(|&cell| !board.is_hole(cell)).collect();
        Self { sites, ..Self::default() }
    }

    pub fn of_edges<'a>(edges: impl IntoIterator<Item = &'a Edge>) -> Self {
        let (sites, drawn) = edges.into_iter().map(|edge| (edge.site, edge.drawn)).unzip();
        Self { sites, drawn, from: None }
    }
}

pub enum Maker<'a> {
    /// Makes a rule on some sites, or says why they do not suit.
    Rule(Box<dyn Fn(Selection) -> Result<Rule, String> + 'a>),
    Formula(Rewrite),
}

/// A formula that says what a word does.
pub struct Rewrite {
    /// In it, `here` is the cells, and `value` the place among them of the one that they are selected from.
    pub formula: String,
    /// What to call it, with `{}` for the cells.
    pub words: String,
    pub bounds: Bounds,
    /// The number of cells that it is about, if that is fixed.
    pub cells: Option<usize>,
}

impl<'a> Maker<'a> {
    pub fn new<R: Into<Rule>>(make: impl Fn(Sites) -> R + 'a) -> Parsed<Self> {
        Self::checking(move |sites| Ok(make(sites)))
    }

    pub fn checking<R: Into<Rule>>(make: impl Fn(Sites) -> Result<R, String> + 'a) -> Parsed<Self> {
        Ok(Self::Rule(Box::new(move |selection| make(selection.sites).map(Into::into))))
    }

    pub fn on_selection<R: Into<Rule>>(make: impl Fn(Selection) -> R + 'a) -> Parsed<Self> {
        Ok(Self::Rule(Box::new(move |selection| Ok(make(selection).into()))))
    }

    /// For a rule that is about exactly `N` sites.
    pub fn exactly<const N: usize, R: Into<Rule>>(
        make: impl Fn([Site; N]) -> Result<R, String> + 'a,
    ) -> Parsed<Self> {
        Self::checking(move |sites| match sites[..].try_into() {
            Ok(sites) => make(sites),
            Err(_) => {
                Err(format!("this rule is about {}, not {}", counted(N, "cell"), sites.len()))
            }
        })
    }
}

/// An entry, and what its keys refer to.
#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub node: &'a Node,
    pub board: &'a Board,
    /// The symbols of the sites that it applies to.
    pub alphabet: &'a Alphabet,
    pub is_on_lines: bool,
    pub values: &'a Values<'a>,
}

impl Keys<'_> {
    pub fn flag(&self, key: &str) -> Parsed<bool> {
        self.node.get(key).map_or(Ok(false), Node::flag)
    }

    pub fn integer(&self, node: &Node) -> Parsed<i64> {
        self.values.integer(node)
    }

    /// A list in which `"?"` is any number, or `"value"` for all the numbers of the clue.
    pub fn numbers(&self, key: &str) -> Parsed<Vec<Number>> {
        let list = self.node.require(key)?;
        if let (Ok("value"), Some(Print::Numbers(numbers))) = (list.text(), self.values.print) {
            self.values.is_asked.set(true);
            return Ok(numbers.to_vec());
        }
        let number = |item: &Node| match item.text() {
            Ok("?") => Ok(None),
            _ => self.integer(item).map(Some),
        };
        list.items().iter().map(number).collect()
    }

    /// The symbols that such a list of numbers names. One that is `?` is left out.
    pub fn numbered(&self, key: &str) -> Parsed<Vec<Symbol>> {
        let (list, numbers) = (self.node.require(key)?, self.numbers(key)?);
        if numbers.iter().all(Option::is_none) {
            self.values.is_lacking.set(true);
        }
        let symbol = |number: i64| self.alphabet.symbol(&number.to_string());
        let symbols = numbers.into_iter().flatten().map(symbol).collect::<Result<_, _>>();
        symbols.map_err(|why| list.span.complain(why))
    }

    /// The same as [`symbols`](Self::symbols), for a key that may be left out.
    pub fn symbols_if_any(&self, key: &str) -> Parsed<Option<Symbols>> {
        self.node.get(key).map(|_| self.symbols(key)).transpose()
    }

    /// A complaint about the entry's choice of rule.
    pub fn refuse<T>(&self, message: &str) -> Parsed<T> {
        Err(self.node.require("rule")?.error(message))
    }

    pub fn symbol(&self, node: &Node) -> Parsed<Symbol> {
        self.alphabet.symbol(&node.word()?).map_err(|why| node.span.complain(why))
    }

    /// The symbols that a list of codes stands for, of which there is at least one.
    pub fn symbols(&self, key: &str) -> Parsed<Symbols> {
        let list = self.node.require(key)?;
        if matches!((list.text(), self.values.print), (Ok("value"), Some(_))) {
            return Ok(self.numbered(key)?.into_iter().collect());
        }
        let mut symbols = Symbols::EMPTY;
        for item in list.items() {
            symbols |=
                self.alphabet.matching(&item.word()?).map_err(|why| item.span.complain(why))?;
        }
        if symbols.is_empty() {
            Err(list.error("expected at least one symbol"))
        } else {
            Ok(symbols)
        }
    }

    /// Fails unless the symbols can be calculated with.
    pub fn need_numbers(&self) -> Parsed<()> {
        if !self.alphabet.is_numeric() {
            return self.refuse("this rule needs symbols that are whole numbers");
        }
        Ok(())
    }
}

/// Symbols as a TOML list.
pub fn write_symbols(alphabet: &Alphabet, symbols: impl IntoIterator<Item = Symbol>) -> String {
    let written = |name: &str| if alphabet.is_numeric() { name.to_owned() } else { quoted(name) };
    format!("[{}]", join(symbols.into_iter().map(|symbol| written(alphabet.name(symbol))), ", "))
}

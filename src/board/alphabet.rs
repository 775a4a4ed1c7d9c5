//! The symbols that cells may hold: their names, their values and their attributes.

use super::Emblem;
use super::set::{Member, Set};
use crate::text::{Complaint, clip, columns, harmless, join, listing, quote, unknown};

/// A symbol, by its place in the alphabet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u8);

pub type Symbols = Set<Symbol, u128>;

/// Those of an alphabet of at most [`SYMBOLS`](crate::limits::SYMBOLS). The innermost loops
/// of houses and tilings work on these, which take half the instructions.
pub type FewSymbols = Set<Symbol, u64>;

impl Symbol {
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Member for Symbol {
    fn bit(self) -> u32 {
        self.0.into()
    }

    fn from_bit(bit: u32) -> Self {
        Self(bit as u8)
    }
}

/// One way in which symbols differ, such as shape.
#[derive(Debug, Clone, PartialEq)]
pub struct Attribute {
    pub name: String,
    /// The letter of each value, and its word.
    pub values: Vec<(char, String)>,
}

/// From 1 to 128 symbols.
#[derive(Debug, Clone, PartialEq)]
pub struct Alphabet {
    names: Vec<String>,
    /// The number that each symbol is, if all are whole numbers.
    values: Option<Vec<i64>>,
    /// What each symbol comes to in a formula: its number, or else its place from 1, unless its
    /// layer says otherwise.
    pub worths: Vec<i64>,
    /// How each symbol is drawn. Empty if its layer does not say.
    pub looks: Vec<Emblem>,
    /// The names, if each is one byte.
    bytes: Option<Vec<u8>>,
    pub attributes: Vec<Attribute>,
    /// What a cell with each symbol is called, such as "shaded cell". Empty if names will do.
    pub nouns: Vec<String>,
}

impl Alphabet {
    pub fn new(names: Vec<String>) -> Self {
        let value = |name: &String| name.parse().ok().filter(|n: &i64| n.to_string() == *name);
        let bytes = names.iter().all(|name| name.len() == 1).then(|| names.concat().into_bytes());
        let (attributes, nouns, looks) = Default::default();
        let values: Option<Vec<i64>> = names.iter().map(value).collect();
        let worths = values.clone().unwrap_or_else(|| (1..=names.len() as i64).collect());
        Self { values, worths, looks, bytes, names, attributes, nouns }
    }

    /// The whole numbers from `low` to `high`.
    pub fn numbers(low: i64, high: i64) -> Self {
        Self::new((low..=high).map(|number| number.to_string()).collect())
    }

    /// Every combination of the attributes, the last varying fastest.
    pub fn combining(attributes: Vec<Attribute>) -> Self {
        let names = attributes.iter().fold(vec![String::new()], |stems, attribute| {
            let letters = || attribute.values.iter().map(|(letter, _)| letter);
            stems.iter().flat_map(|stem| letters().map(move |l| format!("{stem}{l}"))).collect()
        });
        Self { attributes, ..Self::new(names) }
    }

    pub fn size(&self) -> usize {
        self.names.len()
    }

    pub fn all(&self) -> Symbols {
        Set::from_bits(u128::MAX >> (128 - self.size()))
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[symbol.index()]
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }

    /// The number of characters in the longest name.
    pub fn width(&self) -> usize {
        self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0)
    }

    /// The columns of a terminal that the widest name takes.
    pub fn columns(&self) -> usize {
        self.names.iter().map(|name| columns(name)).max().unwrap_or(0)
    }

    pub fn is_numeric(&self) -> bool {
        self.values.is_some()
    }

    /// What a symbol is worth in arithmetic, wide enough that sums cannot overflow.
    pub fn value(&self, symbol: Symbol) -> i128 {
        self.values.as_ref().map_or(0, |values| values[symbol.index()].into())
    }

    pub fn worth(&self, symbol: Symbol) -> i64 {
        self.worths[symbol.index()]
    }

    /// Whether a site with this symbol is empty. Format 1 says so by the name `-`.
    pub fn is_nothing(&self, symbol: Symbol) -> bool {
        self.size() == 1
            || self.worth(symbol) == 0
            || self.worth(symbol) > 0 && self.name(symbol) == "-"
    }

    /// Whether a symbol is drawn as nothing.
    pub fn is_blank(&self, symbol: Symbol) -> bool {
        self.looks.get(symbol.index()) == Some(&Emblem::Nothing)
    }

    /// What a cell holds in which a player has put nothing, if it can stay so.
    pub fn empty(&self) -> Option<Symbol> {
        // A white stone or a minus pole is written `-` too, and has to be placed.
        let is_figure = |it: &Symbol| self.looks.get(it.index()).is_some_and(|it| it.is_figure());
        let dash = self.find("-").filter(|dash| !is_figure(dash));
        self.all().filter(|symbol| self.is_blank(symbol)).only().or(dash)
    }

    /// The first and last of symbols that count up one by one.
    pub fn range(&self) -> Option<(i64, i64)> {
        let values = self.values.as_ref()?;
        let counts_up = values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        counts_up.then_some((*values.first()?, *values.last()?))
    }

    /// The symbol with this name. Case is free where it tells no two symbols apart.
    pub fn find(&self, word: &str) -> Option<Symbol> {
        let exact = self.all().iter().find(|&symbol| self.name(symbol) == word);
        let is_alike = |symbol| harmless(self.name(symbol)).eq_ignore_ascii_case(word);
        exact.or_else(|| self.all().filter(is_alike).only())
    }

    pub fn symbol(&self, word: &str) -> Result<Symbol, Complaint> {
        self.find(word).ok_or_else(|| self.unknown(word))
    }

    /// The symbols that a code stands for. `_` is any symbol, or any value of one attribute.
    pub fn matching(&self, code: &str) -> Result<Symbols, Complaint> {
        if code == "_" {
            return Ok(self.all());
        }
        if self.attributes.is_empty() {
            return self.symbol(code).map(Set::of);
        }
        let mut letters = code.chars();
        let mut symbols = self.all();
        let mut stride = self.size();
        for Attribute { values, .. } in &self.attributes {
            stride /= values.len();
            let letter = letters.next().ok_or_else(|| self.unknown(code))?;
            if letter != '_' {
                let exact = values.iter().position(|value| value.0 == letter);
                let alike = || values.iter().position(|v| v.0.eq_ignore_ascii_case(&letter));
                let value = exact.or_else(alike).ok_or_else(|| self.unknown(code))?;
                symbols = symbols.filter(|s| s.index() / stride % values.len() == value);
            }
        }
        letters.next().map_or(Ok(symbols), |_| Err(self.unknown(code)))
    }

    /// The narrowest code that covers `symbols`: the inverse of [`matching`](Self::matching).
    pub fn code(&self, symbols: Symbols) -> String {
        let mut names = symbols.iter().map(|symbol| self.name(symbol));
        let first = names.next().unwrap_or("_");
        if self.attributes.is_empty() {
            return names.next().map_or(first, |_| "_").to_owned();
        }
        let shared = |(at, letter)| match names.clone().all(|n| n.chars().nth(at) == Some(letter)) {
            true => letter,
            false => '_',
        };
        first.chars().enumerate().map(shared).collect()
    }

    /// "1, 3 or 5".
    pub fn alternatives(&self, symbols: Symbols) -> String {
        listing(symbols.iter().map(|symbol| self.name(symbol)), "or")
    }

    /// What a cell with one of `symbols` is called: "lamp", or "cell with 1 or 2".
    pub fn noun(&self, symbols: Symbols, is_plural: bool) -> String {
        let ending = if is_plural { "s" } else { "" };
        if self.nouns.is_empty() {
            return format!("cell{ending} with {}", self.alternatives(symbols));
        }
        listing(symbols.iter().map(|symbol| self.nouns[symbol.index()].clone() + ending), "or")
    }

    fn unknown(&self, word: &str) -> Complaint {
        if !self.attributes.is_empty() {
            let letters = |a: &Attribute| listing(a.values.iter().map(|value| value.0), "or");
            let parts = self.attributes.iter().map(|a| format!("{} ({})", a.name, letters(a)));
            let remark = format!("expected {}", clip(&join(parts, ", then "), 200));
            return (format!("unknown code {}", quote(word)), remark);
        }
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let (message, remark) = unknown("symbol", word, &names);
        (message, self.range().map_or(remark, |(low, high)| format!("expected {low} to {high}")))
    }
}

//! The keys of a link, a row each.

/// What an item of a key's list has.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The key is just `true`.
    Flag,
    /// The key is a word in the list `negative`.
    Negative,
    Lines,
    Cells,
    Cell,
    /// Two cells, and the letter that names the clue.
    Letter,
    Arrow,
    Quadruple,
    Clone,
    /// A cell outside, which faces a row or column, or a diagonal.
    Outside,
    Diagonal,
}

/// The drawing that stands for a key which the sites do not draw themselves.
#[derive(Clone, Copy)]
pub enum Twin {
    None,
    /// A colour and a width, and perhaps a figure on the first cell or on both ends.
    Line(&'static str, f64, Ends),
    Cage(&'static str),
    /// A character round the number.
    Frame(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Bare,
    Bulb,
    Circles,
    Diamonds,
}

pub struct Key {
    pub key: &'static str,
    pub clue: &'static str,
    pub form: Form,
    /// The `fromConstraint` of its twin.
    pub tag: &'static str,
    pub twin: Twin,
}

const fn key(key: &'static str, clue: &'static str, form: Form) -> Key {
    Key { key, clue, form, tag: "", twin: Twin::None }
}

impl Key {
    const fn twin(self, tag: &'static str, twin: Twin) -> Self {
        Self { tag, twin, ..self }
    }

    const fn line(self, tag: &'static str, colour: &'static str, width: f64) -> Self {
        self.twin(tag, Twin::Line(colour, width, Ends::Bare))
    }
}

use Form::*;

/// Of the rows for one key, the first is the one that is read.
#[rustfmt::skip]
pub static KEYS: [Key; 43] = [
    key("diagonal+", "rising diagonal", Flag),
    key("diagonal-", "falling diagonal", Flag),
    key("antiknight", "anti-knight", Flag),
    key("antiking", "anti-king", Flag),
    key("disjointgroups", "disjoint groups", Flag),
    key("nonconsecutive", "non-consecutive", Flag),
    key("ratio", "all black dots are given", Negative),
    key("xv", "all Xs and Vs are given", Negative),
    key("difference", "white dot", Cells),
    key("ratio", "black dot", Cells),
    key("xv", "X", Letter),
    key("xv", "V", Letter),
    key("killercage", "cage", Cells),
    key("extraregion", "extra region", Cells),
    key("arrow", "arrow", Arrow),
    key("arrow", "pill", Arrow),
    key("thermometer", "thermometer", Lines),
    key("palindrome", "palindrome", Lines),
    key("betweenline", "between", Lines),
    key("odd", "odd", Cell),
    key("even", "even", Cell),
    key("minimum", "minimum", Cell),
    key("maximum", "maximum", Cell),
    key("quadruple", "quadruple", Quadruple),
    key("clone", "clone", Clone),
    key("littlekillersum", "little killer", Diagonal),
    key("sandwichsum", "sandwich", Outside),
    key("renban", "renban", Lines).line("Renban", "#F067F0", 0.25),
    key("nabner", "nabner", Lines).line("Nabner", "#C9C883", 0.25),
    key("whispers", "whisper", Lines).line("German Whispers", "#67F067", 0.1875),
    key("whispers", "dutch whisper", Lines).line("Dutch Whispers", "#FF9A00", 0.1875),
    key("regionsumline", "region sum", Lines).line("Region Sum Line", "#2ECBFF", 0.15625),
    key("entropicline", "entropic", Lines).line("Entropic Line", "#FFCCAA", 0.15625),
    key("modularline", "modular", Lines).line("Modular Line", "#33BBBB", 0.15625),
    key("zipperline", "zipper", Lines).line("Zipper Line", "#cdb1ec", 0.15625),
    key("doublearrow", "double arrow", Lines).twin("Double Arrow", Twin::Line("#C54B8B", 0.15, Ends::Circles)),
    key("slowthermometer", "slow thermometer", Lines).twin("Slow Thermometer", Twin::Line("#6495ED", 0.3, Ends::Bulb)),
    key("lockout", "lockout", Lines).twin("Lockout", Twin::Line("#AABEEF", 0.15, Ends::Diamonds)),
    key("xsum", "x-sum", Outside).twin("X Sum", Twin::Frame("\u{25ef}")),
    key("skyscraper", "skyscraper", Outside).twin("Skyscraper", Twin::Frame("\u{25af}")),
    key("rowindexer", "row indexer", Cells).twin("Row Indexer", Twin::Cage("#7CC77C")),
    key("columnindexer", "column indexer", Cells).twin("Column Indexer", Twin::Cage("#C77C7C")),
    key("boxindexer", "box indexer", Cells).twin("Box Indexer", Twin::Cage("#7C7CC7")),
];

/// The keys that are only drawings, and those that have no bearing on the answer or are read apart.
pub const DRAWINGS: [&str; 5] = ["line", "text", "circle", "rectangle", "cage"];
pub const OTHERS: [&str; 15] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "metadata",
    "fogofwar",
    "foglight",
    "triggereffect",
];

pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

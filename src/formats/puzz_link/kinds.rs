//! The kinds of puzz.link, a row each.

use super::code::Code::{self, *};
use crate::board::Side::{self, *};

/// A part of an address's body, by what its slots are.
#[derive(Clone, Copy)]
pub enum Part {
    Marks(Code),
    /// The symbols of cells, which are numbers or the words of the code.
    Givens(Code),
    Corners(Code),
    /// Walls that make regions, and walls that are just walls.
    Regions,
    Walls,
    /// A number for each region.
    Rooms,
    Outside(&'static [Side]),
    /// A list of numbers for each column and row.
    Runs,
    /// Blocks with sums, on a board that has one more row and column than the address says.
    Sums,
    /// A named clue on the side between two cells.
    Dots(Code),
    Parameter(&'static str),
}

use Part::*;

pub struct Genre {
    /// The first is the one that is written.
    pub ids: &'static [&'static str],
    pub family: &'static str,
    pub parts: &'static [Part],
    /// The flags that change its rules.
    pub refused: &'static str,
    /// A mark that means another: what the site has, and what the family has for it.
    pub synonym: Option<[&'static str; 2]>,
    /// Whether the flag `d` writes its regions as a character for each cell.
    pub has_old_regions: bool,
}

const fn kind(ids: &'static [&'static str], family: &'static str, parts: &'static [Part]) -> Genre {
    Genre { ids, family, parts, refused: "", synonym: None, has_old_regions: false }
}

impl Genre {
    const fn refusing(self, refused: &'static str) -> Self {
        Self { refused, ..self }
    }

    const fn reading(self, theirs: &'static str, ours: &'static str) -> Self {
        Self { synonym: Some([theirs, ours]), ..self }
    }
}

#[rustfmt::skip]
pub static KINDS: [Genre; 30] = [
    kind(&["akari", "lightup", "bijutsukan"], "akari", &[Marks(Pack)]).reading("?", "#"),
    kind(&["aqre"], "aqre", &[Regions, Rooms]).refusing("b"),
    kind(&["cave", "bag", "corral"], "cave", &[Marks(Hex)]),
    kind(&["country"], "country-road", &[Regions, Rooms]).refusing("e").reading("0", "?"),
    kind(&["creek"], "creek", &[Corners(Pack)]),
    kind(&["fillomino", "fillomino01"], "fillomino", &[Marks(Hex), Walls]).refusing("t"),
    kind(&["gokigen"], "slant", &[Corners(Pack)]),
    kind(&["hashi", "hashikake", "bridges"], "hashi", &[Marks(Hex)]),
    kind(&["heyawake", "heyawacky"], "heyawake", &[Regions, Rooms]),
    kind(&["hitori"], "hitori", &[Marks(Base36)]).reading("0", "?"),
    kind(&["kakuro"], "kakuro", &[Sums]),
    kind(&["kropki"], "kropki", &[Dots(Thirds(["white dot", "black dot"]))]),
    kind(&["kurodoko"], "kurodoko", &[Marks(Hex)]),
    Genre { has_old_regions: true, ..kind(&["lits"], "lits", &[Regions]) },
    kind(&["mashu", "masyu", "pearl"], "masyu", &[Marks(Thirds(["w", "b"]))]).refusing("f"),
    kind(&["mines"], "minesweeper", &[Marks(Hex)]),
    kind(&["nonogram"], "nonogram", &[Runs]),
    kind(&["norinori"], "norinori", &[Regions]),
    kind(&["nurikabe"], "nurikabe", &[Marks(Hex)]),
    kind(&["nurimisaki"], "nurimisaki", &[Marks(Hex)]),
    kind(&["shikaku"], "shikaku", &[Marks(Hex)]).reading("0", "?"),
    kind(&["simpleloop"], "simple-loop", &[Marks(Bits)]),
    kind(&["skyscrapers", "skyscraper", "building"], "skyscrapers", &[Outside(&[Up, Down, Left, Right]), Givens(Hex)]),
    kind(&["slither", "slitherlink"], "slitherlink", &[Marks(Pack)]).refusing("f"),
    kind(&["starbattle"], "star-battle", &[Parameter("stars"), Regions]),
    kind(&["sudoku"], "sudoku", &[Givens(Hex)]),
    kind(&["tapa"], "tapa", &[Marks(Lists)]),
    kind(&["tents"], "tents", &[Outside(&[Up, Left]), Marks(Trees)]),
    kind(&["yajilin", "yajirin"], "yajilin", &[Marks(Arrows)]).refusing("o"),
    kind(&["yinyang"], "yin-yang", &[Givens(Thirds(["-", "#"]))]),
];

/// `_edit` and `_play` only pick a screen.
pub fn find(id: &str) -> Option<&'static Genre> {
    let id = id.strip_suffix("_edit").or(id.strip_suffix("_play")).unwrap_or(id);
    KINDS.iter().find(|kind| kind.ids.iter().any(|own| own.eq_ignore_ascii_case(id)))
}

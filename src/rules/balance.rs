//! The `balance` rule: some cells fall into parts that all have the same sum.

use super::{Constraint, Keys, Maker, Manner, Readable};
use crate::board::{Alphabet, Board, Domains, Site, Sites, Solution, Symbol};
use crate::encoder::{Automaton, Diagram, Encoder};
use crate::text::{Parsed, join, listing};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Balance {
    /// A cell may be there twice, and then counts twice.
    pub sites: Sites,
    parts: Box<[Sites]>,
    /// Whether the first part is the digits of one number, as in the pill of an arrow.
    starts_with_number: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Split {
    FirstAndRest,
    EndsAndRest,
    Mirrored,
    Boxes,
}

const SPLITS: [(&str, Split); 4] = [
    ("first and rest", Split::FirstAndRest),
    ("ends and rest", Split::EndsAndRest),
    ("mirrored", Split::Mirrored),
    ("boxes", Split::Boxes),
];

impl Balance {
    /// The cells after the first `digits` add up to the number that those spell.
    pub fn arrow(sites: Sites, digits: usize) -> Self {
        let parts = [sites[..digits].into(), sites[digits..].into()].into();
        Self { sites, parts, starts_with_number: digits > 1 }
    }

    fn new(sites: Sites, split: Split, digits: usize, board: &Board) -> Result<Self, String> {
        let length = sites.len();
        let parts: Box<[Sites]> = match split {
            Split::FirstAndRest if length > digits => return Ok(Self::arrow(sites, digits)),
            Split::EndsAndRest if length > 2 => {
                [[sites[0], sites[length - 1]][..].into(), sites[1..length - 1].into()].into()
            }
            Split::FirstAndRest | Split::EndsAndRest => return Err("this needs more cells".into()),
            Split::Mirrored => {
                let pair = |at: usize| [sites[at], sites[length - 1 - at]][..].into();
                let middle = (length % 2 == 1).then(|| [sites[length / 2]][..].into());
                (0..length / 2).map(pair).chain(middle).collect()
            }
            Split::Boxes => {
                let boxes = board.boxes_or_regions()?;
                let mut cells = sites.clone();
                cells.retain(|cell| boxes.of_cell[*cell].is_some());
                let pieces = cells.chunk_by(|&a, &b| boxes.of_cell[a] == boxes.of_cell[b]);
                pieces.map(Sites::from_slice).collect()
            }
        };
        Ok(Self { sites, parts, starts_with_number: false })
    }

    /// Each other part is weighed against the number, or else against the shortest.
    fn weighings<'a>(
        &'a self,
        alphabet: &'a Alphabet,
    ) -> impl Iterator<Item = (Scales<'a>, Sites)> {
        let places = 0..self.parts.len();
        let shortest = places.clone().min_by_key(|&place| self.parts[place].len());
        let standard = if self.starts_with_number { 0 } else { shortest.unwrap_or(0) };
        places.filter(move |&place| place != standard).map(move |place| {
            let (left, right) = (&self.parts[standard], &self.parts[place]);
            let scales = Scales { alphabet, left: left.len(), is_number: self.starts_with_number };
            (scales, left.iter().chain(right).copied().collect())
        })
    }
}

impl Readable for Balance {
    const WORD: &str = "balance";
    const KEYS: &[&str] = &["parts", "digits"];
    const TAKES_REPEATS: bool = true;

    fn read<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
        const MOST_DIGITS: i64 = 4;
        keys.need_numbers()?;
        let (board, split) = (keys.board, keys.node.require("parts")?.choice("split", &SPLITS)?);
        let mut digits = 1;
        if let Some(node) = keys.node.get("digits") {
            digits = keys.integer(node)?;
            let has_negatives = board.alphabet.all().iter().any(|s| board.alphabet.value(s) < 0);
            if split != Split::FirstAndRest || has_negatives {
                return Err(node.error("this needs \"first and rest\", and no negative symbol"));
            } else if !(1..=MOST_DIGITS).contains(&digits) {
                return Err(node.error(format!("a number has 1 to {MOST_DIGITS} cells")));
            }
        }
        Maker::checking(move |sites| Self::new(sites, split, digits as usize, board))
    }
}

impl Constraint for Balance {
    fn sites(&self) -> &[Site] {
        &self.sites
    }

    fn manner(&self) -> Manner {
        Manner::ARITHMETIC
    }

    fn describe(&self, board: &Board, place: &str) -> String {
        match &self.parts[..] {
            [number, rest] if self.starts_with_number => {
                format!("{} add up to the number in {}", board.place(rest), board.place(number))
            }
            [] | [_] => format!("any sum in {place}"),
            parts => format!("one sum in {}", listing(parts.iter().map(|p| board.place(p)), "and")),
        }
    }

    fn holds(&self, solution: &Solution) -> Result<(), String> {
        let values = |part: &Sites| part.iter().map(|&c| solution.value_at(c)).collect::<Vec<_>>();
        let mut sums: Vec<i128> = self.parts.iter().map(|part| values(part).iter().sum()).collect();
        if self.starts_with_number {
            sums[0] = join(values(&self.parts[0]), "").parse().unwrap_or(i128::MAX);
        }
        match sums.iter().find(|&&sum| sum != sums[0]) {
            Some(other) => Err(format!("has {} against {other}", sums[0])),
            None => Ok(()),
        }
    }

    /// For each two parts that are weighed, the decision diagram whose state is their difference.
    fn lower(&self, encoder: &mut Encoder) {
        for (scales, cells) in self.weighings(&encoder.board.alphabet) {
            Diagram::lower(&scales, &cells, encoder);
        }
    }

    fn narrow(&self, domains: &mut Domains) {
        for (scales, cells) in self.weighings(&domains.board.alphabet) {
            Diagram::narrow(&scales, &cells, domains);
        }
    }
}

/// Adds up the `left` cells, or reads them as a number, and takes the others away.
struct Scales<'a> {
    alphabet: &'a Alphabet,
    left: usize,
    is_number: bool,
}

impl Automaton for Scales<'_> {
    type State = i128;

    fn start(&self) -> i128 {
        0
    }

    fn step(&self, total: i128, position: usize, symbol: Symbol) -> Option<i128> {
        let value = self.alphabet.value(symbol);
        if position >= self.left {
            Some(total - value)
        } else if self.is_number {
            let shift = 10_i128.pow(value.checked_ilog10().unwrap_or(0) + 1);
            total.checked_mul(shift)?.checked_add(value)
        } else {
            Some(total + value)
        }
    }

    fn accepts(&self, total: i128) -> bool {
        total == 0
    }
}

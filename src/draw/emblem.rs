//! The symbols that have a customary picture.

use crate::board::{Board, Course, Symbol};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Emblem {
    /// The cell stays as it is, or its lines tell all.
    Nothing,
    Shade,
    Star,
    Lamp,
    Mine,
    Tent,
    BlackStone,
    WhiteStone,
}

const NOUNS: [(&str, Emblem); 6] = [
    ("star", Emblem::Star),
    ("lamp", Emblem::Lamp),
    ("mine", Emblem::Mine),
    ("tent", Emblem::Tent),
    ("black stone", Emblem::BlackStone),
    ("white stone", Emblem::WhiteStone),
];

impl Emblem {
    /// By its noun, or else by its name if `-` is a symbol too.
    pub fn of(symbol: Symbol, board: &Board) -> Option<Self> {
        let alphabet = &board.alphabet;
        let noun = alphabet.nouns.get(symbol.index()).map(String::as_str);
        if let Some(&(_, emblem)) = NOUNS.iter().find(|&&(known, _)| Some(known) == noun) {
            return Some(emblem);
        }
        match alphabet.name(symbol) {
            "/" | "\\" if board.lattice_of(Course::Diagonals).is_some() => Some(Self::Nothing),
            _ if alphabet.size() == 1 && board.lattice.is_some() => Some(Self::Nothing),
            _ if alphabet.find("-").is_none() => None,
            "+" if board.lattice.is_some() => Some(Self::Nothing),
            "-" => Some(Self::Nothing),
            "#" => Some(Self::Shade),
            "*" => Some(Self::Star),
            _ => None,
        }
    }
}

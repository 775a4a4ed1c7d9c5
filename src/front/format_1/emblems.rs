//! How format 1 states the looks of its symbols: by their nouns, and else by their names.

use crate::board::{Board, Course, Emblem, Symbol};

const NOUNS: [(&str, Emblem); 6] = [
    ("star", Emblem::Star),
    ("lamp", Emblem::Lamp),
    ("mine", Emblem::Mine),
    ("tent", Emblem::Tent),
    ("black stone", Emblem::BlackStone),
    ("white stone", Emblem::WhiteStone),
];

/// Gives looks to the first layer of a board that has its lines, unless it has some.
pub fn add(board: &mut Board) {
    if board.alphabet.looks.is_empty() {
        let looks: Vec<Emblem> = board.alphabet.all().iter().map(|s| look(s, board)).collect();
        (board.layers[0].alphabet.looks, board.alphabet.looks) = (looks.clone(), looks);
    }
}

/// Most names count only if `-` is a symbol too.
fn look(symbol: Symbol, board: &Board) -> Emblem {
    let alphabet = &board.alphabet;
    let noun = alphabet.nouns.get(symbol.index()).map(String::as_str);
    if let Some(&(_, emblem)) = NOUNS.iter().find(|&&(known, _)| Some(known) == noun) {
        return emblem;
    }
    match alphabet.name(symbol) {
        "/" | "\\" if board.lattice_of(Course::Diagonals).is_some() => Emblem::Nothing,
        _ if alphabet.size() == 1 && board.lattice.is_some() => Emblem::Nothing,
        _ if alphabet.find("-").is_none() => Emblem::Name,
        "+" if board.lattice.is_some() => Emblem::Nothing,
        "-" => Emblem::Nothing,
        "#" => Emblem::Shade,
        "*" => Emblem::Star,
        _ => Emblem::Name,
    }
}

//! A stretch between two symbols, in a list without repeats, as solvers of sandwiches see it: by the
//! sets of symbols that could fill it.

use super::Bounds;
use crate::board::{Alphabet, Site, Symbol, Symbols};
use crate::cnf::Lit;
use crate::encoder::Encoder;

/// With more symbols, the sets are too many to list.
const MOST_SYMBOLS: usize = 12;

/// The sets of symbols, apart from the two `ends`, whose sum fits.
pub fn fillings(alphabet: &Alphabet, ends: [Symbol; 2], bounds: &Bounds) -> Option<Vec<Symbols>> {
    if alphabet.size() > MOST_SYMBOLS {
        return None;
    }
    let mut sets = vec![Symbols::EMPTY];
    for symbol in alphabet.all() - Symbols::from_iter(ends) {
        sets.extend(sets.clone().into_iter().map(|set| set | Symbols::of(symbol)));
    }
    sets.retain(|set| bounds.allow(set.iter().map(|symbol| alphabet.value(symbol)).sum()));
    Some(sets)
}

/// One of the `sets` is chosen. A symbol is in it exactly if its cell lies between the ends, and its
/// size is how far apart those are.
pub fn lower(cells: &[Site], ends: [Symbol; 2], sets: &[Symbols], encoder: &mut Encoder) {
    let legend = encoder.legend;
    let places = |symbol| cells.iter().map(move |&cell| legend.holds(cell, symbol));
    let choices: Vec<Lit> = sets.iter().map(|_| encoder.cnf.variable()).collect();
    let chosen = |test: &dyn Fn(Symbols) -> bool| -> Vec<Lit> {
        sets.iter()
            .zip(&choices)
            .filter(|(set, _)| test(**set))
            .map(|(_, choice)| *choice)
            .collect()
    };
    encoder.clause(choices.iter().copied());

    let (mut inside, mut is_open) = (Vec::new(), Lit::FALSE);
    for &cell in cells {
        let is_end = encoder.is_among(cell, ends.into_iter().collect());
        inside.push(encoder.all_of([is_open, !is_end]));
        is_open = encoder.either(is_open, is_end);
    }
    for symbol in encoder.board.alphabet.all() - Symbols::from_iter(ends) {
        let is_used = encoder.any_of(chosen(&|set| set.contains(symbol)));
        let others = chosen(&|set| !set.contains(symbol));
        others.iter().for_each(|&other| encoder.implies(other, [!is_used]));
        encoder.implies(!is_used, others);
        encoder.implies(is_used, places(symbol));
        for (place, &is_inside) in places(symbol).zip(&inside) {
            encoder.equals(place, &[is_used], &[is_inside]);
        }
    }

    let sizes: Vec<Lit> =
        (0..cells.len()).map(|size| encoder.any_of(chosen(&|set| set.len() == size))).collect();
    for [one, other] in [ends, [ends[1], ends[0]]] {
        encoder.clause(places(one));
        let other_at = |at: Option<usize>| Some(legend.holds(*cells.get(at?)?, other));
        for (at, is_here) in places(one).enumerate() {
            for (size, &has_size) in sizes.iter().enumerate() {
                let partners = [at.checked_sub(size + 1), Some(at + size + 1)].map(other_at);
                let partners = partners.into_iter().flatten();
                encoder.clause(partners.clone().chain([!is_here, !has_size]));
                partners.for_each(|partner| encoder.clause([!is_here, !partner, has_size]));
            }
        }
    }
}

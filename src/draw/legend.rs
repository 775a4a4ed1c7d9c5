//! The words under a picture: what the board may hold, and the rules that are not drawn.

use super::Figure;
use crate::board::{Alphabet, Attribute, Course, Emblem, Layer};
use crate::puzzle::{ClueKind, Entry, Puzzle};
use crate::text::{join, listing};

impl Figure<'_> {
    /// What the board may hold, in words, unless the rules name that or there is no choice. Of
    /// several layers, each has its name and what `shown_as` says of it.
    pub(super) fn key(&self, shown_as: impl Fn(&Layer) -> Option<String>) -> Vec<String> {
        let board = self.board;
        if !board.has_further_layers() {
            let is_blank = board.alphabet.size() == 1 && board.lattice.is_some();
            let is_told = is_blank || !board.alphabet.nouns.is_empty();
            return if is_told { Vec::new() } else { vec![contents(&board.layers[0])] };
        }
        let sentence = |layer: &Layer| match shown_as(layer) {
            Some(look) => format!("{} ({look}): {}", layer.name, contents(layer)),
            None => format!("{}: {}", layer.name, contents(layer)),
        };
        board.shown_layers().map(sentence).collect()
    }

    /// The rules in words: all that is not drawn, and then what each kind of mark means.
    pub(super) fn legend(&self, is_drawn: impl Fn(&Entry) -> bool) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut kinds: Vec<&ClueKind> = self.marks.iter().map(|&(_, kind)| kind).collect();
        let is_idle = |entry: &Entry| {
            entry.is_implied() || entry.rules().is_empty() && entry.mark().is_none()
        };
        for entry in self.rest.iter().filter(|entry| !is_drawn(entry) && !is_idle(entry)) {
            let words = entry.describe(self.board);
            match entry.mark() {
                Some((mark, kind)) if mark.is_everywhere() && kind.says.is_some() => {
                    kinds.push(kind)
                }
                mark => {
                    sentences.push(words);
                    kinds.extend(mark.map(|(_, kind)| kind));
                }
            }
        }
        let told = sentences.len();
        for says in kinds.into_iter().filter_map(|kind| kind.says.as_ref()) {
            if !sentences[told..].contains(says) {
                sentences.push(says.clone());
            }
        }
        sentences
    }
}

/// The rules for someone who has the clues as data: the legend of a picture that shows all it can.
pub fn rules_without_picture(puzzle: &Puzzle) -> Vec<String> {
    let figure = Figure::new(puzzle, None, |mark, _| !mark.is_everywhere());
    [figure.key(|_| None), figure.legend(|_| false)].concat()
}

/// What the sites of a layer hold, in words.
fn contents(layer: &Layer) -> String {
    let alphabet = &layer.alphabet;
    if let Some(lattice) = layer.lattice() {
        let lines = if alphabet.size() > 2 { "single or double lines" } else { "lines" };
        return match lattice.course {
            Course::Cells => format!("{lines} join neighbouring cells"),
            Course::Marks => format!("{lines} join marks"),
            Course::Borders => "borders divide the board into areas".into(),
            Course::Corners | Course::Diagonals => format!("{lines} join corners"),
        };
    }
    let values = |attribute: &Attribute| {
        listing(attribute.values.iter().map(|(letter, word)| format!("{word} ({letter})")), "or")
    };
    match alphabet.range() {
        _ if layer.is_yes_or_no() => format!("each cell is {} or not", layer.name),
        _ if !alphabet.nouns.is_empty() => alphabet.noun(alphabet.all(), false),
        _ if !alphabet.attributes.is_empty() => {
            format!("each cell is {}", join(alphabet.attributes.iter().map(values), ", and "))
        }
        Some((low, high)) if alphabet.size() > 2 => {
            format!("each cell holds a number from {low} to {high}")
        }
        _ => held_or_not(alphabet),
    }
}

/// "each cell holds A or B, or is empty".
fn held_or_not(alphabet: &Alphabet) -> String {
    let with =
        |look| alphabet.all().filter(|symbol| alphabet.looks.get(symbol.index()) == Some(&look));
    let others = [(with(Emblem::Nothing), "empty"), (with(Emblem::Shade), "shaded")];
    let held = alphabet.all() - others[0].0 - others[1].0;
    if !held.has_several() {
        return format!("each cell holds {}", alphabet.alternatives(alphabet.all()));
    }
    let names = Alphabet::new(held.iter().map(|symbol| alphabet.name(symbol).into()).collect());
    let mut words = match names.range().filter(|_| held.len() > 2) {
        Some((low, high)) => format!("each cell holds a number from {low} to {high}"),
        None => format!("each cell holds {}", alphabet.alternatives(held)),
    };
    for (_, word) in others.iter().filter(|other| !other.0.is_empty()) {
        words += &format!(", or is {word}");
    }
    words
}

//! The words of format 1 that are formulas. Each reads its keys, and says itself in the rule language.

use std::cell::Cell;

use crate::board::{Alphabet, Board, Course, Layer, Listed, On, Role, Symbols};
use crate::rules::{Bounds, Keys, Keyword, Maker, Rewrite};
use crate::text::{Expression, Node, Operand, Parsed, join, listing};

const BOUNDS: &[&str] = &["equals", "min", "max", "not"];

pub const WORDS: [Keyword; 9] = [
    Keyword { takes_repeats: true, ..word("difference", BOUNDS, difference) },
    Keyword { takes_repeats: true, ..word("quotient", &["equals", "not"], quotient) },
    Keyword { takes_repeats: true, ..word("increasing", &[], increasing) },
    Keyword { takes_repeats: true, ..word("relation", &["holds"], relation) },
    word("contains", &["numbers"], contains),
    word("index", &[], index),
    word("sees", &["of", "equals", "min", "max", "not"], sees),
    word("turns", &["here", "next"], turns),
    Keyword { is_placed: false, uses_marks: true, ..word("paired", &["of"], paired) },
];

const fn word(
    word: &'static str,
    keys: &'static [&'static str],
    read: for<'a> fn(&Keys<'a>) -> Parsed<Maker<'a>>,
) -> Keyword {
    let (takes_lines, takes_repeats, uses_marks) = (false, false, false);
    Keyword {
        word,
        keys,
        read,
        is_placed: true,
        takes_lines,
        takes_repeats,
        uses_marks,
        prepare: |_| Ok(()),
    }
}

fn rewrite<'a>(words: String, cells: Option<usize>, formula: String) -> Parsed<Maker<'a>> {
    Ok(Maker::Formula(Rewrite { formula, words, cells, bounds: Bounds::default() }))
}

fn on_two_cells<'a>(noun: &str, bounds: Bounds, formula: String) -> Parsed<Maker<'a>> {
    let words = format!("{noun} {bounds} in {{}}");
    Ok(Maker::Formula(Rewrite { formula, words, cells: Some(2), bounds }))
}

/// That a number is within some bounds.
fn fits(number: &str, bounds: &Bounds) -> String {
    if let Some(only) = bounds.equals() {
        return format!("{number} == {only}");
    }
    let min = bounds.min.map(|min| format!("{number} >= {min}"));
    let max = bounds.max.map(|max| format!("{number} <= {max}"));
    let not = bounds.not.first().map(|_| format!("{number} not in {:?}", bounds.not));
    join([min, max, not].into_iter().flatten(), " and ")
}

/// That a square holds one of some symbols.
pub fn holds(square: &str, symbols: Symbols, alphabet: &Alphabet) -> String {
    let worths: Vec<i64> = symbols.iter().map(|symbol| alphabet.worth(symbol)).collect();
    match (&worths[..], worths.contains(&0)) {
        (_, true) => format!("({square} in cells and cell[{square}] in {worths:?})"),
        ([only], _) => format!("(cell[{square}] == {only})"),
        _ => format!("(cell[{square}] in {worths:?})"),
    }
}

fn difference<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let bounds = keys.need_numbers().and_then(|()| Bounds::read(keys))?;
    let formula = fits("abs(cell[here[0]] - cell[here[1]])", &bounds);
    on_two_cells("difference", bounds, formula)
}

fn quotient<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let bounds = keys.need_numbers().and_then(|()| Bounds::read(keys))?;
    let formula = match bounds.equals() {
        Some(times) => format!("not max(cell[here]) != {times} * min(cell[here])"),
        None => {
            format!("not any(max(cell[here]) == k * min(cell[here]) for k in {:?})", bounds.not)
        }
    };
    on_two_cells("quotient", bounds, formula)
}

fn increasing<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    keys.need_numbers()?;
    rewrite("increasing along {}".into(), None, "for a, b in steps(here): cell[a] < cell[b]".into())
}

/// Symbols that are no numbers count as their place in the alphabet, from 1.
fn relation<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    const NAMES: [&str; 4] = ["a", "b", "c", "d"];
    let (node, alphabet, needed) = (keys.node.require("holds")?, keys.alphabet, Cell::new(1));
    let name = |name: &str| match NAMES.iter().position(|&own| own == name) {
        Some(place) => {
            needed.set(needed.get().max(place + 1));
            Ok(Operand::Argument(place))
        }
        None => keys.values.get(name),
    };
    let expression =
        Expression::parse(node.text()?, &name).map_err(|why| node.span.complain(why))?;
    let are_places = alphabet.worths.iter().copied().eq(1..=alphabet.size() as i64);
    let argument = |place| match alphabet.is_numeric() || are_places {
        true => format!("cell[here[{place}]]"),
        false => format!("(1 + lead(it != cell[here[{place}]] for it in values(cell)))"),
    };
    let too_long = || node.error("this divides by too many quotients");
    let (truth, is_defined) =
        expression.formula(&[0, 1, 2, 3].map(argument)).ok_or_else(too_long)?;
    rewrite(
        format!("{} in {{}}", node.label()?),
        Some(needed.get()),
        format!("not not ({is_defined} and {truth})"),
    )
}

/// If no cell is to spare, each holds one of the numbers.
fn contains<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let mut symbols = keys.numbered("numbers")?;
    symbols.sort();
    let all: Vec<i64> = symbols.iter().map(|&symbol| keys.alphabet.worth(symbol)).collect();
    let copies: Vec<_> = all.chunk_by(i64::eq).map(|same| (same[0], same.len())).collect();
    let formula = format!(
        "(for n, k in {copies:?}: not times(n, cell[here]) < k) \
         and (for c in here if size(here) == {}: cell[c] in {all:?})",
        all.len()
    );
    let names = listing(symbols.iter().map(|&symbol| keys.alphabet.name(symbol)), "and");
    rewrite(format!("{names} in {{}}"), None, formula)
}

fn index<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let size = keys.alphabet.size();
    if keys.alphabet.range() != Some((1, size as i64)) {
        return keys.refuse("this rule needs the numbers from 1 as symbols");
    }
    let formula =
        "for v in 1..size(here): cell[here[value - 1]] != v or cell[here[v - 1]] == value";
    rewrite("an index in {}".into(), Some(size), formula.into())
}

fn sees<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let (of, bounds, alphabet) = (keys.symbols("of")?, Bounds::read(keys)?, keys.alphabet);
    let seen = format!(
        "1 + sum(lead({} for b in ray(here[0], d)) for d in directions)",
        holds("b", of, alphabet)
    );
    let formula = format!("{} and {}", holds("here[0]", of, alphabet), fits(&seen, &bounds));
    rewrite(format!("{{}} sees {bounds} {}", alphabet.noun(of, true)), Some(1), formula)
}

fn turns<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    if keys.board.lattice_of(Course::Cells).is_none() {
        return keys.refuse("this rule needs `lines = \"cells\"`");
    }
    let count = |item: &Node| match keys.integer(item)? {
        count @ 0..=2 => Ok(count),
        _ => Err(item.error("expected 0, 1 or 2")),
    };
    let mut next = keys
        .node
        .get("next")
        .map_or(Ok(vec![0, 1, 2]), |next| next.items().iter().map(count).collect())?;
    next.sort_unstable();
    next.dedup();
    let (verb, here, arms) = match keys.node.require("here")?.flag()? {
        true => ("turns", "u != d and l != r", "[up, down] for w in [left, right]"),
        false => ("goes straight", "u == d != l == r", "[up, left] for w in [opposite(v)]"),
    };
    let link = |way: &str, far: usize| {
        format!("(line[go(c, {way}, {}), go(c, {way}, {far})] > 0)", far - 1)
    };
    let [v, w, after_v, after_w] = [link("v", 1), link("w", 1), link("v", 2), link("w", 2)];
    let beyond = match next[..] {
        [turns @ (0 | 2)] => format!("for v in directions if {v}: {after_v} == ({turns} == 0)"),
        _ => format!("for v in {arms} if {v} and {w}: 2 - {after_v} - {after_w} in {next:?}"),
    };
    let formula = format!(
        "for c in here for u, r, d, l in [[{v} for v in directions]]: {here} and ({beyond})"
    );
    let words =
        format!("the line {verb} at {{}}, and turns in {} of the next cells", listing(next, "or"));
    rewrite(words, Some(1), formula)
}

fn paired<'a>(keys: &Keys<'a>) -> Parsed<Maker<'a>> {
    let (of, tie) = (keys.symbols("of")?, name_of_ties(keys.node));
    let formula = format!(
        "(for m in marks: count({tie}[[m, c, c]] for c in neighbours(m)) == 1) \
         and (for c in cells: count({tie}[[go(c, d, 1), c, c]] for d in directions) == {})",
        holds("c", of, keys.alphabet)
    );
    rewrite(
        format!("each mark has its own {} beside it", keys.alphabet.noun(of, false)),
        None,
        formula,
    )
}

/// Rules that pair the same symbols can share their pairing.
pub fn name_of_ties(rule: &Node) -> String {
    let of = rule.get("of").map(ToString::to_string).unwrap_or_default();
    format!("tie_{}", join(of.bytes().map(|byte| format!("{byte:x}")), ""))
}

/// The hidden layer of a `paired` rule. A mark may be tied to a cell that is a mark itself, so a
/// place has the cell twice, to tell it from its reverse.
pub fn add_ties(name: &str, board: &mut Board) {
    let (shape, mut ties) = (board.shape, Listed::default());
    ties.are_lists = true;
    for mark in board.marked_cells() {
        board
            .neighbours(mark)
            .for_each(|cell| ties.add([mark, cell, cell].map(|it| shape.square(it)).into()));
    }
    let alphabet = Alphabet::numbers(0, 1);
    let domains = vec![alphabet.all(); ties.places.len()];
    board.add_layer(Layer::new(name, On::Listed(ties.into()), alphabet, Role::Hidden), domains);
}

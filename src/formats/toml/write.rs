//! Any puzzle as a puzzle file that needs no other file.

use super::rule::{SINGLES, TILES};
use super::{VERSION, cells, shipped};
use crate::board::{Alphabet, Board, Shape, Symbol};
use crate::puzzle::{Body, Entry, Family, Puzzle};
use crate::rules::*;
use crate::text::join;

pub fn write(puzzle: &Puzzle) -> String {
    let Family { title, board, answer_is_tiling, rules, base, .. } = &*puzzle.family;
    let Board { shape, alphabet, boxes, regions, .. } = &**board;
    let inherited = base.and_then(|(name, _)| shipped(name).ok());
    let inherited = inherited.as_deref();
    let same_size = inherited.is_some_and(|base| base.board.shape == *shape);
    let mut keys = vec![("format", VERSION.to_string())];
    let mut put = |key, value: Option<String>| keys.extend(value.map(|value| (key, value)));

    put(
        "title",
        title.as_deref().filter(|_| inherited.is_none_or(|base| base.title != *title)).map(string),
    );
    put("extends", base.map(|(name, _)| string(name)));
    put("size", (!same_size).then(|| size(*shape)));
    let is_default = |board: &Board| {
        board.alphabet.range() == Some((1, board.shape.columns as i64))
            && board.alphabet.attributes.is_empty()
    };
    let implied = match inherited.map(|base| &base.board).filter(|base| !is_default(base)) {
        Some(base) => base.alphabet == *alphabet,
        None => is_default(board),
    };
    if !implied {
        let (key, value) = symbols(alphabet);
        put(key, Some(value));
    }
    put("box", boxes.filter(|_| *boxes != shape.default_box()).map(size));
    if inherited.is_some_and(|base| base.answer_is_tiling) != *answer_is_tiling {
        put("answer", Some(string(if *answer_is_tiling { "tiling" } else { "symbols" })));
    }
    put(
        "regions",
        regions.as_ref().map(|regions| {
            grid(
                *shape,
                regions
                    .of_cell
                    .iter()
                    .map(|region| region.map(|region| regions.labels[region].as_str())),
            )
        }),
    );

    let mut givens = vec![None; shape.area()];
    let mut clues = Vec::new();
    for clue in &puzzle.clues {
        match (&clue.body, &clue.name) {
            (Body::One(Rule::Is(Is { cells, one_of })), None)
                if cells.len() == 1 && !one_of.has_several() && givens[cells[0]].is_none() =>
            {
                givens[cells[0]] = one_of.only().map(|symbol| alphabet.name(symbol));
            }
            _ => clues.push(clue),
        }
    }
    put("givens", givens.iter().any(Option::is_some).then(|| grid(*shape, givens.iter().copied())));
    let entries = |entries: Vec<&Entry>| block(entries.into_iter().map(|item| entry(item, board)));
    put("rules", entries(rules.iter().skip(base.map_or(0, |(_, rules)| rules)).collect()));
    put("clues", entries(clues));
    keys.into_iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

/// JSON's escapes are TOML's too.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    format!("[{}]", join(items, ", "))
}

/// A list with an item a line, if it has any.
fn block(items: impl Iterator<Item = String>) -> Option<String> {
    let lines: String = items.map(|item| format!("  {item},\n")).collect();
    (!lines.is_empty()).then(|| format!("[\n{lines}]"))
}

fn size(Shape { rows, columns }: Shape) -> String {
    if rows == columns { rows.to_string() } else { list([rows, columns]) }
}

fn grid<'a>(shape: Shape, cells: impl Iterator<Item = Option<&'a str>>) -> String {
    let cells: Vec<String> =
        cells.map(|cell| cell.unwrap_or(".").replace('\\', "\\\\").replace('"', "\\\"")).collect();
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0).min(4);
    let row = |row: &[String]| join(row.iter().map(|cell| format!("{cell:>width$}")), " ");
    format!("\"\"\"\n{}\n\"\"\"", join(cells.chunks(shape.columns).map(row), "\n"))
}

fn symbol_list(alphabet: &Alphabet, symbols: impl IntoIterator<Item = Symbol>) -> String {
    let written = |name: &str| if alphabet.is_numeric() { name.to_owned() } else { string(name) };
    list(symbols.into_iter().map(|symbol| written(alphabet.name(symbol))))
}

fn symbols(alphabet: &Alphabet) -> (&'static str, String) {
    let attributes = alphabet.attributes.iter().map(|attribute| {
        let values = attribute
            .values
            .iter()
            .map(|(letter, word)| list([string(&letter.to_string()), string(word)]));
        format!("{{ name = {}, values = {} }}", string(&attribute.name), list(values))
    });
    match (block(attributes), alphabet.range()) {
        (Some(attributes), _) => ("attributes", attributes),
        (None, Some((low, high))) => ("symbols", format!("\"{low}..{high}\"")),
        (None, None) => ("symbols", symbol_list(alphabet, alphabet.all())),
    }
}

/// One item of `rules` or `clues`.
pub fn entry(entry: &Entry, board: &Board) -> String {
    let Some(rule) = entry.rules().first() else { return String::new() };
    let (kind, details) = details(rule, board);
    let cells = |list: &[_]| string(&cells::write(list, board.shape));
    let mut keys = vec![("rule", string(kind))];
    match &entry.body {
        Body::One(_) if rule.cells().is_empty() => {}
        Body::One(_) => keys.push(("cells", cells(rule.listed_cells()))),
        Body::Each(each) => {
            keys.push(("each", string(each.group.word())));
            keys.extend(
                (!each.except.is_empty())
                    .then(|| ("except", list(each.except.iter().map(|out| cells(out))))),
            );
        }
    }
    keys.extend(details);
    keys.extend(entry.name.as_deref().map(|name| ("name", string(name))));
    format!("{{ {} }}", join(keys.iter().map(|(key, value)| format!("{key} = {value}")), ", "))
}

type Keys = Vec<(&'static str, String)>;

/// A rule's name, and its keys apart from where it applies.
fn details(rule: &Rule, board: &Board) -> (&'static str, Keys) {
    let alphabet = &board.alphabet;
    let flag = |key, set: bool| set.then(|| (key, true.to_string()));
    let holds = |symbols: &[Symbol]| {
        Vec::from_iter(
            (!symbols.is_empty()).then(|| ("holds", symbol_list(alphabet, symbols.to_vec()))),
        )
    };
    let total = |total: &Total| {
        let mut keys = match &total.goal {
            Goal::Bounds(limits) => bounds(limits),
            Goal::LastCell => Vec::from_iter(
                total.goal_cell().map(|cell| ("equals_cell", string(&board.shape.name(cell)))),
            ),
        };
        keys.extend(flag("distinct", total.distinct));
        keys
    };
    match rule {
        Rule::Is(is) => ("is", vec![("one_of", symbol_list(alphabet, is.one_of))]),
        Rule::Distinct(_) => ("distinct", Vec::new()),
        Rule::Count(count) => (
            "count",
            [vec![("of", symbol_list(alphabet, count.of))], bounds(&count.bounds)].concat(),
        ),
        Rule::Sum(Sum(sum)) => ("sum", total(sum)),
        Rule::Product(Product(product)) => ("product", total(product)),
        Rule::Difference(difference) => ("difference", bounds(&difference.bounds)),
        Rule::Quotient(quotient) => ("quotient", bounds(&quotient.bounds)),
        Rule::Increasing(_) => ("increasing", Vec::new()),
        Rule::Visible(visible) => ("visible", bounds(&visible.bounds)),
        Rule::Window(window) => {
            let pattern = ("pattern", list(window.rows(board).iter().map(|row| string(row))));
            ("window", [pattern].into_iter().chain(flag("forbidden", window.forbidden)).collect())
        }
        Rule::Tiling(Tiling { doubles, singles }) => {
            let [tiles, singles] = [TILES[usize::from(*doubles)], SINGLES[usize::from(*singles)]]
                .map(|(word, _)| string(word));
            ("tiling", vec![("tiles", tiles), ("singles", singles)])
        }
        Rule::Domino(domino) => ("domino", holds(domino.holds.as_slice().as_flattened())),
        Rule::Single(single) => ("single", holds(single.holds.as_slice())),
    }
}

fn bounds(bounds: &Bounds) -> Keys {
    if let Some(number) = bounds.equals() {
        return vec![("equals", number.to_string())];
    }
    let ends = [("min", bounds.min), ("max", bounds.max)].into_iter();
    let ends = ends.filter_map(|(key, end)| Some((key, end?.to_string())));
    ends.chain((!bounds.not.is_empty()).then(|| ("not", list(&bounds.not)))).collect()
}

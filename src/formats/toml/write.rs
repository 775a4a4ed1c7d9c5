//! Any puzzle as a puzzle file that needs no other file.

use super::{VERSION, shipped};
use crate::board::{Alphabet, Board, Shape, cell_list};
use crate::puzzle::{Entry, Family, Puzzle, Sheet};
use crate::rules::{Constraint, Is, Rule, write_symbols};
use crate::text::{join, quoted as string};

pub fn write(puzzle: &Puzzle) -> String {
    let Family { template, title, board, rules, .. } = &*puzzle.family;
    let Board { shape, alphabet, boxes, regions, .. } = &**board;
    let inherited = template.base.and_then(|name| shipped::family(name, &Sheet::default()).ok());
    let inherited = inherited.as_deref();
    let same_size = inherited.is_some_and(|base| base.board.shape == *shape);
    let mut keys = vec![("format", VERSION.to_string())];
    let mut put = |key, value: Option<String>| keys.extend(value.map(|value| (key, value)));

    put(
        "title",
        title.as_deref().filter(|_| inherited.is_none_or(|base| base.title != *title)).map(string),
    );
    put("extends", template.base.map(string));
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
    let shows_cells = |board: &Board| board.shown_layer() == &board.layers[0];
    if inherited.is_none_or(|base| shows_cells(&base.board)) != shows_cells(board) {
        put("answer", Some(string(if shows_cells(board) { "symbols" } else { "tiling" })));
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
        match (clue.only(), clue.name()) {
            (Some(Rule::Is(Is { sites: cells, one_of })), None)
                if cells.len() == 1 && !one_of.has_several() && givens[cells[0]].is_none() =>
            {
                givens[cells[0]] = one_of.only().map(|symbol| alphabet.name(symbol));
            }
            _ => clues.push(clue),
        }
    }
    put("givens", givens.iter().any(Option::is_some).then(|| grid(*shape, givens.iter().copied())));
    let entries = |entries: Vec<&Entry>| block(entries.into_iter().map(|item| entry(item, board)));
    put("rules", entries(rules.iter().skip(puzzle.family.inherited).collect()));
    put("clues", entries(clues));
    keys.into_iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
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
        (None, None) => ("symbols", write_symbols(alphabet, alphabet.all())),
    }
}

/// One item of `rules` or `clues`.
pub fn entry(entry: &Entry, board: &Board) -> String {
    if let Some(node) = entry.wording.as_ref().and_then(|wording| wording.node.as_ref()) {
        return node.to_string();
    }
    let Some(rule) = entry.rules().first() else { return String::new() };
    let cells = |list: &[_]| string(&cell_list::write(list, board.shape));
    let mut keys = vec![("rule", string(rule.word()))];
    match entry.each() {
        None if rule.listed().is_empty() => {}
        None => keys.push(("cells", cells(rule.listed()))),
        Some((group, except)) => {
            keys.push(("each", string(&group.word())));
            if !except.is_empty() {
                keys.push(("except", list(except.iter().map(|out| cells(out)))));
            }
        }
    }
    keys.extend(rule.keys(board));
    format!("{{ {} }}", join(keys.iter().map(|(key, value)| format!("{key} = {value}")), ", "))
}

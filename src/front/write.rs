//! Any puzzle as a puzzle file that needs no other file.

use std::collections::{HashMap, HashSet};

use super::entry::is_formula;
use super::kinds::is_same_name;
use super::marks::{OUTSIDE, grids};
use super::shipped;
use super::template::needs_format_2;
use crate::board::{
    Alphabet, Board, Course, Mark, Number, On, Print, Shape, Spot, Square, cell_list,
};
use crate::puzzle::{Entry, Family, Puzzle, Sheet, Stated};
use crate::rules::{Constraint, Is, Rule, write_symbols};
use crate::text::{Field, Node, bare_or_quoted, join, quoted as string};

pub fn write(puzzle: &Puzzle) -> String {
    let Family { template, title, board, .. } = &*puzzle.family;
    let files = &template.files;
    let Board { shape, alphabet, boxes, regions, .. } = &**board;
    let inherited = files.base.and_then(|name| shipped::family(name, &Sheet::default()).ok());
    let inherited = inherited.as_deref();
    let has_size =
        |base: &Family| base.template.files.get("size").is_some() && base.board.shape == *shape;
    let same_size = inherited.is_some_and(has_size);
    let mut keys = Vec::new();
    let mut put = |key, value: Option<String>| keys.extend(value.map(|value| (key, value)));

    put(
        "title",
        title.as_deref().filter(|_| inherited.is_none_or(|base| base.title != *title)).map(string),
    );
    put("task", files.get_own("task").map(ToString::to_string));
    put("author", puzzle.family.author.as_deref().map(string));
    put("prose", puzzle.family.prose.as_deref().map(string));
    put("extends", files.base.map(string));
    put("size", (!same_size).then(|| size(*shape)));
    let is_default = |board: &Board| {
        board.alphabet.range() == Some((1, board.shape.columns as i64))
            && board.alphabet.attributes.is_empty()
    };
    let implied = match inherited.map(|base| &base.board).filter(|base| !is_default(base)) {
        Some(base) => base.alphabet == *alphabet,
        None => is_default(board),
    };
    let own = |key| files.get_own(key).map(ToString::to_string);
    if !alphabet.nouns.is_empty() || board.sizes.is_some() || !files.has_plain_cells() {
        put("symbols", own("symbols"));
    } else if !implied || is_default(board) && board.lattice.is_some() {
        let (key, value) = symbols(alphabet);
        put(key, Some(value));
    }
    put("box", boxes.filter(|_| *boxes != shape.default_box()).map(size));
    ["lines", "parallel"].into_iter().for_each(|key| put(key, own(key)));
    let holes = &puzzle.family.sheet.holes;
    let are_untyped = !holes.is_empty() && files.get("holes").is_none();
    put("holes", if are_untyped { Some(string(&shape.names(holes, " "))) } else { own("holes") });
    put("generate", own("generate"));
    put("levels", own("levels"));
    put("parameters", parameters(&puzzle.family));
    let shows_cells = |board: &Board| board.shown_layer().on != On::Pieces;
    if inherited.is_none_or(|base| shows_cells(&base.board)) != shows_cells(board) {
        put("answer", Some(string(if shows_cells(board) { "symbols" } else { "tiling" })));
    }
    // A family that is used as it is gets one region, in case its rules need some.
    let has_rooms = puzzle.family.uses_regions() && board.lattice_of(Course::Borders).is_none();
    let is_sample = !has_rooms
        && files.own.is_empty()
        && regions.as_ref().is_some_and(|regions| regions.labels.len() == 1);
    put(
        "regions",
        regions.as_ref().filter(|_| !is_sample).map(|regions| {
            grid(
                *shape,
                regions
                    .of_cell
                    .iter()
                    .map(|region| region.map(|region| regions.labels[region].as_str())),
            )
        }),
    );

    let walls = board.walls.iter().map(|cells| string(&shape.names(cells, " ")));
    put("walls", (!board.walls.is_empty()).then(|| list(walls)));
    marks(puzzle).into_iter().for_each(|(key, value)| put(key, Some(value)));

    let mut givens = vec![None; shape.area()];
    let mut clues = Vec::new();
    for clue in &puzzle.clues {
        match (clue.only(), clue.name()) {
            (Some(Rule::Is(Is { sites: cells, one_of })), None)
                if cells.len() == 1
                    && clue.applications().is_empty()
                    && board.is_cell(cells[0])
                    && !one_of.has_several()
                    && givens[cells[0]].is_none() =>
            {
                givens[cells[0]] = one_of.only().map(|symbol| alphabet.name(symbol));
            }
            _ if clue.mark().is_some_and(|(_, kind)| kind.mark.is_some()) => {}
            _ => clues.push(clue),
        }
    }
    put("givens", givens.iter().any(Option::is_some).then(|| grid(*shape, givens.iter().copied())));
    let clues: Vec<String> = clues.into_iter().map(|clue| entry(clue, board)).collect();
    let (listed, sentences) = own_rules(&puzzle.family);
    let has_formulas = files.own.iter().any(needs_format_2)
        || clues.iter().any(|clue| clue.starts_with("{ holds"))
        || puzzle.clues.iter().any(|clue| {
            clue.wording.as_ref().and_then(|it| it.node.as_ref()).is_some_and(is_formula)
        });
    put("rules", block(listed.into_iter()));
    put("clues", block(clues.into_iter()));
    let text: String = keys.into_iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
    let tables = ["layers", "define", "implied"].map(|key| own_table(&puzzle.family, key)).concat();
    format!(
        "format = {}\n{text}{tables}{sentences}{}",
        1 + u8::from(has_formulas),
        own_kinds(&puzzle.family)
    )
}

/// The rules that no shipped family states: as a table if all are different sentences, or else as a list.
fn own_rules(family: &Family) -> (Vec<String>, String) {
    let stated = &family.template.rules[family.template.inherited..];
    let sentence = |rule: &Stated| match rule {
        Stated::Sentence { says, text, is_implied: false, .. } => {
            Some((string(says), text.to_string()))
        }
        _ => None,
    };
    let own = family.rules[family.inherited..].iter().filter(|rule| !rule.is_implied());
    let mut sentences: Vec<_> = stated.iter().filter_map(sentence).collect();
    let different: HashSet<&String> = sentences.iter().map(|sentence| &sentence.0).collect();
    if different.len() == own.clone().count() && !sentences.is_empty() {
        let lines = sentences.iter().map(|(says, text)| format!("{says} = {text}\n"));
        return (Vec::new(), format!("[rules]\n{}", lines.collect::<String>()));
    }
    sentences.reverse();
    let item = |rule: &Entry| match rule
        .wording
        .as_ref()
        .filter(|it| it.node.is_none() && it.says.is_some())
    {
        Some(_) if let Some((says, holds)) = sentences.pop() => {
            table(&[("says", says), ("holds", holds)])
        }
        _ => entry(rule, &family.board),
    };
    (own.map(item).collect(), String::new())
}

/// A table as the user's own files have it between them, or nothing if none has it.
fn own_table(family: &Family, key: &str) -> String {
    let tables = family.template.files.own.iter().rev().filter_map(|file| file.get(key));
    let name = |field: &Field| match field.key.split_once('(') {
        Some((name, _)) if key == "define" => name.trim().to_owned(),
        _ => field.key.trim().to_owned(),
    };
    let mut fields: Vec<&Field> = Vec::new();
    for field in tables.flat_map(Node::fields) {
        match fields.iter_mut().find(|known| name(known) == name(field)) {
            Some(known) => *known = field,
            None => fields.push(field),
        }
    }
    if fields.is_empty() { String::new() } else { format!("[{key}]\n{}\n", join(fields, "\n")) }
}

/// Those that the puzzle sets, rather than takes from a shipped family.
fn parameters(family: &Family) -> Option<String> {
    let (all, mut seen) = (&family.board.parameters, HashSet::new());
    let inherited = super::parameters::fields(&family.template.files.shipped).count();
    let first = all[..all.len() - inherited].iter().filter(|(name, _)| seen.insert(name));
    let fields =
        join(first.map(|(name, value)| format!("{} = {value}", bare_or_quoted(name))), ", ");
    (!fields.is_empty()).then(|| format!("{{ {fields} }}"))
}

/// The kinds of clue that the user's own files define.
fn own_kinds(family: &Family) -> String {
    let tables = family.template.files.own.iter().filter_map(|file| file.get("clue"));
    let (mut text, mut written) = (String::new(), Vec::<&str>::new());
    for Field { key, node, .. } in tables.flat_map(Node::fields) {
        if !written.iter().any(|name| is_same_name(name, key)) {
            written.push(key);
            text += &format!("[clue.{}]\n", bare_or_quoted(key));
            text.extend(node.fields().iter().map(|field| format!("{field}\n")));
        }
    }
    text
}

/// The keys for the marks that are not named clues.
fn marks(puzzle: &Puzzle) -> Vec<(&'static str, String)> {
    let shape = puzzle.board().shape;
    let marks = puzzle.clues.iter().filter_map(Entry::mark).filter(|(_, kind)| kind.mark.is_some());
    let prints: HashMap<&Spot, &Print> =
        marks.filter_map(|(mark, _)| Some((&mark.spot, mark.print.as_ref()?))).collect();
    let mut keys = Vec::new();
    for (key, places, spot) in grids(shape) {
        let word = |place| prints.get(&spot(shape, place)).map(ToString::to_string);
        let words: Vec<_> = places.cells().map(word).collect();
        if words.iter().any(Option::is_some) {
            keys.push((key, grid(places, words.iter().map(Option::as_deref))));
        }
    }
    for (key, side) in OUTSIDE {
        let prints = (0..shape.lines_at(side)).map(|index| prints.get(&Spot::Outside(side, index)));
        if prints.clone().any(|print| print.is_some()) {
            keys.push((
                key,
                list(prints.map(|print| print.map_or(string("."), |print| value(print)))),
            ));
        }
    }
    keys
}

fn value(print: &Print) -> String {
    let number = |number: &Number| number.map_or(string("?"), |number| number.to_string());
    match print {
        Print::Numbers(numbers) if numbers.len() == 1 => number(&numbers[0]),
        Print::Numbers(numbers) => list(numbers.iter().map(number)),
        _ => string(&print.to_string()),
    }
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
    let cells = |list: &[_]| string(&cell_list::write(list, board.shape));
    if let Some((Mark { kind, spot: Spot::Cells(listed), print }, _)) = entry.mark() {
        if listed.is_empty() && print.is_none() {
            return string(kind);
        }
        let mut keys = vec![("clue", string(kind))];
        if !listed.is_empty() {
            keys.push(("cells", cells(listed)));
        }
        keys.extend(print.as_ref().map(|print| ("value", value(print))));
        return table(&keys);
    }
    let Some(rule) = entry.rules().first() else { return String::new() };
    let mut keys = vec![("rule", string(rule.word()))];
    match (rule, rule.listed()) {
        (_, []) => {}
        (_, listed @ [first, ..]) if board.is_cell(*first) => keys.push(("cells", cells(listed))),
        (_, [line, ..])
            if board.lines().is_some_and(|lines| lines.range.contains(&line.index())) =>
        {
            keys.push(("lines", string(&board.name(*line).replace('-', " "))));
        }
        (Rule::Is(Is { one_of, .. }), [site, ..]) => {
            let layer = board.layer_of(*site);
            let name = |it: Square| match board.shape.at(it) {
                Some(_) => it.to_string(),
                None => format!("at({}, {})", it.row, it.column),
            };
            let worths = one_of.iter().map(|symbol| layer.alphabet.worth(symbol));
            let place =
                join(crate::language::Field::place_of(*site, board).into_iter().map(name), ", ");
            let read = format!("{}[{place}] == ", layer.name);
            return table(&[(
                "holds",
                string(&join(worths.map(|worth| format!("{read}{worth}")), " or ")),
            )]);
        }
        _ => {}
    }
    keys.extend(rule.keys(board));
    table(&keys)
}

fn table(keys: &[(&str, String)]) -> String {
    format!("{{ {} }}", join(keys.iter().map(|(key, value)| format!("{key} = {value}")), ", "))
}

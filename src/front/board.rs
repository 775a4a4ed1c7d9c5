//! The keys that describe the board: its symbols, its boxes and its lines.

use super::size::{self, rectangle};
use crate::board::{Alphabet, Attribute, Board, Course, Role};
use crate::limits;
use crate::puzzle::{Files, Puzzle, Sheet, Template};
use crate::text::{
    Field, InputError, Node, Parsed, Value, changes_direction, counted, printable, quote,
};

/// The board, with no marks and no layer but the first.
pub fn read(template: &Template, sheet: &Sheet) -> Parsed<Board> {
    let files = &template.files;
    let shape = size::read(files, sheet)?.0;
    let mut board = Board::new(shape, alphabet(files, sheet)?);
    if let Some(node) = files.get("box") {
        let size = rectangle(node)?;
        if !shape.rows.is_multiple_of(size.rows) || !shape.columns.is_multiple_of(size.columns) {
            return Err(node.error(format!(
                "such boxes do not fill a {}×{} board",
                shape.rows, shape.columns
            )));
        }
        board.boxes = Some(size);
    }
    board.boxes = sheet.boxes.or(board.boxes);
    board.uses_boxes = template.has_boxes();
    board.regions = sheet.regions.clone();
    board.parameters = [&sheet.parameters[..], &template.parameters].concat();
    sheet.holes.iter().for_each(|&cell| board.add_hole(cell));
    sheet.walls.iter().for_each(|&wall| board.add_wall(wall));
    Ok(board)
}

impl Template {
    /// Whether a word of format 1 is about each box.
    pub fn has_boxes(&self) -> bool {
        let mut rules = self.files.all().flat_map(|file| super::kinds::items(file, "rules"));
        let is_box = |each: &Node| each.text().is_ok_and(|word| word.eq_ignore_ascii_case("box"));
        rules.any(|rule| rule.get("each").is_some_and(is_box))
    }
}

/// The symbols of the layer `cell`.
pub fn alphabet(files: &Files, sheet: &Sheet) -> Parsed<Alphabet> {
    let listed = |file: &Node| {
        file.get("symbols").map(symbols).or_else(|| file.get("attributes").map(attributes))
    };
    match sheet.alphabet.clone().map(Ok).or_else(|| files.all().find_map(listed)) {
        Some(alphabet) => alphabet,
        None if files.get("lines").is_some() || !files.has_plain_cells() => Ok(blank()),
        None => size::read(files, sheet)
            .and_then(|(shape, size)| numbers(size, 1, shape.columns as i64)),
    }
}

/// The alphabet of cells that hold nothing.
fn blank() -> Alphabet {
    Alphabet::new(vec!["-".into()])
}

fn is_sizes(node: &Node) -> bool {
    node.text().is_ok_and(|text| text.eq_ignore_ascii_case("sizes"))
}

/// Adds the lines, to a board that has its marks.
pub fn add_lines(files: &Files, board: &mut Board) -> Parsed<()> {
    let course = files.get("lines").map(|node| node.choice("course", &Course::ALL)).transpose()?;
    let parallel = match files.get("parallel") {
        None => 1,
        Some(node) if course != Some(Course::Marks) => {
            return Err(node.error("this needs `lines = \"marks\"`"));
        }
        Some(node) if (1..=2).contains(&node.integer()?) => node.integer()?,
        Some(node) => return Err(node.error("expected 1 or 2")),
    };
    if let Some((course, node)) = course.zip(files.get("lines")) {
        let alphabet = Alphabet::numbers(0, parallel);
        board.add_lines("line", course, alphabet, Role::Answer).map_err(|why| node.error(why))?;
    }
    if let Some(node) = files.get("symbols").filter(|node| is_sizes(node)) {
        if course != Some(Course::Borders) {
            return Err(node.error("sizes need `lines = \"borders\"`"));
        }
        board.show_sizes();
    }
    Ok(())
}

/// That there are from one to `limit` of what `noun` names.
pub fn check_count(node: &Node, count: i128, limit: usize, noun: &str) -> Parsed<()> {
    match count {
        ..1 => Err(node.error(format!("there must be at least one {noun}"))),
        _ if count > limit as i128 => {
            Err(node.error(format!("this is past the limit of {limit} {noun}s")))
        }
        _ => Ok(()),
    }
}

fn numbers(node: &Node, low: i64, high: i64) -> Parsed<Alphabet> {
    check_count(node, i128::from(high) - i128::from(low) + 1, limits::SYMBOLS, "symbol")?;
    Ok(Alphabet::numbers(low, high))
}

pub fn symbols(node: &Node) -> Parsed<Alphabet> {
    if is_sizes(node) {
        return Ok(blank());
    } else if let Value::Table(fields) = &node.value {
        check_count(node, fields.len() as i128, limits::SYMBOLS, "symbol")?;
        let key = |field: &Field| Node {
            span: field.span.clone(),
            value: Value::Text(field.key[..].into()),
        };
        let mut alphabet =
            Alphabet::new(distinct_names(fields.iter().map(key).collect::<Vec<_>>().iter())?);
        alphabet.nouns = fields.iter().map(|field| field.node.label()).collect::<Parsed<_>>()?;
        return Ok(alphabet);
    } else if let Value::Text(text) = &node.value {
        let ends = text
            .split_once("..")
            .and_then(|(low, high)| low.trim().parse().ok().zip(high.trim().parse().ok()));
        let (low, high) = ends
            .ok_or_else(|| node.error("expected a range such as \"0..6\", or a list of symbols"))?;
        return numbers(node, low, high);
    }
    check_count(node, node.items().len() as i128, limits::SYMBOLS, "symbol")?;
    Ok(Alphabet::new(distinct_names(node.items().iter())?))
}

pub fn is_printable(word: &str) -> bool {
    let mut shown = word.chars().zip(printable(word)).filter(|&(c, _)| !changes_direction(c));
    !shown.any(|(_, c)| c.is_whitespace() || c == char::REPLACEMENT_CHARACTER)
}

pub fn is_symbol(word: &str) -> bool {
    !matches!(word, "" | "." | "_") && is_printable(word)
}

/// Words that can stand in a grid, all different.
fn distinct_names<'a>(nodes: impl Iterator<Item = &'a Node>) -> Parsed<Vec<String>> {
    let mut names = Vec::new();
    for node in nodes {
        let name = node.word()?;
        if !is_symbol(&name) {
            let error = node.error(format!("{} cannot be a symbol", quote(&name)));
            return Err(
                error.remark("a symbol is printable UTF-8 with no white space, and is not . or _")
            );
        } else if name.chars().count() > limits::SYMBOL_LENGTH {
            return Err(node.error(format!(
                "this symbol is past the limit of {} characters",
                limits::SYMBOL_LENGTH
            )));
        } else if names.contains(&name) {
            return Err(node.error(format!("{} is listed twice", quote(&name))));
        }
        names.push(name);
    }
    Ok(names)
}

fn attributes(node: &Node) -> Parsed<Alphabet> {
    if !(1..=limits::SYMBOL_LENGTH).contains(&node.items().len()) {
        return Err(node.error(format!("expected 1 to {} attributes", limits::SYMBOL_LENGTH)));
    }
    let mut combinations = 1;
    let mut attributes = Vec::new();
    for table in node.items() {
        table.allow_keys(&["name", "values"])?;
        let pairs = table.require("values")?;
        combinations *= pairs.items().len() as i128;
        check_count(pairs, combinations, limits::SYMBOLS, "symbol")?;
        let mut values = Vec::new();
        for pair in pairs.items() {
            let malformed =
                || pair.error("expected one letter and its word, such as [\"S\", \"square\"]");
            let [letter, word] = pair.items() else { return Err(malformed()) };
            values.push((letter.word()?.parse().map_err(|_| malformed())?, word.label()?));
        }
        distinct_names(pairs.items().iter().flat_map(|pair| pair.items().first()))?;
        attributes.push(Attribute { name: table.require("name")?.label()?, values });
    }
    Ok(Alphabet::combining(attributes))
}

/// A warning about regions that no rule uses, or that do not suit a `distinct` rule on them.
pub fn odd_regions(node: &Node, puzzle: &Puzzle) -> Option<InputError> {
    let (board, family) = (puzzle.board(), &puzzle.family);
    if !(family.uses_regions() || family.takes_regions_as_boxes()) {
        let advice = match family.template.layers.is_empty() {
            true => "add one, such as { rule = \"distinct\", each = \"region\" }",
            false => "add one, such as `for r in regions: …`",
        };
        return Some(node.error("no rule uses these regions").remark(advice));
    }
    let symbols = board.alphabet.size();
    let cells = *puzzle.misfit_regions().first()?;
    let regions = board.regions.as_ref()?;
    let (label, size) = (&regions.labels[regions.of_cell[cells[0]]?], counted(cells.len(), "cell"));
    Some(node.error(format!("region {} has {size}, and there are {symbols} symbols", quote(label))))
}

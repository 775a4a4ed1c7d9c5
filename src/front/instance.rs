//! From a template to a puzzle: first the board with all its marks, and then the rules on it.

use std::sync::Arc;

use super::board;
use super::entry::{self, Entries};
use super::kinds::{Kinds, items};
use super::marks::{self, Found, Markings, Placed};
use super::placing::is_implied;
use crate::board::{Board, Role, Sites, cell_list};
use crate::error::Result;
use crate::ground::Allowance;
use crate::limits;
use crate::puzzle::{Entry, Family, Format, Layout, Puzzle, Sheet, Template};
use crate::text::{Field, InputError, Node, Parsed, Value, join, label, unknown};

/// An item of `rules` or `clues`.
enum Item<'a> {
    Plain(&'a Node),
    Named(Placed, &'a Node),
}

/// The puzzle that a template describes, on the board of `sheet`.
pub fn instantiate(template: &Arc<Template>, sheet: &Sheet) -> Result<Puzzle> {
    instantiate_with(template, sheet, None)
}

/// The same, with `markings` in place of the marks, the givens and the clues of the template.
pub fn instantiate_with(
    template: &Arc<Template>,
    sheet: &Sheet,
    markings: Option<Markings>,
) -> Result<Puzzle> {
    let Template { own, shipped, .. } = &**template;
    let (mut board, kinds) = (board::read(template, sheet)?, Kinds::read(template)?);
    let is_typed = markings.is_none();
    let markings = markings.map_or_else(|| typed(template, &board, &kinds), Ok)?;
    let mut parameters = markings.parameters;
    parameters.extend(stated_parameters(template)?);
    markings.walls.into_iter().for_each(|wall| board.add_wall(wall));
    let marks = markings.marks.into_iter().map(|found| found.place(&kinds, &mut board));
    let marks = marks.collect::<Parsed<Vec<_>>>()?;
    let mut allowance = Allowance::default();
    let mut list =
        |files, key| listed(in_force(template, files, key)?, &kinds, &mut board, &mut allowance);
    let lists = [
        list(shipped, "rules")?,
        list(own, "rules")?,
        list(if is_typed { own } else { &[] }, "clues")?,
    ];
    add_layers(template, &lists, &mut board)?;

    let board = Arc::new(board);
    let mut entries = Entries { allowance, ..Entries::new(&board, &kinds, &parameters) };
    // A shipped rule that does not suit the board is the fault of the file that changed the board.
    let blame = |error: InputError| match template.get_own("size").or(template.get_own("extends")) {
        Some(culprit) => error.moved_to(culprit.error("")),
        None => error,
    };
    let [shipped_rules, own_rules, own_clues] = lists;
    let mut rules = read(shipped_rules, &mut entries).map_err(blame)?;
    let inherited = rules.len();
    rules.extend(read(own_rules, &mut entries)?);
    let givens = template.get("givens").filter(|_| is_typed);
    let mut clues = givens.map_or(Ok(Vec::new()), |givens| board::givens(givens, &board))?;
    for mark in marks {
        clues.push(entries.placed(mark, None)?);
    }
    clues.extend(read(own_clues, &mut entries)?);

    let mut kind_rules = kinds.0.iter().flat_map(|kind| items(&kind.node, "rules"));
    let is_on_region =
        |rule: &Node| rule.get("over").is_some_and(|over| matches!(over.text(), Ok("region")));
    let uses_regions = entries.uses_regions || kind_rules.any(is_on_region);
    let uses_marks = entries.uses_marks;
    let mut family = Family::new(template.clone(), board, rules);
    (family.inherited, family.uses_regions, family.uses_marks) =
        (inherited, uses_regions, uses_marks);
    (family.kinds, family.parameters) = (kinds.0, parameters);
    family.title = match &sheet.title {
        Some(title) => Some(title.to_string()),
        None => template.get("title").map(Node::label).transpose()?,
    };
    super::kinds_to_generate(&family)?;
    family.author = template.get("author").map(Node::label).transpose()?;
    if let Some(prose) = template.get("prose") {
        family.prose = Some(join(prose.text()?.trim().lines().map(label), "\n"));
    }
    if let Some(node) = template.get_own("regions") {
        let entries = family.rules.iter().chain(&clues);
        family.warnings.extend(board::odd_regions(node, &family.board, uses_regions, entries));
    }
    if own.is_empty() && sheet.regions.is_none() && template.get("regions").is_some() {
        let message =
            "these are the family's sample regions; for others, use a file that extends it";
        family.warnings.push(InputError::new(message));
    }
    Ok(Puzzle::new(Arc::new(family), clues, Format::Toml, Layout::Rows))
}

fn typed(template: &Template, board: &Board, kinds: &Kinds) -> Parsed<Markings> {
    let walls = template.get("walls").map(|walls| marks::walls(walls, board.shape)).transpose()?;
    let marks = marks::typed(template, board.shape, kinds)?;
    Ok(Markings { marks, walls: walls.unwrap_or_default(), parameters: Vec::new() })
}

/// The nearest file's come first, and so count. A name that nothing mentions is a slip.
fn stated_parameters(template: &Template) -> Parsed<Vec<(String, i64)>> {
    let mut parameters = Vec::new();
    for table in template.files().filter_map(|file| file.get("parameters")) {
        if !matches!(table.value, Value::Table(_)) {
            return Err(table.error("expected a table, such as { stars = 2 }"));
        }
        for Field { key, span, node } in table.fields() {
            if parameters.len() == limits::NAMES {
                return Err(
                    span.error(format!("this is past the limit of {} parameters", limits::NAMES))
                );
            }
            let uses = |file: &Node| {
                ["rules", "clue", "clues"]
                    .iter()
                    .filter_map(|k| file.get(k))
                    .any(|n| n.mentions(key))
            };
            if !template.files().any(uses) {
                let inherited = template.shipped.iter().filter_map(|file| file.get("parameters"));
                let names: Vec<&str> =
                    inherited.flat_map(Node::fields).map(|field| &field.key[..]).collect();
                let (message, advice) = unknown("parameter", key, &names);
                return Err(span.error(message).remark(if names.is_empty() {
                    "no rule uses it".into()
                } else {
                    advice
                }));
            }
            parameters.push((key.clone(), node.integer()?));
        }
    }
    Ok(parameters)
}

/// The items of a list in all `files`, the most basic file's first. An implied rule follows only for
/// the symbols that it was written for, so it is left out if a nearer file has others.
fn in_force<'a>(template: &Template, files: &'a [Node], key: &str) -> Parsed<Vec<&'a Node>> {
    let mut list = Vec::new();
    for file in files.iter().rev() {
        let mut nearer = template.files().take_while(|other| !std::ptr::eq(*other, file));
        let has_other_symbols =
            nearer.any(|other| other.get("symbols").or(other.get("attributes")).is_some());
        for node in items(file, key) {
            if !(has_other_symbols && is_implied(node)?) {
                list.push(node);
            }
        }
    }
    Ok(list)
}

/// Named clues go on the board.
fn listed<'a>(
    nodes: Vec<&'a Node>,
    kinds: &Kinds,
    board: &mut Board,
    allowance: &mut Allowance,
) -> Parsed<Vec<Item<'a>>> {
    let mut list = Vec::new();
    for node in nodes {
        let name = if node.text().is_ok() { Some(node) } else { node.get("clue") };
        let Some(name) = name else {
            list.push(Item::Plain(node));
            continue;
        };
        if !node.fields().is_empty() {
            node.allow_keys(&["clue", "cells", "value", "name"])?;
        }
        let kind = kinds.named(name.text()?).map_err(|why| name.span.complain(why))?;
        let read = |cells| cell_list::read_line(cells, board.shape, kind.is_line());
        let cells = node.get("cells").map_or(Ok(Sites::new()), read)?;
        // Each cell is listed here, put on the board, and counted for its `length`.
        allowance.spend(3 * cells.len(), &node.span)?;
        let print = node.get("value").map(marks::print).transpose()?;
        let found = Found::named(name.text()?, cells, print, &node.span);
        list.push(Item::Named(found.place(kinds, board)?, node));
    }
    Ok(list)
}

fn add_layers(template: &Template, lists: &[Vec<Item>], board: &mut Board) -> Parsed<()> {
    board::add_lines(template, board)?;
    super::layers::add(&super::layers::declared(template)?, template, board)?;
    super::emblems::add(board);
    for item in lists.iter().flatten() {
        if let Item::Plain(node) = item {
            (entry::kind(node)?.prepare)(board).map_err(|why| node.error(why))?;
        }
    }
    if let Some(answer) = template.get("answer")
        && answer.choice("answer", &[("symbols", false), ("tiling", true)])?
    {
        let layer = board.layers.iter_mut().find(|layer| layer.role == Role::Witness);
        let no_tiling = || answer.error("the answer cannot be the tiling without a `tiling` rule");
        layer.ok_or_else(no_tiling)?.role = Role::Answer;
    }
    Ok(())
}

/// An `each` that leaves nothing to apply to makes no entry.
fn read(items: Vec<Item>, entries: &mut Entries) -> Parsed<Vec<Entry>> {
    let mut list = Vec::new();
    for item in items {
        match item {
            Item::Plain(node) => {
                list.extend(Some(entries.plain(node)?).filter(|entry| !entry.rules().is_empty()))
            }
            Item::Named(placed, node) => list.push(entries.placed(placed, Some(node))?),
        }
    }
    Ok(list)
}

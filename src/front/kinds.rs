//! The tables `[clue.NAME]`, and finding the kind of a mark or of a name.

use std::sync::Arc;

use super::{format_1, shipped};
use crate::board::{Print, Spot};
use crate::language::{Bound, Compiler, Formula, Type};
use crate::limits;
use crate::puzzle::{At, ClueKind, Files, Form, Look, Place, Stroke, Template};
use crate::text::{Complaint, Field, Node, Parsed, Value, listing, quote, unknown};

const KEYS: [&str; 9] =
    ["says", "mark", "in", "hole", "keep_all", "value", "look", "holds", "rules"];

/// The kinds that some files define, the nearest file's first. Their formulas are yet to be read.
pub fn read(files: &Files) -> Parsed<Vec<ClueKind>> {
    let mut kinds: Vec<ClueKind> = Vec::new();
    for table in files.all().filter_map(|file| file.get("clue")) {
        if !matches!(table.value, Value::Table(_)) {
            let advice = "a kind of clue is a table [clue.NAME], and a list of clues is `clues`";
            return Err(table.error("expected tables").remark(advice));
        }
        let from_nearer_files = kinds.len();
        for field in table.fields() {
            if !kinds.iter().any(|known| is_same_name(&known.name, &field.key)) {
                let kind = kind(field)?;
                check_mark_is_free(&kind, &kinds[from_nearer_files..])?;
                kinds.push(kind);
            }
            if kinds.len() > limits::NAMES {
                let message = format!("this is past the limit of {} kinds of clue", limits::NAMES);
                return Err(field.span.error(message));
            }
        }
    }
    Ok(kinds)
}

/// A mark is of the first kind that takes it, so a later formula would go unused. Format 1 allows that.
fn check_mark_is_free(kind: &ClueKind, earlier: &[ClueKind]) -> Parsed<()> {
    let rival = earlier.iter().find(|other| other.mark == kind.mark);
    match (rival, kind.node.get("mark"), kind.node.get("holds")) {
        (Some(rival), Some(mark), Some(_)) => Err(mark
            .error(format!("the kind {} has this mark too", quote(&rival.name)))
            .remark("use another mark, or leave `mark` out and list such clues in `clues`")),
        _ => Ok(()),
    }
}

/// A kind of a template's `own` or, failing that, one of the shipped named clues.
pub fn named(own: &[Arc<ClueKind>], name: &str) -> Result<Arc<ClueKind>, Complaint> {
    let is_it = |kind: &&Arc<ClueKind>| is_same_name(&kind.name, name);
    let found = own.iter().find(is_it).cloned().or_else(|| shipped::named_clue(name));
    found.ok_or_else(|| {
        let own = own.iter().filter(|kind| kind.mark.is_none()).map(|kind| &*kind.name);
        unknown("clue", name, &own.chain(shipped::clue_names()).collect::<Vec<_>>())
    })
}

/// The kind of a mark, and the mark as that kind reads it.
pub fn of_mark<'a>(
    template: &'a Template,
    print: &Print,
    spot: &Spot,
) -> Result<(&'a Arc<ClueKind>, Print), Complaint> {
    let here = template.kinds.iter().filter_map(|kind| {
        let (form, place) = kind.mark.as_ref()?;
        (*place == Place::of(spot)).then_some((kind, form))
    });
    if let Some(found) = here.clone().find_map(|(kind, form)| Some((kind, form.read(print)?))) {
        return Ok(found);
    }
    let advice = match listing(here.map(|(_, form)| form.describe()), "or") {
        known if known.is_empty() => "this family has no mark in such a place".into(),
        known => format!("expected {known}, or `.` for none"),
    };
    Err((format!("unknown mark {}", quote(&print.to_string())), advice))
}

/// The type of `here`.
pub fn here(kind: &ClueKind) -> Type {
    if matches!(kind.mark, Some((_, Place::Marks))) { Type::Cell } else { Type::Cell.list() }
}

/// A kind with its formula. The `value` of a named clue is a number if that fits, and else a list.
pub fn with_formula(mut kind: ClueKind, compiler: &mut Compiler) -> Parsed<Arc<ClueKind>> {
    let Some(node) = kind.node.get("holds") else { return Ok(kind.into()) };
    let (text, here) = (node.passage()?, Some(here(&kind)));
    let mut compile = |value: Option<Type>| -> Parsed<(Formula, bool)> {
        let has_list = matches!(value, Some(Type::List(_)));
        Ok((
            compiler.compile(&text, &Bound { here: here.clone(), value }, &Type::Number)?,
            has_list,
        ))
    };
    let (formula, has_list) = match kind.mark.as_ref().map(|mark| &mark.0) {
        Some(form) => compile(form.value())?,
        None => compile(Some(Type::Number))
            .or_else(|error| compile(Some(Type::Number.list())).or(Err(error)))?,
    };
    (kind.holds, kind.has_list) = (Some(formula.into()), has_list);
    Ok(kind.into())
}

/// Letter case is free, and so are the spaces and hyphens between words.
pub fn is_same_name(a: &str, b: &str) -> bool {
    let letters =
        |name| str::bytes(name).filter(|b| !b" -_".contains(b)).map(|b| b.to_ascii_lowercase());
    letters(a).eq(letters(b))
}

pub fn kind(Field { key, node, span }: &Field) -> Parsed<ClueKind> {
    node.allow_keys(&KEYS)?;
    let name = crate::text::label(key);
    if name.is_empty() {
        return Err(span.error("a kind of clue needs a name"));
    } else if name.chars().count() > limits::NAMES {
        return Err(
            span.error(format!("this name is past the limit of {} characters", limits::NAMES))
        );
    }
    let place = node.get("in").map(|place| place.choice("place", &Place::ALL)).transpose()?;
    let is_hole = node.get("hole").map_or(Ok(false), Node::flag)?;
    let mark = match node.get("mark") {
        Some(mark) => Some((form(mark)?, place.unwrap_or(Place::Marks))),
        None if place.is_some() => return Err(span.error("`in` needs a `mark`")),
        None => None,
    };
    if is_hole && !matches!(mark, Some((_, Place::Marks))) {
        return Err(span.error("only a `mark` in a cell can be a hole"));
    }
    for rule in items(node, "rules") {
        format_1::word(rule)?;
    }
    let usual = if place == Some(Place::Between) { At::Middle } else { At::Each };
    Ok(ClueKind {
        name: name.into(),
        says: node.get("says").map(Node::label).transpose()?,
        mark,
        is_hole,
        is_always: node.get("keep_all").map_or(Ok(false), Node::flag)?,
        looks: items(node, "look").iter().map(|it| look(it, usual)).collect::<Parsed<_>>()?,
        holds: None,
        has_list: false,
        node: node.clone(),
    })
}

pub fn items<'a>(node: &'a Node, key: &str) -> &'a [Node] {
    node.get(key).map_or(&[], Node::items)
}

fn form(node: &Node) -> Parsed<Form> {
    let pattern = node.word()?;
    let form = match pattern.split(' ').collect::<Vec<_>>()[..] {
        [word] if super::board::is_symbol(word) && word.chars().count() <= 8 => {
            Some(Form::of_word(word))
        }
        [_] => None,
        ref words => Form::of_words(words).filter(|_| words.iter().all(|word| !word.is_empty())),
    };
    form.ok_or_else(|| {
        let advice = "expected N, or N,N or N/N or N> for numbers, or else a few characters";
        let error = node.error(format!("{} cannot be a mark", quote(&pattern))).remark(advice);
        error.help("there are also `b N`, `N, N, N`, `a letter`, `one of FIL` and `some of NESW`")
    })
}

/// A table, or just the name of a shape.
fn look(node: &Node, usual: At) -> Parsed<Look> {
    let is_table = matches!(node.value, Value::Table(_));
    if is_table {
        node.allow_keys(&["shape", "at", "colour", "size", "text"])?;
    }
    let size = |size: &Node| match size.integer()? {
        per_cent @ 1..=200 => Ok(per_cent as i32),
        _ => Err(size.error("expected 1 to 200 per cent of a cell")),
    };
    Ok(Look {
        stroke: if is_table { node.require("shape")? } else { node }
            .choice("shape", &Stroke::all())?,
        at: node.get("at").map_or(Ok(usual), |at| at.choice("place", &At::ALL))?,
        colour: node.get("colour").map(colour).transpose()?,
        size: node.get("size").map(size).transpose()?,
        text: node.get("text").map(Node::label).transpose()?,
    })
}

fn colour(node: &Node) -> Parsed<String> {
    let text = node.text()?;
    let is_hex = |digits: &str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    if text.strip_prefix('#').is_some_and(is_hex) {
        return Ok(text.to_ascii_lowercase());
    }
    let colours =
        [("black", "#1c1c1c"), ("grey", "#cfcfcf"), ("white", "#ffffff"), ("#rrggbb", "#cfcfcf")];
    node.choice("colour", &colours).map(str::to_owned)
}

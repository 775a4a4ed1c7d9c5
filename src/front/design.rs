//! The key `generate`: a table, or just the list of its `clues`. Of each key, the nearest file's counts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{kinds, parameters};
use crate::board::{Parameter, Symmetry};
use crate::ground::{Allowance, Grounder};
use crate::language::{Bound, Compiler, Demand, Formula, Type};
use crate::puzzle::{ClueKind, Design, Files, Puzzle, RoomCount, RoomShape};
use crate::text::{Node, Parsed, Value};

const KEYS: [&str; 19] = [
    "refusal",
    "size",
    "largest",
    "parameters",
    "clues",
    "keep_all",
    "keep",
    "givens",
    "numbers",
    "symmetry",
    "plant",
    "marks",
    "rim",
    "labels",
    "rooms",
    "area_sizes",
    "shapes",
    "fill",
    "flaws",
];
const SYMMETRIES: [(&str, Option<Symmetry>); 5] = [
    ("half-turn", Some(Symmetry::HalfTurn)),
    ("quarter-turn", Some(Symmetry::QuarterTurn)),
    ("mirror", Some(Symmetry::Mirror)),
    ("diagonal", Some(Symmetry::Diagonal)),
    ("none", None),
];
const SHAPES: [(&str, RoomShape); 5] = [
    ("any", RoomShape::Any),
    ("equal", RoomShape::Equal),
    ("rectangles", RoomShape::Rectangles),
    ("symmetric", RoomShape::Symmetric),
    ("bars", RoomShape::Bars),
];
/// The marks that are planted on 100 cells, unless the table says.
const MARKS: usize = 20;

fn is_table(node: &Node) -> bool {
    matches!(node.value, Value::Table(_))
}

pub fn read(files: &Files, own: &[Arc<ClueKind>]) -> Parsed<Design> {
    let nodes: Vec<&Node> = files.all().filter_map(|file| file.get("generate")).collect();
    for table in nodes.iter().filter(|node| is_table(node)) {
        table.allow_keys(&KEYS)?;
    }
    let get = |key: &str| {
        nodes.iter().find_map(|&node| match is_table(node) {
            true => node.get(key),
            false => (key == "clues").then_some(node),
        })
    };
    let number = |key, range| get(key).map(|node| within(node, range)).transpose();
    let list = |key| get(key).map_or(&[][..], Node::items);
    let kind = |name: &Node| kinds::named(own, name.text()?).map_err(|why| name.span.complain(why));
    let kinds = |key| list(key).iter().map(kind).collect::<Parsed<Vec<_>>>();
    let speaking = own.iter().filter(|kind| kind.mark.is_some() && !kind.is_silent());

    Ok(Design {
        is_stated: nodes.iter().any(|node| is_table(node)),
        refusal: get("refusal").map(Node::label).transpose()?,
        size: number("size", 1..=100)?,
        largest: number("largest", 1..=100)?,
        parameters: list("parameters")
            .iter()
            .map(|it| parameters(it, files))
            .collect::<Parsed<_>>()?,
        clues: if get("clues").is_some() { kinds("clues")? } else { speaking.cloned().collect() },
        keep_all: kinds("keep_all")?,
        keep: number("keep", 0..=100)?.unwrap_or(0),
        givens: number("givens", 0..=100)?,
        numbers: get("numbers")
            .map(range)
            .transpose()?
            .map(|it| *it.start() as i64..=*it.end() as i64),
        symmetry: get("symmetry").map_or(Ok(None), |it| it.choice("symmetry", &SYMMETRIES))?,
        plant: kinds("plant")?,
        marks: number("marks", 0..=100)?.unwrap_or(MARKS),
        has_rim: get("rim").map_or(Ok(false), Node::flag)?,
        labels: number("labels", 1..=2)?,
        rooms: get("rooms").map(rooms).transpose()?,
        area_sizes: get("area_sizes").map(range).transpose()?,
        shapes: get("shapes").map_or(Ok(RoomShape::Any), |it| it.choice("shapes", &SHAPES))?,
        fill: number("fill", 0..=200)?,
        flaws: list("flaws").to_vec(),
    })
}

/// The formulas of its flaws, which no other command needs. Only the interpreter runs them, and that
/// has no limits, so a file's own are grounded once.
pub fn flaws(puzzle: &Puzzle) -> Parsed<Vec<Arc<Formula>>> {
    let template = &puzzle.family.template;
    let has_flaws = |file: &Node| file.get("generate").is_some_and(|it| it.get("flaws").is_some());
    let are_own = template.files.own.iter().any(has_flaws);
    let (mut compiler, mut formulas) = (Compiler::new(&template.scope), Vec::new());
    let mut grounder = Grounder::new(puzzle.board(), Allowance::default());
    for node in &template.design.flaws {
        let formula =
            Arc::new(compiler.compile(&node.passage()?, &Bound::default(), &Type::Number)?);
        if are_own {
            grounder.ground(&Demand::everywhere(&formula))?;
        }
        formulas.push(formula);
    }
    Ok(formulas)
}

/// `{ from = 9, stars = 2 }`.
fn parameters(node: &Node, files: &Files) -> Parsed<(usize, Vec<(String, Parameter)>)> {
    let declared = || parameters::fields(&files.own).chain(parameters::fields(&files.shipped));
    node.allow_keys(&Vec::from_iter(declared().map(|field| &field.key[..]).chain(["from"])))?;
    let mut all = Vec::new();
    for usual in declared() {
        if let Some(own) = node.get(&usual.key) {
            all.push((usual.key.clone(), parameters::like(own, &usual.node)?));
        }
    }
    Ok((within(node.require("from")?, 1..=100)?, all))
}

fn within(node: &Node, range: RangeInclusive<usize>) -> Parsed<usize> {
    let number = node.integer()?.try_into().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| node.error(format!("expected {} to {}", range.start(), range.end())))
}

fn range(node: &Node) -> Parsed<RangeInclusive<usize>> {
    let [low, high] = node.items() else {
        return Err(node.error("expected the lowest and the highest, such as [2, 9]"));
    };
    let low = within(low, 0..=10_000)?;
    Ok(low..=within(high, low..=10_000)?)
}

fn rooms(node: &Node) -> Parsed<RoomCount> {
    match node.text() {
        Ok(_) => node.choice("number of rooms", &[("one a row", RoomCount::OneARow)]),
        Err(_) => within(node, 1..=100).map(RoomCount::Density),
    }
}

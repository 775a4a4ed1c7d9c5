//! The keys of each kind of rule.

use super::cells;
use super::node::{Node, Parsed};
use crate::board::{Board, Cell, Shape, Symbol, Symbols};
use crate::rules::*;
use crate::text::counted;

/// A rule as it stands before its cells are known.
pub enum Maker<'a> {
    /// It has none.
    Whole(Rule),
    /// Makes it on some cells, or says why they do not suit.
    On(Box<dyn Fn(Vec<Cell>) -> Result<Rule, String> + 'a>),
}

type Reading = for<'a> fn(&Node, &'a Board) -> Parsed<Maker<'a>>;

/// Each rule's name, its keys beside `rule` and `name`, and how to read them.
const RULES: [(&str, (&str, Reading)); 13] = [
    ("is", ("cells each except one_of", is)),
    ("distinct", ("cells each except", |_, _| on(|cells| Ok(Rule::Distinct(Distinct { cells }))))),
    ("count", ("cells each except of equals min max not", count)),
    ("sum", (TOTAL, |node, board| total(node, board, |total| Rule::Sum(Sum(total))))),
    ("product", (TOTAL, |node, board| total(node, board, |total| Rule::Product(Product(total))))),
    ("difference", ("cells each except equals min max not", difference)),
    ("quotient", ("cells each except equals not", quotient)),
    ("increasing", ("cells each except", increasing)),
    ("visible", ("cells each except equals min max not", visible)),
    ("window", ("pattern forbidden", window)),
    ("tiling", ("tiles singles", tiling)),
    ("domino", ("cells each except holds", domino)),
    ("single", ("cells each except holds", single)),
];
const TOTAL: &str = "cells each except equals min max not equals_cell distinct";

pub const TILES: [(&str, bool); 2] = [("pairs", false), ("pairs and doubles", true)];
pub const SINGLES: [(&str, bool); 2] = [("none", false), ("one of each", true)];

pub fn read<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let allow = |keys: &mut dyn Iterator<Item = &str>| {
        node.allow_keys(
            &["rule", "name"]
                .into_iter()
                .chain(keys.flat_map(str::split_whitespace))
                .collect::<Vec<_>>(),
        )
    };
    if node.get("rule").is_none() {
        // A misspelt `rule` is likelier than a missing one.
        allow(&mut RULES.iter().map(|(_, (keys, _))| *keys))?;
    }
    let (keys, reading) = node.require("rule")?.choice("rule", &RULES)?;
    allow(&mut [keys].into_iter())?;
    reading(node, board)
}

fn on<'a>(make: impl Fn(Vec<Cell>) -> Result<Rule, String> + 'a) -> Parsed<Maker<'a>> {
    Ok(Maker::On(Box::new(make)))
}

fn exactly<const N: usize>(cells: Vec<Cell>) -> Result<[Cell; N], String> {
    let found = cells.len();
    cells.try_into().map_err(|_| format!("this rule is about {}, not {found}", counted(N, "cell")))
}

fn symbols(list: &Node, board: &Board) -> Parsed<Symbols> {
    let mut symbols = Symbols::EMPTY;
    for item in list.items() {
        symbols |= board.alphabet.matching(&item.word()?).map_err(|why| item.span.complain(why))?;
    }
    if symbols.is_empty() { Err(list.error("expected at least one symbol")) } else { Ok(symbols) }
}

fn bounds(node: &Node) -> Parsed<Bounds> {
    ["min", "max", "not"].into_iter().try_for_each(|key| node.exclude("equals", key))?;
    let number = |key| node.get(key).map(Node::integer).transpose();
    if let Some(number) = number("equals")? {
        return Ok(Bounds::equal_to(number));
    }
    let not = node.get("not").map_or(&[][..], Node::items);
    let mut bounds = Bounds {
        min: number("min")?,
        max: number("max")?,
        not: not.iter().map(Node::integer).collect::<Parsed<_>>()?,
    };
    bounds.not.sort_unstable();
    bounds.not.dedup();
    if bounds == Bounds::default() {
        return Err(node.error("this rule needs bounds, such as `equals`"));
    }
    Ok(bounds)
}

fn need_numbers(node: &Node, board: &Board) -> Parsed<()> {
    match board.alphabet.is_numeric() {
        true => Ok(()),
        false => Err(node.require("rule")?.error("this rule needs symbols that are whole numbers")),
    }
}

fn is<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let one_of = symbols(node.require("one_of")?, board)?;
    on(move |cells| Ok(Rule::Is(Is { cells, one_of })))
}

fn count<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let (of, bounds) = (symbols(node.require("of")?, board)?, bounds(node)?);
    on(move |cells| Ok(Rule::Count(Count { cells, of, bounds: bounds.clone() })))
}

fn total<'a>(node: &Node, board: &'a Board, rule: fn(Total) -> Rule) -> Parsed<Maker<'a>> {
    need_numbers(node, board)?;
    ["equals", "min", "max", "not"]
        .into_iter()
        .try_for_each(|key| node.exclude("equals_cell", key))?;
    let distinct = node.get("distinct").map_or(Ok(false), Node::flag)?;
    let Some(root) = node.get("equals_cell") else {
        let goal = Goal::Bounds(bounds(node)?);
        return on(move |cells| Ok(rule(Total { cells, goal: goal.clone(), distinct })));
    };
    let [root] =
        exactly(cells::read(root, board.shape)?).map_err(|_| root.error("expected one cell"))?;
    on(move |cells| {
        Ok(rule(Total { cells: [cells, vec![root]].concat(), goal: Goal::LastCell, distinct }))
    })
}

fn difference<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let bounds = need_numbers(node, board).and_then(|()| bounds(node))?;
    on(move |cells| {
        Ok(Rule::Difference(Difference { cells: exactly(cells)?, bounds: bounds.clone() }))
    })
}

fn quotient<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let bounds = need_numbers(node, board).and_then(|()| bounds(node))?;
    on(move |cells| Ok(Rule::Quotient(Quotient { cells: exactly(cells)?, bounds: bounds.clone() })))
}

fn increasing<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    need_numbers(node, board)?;
    on(|cells| Ok(Rule::Increasing(Increasing { cells })))
}

fn visible<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let bounds = need_numbers(node, board).and_then(|()| bounds(node))?;
    on(move |cells| Ok(Rule::Visible(Visible { cells, bounds: bounds.clone() })))
}

fn window<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let rows = node.require("pattern")?;
    let mut shape = Shape { rows: 0, columns: 0 };
    let mut pattern = Vec::new();
    for row in rows.items() {
        let text = row.text()?.trim();
        let mut codes: Vec<&str> = text.split_whitespace().collect();
        if codes.len() == 1
            && board.alphabet.attributes.len() < 2
            && board.alphabet.matching(text).is_err()
        {
            codes = text.matches(|_| true).collect();
        }
        if shape.rows > 0 && codes.len() != shape.columns {
            return Err(row.error(format!(
                "this row has {}, not {}",
                counted(codes.len(), "cell"),
                shape.columns
            )));
        }
        shape = Shape { rows: shape.rows + 1, columns: codes.len() };
        let mut find = row.span.finder();
        for (code, span) in codes.into_iter().map(|code| (code, find(code))) {
            pattern.push(board.alphabet.matching(code).map_err(|why| span.complain(why))?);
        }
    }
    if pattern.is_empty() || shape.rows > board.shape.rows || shape.columns > board.shape.columns {
        return Err(rows.error("a window has at least one cell, and is no larger than the board"));
    }
    let forbidden = node.get("forbidden").map_or(Ok(false), Node::flag)?;
    Ok(Maker::Whole(Rule::Window(Window { shape, pattern, forbidden })))
}

fn tiling<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let doubles = node.require("tiles")?.choice("tile set", &TILES)?;
    let singles = node
        .get("singles")
        .map_or(Ok(false), |singles| singles.choice("set of singles", &SINGLES))?;
    let tiling = Tiling { doubles, singles };
    let (symbols, area) = (board.alphabet.size(), board.shape.area());
    if tiling.area(symbols) != area {
        let covered = counted(tiling.area(symbols), "cell");
        let error = node.error(format!("the tiles cover {covered}, and the board has {area}"));
        return Err(error.remark(format!(
            "these are the tiles for {}; change `size` or `symbols`",
            counted(symbols, "symbol")
        )));
    }
    Ok(Maker::Whole(Rule::Tiling(tiling)))
}

fn holds<const N: usize>(node: &Node, board: &Board) -> Parsed<Option<[Symbol; N]>> {
    let Some(list) = node.get("holds") else { return Ok(None) };
    let symbol =
        |item: &Node| board.alphabet.symbol(&item.word()?).map_err(|why| item.span.complain(why));
    let symbols: Vec<Symbol> = list.items().iter().map(symbol).collect::<Parsed<_>>()?;
    symbols
        .try_into()
        .map(Some)
        .map_err(|_| list.error(format!("expected {}, one for each cell", counted(N, "symbol"))))
}

fn domino<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let holds = holds(node, board)?;
    on(move |cells| {
        let cells @ [a, b] = exactly(cells)?;
        let half = board.shape.half(a, b).ok_or("the halves of a domino must be side by side")?;
        Ok(Rule::Domino(Domino { cells, half, holds }))
    })
}

fn single<'a>(node: &Node, board: &'a Board) -> Parsed<Maker<'a>> {
    let holds = holds(node, board)?.map(|[symbol]| symbol);
    on(move |cells| exactly(cells).map(|[cell]| Rule::Single(Single { cell, holds })))
}

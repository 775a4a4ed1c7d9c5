//! An answer as `solve --json` prints it, or just its solution, or just that one's grid.
//!
//! Its keys say some things twice. Any that can be worked out may be missing, and those that are
//! there must agree.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::Entries;
use super::claim::{self, Claim};
use crate::board::{
    Board, Cell, Fact, Lattice, Layer, On, Point, Shape, Site, Solution, Symbol, coordinates,
};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::tiling::Piece;
use crate::text::json::{Object, past_list, word};
use crate::text::{Line, Lines, counted, join, quote};

/// Whether a text starts as JSON does.
pub fn is_next(lines: &mut Lines) -> Result<bool> {
    const BLANK_LINES: usize = 100;
    for index in 0..BLANK_LINES {
        let Some(line) = lines.peek(index)? else { break };
        let text = past_list(line.text()).trim_end();
        if !text.is_empty() {
            let keys = text.strip_prefix('{').map(str::trim_start);
            return Ok(keys.is_some_and(|keys| keys.is_empty() || keys.starts_with('"')));
        }
    }
    Ok(false)
}

/// What some lines claim, if they are one object or one list of rows.
pub fn whole(puzzle: &Puzzle, lines: &[Line]) -> Option<Claim> {
    let text = join(lines.iter().map(Line::text), "\n");
    match serde_json::from_str(&text) {
        Ok(Value::Object(object)) => Some(claim(puzzle, &object)),
        Ok(rows @ Value::Array(_)) => {
            Some(claim(puzzle, &Object::from_iter([("grid".into(), rows)])))
        }
        Err(error) if text.trim_start().starts_with("{\"") => {
            Some(Claim::Unusable(format!("this is not valid JSON: {error}")))
        }
        _ => None,
    }
}

/// The puzzle that an object is for. One that holds a puzzle has the number from its own batch, so
/// it goes by its place, as that puzzle does.
pub fn number(object: &Object) -> Option<usize> {
    let holds_puzzle = object.contains_key("text") || object.contains_key("sheet");
    object.get("puzzle").filter(|_| !holds_puzzle)?.as_u64()?.try_into().ok()
}

pub fn claim(puzzle: &Puzzle, object: &Object) -> Claim {
    let status = object.get("status").map(word);
    let solution = match (object.get("solutions").and_then(Value::as_array), status.as_deref()) {
        (Some(all), _) if let [Value::Object(only)] = &all[..] => only,
        (Some(all), _) if all.len() > 1 => {
            return Claim::Unusable(format!("it has {} solutions, and not one", all.len()));
        }
        (_, Some("none")) => return Claim::NoSolution,
        (_, Some(status)) if !object.contains_key("grid") => {
            return Claim::Unusable(format!(
                "it has the status {}, and no solution",
                quote(status)
            ));
        }
        _ => object,
    };
    let board = puzzle.board();
    let symbols = vec![None; board.domains.len()];
    let mut reading = Reading { puzzle, board, symbols, sizes: Vec::new(), fault: None };
    if let Err(why) = reading.solution(solution) {
        return Claim::Unusable(why);
    }
    let sites = (0..).map(Site::new).zip(&reading.symbols);
    let facts = sites.filter_map(|(site, symbol)| Some(Fact { site, symbol: (*symbol)? }));
    match reading.fault.take().or_else(|| reading.missing_layer()) {
        None => Claim::Facts(facts.collect()),
        Some(why) => {
            let sizes = board.shape.cells().zip(&reading.sizes);
            let sizes = sizes.filter_map(|(cell, size)| Some((cell, size.parse().ok()?))).collect();
            Claim::Partial(why, Entries { facts: facts.map(|fact| (fact, true)).collect(), sizes })
        }
    }
}

/// A mistake in the shape of the JSON ends it. One in a single place is kept as its `fault`.
struct Reading<'a> {
    puzzle: &'a Puzzle,
    board: &'a Arc<Board>,
    /// For each site.
    symbols: Vec<Option<Symbol>>,
    /// For each cell, if the grid has the sizes of areas.
    sizes: Vec<String>,
    fault: Option<String>,
}

impl Reading<'_> {
    fn solution(&mut self, keys: &Object) -> Result<(), String> {
        let board = self.board;
        let key = |name| keys.get(name).filter(|value| !value.is_null());
        if let Some(grid) = key("grid") {
            if board.sizes.is_some() {
                self.sizes = cells(board.shape, grid, "grid")?;
            } else {
                self.layer(&board.layers[0], grid, "grid")?;
            }
        }
        if let Some((lines, lattice)) = key("lines").zip(board.lattice.as_deref()) {
            self.lines(lattice, lines, "lines")?;
        }
        if let Some((dominoes, layer)) = key("dominoes").zip(board.pieces()) {
            self.dominoes(layer, dominoes)?;
        }
        for (name, value) in key("layers").and_then(Value::as_object).into_iter().flatten() {
            let layer = board.shown_layers().find(|layer| *layer.name == **name);
            self.layer(
                layer.ok_or_else(|| format!("there is no layer {}", quote(name)))?,
                value,
                name,
            )?;
        }
        if let Some((regions, borders)) = key("regions").zip(board.borders()) {
            self.borders(borders, &cells(board.shape, regions, "regions")?);
        }
        if !self.sizes.is_empty() {
            self.check_sizes();
        }
        Ok(())
    }

    fn fail(&mut self, why: impl FnOnce() -> String) {
        self.fault.get_or_insert_with(why);
    }

    fn put(&mut self, site: Site, symbol: Symbol) {
        let board = self.board;
        if *self.symbols[site].get_or_insert(symbol) != symbol {
            self.fail(|| format!("it says two things of {}", board.name(site)));
        }
    }

    fn layer(&mut self, layer: &Layer, value: &Value, key: &str) -> Result<(), String> {
        if let Some(lattice) = layer.lattice() {
            return self.lines(lattice, value, key);
        }
        let board = self.board;
        for (site, word) in layer.sites().zip(cells(board.shape, value, key)?) {
            let (cell, symbol) = (board.cell_of(site), claim::symbol(self.puzzle, layer, &word));
            match symbol.filter(|&symbol| board.domains[site].contains(symbol)) {
                Some(symbol) => self.put(site, symbol),
                None if board.is_hole(cell) && claim::is_hole(board, cell, &word) => {}
                None => self.fail(|| format!("{} cannot be {}", board.name(cell), quote(&word))),
            }
        }
        Ok(())
    }

    /// Each site gets the symbol that draws just the lines that are listed.
    fn lines(&mut self, lattice: &Lattice, value: &Value, key: &str) -> Result<(), String> {
        let board = self.board;
        let mut counts: HashMap<[Point; 2], usize> = HashMap::new();
        for [a, b] in pairs(lattice.points, value, key)? {
            match lattice.joining(a, b) {
                Some(edge) => *counts.entry(edge.ends).or_default() += 1,
                None => self.fail(|| {
                    format!("no line can join {}", lattice.points.names(&[a, b], " and "))
                }),
            }
        }
        let mut fitting = board.domains.clone();
        for edge in &lattice.edges {
            let count = counts.get(&edge.ends).copied().unwrap_or(0);
            fitting[edge.site] = fitting[edge.site].filter(|symbol| edge.lines(symbol) == count);
        }
        for site in lattice.edges.iter().map(|edge| edge.site) {
            match fitting[site].only() {
                Some(symbol) => self.put(site, symbol),
                None => self.fail(|| format!("{} cannot have those lines", board.name(site))),
            }
        }
        Ok(())
    }

    /// A cell that is in no domino is a single.
    fn dominoes(&mut self, layer: &Layer, value: &Value) -> Result<(), String> {
        let (board, shape) = (self.board, self.board.shape);
        let site = |cell: Cell| Site::new(layer.range.start + cell.index());
        for [a, b] in pairs(shape, value, "dominoes")? {
            let fits = |cell, half: Piece| board.domains[site(cell)].contains(half.symbol());
            match Piece::between(shape, a, b).filter(|&it| fits(a, it) && fits(b, it.mirror())) {
                Some(half) => {
                    self.put(site(a), half.symbol());
                    self.put(site(b), half.mirror().symbol());
                }
                None => {
                    self.fail(|| format!("no domino can cover {}", shape.names(&[a, b], " and ")))
                }
            }
        }
        for cell in board.cells() {
            if self.symbols[site(cell)].is_some() {
                continue;
            } else if board.domains[site(cell)].contains(Piece::Single.symbol()) {
                self.put(site(cell), Piece::Single.symbol());
            } else {
                self.fail(|| format!("{} is in no domino", board.name(cell)));
            }
        }
        Ok(())
    }

    /// Labels that differ have a border between them. Where they do not, `lines` may have one all the same.
    fn borders(&mut self, lattice: &Lattice, labels: &[String]) {
        for edge in &lattice.edges {
            let [one, other] = edge.cells.map(|cell| cell.map(|cell| &labels[cell.index()]));
            if one != other || self.symbols[edge.site].is_none() {
                self.put(edge.site, Symbol::new(usize::from(one != other)));
            }
        }
    }

    /// The sizes give the borders if nothing else does, and must be those of the areas.
    fn check_sizes(&mut self) {
        let (board, sizes) = (self.board, self.sizes.clone());
        board.borders().into_iter().for_each(|lattice| self.borders(lattice, &sizes));
        let symbols = self.symbols.iter().map(|it| it.unwrap_or(Symbol::new(0))).collect();
        let areas = Solution { symbols, board: board.clone() }.bordered_areas();
        for area in areas {
            if let Some(&cell) = area.iter().find(|&&cell| sizes[cell].parse() != Ok(area.len())) {
                self.fail(|| claim::wrong_size(board, cell, &sizes[cell], area.len()));
            }
        }
    }

    /// Where the dominoes are the answer, the grid is given.
    fn missing_layer(&self) -> Option<String> {
        let board = self.board;
        let is_told = |site: Site| board.is_cell(site) && board.shown_layer().on == On::Pieces;
        let site =
            board.open_sites().find(|&site| self.symbols[site].is_none() && !is_told(site))?;
        let layer = board.layer_of(site);
        Some(match layer.on {
            _ if board.further_layers().any(|further| further == layer) => {
                format!("the layer {} is missing from `layers`", quote(&layer.name))
            }
            On::Lines(_) => "`lines` is missing".into(),
            On::Pieces => "`dominoes` is missing".into(),
            _ => "`grid` is missing".into(),
        })
    }
}

/// The words of a grid in reading order.
fn cells(shape: Shape, grid: &Value, key: &str) -> Result<Vec<String>, String> {
    let row = |row: &Value| {
        let cells = row.as_array().filter(|cells| cells.len() == shape.columns)?;
        Some(Vec::from_iter(cells.iter().map(word)))
    };
    let rows = grid.as_array().filter(|rows| rows.len() == shape.rows);
    let rows: Option<Vec<_>> = rows.and_then(|rows| rows.iter().map(row).collect());
    rows.map(|rows| rows.concat()).ok_or_else(|| {
        let (rows, cells) = (counted(shape.rows, "list"), counted(shape.columns, "cell"));
        format!("{} is not {rows} of {cells}", quote(key))
    })
}

fn pairs(points: Shape, list: &Value, key: &str) -> Result<Vec<[Point; 2]>, String> {
    let point = |name: &Value| {
        let (row, column) = coordinates(name.as_str()?)?;
        points.get(row, column)
    };
    let pair = |item: &Value| {
        let ends = match item.as_array().map(Vec::as_slice) {
            Some([a, b]) => point(a).zip(point(b)).map(<[Point; 2]>::from),
            _ => None,
        };
        let item = quote(&item.to_string());
        ends.ok_or_else(|| format!("in {}, {item} is not two places of this board", quote(key)))
    };
    list.as_array()
        .ok_or_else(|| format!("{} is not a list", quote(key)))?
        .iter()
        .map(pair)
        .collect()
}

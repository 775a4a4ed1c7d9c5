//! Places, by names that a person can find. Only cells have coordinates on the paper, so a side or a
//! corner goes by one of its cells, and a region by its first.

use crate::board::{Board, Cell, Edge, Lattice, Point, Shape, Side, Site, cell_list, coordinates};
use crate::text::{counted, listing};

/// From so many cells, a block or a run along a row is named by its ends.
const RUN: usize = 4;

/// The edge of a site, if that runs along the side of a cell.
pub fn side_of(board: &Board, site: Site) -> Option<&Edge> {
    let lattice = board.layer_of(site).lattice()?;
    (!lattice.course.joins_cells()).then(|| lattice.edge_of(site))
}

/// "the top left corner of C4".
pub fn corner(shape: Shape, point: Point) -> String {
    let (row, column) = shape.corners().locate(point);
    let (row, height) = if row < shape.rows { (row, "top") } else { (row - 1, "bottom") };
    let (column, hand) =
        if column < shape.columns { (column, "left") } else { (column - 1, "right") };
    format!("the {height} {hand} corner of {}", shape.name(shape.cell(row, column)))
}

/// "A1, B2 and C1:C5", "A1-A2 and the top of C4". Sides go by the cell in `focus` if they can.
pub fn names(board: &Board, sites: &[Site], focus: Option<Cell>) -> String {
    let mut sites = sites.to_vec();
    sites.sort_unstable();
    sites.dedup();
    if sites.len() >= RUN && sites.iter().all(|&site| board.is_cell(site)) {
        let block = cell_list::write(&sites, board.shape);
        if block.contains(':') {
            return block;
        }
    }
    let (sides, others): (Vec<Site>, Vec<Site>) =
        sites.into_iter().partition(|&site| side_of(board, site).is_some());
    let is_next =
        |a: &Site, b: &Site| board.is_cell(*b) && a.plus(1) == *b && board.shape.touch(*a, *b);
    let mut names = Vec::new();
    for run in others.chunk_by(is_next) {
        if run.len() >= RUN {
            names.push(cell_list::write(run, board.shape));
        } else {
            names.extend(run.iter().map(|&site| board.name(site)));
        }
    }
    let mut edges: Vec<&Edge> = sides.iter().filter_map(|&site| side_of(board, site)).collect();
    while let Some(cell) = busiest(&edges, focus) {
        let own = edges.extract_if(.., |edge| edge.cells.contains(&Some(cell)));
        names.push(sides_of(board.shape, cell, &own.collect::<Vec<_>>()));
    }
    listing(names, "and")
}

/// The same, but beyond `most` sites it only counts.
pub fn some_names(board: &Board, sites: &[Site], most: usize, focus: Option<Cell>) -> String {
    match sites {
        [first, rest @ ..] if sites.len() > most => {
            format!("{} and {}", names(board, &[*first], focus), counted(rest.len(), "other"))
        }
        _ => names(board, sites, focus),
    }
}

/// The cell by which to name the first of some sides. A lone side is the top or the left side of its cell.
fn busiest(edges: &[&Edge], focus: Option<Cell>) -> Option<Cell> {
    let sides = |cell: Cell| edges.iter().filter(|edge| edge.cells.contains(&Some(cell))).count();
    if let Some(cell) = focus.filter(|&cell| sides(cell) > 0) {
        return Some(cell);
    }
    edges.first()?.cells.into_iter().flatten().max_by_key(|&cell| sides(cell))
}

fn sides_of(shape: Shape, cell: Cell, edges: &[&Edge]) -> String {
    let side = |edge: &&Edge| {
        let is_across = edge.ends[0].plus(1) == edge.ends[1];
        match (is_across, edge.cells[1] == Some(cell)) {
            (true, true) => Side::Up,
            (true, false) => Side::Down,
            (false, true) => Side::Left,
            (false, false) => Side::Right,
        }
    };
    let mut sides: Vec<usize> = edges.iter().map(|edge| side(edge) as usize).collect();
    sides.sort_unstable();
    let words: Vec<&str> = sides.iter().map(|&at| ["top", "right", "bottom", "left"][at]).collect();
    let name = shape.name(cell);
    match words[..] {
        [word @ ("top" | "bottom")] => format!("the {word} of {name}"),
        [word] => format!("the {word} side of {name}"),
        [_, _, _, _] => format!("all four sides of {name}"),
        _ => format!("the {} sides of {name}", listing(words, "and")),
    }
}

/// "row C", "box 4" or "the region of B2", if some cells are just that.
pub fn landmark(board: &Board, cells: &[Site]) -> Option<String> {
    let first = *cells.first().filter(|&&site| board.is_cell(site))?;
    let region = board.region_of(first).zip(board.regions.as_ref());
    let is_region = region.is_some_and(|(region, regions)| regions.cells[region][..] == *cells);
    match board.landmark(cells) {
        Some(name) if name.starts_with("box") && !board.uses_boxes && !is_region => None,
        Some(name) if !name.starts_with("region") => Some(name),
        _ => is_region.then(|| format!("the region of {}", board.name(first))),
    }
}

/// The point at which some lines meet, if they are several and all do.
pub fn meeting<'a>(board: &'a Board, sites: &[Site]) -> Option<(&'a Lattice, Point)> {
    let layer = board.layer_of(*sites.get(1)?);
    let lattice = layer.lattice()?;
    let ends_at = |site: Site, point: Point| {
        layer.range.contains(&site.index()) && lattice.edge_of(site).ends.contains(&point)
    };
    let is_shared = |&point: &Point| sites.iter().all(|&site| ends_at(site, point));
    Some((lattice, lattice.edge_of(sites[1]).ends.into_iter().find(is_shared)?))
}

/// Where a rule about some sites applies: "row C", "A1:B2", or the point at which lines meet.
pub fn whereabouts(board: &Board, sites: &[Site]) -> String {
    if let Some(landmark) = landmark(board, sites) {
        return landmark;
    }
    match meeting(board, sites) {
        Some((lattice, point)) if lattice.course.joins_cells() => board.name(point),
        Some((_, point)) => corner(board.shape, point),
        None if sites.iter().all(|&site| board.is_cell(site)) => {
            cell_list::write(sites, board.shape)
        }
        None => some_names(board, sites, RUN, None),
    }
}

/// The cells to light for a site. A side is lit as a line, and has none.
pub fn cells_of(board: &Board, site: Site) -> Vec<Cell> {
    match board.layer_of(site).lattice() {
        Some(lattice) if lattice.course.joins_cells() => lattice.edge_of(site).ends.into(),
        Some(_) => Vec::new(),
        None => vec![board.nearest_cell(site)],
    }
}

/// The cells that some words name, alone or as a block such as A1:B2.
pub fn named_in(shape: Shape, words: &str) -> Vec<Cell> {
    let cell = |name: &str| {
        let is_name = name.starts_with(|c: char| c.is_ascii_uppercase());
        coordinates(name).filter(|_| is_name).and_then(|(row, column)| shape.get(row, column))
    };
    let mut cells = Vec::new();
    for word in words.split(|c: char| !c.is_alphanumeric() && c != ':') {
        let ends: Vec<Cell> = word.split(':').filter_map(cell).collect();
        if let (Some(&first), Some(&last)) = (ends.first(), ends.last()) {
            cells.extend(cell_list::rectangle(shape, first, last));
        }
    }
    cells
}

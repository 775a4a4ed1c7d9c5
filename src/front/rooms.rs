//! Rooms as a setter draws them: by their walls.

use std::collections::{HashMap, HashSet};

use crate::board::{Board, Cell, Group, Regions, Shape, coordinates};
use crate::error::Result;
use crate::puzzle::{Entry, Puzzle};
use crate::rules::{Constraint, Rule};

/// The two cells beside a wall, in reading order.
pub type Wall = [Cell; 2];

impl Puzzle {
    /// Whether walls that close make regions. Otherwise a wall stands for itself, as one in Zip does.
    pub(crate) fn has_rooms(&self) -> bool {
        let (family, regions) = (&self.family, self.board().regions.as_ref());
        let are_several = regions.is_some_and(|regions| regions.labels.len() > 1);
        family.uses.regions
            || family.takes_regions_as_boxes() && regions.is_some()
            || family.uses.walls && (are_several || family.template.design.rooms.is_some())
    }

    /// The regions that have too many cells, or too few, for each symbol to be there once.
    pub(crate) fn misfit_regions(&self) -> Vec<&[Cell]> {
        let board = self.board();
        let Some(regions) = &board.regions else { return Vec::new() };
        let symbols = board.alphabet.size();
        let must_be_full =
            regions.of_cell.iter().all(Option::is_some) && symbols == board.shape.columns;
        let is_on_regions = |entry: &&Entry| entry.group() == Some(Group::Region);
        let rules = self.entries().filter(is_on_regions).flat_map(Entry::rules);
        let houses = rules.filter(|rule| matches!(rule, Rule::Distinct(_))).map(Rule::sites);
        houses
            .filter(|cells| cells.len() > symbols || must_be_full && cells.len() < symbols)
            .collect()
    }
}

/// A wall by its ends, the upper or left one first: `corner A2-B2` stands between A1 and A2.
pub fn wall_name(shape: Shape, [a, b]: Wall) -> String {
    let (row, column) = shape.locate(b);
    let is_upright = shape.locate(a).0 == row;
    let corners = shape.corners();
    let end =
        if is_upright { corners.cell(row + 1, column) } else { corners.cell(row, column + 1) };
    format!("corner {}", corners.names(&[corners.cell(row, column), end], "-"))
}

/// The wall that has this name, if it is inside the board.
pub fn wall_named(shape: Shape, name: &str) -> Option<Wall> {
    let (start, end) = name.strip_prefix("corner ")?.split_once('-')?;
    let ((row, column), end) = (coordinates(start)?, coordinates(end)?);
    let after = shape.get(row, column)?;
    if end == (row + 1, column) {
        Some([shape.step(after, (0, -1))?, after])
    } else if end == (row, column + 1) {
        Some([shape.step(after, (-1, 0))?, after])
    } else {
        None
    }
}

/// Builds some walls, or takes them down. Every other wall stays, even if it then closes no room.
pub fn with_walls(puzzle: &Puzzle, changed: &HashSet<Wall>, are_built: bool) -> Result<Puzzle> {
    let board = puzzle.board();
    let stands = |a: Cell, b: Cell| match changed.contains(&[a.min(b), a.max(b)]) {
        true => are_built,
        false => board.has_wall(a, b),
    };
    let mut sheet = puzzle.own_sheet()?;
    if puzzle.has_rooms() {
        sheet.regions = Some(redivided(board, changed, &stands));
    }
    let region = |cell: Cell| sheet.regions.as_ref().and_then(|regions| regions.of_cell[cell]);
    let is_loose = |&[a, b]: &Wall| stands(a, b) && region(a) == region(b);
    sheet.walls = board.shape.pairs().filter(is_loose).collect();
    puzzle.on(sheet)
}

/// Where a room comes from.
#[derive(PartialEq, Eq, Hash)]
enum Origin {
    /// A region that no changed wall touches. A text may have it in several parts, and they stay one.
    Region(usize),
    /// The area, between the walls that now stand, that starts at this cell.
    Area(Cell),
}

/// The rooms that the walls make, numbered in reading order. Cells that were in no region stay so,
/// unless they are opened into one.
fn redivided(
    board: &Board,
    changed: &HashSet<Wall>,
    stands: &dyn Fn(Cell, Cell) -> bool,
) -> Regions {
    let touched: HashSet<Option<usize>> =
        changed.iter().flatten().map(|&cell| board.region_of(cell)).collect();
    let is_left_out = |cell: Cell| board.regions.is_some() && board.region_of(cell).is_none();
    let mut numbers: HashMap<Origin, usize> = HashMap::new();
    let mut rooms: Vec<Vec<Cell>> = Vec::new();
    for mut area in board.shape.areas(|_| true, |a, b| !stands(a, b)) {
        if area.iter().all(|&cell| is_left_out(cell)) {
            continue;
        }
        area.retain(|&cell| !(is_left_out(cell) && board.is_hole(cell)));
        let Some(&first) = area.first() else { continue };
        let origin = match board.region_of(first) {
            Some(region) if !touched.contains(&Some(region)) => Origin::Region(region),
            _ => Origin::Area(first),
        };
        let number = *numbers.entry(origin).or_insert(rooms.len());
        if number == rooms.len() {
            rooms.push(Vec::new());
        }
        rooms[number].extend(area);
    }
    Regions::numbered(board.shape, &rooms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_is_found_by_its_name_and_the_rim_is_none() {
        let shape = Shape { rows: 2, columns: 3 };
        for wall in shape.pairs() {
            assert_eq!(wall_named(shape, &wall_name(shape, wall)), Some(wall));
        }
        for name in ["corner A1-A2", "corner A4-B4", "corner C1-C2", "corner A2-B3", "A2-B2"] {
            assert_eq!(wall_named(shape, name), None, "{name}");
        }
    }
}

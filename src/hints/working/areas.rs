//! Areas that grow from clues: one is complete, has too little room, or would meet another.

use std::collections::VecDeque;

use crate::board::{Board, Cell, Course, Fact};
use crate::hints::parts::Parts;
use crate::hints::places::{names, side_of};
use crate::hints::sight::Sight;
use crate::hints::telling::mark_name;
use crate::rules::Rule;
use crate::rules::areas::View;
use crate::text::counted;

/// A cell from which an area grows, and its size if that is given.
type Clue = (Cell, Option<usize>);

/// The areas as far as they are known.
struct Areas<'a> {
    sight: &'a Sight<'a>,
    view: View,
    /// The cells that surely hang together, and each cell's place among those.
    sure: Vec<Vec<Cell>>,
    area_of: Vec<Option<usize>>,
}

impl<'a> Areas<'a> {
    fn new(sight: &'a Sight, view: View) -> Self {
        let shape = sight.board.shape;
        let mut areas = Self { sight, view, sure: Vec::new(), area_of: vec![None; shape.area()] };
        let is_in = |cell| sight.is_among(cell, view.of) == Some(true);
        areas.sure = shape.areas(is_in, |a, b| areas.is_parted(a, b) == Some(false));
        for (place, area) in areas.sure.iter().enumerate() {
            area.iter().for_each(|&cell| areas.area_of[cell] = Some(place));
        }
        areas
    }

    /// Whether a wall or a border is between two neighbours, if that is known.
    fn is_parted(&self, a: Cell, b: Cell) -> Option<bool> {
        let board = self.sight.board;
        let border = board.lattice_of(Course::Borders).and_then(|lattice| lattice.between(a, b));
        match border {
            _ if self.view.is_walled(a, b, board) => Some(true),
            Some(edge) => self.sight.is_among(edge.site, edge.drawn),
            None => Some(false),
        }
    }

    fn at(&self, cell: Cell) -> &[Cell] {
        self.area_of[cell].map_or(&[], |area| &self.sure[area])
    }

    /// The cells that a clue's area could take in, where `is_rival` tells of a cell in another's.
    fn reach(&self, (root, size): Clue, is_rival: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (board, own) = (self.sight.board, self.at(root));
        let spare = size.map_or(usize::MAX, |size| size.saturating_sub(own.len()));
        let is_barred = |cell: Cell| {
            let joined =
                board.neighbours(cell).filter(|&next| self.is_parted(cell, next) == Some(false));
            let mut brought: Vec<Cell> = joined
                .chain([cell])
                .flat_map(|next| self.at(next))
                .copied()
                .chain([cell])
                .collect();
            brought.retain(|&other| self.area_of[other] != self.area_of[root]);
            brought.sort_unstable();
            brought.dedup();
            self.sight.is_among(cell, self.view.of) == Some(false)
                || brought.len() > spare
                || brought.into_iter().any(&is_rival)
        };
        let (mut reached, mut queue) =
            (own.to_vec(), own.iter().map(|&cell| (cell, 0)).collect::<VecDeque<_>>());
        let mut is_seen = vec![false; board.shape.area()];
        own.iter().for_each(|&cell| is_seen[cell] = true);
        while let Some((cell, steps)) = queue.pop_front().filter(|first| first.1 < spare) {
            for next in board.neighbours(cell) {
                if !is_seen[next] && self.is_parted(cell, next) != Some(true) && !is_barred(next) {
                    is_seen[next] = true;
                    reached.push(next);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        reached
    }
}

/// The clues that a rule sees to, and what makes their areas.
fn clues(parts: &Parts, rule: &Rule) -> Option<(View, Vec<Clue>)> {
    let (view, mut clues): (View, Vec<Clue>) = match rule {
        Rule::Area(area) => return Some((area.view, vec![(area.cell[0], Some(area.size))])),
        Rule::Islands(islands) => {
            (islands.view, islands.marks.iter().map(|&mark| (mark, None)).collect())
        }
        Rule::Sizes(sizes) => (sizes.0, Vec::new()),
        _ => return None,
    };
    for (_, rule) in &parts.rules {
        if let Rule::Area(area) = rule
            && area.view == view
        {
            match clues.iter_mut().find(|clue| clue.0 == area.cell[0]) {
                Some(clue) => clue.1 = Some(area.size),
                None => clues.push((area.cell[0], Some(area.size))),
            }
        }
    }
    Some((view, clues))
}

fn name(board: &Board, (cell, _): Clue) -> String {
    match board.mark_in(cell) {
        Some(mark) => mark_name(board, mark),
        None => format!("the area of {}", board.name(cell)),
    }
}

/// The clue whose area is complete, if all that is `found` is about what lies round that.
fn complete<'a>(
    parts: &Parts,
    rule: &Rule,
    sight: &'a Sight,
    found: &[(Fact, bool)],
) -> Option<(Clue, Areas<'a>)> {
    let (board, (view, clues)) = (sight.board, clues(parts, rule)?);
    let areas = Areas::new(sight, view);
    let shuts =
        |area: &[Cell], (Fact { site, symbol }, truth): (Fact, bool)| match side_of(board, site) {
            Some(edge) => {
                edge.drawn.contains(symbol) == truth
                    && edge.cells.iter().flatten().any(|cell| area.contains(cell))
            }
            None => {
                let is_beside =
                    |next: Cell| area.contains(&next) && areas.is_parted(site, next) == Some(false);
                board.is_cell(site)
                    && view.of.contains(symbol) != truth
                    && board.neighbours(site).any(is_beside)
            }
        };
    let is_complete = |&(root, size): &Clue| {
        size == Some(areas.at(root).len()) && found.iter().all(|&fact| shuts(areas.at(root), fact))
    };
    Some((clues.into_iter().find(is_complete)?, areas))
}

pub fn room(parts: &Parts, rule: &Rule, sight: &Sight, found: &[(Fact, bool)]) -> Option<String> {
    Some(format!("{} is complete", name(sight.board, complete(parts, rule, sight, found)?.0)))
}

pub fn rounded_off(
    parts: &Parts,
    rule: &Rule,
    sight: &Sight,
    found: &[(Fact, bool)],
) -> Option<Vec<(Fact, bool)>> {
    let (board, ((root, _), areas)) = (sight.board, complete(parts, rule, sight, found)?);
    let (area, of, mut all) = (areas.at(root), areas.view.of, found.to_vec());
    for &cell in area {
        for next in board.neighbours(cell).filter(|next| !area.contains(next)) {
            let border =
                board.lattice_of(Course::Borders).and_then(|lattice| lattice.between(cell, next));
            let (site, wrong) = match (areas.is_parted(cell, next), border) {
                (Some(false), _) => (next, of),
                (None, Some(edge)) if sight.is_among(next, of) == Some(true) => {
                    (edge.site, sight.of(edge.site) - edge.drawn)
                }
                _ => continue,
            };
            if all.iter().all(|it| it.0.site != site) {
                all.extend(
                    (sight.of(site) & wrong).iter().map(|symbol| (Fact { site, symbol }, false)),
                );
            }
        }
    }
    Some(all)
}

pub fn fault(parts: &Parts, rule: &Rule, before: &Sight, after: &Sight) -> Option<String> {
    let (board, (view, clues)) = (after.board, clues(parts, rule)?);
    let new = Areas::new(after, view);
    let name = |clue| name(board, clue);
    let is_mark =
        |clue: Clue| matches!(rule, Rule::Islands(islands) if islands.marks.contains(&clue.0));
    let are_rivals = |a: Clue, b: Clue| {
        a.0 != b.0 && (is_mark(a) && is_mark(b) || a.1.zip(b.1).is_some_and(|(a, b)| a != b))
    };
    let mut owners: Vec<Option<Clue>> = vec![None; new.sure.len()];
    for &clue in &clues {
        match owners[new.area_of[clue.0]?].replace(clue) {
            Some(other) if are_rivals(clue, other) => {
                return Some(format!("{} would join {}", name(other), name(clue)));
            }
            _ => {}
        }
    }
    let owner = |cell: Cell| owners[new.area_of[cell]?];
    for &clue @ (root, size) in &clues {
        let (Some(size), cells) = (size, new.at(root).len()) else { continue };
        if cells > size {
            return Some(format!("{} would have {}", name(clue), counted(cells, "cell")));
        }
        let is_twin = |&(cell, next): &(Cell, Cell)| {
            new.is_parted(cell, next) == Some(true)
                && owner(next)
                    .map_or_else(|| is_shut(&new, next, size), |other| other.1 == Some(size))
        };
        let mut pairs = new
            .at(root)
            .iter()
            .flat_map(|&cell| board.neighbours(cell).map(move |next| (cell, next)));
        if let (Rule::Sizes(_), Some((cell, next))) = (rule, pairs.find(is_twin)) {
            return Some(format!(
                "two areas of {size} would touch at {}",
                names(board, &[cell, next], None)
            ));
        }
    }
    let mut is_reached = vec![false; board.shape.area()];
    for &clue in &clues {
        let room = new.reach(clue, |cell| owner(cell).is_some_and(|other| are_rivals(clue, other)));
        if clue.1.is_some_and(|size| room.len() < size) {
            return Some(format!(
                "{} would have room for only {}",
                name(clue),
                counted(room.len(), "cell")
            ));
        }
        room.into_iter().for_each(|cell| is_reached[cell] = true);
    }
    let stray = board.cells().find(|&cell| new.area_of[cell].is_some() && !is_reached[cell]);
    let stray = stray.filter(|_| matches!(rule, Rule::Islands(_)))?;
    // So put, the fault is the same for each cell that is out of reach.
    let place = if board.shape.cells().filter(|&cell| before.of(cell) != after.of(cell)).eq([stray])
    {
        "it".into()
    } else {
        board.name(stray)
    };
    Some(format!("no clue could reach {place} without growing too large or meeting another"))
}

/// Whether the area of a cell has so many cells, and borders all round.
fn is_shut(areas: &Areas, cell: Cell, size: usize) -> bool {
    areas.at(cell).len() == size && areas.reach((cell, None), |_| false).len() == size
}

//! The keys that say where a rule applies.

use std::collections::HashSet;

use super::kinds::{Kinds, items};
use crate::board::{
    Anchor, Board, Cell, Group, Selection, Selector, Sites, Spot, cell_list, once_each,
};
use crate::ground::Allowance;
use crate::rules::Kind;
use crate::text::{Node, Parsed};

pub const PLACING: [&str; 9] =
    ["cells", "each", "within", "except", "over", "if", "unless", "lines", "implied"];

/// The areas that `within` may list.
const MOST_AREAS: usize = 64;

pub struct Placing {
    is_placed: bool,
    takes_repeats: bool,
    is_implied: bool,
    /// The group, and the lists that `except` leaves out.
    pub each: Option<(Group, Vec<Sites>)>,
    over: Option<Selector>,
    pub is_on_lines: bool,
}

/// Gets the sites of one rule, and the cell that they were selected from, if that was one.
type Visit<'a> = &'a mut dyn FnMut(Option<Cell>, Selection) -> Parsed<()>;

impl Placing {
    pub fn read(node: &Node, kind: &Kind, board: &Board) -> Parsed<Self> {
        node.exclude("cells", "each")?;
        node.exclude("cells", "except")?;
        for key in ["within", "implied"] {
            if let (Some(value), None) = (node.get(key), node.get("each")) {
                return Err(value.error(format!("`{key}` needs `each`")));
            }
        }
        if node.get("lines").is_some() {
            PLACING[..7].iter().try_for_each(|key| node.exclude("lines", key))?;
        }
        let group = node.get("each").map(Group::read).transpose()?;
        let over =
            node.get("over").map(|over| over.choice("selector", &Selector::ALL)).transpose()?;
        if group == Some(Group::Crossing) {
            ["over", "if", "unless", "within"]
                .iter()
                .try_for_each(|key| node.exclude("each", key))?;
        }
        let is_on_lines = node.get("lines").is_some()
            || group == Some(Group::Crossing)
            || over.is_some_and(Selector::selects_lines);
        if is_on_lines && board.lattice.is_none() {
            return Err(node.error("this board has no `lines`"));
        } else if is_on_lines && !kind.takes_lines {
            return Err(node.require("rule")?.error("only `count` and `is` apply to lines"));
        }
        let each = group.map(|group| (group, Vec::new()));
        Ok(Self {
            is_placed: kind.is_placed,
            takes_repeats: kind.takes_repeats,
            is_implied: is_implied(node)?,
            each,
            over,
            is_on_lines,
        })
    }

    pub fn uses_regions(&self) -> bool {
        matches!(self.each, Some((Group::Region | Group::Wall | Group::TwoWalls, _)))
            || matches!(self.over, Some(Selector::Own(Group::Region) | Selector::Walls))
    }

    /// Roughly the cells that it takes to list its group.
    pub fn size(&self, board: &Board) -> usize {
        self.each.as_ref().map_or(0, |(group, _)| group.size(board))
    }

    /// Without `cells`, `each` or `lines`, it starts from its clue's `own` place.
    pub fn select(
        &mut self,
        node: &Node,
        own: Option<&Anchor>,
        board: &Board,
        kinds: &Kinds,
        allowance: &mut Allowance,
        visit: Visit,
    ) -> Parsed<()> {
        if !self.is_placed {
            return visit(None, Selection::default());
        } else if let Some(path) = node.get("lines") {
            let lines = lines(path, board)?;
            allowance.spend(lines.sites.len(), &node.span)?;
            return visit(None, lines);
        }
        let areas = items(node, "within").len().min(MOST_AREAS);
        allowance.spend((1 + areas) * self.size(board), &node.span)?;
        let spared = spared(node, board, kinds, allowance)?;
        let is_spared = |cells: &[Cell]| !spared.is_empty() && spared.contains(&sorted(cells));
        // Without `each`, a rule is spared where all of its cells have such a clue.
        let bearers: HashSet<&Cell> =
            spared.iter().flatten().filter(|_| self.each.is_none()).collect();
        let (over, drops_repeats) = (self.over, !self.takes_repeats && !self.is_on_lines);
        let mut start_from = |anchor: &Anchor| {
            let reach = over.map_or(0, |over| over.size(anchor, board));
            allowance.spend(1 + anchor.cells.len() + reach, &node.span)?;
            let cell = anchor.cells.first().copied().filter(|_| anchor.cells.len() == 1);
            let selections = match over {
                Some(over) => over.select(anchor, board).map_err(|why| node.error(why))?,
                None => vec![Selection::of_cells(anchor.cells.iter().copied(), board)],
            };
            for mut selection in selections {
                if drops_repeats && anchor.may_repeat {
                    selection.sites = once_each(&selection.sites);
                }
                if bearers.is_empty() || !selection.sites.iter().all(|cell| bearers.contains(cell))
                {
                    visit(cell.or(selection.from), selection)?;
                }
            }
            Ok(())
        };
        match (node.get("cells"), &mut self.each, own) {
            (Some(cells), ..) => start_from(&cell_list::read(cells, board.shape)?.into()),
            (_, Some((group, except)), _) => {
                let lack = |lack| {
                    node.get("each").unwrap_or(node).error(format!("this board has no {lack}"))
                };
                // What follows for a whole list need not follow for what holes leave of it.
                let lists = if self.is_implied { Group::whole_lists } else { Group::lists };
                let mut lists = lists(*group, board).map_err(lack)?;
                if let Some(areas) = node.get("within") {
                    lists = within(areas, &lists, *group, board)?;
                }
                (lists, *except) = leave_out(lists, node.get("except"), *group, board)?;
                lists
                    .into_iter()
                    .filter(|cells| !is_spared(cells))
                    .try_for_each(|cells| start_from(&cells.into()))
            }
            (.., Some(own)) if !own.cells.is_empty() => start_from(own),
            (.., Some(_)) => Err(node.error("this clue needs `cells`")),
            _ => Err(node.error("this rule needs `cells` or `each`")),
        }
    }
}

/// Whether a rule follows from the others of its file, and only saves time.
pub fn is_implied(node: &Node) -> Parsed<bool> {
    node.get("implied").map_or(Ok(false), Node::flag)
}

fn sorted(cells: &[Cell]) -> Sites {
    let mut cells = Sites::from_slice(cells);
    cells.sort_unstable();
    cells
}

/// The cells of each clue whose kind `unless` names.
fn spared(
    node: &Node,
    board: &Board,
    kinds: &Kinds,
    allowance: &mut Allowance,
) -> Parsed<HashSet<Sites>> {
    let mut spared = HashSet::new();
    for item in items(node, "unless") {
        let kind = kinds.named(item.text()?).map_err(|why| item.span.complain(why))?;
        allowance.spend(board.marks().len(), &item.span)?;
        for mark in board.marks().iter().filter(|mark| mark.kind == kind.name) {
            let cells = match &mark.spot {
                Spot::Cell(cell) => std::slice::from_ref(cell),
                Spot::Cells(cells) => cells,
                Spot::Corner(_) | Spot::Outside(..) => continue,
            };
            allowance.spend(cells.len(), &item.span)?;
            spared.insert(sorted(cells));
        }
    }
    Ok(spared)
}

/// The edges along a path of points.
fn lines(path: &Node, board: &Board) -> Parsed<Selection> {
    let lattice = board.lattice.as_ref().ok_or_else(|| path.error("this board has no `lines`"))?;
    let points = cell_list::read(path, lattice.points)?;
    if points.len() < 2 {
        return Err(path.error("expected the two ends of a line, such as \"A1 A2\""));
    }
    let edge = |ends: &[Cell; 2]| {
        let lack =
            || path.error(format!("no line can join {}", lattice.points.names(ends, " and ")));
        lattice.joining(ends[0], ends[1]).ok_or_else(lack)
    };
    Ok(Selection::of_edges(points.array_windows().map(edge).collect::<Parsed<Vec<_>>>()?))
}

type Lists = Vec<Sites>;

/// The lists of a group in each of some areas, as if that were the board.
fn within(areas: &Node, lists: &Lists, group: Group, board: &Board) -> Parsed<Lists> {
    if areas.items().len() > MOST_AREAS {
        return Err(areas.error(format!("this is past the limit of {MOST_AREAS} areas")));
    }
    let (mut all, mut size) = (Lists::new(), 0);
    for area in areas.items() {
        let cells: HashSet<Cell> = cell_list::read(area, board.shape)?.into_iter().collect();
        let inside = group.confine(lists.clone(), |cell| cells.contains(&cell));
        size += inside.iter().map(Sites::len).sum::<usize>();
        if size > crate::limits::LITERALS {
            return Err(areas.error(crate::Error::TooLarge.to_string()));
        }
        all.extend(inside);
    }
    Ok(all)
}

/// The lists of a group that `except` leaves in, and those that it leaves out.
fn leave_out(
    lists: Lists,
    except: Option<&Node>,
    group: Group,
    board: &Board,
) -> Parsed<(Lists, Lists)> {
    let Some(except) = except else { return Ok((lists, Vec::new())) };
    let known: HashSet<&Sites> = lists.iter().collect();
    let mut out = HashSet::new();
    for item in except.items() {
        let mut cells = cell_list::read(item, board.shape)?;
        cells.sort();
        if !known.contains(&cells) {
            return Err(item.error(format!("{} does not include these cells", group.phrase())));
        } else if !out.insert(cells) {
            return Err(item.error("these cells are left out twice"));
        }
    }
    let (kept, mut left_out): (Lists, Lists) =
        lists.into_iter().partition(|cells| !out.contains(cells));
    // A corner is a diagonal both ways, and is left out once.
    left_out.retain(|cells| out.remove(cells));
    Ok((kept, left_out))
}

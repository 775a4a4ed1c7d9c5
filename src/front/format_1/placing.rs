//! The keys that say where a rule applies.

use std::collections::HashSet;

use super::selectors::{self, Anchor, Listing, Selector};
use crate::board::{
    Board, Cell, Course, Group, Sites, Spot, Square, cell_list, confine, once_each,
};
use crate::front::entry::Builder;
use crate::front::kinds::{self, items};
use crate::language::{Here, Uses};
use crate::rules::{Keyword, Selection};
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
    listing: Option<&'static Listing>,
    over: Option<Selector>,
    pub is_on_lines: bool,
}

/// Gets the sites of one rule, and the cell that they were selected from, if that was one.
type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Builder<'a>, Option<Cell>, Selection) -> Parsed<()>;

impl Placing {
    pub fn read(node: &Node, kind: &Keyword, board: &Board) -> Parsed<Self> {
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
        let (group, listing) = node.get("each").map(selectors::group).transpose()?.unzip();
        let (over, listing) =
            (node.get("over").map(Selector::read).transpose()?, listing.flatten());
        let has_lines = listing.is_some_and(|listing| listing.has("lines"));
        if has_lines {
            ["over", "if", "unless", "within"]
                .iter()
                .try_for_each(|key| node.exclude("each", key))?;
        }
        let is_on_lines = node.get("lines").is_some()
            || has_lines
            || matches!(over, Some(Selector::Lines | Selector::Walls));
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
            listing,
            over,
            is_on_lines,
        })
    }

    pub fn note_uses(&self, uses: &mut Uses) -> Parsed<()> {
        let group = self.each.as_ref().map(|each| each.0);
        uses.regions |=
            group == Some(Group::Region) || matches!(self.over, Some(Selector::Own(Group::Region)));
        uses.walls |= group == Some(Group::Wall) || matches!(self.over, Some(Selector::Walls));
        self.listing.map_or(Ok(()), |listing| listing.uses().map(|own| uses.add(own)))
    }

    /// Roughly the cells that it takes to list its group.
    pub fn size(&self, board: &Board) -> usize {
        self.each.as_ref().map_or(0, |(group, _)| group.size(board))
    }

    /// Without `cells`, `each` or `lines`, it starts from its clue's `own` place.
    pub fn select<'a>(
        &mut self,
        node: &Node,
        own: Option<&Anchor>,
        entries: &mut Builder<'a>,
        visit: Visit<'_, 'a>,
    ) -> Parsed<()> {
        let board = &**entries.board;
        if !self.is_placed {
            return visit(entries, None, Selection::default());
        } else if let Some(path) = node.get("lines") {
            let lines = lines(path, board)?;
            entries.grounder.allowance.spend(lines.sites.len(), &node.span)?;
            return visit(entries, None, lines);
        }
        let areas = items(node, "within").len().min(MOST_AREAS);
        entries.grounder.allowance.spend((1 + areas) * self.size(board), &node.span)?;
        let spared = spared(node, entries)?;
        let anchors = match (node.get("cells"), self.each.is_some(), own) {
            (Some(cells), ..) => vec![cell_list::read(cells, board.shape)?.into()],
            (_, true, _) => {
                let mut lists = self.lists(node, entries)?;
                lists.retain(|cells| spared.is_empty() || !spared.contains(&sorted(cells)));
                lists.into_iter().map(Anchor::from).collect()
            }
            (.., Some(own)) if !own.cells.is_empty() => vec![own.clone()],
            (.., Some(_)) => return Err(node.error("this clue needs `cells`")),
            _ => return Err(node.error("this rule needs `cells` or `each`")),
        };
        // Without `each`, a rule is spared where all of its cells have such a clue.
        let bearers: HashSet<&Cell> =
            spared.iter().flatten().filter(|_| self.each.is_none()).collect();
        for anchor in anchors {
            entries.grounder.allowance.spend(1 + anchor.cells.len(), &node.span)?;
            let cell = anchor.cells.first().copied().filter(|_| anchor.cells.len() == 1);
            let selections = match self.over {
                Some(over) => over.select(&anchor, &mut entries.grounder, node)?,
                None => vec![Selection::of_cells(anchor.cells, board)],
            };
            for mut selection in selections {
                if anchor.may_repeat && !self.takes_repeats && !self.is_on_lines {
                    selection.sites = once_each(&selection.sites);
                }
                if bearers.is_empty() || !selection.sites.iter().all(|cell| bearers.contains(cell))
                {
                    visit(entries, cell.or(selection.from), selection)?;
                }
            }
        }
        Ok(())
    }

    /// The lists of its group, as far as `within` and `except` leave them.
    fn lists(&mut self, node: &Node, entries: &mut Builder) -> Parsed<Lists> {
        let (board, each) = (&**entries.board, node.get("each").unwrap_or(node));
        let Some((group, except)) = &mut self.each else { return Ok(Lists::new()) };
        let go_round = self.listing.map_or(group.goes_round(), |listing| listing.has("round"));
        let lists = match self.listing {
            None => group
                .lists_with_holes(board)
                .map_err(|lack| each.error(format!("this board has no {lack}")))?,
            Some(listing) => {
                let places = listing.places(
                    Here::One(Square::default()),
                    None,
                    &mut entries.grounder,
                    each,
                )?;
                if listing.has("lines") {
                    let lack = || {
                        each.error(format!(
                            "this board has no {}s: it needs `lines = \"marks\"`",
                            group.word()
                        ))
                    };
                    let lattice = board.lattice_of(Course::Marks).ok_or_else(lack)?;
                    let edge = |ends: &[Square]| {
                        Some(
                            lattice
                                .joining(board.shape.at(ends[0])?, board.shape.at(ends[1])?)?
                                .site,
                        )
                    };
                    places.iter().filter_map(|ends| ends.chunks(2).map(edge).collect()).collect()
                } else {
                    places
                        .iter()
                        .map(|list| list.iter().filter_map(|&it| board.shape.at(it)).collect())
                        .collect()
                }
            }
        };
        // What follows for a whole list need not follow for what holes leave of it.
        let mut lists = confine(lists, go_round && !self.is_implied, |cell| !board.is_hole(cell));
        if let Some(areas) = node.get("within") {
            lists = within(areas, &lists, go_round, board)?;
        }
        (lists, *except) = leave_out(lists, node.get("except"), *group, board)?;
        Ok(lists)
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
fn spared(node: &Node, entries: &mut Builder) -> Parsed<HashSet<Sites>> {
    let (board, allowance, mut spared) =
        (entries.board, &mut entries.grounder.allowance, HashSet::new());
    for item in items(node, "unless") {
        let kind = kinds::named(&entries.template.kinds, item.text()?)
            .map_err(|why| item.span.complain(why))?;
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
fn within(areas: &Node, lists: &Lists, go_round: bool, board: &Board) -> Parsed<Lists> {
    if areas.items().len() > MOST_AREAS {
        return Err(areas.error(format!("this is past the limit of {MOST_AREAS} areas")));
    }
    let (mut all, mut size) = (Lists::new(), 0);
    for area in areas.items() {
        let cells: HashSet<Cell> = cell_list::read(area, board.shape)?.into_iter().collect();
        let inside = confine(lists.clone(), go_round, |cell| cells.contains(&cell));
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

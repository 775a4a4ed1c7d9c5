//! The entries of `rules` and `clues`: where each applies, and what they must satisfy together.

use std::collections::HashSet;
use std::sync::Arc;

use super::cells;
use super::node::{Node, Parsed};
use super::rule::{self, Maker};
use crate::board::{Board, Cell, Group};
use crate::limits;
use crate::puzzle::{Body, Each, Entry};
use crate::rules::Rule;
use crate::text::InputError;

pub struct Entries<'a> {
    board: &'a Board,
    /// A low estimate of the literals that the rules so far need.
    literals: usize,
    tiled: bool,
    /// What to say if there turns out to be no tiling.
    needs_tiling: Option<InputError>,
}

impl<'a> Entries<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, literals: 0, tiled: false, needs_tiling: None }
    }

    /// An `each` that leaves nothing to apply to makes no entry.
    pub fn read<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) -> Parsed<Vec<Entry>> {
        let mut entries = nodes.map(|node| self.entry(node)).collect::<Parsed<Vec<_>>>()?;
        entries.retain(|entry| !entry.rules().is_empty());
        Ok(entries)
    }

    /// Whether there is a tiling.
    pub fn finish(self) -> Parsed<bool> {
        self.needs_tiling.filter(|_| !self.tiled).map_or(Ok(self.tiled), Err)
    }

    fn entry(&mut self, node: &Node) -> Parsed<Entry> {
        let body = match rule::read(node, self.board)? {
            Maker::Whole(rule) => Body::One(self.admit(rule, node)?),
            Maker::On(make) => {
                node.exclude("cells", "each")?;
                node.exclude("cells", "except")?;
                let board = self.board;
                if node.get("each").is_some() {
                    self.charge(board.shape.area(), node)?;
                }
                let mut make =
                    |cells, at: &Node| self.admit(make(cells).map_err(|why| at.error(why))?, node);
                match (node.get("cells"), node.get("each")) {
                    (Some(list), _) => Body::One(make(cells::read(list, board.shape)?, list)?),
                    (_, Some(each)) => {
                        let group = each.choice("group", &Group::ALL)?;
                        let lists = group
                            .lists(board)
                            .map_err(|lack| each.error(format!("this board has no {lack}")))?;
                        let (lists, except) = leave_out(lists, node.get("except"), group, board)?;
                        let rules = lists
                            .into_iter()
                            .map(|cells| make(cells, each))
                            .collect::<Parsed<_>>()?;
                        Body::Each(Arc::new(Each { group, except, rules }))
                    }
                    _ => return Err(node.error("this rule needs `cells` or `each`")),
                }
            }
        };
        let name = node.get("name").map(Node::label).transpose()?.filter(|name| !name.is_empty());
        Ok(Entry { body, name: name.map(Arc::from), source: Some(node.span.line().clone()) })
    }

    /// Refuses a file that is too large while that still costs little time and memory.
    fn charge(&mut self, literals: usize, node: &Node) -> Parsed<()> {
        self.literals += literals;
        if self.literals > limits::LITERALS {
            Err(node.error(crate::Error::TooLarge.to_string()))
        } else {
            Ok(())
        }
    }

    fn admit(&mut self, rule: Rule, node: &Node) -> Parsed<Rule> {
        let Board { shape, alphabet, .. } = self.board;
        let literals = match &rule {
            Rule::Is(is) => is.cells.len(),
            Rule::Window(window) => {
                (shape.rows - window.shape.rows + 1)
                    * (shape.columns - window.shape.columns + 1)
                    * window.pattern.len()
            }
            _ => {
                rule.cells().len() * alphabet.size()
                    + node.get("not").map_or(0, |not| not.items().len())
            }
        };
        self.charge(literals.max(32), node)?;
        match rule {
            Rule::Tiling(_) if std::mem::replace(&mut self.tiled, true) => {
                Err(node.error("a puzzle has only one tiling"))
            }
            Rule::Domino(_) | Rule::Single(_) if self.needs_tiling.is_none() => {
                self.needs_tiling = Some(node.error("dominoes and singles need a `tiling` rule"));
                Ok(rule)
            }
            _ => Ok(rule),
        }
    }
}

type Lists = Vec<Vec<Cell>>;

/// The lists of a group that `except` leaves in, and those that it leaves out.
fn leave_out(
    lists: Lists,
    except: Option<&Node>,
    group: Group,
    board: &Board,
) -> Parsed<(Lists, Lists)> {
    let Some(except) = except else { return Ok((lists, Vec::new())) };
    let known: HashSet<&Vec<Cell>> = lists.iter().collect();
    let mut out = HashSet::new();
    for item in except.items() {
        let mut cells = cells::read(item, board.shape)?;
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

//! The entries of `rules` and `clues`: where each applies, and what they must satisfy together.

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::{Board, Group, Sites, cell_list};
use crate::limits;
use crate::puzzle::{Entry, Wording};
use crate::rules::{Constraint, KINDS, Keys, Kind, Rule};
use crate::text::{Node, Parsed};

const ALWAYS: [&str; 2] = ["rule", "name"];
const PLACING: [&str; 3] = ["cells", "each", "except"];

/// The kind of rule that an entry names, whose keys it must have.
pub fn kind(node: &Node) -> Parsed<&'static Kind> {
    let allow = |kinds: &[Kind]| {
        let mut keys = ALWAYS.to_vec();
        if kinds.iter().any(|kind| kind.is_placed) {
            keys.extend(PLACING);
        }
        keys.extend(kinds.iter().flat_map(|kind| kind.keys));
        node.allow_keys(&keys)
    };
    if node.get("rule").is_none() {
        // A misspelt `rule` is likelier than a missing one.
        allow(KINDS)?;
    }
    let words: Vec<_> = KINDS.iter().map(|kind| (kind.word, kind)).collect();
    let kind = node.require("rule")?.choice("rule", &words)?;
    allow(std::slice::from_ref(kind)).map(|()| kind)
}

pub struct Entries<'a> {
    board: &'a Board,
    /// A low estimate of the literals that the rules so far need.
    literals: usize,
}

impl<'a> Entries<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, literals: 0 }
    }

    /// An `each` that leaves nothing to apply to makes no entry.
    pub fn read<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) -> Parsed<Vec<Entry>> {
        let mut entries = nodes.map(|node| self.entry(node)).collect::<Parsed<Vec<_>>>()?;
        entries.retain(|entry| !entry.rules().is_empty());
        Ok(entries)
    }

    fn entry(&mut self, node: &Node) -> Parsed<Entry> {
        let (board, kind) = (self.board, kind(node)?);
        let values = crate::rules::Values {
            board,
            parameters: &[],
            print: None,
            length: 0,
            is_lacking: false.into(),
        };
        let maker = (kind.read)(&Keys {
            node,
            board,
            alphabet: &board.alphabet,
            is_on_lines: false,
            values: &values,
        })?;
        node.exclude("cells", "each")?;
        node.exclude("cells", "except")?;
        let mut wording = Wording { node: Some(node.clone()), ..Wording::default() };
        let (lists, place) = match (node.get("cells"), node.get("each")) {
            _ if !kind.is_placed => (vec![Sites::new()], node),
            (Some(cells), _) => (vec![cell_list::read(cells, board.shape)?], cells),
            (_, Some(each)) => {
                self.charge(board.shape.area(), node)?;
                let group = Group::read(each)?;
                let lists = group
                    .lists(board)
                    .map_err(|lack| each.error(format!("this board has no {lack}")))?;
                let (lists, except) = leave_out(lists, node.get("except"), group, board)?;
                wording.each = Some((group, except));
                (lists, each)
            }
            _ => return Err(node.error("this rule needs `cells` or `each`")),
        };
        let make = |sites| {
            self.admit(
                maker
                    .make(crate::board::Selection::of_cells(sites, board))
                    .map_err(|why| place.error(why))?,
                node,
            )
        };
        let rules = lists.into_iter().map(make).collect::<Parsed<_>>()?;
        wording.name =
            node.get("name").map(Node::label).transpose()?.filter(|name| !name.is_empty());
        Ok(Entry {
            rules,
            wording: Some(Arc::new(wording)),
            source: Some(node.span.line().clone()),
        })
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
        const SMALLEST: usize = 32;
        let exceptions = node.get("not").map_or(0, |not| not.items().len());
        self.charge(SMALLEST.max(rule.size(self.board) + exceptions), node)?;
        Ok(rule)
    }
}

type Lists = Vec<Sites>;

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

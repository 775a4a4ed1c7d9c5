//! The entries of `rules` and `clues`: where each applies, and what they must satisfy together.

use std::sync::Arc;

use smallvec::SmallVec;

use super::kinds::{Kinds, items};
use super::marks::Placed;
use super::placing::{PLACING, Placing};
use crate::board::{Anchor, Board, Cell, Course, Print, Solution, once_each};
use crate::ground::Allowance;
use crate::limits;
use crate::puzzle::{Entry, Wording};
use crate::rules::{Constraint, If, KINDS, Keys, Kind, Rule, Values};
use crate::term::Term;
use crate::text::{Node, Parsed};

const ALWAYS: [&str; 3] = ["rule", "name", "says"];
/// What any rule costs, in literals and in steps, and the further steps for one about the whole board.
const SMALLEST: usize = 32;
const WHOLE_BOARD: usize = 1000;

/// The kind of rule that an entry names, whose keys it must have.
pub fn kind(node: &Node) -> Parsed<&'static Kind> {
    let allow = |kinds: &[Kind]| {
        let mut keys = SmallVec::<[&str; 24]>::from_slice(&ALWAYS);
        if kinds.iter().any(|kind| kind.is_placed) {
            keys.extend(PLACING);
        }
        keys.extend(kinds.iter().flat_map(|kind| kind.keys).copied());
        node.allow_keys(&keys)
    };
    if node.get("rule").is_none() {
        // A misspelt `rule` is likelier than a missing one.
        allow(KINDS)?;
    }
    let words: SmallVec<[_; 32]> = KINDS.iter().map(|kind| (kind.word, kind)).collect();
    let kind = node.require("rule")?.choice("rule", &words)?;
    allow(std::slice::from_ref(kind)).map(|()| kind)
}

pub struct Entries<'a> {
    pub board: &'a Arc<Board>,
    pub kinds: &'a Kinds,
    pub parameters: &'a [(String, i64)],
    /// A low estimate of the literals that the rules so far need.
    pub literals: usize,
    pub allowance: Allowance,
    pub uses_regions: bool,
    pub uses_marks: bool,
}

/// The rules that one table has made, and for each the one cell that it started from, if any.
#[derive(Default)]
struct Made {
    rules: SmallVec<[Rule; 1]>,
    anchors: Vec<Option<Cell>>,
}

impl<'a> Entries<'a> {
    pub fn new(board: &'a Arc<Board>, kinds: &'a Kinds, parameters: &'a [(String, i64)]) -> Self {
        let uses_marks = board.has_holes() || board.lattice_of(Course::Marks).is_some();
        let allowance = Allowance::default();
        Self { board, kinds, parameters, literals: 0, allowance, uses_regions: false, uses_marks }
    }

    fn values(&self, print: Option<&'a Print>, length: usize) -> Values<'a> {
        let (is_asked, is_lacking) = Default::default();
        Values {
            board: self.board,
            parameters: self.parameters,
            print,
            length,
            is_asked,
            is_lacking,
        }
    }

    /// An entry that states a rule itself.
    pub fn plain(&mut self, node: &Node) -> Parsed<Entry> {
        let mut made = Made::default();
        let placing = self.make(node, None, &self.values(None, 0), &mut made)?;
        let label = |key| node.get(key).map(Node::label).transpose();
        let wording = Wording {
            name: label("name")?.filter(|name| !name.is_empty()),
            says: label("says")?,
            each: placing.each,
            anchors: made.anchors,
            node: Some(node.clone()),
            mark: None,
        };
        let source = Some(node.span.line().clone());
        Ok(Entry { rules: made.rules, wording: Some(Arc::new(wording)), source })
    }

    /// The rules of a mark's kind, where it stands. A named clue may have come from a `node`.
    pub fn placed(&mut self, placed: Placed, node: Option<&Node>) -> Parsed<Entry> {
        let Placed { mark, kind, span } = placed;
        let anchor = Anchor::of(&mark, self.board);
        let length = match anchor.cells.len() {
            ..3 => anchor.cells.len(),
            _ => once_each(&anchor.cells).len(),
        };
        let mut default = None;
        if let Some(value) = kind.node.get("value").filter(|_| mark.print.is_none()) {
            default = Some(self.values(None, length).integer(value)?);
        }
        if let (None, Some(Print::Word(_) | Print::Split(..) | Print::Arrow(..))) =
            (&kind.mark, &mark.print)
        {
            return Err(span.error("the `value` of a named clue is a number, or a list of them"));
        }
        let print = mark.print.clone().unwrap_or(Print::number(default));
        let values = Values { print: Some(&print), ..self.values(None, length) };
        let is_everywhere = |rule: &Node| rule.get("each").is_some();
        let rules = items(&kind.node, "rules");
        if kind.mark.is_none() && length > 0 && !rules.is_empty() && rules.iter().all(is_everywhere)
        {
            return Err(span.error("this clue is about the whole board, so it takes no `cells`"));
        }
        let (mut made, mut has_spoken) = (Made::default(), false);
        for rule in rules {
            let outcome = self.make(rule, Some(&anchor), &values, &mut made);
            outcome.map_err(|error| error.moved_to(span.error("")))?;
            has_spoken |= !values.is_lacking.take();
        }
        if kind.mark.is_none() && mark.print.is_none() && !has_spoken && values.is_asked.get() {
            return Err(span.error("this clue needs a `value`"));
        } else if kind.mark.is_none() && mark.print.is_some() && !values.is_asked.get() {
            return Err(span.error("this clue takes no `value`"));
        }
        let name = node.and_then(|node| node.get("name")).map(Node::label).transpose()?;
        let wording =
            Wording { name, node: node.cloned(), mark: Some((mark, kind)), ..Wording::default() };
        Ok(Entry {
            rules: made.rules,
            wording: Some(Arc::new(wording)),
            source: Some(span.line().clone()),
        })
    }

    /// Adds the rules of one table, unless it needs a number that its clue does not show.
    fn make(
        &mut self,
        node: &Node,
        own: Option<&Anchor>,
        values: &Values,
        made: &mut Made,
    ) -> Parsed<Placing> {
        let (board, kind) = (&**self.board, kind(node)?);
        let whole_board = if kind.is_placed { 0 } else { WHOLE_BOARD + board.shape.area() };
        self.allowance.spend(SMALLEST + node.size() + whole_board, &node.span)?;
        let mut placing = Placing::read(node, kind, board)?;
        self.uses_regions |= placing.uses_regions() || node.get("walls").is_some();
        self.uses_marks |= kind.uses_marks || node.get("unless").is_some();
        let is_on_lines = placing.is_on_lines;
        let alphabet =
            board.lines().filter(|_| is_on_lines).map_or(&board.alphabet, |l| &l.alphabet);
        let keys = Keys { node, board, alphabet, is_on_lines, values };
        let maker = (kind.read)(&keys)?;
        let condition = Keys { alphabet: &board.alphabet, ..keys }.symbols_if_any("if")?;
        if values.is_lacking.get() {
            return Ok(placing);
        }
        charge(&mut self.literals, placing.size(board), node)?;
        let place = node.get("cells").or(node.get("each")).unwrap_or(node);
        let exceptions = node.get("not").map_or(0, |not| not.items().len());
        placing.select(
            node,
            own,
            board,
            self.kinds,
            &mut self.allowance,
            &mut |cell, selection| {
                let is_empty = kind.is_placed && selection.sites.is_empty();
                let mut rule = maker.make(selection).map_err(|why| place.error(why))?;
                if is_empty
                    && rule
                        .holds(&Solution { symbols: Vec::new(), board: self.board.clone() })
                        .is_ok()
                {
                    return Ok(());
                }
                if let Some(one_of) = condition {
                    let cell = cell.ok_or_else(|| place.error("`if` is about one cell"))?;
                    rule = Rule::If(If::new(
                        Term::Among(cell, one_of, board.alphabet.all() - one_of),
                        rule,
                    ));
                }
                charge(&mut self.literals, SMALLEST.max(rule.size(board) + exceptions), node)?;
                made.rules.push(rule);
                if own.is_none() {
                    made.anchors.push(cell);
                }
                Ok(())
            },
        )?;
        Ok(placing)
    }
}

/// Refuses a file that is too large while that still costs little time and memory.
fn charge(total: &mut usize, literals: usize, node: &Node) -> Parsed<()> {
    *total += literals;
    if *total > limits::LITERALS {
        return Err(node.error(crate::Error::TooLarge.to_string()));
    }
    Ok(())
}

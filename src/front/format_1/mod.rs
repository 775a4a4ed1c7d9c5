//! The entries of format 1: a word, its keys, and where it applies. Some words have a rule of their
//! own, and the others are [rewritten](rewrites) as formulas.

pub mod emblems;
mod placing;
mod rewrites;
mod selectors;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use smallvec::SmallVec;

pub use placing::is_implied;
pub use selectors::Anchor;

use super::entry::{Builder, Made, SMALLEST};
use crate::board::{Board, Cell, Group, Print, Sites, Solution, Symbols};
use crate::language::{Bound, Compiler, Demand, Formula, Here, Scope, Type};
use crate::limits;
use crate::puzzle::Phrasing;
use crate::rules::{Constraint, If, KEYWORDS, Keys, Keyword, Maker, Rewrite, Selection, Values};
use crate::term::Term;
use crate::text::{Node, Parsed, Passage, counted};
use placing::{PLACING, Placing};

const ALWAYS: [&str; 3] = ["rule", "name", "says"];

/// The further steps for a rule about the whole board.
const WHOLE_BOARD: usize = 1000;

/// The word that an entry names, whose keys it must have.
pub fn word(node: &Node) -> Parsed<&'static Keyword> {
    let all = || KEYWORDS.iter().chain(&rewrites::WORDS);
    let allow = |kinds: &mut dyn Iterator<Item = &Keyword>, is_placed: bool| {
        let mut keys = SmallVec::<[&str; 24]>::from_slice(&ALWAYS);
        if is_placed {
            keys.extend(PLACING);
        }
        keys.extend(kinds.flat_map(|kind| kind.keys).copied());
        node.allow_keys(&keys)
    };
    if node.get("rule").is_none() {
        // A misspelt `rule` is likelier than a missing one.
        allow(&mut all(), true)?;
    }
    let words: SmallVec<[_; 32]> = all().map(|kind| (kind.word, kind)).collect();
    let kind = node.require("rule")?.choice("rule", &words)?;
    allow(&mut [kind].into_iter(), kind.is_placed).map(|()| kind)
}

/// Adds to the board any layer that an entry needs.
pub fn prepare(node: &Node, board: &mut Board) -> Parsed<()> {
    let kind = word(node)?;
    if kind.word == "paired" {
        let name = rewrites::name_of_ties(node);
        if board.layers.len() > 2 * limits::LAYERS {
            return Err(node.error(format!("this is past the limit of {} layers", limits::LAYERS)));
        } else if board.layers.iter().all(|layer| *layer.name != name) {
            rewrites::add_ties(&name, board);
        }
    }
    (kind.prepare)(board).map_err(|why| node.error(why))
}

/// A rewritten word, compiled. The same few come up in puzzle after puzzle, and so are kept.
fn compiled(text: &str, node: &Node) -> Parsed<Arc<Formula>> {
    const KEPT: usize = 256;
    thread_local!(static KNOWN: RefCell<HashMap<String, Arc<Formula>>> = RefCell::default());
    if let Some(formula) = KNOWN.with_borrow(|known| known.get(text).cloned()) {
        return Ok(formula);
    }
    let mut scope = Scope::plain();
    scope.layers.push((rewrites::name_of_ties(node), Type::Layer(Type::Cell.list().into())));
    let bound = Bound { here: Some(Type::Cell.list()), value: Some(Type::Number) };
    let formula = Compiler::new(&scope).compile(
        &Passage::new(text, &node.span.detached()),
        &bound,
        &Type::Number,
    );
    let formula = Arc::new(formula.map_err(|error| error.moved_to(node.error("")))?);
    KNOWN.with_borrow_mut(|known| {
        if known.len() == KEPT {
            known.clear();
        }
        known.insert(text.into(), formula.clone());
    });
    Ok(formula)
}

/// What a table makes of each selection.
enum Recipe<'a> {
    Rule(Box<dyn Fn(Selection) -> Result<crate::rules::Rule, String> + 'a>),
    Formula { formula: Arc<Formula>, phrasing: Arc<Phrasing>, cells: Option<usize> },
}

/// The group that an entry is repeated over, and the lists that are left out.
type Each = Option<(Group, Vec<Sites>)>;

impl Builder<'_> {
    /// Adds the rules of one table, unless it needs a number that its clue does not show.
    pub(super) fn word(
        &mut self,
        node: &Node,
        own: Option<&Anchor>,
        values: &Values,
        made: &mut Made,
    ) -> Parsed<Each> {
        let (board, kind) = (&**self.board, word(node)?);
        let whole_board = if kind.is_placed { 0 } else { WHOLE_BOARD + board.shape.area() };
        self.grounder.allowance.spend(SMALLEST + node.size() + whole_board, &node.span)?;
        let mut placing = Placing::read(node, kind, board)?;
        placing.note_uses(&mut self.uses)?;
        self.uses.walls |= node.get("walls").is_some();
        self.uses.marks |= kind.uses_marks || node.get("unless").is_some();
        let is_on_lines = placing.is_on_lines;
        let alphabet =
            board.lines().filter(|_| is_on_lines).map_or(&board.alphabet, |l| &l.alphabet);
        let keys = Keys { node, board, alphabet, is_on_lines, values };
        let maker = (kind.read)(&keys)?;
        let condition = Keys { alphabet: &board.alphabet, ..keys }.symbols_if_any("if")?;
        if values.is_lacking.get() {
            return Ok(placing.each);
        }
        let recipe = match maker {
            Maker::Rule(make) => Recipe::Rule(make),
            Maker::Formula(rewrite) => under(condition, rewrite, kind, &keys)?,
        };
        self.charge(placing.size(board), &node.span)?;
        let place = node.get("cells").or(node.get("each")).unwrap_or(node);
        let exceptions = node.get("not").map_or(0, |not| not.items().len());
        placing.select(node, own, self, &mut |this, cell, selection| {
            let anchor = Sites::from_iter(cell.filter(|_| own.is_none()));
            let premise = condition.map(|symbols| {
                cell.zip(Some(symbols)).ok_or_else(|| place.error("`if` is about one cell"))
            });
            match &recipe {
                Recipe::Formula { formula, phrasing, cells } => {
                    let demand = applied(formula, &selection, *cells, premise.transpose()?, board)
                        .map_err(|why| place.error(why))?;
                    let outcome =
                        this.apply(demand, Some(phrasing), (selection.sites, anchor), made);
                    outcome.map_err(|error| error.moved_to(node.error("")))
                }
                Recipe::Rule(make) => {
                    let is_empty = kind.is_placed && selection.sites.is_empty();
                    let mut rule = make(selection).map_err(|why| place.error(why))?;
                    if is_empty
                        && rule
                            .holds(&Solution { symbols: Vec::new(), board: this.board.clone() })
                            .is_ok()
                    {
                        return Ok(());
                    } else if let Some((cell, symbols)) = premise.transpose()? {
                        let all = board.domains[cell];
                        rule = If::new(Term::Among(cell, symbols, all - symbols), rule).into();
                    }
                    this.charge(SMALLEST.max(rule.size(board) + exceptions), &node.span)?;
                    made.add(rule, anchor);
                    Ok(())
                }
            }
        })?;
        Ok(placing.each)
    }
}

/// With a `condition`, the cell that this is about comes before the others in `here`.
fn under<'a>(
    condition: Option<Symbols>,
    rewrite: Rewrite,
    kind: &Keyword,
    keys: &Keys,
) -> Parsed<Recipe<'a>> {
    let Rewrite { mut formula, mut words, bounds, cells } = rewrite;
    if let Some(symbols) = condition {
        let holds = rewrites::holds("here[0]", symbols, keys.alphabet);
        formula = format!("if {holds}: for here in [here[1:]]: {formula}");
        words += &format!(" where the cell is {}", keys.alphabet.alternatives(symbols));
    }
    let word = if condition.is_none() { kind.word } else { "if" };
    Ok(Recipe::Formula {
        formula: compiled(&formula, keys.node)?,
        phrasing: Phrasing { words, word, bounds }.into(),
        cells,
    })
}

fn applied(
    formula: &Arc<Formula>,
    selection: &Selection,
    cells: Option<usize>,
    premise: Option<(Cell, Symbols)>,
    board: &Board,
) -> Result<Demand, String> {
    let Selection { sites, from, .. } = selection;
    let place = sites.iter().position(|&cell| Some(cell) == *from);
    if formula.uses.value && place.is_none() {
        return Err("this rule needs `over` a cell's own row, column or box".into());
    } else if let Some(cells) = cells.filter(|&cells| cells != sites.len()) {
        return Err(format!("this rule is about {}, not {}", counted(cells, "cell"), sites.len()));
    }
    let cells = premise.iter().map(|premise| &premise.0).chain(sites);
    let here = Here::Several(cells.map(|&cell| board.shape.square(cell)).collect());
    Ok(Demand {
        print: place.map(|place| Print::number(Some(place as i64 + 1))),
        ..Demand::at(formula, here)
    })
}

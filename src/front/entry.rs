//! From the items of a sheet, and the rules of a family, to entries on one board.

use std::sync::Arc;

use smallvec::SmallVec;

use super::format_1::Anchor;
use super::marks::Placed;
use crate::board::{Board, Course, Print, Sites, once_each};
use crate::ground::{Allowance, Grounded, Grounder};
use crate::language::{Bound, Compiler, Demand, Formula, Grid, Type, Uses};
use crate::limits;
use crate::puzzle::{Application, Entry, Phrasing, Template, Wording};
use crate::rules::{Bounds, Constraint, Rule, Values};
use crate::text::{InputError, Node, Parsed, Span, clip, quote};

/// What any rule costs, in literals and in steps.
pub const SMALLEST: usize = 32;

pub struct Builder<'a> {
    pub board: &'a Arc<Board>,
    pub template: &'a Template,
    pub grounder: Grounder<'a>,
    /// What the rules so far depend on.
    pub uses: Uses,
    compiler: Compiler<'a>,
    /// A low estimate of the literals that they need.
    literals: usize,
}

/// What one entry has come to so far.
#[derive(Default)]
pub struct Made {
    rules: SmallVec<[Rule; 1]>,
    wording: Wording,
}

impl Made {
    pub fn add(&mut self, rule: Rule, place: Sites) {
        if !place.is_empty() {
            self.wording.places.resize(self.rules.len(), Sites::new());
            self.wording.places.push(place);
        }
        self.rules.push(rule);
    }

    fn finish(self, span: &Span) -> Entry {
        Entry {
            rules: self.rules,
            wording: Some(self.wording.into()),
            source: Some(span.line().clone()),
        }
    }
}

/// Whether an item of a list is a formula, rather than a word of format 1 or a named clue.
pub fn is_formula(node: &Node) -> bool {
    node.get("holds").is_some() && node.get("rule").or(node.get("clue")).is_none()
}

impl<'a> Builder<'a> {
    pub fn new(board: &'a Arc<Board>, template: &'a Template, allowance: Allowance) -> Self {
        let mut uses = template.uses.clone();
        uses.marks |= board.has_holes() || board.lattice_of(Course::Marks).is_some();
        let (grounder, compiler) =
            (Grounder::new(board, allowance), Compiler::new(&template.scope));
        Self { board, template, grounder, uses, compiler, literals: 0 }
    }

    fn values<'v>(&self, print: Option<&'v Print>, length: usize) -> Values<'v>
    where
        'a: 'v,
    {
        let (is_asked, is_lacking) = Default::default();
        Values { board: self.board, print, length, is_asked, is_lacking }
    }

    /// A formula beside its sentence.
    pub fn sentence(
        &mut self,
        says: &str,
        formula: &Arc<Formula>,
        span: &Span,
        is_implied: bool,
    ) -> Parsed<Entry> {
        let mut made = Made::default();
        (made.wording.says, made.wording.is_implied) =
            (Some(self.with_parameters(says)), is_implied);
        let outcome = self.apply(Demand::everywhere(formula), None, Default::default(), &mut made);
        outcome.map_err(|error| in_rule(error, says))?;
        Ok(made.finish(span))
    }

    /// A sentence in which `{stars}` stands for the number of that name.
    fn with_parameters(&self, says: &str) -> String {
        let mut says = says.to_owned();
        for (name, value) in self.board.parameters.iter().filter(|it| it.1.number().is_some()) {
            says = says.replace(&format!("{{{name}}}"), &value.to_string());
        }
        says
    }

    /// An item of a list that states a rule itself.
    pub fn plain(&mut self, node: &Node) -> Parsed<Entry> {
        let mut made = Made::default();
        if is_formula(node) {
            node.allow_keys(&["holds", "says", "name"])?;
            let text = node.require("holds")?;
            let formula =
                self.compiler.compile(&text.passage()?, &Bound::default(), &Type::Number)?;
            let words = quote_whole(&text.label()?);
            let phrasing = Arc::new(Phrasing { words, word: "", bounds: Bounds::default() });
            self.uses.add(&formula.uses);
            self.apply(
                Demand::everywhere(&formula.into()),
                Some(&phrasing),
                Default::default(),
                &mut made,
            )?;
        } else {
            made.wording.each = self.word(node, None, &self.values(None, 0), &mut made)?;
        }
        let label = |key| node.get(key).map(Node::label).transpose();
        made.wording.name = label("name")?.filter(|name| !name.is_empty());
        (made.wording.says, made.wording.node) = (label("says")?, Some(node.clone()));
        Ok(made.finish(&node.span))
    }

    /// The rules of a mark's kind, where it stands. A named clue may have come from a `node`.
    pub fn placed(&mut self, placed: Placed, node: Option<&Node>) -> Parsed<Entry> {
        let Placed { mark, kind, span } = placed;
        let anchor = Anchor::of(&mark, self.board);
        let length = once_each(&anchor.cells).len();
        let mut print = match (&kind.mark, &mark.print) {
            (Some((form, _)), Some(print)) => Some(form.meaning(print)),
            (_, print) => print.clone(),
        };
        if print.is_none()
            && let Some(value) = kind.node.get("value")
        {
            let is_open = matches!(value.text(), Ok("?"));
            print = Some(Print::number(if is_open {
                None
            } else {
                Some(self.values(None, length).integer(value)?)
            }));
        }
        let is_named = kind.mark.is_none();
        if is_named && matches!(print, Some(Print::Word(_) | Print::Split(..) | Print::Arrow(..))) {
            return Err(span.error("the `value` of a named clue is a number, or a list of them"));
        } else if is_named && length > 0 && kind.is_everywhere() {
            return Err(span.error("this clue is about the whole board, so it takes no `cells`"));
        }
        let shown = print.clone().unwrap_or(Print::number(None));
        let (values, mut made, mut has_spoken) =
            (self.values(Some(&shown), length), Made::default(), false);
        for rule in kind.rules() {
            let outcome = self.word(rule, Some(&anchor), &values, &mut made);
            outcome.map_err(|error| error.moved_to(span.error("")))?;
            has_spoken |= !values.is_lacking.take();
        }
        let asks = kind.holds.as_ref().is_some_and(|holds| holds.uses.value);
        if is_named && print.is_none() && (asks || !has_spoken && values.is_asked.get()) {
            return Err(span.error("this clue needs a `value`"));
        } else if is_named && mark.print.is_some() && !asks && !values.is_asked.get() {
            return Err(span.error("this clue takes no `value`"));
        }
        if let Some(formula) = &kind.holds {
            if formula.uses.here && anchor.cells.is_empty() {
                return Err(span.error("this clue needs `cells`"));
            } else if asks
                && !kind.has_list
                && matches!(&print, Some(Print::Numbers(all)) if all.len() != 1)
            {
                return Err(span.error("this clue takes one number"));
            }
            let here = Grid { board: self.board }.here(&mark.spot);
            let demand = Demand { formula: formula.clone(), here, print, has_list: kind.has_list };
            let outcome = self.apply(demand, None, Default::default(), &mut made);
            let whence = || {
                format!(
                    "this is for the {} on line {}",
                    mark.describe(self.board),
                    span.line().number
                )
            };
            outcome.map_err(|error| error.note(clip(&whence(), 200)))?;
        }
        made.wording.name = node.and_then(|node| node.get("name")).map(Node::label).transpose()?;
        (made.wording.node, made.wording.mark) = (node.cloned(), Some((mark, kind, span.clone())));
        Ok(made.finish(&span))
    }

    /// Grounds a formula. A word of format 1 brings the cells that it lists, and the one that it started from.
    pub(super) fn apply(
        &mut self,
        demand: Demand,
        phrasing: Option<&Arc<Phrasing>>,
        (listed, anchor): (Sites, Sites),
        made: &mut Made,
    ) -> Parsed<()> {
        let first = made.rules.len();
        for Grounded { rule, place } in self.grounder.ground(&demand)? {
            self.charge(SMALLEST.max(rule.size(self.board)), &demand.formula.expr.span)?;
            made.add(rule, if listed.is_empty() { place } else { anchor.clone() });
        }
        let (rules, phrasing) = (first..made.rules.len(), phrasing.cloned());
        made.wording.applications.push(Application { demand, rules, listed, anchor, phrasing });
        self.grounder
            .allowance
            .spend(SMALLEST, &made.wording.applications[0].demand.formula.expr.span)
    }

    /// Refuses a file that is too large while that still costs little time and memory.
    pub(super) fn charge(&mut self, literals: usize, span: &Span) -> Parsed<()> {
        self.literals += literals;
        if self.literals > limits::LITERALS {
            return Err(span.error(crate::Error::TooLarge.to_string()));
        }
        Ok(())
    }
}

pub fn in_rule(error: InputError, says: &str) -> InputError {
    error.note(format!("this is in the rule {}", quote(says)))
}

fn quote_whole(formula: &str) -> String {
    format!("`{}`", clip(formula, 200))
}

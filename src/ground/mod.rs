//! Grounding: a formula is put on a board, and all that the sheet fixes is folded away.
//!
//! It is evaluated as the [interpreter](crate::language::Interpreter) would, but what depends on the
//! answer stays a [`Term`], and an item of a list may be there under a condition. What is
//! [demanded](demands) in the end becomes rules, and [primitives] are recognised among those.

mod allowance;
mod areas;
mod borders;
mod choices;
mod compare;
mod comprehensions;
mod counts;
mod demands;
mod geometry;
mod lists;
mod primitives;
mod rectangles;
mod tables;
mod value;
mod words;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use allowance::Allowance;
pub use demands::Grounded;

use crate::board::{Board, Parameter, Square};
use crate::language::{Datum, Demand, Expr, Field, Grid, Node, Word};
use crate::limits;
use crate::term::{Int, Op, Term};
use crate::text::{InputError, Parsed, Span, quote};
use value::{List, Value};

/// The steps that it costs to keep an item of a list, or an operand of a term.
const ITEM: usize = 4;

/// Puts formulas on one board.
pub struct Grounder<'a> {
    grid: Grid<'a>,
    pub allowance: Allowance,
    /// The formula at hand, which is to blame if it takes too much.
    whole: Option<Span>,
    stack: Vec<Value<'a>>,
    /// By the address of the phrase, which is kept alive beside its value.
    shared: FxHashMap<usize, (Arc<Expr>, Value<'a>)>,
    /// What each site comes to, once it has been read.
    reads: Vec<Option<Term>>,
    areas: areas::Known<'a>,
    tables: tables::Tables,
}

impl<'a> Grounder<'a> {
    pub fn new(board: &'a Board, allowance: Allowance) -> Self {
        let (whole, stack, shared, reads, areas, tables) = Default::default();
        Self { grid: Grid { board }, allowance, whole, stack, shared, reads, areas, tables }
    }

    pub fn board(&self) -> &'a Board {
        self.grid.board
    }

    /// The numbers that a formula lists, which the sheet must fix.
    pub fn numbers(&mut self, demand: &Demand) -> Parsed<Vec<Int>> {
        let (list, expr) = (self.fixed_list(demand)?, &demand.formula.expr);
        let known = |value| self.as_number(value, expr)?.known().ok_or_else(|| not_fixed(expr));
        list.values.iter().map(known).collect()
    }

    /// The same for places, each as its squares.
    pub fn places(&mut self, demand: &Demand) -> Parsed<Vec<SmallVec<[Square; 4]>>> {
        let squares = |place: &Value| {
            let mut squares = SmallVec::new();
            place.add_squares(&mut squares);
            squares
        };
        Ok(self.fixed_list(demand)?.values.iter().map(squares).collect())
    }

    fn fixed_list(&mut self, demand: &Demand) -> Parsed<Rc<List<'a>>> {
        self.start(demand);
        let list = self.list(&demand.formula.expr)?;
        if list.is_sure() { Ok(list) } else { Err(not_fixed(&demand.formula.expr)) }
    }

    /// Says whether the clue has a `?`.
    fn start(&mut self, demand: &Demand) -> bool {
        let mut has_unknowns = false;
        self.whole = Some(demand.formula.expr.span.clone());
        self.stack.clear();
        self.stack.extend(demand.variables(|| {
            has_unknowns = true;
            Value::Number(Term::of(Op::Unknown, []))
        }));
        has_unknowns
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Parsed<()> {
        match (self.allowance.take(steps), &self.whole) {
            (false, Some(whole)) => Err(Allowance::refusal(whole)),
            _ => Ok(()),
        }
    }

    /// Refuses a term that is too deep to lower, or that could overflow.
    #[inline]
    fn admit(&self, term: &Term) -> Parsed<()> {
        const HUGE: Int = 10_i128.pow(36);
        let (low, high) = term.bounds();
        if term.depth() > limits::GATES_DEEP {
            Err(self
                .past_limit(&format!("{} operations that rest on each other", limits::GATES_DEEP)))
        } else if low < -HUGE || high > HUGE {
            Err(self.past_limit("36 digits for a number"))
        } else {
            Ok(())
        }
    }

    #[cold]
    fn past_limit(&self, limit: &str) -> InputError {
        let message = format!("this is past the limit of {limit}");
        self.whole.as_ref().map_or_else(|| InputError::new(&message), |it| it.error(&message))
    }

    /// Most phrases are variables, which take no call.
    #[inline(always)]
    fn value(&mut self, expr: &Expr) -> Parsed<Value<'a>> {
        self.spend(1)?;
        match &expr.node {
            Node::Variable(below) => Ok(self.stack[self.stack.len() - 1 - below].clone()),
            _ => self.compound(expr),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Parsed<Value<'a>> {
        match &expr.node {
            Node::Number(number) => Ok(Value::number(*number)),
            Node::Direction(side) => Ok(Value::Direction(*side)),
            Node::Call(body, arguments) => self.call(arguments, |this| this.value(body)),
            Node::Shared(inner) => self.shared(inner),
            Node::Chain(parts, comparisons) => self.chain(parts, comparisons).map(Value::Number),
            Node::Each(..) => Ok(Value::List(self.gather(expr, |_, _| false)?.into())),
            Node::Grid(word, parts) => self.geometry(*word, parts, expr),
            Node::Apply(Word::Read, parts) => {
                let (field, place) = (self.field(&parts[0])?, self.value(&parts[1])?);
                self.read(field, &place, &parts[1])
            }
            Node::Apply(Word::Pair, parts) => {
                Ok(Value::pair(self.value(&parts[0])?, self.value(&parts[1])?))
            }
            Node::Apply(word, parts) => {
                let value = self.apply(*word, parts, expr)?;
                if let (Value::Number(term), false) = (&value, value.is_unknown()) {
                    self.admit(term)?;
                }
                Ok(value)
            }
            _ => self.of_sheet(expr),
        }
    }

    /// The names that a sheet may lack.
    #[inline(never)]
    fn of_sheet(&mut self, expr: &Expr) -> Parsed<Value<'a>> {
        let (board, shape) = (self.grid.board, self.grid.board.shape);
        match &expr.node {
            Node::Symbol(name) => {
                self.grid.symbol(name).map(Value::number).ok_or_else(|| {
                    expr.span.error(format!("no layer has the symbol {}", quote(name)))
                })
            }
            Node::Square(square) if shape.at(*square).is_some() => Ok(Value::Square(*square)),
            Node::Parameter(name) => {
                let shapes = board.parameter(name).map_or(&[][..], Parameter::shapes);
                self.spend(shapes.iter().map(|drawn| 8 * ITEM * drawn.shape.0.len()).sum())?;
                Ok(self.grid.parameter(name))
            }
            Node::Layer(name) => Field::named(name, board).map(Value::Layer).ok_or_else(|| {
                expr.span.error(format!("this board has no layer {} yet", quote(name)))
            }),
            Node::Marks(kind) => {
                self.spend(ITEM * board.marks().len()).map(|()| self.grid.marks(kind))
            }
            _ => {
                let last = shape.name(shape.cell(shape.rows - 1, shape.columns - 1));
                let error = expr.span.error("this is not a cell on the board");
                Err(error.remark(format!("the board runs from A1 to {last}")))
            }
        }
    }

    #[inline]
    fn field(&mut self, layer: &Expr) -> Parsed<Field<'a>> {
        if let Node::Layer(name) = &layer.node
            && let Some(field) = Field::named(name, self.grid.board)
        {
            return Ok(field);
        }
        match self.value(layer)? {
            Value::Layer(field) => Ok(field),
            _ => Err(layer.span.error("expected a layer")),
        }
    }

    fn values(&mut self, parts: &[Expr]) -> Parsed<SmallVec<[Value<'a>; 3]>> {
        let mut values = SmallVec::new();
        for part in parts {
            values.push(self.value(part)?);
        }
        Ok(values)
    }

    fn shared(&mut self, expr: &Arc<Expr>) -> Parsed<Value<'a>> {
        let key = Arc::as_ptr(expr).addr();
        if let Some((_, value)) = self.shared.get(&key) {
            return Ok(value.clone());
        }
        let value = self.value(expr)?;
        self.shared.insert(key, (expr.clone(), value.clone()));
        Ok(value)
    }

    fn call<T>(
        &mut self,
        arguments: &[Expr],
        body: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let values = self.values(arguments)?;
        self.stack.extend(values);
        let result = body(self);
        self.stack.truncate(self.stack.len().saturating_sub(arguments.len()));
        result
    }

    fn as_number(&self, value: &Value, expr: &Expr) -> Parsed<Term> {
        match value {
            _ if value.is_unknown() => {
                Err(expr.span.error("a `?` can only be compared with a number"))
            }
            Value::Number(term) => Ok(term.clone()),
            _ => Ok(Term::FALSE),
        }
    }

    fn number(&mut self, expr: &Expr) -> Parsed<Term> {
        let value = self.value(expr)?;
        self.as_number(&value, expr)
    }

    fn truth(&mut self, expr: &Expr) -> Parsed<Term> {
        self.number(expr).map(Term::truth)
    }

    fn known(&mut self, expr: &Expr) -> Parsed<Int> {
        self.number(expr)?.known().ok_or_else(|| not_fixed(expr))
    }

    fn as_list(&mut self, value: &Value<'a>) -> Parsed<Rc<List<'a>>> {
        match value {
            Value::List(list) => Ok(list.clone()),
            Value::Area(flood) => self.cells_of(flood),
            _ => Ok(Rc::default()),
        }
    }

    fn list(&mut self, expr: &Expr) -> Parsed<Rc<List<'a>>> {
        let value = self.value(expr)?;
        self.as_list(&value)
    }
}

fn not_fixed(expr: &Expr) -> InputError {
    expr.span.error("this must be fixed by the puzzle, but it depends on the answer")
}

//! The interpreter: a formula as it is written, evaluated on one solution with plain loops.
//!
//! A `?` stands for a range of numbers, at first all from 0. Where a comparison cuts that range, the
//! evaluation goes on with one side, and is later repeated with the other.

mod areas;
mod fault;
mod value;
mod words;

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use fault::Fault;

use super::{
    Arguments, Comparison, Datum, Demand, Expr, Field, Formula, Grid, Int, Node, Step, Type, Word,
};
use crate::board::{Site, Solution};
use value::Value;

/// The most times that one clue is evaluated for the sake of its `?`s.
const MOST_CASES: usize = 100_000;

/// For each `?`, the numbers that it may still be.
type Case = Vec<RangeInclusive<Int>>;

pub struct Interpreter<'a> {
    grid: Grid<'a>,
    solution: &'a Solution,
    stack: Vec<Value<'a>>,
    /// By the address of the phrase.
    shared: FxHashMap<usize, Value<'a>>,
    case: Case,
    other_cases: Vec<Case>,
    /// Whether a `?` was used for more than a comparison.
    is_misused: bool,
    /// The sites that have been read, while a fault is being worded.
    reads: Option<Vec<Site>>,
    /// Whether nobody wants the words of a fault.
    is_quiet: bool,
}

type Visit<'v, 'a, T> = &'v mut dyn FnMut(&mut Interpreter<'a>, T) -> ControlFlow<()>;

impl<'a> Interpreter<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        let (stack, shared, case, other_cases, is_misused, reads) = Default::default();
        let grid = Grid { board: &solution.board };
        Self {
            grid,
            solution,
            stack,
            shared,
            case,
            other_cases,
            is_misused,
            reads,
            is_quiet: false,
        }
    }

    pub fn quietly(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// The lowest numbers that its `?`s can be for a demand to hold, or else why it does not.
    pub fn judge(&mut self, demand: &'a Demand) -> Result<Vec<Int>, Fault> {
        let mut unknowns = 0..;
        let variables = demand.variables(|| Value::Unknown(unknowns.next().unwrap_or(0)));
        (self.stack, self.is_misused) = (variables.into(), false);
        self.case = vec![0..=Int::MAX; unknowns.start];
        self.other_cases.clear();
        let mut first_fault = None;
        for _ in 0..MOST_CASES {
            match self.demand(&demand.formula.expr) {
                Ok(()) if !self.is_misused => {
                    return Ok(self.case.iter().map(|range| *range.start()).collect());
                }
                outcome => first_fault = first_fault.or(outcome.err()),
            }
            let Some(case) = self.other_cases.pop() else { break };
            self.case = case;
        }
        Err(first_fault.unwrap_or_default())
    }

    /// What a formula that belongs to no clue comes to.
    pub fn evaluate(&mut self, formula: &'a Formula) -> Int {
        self.stack = vec![Value::Number(0); 2];
        self.number(&formula.expr)
    }

    /// Most phrases are variables, which take no call.
    #[inline(always)]
    fn value(&mut self, expr: &'a Expr) -> Value<'a> {
        match &expr.node {
            Node::Variable(below) => self.variable(*below),
            _ => self.compound(expr),
        }
    }

    #[inline]
    fn variable(&self, below: usize) -> Value<'a> {
        self.stack[self.stack.len() - 1 - below].clone()
    }

    fn compound(&mut self, expr: &'a Expr) -> Value<'a> {
        match &expr.node {
            Node::Number(number) => Value::Number(*number),
            Node::Symbol(name) => Value::Number(self.grid.symbol(name).unwrap_or(0)),
            Node::Square(square) => Value::Square(*square),
            Node::Direction(side) => Value::Direction(*side),
            Node::Parameter(name) => self.grid.parameter(name),
            Node::Layer(name) => {
                Field::named(name, self.grid.board).map_or(Value::list([]), Value::Layer)
            }
            Node::Marks(kind) => self.grid.marks(kind),
            Node::Variable(below) => self.variable(*below),
            Node::Call(body, arguments) => self.call(arguments, |this| this.value(body)),
            Node::Shared(inner) => self.shared(inner),
            Node::Chain(parts, comparisons) => Value::truth(self.chain(parts, comparisons)),
            Node::Each(..) => {
                let mut items = Vec::new();
                let _ = self.visit(expr, &mut |_, item| {
                    items.push(item);
                    Continue(())
                });
                Value::list(items)
            }
            Node::Grid(word, parts) => {
                let mut arguments = Arguments::default();
                for part in parts {
                    match part.of {
                        Type::Number => arguments.add_number(self.number(part)),
                        _ => self.value(part).add_arguments(&mut arguments),
                    }
                }
                self.grid.apply(*word, &arguments)
            }
            Node::Apply(word, parts) => self.apply(*word, parts, &expr.of),
        }
    }

    fn shared(&mut self, expr: &'a Expr) -> Value<'a> {
        let key = std::ptr::from_ref(expr).addr();
        if self.reads.is_none()
            && let Some(value) = self.shared.get(&key)
        {
            return value.clone();
        }
        let value = self.value(expr);
        self.shared.insert(key, value.clone());
        value
    }

    fn call<T>(&mut self, arguments: &'a [Expr], body: impl FnOnce(&mut Self) -> T) -> T {
        let mut values = SmallVec::<[_; 3]>::new();
        arguments.iter().for_each(|argument| values.push(self.value(argument)));
        self.stack.extend(values);
        let result = body(self);
        self.stack.truncate(self.stack.len() - arguments.len());
        result
    }

    fn as_number(&mut self, value: &Value) -> Int {
        self.is_misused |= matches!(value, Value::Unknown(_));
        if let Value::Number(number) = *value { number } else { 0 }
    }

    fn number(&mut self, expr: &'a Expr) -> Int {
        let value = self.value(expr);
        self.as_number(&value)
    }

    fn truth(&mut self, expr: &'a Expr) -> bool {
        self.number(expr) != 0
    }

    /// Shows `visit` the items of a list, for as long as it wants more.
    fn visit(&mut self, list: &'a Expr, visit: Visit<'_, 'a, Value<'a>>) -> ControlFlow<()> {
        if let Node::Each(item, steps) = &list.node {
            return self.bind(steps, &mut |this, ()| {
                let item = this.value(item);
                visit(this, item)
            });
        }
        if let Node::Apply(Word::ReadEach, parts) = &list.node
            && let Value::Layer(field) = self.value(&parts[0])
        {
            return self.value(&parts[1]).items().iter().try_for_each(|place| {
                let item = self.read(field, place);
                visit(self, item)
            });
        }
        self.value(list).items().iter().try_for_each(|item| visit(self, item.clone()))
    }

    /// Calls `visit` once for each way through the steps of a comprehension.
    fn bind(
        &mut self,
        steps: &'a [Step<usize, Expr>],
        visit: Visit<'_, 'a, ()>,
    ) -> ControlFlow<()> {
        match steps.split_first() {
            None => visit(self, ()),
            Some((Step::If(condition), rest)) if self.truth(condition) => self.bind(rest, visit),
            Some((Step::If(_), _)) => Continue(()),
            Some((Step::For(names, list), rest)) => {
                let (all, outer) = (self.value(list), self.stack.len());
                for item in all.items() {
                    if *names == 1 {
                        self.stack.push(item.clone());
                    } else {
                        self.stack.extend(
                            (0..*names).map(|at| item.part(at).unwrap_or(Value::Number(0))),
                        );
                    }
                    let flow = self.bind(rest, visit);
                    self.stack.truncate(outer);
                    flow?;
                }
                Continue(())
            }
        }
    }

    fn chain(&mut self, parts: &'a [Expr], comparisons: &[Comparison]) -> bool {
        let mut left = self.value(&parts[0]);
        for (part, comparison) in parts[1..].iter().zip(comparisons) {
            let right = self.value(part);
            let holds = match comparison {
                Comparison::Equal => self.equal(&left, &right),
                Comparison::Unequal => !self.equal(&left, &right),
                Comparison::Less => self.order(&left, &right).is_lt(),
                Comparison::AtMost => self.order(&left, &right).is_le(),
                Comparison::More => self.order(&left, &right).is_gt(),
                Comparison::AtLeast => self.order(&left, &right).is_ge(),
                Comparison::In => self.contains(&right, &left),
                Comparison::NotIn => !self.contains(&right, &left),
            };
            if !holds {
                return false;
            }
            left = right;
        }
        true
    }

    fn contains(&mut self, list: &Value<'a>, item: &Value<'a>) -> bool {
        const SHORT: usize = 12;
        match list {
            Value::List(list)
                if list.items.len() > SHORT && (self.case.is_empty() || is_place(item)) =>
            {
                list.set().contains(item)
            }
            _ => list.items().iter().any(|other| self.equal(item, other)),
        }
    }

    fn equal(&mut self, a: &Value<'a>, b: &Value<'a>) -> bool {
        match (a, b) {
            (Value::Unknown(_), _) | (_, Value::Unknown(_)) => self.order(a, b).is_eq(),
            (Value::List(_) | Value::Pair(_), _) if !self.case.is_empty() && !a.is_link() => {
                let (a, b) = (a.items(), b.items());
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| self.equal(a, b))
            }
            _ => a == b,
        }
    }

    fn order(&mut self, a: &Value, b: &Value) -> Ordering {
        match (a, b) {
            (&Value::Unknown(unknown), &Value::Number(number)) => self.cut(unknown, number),
            (&Value::Number(number), &Value::Unknown(unknown)) => {
                self.cut(unknown, number).reverse()
            }
            _ => self.as_number(a).cmp(&self.as_number(b)),
        }
    }

    /// How a `?` compares with a number. If it may be that number it is, and the rest is left for later.
    fn cut(&mut self, unknown: usize, number: Int) -> Ordering {
        let (low, high) = self.case[unknown].clone().into_inner();
        if (low..=high).contains(&number) {
            for rest in [number.saturating_add(1)..=high, low..=number - 1] {
                if !rest.is_empty() {
                    self.case[unknown] = rest;
                    self.other_cases.push(self.case.clone());
                }
            }
            self.case[unknown] = number..=number;
        }
        self.case[unknown].start().cmp(&number)
    }
}

fn is_place(value: &Value) -> bool {
    matches!(value, Value::Square(_)) || value.is_link()
}

fn stop_if(is_done: bool) -> ControlFlow<()> {
    if is_done { Break(()) } else { Continue(()) }
}

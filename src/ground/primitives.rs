//! Recognising the demands that have rules of their own, which narrow and have tuned clauses.

use smallvec::SmallVec;

use super::counts::Tests;
use super::demands::Grounded;
use super::value::{List, Value};
use super::{Grounder, ITEM};
use crate::board::{Cell, Polyomino, Site, Sites};
use crate::language::{Arguments, Comparison, Expr, Field, Geometry, Node, Word};
use crate::rules::{
    Area, Bounds, Constraint, Count, Distinct, Goal, Is, Rule, Runs, Shapes, Sum, Total,
};
use crate::term::{Flood, Int, Network, Op, Ranges, Term};
use crate::text::Parsed;

/// A phrase as a rule, or else as a truth.
pub enum Written {
    Rule(Rule),
    Truth(Term),
}

/// A sum as a constant, and a weight for each term.
type Linear<'t> = (Int, SmallVec<[(Int, &'t Term); 8]>);

impl<'a> Grounder<'a> {
    /// `distinct` and `runs` are known by their words, since their terms are long.
    pub(super) fn written_primitive(&mut self, expr: &Expr) -> Parsed<Written> {
        match &expr.node {
            Node::Apply(Word::Distinct, parts) => {
                let list = self.list(&parts[0])?;
                let site = |value: &Value| {
                    if let Value::Number(term) = value { self.plain_cell(term) } else { None }
                };
                let sites: Option<Sites> = list.values.iter().map(site).collect();
                Ok(
                    match sites
                        .filter(|sites| list.is_sure() && sites.len() > 1 && are_different(sites))
                    {
                        Some(sites) => Written::Rule(Distinct { sites }.into()),
                        None => Written::Truth(self.distinct(&list, &parts[0])?),
                    },
                )
            }
            Node::Chain(parts, comparisons)
                if let ([Comparison::Equal], Node::Apply(Word::Runs, items)) =
                    (&comparisons[..], &parts[0].bare().node)
                    && let (items, lengths) = (self.list(&items[0])?, self.list(&parts[1])?)
                    && let Some(rule) = self.runs_of_cells(&items, &lengths) =>
            {
                Ok(Written::Rule(rule.into()))
            }
            _ => self.truth(expr).map(Written::Truth),
        }
    }

    /// The cell whose value in the first layer a term is.
    fn plain_cell(&self, term: &Term) -> Option<Cell> {
        let (board, (site, symbols)) = (self.grid.board, term.only_site()?);
        let is_worth = |symbol| term.fold(&|_| symbol) == board.alphabet.worth(symbol).into();
        Some(site).filter(|&site| board.is_cell(site) && symbols.iter().all(is_worth))
    }

    /// The rule takes a run to go on just between cells that share a side.
    fn runs_of_cells(&self, items: &List, lengths: &List) -> Option<Runs> {
        if !items.is_sure() || !lengths.is_sure() {
            return None;
        }
        let (board, mut sites, mut of) = (self.grid.board, Sites::new(), None);
        let mut has_gap = false;
        for value in items.values.iter() {
            match *value {
                Value::Number(Term::Known(0)) => has_gap = true,
                Value::Number(Term::Among(site, symbols, _)) if board.is_cell(site) => {
                    let fits =
                        sites.last().is_none_or(|&last| board.shape.touch(last, site) != has_gap);
                    if !fits || *of.get_or_insert(symbols) != symbols {
                        return None;
                    }
                    sites.push(site);
                    has_gap = false;
                }
                _ => return None,
            }
        }
        let length = |value: &Value| match *value {
            Value::Number(Term::Known(length @ 1..=10_000)) => Some(Some(length as usize)),
            _ => None,
        };
        let lengths = lengths.values.iter().map(length).collect::<Option<_>>()?;
        are_different(&sites).then_some(Runs { sites, of: of?, lengths, any_order: false })
    }

    /// Whether a layer is the single lines that the rules of loops are about.
    pub(super) fn is_first_lines(&self, field: Field) -> bool {
        let lattices = field.lattice.zip(self.grid.board.lattice.as_deref());
        lattices.is_some_and(|(own, first)| std::ptr::eq(own, first)) && field.values().len() == 2
    }

    pub(super) fn known_shapes(
        &mut self,
        network: &Network,
        shapes: &Expr,
    ) -> Parsed<Option<Rule>> {
        let (Some(symbols), Node::Grid(word, parts)) = (network.plain, &shapes.bare().node) else {
            return Ok(None);
        };
        let cells = match word {
            Geometry::Rectangles => None,
            Geometry::Polyominoes => Some(self.known(&parts[0])?),
            _ => return Ok(None),
        };
        // The check lists them all, even if the rule does not.
        let mut arguments = Arguments::default();
        arguments.add_number(cells.unwrap_or(0));
        self.admit_geometry(*word, &arguments, shapes)?;
        Ok(Some(Shapes::of(symbols, cells.map(|cells| Polyomino::all(cells as usize))).into()))
    }

    /// A truth that `has_premise` is an implication. It is never a total, and only a small table.
    pub(super) fn primitive(&mut self, truth: &Term, has_premise: bool) -> Parsed<Option<Rule>> {
        if let Some(tests) = clause(truth) {
            return Ok(Some(
                Count::new(&tests, Bounds { min: Some(1), ..Bounds::default() }).into(),
            ));
        } else if !has_premise
            && let Some((Op::Within(set), [number])) = truth.gate()
            && let Some(rule) = self.total_of(number, set)
        {
            self.spend(ITEM * rule.sites().len())?;
            return Ok(Some(rule));
        }
        Ok(self.as_table(truth, has_premise)?.map(Rule::from))
    }

    fn total_of(&self, number: &Term, set: &Ranges) -> Option<Rule> {
        if let (Some((Op::Size(flood), _)), false, &[size, next]) =
            (number.gate(), set.starts_inside, &set.edges[..])
        {
            let cell = self.only_start(flood).filter(|_| next == size + 1)?;
            return Some(Area::of(cell, flood.network.plain?, size as usize).into());
        }
        if compares_sums(number) {
            return None;
        }
        let (constant, terms) = linear(number)?;
        let cells: Option<Sites> = terms
            .iter()
            .map(|&(weight, term)| self.plain_cell(term).filter(|_| weight == 1))
            .collect();
        let alphabet = &self.grid.board.alphabet;
        let are_numbers = alphabet.size() > 2
            && alphabet.all().iter().all(|s| alphabet.value(s) == alphabet.worth(s).into());
        match cells.filter(|cells| are_numbers && are_different(cells)) {
            Some(sites) => {
                let goal = Goal::Bounds(Bounds::of(&set.solved(1, constant))?);
                Some(Sum(Total { sites, goal, distinct: false }).into())
            }
            None => count(constant, &terms, set),
        }
    }

    pub(super) fn only_start(&self, flood: &Flood) -> Option<Cell> {
        let [(node, Term::Known(1))] = flood.starts[..] else { return None };
        self.grid.cell(flood.network.squares[node])
    }

    /// A sum takes in that its cells differ. A demand on one site is a given where it `is_outright`.
    pub(super) fn merge_cages_and_givens(
        &self,
        mut rules: Vec<Grounded>,
        is_outright: impl Fn(Site) -> bool,
    ) -> Vec<Grounded> {
        rules.dedup_by(|later, earlier| {
            let (Rule::Distinct(distinct), Rule::Sum(Sum(total))) =
                (&earlier.rule, &mut later.rule)
            else {
                return false;
            };
            let is_cage = distinct.sites == total.sites;
            total.distinct = is_cage;
            if is_cage {
                std::mem::swap(later, earlier);
            }
            is_cage
        });
        for Grounded { rule, .. } in &mut rules {
            if let Rule::Count(count) = rule
                && let Some((site, symbols)) = count.only_test()
                && is_outright(site)
            {
                *rule = Is::at(site, symbols).into();
            }
        }
        rules
    }
}

fn are_different(sites: &[Site]) -> bool {
    let mut sorted = Sites::from_slice(sites);
    sorted.sort_unstable();
    sorted.array_windows().all(|[a, b]| a != b)
}

/// The tests on single sites of which a truth says that one holds.
fn clause(truth: &Term) -> Option<Tests> {
    let denied =
        |part: &Term| if let Term::Among(site, _, no) = *part { Some((site, no)) } else { None };
    match truth {
        Term::Known(0) => Some(Tests::new()),
        &Term::Among(site, yes, _) => Some(Tests::from_elem((site, yes), 1)),
        Term::Not(gate) if gate.op == Op::All => gate.operands.iter().map(denied).collect(),
        _ => None,
    }
}

/// Whether a number is one sum less another. Left as terms, each is added up once, however many
/// others it is compared with.
fn compares_sums(number: &Term) -> bool {
    let is_sum = |term: &Term| matches!(term.gate(), Some((Op::Sum(..), [_, _, ..])));
    match number.gate() {
        Some((Op::Sum(weights, _), [a, b])) => weights[..] == [1, -1] && is_sum(a) && is_sum(b),
        _ => false,
    }
}

pub(super) fn linear(sum: &Term) -> Option<Linear<'_>> {
    const MOST_TERMS: u32 = 1 << 16;
    let (mut constant, mut terms) = Linear::default();
    let mut open = SmallVec::<[(Int, &Term); 8]>::from_elem((1, sum), 1);
    for _ in 0..MOST_TERMS {
        let Some((weight, term)) = open.pop() else { return Some((constant, terms)) };
        if let Some((Op::Sum(weights, own), operands)) = term.gate() {
            constant = constant.checked_add(weight.checked_mul(*own)?)?;
            open.extend(
                weights.iter().map(|inner| weight.saturating_mul(*inner)).zip(operands).rev(),
            );
        } else {
            terms.push((weight, term));
        }
    }
    None
}

/// A sum of sites that each go up by one or two equal steps is a count of those steps.
fn count(mut constant: Int, terms: &[(Int, &Term)], set: &Ranges) -> Option<Rule> {
    let (step, mut tests) = (terms.first()?.0.saturating_abs(), Tests::new());
    for &(weight, term) in terms {
        let ((site, symbols), (low, high)) = (term.only_site()?, term.bounds());
        if weight.saturating_abs() != step || high - low > 2 {
            return None;
        }
        constant += weight * if weight > 0 { low } else { high };
        for least in low + 1..=high {
            tests.push((
                site,
                symbols.filter(|symbol| (term.fold(&|_| symbol) >= least) == (weight > 0)),
            ));
        }
    }
    Some(Count::new(&tests, Bounds::of(&set.solved(step, constant))?).into())
}

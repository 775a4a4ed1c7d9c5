//! What is demanded: the formula is followed through its heads and its `and`s, and each truth that
//! is found there becomes a rule of its own.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use smallvec::SmallVec;

use super::primitives::Written;
use super::value::Value;
use super::{Grounder, ITEM};
use crate::board::{Sites, Square, once_each};
use crate::language::{Demand, Expr, Here, Node, Terrain, Word};
use crate::rules::{Assertion, Constraint, If, Linkage, Linked, Loop, Rule};
use crate::term::{Network, Op, Term};
use crate::text::Parsed;

/// The steps that it costs to keep a rule.
const RULE: usize = 64;

pub struct Grounded {
    pub rule: Rule,
    /// The cells that the heads of the formula had bound.
    pub place: Sites,
}

/// What one demand has come to so far.
#[derive(Default)]
pub(super) struct Yield {
    pub rules: Vec<Grounded>,
    place: Sites,
    /// The truths that are about areas or a `?`, each under its premise. They are looked at together.
    pub pending: Vec<(Term, Term, Sites)>,
}

impl<'a> Grounder<'a> {
    /// The rules that say the same as a demand.
    pub fn ground(&mut self, demand: &Demand) -> Parsed<Vec<Grounded>> {
        let has_unknowns = self.start(demand);
        let mut made = Yield::default();
        self.demand(&demand.formula.expr, &Term::TRUE, &mut made)?;
        if has_unknowns {
            self.settle_unknowns(&mut made)?;
        }
        self.recognise_borders(&mut made);
        for (premise, truth, place) in std::mem::take(&mut made.pending) {
            made.place = place;
            self.add_truth(&premise, &truth, &mut made)?;
        }
        let own = match (&demand.here, demand.formula.uses.here) {
            (Here::One(square), true) => self.grid.cell(*square),
            _ => None,
        };
        let is_alone =
            !demand.formula.uses.here && matches!(&made.rules[..], [only] if only.place.is_empty());
        Ok(self.merge_cages_and_givens(made.rules, |cell| is_alone || own == Some(cell)))
    }

    fn demand(&mut self, expr: &Expr, premise: &Term, made: &mut Yield) -> Parsed<()> {
        self.spend(1)?;
        match &expr.bare().node {
            Node::Call(body, arguments) => {
                self.call(arguments, |this| this.demand(body, premise, made))
            }
            Node::Apply(Word::And, parts) => {
                parts.iter().try_for_each(|it| self.demand(it, premise, made))
            }
            Node::Apply(Word::All, parts)
                if let Node::Apply(Word::List, items) = &parts[0].bare().node =>
            {
                items.iter().try_for_each(|item| self.demand(item, premise, made))
            }
            Node::Apply(Word::All, parts)
                if let Node::Each(item, steps) = &parts[0].bare().node =>
            {
                let (outer, known) = (self.stack.len(), made.place.len());
                let flow = self.bind(steps, premise, &mut |this, premise, ()| {
                    let mut squares = SmallVec::<[Square; 8]>::new();
                    this.stack[outer..].iter().for_each(|value| value.add_squares(&mut squares));
                    this.spend(squares.len() / 4)?;
                    made.place.truncate(known);
                    made.place
                        .extend(squares.into_iter().filter_map(|it| this.grid.board.shape.at(it)));
                    this.demand(item, premise, made).map(Continue)
                });
                made.place.truncate(known);
                flow.map(drop)
            }
            Node::Apply(Word::MadeOf(terrain), parts) => {
                self.made_of(*terrain, parts, premise, made)
            }
            Node::Apply(word, parts) if word.is_demand() => {
                let rule = self.linked(*word, parts)?;
                self.add(premise, rule, made)
            }
            _ if let Some(count) = self.written_count(expr.bare(), premise)? => {
                self.add(premise, count.into(), made)
            }
            _ => match self.written_primitive(expr.bare())? {
                Written::Rule(rule) => self.add(premise, rule, made),
                Written::Truth(truth) => self.post(premise, &truth, made),
            },
        }
    }

    /// Each cell that is in an area is in one of the shapes that are whole areas.
    fn made_of(
        &mut self,
        terrain: Terrain,
        parts: &[Expr],
        premise: &Term,
        made: &mut Yield,
    ) -> Parsed<()> {
        let network = self.network(terrain, &parts[0])?;
        if let Some(rule) = self.known_shapes(&network, &parts[1])? {
            return self.add(premise, rule, made);
        }
        let (areas, mut covering) =
            (self.whole_areas(terrain, parts)?, vec![Vec::new(); network.nodes.len()]);
        for (is_whole, shape) in self.as_list(&areas)?.items() {
            let nodes =
                shape.key().into_iter().flatten().filter_map(|square| network.node_at(square));
            nodes.for_each(|node| covering[node].push(is_whole.clone()));
        }
        for (node, areas) in covering.into_iter().enumerate() {
            let cell = self.grid.board.shape.at(network.squares[node]);
            made.place.extend(cell);
            self.post(premise, &network.nodes[node].implies(&Term::any(areas)), made)?;
            made.place.truncate(made.place.len() - cell.iter().len());
        }
        Ok(())
    }

    fn linked(&mut self, word: Word, parts: &[Expr]) -> Parsed<Rule> {
        let (linkage, network): (_, Arc<Network>) = match (word, parts) {
            (Word::Connected(Terrain::Cells), _) => {
                (Linkage::Connected, self.network(Terrain::Cells, &parts[0])?)
            }
            (_, [squares, pairs]) => {
                let (squares, pairs) = (self.list(squares)?, self.list(pairs)?);
                (Linkage::Connected, self.network_of_pairs(&squares, &pairs)?.into())
            }
            (Word::Loop | Word::Forest, _)
                if let Value::Layer(field) = self.value(&parts[0])?
                    && self.is_first_lines(field) =>
            {
                return Ok(if word == Word::Loop { Loop::Any } else { Loop::Forbidden }.into());
            }
            (Word::Loop, _) => (Linkage::Loop, self.graph(&parts[0])?.into()),
            (Word::Forest, _) => (Linkage::Forest, self.graph(&parts[0])?.into()),
            _ => (Linkage::OneWeb, self.graph(&parts[0])?.into()),
        };
        self.spend(ITEM * network.links.len())?;
        Ok(Linked { linkage, network }.into())
    }

    fn post(&mut self, premise: &Term, truth: &Term, made: &mut Yield) -> Parsed<()> {
        self.spend(1)?;
        if let Some((Op::All, parts)) = truth.gate() {
            return parts.iter().try_for_each(|part| self.post(premise, part, made));
        } else if premise.size().max(truth.size()) == u32::MAX {
            self.spend(RULE)?;
            made.pending.push((premise.clone(), truth.clone(), made.place.clone()));
            return Ok(());
        }
        self.add_truth(premise, truth, made)
    }

    /// A `?` that is only said to equal one number asks no more than that this is not negative. All
    /// else about the `?`s of a clue is one rule, so that it is about the same numbers throughout.
    fn settle_unknowns(&mut self, made: &mut Yield) -> Parsed<()> {
        // With the variables gone, a term that has one owner is used nowhere else.
        self.stack.clear();
        let is_lone =
            |term: &Term| matches!(term, Term::Gate(gate) if Arc::strong_count(gate) == 1);
        let simpler = |(premise, truth, _): &(Term, Term, Sites)| match truth.gate() {
            Some((Op::Matches, [unknown, number])) if is_lone(truth) && is_lone(unknown) => {
                premise.implies(&number.at_least(&Term::Known(0)))
            }
            _ => premise.implies(truth),
        };
        let all = Term::all(std::mem::take(&mut made.pending).iter().map(simpler));
        self.add_truth(&Term::TRUE, &all, made)
    }

    fn add_truth(&mut self, premise: &Term, truth: &Term, made: &mut Yield) -> Parsed<()> {
        let whole = premise.implies(truth);
        self.admit(&whole)?;
        if whole.is_true() {
            return Ok(());
        }
        let has_premise = !premise.is_true();
        if let Some(rule) = self.primitive(&whole, has_premise)? {
            self.add(&Term::TRUE, rule, made)
        } else if has_premise && let Some(rule) = self.primitive(truth, false)? {
            self.add(premise, rule, made)
        } else {
            self.add(&Term::TRUE, Assertion::new(whole).into(), made)
        }
    }

    fn add(&mut self, premise: &Term, rule: Rule, made: &mut Yield) -> Parsed<()> {
        let rule = if premise.is_true() { rule } else { If::new(premise.clone(), rule).into() };
        self.spend(RULE + rule.sites().len() + made.place.len())?;
        let place = if made.place.len() > 1 { once_each(&made.place) } else { made.place.clone() };
        made.rules.push(Grounded { rule, place });
        Ok(())
    }
}
